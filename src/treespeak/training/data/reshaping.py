"""Changes to an annotated sentence's tokens and heads that leave it a tree."""

from collections.abc import Sequence
from dataclasses import replace

from treespeak.trees.sentence import Sentence, Word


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
    groups = [
        group
        for run in runs
        for group in ([run] if _can_merge(run, sentence) else [[w] for w in run])
    ]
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
    kept = [
        replace(each, first=numbers[each.first], last=numbers[each.last])
        for each in tokens.values()
    ]
    return replace(sentence, words=words, contractions=kept)


def _can_merge(run: Sequence[Word], sentence: Sentence) -> bool:
    """The words must hang from one place, and must not cut across a contraction."""
    first, last = run[0].id, run[-1].id
    outer = {word.head for word in run if not first <= word.head <= last}
    overlapping = [
        (c.first, c.last) for c in sentence.contractions if c.first <= last and first <= c.last
    ]
    return len(outer) == 1 and overlapping in ([], [(first, last)])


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


def _covers(heads: Sequence[int], ancestor: int, word: int) -> bool:
    while word and word != ancestor:
        word = heads[word]
    return word == ancestor


def reattach(words: Sequence[Word], wanted: Sequence[int]) -> None:
    """Give words their wanted heads, except where that would make a cycle or change the root."""
    heads = [0, *(word.head for word in words)]
    for word, head in zip(words, wanted, strict=True):
        if head != word.head and head and word.head and not _covers(heads, word.id, head):
            word.head = heads[word.id] = head
