"""The one way in, for Python, the command line and the web: it checks and routes each tree."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.grammar.defaults import UNSET, fill_defaults
from treespeak.grammar.lexicon import UserLexicon, read_lexicon
from treespeak.realise.baseline import baseline
from treespeak.realise.batching import batched
from treespeak.realise.models import Models
from treespeak.realise.nbest import nbest
from treespeak.realise.pipeline import Style
from treespeak.rerank import reranker
from treespeak.rerank.language_model import load_language_model
from treespeak.trees.checks import check_tree
from treespeak.trees.realisation import Realisation
from treespeak.trees.tracks import Track, track_of
from treespeak.trees.tree import Node, Tree

MAX_NBEST = 100
_NEGATIONS = {"es": 'adverb("no")', "fr": 'adverb("ne") and adverb("pas")'}

# A tree, its root, or one sentence of a spaCy `Doc`, whose type is not ours to import.
Input = Tree | Node | Any


def load(
    name: str | os.PathLike[str],
    *,
    style: str | None = None,
    lexicon: Mapping[str, Mapping[str, str]] | None = None,
    rerank: bool = False,
    lm: str | os.PathLike[str] | None = None,
) -> "Realiser":
    """Get a realiser.

    >>> from treespeak import Node
    >>> cats = Node("cat", "NOUN", "nsubj", {"Number": "Plur"})
    >>> load("en")(Node("sleep", "VERB", "root", {"Tense": "Past"}, [cats])).text
    'Cats slept'

    Args:
        name: A language (`en`), which gives well-edited text; a treebank (`en_ewt`, or
            `en_ewt@2.3` for one release), which gives that treebank's style; a model's folder;
            or `baseline`.
        style: With a folder, the treebank whose style to follow.
        lexicon: Your own forms: for a lemma, a form for each set of features, such as
            `{"octopus": {"Number=Plur": "octopodes"}}`.
        rerank: Choose among the best sentences with a language model. This needs the `rerank`
            extra, and is far slower.
        lm: The causal language model to rerank with, by its Hugging Face name or its folder.
            Only English has a default.

    Raises:
        TreespeakError: If there is no such model, or it is damaged or from a newer release.
    """
    own = read_lexicon(lexicon or {})
    models = Models(name, style)
    scorer = None
    if rerank or lm is not None:
        if not models.tracks:
            raise TreespeakError("the baseline gives one sentence, so there is nothing to rerank")
        chosen = reranker.default_model(models.name.language) if lm is None else os.fspath(lm)
        scorer = load_language_model(chosen)
    return Realiser(models, own, scorer)


class Realiser:
    """Turns trees into sentences. Get one from `load`. Each track's model is read on first use.

    Threads may share one, and it can be pickled, as `multiprocessing.Pool.map` needs.

    Attributes:
        language: The language's code.
        tracks: The kinds of input that it has a model for.
        styles: The treebanks whose styles it knows.
    """

    def __init__(
        self, models: Models, lexicon: UserLexicon, scorer: reranker.Scorer | None = None
    ) -> None:
        self.language = models.name.language
        self.tracks = models.tracks
        self.styles = models.styles
        self.models = models
        self._lexicon = lexicon
        self._scorer = scorer

    def __call__(self, tree: Input) -> Realisation:
        """The best sentence for one tree. For many trees, `pipe` is much faster."""
        return self.nbest(tree, 1)[0]

    def nbest(self, tree: Input, count: int) -> list[Realisation]:
        """Up to `count` distinct sentences, best first. The first is what calling gives."""
        return next(self.pipe_nbest([tree], count))

    def pipe(self, trees: Iterable[Input]) -> Iterator[Realisation]:
        """The best sentence for each tree of a stream, in order, in constant memory."""
        return (results[0] for results in self.pipe_nbest(trees, 1))

    def pipe_nbest(self, trees: Iterable[Input], count: int) -> Iterator[list[Realisation]]:
        """What `nbest` gives, for each tree of a stream."""
        if not isinstance(count, int) or not 1 <= count <= MAX_NBEST:
            raise TreespeakError(f"the number of sentences must be from 1 to {MAX_NBEST}")
        for batch in batched(map(_as_tree, trees), check_tree):
            if self.language in _NEGATIONS:
                _refuse_english_negation(batch, _NEGATIONS[self.language])
            yield from self._by_model(batch, count)

    def _by_model(self, trees: Sequence[Tree], count: int) -> list[list[Realisation]]:
        """Each tree's sentences from the model for its track."""
        if not self.tracks:
            return [[baseline(tree)] for tree in trees]
        name = self.models.name
        groups: dict[tuple[Track, str | None], list[int]] = {}
        for place, tree in enumerate(trees):
            groups.setdefault((track_of(tree), name.release or tree.release), []).append(place)
        results: dict[int, list[Realisation]] = {}
        for (track, release), places in groups.items():
            style = Style(name.treebank, release, self._lexicon)
            work = (self.models[track], [trees[place] for place in places], style, count)
            with self.models.lock:
                found = reranker.rerank(*work, self._scorer) if self._scorer else nbest(*work)
            results.update(zip(places, found, strict=True))
        return [results[place] for place in range(len(trees))]


def _as_tree(given: Input) -> Tree:
    if isinstance(given, Tree):
        return given
    if isinstance(given, Node):
        tree = Tree(given)
        check_tree(tree)
        if track_of(tree) == "deep" and any(
            n.upos == "_" or n.relation == UNSET for n in tree.walk()
        ):
            tree = tree.copy()
            fill_defaults(tree.root)
        return tree
    from treespeak.formats.parsers.spacy_doc import is_doc, tree_from_doc

    if not is_doc(given):
        raise TreespeakError(f"expected a Tree, a Node or a spaCy Doc, not {type(given).__name__}")
    return tree_from_doc(given)


def _refuse_english_negation(trees: Sequence[Tree], instead: str) -> None:
    """A node with an id came from a file, where "not" may be a quotation."""
    if any((n.lemma, n.upos, n.id) == ("not", "PART", 0) for tree in trees for n in tree.walk()):
        raise TreespeakError(f'`negated` adds the English "not"; add {instead} instead')
