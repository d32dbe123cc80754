"""What the German rules note for one another while they say one sentence."""

from treespeak.grammar.rules import Agreement, Grammar, Phrase, Terminal
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.grammar.words.wording import Choices


class State(Grammar):
    """
    Attributes:
        agreements: Each that has been worked out, by the phrase as it then was.
        declensions: For each noun being said, what its determiner asks of its adjectives.
        trailing: The dependents of nouns and adjectives that may follow their clause's verbs.
        verb_parts: For "Rad fahren", the words that stand before the verb.
        auxiliaries: Each clause's, from the innermost out, so that a list can say them once.
    """

    def __init__(self, lexicon: UserLexicon | None = None, choices: Choices | None = None) -> None:
        super().__init__(lexicon, choices)
        self.agreements: dict[tuple[Phrase, str, str, str], Agreement] = {}
        self.declensions: dict[Phrase | None, str] = {}
        self.trailing: list[Phrase] = []
        self.verb_parts: dict[Phrase, str] = {}
        self.auxiliaries: dict[Phrase, list[Terminal]] = {}
