"""Damaged copies of outputs, which a careful rater scores below their originals."""

import bisect
from collections.abc import Sequence
from random import Random

from treespeak.human.campaign.words import split_words

# A text of up to 1, 5, 8, 15 or 20 words loses a phrase of 1, 2, 3, 4 or 5; longer, a quarter.
_LENGTHS = (1, 5, 8, 15, 20)


def damage_readability(text: str, random: Random) -> str:
    """Insert copies of some of the text's own words where they do not belong."""
    words, joiner = split_words(text)
    real = [word for word in words if word.isalpha()] or words[:]
    for _ in range(max(2, len(words) // 4)):
        word = random.choice(real)
        # Beside its twin, a word reads as a slip of the keyboard and is easily missed.
        places = [at for at in range(1, len(words)) if word not in words[at - 1 : at + 1]]
        words.insert(random.choice(places) if places else len(words) - 1, word)
    return joiner.join(words)


def damage_meaning(text: str, others: Sequence[str], random: Random) -> str:
    """Swap a phrase for one from another sentence. It stays fluent in parts, but not faithful."""
    words, joiner = split_words(text)
    size = max(bisect.bisect_left(_LENGTHS, len(words)) + 1, len(words) // 4)
    # Where it can be, the phrase is inside both sentences: a stray capital or stop would tell.
    start = _start(len(words), size, random)
    for other in random.sample(others, min(len(others), 50)):
        donor = split_words(other)[0]
        at = _start(len(donor), size, random)
        phrase = donor[at : at + size]
        if len(donor) >= size + 2 and not set(phrase) & set(words[start : start + size]):
            return joiner.join(words[:start] + phrase + words[start + size :])
    return damage_readability(text, random)


def _start(length: int, size: int, random: Random) -> int:
    return random.randint(1, length - size - 1) if length >= size + 2 else 0
