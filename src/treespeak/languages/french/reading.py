"""What is particular to reading a parse of French as a built tree."""

from treespeak.languages.french import WORDS
from treespeak.languages.reading import Reader, prepared

READER = Reader(prepared(WORDS["reading"]))
