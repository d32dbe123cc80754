"""Spanish forms. Apocope (gran, buen) depends on a word's place, and so is the grammar's."""

import re
from dataclasses import replace
from pathlib import Path

from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.morphology import Features
from treespeak.languages.romance.conjugation import cells
from treespeak.languages.romance.paradigms import RomanceMorphology, extended
from treespeak.languages.spanish import WORDS
from treespeak.languages.spanish.conjugation import INFINITIVE, conjugate
from treespeak.languages.spanish.declension import BARE, feminine, plural

_STRESSED_A = re.compile(r"h?(?:á\w*|a[^aeiouáéíóú]+[iu]?a)")
# No a, i or u changes under stress, so such a verb changes only its spelling: zurzo, delinco.
_SPELLING_ONLY = re.compile(r"\w*[aiu][lnr](?:c|g|gu|qu)[ei]r")
_SUPERLATIVE = {"c": "qu", "g": "gu", "z": "c", "bl": "bil"}


def adjective_forms(lemma: str, female: str) -> dict[str, str]:
    return cells("", [lemma, female, plural(lemma), plural(female)])


class Spanish(RomanceMorphology):
    def derive(self, lemma: str, upos: str, gender: str) -> Entry | None:
        if upos == "ADV":
            return Entry(lemma, upos)
        if upos == "PROPN":
            first = self.dictionary.look_up(lemma.split(" ")[0], upos)
            return replace(first[0], lemma=lemma) if first and "human" in first[0].flags else None
        if upos == "NOUN" and " de " in lemma:
            return extended(self.find(lemma.split(" de ")[0], upos, gender), lemma, head_first=True)
        if upos == "VERB" and _SPELLING_ONLY.fullmatch(lemma):
            return Entry(lemma, upos, conjugate(lemma, self.verbs))
        prefixed = re.fullmatch(self.rules["prefixed"], lemma)
        known = prefixed and self.dictionary.look_up(prefixed[1], upos)
        return extended(known[0], lemma) if known else None

    def is_variant(self, lemma: str, form: str, usual: str) -> bool:
        subjunctive = re.sub("ra(s|mos|is|n)?$", r"se\1", usual)
        return form == subjunctive or (form, usual) == ("hay", "ha")

    def conjugate(self, lemma: str) -> dict[str, str]:
        """
        >>> [MORPHOLOGY.conjugate("elegir")[each] for each in ("IndPres1Sing", "IndPast3Plur")]
        ['elijo', 'eligieron']
        """
        return conjugate(lemma, self.verbs) if INFINITIVE.fullmatch(lemma) and lemma[2:] else {}

    def decline(self, lemma: str) -> dict[str, str]:
        return adjective_forms(lemma, feminine(lemma))

    def plural(self, lemma: str, gender: str = "") -> str:
        head, space, rest = lemma.partition(" ")
        return plural(head) + space + rest

    def guess(self, lemma: str, upos: str, gender: str) -> Entry:
        entry, head = super().guess(lemma, upos, gender), lemma.partition(" ")[0]
        stressed = (upos, entry.gender) == ("NOUN", "Fem") and _STRESSED_A.fullmatch(head)
        return entry.with_flags({"stressed_a"}) if stressed else entry

    def select(self, entry: Entry, features: Features) -> str | None:
        if entry.upos == "NOUN":
            return _noun(entry, features)
        if entry.upos == "ADJ" and features.get("Degree") == "Abs":
            entry = entry if "ísim" in entry.lemma else _superlative(entry.lemma)
        return super().select(entry, features) if entry.upos in ("VERB", "ADJ") else entry.lemma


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


MORPHOLOGY = Spanish(Path(__file__).with_name("dictionary.tsv.gz"), WORDS["inflection"])
