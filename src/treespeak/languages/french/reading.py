"""What is particular to reading a parse of French: ne … pas, questions, and partitives."""

import re

from treespeak.languages.french import WORDS, annotation
from treespeak.languages.french.grammar import GRAMMAR
from treespeak.languages.french.mending import COMMAND, lemma_as
from treespeak.languages.reading import Analysis, Options, put, worded
from treespeak.languages.romance.reading.base import form_of, surface_role, wordings
from treespeak.languages.romance.reading.nominals import determiner
from treespeak.languages.romance.reading.steps import Steps
from treespeak.trees.sentence import Word
from treespeak.trees.syntax import kind
from treespeak.trees.tree import Node

_NE, _DE, _QUE = ("ne", "n'"), ("de", "d'"), ("que", "qu'")


class _French(Steps):
    retag = staticmethod(annotation.retag)
    mend = staticmethod(annotation.mend_auxiliary)

    def verbs(self, clause: Analysis) -> None:
        for est in clause.having("mark"):
            if form_of(est) == "est":
                clause.absorb(est)
                worded(clause.node, "est-ce-que")

    def fits(self, clause: Analysis, options: Options) -> bool:
        """Only a command has a clitic after it, and a wish starts with que."""
        if options.get("mood") == "Sub" and clause.main and not clause.having("mark"):
            return False
        if options.get("mood") == "Imp" and any(e.form[0] == "-" for e in clause.having("nsubj")):
            return "?" not in clause.syntax.marks_after(clause.syntax.extent(clause.head)[1])
        following = map(form_of, clause.syntax.words[clause.verbs[0].id : clause.word.id])
        if "Prog" in options.get("aspect", "") and "train" not in following:
            return False
        after = any(
            each.id > clause.word.id for each in self.clitics(clause) if kind(each) != "nsubj"
        )
        alone = clause.main and not any("subj" in each.relation for each in clause.rest)
        if alone and not clause.head.head and lemma_as(verb := clause.verbs[0], COMMAND):
            opens = verb.id == 1 or form_of(clause.syntax.words[1]) in _NE
            after |= opens or not lemma_as(verb, "3")
        allowed = options.get("mood") == "Imp" or not (after and alone)
        return allowed and super().fits(clause, options)

    def is_clitic(self, word: Word, clause: Analysis) -> bool:
        if not (clause.verbs and super().is_clitic(word, clause)):
            return False
        if form_of(word) in ("nous", "vous") and kind(word) == "nsubj":
            return any(each.id < word.id for each in clause.having("nsubj"))
        leans = word.id < clause.verbs[-1].id and not clause.syntax.marks_after(word.id)
        return (leans and form_of(word) not in ("moi", "toi")) or word.form.startswith("-")

    def clause(self, clause: Analysis) -> None:
        super().clause(clause)
        self._read_negation(clause)
        features, said = clause.node.features, surface_role(clause) in clause.roles.values()
        if not (said or clause.head.head or "Mood" in features) and clause.finite:
            clause.fault = clause.fault if features.get("Person") == "3" else "has no subject"
        if clause.finite and "Mood" not in features and self._is_governed(clause):
            entry = self.language.morphology.entry(clause.finite.lemma, "VERB")
            form = self.language.morphology.inflect(entry, {**clause.agreement, "Mood": "Sub"})
            if _spelling(form or "") == _spelling(form_of(clause.finite)):
                features["Mood"] = "Sub"  # il est bon qu'il mange

    def _is_governed(self, clause: Analysis) -> bool:
        """Whether a clause completes a word that asks for the subjunctive."""
        if clause.above is None or clause.node.pins.get("conjunction") != "que":
            return False
        lemma = clause.above.head.lemma
        names = ("adjectives.subjunctive", "verbs.subjunctive")
        return any(self.is_in(name, each) for name in names for each in (lemma, f"se {lemma}"))

    def read_subject(self, clause: Analysis) -> None:
        """Of two subjects, the pronoun is the verb's, unless it only repeats the other after it."""
        roles, role = clause.roles, surface_role(clause)
        found = clause.having("nsubj", "csubj", "expl", "dislocated")
        found = [each for each in found if not self.is_clitic(each, clause)]
        pronouns = [e for e in found if form_of(e) in self.tables["subjects"]]
        pronouns = [e for e in pronouns if not clause.syntax.below[e.id]]
        if not pronouns or not clause.verbs:
            return
        pronoun, verb = pronouns[-1], clause.verbs[0].id
        others = [each for each in found if each is not pronoun and kind(each).endswith("subj")]
        roles.pop(pronoun.id, None)
        if pronoun.id > verb and others and others[0].id < verb and form_of(pronoun) != "ce":
            clause.absorb(pronoun)
            roles[others[0].id] = role
            worded(clause.node, "resumed")
        else:
            roles |= {each.id: "modifier" for each in others if kind(each) == "csubj"}
            roles |= {each.id: "outside" for each in others if kind(each) == "nsubj"}
            roles[pronoun.id] = role
        put(clause.node, {"person": None, "number": None})

    def _read_negation(self, clause: Analysis) -> None:
        node, syntax = clause.node, clause.syntax
        clause.absorb(*clause.named(_NE))
        own = {form_of(syntax.words[each]) for each in clause.own}
        if "pas" not in own and not own.isdisjoint(_NE):  # n'est plus libre
            for word in [each for each in clause.predicate[:1] if form_of(each) == "plus"]:
                clause.predicate.remove(word)
                clause.rest.append(word)
        near = [e for word in clause.rest for e in (word, *syntax.having(word, "det"))]
        negative = any(
            self.is_in("adverbs.negative", form_of(each))
            or (each.upos != "NOUN" and self.is_in("pronouns.negative", each.lemma))
            for each in near
            if not (each.upos == "NOUN" and syntax.having(each, "det"))  # le point, un pas
        )
        if own.isdisjoint(_NE):
            halved = "pas" in own or negative or self._is_restricted(clause)
            worded(node, "without-ne", halved)
        elif "pas" in own:
            node.options["negated"] = True
        elif not negative and self._is_restricted(clause):
            clause.put({"negated": None}, {"negated": None, "wording": "ne"})
        else:
            alone = {"negated": True, "wording": "without-pas"}
            clause.put(*[{"negated": True}] * negative, alone)

    def _is_restricted(self, clause: Analysis) -> bool:
        """Ne … que, with no pas anywhere."""
        words = [each for each in clause.syntax.walk(clause.head) if each.id > clause.word.id]
        sure = any(form_of(clause.syntax.words[e]) in _NE for e in clause.own)
        sure = sure and self.tables["without_pas"].isdisjoint(each.lemma for each in clause.verbs)
        found = (e.id for e in words if form_of(e) in _QUE and (sure or e.upos == "ADV"))
        only = min(found, default=0)
        return bool(only) and not any(form_of(e) in ("pas", "plus") for e in words if e.id < only)

    def nominal(self, phrase: Analysis) -> None:
        """An object's de is its article, or half of a partitive one."""
        super().nominal(phrase)
        node, syntax, above = phrase.node, phrase.syntax, phrase.above
        words = [syntax.words[each] for each in sorted(phrase.own)]
        if any(form_of(each) in ("un", "une", "des", "du") for each in words[:1]):
            phrase.put({}, {"wording": "full-article"})
        bare = node.pins.get("preposition") == "en" and len(words) == 2 and not phrase.rest
        if bare and node.lemma in self.language.words.indexes["places"]:
            phrase.put({"preposition": "à"}, {})  # So another name gets its own: à Paris.
        direct = kind(phrase.word) in ("obj", "nsubj") and node.pins.get("preposition") == "de"
        if node.upos != "NOUN" or not (direct or kind(words[0]) == "det"):
            return
        if form_of(words[0]) not in (*_DE, "du") or above is None:
            return
        for adverb in phrase.named(self.classes["determiners.quantifier"]):
            if adverb.id == words[0].id - 1:
                one = node.features.get("Number") == "Sing"
                put(node, {"definite": None, "preposition": None, "singular": one or None})
                phrase.add_part(adverb, determiner(form_of(adverb)))
                return
        definite = any(form_of(each) in ("le", "la", "l'", "les", "du") for each in words)
        definite |= any(each.lemma == "le" for each in phrase.parts.values())
        if direct and not definite and not above.node.options.get("negated"):
            return
        node.pins.pop("preposition", None)
        for id_ in [at for at, part in phrase.parts.items() if part.lemma == "le"]:
            node.dependents.remove(phrase.parts.pop(id_))
        partitive = definite or self.is_in("nouns.partitive", node.lemma)
        if partitive and node.features.get("Number") != "Plur":
            node.features.pop("Definite", None)
            if above.node.options.get("negated") and kind(phrase.word) == "obj":
                node.options["dummy"] = True  # As a subject it would be outside the negation.
            part = determiner("du")
            phrase.parts[words[0].id] = part
            node.dependents.append(part)
        else:
            node.features["Definite"] = "Ind"

    def place(self, head: Analysis, word: Word, node: Node) -> None:
        super().place(head, word, node)
        if node.lemma == "ce" and head.syntax.having(word, "acl"):  # ce que tu dis
            put(node, {"dummy": None})
        if form_of(word) == "lui" and not self.is_clitic(word, head):
            put(node, {"vague": None, "gender": "Masc"})
        if (node.lemma, head.roles.get(word.id)) == ("vous", "object") and len(head.verbs) > 1:
            agrees = head.word.features.get("VerbForm") == "Part" and "voice" not in head.node.pins
            put(node, {"number": "Sing"} if agrees and head.word.form[-1] != "s" else {})
        more = node.lemma == "plus" and node.upos == "ADV" and head.node.upos == "VERB"
        if more and not head.node.options.get("negated"):  # With ne it would mean "no longer".
            put(node, {"lemma": "beaucoup", "degree": "Cmp"})

    def place_subject(self, clause: Analysis, word: Word, node: Node) -> None:
        verb, early = clause.node, word.id < clause.verbs[0].id
        pronoun = form_of(word) in self.tables["subjects"]
        put(node, {"position": "before" if early and kind(word) == "csubj" else None})
        if node.lemma in ("je", "tu", "nous", "vous") and (predicate := self._predicate(clause)):
            feminine = predicate.upos != "NOUN" and predicate.features.get("Gender") == "Fem"
            put(node, {"gender": "Fem"} if feminine else {})
            if node.lemma == "vous" and not form_of(predicate).endswith(("s", "x", "z")):
                put(node, {"number": "Sing"})  # vous êtes abonné
        if node.lemma == "ce" and clause.agreement.get("Number") == "Sing":
            clause.put({}, {"wording": "singular"})  # c'est des amis
        if verb.features.get("ClauseType") != "Int":
            put(node, {} if early else {"position": "after"})
            if early and node.upos == "PROPN" and not self._has_gender(word, clause):
                worded(verb, "est-ce-que")  # Inversion would need il or elle.
        elif not {"est-ce-que", "resumed"}.isdisjoint(wordings(verb)) or node.lemma == "qui":
            return
        elif early or not pronoun:
            put(verb, {"wording": "intonation" if early else "inverted"})

    def _predicate(self, clause: Analysis) -> Word | None:
        """The word that agrees with a clause's subject."""
        if clause.head.upos == "ADJ" or self.language.be in (each.lemma for each in clause.verbs):
            return clause.head
        below = clause.having("xcomp") if "object" not in clause.roles.values() else []
        agreeing = (e for e in below if e.upos == "ADJ" or e.features.get("VerbForm") == "Part")
        return next(agreeing, None)

    def _has_gender(self, name: Word, clause: Analysis) -> bool:
        known = self.language.morphology.find(name.form, "PROPN")
        return bool((known and known.gender) or clause.syntax.having(name, "det"))


def _spelling(form: str) -> str:
    """Essaye is essaie, and plait is plaît. A capital may lack its accent, and on have an l'."""
    form = re.sub("^l'(?=on$)", "", re.sub("ay(?=e(s|nt|r.+)?$)", "ai", form))
    return re.sub("^[éê](?=..)", "e", re.sub("(?<=[ao])î(?=t)", "i", form)).replace("œ", "oe")


READER = _French(GRAMMAR.language, WORDS["reading"]).reader(
    spaced_marks="?!:;«»%", spelling=_spelling
)
