"""What several dictionaries draw on: treebanks, names, units and pairs of nouns for persons."""

import gzip
import importlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from babel import Locale
from babel.numbers import get_territory_currencies

from treespeak.data.locate import data_folder
from treespeak.grammar.words.dictionary import Entry

DATA = data_folder()
LANGUAGES = Path(__file__).parent.parent / "src" / "treespeak" / "languages"
NAME_SOURCES = {"Faker (first names)": "MIT", "Unicode CLDR, by way of Babel": "Unicode-3.0"}


def treebank_words(*names: str) -> Iterator[tuple[str, str, str, dict[str, str]]]:
    """The form, lemma, part of speech and features of each word."""
    for name in names:
        with gzip.open(DATA / "ud" / f"{name}.conllu.gz", "rt", encoding="utf-8") as lines:
            for row in (line.split("\t") for line in lines if line[0].isdigit()):
                features = dict(each.split("=") for each in row[5].split("|") if "=" in each)
                yield row[1], row[2], row[3], features


def noun_genders(*names: str) -> dict[str, Counter[str]]:
    """How often treebanks give each noun each gender, where it stands as its lemma."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for form, lemma, upos, features in treebank_words(*names):
        if upos == "NOUN" and form == lemma and lemma.isalpha() and "Gender" in features:
            counts[lemma][features["Gender"]] += 1
    return counts


def adjective_lemmas(*names: str) -> set[str]:
    """The adjectives that treebanks show, and whose lemma is a plain masculine singular."""
    lemmas = {lemma for _, lemma, upos, _ in treebank_words(*names) if upos == "ADJ"}
    return {each for each in lemmas if each.isalpha() and each.islower() and each[-1] in "oel"}


def first_names(*locales: str) -> dict[str, Entry]:
    """Names that have one gender, as the first locale that knows them has it."""
    names: dict[str, Entry] = {}
    for locale in locales:
        people = importlib.import_module(f"faker.providers.person.{locale}").Provider
        men, women = set(people.first_names_male), set(people.first_names_female)
        for name in sorted(men ^ women):
            if name.isalpha() and name.istitle():
                gender = "Masc" if name in men else "Fem"
                names.setdefault(name, Entry(name, "PROPN", {}, gender, frozenset({"human"})))
    return names


def countries(language: str) -> list[str]:
    """The countries and continents whose name is one word."""
    names = Locale(language).territories.items()
    return [name for code, name in names if name.isalpha() and code not in ("001", "EZ")]


def units(language: str) -> dict[str, str]:
    """The long name of each unit and currency in use, with its plural."""
    locale = Locale(language)
    patterns = [each.get("long", {}) for each in locale._data["unit_patterns"].values()]
    current = {code for land in locale.territories for code in get_territory_currencies(land)}
    patterns += [locale._data["currency_names_plural"].get(code, {}) for code in sorted(current)]
    names = ([each.get(n, "").replace("{0}", "") for n in ("one", "other")] for each in patterns)
    return {" ".join(one.split()): " ".join(many.split()) for one, many in names if one and many}


def unit_nouns(language: str) -> dict[str, tuple[str, str]]:
    """In a Romance language, the noun of each of those names, with its plural and its gender.

    The gender is that of an adjective after it, as in "lira turca", or else empty.
    """
    nouns: dict[str, tuple[str, str]] = {}
    for one, many in units(language).items():
        noun, *rest = one.lower().split() or [""]
        shown = {"o": "Masc", "a": "Fem"}.get(rest[0][-1], "") if len(rest) == 1 else ""
        if noun.isalpha() and len(noun) > 2 and noun not in ("por", "per", "pour", "nuevo", "novo"):
            plural, gender = nouns.get(noun, (many.lower().split()[0], ""))
            nouns[noun] = plural, gender or shown
    return nouns


def paired(entries: Iterable[Entry], pairs: Mapping[str, str]) -> Iterator[Entry]:
    """The entries, with each man's noun and woman's noun marked as a person's and as a pair."""
    marks = {(man, "Masc"): f"pair={man}/{woman}" for man, woman in pairs.items() if man != woman}
    marks |= {(pairs[man], "Fem"): mark for (man, _), mark in reversed(marks.items())}
    for entry in entries:
        mark = entry.upos == "NOUN" and marks.get((entry.lemma, entry.gender))
        yield entry.with_flags({"human", mark}) if mark else entry
