"""Spanish forms. Apocope (gran, buen) depends on a word's place, and so is the grammar's."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.morphology import Features
from treespeak.languages.romance.conjugation import cells, conjugated
from treespeak.languages.romance.paradigms import RomanceMorphology, extended
from treespeak.languages.spanish import WORDS

BARE, ACUTE = str.maketrans("áéíóú", "aeiou"), str.maketrans("aeiou", "áéíóú")
# A syllable's vowels: a strong one with its glides, or weak ones alone. The group is stressed.
NUCLEUS = re.compile(r"[iuü]?([aeoáéíóú])(?:[iu](?![aeo]))?|[iuü]?([iu])", re.I)
_COMPARATIVE = re.compile(r"(?:erior|mayor|menor|mejor|peor|color)$")
INFINITIVE = re.compile(r"[a-zñüáéíóú]+(?:ar|er|ir|ír)|ir")
# Since 2010 these count as one syllable, and so take no accent: guie, rio, hui.
_ONE_SYLLABLE = re.compile(r"(?:[bcfglpr]{1,2}|gu)i(?:é|ó|áis|éis)|(?:h|fl)uís?")
_STRESSED_A = re.compile(r"h?(?:á\w*|a[^aeiouáéíóú]+[iu]?a)")
# No a, i or u changes under stress, so such a verb changes only its spelling: zurzo, delinco.
_SPELLING_ONLY = re.compile(r"\w*[aiu][lnr](?:c|g|gu|qu)[ei]r")
_INFLECTED = ("NOUN", "VERB", "ADJ")
_SUPERLATIVE = {"c": "qu", "g": "gu", "z": "c", "bl": "bil"}


class Spanish(RomanceMorphology):
    def derive(self, lemma: str, upos: str, gender: str) -> Entry | None:
        if upos == "ADV":
            return Entry(lemma, upos)
        if upos == "PROPN":
            first = self.dictionary.look_up(lemma.split(" ")[0], upos)
            return replace(first[0], lemma=lemma) if first and "human" in first[0].flags else None
        if upos == "NOUN" and " de " in lemma:
            return extended(self.find(lemma.split(" de ")[0], upos, gender), lemma, head_first=True)
        if upos == "VERB" and _SPELLING_ONLY.fullmatch(lemma):
            return Entry(lemma, upos, self.conjugate(lemma))
        prefixed = re.fullmatch(self.rules["prefixed"], lemma)
        known = prefixed and self.dictionary.look_up(prefixed[1], upos)
        return extended(known[0], lemma) if known else None

    def is_variant(self, lemma: str, form: str, usual: str) -> bool:
        subjunctive = re.sub("ra(s|mos|is|n)?$", r"se\1", usual)
        return form == subjunctive or (form, usual) == ("hay", "ha")

    def conjugate(self, lemma: str) -> dict[str, str]:
        """
        >>> [MORPHOLOGY.conjugate("elegir")[each] for each in ("IndPres1Sing", "IndPast3Plur")]
        ['elijo', 'eligieron']
        """
        if not INFINITIVE.fullmatch(lemma):
            return {}
        stem, theme = lemma[:-2], lemma[-2].replace("í", "i")
        vowels = {e: change for change, text in self.verbs["vowels"].items() for e in text.split()}
        change = _listed(lemma, vowels)[1]
        raises = theme == "i" and change in ("ie", "ue", "i") and not lemma.endswith("cernir")
        stems = {"stressed": _stressed(stem, change), "raised": _raised(stem) if raises else stem}
        start, end = _listed(lemma, self.verbs["participles"])
        given = {"participle": [start + end]} if end else {}
        prefix, row = _listed(lemma, self.verbs["irregular"])
        given |= {name: [prefix + e for e in text.split()] for name, text in (row or {}).items()}
        forms = conjugated(self.verbs, [theme], {"Inf": lemma, "stem": stem, **stems}, given)
        if prefix:  # A monosyllable shows its stress once it has one: ten, detén.
            forms["Imp2Sing"] = re.sub("[eo]n$", lambda e: e[0].translate(ACUTE), forms["Imp2Sing"])
        return {k: v.translate(BARE) if _ONE_SYLLABLE.fullmatch(v) else v for k, v in forms.items()}

    def decline(self, lemma: str) -> dict[str, str]:
        return cells("", [lemma, female := feminine(lemma), plural(lemma), plural(female)])

    def plural(self, lemma: str, gender: str = "") -> str:
        head, space, rest = lemma.partition(" ")
        return plural(head) + space + rest

    def guess(self, lemma: str, upos: str, gender: str) -> Entry:
        entry, head = super().guess(lemma, upos, gender), lemma.partition(" ")[0]
        stressed = (upos, entry.gender) == ("NOUN", "Fem") and _STRESSED_A.fullmatch(head)
        return entry.with_flags({"stressed_a"}) if stressed else entry

    def select(self, entry: Entry, features: Features) -> str | None:
        if entry.upos == "NOUN":
            number = "Plur" if "plural" in entry.flags else features.get("Number", "")
            paired = "FemSing" in entry.forms or entry.lemma.endswith(("o", "or"))
            gender = features.get("Gender", entry.gender) if paired else ""
            features = {"Gender": gender} | ({"Number": number} if number else {})
        if entry.upos == "ADJ" and features.get("Degree") == "Abs" and "ísim" not in entry.lemma:
            entry = self.guess(_superlative(entry.lemma), "ADJ", "")
        return super().select(entry, features) if entry.upos in _INFLECTED else entry.lemma


def _superlative(lemma: str) -> str:
    stem = re.sub("(?:i?o|e)$", "", lemma).translate(BARE)
    return re.sub("(?:[cgz]|bl)$", lambda end: _SUPERLATIVE[end[0]], stem) + "ísimo"


def plural(word: str) -> str:
    """
    >>> [plural(each) for each in ("luz", "camión", "examen", "país", "crisis", "robot")]
    ['luces', 'camiones', 'exámenes', 'países', 'crisis', 'robots']
    """
    nuclei = list(NUCLEUS.finditer(word))
    if not nuclei or re.search("[^aeiouáéíóú][sx]$", word):
        return word
    if not re.search("(?:[aeiouáéíóú][dlnrjzsxy]|[íú])$", word):
        return word + "s"
    final_stress = len(nuclei) == 1 or bool(re.search("[áéíóú]", nuclei[-1][0]))
    if word[-1] in "sx" and not final_stress:
        return word
    if word[-1] == "n" and not final_stress and not re.search("[áéíóú]", word):
        at = nuclei[-2].start(nuclei[-2].lastindex or 0)
        word = word[:at] + word[at].translate(ACUTE) + word[at + 1 :]
    return re.sub("z$", "c", _lengthened(word)) + "es"


def _lengthened(word: str) -> str:
    """A word as it is spelt when a syllable is added: the accent goes, unless it marks a hiatus."""
    return re.sub("(?:[áéó]|(?<![aeo])[íú])[ns]$", lambda end: end[0].translate(BARE), word)


def feminine(word: str, noun: bool = False) -> str:
    """
    >>> [feminine(each) for each in ("rojo", "inglés", "trabajador", "mejor", "verde")]
    ['roja', 'inglesa', 'trabajadora', 'mejor', 'verde']
    """
    if word.endswith("o"):
        return word[:-1] + "a"
    if re.search("(?:or|[áóí]n|és)$", word) and (noun or not _COMPARATIVE.search(word)):
        return _lengthened(word) + "a"
    return word


def _listed(verb: str, table: Mapping[str, Any]) -> tuple[str, Any]:
    """A verb's prefix, and the row of the verb that it is built on."""
    if verb in table:
        return "", table[verb]
    at = next((at for at in range(len(verb)) if f"-{verb[at:]}" in table), None)
    return ("", None) if at is None else (verb[:at], table[f"-{verb[at:]}"])


def _stressed(stem: str, change: str | None) -> str:
    if change == "accent":
        return re.sub("[iu](?=[^aeiou]*$)", lambda vowel: vowel[0].translate(ACUTE), stem)
    if change not in ("ie", "ue", "i"):
        return stem
    vowels = "ou" if change == "ue" else "ei"
    changed = re.sub(f"[{vowels}](?=[^aeio]*$)", change, stem, count=1)
    if change == "ue":
        return re.sub("^ue", "hue", changed.replace("gue", "güe"))
    return re.sub("^ie", "ye", changed)


def _raised(stem: str) -> str:
    return re.sub("[eo](?=[^aeio]*$)", lambda vowel: "i" if vowel[0] == "e" else "u", stem)


MORPHOLOGY = Spanish(Path(__file__).with_name("dictionary.tsv.gz"), WORDS["inflection"])


def for_tu(form: str) -> str:
    """A word of voseo as it is said to tú. Any other word stays.

    >>> for_tu("podés"), for_tu("sos"), for_tu("inglés")
    ('puedes', 'eres', 'inglés')
    """
    verb = form.endswith(("ás", "és")) and MORPHOLOGY.find(form[:-1].translate(BARE) + "r", "VERB")
    return verb.forms["IndPres2Sing"] if verb else str(WORDS["reading.voseo"].get(form, form))
