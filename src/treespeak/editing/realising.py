"""The ways in: a parsed tree's sentence, and plain built trees for parsed ones."""

import functools

from treespeak.editing.differences import differences
from treespeak.editing.edit import make_edit
from treespeak.editing.plain import fit, simplify
from treespeak.editing.reach import follow
from treespeak.editing.reach.scope import Scope
from treespeak.editing.refusal import refuse
from treespeak.editing.requests import Requests
from treespeak.editing.result import Edited, terminals_of
from treespeak.errors import TreespeakError
from treespeak.grammar.terminals import to_sentence
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.languages import resources_for
from treespeak.languages.reading import put
from treespeak.parsing.editable import editable, first_reading
from treespeak.trees.tree import Node, Tree


def realise_parsed(tree: Tree, language: str, lexicon: UserLexicon) -> Edited:
    """The sentence of a parsed tree, or the words of one of its nodes, with its edits."""
    top, parse = tree.root, tree.root.parse
    assert parse
    found = differences(top, parse)
    adopt = functools.partial(_adopted, language=language)
    make = functools.partial(make_edit, top, found, language, lexicon, adopt)
    if not found and parse.nodes[top.id].head == 0:
        return Edited(tree, parse.sentence.natural(), make)
    try:
        edit = make()
    except RecursionError:
        raise refuse("the sentence is nested too deeply") from None
    unchanged = parse.nodes[top.id].head == 0 and edit.is_unchanged
    text = parse.sentence.natural() if unchanged else edit.text
    return Edited(tree, text, lambda: edit, tuple(edit.guesses))


def as_said(root: Node, language: str, lexicon: UserLexicon) -> tuple[Node, dict[Node, Node]]:
    """A built tree with all that its edits bring, and no parsed phrase; and each node's source."""
    resources, copy = resources_for(language), root.copy()
    assert resources
    sources = dict(zip(copy.walk(), root.walk(), strict=True))
    return follow(Scope(_without_parses(copy, language), resources, lexicon)), sources


def _adopted(node: Node, language: str) -> Node:
    return _without_parses(node.copy(), language)


def _without_parses(node: Node, language: str) -> Node:
    if node.parse:
        return _plain_phrase(node, language)
    node.dependents = [_without_parses(each, language) for each in node.dependents]
    return node


def _plain_phrase(handle: Node, language: str) -> Node:
    """A parsed phrase as built nodes, to be said in another place than its own."""
    parse = handle.parse
    assert parse
    syntax, reading = first_reading(parse)
    if reading is None or parse.language != language:
        raise refuse(f"a phrase that was read as {parse.language!r} cannot be said in {language!r}")
    reading = fit(reading).reading
    at = syntax.place(handle.id)
    old = reading.clauses.get(at) or reading.phrases.get(at)
    if old is None:
        raise refuse(f"{handle.lemma!r} is a function word")
    while (
        old.relation == "LIST"
        and old.lin == 1
        and any(e.relation == "LIST" for e in handle.dependents)
    ):
        old = reading.heads[old]
    cased = "case" in reading.language.grammar.options["noun"]
    fixed = [e for e in (old, *old.dependents) if "form" in e.pins or e.upos == "X"]
    if cased and any(reading.analyses[e].word.upos in ("NOUN", "ADJ", "PRON") for e in fixed):
        raise refuse(f"the grammar cannot decline the phrase around {handle.lemma!r}")
    reading.root, heads = old, reading.heads
    heads.pop(old, None)
    found = differences(handle, parse)
    asked = Requests(reading, found, functools.partial(_adopted, language=language), at)
    node = asked.root
    if asked.former:
        follow(Scope(node, reading.language, UserLexicon()), asked.replaced, asked.former)
    put(node, {"position": handle.pins.get("position"), "set_off": None, "wording": None})
    put(node, {"clause_type": None} if node.features.get("ClauseType") == "Dec" else {})
    if not node.pins.get("preposition"):
        put(node, {"case": handle.features.get("Case"), "preposition": None})
    node.relation, node.lin = handle.relation, handle.lin
    put(node, {"role": handle.options.get("role")})
    return node


def plain_tree(tree: Tree) -> Tree:
    """What `Tree.built` gives."""
    parse = next((each.parse for each in tree.walk() if each.parse), None)
    if parse is None:
        return tree.copy()
    if tree.root.parse is None:
        return Tree(_adopted(tree.root, parse.language), tree.id, kind="built")
    if differences(tree.root, parse) or parse.nodes[tree.root.id].head:
        adopt = functools.partial(_adopted, language=parse.language)
        edit = make_edit(
            tree.root, differences(tree.root, parse), parse.language, UserLexicon(), adopt
        )
        sentence = to_sentence(terminals_of(edit))
        sentence.text = edit.text
        parse = editable(sentence, parse.language).root.parse
        assert parse
    reading = first_reading(parse)[1]
    if reading is None:
        raise TreespeakError(f"the language {parse.language!r} has no grammar, so no built trees")
    reading = fit(reading).reading
    simplify(reading)
    return Tree(reading.root, tree.id, kind="built")
