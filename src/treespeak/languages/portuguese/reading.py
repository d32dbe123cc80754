"""What is particular to reading a parse of Portuguese as a built tree."""

from treespeak.languages.portuguese import WORDS
from treespeak.languages.reading import Reader, prepared

READER = Reader(prepared(WORDS["reading"]))
