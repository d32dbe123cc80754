"""The cells of a Romance paradigm, and the one that a word's features select.

A finite cell is named like `IndPres3Sing` or `Cnd1Plur`, and a nominal one like `FemPlur`. A noun
has `Sing` and `Plur`; one that names a man may also have `FemSing` and `FemPlur`.
"""

import functools
import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.morphology import Features, Morphology
from treespeak.languages.romance.conjugation import AGREEMENTS, PERSONS, cells, conjugated, respell


class RomanceMorphology(Morphology):
    """Its `rules` are the `[inflection]` of a language's `words.toml`, which explains each."""

    def __init__(self, path: Path, rules: Mapping[str, Any]) -> None:
        super().__init__(path)
        self.rules = rules

    @functools.cached_property
    def verbs(self) -> dict[str, Any]:
        return tomllib.loads(self._path.with_name("verbs.toml").read_text(encoding="utf-8"))

    def look_up(self, lemma: str, upos: str, gender: str) -> Entry | None:
        if own := self.rules.get(upos, {}).get(lemma):
            flags = frozenset(own.get("flags", ()))
            return Entry(lemma, upos, own["forms"], own.get("gender", ""), flags)
        return super().look_up(lemma, upos, gender)

    def derive(self, lemma: str, upos: str, gender: str) -> Entry | None:
        if upos == "ADJ" and "-" in lemma.strip("-"):
            return extended(self.find(lemma.rpartition("-")[2], upos), lemma)
        prefixed = upos == "VERB" and re.fullmatch(self.rules["prefixed"], lemma)
        return extended(self.find(prefixed[1], upos), lemma) if prefixed else None

    def guess(self, lemma: str, upos: str, gender: str) -> Entry:
        if upos in ("VERB", "AUX"):
            return Entry(lemma, "VERB", self.conjugate(lemma), guessed=("form",))
        if upos == "ADJ":
            return Entry(lemma, upos, self.decline(lemma), guessed=("form",))
        if upos not in ("NOUN", "PROPN"):
            return Entry(lemma, upos)
        if upos == "PROPN":
            gender = "Fem" if re.search(self.rules["feminine_names"], lemma) else "Masc"
            return Entry(lemma, upos, gender=gender, guessed=("gender",))
        gender = gender or self.likely_gender(lemma)
        forms = {"Sing": lemma, "Plur": self.plural(lemma, gender)}
        return Entry(lemma, upos, forms, gender, guessed=("form", "gender"))

    def select(self, entry: Entry, features: Features) -> str | None:
        if not entry.forms:
            return None if entry.upos == "VERB" or "Degree" in features else entry.lemma
        if entry.upos == "VERB":
            return _verb(entry.forms, features)
        if features.get("Degree") == "Abs" and not entry.lemma.endswith("imo"):
            return _agreeing(entry.forms, "Abs", features)
        if entry.upos == "ADJ":
            return _agreeing(entry.forms, "", features)
        numbers = [features["Number"]] if "Number" in features else ["Sing", "Plur"]
        feminine = features.get("Gender") == "Fem" and "FemSing" in entry.forms
        masculine = entry.gender == "Masc" and "feminine_plural" not in entry.flags
        if masculine and features.get("Gender") == "Fem" and not feminine:
            return None  # Treebanks give some feminine nouns a masculine lemma.
        return only(entry.forms, [("Fem" if feminine else "") + each for each in numbers])

    def conjugate(self, lemma: str) -> dict[str, str]:
        """A verb's forms by rule; none if the lemma is no infinitive."""
        if not lemma.endswith(("ar", "er", "ir")):
            return {}
        return conjugated(self.verbs, [lemma[-2]], {"Inf": lemma, "stem": lemma[:-2]}, {})

    def decline(self, lemma: str) -> dict[str, str]:
        """An adjective's forms by rule."""
        female = respell(lemma, self.rules["feminines"])
        return cells("", [lemma, female, self.plural(lemma, "Masc"), self.plural(female, "Fem")])

    def plural(self, lemma: str, gender: str = "") -> str:
        return respell(lemma, self.rules["plurals"])

    def likely_gender(self, lemma: str) -> str:
        patterns = self.rules["genders"]
        return next((each for each in patterns if re.search(patterns[each], lemma)), "Masc")


def extended(part: Entry | None, lemma: str, head_first: bool = False) -> Entry | None:
    """The entry of a word that inflects as its last part does, or its first."""
    if part is None:
        return None
    before, _, after = (lemma.partition if head_first else lemma.rpartition)(part.lemma)
    forms = {cell: before + form + after for cell, form in part.forms.items()}
    flags = part.flags - {"stressed_a"} if before else part.flags
    return replace(part, lemma=lemma, forms=forms, flags=flags)


def _verb(forms: Mapping[str, str], features: Features) -> str | None:
    kind, mood, time = (features.get(key, "") for key in ("VerbForm", "Mood", "Tense"))
    person = features.get("Person", "") + features.get("Number", "")
    if kind == "Inf":
        return forms.get("Inf" + person) or forms.get("Inf")
    if kind == "Ger":
        return forms.get("Ger")
    if kind == "Part":
        if time == "Pres":
            return None
        features = {"Gender": "Masc", "Number": "Sing", **features}
        agrees = features["Gender"] == "Fem" or features["Number"] == "Plur"
        short = "ShortMascSing" in forms and (agrees or features.get("Voice") == "Pass")
        return _agreeing(forms, "Short" if short else "Part", features)
    if time == "Past" and (mood == "Sub" or features.get("Aspect") == "Imp"):
        time = "Imp"
    name = mood if mood in ("Cnd", "Imp") else mood + time
    return only(forms, [name + each for each in PERSONS if person in each])


def _agreeing(forms: Mapping[str, str], name: str, features: Features) -> str | None:
    asked = features.get("Gender", "") + features.get("Number", "")
    return only(forms, [name + each for each in AGREEMENTS if asked in each])


def only(forms: Mapping[str, str], names: Iterable[str]) -> str | None:
    """The form of these cells, if they have just one."""
    found = {forms[cell] for cell in names if cell in forms}
    return found.pop() if len(found) == 1 else None
