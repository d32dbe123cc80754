"""The declensions that follow from spelling alone: adjectives, participles and names."""

import re

CASES = ("Nom", "Gen", "Dat", "Acc", "Ins", "Loc")
ADJECTIVE = re.compile(r".+(?:[ыи]й|ой)(?:ся)?")

_ADJECTIVE = {
    "Masc": "ый ого ому ый ым ом",
    "Fem": "ая ой ой ую ой ой",
    "Neut": "ое ого ому ое ым ом",
    "Plur": "ые ых ым ые ыми ых",
}
_SOFT, _HUSHING = str.maketrans("ыоау", "иеяю"), str.maketrans("ыо", "ие")
_VELAR = str.maketrans("ы", "и")
# A name's ending, the genders that decline so, how many letters go, and the oblique endings.
_NAMES = (
    ("(?:[оеё]в|[иы]н)$", "surname Masc", 0, "а у а ым е"),
    ("(?:[оеё]в|[иы]н)а$", "surname Fem", 1, "ой ой у ой ой"),
    ("(?:[иы]х|[иуо]а)$", "", 0, ""),
    ("ия$", "", 1, "и и ю ей и"),
    ("я$", "", 1, "и е ю ей е"),
    ("[жчшщ]а$", "", 1, "и е у ей е"),
    ("ца$", "", 1, "ы е у ей е"),
    ("[гкх]а$", "", 1, "и е у ой е"),
    ("[^аеиоуэ]а$", "", 1, "ы е у ой е"),
    ("ий$", "Masc", 1, "я ю я ем и"),
    ("[йь]$", "Masc", 1, "я ю я ем е"),
    ("ь$", "place Fem", 1, "и и ь ью и"),
    ("[аеиоуя][влмнр]ец$", "Masc", 2, "ца цу ца цем це"),
    ("[жчшщц]$", "Masc", 0, "а у а ем е"),
    ("[бвгдзклмнпрстфх]$", "Masc", 0, "а у а ом е"),
)


def without_yo(text: str) -> str:
    return text.replace("ё", "е").replace("Ё", "Е")


def decline_adjective(lemma: str) -> dict[str, str]:
    """
    >>> decline_adjective("строящийся")["Acc.Fem"], decline_adjective("синий")["Gen.Masc"]
    ('строящуюся', 'синего')
    """
    word = lemma.removesuffix("ся")
    stem, particle = word[:-2], lemma[len(word) :]
    if stem[-1] in "гкх" or (stem[-1] in "жчшщ" and word.endswith("ой")):
        spelling = _VELAR
    elif stem[-1] in "жчшщ":
        spelling = _HUSHING
    else:
        spelling = _SOFT if word.endswith("ий") else {}
    forms = {
        f"{case}.{gender}": stem + ending[0].translate(spelling) + ending[1:] + particle
        for gender, endings in _ADJECTIVE.items()
        for case, ending in zip(CASES, endings.split(), strict=True)
    }
    forms |= {"Nom.Masc": lemma, "Acc.Masc": lemma}
    return forms | {"AccAnim.Masc": forms["Gen.Masc"], "AccAnim.Plur": forms["Gen.Plur"]}


def short_participle(lemma: str) -> dict[str, str]:
    """
    >>> short_participle("решённый")["Short.Fem"], short_participle("закрытый")["Short.Masc"]
    ('решена', 'закрыт')
    """
    stem = re.sub("нн$", "н", lemma[:-2])
    long = re.sub("ён$", "ен", stem)
    endings = {"Fem": "а", "Neut": "о", "Plur": "ы"}
    return {"Short.Masc": stem} | {f"Short.{cell}": long + end for cell, end in endings.items()}


def decline_name(name: str, gender: str, kind: str) -> dict[str, str]:
    """The singular of a `given` name, `surname` or `place`. Many do not change.

    >>> [decline_name("Блюм", each, "surname")["Dat.Sing"] for each in ("Masc", "Fem")]
    ['Блюму', 'Блюм']
    """
    obliques = [name] * 5
    if re.search("(?:[сц]к[иао]|[^аеиоуя]ы)[йя]$|[^аеиоуя]{2}ая$|[оеи][вн]ая$", name):
        forms = decline_adjective(re.sub("ая$", "ой", name))
        obliques = [forms[f"{case}.{'Fem' if name[-1] == 'я' else 'Masc'}"] for case in CASES[1:]]
        obliques[2] = obliques[2 if name[-1] == "я" else 0]
    else:
        for ending, needs, dropped, endings in _NAMES:
            if re.search(ending, name) and set(needs.split()) <= {gender, kind}:
                obliques = [
                    name[: len(name) - dropped] + each for each in endings.split()
                ] or obliques
                break
    if kind == "place" and name[-1] not in "ая":
        obliques[2] = name
    return {f"{case}.Sing": form for case, form in zip(CASES, [name, *obliques], strict=True)}
