"""English forms: the dictionary, its corrections, compounds, and the rules of spelling."""

import functools
import re
import tomllib
from dataclasses import replace
from pathlib import Path

from treespeak.grammar.tables import rows, words
from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.morphology import Features, Morphology
from treespeak.languages.english import WORDS

_PREFIXES = ("re", "un", "over", "under", "out", "mis", "pre", "up", "down", "auto")
# Stress, which spelling does not show, says whether these double their consonant: omit, vomit.
_MAY_DOUBLE = re.compile("[aeiouy][^aeiou]+(?:[aiou]r|[aeiou][bcdglpt])$|o$")
_LINKS = ("in", "of", "at", "on", "to", "de", "by", "up", "off", "out", "between")
_POSTPOSED = ("general", "martial", "elect", "laureate", "public", "apparent", "royal")
_PARTICIPLES = {"get": "gotten", "bear": "born"}
_PASTS_IN_T = dict(WORDS.rows("conjugation.pasts_in_t"))


def suffixed(lemma: str, suffix: str) -> str:
    """The regular spelling. Only a word of one syllable is known to double its consonant.

    >>> suffixed("try", "ed"), suffixed("box", "s"), suffixed("stop", "ing"), suffixed("tie", "ing")
    ('tried', 'boxes', 'stopping', 'tying')
    """
    if suffix != "ing" and re.search("([^aeiou]|qu)y$", lemma):
        return lemma[:-1] + ("ies" if suffix == "s" else f"i{suffix}")
    if suffix == "s":
        return lemma + ("es" if re.search("(s|x|z|ch|sh)$", lemma) else "s")
    if re.fullmatch("([^aeiou]|qu)*[aeiou][bdgklmnprtvz]", lemma):
        return lemma + lemma[-1] + suffix
    if suffix == "ing" and lemma.endswith(("ie", "ee", "ye", "oe")):
        return lemma[:-2] + "ying" if lemma.endswith("ie") else lemma + suffix
    return lemma.removesuffix("e") + suffix


def regular_forms(lemma: str, upos: str) -> dict[str, str]:
    if upos in ("NOUN", "PROPN"):
        named = upos == "PROPN" and lemma.endswith("y")
        return {"Plur": lemma + "s" if named or lemma[-1].isupper() else suffixed(lemma, "s")}
    if upos in ("VERB", "AUX"):
        past, gerund = suffixed(lemma, "ed"), suffixed(lemma, "ing")
        return {"Past": past, "Part": past, "Ger": gerund, "Third": suffixed(lemma, "s")}
    if upos in ("ADJ", "ADV") and _is_short(lemma, upos):
        return {"Cmp": suffixed(lemma, "er"), "Sup": suffixed(lemma, "est")}
    return {}


def variant(entry: Entry, wording: frozenset[str]) -> Entry:
    """An entry with the writer's forms: "persons", "lied", "cancelled", "learnt", "gotten"."""
    if not wording:
        return entry
    lemma, other = entry.lemma, {}
    if "regular" in wording:
        other = regular_forms(lemma, entry.upos)
        other |= {"Ger": entry.forms["Ger"]} if "Ger" in entry.forms else {}
    elif _PARTICIPLES.get(lemma) in wording:
        other = {"Part": _PARTICIPLES[lemma]}
    elif "British" in wording and lemma in _PASTS_IN_T:
        other = dict.fromkeys(("Past", "Part"), _PASTS_IN_T[lemma])
    elif "British" in wording and re.search("[^aeiou][aeiou]l$|[iu][ae]l$", lemma):
        other = {"Past": f"{lemma}led", "Part": f"{lemma}led", "Ger": f"{lemma}ling"}
    return replace(entry, forms={**entry.forms, **other})


def _is_short(lemma: str, upos: str) -> bool:
    """Whether a word is graded by a suffix, and not by "more" and "most"."""
    syllables = len(re.findall("[aeiouy]+", re.sub("(?<![^aeiou]l)e$", "", lemma)))
    if not lemma.isalpha() or not lemma.islower() or (upos == "ADV" and lemma.endswith("ly")):
        return False
    if lemma.endswith("y"):
        return syllables <= 2 + lemma.startswith("un")
    return syllables < 2


@functools.cache
def _corrections() -> dict[str, dict[str, dict[str, str]]]:
    """By part of speech and lemma, the forms that `irregulars.toml` gives."""
    table = tomllib.loads(Path(__file__).with_name("irregulars.toml").read_text(encoding="utf-8"))

    def forms(name: str, *cells: str) -> dict[str, dict[str, str]]:
        return {lemma: dict(zip(cells, own, strict=True)) for lemma, *own in rows(table[name])}

    graded = forms("grades", "Cmp", "Sup")
    graded |= {lemma: {} for lemma in words(table["ungraded"])}
    return {
        "NOUN": forms("plurals", "Plur") | {w: {"Plur": w} for w in words(table["unchanged"])},
        "VERB": forms("verbs", "Past", "Part", "Ger", "Third"),
        "ADJ": graded | {"little": {"Cmp": "littler", "Sup": "littlest"}},
        "ADV": graded,
    }


class EnglishMorphology(Morphology):
    def look_up(self, lemma: str, upos: str, gender: str) -> Entry | None:
        entry = super().look_up(lemma, upos, gender)
        corrected = _corrections().get(upos, {}).get(lemma)
        if upos == "NOUN" and lemma in self.flagged[upos]["plural"]:
            corrected = {"Plur": lemma}
        if corrected is None:
            return entry
        return replace(entry or Entry(lemma, upos), forms=corrected)

    def derive(self, lemma: str, upos: str, gender: str) -> Entry | None:
        pieces = re.split("([ -])", lemma)
        if len(pieces) == 1 and upos == "VERB":
            stems = (lemma.removeprefix(each) for each in _PREFIXES if lemma.startswith(each))
            stem = next((s for s in stems if len(s) > 2 and self.dictionary.look_up(s, upos)), "")
            pieces = [lemma.removesuffix(stem), stem]
        if len(pieces) == 1 or upos not in ("NOUN", "VERB"):
            return None
        at = _head_piece(pieces, upos)
        head = self.find(pieces[at], upos) if pieces[at] else None
        if head and upos == "NOUN" and at < len(pieces) - 1:
            # "Check-in" has a verb before its particle, and "passer-by" a noun.
            particle = len(pieces) == 3 and pieces[2] in _LINKS and not pieces[0].endswith("er")
            if particle:
                return Entry(lemma, upos, {"Plur": lemma + "s"})
        if head is None:
            return None
        before, after = "".join(pieces[:at]), "".join(pieces[at + 1 :])
        forms = {cell: before + form + after for cell, form in head.forms.items()}
        return replace(head, lemma=lemma, forms=forms)

    def unsure(self, lemma: str, upos: str) -> tuple[str, ...]:
        if upos == "VERB":
            return ("form",) if _MAY_DOUBLE.search(lemma.partition(" ")[0]) else ()
        return super().unsure(lemma, upos)

    def is_variant(self, lemma: str, form: str, usual: str) -> bool:
        """British spelling doubles a last l, and some verbs have a past in -t."""
        return usual in (form.replace("ll", "l"), re.sub("t$", "ed", form)) or form == "gotten"

    def guess(self, lemma: str, upos: str, gender: str) -> Entry:
        head, space, rest = lemma.partition(" ") if upos == "VERB" else (lemma, "", "")
        forms = {cell: form + space + rest for cell, form in regular_forms(head, upos).items()}
        return Entry(lemma, upos, forms, gender, guessed=("form",))

    def keeps_lemma(self, upos: str, features: Features) -> bool:
        if upos in ("VERB", "AUX"):
            return features.get("VerbForm") == "Inf"
        return features.get("Number") != "Plur" and features.get("Degree", "Pos") == "Pos"

    def select(self, entry: Entry, features: Features) -> str | None:
        if entry.upos in ("VERB", "AUX"):
            return _conjugate(entry, features)
        if entry.upos in ("NOUN", "PROPN"):
            if features.get("Number") != "Plur" or "plural" in entry.flags:
                return entry.lemma
            return entry.forms.get("Plur") or regular_forms(entry.lemma, entry.upos)["Plur"]
        degree = features.get("Degree", "Pos")
        return entry.lemma if degree == "Pos" else entry.forms.get(degree)


def _head_piece(pieces: list[str], upos: str) -> int:
    """Which piece of a compound inflects: "picks up", "co-wrote", "sisters-in-law"."""
    if upos == "VERB":
        return pieces.index(" ") - 1 if " " in pieces else len(pieces) - 1
    for at in range(2, len(pieces), 2):
        if pieces[at] in _LINKS or (pieces[at] in _POSTPOSED and at == len(pieces) - 1):
            return at - 2
    return len(pieces) - 1


def _conjugate(entry: Entry, features: Features) -> str | None:
    verb_form, tense = features.get("VerbForm", "Fin"), features.get("Tense")
    if verb_form == "Ger" or (verb_form, tense) == ("Part", "Pres"):
        return entry.forms.get("Ger")
    if verb_form == "Part":
        return entry.forms.get("Part") if tense else None
    mood = features.get("Mood")
    if verb_form == "Inf" or mood == "Imp" or (mood == "Sub" and tense != "Past"):
        return entry.lemma
    person, number = features.get("Person"), features.get("Number")
    if tense == "Past" and entry.lemma != "be":
        return entry.forms.get("Past")
    if tense not in ("Pres", "Past") or not (person and number):
        return None
    plural = number == "Plur" or person == "2"
    if entry.lemma != "be":
        return entry.lemma if plural or person == "1" else entry.forms.get("Third")
    if tense == "Past":
        return "were" if plural or mood == "Sub" else "was"
    return "are" if plural else "am" if person == "1" else "is"


MORPHOLOGY = EnglishMorphology(Path(__file__).with_name("dictionary.tsv.gz"))
