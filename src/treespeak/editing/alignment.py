"""Which word of the sentence each word that the grammar said stands for."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field

from treespeak.grammar.terminals import Terminal
from treespeak.parsing.reading.tree import Reading
from treespeak.trees.syntax import plain
from treespeak.trees.tree import Node


@dataclass(slots=True)
class Alignment:
    """
    Attributes:
        words: For a terminal, the id of its word.
        wrong: The terminals that differ from their word, or have none. Marks are never among them.
        unsaid: The ids of the words that no terminal stands for, each with the node that has it.
    """

    words: dict[Terminal, int] = field(default_factory=dict)
    wrong: set[Terminal] = field(default_factory=set)
    unsaid: dict[int, Node] = field(default_factory=dict)


def is_part(node: Node) -> bool:
    """Whether a node is said by its head: a determiner, or a word of a name."""
    return node.relation == "NAME" or node.options.get("role") == "determiner"


def tokens_of(terminals: Iterable[Terminal]) -> dict[Terminal, str]:
    """The written token of each terminal that shares one."""
    found, token = {}, ""
    for each in terminals:
        token = each.token or token * each.fused
        if token:
            found[each] = token
    return found


def align(
    terminals: list[Terminal], reading: Reading, nodes: Iterable[Node], closed: Container[Node]
) -> Alignment:
    """`nodes` are those that were said in full."""
    syntax, spelling = reading.syntax, reading.language.reader.spelling
    found, tokens = Alignment(), tokens_of(terminals)
    unsaid, places = found.unsaid, dict[Node, int]()
    as_written: dict[Node, list[int]] = {}  # expressions whose tokens are not their words
    for node in nodes:
        analysis = reading.analyses[node]
        fixed = [each.id for each in syntax.having(analysis.word, "fixed")]
        if fixed and node.upos != "VERB" and node.lemma.count(" ") < len(fixed):
            as_written[node] = fixed
        unsaid |= dict.fromkeys(analysis.own, node)
        places |= {part: id_ for id_, part in analysis.parts.items() if part.relation == "NAME"}
        places[node] = analysis.word.id if node.upos != "CCONJ" else 0

    def same(terminal: Terminal, id_: int) -> bool:
        form = syntax.words[id_].form
        if form == terminal.form or spelling(_bare(form)) == spelling(_bare(terminal.form)):
            return True
        token = syntax.tokens[id_].form if id_ in syntax.tokens else form
        return terminal in tokens and plain(tokens[terminal]) == plain(token)

    others = []
    for terminal in terminals:
        id_ = places.get(terminal.node, 0) if terminal.node else 0
        if terminal.relation == "flat" and terminal.head and terminal.head.node in as_written:
            continue
        if terminal.node in as_written and id_ in unsaid:
            found.words[terminal] = id_
            for each in (id_, *as_written[terminal.node]):
                unsaid.pop(each, None)
        elif id_ in unsaid and (same(terminal, id_) or " " not in unsaid[id_].lemma):
            found.words[terminal] = id_
            del unsaid[id_]
            if not same(terminal, id_):
                found.wrong.add(terminal)
        elif terminal.upos != "PUNCT" and terminal.node not in closed:
            others.append(terminal)
    for terminal in others:
        ids = sorted(unsaid, key=lambda id_: (unsaid[id_] is not terminal.owner, id_))
        if id_ := next((each for each in ids if same(terminal, each)), 0):
            found.words[terminal] = id_
            del unsaid[id_]
        elif not terminal.fused or terminals[terminals.index(terminal) - 1] in found.wrong:
            found.wrong.add(terminal)
    return found


def _bare(form: str) -> str:
    return plain(form).strip("-")
