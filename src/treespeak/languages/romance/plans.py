"""What is settled about a clause before it is said: its verb, and the places of its words."""

from dataclasses import dataclass, field

from treespeak.grammar.rules import Agreement, Clause, Phrase, Terminal

# Ranks after the verb.
PARTICLE, NEAR_SUBJECT, MANNER, OBJECT, RECIPIENT, PREDICATE = range(6)
FAR_SUBJECT, AGENT, MODIFIER, SPEECH, ADVERBIAL = range(6, 11)


@dataclass(slots=True)
class Verb:
    """What a verb group must say.

    Attributes:
        form: `Fin`, `Inf`, `Ger` or `Part`.
        mood: `Ind`, `Sub`, `Cnd` or `Imp`.
        modal: A verb that takes the infinitive, perhaps with its preposition: "tener que".
        with_be: Whether the verb's own perfect takes être or essere.
        personal: Whether an infinitive shows its person, as in Portuguese.
        participle: What the verb's own perfect participle agrees with, if anything.
    """

    lemma: str
    agreement: Agreement = field(default_factory=Agreement)
    form: str = "Fin"
    mood: str = "Ind"
    tense: str = "Pres"
    aspect: str = ""
    modal: str = ""
    passive: bool = False
    negated: bool = False
    reflexive: bool = False
    with_be: bool = False
    personal: bool = False
    participle: Agreement | None = None
    wording: frozenset[str] = frozenset()


@dataclass(slots=True)
class VerbGroup:
    """The words in order, the main verb, and the verb on which clitics lean."""

    words: list[Terminal]
    main: Terminal
    host: Terminal


@dataclass(slots=True)
class Fields:
    """A clause's words, by their place in it.

    Attributes:
        preverbal: Adverbs and the negator, which go before the clitics.
        medial: What follows the first verb, before any participle or infinitive.
        late: Each dependent after the verbs, with its rank there.
        enclitic_subject: A French subject pronoun after the first verb.
    """

    clause: Clause
    verb: Verb
    group: VerbGroup
    negatives: list[Phrase]
    marker: list[Terminal] = field(default_factory=list)
    opening: list[Terminal] = field(default_factory=list)
    fronted: list[Terminal] = field(default_factory=list)
    subject: list[Terminal] = field(default_factory=list)
    preverbal: list[Terminal] = field(default_factory=list)
    clitics: list[Terminal] = field(default_factory=list)
    enclitic_subject: list[Terminal] = field(default_factory=list)
    medial: list[Terminal] = field(default_factory=list)
    late: list[tuple[float, Phrase | None, list[Terminal]]] = field(default_factory=list)

    @property
    def late_words(self) -> list[list[Terminal]]:
        return [words for _, _, words in self.late]

    def postpone_subject(self, rank: float) -> None:
        self.late.append((rank, self.clause.subject, self.subject))
        self.subject = []
