"""The cells of a Romance paradigm, and the one that a word's features select.

A finite cell is named like `IndPres3Sing` or `Cnd1Plur`, and a nominal one like `FemPlur`. A noun
has `Sing` and `Plur`; one that names a man may also have `FemSing` and `FemPlur`.
"""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import replace

from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.morphology import Features, Morphology

PERSONS = ("1Sing", "2Sing", "3Sing", "1Plur", "2Plur", "3Plur")
AGREEMENTS = ("MascSing", "FemSing", "MascPlur", "FemPlur")


def tense(name: str, forms: Iterable[str]) -> dict[str, str]:
    """The cells of a tense, from its six forms."""
    return {name + person: form for person, form in zip(PERSONS, forms, strict=True)}


def agreeing(name: str, forms: Iterable[str]) -> dict[str, str]:
    """The cells of an adjective or participle, from its four forms."""
    return {name + each: form for each, form in zip(AGREEMENTS, forms, strict=True)}


class RomanceMorphology(Morphology):
    verb_prefixes: tuple[str, ...] = ()

    def derive(self, lemma: str, upos: str, gender: str) -> Entry | None:
        if upos == "ADJ" and "-" in lemma.strip("-"):
            first, _, last = lemma.rpartition("-")
            return self._prefixed(first + "-", last, upos)
        if upos in ("VERB", "AUX"):
            for prefix in self.verb_prefixes:
                # A short rest is a verb only by chance: ri-dare is not in "gridare".
                if lemma.startswith(prefix) and len(rest := lemma[len(prefix) :]) > 5:
                    return self._prefixed(prefix, rest, "VERB")
        return None

    def _prefixed(self, prefix: str, rest: str, upos: str) -> Entry | None:
        if (known := self.find(rest, upos)) is None:
            return None
        forms = {cell: prefix + form for cell, form in known.forms.items()}
        return replace(known, lemma=prefix + rest, forms=forms)

    def guess(self, lemma: str, upos: str, gender: str) -> Entry:
        if upos in ("VERB", "AUX"):
            return Entry(lemma, "VERB", self.conjugate(lemma), guessed=("form",))
        if upos == "ADJ":
            return Entry(lemma, upos, self.decline(lemma), guessed=("form",))
        if upos not in ("NOUN", "PROPN"):
            return Entry(lemma, upos)
        if upos == "PROPN":
            gender = "Fem" if lemma.endswith("a") else "Masc"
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
        return _only(entry.forms, [("Fem" if feminine else "") + each for each in numbers])

    @abstractmethod
    def conjugate(self, lemma: str) -> dict[str, str]:
        """A verb's forms by rule; none if the lemma is no infinitive."""

    @abstractmethod
    def decline(self, lemma: str) -> dict[str, str]:
        """An adjective's forms by rule."""

    @abstractmethod
    def plural(self, lemma: str, gender: str) -> str: ...

    @abstractmethod
    def likely_gender(self, lemma: str) -> str: ...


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
    return _only(forms, [name + each for each in PERSONS if person in each])


def _agreeing(forms: Mapping[str, str], name: str, features: Features) -> str | None:
    asked = features.get("Gender", "") + features.get("Number", "")
    return _only(forms, [name + each for each in AGREEMENTS if asked in each])


def _only(forms: Mapping[str, str], cells: Iterable[str]) -> str | None:
    found = {forms[cell] for cell in cells if cell in forms}
    return found.pop() if len(found) == 1 else None
