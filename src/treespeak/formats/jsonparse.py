"""The sentences that a tree remembers, as the `parses` of its JSON."""

from typing import Any

from treespeak.errors import TreespeakError
from treespeak.formats.conll.conllu import format_rows, to_sentence
from treespeak.formats.conll.rows import Block, parse_table
from treespeak.trees import labels
from treespeak.trees.attachment import ancestors
from treespeak.trees.parse import AsRead, Parse
from treespeak.trees.sentence import Sentence
from treespeak.trees.tree import Node

_KEYS = ("language", "id", "text", "conllu", "nodes", "moved")


def parse_to_json(parse: Parse) -> dict[str, Any]:
    """`nodes` is stored, and not worked out again, so that no later release sees an edit in it."""
    sentence = parse.sentence
    about = {"language": parse.language, "id": sentence.id, "text": sentence.text}
    nodes = [
        [id_, was.lemma, was.head, was.relation, dict(was.features), dict(was.pins)]
        for id_, was in parse.nodes.items()
    ]
    about = {key: value for key, value in about.items() if value is not None}
    data = about | {"conllu": format_rows(sentence), "nodes": nodes}
    moved = [id_ for id_, was in parse.nodes.items() if not _follows(id_, was.head, sentence)]
    return data | {"moved": moved} if moved else data


def parse_from_json(data: object) -> Parse:
    if not isinstance(data, dict) or not data.keys() >= {"language", "conllu", "nodes"}:
        raise TreespeakError("a parse must be a JSON object with 'language', 'conllu' and 'nodes'")
    for key in data:
        labels.check(key, _KEYS, "a key of a parse")
    rows = data["conllu"]
    if not isinstance(rows, list) or not all(isinstance(row, str) and row for row in rows):
        raise TreespeakError("a parse's 'conllu' must be a list of rows")
    try:
        sentence = to_sentence(parse_table(Block(rows, "", 1, 1)))
    except TreespeakError as error:
        raise TreespeakError(f"in a parse, {error.cause.partition(': ')[2]}") from None
    sentence.id, sentence.text = data.get("id"), data.get("text")
    if not all(isinstance(each, str | None) for each in (sentence.id, sentence.text)):
        raise TreespeakError("a parse's 'id' and 'text' must be text")
    language = labels.check_text(data["language"], "a parse's language")
    if not isinstance(moved := data.get("moved", []), list):
        raise TreespeakError("a parse's 'moved' must be a list of ids")
    return Parse(sentence, language, _as_read(data["nodes"], sentence, moved))


def _follows(id_: int, head: int, sentence: Sentence) -> bool:
    """Whether a node hangs where its parse would have it."""
    words = sentence.words
    if id_ > len(words):  # a subject that is not said
        return 0 < head <= len(words)
    roots = (each.id for each in words if not each.head)  # a parse may have several
    return head in (0, *roots, *(each.id for each in ancestors(words[id_ - 1], sentence)))


def _as_read(rows: object, sentence: Sentence, moved: list[int]) -> dict[int, AsRead]:
    kinds = [int, str, int, str, dict, dict]
    nodes: dict[int, AsRead] = {}
    for row in rows if isinstance(rows, list) else [None]:
        if not isinstance(row, list) or list(map(type, row)) != kinds or row[0] < 1:
            shape = "[id, lemma, head, relation, features, pins]"
            raise TreespeakError(f"each of a parse's 'nodes' must be {shape}")
        nodes[row[0]] = AsRead(*row[1:])
    for id_, was in nodes.items():
        above = [id_]
        while above[-1] in nodes and len(above) <= len(nodes):
            above.append(nodes[above[-1]].head)
        mended = id_ in moved and max(id_, was.head) <= len(sentence.words)
        if above[-1] or not (mended or _follows(id_, was.head, sentence)):
            raise TreespeakError(f"node {id_} of a parse does not match the parse's words")
    return nodes


def remember(node: Node, number: object, parses: list[Parse]) -> None:
    """Give a node the parse that has this place in the list, counted from 1."""
    if type(number) is not int or not 1 <= number <= len(parses):
        raise TreespeakError("'parse' must be the place of one of the tree's 'parses', from 1")
    node.parse = parses[number - 1]
    if node.id not in node.parse.nodes:
        raise TreespeakError(f"its parse has no node with the id {node.id}")
