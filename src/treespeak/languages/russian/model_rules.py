"""Russian: во дворе and в лесу, and the capitals in which UD 2.3's GSD treebank writes lemmas."""

import re
from collections.abc import Sequence
from dataclasses import replace

from treespeak.languages import Language
from treespeak.languages.russian.declension import without_yo
from treespeak.languages.russian.spelling import CHANGING, SECOND_LOCATIVE, before, locative
from treespeak.trees.sentence import Word
from treespeak.trees.tree import Node

_CAPITALS = re.compile(r"[-0-9]*[А-ЯЁ][-А-ЯЁ0-9.\u0301]*")
_SMALL = re.compile("[а-яё]")
_ACRONYM = re.compile(r"[БВГДЖЗЙКЛМНПРСТФХЦЧШЩ]{2,}|США|ООН|НАТО|ЕС|ОАО|ООО|ЗАО|РАН|СМИ|АССР|УССР")
_LOCATIVES = {form[:-1] + end for form, _ in SECOND_LOCATIVE.values() for end in ("е", form[-1])}


def _plain(lemma: str) -> str:
    """A lemma in capitals is an ordinary word, unless it can only be an acronym.

    >>> _plain("ГОРОД"), _plain("СССР"), _plain("Москва")
    ('город', 'СССР', 'Москва')
    """
    return lemma.lower() if _CAPITALS.fullmatch(lemma) and not _ACRONYM.fullmatch(lemma) else lemma


def _acronyms(words: Sequence[Node], release: str | None) -> list[int]:
    """Nouns in capitals are acronyms, unless the sentence's other lemmas are in capitals too."""
    places = [at for at, word in enumerate(words) if _CAPITALS.fullmatch(word.lemma)]
    nouns = [at for at in places if words[at].upos in ("NOUN", "PROPN", "X")]
    if not nouns:
        return nouns
    small = sum(bool(_SMALL.search(word.lemma)) for word in words)
    if small > len(places) - len(nouns) or (places == nouns and release != "2.3"):
        return nouns
    return []


def _backdate(word: Word) -> Word:
    return replace(word, lemma=word.lemma.upper())


def _sandhi(at: int, forms: Sequence[str], words: Sequence[Node]) -> str:
    form, word = forms[at], words[at]
    if word.upos == "ADP" and at + 1 < len(forms):
        changed = before(form.lower(), forms[at + 1])
        return changed if form.islower() else changed.capitalize()
    if without_yo(word.lemma.lower()) not in SECOND_LOCATIVE or word.features.get("Case") != "Loc":
        return form
    own = (each for each in word.dependents if each.upos == "ADP")
    preposition = next(own, None)
    # "В ряде стран" is a quantity, and "в первом ряду" a place.
    if preposition is None or (form == "ряде" and words[at - 1].upos == "ADP"):
        return form
    return form[:-1] + (locative(_plain(word.lemma), preposition.lemma) or "е")[-1]


RULES = Language(
    plain=_plain,
    acronyms=_acronyms,
    triggers=CHANGING | _LOCATIVES,
    sandhi=_sandhi,
    backdate=_backdate,
    openers=("но",),
)
