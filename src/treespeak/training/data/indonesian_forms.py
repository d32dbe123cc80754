"""Indonesian's common derived words, each under the root that UD now takes as its lemma."""

import itertools
import math
import re
from collections.abc import Iterator

from treespeak.errors import require
from treespeak.trees.sentence import Word

_ACTIVE = ("VERB", "VSA", {"Mood": "Ind", "Voice": "Act"})
_PASSIVE = ("VERB", "VSP", {"Mood": "Ind", "Voice": "Pass"})
_NOUN = ("NOUN", "NSD", {"Number": "Sing"})
# The tags of each group of circumfixes. N is a nasal that assimilates to the root.
_DERIVATIONS = [
    (_ACTIVE, "meN- meN-kan meN-i memper- memper-kan memper-i ber- ber-kan ber-an"),
    (_PASSIVE, "di- di-kan di-i diper- diper-kan diper-i ter- ter-kan"),
    (_NOUN, "- -an peN- peN-an per-an ke-an"),
]
_NASALS = {"p": "m", "t": "n", "s": "ny", "k": "ng"}  # these replace the consonant
_NASALS_BEFORE = {"m": "bfvp", "n": "cdjztsy", "ng": "aeioughk"}


def derive(root: str, circumfix: str) -> str:
    """A root with a prefix and a suffix.

    >>> derive("tulis", "meN-"), derive("bangun", "peN-an"), derive("rencana", "ber-")
    ('menulis', 'pembangunan', 'berencana')
    """
    prefix, _, suffix = circumfix.partition("-")
    if prefix.endswith("N"):
        if root[0] in _NASALS and root[1] in "aeiou":
            nasal, root = _NASALS[root[0]], root[1:]
        else:
            nasal = next((n for n, letters in _NASALS_BEFORE.items() if root[0] in letters), "")
        prefix = prefix[:-1] + nasal
    elif prefix.endswith("r") and (root[0] == "r" or root.startswith("kerja")):
        prefix = prefix[:-1]
    return prefix + root + suffix


def indonesian_derivatives() -> Iterator[Word]:
    """A word also has its frequency as tags, which is all that tells many of a root's apart."""
    frequencies = require("wordfreq", "train").get_frequency_dict("id")
    roots = sorted(word for word in frequencies if re.fullmatch("[a-z]{3,}", word))
    for root, ((upos, xpos, features), circumfixes) in itertools.product(roots, _DERIVATIONS):
        derived = dict.fromkeys(derive(root, each) for each in circumfixes.split())
        forms = sorted(filter(frequencies.get, derived), key=lambda form: -frequencies[form])
        for rank, form in enumerate(forms if forms != [root] else (), 1):
            share = frequencies[form] / frequencies[forms[0]]
            tags = {"Rank": str(min(rank, 3)), "Rarity": str(min(int(-math.log(share, 3)), 4))}
            yield Word(0, form, root, upos, xpos, features | tags, 0, "_")
