"""The steps that read a Romance parse as a built tree, with those for a clause and its verbs."""

from dataclasses import replace
from typing import Any

from treespeak.languages.patterns import rewrite
from treespeak.languages.reading import Analysis, Options, Reader, put, worded
from treespeak.languages.romance import annotation
from treespeak.languages.romance.joining import find_cleft, join_clauses
from treespeak.languages.romance.reading.base import form_of, wordings
from treespeak.languages.romance.reading.nominals import Nominals
from treespeak.languages.romance.reading.places import Places
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.syntax import kind, plain


def _leader(clause: Analysis) -> Word:
    """The head of the first clause in this one's list."""
    return clause.syntax.words[clause.head.head] if kind(clause.head) == "conj" else clause.head


class Steps(Nominals, Places):
    """A language overrides those that it has more to add to."""

    patterns: tuple[str, ...] = ("reading", "shared")  # the tables of `mends.toml`, in order

    def reader(self, **more: Any) -> Reader:
        steps = ("verbs", "fits", "clause", "nominal", "adjective", "place", "prepare")
        return Reader(self.tables, **{name: getattr(self, name) for name in steps}, **more)

    def prepare(self, sentence: Sentence) -> Sentence:
        sentence = replace(sentence, words=[replace(each) for each in sentence.words])
        for word in sentence.words:
            for forms, upos in self.tables["compounds"].get(plain(word.form), ()):
                annotation.join_compound(word, forms, upos, sentence)
            self.retag(word, sentence)
            if word.head:
                annotation.reattach(word, sentence, self.tables)
        for verb in (each for each in sentence.words if each.upos == "VERB"):
            verb.features = verb.features | {"Flag": ",".join(self.flags(verb.lemma))}
        for table in self.patterns:
            rewrite(sentence, self.language.locale, table)
        for word in sentence.words:
            word.features.pop("Flag", None)
            annotation.show_agreement(word, self.language.morphology)
            self.mend(word, sentence)
        annotation.find_main_verb(sentence)
        join_clauses(sentence, self.tables)
        for copula in (e for e in sentence.words if form_of(e) in self.tables.get("clefts", ())):
            find_cleft(copula, sentence, self)
        return sentence

    def retag(self, word: Word, sentence: Sentence) -> None:
        """Changes in place what the patterns depend on."""

    def mend(self, word: Word, sentence: Sentence) -> None:
        """After the patterns, changes in place what else a parse cannot have right."""

    def verbs(self, clause: Analysis) -> None:
        """Before the verbs are read. No step is shared."""

    def fits(self, clause: Analysis, options: Options) -> bool:
        """Whether être or essere makes a passive or a perfect, and whether "go" makes a future."""
        if not options["lemma"].partition(" ")[0].endswith(("r", "re")):
            return False  # The parse's lemma is no infinitive.
        copula = clause.word is not clause.head and clause.word.lemma == self.language.be
        if copula and options["lemma"] != self.language.be:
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
        return all(each.upos == "PRON" for each in clause.syntax.having(_leader(clause), "nsubj"))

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
        worded(node, "cleft", _leader(clause).relation.endswith(":cleft"))
        if clause.verbs and not clause.finite and "Tense" in node.features:
            worded(node, "gapped")
        stated = clause.finite and "Mood" not in node.features and not clause.main
        if stated and self.is_in("engine.wordings", "indicative"):
            clause.put({}, {"wording": "indicative"})
        if node.lemma in self.language.words.copulas:
            if "object" in clause.roles.values():  # le seul à savoir
                clause.roles = {k: v for k, v in clause.roles.items() if v != "complement"}
            if not {"complement", "object"} & set(clause.roles.values()):
                worded(node, "absolute")
        elif self.is_in("engine.existentials", node.lemma) and "object" in clause.roles.values():
            put(node, {"person": None, "number": None, "gender": None})

    def read_command(self, clause: Analysis) -> None:
        """A polite or a negative command has the form of a subjunctive."""
        node, wishes = clause.node, self.tables.get("wishes")
        if wishes is None or not clause.main or node.pins.get("conjunction"):
            return
        if (node.features.get("Mood"), node.features.get("Tense")) != ("Sub", "Pres"):
            return
        wished = any(form_of(e) in wishes for e in clause.rest) or clause.having("nsubj", "csubj")
        person, number = clause.agreement.get("Person"), clause.agreement.get("Number")
        person = "3" if (person, number) == ("1", "Sing") else person
        if not (wished or "Aspect" in node.features or node.pins):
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
        above = language.perfect_modals and not self.is_in("verbs.future", str(modal))
        if modal and below == above:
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
