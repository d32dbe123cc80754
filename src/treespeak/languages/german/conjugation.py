"""German verbs: the weak conjugation, and the strong one from its principal parts."""

import functools
import re
import tomllib
from pathlib import Path

PERSONS = ("1Sing", "2Sing", "3Sing", "1Plur", "2Plur", "3Plur")
_NEEDS_E = re.compile("(?:[dt]|(?:[^aeiouäöüylrmnh]|ch)[mn])$")
_SIBILANTS = ("s", "ß", "x", "z")
_UMLAUTS = {"a": "ä", "o": "ö", "u": "ü", "au": "äu"}
_TABLE = tomllib.loads(Path(__file__).with_name("conjugation.toml").read_text(encoding="utf-8"))
PARTICLES = tuple(sorted(_TABLE["particles"].split(), key=len, reverse=True))
PREFIXES = tuple(_TABLE["prefixes"].split())
STRONG = _TABLE["strong"]


def umlaut(word: str) -> str:
    """
    >>> umlaut("verlor"), umlaut("brachte"), umlaut("ging")
    ('verlör', 'brächte', 'ging')
    """
    return re.sub("(au|[aou])(?=[^aeiou]*e?$)", lambda found: _UMLAUTS[found[0]], word)


def conjugate(verb: str, strong: str = "", with_ge: bool = True) -> dict[str, str]:
    """The forms of a verb without its particle. `strong` is the irregular verb that it ends in.

    >>> [conjugate("erhalten", "halten", False)[each] for each in ("IndPres2Sing", "Part")]
    ['erhältst', 'erhalten']
    """
    stem = verb[:-2] if verb.endswith("en") and not verb.endswith("knien") else verb[:-1]
    e = "e" if _NEEDS_E.search(stem) else ""
    first = re.sub("(?<=[^aeiou])el$", "l", stem) + "e" if verb.endswith("eln") else stem + "e"
    present = [first, _second(stem + e), f"{stem}{e}t", verb, f"{stem}{e}t", verb]
    past = unreal = f"{stem}{e}te"
    participle = f"{'ge' * with_ge}{stem}{e}t"
    command = first if e or verb.endswith(("eln", "ern", "igen", "ieren")) else stem
    if strong:
        prefix = verb.removesuffix(strong)
        third, past, participle, *given = STRONG[strong].split()
        unreal = prefix + (given[0] if given else umlaut(past).removesuffix("e") + "e")
        past = prefix + past
        participle = prefix + participle.removeprefix("ge") if prefix else participle
        if third != "-":
            changed = prefix + (third if stem.endswith("t") else third[:-1])
            present[1:3] = _second(changed), prefix + third
            if "i" in third and strong not in ("werden", "sein"):
                command = changed
    if listed := _TABLE["present"].get(strong or verb):
        present = [verb.removesuffix(strong or verb) + each for each in listed.split()]
    reported = [first, stem + "est", first, verb, stem + "et", verb]
    forms = {"Inf": verb, "Part": participle, "PartPres": re.sub("(?<=[iu])n$", "en", verb) + "d"}
    forms |= {"Imp2Sing": command, "Imp2Plur": present[4]}
    forms |= {"Imp1Plur": reported[3], "Imp3Plur": reported[3]}
    tenses = {"IndPres": present, "IndPast": _past(past)}
    tenses |= {"SubPres": reported, "SubPast": _past(unreal)}
    for name, six in tenses.items():
        forms |= {name + person: form for person, form in zip(PERSONS, six, strict=True)}
    irregular = _TABLE["cells"].get(strong or verb, {})
    return forms | {cell: verb.removesuffix(strong or verb) + irregular[cell] for cell in irregular}


def verb_stems(lemma: str, particle: str, strong: str) -> list[str]:
    """What each of a verb's forms starts with, found without conjugating it."""
    verb = lemma.removeprefix(particle)
    if strong or verb in _TABLE["present"]:
        start = lemma.removesuffix(strong or verb)
        return [start + each for each in _irregular_stems(strong or verb, strong)]
    return [particle + ge + verb[: -3 if verb.endswith("eln") else -2] for ge in ("", "ge")]


@functools.cache
def _irregular_stems(verb: str, strong: str) -> set[str]:
    forms = conjugate(verb, strong)
    return {each[:4] for each in (*forms.values(), forms["Part"].removeprefix("ge"))}


def _second(stem: str) -> str:
    return stem + ("t" if stem.endswith(_SIBILANTS) else "st")


def _past(third: str) -> list[str]:
    plural = third + ("n" if third.endswith("e") else "en")
    dental = "e" if third.endswith(("d", "t")) else ""
    second = third + ("est" if dental or third.endswith(_SIBILANTS) else "st")
    return [third, second, third, plural, f"{third}{dental}t", plural]
