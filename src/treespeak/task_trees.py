"""Trees for the deep model, which knows only the shapes of the task's own files."""

from treespeak.errors import TreespeakError
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.languages import grammar_for, rules_for
from treespeak.neural.models import Models
from treespeak.speaker import Speaker
from treespeak.trees.defaults import is_list, role_of
from treespeak.trees.options import SWITCHES
from treespeak.trees.tree import Node, Tree


def as_task_tree(tree: Tree, models: Models, lexicon: UserLexicon) -> Tree:
    """The tree itself, unless `Node.set` or the builder has recorded options in it."""
    nodes = list(tree.walk())
    language = models.name.language
    if not any(node.options for node in nodes):
        return tree
    if not tree.root.id and grammar_for(language):
        from treespeak.prepare.deep.faithful import faithful_alignment

        sentence = Speaker(tree, models, lexicon).sentence()
        sentence.id = tree.id
        return faithful_alignment(sentence, language, pins=True).tree
    tree = tree.copy()
    for node in list(tree.walk()):
        _apply_options(node, language)
    return tree


def _apply_options(node: Node, language: str) -> None:
    grammar, restate = grammar_for(language), rules_for(language).task_words
    asked = [name for name in SWITCHES if name in node.options and name != "negated"]
    asked += ["coordinate"] * is_list(node) + ["apposition"] * (role_of(node) == "apposition")
    asked += ["owner"] * (node.options.get("role") == "owner" and restate is None)
    asked += ["degree"] * ("graded" in node.options and restate is None)
    asked += ["negated"] * ("negated" in node.options and grammar is None)
    if asked:
        cause = f"`{asked[0]}` cannot be used in a task's deep tree; build the tree, or parse it"
        raise TreespeakError(f"{node.lemma!r}: {cause}")
    if grammar and "negated" in node.options:
        negative = grammar.negators | grammar.negative_adverbs
        if not node.options["negated"]:
            node.dependents = [each for each in node.dependents if each.lemma not in negative]
        elif not any(each.lemma in negative for each in node.dependents):
            for lemma in sorted(filter(str.isalpha, grammar.negators)):
                upos = grammar.closed_classes.get(lemma, "ADV")
                node.dependents.append(Node(lemma, upos, "A1INV"))
    if restate:
        restate(node)
