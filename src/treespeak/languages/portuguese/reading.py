"""What is particular to reading a parse of Portuguese as a built tree."""

from treespeak.languages.portuguese import WORDS
from treespeak.languages.portuguese.grammar import GRAMMAR
from treespeak.languages.reading import finite_cells
from treespeak.languages.romance.reading import Steps

_TENSES = {"Ind": ("Pres", "Past", "Imp", "Fut"), "Cnd": (), "Sub": ("Pres", "Imp", "Fut")}

READER = Steps(GRAMMAR.language, WORDS["reading"]).reader(cells=finite_cells(_TENSES | {"Imp": ()}))
