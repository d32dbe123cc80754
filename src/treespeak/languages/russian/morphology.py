"""Russian forms. The dictionary is in lower case, and a word keeps the capitals it came with."""

import functools
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.morphology import Features
from treespeak.languages.russian.compounds import SURNAME, Compounds
from treespeak.languages.russian.declension import (
    ADJECTIVE,
    decline_adjective,
    decline_name,
    respelt,
    short_participle,
    unchanging,
    without_yo,
)
from treespeak.languages.russian.spelling import SECOND_LOCATIVE

# The genitive plural after a numeral, where it differs: 5 человек, but много людей.
COUNTED = {"человек": "человек", "цветок": "цветков"}
_PARTICIPLE = re.compile(r".+(?:[аяеё]нный|[иыуя]тый|[еи]мый|[вщ]?[шщ]ий(?:ся)?)")
_SHORT_LEMMAS = {"должен": "должен должна должно должны", "рад": "рад рада радо рады"}
_ASPECTS = {"Perf": "perfective", "Imp": "imperfective"}
_PERFECTIVE = re.compile("^(?:за|по|про|на|от|пере|вы|до|при|ра[зс]|об|у)|нуть")
_FULL_ADJECTIVE = re.compile(
    "(.{2,}?[^аеиоуыяю])([ыи](?:[йехм]|ми)|[ое](?:[йем]|го|му)|[ая]я|[ую]ю)(ся)?"
)


def _prefixed(entry: Entry, prefix: str, lemma: str, cut: int = 0) -> Entry:
    forms = {cell: prefix + form[cut:] for cell, form in entry.forms.items()}
    return replace(entry, lemma=lemma, forms=forms)


def _with_likely_aspect(entry: Entry) -> Entry:
    perfective = _PERFECTIVE.search(entry.lemma) and not re.search("[иы]вать", entry.lemma)
    tense = "Fut" if perfective else "Pres"
    forms = {re.sub("^(?:Pres|Fut)", tense, cell): form for cell, form in entry.forms.items()}
    flags = frozenset(["perfective" if perfective else "imperfective", "transitive"])
    return replace(entry, forms=forms, flags=flags)


def _guessed_adjective(lemma: str) -> dict[str, str]:
    if plain := re.fullmatch("(.+[^аеёиоуыэюянй])ный", lemma):
        short = short_participle(lemma) | {"Short.Masc": plain[1].removesuffix("ь") + "ен"}
        return decline_adjective(lemma) | short
    if ADJECTIVE.fullmatch(lemma):
        return decline_adjective(lemma)
    if re.search("(?:[оеё]в|[иы]н)$", lemma):  # Иринин, Иринина, Ирининого
        forms = decline_adjective(lemma + "ый")
        direct = [cell for cell in forms if cell.startswith(("Nom.", "Acc."))]
        return forms | {cell: forms[cell][: -2 if "Masc" in cell else -1] for cell in direct}
    if re.search("[а-я]{3}[аоы]$", lemma):  # a short form, which a parse gave for its lemma
        return {"Short." + {"а": "Fem", "о": "Neut", "ы": "Plur"}[lemma[-1]]: lemma}
    return dict.fromkeys(decline_adjective("белый"), lemma)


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
        if upos == "ADJ" and lemma in _SHORT_LEMMAS:
            cells = ("Short.Masc", "Short.Fem", "Short.Neut", "Short.Plur")
            return Entry(lemma, upos, dict(zip(cells, _SHORT_LEMMAS[lemma].split(), strict=True)))
        start, hyphen, last = lemma.rpartition("-")
        if hyphen and start and len(last) > 2 and (known := self.find(last, upos, gender)):
            return _prefixed(known, start + hyphen, lemma)
        if upos == "NOUN" and (noun := self.adjectival(lemma)):
            return noun
        if upos == "ADJ" and _PARTICIPLE.fullmatch(lemma):
            return Entry(
                lemma, upos, decline_adjective(lemma)
            )  # Only a verb tells its short forms.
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
            return Entry(lemma, "ADJ", _guessed_adjective(lemma), guessed=("form",))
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
        cell = features.get("Case"), features.get("Number")
        if entry.upos == "NOUN" and (
            (cell == ("Loc", "Sing") and without_yo(entry.lemma) in SECOND_LOCATIVE)
            or (cell == ("Gen", "Plur") and entry.lemma in (*COUNTED, "год"))
        ):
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
            return decline_name(woman, "Fem", "surname").get(f"{case}.Sing")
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


PATH = Path(__file__).with_name("dictionary.tsv.gz")
MORPHOLOGY = Russian(PATH)
