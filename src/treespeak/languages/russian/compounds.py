"""Names and terms of several words: Анна Каренина, Нижний Новгород, номер заказа."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Protocol

from treespeak.grammar.words.dictionary import Dictionary, Entry
from treespeak.languages.russian.declension import (
    CASES,
    decline_adjective,
    decline_name,
    without_yo,
)

# The gender or number that each nominative ending of an adjective shows.
ADJECTIVAL = {"ый": "Masc", "ий": "Masc", "ой": "Masc", "ая": "Fem", "яя": "Fem"}
ADJECTIVAL |= {"ое": "Neut", "ее": "Neut", "ые": "Plur", "ие": "Plur"}
SURNAME = re.compile(r".{2,}(?:[оеё]ва?|[иы]на?|[сц]к(?:ий|ой|ая)|ко|[иы]х|дзе|швили)")
_POSSESSIVE = re.compile(r".{2,}(?:[оеё]в|ин)а?")
_PARTICLES = frozenset(["де", "да", "ди", "фон", "ван", "дер", "ле", "аль", "бен", "ибн"])
_CELLS = tuple(f"{case}.{number}" for case in CASES for number in ("Sing", "Plur"))


class SingleWords(Protocol):
    """What the morphology knows of each word of a compound."""

    @property
    def dictionary(self) -> Dictionary: ...
    def find(self, lemma: str, upos: str) -> Entry | None: ...
    def entry(self, lemma: str, upos: str, gender: str) -> Entry: ...
    def name(self, lemma: str, gender: str = "", kind: str = "") -> Entry | None: ...
    def guess_name(self, lemma: str, gender: str, kind: str) -> Entry: ...
    def adjective_of(self, form: str) -> Entry | None: ...


def phrase_entry(morphology: SingleWords, lemma: str, upos: str, gender: str) -> Entry:
    """A term or a name of several words. Its first noun declines, and any adjectives before."""
    parts = lemma.split(" ")
    at = next(
        at
        for at, part in enumerate(parts)
        if at + 1 == len(parts)
        or part[-2:] not in ADJECTIVAL
        or (upos == "PROPN" and morphology.name(part, "", "given"))
        or (
            morphology.dictionary.look_up(part.lower(), "NOUN")
            and not morphology.adjective_of(part)
        )
    )
    known = morphology.name(parts[at]) if upos == "PROPN" else None
    common = morphology.find(parts[at], "NOUN")
    named = all(each[:1].isupper() or each in _PARTICLES for each in parts)
    possessive = len(parts) == 2 and _POSSESSIVE.fullmatch(parts[0])
    if upos == "PROPN" and re.fullmatch(
        r"\w{2,}(?:[оеё]в|ин)ы [а-я]+[ыи]", lemma
    ):  # Воробьёвы горы
        entry = phrase_entry(morphology, f"{parts[0]}е {parts[1]}", upos, gender)
        forms = {cell: form.replace("ые ", "ы ", 1) for cell, form in entry.forms.items()}
        return replace(entry, lemma=lemma, forms=forms)
    if upos == "PROPN" and possessive and (place := _owned_place(morphology, *parts)):
        return place
    human = "animate" in known.flags if known else not common or parts[0].endswith(".")
    if upos == "PROPN" and at == 0 and named and (human or morphology.name(parts[0], "", "given")):
        return person(morphology, lemma, gender)
    head = known if known and "place" in known.flags else common
    if at and ADJECTIVAL[parts[at - 1][-2:]] == "Plur" and not (head and "plural" in head.flags):
        head = _plural(morphology, parts[at])
    head = head or morphology.entry(parts[at], upos, gender)
    column = "Plur" if "plural" in head.flags else head.gender.replace("Com", "Masc")
    adjectives = [
        as_attribute(
            decline_adjective(_masculine(part, morphology.adjective_of(part))),
            column,
            "animate" in head.flags,
        )
        for part in parts[:at]
    ]
    cells = {cell: (cell, cell) for cell in head.forms}
    if "Gen.Sing" in cells:
        cells["Paucal"] = ("Nom.Plur" if column == "Fem" else "Gen.Plur", "Gen.Sing")
    forms = {
        cell: " ".join([*(each[first] for each in adjectives), head.forms[own], *parts[at + 1 :]])
        for cell, (first, own) in cells.items()
    }
    flags = head.flags - {"indeclinable"} if adjectives else head.flags
    return replace(head, lemma=lemma, upos=upos, forms=forms, flags=flags)


def _plural(morphology: SingleWords, word: str) -> Entry:
    """The noun of a name that is plural: Великие Луки, Чистые Пруды."""
    nouns = (morphology.find(word[:-1] + each, "NOUN") for each in ("а", "я", "", "ь", "о", "е"))
    fitting = (
        each for each in nouns if each and without_yo(each.forms.get("Nom.Plur", "")) == word
    )
    noun = next(fitting, None) or morphology.entry(word[:-1] + "а", "NOUN", "Fem")
    forms = {cell: form for cell, form in noun.forms.items() if cell.endswith("Plur")}
    return replace(noun, forms=forms, gender="", flags=frozenset(["plural"]), unsure=())


def _owned_place(morphology: SingleWords, owner: str, word: str) -> Entry | None:
    """A possessive adjective and a thing: в Сергиевом Посаде, в Марьиной Роще."""
    noun, gender = morphology.find(word, "NOUN"), "Fem" if owner.endswith("а") else "Masc"
    given = any(morphology.name(each, "", "given") for each in (owner, word))
    if given or not noun or "animate" in noun.flags or noun.gender != gender:
        return None
    first = decline_name(owner, gender, "surname")
    if gender == "Masc":
        first |= {"Acc.Sing": owner, "Loc.Sing": owner + "ом"}
    forms = {cell: f"{form} {noun.forms[cell]}" for cell, form in first.items()}
    return Entry(f"{owner} {word}", "PROPN", forms, gender, frozenset(["place"]))


def double_name(morphology: SingleWords, lemma: str, gender: str, kind: str) -> Entry | None:
    """Both halves decline in Каменск-Уральский and in Римский-Корсаков."""
    first, _, last = lemma.rpartition("-")
    start, on, river = lemma.partition("-на-")
    town = morphology.name(start, "", "place") or morphology.find(start, "NOUN") if on else None
    if on and kind in ("", "place"):
        forms = town.forms if town else decline_name(start, "Masc", "place")
        forms = {cell: form + on + river for cell, form in forms.items()}
        return Entry(lemma, "PROPN", forms, town.gender if town else "Masc", frozenset(["place"]))
    town = morphology.name(first, "", "place") or morphology.find(first, "NOUN")
    if (town or first.endswith("ск")) and last.endswith(("ский", "ный")) and kind in ("", "place"):
        halves = [decline_name(each, "Masc", "place") for each in (first, last)]
        gender, flags = "Masc", ["place"]
    elif all(map(SURNAME.fullmatch, (first, last))) and kind in ("", "surname"):
        gender, flags = gender or ("Fem" if last[-1] in "ая" else "Masc"), ["animate"]
        halves = [decline_name(each, gender, "surname") for each in (first, last)]
    else:
        return None
    forms = {cell: f"{form}-{halves[1][cell]}" for cell, form in halves[0].items()}
    return Entry(lemma, "PROPN", forms, gender, frozenset(flags))


def person(morphology: SingleWords, lemma: str, gender: str) -> Entry:
    """Each of a person's names declines by itself, in the gender that any of them shows."""
    parts = lemma.split(" ")
    kinds = ["given", "patronymic", "surname"]
    found = [
        next(
            filter(
                None,
                (morphology.name(part, gender, kind) for kind in (kinds[::-1] if at else kinds)),
            ),
            None,
        )
        for at, part in enumerate(parts)
    ]
    shown = [each for each in found if each and each.gender != "Com"]
    shown.sort(key=lambda each: "given" not in each.flags and not SURNAME.fullmatch(each.lemma))
    sure = gender or (
        shown and ("surname" not in shown[0].flags or SURNAME.fullmatch(shown[0].lemma))
    )
    gender = gender or (shown[0].gender if sure else "Fem" if parts[0][-1] in "ая" else "Masc")
    entries = []
    for at, part in enumerate(parts):
        order = kinds[::-1] if at else kinds
        known = next(filter(None, (morphology.name(part, gender, kind) for kind in order)), None)
        if (
            part in _PARTICLES
            or part.endswith(".")
            or (known and "surname" in known.flags and gender == "Fem" and part[-1] not in "ая")
        ):
            known = unchanging(part, "PROPN", gender)
        entries.append(known or morphology.guess_name(part, gender, "surname" if at else "given"))
    forms = {
        f"{case}.Sing": " ".join(each.forms.get(f"{case}.Sing", each.lemma) for each in entries)
        for case in CASES
    }
    guessed = ("form",) * any("form" in each.guessed for each in entries)
    guessed += ("gender",) * (not sure)
    return Entry(lemma, "PROPN", forms, gender, frozenset(["animate"]), guessed)


def unchanging(lemma: str, upos: str, gender: str, guessed: tuple[str, ...] = ()) -> Entry:
    forms = dict.fromkeys(_CELLS, lemma)
    return Entry(lemma, upos, forms, gender, frozenset(["indeclinable"]), guessed)


def _masculine(form: str, known: Entry | None) -> str:
    """The lemma of an adjective that is given in any nominative."""
    if known or form[-1] == "й":
        return known.lemma if known else form
    return form[:-2] + ("ий" if form[-2] in "яие" or form[-3:-2] in "гкхжчшщ" else "ый")


def as_attribute(forms: Mapping[str, str], column: str, animate: bool) -> dict[str, str]:
    """An adjective's forms under the cells of the noun that it agrees with."""
    return {
        f"{case}.{number}": forms.get(f"{case}{'Anim' * animate}.{own}") or forms[f"{case}.{own}"]
        for case in CASES
        for number, own in (("Sing", column or "Masc"), ("Plur", "Plur"))
    }
