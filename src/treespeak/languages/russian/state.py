"""What the Russian rules note for one another while they say one sentence."""

from treespeak.grammar.rules import Grammar, Phrase
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.grammar.words.wording import Choices
from treespeak.trees.tree import Node


class State(Grammar):
    """
    Attributes:
        introduced: Clauses that a conjunction or a question word opens.
        unreal: Clauses in the past form that goes with бы.
        concord: Clauses negated only by a word such as никто.
        openers: Clauses that say the first half of a paired conjunction after their subject.
        without_yo: The nodes whose ё is written е.
    """

    def __init__(self, lexicon: UserLexicon | None = None, choices: Choices | None = None) -> None:
        super().__init__(lexicon, choices)
        self.introduced: set[Phrase] = set()
        self.unreal: set[Phrase] = set()
        self.concord: set[Phrase] = set()
        self.openers: dict[Phrase, str] = {}
        self.without_yo: set[Node] = set()
