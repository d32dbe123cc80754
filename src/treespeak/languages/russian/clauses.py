"""The Russian clause: what its verb agrees with, and how its parts are put together."""

import re

from treespeak.grammar.rules import Agreement, Clause, Constituent, Grammar, Phrase, Slot, Terminal
from treespeak.grammar.terminals import function_words, punctuation
from treespeak.languages.russian import (
    CLAUSES,
    GOVERNMENT,
    NUMBERS,
    ORDER,
    WORDS,
    order,
    ruled,
    verbs,
)
from treespeak.languages.russian.agreement import is_negative, settle_nominal
from treespeak.languages.russian.government import IMPERSONAL, POSSIBLE_CASES, governed_by
from treespeak.languages.russian.numbers import QUANTIFIERS, keep_case, rough_words
from treespeak.languages.russian.pronouns import personal
from treespeak.languages.russian.spelling import shortest
from treespeak.languages.russian.subordination import conjunction_of
from treespeak.trees.tree import Node

_PAIRED = {f"{one} {other}": (one, other) for one, other in WORDS.rows("clauses.paired")}
_BEARERS = WORDS.by_word("grammar.bearers")
_PAIRED["ни"] = _PAIRED["ни ни"]
_OPENERS = {first for first, _ in _PAIRED.values()}


def settle(grammar: Grammar, phrase: Phrase) -> None:
    settle_nominal(grammar, phrase)
    facts = {phrase.kind, phrase.lemma, phrase.mood, phrase.clause_type, phrase.node.relation}
    for name in phrase.wording if phrase.node not in grammar.choices.written else ():
        if name in _BEARERS and facts.isdisjoint(_BEARERS[name].split()):
            raise grammar.error(phrase.node, f"has no use for the `wording` {name!r} here")
    link = f"{phrase.conjunction} {phrase.lemma * bool(phrase.members)}".strip()
    if re.search("[a-z]", link) and phrase.node not in grammar.choices.written:
        raise grammar.error(phrase.node, f"has no conjunction {link!r}")
    if phrase.lemma in _PAIRED and phrase.members and phrase.members[-1].shares_subject:
        phrase.first.wording |= {_PAIRED[phrase.lemma][0]}  # it says this after its subject
    if phrase.conjunction not in ("", "чем", "как") and not phrase.is_clause:
        raise grammar.error(phrase.node, "has only чем and как before what is not a clause")
    allowed = POSSIBLE_CASES.get(shortest(phrase.preposition))
    undeclined = phrase.kind == "name" and phrase.case == "Nom"
    if phrase.case and allowed and phrase.case not in allowed and not undeclined:
        if phrase.node in grammar.choices.written:  # it went with the preposition that was there
            phrase.case = ""
            return
        cause = f"has no case {phrase.case} after {phrase.preposition!r}"
        raise grammar.error(phrase.node, f"{cause}; use {' or '.join(allowed)}")
    if phrase.is_nominal and phrase.preposition and phrase.node not in grammar.choices.written:
        keep_case(phrase)
        for each in phrase.modifiers:  # ещё в мае, and not в ещё мае
            placed = each.position or each.lemma in order.AFTER_NOUN
            if each.upos in ("ADV", "PART") and not placed:
                each.wording |= {"outside"}
    # These clauses keep their question words: там, где тепло; о том, как уйти.
    for each in phrase.modifiers if phrase.kind == "adverb" else [phrase]:
        apart = each.kind == "clause" and (each.preposition or each is not phrase)
        if apart and any(map(grammar.is_question_phrase, each.dependents())):
            each.wording |= {"free"}
    for each in phrase.members:  # …, а им запрещено выходить
        lone = each.passive or each.lemma in GOVERNMENT.experiencing
        if lone and each.recipient and each.complement and each.shares_subject:
            each.surface_subject, each.shares_subject = None, False
    if phrase.kind != "clause":
        return
    if phrase.case and not phrase.preposition:
        raise grammar.error(phrase.node, "has a `case` on a clause only after a preposition")
    if phrase.reflexive and phrase.object:
        raise grammar.error(phrase.node, "has no direct object with a verb made `reflexive`")
    if phrase.object and phrase.object.verb_form == "Part":
        raise grammar.error(phrase.object.node, "needs this participle as a noun: 'пришедший'")
    if phrase.passive:
        verbs.settle_passive(grammar, phrase)
    if phrase.lemma.startswith("не "):
        phrase.lemma, phrase.negated = phrase.lemma[3:], True
    if phrase.negated and phrase.complement and phrase.complement.lemma == "можно":
        phrase.complement.lemma, phrase.negated = "нельзя", False
    below = phrase.complement or phrase.object
    negative = any(is_negative(each) for each in phrase.dependents())
    if below and "concord" in below.wording and not (below.is_finite or below.conjunction):
        below.negated, negative = False, True
    if negative and not phrase.negated and phrase.modal != "нельзя":
        phrase.negated = True
        phrase.wording |= {"concord"}


def supply_subject(grammar: Grammar, phrase: Phrase, slot: Slot) -> None:
    impersonal = verbs.is_impersonal(grammar, phrase)
    found = ruled("unsaid_subject", phrase, controlled=slot.agreement, impersonal=impersonal)
    if found == "!":
        raise grammar.error(phrase.node, "needs a subject here, or a `person` and `number`")
    if found:
        lemma = personal(Agreement(phrase.person, phrase.number or "Sing"))
        phrase.surface_subject = Phrase(Node(lemma, "PRON"), "pronoun", lemma, "PRON")


def is_existential(grammar: Grammar, phrase: Phrase) -> bool:
    """What is already known is just somewhere, unless it is absent: он дома, его нет дома."""
    if phrase.subject is None or any(each.lemma == "где" for each in phrase.modifiers):
        return False
    return phrase.negated or not (order.has_known_subject(phrase) and phrase.modifiers)


def is_question_phrase(grammar: Grammar, phrase: Phrase) -> bool:
    counted = phrase.count is not None and phrase.count.lemma == "сколько"
    return phrase.position != "after" and (counted or Grammar.is_question_phrase(grammar, phrase))


def say_clause(grammar: Grammar, clause: Clause) -> Constituent:
    phrase, slot = clause.phrase, clause.slot
    stated = clause.copula or (clause.complement and phrase.lemma in IMPERSONAL)
    tensed = clause.main or slot.conjunction in CLAUSES.finite
    if tensed and stated and not (clause.finite or phrase.verb_form):
        clause.finite, phrase.tense = True, "Pres"
    if phrase.node in grammar.choices.written:  # the writer's stop tells, and not a word like что
        clause.question &= slot.clause_type == "Int"
    known = {"controlled": slot.agreement, "impersonal": verbs.is_impersonal(grammar, phrase)}
    impersonal = bool(ruled("subjectless", clause, **known))
    _agree(grammar, clause, impersonal)
    conjunction = conjunction_of(grammar, clause)
    head, group = verbs.verb_group(grammar, clause, conjunction)
    items = _arguments(grammar, clause, head)
    for each in (*clause.opening, *clause.modifiers):
        place = order.modifier_place(each, clause, head in group[1:])
        items.append((place, each, grammar.say(each, clause.place("modifier"), head)))
    numbered = clause.fronted in phrase.dependents() and clause.fronted and clause.fronted.place
    fronted = [] if numbered else grammar.extract(_opener(grammar, clause), *(e for *_, e in items))
    items = order.inverted(clause, items, impersonal)
    items, group = _particles_placed(grammar, clause, items, group)
    if conjunction == "ли":
        conjunction, (fronted, group) = "", _asked_with_li(grammar, clause, items, head, group)
    elif "ли" in phrase.wording and clause.question and not fronted:
        asked, group = _asked_with_li(grammar, clause, items, head, group)
        items.append((-55, None, asked))
    elif len(fronted) > 1 and clause.copula and clause.subject and clause.subject.lemma == "это":
        fronted[1:1] = grammar.extract(clause.subject, *(said for _, _, said in items))
    at = group.index(head) if head in group else 0
    items += [(-95, None, fronted), (0, None, group[:at]), (0.6, phrase, group[at:])]
    if head not in group and phrase.tense == "Pres" and ruled("dash", clause):
        pointing = function_words("это" * ("это" in phrase.wording), "PRON", "expl", head)
        items.append((-0.5, None, [punctuation("—", head, before=True), *pointing]))
    if clause.main and phrase.mood == "Imp" and not phrase.shares_subject:
        particle = {"1": "давайте", "3": "пусть"}.get(clause.agreement.person, "")
        items.append((-55, None, function_words(particle, "PART", "advmod", head)))
    for opener in phrase.wording & _OPENERS:
        items.append((-48, None, function_words(opener, "CCONJ", "cc:preconj", head)))
    previous = None if phrase.conjunction else slot.previous
    repeated = previous and "introduced" in previous.first.wording
    if conjunction or fronted or numbered:
        phrase.wording |= {"introduced"}
    marks = function_words("" if repeated else conjunction, "SCONJ", "mark", head)
    return _headed(grammar, clause, head, marks + order.arranged(items, phrase))


def _identifies(clause: Clause) -> bool:
    """Whether это only points, and the verb agrees with its predicate: это была ошибка."""
    subject, predicate = clause.subject, clause.complement
    pointing = subject and subject.lemma == "это" and "neuter" not in subject.wording
    named = predicate and predicate.is_nominal and not predicate.first.preposition
    return bool(clause.copula and pointing and named)


def _arguments(grammar: Grammar, clause: Clause, head: Terminal) -> list[order.Item]:
    items = _subject(grammar, clause, head)
    for role, each in (("recipient", clause.recipient), ("object", clause.object)):
        if each:
            *preposition, case = governed_by(grammar, clause, role, each).split()
            said = grammar.say(each, clause.place(role, case, *preposition), head)
            place = float(ruled("object_place", each, role=role, governed=preposition))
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


def _subject(grammar: Grammar, clause: Clause, head: Terminal) -> list[order.Item]:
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
    measured = amount and amount.lemma in QUANTIFIERS and not amount.preposition  # книг много
    case = "Gen" if measured or verbs.is_absent(clause) else "Dat" if dative else "Nom"
    said = grammar.say(subject, clause.place("subject", case), head)
    return [(45 if subject.is_finite else -50, subject, said)]


def _predicate_case(grammar: Grammar, clause: Clause, predicate: Phrase) -> str:
    phrase, flags = clause.phrase, grammar.entry_of(clause.phrase).flags
    known = {"naming": phrase.lemma.startswith("наз"), "identifies": _identifies(clause)}
    return ruled("predicate_case", clause, predicate=predicate.first, flags=flags, **known)


def _opener(grammar: Grammar, clause: Clause) -> Phrase | None:
    """A predicate stays behind what it governs: дом, которым он доволен."""
    fronted = clause.fronted
    below = fronted.dependents() if fronted and fronted.first.kind == "adjective" else []
    tests = (grammar.is_question_phrase, grammar.is_relative_phrase)
    return next((e for e in below if e.is_nominal and any(test(e) for test in tests)), fronted)


def _agree(grammar: Grammar, clause: Clause, impersonal: bool) -> None:
    subject, phrase, predicate = clause.subject, clause.phrase, clause.complement
    count = subject.count.lemma if subject and subject.count else ""
    vague = count in QUANTIFIERS and count != "несколько"
    vague |= bool(subject and not count and rough_words(subject))
    amount = count and clause.agreement.number == "Plur" and order.presents(clause)
    wording = subject.wording if subject else ()
    clashes = phrase.gender not in ("", clause.agreement.gender)
    if impersonal or verbs.is_absent(clause) or "neuter" in wording:
        clause.agreement = Agreement(gender=phrase.gender or "Neut")
    elif "plural" in wording:
        clause.agreement = Agreement(clause.agreement.person, "Plur")
    elif subject and "nearest" in wording:
        clause.agreement = grammar.agreement(subject.leaves()[-(subject.position != "after")])
    elif count in NUMBERS.nouns:
        clause.agreement = Agreement(gender=grammar.entry(count, "NOUN").gender)
    elif vague or amount:
        clause.agreement = Agreement(gender="Neut")
    elif predicate and _identifies(clause):
        clause.agreement = grammar.agreement(predicate)
    elif subject and clashes and clause.agreement.number == "Sing":
        cause = f"takes a verb's gender from its subject, so set it on {subject.lemma!r}"
        raise grammar.error(phrase.node, cause)
    if not (clause.object or clause.recipient) or clause.copula:
        clause.controller = clause.agreement


def _particles_placed(
    grammar: Grammar, clause: Clause, items: list[order.Item], group: list[Terminal]
) -> tuple[list[order.Item], list[Terminal]]:
    """Не goes to what it denies, as in не всегда and не нужно было; бы may precede its verb."""
    phrase, particles = clause.phrase, {word.lemma: word for word in group if word.node is None}
    if "early-бы" in phrase.wording and "бы" in particles:
        group = [word for word in group if word is not particles["бы"]]
        items = [*items, (-49, None, [particles["бы"]])]
    for place, each, said in items if "не" in particles else ():
        early = each and (each.position in ("first", "before") or place < 0)
        modal = early and each is clause.complement and each and each.lemma in ORDER.before_copula
        scoped = each and each.lemma in ORDER.denied and each.position != "after" and place <= 1
        if modal or scoped:
            said.insert(0, particles["не"])
            return items, [word for word in group if word is not particles["не"]]
    return items, group


def _asked_with_li(
    grammar: Grammar, clause: Clause, items: list[order.Item], head: Terminal, group: list[Terminal]
) -> tuple[list[Terminal], list[Terminal]]:
    """The word that an indirect question opens with, then the rest of the verb group."""
    if head not in group:
        asked = clause.complement or next(iter(clause.modifiers), None)
        group = [*group, *grammar.extract(asked, *(said for _, _, said in items))]
        at = len(group)
    else:
        at = next(at for at, word in enumerate(group) if word.form != "не") + 1
    return [*group[:at], *function_words("ли", "PART", "advmod", head)], group[at:]


def _headed(grammar: Grammar, clause: Clause, head: Terminal, said: list[Terminal]) -> Constituent:
    """With no copula to say, the predicate is the head."""
    if head in said:
        return Constituent(head, said)
    grammar.omit(clause.phrase)
    candidates = (clause.complement, *clause.modifiers, *clause.opening, clause.subject)
    new = next((grammar.said[each].head for each in candidates if each in grammar.said), None)
    if new is None:
        raise grammar.error(clause.phrase.node, "needs a subject or a complement with this verb")
    for word in said:
        word.head = new if word.head is head else word.head
    new.head = None
    return Constituent(new, said)


def linking(grammar: Grammar, phrase: Phrase, at: int, head: Terminal) -> list[Terminal]:
    said = Grammar.linking(grammar, phrase, at, head)
    member = phrase.members[at].first
    if (pair := _PAIRED.get(phrase.lemma)) and not member.wording & _OPENERS:
        said = function_words(pair[bool(at)], "CCONJ", "cc" if at else "cc:preconj", head)
        return [punctuation(",", head)] * bool(at) + said
    separate = member.kind == "clause" and member.surface_subject and not member.shares_subject
    separate = separate and "introduced" not in member.wording and phrase.clause_type != "Int"
    if said and said[0].form != "," and (separate or phrase.lemma in CLAUSES.after_comma):
        comma = punctuation(",", head)
        comma.asked = {"subject": "new"} if separate else None  # so an edit may add it
        return [comma, *said]
    return said
