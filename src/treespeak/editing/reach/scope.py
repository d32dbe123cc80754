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
from treespeak.trees.defaults import dependents_as, is_list, role_of
from treespeak.trees.edits import change
from treespeak.trees.tree import Node


def subject_of(clause: Node) -> Node | None:
    """The grammatical one."""
    role = "object" if is_passive(clause) else "subject"
    return next((each for each in clause.dependents if role_of(each) == role), None)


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
        words = [node, *dependents_as(node, "NAME")]
        words.sort(key=lambda each: 0 if each is node else each.lin or 1)
        return " ".join(each.lemma for each in words)

    def ancestors(self, node: Node) -> list[Node]:
        """A node, and those above it."""
        return [node, *self.ancestors(self.heads[node])] if node in self.heads else [node]

    def quotation(self, node: Node) -> Node | int | None:
        """What tells the quotation that a node is in from any other."""
        quoted = [e for e in self.ancestors(node)[:-1] if e.options.get("quoted")]
        return self.quotations.get(node) or next(iter(quoted), None)

    def is_beyond(self, node: Node, edited: Node) -> bool:
        """Whether there are quotation marks around a node that the edited one is outside."""
        return self.quotation(node) not in (None, self.quotation(edited))

    def leaves(self, node: Node) -> list[Node]:
        """A node, or the members of a list and of the lists in it."""
        if not is_list(node):
            return [node]
        members = sorted(dependents_as(node, "LIST"), key=lambda each: each.lin or 0)
        return [leaf for each in members for leaf in self.leaves(each)]

    def whole_list(self, node: Node) -> Node:
        while node.relation == "LIST" and node in self.heads:
            node = self.heads[node]
        return node

    def main_clauses(self, node: Node) -> list[Node]:
        """Those of the sentence that a clause is in, but for any that is quoted."""
        clauses = self.leaves(self.whole_list(node))
        return [each for each in clauses if each.upos == "VERB" and not self.is_beyond(each, node)]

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

    subject = staticmethod(subject_of)

    def is_subject(self, node: Node) -> bool:
        node = self.whole_list(node)
        return node in self.heads and subject_of(self.heads[node]) is node

    def is_personal(self, node: Node) -> bool:
        """Whether a node is a pronoun such as "she", which stands for something said elsewhere."""
        grammar = self.language.grammar
        personal = self.language.reader.personal - grammar.question_words - grammar.relative_words
        return node.upos == "PRON" and node.lemma in personal and not node.options.get("dummy")

    def reported(self, clause: Node) -> Node | None:
        """What a clause reports, if it comes after or inside that, and so is an aside."""
        speech = self.role(clause, "complement")
        first = speech and is_sentence(speech) and speech.pins.get("position") == "first"
        return speech if first else None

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
