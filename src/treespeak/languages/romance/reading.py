"""What French, Spanish, Italian and Portuguese share in reading a parse as a built tree."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from treespeak.languages.reading import Analysis, Options, Reader, prepared, put
from treespeak.languages.romance.annotation import mended
from treespeak.languages.romance.differences import Differences
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.syntax import kind, plain
from treespeak.trees.tree import Node

_SUBJECTS = ("nsubj", "csubj")
_MEDIAL = ("adverbs.short", "adverbs.before_pas")


def form_of(word: Word) -> str:
    """In lower case, and without the hyphen that ties it to a verb."""
    return plain(word.form).strip("-")


def wordings(node: Node) -> list[str]:
    return str(node.options.get("wording", "")).split()


def surface_role(clause: Analysis) -> str:
    return "object" if clause.node.pins.get("voice") == "passive" else "subject"


def _genders(participle: Word) -> tuple[str, str]:
    """Those that a clitic may have, first the one that its participle seems to show."""
    return ("Fem", "Masc") if participle.features.get("Gender") == "Fem" else ("Masc", "Fem")


class Steps:
    """A reader's steps. A language overrides those that it has more to add to."""

    def __init__(self, language: Differences, table: Mapping[str, Any]) -> None:
        self.language, self.classes = language, language.words.classes
        self.has_two_perfects = self.is_in("verbs.perfect_auxiliaries", language.be)
        self.tables = tables = prepared(table)
        for name in ("either_case", "adverbial"):
            listed = table.get(name, {}).items()
            tables[name] = {form: value for forms, value in listed for form in forms.split()}
        tables["compounds"] = {}
        for upos, listed in table.get("compounds", {}).items():
            for forms in (each.split("_") for each in listed.split()):
                tables["compounds"].setdefault(forms[0], []).append((forms, upos))
        for lemma in tables["modals"]:
            tables["auxiliaries"].setdefault(f"{lemma} Inf", [{"modal": lemma}])
        for lemma in tables.get("gerund_modals", ()):
            tables["auxiliaries"][f"{lemma} Ger"] = [{"modal": lemma, "wording": "gerund"}]

    def reader(self, **more: Any) -> Reader:
        steps = ("verbs", "fits", "clause", "nominal", "adjective", "place", "prepare")
        return Reader(self.tables, **{name: getattr(self, name) for name in steps}, **more)

    def prepare(self, sentence: Sentence) -> Sentence:
        return mended(sentence, self.tables, self.mend)

    def mend(self, word: Word, sentence: Sentence) -> None:
        """Changes in place what a parse cannot have right. No such step is shared."""

    def is_in(self, name: str, lemma: str) -> bool:
        return lemma in self.classes.get(name, ())

    def flags(self, verb: str) -> frozenset[str]:
        entry = self.language.morphology.find(verb, "VERB")
        return entry.flags if entry else frozenset()

    # The verbs.

    def verbs(self, clause: Analysis) -> None:
        """Before the verbs are read. No step is shared."""

    def fits(self, clause: Analysis, options: Options) -> bool:
        """Whether être or essere makes a passive or a perfect, and whether "go" makes a future."""
        if not options["lemma"].partition(" ")[0].endswith(("r", "re")):
            return False  # The parse's lemma is no infinitive.
        if (
            clause.word is not clause.head
            and clause.word.lemma == self.language.be != options["lemma"]
        ):
            return False  # A copula is never the suis of suivre.
        if options.get("mood") == "Imp" and not self._may_command(clause):
            return False
        perfect, passive = "Perf" in options.get("aspect", ""), "voice" in options
        if "going-to" in options.get("wording", "") and "mood" in options:
            return False
        others = [each for each in clause.verbs if each is not clause.word]
        if "going-to" in options.get("wording", "") and others[0].lemma != self.language.go:
            return False
        if not others or not self.has_two_perfects:
            return True
        last = others[-1]
        if last.lemma.lower() in self.tables["modals"] and "wording" not in options:
            return not passive
        if last.lemma.lower() != self.language.be or perfect == passive:
            return True
        if clause.word is not clause.head or any(map(self.is_reflexive, self.clitics(clause))):
            return perfect
        if any(each.relation == "obl:agent" for each in clause.rest):
            return passive
        own = any(self.reflects(each, clause) for each in self.clitics(clause))
        sure = own or self.flags(options["lemma"]) >= {"perfect_with_be", "intransitive"}
        compound = last.relation != "aux:pass" and options.get("tense") != "Past"
        return perfect == (sure or compound)

    def _may_command(self, clause: Analysis) -> bool:
        """Not with a noun as its subject, nor joined to a statement with one."""
        head, syntax = clause.head, clause.syntax
        leader = syntax.words[head.head] if kind(head) == "conj" else head
        return not any(each.upos != "PRON" for each in syntax.having(leader, "nsubj"))

    def clause(self, clause: Analysis) -> None:
        for word in clause.having("obj") if clause.word is not clause.head else ():
            if clause.head.upos == "VERB":  # è fare la cosa giusta
                clause.rest.remove(word)
                clause.predicate = sorted([*clause.predicate, word], key=lambda each: each.id)
            clause.roles.pop(word.id, None)
        self.read_command(clause)
        self.read_subject(clause)
        self.read_clitics(clause)
        for word in clause.rest:
            start = clause.syntax.extent(word)[0] if kind(word) == "obj" else 0
            if start and "(" in clause.syntax.marks_before(start):
                clause.roles[word.id] = "outside"
            marks = [each.lemma for each in clause.syntax.having(word, "case")]
            given = word.relation == "obl:arg" and marks == [self.language.to]
            if given and "recipient" not in clause.roles.values():
                clause.roles[word.id] = "recipient"
        self.read_perfect(clause)
        node = clause.node
        if clause.verbs and not clause.finite and "Tense" in node.features:
            put(node, {"wording": "gapped"})
        if node.lemma in self.language.words.copulas:
            if not {"complement", "object"} & set(clause.roles.values()):
                put(node, {"wording": "absolute"})
        elif self.is_in("engine.existentials", node.lemma) and "object" in clause.roles.values():
            put(node, {"person": None, "number": None, "gender": None})

    def read_command(self, clause: Analysis) -> None:
        """A polite or a negative command has the form of a subjunctive."""
        node, wishes = clause.node, self.tables.get("wishes")
        if wishes is None or not clause.main or node.pins.get("conjunction"):
            return
        if (node.features.get("Mood"), node.features.get("Tense")) != ("Sub", "Pres"):
            return
        wished = any(form_of(each) in wishes for each in clause.rest)
        person, number = clause.agreement.get("Person"), clause.agreement.get("Number")
        person = "3" if (person, number) == ("1", "Sing") else person
        if not (wished or clause.having(*_SUBJECTS) or "Aspect" in node.features or node.pins):
            put(node, {"mood": "Imp", "tense": None, "person": person, "number": number})

    def read_subject(self, clause: Analysis) -> None:
        """A participle or a predicate shows the gender of a subject that is not said."""
        head, node = clause.head, clause.node
        linked = any(each.lemma.lower() != self.language.have for each in clause.verbs[:-1])
        participle = linked and head.features.get("VerbForm") == "Part"
        gender, person = head.features.get("Gender"), node.features.get("Person")
        marked = form_of(head).endswith("o") and (person != "3" or "voice" in node.pins)
        if (head.upos == "ADJ" or participle) and person and (gender == "Fem" or marked):
            put(node, {"gender": gender})

    def read_perfect(self, clause: Analysis) -> None:
        """The auxiliary and its side of a modal, where the grammar might choose otherwise."""
        node, language = clause.node, self.language
        if "Perf" not in node.features.get("Aspect", "") or len(clause.verbs) < 2:
            return
        lemmas = [each.lemma.lower() for each in clause.verbs]
        modal = node.pins.get("modal") or ("going-to" in wordings(node) and language.go)
        below = lemmas[0] == modal
        if modal and below == (
            language.perfect_modals and not self.is_in("verbs.future", str(modal))
        ):
            put(node, {"wording": "perfect-infinitive" if below else "perfect-modal"})
        if not self.has_two_perfects or "voice" in node.pins:
            return
        listed = "perfect_with_be" in self.flags(node.lemma)
        transitive = "object" in clause.roles.values()
        usual = bool(node.options.get("reflexive")) or (listed and not transitive)
        doubtful = modal or (listed and transitive) or self.is_in("verbs.phase", node.lemma)
        doubtful = doubtful or self.is_in("verbs.modal", node.lemma)
        unusual = usual != (lemmas[below] == language.be)
        if lemmas[below] in (language.be, language.have) and (doubtful or unusual):
            put(node, {"wording": lemmas[below]})
        clause.put({}, {"wording": "invariable"})

    # Clitics.

    def is_clitic(self, word: Word, clause: Analysis) -> bool:
        form = form_of(word)
        if clause.syntax.below[word.id] or word.upos not in ("PRON", "ADV", "PART"):
            return False
        names = ("third_reflexives", "datives", "accusatives", "either_case", "adverbial")
        return any(form in self.tables.get(name, ()) for name in names)

    def clitics(self, clause: Analysis) -> list[Word]:
        return [each for each in clause.rest if self.is_clitic(each, clause)]

    def is_reflexive(self, word: Word) -> bool:
        return form_of(word) in self.tables["third_reflexives"]

    def reflects(self, word: Word, clause: Analysis) -> bool:
        """Whether a clitic in the first or second person is the subject again."""
        who = self.tables["either_case"].get(form_of(word))
        finite = clause.agreement or clause.verbs[0].features
        if "Person" not in finite:
            return who is not None and word.relation.startswith("expl")
        return who == finite["Person"] + finite.get("Number", "")

    def read_clitics(self, clause: Analysis) -> None:
        if not clause.verbs:
            return
        clitics, roles, node = self.clitics(clause), clause.roles, clause.node
        for word in clitics:
            roles.pop(word.id, None)
        for word in sorted(
            clitics, key=lambda each: form_of(each) not in self.tables["accusatives"]
        ):
            role = self.role(word, clause, clitics)
            if role == "reflexive" and not node.options.get("reflexive"):
                clause.absorb(word)
                node.options["reflexive"] = True
                continue
            holder = next((id_ for id_, each in roles.items() if each == role), 0)
            marked = holder and clause.syntax.having(clause.syntax.words[holder], "case")
            if role == "recipient" and marked:  # le dio uno a Ana
                roles[holder], holder = "modifier", 0
            free = role in ("object", "recipient") and not holder
            free &= role != "object" or ("voice" not in node.pins and clause.word is clause.head)
            roles[word.id] = role if free else "modifier"
        if clitics:
            self._read_host(clause, clitics[0])

    def role(self, word: Word, clause: Analysis, clitics: list[Word]) -> str:
        form, tables = form_of(word), self.tables
        if self.is_reflexive(word):
            third = clause.agreement.get("Person", "3") == "3"
            return "reflexive" if third or len(clitics) == 1 else "recipient"
        if self.reflects(word, clause):
            return "reflexive"
        if self.is_adverbial(word):
            return "modifier"
        if form in tables["accusatives"] and not (
            form in tables["datives"] and kind(word) != "obj"
        ):
            return "object"
        shown = not {"Fem", "Plur"}.isdisjoint(clause.word.features.values())
        shown &= self.has_two_perfects and "voice" not in clause.node.pins
        agrees = shown and any(each.lemma == self.language.have for each in clause.verbs[:-1])
        direct = form not in tables["datives"] and (kind(word) == "obj" or agrees)
        return "object" if direct and "object" not in clause.roles.values() else "recipient"

    def is_adverbial(self, word: Word) -> bool:
        """Y, en and ne, and Italian ci where it is no object."""
        personal = form_of(word) in self.tables["either_case"] and kind(word) in ("obj", "iobj")
        return form_of(word) in self.tables.get("adverbial", ()) and not personal

    def _read_host(self, clause: Analysis, clitic: Word) -> None:
        """Which verb the clitics lean on, and from which side."""
        syntax, node, verbs = clause.syntax, clause.node, clause.verbs
        start = clitic.id
        while start - 1 in syntax.marks and not syntax.gaps[start]:
            start -= 1
        follows = any(each.id == start - 1 for each in verbs) and not syntax.gaps[start]
        if follows:
            host = syntax.words[start - 1]
        else:
            host = next((each for each in verbs if each.id > clitic.id), verbs[-1])
        governor = clause.above.verbs if clause.above and not clause.finite else []
        if governor and clitic.id <= governor[-1].id + follows < verbs[0].id:
            put(node, {"wording": "climbed"})
            return
        barred = "modal" in node.pins or "going-to" in wordings(node)
        barred |= "Prog" in node.features.get("Aspect", "")
        if host.id != verbs[0].id:
            put(node, {"wording": "unclimbed"})
        elif barred:
            put(node, {"wording": "climbed"})
        side = "enclitic" if follows else "proclitic"
        if self.is_in("engine.wordings", side):
            put(node, {"wording": side})

    # Noun phrases.

    def nominal(self, phrase: Analysis) -> None:
        node, word = phrase.node, phrase.word
        if node.upos == "PRON":
            self.adjective(phrase)
            if self.is_adverbial(word) and not phrase.rest:
                node.features.clear()
                node.lemma = self.tables["adverbial"][form_of(word)]
            whole = f"{self.language.definite_article} {word.lemma.lower()}"
            articles = [e for e in phrase.having("det") if form_of(e) in self.tables["articles"]]
            if articles and whole in self.language.words.pronouns and form_of(articles[0]) != "lo":
                phrase.absorb(articles[0])
                node.lemma = whole
            elif form_of(word) in self.tables["accusatives"] and phrase.rest:  # o que, lo de ayer
                node.features.pop("Person", None)
                put(node, {"lemma": form_of(word), "vague": None})
            return
        self._read_determiners(phrase)
        first = phrase.syntax.words[word.id - 1]
        if node.upos == "NOUN" and node.lemma == form_of(word) and first.id in phrase.own:
            forms = self.language.words.determiners.get(first.lemma, ())
            if form_of(first) in forms[:2] and form_of(first) not in forms[2:]:
                put(node, {"number": "Sing"})  # Only its determiner shows that of le prix.
        owned = "owner" in phrase.roles.values() and self.language.possessive_article
        place = node.lemma in self.language.words.indexes["places"]
        predicate = phrase.above is not None and phrase.above.head is word
        one = (node.features.get("Definite"), node.features.get("Number")) == ("Ind", "Sing")
        if ("Definite" not in node.features and (owned or place)) or (
            predicate and one and self.tables.get("bare_predicates")
        ):
            put(node, {"wording": "bare"})

    def _read_determiners(self, phrase: Analysis) -> None:
        """An article shows a gender and a number. An unlisted determiner is an adjective."""
        words, node = self.language.words, phrase.node
        for word in (phrase.syntax.words[each] for each in list(phrase.own)):
            part = phrase.parts.get(word.id)
            lemma = words.aliases.get(form_of(word))
            if part and part.upos == "DET" and part.lemma not in words.determiner_lemmas:
                part.lemma = lemma or words.determiner_lemmas.get(form_of(word), part.lemma)
                if part.lemma not in words.determiner_lemmas and self._is_adjective(word):
                    node.dependents.remove(phrase.parts.pop(word.id))
                    phrase.own.remove(word.id)
                    phrase.rest.insert(0, replace(word, upos="ADJ", relation="amod"))
            elif kind(word) == "det":
                forms = words.determiners.get(words.determiner_lemmas.get(form_of(word), ""), ())
                at = forms.index(form_of(word)) if forms.count(form_of(word)) == 1 else -1
                gender = ("Masc", "Fem")[at % 2]
                if at >= 0 and node.upos == "PROPN":
                    put(node, {"gender": gender, "number": "Plur" if at > 1 else None})
                elif at >= 0 and phrase.word.features.get("Gender") == gender:  # o capital
                    entry = self.language.morphology.find(node.lemma, "NOUN")
                    put(node, {} if entry and entry.gender == gender else {"gender": gender})

    def _is_adjective(self, word: Word) -> bool:
        return self.language.morphology.find(word.lemma, "ADJ") is not None

    def adjective(self, phrase: Analysis) -> None:
        """An elided word is read whole, and an article makes a comparative a superlative."""
        if self.is_in("pronouns.eliding", phrase.word.lemma.lower()):
            phrase.node.lemma = phrase.word.lemma.lower()
        articles = phrase.named(self.tables["articles"]) if self.language.repeats_article else ()
        if articles and phrase.node.features.get("Degree") == "Cmp":
            phrase.absorb(articles[0])
            put(phrase.node, {"degree": "Sup"})

    # Places.

    def place(self, head: Analysis, word: Word, node: Node) -> None:
        if head.node.upos != "VERB" or not head.verbs or "outside" in wordings(node):
            return
        role = head.roles.get(word.id, "modifier")
        if role == "object" and node.upos == "NOUN" and node.features.get("Number") != "Plur":
            bare = not head.syntax.having(word, "det", "nummod", "case", "conj", "advmod")
            put(node, {"dummy": (bare and "voice" not in head.node.pins) or None})  # rend visite
        doubts = self.is_in("verbs.subjunctive_if_negated", head.node.lemma)
        if doubts and head.node.options.get("negated") and node.features.get("Mood") == "Sub":
            put(node, {"mood": None} if role == "complement" else {})  # It goes with the negation.
        stated = head.main and head.node.features.get("ClauseType") != "Int"
        if (stated or word.id > head.verbs[0].id) and self._could_ask(node):
            put(node, {"wording": "in-place"})
        if self.is_clitic(word, head):
            self._place_clitic(head, word, node, role)
        elif role == surface_role(head):
            self.place_subject(head, word, node)
            if not self.language.words.pronouns.get(node.lemma, "-")[-1] and node.upos == "PRON":
                put(node, {"number": None})  # It has no plural, whatever its verb seems to be.
            if node.upos == "CCONJ" and head.agreement.get("Number") == "Sing":
                put(node, {"wording": "nearest"})
            alike = node.features.get("Number") == head.agreement.get("Number")
            if not alike and self._is_quantity(head, word):
                number = "plural" if head.agreement.get("Number") == "Plur" else "singular"
                head.put({}, {"wording": number}, {"wording": f"{number} feminine"})
        elif role == "modifier":
            self._place_modifier(head, word, node)
        elif node.upos == "PRON" and word.id > head.verbs[-1].id:
            put(node, {"position": "after"})
        elif head.finite and word.id < head.finite.id and node.upos == "PRON":
            moved = self._could_ask(node) and "in-place" not in wordings(node)
            put(node, {} if moved else {"position": "first"})

    def _is_quantity(self, clause: Analysis, subject: Word) -> bool:
        """Whether a verb may agree with what its subject counts, or with a list as a whole."""
        if clause.agreement.get("Person") != "3":
            return False
        listed = bool(clause.syntax.having(subject, "conj")) and subject.upos == "PROPN"
        counts = (
            subject.upos in ("ADV", "NUM", "SYM") or subject.lemma in self.tables["collectives"]
        )
        return listed or (counts and bool(clause.syntax.having(subject, "nmod", "obl")))

    def _could_ask(self, node: Node) -> bool:
        """Whether a phrase holds a word that the grammar would move to the front."""
        if node.upos == "VERB":
            return False
        lists = ("engine.question_words", "engine.relative_words")
        listed = any(self.is_in(each, node.lemma) for each in lists)
        return listed or any(map(self._could_ask, node.dependents))

    def _place_clitic(self, clause: Analysis, word: Word, node: Node, role: str) -> None:
        form = form_of(word)
        put(node, {"position": None})
        if self.is_adverbial(word):
            node.features.clear()
            node.options.clear()
            node.lemma = self.tables["adverbial"][form]
        elif role == "object" and form in self.tables["accusatives"]:
            put(node, {"wording": "weak"} if self.is_in("engine.wordings", "weak") else {})
            if form in self.tables["datives"]:  # Italian le
                put(node, {"number": "Plur"})
            if "vague" in node.options and "Perf" in clause.node.features.get("Aspect", ""):
                put(node, {"gender": clause.choose(_genders(clause.word))})
        elif role == "object" and "Perf" in clause.node.features.get("Aspect", ""):
            put(node, {"gender": clause.choose(_genders(clause.word))})
        elif role not in ("object", "recipient"):
            put(node, {"wording": "accusative" if form in self.tables["accusatives"] else "dative"})

    def place_subject(self, clause: Analysis, word: Word, node: Node) -> None:
        """A place is pinned only where the grammar could choose the other side of the verb."""
        verb, early = clause.node, word.id < clause.verbs[0].id
        if verb.features.get("ClauseType") == "Int":
            put(node, {"position": "before" if early else None})
            put(verb, {} if early else {"wording": "inverted"})
        elif early:
            bare = node.upos == "NOUN" and not clause.syntax.having(word, "det", "nummod")
            first = node.dependents[0] if node.upos == "CCONJ" else node
            moves = bare or first.upos == "VERB" or self.is_in("verbs.subject_after", verb.lemma)
            heavy = len(clause.syntax.walk(word)) > self.tables["light_subject"]
            heavy |= clause.head.upos == "ADJ" and any(
                e.id > clause.head.id for e in clause.predicate
            )
            put(node, {"position": "before" if moves or heavy or not clause.finite else None})
        else:
            put(node, {"position": "after"})

    def _place_modifier(self, clause: Analysis, word: Word, node: Node) -> None:
        first, last = clause.verbs[0].id, clause.verbs[-1].id
        end = clause.syntax.extent(word)[1]
        if word.id > last:
            between = clause.syntax.words[last + 1 : word.id]
            near = len(clause.verbs) == 1 and all(e.upos in ("ADV", "PRON") for e in between)
            usual = (
                near
                and not node.dependents
                and any(self.is_in(each, node.lemma) for each in _MEDIAL)
            )
            put(node, {"position": "after" if node.upos == "ADV" and not usual else None})
            if usual and not self.is_in("adverbs.short", node.lemma):
                put(node, {"position": "before"})  # ne tente pourtant pas
            if node.upos != "ADV" and word.id < clause.head.id:
                put(node, {"position": "after"})
        elif word.id < first and "," in clause.syntax.marks_after(end):
            inner = any(each.id < word.id for each in clause.having(*_SUBJECTS))
            put(node, {} if inner else {"position": "first"})
        if word.id < first and node.upos == "ADV" and "adverbs.short" in self.classes:
            put(node, {"position": "first"} if clause.finite else {})
