"""Italian verbs: the three conjugations, and the irregular parts that `verbs.toml` lists."""

import functools
import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from treespeak.languages.romance.paradigms import agreeing, tense


@functools.cache
def _table() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("verbs.toml").read_text(encoding="utf-8"))


def conjugate(lemma: str) -> dict[str, str]:
    """
    >>> [conjugate(each)["IndPres1Sing"] for each in ("pagare", "finire", "proporre")]
    ['pago', 'finisco', 'propongo']
    """
    if not lemma.endswith(("are", "ere", "ire", "rre")):
        return {}
    parts = _irregular_parts(lemma)
    long = parts.get("long", [lemma])[0]
    stem, vowel = long[:-3], long[-3]
    if vowel not in _table()["past"]:  # an unknown verb in -rre
        return {}
    stressed = lemma in _table()["stressed_i"].split()

    def add(endings: str) -> list[str]:
        return [_join(stem, each, vowel, stressed) for each in endings.split()]

    plain = vowel != "i" or lemma.endswith(tuple(_table()["without_isc"].split()))
    plain = plain and lemma not in _table()["with_isc"].split()
    present = parts.get("present") or add(_table()["present"][vowel if plain else "isc"])
    we = present[3]
    singular = present[1] if vowel == "a" else present[0][:-1] + "a"
    singular = parts.get("subjunctive", [singular])[0]
    subjunctive = [singular] * 3 + [we, we[:-2] + "te", singular + "no"]
    past: Sequence[str] = add(_table()["past"][vowel])
    if strong := parts.get("past"):
        root = strong[0][:-1]
        weak = [root + "i", past[1], root + "e", *past[3:5], root + "ero"]
        past = list(strong) if strong[1:] else weak
    future = parts.get("future", add("ir" if vowel == "i" else "er"))[0]
    participle = parts.get("participle", add({"a": "ato", "e": "uto", "i": "ito"}[vowel]))[0]
    command = parts.get("imperative", [present[2 if vowel == "a" else 1], present[4]])
    if lemma == "dire":
        command = ["di'", command[1]]
    imperfect = parts.get("imperfect") or [
        stem + vowel + each for each in ("vo", "vi", "va", "vamo", "vate", "vano")
    ]
    return {
        "Inf": lemma,
        "Ger": stem + ("ando" if vowel == "a" else "endo"),
        **agreeing("Part", [participle[:-1] + each for each in "oaie"]),
        **tense("IndPres", present),
        **tense("IndImp", imperfect),
        **tense("IndPast", past),
        **tense("IndFut", _after(future, "ò ai à emo ete anno")),
        **tense("Cnd", _after(future, "ei esti ebbe emmo este ebbero")),
        **tense("SubPres", subjunctive),
        **tense("SubImp", _after(past[4][:-3], "ssi ssi sse ssimo ste ssero")),
        "Imp2Sing": command[0],
        "Imp3Sing": singular,
        "Imp1Plur": we,
        "Imp2Plur": command[1],
        "Imp3Plur": singular + "no",
    }


def _after(stem: str, endings: str) -> list[str]:
    return [stem + each for each in endings.split()]


def _irregular_parts(lemma: str) -> dict[str, Sequence[str]]:
    for start in range(len(lemma) - 2):
        prefix, ending = lemma[:start], lemma[start:]
        parts = _table()["irregular"].get(ending)
        if parts is None and (pair := _table()["strong"].get(ending)):
            parts = dict(zip(("past", "participle"), pair.split(), strict=True))
        if parts is not None and prefix in parts.get("only", [prefix]):
            return {
                name: [_prefix(prefix, each) for each in forms.split()]
                for name, forms in parts.items()
                if name != "only" and forms != "-"
            }
    return {}


def _prefix(prefix: str, form: str) -> str:
    """A monosyllable shows its stress once it has a prefix: fa, rifà."""
    if prefix and re.fullmatch("(f|d|st|v|s)[ao]", form):
        form = form[:-1] + {"a": "à", "o": "ò"}[form[-1]]
    return prefix + form


def _join(stem: str, ending: str, vowel: str, stressed: bool) -> str:
    if vowel == "e" and stem.endswith("c") and ending == "uto":
        return stem + "iuto"
    if vowel == "a" and stem.endswith(("c", "g")) and ending[0] in "ei":
        return stem + "h" + ending
    if stem.endswith("i") and not (stressed and ending != "iamo"):
        soft = stem.endswith(("ci", "gi")) and ending[0] == "e"
        if soft or ending[0] == "i":
            return stem[:-1] + ending
    return stem + ending
