"""English clauses: how they begin, their subjects, their order and their tags."""

from treespeak.grammar.clauses import Clause
from treespeak.grammar.engine import Grammar
from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.terminals import (
    Constituent,
    Terminal,
    function_words,
    in_commas,
    punctuation,
)
from treespeak.languages.english import WORDS, government, pronouns, verbs
from treespeak.languages.english.coordination import settle_list
from treespeak.languages.english.determiners import settle_determiner, settle_number
from treespeak.languages.english.order import NEGATIVE, is_medial
from treespeak.languages.english.predicates import predicate

SUBORDINATORS = WORDS.set("clauses.subordinators")
_INFINITIVAL = WORDS.set("clauses.infinitival")
_NEGATIVES = NEGATIVE | WORDS.set("clauses.negatives")
_WEATHER = WORDS.set("clauses.weather")
_GERUND_PARTICLES = WORDS.set("government.gerund_particles")
_WITHOUT_COMMA = WORDS.set("clauses.without_comma")


def settle(grammar: Grammar, phrase: Phrase) -> None:
    if phrase.kind == "pronoun":
        pronouns.settle_pronoun(grammar, phrase)
    elif phrase.kind == "list":
        settle_list(phrase)
    elif phrase.kind in ("noun", "name", "value"):
        settle_determiner(grammar, phrase)
        settle_number(grammar, phrase)


def any_phrase(grammar: Grammar, phrase: Phrase, slot: Slot, marked: bool = True) -> Constituent:
    """A phrase passes its `contractions` down to those that do not set their own."""
    for each in phrase.dependents() if phrase.contractions is not None else ():
        if each.contractions is None:
            each.contractions = phrase.contractions
    return Grammar.phrase(grammar, phrase, slot, marked)


def is_existential(grammar: Grammar, phrase: Phrase) -> bool:
    """ "The cat is in the garden" is not one, even where the place is given as a modifier."""
    subject = phrase.subject and phrase.subject.first
    if subject is None:
        return False
    known = subject.definite == "Def" or subject.owner or subject.person or subject.antecedent
    return not ((known or subject.kind == "name") and phrase.modifiers)


def supply_subject(grammar: Grammar, phrase: Phrase, slot: Slot) -> None:
    if phrase.passive and phrase.recipient and not phrase.person:
        phrase.object, phrase.recipient = phrase.recipient, None
    elif phrase.person or phrase.lemma in _WEATHER or (phrase.passive and phrase.complement):
        gender = phrase.gender or "Neut" * (phrase.person in ("", "3"))
        agreement = Agreement(phrase.person or "3", phrase.number or "Sing", gender)
        phrase.surface_subject = pronouns.supplied_pronoun(agreement)
    elif phrase.object and "voice" not in phrase.node.pins and not phrase.passive:
        grammar.guess("word", phrase.node, f"{phrase.lemma!r} has no subject, so is passive")
        phrase.passive = True
    elif not (slot.preposition or slot.conjunction in _INFINITIVAL):
        missing = "an object in the passive" if phrase.passive else "a subject or a person"
        raise grammar.error(phrase.node, f"needs {missing} for a verb with a tense")


def say_clause(grammar: Grammar, clause: Clause) -> Constituent:
    phrase, slot = clause.phrase, clause.slot
    start = _start_of(grammar, clause)
    _negate_existential(clause)
    negated = phrase.negated and not _has_negative_word(phrase)
    wh_subject = clause.fronted is not None and clause.fronted is clause.subject
    inverted = clause.question and (clause.existential or not wh_subject) and clause.finite
    inverted |= any(each.lemma in NEGATIVE for each in clause.opening)
    if clause.existential and clause.subject:
        clause.agreement = grammar.agreement(clause.subject.first)
    group = verbs.say_verbs(grammar, clause, start, negated, inverted)
    head = group[-1]
    finite = start.form == "Fin"
    operator = [group.pop(0)] if finite and (len(group) > 1 or head.lemma == "be") else []
    if phrase.features.get("Negator") == "Shared":
        operator, group, negated, inverted = [], [head], False, False
    elif _repeats_auxiliaries(grammar, clause, negated, inverted):
        operator, group = ([], [head]) if group else (operator, group)
        inverted = False

    subject = _subject(grammar, clause, start, head)
    outside, medial, end = predicate(grammar, clause, head)
    negation = function_words("not" * negated, "PART", "advmod", head)
    if slot.governor and slot.governor.lemma.endswith("nor") and not slot.previous:
        medial += function_words("neither", "CCONJ", "cc:preconj", head)
    opening = _opening(grammar, clause, head)
    fronted = grammar.extract(clause.fronted, subject, end, medial)
    wh_first = wh_subject and not clause.existential
    if operator and (phrase.contractions or not phrase.wording.isdisjoint(("n't", "'s"))):
        host = [] if "n't" in phrase.wording else fronted if wh_first else subject
        fused = negation if phrase.contractions or "n't" in phrase.wording else []
        verbs.contract(operator[0], fused, host, inverted, bool(end or group))
    if start.to:
        group[:0] = function_words("to", "PART", "mark", head)
    if inverted and negation and not negation[0].space_before:
        middle = [*operator, *negation, *subject, *outside]
    elif inverted:
        middle = [*operator, *subject, *outside, *negation]
    elif (
        negation
        and operator
        and operator[0].space_before
        and (operator[0].lemma != "be" or not negation[0].space_before)
    ):
        middle = [*subject, *outside, *operator, *negation]
    else:
        middle = [*subject, *operator, *outside, *negation]
    marks = function_words(start.conjunction, "SCONJ", "mark", head)
    if slot.role == "relative":
        opening, fronted = fronted + (in_commas(opening, head) if opening else []), []
    said = [*marks, *opening, *fronted, *middle, *medial, *group, *end]
    if slot.role == "subject" and slot.preposition:
        raise grammar.error(phrase.node, "has no preposition on a subject")
    return Constituent(head, said + say_tag(grammar, clause, head))


def _start_of(grammar: Grammar, clause: Clause) -> verbs.Start:
    phrase, slot = clause.phrase, clause.slot
    governor = slot.governor.lemma if slot.governor and slot.role == "complement" else ""
    conjunction = slot.conjunction if slot.previous is None else ""
    if slot.previous is not None and phrase.conjunction:
        conjunction = phrase.conjunction
    tenseless = phrase.tense in ("", "Pres") and not (phrase.modal or phrase.mood)
    if phrase.mood == "Imp" and not clause.main:
        phrase.mood = ""
        return verbs.Start("Inf", to=True)
    if slot.conjunction in _INFINITIVAL and (tenseless or slot.conjunction != "for"):
        if not tenseless:
            raise grammar.error(phrase.node, f"has no tense after {slot.conjunction!r}")
        mark = conjunction.removesuffix("to").strip().removesuffix("for")
        return verbs.Start("Inf", f"{mark} {'for' * clause.says_subject}", to=not slot.previous)
    if clause.finite and (clause.subject or phrase.mood == "Imp" or phrase.shares_subject):
        if slot.preposition and slot.preposition not in SUBORDINATORS and not clause.fronted:
            if not tenseless:
                raise grammar.error(phrase.node, f"has no tense after {slot.preposition!r}")
            return verbs.Start("Ger", conjunction)
        if governor in government.RAISING and tenseless and not slot.conjunction:
            return verbs.Start("Inf", to=governor != "let")
        return verbs.Start("Fin", conjunction or _complementiser(grammar, clause, governor))
    return _non_finite_start(clause, governor, conjunction)


def _complementiser(grammar: Grammar, clause: Clause, governor: str) -> str:
    phrase, slot = clause.phrase, clause.slot
    if slot.role == "modifier" and not (slot.conjunction or slot.preposition):
        raise grammar.error(phrase.node, "needs a `conjunction` for an adverbial clause")
    if clause.main or slot.role in ("relative", "modifier") or clause.fronted:
        return ""
    if slot.clause_type == "Int" or governor == "wonder":
        return "" if slot.previous else "whether"
    speaker = slot.governor.subject if slot.governor else None
    advises = governor == "suggest" and speaker is not None and grammar.is_human(speaker)
    if (governor in government.MANDATIVE or advises) and phrase.tense == "Pres":
        phrase.mood = phrase.mood or "Sub" * (not phrase.modal)
    extracted = clause.subject in grammar.fronted  # "Who do you think won?"
    return "" if phrase.shares_subject or slot.conjunction or extracted else "that"


def _non_finite_start(clause: Clause, governor: str, conjunction: str) -> verbs.Start:
    phrase, slot = clause.phrase, clause.slot
    above = slot.governor.lemma if slot.governor else ""
    to = slot.previous is None
    if phrase.verb_form:
        return verbs.Start(phrase.verb_form, conjunction, to and phrase.verb_form == "Inf")
    if slot.preposition in _INFINITIVAL - {"for"} and above not in government.TO_GERUND:
        return verbs.Start("Ger" if above.endswith("forward") else "Inf")
    if clause.fronted or slot.conjunction == "whether" or slot.clause_type == "Int":
        return verbs.Start("Inf", conjunction or "whether" * (to and not clause.fronted), to)
    if slot.preposition or slot.conjunction or slot.role == "subject":
        return verbs.Start("Ger", conjunction)
    particle = governor.rpartition(" ")[2] if " " in governor else ""
    if governor in government.GERUND or particle in _GERUND_PARTICLES:
        return verbs.Start("Ger")
    if governor in government.BEFORE_GERUND:
        return verbs.Start("Ger", government.BEFORE_GERUND[governor] * to)
    active = slot.governor is not None and not slot.governor.passive
    bare = governor in government.BARE_INFINITIVE and active
    return verbs.Start("Inf", to=to and not bare)


def _negate_existential(clause: Clause) -> None:
    """Say "there are no errors", and not "there are not errors"."""
    noun = clause.subject
    if clause.existential and clause.phrase.negated and noun and noun.kind == "noun":
        determined = noun.definite == "Def" or noun.determiner or noun.count or noun.owner
        if not (determined or clause.phrase.modal or clause.phrase.mood):
            noun.definite, noun.determiner, clause.phrase.negated = "", "no", False


def _repeats_auxiliaries(grammar: Grammar, clause: Clause, negated: bool, inverted: bool) -> bool:
    """Whether the member before has said the same ones: "will wash and sell"."""
    phrase, previous = clause.phrase, clause.slot.previous
    if previous is None or not phrase.shares_subject or phrase.mood == "Imp":
        return False
    previous = previous.leaves()[-1]
    alike = verbs.same_auxiliaries(phrase, previous)
    copulas = (phrase.lemma == "be") != (previous.lemma == "be")
    if inverted and (not alike or copulas or phrase.lemma == "be" or previous.negated):
        clause.says_subject, clause.subject = True, _resumed(grammar, clause)
        return False
    scoped = (
        negated or previous.negated or any(is_medial(grammar, each) for each in previous.modifiers)
    )
    return alike and (inverted or not scoped)


def _resumed(grammar: Grammar, clause: Clause) -> Phrase:
    form = pronouns.referring(grammar, clause.subject, clause.agreement).subject
    return pronouns.supplied_pronoun(pronouns.PERSONS[form.lower()])


def _subject(
    grammar: Grammar, clause: Clause, start: verbs.Start, head: Terminal
) -> list[Terminal]:
    phrase, subject = clause.phrase, clause.subject
    if phrase.mood == "Imp" and clause.agreement.person != "2":
        return _let(grammar, clause, head)
    if phrase.mood == "Imp" and subject and subject.person and not subject.modifiers:
        grammar.omit(subject)
        return []
    if clause.existential:
        return function_words("there", "PRON", "expl", head)
    if not clause.says_subject or subject is None:
        return []
    if phrase.passive and subject.preposition:  # "She was waited for"
        phrase.lemma, subject.preposition = f"{phrase.lemma} {subject.preposition}", ""
    case = "Nom" if start.form in ("Fin", "Sub") else "Acc"
    return grammar.say(subject, clause.place("subject", case), head)


def _let(grammar: Grammar, clause: Clause, head: Terminal) -> list[Terminal]:
    agreement, subject = clause.agreement, clause.subject
    if clause.phrase.shares_subject:
        return []
    if agreement.person == "3" and subject is None:
        raise grammar.error(clause.phrase.node, "has no polite third person in a command")
    said = function_words("let", "AUX", "aux", head)
    subject = subject or pronouns.supplied_pronoun(agreement)
    said += grammar.say(subject, clause.place("subject", "Acc"), head)
    if said[-1].form == "us" and len(said) == 2:
        said[-1].form, said[-1].space_before = "'s", False
    return said


def _opening(grammar: Grammar, clause: Clause, head: Terminal) -> list[Terminal]:
    said: list[Terminal] = []
    for each in clause.opening:
        said += grammar.say(each, clause.place("modifier"), head)
        if each.lemma not in NEGATIVE | _WITHOUT_COMMA:
            said.append(punctuation(",", grammar.said[each].head))
    return said


def say_tag(grammar: Grammar, clause: Clause, head: Terminal) -> list[Terminal]:
    phrase, slot = clause.phrase, clause.slot
    above = slot.governor
    if not (phrase.tag or (above and above.tag and above.members[-1:] == [phrase])):
        return []
    if not clause.main or clause.question or not clause.finite:
        raise grammar.error(phrase.node, "has a `tag` only on a main statement or command")
    agreement = clause.agreement
    pronoun = (
        "there"
        if clause.existential
        else pronouns.referring(grammar, clause.subject, agreement).subject
    )
    if pronoun == "they":
        agreement = Agreement(number="Plur")
    chain, tense = verbs.auxiliaries(phrase)
    link = chain[0] if chain else None
    lemma = link.lemma if link else phrase.lemma.split()[0]
    if phrase.mood == "Imp":
        lemma = "shall" if agreement.person == "1" else "will"
    elif not verbs.is_operator(lemma, link):
        lemma = "do"
    features = verbs.finite_features(tense or "Pres", "", agreement)
    operator = verbs.verb_group([verbs.Link(lemma)], features, lambda _: head)[0]
    operator.relation = "parataxis"
    negation = function_words("not", "PART", "advmod", operator)
    if phrase.negated or phrase.mood == "Imp" or _has_negative_word(phrase):
        negation = []
    subject = function_words(pronoun, "PRON", "nsubj", operator)
    tight = negation and verbs.contract_negation(operator, negation[0], True)
    rest = negation + subject if tight else subject + negation
    return [punctuation(",", operator), operator, *rest]


def _has_negative_word(clause: Phrase) -> bool:
    """Such a word negates its clause alone: English has no concord."""
    return any(each.lemma in _NEGATIVES or each.determiner == "no" for each in clause.dependents())
