"""Parses written briefly, and a way to compare trees."""


def conllu(*words):
    """CoNLL-U from words given as `form lemma UPOS features head relation`."""
    rows = []
    for place, word in enumerate(words, 1):
        form, lemma, upos, features, head, relation = word.split()
        rows.append(f"{place}\t{form}\t{lemma}\t{upos}\t_\t{features}\t{head}\t{relation}\t_\t_\n")
    return "".join(rows) + "\n"


def shape(node, pins=()):
    """Everything about a subtree but its ids, the order of its dependents and the other pins."""
    return (
        node.lemma,
        node.upos,
        node.relation,
        node.lin or 0,
        sorted(node.features.items()),
        [(name, str(node.pins[name])) for name in pins if name in node.pins],
        sorted(shape(each, pins) for each in node.dependents),
    )


def lemmas(tree):
    return sorted(node.lemma for node in tree.walk())
