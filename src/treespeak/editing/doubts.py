"""What a parse must show before a clause is edited or a phrase is dropped."""

from collections.abc import Container, Mapping

from treespeak.editing.differences import Differences
from treespeak.editing.refusal import refuse
from treespeak.languages.reading import Analysis
from treespeak.parsing.faults import is_nominal
from treespeak.parsing.reading.tree import Reading
from treespeak.trees.defaults import is_list, role_of
from treespeak.trees.sentence import Word
from treespeak.trees.syntax import Syntax, kind, plain
from treespeak.trees.tree import Node

# Under a verb, these are pieces of a noun phrase that the parser has broken up.
_OF_NOUNS = ("det", "amod", "nummod", "appos", "flat", "acl", "nmod", "dep", "goeswith")


def subjects(clause: Node) -> list[Node]:
    role = "object" if clause.pins.get("voice") == "passive" else "subject"
    return [each for each in clause.dependents if role_of(each) == role]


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
        _check_arguments(reading.analyses[node])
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


def _check_arguments(clause: Analysis) -> None:
    """Phrases that change places must be whole."""
    objects = [each for each in clause.having("obj") if each.upos != "PRON"]
    for each in (*objects[1:], *clause.having(*_OF_NOUNS)):
        bracketed = clause.syntax.marks_before(clause.syntax.extent(each)[0]).endswith(("(", "["))
        if not (bracketed or (kind(each) == "nmod" and clause.syntax.having(each, "case"))):
            raise refuse(f"the parse has {each.form!r} apart from its phrase, so it may be wrong")


def check_numbers(found: Differences, reading: Reading) -> None:
    """A new number that leaves a sentence as it was is right only for a noun such as "sheep"."""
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


def check_needless(reading: Reading, node: Node, twins: Mapping[Node, Node]) -> None:
    """Raise if what is left would not be a sentence without this phrase."""
    head, analysis = reading.heads.get(node), reading.analyses.get(node)
    if head is None or analysis is None:
        return
    form = analysis.word.form
    if is_list(head):
        pairing = head.pins.get("preposition") in reading.language.edits.get("pairing", ())
        if pairing and len(head.dependents) == 2:
            raise refuse(f"{head.pins['preposition']!r} needs two, so {form!r} cannot go")
        later = head.dependents[head.dependents.index(node) + 1 :]
        if node.upos == "VERB" and later and subjects(node) and not subjects(later[0]):
            raise refuse(f"the next clause shares the subject of {form!r}")
        return
    _check_edges(reading.syntax, analysis.head)
    if head.upos == "VERB" and twins[node] in subjects(twins[head]):
        droppable = node.upos != "VERB" and reading.language.edits.get("drops_subjects")
        if not droppable and twins[head].features.get("Mood") != "Imp":
            raise refuse(f"{head.lemma!r} cannot be left without a subject")
    if _is_needed(reading, node, head, twins[head].pins.get("voice") == "passive"):
        raise refuse(f"{head.lemma!r} needs the phrase around {form!r}")


def _is_needed(reading: Reading, node: Node, head: Node, passive: bool) -> bool:
    language, role, word = reading.language, role_of(node), reading.analyses[node].word
    marker = node.pins.get("preposition") or node.pins.get("conjunction")
    particles = [each.lemma for each in head.dependents if each.relation == "NAME"]
    link = str(marker or role or node.lemma)
    wanted = {f"{head.lemma} {link}", " ".join([head.lemma, *particles, link])}
    if head.pins.get("preposition"):
        wanted |= {f"{head.pins['preposition']} {head.lemma} {each}" for each in (link, node.upos)}
    if not wanted.isdisjoint(language.edits.get("needs", ())):
        return True
    later = (plain(each.form) for each in reading.syntax.words[word.id + 1 :])
    if any(f"{plain(word.form)} {each}" in language.edits.get("heralds", ()) for each in later):
        return True
    asking = node.lemma in language.grammar.question_words
    if asking and (head.upos != "VERB" or word.id == reading.spans[head][0]):
        return not reading.analyses[head].main
    if head.upos != "VERB":
        early = word.id < reading.analyses[head].word.id
        has_article = early and not role and bool(reading.syntax.having(word, "det"))
        # "President" is no phrase without its name.
        bare = head.upos == "NOUN" and head.dependents == [node] and "Definite" not in head.features
        named = node.upos == "PROPN" and not (marker or role or early)
        timed = (
            head.lemma in language.edits.get("periods", ()) and head.pins.get("preposition") == ""
        )
        if timed and node.upos == "ADJ" and len(head.dependents) == 1:  # "the entire time"
            return True
        return has_article or (bare and named and head.relation in ("A1", "A2"))
    if role == "complement" and (head.lemma in language.grammar.copulas or not passive):
        return True
    transitive = "transitive" in language.morphology.entry(head.lemma, "VERB").flags
    if role == "object" and transitive and not passive:
        return True
    relative = reading.heads.get(head, head).upos != "VERB" and node.upos != "VERB"
    return relative and any(each.lemma in language.grammar.relative_words for each in node.walk())


def _check_edges(syntax: Syntax, word: Word) -> None:
    """What stands beside a phrase may show that the parse has cut it in the wrong place."""
    first, last = syntax.extent(word)
    if word.upos == "ADP" and first == last and kind(word) != "advmod":
        raise refuse(f"the parse has only a part of the phrase around {word.form!r}")
    if any(kind(each) == "mark" and each.id == last > word.id for each in syntax.walk(word)):
        raise refuse(f"{syntax.words[last].form!r} opens what follows, and cannot go without it")
    if word.upos in ("NOUN", "PROPN", "NUM") and word.id > word.head and kind(word) != "appos":
        for each in syntax.words[last + 1 :]:
            beside = kind(each) in ("appos", "dep") and each.upos in ("NOUN", "PROPN", "NUM")
            if beside and syntax.extent(each)[0] == last + 2 and each.head < first:
                raise refuse(f"{each.form!r} may belong to {word.form!r}, and would be left")
