"""Names, and terms of several words: Анна Каренина, Нижний Новгород, номер заказа."""

import functools
import re
from dataclasses import replace

from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.morphology import Morphology
from treespeak.languages.russian import NOUNS, declension
from treespeak.languages.russian.declension import as_attribute, guess_adjective, without_yo

SURNAME = re.compile(r".{2,}(?:[оеё]ва?|[иы]на?|[сц]к(?:ий|ой|ая)|ко|[иы]х|дзе|швили)")
_PARTICIPLE = re.compile("(.+(?:щ|(?:в|[еа]й|уч|уд)ш|[аяеё]нн|[иыуя]т|[еи]м))([иы]й|ая|[ое]е)(ся|)")
_PLACE, _ANIMATE = frozenset(["place"]), frozenset(["animate"])


class Compounds(Morphology):
    """The part of the morphology that makes an entry from those of other words."""

    def adjective_of(self, form: str) -> Entry | None:
        """The known adjective that has this nominative or short form: новая, готов."""
        if form[-2:] in declension.ADJECTIVAL:
            stems, cell = [form[:-2]], f"Nom.{declension.ADJECTIVAL[form[-2:]]}"
        else:
            stems = [form, form[:-2] + form[-1:], form[:-2] + "ь" + form[-1:], form + "н"]
            cell = "Short.Masc"
        for lemma in (stem + ending for stem in stems for ending in ("ый", "ий", "ой")):
            for entry in self.dictionary.look_up(lemma.lower(), "ADJ"):
                if entry.forms.get(cell) == form.lower():
                    return respelt(entry, lemma, "ADJ").with_flags(["short"] * ("Short" in cell))
        return None

    def adjectival(self, lemma: str) -> Entry | None:
        """An adjective as a noun, which names a person unless it is neuter: верующий, главное."""
        column = declension.ADJECTIVAL.get(lemma[-2:], "")
        adjective = self.adjective_of(lemma) if column else None
        if adjective is None:
            return None
        forms = as_attribute(adjective.forms, column, column != "Neut")
        if column in ("Fem", "Neut"):  # It may be a room or a beast, which only this form shows.
            del forms["Acc.Plur"]
        flags = {"adjectival", *["animate"] * (column != "Neut"), *["plural"] * (column == "Plur")}
        return Entry(lemma, "NOUN", forms, column.replace("Plur", ""), frozenset(flags))

    def participial(self, lemma: str) -> Entry | None:
        """A participle as a noun: задержанный and задержанная are people, составляющая is not."""
        if not (match := _PARTICIPLE.fullmatch(lemma)):
            return None
        column = declension.ADJECTIVAL[match[2]]
        adjective = declension.masculine(match[1] + match[2]) + match[3]
        animate = column == "Masc" or (column == "Fem" and match[1][-1] != "щ")
        forms = as_attribute(guess_adjective(adjective), column, animate)
        flags = {"adjectival", *["animate"] * animate}
        return Entry(lemma, "NOUN", forms, column, frozenset(flags))

    def counterpart(self, lemma: str, gender: str) -> str | None:
        """An adjective that names a person has a lemma for each gender: любимый, любимая."""
        entry, adjective = self.entry(lemma, "NOUN"), self.adjective_of(lemma)
        if adjective and {"adjectival", "animate"} <= entry.flags and gender != "Neut":
            return adjective.forms.get(f"Nom.{gender}")
        return super().counterpart(lemma, gender)

    def name(self, lemma: str, gender: str = "", kind: str = "") -> Entry | None:
        """A known name of one word. `kind` is a flag that it must have, such as `surname`."""
        if "-" in lemma and (double := self._double_name(lemma, gender, kind)):
            return double
        entries = self.dictionary.look_up(lemma.lower(), "PROPN") if " " not in lemma else ()
        fitting = [e for e in entries if kind in (*e.flags, "")]
        fitting = [e for e in fitting if gender in (e.gender, "") or e.gender == "Com"]
        if fitting and (not lemma.isupper() or "indeclinable" in fitting[0].flags):
            return respelt(fitting[0], lemma, "PROPN")
        noun = self.adjectival(lemma) if kind == "surname" else None
        if noun and noun.gender in ("Masc", "Fem"):
            return replace(noun, upos="PROPN", flags=_ANIMATE)
        certain = kind == "surname" or not (kind or lemma.endswith(("ин", "ина")))
        if certain and SURNAME.fullmatch(lemma) and lemma.istitle():
            gender = gender or _likely_gender(lemma)
            forms = declension.decline_name(lemma, gender, "surname")
            return Entry(lemma, "PROPN", forms, gender, _ANIMATE | {"surname"})
        return None

    def place(self, lemma: str) -> Entry | None:
        """A name as a place's, if it can be one. Only a woman's in a consonant is feminine."""
        known = self.name(lemma, "", "place")
        if known or self.find(lemma, "PROPN") or not re.fullmatch(r"\w+[бвгдж-зк-нп-тф-щ]", lemma):
            return known
        forms = declension.decline_name(lemma, "Masc", "place")
        return Entry(lemma, "PROPN", forms, "Masc", _PLACE, ("form",))

    def guess_name(self, lemma: str, gender: str, kind: str) -> Entry:
        if not re.search("[а-яё]$", lemma):
            return unchanging(lemma, "PROPN", gender or "Masc", ("gender",))
        noun = self.find(lemma, "NOUN")
        if noun and not kind and not gender:
            return replace(noun, upos="PROPN", guessed=("form", "gender"))
        gender = gender or _likely_gender(lemma)
        forms = declension.decline_name(lemma, gender, kind)
        if kind == "surname" and noun and noun.gender == gender == "Masc" and not noun.guessed:
            forms = {**noun.forms, "Acc.Sing": noun.forms.get("Gen.Sing", lemma)}  # Орёл, Орла
        return Entry(lemma, "PROPN", forms, gender, _ANIMATE, ("form", "gender"))

    def phrase_entry(self, lemma: str, upos: str, gender: str) -> Entry:
        """A term or a name of several words. Its first noun declines, and any adjectives before."""
        parts = lemma.split(" ")
        at = next((at for at, each in enumerate(parts) if self._heads(each, upos)), len(parts) - 1)
        known = self.name(parts[at]) if upos == "PROPN" else None
        common = self.find(parts[at], "NOUN")
        if upos == "PROPN":
            if len(parts) == 2 and (place := self._owned_place(*parts)):
                return place
            named = all(each[:1].isupper() or each in NOUNS.name_particles for each in parts)
            human = "animate" in known.flags if known else not common or parts[0].endswith(".")
            human |= parts[0] in NOUNS.name_particles
            if at == 0 and named and (human or self.name(parts[0], "", "given")):
                return self.person(lemma, gender)
        head = known if known and "place" in known.flags else common
        plural = at and declension.ADJECTIVAL.get(parts[at - 1][-2:]) == "Plur"
        if plural and not (head and "plural" in head.flags):
            head = self._plural(parts[at])
        head = head or self.entry(parts[at], upos, gender)
        column = "Plur" if "plural" in head.flags else head.gender.replace("Com", "Masc")
        found = ((part, self.adjective_of(part)) for part in parts[:at])
        lemmas = [entry.lemma if entry else declension.masculine(part) for part, entry in found]
        animate = "animate" in head.flags
        adjectives = [as_attribute(guess_adjective(each), column, animate) for each in lemmas]
        cells = {cell: (cell, cell) for cell in head.forms}
        if "Gen.Sing" in cells:
            cells["Paucal"] = ("Nom.Plur" if column == "Fem" else "Gen.Plur", "Gen.Sing")
        forms = {
            cell: " ".join([*(e[first] for e in adjectives), head.forms[own], *parts[at + 1 :]])
            for cell, (first, own) in cells.items()
        }
        flags = head.flags - {"indeclinable"} if adjectives else head.flags
        return replace(head, lemma=lemma, upos=upos, forms=forms, flags=flags)

    def _heads(self, word: str, upos: str) -> bool:
        """Whether a word of a compound is a noun or a name, and no adjective."""
        given = upos == "PROPN" and self.name(word, "", "given")
        if given or word[-2:] not in declension.ADJECTIVAL:
            return word != "и"  # Экономический и Социальный Совет
        return bool(self.dictionary.look_up(word.lower(), "NOUN")) and not self.adjective_of(word)

    def _plural(self, word: str) -> Entry:
        """The noun of a name that is plural: Великие Луки, Чистые Пруды."""
        nouns = (self.find(word[:-1] + each, "NOUN") for each in ("а", "я", "", "ь", "о", "е"))
        fitting = (e for e in nouns if e and without_yo(e.forms.get("Nom.Plur", "")) == word)
        noun = next(fitting, None) or self.entry(word[:-1] + "а", "NOUN", "Fem")
        forms = {cell: form for cell, form in noun.forms.items() if cell.endswith("Plur")}
        return replace(noun, forms=forms, gender="", flags=frozenset(["plural"]), unsure=())

    def _owned_place(self, owner: str, word: str) -> Entry | None:
        """A possessive adjective and a thing: в Сергиевом Посаде, на Воробьёвых горах."""
        if not (possessive := re.fullmatch(r".{2,}(?:[оеё]в|ин)([аы]?)", owner)):
            return None
        if possessive[1] == "ы" and re.fullmatch("[а-я]+[ыи]", word):
            entry = self.phrase_entry(f"{owner}е {word}", "PROPN", "")
            forms = {cell: form.replace("ые ", "ы ", 1) for cell, form in entry.forms.items()}
            return replace(entry, lemma=f"{owner} {word}", forms=forms)
        noun, gender = self.find(word, "NOUN"), _likely_gender(owner)
        given = any(self.name(each, "", "given") for each in (owner, word))
        if given or not noun or "animate" in noun.flags or noun.gender != gender:
            return None
        first = declension.decline_name(owner, gender, "surname")
        if gender == "Masc":
            first |= {"Acc.Sing": owner, "Loc.Sing": owner + "ом"}
        forms = {cell: f"{form} {noun.forms[cell]}" for cell, form in first.items()}
        return Entry(f"{owner} {word}", "PROPN", forms, gender, _PLACE)

    def _double_name(self, lemma: str, gender: str, kind: str) -> Entry | None:
        """Both halves decline in Каменск-Уральский and in Римский-Корсаков."""
        first, on, last = lemma.partition("-на-") if "-на-" in lemma else lemma.rpartition("-")
        town = self.name(first, "", "place") or self.find(first, "NOUN")
        placed = kind in ("", "place")
        if on == "-на-" and placed:
            forms = town.forms if town else declension.decline_name(first, "Masc", "place")
            forms = {cell: form + on + last for cell, form in forms.items()}
            return Entry(lemma, "PROPN", forms, town.gender if town else "Masc", _PLACE)
        if (town or first.endswith("ск")) and last.endswith(("ский", "ный")) and placed:
            gender, kind, flags = "Masc", "place", _PLACE
        elif all(map(SURNAME.fullmatch, (first, last))) and kind in ("", "surname"):
            gender, kind, flags = gender or _likely_gender(last), "surname", _ANIMATE
        else:
            return None
        halves = [declension.decline_name(each, gender, kind) for each in (first, last)]
        forms = {cell: f"{form}-{halves[1][cell]}" for cell, form in halves[0].items()}
        return Entry(lemma, "PROPN", forms, gender, flags)

    @functools.lru_cache(maxsize=1024)  # noqa: B019 (there are two, and they last)
    def person(self, lemma: str, gender: str) -> Entry:
        """Each of a person's names declines by itself, in the gender that any of them shows."""
        parts = lemma.split(" ")
        found = (self._personal(part, gender, at) for at, part in enumerate(parts))
        shown = [each for each in found if each and each.gender != "Com"]
        shown.sort(key=lambda each: "given" not in each.flags and not SURNAME.fullmatch(each.lemma))
        telling = shown and ("surname" not in shown[0].flags or SURNAME.fullmatch(shown[0].lemma))
        guessed = () if gender or telling else ("gender",)
        gender = gender or (shown[0].gender if telling else _likely_gender(parts[0]))
        entries = []
        for at, part in enumerate(parts):
            known = self._personal(part, gender, at)
            womans = known and "surname" in known.flags and gender == "Fem" and part[-1] not in "ая"
            if womans or part in NOUNS.name_particles or part.endswith("."):
                known = unchanging(part, "PROPN", gender)
            entries.append(known or self.guess_name(part, gender, "surname" if at else "given"))
        cells = (f"{case}.Sing" for case in declension.CASES)
        forms = {cell: " ".join(e.forms.get(cell, e.lemma) for e in entries) for cell in cells}
        form = ("form",) * any("form" in each.guessed for each in entries)
        return Entry(lemma, "PROPN", forms, gender, _ANIMATE, form + guessed)

    def _personal(self, word: str, gender: str, at: int) -> Entry | None:
        """The first of a person's names is likeliest to be the given one, and any other not."""
        kinds = ("surname", "patronymic", "given") if at else ("given", "patronymic", "surname")
        return next(filter(None, (self.name(word, gender, kind) for kind in kinds)), None)


def _likely_gender(name: str) -> str:
    return "Fem" if name[-1] in "ая" else "Masc"


def unchanging(lemma: str, upos: str, gender: str, guessed: tuple[str, ...] = ()) -> Entry:
    forms = {f"{case}.{number}": lemma for case in declension.CASES for number in ("Sing", "Plur")}
    return Entry(lemma, upos, forms, gender, frozenset(["indeclinable"]), guessed)


def respelt(entry: Entry, lemma: str, upos: str) -> Entry:
    """An entry with a lemma's capitals, part by part: Ростов-на-Дону, ВУЗа."""

    def cased(part: str, model: str) -> str:
        pairs = zip(part, model.ljust(len(part)), strict=False)
        return "".join(a.upper() if b.isupper() else a for a, b in pairs)

    models, forms = lemma.split("-"), entry.forms
    if not lemma.islower():
        forms = {cell: "-".join(map(cased, e.split("-"), models)) for cell, e in forms.items()}
    return replace(entry, lemma=lemma, upos=upos, forms=forms)
