"""What is particular to reading a parse of Russian as a built tree."""

from treespeak.languages.reading import Reader, prepared
from treespeak.languages.russian import WORDS

READER = Reader(prepared(WORDS["reading"]))
