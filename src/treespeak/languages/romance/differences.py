"""How the Romance languages differ from one another, and the state that every rule is given."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import ClassVar

from treespeak.grammar.rules import Agreement, Clause, Grammar, Phrase, Slot, Terminal
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.grammar.words.morphology import Morphology
from treespeak.grammar.words.wording import Choices
from treespeak.languages.romance.plans import Fields, Verb
from treespeak.languages.romance.tables import Personal, Words, verb_number
from treespeak.trees.tree import Node


@dataclass(frozen=True, slots=True, kw_only=True)
class Differences:
    """One language. Its `words.toml` gives `words`, its function words and its switches."""

    name: str
    locale: str
    morphology: Morphology
    words: Words

    minus: str = "menos"
    of: str = "de"  # before an owner
    to: str = "a"  # before a recipient
    by: str = "por"  # before an agent
    that: str = "que"
    if_: str  # in conditions and indirect questions
    more: str
    negator: str  # of a verb
    non: str  # of an adjective
    denier: str = ""  # of a noun phrase, if it is not `non`: pas tous
    nor: str

    definite_article: str
    indefinite_article: str
    neuter_article: str = ""  # lo bueno
    whose: str
    fronts_whose: bool = False  # without its noun: dont je connais le père
    possessive_article: bool = False  # il mio, o meu
    repeats_article: bool = False  # in a superlative after its noun: la ville la plus belle
    singular_percentages: bool = True  # el 25 %
    relatives: Sequence[str]  # as subject, as object and after a preposition
    polite_plural: str = ""  # the plural pronoun that may stand for one person
    stressed_reflexive: str = ""  # the third person's, after a preposition
    reflexive_with_dative: bool = True  # se me

    have: str  # the auxiliary of the perfect
    be: str  # that of the passive
    go: str = ""  # that of the future with the wording `going-to`
    progressive: Sequence[str]  # its auxiliary, the form that follows, and words between
    progressive_passive: str = ""  # its auxiliary, if that is not `be`: sta venendo letto
    modals: Mapping[str, str]  # for the moods `Pot` and `Nec`
    perfect_modals: bool = True  # the modal takes the perfect, not the verb: a dû partir
    modals_take_be: bool = False  # where their verb does: è dovuto partire
    clitic_barriers: Sequence[str] = ("modal",)  # the auxiliaries that clitics stay behind
    pronominal: str  # a pattern for a reflexive verb's lemma, with the verb's stem as its group
    infinitive_endings: Sequence[str] = ("",)  # for that stem, in the order to try them
    personal_infinitive: bool = False  # antes de eles chegarem
    existential_verb: Sequence[str]  # the verb of "there is", and its clitic
    existential_subject: bool = False  # what there is stays the subject: ci sono

    unreal_mood: str = "Sub"  # of the imperfect in an unreal condition
    future_condition: Sequence[str] = ("Ind", "Pres")  # the mood and tense after "if"
    future_subjunctive: bool = False
    perfect_subjunctive: bool = False  # for a past event: bien qu'il soit venu
    impersonal_marker: str = ""  # before an infinitive that is the subject: il est bon de
    marks_clauses: bool = False  # a governed preposition stays before "that": se alegra de que


class State(Grammar):
    """The engine's state for one sentence, with a language's record and look-ups in its tables."""

    language: ClassVar[Differences]
    words: ClassVar[Words]

    # The rules that a language may have its own of. `Romance` binds the usual ones.
    unasked_article: ClassVar[Callable[[State, Phrase, Slot, str], str]]
    article: ClassVar[Callable[[State, Phrase, Slot, str, Terminal, bool], list[Terminal]]]
    article_before: ClassVar[Callable[[State, str, Phrase], bool]]
    late_possessive: ClassVar[Callable[[State, str, Phrase, Terminal], list[Terminal]]]
    precedes_noun: ClassVar[Callable[[State, Phrase, Phrase], bool]]
    is_stressed: ClassVar[Callable[[State, Phrase, Slot], bool]]
    order_clitics: ClassVar[Callable[[State, list[Terminal]], list[Terminal]]]
    follows_host: ClassVar[Callable[[State, Fields], bool]]
    command_features: ClassVar[Callable[[State, Verb, dict[str, str], Node], dict[str, str]]]
    govern: ClassVar[Callable[[State, Clause], None]]
    object_preposition: ClassVar[Callable[[State, Clause, Phrase], str]]
    place_subject: ClassVar[Callable[[State, Fields], None]]
    negate: ClassVar[Callable[[State, Fields], None]]

    def __init__(self, lexicon: UserLexicon | None = None, choices: Choices | None = None) -> None:
        super().__init__(lexicon, choices)
        self.denied: set[Phrase] = set()  # clauses whose indefinite object takes de
        self.climbing: dict[Phrase, list[Terminal]] = {}  # an infinitive's clitics: lo quiero ver
        self.preamble: set[Terminal] = set()  # the words that stay outside a question's ¿

    @abstractmethod
    def enclisis(self, host: Terminal, clitics: list[Terminal]) -> list[Terminal]:
        """A verb with clitics after it, spelt as the language does it."""

    @abstractmethod
    def adjust_verb(self, clause: Clause, verb: Verb) -> None:
        """The last word on the verb group, such as its participle's agreement."""

    def is_bare_place(self, phrase: Phrase, slot: Slot) -> bool:
        """Whether a name such as France goes without its article here."""
        return False

    def pronoun_lemma(self, phrase: Phrase, slot: Slot) -> str:
        """The lemma that a pronoun has in its slot: que, but avec quoi."""
        return phrase.lemma

    def question_subject(self, fields: Fields) -> float | None:
        """The subject's rank after the verb in a question, or None if it stays before it."""
        return None

    def repeated(self, conjunction: str) -> str:
        """What a later clause of a list says for the list's conjunction."""
        return conjunction if conjunction == self.language.that else ""

    def is_plural(self, amount: Decimal) -> bool:
        return abs(amount) != 1

    def is_in(self, name: str, lemma: str) -> bool:
        """Whether a word is in a class. A user's flag, the part after the dot, outweighs it."""
        if flags := self.lexicon.flags.get(lemma):
            flag = name.partition(".")[2]
            if flag in flags or f"-{flag}" in flags:
                return flag in flags
        return lemma in self.words.classes.get(name, ())

    def verb_is(self, name: str, verb: Phrase) -> bool:
        listed = self.is_in(name, verb.lemma)
        return listed or (verb.reflexive and self.is_in(name, f"se {verb.lemma}"))

    def is_doubted(self, verb: Phrase) -> bool:
        """Whether it has an adverb, such as quizá, that allows the subjunctive."""
        return any(self.is_in("adverbs.subjunctive", each.lemma) for each in verb.modifiers)

    def listed_under(self, section: str, lemma: str) -> str | None:
        """The name of the list in a section that has a word, such as its preposition."""
        return self.words.indexes[section].get(lemma)

    def verb_has(self, flag: str, lemma: str) -> bool:
        return flag in self.entry(lemma, "VERB").flags

    def governs(self, what: str, lemma: str, reflexive: bool = False) -> str:
        """The preposition before a verb's `object` or `infinitive`, by its dictionary entry."""
        entry = self.entry(lemma, "VERB")
        return (entry.value(f"reflexive_{what}") if reflexive else "") or entry.value(what)

    def is_personal(self, phrase: Phrase | None) -> bool:
        return bool(phrase and phrase.kind == "pronoun" and phrase.lemma in self.words.personals)

    def personal(self, agreement: Agreement) -> Personal:
        """The usual pronoun for a person, number and gender."""
        wanted = (agreement.person, verb_number(agreement))
        rows = (row for row in self.words.personals.values() if (row.person, row.number) == wanted)
        return next(row for row in rows if row.gender in ("", agreement.gender or "Masc"))
