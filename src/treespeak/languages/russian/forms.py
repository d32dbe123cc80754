"""The forms that the grammar says, where they differ from those that a model is given."""

import functools
import re
from dataclasses import replace

from treespeak.grammar.words.dictionary import Dictionary, Entry
from treespeak.grammar.words.morphology import Features
from treespeak.languages.russian.compounds import ADJECTIVAL, as_attribute
from treespeak.languages.russian.declension import decline_adjective
from treespeak.languages.russian.morphology import MORPHOLOGY, PATH, Russian, reflexive

_PARTICIPIAL = re.compile("(.+(?:щ|вш|[еа]йш))(ий|ая|ее)(ся|)")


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
            flags = entry.flags.union(
                others[-1].flags, ["durative"] * ("Pres.3.Sing" in entry.forms)
            )
            return replace(entry, forms={**others[-1].forms, **entry.forms}, flags=flags)
        return entry

    def derive(self, lemma: str, upos: str, gender: str) -> Entry | None:
        if upos == "VERB" and lemma.endswith("ться") and (known := self.find(lemma[:-2], upos)):
            return _reflexive_entry(known, lemma)
        if upos == "NOUN" and (match := _PARTICIPIAL.fullmatch(lemma)):  # составляющая
            column, adjective = ADJECTIVAL[match[2]], match[1] + "ий" + match[3]
            forms = as_attribute(decline_adjective(adjective), column, column == "Masc")
            return Entry(lemma, upos, forms, column, frozenset(["adjectival"]))
        return super().derive(lemma, upos, gender)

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
    return replace(
        active, lemma=lemma, forms=forms, flags=active.flags & {"perfective", "imperfective"}
    )


WITH_YO = WithYo(PATH)
