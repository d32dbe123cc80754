"""What Spanish and Portuguese share in reading a parse, beyond what all four languages do."""

import re

from treespeak.grammar.words.lemmas import lemmas_of
from treespeak.languages.parses import VERBS
from treespeak.languages.reading import Analysis, Options, put
from treespeak.languages.romance.annotation import find_noun
from treespeak.languages.romance.joining import clause_above, finite_verb
from treespeak.languages.romance.reading.base import form_of
from treespeak.languages.romance.reading.nominals import determiner
from treespeak.languages.romance.reading.steps import Steps
from treespeak.trees.attachment import ancestors, dependents
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.syntax import kind

_ARGUMENTS = ("obj", "ccomp", "xcomp", "cop", "expl", "expl:pv", "aux:pass")
_ENDINGS = {"Inf": "r(es|mos|des|em)?$", "Ger": "ndo$"}


class IberianSteps(Steps):
    patterns: tuple[str, ...] = ("iberian", "reading", "shared")

    def retag(self, word: Word, sentence: Sentence) -> None:
        form, find = word.form.lower(), self.language.morphology.find
        if word.head and kind(head := sentence.words[word.head - 1]) in ("aux", "cop"):
            word.head = head.id if word.relation == "fixed" else head.head
        ending = _ENDINGS.get(word.features.get("VerbForm", ""), "")
        if word.upos in VERBS and not re.search(ending, form):
            word.features = {}
        elif word.upos == "NOUN" and self._is_verb(word, sentence):
            word.upos, word.features = "VERB", {}
        elif word.upos == "PROPN" and word.form.islower() and dependents(word, sentence, "det"):
            word.upos = "NOUN" if find(word.lemma, "NOUN") else word.upos  # el rey
        elif word.upos == "NOUN" and word.lemma.endswith("o") and form.endswith(("a", "as")):
            his, hers = find(word.lemma, "NOUN"), find(form.removesuffix("s"), "NOUN")
            if hers and not (his and "human" in his.flags):  # práctica is not from práctico
                word.lemma = hers.lemma

    def _is_verb(self, word: Word, sentence: Sentence) -> bool:
        """As in todo gira, or canta e dança."""
        below = {kind(each) for each in dependents(word, sentence)}
        listed = word.relation == "conj" and "Mood" in sentence.words[word.id - 3].features
        stated = listed or (not word.head and "nsubj" in below)
        bare = stated and below.isdisjoint(("cop", "det", "case", "aux"))
        return bare and bool(lemmas_of(word.form, "VERB", self.language.morphology))

    def mend(self, word: Word, sentence: Sentence) -> None:
        if not word.head:
            return
        head, form, tables = sentence.words[word.head - 1], word.form.lower(), self.tables
        if form in tables["relatives"] and head.relation == "advcl":
            if all(each.form != "lo" for each in dependents(word, sentence)):
                _find_antecedent(word, head, sentence)
        elif kind(word) == "nsubj":
            self._mend_subject(word, head, sentence)
        elif kind(word) in ("obl", "nmod") and word.id < head.id and head.head:
            _lift(word, sentence)
        elif word.relation == "amod" and word.id > head.id and re.search("[oa]s?$", form):
            find_noun(word, "Plur" if form.endswith("s") else "Sing", sentence)
        elif word.relation == "advcl" and kind(head) == "amod" and finite_verb(word, sentence):
            causes = any(e.lemma in tables["causes"] for e in dependents(word, sentence, "mark"))
            word.head = (clause_above(word, sentence) or head).id if causes else head.id
        elif (form, word.relation, head.relation) == (self.language.that, "mark", "acl:relcl"):
            alone = len(dependents(head, sentence, "mark", "nsubj", "nsubj:pass", "csubj")) == 1
            finite = next(iter(dependents(head, sentence, "aux", "cop", "aux:pass")), head).features
            number = sentence.words[head.head - 1].features.get("Number")
            agrees = (finite.get("Person"), finite.get("Number")) == ("3", number)
            if alone and agrees and dependents(head, sentence, *_ARGUMENTS):
                word.upos, word.relation = "PRON", "nsubj"

    def _mend_subject(self, word: Word, verb: Word, sentence: Sentence) -> None:
        """One that its verb does not agree with, or has no room for, has another place."""
        finite, above = finite_verb(verb, sentence), clause_above(verb, sentence)
        first = dependents(verb, sentence, word.relation)[0]
        if not finite:  # o craque, por errar demais, preferia
            parted = any(each.form == "," for each in sentence.words[word.id : verb.id])
            if parted and above and above.id > verb.id and not dependents(above, sentence, "nsubj"):
                word.head = above.id
        elif word.id > verb.id or word.form == self.language.that:
            if self._is_object(word, verb, finite, sentence):
                word.relation = "obj"
        elif first is not word and dependents(word, sentence, "conj"):  # a list of three
            for each in (word, *dependents(word, sentence, "conj")):
                each.head, each.relation = first.id, "conj"

    def _is_object(self, word: Word, verb: Word, finite: Word, sentence: Sentence) -> bool:
        objects = (e.form.lower() for e in dependents(verb, sentence, "obj", "ccomp", "cop"))
        if verb.upos != "VERB" or any(each not in self.tables["datives"] for each in objects):
            return False
        flags, linking = self.flags(verb.lemma), self.is_in("verbs.linking", verb.lemma)
        flags = frozenset({"transitive"}) if self.is_in("verbs.having", verb.lemma) else flags
        if linking or flags & {"dative", "intransitive"}:
            return False
        relative = word.form == self.language.that and kind(verb) == "acl"
        noun = sentence.words[verb.head - 1] if relative else word
        if noun.upos != "NOUN" or dependents(noun, sentence, "conj", "nmod" * relative):
            return False
        if not relative and any(e.id < verb.id for e in dependents(verb, sentence, "nsubj")):
            return bool(dependents(word, sentence, "det"))
        clash = {each.features.get("Number") for each in (noun, finite)} == {"Sing", "Plur"}
        clash &= noun.lemma not in self.tables["collectives"]
        others = {each.upos for each in dependents(verb, sentence)}
        needed = "transitive" in flags and others.isdisjoint(("PRON", "VERB"))
        needed |= verb.id == 1 and verb.features.get("Mood") == "Sub"  # a command
        return clash or needed or (not relative and finite.features.get("Person") in ("1", "2"))

    def clause(self, clause: Analysis) -> None:
        """A subjunctive that an adverb asks for goes when that does."""
        super().clause(clause)
        doubted = any(self.is_in("adverbs.subjunctive", e.lemma) for e in clause.rest)
        if doubted and clause.node.features.get("Mood") == "Sub":
            chosen = self.is_in("engine.wordings", "doubtful")
            clause.put({"mood": None} | ({"wording": "doubtful"} if chosen else {}), {})

    def fits(self, clause: Analysis, options: Options) -> bool:
        """A form such as vivimos is in the tense of the verb that it is joined to."""
        syntax, verb = clause.syntax, clause.word
        if options.get("tense") == "Pres" and verb.form.endswith("mos") and len(clause.verbs) == 1:
            first = syntax.words[verb.head] if kind(verb) == "conj" else verb
            others = [e for e in (first, *syntax.having(first, "conj")) if e is not verb]
            past = any(each.features.get("Tense") == "Past" for each in others)
            past |= any(form_of(each) in self.tables["past_adverbs"] for each in clause.rest)
            entry = self.language.morphology.entry(options["lemma"], "VERB")
            cell = {"Mood": "Ind", "Number": "Plur", "Person": "1", "Tense": "Past"}
            if past and self.language.morphology.inflect(entry, cell) == form_of(verb):
                return False
        return super().fits(clause, options)

    def read_subject(self, clause: Analysis) -> None:
        """An unsaid subject is nobody, or is someone whom a predicate agrees with."""
        super().read_subject(clause)
        node, head = clause.node, clause.head
        if not clause.finite or clause.having("nsubj", "csubj"):
            return
        if head.head and self._is_impersonal(clause):
            put(node, {"person": None, "number": None, "gender": None, "wording": "singular"})
        elif "Person" in node.features and "Gender" not in node.features:
            shown = form_of(head).endswith(("o", "os"))
            if head.upos == "ADJ" or "voice" in node.pins:
                put(node, {"gender": "Masc", "vague": None if shown else "gender"})

    def _is_impersonal(self, clause: Analysis) -> bool:
        if (clause.agreement.get("Person"), clause.agreement.get("Number")) != ("3", "Sing"):
            return False
        below = [*clause.rest, *clause.predicate]
        if any(f"{clause.node.lemma} {form_of(e)}" in self.tables["impersonal"] for e in below):
            return True
        judged = any(kind(e) in ("ccomp", "xcomp", "acl") for e in below)
        judged = judged and self.is_in("adjectives.impersonal", clause.head.lemma)
        return judged or any(each.relation == "expl:impers" for each in below)

    def _is_quantity(self, clause: Analysis, subject: Word) -> bool:
        """The copula may agree with its predicate, too: el problema son los precios."""
        named = clause.node.lemma == self.language.be and clause.head.upos in ("NOUN", "PROPN")
        third = clause.agreement.get("Person") == "3"
        return (named and third) or super()._is_quantity(clause, subject)

    def nominal(self, phrase: Analysis) -> None:
        node, words = phrase.node, self.language.words
        known = node.lemma in words.pronouns or node.lemma in words.determiner_lemmas
        if node.upos == "PRON" and not known and self.is_in("engine.question_words", node.lemma):
            node.upos, node.features = "ADV", {}
            return
        super().nominal(phrase)
        for word in phrase.having("det") if node.upos == "PRON" else ():
            if word.id < phrase.word.id and self.is_in("engine.predeterminers", word.lemma):
                phrase.add_part(word, determiner(word.lemma))
        own = (phrase.syntax.words[each] for each in phrase.own)
        for form in (form_of(each) for each in own if kind(each) == "det"):
            if form in self.tables["articles"]:
                self._read_article(phrase, form)
        for id_, part in phrase.parts.items():  # In the plural it is "a few", and has no negative.
            if form_of(phrase.syntax.words[id_]) in self.tables["a_few"]:
                part.lemma = form_of(phrase.syntax.words[id_])

    def _read_article(self, phrase: Analysis, form: str) -> None:
        """It tells a noun's gender better than the dictionary does, but for el agua."""
        entry = self.language.morphology.find(phrase.node.lemma, "NOUN")
        gender = "Fem" if form.endswith(("a", "as")) else "Masc"
        known = entry and (entry.gender == gender or "stressed_a" in entry.flags)
        if phrase.node.upos in ("NUM", "X"):  # el 14 de mayo, as 3
            phrase.put({"gender": gender, "number": "Plur" if form.endswith("s") else "Sing"}, {})
        elif phrase.node.upos == "NOUN" and not known:
            phrase.put({"gender": gender}, {})


def _find_antecedent(pronoun: Word, clause: Word, sentence: Sentence) -> None:
    """A clause that los cuales opens is relative, and its noun is the last with that number."""
    number = "Plur" if pronoun.form.endswith("s") else "Sing"
    for noun in reversed(sentence.words[clause.head : pronoun.id]):
        if noun.upos == "NOUN" and noun.features.get("Number") == number:
            if clause not in ancestors(noun, sentence):
                clause.head, clause.relation = noun.id, "acl:relcl"
            return


def _lift(word: Word, sentence: Sentence) -> None:
    """A phrase before a finite verb belongs to nothing after it, unless it asks or is relative."""
    clause = clause_above(word, sentence)
    verb = clause and finite_verb(clause, sentence)
    marked = word.upos != "PRON" and dependents(word, sentence, "case")
    if marked and clause and verb and clause.upos == "VERB" and word.id < verb.id < word.head:
        word.head, word.relation = clause.id, "obl"
