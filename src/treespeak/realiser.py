"""The one way in, for Python, the command line and the web: it checks and routes each tree."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, islice
from typing import TYPE_CHECKING, Any

from treespeak.errors import TreespeakError
from treespeak.grammar.words.lexicon import UserLexicon, read_lexicon
from treespeak.languages import grammar_for, resources_for
from treespeak.neural.batching import batched
from treespeak.neural.model.fingerprints import fingerprint
from treespeak.neural.models import Models
from treespeak.speaker import Speaker
from treespeak.task_trees import as_task_tree
from treespeak.trees.branch import MAX_WORDS
from treespeak.trees.checks import check_tree
from treespeak.trees.defaults import UNSET, fill_defaults
from treespeak.trees.realisation import Realisation
from treespeak.trees.tracks import Track, track_of
from treespeak.trees.tree import Node, Tree

if TYPE_CHECKING:
    from treespeak.neural.rerank.reranker import Scorer
    from treespeak.writing.paragraphs import Paragraph

MAX_NBEST = 100

# A tree, its root, or one sentence of a spaCy `Doc`, whose type is not ours to import.
Input = Tree | Node | Any


def load(
    name: str | os.PathLike[str],
    *,
    style: str | None = None,
    lexicon: Mapping[str, Mapping[str, str]] | None = None,
    rerank: bool = False,
    lm: str | os.PathLike[str] | None = None,
    strict: bool = False,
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
        lexicon: Your own words: for a lemma, a form for each set of features, such as
            `{"octopus": {"Number=Plur": "octopodes"}}`, and perhaps its `gender` and `flags`.
        rerank: Choose among the best sentences with a language model. This needs the `rerank`
            extra, and is far slower.
        lm: The masked or causal language model to rerank with, by its Hugging Face name or its
            folder, in place of the language's default.
        strict: For built and edited trees, raise where a word, form or gender would be guessed.

    Raises:
        TreespeakError: If there is no such model, or it is damaged or from a newer release.
    """
    own = read_lexicon(lexicon or {})
    models = Models(name, style)
    scorer = None
    if rerank or lm is not None:
        from treespeak.neural.rerank import reranker
        from treespeak.neural.rerank.language_model import load_language_model

        if not models.tracks:
            raise TreespeakError("the baseline gives one sentence, so there is nothing to rerank")
        chosen = reranker.default_model(models.name.language) if lm is None else os.fspath(lm)
        scorer = load_language_model(chosen)
    return Realiser(models, own, scorer, strict)


class Realiser:
    """Turns trees into sentences. Get one from `load`. Each track's model is read on first use.

    Threads may share one, and it can be pickled, as `multiprocessing.Pool.map` needs.

    Attributes:
        language: The language's code.
        tracks: The kinds of input that it has a model for.
        styles: The treebanks whose styles it knows.
    """

    def __init__(
        self, models: Models, lexicon: UserLexicon, scorer: "Scorer | None", strict: bool
    ) -> None:
        self.language = models.name.language
        self.tracks = models.tracks
        self.styles = models.styles
        self.models = models
        self._lexicon = lexicon
        self._scorer = scorer
        self._strict = strict

    def __call__(self, tree: Input, *, strict: bool = False) -> Realisation:
        """The best sentence for one tree. For many trees, `pipe` is much faster."""
        if self._is_for_grammar(tree := _as_tree(tree)) and check_tree(tree):
            return self._by_grammar(tree, 1, strict)[0]
        return self.nbest(tree, 1, strict=strict)[0]

    def nbest(self, tree: Input, count: int, *, strict: bool = False) -> list[Realisation]:
        """Up to `count` distinct sentences, best first. The first is what calling gives."""
        return next(self.pipe_nbest([tree], count, strict=strict))

    def pipe(self, trees: Iterable[Input], *, strict: bool = False) -> Iterator[Realisation]:
        """The best sentence for each tree of a stream, in order, in constant memory."""
        return (results[0] for results in self.pipe_nbest(trees, 1, strict=strict))

    def pipe_nbest(
        self, trees: Iterable[Input], count: int, *, strict: bool = False
    ) -> Iterator[list[Realisation]]:
        """What `nbest` gives, for each tree of a stream."""
        if not isinstance(count, int) or not 1 <= count <= MAX_NBEST:
            raise TreespeakError(f"the number of sentences must be from 1 to {MAX_NBEST}")
        for batch in batched(map(_as_tree, trees), check_tree):
            for by_rule, run in groupby(batch, self._is_for_grammar):
                if by_rule:
                    yield from (self._by_grammar(tree, count, strict) for tree in run)
                else:
                    yield from self._by_model(list(run), count)

    def paragraph(self, sentences: Iterable[Input | None], *, join: bool = False) -> "Paragraph":
        """Sentences in a row, with each later mention of an `entity` as short as is clear."""
        from treespeak.writing.paragraphs import paragraph

        if (resources := resources_for(self.language)) is None:
            raise TreespeakError(f"the language {self.language!r} has no grammar for paragraphs")
        trees = [_as_tree(each) for each in sentences if each is not None]
        return paragraph(trees, self, resources, self._lexicon, join)

    def _is_for_grammar(self, tree: Tree) -> bool:
        """A language with no grammar refuses built trees, unless it has a deep model."""
        if not self.tracks or tree.kind == "task":
            return False
        if tree.kind == "parsed" or "deep" not in self.tracks:
            return True
        return grammar_for(self.language) is not None

    def _by_grammar(self, tree: Tree, count: int, strict: bool) -> list[Realisation]:
        strict |= self._strict
        results: list[Realisation]
        if tree.root.parse and any("instead" in each.options for each in tree.walk()):
            from treespeak.writing.frames import say_filled

            results = [say_filled(tree, self.language, self._lexicon)]
        elif tree.root.parse:
            from treespeak.editing.realising import realise_parsed

            results = [realise_parsed(tree, self.language, self._lexicon)]
        else:
            results = Speaker(tree, self.models, self._lexicon).sentences(count)
        if strict and (guessed := [e.text for e in results[0].guesses if e.kind != "order"]):
            advice = "give it in the tree or in a lexicon"
            raise TreespeakError(f"strict refuses to guess ({'; '.join(guessed)}); {advice}")
        return results

    def _by_model(self, trees: Sequence[Tree], count: int) -> list[list[Realisation]]:
        """Each tree's sentences from the model for its track."""
        from treespeak.neural.baseline import baseline
        from treespeak.neural.nbest import nbest
        from treespeak.neural.pipeline import Style
        from treespeak.neural.rerank import reranker

        if not self.tracks:
            return [[baseline(tree)] for tree in trees]
        name = self.models.name
        groups: dict[tuple[Track, str | None], list[int]] = {}
        for place, tree in enumerate(trees):
            groups.setdefault((track_of(tree), name.release or tree.release), []).append(place)
        results: dict[int, list[Realisation]] = {}
        for (track, release), places in groups.items():
            style = Style(name.treebank, release, self._lexicon, self.models.bare)
            model, own = self.models[track], [trees[place] for place in places]
            if track == "deep":
                own = [as_task_tree(tree, self.models, self._lexicon) for tree in own]
            work = (model, own, style, count)
            with self.models.lock:
                found = reranker.rerank(*work, self._scorer) if self._scorer else nbest(*work)
            results.update(zip(places, found, strict=True))
            for place in places if model.seen else ():
                seen = fingerprint(trees[place]) in model.seen
                for each in results[place]:
                    each.seen = seen
        return [results[place] for place in range(len(trees))]


def _as_tree(given: Input) -> Tree:
    if isinstance(given, Tree):
        return given
    if isinstance(given, Node):
        tree = Tree(given)
        nodes = islice(tree.walk(), MAX_WORDS)  # it may yet have a cycle
        if track_of(tree) == "deep" and any(n.upos == "_" or n.relation == UNSET for n in nodes):
            check_tree(tree)
            tree = tree.copy()
            fill_defaults(tree.root)
        return tree
    from treespeak.parsing.parsers import is_doc, tree_from_doc

    if not is_doc(given):
        raise TreespeakError(f"expected a Tree, a Node or a spaCy Doc, not {type(given).__name__}")
    return tree_from_doc(given)
