"""The forms that the grammar says, where they differ from those that a model is given."""

import functools
import re
from dataclasses import replace

from treespeak.grammar.words.dictionary import Dictionary, Entry
from treespeak.grammar.words.morphology import Features
from treespeak.languages.russian import ADJECTIVES, NOUNS
from treespeak.languages.russian.declension import (
    ADJECTIVAL,
    as_attribute,
    decline_adjective,
    without_yo,
)
from treespeak.languages.russian.morphology import MORPHOLOGY, PATH, Russian, reflexive

_PARTICIPIAL = re.compile("(.+(?:щ|(?:в|[еа]й|уч|уд)ш))(ий|ая|ее)(ся|)")
ASPECTS = frozenset(["perfective", "imperfective"])


class WithYo(Russian):
    """For the grammar, which writes every ё and chooses between a noun's two locatives itself."""

    @functools.cached_property
    def dictionary(self) -> Dictionary:
        return MORPHOLOGY.dictionary

    def select(self, entry: Entry, features: Features) -> str | None:
        return self.form(entry, features)

    def look_up(self, lemma: str, upos: str, gender: str) -> Entry | None:
        """Verbs that differ only in aspect and stress are one verb of both aspects: обрезать."""
        entry = super().look_up(lemma, upos, gender)
        if entry and upos == "VERB" and (others := self.dictionary.look_up(lemma, upos)[1:]):
            flags = (
                entry.flags | others[-1].flags | {*["durative"] * ("Pres.3.Sing" in entry.forms)}
            )
            flags -= {"intransitive"} if "transitive" in flags else set()
            return replace(entry, forms={**others[-1].forms, **entry.forms}, flags=flags)
        return entry

    def derive(self, lemma: str, upos: str, gender: str) -> Entry | None:
        if upos == "VERB" and lemma.endswith("ться") and (known := self.find(lemma[:-2], upos)):
            return _reflexive_entry(known, lemma)
        if upos == "NOUN" and (match := _PARTICIPIAL.fullmatch(lemma)):  # составляющая
            column, adjective = ADJECTIVAL[match[2]], match[1] + "ий" + match[3]
            forms = as_attribute(decline_adjective(adjective), column, column == "Masc")
            return Entry(lemma, upos, forms, column, frozenset(["adjectival"]))
        double = self._double_noun(lemma) if upos == "NOUN" and "-" in lemma else None
        return double or super().derive(lemma, upos, gender)

    def _double_noun(self, lemma: str) -> Entry | None:
        """Both halves decline in врач-терапевт and страна-участница, but not in блок-схема."""
        start, _, end = lemma.partition("-")
        first, last = (self.find(each, "NOUN") if each else None for each in (start, end))
        if not (first and last) or start in NOUNS.prefixes or "indeclinable" in first.flags:
            return None
        if first.gender == "Masc" and "animate" not in first.flags | last.flags:
            return None
        animacy = {"Animacy": "Anim" if "animate" in first.flags else "Inan"}
        forms = {}
        for cell, form in first.forms.items():
            case, _, number = cell.partition(".")
            if second := self.form(last, {"Case": case, "Number": number} | animacy):
                forms[cell] = f"{form}-{second}"
        return replace(first, lemma=lemma, forms=forms)

    def as_participle(self, adjective: Entry) -> Entry | None:
        """With its verb's short forms, if it is a passive participle: удивлена, not удивлённа."""
        word = without_yo(adjective.lemma)
        stems = (word[:-cut] for cut in range(3, 8) if word.endswith(("нный", "тый")))
        for lemma in (stem + ending for stem in stems for ending in ADJECTIVES.infinitives):
            for verb in self.dictionary.look_up(lemma, "VERB"):
                if without_yo(verb.forms.get("Part.Pass.Past", "")) == word:
                    short = {k: v for k, v in verb.forms.items() if k.startswith("Short")}
                    flags = adjective.flags | {"short"}
                    return replace(adjective, forms={**adjective.forms, **short}, flags=flags)
        return None

    def unsure(self, lemma: str, upos: str) -> tuple[str, ...]:
        """A name that is the noun for a thing has its gender: Комитет, Ассамблея."""
        noun = self.dictionary.look_up(lemma.lower(), "NOUN") if upos == "PROPN" else ()
        return () if noun and "animate" not in noun[0].flags else super().unsure(lemma, upos)

    def guess(self, lemma: str, upos: str, gender: str) -> Entry:
        if upos == "VERB" and lemma.endswith("ться"):
            return _reflexive_entry(super().guess(lemma[:-2], upos, gender), lemma)
        return super().guess(lemma, upos, gender)

    def inflect(self, entry: Entry, features: Features) -> str | None:
        """An infinitive in a vowel and -ть tells the past, whatever the verb's class."""
        past = features.get("Tense") == "Past" and features.get("VerbForm") == "Fin"
        if entry.unsure and past and re.search("[аяиу]ть(?:ся)?$", entry.lemma):
            return self.select(entry, features)
        return super().inflect(entry, features)


def _reflexive_entry(active: Entry, lemma: str) -> Entry:
    cells = (each for each in active.forms if not re.search("Pass|Short|Conv.Past", each))
    forms = {cell: reflexive(active.forms[cell]) for cell in cells}
    return replace(active, lemma=lemma, forms=forms, flags=active.flags & ASPECTS)


WITH_YO = WithYo(PATH)
