"""Russian: UD 2.3's GSD treebank writes every lemma in capitals."""

import re

from treespeak.languages import Language

_CAPITALS = re.compile(r"[-0-9]*[А-ЯЁ][-А-ЯЁ0-9.\u0301]*")
_ACRONYM = re.compile(r"[БВГДЖЗЙКЛМНПРСТФХЦЧШЩ]{2,}|США|ООН|НАТО|ЕС|ОАО|ООО|ЗАО|РАН|СМИ|АССР|УССР")


def _plain(lemma: str) -> str:
    """A lemma in capitals is an ordinary word, unless it can only be an acronym.

    >>> _plain("ГОРОД"), _plain("СССР"), _plain("Москва")
    ('город', 'СССР', 'Москва')
    """
    return lemma.lower() if _CAPITALS.fullmatch(lemma) and not _ACRONYM.fullmatch(lemma) else lemma


RULES = Language(plain=_plain)
