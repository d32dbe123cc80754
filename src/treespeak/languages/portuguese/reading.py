"""What is particular to reading a parse of Portuguese as a built tree."""

from treespeak.languages.portuguese import WORDS
from treespeak.languages.portuguese.grammar import GRAMMAR
from treespeak.languages.reading import Analysis, Options, finite_cells, put, worded
from treespeak.languages.romance.iberian import IberianSteps
from treespeak.languages.romance.reading.base import form_of, wordings
from treespeak.trees.attachment import dependents
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.tree import Node

_TENSES = {"Ind": ("Pres", "Past", "Imp", "Fut", "Pqp"), "Cnd": (), "Sub": ("Pres", "Imp", "Fut")}
_SHORT = {"Gender": "Masc", "Number": "Sing", "VerbForm": "Part", "Voice": "Pass"}  # foi expulso
_CELLS = (*finite_cells(_TENSES | {"Imp": ()}), _SHORT)


def _spelling(form: str) -> str:
    """Vêem is the older spelling of veem. Some writers put spaces around a hyphen."""
    return form.replace("êe", "ee").replace(" - ", "-")


class _Portuguese(IberianSteps):
    def mend(self, word: Word, sentence: Sentence) -> None:
        """After a preposition, parecerem is a personal infinitive and no subjunctive."""
        super().mend(word, sentence)
        marks = dependents(word, sentence, "mark") if word.features.get("Mood") == "Sub" else []
        marked = marks and self.is_in("prepositions.simple", marks[-1].lemma)
        if marked and word.form.startswith(word.lemma):
            word.features = {"VerbForm": "Inf"}

    def fits(self, clause: Analysis, options: Options) -> bool:
        """Fizeram is far more often the past than the pluperfect."""
        unlikely = options.get("tense") == "Pqp" and form_of(clause.verbs[0]).endswith("am")
        return not unlikely and super().fits(clause, options)

    def clause(self, clause: Analysis) -> None:
        super().clause(clause)
        node, first = clause.node, clause.verbs[0] if clause.verbs and not clause.finite else None
        if first and form_of(first) in (first.lemma + each for each in ("es", "mos", "des", "em")):
            worded(node, "personal")  # sem pagarem
        if node.features.get("Tense") == "Pqp":
            aspect = "Perf" + node.features.get("Aspect", "").removeprefix("Perf")
            put(node, {"tense": "Past", "aspect": aspect, "wording": "simple"})
        if node.options.get("negated") and clause.main and not clause.having("nsubj"):
            kept = [each for each in wordings(node) if each != "proclitic"]  # Only não draws it.
            node.options.pop("wording", None)
            put(node, {"wording": " ".join(kept) or None})

    def nominal(self, phrase: Analysis) -> None:
        """Sua casa is never made a casa dele."""
        super().nominal(phrase)
        worded(phrase.node, "possessive", "owner" in phrase.roles.values())

    def place(self, head: Analysis, word: Word, node: Node) -> None:
        super().place(head, word, node)
        if node.upos == "NOUN" and not self.is_in("verbs.light", head.node.lemma):
            put(node, {"dummy": None})  # A bare noun may be a subject.
        if node.lemma == "ainda" and head.verbs:  # There it is more often "moreover" than "still".
            put(node, {"position": "first"} if head.node.features.get("Tense") == "Past" else {})
            put(node, {"position": "after"} if word.id > head.verbs[0].id else {})


READER = _Portuguese(GRAMMAR.language, WORDS["reading"]).reader(cells=_CELLS, spelling=_spelling)
