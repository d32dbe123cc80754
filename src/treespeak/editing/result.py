"""An edited sentence as a `Realisation`."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from treespeak.editing.edit import Edit
from treespeak.editing.marks import New
from treespeak.editing.writing import Piece, form_of
from treespeak.grammar.terminals import Terminal, to_realisation
from treespeak.trees.realisation import Guess, Realisation
from treespeak.trees.tree import Tree


class Edited(Realisation):
    """It keeps the white space that was read. Its words and tokens are made when asked for."""

    def __init__(
        self, tree: Tree, text: str, edit: Callable[[], Edit], guesses: tuple[Guess, ...] = ()
    ) -> None:
        self.tree, self.score, self.guesses = tree, 0.0, guesses
        self._text, self.edit = text, edit

    @property
    def text(self) -> str:
        return self._text

    @property
    def tokenised(self) -> str:
        return self._plain.tokenised

    @cached_property
    def words(self) -> Any:
        return self._plain.words

    @cached_property
    def tokens(self) -> Any:
        return self._plain.tokens

    def __getstate__(self) -> dict[str, Any]:
        plain = self._plain
        return {**vars(self), "_plain": plain, "edit": None}

    @cached_property
    def _plain(self) -> Realisation:
        return to_realisation(self.tree, terminals_of(self.edit()))


def terminals_of(edit: Edit) -> list[Terminal]:
    """The edited words as one UD tree. Those that the grammar said have its relations."""
    syntax, said = edit.syntax, edit.cells.said
    words: dict[Piece, Terminal] = {}
    for token in edit.tokens:
        for at, piece in enumerate(token.pieces):
            source = piece.word if isinstance(piece, New) else syntax.words[piece]
            form = token.text if len(token.pieces) == 1 else form_of(piece, syntax)
            word = Terminal(form, source.lemma, source.upos, source.relation, None, source.features)
            word.token, word.fused = token.text * (len(token.pieces) > 1 and not at), at > 0
            word.space_before = bool(token.gap)
            new = piece.word.node if isinstance(piece, New) else None
            word.node = (
                edit.nodes.get(piece) if isinstance(piece, int) else new and edit.sources.get(new)
            )
            words[piece] = word
    by_id = {(k.replaces if isinstance(k, New) else k): v for k, v in words.items()}
    by_terminal = {k.word: v for k, v in words.items() if isinstance(k, New)}
    by_terminal |= {terminal: by_id[at] for at, terminal in said.items() if at in by_id}
    for piece, word in words.items():
        at = piece.replaces if isinstance(piece, New) else piece
        terminal = piece.word if isinstance(piece, New) else said.get(at)
        if terminal and terminal.head in by_terminal:
            word.head, word.relation = by_terminal[terminal.head], terminal.relation
        elif at and not (terminal and terminal.relation == "root" and not syntax.words[at].head):
            word.relation, at = syntax.words[at].relation, syntax.words[at].head
            while at and at not in by_id:
                at = syntax.words[at].head
            word.head = by_id.get(at) if at else None
    return _as_one_tree(list(words.values()))


def _as_one_tree(words: list[Terminal]) -> list[Terminal]:
    """The parse and the grammar may disagree on which of two words is the head."""
    for word in words:
        seen, above = set(), word
        while above.head and above not in seen:
            seen.add(above)
            above = above.head
        above.head = None
    root, *others = sorted((e for e in words if not e.head), key=lambda e: e.relation != "root")
    root.relation = "root"
    for word in others:
        word.head, word.relation = root, word.relation.replace("root", "dep")
    return words
