"""A parsed sentence, indexed for reading it: each word's dependents, and how it was written."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from treespeak.trees.attachment import depth, pairs
from treespeak.trees.sentence import Contraction, Sentence, Word

_OPENING = frozenset("([{“‘«„¿¡$£€#@")
_CLOSING = frozenset(",.;:!?)]}”’»…%")
QUOTES = frozenset("\"“”«»„‘’'`")
_CLITICS = ("AUX", "PART", "PRON", "ADV")
_FIGURES = ("NUM", "SYM")


def kind(word: Word) -> str:
    """The relation without its subtype."""
    return word.relation.partition(":")[0]


def plain(text: str) -> str:
    """In lower case, with a straight apostrophe."""
    return text.lower().replace("’", "'")


def _is_mark(word: Word) -> bool:
    tagged = word.relation == "punct" or word.upos == "PUNCT" or word.form in ("/", "-")
    return tagged and not any(map(str.isalnum, word.form))


class Syntax:
    """Pieces that are written as one word, as in "well-known" and "$5", are one word here.

    Attributes:
        words: By id, so the first is a placeholder.
        below: By id, the dependents that are not marks, in order.
        marks: The ids of the punctuation marks.
        gaps: By id, the white space before a word.
        tokens: By id, the written token of a word that shares one.
    """

    def __init__(self, sentence: Sentence) -> None:
        self._places: dict[int, int] = {}
        self._sources: dict[int, int] = {}
        self._index(sentence, _gaps(sentence))
        if runs := list(self._runs()):
            self._join(sentence, runs)

    def _index(self, sentence: Sentence, gaps: list[str]) -> None:
        words = sentence.words
        self.words, self.gaps = [words[0], *words], gaps
        self.tokens = {at: e for e in sentence.contractions for at in range(e.first, e.last + 1)}
        self.marks = {word.id for word in words if not word.form[0].isalpha() and _is_mark(word)}
        roots = [word for word in words if not word.head]
        self.root = next((each for each in roots if each.id not in self.marks), roots[0])
        self.marks.discard(self.root.id)
        self.below: list[list[Word]] = [[] for _ in self.words]
        for word in words:
            if word is not self.root and word.id not in self.marks:
                head = word.head
                while head in self.marks:
                    head = self.words[head].head
                if head != word.head or not head:
                    word = self.words[word.id] = replace(word, head=head or self.root.id)
                    word.relation = word.relation if head else "parataxis"
                self.below[word.head].append(word)

    def place(self, id_: int) -> int:
        """The id here of a word of the sentence."""
        return self._places.get(id_, id_)

    def source(self, id_: int) -> int:
        """The id in the sentence of a word here, or of the piece that heads it."""
        return self._sources.get(id_, id_)

    def having(self, word: Word, *kinds: str) -> list[Word]:
        """The dependents with one of these relations, subtypes included."""
        return [each for each in self.below[word.id] if each.relation.partition(":")[0] in kinds]

    def walk(self, word: Word) -> list[Word]:
        """A word and all below it but the marks."""
        found = [word]
        for each in found:
            found += self.below[each.id]
        return found

    def extent(self, word: Word) -> tuple[int, int]:
        """The ids of the first and last words of its phrase."""
        ids = [each.id for each in self.walk(word)]
        return min(ids), max(ids)

    def marks_before(self, id_: int) -> str:
        start = id_
        while start - 1 in self.marks:
            start -= 1
        return "".join(each.form for each in self.words[start:id_])

    def marks_after(self, id_: int) -> str:
        stop = id_ + 1
        while stop in self.marks:
            stop += 1
        return "".join(each.form for each in self.words[id_ + 1 : stop])

    def pairs(self) -> list[tuple[int, int]]:
        """The ids of the brackets and quotation marks that belong together, the inner first."""
        return [(a.id, b.id) for a, b in pairs(self.words[at] for at in sorted(self.marks))]

    def text(self, first: int, last: int) -> str:
        """These words as they were written."""
        parts = []
        for at in range(first, last + 1):
            token = self.tokens.get(at)
            if token is None or token.first < first or token.last > last:
                parts += [self.gaps[at] or " " * (token is not None), self.words[at].form]
            elif token.first == at:
                parts += [self.gaps[at], token.form]
        return "".join(parts[1:])

    def _runs(self) -> Iterator[list[Word]]:
        words, gaps, joined = self.words, self.gaps, set()
        for at in range(2, len(words)):
            if gaps[at] or at in self.tokens or at - 1 in self.tokens:
                continue
            left, right = words[at - 1], words[at]
            if at - 1 not in self.marks and at not in self.marks:
                figures = left.upos in _FIGURES or right.upos == "SYM"
                if figures and right.upos not in _CLITICS and left.form[-1] not in "'’":
                    joined.add(at)
            elif right.form == "-" and at + 1 < len(words) and not gaps[at + 1]:
                marked = at - 1 in self.marks or at + 1 in self.marks or at + 1 in self.tokens
                if not marked and words[at + 1].upos != "PRON":
                    joined |= {at, at + 1}
        for start in sorted(joined):
            if start - 1 not in joined:
                stop = next(at for at in range(start, len(words) + 1) if at not in joined)
                yield words[start - 1 : stop]

    def _join(self, sentence: Sentence, runs: list[list[Word]]) -> None:
        indexed = Sentence(self.words[1:])
        words = {word.id: word for word in indexed.words}
        stands_for: dict[int, int] = {}
        for run in runs:
            top = min((e for e in run if e.id not in self.marks), key=lambda e: depth(e, indexed))
            at = run.index(top)
            before, after = ("".join(e.form for e in part) for part in (run[:at], run[at + 1 :]))
            start = before if top.upos == "PROPN" or run[0].id > 1 else before.lower()
            one = replace(top, form=before + top.form + after, lemma=start + top.lemma + after)
            one.upos = "NUM" if top.upos == "SYM" or not one.form[-1].isalpha() else top.upos
            stands_for |= {each.id: run[0].id for each in run}
            words = {k: v for k, v in words.items() if stands_for.get(k, k) == k}
            words[run[0].id] = one
        new = {old: at for at, old in enumerate(words, 1)} | {0: 0}
        ids = self._places = {old: new[stands_for.get(old, old)] for old in range(len(self.words))}
        self._sources = {new[old]: word.id for old, word in words.items()}
        joined = [replace(word, id=new[old], head=ids[word.head]) for old, word in words.items()]
        tokens = [Contraction(ids[e.first], ids[e.last], e.form) for e in sentence.contractions]
        self._index(Sentence(joined, tokens), ["", *(self.gaps[old] for old in words)])


def _gaps(sentence: Sentence) -> list[str]:
    """The spacing of the sentence's text, or of its tokens if the two disagree."""
    tokens = sentence.tokens() if sentence.contractions else sentence.words
    text, found, at = sentence.text or "", [], 0
    for token in tokens:
        start = text.find(token.form, at)
        if start < 0 or text[at:start].strip():
            found = ["", *(" " * left.space_after for left, _ in pairwise(tokens))]
            break
        found.append(text[at:start])
        at = start + len(token.form)
    gaps = [""]
    for token, gap in zip(tokens, found, strict=True):
        gaps += [gap, *[""] * (token.last - token.first)] if type(token) is Contraction else [gap]
    return gaps


def usual_text(sentence: Sentence, spaced_marks: str) -> str:
    """The text of a parse that does not say how it was spaced."""
    text, close, quoted = "", True, False
    for token in sentence.tokens():
        form = token.form
        quoted ^= form == '"'
        clitic = len(form) > 1 and (form[0] in "'’-" or form[1] in "'’") and form[-1].isalpha()
        closes = form[0] in _CLOSING and not form[-1].isalnum() and form not in spaced_marks
        closes |= form == '"' and not quoted
        closes |= clitic and getattr(token, "upos", "") in _CLITICS
        text += form if close or closes else f" {form}"
        close = form[-1] in _OPENING and form not in spaced_marks
        close |= (form == '"' and quoted) or (form[-1] in "'’" and form[0].isalpha())
    return text
