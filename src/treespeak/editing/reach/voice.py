"""What follows a change of voice, and which clauses have none to change."""

from collections.abc import Container

from treespeak.editing.reach.binding import could_stand_for, is_time
from treespeak.editing.reach.scope import Scope, is_finite, is_passive
from treespeak.editing.refusal import refuse
from treespeak.grammar.phrases import Agreement
from treespeak.trees.defaults import NOMINALS, is_clause, role_of
from treespeak.trees.edits import attach, change
from treespeak.trees.tree import Node

_SHORT = 4  # an agent after more words than this would read as part of their phrase
_WHO = ("Person", "Number", "Gender")


def follow(scope: Scope, clause: Node) -> None:
    passive = is_passive(clause)
    clause.pins["voice"] = "active" if passive else "passive"
    shared, old_subject = scope.sharing(clause), scope.subject(clause)
    clause.pins["voice"] = "passive" if passive else "active"
    if old_subject is None and "Person" in clause.features and clause.features.get("Mood") != "Imp":
        person, number, gender = (clause.features.pop(name, "") for name in _WHO)
        who = Agreement(person, number or "Sing", gender)
        if who == Agreement() and scope.language.grammar.gendered:
            raise refuse("the subject is not said, and the other voice would need its gender")
        old_subject = attach(clause, scope.pronoun(who), "A1" if passive else "A2")
    elif old_subject is None and (common := _shared_subject(scope, clause)):
        old_subject = attach(clause, _pronoun_for(scope, common), "A1" if passive else "A2")
    if old_subject is None and clause is not scope.root and not is_finite(clause):
        raise refuse(f"{clause.lemma!r} has another verb's subject, which cannot change places")
    if passive and clause.lemma in scope.listed("passive_of_recipient"):
        _promote_recipient(scope, clause)
    group = [clause, *_follow_shared(scope, clause, shared, old_subject)]
    if (modal := clause.pins.get("modal")) in scope.listed("control_modals"):
        raise refuse(f"{modal!r} says something of its subject, which the other voice would change")
    for each in group:
        (_check_passive if passive else _check_active)(scope, each, clause)
    _check_arguments(scope, clause)
    members = scope.leaves(scope.whole_list(clause))
    for each in members[members.index(clause) + 1 :][:1]:
        helper = each.upos == "VERB" and "elided" in str(each.options.get("wording"))
        if helper or (each.upos in (*NOMINALS, "ADJ") and scope.heads[each].lemma.isalpha()):
            raise refuse(f"{each.lemma!r} has no verb of its own, and would be left behind")
        alone = is_finite(each) and each not in shared and not scope.subject(each)
        if alone and each.features.get("Mood") != "Imp" and not scope.tables.get("drops_subjects"):
            raise refuse(f"{each.lemma!r} would be left without its subject")
    for each in clause.dependents:
        if each.relation in ("A1", "A2") and each.options.get("role") is None:
            each.pins.pop("position", None)
    agent = scope.role(clause, "subject")
    late = [e for e in clause.dependents if e.pins.get("position") != "first" and e is not agent]
    rest = [word for each in late if each is not scope.subject(clause) for word in each.walk()]
    short = len(rest) <= _SHORT and not any(map(is_clause, rest))
    if agent and passive and short and any(_completes_verb(scope, each) for each in late):
        agent.pins["position"] = "last"
    elif agent and not passive:
        agent.pins.pop("preposition", None)
        agent.features.pop("Case", None)
        _forget_auxiliary(scope, clause)


def _completes_verb(scope: Scope, node: Node) -> bool:
    """No agent comes between a verb and such a phrase: "put at ease", "held responsible"."""
    bare = not (node.dependents or role_of(node) or "Definite" in node.features)
    bare &= not is_time(scope, node)
    idiom = bare and node.features.get("Number") == "Sing" and bool(node.pins.get("preposition"))
    return (idiom and node.upos == "NOUN") or (node.upos == "ADJ" and bool(role_of(node)))


def _shared_subject(scope: Scope, clause: Node) -> Node | None:
    """The subject that an earlier clause of its list says for this one."""
    clauses = scope.leaves(scope.whole_list(clause))
    earlier = (each for each in reversed(clauses[: clauses.index(clause)]) if each.upos == "VERB")
    return next(filter(None, map(scope.subject, earlier)), None)


def _promote_recipient(scope: Scope, clause: Node) -> None:
    """With no object, who is told is the passive's subject: "He was told that she left"."""
    recipient = scope.role(clause, "recipient")
    if recipient and not (recipient.pins.get("preposition") or scope.role(clause, "object")):
        recipient.pins.pop("preposition", None)
        for each in clause.dependents:
            each.relation = "A3" if each.relation == "A2" else each.relation
        recipient.relation = "A2"


def _follow_shared(scope: Scope, clause: Node, shared: list[Node], old: Node | None) -> list[Node]:
    """Of the clauses that shared the `old` subject, those that change voice too.

    In "She baked and ate them" both verbs have the object, so both change. Any other clause keeps
    its subject, as a pronoun.
    """
    wanted = "object" if is_passive(clause) else "subject"
    late = (each for each in clause.dependents if each.pins.get("position") != "first")
    whole = scope.role(clause, wanted) or any(
        e.pins.get("preposition") for e in late if e is not old
    )
    if shared and not whole and (common := scope.role(shared[-1], wanted)):
        shared[-1].dependents.remove(common)
        clause.dependents.append(common)
        if old:
            clause.dependents.remove(old)
            shared[-1].dependents.append(old)
        for each in shared:
            change(each, {"voice": clause.pins["voice"]})
        return shared
    if shared and "gapped" in str(shared[0].options.get("wording")) and not shared[0].dependents:
        raise refuse(f"{shared[0].lemma!r} shares the object, and would be left without it")
    if shared and shared[0].features.get("VerbForm") == "Ger":
        raise refuse(f"{shared[0].lemma!r} has no tense of its own, so the parse may be wrong")
    unsaid = shared and scope.tables.get("drops_subjects") and shared[0].options.get("reflexive")
    if unsaid and shared[0] in scope.forms:
        raise refuse(f"{shared[0].lemma!r} may have a subject of its own")
    if shared and old:
        again = old.copy() if old.upos == "PRON" else _pronoun_for(scope, old)
        again.pins.pop("position", None)
        _forget_wordings(shared[0], {"gapped"})
        attach(shared[0], again, "A2" if is_passive(shared[0]) else "A1")
    return []


def _forget_auxiliary(scope: Scope, clause: Node) -> None:
    """The writer's choice of a passive auxiliary, such as "get", goes with the passive."""
    readings = (e for each in scope.language.reader.tables["auxiliaries"].values() for e in each)
    passives = {each.get("wording") for each in readings if each.get("voice") == "passive"}
    _forget_wordings(clause, passives)


def _forget_wordings(clause: Node, gone: Container[object]) -> None:
    kept = [e for e in str(clause.options.pop("wording", "")).split() if e not in gone]
    clause.options |= {"wording": " ".join(kept)} if kept else {}


def _pronoun_for(scope: Scope, subject: Node) -> Node:
    """A noun is said again if it has no gender, or is a thing where only persons get a pronoun."""
    agreement = scope.agreement(subject)
    thing = subject.upos == "NOUN" and not scope.is_human(subject)
    unsaid = thing and scope.tables.get("drops_subjects")
    if (agreement.number, agreement.gender) != ("Sing", "") and not unsaid:
        return scope.pronoun(agreement)
    again = subject.copy()
    again.dependents = [
        e for e in again.dependents if e.relation == "NAME" or role_of(e) == "owner"
    ]
    if subject.upos == "NOUN" and not scope.role(again, "owner"):
        again.features["Definite"] = "Def"
    elif subject.upos not in ("NOUN", "PROPN"):
        raise refuse(f"the next clause needs a pronoun for {subject.lemma!r}, which has no gender")
    return again


def _check_active(scope: Scope, clause: Node, first: Node) -> None:
    if not scope.role(first, "subject"):
        raise refuse(f"{clause.lemma!r} has no agent to be its subject; give `subject`")


def _check_passive(scope: Scope, clause: Node, first: Node) -> None:
    thing, lemma = scope.role(first, "object"), scope.lemma(clause)
    if thing is None:
        raise refuse(f"{scope.forms.get(clause, lemma)!r} has no object for a passive")
    stative = lemma in scope.language.grammar.copulas or lemma in scope.listed("no_passive")
    if scope.role(clause, "complement"):
        stative |= lemma in scope.listed("no_passive_with_clause")
    subject = scope.role(first, "subject")
    if subject and subject.upos == "NOUN" and not scope.is_human(subject):
        stative |= lemma in scope.listed("no_passive_with_things")
    if stative or "intransitive" in scope.flags(clause):
        raise refuse(f"{lemma!r} has no passive")
    if clause.features.get("Mood") == "Imp" or clause.options.get("reflexive"):
        raise refuse(f"{lemma!r} is a command or is reflexive, so it has no passive")
    negative = any(e.lemma in scope.language.grammar.negative_adverbs for e in clause.dependents)
    denied = (negative or clause.options.get("negated")) and scope.tables.get(
        "subjects_escape_negation"
    )
    bare = thing.upos == "NOUN" and not any(map(role_of, thing.dependents))
    bare &= "Definite" not in thing.features and not scope.tables.get("predicates_take_article")
    if denied and (bare or thing.features.get("Definite") == "Ind"):
        raise refuse(f"{thing.lemma!r} would no longer be denied")
    for each in scope.leaves(thing):
        if each.options.get("reflexive") or each.lemma in scope.listed("never_subjects"):
            raise refuse(f"{each.lemma!r} is reflexive, or for another reason cannot be a subject")
        if each.pins.get("preposition") or each.features.get("Case", "Acc") not in ("Acc", "Nom"):
            raise refuse(f"{lemma!r} has no direct object for a passive")
        measure = each.lemma in scope.listed("measures") or each.lemma.endswith("%")
        if f"{lemma} {each.lemma}" in scope.listed("idioms") or measure:
            raise refuse(f"{lemma!r} with {each.lemma!r} has no passive")
        each.features.pop("Case", None)
    if subject and subject in scope.forms and subject.pins.get("preposition"):
        raise refuse(f"{subject.lemma!r} has a preposition, so it cannot take the agent's")
    if subject and subject.lemma in scope.listed("generic_subjects"):
        first.dependents.remove(subject)
    elif subject and (subject.upos == "VERB" or subject.options.get("dummy")):
        raise refuse(f"the subject of {lemma!r} is a clause or a dummy, so it cannot be an agent")
    for each in clause.dependents:
        marked = each.pins.get("preposition") in scope.listed("agent_like")
        if marked and each is not subject and each.pins.get("position") != "first":
            raise refuse(f"{each.lemma!r} would read as the agent")
    if thing.options.get("dummy"):
        raise refuse(f"the object of {lemma!r} is a dummy, or a part of an idiom")
    if subject:
        _check_binding(scope, subject, thing)


def _check_binding(scope: Scope, agent: Node, thing: Node) -> None:
    """ "His hand was raised by the boy" is another's hand, and "Someone is loved by all" one."""
    own = {each.lemma for each in (agent, *agent.dependents)}
    if thing.lemma in scope.tables["negated"] and not own.isdisjoint(scope.listed("universals")):
        raise refuse(f"{thing.lemma!r} would lose what it depends on")
    owner, named = scope.role(thing, "owner"), agent.lemma not in scope.language.reader.personal
    if owner and named and could_stand_for(scope, owner, agent):
        raise refuse(f"a pronoun for {agent.lemma!r} would come before it, and read as another")


def _check_arguments(scope: Scope, clause: Node) -> None:
    """The order of a negative or a quantifier and what it governs carries meaning."""
    arguments = [each for each in clause.dependents if each.relation in ("A1", "A2")]
    for each in scope.within(clause):
        if each.upos == "PRON" and each.options.get("reflexive") and not role_of(each):
            raise refuse(f"{each.lemma!r} stands for the subject, which would be another")
    words = [e for each in arguments for e in (each, *each.dependents)]
    for each in words:
        if each.lemma in scope.listed("polarity_words") and each.upos != "NOUN":
            raise refuse(f"{each.lemma!r} would lose what it depends on")
    for each in clause.dependents:
        focus = each.lemma in scope.listed("unclear_scope") | scope.language.grammar.focusing
        if focus and each.pins.get("position") == "first":
            raise refuse(f"{each.lemma!r} would single out another phrase")
        if each.lemma in scope.listed("floating") and not (role_of(each) or each.pins):
            raise refuse(f"{each.lemma!r} would count another phrase")
        dangling = each.upos == "VERB" and "Tense" not in each.features and not scope.subject(each)
        if each.upos == "ADJ" and not each.pins.get("preposition"):
            dangling = bool(each.dependents)  # "Proud of her work, she showed it"
        bound = each.pins.get("position") == "first" or each.features.get("VerbForm") == "Conv"
        marker = each.pins.get("preposition") or each.pins.get("conjunction")
        bound |= marker in scope.listed("subject_bound")
        bound |= not marker and each.features.get("VerbForm") == "Ger"
        if dangling and each.relation == "AM" and bound:
            raise refuse(f"{each.lemma!r} would get another subject")
