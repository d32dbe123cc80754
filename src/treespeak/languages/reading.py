"""What a language must know to read its parses as built trees, and the phrase being read.

The shared reader, in `parsing/reading/`, does all that follows from UD's relations and from the
`[reading]` tables of a language's `words.toml`. A language's `reading.py` holds the rest as
`READER`. A reader need not be sure: it offers alternatives, and the grammar checks each.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice, product
from typing import Any, TypeVar

from treespeak.grammar.engine import Grammar
from treespeak.grammar.tables import words
from treespeak.grammar.words.morphology import Morphology
from treespeak.trees.labels import PINS
from treespeak.trees.options import FEATURE_OPTIONS
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.syntax import Syntax, plain
from treespeak.trees.tree import Node

Options = Mapping[str, Any]
_T = TypeVar("_T")
_VALUES = {"true": True, "false": False, "none": None}
# The tables of `[edits]` that give a word another lemma, and perhaps options.
_SWAPS = ("negated", "negated_subject", "affirmed", "answered", "plural", "singular", "titles")
_FEATURES = FEATURE_OPTIONS | {"verb_form": "VerbForm"}


def put(node: Node, options: Options) -> None:
    """Give a node some of the builder's options, unchecked. Wordings add up, and None removes."""
    for name, value in options.items():
        store: dict[str, Any] = node.pins if name in PINS else node.options
        if name in _FEATURES:
            store, name = node.features, _FEATURES[name]
        if name == "lemma":
            node.lemma = value
        elif value is None:
            store.pop(name, None)
        elif name == "wording" and name in store:
            store[name] += f" {value}"
        else:
            store[name] = value


def worded(node: Node, wording: str, wanted: object = True) -> None:
    """Give a node a wording, if it is wanted."""
    put(node, {"wording": wording} if wanted else {})


def finite_cells(tenses: Mapping[str, Sequence[str]]) -> tuple[dict[str, str], ...]:
    """The features of each finite form, likeliest first, given the tenses of each mood."""
    moods = [{"Mood": mood, "Tense": tense} for mood in tenses for tense in tenses[mood]]
    moods += [{"Mood": mood} for mood in tenses if not tenses[mood]]
    return tuple(
        {**mood, "Number": number, "Person": person, "VerbForm": "Fin"}
        for mood in moods
        for person, number in product("213" if mood["Mood"] == "Imp" else "312", ("Sing", "Plur"))
    )


@dataclass(slots=True, eq=False)
class Analysis:
    """One word with its dependents, on the way to being a node.

    Attributes:
        word: The word whose lemma the node has: in a clause, its main verb or its copula.
        head: The word that heads the phrase in the parse.
        above: The analysis of the phrase that this one is in.
        rest: The dependents that are still to be read. Each becomes a node.
        own: The ids of the words that the grammar says for this node: auxiliaries, an article.
        predicate: Under a copula, the dependents that are its predicate's.
        verbs: A clause's verbs, in order. `finite` is the one with a tense.
        roles: By id, a dependent's role where its relation does not tell: one of the builder's,
            `modifier`, or `outside` for what is no part of the syntax.
        parts: By id, the nodes that are said as part of this one: determiners, a name's words.
        agreement: The features of the finite verb.
        main: Whether it is a main clause.
        picks: Which alternative to take at each `choose`. `others` gets those not yet tried.
        fault: Why the grammar cannot be asked to say this node.
    """

    syntax: Syntax
    word: Word
    head: Word
    node: Node
    above: "Analysis | None"
    rest: list[Word]
    picks: Sequence[int] = ()
    own: list[int] = field(default_factory=list)
    predicate: list[Word] = field(default_factory=list)
    verbs: list[Word] = field(default_factory=list)
    finite: Word | None = None
    roles: dict[int, str] = field(default_factory=dict)
    parts: dict[int, Node] = field(default_factory=dict)
    agreement: Mapping[str, str] = field(default_factory=dict)
    main: bool = False
    others: list[Iterator[Any]] = field(default_factory=list)
    fault: str = ""

    def having(self, *kinds: str) -> list[Word]:
        """The dependents still to be read that have one of these relations, or a subtype."""
        return [e for e in self.rest if e.relation.partition(":")[0] in kinds] if self.rest else []

    def named(self, forms: Iterable[str]) -> list[Word]:
        """The dependents still to be read that have one of these forms, and none of their own."""
        below = self.syntax.below
        return [each for each in self.rest if plain(each.form) in forms and not below[each.id]]

    def absorb(self, *words: Word) -> None:
        """The grammar says these words for this node. Their dependents become the node's."""
        for word in words:
            self.own.append(word.id)
            self.rest = [each for each in self.rest if each is not word]
            for each in self.syntax.below[word.id]:
                if each.relation == "fixed":
                    self.own.append(each.id)
                else:
                    self.rest = sorted([*self.rest, each], key=lambda word: word.id)

    def add_part(self, word: Word, part: Node) -> None:
        self.absorb(word)
        self.parts[word.id] = part
        self.node.dependents.append(part)

    def next_picks(self) -> Sequence[int] | None:
        """The picks that take the next alternative at the last choice that has one left."""
        for at in reversed(range(len(self.others))):
            if ahead := list(islice(self.others[at], 1)):
                self.others[at] = iter(ahead)
                taken = [*self.picks, *[0] * (at + 1)]
                return (*taken[:at], taken[at] + 1)
        return None

    def choose(self, alternatives: Iterable[_T]) -> _T | None:
        """The first alternative, or a later one if the grammar has not borne the earlier out."""
        at, rest = len(self.others), iter(alternatives)
        self.others.append(rest)
        return next(islice(rest, self.picks[at] if at < len(self.picks) else 0, None), None)

    def put(self, *alternatives: Options) -> None:
        """Give the node these options, or one of these sets of options."""
        chosen = self.choose(alternatives) if len(alternatives) > 1 else alternatives[0]
        put(self.node, chosen or {})


@dataclass(frozen=True, slots=True)
class Reader:
    """Each step runs after the shared reader has done its own, and before any dependent is read.

    Attributes:
        tables: The `[reading]` of `words.toml`, which docs/grammar/adding.md describes.
        cells: The features of the finite forms to try on a verb.
        prepare: Gives the sentence to read, where parses annotate one thing in several ways.
        states: Whether a word with no subject or copula is a clause's predicate.
        verbs: Runs before a clause's verbs are read, and may change which they are, and its lemma.
        fits: Whether a clause's verbs may be read with these options, where forms do not tell.
        clause, nominal, adjective: Finish the options of that kind of node.
        place: Changes the `position`, or any option, of a dependent that has just been read.
        spaced_marks: The marks that have a space on their inner side, as in French.
        spelling: A word in lower case as the grammar spells it, for checking a reading.
        respell: A new word as this sentence's writer would spell it.
        personal: The lemmas of the personal pronouns, from the tables.
    """

    tables: Mapping[str, Any]
    cells: Sequence[Mapping[str, str]] = finite_cells(
        {"Ind": ("Pres", "Past", "Imp", "Fut"), "Cnd": (), "Sub": ("Pres", "Imp"), "Imp": ()}
    )
    prepare: Callable[[Sentence], Sentence] = lambda sentence: sentence
    states: Callable[[Word, Syntax], bool] = lambda word, syntax: False
    verbs: Callable[[Analysis], None] = lambda analysis: None
    fits: Callable[[Analysis, Options], bool] = lambda analysis, options: True
    clause: Callable[[Analysis], None] = lambda analysis: None
    nominal: Callable[[Analysis], None] = lambda analysis: None
    adjective: Callable[[Analysis], None] = lambda analysis: None
    place: Callable[[Analysis, Word, Node], None] = lambda analysis, word, node: None
    spaced_marks: str = ""
    spelling: Callable[[str], str] = lambda form: form
    respell: Callable[[str, Syntax], str] = lambda form, syntax: form
    personal: frozenset[str] = field(init=False)

    def __post_init__(self) -> None:
        tables = (self.tables["pronouns"], self.tables["possessives"])
        lemmas = (each["lemma"] for table in tables for known in table.values() for each in known)
        object.__setattr__(self, "personal", frozenset(lemmas))


@dataclass(frozen=True, slots=True, eq=False)
class Resources:
    """All that reading and editing need of a language. `edits` is the `[edits]` of its tables."""

    grammar: type[Grammar]
    morphology: Morphology
    reader: Reader
    edits: Mapping[str, Any]


def prepared(table: Mapping[str, Any]) -> dict[str, Any]:
    """A table of `words.toml` with each list of words as a set, and each alternative as options."""
    found = {k: words(v) if isinstance(v, str) else v for k, v in table.items()}
    for name in ("pronouns", "possessives", "articles", "graders", "clipped", "frozen"):
        entries = table.get(name, {}).items()
        read = alternatives if name in ("pronouns", "possessives") else str
        found[name] = {form: read(text) for forms, text in entries for form in words(forms)}
    for name in _SWAPS:
        entries = table.get(name, {}).items()
        found[name] = {w: alternatives(text)[0] for listed, text in entries for w in words(listed)}
    found["sequence"] = [
        {name: words(rule[name]) for name in ("under", "from", "to")}
        | {"change": {state: alternatives(text)[0] for state, text in rule["change"].items()}}
        for rule in table.get("sequence", ())
    ]
    found["auxiliaries"] = {k: alternatives(v) for k, v in table.get("auxiliaries", {}).items()}
    return found


def alternatives(text: str) -> list[dict[str, Any]]:
    """
    >>> alternatives("elle | il number=Plur reflexive=true")
    [{'lemma': 'elle'}, {'lemma': 'il', 'number': 'Plur', 'reflexive': True}]
    """
    found = []
    for each in text.split("|"):
        pairs = (item.replace("_", " ").rpartition("=") for item in each.split())
        found.append({k.replace(" ", "_") or "lemma": _VALUES.get(v, v) for k, _, v in pairs})
    return found
