"""Russian forms. The dictionary is in lower case, and a word keeps the capitals it came with."""

import functools
import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from pathlib import Path

from treespeak.grammar.words.dictionary import Dictionary, Entry
from treespeak.grammar.words.morphology import Features
from treespeak.languages.russian import ADJECTIVES, NOUNS, VERBS, declension
from treespeak.languages.russian.compounds import SURNAME, Compounds, respelt, unchanging
from treespeak.languages.russian.declension import decline_adjective, short_participle, without_yo
from treespeak.languages.russian.spelling import SECOND_LOCATIVE

# The genitive plural after a numeral, where it differs: 5 человек, but много людей.
COUNTED = {"человек": "человек", "цветок": "цветков"}
_PARTICIPLE = re.compile(r".+(?:[аяеё]нный|[иыуя]тый|[еи]мый|[вщ]?[шщ]ий(?:ся)?)")
_ASPECTS = {"Perf": "perfective", "Imp": "imperfective"}
_PERFECTIVE = re.compile("^(?:за|по|про|на|от|пере|вы|до|при|ра[зс]|об|у)|нуть")
_FULL_ADJECTIVE = re.compile(
    "(.{2,}?[^аеиоуыяю])([ыи](?:[йехм]|ми)|[ое](?:[йем]|го|му)|[ая]я|[ую]ю)(ся)?"
)
ASPECTS = frozenset(_ASPECTS.values())


def _prefixed(entry: Entry, prefix: str, lemma: str, cut: int = 0) -> Entry:
    forms = {cell: prefix + form[cut:] for cell, form in entry.forms.items()}
    return replace(entry, lemma=lemma, forms=forms)


def _with_likely_aspect(entry: Entry) -> Entry:
    perfective = _PERFECTIVE.search(entry.lemma) and not re.search("[иы]вать", entry.lemma)
    cells = product(("Pres", "Fut"), entry.forms.items())  # a `wording` may give the other aspect
    forms = {re.sub("^(?:Pres|Fut)", tense, cell): form for tense, (cell, form) in cells}
    flags = frozenset(["perfective" if perfective else "imperfective", "transitive"])
    return replace(entry, forms=forms, flags=flags)


class Russian(Compounds):
    def look_up(self, lemma: str, upos: str, gender: str) -> Entry | None:
        if " " in lemma.strip() and upos in ("NOUN", "PROPN"):
            entry = self.phrase_entry(lemma, upos, gender)
            return None if entry.guessed else entry
        if upos == "PROPN":
            return self.name(lemma, gender)
        stored = "ADJ" if upos == "DET" else upos
        if entries := self.dictionary.look_up(lemma.lower(), stored) if lemma[:1] != "-" else ():
            entry = next((each for each in entries if each.gender == gender), entries[0])
            return entry if entry.lemma == lemma else respelt(entry, lemma, stored)
        return self.derive(lemma, stored, gender)

    def derive(self, lemma: str, upos: str, gender: str) -> Entry | None:
        if upos == "ADV":
            return Entry(lemma, upos)
        if "ё" in lemma and (known := self.find(without_yo(lemma), upos, gender)):
            stem = lemma[: lemma.rindex("ё") + 1]
            plain = without_yo(stem)
            forms = {cell: form.replace(plain, stem, 1) for cell, form in known.forms.items()}
            return replace(known, lemma=lemma, forms=forms)
        if upos == "ADJ" and lemma in ADJECTIVES.only_short:
            forms = short_participle(re.sub("ен$", "н", lemma) + "ый")
            return Entry(lemma, upos, forms | {"Short.Masc": lemma})
        start, hyphen, last = lemma.rpartition("-")
        if hyphen and start and len(last) > 2 and (known := self.find(last, upos, gender)):
            return _prefixed(known, start + hyphen, lemma)
        if upos == "NOUN" and (noun := self.adjectival(lemma)):
            return noun
        if upos == "ADJ" and _PARTICIPLE.fullmatch(lemma):  # Only a verb tells its short forms.
            return Entry(lemma, upos, decline_adjective(lemma))
        return None

    def is_variant(self, lemma: str, form: str, usual: str) -> bool:
        """Text may write ё or not, and has older instrumentals and other comparatives."""
        form, usual = form.replace("ё", "е"), usual.replace("ё", "е")
        return usual in (form, re.sub("(?<=[ое])ю$", "й", form), form.removeprefix("по"))

    def as_adjective(self, form: str, entry: Entry) -> Entry:
        """The entry, or that of an adjective made from the form if the entry lacks it.

        Treebanks give a participle its verb's lemma, and крупнейший that of крупный.
        """
        known = without_yo(form) in (without_yo(each).lower() for each in entry.forms.values())
        match = _FULL_ADJECTIVE.fullmatch(form)
        if match is None or (known and entry.upos != "VERB"):
            return entry
        soft = match[1][-1] in "гкхжчшщ" or match[2][0] in "иеяю"
        lemma = match[1] + ("ий" if soft else "ый") + (match[3] or "")
        return Entry(lemma, "ADJ", _declined(lemma))

    def guess(self, lemma: str, upos: str, gender: str) -> Entry:
        if " " in lemma.strip() and upos in ("NOUN", "PROPN"):
            return self.phrase_entry(lemma, upos, gender)
        if upos == "PROPN":
            return self.guess_name(lemma, gender, "surname" if SURNAME.fullmatch(lemma) else "")
        if upos in ("ADJ", "DET", "NUM"):
            return Entry(lemma, "ADJ", declension.guess_adjective(lemma), guessed=("form",))
        upos = "VERB" if upos == "AUX" else upos
        guessed = ("form", "gender") if upos == "NOUN" else ("form",)
        for at in range(1, len(lemma) * lemma[-1:].islower()):
            # A compound goes as its last word does, and any other word as its ending does.
            whole = self.dictionary.look_up(lemma[at:], upos) if 1 < at < len(lemma) - 4 else ()
            models = whole or self.dictionary.look_up("-" + lemma[at:], upos)
            if model := next((each for each in models if gender in (each.gender, "")), None):
                entry = replace(_prefixed(model, lemma[:at], lemma, not whole), guessed=guessed)
                return _with_likely_aspect(entry) if upos == "VERB" else entry
        if upos == "VERB":
            return Entry(lemma, upos, guessed=guessed)
        return unchanging(lemma, upos, gender or "Masc", guessed)

    def select(self, entry: Entry, features: Features) -> str | None:
        """As most text is written: with ё only where the lemma has one."""
        cell = features.get("Case", ""), features.get("Number", "")
        twofold = {("Loc", "Sing"): SECOND_LOCATIVE, ("Gen", "Plur"): (*COUNTED, "год")}
        if entry.upos == "NOUN" and without_yo(entry.lemma) in twofold.get(cell, ()):
            return None
        # Some treebanks give a verb the lemma of its other aspect, and call будет a present.
        aspect = _ASPECTS.get(features.get("Aspect", ""))
        present = entry.lemma == "быть" and features.get("Tense") == "Pres"
        if entry.upos == "VERB" and (present or (aspect and aspect not in entry.flags)):
            return None
        form = None if features.get("Abbr") else self.form(entry, features)
        return form if form is None or "ё" in entry.lemma else without_yo(form)

    def form(self, entry: Entry, features: Features) -> str | None:
        """The usual form for the features, with its ё."""
        if entry.upos == "VERB":
            return _verb(entry.forms, features)
        if entry.upos in ("NOUN", "PROPN"):
            return self._noun(entry, features)
        if features.get("Degree") == "Cmp":
            already = entry.upos == "ADV" and entry.lemma.endswith(("ее", "ше", "же"))
            return entry.lemma if already else entry.forms.get("Cmp")
        if features.get("Degree") == "Sup" and "Sup" not in entry.forms:
            return _agreeing(entry.forms, features) if entry.lemma.endswith("ший") else None
        if entry.upos == "ADV":
            return entry.lemma
        if entry.upos == "NUM":
            cell = features.get("Case", "")
            cell += "Anim" * (cell == "Acc" and features.get("Animacy") == "Anim")
            cells = f"{cell}.{features.get('Gender')}", f"{cell}.Masc", f"{cell[:3]}.Masc"
            return next((entry.forms[each] for each in cells if each in entry.forms), None)
        superlative = features.get("Degree") == "Sup"
        return _agreeing(_declined(entry.forms["Sup"]) if superlative else entry.forms, features)

    def _noun(self, entry: Entry, features: Features) -> str | None:
        case, number = features.get("Case"), features.get("Number")
        if "indeclinable" in entry.flags:
            return entry.lemma
        if "surname" in entry.flags and (features.get("Gender"), number) == ("Fem", "Sing"):
            woman = re.sub("[иоы]й$", "ая", re.sub("([оеё]в|[иы]н)$", r"\1а", entry.lemma))
            return declension.decline_name(woman, "Fem", "surname").get(f"{case}.Sing")
        number = "Plur" if "plural" in entry.flags else number
        animacy = features.get("Animacy")
        if case == "Acc" and animacy and (animacy == "Anim") != ("animate" in entry.flags):
            follows = number == "Plur" or (entry.gender == "Masc" and entry.lemma[-1] not in "ая")
            case = ("Gen" if animacy == "Anim" else "Nom") if follows else case
        return entry.forms.get(f"{case}.{number}")


_declined = functools.lru_cache(maxsize=1024)(decline_adjective)


def _agreeing(forms: Mapping[str, str], features: Features) -> str | None:
    """The form, if every value of a feature that is left out gives the same."""
    if features.get("Number") == "Plur":
        genders = ["Plur"]
    else:
        genders = [features["Gender"]] if "Gender" in features else ["Masc", "Fem", "Neut"]
    case = "Short" if features.get("Variant") == "Short" else features.get("Case")
    found = set()
    for gender in genders:
        animacy = features.get("Animacy") if f"{case}Anim.{gender}" in forms else "Inan"
        found |= {forms.get(f"{case}.{gender}")} if animacy != "Anim" else set()
        found |= {forms.get(f"{case}Anim.{gender}")} if animacy != "Inan" else set()
    return found.pop() if len(found) == 1 else None


def _verb(forms: Mapping[str, str], features: Features) -> str | None:
    kind, tense, voice = features.get("VerbForm"), features.get("Tense"), features.get("Voice")
    person, number = features.get("Person"), features.get("Number")
    if kind == "Part":
        if features.get("Variant") == "Short" and tense != "Pres":
            return _agreeing(forms, features)
        lemma = forms.get(f"Part.{'Pass' if voice == 'Pass' else 'Act'}.{tense}")
        return lemma and _agreeing(_declined(lemma) | short_participle(lemma), features)
    if kind == "Conv":
        form = forms.get(f"Conv.{tense or ('Pres' if 'Conv.Pres' in forms else 'Past')}")
    elif kind == "Inf":
        form = forms.get("Inf")
    elif features.get("Mood") == "Imp":
        form = forms.get(f"Imp.{person}.{number}")
    elif tense == "Past":
        form = forms.get(f"Past.{'Plur' if number == 'Plur' else features.get('Gender')}")
    else:
        form = forms.get(f"{tense}.{person}.{number}")
    if form and voice in ("Pass", "Mid") and not forms["Inf"].endswith(("ся", "сь")):
        return reflexive(form) if voice == "Pass" else None
    return form


def reflexive(form: str) -> str:
    return form + ("сь" if form[-1] in "аеёиоуыэюя" else "ся")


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
        twinned = upos == "VERB" and lemma not in VERBS.untwinned
        if entry and twinned and (others := self.dictionary.look_up(lemma, upos)[1:]):
            durative = ["durative"] * ("Pres.3.Sing" in entry.forms)
            flags = entry.flags.union(others[-1].flags, durative)
            flags -= {"intransitive"} if "transitive" in flags else set()
            return replace(entry, forms={**others[-1].forms, **entry.forms}, flags=flags)
        return entry

    def derive(self, lemma: str, upos: str, gender: str) -> Entry | None:
        if upos == "VERB" and lemma.endswith("ться") and (known := self.find(lemma[:-2], upos)):
            return _reflexive_entry(known, lemma)
        verb, space, rest = lemma.partition(" ")
        if upos == "VERB" and rest and (known := self.find(verb, upos)):  # иметь в виду
            cells = (cell for cell in known.forms if not cell.startswith(("Part", "Short")))
            forms = {cell: known.forms[cell] + space + rest for cell in cells}
            return replace(known, lemma=lemma, forms=forms).with_flags(["intransitive"])
        noun = (self.participial(lemma) or self._double_noun(lemma)) if upos == "NOUN" else None
        return noun or super().derive(lemma, upos, gender)

    def _double_noun(self, lemma: str) -> Entry | None:
        """Both halves decline in врач-терапевт and страна-участница, but not in блок-схема."""
        start, _, end = lemma.partition("-")
        first, last = (self.find(each, "NOUN") if start and end else None for each in (start, end))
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
        active = lemma.removesuffix("ся") if upos == "VERB" else lemma
        return () if noun and "animate" not in noun[0].flags else super().unsure(active, upos)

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


_PATH = Path(__file__).with_name("dictionary.tsv.gz")
MORPHOLOGY, WITH_YO = Russian(_PATH), WithYo(_PATH)
