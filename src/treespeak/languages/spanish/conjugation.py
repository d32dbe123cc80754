"""Every form of a Spanish verb, from its infinitive and the classes in verbs.toml."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar

from treespeak.languages.romance.conjugation import conjugated
from treespeak.languages.spanish.declension import ACUTE, BARE

T = TypeVar("T")

INFINITIVE = re.compile(r"[a-zñüáéíóú]*(?:ar|er|ir|ír)")
# Since 2010 these count as one syllable, and so take no accent: guie, rio, hui.
_ONE_SYLLABLE = re.compile(r"(?:[bcfglpr]{1,2}|gu)i(?:é|ó|áis|éis)|(?:h|fl)uís?")


def _listed(verb: str, table: Mapping[str, T]) -> tuple[str, T | None]:
    """A verb's prefix, and the row of the verb that it is built on."""
    if verb in table:
        return "", table[verb]
    at = next((at for at in range(len(verb)) if f"-{verb[at:]}" in table), None)
    return ("", None) if at is None else (verb[:at], table[f"-{verb[at:]}"])


def _stressed(stem: str, change: str | None) -> str:
    if change == "accent":
        return re.sub("[iu](?=[^aeiou]*$)", lambda vowel: vowel[0].translate(ACUTE), stem)
    if change not in ("ie", "ue", "i"):
        return stem
    vowels = "ou" if change == "ue" else "ei"
    changed = re.sub(f"[{vowels}](?=[^aeio]*$)", change, stem, count=1)
    if change == "ue":
        return re.sub("^ue", "hue", changed.replace("gue", "güe"))
    return re.sub("^ie", "ye", changed)


def _raised(stem: str) -> str:
    return re.sub("[eo](?=[^aeio]*$)", lambda vowel: "i" if vowel[0] == "e" else "u", stem)


def conjugate(verb: str, tables: Mapping[str, Any]) -> dict[str, str]:
    stem, theme = verb[:-2], verb[-2].replace("í", "i")
    vowels = {each: change for change, verbs in tables["vowels"].items() for each in verbs.split()}
    change = _listed(verb, vowels)[1]
    raises = theme == "i" and change in ("ie", "ue", "i") and not verb.endswith("cernir")
    stems = {"stressed": _stressed(stem, change), "raised": _raised(stem) if raises else stem}
    prefix, row = _listed(verb, tables["irregular"])
    given = {name: [prefix + each for each in forms.split()] for name, forms in (row or {}).items()}
    start, end = _listed(verb, tables["participles"])
    given = ({"participle": [start + end]} if end else {}) | given
    forms = conjugated(tables, [theme], {"Inf": verb, "stem": stem, **stems}, given)
    if prefix:  # A monosyllable shows its stress once it has one: ten, detén.
        forms["Imp2Sing"] = re.sub("[eo]n$", lambda end: end[0].translate(ACUTE), forms["Imp2Sing"])
    return {k: v.translate(BARE) if _ONE_SYLLABLE.fullmatch(v) else v for k, v in forms.items()}
