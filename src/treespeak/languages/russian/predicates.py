"""The cases and places of a Russian verb's subject, objects and predicate."""

from treespeak.grammar.clauses import Clause
from treespeak.grammar.engine import Grammar
from treespeak.grammar.phrases import Phrase
from treespeak.grammar.terminals import Terminal, punctuation
from treespeak.languages.russian import PRONOUNS, verbs
from treespeak.languages.russian.government import governed_by
from treespeak.languages.russian.order import Item
from treespeak.languages.russian.state import State


def identifies(clause: Clause) -> bool:
    """Whether это only points, and the verb agrees with its predicate: это была ошибка."""
    subject, predicate = clause.subject, clause.complement
    pointing = subject and subject.lemma == "это" and "neuter" not in subject.wording
    named = predicate and predicate.is_nominal and not predicate.first.preposition
    return bool(clause.copula and pointing and named)


def arguments(grammar: State, clause: Clause, head: Terminal) -> list[Item]:
    items = _subject(grammar, clause, head)
    for role, each in (("recipient", clause.recipient), ("object", clause.object)):
        if each:
            *preposition, case = governed_by(grammar, clause, role, each).split()
            said = grammar.say(each, clause.place(role, case, *preposition), head)
            if each.kind == "pronoun" and each.lemma in PRONOUNS.negative:
                place = -12
            elif each.kind == "pronoun" and not (preposition or each.preposition):
                place = 10 if role == "object" else 11
            else:
                long = any(e.first.kind in ("clause", "noun", "name") for e in each.modifiers)
                place = 22 if role == "object" or each.preposition else 23 if long else 20
            items.append((place, each, said))
    if agent := clause.agent:
        items.append((24, agent, grammar.say(agent, clause.place("agent", "Ins"), head)))
    if below := clause.complement:
        case, place = "", 50 if below.is_finite or below.conjunction or below.quoted else 35
        if not below.is_clause:
            case, place = _predicate_case(grammar, clause, below), 25
        said = grammar.say(below, clause.place("complement", case), head)
        if below.position == "first" and said[0].form == ":":  # «Мы ушли», — сказал он.
            comma = [punctuation(",", head)] * (said[-2].form not in ("?", "!"))
            speech = [word for word in said[1:] if word is not said[-2] or word.form != "."]
            said = [*speech, *comma, punctuation("—", head, before=True)]
        items.append((place, below, said))
    return items


def _subject(grammar: Grammar, clause: Clause, head: Terminal) -> list[Item]:
    phrase, subject = clause.phrase, clause.subject
    if subject is None or not clause.says_subject:
        return []
    addressed = phrase.mood == "Imp" and subject.lemma.lower() in ("ты", "вы", "мы")
    if addressed and not (subject.dependents() or subject.position or subject.place):
        grammar.omit(subject)
        return []
    if not clause.finite and phrase.verb_form != "Inf":
        raise grammar.error(phrase.node, "has no subject of a participle or a converb")
    written, amount = grammar.choices.written, clause.copula and clause.complement
    replaced = phrase.node in written and subject.node not in written and subject.kind == "name"
    if replaced and amount and amount.count and not amount.preposition:
        raise grammar.error(subject.node, "cannot equate a name with the amount that follows")
    dative = phrase.modal in verbs.DATIVE_MODALS or not clause.finite
    case = "Gen" if verbs.is_absent(clause) else "Dat" if dative else "Nom"
    said = grammar.say(subject, clause.place("subject", case), head)
    return [(45 if subject.is_finite else -50, subject, said)]


def _predicate_case(grammar: State, clause: Clause, predicate: Phrase) -> str:
    phrase = clause.phrase
    amount = predicate.first.count or predicate.first.kind == "value"
    if phrase.lemma == "звать" or (phrase.lemma.startswith("наз") and predicate.quoted):
        return "Nom"
    if not clause.copula:
        alone = predicate.kind == "adjective" and (predicate.gender or predicate.number)
        entry = grammar.entry_of(phrase)
        taken = alone and not (clause.object or phrase.passive) and "transitive" in entry.flags
        taken = taken or (phrase.lemma.split()[0] == "представлять" and not phrase.object)
        amount = amount and (phrase.lemma != "являться" or predicate.first.kind == "value")
        case = "Gen" if taken and entry.value("object") == "Gen" else "Acc"
        return case if amount or taken else "Ins"
    identified = identifies(clause)
    present = phrase.tense == "Pres" and not (phrase.mood or phrase.modal)
    return "Nom" if amount or identified or (present and phrase not in grammar.unreal) else "Ins"
