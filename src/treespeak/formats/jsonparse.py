"""The sentences that a tree remembers, as the `parses` of its JSON."""

from typing import Any

from treespeak.errors import TreespeakError
from treespeak.formats.conll.conllu import format_rows, to_sentence
from treespeak.formats.conll.rows import Block, parse_table
from treespeak.trees import labels
from treespeak.trees.parse import AsRead, Parse
from treespeak.trees.sentence import Sentence
from treespeak.trees.tree import Node

_KEYS = ("language", "id", "text", "conllu", "nodes")


def parse_to_json(parse: Parse) -> dict[str, Any]:
    """`nodes` is stored, and not worked out again, so that no later release sees an edit in it."""
    sentence = parse.sentence
    about = {"language": parse.language, "id": sentence.id, "text": sentence.text}
    nodes = [
        [id_, was.lemma, was.head, was.relation, dict(was.features), dict(was.pins)]
        for id_, was in parse.nodes.items()
    ]
    about = {key: value for key, value in about.items() if value is not None}
    return about | {"conllu": format_rows(sentence), "nodes": nodes}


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
    return Parse(sentence, language, _as_read(data["nodes"], sentence))


def _as_read(rows: object, sentence: Sentence) -> dict[int, AsRead]:
    kinds = [int, str, int, str, dict, dict]
    nodes: dict[int, AsRead] = {}
    for row in rows if isinstance(rows, list) else [None]:
        if not isinstance(row, list) or list(map(type, row)) != kinds or row[0] < 1:
            shape = "[id, lemma, head, relation, features, pins]"
            raise TreespeakError(f"each of a parse's 'nodes' must be {shape}")
        nodes[row[0]] = AsRead(*row[1:])
    words = sentence.words
    for id_, was in nodes.items():
        above = [words[id_ - 1].head] if id_ <= len(words) else []
        while above and above[-1]:
            above.append(words[above[-1] - 1].head)
        roots = (each.id for each in words if not each.head)  # a parse may have several
        said = was.head in above or (bool(above) and was.head in roots)
        unsaid = id_ > len(words) and 0 < was.head <= len(words)
        if not (said or unsaid) or (was.head and was.head not in nodes):
            raise TreespeakError(f"node {id_} of a parse does not match the parse's words")
    return nodes


def remember(node: Node, number: object, parses: list[Parse]) -> None:
    """Give a node the parse that has this place in the list, counted from 1."""
    if type(number) is not int or not 1 <= number <= len(parses):
        raise TreespeakError("'parse' must be the place of one of the tree's 'parses', from 1")
    node.parse = parses[number - 1]
    if node.id not in node.parse.nodes:
        raise TreespeakError(f"its parse has no node with the id {node.id}")
