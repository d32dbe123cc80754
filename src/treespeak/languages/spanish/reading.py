"""What is particular to reading a parse of Spanish as a built tree."""

from treespeak.languages.reading import Analysis, put
from treespeak.languages.romance.reading import Steps
from treespeak.languages.spanish import WORDS
from treespeak.languages.spanish.grammar import GRAMMAR
from treespeak.trees.sentence import Word
from treespeak.trees.tree import Node


class _Spanish(Steps):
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
