"""What is particular to reading a parse of Spanish as a built tree."""

from treespeak.languages.reading import Analysis, put
from treespeak.languages.romance.reading import Steps, form_of
from treespeak.languages.spanish import WORDS
from treespeak.languages.spanish.grammar import GRAMMAR
from treespeak.trees.sentence import Word
from treespeak.trees.syntax import kind
from treespeak.trees.tree import Node


class _Spanish(Steps):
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


READER = _Spanish(GRAMMAR.language, WORDS["reading"]).reader()
