"""Split raw text into words as a treebank does."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence

from treespeak.trees.sentence import Contraction, Sentence, Word

_STEM = 2  # letters of the first word that an ending takes in
_SURE = 0.7


class Splitter:
    """Finds the words in a token, such as "di la" in "della", from a treebank's contractions.

    A token that the treebank lacks is split if most of those with its ending are.
    """

    def __init__(self, sentences: Iterable[Sentence]) -> None:
        seen: dict[str, Counter[tuple[str, ...]]] = {}
        for sentence in sentences:
            for token in sentence.tokens():
                parts = tuple(word.form.lower() for word in sentence.words_of(token))
                seen.setdefault(token.form.lower(), Counter())[parts] += 1
        self._known = {token: counts.most_common(1)[0][0] for token, counts in seen.items()}
        endings: dict[str, Counter[tuple[str, ...]]] = {}
        for form, (first, *rest) in self._known.items():
            cut = min(len(os.path.commonprefix([form, first])), len(first) - _STEM)
            if rest and cut > 0:
                endings.setdefault(form[cut:], Counter())[first[cut:], *rest] += 1
        totals = Counter(token[cut:] for token in self._known for cut in range(1, len(token)))
        self._endings = {
            ending: counts.most_common(1)[0][0]
            for ending, counts in endings.items()
            if counts.total() >= _SURE * totals[ending]
        }

    def __call__(self, token: str) -> list[str]:
        lowered = token.lower()
        parts = self._known.get(lowered) or self._by_ending(lowered)
        if len(parts) < 2:
            return [token]
        return [parts[0].capitalize() if token[0].isupper() else parts[0], *parts[1:]]

    def _by_ending(self, token: str) -> tuple[str, ...]:
        for cut in range(1, len(token)):
            if parts := self._endings.get(token[cut:]):
                return (token[:cut] + parts[0], *parts[1:])
        return ()

    def sentence(self, tokens: Sequence[tuple[str, bool]]) -> Sentence:
        """A sentence with no annotation, from its tokens and whether a space follows each."""
        sentence = Sentence([])
        for token, space in tokens:
            parts, first = self(token), len(sentence.words) + 1
            if len(parts) > 1:
                sentence.contractions.append(
                    Contraction(first, first + len(parts) - 1, token, space)
                )
            sentence.words += [
                Word(number, part, part, "_", "_", {}, 0, "_", space or len(parts) > 1)
                for number, part in enumerate(parts, first)
            ]
        return sentence
