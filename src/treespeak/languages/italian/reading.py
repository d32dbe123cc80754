"""What is particular to reading a parse of Italian as a built tree."""

from treespeak.languages.italian import WORDS
from treespeak.languages.italian.grammar import GRAMMAR
from treespeak.languages.reading import Analysis, Options, put
from treespeak.languages.romance.reading import Steps, form_of
from treespeak.trees.syntax import kind


class _Italian(Steps):
    def fits(self, clause: Analysis, options: Options) -> bool:
        return not options["lemma"].endswith("r") and super().fits(clause, options)

    def clause(self, clause: Analysis) -> None:
        """A present participle is an adjective: le leggi vigenti."""
        word, node = clause.word, clause.node
        present = form_of(word).endswith(("ante", "anti", "ente", "enti")) and not clause.finite
        if not present or kind(word) not in ("acl", "amod") or len(clause.verbs) > 1:
            return super().clause(clause)
        node.upos, node.lemma, clause.fault = "ADJ", form_of(word)[:-1] + "e", ""
        for each in (node.features, node.pins, node.options):
            each.clear()
        clause.roles = dict.fromkeys(clause.roles, "modifier")

    def read_command(self, clause: Analysis) -> None:
        """Non toccare."""
        super().read_command(clause)
        node = clause.node
        alone = clause.main and not (clause.having("nsubj") or node.pins)
        infinitive = alone and node.features == {"VerbForm": "Inf"}
        if infinitive and node.options.get("negated"):
            put(node, {"verb_form": None, "mood": "Imp"})
            clause.finite, clause.agreement = clause.verbs[0], {"Person": "2", "Number": "Sing"}

    def read_clitics(self, clause: Analysis) -> None:
        if clause.named(self.tables["elided"]):
            put(clause.node, {"wording": "elided"})
        super().read_clitics(clause)


def _spelling(form: str) -> str:
    """A writer may drop an infinitive's last vowel, and may elide lo and la or not."""
    return "l'" if form in ("lo", "la") else form[:-1] if form.endswith("re") else form


READER = _Italian(GRAMMAR.language, WORDS["reading"]).reader(spelling=_spelling)
