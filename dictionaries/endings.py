"""Find which endings make a guess nearly always right: `python dictionaries/endings.py`.

It guesses each rare word of a dictionary as if it were unknown, and writes `guesses.toml` beside
it. A fifth of the words are held out, on which `benchmarks/guesses.py` measures the result.
"""

import re
import sys
import textwrap
import zlib
from collections import defaultdict
from collections.abc import Iterator

from sources import LANGUAGES
from wordfreq import zipf_frequency

from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.morphology import Morphology, kind_of
from treespeak.languages import FOLDERS, morphology_for

CODES = ("en", "fr", "es", "pt", "it", "de", "ru")
# Above the 97% that is asked of words held out, as an ending does worse on them.
SURE, LEAST = 0.975, 25
RARE = 3.5  # On the Zipf scale. Commoner words are often irregular, and are never unknown.
# These dictionaries have such forms by the same rules, so they cannot judge a guess.
BY_RULE = {"es NOUN plural", "es ADJ form", "es VERB form", "it VERB form", "de ADJ form"}
BY_RULE |= {"en ADJ form"}
HEADER = """# Made by dictionaries/endings.py. A guess is made after an ending with "+", and not
# after one with "-". The longest that a word has decides.
"""
Trial = tuple[Entry, str, bool]  # the word, the kind of guess, and whether it was right


def is_held_out(lemma: str) -> bool:
    return zlib.crc32(lemma.encode()) % 5 == 0


def words(morphology: Morphology, code: str, held_out: bool) -> Iterator[Entry]:
    """Each lemma's usual entry, if it is one rare word whose forms are not guessed."""
    keys = dict.fromkeys((each.lemma, each.upos) for each in morphology.dictionary)
    for lemma, upos in keys:
        if not lemma.isalpha() or len(lemma) < 4 or is_held_out(lemma) != held_out:
            continue
        if upos == "PROPN" or (
            upos in ("NOUN", "ADJ", "VERB") and zipf_frequency(lemma, code) < RARE
        ):
            entry = morphology.find(lemma.capitalize() if upos == "PROPN" else lemma, upos)
            # A grammar takes an unknown name for a person's, and not a place's.
            if entry and not entry.guessed and not entry.flags & {"plural", "adjectival", "place"}:
                yield entry


def judge(morphology: Morphology, entry: Entry, guess: Entry, told: Entry) -> Iterator[Trial]:
    """Compare a guess with the truth. Forms are those of `told`, a guess that had the gender."""
    if entry.gender in ("Masc", "Fem", "Neut"):
        yield entry, "gender", guess.gender.replace("Com", "Masc") == entry.gender
    right = defaultdict(list)
    for cell, form in entry.forms.items() if entry.upos != "PROPN" else ():
        other_sex = entry.upos == "NOUN" and re.match("Fem|Masc", cell)
        if cell in told.forms and not (other_sex and other_sex[0] != entry.gender):
            pair = (each.lower() for each in (told.forms[cell], form))
            same = told.forms[cell] == form or morphology.is_variant(entry.lemma, *pair)
            right[kind_of(entry.upos, "Plur" in cell, "Acc" in cell)].append(same)
    for kind, cells in right.items():
        if kind != "form" or entry.upos != "NOUN" or len(cells) > 1:
            yield entry, kind, all(cells)


def trials(code: str, held_out: bool, derived: bool = False) -> Iterator[Trial]:
    """The guesses by spelling or, if `derived`, those that follow from a known word."""
    morphology = morphology_for(code)
    for entry in words(morphology, code, held_out):
        guess = entry.upos != "PROPN" and morphology.derive(entry.lemma, entry.upos, "")
        if bool(guess) != derived:
            continue
        make = morphology.derive if derived else morphology.guess
        guesses = [make(entry.lemma, entry.upos, gender) for gender in ("", entry.gender)]
        for trial in judge(morphology, entry, *guesses):
            if f"{code} {entry.upos} {trial[1]}" not in BY_RULE:
                yield trial


def telling(results: list[tuple[str, bool]], ending: str = "") -> dict[str, bool]:
    """Whether to guess after this ending, and after each longer one that differs from it."""
    longer = defaultdict(list)
    for word, right in results:
        longer[word[-len(ending) - 1 :]].append((word, right))
    own, rest = {}, []
    for tail, group in sorted(longer.items()):
        if len(group) >= LEAST and len(ending) < len(tail) <= 5:
            own |= telling(group, tail)
        else:
            rest += group
    # The words that no longer ending speaks for are judged with the rest, if they are few.
    judged = [right for _, right in (rest if len(rest) >= LEAST else results)]
    own[ending] = sum(judged) >= SURE * len(judged)
    return own


def shortest(endings: dict[str, bool]) -> list[str]:
    kept = (end for end, sure in endings.items() if not end or endings[end[1:]] != sure)
    return [f"{'+' if endings[e] else '-'}{e}" for e in sorted(kept, key=lambda e: e[::-1])]


def write(code: str) -> None:
    results = defaultdict(list)
    for entry, kind, right in trials(code, held_out=False):
        results[f"{entry.upos}.{kind}"].append((entry.lemma, right))
    if code == "en":
        del results["VERB.form"]  # Its morphology judges a verb by its syllables.
    lists = {name: " ".join(shortest(telling(each))) for name, each in sorted(results.items())}
    lines = {
        name: "\n".join(textwrap.wrap(text, 100, break_on_hyphens=False))
        for name, text in lists.items()
    }
    text = "".join(f"\n{name} = '''\n{each}\n'''\n" for name, each in lines.items() if each != "+")
    (LANGUAGES / FOLDERS[code] / "guesses.toml").write_text(HEADER + text, encoding="utf-8")


if __name__ == "__main__":
    for each in sys.argv[1:] or CODES:
        write(each)
