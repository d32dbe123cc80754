"""The half of a grammar that decides things before any word is in order: its tables and tests."""

from abc import abstractmethod
from collections.abc import Mapping
from itertools import groupby
from typing import ClassVar

from treespeak.grammar.options import OptionTable, option_table
from treespeak.grammar.phrases import Agreement, Clause, Phrase, Slot
from treespeak.grammar.tables import Tables, words
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.grammar.words.wording import Choices, Wording
from treespeak.trees.tree import Node

_EDGES = {"first": -2, "before": -1, "last": 1}
_LAST = 10**9
Words = frozenset[str]


class Planner(Wording):
    """
    Attributes:
        options: The options that each kind of phrase may have. Any other is an error.
        wordings: The writer's choices that `wording` may name, beside the engine's own.
        copulas: The verbs whose complement is a predicate. The first is the default.
        existentials: The verbs that mean "there is" when they have no complement.
        negators: Words that mean `negated` when they modify a clause.
        negator: The one that denies a noun phrase alone, as in "not everyone".
        negative_adverbs: Those that `negated=False` removes too, such as "never".
        focusing: Adverbs that single a noun phrase out, from before its preposition: "only".
        early_adverbs: Those that a list of clauses says with its first member, not its last.
        unfronted: The wordings with which a question word stays where it is.
        question_verbs: Verbs whose complement keeps its own question word: "ask", "know".
        object_control: Verbs with an object that is their infinitive's subject: "ask", "allow".
        subject_control: Verbs whose subject is that, even beside an object: "promise".
        judging: Verbs whose object is the unsaid subject of a modifier: "thank you for coming".
        disjunctions: The conjunctions with which a verb agrees with the nearest member.
        closed_classes: Parts of speech for nodes that give none.
        quotes: The opening and closing marks, then the mark that introduces direct speech.
        stop_inside_quotes: Whether a quotation's own full stop also ends the sentence.
    """

    options: ClassVar[OptionTable] = option_table()
    wordings: ClassVar[Words] = frozenset()
    copulas: ClassVar[tuple[str, ...]] = ()
    existentials: ClassVar[Words] = frozenset()
    negators: ClassVar[Words] = frozenset()
    negator: ClassVar[str] = ""
    negative_adverbs: ClassVar[Words] = frozenset()
    focusing: ClassVar[Words] = frozenset()
    early_adverbs: ClassVar[Words] = frozenset()
    predeterminers: ClassVar[Words] = frozenset()
    question_words: ClassVar[Words] = frozenset()
    unfronted: ClassVar[Words] = frozenset()
    relative_words: ClassVar[Words] = frozenset()
    question_verbs: ClassVar[Words] = frozenset()
    object_control: ClassVar[Words] = frozenset()
    subject_control: ClassVar[Words] = frozenset()
    judging: ClassVar[Words] = frozenset()
    disjunctions: ClassVar[Words] = frozenset()
    closed_classes: ClassVar[Mapping[str, str]] = {}
    quotes: ClassVar[tuple[str, str, str]] = ("«", "»", ":")
    stop_inside_quotes: ClassVar[bool] = False

    def __init_subclass__(cls, tables: Tables | None = None) -> None:
        """A list under `[grammar]` in a language's tables sets the attribute of that name."""
        for name, text in tables["grammar"].items() if tables else ():
            if isinstance(getattr(Planner, name, None), frozenset):
                setattr(cls, name, words(text))

    def __init__(self, lexicon: UserLexicon | None = None, choices: Choices | None = None) -> None:
        super().__init__(lexicon, choices)
        self.fronted: set[Phrase] = set()
        self.omitted: set[Node] = set()
        self.movable: list[Node] = []  # modifiers that could as well open the sentence
        self.ties: list[list[Node]] = []  # modifiers whose order no rule settles

    @abstractmethod
    def own_agreement(self, phrase: Phrase) -> Agreement:
        """That of a noun, a name, a value or a pronoun that is not relative."""

    @abstractmethod
    def supply_subject(self, phrase: Phrase, slot: Slot) -> None:
        """Give a finite clause its missing subject, leave it dropped, or raise."""

    def settle(self, phrase: Phrase) -> None:
        """Put a phrase just read into the language's own terms: "these" is a plural "this"."""

    def rank(self, modifier: Phrase, head: Phrase) -> float:
        """Modifiers are said in rising rank. The model orders those that rank alike."""
        return modifier.is_clause

    def opens_clause(self, modifier: Phrase, clause: Clause) -> bool:
        """Whether a modifier with no `position` goes before the subject."""
        return False

    def is_existential(self, phrase: Phrase) -> bool:
        """For a verb in `existentials` with no complement."""
        return True

    def list_agreement(self, phrase: Phrase) -> Agreement:
        members = [self.agreement(each) for each in phrase.members]
        if phrase.lemma in self.disjunctions or len(members) == 1:
            return members[-1]
        genders = {each.gender for each in members}
        gender = genders.pop() if len(genders) == 1 else "Masc" if self.gendered else ""
        return Agreement(min(each.person for each in members), "Plur", gender)

    def is_question_phrase(self, phrase: Phrase) -> bool:
        if not self._holds(phrase, self.question_words):
            return False
        asking = (each for each in phrase.walk() if each.lemma in self.question_words)
        return all(self.unfronted.isdisjoint(each.wording) for each in asking)

    def is_relative_phrase(self, phrase: Phrase) -> bool:
        return self._holds(phrase, self.relative_words)

    def part_of_speech(self, node: Node) -> str:
        """For a node that was given none."""
        if node.lemma in self.closed_classes:
            upos = self.closed_classes[node.lemma]
            return "PRON" if upos == "DET" and node.relation in ("A1", "A2", "A3") else upos
        known = (each for each in ("ADJ", "ADV", "NOUN") if self.morphology.find(node.lemma, each))
        return node.upos if node.upos != "_" else next(known, "X")

    def agreement(self, phrase: Phrase) -> Agreement:
        if phrase.antecedent and phrase.kind == "pronoun":
            return self.agreement(phrase.antecedent)
        if phrase.kind == "list" and phrase.is_nominal:
            return self.list_agreement(phrase)
        if phrase.is_nominal:
            return self.own_agreement(phrase)
        return Agreement(gender="Masc" if self.gendered else "")

    def omit(self, phrase: Phrase) -> None:
        """Say that a phrase rightly has no word of its own, as "you" in a command."""
        self.omitted.add(phrase.node)

    def in_order(self, modifiers: list[Phrase], head: Phrase) -> list[Phrase]:
        """By `position`, then by rank. The order in which they were given never counts."""
        if len(modifiers) < 2:
            return modifiers
        keys = {
            each: (_EDGES.get(each.position, 0), each.place or 0, self.rank(each, head))
            for each in modifiers
        }
        if written := self.choices.written:
            # The writer's modifiers share out their own ranks, in the order of the sentence.
            old = [each for each in modifiers if each.node in written]
            ranks = sorted(keys[each][2] for each in old)
            for each, rank in zip(sorted(old, key=lambda e: written[e.node]), ranks, strict=True):
                keys[each] = (*keys[each][:2], rank)
            return sorted(modifiers, key=lambda each: (keys[each], written.get(each.node, _LAST)))
        order = self.choices.order
        ordered = sorted(
            modifiers, key=lambda each: (keys[each], order.get(each.node, 0), _spelling(each))
        )
        for _, group in groupby(ordered, keys.get):
            tied = [each.node for each in group if each not in self.fronted]
            self.ties += [tied] if len(tied) > 1 else []
        return ordered

    def _holds(self, phrase: Phrase, lemmas: Words) -> bool:
        """Whether a phrase is one of these words, or is built on one: "how many of whose cats"."""
        if phrase.kind == "clause":
            return False
        word = phrase.lemma in lemmas and phrase.kind not in ("name", "noun", "value", "list")
        if word or phrase.determiner in lemmas:
            return True
        return any(self._holds(each, lemmas) for each in phrase.dependents())


def _spelling(phrase: Phrase) -> list[tuple[str, ...]]:
    return sorted(
        (each.preposition, each.lemma, str(sorted(each.given.items()))) for each in phrase.walk()
    )
