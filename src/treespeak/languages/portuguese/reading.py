"""What is particular to reading a parse of Portuguese as a built tree."""

from treespeak.languages.portuguese import WORDS
from treespeak.languages.portuguese.grammar import GRAMMAR
from treespeak.languages.reading import Analysis, finite_cells, put
from treespeak.languages.romance.reading import Steps, form_of

_TENSES = {"Ind": ("Pres", "Past", "Imp", "Fut"), "Cnd": (), "Sub": ("Pres", "Imp", "Fut")}


class _Portuguese(Steps):
    def clause(self, clause: Analysis) -> None:
        """An infinitive may show its person: sem pagarem."""
        super().clause(clause)
        first = clause.verbs[0] if clause.verbs and not clause.finite else None
        if first and form_of(first) in (first.lemma + each for each in ("es", "mos", "des", "em")):
            put(clause.node, {"wording": "personal"})

    def nominal(self, phrase: Analysis) -> None:
        """Sua casa is never made a casa dele."""
        super().nominal(phrase)
        if "owner" in phrase.roles.values():
            put(phrase.node, {"wording": "possessive"})


READER = _Portuguese(GRAMMAR.language, WORDS["reading"]).reader(
    cells=finite_cells(_TENSES | {"Imp": ()})
)
