"""From a sentence to words that know how they are spaced, and back to written tokens."""

import unicodedata
from collections.abc import Sequence
from itertools import pairwise

from treespeak.editing.words import APOSTROPHES, Fusion, Word, capitalised
from treespeak.trees.sentence import Contraction, Sentence

_OPENING = frozenset("([{“‘«„¿¡$£€#@")
_CLOSING = frozenset(",.;:!?)]}”’»…%")
_NO_LEMMA = frozenset({"_", "@card@", "@ord@"})
_CLITICS = ("AUX", "PART", "PRON", "ADV")


# A written token: the white space before it, its text and its words.
Token = tuple[str, str, Sequence[Word]]


def linked_words(sentence: Sentence) -> list[Word]:
    """The sentence's words as a tree, not yet spaced. Further roots hang from the first."""
    words, roots = [], []
    for read in sentence.words:
        word = Word(read.form, read.lemma, read.upos, read.relation, read.features)
        word.id, word.was, word.xpos, word.doubted = read.id, read.form, read.xpos, True
        if read.lemma in _NO_LEMMA:
            word.lemma, word.lemmaless = read.form, read.lemma == "_"
        words.append(word)
    for word, read in zip(words, sentence.words, strict=True):
        if read.head:
            word.head = head = words[read.head - 1]
            head.dependents.append(word)
        else:
            roots.append(word)
    root = next((each for each in roots if each.upos != "PUNCT"), roots[0])
    for word in roots:
        if word is not root:
            word.attach(root, "punct" if word.upos == "PUNCT" else "parataxis")
    return words


def usual_text(sentence: Sentence, spaced_marks: str) -> str:
    """The text of a parse that does not say how it was spaced."""
    text, close, quoted = "", True, False
    for token in sentence.tokens():
        form = token.form
        quoted ^= form == '"'
        clitic = (
            len(form) > 1 and (form[0] in "'’-" or form[1] in APOSTROPHES) and form[-1].isalpha()
        )
        closes = form[0] in _CLOSING and _is_sign(form) and form not in spaced_marks
        closes |= (form == '"' and not quoted) or (
            clitic and getattr(token, "upos", "") in _CLITICS
        )
        text += form if close or closes else f" {form}"
        close = form[-1] in _OPENING and form not in spaced_marks
        close |= (form == '"' and quoted) or (form[-1] in APOSTROPHES and form[0].isalpha())
    return text


def space(words: list[Word], sentence: Sentence) -> None:
    """Give the words the spacing of the sentence's text, or of its tokens if the two disagree."""
    tokens = sentence.tokens() if sentence.contractions else sentence.words
    gaps = _gaps([token.form for token in tokens], sentence.text)
    gaps = gaps or ["", *(" " * token.space_after for token in tokens[:-1])]
    at = 0
    for token, gap in zip(tokens, gaps, strict=True):
        word = words[at]
        if gap:
            word.gap = gap
        elif at:
            _close_up(words[at - 1], word)
        if isinstance(token, Contraction):
            _fuse(token.form, words[at : token.last])
            at = token.last
        else:
            at += 1


def _gaps(forms: list[str], text: str | None) -> list[str] | None:
    if text is None:
        return None
    gaps, at = [], 0
    for form in forms:
        start = text.find(form, at)
        gap = text[at:start]
        if start < 0 or gap.strip():
            return None
        gaps.append(gap)
        at = start + len(form)
    return gaps if at == len(text) else None


def _close_up(left: Word, right: Word) -> None:
    """Two words have no space between them. Decide which would take that along if moved."""
    last = left.form[-1]
    opens = last not in _CLOSING and not left.clings_left
    sign = _is_sign(left.form) and (opens or not _is_sign(right.form))
    elided = last in APOSTROPHES and left.form[0].isalpha()
    if right.form[0] not in _CLOSING and (last in _OPENING or sign or elided):
        left.clings_right = True
    else:
        right.clings_left = True


def _is_sign(form: str) -> bool:
    return unicodedata.category(form[0])[0] in "PS" and not form[-1].isalnum()


def _fuse(form: str, words: list[Word]) -> None:
    if "".join(word.form for word in words) == form and not form.isalpha():
        for left, right in pairwise(words):
            _close_up(left, right)
    else:
        Fusion(form, words)


def written(words: list[Word]) -> list[Token]:
    """The tokens that the words make."""
    tokens: list[Token] = []
    tight, fused = True, 0
    for at, word in enumerate(words):
        if fused:
            fused -= 1
        elif word.fusion and word.fusion.holds(words, at):
            text, members = word.fusion.form, word.fusion.words
            if word.form[0].isupper() != word.was[:1].isupper():
                text = capitalised(text) if word.form[0].isupper() else text[0].lower() + text[1:]
            tokens.append(("" if tight or word.clings_left else word.gap, text, members))
            fused = len(members) - 1
        else:
            tokens.append(("" if tight or word.clings_left else word.gap, word.form, (word,)))
        tight = word.clings_right
    return tokens
