"""Which pronouns and predicates of a sentence stand for the same thing as a phrase."""

from collections.abc import Mapping

from treespeak.editing.reach.scope import Scope, is_finite, is_passive
from treespeak.editing.refusal import refuse
from treespeak.grammar.phrases import Agreement
from treespeak.languages.reading import put
from treespeak.trees.defaults import role_of
from treespeak.trees.tree import Node

_NOUNS = ("NOUN", "PROPN")


def pronouns_for(
    scope: Scope, node: Node, before: Node, old: Agreement, asked: Mapping[str, str]
) -> list[Node]:
    """The pronouns and unsaid subjects that stand for a node. An unclear one raises."""
    found: list[Node] = []
    earlier: list[Node] = []
    for each in in_order(scope, scope.root):
        if scope.quotation(each) != scope.quotation(node):
            continue
        fits = each is not node and _could_be(scope, each, before, old, asked)
        if fits and (old.person != "3" or _is_bound(scope, each, node, found, earlier)):
            found.append(each)
        elif each.upos in _NOUNS or each is node or scope.is_personal(each):
            earlier.append(each)
    return found


def _is_bound(
    scope: Scope, pronoun: Node, node: Node, found: list[Node], earlier: list[Node]
) -> bool:
    """Whether a third person's pronoun that fits a node does stand for it, as those `found` do."""
    subject, same = clause_subject(scope, pronoun), (node, *found)
    if pronoun.options.get("reflexive"):
        return subject in same
    if _is_disjoint(scope, pronoun, same, node):
        return False
    thing = node.upos == "NOUN" and not scope.is_human(node)
    if thing and pronoun.pins.get("preposition") and scope.tables.get("stressed_are_persons"):
        return False
    above = scope.heads.get(scope.whole_list(node), node)
    inside = pronoun if pronoun.upos == "VERB" else scope.heads.get(pronoun, pronoun)
    if node not in earlier and node.upos != "PRON" and not _is_fronted(scope, inside, above):
        return False
    # A phrase after a preposition gives way to its clause's subject, and a thing to a person.
    oblique = node.upos not in ("PRON", "VERB") and not role_of(scope.whole_list(node))
    below = subject is not None and scope.heads.get(subject, subject) in scope.ancestors(node)
    if oblique and (pronoun.upos == "VERB" or (subject is pronoun and below)):
        return False
    if role_of(pronoun) == "owner" and subject and subject not in same:
        someone = subject.upos != "NOUN" or scope.is_human(subject)
        standing = scope.language.reader.personal | scope.language.grammar.relative_words
        indefinite = subject.upos == "PRON" and subject.lemma not in standing  # everything … its
        fits = subject.upos == "VERB" or could_stand_for(scope, pronoun, subject)
        if fits and (oblique or indefinite or (thing and someone and below)):
            return False
    # What a relative clause describes is its subject: "a tape that has its own alphabet".
    relative = subject and subject.lemma in scope.language.grammar.relative_words
    clause = scope.heads[subject] if subject and relative else subject
    local = scope.heads.get(clause, node) if clause and clause.upos == "VERB" else node
    if local is not node and local.upos in _NOUNS and could_stand_for(scope, pronoun, local):
        return False
    same += tuple(e for each in same for top in predicates(scope, each) for e in scope.leaves(top))
    for rival in (each for each in earlier if each not in same):
        if _is_rival(scope, rival, pronoun, node):
            if thing and rival.upos == "PRON" and _is_parallel(scope, rival, pronoun, node):
                return False
            raise refuse(f"{pronoun.lemma!r} could as well stand for {rival.lemma!r}")
    return True


def _is_parallel(scope: Scope, first: Node, second: Node, other: Node) -> bool:
    """Whether a subject takes up an earlier one, past a phrase that is none: he … it … he."""
    again = second.upos == "VERB" or scope.is_subject(second)
    return again and scope.is_subject(first) and not scope.is_subject(other)


def in_order(scope: Scope, node: Node) -> list[Node]:
    """The nodes about as they are said: what opens a clause, its subject, then the rest."""
    subject = scope.subject(node) if node.upos == "VERB" else None
    below = sorted(node.dependents, key=lambda each: each is not subject)
    below.sort(key=lambda each: each.pins.get("position") != "first")
    return [node, *(each for top in below for each in in_order(scope, top))]


def is_time(scope: Scope, node: Node) -> bool:
    """Whether a noun only says when, so that no pronoun is likely to stand for it."""
    if role_of(node) or node.relation == "LIST":
        return False
    dated = any(each.options.get("value") and not role_of(each) for each in node.dependents)
    opens = (node.pins.get("preposition"), node.pins.get("position")) == ("", "first")
    return dated or opens or node.lemma in scope.listed("periods")


def _is_fronted(scope: Scope, node: Node, clause: Node) -> bool:
    """Whether a node is in a modifier that opens this clause."""
    opening = (e for e in scope.ancestors(node) if e.pins.get("position") == "first")
    return any(e in clause.dependents and not role_of(e) for e in opening)


def clause_subject(scope: Scope, node: Node) -> Node | None:
    """The subject of the clause that a node is in, or that clause itself if it says none."""
    for clause in scope.ancestors(node)[1:]:
        if clause.upos == "VERB":
            members = scope.leaves(scope.whole_list(clause))
            leaders = (e for e in members if e.upos == "VERB" and clause in scope.sharing(e))
            leader = next(leaders, clause)
            if subject := scope.subject(leader):
                return subject
            if is_finite(leader):
                return leader
    return None


def _could_be(
    scope: Scope, node: Node, antecedent: Node, old: Agreement, asked: Mapping[str, str]
) -> bool:
    known = scope.language.reader.tables["possessives"].get(node.lemma)
    if node.upos == "DET" and known:
        node.upos, node.options["role"], node.relation = "PRON", "owner", "AM"
        put(node, known[0])
    if node.upos == "VERB":
        shared = node.relation == "LIST" and node.features.get("Mood") != "Imp"
        unsaid = (shared or scope.tables.get("drops_subjects")) and not scope.subject(node)
        if not (unsaid and is_finite(node) and "Person" in node.features):
            return False
        # A predicate that shows a gender is said of someone.
        exists = node.lemma in scope.language.grammar.existentials and "Gender" not in node.features
        if node.lemma in scope.listed("impersonal") or (exists and old.person == "3"):
            return False
    polite = {each.lemma in scope.listed("addressees") for each in (node, antecedent)}
    if node.upos != "VERB" and (len(polite) > 1 or not scope.is_personal(node)):
        return False
    return not set(asked) <= vague(node) and _fits(scope, node, antecedent, old)


def could_stand_for(scope: Scope, pronoun: Node, noun: Node) -> bool:
    return scope.is_personal(pronoun) and _fits(scope, pronoun, noun, scope.agreement(noun))


def vague(pronoun: Node) -> set[str]:
    """What a pronoun's form does not show."""
    return set(str(pronoun.options.get("vague", "")).split())


def _fits(scope: Scope, pronoun: Node, noun: Node, other: Agreement) -> bool:
    own, unshown = agreement_of(scope, pronoun), vague(pronoun) | vague(noun)
    if own.person != other.person or (own.number != other.number and "number" not in unshown):
        return False
    if own.person != "3" or "gender" in unshown or not own.gender or own.gender == other.gender:
        return True
    return not other.gender and (own.gender != "Neut" or noun.upos == "VERB")


def _is_disjoint(scope: Scope, pronoun: Node, same: tuple[Node, ...], node: Node) -> bool:
    """ "He saw him" has two people, and so has "He saw the doctor's car"."""
    head = scope.heads.get(scope.whole_list(pronoun))
    if pronoun.upos == "VERB":
        return node.upos != "PRON" and pronoun in scope.ancestors(node)
    if head is None or role_of(pronoun) == "owner":
        above = scope.ancestors(pronoun)
        return node in above and all(each.upos != "VERB" for each in above[: above.index(node) + 1])
    if head.upos == "VERB" and scope.subject(head) is pronoun:
        commanded = node in set(head.walk()) and not _is_fronted(scope, node, head)
        return commanded and (node.upos != "PRON" or scope.heads.get(node) is head)
    return head.upos == "VERB" and bool(role_of(pronoun)) and clause_subject(scope, pronoun) in same


def _is_rival(scope: Scope, rival: Node, pronoun: Node, node: Node) -> bool:
    """Whether an earlier phrase is as likely as `node` to be what a pronoun stands for."""
    role, person = role_of(rival), scope.is_human(rival)
    if rival in scope.ancestors(pronoun) or rival.relation == "NAME" or is_time(scope, rival):
        return False
    if role == "apposition" or (rival.upos == "PRON" and role in ("owner", "")):
        return False
    if rival.relation == "LIST" and agreement_of(scope, pronoun).number == "Plur":
        return False
    if pronoun.upos == "VERB" and role_of(node) and not role_of(scope.whole_list(rival)):
        return False  # An unsaid subject is an argument again, if one fits.
    fits = _fits(scope, pronoun, rival, scope.agreement(rival))
    if not fits or _is_disjoint(scope, pronoun, (rival,), rival):
        return False
    human = node.upos != "NOUN" or scope.is_human(node)
    if clause_subject(scope, pronoun) is node and role_of(pronoun) == "owner":
        return person and bool(role or (rival.upos == "NOUN" and not human))
    if node.upos == "PRON" and not person and rival.upos != "PRON":
        return bool(role) and not _is_parallel(scope, node, pronoun, rival)
    return bool(role) or not human


def predicates(scope: Scope, node: Node) -> list[Node]:
    clause = node if node.upos == "VERB" else scope.heads.get(node)
    if clause is None or clause.upos != "VERB":
        return []
    clauses = [clause, *scope.sharing(clause)] if node in (clause, scope.subject(clause)) else []
    for each in (each for each in node.dependents if each.upos == "VERB"):
        subject = scope.subject(each)
        if subject is None or subject.lemma in scope.language.grammar.relative_words:
            clauses.append(each)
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


def agreement_of(scope: Scope, node: Node) -> Agreement:
    if node.upos != "VERB":
        return scope.agreement(node)
    person = node.features.get("Person", "2" if node.features.get("Mood") == "Imp" else "3")
    return Agreement(person, node.features.get("Number", "Sing"), node.features.get("Gender", ""))
