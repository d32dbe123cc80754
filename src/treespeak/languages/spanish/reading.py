"""What is particular to reading a parse of Spanish as a built tree."""

from treespeak.languages.reading import Reader, prepared
from treespeak.languages.spanish import WORDS

READER = Reader(prepared(WORDS["reading"]))
