"""Build the French dictionary from the Lefff, with first names from Faker.

Run it as `python dictionaries/french.py`. `french.toml`, beside this file, gives
the genders that the Lefff leaves open, and the everyday words that it lacks.
"""

import gzip
import importlib
import itertools
import json
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from sources import paired, unit_nouns
from storing import write_dictionary
from text import Text
from wordfreq import zipf_frequency

from treespeak.data.locate import locate
from treespeak.grammar.words.dictionary import Entry
from treespeak.languages.french import morphology

SOURCES = {
    "Lefff 3.4": "LGPL-LR",
    "Wiktionary's transitive verbs, by way of RosaeNLG": "CC BY-SA 3.0",
    "wordfreq": "CC BY-SA 4.0",
    "Faker (first names)": "MIT",
    "Unicode CLDR, by way of Babel": "Unicode-3.0",
}
TEXT = Text("fr")
TABLES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
LISTS = {key: set(value.split()) for key, value in TABLES.items()}
TENSES = {"P": "IndPres", "I": "IndImp", "J": "IndPast", "F": "IndFut", "C": "CndPres"}
TENSES |= {"S": "SubPres", "T": "SubImp", "Y": "ImpPres"}
GENDERS = {"m": ["Masc"], "f": ["Fem"], "": ["Masc", "Fem"]}
NUMBERS = {"s": ["Sing"], "p": ["Plur"], "": ["Sing", "Plur"]}
TAG = re.compile(r"([A-Z]*)([123]*)([mf]?)([sp]?)")
WORD = re.compile(r"[^\W\d_]+(?:[-' ][^\W\d_]+)*")
LIGATURE = re.compile("oe(?=u|il|d[eèéi]|so|tus|tal|no)")
# Forms that only sandhi or inversion selects, and the Lefff's abbreviations.
UNUSED = {"bel", "nouvel", "vieil", "fol", "mol", "puis", "st", "bô", "taf", "oeils", "aulx"}
RARER = re.compile("r?ass(oi[^r]|oy|oir.|eoir.|eyer)")  # assieds and assiérai are the usual forms
NAME_LOCALES = "fr_FR fr_CH fr_BE fr_CA es_ES it_IT pt_PT en_GB en_US de_DE".split()  # noqa: SIM905

Rows = list[tuple[str, str]]


def read_lefff() -> dict[str, dict[str, Rows]]:
    """The forms and tags of each lemma, by word class."""
    classes: dict[str, dict[str, Rows]] = defaultdict(lambda: defaultdict(list))
    path = locate("morphology/fr.lefff-3.4.mlex.gz")
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        for line in lines:
            form, kind, lemma, tag = line.rstrip("\n").split("\t")[:4]
            if WORD.fullmatch(form) and WORD.fullmatch(lemma) and TAG.fullmatch(tag):
                classes[kind][lemma].append((form, tag))
    return classes


def cells(tag: str) -> list[str]:
    tenses, persons, gender, number = TAG.fullmatch(tag).groups()
    if tenses in ("W", "G"):
        return ["Inf" if tenses == "W" else "Ger"]
    if tenses in ("", "K"):
        return [g + n for g in GENDERS[gender] for n in NUMBERS[number]]
    return [
        TENSES[tense] + person + each
        for tense, person, each in itertools.product(tenses, persons, NUMBERS[number])
    ]


def paradigm(lemma: str, rows: Rows) -> dict[str, str]:
    """One form a cell. Of variants, paie before paye, cédera before cèdera, then the commoner."""
    variants = defaultdict(list)
    for form, tag in rows:
        if form == lemma or not (form in UNUSED or RARER.match(form)):
            for cell in cells(tag):
                variants[cell].append(form)
    # The Lefff also lists some lemmas with no gender or number, beside their exact forms.
    for form, tag in rows:
        exact = tag in ("fs", "mp", "fp") and (lemma, tag) not in rows and len(form) > len(lemma)
        if exact and form in variants[cell := cells(tag)[0]]:
            variants[cell] = [each for each in variants[cell] if each != lemma]

    def rank(form: str, cell: str) -> tuple[bool, bool, bool, float]:
        usual = form.startswith(lemma[:-3] + "i" if lemma.endswith("ayer") else lemma)
        future = cell.startswith(("IndFut", "Cnd")) and re.search("é[^aeiouyé]+u?er$", lemma)
        return (
            form == lemma and cell.endswith("Sing"),
            form[0] == lemma[0] and len(form) >= len(lemma) - 3,
            usual and bool(future or lemma.endswith("ayer")),
            zipf_frequency(form, "fr"),
        )

    return {
        cell: forms[0] if len(forms) == 1 else max(forms, key=lambda form: rank(form, cell))
        for cell, forms in variants.items()
        if forms
    }


def noun_forms(lemma: str, rows: Rows, adjective: Rows) -> dict[str, str]:
    """The Lefff calls some singulars plural, as végétal, and lacks or mistakes some plurals."""
    rows = [row for row in rows if row[0] == lemma or (row[1] and not lemma.isupper())]
    forms, regular = paradigm(lemma, rows), morphology.MORPHOLOGY.plural(lemma)
    for gender in ("Masc", "Fem"):
        one, many = forms.get(gender + "Sing"), forms.get(gender + "Plur")
        if lemma not in (one, many) or (regular == lemma and not one):
            continue
        counted = many == lemma and TEXT.plurals(regular) and len(lemma) > 3
        if lemma in LISTS["invariable"] or lemma.isupper():
            many = lemma
        elif not many or counted or (not one and " " not in lemma):
            many = regular
        elif lemma.endswith("al") and (regular, "mp") in adjective:
            many = max(many, regular, key=TEXT.share)
        forms |= {gender + "Sing": one or lemma, gender + "Plur": many}
    return forms


def nouns(lemmas: dict[str, Rows], adjectives: dict[str, Rows]) -> Iterator[Entry]:
    feminines = {}
    for lemma, rows in lemmas.items():
        forms = noun_forms(lemma, rows, adjectives.get(lemma, []))
        own = {cell for cell, form in forms.items() if form == lemma}
        if not own or lemma in LISTS["masculine"] | LISTS["feminine"] | LISTS["either"]:
            continue
        genders = [each for each in ("Masc", "Fem") if own & {each + "Sing", each + "Plur"}]
        gender = genders[0] if len(genders) == 1 else "Com"
        if lemma in LISTS["feminine_first"]:
            gender = "Fem"
        singular = gender.replace("Com", "Masc") + "Sing" in own
        flags = set() if singular else {"plural"}
        feminine = forms.get("FemSing", lemma)
        if gender == "Masc" and feminine != lemma:
            flags.add("human")
            pair = {cell: form for cell, form in forms.items() if cell.startswith("Fem")}
            feminines[feminine] = Entry(feminine, "NOUN", pair, "Fem", frozenset(flags))
        if gender == "Com" and re.search("(iste|logue|aire|aute|peute|iatre)$", lemma):
            flags.add("human")
        yield Entry(lemma, "NOUN", forms, gender, frozenset(flags))
    yield from (entry for lemma, entry in feminines.items() if lemma not in lemmas)
    for lemma in sorted(LISTS["feminine_plural"]):
        yield Entry(lemma, "NOUN", {"FemPlur": lemma}, "Fem", frozenset({"plural"}))
    for key, gender in (("masculine", "Masc"), ("feminine", "Fem"), ("either", "Com")):
        for lemma in sorted(LISTS[key]):
            known = paradigm(lemma, lemmas.get(lemma, []))
            plural = (
                known.get("MascPlur") or known.get("FemPlur") or morphology.MORPHOLOGY.plural(lemma)
            )
            forms = {g + "Sing": lemma for g in GENDERS[""]}
            yield Entry(lemma, "NOUN", forms | {g + "Plur": plural for g in GENDERS[""]}, gender)


def units(known: dict[str, Rows]) -> Iterator[Entry]:
    for lemma, (plural, _) in unit_nouns("fr").items():
        if lemma not in known and not any(lemma in each for each in LISTS.values()):
            yield Entry(lemma, "NOUN", {"MascSing": lemma, "MascPlur": plural}, "Masc")


def persons(entries: list[Entry], known: dict[str, Rows]) -> Iterator[Entry]:
    """Pair men's nouns with their feminines, unless that is another word: marin and marine."""
    men = (each for each in entries if each.gender == "Masc" and "human" in each.flags)
    women = {each.lemma: each.forms.get("FemSing", each.lemma) for each in men}
    sure = re.compile("(?:euse|trice|ière|enne|esse|[ae]nte|ée)$")
    return paired(entries, {m: w for m, w in women.items() if w not in known or sure.search(w)})


def adjectives(lemmas: dict[str, Rows]) -> Iterator[Entry]:
    participles = {}
    for lemma, rows in lemmas.items():
        if forms := paradigm(lemma, [row for row in rows if "K" not in row[1] and row[1]]):
            yield Entry(lemma, "ADJ", {"MascSing": lemma} | forms)
        elif (lemma, "") in rows:
            yield Entry(lemma, "ADJ", dict.fromkeys(cells(""), lemma))
        if forms := paradigm(lemma, [row for row in rows if "K" in row[1]]):
            participles[forms.get("MascSing")] = forms
    for lemma, forms in participles.items():
        if lemma and lemma not in lemmas:
            yield Entry(lemma, "ADJ", forms)
    for lemma in sorted(LISTS["adjectives"] - set(lemmas)):
        yield replace(morphology.MORPHOLOGY.guess(lemma, "ADJ", ""), guessed=())


def verbs(lemmas: dict[str, Rows]) -> Iterator[Entry]:
    """Wiktionary's list lacks some transitive verbs, so the participle must never agree either."""
    path = locate("valency/fr.wiktionary-transitive.json.gz")
    transitive = set(json.loads(gzip.decompress(path.read_bytes())))
    for lemma, rows in lemmas.items():
        if (lemma, "W") in rows:
            entry = Entry(lemma, "VERB", paradigm(lemma, [row for row in rows if row[1]]))
            plain, *agreeing = (TEXT.share(entry.forms.get(each, "")) for each in cells(""))
            fixed = not {"FemSing", "MascPlur"} & entry.forms.keys()
            never = fixed or (plain > 2e-7 and sum(agreeing) < plain / 50)
            yield entry.with_flags({"intransitive"}) if never and lemma not in transitive else entry
    for lemma in sorted(LISTS["verbs"] - set(lemmas)):
        yield Entry(lemma, "VERB", morphology.MORPHOLOGY.conjugate(lemma))


def first_names() -> Iterator[Entry]:
    """A name has the gender that the first locale to know it gives it."""
    genders: dict[str, str] = {}
    for locale in NAME_LOCALES:
        provider = importlib.import_module(f"faker.providers.person.{locale}").Provider
        men, women = set(provider.first_names_male), set(provider.first_names_female)
        for name in filter(WORD.fullmatch, men | women):
            gender = "Com" if name in men and name in women else "Masc" if name in men else "Fem"
            genders.setdefault(name, gender)
    genders |= dict.fromkeys(LISTS["women"], "Fem") | dict.fromkeys(LISTS["men"], "Masc")
    for name, gender in genders.items():
        yield Entry(name, "PROPN", {}, gender, frozenset({"human"}))


def spellings(entry: Entry) -> Iterator[Entry]:
    """The entry, and the same with œ, or without the circumflex as allowed since 1990."""
    yield entry
    for pattern, letters in ((LIGATURE, "œ"), (re.compile("î(?=[tn])"), "i")):
        if pattern.search(entry.lemma):
            forms = {cell: pattern.sub(letters, form) for cell, form in entry.forms.items()}
            yield replace(entry, lemma=pattern.sub(letters, entry.lemma), forms=forms)


def main() -> None:
    lefff = read_lefff()
    words = list(persons([*nouns(lefff["nc"], lefff["adj"]), *units(lefff["nc"])], lefff["nc"]))
    words += [*adjectives(lefff["adj"]), *verbs(lefff["v"]), *first_names()]
    words += [Entry(lemma, "ADV", {}) for lemma in lefff["adv"] | lefff["advneg"]]
    entries = {(each.lemma, each.upos): each for word in words for each in spellings(word)}
    entries |= {(each.lemma, each.upos): each for each in words}
    write_dictionary(morphology.PATH, entries.values(), SOURCES)
    print(f"{len(entries)} entries, {morphology.PATH.stat().st_size} bytes")


if __name__ == "__main__":
    main()
