"""The declensions that follow from spelling alone: adjectives, participles and names."""

import re
from collections.abc import Mapping

from treespeak.languages.russian import WORDS

CASES = ("Nom", "Gen", "Dat", "Acc", "Ins", "Loc")
ADJECTIVAL = WORDS.by_word("declension.nominatives")
_SOFT, _HUSHING = str.maketrans("ыоау", "иеяю"), str.maketrans("ыо", "ие")
_VELAR = str.maketrans("ы", "и")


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
        for gender, endings in WORDS["declension.adjectives"].items()
        for case, ending in zip(CASES, endings.split(), strict=True)
    }
    forms |= {"Nom.Masc": lemma, "Acc.Masc": lemma}
    return forms | {"AccAnim.Masc": forms["Gen.Masc"], "AccAnim.Plur": forms["Gen.Plur"]}


def masculine(form: str) -> str:
    """The likely lemma of an adjective that is given in any nominative."""
    soft = form[-2:-1] in "яие" or form[-3:-2] in "гкхжчшщ"
    return form if form[-1] in "йи" else form[:-2] + ("ий" if soft else "ый")


def as_attribute(forms: Mapping[str, str], column: str, animate: bool) -> dict[str, str]:
    """An adjective's forms under the cells of the noun that it agrees with."""
    return {
        f"{case}.{number}": forms.get(f"{case}{'Anim' * animate}.{own}") or forms[f"{case}.{own}"]
        for case in CASES
        for number, own in (("Sing", column or "Masc"), ("Plur", "Plur"))
    }


def short_participle(lemma: str) -> dict[str, str]:
    """
    >>> short_participle("решённый")["Short.Fem"], short_participle("закрытый")["Short.Masc"]
    ('решена', 'закрыт')
    """
    stem = re.sub("нн$", "н", lemma[:-2])
    long = re.sub("ён$", "ен", stem)
    endings = {"Fem": "а", "Neut": "о", "Plur": "ы"}
    return {"Short.Masc": stem} | {f"Short.{cell}": long + end for cell, end in endings.items()}


def guess_adjective(lemma: str) -> dict[str, str]:
    if plain := re.fullmatch("(.+[^аеёиоуыэюянй])ный", lemma):
        short = short_participle(lemma) | {"Short.Masc": plain[1].removesuffix("ь") + "ен"}
        return decline_adjective(lemma) | short
    if re.fullmatch(".+(?:[ыи]й|ой)(?:ся)?", lemma):
        return decline_adjective(lemma)
    if re.search("(?:[оеё]в|[иы]н)$", lemma):  # Иринин, Иринина, Ирининого
        forms = decline_adjective(lemma + "ый")
        direct = [cell for cell in forms if cell.startswith(("Nom.", "Acc."))]
        return forms | {cell: forms[cell][: -2 if "Masc" in cell else -1] for cell in direct}
    if re.search("[а-я]{3}[аоы]$", lemma):  # a short form, which a parse gave for its lemma
        return {"Short." + {"а": "Fem", "о": "Neut", "ы": "Plur"}[lemma[-1]]: lemma}
    return dict.fromkeys(decline_adjective("белый"), lemma)


def decline_name(name: str, gender: str, kind: str) -> dict[str, str]:
    """The singular of a `given` name, `surname` or `place`. Many do not change.

    >>> [decline_name("Блюм", each, "surname")["Dat.Sing"] for each in ("Masc", "Fem")]
    ['Блюму', 'Блюм']
    """
    obliques = [name] * 5
    for ending, needs, dropped, endings in WORDS["declension.names"]:
        if re.search(ending, name) and set(needs.split()) <= {gender, kind}:
            stem = name[: len(name) - dropped]
            obliques = [stem + each for each in endings.split()] or obliques
            break
    if kind == "place" and name[-1] not in "ая":
        obliques[2] = name
    return {f"{case}.Sing": form for case, form in zip(CASES, [name, *obliques], strict=True)}
