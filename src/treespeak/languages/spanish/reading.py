"""What is particular to reading a parse of Spanish as a built tree."""

import re

from treespeak.languages.reading import Analysis, Options, put
from treespeak.languages.romance.iberian import IberianSteps
from treespeak.languages.romance.reading.base import form_of
from treespeak.languages.spanish import WORDS
from treespeak.languages.spanish.grammar import GRAMMAR
from treespeak.languages.spanish.model_rules import FULL
from treespeak.languages.spanish.morphology import for_tu
from treespeak.trees.attachment import dependents
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.syntax import kind
from treespeak.trees.tree import Node

_IN_SE = re.compile(r"(?:(?<=\w{3}[aá])|(?<=[iyju][eé]))se(?=(?:s|mos|is|n)?$)")
_UNACCENTED = str.maketrans("íú", "iu")


def _spelling(form: str) -> str:
    """Hablase is hablara, and podés is puedes. Writers often leave out accents that tell little."""
    return _IN_SE.sub("ra", for_tu(form)).translate(_UNACCENTED).replace("está", "esta")


class _Spanish(IberianSteps):
    def mend(self, word: Word, sentence: Sentence) -> None:
        super().mend(word, sentence)
        if word.relation == "amod" and word.lemma in FULL:
            word.lemma, word.upos = FULL[word.lemma], "ADJ"
        elif other := word.upos == "VERB" and self.tables["likelier"].get(word.lemma):
            if word.form.lower() in self.language.morphology.entry(other, "VERB").forms.values():
                word.lemma, word.features = other, {"VerbForm": "Fin"}
        elif word.relation == "obj" and dependents(word, sentence, "case") and self._is_thing(word):
            direct = self.is_in("verbs.of_equals", sentence.words[word.head - 1].lemma)
            word.relation = "obj" if direct else "obl"  # pasó a la historia

    def fits(self, clause: Analysis, options: Options) -> bool:
        """The only finite verb that a pronoun joins is a command."""
        token = clause.syntax.tokens.get(clause.verbs[0].id)
        stated = "tense" in options and options.get("mood") != "Sub"
        return not (token and stated) and super().fits(clause, options)

    def role(self, word: Word, clause: Analysis, clitics: list[Word]) -> str:
        """Before lo and its like, se may be le."""
        before = any(form_of(each) in self.tables["accusatives"] for each in clitics)
        dative = kind(word) in ("iobj", "obl") and "Reflex" not in word.features
        if before and dative and self.is_reflexive(word):
            return "recipient"
        return super().role(word, clause, clitics)

    def place(self, head: Analysis, word: Word, node: Node) -> None:
        """The personal a belongs to the object's place, so a passive leaves it behind."""
        super().place(head, word, node)
        direct = head.roles.get(word.id) == "object" and "voice" not in head.node.pins
        if not direct or node.upos == "VERB" or self.is_clitic(word, head):
            return
        members = [each for each in node.dependents if each.relation == "LIST"]
        marked = [each for each in (node, *members) if each.pins.get("preposition") == "a"]
        for each in marked:
            del each.pins["preposition"]
        if marked or node.upos == "PROPN":
            put(node, {"wording": "with-a" if marked else "without-a"})

    def _is_thing(self, word: Word) -> bool:
        entry = word.upos == "NOUN" and self.language.morphology.find(word.lemma, "NOUN")
        listed = self.is_in("nouns.human", word.lemma) or self.is_in("nouns.collective", word.lemma)
        return bool(entry and "human" not in entry.flags and not listed)


READER = _Spanish(GRAMMAR.language, WORDS["reading"]).reader(spelling=_spelling)
