"""Trees as JSON, and JSON Lines as an input format. `tree.schema.json` describes it.

Programs write a flat list of `nodes`, which holds any tree exactly and nests no deeper for a deep
one. People write nested nodes, which may use the builder's words:

>>> tree = tree_from_json({"verb": "sleep", "subject": {"noun": "cat", "definite": "Def"}})
>>> tree_to_json(tree)["nodes"][1]["features"]
{'Definite': 'Def', 'Number': 'Sing'}
"""

from collections.abc import Callable
from typing import Any

from treespeak import build
from treespeak.errors import TreespeakError
from treespeak.formats.conll.conllu import format_rows, to_sentence
from treespeak.formats.conll.rows import Block, parse_table
from treespeak.formats.json_records import load_json
from treespeak.grammar.tables import words
from treespeak.trees import labels
from treespeak.trees.attachment import ancestors
from treespeak.trees.branch import MAX_WORDS
from treespeak.trees.defaults import UNSET, fill_defaults
from treespeak.trees.labels import DEEP_RELATIONS
from treespeak.trees.options import ROLES, check_record
from treespeak.trees.parse import AsRead, Parse
from treespeak.trees.sentence import Sentence
from treespeak.trees.tracks import LEVELS, TRACKS, is_sr11
from treespeak.trees.tree import KINDS, Node, Tree

VERSION = 3

_TREE_KEYS = ("version", "id", "track", "release", "kind", "root", "nodes", "parses")
_NODE_KEYS = ("lemma", "upos", "relation", "features", "xpos", "lin", "id", "pins", "options")
_BUILDERS: dict[str, Callable[..., Node]] = {name: getattr(build, name) for name in build.__all__}
# The key of a function's second argument.
SECOND_KEYS = {"word": "upos", "money": "currency", "measure": "unit"}
_RECORDS_2 = words("""
    negated reflexive restrictive quoted tag contractions serial_comma role singular counted graded
    yields latest untagged value unit style locale words
""")
_TOO_BIG = f"the tree has more than {MAX_WORDS:,} nodes, which is the limit"
_PARSE_KEYS = ("language", "id", "text", "conllu", "nodes", "moved")


def tree_to_json(tree: Tree | Node) -> dict[str, Any]:
    """The tree as flat JSON. Heads count the nodes from 1, and the root's head is 0."""
    tree = tree if isinstance(tree, Tree) else Tree(tree)
    nodes = list(tree.walk())
    places = {node: place for place, node in enumerate(nodes, 1)}
    if len(places) < len(nodes):
        return tree_to_json(tree.copy())
    heads = {each: places[node] for node in nodes for each in node.dependents}
    parses = list(dict.fromkeys(node.parse for node in nodes if node.parse))
    rows = []
    for node in nodes:
        optional = {
            "upos": node.upos != "_" and node.upos,
            "xpos": node.xpos != "_" and node.xpos,
            "features": dict(node.features),
            "pins": dict(node.pins),
            "options": dict(node.options),
            "lin": node.lin,
            "id": node.id,
            "parse": node.parse and parses.index(node.parse) + 1,
            "extra_heads": [[places[h], label] for h, label in node.extra_heads if h in places],
        }
        row = {"lemma": node.lemma, "head": heads.get(node, 0), "relation": node.relation}
        rows.append(row | {key: value for key, value in optional.items() if value})
    about = {"id": tree.id, "track": tree.track, "release": tree.release}
    about["kind"] = None if tree.kind == tree.usual_kind() else tree.kind
    # A tree is written in the oldest version that holds it.
    records = {name for node in nodes for name in node.options}
    newest = about["kind"] or records - _RECORDS_2 or any("" in n.pins.values() for n in nodes)
    stored = list(map(_parse_to_json, parses))
    newest = newest or any("moved" in each for each in stored)
    version = VERSION if newest else 2 if parses or records else 1
    data = {"version": version, **{k: v for k, v in about.items() if v is not None}, "nodes": rows}
    return data | {"parses": stored} if parses else data


def tree_from_json(obj: object) -> Tree:
    """The tree in a JSON object: flat `nodes`, a nested `root`, or a nested node alone."""
    return read_json(obj)[0]


def read_json(obj: object, from_table: bool = False) -> tuple[Tree, list[Node]]:
    """The tree, and the node of each of its flat `nodes`, if it has that form.

    Args:
        from_table: Whether nodes with ids may have any labels, as the rows of a table may.
    """
    data = dict(_mapping(obj, "a tree"))
    version = data.pop("version", VERSION)
    if type(version) is not int or not 1 <= version <= VERSION:
        raise TreespeakError(f"this release reads trees of versions 1 to {VERSION} only")
    if "root" not in data and "nodes" not in data:
        data = {"root": data}
    for key in data:
        labels.check(key, _TREE_KEYS, "a key of a tree")
    if "root" in data and "nodes" in data:
        raise TreespeakError("a tree has either 'root' or 'nodes', not both")
    tree_id, track, release = data.get("id"), data.get("track"), data.get("release")
    if tree_id is not None:
        tree_id = labels.check_text(str(tree_id) if type(tree_id) is int else tree_id, "the id")
    if track is not None:
        labels.check(track, TRACKS, "a track")
    if release is not None:
        labels.check(release, ("2.3", "later"), "a release")
    kind = labels.check(data["kind"], KINDS, "a kind of tree") if "kind" in data else ""
    parses = list(map(_parse_from_json, _sequence(data.get("parses", []), "parses")))
    if "nodes" in data:
        root, nodes = _flat(data["nodes"], track, parses, from_table and track in LEVELS)
    else:
        root, nodes = _nested(data["root"], track), []
    if sum(1 for _ in root.walk()) > MAX_WORDS:
        raise TreespeakError(_TOO_BIG)
    if track is None:
        relations = {node.relation for node in root.walk()} - {UNSET}
        if relations & DEEP_RELATIONS:
            for relation in sorted(relations):
                labels.check_relation(relation)
    if "root" in data and track in (None, "deep"):
        fill_defaults(root)
        if _BUILDERS.keys() & data["root"].keys():
            track = release = None  # a built tree is the grammar's, as it is in Python
    if track == "deep" and any(r.get("built") and not r["head"] for r in data.get("nodes", ())):
        track = None  # as the builder leaves it, though the web API always names one
    if kind and (kind == "parsed") != bool(root.parse):
        raise TreespeakError("a tree is of the kind 'parsed' if, and only if, its root has a parse")
    return Tree(root, tree_id, track, release, kind), nodes


def parse_line(line: str, path: str, line_number: int) -> Tree:
    """The tree in the JSON object that starts on that line of a file."""
    try:
        return tree_from_json(load_json(line))
    except TreespeakError as error:
        raise TreespeakError(error.cause, path, line_number + (error.line or 1) - 1) from None


def _mapping(value: object, what: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise TreespeakError(f"{what} must be a JSON object")
    return value


def _sequence(value: object, what: str) -> list[Any]:
    if not isinstance(value, list):
        raise TreespeakError(f"{what} must be a list")
    return value


def _plain(data: dict[str, Any], track: str | None, keys: tuple[str, ...], free: bool) -> Node:
    """A node given field by field, without its dependents. A `free` one may have any labels."""
    if "lemma" not in data:
        kinds = ("lemma", *_BUILDERS)
        for key in data:
            if labels.nearest(str(key), kinds, 0.7):
                labels.check(key, kinds, "a kind of node")
        raise TreespeakError(f"a node needs one of the keys {', '.join(kinds)}")
    for key in data:
        labels.check(key, _NODE_KEYS + keys, "a key of a node with a 'lemma'")
    node = Node(labels.check_text(data["lemma"], "the lemma"))
    node.upos = labels.check_text(data.get("upos", "_"), "the upos")
    node.xpos = labels.check_text(data.get("xpos", "_"), "the xpos")
    node.relation = labels.check_text(data.get("relation", UNSET), "the relation")
    features = _mapping(data.get("features", {}), "features")
    node.pins = dict(
        labels.check_pin(*pin) for pin in _mapping(data.get("pins", {}), "pins").items()
    )
    options = _mapping(data.get("options", {}), "options")
    node.options = dict(check_record(*each) for each in options.items())
    if (
        is_sr11(track)
        or "parse" in data
        or (free and all(type(v) is str for v in features.values()))
    ):
        # These have the Penn Treebank's labels or a parser's, which are not an inventory of ours.
        node.features = {
            labels.check_text(name, "a feature's name"): labels.check_text(value, "its value")
            for name, value in features.items()
        }
    else:
        node.features = dict(labels.check_feature(*feature) for feature in features.items())
        labels.check(node.upos, labels.UPOS, "a part of speech")
        if node.relation != UNSET:
            labels.check_relation(node.relation, None if track is None else track == "deep")
    lin, node.id = data.get("lin"), data.get("id", 0)
    for value in (0 if lin is None else lin, node.id):
        if type(value) is not int or abs(value) >= 10**9:
            raise TreespeakError("lin and id must be whole numbers of at most nine digits")
    node.lin = lin or None
    return node


def _flat(
    value: object, track: str | None, parses: list[Parse], from_table: bool
) -> tuple[Node, list[Node]]:
    rows = _sequence(value, "nodes")
    if len(rows) > MAX_WORDS:
        raise TreespeakError(_TOO_BIG)
    nodes: list[Node] = []
    roots: list[Node] = []
    place = 0
    try:
        for place in range(1, len(rows) + 1):
            row = _mapping(rows[place - 1], "it")
            free = from_table and bool(row.get("id")) and not row.get("built")
            nodes.append(_plain(row, track, ("head", "extra_heads", "parse", "built"), free))
            if not isinstance(row.get("built", False), bool):
                raise TreespeakError("built must be true or false")
            if row.get("built"):  # its id names it in the web API, and is no row of a file
                nodes[-1].id = 0
            if "parse" in row:
                _remember(nodes[-1], row["parse"], parses)
        for place in range(1, len(rows) + 1):
            row, node = rows[place - 1], nodes[place - 1]
            is_root = type(row.get("head")) is int and row["head"] == 0
            (roots if is_root else _head(row.get("head"), nodes).dependents).append(node)
            edges = _sequence(row.get("extra_heads", []), "extra_heads")
            node.extra_heads = tuple(_edge(edge, nodes) for edge in edges)
    except TreespeakError as error:
        raise TreespeakError(f"node {place}: {error.cause}") from None
    if len(roots) != 1:
        raise TreespeakError(f"exactly one node must have head 0, but {len(roots)} do")
    if sum(1 for _ in roots[0].walk()) < len(nodes):
        raise TreespeakError("some nodes are in a cycle of heads")
    return roots[0], nodes


def _head(place: object, nodes: list[Node]) -> Node:
    if type(place) is not int or not 1 <= place <= len(nodes):
        raise TreespeakError(f"a head must be a node's place in the list, from 1 to {len(nodes)}")
    return nodes[place - 1]


def _edge(edge: object, nodes: list[Node]) -> tuple[Node, str]:
    if not isinstance(edge, list) or len(edge) != 2:
        raise TreespeakError("each of extra_heads must be a pair: [head, relation]")
    return _head(edge[0], nodes), labels.check_text(edge[1], "the relation")


def _nested(value: object, track: str | None) -> Node:
    # Objects are listed from the top and built from the bottom, so depth needs no recursion.
    objects = [_mapping(value, "the root")]
    slots: list[list[tuple[str, int]]] = []
    for data in objects:
        slots.append([])
        given = _sequence(data.get("dependents", []), "dependents")
        below = [("dependents", each) for each in given if each is not None]
        below += [(role, data[role]) for role in ROLES if data.get(role) is not None]
        below += [("count", data["count"])] if isinstance(data.get("count"), dict) else []
        for role, each in below:
            slots[-1].append((role, len(objects)))
            objects.append(_mapping(each, "a dependent" if role == "dependents" else f"the {role}"))
        if len(objects) > MAX_WORDS:
            raise TreespeakError(_TOO_BIG)
    built: dict[int, Node] = {}
    for index in reversed(range(len(objects))):
        dependents = [built.pop(place) for role, place in slots[index] if role == "dependents"]
        roles = {role: built.pop(place) for role, place in slots[index] if role != "dependents"}
        built[index] = _one_nested(objects[index], dependents, roles, track)
    return built[0]


def _one_nested(
    data: dict[str, Any], dependents: list[Node], roles: dict[str, Node], track: str | None
) -> Node:
    kinds = [kind for kind in _BUILDERS if kind in data]
    if not kinds:
        node = _plain(data, track, ("dependents",), free=False)
        for dependent in dependents:
            if dependent.relation == "ROOT":
                node.add(dependent)
            else:
                node.dependents.append(dependent)
        return node
    if len(kinds) > 1 or "lemma" in data:
        raise TreespeakError(f"a node cannot be both {kinds[0]!r} and {[*kinds, 'lemma'][1]!r}")
    if track not in (None, "deep"):
        raise TreespeakError(f"{kinds[0]!r} makes a deep node, but the track is {track}")
    for dependent in [*dependents, *roles.values()]:
        if dependent.upos == "_":
            relation = dependent.relation
            fill_defaults(dependent)
            dependent.relation = relation
    options = {
        str(key): value for key, value in data.items() if key not in (kinds[0], "dependents")
    }
    arguments = [data[kinds[0]]]
    if kinds == ["interval"]:
        ends = _sequence(arguments[0], "an interval")
        if len(ends) != 2 or any(isinstance(end, dict) and "interval" in end for end in ends):
            raise TreespeakError("an interval is a list of two values")
        arguments = [_nested(end, track) if isinstance(end, dict) else end for end in ends]
    if kinds == ["entity"]:
        arguments = [_nested(arguments[0], track).add(*dependents)]
        options |= {"short": _nested(options["short"], track)} if options.get("short") else {}
        dependents = []
    if second := SECOND_KEYS.get(kinds[0]):
        if second not in options:
            raise TreespeakError(f"{kinds[0]!r} needs the key {second!r} too")
        arguments.append(options.pop(second))
    return _BUILDERS[kinds[0]](*arguments, *dependents, **options | roles)


def _parse_to_json(parse: Parse) -> dict[str, Any]:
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


def _parse_from_json(data: object) -> Parse:
    if not isinstance(data, dict) or not data.keys() >= {"language", "conllu", "nodes"}:
        raise TreespeakError("a parse must be a JSON object with 'language', 'conllu' and 'nodes'")
    for key in data:
        labels.check(key, _PARSE_KEYS, "a key of a parse")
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


def _remember(node: Node, number: object, parses: list[Parse]) -> None:
    """Give a node the parse that has this place in the list, counted from 1."""
    if type(number) is not int or not 1 <= number <= len(parses):
        raise TreespeakError("'parse' must be the place of one of the tree's 'parses', from 1")
    node.parse = parses[number - 1]
    if node.id not in node.parse.nodes:
        raise TreespeakError(f"its parse has no node with the id {node.id}")
