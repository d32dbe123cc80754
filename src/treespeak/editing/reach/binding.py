"""Which pronouns and predicates of a sentence stand for the same thing as a phrase."""

from collections.abc import Mapping

from treespeak.editing.reach.scope import Scope, is_finite, is_passive
from treespeak.editing.refusal import refuse
from treespeak.grammar.phrases import Agreement
from treespeak.languages.reading import put
from treespeak.trees.defaults import is_list, role_of
from treespeak.trees.tree import Node


def pronouns_for(
    scope: Scope, node: Node, before: Node, old: Agreement, asked: Mapping[str, str]
) -> list[Node]:
    """The pronouns and unsaid subjects that stand for a node. An unclear one raises."""
    found: list[Node] = []
    earlier: list[Node] = []
    quotation = _quotation(scope, node)
    for each in in_order(scope, scope.root):
        if _quotation(scope, each) is not quotation or scope.is_beyond(each, node):
            continue
        fits = each is not node and _could_be(scope, each, before, old, asked)
        if fits and (old.person != "3" or _is_bound(scope, each, node, found, earlier)):
            found.append(each)
        if each.upos in ("NOUN", "PROPN") or each is node:
            earlier.append(each)
    return found


def _is_bound(
    scope: Scope, pronoun: Node, node: Node, found: list[Node], earlier: list[Node]
) -> bool:
    """Whether a third person's pronoun that fits a node does stand for it, as those `found` do."""
    if pronoun.options.get("reflexive"):
        return clause_subject(scope, pronoun) in (node, *found)
    if _is_disjoint(scope, pronoun, (node, *found), node):
        return False
    stressed = pronoun.pins.get("preposition") and scope.tables.get("stressed_are_persons")
    if stressed and node.upos == "NOUN" and not scope.is_human(node):
        return False
    above = scope.heads.get(scope.whole_list(node), node)
    if node not in earlier and node.upos != "PRON" and not _is_fronted(scope, pronoun, above):
        return False
    subject = clause_subject(scope, pronoun)
    if node.upos not in ("PRON", "VERB") and not role_of(scope.whole_list(node)):
        # After a preposition, a phrase gives way to its clause's subject.
        own = subject is pronoun and node in set(scope.heads[pronoun].walk())
        if own or pronoun.upos == "VERB":
            return False
        owned = role_of(pronoun) == "owner" and subject is not node
        if (
            owned
            and subject
            and (subject.upos == "VERB" or could_stand_for(scope, pronoun, subject))
        ):
            return False
    if role_of(pronoun) == "owner" and subject and subject.upos == "PRON" and subject is not node:
        standing = scope.language.reader.personal | scope.language.grammar.relative_words
        if subject.lemma not in standing and could_stand_for(scope, pronoun, subject):
            return False  # "everything held its breath"
    local = _described(scope, subject)
    if local and local is not node and could_stand_for(scope, pronoun, local):
        return False  # "a tape that has its own alphabet"
    _check_clear(scope, pronoun, node, earlier)
    return True


def _described(scope: Scope, subject: Node | None) -> Node | None:
    """The noun that a relative clause's subject stands for. A clause stands for an unsaid one."""
    if subject and subject.lemma in scope.language.grammar.relative_words:
        subject = scope.heads[subject]
    head = scope.heads.get(subject) if subject and subject.upos == "VERB" else None
    return head if head and head.upos in ("NOUN", "PROPN") else None


def in_order(scope: Scope, node: Node) -> list[Node]:
    """The nodes about as they are said: what opens a clause, its subject, then the rest."""
    subject = scope.subject(node) if node.upos == "VERB" else None
    below = sorted(
        node.dependents, key=lambda e: (e.pins.get("position") != "first", e is not subject)
    )
    return [node, *(each for top in below for each in in_order(scope, top))]


def is_time(scope: Scope, node: Node) -> bool:
    """Whether a noun only says when, so that no pronoun is likely to stand for it."""
    if role_of(node) or node.relation == "LIST":
        return False
    dated = any(each.options.get("value") and not role_of(each) for each in node.dependents)
    opens = (node.pins.get("preposition"), node.pins.get("position")) == ("", "first")
    return dated or opens or node.lemma in scope.listed("periods")


def _ancestors(scope: Scope, node: Node) -> list[Node]:
    found = [node]
    while found[-1] in scope.heads:
        found.append(scope.heads[found[-1]])
    return found


def _quotation(scope: Scope, node: Node) -> Node | None:
    return next((each for each in _ancestors(scope, node) if each.options.get("quoted")), None)


def _is_fronted(scope: Scope, node: Node, clause: Node) -> bool:
    """Whether a node is in a modifier that opens this clause."""
    opening = (e for e in _ancestors(scope, node) if e.pins.get("position") == "first")
    return any(e in clause.dependents and not role_of(e) for e in opening)


def clause_subject(scope: Scope, node: Node) -> Node | None:
    """The subject of the clause that a node is in, or that clause itself if it says none."""
    for clause in _ancestors(scope, node)[1:]:
        if clause.upos == "VERB":
            members = scope.leaves(scope.whole_list(clause))
            leader = next(
                (e for e in members if e.upos == "VERB" and clause in scope.sharing(e)), clause
            )
            if subject := scope.subject(leader):
                return subject
            if is_finite(leader):
                return leader
    return None


def _could_be(
    scope: Scope, node: Node, antecedent: Node, old: Agreement, asked: Mapping[str, str]
) -> bool:
    if node.upos == "DET" and (
        known := scope.language.reader.tables["possessives"].get(node.lemma)
    ):
        node.upos, node.options["role"], node.relation = "PRON", "owner", "AM"
        put(node, known[0])
    if node.upos == "VERB":
        unsaid = scope.tables.get("drops_subjects") and not scope.subject(node)
        if not (unsaid and is_finite(node) and "Person" in node.features):
            return False
        # A predicate that shows a gender is said of someone.
        exists = node.lemma in scope.language.grammar.existentials and "Gender" not in node.features
        if node.lemma in scope.listed("impersonal") or (exists and old.person == "3"):
            return False
    elif (
        node.upos != "PRON"
        or node.lemma not in scope.language.reader.personal
        or node.lemma in scope.language.grammar.question_words
        or node.options.get("dummy")
        or len({each.lemma in scope.listed("addressees") for each in (node, antecedent)}) > 1
    ):
        return False
    vague = str(node.options.get("vague", "")).split()
    return not set(asked) <= set(vague) and _fits(
        scope, agreement_of(scope, node), antecedent, old, vague
    )


def could_stand_for(scope: Scope, pronoun: Node, noun: Node) -> bool:
    if pronoun.upos != "PRON" or pronoun.lemma not in scope.language.reader.personal:
        return False
    vague = str(pronoun.options.get("vague", "")).split()
    return _fits(scope, scope.agreement(pronoun), noun, scope.agreement(noun), vague)


def _fits(scope: Scope, own: Agreement, noun: Node, other: Agreement, vague: list[str]) -> bool:
    if own.person != other.person or (own.number != other.number and "number" not in vague):
        return False
    if own.person != "3" or "gender" in vague or not own.gender or own.gender == other.gender:
        return True
    return not other.gender and (own.gender != "Neut" or noun.upos == "VERB")


def _is_disjoint(scope: Scope, pronoun: Node, same: tuple[Node, ...], node: Node) -> bool:
    """ "He saw him" has two people, and so has "He saw the doctor's car"."""
    head = scope.heads.get(scope.whole_list(pronoun))
    if pronoun.upos == "VERB":
        return node.upos != "PRON" and pronoun in _ancestors(scope, node)
    if head is None or role_of(pronoun) == "owner":
        above = _ancestors(scope, pronoun)
        return node in above and all(each.upos != "VERB" for each in above[: above.index(node) + 1])
    if head.upos == "VERB" and scope.subject(head) is pronoun:
        commanded = node in set(head.walk()) and not _is_fronted(scope, node, head)
        return commanded and (node.upos != "PRON" or scope.heads.get(node) is head)
    return head.upos == "VERB" and bool(role_of(pronoun)) and clause_subject(scope, pronoun) in same


def _check_clear(scope: Scope, pronoun: Node, node: Node, earlier: list[Node]) -> None:
    own, vague = agreement_of(scope, pronoun), str(pronoun.options.get("vague", "")).split()
    above, human = _ancestors(scope, pronoun), node.upos != "NOUN" or scope.is_human(node)
    same = [node, *(leaf for each in predicates(scope, node) for leaf in scope.leaves(each))]
    local = clause_subject(scope, pronoun) is node and role_of(pronoun) == "owner"
    for rival in earlier:
        if (
            rival in same
            or rival in above
            or role_of(rival) == "apposition"
            or rival.relation == "NAME"
            or is_time(scope, rival)
        ):
            continue
        if is_list(scope.heads.get(rival, rival)) and own.number == "Plur":
            continue
        if pronoun.upos == "VERB" and role_of(node) and not role_of(scope.whole_list(rival)):
            continue  # An unsaid subject is an argument again, if one fits.
        if _fits(scope, own, rival, scope.agreement(rival), vague) and not _is_disjoint(
            scope, pronoun, (rival,), rival
        ):
            weaker = not role_of(rival) or local
            if not (
                weaker and (not scope.is_human(rival) or not role_of(rival)) and (human or local)
            ):
                raise refuse(f"{pronoun.lemma!r} could as well stand for {rival.lemma!r}")


def predicates(scope: Scope, node: Node) -> list[Node]:
    clause = node if node.upos == "VERB" else scope.heads.get(node)
    if clause is None or clause.upos != "VERB":
        return []
    clauses = [clause, *scope.sharing(clause)] if node in (clause, scope.subject(clause)) else []
    clauses += [e for e in node.dependents if e.upos == "VERB" and _is_relative_subject(scope, e)]
    found = [] if clauses or role_of(node) != "object" else [scope.role(clause, "complement")]
    for each in clauses:
        transitive = scope.role(each, "object") and not is_passive(each)
        below = None if transitive else scope.role(each, "complement")
        if below and below.upos == "VERB" and not is_finite(below):
            own = each.lemma in scope.language.grammar.subject_control
            clauses += [below] if own or not scope.role(each, "recipient") else []
        else:
            found.append(below)
        if not transitive:
            found += [e for e in each.dependents if e is not below and is_become(scope, e)]
    return [each for each in found if each and each is not node]


def is_become(scope: Scope, noun: Node) -> bool:
    """Whether a noun after a preposition is a predicate all the same, as after "turn into"."""
    marked = f"{scope.heads.get(noun, noun).lemma} {noun.pins.get('preposition')}"
    return noun.upos == "NOUN" and marked in scope.listed("becoming")


def _is_relative_subject(scope: Scope, clause: Node) -> bool:
    subject = scope.subject(clause)
    return subject is None or subject.lemma in scope.language.grammar.relative_words


def agreement_of(scope: Scope, node: Node) -> Agreement:
    if node.upos != "VERB":
        return scope.agreement(node)
    person = node.features.get("Person", "2" if node.features.get("Mood") == "Imp" else "3")
    return Agreement(person, node.features.get("Number", "Sing"), node.features.get("Gender", ""))
