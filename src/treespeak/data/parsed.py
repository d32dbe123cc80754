"""References for SR'19's automatically parsed test sets, whose own are not public.

The parser cut the treebank's text into sentences of its own, and the organisers left some out. A
beam search cuts that text again, where each tree's lemmas fit best.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from treespeak.errors import TreespeakError
from treespeak.formats.conll.conllu import read_sentences
from treespeak.formats.lines import Source, source_name
from treespeak.formats.submission import REBUILT, format_submission
from treespeak.inputs import read
from treespeak.trees.sentence import Sentence

_BEAM = 12
_SLACK = 12  # how many more or fewer tokens than its tree has words a sentence may have
_LONGEST_GAP = 150  # tokens left out between two sentences
# Costs, where a word or lemma with no partner costs 1.
_NEW_CUT, _GAP, _GAP_TOKEN = 0.3, 1.0, 0.2
_WORST_FIT = 0.5  # the most that a word may cost on average


class _Token(NamedTuple):
    form: str
    words: list[tuple[str, str]]  # each one's lemma and form, in lower case
    first: bool  # of a sentence in the treebank


class _Cut(NamedTuple):
    cost: float
    start: int
    end: int
    before: "_Cut | None"


def rebuilt_references(parsed: Source, treebank: Source) -> str:
    """A reference for each tree of a shallow input, in the format of a submission."""
    bags = [Counter(node.lemma.lower() for node in tree.walk()) for tree in read(parsed)]
    texts = recut(bags, read_sentences(treebank))
    if texts is None:
        cause = f"these are not shallow trees of the text in {source_name(treebank)}"
        raise TreespeakError(cause, source_name(parsed))
    return REBUILT + "".join(format_submission(*each) for each in enumerate(texts, 1))


def recut(bags: Sequence[Counter[str]], sentences: Iterable[Sentence]) -> list[str] | None:
    """The tokenised text for each bag of lemmas in turn, or None if they do not fit the text."""
    tokens = []
    for sentence in sentences:
        for place, token in enumerate(sentence.tokens()):
            words = [(each.lemma.lower(), each.form.lower()) for each in sentence.words_of(token)]
            tokens.append(_Token(token.form, words, not place))
    beam = [_Cut(0, 0, 0, None)]
    for bag in bags:
        best: dict[int, _Cut] = {}
        for start, (so_far, before) in _starts(beam, tokens).items():
            for end, cost in _fits(bag, tokens, start):
                if end not in best or so_far + cost < best[end].cost:
                    best[end] = _Cut(so_far + cost, start, end, before)
        beam = sorted(best.values(), key=lambda each: each.cost)[:_BEAM]
    if not beam or beam[0].cost > _WORST_FIT * sum(bag.total() for bag in bags):
        return None
    texts, cut = [], beam[0]
    while cut.before:
        texts.append(" ".join(token.form for token in tokens[cut.start : cut.end]))
        cut = cut.before
    return texts[::-1]


def _starts(beam: list[_Cut], tokens: list[_Token]) -> dict[int, tuple[float, _Cut]]:
    """Where the next sentence may start, with the cheapest way there."""
    starts: dict[int, tuple[float, _Cut]] = {}
    for cut in beam:
        for start in range(cut.end, min(cut.end + _LONGEST_GAP, len(tokens))):
            gap = start - cut.end
            if not gap or tokens[start].first:
                cost = cut.cost + (gap and _GAP + _GAP_TOKEN * gap)
                if start not in starts or cost < starts[start][0]:
                    starts[start] = cost, cut
    return starts


def _fits(bag: Counter[str], tokens: list[_Token], start: int) -> Iterator[tuple[int, float]]:
    """Each likely end of a sentence, with the number of words and lemmas that lack a partner."""
    left, size = dict(bag), bag.total()
    cost = size
    for end, token in enumerate(tokens[start : start + size + _SLACK], start + 1):
        for lemma, form in token.words:
            key = lemma if left.get(lemma) else form
            if left.get(key):
                left[key] -= 1
                cost -= 1
            else:
                cost += 1
        if end - start >= size // 2 - _SLACK:
            yield end, cost + _NEW_CUT * (end < len(tokens) and not tokens[end].first)
