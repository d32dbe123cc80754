"""Words to text: spaces, contractions and the first capital.

A linear classifier labels each boundary between two words. Its weights are shared, for one
release, or for one treebank, so that leaving the treebank out gives well-edited spacing.
"""

import functools
import itertools
import operator
import re
import sys
import unicodedata
from collections.abc import Container, Mapping, Sequence
from typing import Any

from treespeak.languages import Language
from treespeak.neural.arrays import Memo
from treespeak.neural.complete.marks import QUOTES, opening_quotes
from treespeak.trees.realisation import FUSED, SPACED, TIGHT
from treespeak.trees.sentence import Word
from treespeak.trees.tree import Node

_SYMBOLS = frozenset({"PUNCT", "SYM"})
_TAGS = operator.attrgetter("upos", "relation")
_PLAIN_MARKS = frozenset({",", "(", ")", "،", "、", "，"})
_ORDINARY_START = re.compile(r"[^\W\d_]+(?:[-'’][^\W_]*)*(?: |$)")

# A word as the classifier sees it: its form if that matters, the kinds of its first and last
# characters, its UPOS and relation, and for a symbol or clitic what is around it.
Outline = tuple[str, str, str, str, str, tuple[str, ...]]
_Outlines = Memo[tuple[str, str], Outline]  # by UPOS and relation


def _kind(char: str) -> str:
    category = unicodedata.category(char)
    if category[0] in "LM":
        return "latin" if char < "\u0370" else "wide" if char >= "\u2e80" else "letter"
    return "apostrophe" if char in "'’" else "Ps" if char in "¿¡" else category


def normalise(form: str) -> str:
    return form.lower().replace("’", "'")


def _outline(spelling: tuple[str, str, str], tags: tuple[str, str]) -> Outline:
    upos, relation = tags
    # The deep track's labels are in capitals, and no treebank has them.
    relation = relation.partition(":")[0] if relation[:1].islower() else "_"
    return (*spelling, upos, sys.intern(relation), ())


class Outliner:
    """Describes the words of a sentence to the classifier."""

    def __init__(self, names: Container[str]) -> None:
        self._names = names
        self._kinds = Memo[str, str](_kind)
        # Forms with the same name and ends share a table of outlines, which stays in the cache.
        self._tables = Memo[tuple[str, str, str], _Outlines](
            lambda spelling: Memo(functools.partial(_outline, spelling))
        )
        self._forms = Memo[str, _Outlines](self._table)

    def _table(self, form: str) -> _Outlines:
        name = normalise(form)
        hyphenated = form[0] == "-" and form[1:2].isalpha()
        first = "hyphenated" if hyphenated else self._kinds[form[0]]
        known = name in self._names or name in QUOTES
        return self._tables[name if known else "", first, self._kinds[form[-1]]]

    def __call__(
        self, forms: Sequence[str], words: Sequence[Node | Word], heads: Sequence[int]
    ) -> list[Outline]:
        """`heads` are places in the sentence."""
        tables = map(self._forms.__getitem__, forms)
        outlines: list[Outline] = list(map(operator.getitem, tables, map(_TAGS, words)))
        quotes = []
        for place in [at for at, each in enumerate(outlines) if each[0] or each[3] in _SYMBOLS]:
            outline = outlines[place]
            symbol = outline[3] in _SYMBOLS
            if forms[place] in QUOTES and (symbol or outline[0] != "'"):
                quotes.append(place)
            elif outline[3] == "PRON":
                outlines[place] = (*outline[:5], (f"leans {_lean(place, heads)}",))
            elif symbol and 0 < place < len(forms) - 1 and outline[0] not in _PLAIN_MARKS:
                left, right = outlines[place - 1], outlines[place + 1]
                link = (
                    f"{heads[place - 1] == place + 1:d}{heads[place + 1] == place - 1:d}"
                    f"{heads[place - 1] == heads[place + 1]:d}{_lean(place, heads)}"
                )
                around = (words[place].xpos, link, f"{left[4]} {right[4]}", f"{left[2]} {right[1]}")
                tags = f"{left[3]} {right[3]}"
                neighbours = (tags, left[0], f"{tags} {link}", right[0])
                outlines[place] = (*outline[:5], around + neighbours)
        if quotes:
            for place, opens in zip(quotes, opening_quotes(forms, quotes, heads), strict=True):
                kind = "Ps" if opens else "Pe"
                outlines[place] = (f"{kind} quote", kind, kind, "PUNCT", "punct", (forms[place],))
        return outlines


def _lean(place: int, heads: Sequence[int]) -> int:
    return min(max(heads[place] - place, -2), 2)


def boundary_features(left: Outline, right: Outline) -> list[str]:
    return _own_features(left, "<") + _own_features(right, ">") + _pair_features(left, right)


def _own_features(outline: Outline, side: str) -> list[str]:
    """Those of the word to the left of a boundary (`<`), or to its right (`>`)."""
    name, first, last, upos, relation, around = outline
    kind, bias = (last, ["bias"]) if side == "<" else (first, [])
    word = name or kind
    own = [f"kind{side} {kind}", f"word{side} {word}", f"word{side}+role {word} {upos} {relation}"]
    return bias + own + [f"around{side}{at} {word} {each}" for at, each in enumerate(around)]


def _pair_features(left: Outline, right: Outline) -> list[str]:
    left_name, _, left_kind, left_upos, left_relation, _ = left
    right_name, right_kind, _, right_upos, right_relation, right_around = right
    before, after = left_name or left_kind, right_name or right_kind
    features = [
        f"kinds {left_kind} {right_kind}",
        f"words {before} {after}",
        f"words+tag {before} {after} {left_upos} {right_upos}",
        f"word<+kind {before} {right_kind}",
        f"word>+kind {after} {left_kind}",
        f"word<+tag {before} {right_upos}",
        f"word>+tag {after} {left_upos}",
        f"word>+other {after} {left_upos} {left_relation}",
        f"roles {left_upos} {left_relation} {right_upos} {right_relation}",
    ]
    if right_upos == "PRON" and right_around:
        clitic = f"clitic {left_upos} {right_around[0]}"
        features += [clitic, f"{clitic} {after}"]
    return features


class Joiner:
    """Joins words in one style.

    Args:
        table: A model's `join` component. Its `names` are the forms that the classifier knows.
            Its `weights` give, for each style, each feature's weights for TIGHT and for FUSED.
            Its `contractions` give the written form of words, joined by tabs, that no rule
            fuses; a key that starts with "*" has the end of the first word only.
    """

    def __init__(
        self, table: Mapping[str, Any], language: Language, treebank: str | None, release: str
    ) -> None:
        self._outliner = Outliner(frozenset(table["names"]))
        self._contractions: Mapping[str, str] = table["contractions"]
        self._language = language
        styles = table["weights"]
        # A release that only generated clauses taught knows nothing of contractions.
        named = (style.partition("@") for style in styles)
        taught = sorted({own for name, _, own in named if own and name != "synthetic"})
        release = release if release in taught or not taught else taught[0]
        self._weights: dict[str, complex] = {}  # one addition then sums both classes' scores
        for own in (styles.get(each, {}) for each in ("", release, f"{treebank}@{release}")):
            earlier = list(map(self._weights.get, own, itertools.repeat(0)))
            sums = map(operator.add, earlier, itertools.starmap(complex, own.values()))
            self._weights.update(zip(own, sums, strict=True))
        self._lefts = Memo[Outline, complex](lambda each: self._weigh(_own_features(each, "<")))
        self._rights = Memo[Outline, complex](lambda each: self._weigh(_own_features(each, ">")))
        self._boundaries = Memo[tuple[Outline, Outline], int](self._classify)
        self._tokens = Memo[tuple[str, ...], str](self._fuse)

    def _weigh(self, features: list[str]) -> complex:
        return sum(filter(None, map(self._weights.get, features)), 0j)

    def _classify(self, pair: tuple[Outline, Outline]) -> int:
        left, right = pair
        total = self._lefts[left] + self._rights[right] + self._weigh(_pair_features(left, right))
        # Two words fuse only if one of them is a known clitic.
        tight, fused = total.real, total.imag if left[0] or right[0] else 0
        if max(tight, fused) <= 0:
            return SPACED
        return TIGHT if tight >= fused else FUSED

    def __call__(
        self, forms: list[str], words: Sequence[Node], heads: Sequence[int]
    ) -> tuple[list[int], list[str]]:
        """The boundary after each word but the last, and the written tokens."""
        outlines = self._outliner(forms, words, heads)
        pairs = itertools.pairwise(outlines)
        boundaries = list(map(self._boundaries.__getitem__, pairs))
        if fuses := self._language.fuses:
            for at in range(len(boundaries)):
                boundaries[at] = FUSED if fuses(forms, words, heads, at) else boundaries[at]
        if FUSED not in boundaries:
            return boundaries, forms
        tags = [word.upos for word in words]
        for at, boundary in enumerate(boundaries):
            if boundary == FUSED and self._language.apart(at + 1, forms, tags):
                boundaries[at] = SPACED
        tokens, start = [], 0
        for end, boundary in enumerate([*boundaries, SPACED], 1):
            if boundary != FUSED:
                alone = end - start == 1
                tokens.append(forms[start] if alone else self._tokens[tuple(forms[start:end])])
                start = end
        return boundaries, tokens

    def _fuse(self, forms: tuple[str, ...]) -> str:
        key = "\t".join(forms).lower()
        if fused := self._contractions.get(key):
            if forms[0][1:].isupper() or forms[-1].isupper():
                return fused.upper()
            return fused[0].upper() + fused[1:] if forms[0][0].isupper() else fused
        if fused := self._language.fuse(forms):
            return fused
        for size in (2, 1):
            cut = len(forms[0]) - size
            if cut > 0 and (ending := self._contractions.get(f"*{key[cut:]}")):
                return forms[0][:cut] + ending
        return "".join(forms)


def capitalise(forms: list[str], language: Language) -> None:
    """Capitalise a sentence's first word, unless it is one like "iPhone" or an address."""
    for place, form in enumerate(forms):
        if form[0].isalnum():
            start = _ORDINARY_START.match(form)
            if start and start[0].islower():
                forms[place] = language.title(form)
            return
        if any(map(str.isalnum, form)):
            return
