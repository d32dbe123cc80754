"""What a parse must show before one of its clauses or nouns is edited."""

from collections.abc import Container, Mapping

from treespeak.editing.cuts import check_movable
from treespeak.editing.differences import Differences
from treespeak.editing.refusal import refuse
from treespeak.languages.reading import Analysis
from treespeak.parsing.faults import is_nominal
from treespeak.parsing.reading.tree import Reading
from treespeak.trees.defaults import is_list
from treespeak.trees.syntax import kind, plain
from treespeak.trees.tree import Node


def check_read(reading: Reading, node: Node, reach: Node | None, options: Container[str]) -> None:
    """`reach` has the main clauses, if the edit is to change them all."""
    nodes = [reach or node]
    for each in nodes:
        analysis = reading.analyses.get(each)
        if analysis and analysis.fault and (each is node or analysis.verbs):
            raise refuse(f"{analysis.word.form!r} {analysis.fault}")
        if reach and analysis and analysis.finite:
            _check_clauses(analysis, reading.language.grammar.question_words)
        nodes += each.dependents if is_list(each) and each is not node else []
    if "voice" in options and node in reading.analyses:
        check_movable(reading, node)
    above = reading.analyses.get(reading.heads.get(node, node))
    if above and "number" in options and kind(reading.analyses[node].head) == "nsubj":
        own = [each for each in above.having("nsubj") if each.upos in ("NOUN", "PROPN")]
        if len(own) > 1:
            raise refuse(f"{above.word.form!r} has two subjects, so the parse may be wrong")


def _check_clauses(main: Analysis, question_words: Container[str]) -> None:
    """A clause that the parse has as some other phrase would be passed over."""
    syntax = main.syntax
    for word in syntax.below[main.head.id]:
        below = {kind(each) for each in syntax.below[word.id]}
        verbal = word.upos in ("VERB", "AUX")
        mistagged = kind(word) == "conj" and not verbal and below.isdisjoint(("cop", "nsubj"))
        finite = word.features.get("VerbForm") == "Fin" and "nsubj" in below
        opening = syntax.words[syntax.extent(word)[0]]
        linked = "mark" in below or plain(opening.form) in question_words
        stray = kind(word) in ("advmod", "obl", "obj", "dep") and finite and not linked
        if stray or (mistagged and not below.isdisjoint(("obj", "aux"))):
            raise refuse(f"{word.form!r} may head a clause that the parse has missed")


def check_effect(found: Differences, reading: Reading) -> None:
    """Raise if a sentence should not be as it was. A noun such as "sheep" may keep its form."""
    for id_ in found.dropped if not found.added else ():
        raise refuse(f"{reading.syntax.words[reading.syntax.place(id_)].form!r} cannot go alone")
    for change in (each for each in found.changes if each.features.get("Person")):
        if change.node.upos == "PRON":
            raise refuse(f"{change.node.lemma!r} cannot be given that person")
    morphology = reading.language.morphology
    for change in (e for e in found.changes if e.features.get("Number") and e.node.upos == "NOUN"):
        entry = morphology.find(change.node.lemma, "NOUN")
        word = reading.syntax.words[reading.syntax.place(change.node.id)]
        wanted = word.features | {"Number": change.node.features["Number"]}
        form = morphology.inflect(entry, wanted) if entry else ""
        if plain(form or "") != plain(word.form):
            raise refuse(f"{word.form!r} cannot be given that number, so the parse may be wrong")


def check_guess(reading: Reading, twins: Mapping[Node, Node], guessed: Node) -> None:
    """A verb that no dictionary has is a misparse if its form is a noun's or an adjective's."""
    for node, analysis in reading.analyses.items():
        if twins[node] is guessed and node.upos == "VERB" and node.lemma == guessed.lemma:
            form, morphology = plain(analysis.word.form), reading.language.morphology
            if is_nominal(form, morphology) and not morphology.find(node.lemma, "VERB"):
                raise refuse(f"{form!r} is not known as a verb, so the parse may be wrong")
