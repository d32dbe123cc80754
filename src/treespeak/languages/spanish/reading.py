"""What is particular to reading a parse of Spanish as a built tree."""

from treespeak.languages.romance.reading import Steps
from treespeak.languages.spanish import WORDS
from treespeak.languages.spanish.grammar import GRAMMAR

READER = Steps(GRAMMAR.language, WORDS["reading"]).reader()
