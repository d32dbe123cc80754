"""Spanish forms. Apocope (gran, buen) depends on a word's place, and so is the grammar's."""

import re
from dataclasses import replace
from pathlib import Path

from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.morphology import Features, Morphology
from treespeak.languages.spanish.conjugation import INFINITIVE, conjugate
from treespeak.languages.spanish.declension import feminine, likely_gender, plural

_STRESSED_A = re.compile(r"h?(?:á\w*|a[^aeiouáéíóú]+[iu]?a)")
_PREFIXED = re.compile(
    r"(re|des|pre|auto|sobre|co|inter|sub|super|anti|ex|micro|mini|multi)(.{5,})"
)
# No a, i or u changes under stress, so such a verb changes only its spelling: zurzo, delinco.
_SPELLING_ONLY = re.compile(r"\w*[aiu][lnr](?:c|g|gu|qu)[ei]r")
_SUPERLATIVE = {"c": "qu", "g": "gu", "z": "c", "bl": "bil"}


def noun_forms(lemma: str, woman: str = "") -> dict[str, str]:
    forms = {"Sing": lemma, "Plur": plural(lemma)}
    return forms | ({"Fem.Sing": woman, "Fem.Plur": plural(woman)} if woman else {})


def adjective_forms(lemma: str, female: str) -> dict[str, str]:
    forms = {"Masc.Sing": lemma, "Masc.Plur": plural(lemma)}
    return forms | {"Fem.Sing": female, "Fem.Plur": plural(female)}


class Spanish(Morphology):
    def derive(self, lemma: str, upos: str, gender: str) -> Entry | None:
        if upos == "ADV":
            return Entry(lemma, upos)
        if upos == "PROPN":
            first = self.dictionary.look_up(lemma.split(" ")[0], upos)
            return replace(first[0], lemma=lemma) if first and "human" in first[0].flags else None
        if upos == "NOUN" and " de " in lemma:
            head, rest = lemma.split(" de ", 1)
            return _extended(self.find(head, upos, gender), lemma, "", f" de {rest}")
        if upos == "VERB" and _SPELLING_ONLY.fullmatch(lemma):
            return Entry(lemma, upos, conjugate(lemma))
        match = _PREFIXED.fullmatch(lemma)
        known = match and self.dictionary.look_up(match[2], "VERB" if upos == "AUX" else upos)
        return _extended(known[0], lemma, match[1], "") if match and known else None

    def is_variant(self, lemma: str, form: str, usual: str) -> bool:
        subjunctive = re.sub("ra(s|mos|is|n)?$", r"se\1", usual)
        return form == subjunctive or (form, usual) == ("hay", "ha")

    def guess(self, lemma: str, upos: str, gender: str) -> Entry:
        if upos in ("VERB", "AUX"):
            forms = conjugate(lemma) if INFINITIVE.fullmatch(lemma) and len(lemma) > 2 else {}
            return Entry(lemma, "VERB", forms, guessed=("form",))
        if upos == "ADJ":
            return Entry(lemma, upos, adjective_forms(lemma, feminine(lemma)), guessed=("form",))
        head, space, rest = lemma.partition(" ")
        if upos == "NOUN":
            gender = gender or likely_gender(head)
            stressed = gender == "Fem" and _STRESSED_A.fullmatch(head)
            forms = {"Sing": lemma, "Plur": plural(head) + space + rest}
            flags = frozenset(["stressed_a"] if stressed else [])
            return Entry(lemma, upos, forms, gender, flags, ("form", "gender"))
        return Entry(lemma, upos, {}, "Fem" if head.endswith("a") else "Masc", guessed=("gender",))

    def select(self, entry: Entry, features: Features) -> str | None:
        if entry.upos == "VERB":
            return _verb(entry, features)
        if entry.upos == "NOUN":
            return _noun(entry, features)
        if entry.upos != "ADJ":
            return entry.lemma
        if features.get("Degree") == "Abs" and "ísim" not in entry.lemma:
            return _agreeing(_superlative(entry.lemma), features)
        return _agreeing(entry, features)


def _extended(entry: Entry | None, lemma: str, before: str, after: str) -> Entry | None:
    if entry is None:
        return None
    forms = {cell: before + form + after for cell, form in entry.forms.items()}
    flags = entry.flags - {"stressed_a"} if before else entry.flags
    return replace(entry, lemma=lemma, forms=forms, flags=flags)


def _superlative(lemma: str) -> Entry:
    stem = re.sub("(?:i?o|e)$", "", lemma).translate(str.maketrans("áéíóú", "aeiou"))
    stem = re.sub("(?:[cgz]|bl)$", lambda end: _SUPERLATIVE[end[0]], stem)
    return Entry(lemma, "ADJ", adjective_forms(stem + "ísimo", stem + "ísima"))


def _agreeing(entry: Entry, features: Features, prefix: str = "") -> str | None:
    genders = [features["Gender"]] if "Gender" in features else ["Masc", "Fem"]
    numbers = [features["Number"]] if "Number" in features else ["Sing", "Plur"]
    forms = {entry.forms.get(f"{prefix}{each}.{number}") for each in genders for number in numbers}
    return forms.pop() if len(forms) == 1 else None


def _noun(entry: Entry, features: Features) -> str | None:
    number = "Plur" if "plural" in entry.flags else features.get("Number")
    if features.get("Gender", entry.gender) == "Fem":
        if "Fem.Sing" in entry.forms:
            return entry.forms.get(f"Fem.{number}")
        # Treebanks give "política" the lemma "político".
        if entry.gender == "Masc" and entry.lemma.endswith(("o", "or")):
            return None
    if number is None and entry.forms.get("Plur") == entry.lemma:
        return entry.lemma
    return entry.forms.get(number or "")


def _verb(entry: Entry, features: Features) -> str | None:
    kind, mood, tense = features.get("VerbForm"), features.get("Mood"), features.get("Tense")
    if kind in ("Inf", "Ger"):
        return entry.forms.get(kind)
    if kind == "Part":
        plain = "Gender" not in features and "Number" not in features
        return entry.forms.get("Part.Masc.Sing") if plain else _agreeing(entry, features, "Part.")
    if mood == "Sub" and tense == "Past":
        tense = "Imp"
    name = mood if mood in ("Cnd", "Imp") else f"{mood}.{tense}"
    return entry.forms.get(f"{name}.{features.get('Person')}.{features.get('Number')}")


MORPHOLOGY = Spanish(Path(__file__).with_name("dictionary.tsv.gz"))
