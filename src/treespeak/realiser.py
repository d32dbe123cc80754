"""The object that users hold: it finds the model for each tree, and batches the work."""

import functools
import os
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.grammar.defaults import UNSET, fill_defaults
from treespeak.realise.baseline import baseline
from treespeak.realise.batching import batched
from treespeak.realise.join.finish import UserLexicon
from treespeak.realise.model.catalogue import Name, bundled, parse_name, unknown_language
from treespeak.realise.model.folder import read_manifest
from treespeak.realise.nbest import nbest
from treespeak.realise.pipeline import Model, Style
from treespeak.rerank import reranker
from treespeak.rerank.language_model import LanguageModel
from treespeak.trees.features import parse_features
from treespeak.trees.labels import check_feature, check_pin, check_text
from treespeak.trees.realisation import Realisation
from treespeak.trees.tracks import track_of
from treespeak.trees.tree import MAX_WORDS, Node, Tree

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
    own = _read_lexicon(lexicon or {})
    if name == "baseline":
        if rerank or lm is not None:
            raise TreespeakError("the baseline gives one sentence, so there is nothing to rerank")
        return Realiser({}, Name("any"), own)
    text = os.fspath(name)
    named = isinstance(name, str) and text.partition("@")[0].partition("_")[0].lower() in bundled()
    if named and not any(each in text for each in "/\\-"):
        wanted = parse_name(style or text)
        folders = bundled()[parse_name(text).language]
    elif isinstance(name, os.PathLike) or os.path.exists(text) or "/" in text or os.sep in text:
        manifest = read_manifest(Path(text))
        folders = {manifest["track"]: Path(text)}
        wanted = _folder_style(style, manifest["language"])
    else:
        raise unknown_language(text)
    realiser = Realiser(folders, wanted, own)
    if wanted.treebank and wanted.treebank not in realiser.styles:
        cause = f"there is no style {wanted.treebank!r}; use {wanted.language}, or one of"
        raise TreespeakError(f"{cause} {', '.join(realiser.styles)}")
    if rerank or lm is not None:
        chosen = reranker.default_model(wanted.language) if lm is None else os.fspath(lm)
        realiser._scorer = _language_model(chosen)
    return realiser


@functools.lru_cache(maxsize=1)
def _language_model(name: str) -> LanguageModel:
    return LanguageModel(name)


def _folder_style(style: str | None, language: str) -> Name:
    treebank, _, release = (style or language).partition("@")
    release_ = parse_name(f"{language}@{release}").release if release else None
    return Name(language, None if treebank == language else treebank, release_)


def _read_lexicon(lexicon: Mapping[str, Mapping[str, str]]) -> UserLexicon:
    entries = {}
    for lemma, forms in lexicon.items():
        try:
            rules = [(parse_features(key)[0], check_text(f, "a form")) for key, f in forms.items()]
        except (ValueError, AttributeError) as error:
            advice = "give its forms by features, as in {'Number=Plur': 'octopodes'}"
            raise TreespeakError(f"the lexicon's entry for {lemma!r} is bad; {advice}") from error
        for features, _ in rules:
            for name, value in features.items():
                check_feature(name, value)
        entries[lemma] = sorted(rules, key=lambda rule: (-len(rule[0]), sorted(rule[0].items())))
    return entries


class Realiser:
    """Turns trees into sentences. Get one from `load`. Each track's model is read on first use.

    Attributes:
        language: The language's code.
        tracks: The kinds of input that it has a model for.
        styles: The treebanks whose styles it knows.
    """

    def __init__(self, folders: Mapping[str, Path], name: Name, lexicon: UserLexicon) -> None:
        self.language = name.language
        self.tracks = tuple(folders)
        styles = (style for each in folders.values() for style in read_manifest(each)["styles"])
        self.styles = tuple(sorted({style.partition("@")[0] for style in styles}))
        self._folders = folders
        self._name = name
        self._lexicon = lexicon
        self._models: dict[str, Model] = {}
        self._scorer: reranker.Scorer | None = None
        self._lock = threading.Lock()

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
        for batch in batched(map(_as_tree, trees), _check):
            if self.language in _NEGATIONS:
                _refuse_english_negation(batch, _NEGATIONS[self.language])
            yield from self._realise(batch, count)

    def _realise(self, trees: Sequence[Tree], count: int) -> list[list[Realisation]]:
        """A batch of trees that are known to be well formed."""
        if not self._folders:
            return [[baseline(tree)] for tree in trees]
        groups: dict[tuple[str, str | None], list[int]] = {}
        for place, tree in enumerate(trees):
            groups.setdefault((track_of(tree), self._name.release or tree.release), []).append(
                place
            )
        results: dict[int, list[Realisation]] = {}
        for (track, release), places in groups.items():
            style = Style(self._name.treebank, release, self._lexicon)
            with self._lock:  # a model keeps tables of what it has met
                work = (self._model(track), [trees[place] for place in places], style, count)
                found = reranker.rerank(*work, self._scorer) if self._scorer else nbest(*work)
            results.update(zip(places, found, strict=True))
        return [results[place] for place in range(len(trees))]

    def _model(self, track: str) -> Model:
        if track not in self._models:
            if track not in self._folders:
                raise TreespeakError(self._missing(track))
            self._models[track] = Model(self._folders[track])
        return self._models[track]

    def _missing(self, track: str) -> str:
        tracks = ", ".join(self.tracks)
        return f"this is {track} input, but the {self.language} model's tracks are: {tracks}"


def _as_tree(given: Input) -> Tree:
    if isinstance(given, Tree):
        return given
    if isinstance(given, Node):
        tree = Tree(given)
        _check(tree)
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


def _check(tree: Tree) -> int:
    """Refuse a tree that was put together wrongly, and count its nodes."""
    nodes = list(islice(tree.walk(), MAX_WORDS + 1))
    if len(nodes) > MAX_WORDS or len(set(nodes)) < len(nodes):
        cause = f"has a cycle, holds one node twice, or has more than {MAX_WORDS:,} words"
        raise TreespeakError(f"the tree under {tree.root.lemma!r} {cause}")
    for node in nodes:
        if not isinstance(node.lemma, str) or not node.lemma or not node.lemma.isprintable():
            check_text(node.lemma, "a lemma")
        for name, value in node.pins.items():
            check_pin(name, value)
    return len(nodes)
