"""One trained model, and the pipeline that it drives."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.languages import morphology_for
from treespeak.neural.alternatives import Alternative
from treespeak.neural.arrays import Memo
from treespeak.neural.complete.completer import Completer
from treespeak.neural.encode.encoder import Encoding, encode
from treespeak.neural.encode.features import Vocabulary, lemma_symbols, style_symbols
from treespeak.neural.encode.forest import plain_draft, vectorise
from treespeak.neural.inflect.inflector import Inflector, Mender
from treespeak.neural.join.finish import enclose, finish
from treespeak.neural.join.joiner import Joiner
from treespeak.neural.model.fingerprints import read_fingerprints
from treespeak.neural.model.network import Stored
from treespeak.neural.order.linearise import linearise
from treespeak.trees.realisation import Realisation
from treespeak.trees.tree import Tree

STEPS = ("lift", "order", "fill", "form")


@dataclass(frozen=True, slots=True)
class Style:
    """Whose conventions to follow. With no treebank, the text is well edited."""

    treebank: str | None = None
    release: str | None = None
    lexicon: UserLexicon = field(default_factory=UserLexicon, compare=False)
    dictionary: bool = False  # whether the language's dictionary mends a shallow model's forms


class Model:
    """The model in a folder, for one language and track."""

    def __init__(self, folder: Path) -> None:
        stored = Stored(folder)
        self.manifest = manifest = stored.manifest
        self.networks = stored.networks
        self._language = language = stored.language
        self.seen = read_fingerprints(folder, manifest)
        self.vocabulary = Vocabulary(**stored.table("vocabulary"), language=language)
        self._encoder, self._orderer = stored.network("encode"), stored.network("order")
        self._inflector = Inflector(stored)
        self.completer = Completer(stored) if "fillers" in manifest["components"] else None
        self._mender = None
        if manifest["track"] == "shallow" and (morphology := morphology_for(manifest["language"])):
            self._mender = Mender(morphology, self.knows, language.plain)
        # The table of every style's weights is large, so it is not kept.
        self._joiners = Memo[Any, Joiner](lambda key: Joiner(stored.table("join"), language, *key))

    def realise(self, trees: Sequence[Tree], style: Style) -> list[Realisation]:
        """The best sentence for each tree of a batch."""
        return self.decode(self.encode(trees, style), style)

    def encode(self, trees: Sequence[Tree], style: Style) -> Encoding:
        """Do what all of a tree's sentences share."""
        forest = vectorise(trees, self.vocabulary, deep=self.manifest["track"] == "deep")
        symbols = self.vocabulary.look_up(style_symbols(*self._known_style(style)))
        return encode(forest, symbols, self._encoder)

    def decode(
        self, encoding: Encoding, style: Style, others: Mapping[str, Alternative] | None = None
    ) -> list[Realisation]:
        """A sentence for each tree. `others`, by the names in STEPS, replace the best choices."""
        lifts, orders, fills, inflections = map((others or {}).get, STEPS)
        forest, vectors = encoding.forest, encoding.vectors
        treebank, release = self._known_style(style)
        order, scores = linearise(encoding, self._orderer, self._language, (lifts, orders))
        if self.completer:
            draft, filled = self.completer(forest, order, vectors, fills)
            scores += filled
        else:
            draft = plain_draft(forest, order.positions)
        forms, inflected = self._inflector(draft, vectors, treebank is None, inflections)
        if style.dictionary and self._mender:
            self._mender(draft.words, forms)
        if self.completer:
            self.completer.say_pins(forest, draft, forms)
        joiner = self._joiners[treebank, release or style.release or "later"]
        sentences = finish(forest, draft, forms, self._language, style.lexicon)
        if marks := self.manifest.get("marks"):
            sentences = (enclose(each, marks) for each in sentences)
        rows = zip(forest.inputs, (scores + inflected).tolist(), sentences, strict=True)
        return [Realisation(tree, score, *own, *joiner(*own[:3])) for tree, score, own in rows]

    @cached_property
    def feature_names(self) -> set[str]:
        features = (each for each in self.vocabulary.symbols if each.startswith("feature:"))
        return {each.removeprefix("feature:").partition("=")[0] for each in features}

    @cached_property
    def forms(self) -> frozenset[str]:
        """The words that training saw, in lower case."""
        rows = "\n".join(self._inflector.lexicon.entries.values()).split("\n")
        return frozenset(row.partition("\t")[0] for row in rows)

    def knows(self, lemma: str) -> bool:
        """Whether training had this lemma, or its first morpheme."""
        symbols = lemma_symbols(lemma, self._language, {})
        own = (each for each in symbols if each.startswith(("lemma:", "stem:")))
        return any(each in self.vocabulary.numbers for each in own)

    def _known_style(self, style: Style) -> tuple[str | None, str | None]:
        """The nearest treebank and release that the networks were trained on."""
        styles = [each.partition("@") for each in self.manifest["styles"]]
        releases = [release for treebank, _, release in styles if treebank == style.treebank]
        if not releases:
            return None, None
        wanted = style.release or "later"
        return style.treebank, wanted if wanted in releases else releases[0]
