"""What the steps of an edit's reach ask about a built tree."""

from collections.abc import Iterator
from functools import cached_property

from treespeak.editing.refusal import refuse
from treespeak.errors import TreespeakError
from treespeak.grammar.engine import Grammar
from treespeak.grammar.phrases import Agreement
from treespeak.grammar.reading import read
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.grammar.words.wording import Choices
from treespeak.languages.reading import Resources
from treespeak.trees.defaults import is_list, role_of
from treespeak.trees.edits import change
from treespeak.trees.tree import Node


class Scope:
    """A sentence's tree, in one language. `tables` are that language's `[edits]`."""

    def __init__(self, root: Node, language: Resources, lexicon: UserLexicon) -> None:
        self.root, self.language, self.tables = root, language, language.edits
        self.nodes = list(root.walk())
        self.forms: dict[Node, str] = {}  # as the sentence has them, for messages
        self.quotations: dict[Node, int] = {}  # of a parsed word: where its own opens, or 0
        self.lexicon = lexicon

    @cached_property
    def heads(self) -> dict[Node, Node]:
        return {each: node for node in self.nodes for each in node.dependents}

    @cached_property
    def grammar(self) -> Grammar:
        return self.language.grammar(self.lexicon, Choices(opened=()))

    def listed(self, name: str) -> frozenset[str]:
        return self.tables.get(name, frozenset())

    def agreement(self, node: Node) -> Agreement:
        try:
            return self.grammar.agreement(read(node, self.grammar))
        except TreespeakError:  # a gender that no dictionary has
            return Agreement("3", node.features.get("Number", "Sing"))

    def is_human(self, node: Node) -> bool:
        return node.upos in ("NOUN", "PROPN") and self.grammar.is_human(read(node, self.grammar))

    def flags(self, node: Node) -> frozenset[str]:
        return self.grammar.entry(self.lemma(node), node.upos).flags

    def lemma(self, node: Node) -> str:
        """With its particle, or the other words of its compound."""
        parts = [each for each in node.dependents if each.relation == "NAME"]
        return " ".join(
            e.lemma for e in sorted([node, *parts], key=lambda e: 0 if e is node else e.lin or 1)
        )

    def is_beyond(self, node: Node, edited: Node) -> bool:
        """Whether the writer has quotation marks around a node that the edited one is outside."""
        return self.quotations.get(node, 0) not in (0, self.quotations.get(edited, 0))

    def leaves(self, node: Node) -> list[Node]:
        """A node, or the members of a list and of the lists in it."""
        if not is_list(node):
            return [node]
        members = sorted(
            (e for e in node.dependents if e.relation == "LIST"), key=lambda e: e.lin or 0
        )
        return [leaf for each in members for leaf in self.leaves(each)]

    def whole_list(self, node: Node) -> Node:
        while node.relation == "LIST" and node in self.heads:
            node = self.heads[node]
        return node

    def main_clauses(self, node: Node) -> list[Node]:
        """Those of the sentence that a clause is in, but for any that is quoted."""
        clauses = self.leaves(self.whole_list(node))
        clauses = [e for e in clauses if e.upos == "VERB" and not self.is_beyond(e, node)]
        return [each for each in clauses if each is node or not each.options.get("quoted")]

    def sharing(self, clause: Node) -> list[Node]:
        """The clauses after one in its list that share its subject."""
        clauses = self.leaves(self.whole_list(clause))
        found = []
        for each in clauses[clauses.index(clause) + 1 :]:
            if each.upos != "VERB" or self.subject(each) or is_sentence(each):
                break
            if any(each.features.get(k) not in (None, clause.features.get(k)) for k in _WHO):
                break
            found.append(each)
        return found

    def role(self, node: Node, name: str) -> Node | None:
        return next((each for each in node.dependents if role_of(each) == name), None)

    def subject(self, clause: Node) -> Node | None:
        """The grammatical one."""
        return self.role(clause, "object" if is_passive(clause) else "subject")

    def reported(self, clause: Node) -> Node | None:
        """What a clause reports, if it comes after or inside that, and so is an aside."""
        speech = self.role(clause, "complement")
        return (
            speech
            if speech and is_sentence(speech) and speech.pins.get("position") == "first"
            else None
        )

    def within(self, clause: Node) -> Iterator[Node]:
        """The nodes below a clause that are in no other finite clause, and not quoted."""
        nodes = list(clause.dependents)
        for node in nodes:
            if not (node.options.get("quoted") or is_finite(node)):
                yield node
                nodes += node.dependents

    def pronoun(self, agreement: Agreement) -> Node:
        node = Node(next(iter(self.tables["pronoun"])), "PRON")
        given = {"person": agreement.person, "number": agreement.number}
        change(node, given | ({"gender": agreement.gender} if agreement.gender else {}))
        return node

    def require_finite(self, clause: Node, old_tense: str = "Pres") -> None:
        command = clause.features.get("Mood") == "Imp"
        if "VerbForm" in clause.features and not command and not (old_tense and is_finite(clause)):
            raise refuse(
                f"{clause.lemma!r} is not a finite verb, and the clause has no finite verb"
            )


_WHO = ("Person", "Number")


def is_passive(clause: Node) -> bool:
    return clause.pins.get("voice") == "passive"


def is_finite(node: Node) -> bool:
    tensed = "Tense" in node.features or "Mood" in node.features
    return node.upos == "VERB" and tensed and "VerbForm" not in node.features


def is_sentence(node: Node) -> bool:
    return bool(node.options.get("quoted")) or "direct" in str(node.options.get("wording", ""))
