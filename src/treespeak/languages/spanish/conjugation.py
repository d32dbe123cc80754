"""Every form of a Spanish verb, from its infinitive and the classes in verbs.toml."""

import functools
import re
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

INFINITIVE = re.compile(r"[a-zñüáéíóú]*(?:ar|er|ir|ír)")
_PERSONS = ("1.Sing", "2.Sing", "3.Sing", "1.Plur", "2.Plur", "3.Plur")
_STRESSED = (True, True, True, False, False, True)
_PRESENT = {"a": "o as a amos áis an", "e": "o es e emos éis en", "i": "o es e imos ís en"}
_A_SUBJUNCTIVE, _E_SUBJUNCTIVE = "e es e emos éis en", "a as a amos áis an"
_A_PAST, _E_PAST = "é aste ó amos asteis aron", "í iste ió imos isteis ieron"
_A_IMPERFECT, _E_IMPERFECT = "aba abas aba ábamos abais aban", "ía ías ía íamos íais ían"
_ACUTE = str.maketrans("aeiou", "áéíóú")
# Since 2010 these count as one syllable, and so take no accent: guie, rio, hui.
_ONE_SYLLABLE = re.compile(r"(?:[bcfglpr]{1,2}|gu)i(?:é|ó|áis|éis)|(?:h|fl)uís?")
_FRONT = {"c": "qu", "g": "gu", "z": "c", "gu": "gü"}
_BACK = {"c": "z", "g": "j", "gu": "g", "qu": "c"}


@functools.cache
def _tables() -> dict[str, Any]:
    tables = tomllib.loads(Path(__file__).with_name("verbs.toml").read_text("utf-8"))
    vowels = {verb: change for change, verbs in tables["vowels"].items() for verb in verbs.split()}
    return tables | {"vowels": vowels}


def _listed(verb: str, table: Mapping[str, T]) -> tuple[str, T | None]:
    """A verb's prefix, and the row of the verb that it is built on."""
    if verb in table:
        return "", table[verb]
    at = next((at for at in range(len(verb)) if f"-{verb[at:]}" in table), None)
    return ("", None) if at is None else (verb[:at], table[f"-{verb[at:]}"])


def _stressed(stem: str, change: str | None) -> str:
    if change == "accent":
        return re.sub("[iu](?=[^aeiou]*$)", lambda vowel: vowel[0].translate(_ACUTE), stem)
    if change not in ("ie", "ue", "i"):
        return stem
    vowels = "ou" if change == "ue" else "ei"
    changed = re.sub(f"[{vowels}](?=[^aeio]*$)", change, stem, count=1)
    if change == "ue":
        return re.sub("^ue", "hue", changed.replace("gue", "güe"))
    return re.sub("^ie", "ye", changed)


def _raised(stem: str) -> str:
    return re.sub("[eo](?=[^aeio]*$)", lambda vowel: "i" if vowel[0] == "e" else "u", stem)


def _joined(verb: str, stem: str, ending: str) -> str:
    """A stem and an ending, spelt so that the stem keeps its sound."""
    if verb.endswith("ar"):
        if ending[0] in "eé":
            stem = re.sub("(?:gu|[cgz])$", lambda end: _FRONT[end[0]], stem)
        return stem + ending
    open_stem = bool(re.search("(?:[aeoü]|(?<![gq])u)$", stem))
    if ending[0] in "aáo" and re.search("(?<!^m)[aeou]c$", stem) and not verb.endswith("cocer"):
        stem = stem[:-1] + "zc"
    elif ending[0] in "aáoe" and open_stem and verb.endswith(("uir", "üir")):
        stem = stem[:-1] + "uy"
    elif ending[0] in "aáo":
        stem = re.sub("(?:[gq]u|[cg])$", lambda end: _BACK[end[0]], stem)
    elif ending[:2] in ("ie", "ió") and open_stem:
        stem, ending = stem.replace("ü", "u"), "y" + ending[1:]
    elif ending[:2] in ("ie", "ió") and stem.endswith(("ñ", "ll")):
        ending = ending[1:]
    elif ending[0] == "i" and stem.endswith(("a", "e", "o")):
        ending = "í" + ending[1:]
    return stem + ending


def conjugate(verb: str) -> dict[str, str]:
    """
    >>> forms = conjugate("elegir")
    >>> forms["Ind.Pres.1.Sing"], forms["Ind.Past.3.Plur"], forms["Part.Fem.Sing"]
    ('elijo', 'eligieron', 'elegida')
    """
    tables = _tables()
    stem, theme = verb[:-2], verb[-2].replace("í", "i")
    first = theme == "a"
    change = _listed(verb, tables["vowels"])[1]
    strong = _stressed(stem, change)
    weak = _raised(stem) if theme == "i" and change in ("ie", "ue", "i") else stem
    if verb.endswith("cernir") or verb == "cernir":
        weak = stem
    prefix, row = _listed(verb, tables["irregular"])
    given = {name: [prefix + each for each in forms.split()] for name, forms in (row or {}).items()}

    def tense(stems: Sequence[str], endings: str) -> list[str]:
        return [_joined(verb, *pair) for pair in zip(stems, endings.split(), strict=True)]

    present = given.get("present") or tense(
        [strong if each else stem for each in _STRESSED], _PRESENT[theme]
    )
    subjunctive = given.get("subjunctive") or tense(
        [strong if each else weak for each in _STRESSED],
        _A_SUBJUNCTIVE if first else _E_SUBJUNCTIVE,
    )
    if len(subjunctive) == 1:
        subjunctive = [subjunctive[0] + ending for ending in _E_SUBJUNCTIVE.split()]
    past = given.get("past") or tense([stem, stem, weak] * 2, _A_PAST if first else _E_PAST)
    for root in given.get("strong", ()):
        past = [root + ending for ending in ("e", "iste", "o", "imos", "isteis", "ieron")]
        past[2], past[5] = re.sub("co$", "zo", past[2]), past[5].replace("jieron", "jeron")
    future = given.get("future", [stem + theme + "r"])[0]
    unreal = past[5][:-3]
    accented = unreal[:-1] + unreal[-1].translate(_ACUTE)
    tenses = {
        "Ind.Pres": present,
        "Ind.Imp": given.get("imperfect")
        or tense([stem] * 6, _A_IMPERFECT if first else _E_IMPERFECT),
        "Ind.Past": past,
        "Ind.Fut": [future + ending for ending in ("é", "ás", "á", "emos", "éis", "án")],
        "Cnd": [future + ending for ending in _E_IMPERFECT.split()],
        "Sub.Pres": subjunctive,
        "Sub.Imp": [
            (accented if ending == "ramos" else unreal) + ending
            for ending in ("ra", "ras", "ra", "ramos", "rais", "ran")
        ],
    }
    forms = {
        f"{name}.{person}": form
        for name, each in tenses.items()
        for person, form in zip(_PERSONS, each, strict=True)
    }
    command = given.get("command", [present[2]])[0]
    if prefix and command.endswith(("en", "on")):
        command = command[:-2] + command[-2:].translate(_ACUTE)
    forms |= {f"Imp.{person}": forms[f"Sub.Pres.{person}"] for person in _PERSONS[2:]}
    forms |= {"Imp.2.Sing": command, "Imp.2.Plur": verb[:-1] + "d", "Inf": verb}
    if verb == "ir":
        forms["Imp.1.Plur"] = "vamos"
    forms["Ger"] = given.get("gerund", [_joined(verb, weak, "ando" if first else "iendo")])[0]
    start, end = _listed(verb, tables["participles"])
    regular = start + end if end else _joined(verb, stem, "ado" if first else "ido")
    participle = given.get("participle", [regular])[0][:-1]
    for cell, ending in (("Masc.Sing", "o"), ("Fem.Sing", "a"), ("Masc.Plur", "os")):
        forms[f"Part.{cell}"] = participle + ending
    forms["Part.Fem.Plur"] = participle + "as"
    return {cell: _unaccented(form) for cell, form in forms.items()}


def _unaccented(form: str) -> str:
    if _ONE_SYLLABLE.fullmatch(form):
        return form.translate(str.maketrans("áéíó", "aeio"))
    return form
