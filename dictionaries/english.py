"""Build the English dictionary from LemmInflect's forms and WordNet's classes of words.

Usage: python dictionaries/english.py WORDNET_FOLDER  (Debian's wordnet-base has one)
"""

import csv
import gzip
import importlib.util
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from sources import DATA
from storing import write_dictionary
from wordfreq import zipf_frequency

from treespeak.grammar.words.dictionary import Entry
from treespeak.languages.english import morphology
from treespeak.languages.english.morphology import regular_forms, suffixed

SOURCES = {
    "LemmInflect (Brad Jascob), from the SPECIALIST Lexicon": "MIT",
    "WordNet 3.0 (Princeton University)": "WordNet",
    "wordfreq": "CC BY-SA 4.0",
}
PERSON, LOCATION = "18", "15"  # WordNet's lexicographer files
STUFF = ("07", "12", "13", "26", "27")  # Attributes, feelings, food, states and substances.
PASSIVES = Counter(
    participle
    for path in sorted(DATA.glob("text/open/en_*.txt.gz"))
    for participle in re.findall(
        r" (?:was|were|been|be|is|are) (\w+)", gzip.decompress(path.read_bytes()).decode()
    )
)
# WordNet's frames that have an object, or a clause in place of one.
OBJECT_FRAMES = {5, 8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 24, 25, 26, 29, 30, 31, 34}
# A lemma and a plural that may be commoner than the regular one.
LEARNED = re.compile(r"(\w{3,})(?:(?:um|on) \1a|us \1i|[ei]x \1ices|f \1ves|o \1oes)")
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


def intransitives(folder: Path) -> set[str]:
    """The verbs that take an object in none of their senses."""
    frames = defaultdict(set)
    for line in (folder / "data.verb").read_text("latin-1").splitlines():
        if not line.startswith(" "):
            _, _, _, count, *rest = line.split()
            listed = re.findall(r" \+ (\d\d) [0-9a-f]{2}(?= )", line.partition("|")[0])
            for lemma in rest[: 2 * int(count, 16) : 2]:
                frames[lemma].update(map(int, listed))
    return {lemma for lemma, own in frames.items() if not own & OBJECT_FRAMES}


def frequency(form: str) -> float:
    return zipf_frequency(form, "en")


def has_passive(entry: Entry) -> bool:
    """WordNet lacks some frames, so a participle after a form of be in text outweighs it."""
    return PASSIVES[entry.forms["Part"]] > 1


def entries(senses: dict[str, tuple[str, str]], objectless: set[str]) -> Iterator[Entry]:
    folder = Path(importlib.util.find_spec("lemminflect").origin).parent
    nouns, others = {}, set()
    with gzip.open(folder / "resources" / "infl_lu.csv.gz", "rt", encoding="utf-8") as file:
        for lemma, kind, *columns in csv.reader(file):
            if not re.fullmatch("[a-z]{2,}", lemma):
                continue
            # The lemma has no hyphen or space, but its first form may: re-sent, over shot.
            cells = [re.sub("[- ]", "", each).split("/") if each else [] for each in columns]
            if kind == "noun":
                nouns[lemma] = cells[0]
            elif kind == "verb" and len(cells) == 4 and cells[0] and cells[2] and cells[3]:
                entry = Entry(lemma, "VERB", verb(lemma, *cells))
                never = lemma in objectless and not has_passive(entry)
                others.add(lemma)
                yield entry.with_flags({"intransitive"}) if never else entry
            elif kind in ("adj", "adv"):
                others.add(lemma)
                yield Entry(lemma, kind.upper(), regular_forms(lemma, kind.upper()))
    for file, spelling in senses.values():
        counted = frequency(suffixed(spelling, "s")) > max(2, frequency(spelling) - 1.8)
        in_use = file == PERSON or counted
        if in_use and re.fullmatch("[a-z]{3,}", spelling):
            nouns.setdefault(spelling, [])
        if file == LOCATION and spelling[0].isupper():
            yield Entry(spelling.replace("_", " "), "PROPN", flags=frozenset({"place"}))
    lemmas = others | nouns.keys()
    for lemma, listed in nouns.items():
        form = plural(lemma, listed, lemmas)
        flags = {"human"} if senses.get(lemma) == (PERSON, lemma) else set()
        if form == lemma and lemma.removesuffix("s") in nouns and not re.search(SINGULAR, lemma):
            flags.add("plural")
        stuff = senses.get(lemma, ("",))[0] in STUFF and lemma not in others
        if stuff and frequency(lemma) > max(frequency(form) + 1.6, 3):
            flags.add("mass")
        yield Entry(lemma, "NOUN", {"Plur": form}, flags=frozenset(flags))


def plural(lemma: str, listed: list[str], lemmas: set[str]) -> str:
    """The source gives a mass noun itself as its plural, and often puts a learned one first."""
    regular = regular_forms(lemma, "NOUN")["Plur"]
    others = [each for each in listed if each != lemma]
    if re.search("(?<!hu)man$", lemma) and frequency(lemma[:-2] + "en") >= frequency(regular):
        return lemma[:-2] + "en"
    if not others:
        return lemma if re.search("[^su]s$", lemma) else regular
    usual = regular if regular in others else others[0]
    rivals = [
        each for each in others if LEARNED.fullmatch(f"{lemma} {each}") and each not in lemmas
    ]
    return max([usual, *rivals], key=lambda each: frequency(each) + 0.3 * (each == usual))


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
    wordnet = Path(sys.argv[1])
    write_dictionary(path, entries(first_senses(wordnet), intransitives(wordnet)), SOURCES)
