"""Convert sentences to an older annotation, as learned from sentences that exist in both.

Three things change, in this order: which words are one token, which word of a phrase is its head,
and then each word's head, tags, lemma and form. Each choice is a vote among similar examples.
"""

import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from treespeak.languages import Language
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.shallow import task_lemma

Context = tuple[Hashable, ...]  # each entry narrows those before it
Place = tuple[int, int, int]  # a token's first and last characters, and the word's number in it

_PRIOR = 1.5  # how many examples the wider context's vote is worth
_LEMMAS: dict[str, Callable[[Word], str]] = {
    "kept": task_lemma,
    "upper": lambda word: task_lemma(word).upper(),
    "lower form": lambda word: word.form.lower(),
    "form": lambda word: word.form,
}


class _Votes:
    """The likeliest answer in a context, smoothed by the wider contexts around it."""

    def __init__(self) -> None:
        self._counts: dict[Context, Counter[Any]] = {}
        self._totals: Counter[Context] = Counter()
        self._shares: dict[Context, dict[Any, float]] = {(): {}}

    def add(self, context: Context, answers: Sequence[Hashable]) -> None:
        """Count one example, for which several answers may be right."""
        for size in range(1, len(context) + 1):
            self._counts.setdefault(context[:size], Counter()).update(answers)
            self._totals[context[:size]] += 1

    def best(self, context: Context, default: Any) -> Any:
        while context and context not in self._counts:
            context = context[:-1]
        return next(iter(self._ranked(context)), default)

    def _ranked(self, context: Context) -> dict[Any, float]:
        if context not in self._shares:
            wider, counts = self._ranked(context[:-1]), self._counts[context]
            total = self._totals[context] + _PRIOR
            shares = {a: (counts[a] + _PRIOR * wider.get(a, 0)) / total for a in [*wider, *counts]}
            self._shares[context] = dict(Counter(shares).most_common(8))
        return self._shares[context]


class Backdater:
    """Learns from the sentences that `later` and `old` share; with none, only rules apply."""

    def __init__(
        self, later: Iterable[Sentence], old: Iterable[Sentence], language: Language
    ) -> None:
        self._language = language
        self._votes: dict[str, _Votes] = defaultdict(_Votes)  # by what they decide
        partners = {sentence.key(): sentence for sentence in old}
        self.examples = 0
        for sentence in later:
            if partner := partners.get(sentence.key()):
                self._learn(self._by_rule(sentence), partner)
                self.examples += 1

    def __call__(self, sentence: Sentence) -> Sentence:
        sentence = self._by_rule(sentence)
        if not self.examples:
            return sentence
        votes = self._votes
        sentence = merge_words(sentence, [votes["merge"].best(c, False) for c in _joints(sentence)])
        rising = [number for number, c in _promotions(sentence) if votes["promote"].best(c, False)]
        promote_words(sentence, rising)
        words = sentence.words
        heads = [options[votes["head"].best(c, "kept")] for options, c in _attachments(words)]
        sentence.words = [self._retag(word, words) for word in words]
        reattach(sentence.words, heads)
        return sentence

    def _by_rule(self, sentence: Sentence) -> Sentence:
        words = [replace(self._language.backdate(word)) for word in sentence.words]
        return replace(sentence, words=words)

    def _learn(self, sentence: Sentence, old: Sentence) -> None:
        votes = self._votes
        whole = [(start, end) for start, end, number in word_places(old) if not number]
        places = word_places(sentence)
        merged = [
            any(start <= left[0] and right[1] <= end for start, end in whole)
            for left, right in itertools.pairwise(places)
        ]
        for context, answer in zip(_joints(sentence), merged, strict=True):
            votes["merge"].add(context, [answer])
        sentence = merge_words(sentence, merged)
        words = sentence.words
        by_place = dict(zip(word_places(old), old.words, strict=True))
        partners = {n: by_place[p] for n, p in enumerate(word_places(sentence), 1) if p in by_place}
        old_ids = {number: partner.id for number, partner in partners.items()}

        rising = []
        for number, context in _promotions(sentence):
            head = partners.get(words[number - 1].head)
            if head and number in partners:
                rises = head.head == partners[number].id
                votes["promote"].add(context, [rises])
                rising += [number] * rises
        promote_words(sentence, rising)

        for word, (options, context) in zip(words, _attachments(words), strict=True):
            if partner := partners.get(word.id):
                right = [way for way, at in options.items() if old_ids.get(at) == partner.head]
                votes["head"].add(context, right or ["kept"])
                for name, context in _contexts(word, words).items():
                    votes[name].add(context, _answers(name, word, partner))

    def _retag(self, word: Word, words: Sequence[Word]) -> Word:
        best = {name: self._votes[name].best(c, None) for name, c in _contexts(word, words).items()}
        dropped, added = best["features"] or ((), ())
        lemma = _LEMMAS.get(best["lemma"] or "kept")
        relation = word.relation.removeprefix("demoted ")
        return replace(
            word,
            form=best["form"] or word.form,
            lemma=lemma(word) if lemma else best["lemma"][0],
            upos=best["upos"] or word.upos,
            xpos=best["xpos"] or word.xpos,
            features={k: v for k, v in word.features.items() if k not in dropped} | dict(added),
            relation=(best["relation"] or relation) if word.head else word.relation,
        )


def word_places(sentence: Sentence) -> list[Place]:
    """Where each word is in the text, which is the same in any annotation."""
    places, start = [], 0
    for token in sentence.tokens():
        end = start + len(token.form.replace(" ", ""))
        numbers = [0] if isinstance(token, Word) else range(1, token.last - token.first + 2)
        places += [(start, end, number) for number in numbers]
        start = end
    return places


def _joints(sentence: Sentence) -> Iterator[Context]:
    """The context of each boundary between two words."""
    fused = {number for each in sentence.contractions for number in range(each.first, each.last)}
    for left, right in zip(sentence.words, sentence.words[1:], strict=False):
        gap = "fused" if left.id in fused else left.space_after
        linked = (left.head == right.id, right.head == left.id, right.relation == "fixed")
        scripts = (ord(left.form[-1]) >> 7, ord(right.form[0]) >> 7)
        tags = ((left.upos, right.upos, linked), (left.xpos, right.xpos), scripts)
        yield gap, *tags, right.lemma.lower(), left.form.lower()


def _promotions(sentence: Sentence) -> Iterator[tuple[int, Context]]:
    """The last dependent of each kind on each side of a word, which might have been the head."""
    words = sentence.words
    last = {(w.head, w.relation, w.head < w.id): w for w in words if w.head}
    for (number, relation, follows), word in last.items():
        head = words[number - 1]
        detail = (not head.head, word.upos) if follows else (head.upos, head.lemma, head.relation)
        yield word.id, ((relation, follows), *detail)


def _attachments(words: Sequence[Word]) -> Iterator[tuple[dict[str, int], Context]]:
    for word, options in zip(words, head_options(words), strict=True):
        head = words[word.head - 1]
        role = (word.relation, word.head > word.id, word.id == len(words))
        detail = word.form if word.upos == "PUNCT" else (word.upos, head.upos)
        sides = (words[options[each] - 1].relation for each in ("left phrase", "right phrase"))
        yield options, (role, head.relation, detail, *sides)


def _contexts(word: Word, words: Sequence[Word]) -> dict[str, Context]:
    head = words[word.head - 1]
    names, values = tuple(sorted(word.features)), tuple(sorted(word.features.items()))
    agreement = tuple(map(head.features.get, ("Gender", "Animacy", "Number")))
    marker = words[word.id].lemma if word.id < len(words) and words[word.id].head == word.id else ""
    lemma = word.lemma.lower()
    kind = (word.upos, word.xpos) if "+" in word.xpos else word.upos
    return {
        "upos": (word.upos, word.xpos, word.relation, lemma),
        "xpos": (word.upos, word.xpos, names, word.relation, lemma),
        "lemma": (word.upos, word.form.lower(), word.lemma, word.xpos),
        "features": (kind, names, word.xpos, values, lemma * (word.upos != "ADJ"), agreement),
        "form": (word.form,) if word.upos == "PUNCT" else (),
        "relation": (word.relation, word.upos, word.head > word.id, marker or lemma, head.upos),
    }


def _answers(name: str, word: Word, old: Word) -> list[Hashable]:
    """The choices that turn this field of a word into the old one's. "" keeps a tag."""
    if name == "lemma":
        lemma = task_lemma(old)
        return [way for way, make in _LEMMAS.items() if make(word) == lemma] or [(lemma,)]
    if name == "features":
        dropped = tuple(sorted(word.features.keys() - old.features.keys()))
        return [(dropped, tuple(sorted(old.features.items() - word.features.items())))]
    if name == "relation" and not old.head:
        return []
    same = getattr(word, name) == getattr(old, name)
    return ["" if same and (name != "xpos" or "+" in word.xpos) else getattr(old, name)]


def merge_words(sentence: Sentence, merged: Sequence[bool]) -> Sentence:
    """Make one word of each run whose boundaries are `merged`, where the tree allows it."""
    if not any(merged):
        return sentence
    runs = [[sentence.words[0]]]
    for word, joined in zip(sentence.words[1:], merged, strict=True):
        if joined:
            runs[-1].append(word)
        else:
            runs.append([word])
    groups = []
    for run in runs:
        groups += [run] if _can_merge(run, sentence) else [[word] for word in run]
    numbers = {0: 0} | {w.id: number for number, group in enumerate(groups, 1) for w in group}
    tokens = {(each.first, each.last): each for each in sentence.contractions}
    words = []
    for number, group in enumerate(groups, 1):
        word = next(each for each in group if numbers[each.head] != number)
        if len(group) > 1:
            start = "".join(each.form for each in group[:-1])
            token = tokens.pop((group[0].id, group[-1].id), None)
            word = replace(
                word,
                form=token.form if token else start + group[-1].form,
                lemma=word.lemma if token else start + group[-1].lemma,
                xpos="+".join(each.xpos for each in group),
                space_after=(token or group[-1]).space_after,
            )
        words.append(replace(word, id=number, head=numbers[word.head]))
    kept = [replace(c, first=numbers[c.first], last=numbers[c.last]) for c in tokens.values()]
    return replace(sentence, words=words, contractions=kept)


def _can_merge(run: Sequence[Word], sentence: Sentence) -> bool:
    """The words must hang from one place, and must not cut across a contraction."""
    first, last = run[0].id, run[-1].id
    outer = {word.head for word in run if not first <= word.head <= last}
    overlapping = (c for c in sentence.contractions if c.first <= last and first <= c.last)
    return len(outer) == 1 and all((c.first, c.last) == (first, last) for c in overlapping)


def promote_words(sentence: Sentence, numbers: Sequence[int]) -> None:
    """Put each word in its head's place. That head and its like dependents become "demoted"."""
    words = sentence.words
    for number in numbers:
        word = words[number - 1]
        if not word.head:
            continue
        head, relation = words[word.head - 1], word.relation
        word.head, word.relation = head.head, head.relation
        for each in [head, *(w for w in words if (w.head, w.relation) == (head.id, relation))]:
            each.head, each.relation = number, f"demoted {relation.removeprefix('demoted ')}"


def head_options(words: Sequence[Word]) -> list[dict[str, int]]:
    """For each word, the heads that another annotation might give it."""
    heads = [0, *(word.head for word in words)]
    root = heads.index(0, 1)

    def top(start: int, word: int) -> int:
        """The highest ancestor of a neighbour that is on the neighbour's side of the word."""
        if not 1 <= start <= len(words):
            return heads[word]
        while heads[start] and (heads[start] - word) * (start - word) > 0:
            start = heads[start]
        return start

    return [
        {
            "kept": word.head,
            "grandparent": heads[word.head],
            "root": root,
            "left phrase": top(word.id - 1, word.id),
            "right phrase": top(word.id + 1, word.id),
            "previous": word.id - 1,
            "next": (word.id + 1) % len(heads),
        }
        for word in words
    ]


def reattach(words: Sequence[Word], wanted: Sequence[int]) -> None:
    """Give words their wanted heads, except where that would make a cycle or change the root."""
    heads = [0, *(word.head for word in words)]
    for word, head in zip(words, wanted, strict=True):
        above = head
        while above and above != word.id:
            above = heads[above]
        if head and word.head and not above:
            word.head = heads[word.id] = head
