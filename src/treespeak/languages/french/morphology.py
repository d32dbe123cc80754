"""French forms: the dictionary's cells, and the regular rules for words that it lacks."""

import re
from dataclasses import replace
from pathlib import Path

from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.morphology import Features, Morphology
from treespeak.languages.french import WORDS
from treespeak.languages.romance.paradigms import PERSONS

PATH = Path(__file__).with_name("dictionary.tsv.gz")

_FIRST_GROUP = WORDS.map("first_group")
_NON_FINITE = dict(WORDS.rows("inflection.non_finite"))
_FEMININE_ENDINGS = WORDS.rows("inflection.feminine")
_INVARIABLE, _LINKS = WORDS.set("inflection.invariable"), WORDS.set("inflection.links")
_TITLES = {lemma: rest for lemma, *rest in WORDS.rows("inflection.titles")}
_PREFIX = re.compile(WORDS["inflection.prefixes"], re.VERBOSE)
_FEMININE_NOUN = re.compile(WORDS["inflection.feminine_nouns"], re.VERBOSE)


def plural(word: str) -> str:
    if word.endswith(("s", "x", "z")) or not word[-1:].islower():
        return word
    if word.endswith("al"):
        return word[:-2] + "aux"
    return word + ("x" if word.endswith(("au", "eu")) else "s")


def conjugate(lemma: str) -> dict[str, str]:
    """The forms of a regular verb in -er."""
    endings = dict(_NON_FINITE)
    for tense, row in _FIRST_GROUP.items():
        endings |= {tense + p: e for p, e in zip(PERSONS, row.split(), strict=True) if e != "-"}
    return {cell: _stem(lemma[:-2], ending) + ending for cell, ending in endings.items()}


def _stem(stem: str, ending: str) -> str:
    if ending[0] in "aâo":
        return re.sub("g$", "ge", re.sub("c$", "ç", stem))
    if ending in ("e", "es", "ent"):
        stem = re.sub("é(?=[^aeiouyé]+$)", "è", stem)
    elif not re.match("er.", ending):
        return stem
    return re.sub("(?<=[aou])y$", "i", re.sub("(?<=[^aeiou])e(?=[lmnstv]$)", "è", stem))


def _nominal(masculine: str, feminine: str) -> dict[str, str]:
    forms = {"MascSing": masculine, "MascPlur": plural(masculine)}
    return forms | {"FemSing": feminine, "FemPlur": plural(feminine)}


class French(Morphology):
    def look_up(self, lemma: str, upos: str, gender: str) -> Entry | None:
        if upos == "NOUN" and lemma in _TITLES:
            own, many = _TITLES[lemma]
            forms = {f"{own}Sing": lemma, f"{own}Plur": many}
            return Entry(lemma, upos, forms, own, frozenset({"human"}))
        if upos == "VERB" and lemma in ("voici", "voilà"):  # Like an infinitive: le voici.
            return Entry(lemma, upos, {"Inf": lemma})
        return super().look_up(lemma, upos, gender)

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
                for known in self.dictionary.look_up(lemma[end:], upos.replace("AUX", "VERB")):
                    forms = {cell: prefix + form for cell, form in known.forms.items()}
                    return replace(known, lemma=lemma, forms=forms)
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
                words.append(plural(word) if known and cell.endswith("Plur") else word)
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
        if upos in ("VERB", "AUX"):
            return Entry(lemma, "VERB", self._like_a_known_verb(lemma), guessed=("form",))
        if upos == "ADJ":
            endings = (lemma[: -len(m)] + f for m, f in _FEMININE_ENDINGS if lemma.endswith(m))
            feminine = next(endings, lemma if lemma.endswith(("a", "o", "y")) else lemma + "e")
            return Entry(lemma, upos, _nominal(lemma, feminine), guessed=("form",))
        if upos == "NOUN":
            first, space, rest = lemma.partition(" ")
            forms = {cell: form + space + rest for cell, form in _nominal(first, first).items()}
            likely = "Fem" if _FEMININE_NOUN.search(first) else "Masc"
            return Entry(lemma, upos, forms, gender or likely, guessed=("form", "gender"))
        if upos == "PROPN":
            likely = "Fem" if re.search(r"^\S*(a|ie|[ie]ne|ette|elle|ée)\b", lemma) else "Masc"
            return Entry(lemma, upos, {}, gender or likely, guessed=("gender",))
        return Entry(lemma, upos)

    def _like_a_known_verb(self, lemma: str) -> dict[str, str]:
        if lemma.endswith("er"):
            return conjugate(lemma)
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
            cells = [mood + tense + p + n for p in features.get("Person", "123") for n in numbers]
        else:
            gender = features.get("Gender")
            if entry.upos == "NOUN" and f"{gender}{numbers[-1]}" not in entry.forms:
                gender = entry.gender.replace("Com", "Masc")
            cells = [g + n for g in ((gender,) if gender else ("Masc", "Fem")) for n in numbers]
        forms = {entry.forms[cell] for cell in cells if cell in entry.forms}
        return forms.pop() if len(forms) == 1 else None


MORPHOLOGY = French(PATH)
