"""Every form of a Spanish verb, from its infinitive and the classes in verbs.toml."""

import functools
import re
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from treespeak.languages.romance import paradigms
from treespeak.languages.spanish.declension import ACUTE, BARE

T = TypeVar("T")

INFINITIVE = re.compile(r"[a-zñüáéíóú]*(?:ar|er|ir|ír)")
_STRESSED = (True, True, True, False, False, True)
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
    >>> forms["IndPres1Sing"], forms["IndPast3Plur"], forms["PartFemSing"]
    ('elijo', 'eligieron', 'elegida')
    """
    tables = _tables()
    stem, theme = verb[:-2], verb[-2].replace("í", "i")
    first, endings = theme == "a", tables["endings"][theme]
    change = _listed(verb, tables["vowels"])[1]
    strong = _stressed(stem, change)
    weak = _raised(stem) if theme == "i" and change in ("ie", "ue", "i") else stem
    if verb.endswith("cernir"):
        weak = stem
    prefix, row = _listed(verb, tables["irregular"])
    given = {name: [prefix + each for each in forms.split()] for name, forms in (row or {}).items()}

    def tense(stems: Sequence[str], name: str) -> list[str]:
        regular = zip(stems, endings[name].split(), strict=True)
        return given.get(name) or [_joined(verb, *pair) for pair in regular]

    present = tense([strong if each else stem for each in _STRESSED], "present")
    subjunctive = tense([strong if each else weak for each in _STRESSED], "subjunctive")
    if len(subjunctive) == 1:
        subjunctive = [subjunctive[0] + ending for ending in ("a", "as", "a", "amos", "áis", "an")]
    past = tense([stem, stem, weak] * 2, "past")
    for root in given.get("strong", ()):
        past = [root + ending for ending in ("e", "iste", "o", "imos", "isteis", "ieron")]
        past[2], past[5] = re.sub("co$", "zo", past[2]), past[5].replace("jieron", "jeron")
    future = given.get("future", [stem + theme + "r"])[0]
    unreal = past[5][:-3]
    accented = unreal[:-1] + unreal[-1].translate(ACUTE)
    tenses = {
        "IndPres": present,
        "IndImp": tense([stem] * 6, "imperfect"),
        "IndPast": past,
        "IndFut": [future + ending for ending in ("é", "ás", "á", "emos", "éis", "án")],
        "Cnd": [future + ending for ending in ("ía", "ías", "ía", "íamos", "íais", "ían")],
        "SubPres": subjunctive,
        "SubImp": [
            (accented if ending == "ramos" else unreal) + ending
            for ending in ("ra", "ras", "ra", "ramos", "rais", "ran")
        ],
    }
    forms = {k: v for name, each in tenses.items() for k, v in paradigms.tense(name, each).items()}
    command = given.get("command", [present[2]])[0]
    if prefix and command.endswith(("en", "on")):
        command = command[:-2] + command[-2:].translate(ACUTE)
    forms |= {f"Imp{person}": forms[f"SubPres{person}"] for person in paradigms.PERSONS[2:]}
    forms |= {"Imp2Sing": command, "Imp2Plur": verb[:-1] + "d", "Inf": verb}
    if verb == "ir":
        forms["Imp1Plur"] = "vamos"
    forms["Ger"] = given.get("gerund", [_joined(verb, weak, "ando" if first else "iendo")])[0]
    start, end = _listed(verb, tables["participles"])
    regular = start + end if end else _joined(verb, stem, "ado" if first else "ido")
    participle = given.get("participle", [regular])[0][:-1]
    forms |= paradigms.agreeing("Part", [participle + each for each in ("o", "a", "os", "as")])
    return {k: v.translate(BARE) if _ONE_SYLLABLE.fullmatch(v) else v for k, v in forms.items()}
