"""What the realiser returns."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from treespeak.trees.html import to_html
from treespeak.trees.spans import Span, find_spans
from treespeak.trees.tokens import Token, Word
from treespeak.trees.tree import Node, Tree

# What stands between two words: a space, nothing, or no boundary at all, as in "du".
SPACED, TIGHT, FUSED = range(3)


@dataclass(frozen=True, slots=True)
class Guess:
    """Something that a built or edited tree left open, and that no dictionary settled.

    Attributes:
        kind: `word`, `form` or `gender`, which `strict` refuses; or `order`.
        text: What was guessed, in words.
    """

    kind: str
    node: Node
    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(eq=False, repr=False)
class Realisation:
    """A sentence made from a tree.

    Attributes:
        tree: The input.
        score: The model's log-probability for the sentence, plus a bonus for each added word.
            It is 0 for the grammar's own sentence, and less for each of its variants.
        guesses: For a built or edited tree, what was left open and had to be guessed.
        seen: Whether the tree is of a dev sentence that the model trained on.
    """

    tree: Tree
    score: float
    _forms: Sequence[str]
    _words: Sequence[Node]
    _heads: Sequence[int]
    _added: Sequence[int]
    _boundaries: Sequence[int]
    _tokens: Sequence[str]
    _sources: Sequence[Node | None] = ()  # the input nodes, where `_words` only describe them
    guesses: tuple[Guess, ...] = ()
    seen: bool = False

    @property
    def text(self) -> str:
        """The sentence as it is written."""
        parts = [""] * (2 * len(self._tokens) - 1)
        parts[::2] = self._tokens
        parts[1::2] = [" " if each == SPACED else "" for each in self._boundaries if each != FUSED]
        return "".join(parts)

    @property
    def tokenised(self) -> str:
        """The tokens with a space between each two, as the shared tasks score them."""
        return " ".join(self._tokens)

    @cached_property
    def words(self) -> tuple[Word, ...]:
        """The syntactic words in order: "de" and "le" where the text has "du"."""
        rows = zip(self._forms, self._words, self._heads, self._added, strict=True)
        return tuple(
            Word(
                form,
                node.lemma,
                node.upos,
                node.relation,
                0 if head == place else head + 1,
                None if added else (self._sources or self._words)[place],
                node.features,
            )
            for place, (form, node, head, added) in enumerate(rows)
        )

    @cached_property
    def tokens(self) -> tuple[Token, ...]:
        """The written tokens in order, each with its words."""
        tokens: list[Token] = []
        start = 0
        for end, boundary in enumerate([*self._boundaries, SPACED], 1):
            if boundary != FUSED:
                text = self._tokens[len(tokens)]
                tokens.append(Token(text, self.words[start:end], boundary == SPACED))
                start = end
        return tuple(tokens)

    @cached_property
    def spans(self) -> tuple[Span, ...]:
        """Where the markup of the tree's nodes lies in `text`, the outer before the inner."""
        marked = any("markup" in node.options for node in self.tree.walk())
        return find_spans(self.tree, self.text, self.tokens) if marked else ()

    @property
    def html(self) -> str:
        """The sentence with its markup, and all else escaped. Unsafe markup raises."""
        return to_html(self.text, self.spans)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Realisation {self.text!r}, score {self.score:.2f}>"
