"""A built tree in the builder's words: as nested JSON, and as Python."""

import json
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.formats.jsontree import SECOND_KEYS
from treespeak.grammar.reading import in_written_order
from treespeak.grammar.tables import words
from treespeak.trees.defaults import is_list, role_of
from treespeak.trees.options import FEATURE_OPTIONS, ROLES
from treespeak.trees.tree import Node, Tree

_FUNCTIONS = {"VERB": "verb", "NOUN": "noun", "PROPN": "name", "PRON": "pronoun"}
_FUNCTIONS |= {"ADJ": "adjective", "ADV": "adverb"}
_OPTIONS = {feature: name for name, feature in FEATURE_OPTIONS.items()}
_USUAL = {("Degree", "Pos"), ("ClauseType", "Dec"), ("NumType", "Card")}
_RECORDS = words("""
    role singular counted graded yields latest untagged value unit was whole swapped vague dummy
""")
_FUNCTIONAL = ("NUM", "DET", "ADP", "SCONJ", "PART")
_WIDTH = 88


def to_nested(tree: Tree | Node) -> dict[str, Any]:
    """The JSON that builds a tree.

    >>> from treespeak.build import noun, verb
    >>> to_nested(verb("sleep", subject=noun("cat", definite="Def"), tense="Past"))
    {'verb': 'sleep', 'tense': 'Past', 'subject': {'noun': 'cat', 'definite': 'Def'}}
    """
    tree = tree if isinstance(tree, Tree) else Tree(tree)
    if tree.kind != "built":
        raise TreespeakError(f"only a built tree has code, and this is a {tree.kind} one")
    return _nested(tree.root)


def _nested(node: Node) -> dict[str, Any]:
    parts = [each for each in node.dependents if each.relation == "NAME"]
    lemma = " ".join(each.lemma for each in in_written_order(node, parts))
    function = "coordinate" if is_list(node) else _FUNCTIONS.get(node.upos, "word")
    function = str(node.options.get("value", function))
    data: dict[str, Any] = {
        function: int(lemma) if function == "numeral" and lemma.isdigit() else lemma
    }
    if function in SECOND_KEYS:
        data[SECOND_KEYS[function]] = node.options.get("unit", node.upos)
    data |= _options(node)
    modifiers = []
    for each in sorted(node.dependents, key=lambda each: (each.lin or 0) * is_list(node)):
        role = role_of(each) if each.relation != "LIST" else ""
        if each.relation == "A2" and "role" not in each.options and each.upos != "ADJ":
            role = "object" if node.pins.get("voice") == "passive" else role
        if role == "determiner":
            data[role] = f"{data.get(role, '')} {each.lemma}".strip()
        elif role in (*ROLES, "count") and role not in data:
            below = _nested(each)
            data[role] = below["numeral"] if role == "count" and [*below] == ["numeral"] else below
        elif each not in parts:
            # By default the builder would take these for a count, a determiner or a preposition.
            functional = each.upos in _FUNCTIONAL and "value" not in each.options
            mistaken = functional and each.relation == "AM"
            modifiers.append(_nested(each) | ({"relation": "AM"} if mistaken else {}))
    return data | {"dependents": modifiers} if modifiers else data


def _options(node: Node) -> dict[str, Any]:
    features = {k: v for k, v in node.features.items() if (k, v) not in _USUAL}
    by_default = node.upos in ("NOUN", "PROPN") and "singular" not in node.options
    if by_default and features.get("Number") == "Sing":
        del features["Number"]
    subject = "A2" if node.pins.get("voice") == "passive" else "A1"
    has_subject = any(each.relation == subject for each in node.dependents)
    if has_subject and features.get("Tense") == "Pres":
        del features["Tense"]
    options: dict[str, Any] = {_OPTIONS[k]: v for k, v in features.items() if k in _OPTIONS}
    if options.get("clause_type") == "Int":
        del options["clause_type"]
        options["question"] = True
    if others := {k: v for k, v in features.items() if k not in _OPTIONS}:
        options["features"] = others
    options |= node.pins | {k: v for k, v in node.options.items() if k not in _RECORDS}
    return options | {k: json.loads(options[k]) for k in ("markup", "digits") if k in options}


def to_python(tree: Tree | Node) -> str:
    """The expression that builds a tree, with the functions of `treespeak.build`.

    >>> from treespeak.build import noun, verb
    >>> print(to_python(verb("sleep", subject=noun("cat", definite="Def"), tense="Past")))
    verb("sleep", tense="Past", subject=noun("cat", definite="Def"))
    """
    return _call(to_nested(tree), 0, 0)


def _call(data: dict[str, Any], depth: int, used: int) -> str:
    (function, first), *rest = data.items()
    options = dict(rest)
    arguments = [_literal(first)]
    if function in SECOND_KEYS:
        arguments.append(_literal(options.pop(SECOND_KEYS[function])))
    arguments += [_call(each, depth + 1, 0) for each in options.pop("dependents", ())]
    for name, value in options.items():
        nested = name in (*ROLES, "count") and isinstance(value, dict)
        text = _call(value, depth + 1, len(name) + 1) if nested else _literal(value)
        arguments.append(f"{name}={text}")
    line = f"{function}({', '.join(arguments)})"
    if "\n" not in line and 4 * depth + used + len(line) < _WIDTH:
        return line
    indent = "    " * depth
    return f"{function}(\n" + "".join(f"{indent}    {each},\n" for each in arguments) + f"{indent})"


def _literal(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_literal(k)}: {_literal(v)}" for k, v in value.items()) + "}"
    plain = isinstance(value, str) and '"' not in value and value.isprintable()
    return json.dumps(value, ensure_ascii=False) if plain else repr(value)
