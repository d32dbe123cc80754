"""Russian forms from pymorphy3's dictionary, as lexicon entries and as phrases to learn from."""

import functools
import os
import random
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from treespeak.errors import require
from treespeak.trees.sentence import Sentence, Word

_COMMON_WORDS = 90_000
_CASES = {"nomn": "Nom", "gent": "Gen", "datv": "Dat", "accs": "Acc", "ablt": "Ins", "loct": "Loc"}
# OpenCorpora's grammemes as UD features.
_FEATURES = {
    **{name: ("Case", value) for name, value in _CASES.items()},
    **{"sing": ("Number", "Sing"), "plur": ("Number", "Plur")},
    **{"masc": ("Gender", "Masc"), "femn": ("Gender", "Fem"), "neut": ("Gender", "Neut")},
    **{"anim": ("Animacy", "Anim"), "inan": ("Animacy", "Inan")},
    **{"perf": ("Aspect", "Perf"), "impf": ("Aspect", "Imp")},
    **{"past": ("Tense", "Past"), "pres": ("Tense", "Pres"), "futr": ("Tense", "Fut")},
    **{"1per": ("Person", "1"), "2per": ("Person", "2"), "3per": ("Person", "3")},
    **{"indc": ("Mood", "Ind"), "impr": ("Mood", "Imp"), "excl": ("Person", "2")},
    "pssv": ("Voice", "Pass"),
}
_CLASSES = {
    "NOUN": ("NOUN", {}),
    "ADJF": ("ADJ", {"Degree": "Pos"}),
    "ADJS": ("ADJ", {"Degree": "Pos", "Variant": "Short"}),
    "COMP": ("ADJ", {"Degree": "Cmp"}),
    "INFN": ("VERB", {"VerbForm": "Inf"}),
    "VERB": ("VERB", {"VerbForm": "Fin"}),
    "PRTF": ("VERB", {"VerbForm": "Part"}),
    "PRTS": ("VERB", {"VerbForm": "Part", "Variant": "Short"}),
    "GRND": ("VERB", {"VerbForm": "Conv"}),
}
_NAMES = frozenset({"Name", "Surn", "Patr", "Geox", "Orgn"})
# Variant, archaic and informal spellings, and cells that UD does not tell from commoner ones.
_UNWANTED = re.compile(r"V-|Arch|Infr|Slng|Erro|Dist|Abbr|Supr|Cmp2|Apro|Anum|incl|voct|...2\b")
_PREPOSITIONS = {"Gen": "для", "Dat": "к", "Acc": "за", "Ins": "с", "Loc": "в"}


@dataclass(frozen=True, slots=True)
class _Lexeme:
    lemma: str
    upos: str
    forms: dict[str, str]  # by OpenCorpora tag
    frequency: float

    def word(self, tag: str) -> Word:
        features = dict(_features(tag))
        if self.upos == "VERB":
            features.setdefault("Voice", "Mid" if self.lemma.endswith(("ся", "сь")) else "Act")
        return Word(0, self.forms[tag], self.lemma, self.upos, "_", features, 0, "root")


@functools.cache
def _features(tag: str) -> dict[str, str]:
    kind, *grammemes = re.split("[ ,]", tag)
    return _CLASSES[kind][1] | dict(_FEATURES[each] for each in grammemes if each in _FEATURES)


@functools.cache
def _lexemes() -> list[_Lexeme]:
    """The paradigms of common nouns, names, adjectives and verbs, the commonest first."""
    analyser = require("pymorphy3", "train").MorphAnalyzer()
    frequencies = require("wordfreq", "train").get_frequency_dict("ru")
    parses: dict[tuple[str, str], Any] = {}
    totals: dict[tuple[str, str], float] = {}
    for form in sorted(frequencies, key=lambda each: (-frequencies[each], each))[:_COMMON_WORDS]:
        if re.fullmatch("[а-яё]{3,}", form) and analyser.word_is_known(form):
            parse = analyser.parse(form)[0]
            if (kind := str(parse.tag.POS)) in _CLASSES and not _UNWANTED.search(str(parse.tag)):
                key = (parse.normal_form, _CLASSES[kind][0])
                parses.setdefault(key, parse)
                totals[key] = totals.get(key, 0.0) + frequencies[form]
    lexemes = []
    for (lemma, upos), parse in parses.items():
        named = upos == "NOUN" and not _NAMES.isdisjoint(parse.tag.grammemes)
        forms: dict[str, str] = {}
        for each in parse.lexeme:
            if _is_wanted(tag := str(each.tag), named):
                forms.setdefault(tag, _spelt(each.word, named))
        if forms and not ("Surn" in parse.tag and "femn" in parse.tag):
            frequency = totals[lemma, upos]
            lexemes.append(
                _Lexeme(_spelt(lemma, named), "PROPN" if named else upos, forms, frequency)
            )
    return sorted(lexemes, key=lambda each: (-each.frequency, each.lemma))


@functools.cache
def _is_wanted(tag: str, named: bool) -> bool:
    plural_name = named and "plur" in tag and "Pltm" not in tag
    bookish = tag.startswith("PRTS") and "pres" in tag
    return tag[:4] in _CLASSES and not (plural_name or bookish or _UNWANTED.search(tag))


def _spelt(form: str, named: bool) -> str:
    """Most text writes е for ё."""
    form = form.replace("ё", "е")
    return form.title() if named else form


def _is_key_cell(tag: str) -> bool:
    """The cells that text needs most, few enough for one entry of a lexicon."""
    if tag.startswith("VERB"):
        return "3per" in tag or "past" in tag or ("1per" in tag and "sing" in tag)
    return tag.startswith(("NOUN", "PRTS", "ADJS", "COMP"))


def russian_irregulars() -> Iterator[Word]:
    """The forms that differ from those of most lemmas with the same last letters."""

    def cells(lexeme: _Lexeme) -> Iterator[tuple[str, tuple[Any, ...], tuple[int, str]]]:
        for tag, form in lexeme.forms.items():
            if _is_key_cell(tag):
                shared = len(os.path.commonprefix([lexeme.lemma, form]))
                cell = (lexeme.lemma.removesuffix("ся")[-3:], *_features(tag).values())
                yield tag, cell, (len(lexeme.lemma) - shared, form[shared:])

    changes: dict[tuple[Any, ...], Counter[tuple[int, str]]] = {}
    for lexeme in _lexemes():
        for _, cell, change in cells(lexeme):
            changes.setdefault(cell, Counter())[change] += 1
    for lexeme in _lexemes():
        for tag, cell, change in cells(lexeme):
            if changes[cell][change] < max(2, 0.6 * changes[cell].total()):
                yield lexeme.word(tag)


def russian_phrases(count: int, seed: int) -> Iterator[Sentence]:
    """Short clauses of words drawn at random: they agree in form, but mean nothing."""
    rng = random.Random(seed)

    def stream(*kinds: str) -> Iterator[_Lexeme]:
        lexemes = [each for each in _lexemes() if each.upos in kinds]
        return iter(rng.choices(lexemes, [each.frequency**0.35 for each in lexemes], k=5 * count))

    nouns, adjectives, verbs = stream("NOUN", "PROPN"), stream("ADJ"), stream("VERB")

    def inflect(lexeme: _Lexeme, kinds: tuple[str, ...], wanted: dict[str, str]) -> Word | None:
        tags = [
            tag
            for tag in lexeme.forms
            if tag.startswith(kinds)
            and all(_features(tag).get(k, v) == v for k, v in wanted.items())
        ]
        return lexeme.word(rng.choice(tags)) if tags else None

    def nominal(case: str, relation: str) -> list[Word]:
        lexeme = next(nouns)
        number = "Plur" if rng.random() < 0.35 and lexeme.upos == "NOUN" else "Sing"
        noun = inflect(lexeme, ("NOUN",), {"Case": case, "Number": number})
        if not noun:
            return []
        participle = rng.random() < 0.35
        modifier = inflect(
            next(verbs if participle else adjectives), ("ADJF", "PRTF"), noun.features
        )
        noun.relation = relation
        keep = modifier and rng.random() < 0.6
        return [replace(modifier, relation="amod"), noun] if modifier and keep else [noun]

    for _ in range(count):
        subject = nominal("Nom", "nsubj")
        agreement = (
            {k: v for k, v in subject[-1].features.items() if k in ("Gender", "Number")}
            if subject
            else {}
        )
        kind = rng.choices(("VERB", "PRTS", "ADJS", "GRND"), (14, 3, 1, 2))[0]
        wanted = agreement | ({"Person": "3"} if rng.random() < 0.8 else {})
        predicate = inflect(next(adjectives if kind == "ADJS" else verbs), (kind,), wanted)
        case = rng.choice(list(_PREPOSITIONS))
        complement = nominal(case, "obl")
        if predicate and complement:
            if kind == "GRND" or predicate.features.get("Person", "3") != "3":
                subject = []
            preposition = Word(
                0, _PREPOSITIONS[case], _PREPOSITIONS[case], "ADP", "_", {}, 0, "case"
            )
            yield _clause([subject, [predicate], [preposition, *complement]], predicate)


def _clause(phrases: list[list[Word]], root: Word) -> Sentence:
    """Each phrase's last word is its head."""
    words = [word for phrase in phrases for word in phrase]
    for number, word in enumerate(words, 1):
        word.id = number
    for phrase in phrases:
        for word in phrase:
            word.head = 0 if word is root else root.id if word is phrase[-1] else phrase[-1].id
    return Sentence(words)
