"""Moving the words of a parsed sentence from one head to another."""

from collections.abc import Iterable, Iterator, Mapping

from treespeak.errors import TreespeakError
from treespeak.trees.sentence import Sentence, Word

_PAIRS = {"(": ")", "[": "]", "{": "}", "“": "”", "„": "“", "«": "»", "»": "«", '"': '"'}
_PAIRS |= {"``": "''"}
PAIRS = _PAIRS | {"‘": "’", "'": "'", "*": "*"}
_FUNCTIONAL = ("aux", "case", "cc", "cop", "det", "fixed", "mark", "punct")
_OPENED_BY_A_MARK = ("conj", "parataxis", "list")


def head_of(word: Word, sentence: Sentence) -> Word | None:
    return sentence.words[word.head - 1] if word.head else None


def dependents(word: Word, sentence: Sentence, *relations: str) -> list[Word]:
    """A word's dependents in order; with relations, only those that have one of them."""
    found = [each for each in sentence.words if each.head == word.id]
    return [each for each in found if each.relation in relations] if relations else found


def ancestors(word: Word, sentence: Sentence) -> Iterator[Word]:
    for _ in sentence.words:
        if not word.head:
            return
        word = sentence.words[word.head - 1]
        yield word
    raise TreespeakError(f"the parse cannot be mended: {word.form!r} would depend on itself")


def depth(word: Word, sentence: Sentence) -> int:
    return sum(1 for _ in ancestors(word, sentence))


def top_down(sentence: Sentence) -> list[Word]:
    """The words, each after its head."""
    below: dict[int, list[Word]] = {}
    for word in sentence.words:
        below.setdefault(word.head, []).append(word)
    words = below[0]
    for word in words:
        words += below.get(word.id, ())
    return words


def swap(old: Word, new: Word, relation: str) -> None:
    """Put a dependent in its head's place, and the head under it with this relation."""
    new.head, new.relation = old.head, old.relation
    old.head, old.relation = new.id, relation


def promote(old: Word, new: Word, relation: str, sentence: Sentence) -> None:
    """Swap them, and let the new head take all the old one's dependents but its fixed words."""
    for word in dependents(old, sentence):
        if word.relation != "fixed":
            word.head = new.id
    swap(old, new, relation)


def flatten_conjuncts(sentence: Sentence) -> None:
    """Attach a chain of conjuncts to the first, and each conjunction to the one after it."""
    for word in top_down(sentence):
        head = head_of(word, sentence)
        if head and word.relation == "cc" and word.id > head.id:
            later = [each for each in dependents(head, sentence, "conj") if each.id > word.id]
            word.head = later[0].id if later else word.head
    for word in top_down(sentence):
        head = head_of(word, sentence)
        if head and word.relation == head.relation == "conj":
            word.head = head.head


def attach_punctuation(sentence: Sentence) -> None:
    """Attach each mark as UD's guidelines for `punct` ask: to the phrase that it sets off."""
    words = sentence.words
    heads = {word.head for word in words}
    marks = [word for word in words if word.relation == "punct" and word.id not in heads]
    loose = {mark.id for mark in marks}
    content = [word for word in words if word.id not in loose]
    paired = _attach_pairs(marks, content)
    opened: set[int] = set()
    for mark in marks:
        if mark.id not in paired:
            before = next((each for each in reversed(content) if each.id < mark.id), None)
            after = next((each for each in content if each.id > mark.id), None)
            head = _set_off(mark, before, after, opened, sentence)
            while head.head and head.relation.partition(":")[0] in _FUNCTIONAL:
                head = words[head.head - 1]
            mark.head = head.id


def pairs(marks: Iterable[Word], table: Mapping[str, str] = PAIRS) -> Iterator[tuple[Word, Word]]:
    """The brackets and quotation marks that belong together, the inner first."""
    waiting: list[Word] = []
    for mark in marks:
        if waiting and table[waiting[-1].form] == mark.form:
            yield waiting.pop(), mark
        elif mark.form in table:
            waiting.append(mark)


def _attach_pairs(marks: list[Word], content: list[Word]) -> set[int]:
    paired: set[int] = set()
    for opening, closing in pairs(marks, _PAIRS):
        inside = [each for each in content if opening.id < each.id < closing.id]
        tops = [each for each in inside if not opening.id < each.head < closing.id]
        if tops := [each for each in tops if each.relation not in _FUNCTIONAL]:
            opening.head = closing.head = tops[-1].id
            paired |= {opening.id, closing.id}
    return paired


def _set_off(
    mark: Word, before: Word | None, after: Word | None, opened: set[int], sentence: Sentence
) -> Word:
    """The phrase that a mark between two words begins or ends."""
    if not before or not after:
        return next(word for word in sentence.words if not word.head)
    left, right = [before, *ancestors(before, sentence)], [after, *ancestors(after, sentence)]
    while left and right and left[-1] is right[-1]:
        left.pop()
        right.pop()
    follows = bool(right) and right[-1].head < mark.id
    if not (follows and right[-1].relation in _OPENED_BY_A_MARK):
        if closed := [each for each in left if each.id in opened and each.relation != "conj"]:
            return closed[-1]
        if left and not follows:
            return left[-1]
    opened.add(right[-1].id)
    return right[-1]
