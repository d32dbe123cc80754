"""What is particular to reading a parse of Italian as a built tree."""

from treespeak.languages.italian import WORDS
from treespeak.languages.reading import Reader, prepared

READER = Reader(prepared(WORDS["reading"]))
