"""Where a word's features select one form of a known lemma, the dictionary's form is used."""

from collections.abc import Callable, Sequence

from treespeak.grammar.words.morphology import Morphology
from treespeak.neural.arrays import Memo
from treespeak.trees.tree import Node

_INFLECTING = frozenset({"NOUN", "VERB", "AUX", "ADJ", "PROPN"})
_UNUSUAL = frozenset({"Abbr", "Foreign", "Typo", "ExtPos"})


class Mender:
    def __init__(
        self, morphology: Morphology, knows: Callable[[str], bool], plain: Callable[[str], str]
    ) -> None:
        self._morphology, self._knows, self._plain = morphology, knows, plain
        self._forms = Memo(self._form)

    def __call__(self, words: Sequence[Node], forms: list[str]) -> None:
        """Mend the model's forms in place. Its capitals stay, and so do right variants."""
        keeps_lemma, is_variant = self._morphology.keeps_lemma, self._morphology.is_variant
        for place, word in enumerate(words):
            if word.upos in _INFLECTING and word.features and word.relation != "fixed":
                form, lemma, upos, features = forms[place], word.lemma, word.upos, word.features
                if (upos == "PROPN" and features.get("Case", "Nom") == "Nom") or (
                    form == lemma and keeps_lemma(upos, features)
                ):
                    continue
                right = self._forms[lemma, upos, tuple(features.items())]
                ours, theirs = form.lower(), right.lower()
                if right and ours != theirs and not is_variant(lemma, ours, theirs):
                    capital = form[0].isupper() and right[0].islower()
                    forms[place] = right[0].upper() + right[1:] if capital else right

    def _form(self, key: tuple[str, str, tuple[tuple[str, str], ...]]) -> str:
        lemma, upos, features = self._plain(key[0]), key[1], dict(key[2])
        if not _UNUSUAL.isdisjoint(features):
            return ""
        entry = self._morphology.find(lemma, upos, features.get("Gender", ""))
        if entry is None and upos in ("VERB", "PROPN") and not self._knows(lemma):
            # A word that is in neither the dictionary nor the training data is nearly always
            # regular, and the rules spell it better than the model does.
            entry = self._morphology.guess(lemma, upos, features.get("Gender", ""))
        return (entry and self._morphology.inflect(entry, features)) or ""
