"""What is particular to reading a parse of Italian as a built tree."""

from treespeak.languages.italian import WORDS
from treespeak.languages.italian.grammar import GRAMMAR
from treespeak.languages.reading import Analysis
from treespeak.languages.romance.reading import Steps, form_of


class _Italian(Steps):
    def read_clitics(self, clause: Analysis) -> None:
        for word in self.clitics(clause):
            if form_of(word) in self.tables["elided"]:
                clause.fault = f"follows {word.form!r}, which the grammar does not elide"
        super().read_clitics(clause)


def _spelling(form: str) -> str:
    """A writer may drop an infinitive's last vowel, and may elide lo and la or not."""
    return "l'" if form in ("lo", "la") else form[:-1] if form.endswith("re") else form


READER = _Italian(GRAMMAR.language, WORDS["reading"]).reader(spelling=_spelling)
