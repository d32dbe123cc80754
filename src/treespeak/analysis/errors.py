"""What is wrong in each sentence, and the figures that those counts add up to."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from treespeak.analysis.alignment import FUNCTION_TAGS, Aligned, Vocabulary, align, written_tokens
from treespeak.metrics.corpus import Array, Corpus, divide
from treespeak.metrics.ngrams import bleu_statistics, nltk_bleu
from treespeak.metrics.statistics import p_value, resample
from treespeak.trees.attachment import ancestors
from treespeak.trees.sentence import Sentence

FAULTS = ("order", "inflection", "words")
CLASSES = ("function", "punctuation", "content")
_LENGTHS, _DEPTHS = (0, 5, 10, 15, 20, 30, 40), (0, 2, 3, 4, 5, 6, 7)
_WORST = 20

_Counts = dict[str, Counter[str]]  # by what is counted, and its relation, tag or word


class Analysis:
    """One system's errors, sentence by sentence."""

    def __init__(
        self, texts: Sequence[str], sentences: Sequence[Sentence], tokenised: bool
    ) -> None:
        self.sentences = sentences
        vocabulary = Vocabulary(sentences)
        self.aligned, self.counts = [], []
        for text, sentence in zip(texts, sentences, strict=True):
            self.aligned.append(align(text, sentence, vocabulary, tokenised))
            self.counts.append(_count(self.aligned[-1], sentence, vocabulary))
        self.bleu = self._bleu([" ".join(each.tokens) for each in self.aligned])
        edges = [[each["distance"].total(), each["edges"].total()] for each in self.counts]
        self.edges = np.array(edges, dtype=float)

    def figures(self) -> dict[str, Any]:
        """Everything that is reported, as JSON. Shares are percentages, or None if of nothing."""
        total: _Counts = defaultdict(Counter)
        for each in self.counts:
            for counted, names in each.items():
                total[counted].update(names)
        scores = nltk_bleu(self.bleu)
        wrong = [at for at, each in enumerate(self.counts) if each["fault"].total()]
        wrong.sort(key=lambda at: (self.edges[at, 0] - self.edges[at, 1], scores[at]))
        return {
            **self._scores(list(range(len(self.counts)))),
            "direction": _share(total["direction"].total(), total["edges"].total()),
            "forms": _share(total["right"].total(), total["aligned"].total()),
            "free_of": {
                fault: 100 - 100 * total["fault"][fault] / len(self.counts) for fault in FAULTS
            },
            "bleu_if_mended": {fault: self._mended(fault) for fault in FAULTS},
            "relations": {
                name: {"edges": count}
                | {"dea": _share(total["distance"][name], count)}
                | {"direction": _share(total["direction"][name], count)}
                for name, count in total["edges"].most_common()
            },
            "tags": {
                name: {"words": count, "forms": _share(total["right"][name], count)}
                for name, count in total["aligned"].most_common()
            },
            **{
                side: {each: dict(total[f"{side} {each}"].most_common()) for each in CLASSES}
                for side in ("missing", "added")
            },
            "length": self._grouped(lambda each: _band(len(each.words), _LENGTHS)),
            "depth": self._grouped(lambda each: _band(_depth(each), _DEPTHS)),
            "projectivity": self._grouped(_projectivity),
            "worst": [self.example(at) for at in wrong[:_WORST]],
        }

    def example(self, at: int) -> dict[str, Any]:
        return {
            "id": self.sentences[at].id or str(at + 1),
            "reference": self.sentences[at].tokenised(),
            "output": " ".join(self.aligned[at].tokens),
            "faults": [each for each in FAULTS if self.counts[at]["fault"][each]],
            "wrong_edges": int(self.edges[at, 1] - self.edges[at, 0]),
            "edges": int(self.edges[at, 1]),
        }

    def _bleu(self, outputs: list[str]) -> Array:
        references = [[each.tokenised().lower()] for each in self.sentences]
        return bleu_statistics(Corpus(outputs, references, "tokenised", "sr19"))

    def _scores(self, chosen: list[int]) -> dict[str, Any]:
        faultless = sum(not self.counts[at]["fault"].total() for at in chosen)
        return {
            "sentences": len(chosen),
            "bleu": _pooled(self.bleu[chosen]),
            "dea": _share(*self.edges[chosen].sum(axis=0)),
            "exact": _share(faultless, len(chosen)),
        }

    def _grouped(self, key: Callable[[Sentence], tuple[int, str]]) -> dict[str, Any]:
        groups: dict[tuple[int, str], list[int]] = {}
        for at, sentence in enumerate(self.sentences):
            groups.setdefault(key(sentence), []).append(at)
        return {name: self._scores(chosen) for (_, name), chosen in sorted(groups.items())}

    def _mended(self, fault: str) -> float:
        rows = zip(self.aligned, self.sentences, self.counts, strict=True)
        texts = [
            _mend(each, sentence, fault) if counts["fault"][fault] else " ".join(each.tokens)
            for each, sentence, counts in rows
        ]
        return _pooled(self._bleu(texts))


def compare(first: Analysis, second: Analysis) -> dict[str, Any]:
    """The paired bootstrap's p, and the sentences in which either has the most edges more right."""

    def scores(bleus: Array, edges: Array) -> Array:
        return np.array([nltk_bleu(bleus), divide(edges[:, 0], edges[:, 1])])

    sides = [[each.bleu, each.edges] for each in (first, second)]
    gains = np.subtract(*(scores(*(t.sum(0, keepdims=True) for t in side)) for side in sides))
    drawn = np.subtract(*(scores(*resample(side, 1000, seed=0)) for side in sides))
    gaps = np.abs(first.edges[:, 0] - second.edges[:, 0])
    widest = [int(at) for at in np.argsort(-gaps, kind="stable")[:_WORST] if gaps[at]]
    return {
        "p_values": {
            name: p_value(gains[row, 0], drawn[row]) for row, name in enumerate(("bleu", "dea"))
        },
        "widest": [[first.example(at), second.example(at)] for at in widest],
    }


def _count(output: Aligned, sentence: Sentence, vocabulary: Vocabulary) -> _Counts:
    counts: _Counts = defaultdict(Counter)
    words = sentence.words
    places: dict[int, int] = {}  # in the output, by the reference's index, punctuation aside
    steps = itertools.count()
    for form, at in zip(output.forms, output.partners, strict=True):
        if at is None:
            tag = vocabulary.tags.get(form, "X" if any(map(str.isalnum, form)) else "PUNCT")
            counts[f"added {_class(tag)}"][form] += 1
        else:
            tag = words[at].upos
            counts["aligned"][tag] += 1
            counts["right"][tag] += form == words[at].form.lower()
        if tag != "PUNCT":
            places[-1 if at is None else at] = next(steps)
    kept = [at for at in output.partners if at is not None]
    for at in sorted(set(range(len(words))).difference(kept)):
        counts[f"missing {_class(words[at].upos)}"][words[at].form.lower()] += 1
    wanted = dict(zip((w.id - 1 for w in words if w.upos != "PUNCT"), itertools.count()))
    for at in wanted:
        head, relation = words[at].head - 1, words[at].relation.partition(":")[0]
        if head in wanted:
            counts["edges"][relation] += 1
            if at in places and head in places:
                distance = places[at] - places[head]
                counts["distance"][relation] += distance == wanted[at] - wanted[head]
                counts["direction"][relation] += (distance > 0) == (at > head)
    counts["fault"]["order"] = kept != sorted(kept)
    text, reference = f" {' '.join(output.tokens)} ", f" {sentence.tokenised().lower()} "
    apart = any(text.count(each) > reference.count(each) for each, _ in _contractions(sentence))
    counts["fault"]["inflection"] = apart or counts["right"].total() < len(kept)
    counts["fault"]["words"] = not len(words) == len(kept) == len(output.forms)
    return counts


def _mend(output: Aligned, sentence: Sentence, fault: str) -> str:
    """An output's tokenised text with one kind of fault put right, and the others left."""
    right = [word.form.lower() for word in sentence.words]
    words = list(zip(output.partners, output.forms, strict=True))
    if fault == "inflection":
        words = [(at, form if at is None else right[at]) for at, form in words]
    elif fault == "order":  # an added word goes with the word after it
        keys = [len(right)]
        for at in reversed(output.partners):
            keys.append(keys[-1] if at is None else at)
        words = [words[place] for place in sorted(range(len(words)), key=keys[::-1].__getitem__)]
    else:  # a missing word goes before the word that follows it in the reference
        words = [each for each in words if each[0] is not None]
        for at in sorted(set(range(len(right))).difference(output.partners), reverse=True):
            following = (place for place, each in enumerate(words) if each[0] == at + 1)
            words.insert(next(following, len(words)), (at, right[at]))
    text = f" {' '.join(form for _, form in words)} "
    for parts, token in _contractions(sentence):
        if fault == "inflection" or token.strip() in output.tokens:
            text = text.replace(parts, token, 1)
    return text.strip()


def _contractions(sentence: Sentence) -> list[tuple[str, str]]:
    """Each contraction written apart and together, between spaces: " de le " and " du "."""
    tokens = written_tokens(sentence)
    return [(f" {' '.join(words)} ", f" {token} ") for token, words in tokens if words[1:]]


def _class(tag: str) -> str:
    return "punctuation" if tag == "PUNCT" else "function" if tag in FUNCTION_TAGS else "content"


def _depth(sentence: Sentence) -> int:
    return 1 + max(len([*ancestors(word, sentence)]) for word in sentence.words)


def _projectivity(sentence: Sentence) -> tuple[int, str]:
    """Whether every subtree is an unbroken run of words, punctuation aside."""
    below = defaultdict(list)
    for place, word in enumerate(each for each in sentence.words if each.upos != "PUNCT"):
        for head in (word, *ancestors(word, sentence)):
            below[head.id].append(place)
    unbroken = all(places[-1] - places[0] < len(places) for places in below.values())
    return (0, "projective") if unbroken else (1, "non-projective")


def _band(value: int, limits: Sequence[int]) -> tuple[int, str]:
    low = max(each for each in limits if each < value) + 1
    high = next((each for each in limits if each >= value), None)
    return low, f"{low} or more" if high is None else f"{low}–{high}" if low < high else str(low)


def _share(part: float, whole: float) -> float | None:
    return float(100 * part / whole) if whole else None


def _pooled(statistics: Array) -> float:
    return float(nltk_bleu(statistics.sum(axis=0, keepdims=True))[0])
