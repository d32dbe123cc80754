"""Spanish forms. Apocope (gran, buen) depends on a word's place, and so is the grammar's."""

import re
from dataclasses import replace
from pathlib import Path

from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.morphology import Features
from treespeak.languages.romance.paradigms import RomanceMorphology, agreeing
from treespeak.languages.spanish.conjugation import INFINITIVE, conjugate
from treespeak.languages.spanish.declension import BARE, feminine, likely_gender, plural

_STRESSED_A = re.compile(r"h?(?:á\w*|a[^aeiouáéíóú]+[iu]?a)")
_PREFIXED = re.compile(
    r"(re|des|pre|auto|sobre|co|inter|sub|super|anti|ex|micro|mini|multi)(.{5,})"
)
# No a, i or u changes under stress, so such a verb changes only its spelling: zurzo, delinco.
_SPELLING_ONLY = re.compile(r"\w*[aiu][lnr](?:c|g|gu|qu)[ei]r")
_SUPERLATIVE = {"c": "qu", "g": "gu", "z": "c", "bl": "bil"}


def noun_forms(lemma: str, woman: str = "") -> dict[str, str]:
    forms = {"Sing": lemma, "Plur": plural(lemma)}
    return forms | ({"FemSing": woman, "FemPlur": plural(woman)} if woman else {})


def adjective_forms(lemma: str, female: str) -> dict[str, str]:
    return agreeing("", [lemma, female, plural(lemma), plural(female)])


class Spanish(RomanceMorphology):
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

    def conjugate(self, lemma: str) -> dict[str, str]:
        return conjugate(lemma) if INFINITIVE.fullmatch(lemma) and len(lemma) > 2 else {}

    def decline(self, lemma: str) -> dict[str, str]:
        return adjective_forms(lemma, feminine(lemma))

    def plural(self, lemma: str, gender: str) -> str:
        head, space, rest = lemma.partition(" ")
        return plural(head) + space + rest

    def likely_gender(self, lemma: str) -> str:
        return likely_gender(lemma.partition(" ")[0])

    def guess(self, lemma: str, upos: str, gender: str) -> Entry:
        entry, head = super().guess(lemma, upos, gender), lemma.partition(" ")[0]
        if upos == "PROPN":
            return replace(entry, gender="Fem" if head.endswith("a") else "Masc")
        stressed = entry.gender == "Fem" and _STRESSED_A.fullmatch(head)
        return entry.with_flags({"stressed_a"}) if stressed else entry

    def select(self, entry: Entry, features: Features) -> str | None:
        if entry.upos == "NOUN":
            return _noun(entry, features)
        if entry.upos == "ADJ" and features.get("Degree") == "Abs":
            entry = entry if "ísim" in entry.lemma else _superlative(entry.lemma)
        return super().select(entry, features) if entry.upos in ("VERB", "ADJ") else entry.lemma


def _extended(entry: Entry | None, lemma: str, before: str, after: str) -> Entry | None:
    if entry is None:
        return None
    forms = {cell: before + form + after for cell, form in entry.forms.items()}
    flags = entry.flags - {"stressed_a"} if before else entry.flags
    return replace(entry, lemma=lemma, forms=forms, flags=flags)


def _superlative(lemma: str) -> Entry:
    stem = re.sub("(?:i?o|e)$", "", lemma).translate(BARE)
    stem = re.sub("(?:[cgz]|bl)$", lambda end: _SUPERLATIVE[end[0]], stem)
    return Entry(stem + "ísimo", "ADJ", adjective_forms(stem + "ísimo", stem + "ísima"))


def _noun(entry: Entry, features: Features) -> str | None:
    number = "Plur" if "plural" in entry.flags else features.get("Number")
    if features.get("Gender", entry.gender) == "Fem":
        if "FemSing" in entry.forms:
            return entry.forms.get(f"Fem{number}")
        # Treebanks give "política" the lemma "político".
        if entry.gender == "Masc" and entry.lemma.endswith(("o", "or")):
            return None
    if number is None and entry.forms.get("Plur") == entry.lemma:
        return entry.lemma
    return entry.forms.get(number or "")


MORPHOLOGY = Spanish(Path(__file__).with_name("dictionary.tsv.gz"))
