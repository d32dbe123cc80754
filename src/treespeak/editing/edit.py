"""An edit of a parsed sentence: read it, check the reading, say it again, splice."""

from collections.abc import Callable
from dataclasses import dataclass, field

from treespeak.editing.differences import Differences
from treespeak.editing.doubts import check_effect, check_guess
from treespeak.editing.marks import SEPARATORS, Cells, New, check_pairs, enclose
from treespeak.editing.reach import follow
from treespeak.editing.reach.scope import Scope
from treespeak.editing.refusal import MisreadError, refuse
from treespeak.editing.requests import Requests
from treespeak.editing.saying import Twice
from treespeak.editing.splicing import check_words, splice
from treespeak.editing.writing import Token, write
from treespeak.errors import TreespeakError
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.parsing.editable import first_reading
from treespeak.parsing.reading.tree import Reading
from treespeak.trees.realisation import Guess
from treespeak.trees.syntax import QUOTES, Syntax, kind
from treespeak.trees.tree import Node

_MAX_READINGS = 24
_MODIFIERS = ("amod", "advmod", "obl", "nmod", "appos", "advcl", "acl", "discourse", "vocative")


@dataclass(slots=True)
class Edit:
    """An edited sentence, or one phrase of it.

    Attributes:
        nodes: By id in `syntax`, the user's node for a word. `sources` has those for new nodes.
    """

    syntax: Syntax
    cells: Cells
    nodes: dict[int, Node]
    tokens: list[Token] = field(default_factory=list)
    sources: dict[Node, Node] = field(default_factory=dict)
    guesses: list[Guess] = field(default_factory=list)

    @property
    def is_unchanged(self) -> bool:
        return all(cell == [at] for at, cell in enumerate(self.cells) if at)

    @property
    def text(self) -> str:
        return "".join([each.gap + each.text for each in self.tokens])


def make_edit(
    top: Node,
    found: Differences,
    language: str,
    lexicon: UserLexicon,
    adopt: Callable[[Node], Node],
) -> Edit:
    """The words of a parsed node, with what was asked of it and of the nodes below it."""
    parse = top.parse
    assert parse
    if found and parse.language != language:
        cause = f"the sentence was read as {parse.language!r}, and this realiser's language is"
        raise refuse(f"{cause} {language!r}; give `language` when reading it")
    if top.id > len(parse.sentence.words):
        raise refuse("a subject that is not said has no words")
    syntax, reading = first_reading(parse)
    count = len(parse.sentence.words)
    nodes = {syntax.place(id_): node for id_, node in found.kept.items() if id_ <= count}
    edit = Edit(syntax, Cells(syntax), nodes)
    whole = parse.nodes[top.id].head == 0
    limit = 0 if whole else syntax.place(top.id)
    if found and reading:
        reading = _say_twice(edit, reading, found, lexicon, adopt, limit)
        if edit.is_unchanged:
            check_effect(found, reading)
    elif found:
        _cut(edit, found, language)
    first, last = (1, len(syntax.words) - 1) if whole else syntax.extent(syntax.words[limit])
    first, last = enclose(syntax, first, last)
    pieces = [piece for cell in edit.cells[first : last + 1] for piece in cell]
    if whole and found:
        check_pairs(syntax, pieces)
    edit.tokens = write(pieces, syntax, reading, whole)
    return edit


def _say_twice(
    edit: Edit,
    reading: Reading,
    found: Differences,
    lexicon: UserLexicon,
    adopt: Callable[[Node], Node],
    limit: int,
) -> Reading:
    """Make the edit in the first reading that the grammar bears out, and return that."""
    reasons: list[str] = []
    quotations = _quotations(edit.syntax)
    for _ in range(_MAX_READINGS):
        try:
            asked = Requests(reading, found, adopt, limit)
            scope = Scope(asked.root, reading.language, lexicon)
            for node, analysis in reading.analyses.items():
                scope.forms[asked.twins[node]] = analysis.word.form
                scope.quotations[asked.twins[node]] = quotations.get(analysis.word.id, 0)
            root = follow(scope, asked.replaced, asked.former)
        except TreespeakError:
            if not reasons:
                raise
            break  # what is wrong with the likeliest reading is the better reason
        twice = Twice(reading, root, asked.twins, lexicon)
        edit.cells = Cells(edit.syntax)
        if reasons and not twice.changed:  # a less likely reading by which it is so already
            break
        try:
            said = twice.say(reading.clauses.get(limit) or reading.phrases.get(limit))
            for each in said:
                splice(twice, each, edit.cells)
        except MisreadError as error:
            reasons.append(error.reason)
            if (picks := reading.next_picks(error.node)) is None:
                break
            reading = Reading(reading.syntax, reading.language, picks)
            continue
        check_words(twice, edit.cells)
        _check_quotations(edit, found, quotations)
        edit.sources = dict(asked.sources)
        for at, node in reading.phrases.items():
            if at in edit.nodes:
                edit.sources.setdefault(asked.twins[node], edit.nodes[at])
        top = next(iter(found.kept.values()))
        for guess in (guess for each in said for guess in each.guesses):
            check_guess(reading, asked.twins, guess.node)
            edit.guesses.append(Guess(guess.kind, edit.sources.get(guess.node, top), guess.text))
        return reading
    raise refuse(reasons[0])


def _quotations(syntax: Syntax) -> dict[int, int]:
    """For each quoted word, where its quotation opens. One after a colon may never close."""
    spans = [each for each in syntax.pairs() if syntax.words[each[0]].form[0] in QUOTES]
    for at in syntax.marks - {at for each in spans for at in each}:
        if syntax.words[at].form[0] in QUOTES and syntax.words[at - 1].form == ":":
            spans.append((at, len(syntax.words)))
    return {at: first for first, last in reversed(spans) for at in range(first, last)}


def _check_quotations(edit: Edit, found: Differences, quotations: dict[int, int]) -> None:
    """A quoted verb may change only for an edit inside its quotation, or if it is all of that."""
    ids = [e.node.id for e in found.changes] + [e.id for e, _ in found.added] + [*found.dropped]
    free = {None, *(quotations.get(edit.syntax.place(each)) for each in ids)}
    for new in (each for cell in edit.cells for each in cell if isinstance(each, New)):
        start = quotations.get(new.replaces)
        if start not in free and "Mood" in new.word.features and (start or 0) + 2 in quotations:
            raise refuse(
                f"it would change {edit.syntax.words[new.replaces].form!r}, which is quoted"
            )


def _cut(edit: Edit, found: Differences, language: str) -> None:
    """With no grammar to say anything, a modifier can still be dropped, with its marks."""
    syntax = edit.syntax
    dropped = [syntax.words[syntax.place(each)] for each in found.dropped]
    if found.changes or found.added or any(kind(each) not in _MODIFIERS for each in dropped):
        raise refuse(f"the language {language!r} has no grammar, so it can only drop modifiers")
    for word in dropped:
        first, last = enclose(syntax, *syntax.extent(word))
        own = {each.id for each in syntax.walk(word)} | syntax.marks
        sides = [at for at in (first - 1, last + 1) if at in syntax.marks]
        sides = [at for at in sides if syntax.words[at].form in SEPARATORS]
        sides = [at for at in sides if len(sides) == 2 or (at > last) == (word.id < word.head)]
        for at in (*sides, *(each for each in range(first, last + 1) if each in own)):
            edit.cells[at] = []
