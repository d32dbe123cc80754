"""Arabic: lemmas carry vowel marks, and running text does not."""

from treespeak.languages import Language

_UNVOCALISED = {**dict.fromkeys([*range(0x064B, 0x0653), 0x0670]), 0x0671: 0x0627}

RULES = Language(plain=lambda lemma: lemma.translate(_UNVOCALISED) or lemma)
