"""The task files of SR'18, SR'19 and SR'20: lemma before form, and rows in random order."""

import random
from collections.abc import Iterator
from itertools import zip_longest
from sys import intern

from treespeak.errors import TreespeakError
from treespeak.formats.conll.rows import Table, format_features, read_tables, table_features
from treespeak.formats.lines import Source, source_name
from treespeak.trees.alignment import Alignment
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.shallow import link
from treespeak.trees.tree import Node, Tree


def is_task_table(table: Table) -> bool | None:
    """Whether the second column is the lemma; None if there is nothing to tell by."""
    rows = table.rows
    if any("lin=" in row[5] or "original_id=" in row[5] or "id1=" in row[5] for row in rows):
        return True
    if table.ranges or table.block.columns or any(row[2] != "_" or row[9] != "_" for row in rows):
        return False
    if any(row[7] in ("A1", "A2", "AM") for row in rows):  # the deep track's labels
        return True
    return False if table.comments.keys() & {"text", "global.columns"} else None


def table_nodes(table: Table) -> list[Node]:
    """A node for each row, not yet linked. Forms and alignment ids are left behind."""
    at = 2 if table.block.columns else 1  # CoNLL-U Plus says which column has the lemma
    # Labels are compared and hashed many times, which is quickest with one copy of each.
    return [
        Node(row[at], intern(row[3]), intern(row[7]), features.copy(), [], intern(row[4]), lin, id_)
        for row, (features, lin, _), id_ in zip(
            table.rows, table_features(table), table.ids, strict=True
        )
    ]


def to_tree(table: Table) -> Tree:
    root = link(table_nodes(table), table.heads)
    return Tree(root, table.comments.get("sent_id"), release="2.3")


def _origins(table: Table) -> list[int]:
    origins = [ids.get("original_id", 0) for _, _, ids in table_features(table)]
    if sorted(origins) != list(range(1, len(origins) + 1)):
        raise table.block.error(
            "to train on a task file, each word needs its own original_id; "
            "dev and test files have none, so give their treebank instead"
        )
    return origins


def shallow_training(table: Table) -> Alignment:
    """A sentence of a shallow training file. Its spacing and contractions are unknown."""
    nodes, origins = table_nodes(table), _origins(table)
    words = []
    for node, row, origin, place in zip(nodes, table.rows, origins, table.heads, strict=True):
        tags, head = (node.upos, node.xpos, dict(node.features)), place and origins[place - 1]
        words.append(Word(origin, row[2], node.lemma, *tags, head, node.relation))
    sentence = Sentence(sorted(words, key=lambda word: word.id))
    tree = Tree(link(nodes, table.heads), track="shallow")
    return Alignment(tree, sentence, dict(zip(nodes, origins, strict=True)))


def deep_training(deep: Source, shallow: Source) -> Iterator[Alignment]:
    """The sentences of a deep training file, whose words are in the shallow training file."""
    for table, words in zip_longest(read_tables(deep), read_tables(shallow)):
        if table is None:
            raise TreespeakError(f"{source_name(shallow)} has more sentences", source_name(deep))
        if words is None:
            raise table.block.error(f"{source_name(shallow)} has fewer sentences than this file")
        places = dict(zip(words.ids, _origins(words), strict=True))
        nodes = table_nodes(table)
        tree = Tree(link(nodes, table.heads), track="deep")
        alignment = Alignment(tree, shallow_training(words).sentence, {})
        for row, (node, (_, _, ids)) in enumerate(zip(nodes, table_features(table), strict=True)):
            for name, number in ids.items():
                # A dummy subject has no word, so no original_id, and its id1 is a random number.
                if name == "original_id" or (name == "id1" and "original_id" not in ids):
                    continue
                if number not in places:
                    raise table.error(f"{name}={number} is not in {source_name(shallow)}", row)
                if name == "id1":
                    alignment.origins[node] = places[number]
                else:
                    alignment.absorbed[places[number]] = node
        yield alignment


def scramble(tree: Tree, rng: random.Random) -> list[Node]:
    """The nodes in a random order."""
    nodes = sorted(tree.walk(), key=lambda node: node.id)
    rng.shuffle(nodes)
    return nodes


def format_input(
    alignment: Alignment,
    nodes: list[Node],
    training: bool,
    shallow_ids: dict[int, int] | None = None,
) -> str:
    """A tree as rows, in the order of `nodes`.

    Args:
        training: Add `original_id`, and in the shallow track the forms.
        shallow_ids: For a deep training file, each word's row in the shallow one.
    """
    ids = {node: number for number, node in enumerate(nodes, 1)}
    heads = {dependent: ids[node] for node in nodes for dependent in node.dependents}
    ranks = {word: rank for rank, word in enumerate(sorted(alignment.origins.values()), 1)}
    lines = []
    for node in nodes:
        origin = alignment.origins.get(node)
        items = [f"lin={node.lin:+d}"] if node.lin else []
        items += [format_features(node.features)] if node.features else []
        form = "_"
        if training and origin:
            items.append(f"original_id={ranks[origin]}")
            if shallow_ids is None:
                form = alignment.sentence.words[origin - 1].form
            else:
                taken = [word for word, owner in alignment.absorbed.items() if owner is node]
                items += [
                    f"id{n}={shallow_ids[word]}" for n, word in enumerate([origin, *taken], 1)
                ]
        columns = (ids[node], node.lemma, form, node.upos, node.xpos, "|".join(items) or "_")
        lines.append("\t".join(map(str, (*columns, heads.get(node, 0), node.relation, "_", "_"))))
    return "\n".join(lines) + "\n\n"
