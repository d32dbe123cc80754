"""French forms: the dictionary's cells, and the regular rules for words that it lacks."""

import re
from dataclasses import replace
from pathlib import Path

from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.morphology import Features
from treespeak.languages.french import WORDS
from treespeak.languages.romance.conjugation import cells
from treespeak.languages.romance.paradigms import RomanceMorphology, extended, only

PATH = Path(__file__).with_name("dictionary.tsv.gz")

_FEMININE_ENDINGS = WORDS.rows("inflection.feminine")
_INVARIABLE, _LINKS = WORDS.set("inflection.invariable"), WORDS.set("inflection.links")
_PREFIX = re.compile(WORDS["inflection.prefixes"], re.VERBOSE)


class French(RomanceMorphology):
    def derive(self, lemma: str, upos: str, gender: str) -> Entry | None:
        if upos == "PROPN":
            first = re.split("[- ]", lemma)[0]
            known = first != lemma and self.find(first, upos)
            return replace(known, lemma=lemma) if known else None
        if upos == "NOUN" and (compound := self._compound(lemma)):
            return compound
        for end in range(1, len(lemma) - 3):
            prefix = lemma[:end]
            if _PREFIX.fullmatch(prefix) and (upos != "NOUN" or end > 2):
                for known in self.dictionary.look_up(lemma[end:], upos):
                    return extended(known, lemma)
        return None

    def _compound(self, lemma: str) -> Entry | None:
        """The first noun is the head: cartes de crédit, cartes bancaires, mots-clés."""
        first, *rest = re.split("([- ])", lemma)
        head = self.find(first, "NOUN") if rest else None
        if not head or (rest[0] == "-" and (_PREFIX.fullmatch(first) or first in _INVARIABLE)):
            return None
        forms = {}
        for cell, form in head.forms.items():
            words, agrees = [form], True
            for word in rest:
                agrees = agrees and word not in _LINKS and "'" not in word
                known = agrees and word.isalpha() and self._modifier(word, rest[0])
                words.append(self.plural(word) if known and cell.endswith("Plur") else word)
            forms[cell] = "".join(words)
        return replace(head, lemma=lemma, forms=forms)

    def _modifier(self, word: str, link: str) -> bool:
        masculines = [word, word[:-1], word[:-2]]
        masculines += [word[: -len(f)] + m for m, f in _FEMININE_ENDINGS if word.endswith(f)]
        found = (self.dictionary.look_up(each, "ADJ") for each in masculines)
        adjective = any(word in entry.forms.values() for each in found for entry in each)
        return adjective or (link == "-" and bool(self.dictionary.look_up(word, "NOUN")))

    def is_variant(self, lemma: str, form: str, usual: str) -> bool:
        return lemma == "vouloir" and form.startswith("veuill")

    def guess(self, lemma: str, upos: str, gender: str) -> Entry:
        if upos != "NOUN":
            return super().guess(lemma, upos, gender)
        first, space, rest = lemma.partition(" ")
        forms = cells("", [lemma] * 2 + [self.plural(first) + space + rest] * 2)
        gender = gender or self.likely_gender(first)
        return Entry(lemma, upos, forms, gender, guessed=("form", "gender"))

    def decline(self, lemma: str) -> dict[str, str]:
        endings = (lemma[: -len(m)] + f for m, f in _FEMININE_ENDINGS if lemma.endswith(m))
        female = next(endings, lemma if lemma.endswith(("a", "o", "y")) else lemma + "e")
        return cells("", [lemma, female, self.plural(lemma), self.plural(female)])

    def conjugate(self, lemma: str) -> dict[str, str]:
        """A verb that is not in -er is like a known one with its ending."""
        if lemma.endswith("er"):
            return super().conjugate(lemma)
        for start in range(1, len(lemma) - 3):
            for known in self.dictionary.look_up(lemma[start:], "VERB"):
                return {cell: lemma[:start] + form for cell, form in known.forms.items()}
        for ending, model in (("ir", "finir"), ("dre", "vendre")):
            if lemma.endswith(ending):
                stem, forms = lemma[: -len(ending)], self.entry(model, "VERB").forms
                return {cell: stem + form[3:] for cell, form in forms.items()}
        return {}

    def select(self, entry: Entry, features: Features) -> str | None:
        if entry.upos in ("PROPN", "ADV"):
            return entry.lemma
        number = features.get("Number")
        numbers = (number,) if number else ("Sing", "Plur")
        kind = features.get("VerbForm", "Fin") if entry.upos == "VERB" else None
        if kind == "Inf":
            return entry.forms.get("Inf")
        if kind == "Ger" or (kind == "Part" and features.get("Tense") == "Pres"):
            return entry.forms.get("Ger")
        if kind == "Fin":
            mood = features.get("Mood", "Ind")
            tense = "Pres" if mood in ("Cnd", "Imp") else features.get("Tense", "")
            names = [mood + tense + p + n for p in features.get("Person", "123") for n in numbers]
        else:
            gender = features.get("Gender")
            if entry.upos == "NOUN" and f"{gender}{numbers[-1]}" not in entry.forms:
                gender = entry.gender.replace("Com", "Masc")
            names = [g + n for g in ((gender,) if gender else ("Masc", "Fem")) for n in numbers]
        return only(entry.forms, names)


MORPHOLOGY = French(PATH, WORDS["inflection"])
