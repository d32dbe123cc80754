"""Forms as edits to a lemma, with one label for each character.

A label is `=` (keep) or `-` (drop), then any text to add. A first label stands for the start of
the word. Hangul is edited as jamo.
"""

import re
import unicodedata
from collections.abc import Sequence

from treespeak.languages import Language
from treespeak.trees.text import compose

CASES = ("kept", "title", "upper", "lower")
_ANY = Language()
_HANGUL = re.compile("[\uac00-\ud7a3]+")


def letters(text: str) -> str:
    """The characters that edits apply to."""
    if text.isascii():
        return text.lower()
    return _HANGUL.sub(lambda match: unicodedata.normalize("NFD", match[0]), lower(text))


def lower(text: str) -> str:
    """Lower case, but for the few letters (İ) that would change the length."""
    lowered = text.lower()
    if len(lowered) == len(text):
        return lowered
    return "".join(char if len(char.lower()) > 1 else char.lower() for char in text)


def find_edits(lemma: str, form: str) -> list[str]:
    """The labels that turn a lemma into a form, ignoring case.

    >>> find_edits("try", "tried")
    ['=', '=', '=', '-ied']
    """
    from rapidfuzz.distance import Levenshtein  # only training needs it

    source, target = letters(lemma), letters(form)
    labels = ["="] * (len(source) + 1)
    start = added = 0
    for block in Levenshtein.opcodes(source, target).as_matching_blocks():
        labels[start + 1 : block.a + 1] = "-" * (block.a - start)
        labels[start + (block.a > start)] += target[added : block.b]
        start, added = block.a + block.size, block.b + block.size
    return labels


def apply_edits(lemma: str, labels: Sequence[str]) -> str:
    """The lower-case form that the labels make of a lemma."""
    pairs = zip(["", *letters(lemma)], labels, strict=True)
    return compose("".join(char * (label[0] == "=") + label[1:] for char, label in pairs))


def recase(form: str, lemma: str, case: int = 0, language: Language = _ANY) -> str:
    """Give a lower-case form its lemma's capitals, as far as they agree, then one of CASES.

    >>> recase("iphones", "iPhone"), recase("me", "I"), recase("paris", "paris", 1)
    ('iPhones', 'me', 'Paris')
    """
    if case >= 2:
        return language.upper(form) if case == 2 else form
    if not case and lemma.islower():
        return form
    if not case and form == lemma.lower():
        return lemma
    shared = 0
    for ours, theirs in zip(form, lower(lemma), strict=False):
        if ours != theirs:
            break
        shared += 1
    form = lemma[:shared] + form[shared:]
    return language.title(form) if case else form
