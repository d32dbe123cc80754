"""One trained model, and the pipeline that it drives."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np

from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.languages import Language, morphology_for, rules_for
from treespeak.neural.alternatives import Alternative
from treespeak.neural.arrays import Memo
from treespeak.neural.complete.completer import Completer
from treespeak.neural.complete.fillers import Filler, Inventory
from treespeak.neural.draft import plain_draft
from treespeak.neural.encode.encoder import Encoding, encode
from treespeak.neural.encode.features import Vocabulary, lemma_symbols, style_symbols
from treespeak.neural.encode.forest import Forest, vectorise
from treespeak.neural.inflect.inflector import Alphabet, Inflector
from treespeak.neural.inflect.lexicon import Lexicon
from treespeak.neural.inflect.mending import Mender
from treespeak.neural.join.finish import finish
from treespeak.neural.join.joiner import Joiner
from treespeak.neural.model.fingerprints import read_fingerprints
from treespeak.neural.model.folder import read_component, read_manifest
from treespeak.neural.model.network import Network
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


@dataclass(frozen=True, slots=True)
class Encoded:
    """A batch of trees after the encoder."""

    trees: Sequence[Tree]
    style: Style
    forest: Forest
    encoding: Encoding

    def take(self, places: Sequence[int]) -> "Encoded":
        """The batch of the trees at these places, which may repeat."""
        forest, nodes = self.forest.take(np.array(places, np.int64))
        trees = [self.trees[place] for place in places]
        return Encoded(trees, self.style, forest, self.encoding.take(nodes))


class Model:
    """The model in a folder, for one language and track."""

    def __init__(self, folder: Path) -> None:
        self.manifest = manifest = read_manifest(folder)
        self.seen = read_fingerprints(folder, manifest)
        self.networks: list[Network] = []
        table = partial(read_component, folder, manifest)

        def network(name: str) -> Network:
            self.networks.append(Network(table(name)))
            return self.networks[-1]

        language = rules_for(manifest["language"], manifest["rules"])
        if language.plain is not Language().plain:  # each step asks for it
            language = replace(language, plain=Memo(language.plain).__getitem__)
        self._language = language
        vocabulary, lexicon = table("vocabulary"), table("lexicon")
        self.vocabulary = Vocabulary(vocabulary["symbols"], vocabulary["genders"], language)
        self._encoder, self._orderer = network("encode"), network("order")
        cells = lexicon.get("cells", ())
        self._lexicon = Lexicon(lexicon["symbols"], lexicon["entries"], language, cells)
        self._inflector = Inflector(
            self._lexicon,
            Alphabet(lexicon["characters"], lexicon["labels"]),
            network("choose"),
            network("spell"),
            language,
        )
        self.completer = None
        if "fillers" in manifest["components"]:
            stored = table("fillers")
            fillers = [Filler(a, b, c, tuple(roles)) for a, b, c, roles in stored["fillers"]]
            self.completer = Completer(
                Inventory(fillers, stored["runs"]),
                network("gaps"),
                network("fill"),
                language,
                manifest.get("bonus", 0.0),
            )
        morphology = morphology_for(manifest["language"])
        self._mender = (
            Mender(morphology, self.knows, language.plain)
            if morphology and manifest["track"] == "shallow"
            else None
        )
        # The table of every style's weights is large, so it is not kept.
        self._joiners = Memo[Any, Joiner](lambda style: Joiner(table("join"), language, *style))

    def realise(self, trees: Sequence[Tree], style: Style) -> list[Realisation]:
        """The best sentence for each tree of a batch."""
        return self.decode(self.encode(trees, style))

    def encode(self, trees: Sequence[Tree], style: Style) -> Encoded:
        """Do what all of a tree's sentences share."""
        forest = vectorise(trees, self.vocabulary, deep=self.manifest["track"] == "deep")
        symbols = self.vocabulary.look_up(style_symbols(*self._known_style(style)))
        return Encoded(trees, style, forest, encode(forest, symbols, self._encoder))

    def decode(
        self, batch: Encoded, alternatives: Mapping[str, Alternative] | None = None
    ) -> list[Realisation]:
        """A sentence for each tree. `alternatives`, by the names in STEPS, replace best choices."""
        alternative = (alternatives or {}).get
        trees, style, forest, encoding = batch.trees, batch.style, batch.forest, batch.encoding
        known = self._known_style(style)
        others = alternative("lift"), alternative("order")
        order, scores = linearise(forest, encoding, self._orderer, self._language, *others)
        if self.completer:
            draft, filled = self.completer(forest, order, encoding.vectors, alternative("fill"))
            scores += filled
        else:
            draft = plain_draft(forest, order.positions)
        edited = known[0] is None
        forms, inflected = self._inflector(draft, encoding.vectors, edited, alternative("form"))
        if style.dictionary and self._mender:
            self._mender(draft.words, forms)
        joiner = self._joiners[known[0], known[1] or style.release or "later"]
        fillers = self.completer.inventory.fillers if self.completer else ()
        rules = (self._language, style.lexicon, fillers, self.manifest.get("marks"))
        return finish(trees, forest, draft, forms, scores + inflected, joiner, *rules)

    @cached_property
    def feature_names(self) -> set[str]:
        features = (each for each in self.vocabulary.symbols if each.startswith("feature:"))
        return {each.removeprefix("feature:").partition("=")[0] for each in features}

    @cached_property
    def forms(self) -> frozenset[str]:
        """The words that training saw, in lower case."""
        rows = "\n".join(self._lexicon.entries.values()).split("\n")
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
