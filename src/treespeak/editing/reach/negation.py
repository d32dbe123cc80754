"""What follows negating a clause or asking it: which clause is meant, and its polarity words."""

from collections.abc import Iterable, Iterator, Mapping

from treespeak.editing.reach.reference import is_determined
from treespeak.editing.reach.scope import Scope, is_finite, is_sentence
from treespeak.editing.reach.tense import main_clauses
from treespeak.editing.refusal import refuse
from treespeak.languages.reading import Options, put
from treespeak.trees.defaults import role_of
from treespeak.trees.edits import change
from treespeak.trees.tree import Node


def follow(scope: Scope, clause: Node, was: bool, whole: bool) -> None:
    wanted = bool(clause.options.pop("negated", False))
    clause.options |= {"negated": True} if was else {}
    if whole and (reported := _reported(scope, clause, wanted != was)):
        clause = reported[0]
    if scope.whole_list(clause) is scope.root and "VerbForm" in clause.features:
        scope.require_finite(clause, "")
    if (link := scope.whole_list(clause)) is not clause and link.lemma in scope.listed("negatives"):
        if not wanted:
            raise refuse(f"{link.lemma!r} makes the clause negative, and the next one too")
        return
    subject = scope.subject(clause)
    near = [e for e in scope.within(clause) if _governor(scope, e) is clause]
    words = [e for e in near if e.upos != "NOUN" or not is_determined(e)]  # "le point" is a noun
    negatives = [e for e in words if e.lemma in scope.listed("negatives")]
    negatives += [e for e in near if e.options.get("negated") and e not in negatives]
    negatives = [e for e in negatives if e.upos != "VERB" and not _is_idiom(scope, e)]
    if clause.features.get("ClauseType") == "Int" and not was:
        negatives = [each for each in negatives if each.lemma not in scope.listed("ever")]
    if wanted and not (negatives or clause.options.get("negated")):
        _negate(scope, clause, subject, near)
    elif not wanted and (negatives or clause.options.get("negated")):
        clause.options.pop("negated", None)
        _affirm(scope, clause, subject, negatives)


def _negate(scope: Scope, clause: Node, subject: Node | None, near: list[Node]) -> None:
    for each in near:
        if each.lemma in scope.listed("unclear_scope") and each.upos not in ("ADJ", "PRON"):
            raise refuse(f"{each.lemma!r} leaves it unclear what is denied")
    own = [subject, *(e for e in subject.dependents if e.upos == "DET")] if subject else []
    early = subject is not None and subject.pins.get("position") != "after"
    first = [each for each in clause.dependents if each.pins.get("position") == "first"]
    linking = scope.listed("connectives") if early or first[1:] else ()
    outside = [each for each in first if each.dependents or each.lemma in linking]
    if _is_existential(scope, clause):
        own = []
    elif subject:
        outside.append(subject)
    if subject and early and any(each.lemma in scope.listed("universals") for each in own):
        cleft = subject.upos != "NOUN" and any(map(is_finite, subject.dependents))
        cleft &= (scope.role(clause, "complement") or clause).upos != "ADJ"
        if cleft and clause.lemma in scope.language.grammar.copulas:  # "All I want is a room"
            raise refuse(f"{subject.lemma!r} leaves it unclear what is denied")
        subject.options["negated"] = True
        return
    if subject and subject.features.get("Number") == "Plur":  # "Some do not" is not "none do"
        own = [each for each in own if each.lemma not in scope.tables["negated"]]
    _swap(scope, own, scope.tables["negated_subject"])
    inside = _denied(clause, [each for each in clause.dependents if each not in outside])
    _swap(scope, inside, scope.tables["negated"])
    clause.options["negated"] = True


def _denied(head: Node, nodes: Iterable[Node]) -> Iterator[Node]:
    """What a negation reaches: infinitives and complements, but of a noun only its determiner."""
    for node in nodes:
        modifier = not role_of(node) and node.relation != "LIST"
        apart = modifier and node.upos == "VERB" and "VerbForm" in node.features
        if node.options.get("quoted") or is_finite(node) or apart:
            continue
        if head.upos not in ("NOUN", "PROPN", "PRON", "NUM") or node.upos == "DET" or not modifier:
            yield node
            yield from _denied(node, node.dependents) if role_of(node) != "apposition" else ()


def _is_existential(scope: Scope, clause: Node) -> bool:
    existential = clause.lemma in scope.language.grammar.existentials
    return existential and not scope.role(clause, "complement")


def _affirm(scope: Scope, clause: Node, subject: Node | None, negatives: list[Node]) -> None:
    table = scope.tables["affirmed"]
    for each in negatives:
        if each.options.pop("negated", None):
            continue
        adverb = each.lemma in scope.language.grammar.negative_adverbs and each.relation != "A2"
        if adverb and each.lemma not in table:
            scope.heads[each].dependents.remove(each)
        elif each.lemma not in table and f"{each.upos} {each.lemma}" not in table:
            raise refuse(f"{each.lemma!r} makes the clause negative, and has no positive word")
    kept = set(subject.walk()) if subject and not _is_existential(scope, clause) else set()
    _swap(scope, [e for e in scope.within(clause) if e in negatives or e not in kept], table)


def _swap(scope: Scope, nodes: Iterable[Node], table: Mapping[str, Options]) -> None:
    """A table's key is a lemma, perhaps after its `position` or its part of speech."""
    for node in list(nodes):
        keys = (f"{node.pins.get('position')} {node.lemma}", f"{node.upos} {node.lemma}")
        options = next(filter(None, map(table.get, (*keys, node.lemma))), None)
        if options and node.upos not in ("NOUN", "PROPN", "VERB") and not _is_idiom(scope, node):
            head = scope.heads[node]
            if (node.upos == "ADV" and head.upos in ("ADJ", "ADV")) or scope.role(head, "count"):
                continue  # "too cold" is not "as well", and "some 20 people" are about 20
            if options["lemma"] == "!":
                raise refuse(f"{node.lemma!r} leaves it unclear what is denied")
            if options["lemma"] == "-":
                head.dependents.remove(node)
                put(head, {k: v for k, v in options.items() if k != "lemma"})
            else:
                put(node, options)


def _is_idiom(scope: Scope, node: Node) -> bool:
    return f"{node.lemma} {scope.heads[node].lemma}" in scope.listed("idioms")


def _governor(scope: Scope, node: Node) -> Node:
    """The clause whose polarity a word would settle: it is its dependent, or that one's own."""
    head = scope.heads[node]
    while head.upos == "CCONJ" and head in scope.heads:
        head = scope.heads[head]
    light = node.upos in ("DET", "ADV", "PART") and head.upos != "VERB"
    return _governor(scope, head) if light and head in scope.heads else head


def _reported(scope: Scope, clause: Node, changing: bool = True) -> list[Node]:
    """The clauses that a main clause follows and reports, if they are to change in its place.

    A quotation is never changed, so the clause that reports one is, and moves to the front.
    """
    speech, said = scope.reported(clause), scope.role(clause, "object")
    asides = scope.language.reader.tables.get("asides", ())
    others = [each for each in clause.dependents if each is not speech]
    early = [each for each in others if each.pins.get("position") in ("first", "before")]
    reporting = scope.language.reader.tables.get("reporting", ())
    early = [e for e in early if e.lemma not in reporting or scope.role(e, "complement")]
    stray = any(is_sentence(e) and is_finite(e) and e.lemma not in asides for e in early)
    if stray or (speech and said and said.upos == "NOUN" and clause.lemma not in asides):
        raise refuse(f"another clause comes before {clause.lemma!r}, and may be the main one")
    if speech and not speech.options.get("quoted"):
        if clauses := [each for each in scope.leaves(speech) if is_finite(each)]:
            return clauses
        raise refuse("what is reported has no finite verb")
    if speech and changing:
        parted = any(scope.is_beyond(node, clause) for each in others for node in each.walk())
        if parted or clause.relation == "LIST":
            raise refuse("what is reported is in quotation marks, and cannot move whole")
        del speech.pins["position"]
        put(scope.subject(clause) or speech, {"position": None})
    return []


def follow_type(scope: Scope, clause: Node, was: str, whole: bool) -> None:
    """Every main clause is asked, or no longer is."""
    wanted = clause.features.get("ClauseType", "Dec")
    if wanted not in ("Dec", "Int", "Exc"):
        raise refuse(f"a sentence cannot be given the clause type {wanted}")
    if wanted == "Int" and "VerbForm" in clause.features:
        scope.require_finite(clause, "")
    if "ClauseType" in clause.features or was != "Dec":
        clause.features["ClauseType"] = was or "Dec"
    clauses = [clause, *scope.sharing(clause)]
    if whole:
        clauses = [e for e in main_clauses(scope, clause) if e is clause or is_finite(e)]
    if whole and wanted == "Int":
        clauses = _reported(scope, clause) or clauses
    for each in clauses:
        old = each.features.get("ClauseType", "Dec")
        if wanted == "Dec":
            each.options.pop("tag", None)
        if each.options.get("tag") or old == wanted:
            continue
        change(each, {"clause_type": wanted})
        if wanted == "Int" and any(e.lemma in scope.listed("ever") for e in each.dependents):
            each.options["negated"] = True  # or "never" would become "ever"
        if old == "Int":
            _check_no_question_word(scope, each)
            if not each.options.get("negated"):
                _swap(scope, scope.within(each), scope.tables["answered"])
        elif wanted == "Int" and scope.tables.get("asks_from_verb"):
            for opening in (e for e in each.dependents if e.pins.get("position") == "first"):
                if not is_sentence(opening) and "outside" not in str(opening.options):
                    del opening.pins["position"]


def _check_no_question_word(scope: Scope, clause: Node) -> None:
    for each in scope.within(clause):
        heads_clause = any(map(is_finite, each.dependents))  # "beyond where we are"
        if each.lemma in scope.language.grammar.question_words and not heads_clause:
            raise refuse(f"{each.lemma!r} asks, so the clause cannot be a statement")
