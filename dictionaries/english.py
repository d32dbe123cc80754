"""Build the English dictionary from LemmInflect's forms and WordNet's classes of nouns.

Usage: python dictionaries/english.py WORDNET_FOLDER  (Debian's wordnet-base has one)
"""

import csv
import gzip
import importlib.util
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from treespeak.grammar.words.dictionary import Entry, write_dictionary
from treespeak.languages.english import morphology
from treespeak.languages.english.morphology import regular_forms, suffixed

SOURCES = {
    "LemmInflect (Brad Jascob), from the SPECIALIST Lexicon": "MIT",
    "WordNet 3.0 (Princeton University)": "WordNet",
}
PERSON, LOCATION = "18", "15"  # WordNet's lexicographer files
SINGULAR = "([^s]|ics|news|means|measles|herpes|crossroads|innings|barracks|billiards)$"


def first_senses(folder: Path) -> dict[str, tuple[str, str]]:
    """For each noun in lower case, the file of its commonest sense and how that spells it."""
    synsets = {}
    for line in (folder / "data.noun").read_text("latin-1").splitlines():
        if not line.startswith(" "):
            offset, file, _, count, *rest = line.split()
            synsets[offset] = file, rest[: 2 * int(count, 16) : 2]
    senses = {}
    for line in (folder / "index.noun").read_text("latin-1").splitlines():
        if not line.startswith(" "):
            lemma, _, count, *rest = line.split()
            file, spellings = synsets[rest[-int(count)]]
            senses[lemma] = file, next(each for each in spellings if each.lower() == lemma)
    return senses


def entries(senses: dict[str, tuple[str, str]]) -> Iterator[Entry]:
    folder = Path(importlib.util.find_spec("lemminflect").origin).parent
    nouns = {}
    with gzip.open(folder / "resources" / "infl_lu.csv.gz", "rt", encoding="utf-8") as file:
        for lemma, kind, *columns in csv.reader(file):
            if not re.fullmatch("[a-z]{2,}", lemma):
                continue
            cells = [column.split("/") if column else [] for column in columns]
            if kind == "noun":
                nouns[lemma] = plural(lemma, cells[0])
            elif kind == "verb" and len(cells) == 4 and cells[0] and cells[2] and cells[3]:
                yield Entry(lemma, "VERB", verb(lemma, *cells))
            elif kind in ("adj", "adv"):
                yield Entry(lemma, kind.upper(), regular_forms(lemma, kind.upper()))
    for file, spelling in senses.values():
        if file == PERSON and re.fullmatch("[a-z]{3,}", spelling):
            nouns.setdefault(spelling, regular_forms(spelling, "NOUN")["Plur"])
        elif file == LOCATION and spelling[0].isupper():
            yield Entry(spelling.replace("_", " "), "PROPN", flags=frozenset({"place"}))
    for lemma, form in nouns.items():
        flags = {"human"} if senses.get(lemma) == (PERSON, lemma) else set()
        if form == lemma and lemma.removesuffix("s") in nouns and not re.search(SINGULAR, lemma):
            flags.add("plural")
        yield Entry(lemma, "NOUN", {"Plur": form}, flags=frozenset(flags))


def plural(lemma: str, listed: list[str]) -> str:
    """The source gives a mass noun itself as its plural, and often puts a learned one first."""
    regular = regular_forms(lemma, "NOUN")["Plur"]
    others = [each for each in listed if each != lemma]
    if not others:
        return lemma if re.search("[^su]s$", lemma) else regular
    return regular if regular in others else others[0]


def verb(lemma: str, *cells: list[str]) -> dict[str, str]:
    """Where a verb has a regular form beside another, the regular one is today's."""
    pasts, participles, gerunds, presents = cells
    past, third = pasts[0], suffixed(lemma, "s")
    variant = not participles or past in participles or past.endswith("ed")
    participle = past if variant and set(participles[:1]) <= set(pasts) else participles[0]
    third = third if third in presents else presents[0]
    return {"Past": past, "Part": participle, "Ger": gerunds[0], "Third": third}


if __name__ == "__main__":
    path = Path(morphology.__file__).with_name("dictionary.tsv.gz")
    write_dictionary(path, entries(first_senses(Path(sys.argv[1]))), SOURCES)
