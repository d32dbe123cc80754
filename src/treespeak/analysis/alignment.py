"""Match the words of any system's text to those of a reference."""

import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Indel

from treespeak.metrics.corpus import UNSPACED
from treespeak.trees.attachment import ancestors
from treespeak.trees.sentence import Sentence, Word

FUNCTION_TAGS = frozenset({"ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "SCONJ"})

_MARKS = r"!-/:-@\[-`{-~¡-¿،؛؟।\u2010-\u205e\u3000-\u303f！-／：-＠"
_PIECE = re.compile(rf"[{UNSPACED}{_MARKS}]|[^\s{UNSPACED}{_MARKS}]+")
_LONGEST = 12  # pieces in a token that the reference lacks
_ALIKE = 0.6  # the share of letters that two forms of a word have in common


class Vocabulary:
    """The treebank's tokens and forms, all in lower case."""

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self.lemmas: dict[str, set[str]] = defaultdict(set)
        tags: Counter[tuple[str, str]] = Counter()
        readings: Counter[tuple[str, tuple[str, ...]]] = Counter()
        for sentence in sentences:
            readings.update(written_tokens(sentence))
            for word in sentence.words:
                self.lemmas[word.form.lower()].add(word.lemma.lower())
                tags[word.form.lower(), word.upos] += 1
        # Each one's commonest reading comes last, and so stays.
        self.tags = dict(sorted(tags, key=tags.__getitem__))
        self.words = dict(sorted(readings, key=readings.__getitem__))

    def inflects(self, form: str, word: Word) -> bool:
        """Whether a form is the word's lemma, or has that lemma somewhere in the treebank."""
        lemma = word.lemma.lower()
        return lemma != "_" and (form == lemma or lemma in self.lemmas.get(form, ()))


def written_tokens(sentence: Sentence) -> list[tuple[str, tuple[str, ...]]]:
    """Each token in lower case, with the forms of its words: "du" has two."""
    return [
        (token.form.lower(), tuple(word.form.lower() for word in sentence.words_of(token)))
        for token in sentence.tokens()
    ]


class Aligned(NamedTuple):
    """An output's tokens and words, and for each word the index of its partner in the reference."""

    tokens: list[str]
    forms: list[str]
    partners: list[int | None]


class _Path(NamedTuple):
    cost: float
    tokens: tuple[tuple[str, tuple[str, ...]], ...]


def align(text: str, sentence: Sentence, vocabulary: Vocabulary, tokenised: bool) -> Aligned:
    """Equal forms pair first, then forms of one lemma, and then forms that look alike.

    Among equals, longer runs of words pair first, and then the word that best keeps its distance
    from its head.
    """
    tokens = _segment(" ".join(text.lower().split()), sentence, vocabulary, tokenised)
    forms = [form for _, words in tokens for form in words]
    words = sentence.words
    ranks = {
        (at, place): rank
        for at, word in enumerate(words)
        for place, form in enumerate(forms)
        if (rank := _kinship(form, word, vocabulary))
    }
    runs: dict[tuple[int, int], int] = {}
    for at, place in ranks:
        if (at, place) not in runs:
            steps = zip(itertools.count(at), itertools.count(place))
            run = list(itertools.takewhile(ranks.__contains__, steps))
            runs.update(dict.fromkeys(run, len(run)))
    depths = [len([*ancestors(word, sentence)]) for word in words]
    places: dict[int, int] = {}
    partners: list[int | None] = [None] * len(forms)

    def turn(pair: tuple[int, int]) -> tuple[int, int, int]:
        return ranks[pair], -runs[pair], depths[pair[0]]

    def drift(pair: tuple[int, int]) -> int:
        head = words[pair[0]].head - 1
        return abs(pair[1] - pair[0] - (places.get(head, head) - head))

    for _, pairs in itertools.groupby(sorted(ranks, key=turn), turn):
        for at, place in sorted(pairs, key=drift):
            if at not in places and partners[place] is None:
                places[at], partners[place] = place, at
    return Aligned([token for token, _ in tokens], forms, partners)


def _kinship(form: str, word: Word, vocabulary: Vocabulary) -> int:
    """1 for the word's form, 2 for another of its lemma, 3 for a likely one, or else 0."""
    if form == word.form.lower():
        return 1
    if word.upos == "PUNCT":
        return 0
    if vocabulary.inflects(form, word):
        return 2
    if word.upos in FUNCTION_TAGS and vocabulary.tags.get(form) in FUNCTION_TAGS:
        return 0  # "in" is no form of "into"
    alike = (Indel.normalized_similarity(form, each.lower()) for each in (word.form, word.lemma))
    return 3 * (form[0] == word.form.lower()[:1] and max(alike) >= _ALIKE)


def _segment(
    text: str, sentence: Sentence, vocabulary: Vocabulary, tokenised: bool
) -> tuple[tuple[str, tuple[str, ...]], ...]:
    """Cut a text into tokens, each with its words, as nearly as can be as the reference is cut.

    This is a Viterbi search whose state is the reference's last token that was used. So "des" is
    one word or two by its neighbours, and natural text needs no tokeniser for its language.
    """
    own = written_tokens(sentence)
    cuts = sorted({len(text), *_cuts(text, sentence, tokenised)})
    best: dict[int, dict[int, _Path]] = {cut: {} for cut in cuts}
    best[cuts[0]][-1] = _Path(0, ())

    def extend(start: int, token: tuple[str, tuple[str, ...]], state: int, cost: float) -> None:
        end = start + len(token[0])
        if (states := best.get(end + text.startswith(" ", end))) is not None:
            costs = {last: path.cost + cost * (last != state - 1) for last, path in here.items()}
            last = min(costs, key=costs.__getitem__)
            if state not in states or costs[last] < states[state].cost:
                states[state] = _Path(costs[last], (*here[last].tokens, token))

    for number, start in enumerate(cuts[:-1]):
        here = best[start]
        for state, token in enumerate(own):
            if token[0] and text.startswith(token[0], start):
                extend(start, token, state, 0.6)
        for end in cuts[number + 1 : number + 1 + _LONGEST]:
            form = text[start:end].rstrip()
            if " " not in form:
                words = vocabulary.words.get(form)
                extend(start, (form, words or (form,)), -1, 1 if words else 2 + 2 * len(form))
    return min(best[len(text)].values()).tokens


def _cuts(text: str, sentence: Sentence, tokenised: bool) -> Iterator[int]:
    """Where a token may start."""
    yield from (each.start() for each in re.finditer(r"\S+" if tokenised else _PIECE, text))
    for first, second in () if tokenised else itertools.pairwise(sentence.tokens()):
        left, right = first.form.lower(), second.form.lower()
        if not first.space_after and _PIECE.fullmatch(left[-1:] + right[:1]):  # as in "don't"
            found = re.finditer(
                rf"(?<=\S){re.escape(right)}(?!\w)|(?<={re.escape(left)}){re.escape(right)}", text
            )
            yield from (each.start() for each in found)
