"""A built tree as a grammar sees it: phrases with named slots, and the places that they fill."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from treespeak.trees.tree import Node

Kind = Literal["clause", "noun", "name", "pronoun", "adjective", "adverb", "value", "list", "word"]
NOMINAL_KINDS = ("noun", "name", "pronoun", "value")


@dataclass(frozen=True, slots=True)
class Agreement:
    """What a verb, an adjective or a pronoun agrees with."""

    person: str = "3"
    number: str = "Sing"
    gender: str = ""


@dataclass(slots=True, eq=False)
class Phrase:
    """One node with its options read. An option that was not given is "", False or None.

    Each sentence is read afresh, so a grammar may change its phrases as it goes.

    Attributes:
        lemma: All of it: "pick up", "pomme de terre". A list's is its conjunction. It is "" for
            the relative pronoun that the engine supplies.
        value: For a value, which builder function made it. An ordinal's kind is `adjective`.
        given: Each option that was given, by name.
        number: "" unless it was asked for or is plural. A count or a determiner may settle it.
        shares_subject: The surface subject is the list's, and an earlier member says it.
        antecedent: For a relative pronoun, or a noun with one as its determiner.
        place: A `position` that is a number. `position` then tells the side of the head.
        wording: The writer's choices, of the language's `wordings` and the engine's.
        closed: An edit leaves its words alone, so it has only what others agree with or govern.
    """

    node: Node
    kind: Kind
    lemma: str
    upos: str
    value: str = ""
    given: dict[str, Any] = field(default_factory=dict)
    features: dict[str, str] = field(default_factory=dict)
    parts: list[Node] = field(default_factory=list)
    modifiers: list[Phrase] = field(default_factory=list)
    members: list[Phrase] = field(default_factory=list)

    preposition: str = ""
    conjunction: str = ""
    case: str = ""
    form: str = ""
    position: str = ""
    place: int | None = None
    person: str = ""
    number: str = ""
    gender: str = ""
    negated: bool = False
    reflexive: bool = False
    quoted: bool = False
    serial_comma: bool = False
    wording: frozenset[str] = frozenset()
    set_off: str = ""
    closed: bool = False
    end: int | None = None  # 0 and 1 for the "from" and the "to" of one range

    definite: str = ""
    determiner: str = ""
    determiner_node: Node | None = None
    count: Phrase | None = None
    owner: Phrase | None = None
    apposition: Phrase | None = None
    antecedent: Phrase | None = None
    degree: str = ""

    subject: Phrase | None = None
    object: Phrase | None = None
    recipient: Phrase | None = None
    complement: Phrase | None = None
    shares_subject: bool = False
    tense: str = ""
    aspect: str = ""
    mood: str = ""
    modal: str = ""
    passive: bool = False
    verb_form: str = ""
    clause_type: str = ""
    restrictive: bool | None = None
    tag: bool = False
    contractions: bool | None = None

    @property
    def first(self) -> Phrase:
        """This phrase, or for a list its first member, whose kind is the list's."""
        return self.members[0].first if self.members else self

    @property
    def is_clause(self) -> bool:
        return self.first.kind == "clause"

    @property
    def is_nominal(self) -> bool:
        return self.first.kind in NOMINAL_KINDS

    @property
    def is_finite(self) -> bool:
        """Whether a clause has a tense, a mood or a subject of its own."""
        first = self.first
        finite = first.tense or first.mood or first.modal or first.person
        return bool(finite) and first.kind == "clause" and first.verb_form in ("", "Fin")

    @property
    def surface_subject(self) -> Phrase | None:
        return self.object if self.passive else self.subject

    @surface_subject.setter
    def surface_subject(self, phrase: Phrase | None) -> None:
        if self.passive:
            self.object = phrase
        else:
            self.subject = phrase

    def leaves(self) -> list[Phrase]:
        """This phrase, or the members of a list and of the lists in it."""
        return [leaf for each in self.members for leaf in each.leaves()] if self.members else [self]

    def dependents(self) -> list[Phrase]:
        slots = (self.subject, self.object, self.recipient, self.complement)
        found = [*filter(None, (*slots, self.count, self.owner, self.apposition))]
        if self.shares_subject and self.surface_subject:
            found.remove(self.surface_subject)
        return found + self.members + self.modifiers

    def walk(self) -> Iterator[Phrase]:
        phrases = [self]
        for phrase in phrases:
            yield phrase
            phrases += phrase.dependents()


@dataclass(slots=True)
class Slot:
    """The place that a phrase fills, and what that place asks of it.

    Attributes:
        role: Under a clause, `subject` and `object` (both of the surface), `agent`, `recipient`,
            `complement` or `modifier`. Under a noun also `attribute` (an adjective), `relative`,
            `title` (the name in "ticket ab12cd"), `apposition`, `owner` or `count`. Or `root`, or
            `outside` for what is no part of its head's syntax.
        case: The case to take. `Grammar.phrase` lets a preposition or the `case` option change it.
        preposition: The one that governs the phrase: its own, or else one that the slot supplies.
        conjunction: The one that introduces a clause, or the list that it is in.
        agreement: What an adjective agrees with, or the understood subject of an infinitive.
        subject: The clause's subject, which a pronoun may reflect.
        previous: In a list, the member before.
        clause_type: The clause's own, or that of the list that it is in.
    """

    role: str = "root"
    governor: Phrase | None = None
    case: str = ""
    preposition: str = ""
    conjunction: str = ""
    agreement: Agreement | None = None
    subject: Agreement | None = None
    previous: Phrase | None = None
    clause_type: str = ""


@dataclass(slots=True)
class Clause:
    """A clause's plan. Tense, mood, negation and the like are on `phrase`.

    Attributes:
        main: Whether it is a sentence's own clause, or one in direct speech.
        question: Whether it is a direct question.
        subject, object: Those of the surface. A passive has no object, and may have an `agent`.
        says_subject: False where there is none, or an earlier member of a list has said it.
        agreement: The subject's, whether it is said, dropped or understood.
        copula: A copula with a complement. `existential` is one without.
        fronted: The question phrase or relative phrase that opens the clause. It is still in its
            own slot, perhaps in an infinitive below: say it there, then use `Grammar.extract`.
        opening: The modifiers that go before the subject, and `modifiers` the rest, each in order.
    """

    phrase: Phrase
    slot: Slot
    main: bool
    finite: bool = True
    question: bool = False
    subject: Phrase | None = None
    says_subject: bool = False
    agreement: Agreement = field(default_factory=Agreement)
    object: Phrase | None = None
    agent: Phrase | None = None
    recipient: Phrase | None = None
    complement: Phrase | None = None
    copula: bool = False
    existential: bool = False
    fronted: Phrase | None = None
    opening: list[Phrase] = field(default_factory=list)
    modifiers: list[Phrase] = field(default_factory=list)
    controller: Agreement | None = None  # the unsaid subject of the complement
    judged: Agreement | None = None  # that of a modifier, where it is not the clause's own

    def place(self, role: str, case: str = "", preposition: str = "") -> Slot:
        """The slot for one of this clause's dependents."""
        agreement = self.controller if role == "complement" else self.agreement
        if role == "modifier" and self.judged:
            agreement = self.judged
        subject = None if role == "subject" else self.agreement
        return Slot(role, self.phrase, case, preposition, "", agreement, subject)
