"""What every step of reading a Romance parse may look up."""

from collections.abc import Mapping
from typing import Any

from treespeak.languages.reading import Analysis, prepared
from treespeak.languages.romance.differences import Differences
from treespeak.trees.sentence import Word
from treespeak.trees.syntax import plain
from treespeak.trees.tree import Node


def form_of(word: Word) -> str:
    """In lower case, and without the hyphen that ties it to a verb."""
    return plain(word.form).strip("-")


def wordings(node: Node) -> list[str]:
    return str(node.options.get("wording", "")).split()


def surface_role(clause: Analysis) -> str:
    return "object" if clause.node.pins.get("voice") == "passive" else "subject"


class Base:
    def __init__(self, language: Differences, table: Mapping[str, Any]) -> None:
        self.language, self.classes = language, language.words.classes
        self.has_two_perfects = self.is_in("verbs.perfect_auxiliaries", language.be)
        self.tables = tables = prepared(table)
        for name in ("either_case", "adverbial"):
            listed = table.get(name, {}).items()
            tables[name] = {form: value for forms, value in listed for form in forms.split()}
        tables["compounds"] = {}
        for upos, listed in table.get("compounds", {}).items():
            for forms in (each.split("_") for each in listed.split()):
                tables["compounds"].setdefault(forms[0], []).append((forms, upos))
        for lemma in tables["modals"]:
            tables["auxiliaries"].setdefault(f"{lemma} Inf", [{"modal": lemma}])
        for lemma in tables.get("gerund_modals", ()):
            tables["auxiliaries"][f"{lemma} Ger"] = [{"modal": lemma, "wording": "gerund"}]

    def is_in(self, name: str, lemma: str) -> bool:
        return lemma in self.classes.get(name, ())

    def flags(self, verb: str) -> frozenset[str]:
        entry = self.language.morphology.find(verb, "VERB")
        return entry.flags if entry else frozenset()
