"""What is settled about a clause before a language orders it: voice, gaps, what is fronted."""

from collections.abc import Callable

from treespeak.grammar.phrases import Agreement, Clause, Phrase, Slot
from treespeak.grammar.planner import Planner
from treespeak.trees.tree import Node


def plan_clause(grammar: Planner, phrase: Phrase, slot: Slot) -> Clause:
    clause = Clause(phrase, slot, slot.role == "root")
    if phrase.object and phrase.object.is_clause and not phrase.complement and not phrase.passive:
        phrase.complement, phrase.object = phrase.object, None
    if slot.role == "relative":
        clause.fronted = _open_gap(grammar, phrase, slot)
    elif (clause.main and not phrase.shares_subject) or _may_ask(grammar, phrase, slot):
        clause.fronted = _find(phrase, grammar.is_question_phrase, grammar)
    asks = slot.clause_type == "Int" or (bool(clause.fronted) and slot.clause_type != "Exc")
    clause.question = clause.main and asks
    clause.finite = phrase.is_finite or bool(phrase.surface_subject and not phrase.verb_form)
    if clause.finite and phrase.mood != "Imp":
        phrase.tense = phrase.tense or "Pres"
    _find_subject(grammar, clause)
    clause.recipient, clause.complement = phrase.recipient, phrase.complement
    clause.object, clause.agent = (
        (None, phrase.subject) if phrase.passive else (phrase.object, None)
    )
    clause.copula = phrase.lemma in grammar.copulas and phrase.complement is not None
    if phrase.lemma in grammar.existentials and not phrase.complement and not phrase.object:
        clause.existential = grammar.is_existential(phrase)
    _check(grammar, clause)
    if phrase.complement:
        other = clause.object or (clause.recipient if phrase.complement.is_clause else None)
        controls = other is not None and phrase.lemma not in grammar.subject_control
        clause.controller = grammar.agreement(other) if other and controls else clause.agreement
    judged = clause.object or clause.recipient
    if judged and phrase.lemma in grammar.judging:
        clause.judged = grammar.agreement(judged)
    _place_modifiers(grammar, clause)
    return clause


def _find_subject(grammar: Planner, clause: Clause) -> None:
    phrase, slot = clause.phrase, clause.slot
    command = phrase.mood == "Imp"
    if clause.finite and not (phrase.surface_subject or command or phrase.shares_subject):
        grammar.supply_subject(phrase, slot)
    subject = clause.subject = phrase.surface_subject
    clause.says_subject = subject is not None and not phrase.shares_subject
    if subject is not None:
        if subject.kind == "pronoun" and not subject.gender:
            subject.gender = phrase.gender
        clause.agreement = found = grammar.agreement(subject)
        for name in ("person", "number") if not command else ():
            asked = getattr(phrase, name)
            if asked and asked != getattr(found, name) and not phrase.node.id:
                cause = f"takes a verb's {name} from its subject, so set it on {subject.lemma!r}"
                raise grammar.error(phrase.node, cause)
    elif phrase.shares_subject and slot.role == "relative" and slot.governor:
        clause.agreement = grammar.agreement(slot.governor)
    elif command or phrase.person or phrase.number or not slot.agreement:
        person = phrase.person or ("2" if command else "3")
        clause.agreement = Agreement(person, phrase.number or "Sing", phrase.gender)
    else:
        clause.agreement = slot.agreement


def _check(grammar: Planner, clause: Clause) -> None:
    phrase, slot = clause.phrase, clause.slot
    faults = {
        "has no passive of a copula": phrase.passive and (clause.copula or clause.existential),
        "cannot make a command a question": phrase.mood == "Imp" and clause.question,
        "has no tense or modal in a command": (
            phrase.mood == "Imp" and (phrase.tense or phrase.modal)
        ),
        "has commands only in a main clause or with `quoted`": (
            phrase.mood == "Imp" and not clause.main and slot.role != "complement"
        ),
        "has `restrictive` only on a relative clause": (
            phrase.restrictive is not None and slot.role != "relative"
        ),
        "has questions only in a main clause or a complement": (
            slot.clause_type == "Int" and slot.role in ("relative", "modifier")
        ),
        "cannot be both passive and reflexive": phrase.passive and phrase.reflexive,
        "has no tense or mood in a form that is not finite": (
            not clause.finite and (phrase.mood or phrase.modal or phrase.tense in ("Past", "Fut"))
        )
        and phrase.verb_form != "Part",
    }
    for cause, found in faults.items():
        if found:
            raise grammar.error(phrase.node, cause)


def _may_ask(grammar: Planner, phrase: Phrase, slot: Slot) -> bool:
    """Whether this is an indirect question, where no clause above has fronted its question word."""
    argument = slot.role in ("complement", "subject", "object")
    if not (argument or "free" in phrase.wording) or phrase.shares_subject:
        return False
    return not any(each in grammar.fronted for each in phrase.walk())


def _find(phrase: Phrase, test: Callable[[Phrase], bool], grammar: Planner) -> Phrase | None:
    """The first dependent to pass a test, in this clause or in a complement that lets it out."""
    arguments = [phrase.surface_subject, phrase.subject, phrase.object, phrase.recipient]
    for each in (*arguments, phrase.complement, *phrase.modifiers):
        if each is not None and not each.is_clause and test(each):
            grammar.fronted.add(each)
            return each
    below = phrase.complement
    if below and below.kind == "adjective":  # "What is he able to do?"
        infinitives = (e for e in below.dependents() if e.kind == "clause" and not e.is_finite)
        below = next(infinitives, None)
    if below and below.kind == "clause" and below.clause_type != "Int":
        if below.quoted or below.closed or below.wording & {"direct", "free"}:
            return None
        own = phrase.lemma in grammar.question_verbs and test == grammar.is_question_phrase
        return None if own else _find(below, test, grammar)
    return None


def _open_gap(grammar: Planner, phrase: Phrase, slot: Slot) -> Phrase | None:
    """Find the relative pronoun that was given, or put one where the noun belongs."""
    antecedent = slot.governor
    assert antecedent is not None
    if not (phrase.tense or phrase.verb_form):
        phrase.tense = "Pres"
    if not phrase.is_finite:
        return None
    if given := _find(phrase, grammar.is_relative_phrase, grammar):
        for each in given.walk():
            each.antecedent = antecedent
        return None if phrase.shares_subject and given is phrase.surface_subject else given
    pronoun = Phrase(Node("", "PRON"), "pronoun", "", "PRON", antecedent=antecedent)
    grammar.omit(pronoun)
    if phrase.surface_subject is None and not phrase.person:
        phrase.surface_subject = pronoun
        return None if phrase.shares_subject else pronoun
    if phrase.given.get("conjunction") == "":  # "the day we met": no word stands for the noun
        return None
    holder = phrase
    while (
        holder.complement
        and holder.complement.kind == "clause"
        and (holder.object or holder.lemma not in grammar.object_control)
    ):
        holder = holder.complement
    if holder.is_finite and holder.surface_subject is None and not holder.person:
        role = "object" if holder.passive else "subject"
    elif holder.lemma in grammar.copulas:
        role = "complement"
    else:
        role = "subject" if holder.passive else "object"
    if getattr(holder, role) is not None:
        cause = f"finds no place for {antecedent.lemma!r} in this relative clause"
        advice = "leave out its subject or object, or give it a relative pronoun"
        raise grammar.error(phrase.node, f"{cause}; {advice}")
    if phrase.shares_subject:
        return None
    setattr(holder, role, pronoun)
    grammar.fronted.add(pronoun)
    return pronoun


def _place_modifiers(grammar: Planner, clause: Clause) -> None:
    phrase = clause.phrase
    # Fronting an adjunct would take it out of the scope of a negation, a question or a list.
    free = clause.main and not (clause.question or phrase.negated or clause.fronted)
    free = free and clause.slot.governor is None and clause.finite
    for each in grammar.in_order(phrase.modifiers, phrase):
        movable = free and not each.position and bool(each.preposition or each.conjunction)
        if movable and not any(below.kind == "pronoun" for below in each.walk()):
            grammar.movable.append(each.node)
        opens = each.position == "first" or each.node is grammar.choices.opening
        opens |= each.position == "before" and each.first.kind != "adverb"
        opens |= not each.position and grammar.opens_clause(each, clause)
        (clause.opening if opens and each is not clause.fronted else clause.modifiers).append(each)
