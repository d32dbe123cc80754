"""How often each kind of guess is right: `python benchmarks/guesses.py [LANGUAGE ...]`.

The words are the fifth of each dictionary's rare words that `dictionaries/endings.py` holds out. A
form counts as right if all the word's forms of that kind are. A guess by spelling is made only
after a telling ending; one by a head or a prefix, always.
"""

import sys
from collections import Counter, defaultdict
from pathlib import Path

from treespeak.languages import morphology_for

sys.path.insert(0, str(Path(__file__).parent.parent / "dictionaries"))
from endings import CODES, trials

NAMES = {"NOUN": "Noun", "PROPN": "Name", "ADJ": "Adjective", "VERB": "Verb"}


def measure(code: str) -> dict[str, Counter[str]]:
    morphology, counts = morphology_for(code), defaultdict(Counter)
    for derived in (False, True):
        for entry, kind, right in trials(code, held_out=True, derived=derived):
            said = derived or kind not in morphology.unsure(entry.lemma, entry.upos)
            name = f"{NAMES[entry.upos]}: {kind.replace('_', ' ')}{', by its head' * derived}"
            counts[name].update(words=1, right=right, said=said, both=said and right)
    return counts


if __name__ == "__main__":
    print("| Language | Guess | Words | Right, of all | Trusted | Right, of those |")
    print("|---|---|--:|--:|--:|--:|")
    for code in sys.argv[1:] or CODES:
        for name, count in sorted(measure(code).items()):
            words, said = count["words"], count["said"]
            made = f"{count['both'] / said:.1%}" if said else "–"
            shares = f"{count['right'] / words:.1%} | {said / words:.0%} | {made}"
            print(f"| {code} | {name} | {words:,} | {shares} |")
