"""English clauses: their subjects, their order and their tags."""

from typing import NamedTuple

from treespeak.grammar.rules import Agreement, Clause, Constituent, Grammar, Phrase, Slot, Terminal
from treespeak.grammar.terminals import function_words, in_commas, punctuation
from treespeak.languages.english import LISTS, pronouns, ruled, verbs
from treespeak.languages.english.coordination import opening_link, settle_list
from treespeak.languages.english.determiners import settle_determiner, settle_number
from treespeak.languages.english.order import FIELDS, asked_field, is_medial
from treespeak.languages.english.predicates import predicate
from treespeak.trees.tree import Node

_NEGATIVES = LISTS.negative | LISTS.negatives


def settle(grammar: Grammar, phrase: Phrase) -> None:
    if phrase.kind == "pronoun":
        pronouns.settle_pronoun(grammar, phrase)
    elif "got" in phrase.wording and (phrase.lemma, phrase.tense) == ("have", "Pres"):
        if not (phrase.aspect or phrase.modal or phrase.mood):
            phrase.lemma, phrase.aspect = "get", "Perf"
    elif phrase.kind == "list":
        settle_list(phrase)
    elif phrase.kind in ("noun", "name", "value"):
        settle_determiner(grammar, phrase)
        settle_number(grammar, phrase)
    elif phrase.kind == "adjective" and phrase.determiner:
        settle_determiner(grammar, phrase)


def any_phrase(grammar: Grammar, phrase: Phrase, slot: Slot, marked: bool = True) -> Constituent:
    """A phrase passes its `contractions` down to those that do not set their own."""
    for each in phrase.dependents() if phrase.contractions is not None else ():
        if each.contractions is None:
            each.contractions = phrase.contractions
    return Grammar.phrase(grammar, phrase, slot, marked)


def demands(grammar: Grammar, phrase: Phrase, slot: Slot) -> dict[str, str]:
    """ "Made her cry" becomes "was made to cry"; and a list shares its auxiliaries."""
    asked = Grammar.demands(grammar, phrase, slot)
    if slot.role == "complement" and slot.governor and slot.governor.lemma in LISTS.bare_infinitive:
        asked["passive"] = str(slot.governor.passive)
    if slot.previous and phrase.is_clause and phrase.shares_subject:
        asked["shared"] = str((slot.clause_type, phrase.negated, slot.previous.passive))
    return asked


def is_existential(grammar: Grammar, phrase: Phrase) -> bool:
    return bool(ruled("existential", phrase))


def supply_subject(grammar: Grammar, phrase: Phrase, slot: Slot) -> None:
    impersonal = phrase.lemma in LISTS.weather_verbs or (phrase.passive and phrase.complement)
    if phrase.passive and phrase.recipient and not phrase.person:
        phrase.object, phrase.recipient = phrase.recipient, None
    elif phrase.person or impersonal:
        gender = phrase.gender or "Neut" * (phrase.person in ("", "3"))
        agreement = Agreement(phrase.person or "3", phrase.number or "Sing", gender)
        phrase.surface_subject = pronouns.supplied_pronoun(agreement)
    elif phrase.object and "voice" not in phrase.node.pins and not phrase.passive:
        grammar.guess("word", phrase.node, f"{phrase.lemma!r} has no subject, so is passive")
        phrase.passive = True
    elif not (slot.preposition or slot.conjunction in LISTS.infinitival):
        missing = "an object in the passive" if phrase.passive else "a subject or a person"
        raise grammar.error(phrase.node, f"needs {missing} for a verb with a tense")


def say_clause(grammar: Grammar, clause: Clause) -> Constituent:
    phrase, slot, wording = clause.phrase, clause.slot, clause.phrase.wording
    for each in [each for each in clause.opening if asked_field(each)]:
        clause.opening.remove(each)
        clause.modifiers.insert(0, each)
    start = verbs.start_of(grammar, clause)
    _settle_agreement(grammar, clause)
    negated = phrase.negated and not _has_negative_word(phrase)
    asks_who = clause.fronted is not None and clause.fronted is clause.subject
    inverted = bool(ruled("inverted", clause, asks_who=asks_who))
    delayed = _delays_subject(clause, negated or inverted)
    repeats = _repeats_auxiliaries(grammar, clause, negated, inverted)
    group = verbs.say_verbs(grammar, clause, start, negated, inverted)
    head = group[0] if group[0].node else group[-1]
    helped = len(group) > 1 or head.lemma == "be" or "elided" in wording
    operator = [group.pop(0)] if start.form == "Fin" and helped else []
    if "denied" in phrase.wording and negated:
        operator, group, negated, inverted = [], [head], False, False
    elif repeats:
        operator, group = ([], [head]) if group else (operator, group)
        inverted = False

    subject = _subject(grammar, clause, start, head, negated or inverted)
    adverbs, end = predicate(grammar, clause, head)
    negation = function_words("not" * negated, "PART", "advmod", head)
    adverbs["inner"] += opening_link(slot, head)
    opening = _opening(grammar, clause, head, delayed and "participle-first" not in wording)
    fronted = _fronted(grammar, clause, subject, end, *adverbs.values())
    if start.to:
        group[:0] = function_words("to", "PART", "mark", head)
    last = inverted and clause.fronted is not None and clause.fronted is clause.complement
    if negation and operator and (last or verbs.says_nt(phrase, operator[0])):  # "What isn't it?"
        verbs.contract_negation(operator[0], negation[0], inverted)
    if (own := clause.subject) and subject and own.is_clause and own.position == "last":
        subject, end = function_words("it", "PRON", "expl", head), end + subject
    elif own and subject and own.person and own.determiner and operator and not inverted:
        adverbs["inner"].insert(0, subject.pop())  # "We have all left"
    verbal = _Verbal(operator, negation, group, adverbs)
    if not delayed:
        middle = verbal.around(clause, subject, inverted)
    elif "participle-first" in wording:  # "Attached is a draft"
        middle = [group.pop(), *verbal.around(clause, [], False), *subject]
    else:
        middle = [*verbal.around(clause, [], False), *subject]
    marks = function_words(start.conjunction, "SCONJ", "mark", head)
    if slot.role == "relative":
        opening, fronted = fronted + (in_commas(opening, head) if opening else []), []
    said = [*marks, *opening, *fronted, *middle, *end]
    if phrase.contractions or wording:
        verbs.clip(clause, said, [*operator, *group], inverted)
        for word in (*operator, *negation):  # "dont", "im"
            if word.form.replace("'", "") in wording:
                word.form = word.form.replace("'", "")
    if clause.question and inverted and start.conjunction not in ("", "so"):
        raise grammar.error(phrase.node, f"asks no question after {start.conjunction!r}")
    if slot.role == "subject" and slot.preposition:
        raise grammar.error(phrase.node, "has no preposition on a subject")
    return Constituent(head, said + say_tag(grammar, clause, head))


class _Verbal(NamedTuple):
    """The verbs and all that stands among them. `operator` is the one that a question fronts."""

    operator: list[Terminal]
    negation: list[Terminal]
    group: list[Terminal]
    adverbs: dict[str, list[Terminal]]

    def around(self, clause: Clause, subject: list[Terminal], inverted: bool) -> list[Terminal]:
        operator, negation, group, adverbs = self
        early, middle, inner, late = map(adverbs.__getitem__, FIELDS)
        tight = bool(negation) and not negation[0].space_before
        lemma = operator[0].lemma if operator else ""
        clipped = clause.phrase.contractions or "'s" in clause.phrase.wording
        if negation and (tight or (lemma != "be" and not clipped)):
            early = early + adverbs["outside"]
        else:
            middle = adverbs["outside"] + middle
        if tight or (negation and lemma == "do"):
            early, middle = early + middle, []
        if group and group[0].form == "to" and LISTS.negative.isdisjoint(e.lemma for e in inner):
            group, inner = [group[0], *inner, *group[1:]], []
        if lemma == "had":  # "had better not"
            middle, group = [*middle, group[0]], group[1:]
        at = len(group) if clause.phrase.lemma == "be" else len(group) - 1
        rest = [*inner, *group[:at], *late, *group[at:]]
        if not inverted:
            return [*subject, *early, *operator, *middle, *negation, *rest]
        if tight:
            return [*operator, *negation, *subject, *early, *rest]
        return [*operator, *subject, *early, *middle, *negation, *rest]


def _delays_subject(clause: Clause, supported: bool) -> bool:
    """ "Here comes the bus." A negation or a question has no such order, so it undoes it."""
    phrase, subject, complement = clause.phrase, clause.subject, clause.complement
    if not (subject and subject.position == "after" and clause.says_subject) or clause.existential:
        return False
    if complement and (complement.quoted or "direct" in complement.wording):
        return not (supported or verbs.auxiliaries(phrase)[0])
    if supported and complement and complement.position == "first":
        complement.position = ""
    elif supported and clause.opening and not (complement or "participle-first" in phrase.wording):
        clause.modifiers.insert(0, clause.opening.pop())
        clause.modifiers[0].position = ""
    return not supported


def _fronted(grammar: Grammar, clause: Clause, *fields: list[Terminal]) -> list[Terminal]:
    """The phrase that opens the clause, which may leave its preposition behind or be unsaid."""
    phrase = clause.fronted
    if phrase is None or phrase not in grammar.said:
        return []
    said = grammar.said[phrase]
    if "stranded" in phrase.wording and not phrase.closed:
        said.words = said.words[len(phrase.preposition.split()) :]
    words = grammar.extract(phrase, *fields)
    if clause.phrase.given.get("conjunction") == "" and phrase.antecedent and len(words) == 1:
        grammar.omit(phrase)
        for word in (each for field in fields for each in field if each.head is said.head):
            word.head, word.relation = said.head.head, "obl"
        return []
    if phrase.closed or not (phrase.is_clause and (phrase.quoted or "direct" in phrase.wording)):
        return words
    if phrase.quoted and words[-1].form == grammar.quotes[1]:  # “We won,” said Tom
        words[-2].form = words[-2].form.replace(".", ",")
        return words[words[0].form == "," :]
    return [*words, punctuation(",", said.head)]


def _settle_agreement(grammar: Grammar, clause: Clause) -> None:
    subject, predicate = clause.subject, clause.complement
    named = clause.copula and predicate and predicate.kind == "noun" and not predicate.preposition
    clause.existential |= "there" in clause.phrase.wording
    if subject and clause.existential:
        clause.agreement = grammar.agreement(subject.first)
        if ruled("none_exist", clause):
            subject.definite, subject.determiner, clause.phrase.negated = "", "no", False
    elif subject and subject.person and "own" in subject.wording:  # "Mine is red"
        clause.agreement = Agreement(gender="Neut")
    elif subject and subject.lemma == "what" and predicate and named:  # "What will be the costs?"
        clause.agreement = grammar.agreement(predicate)


def _repeats_auxiliaries(grammar: Grammar, clause: Clause, negated: bool, inverted: bool) -> bool:
    """Whether the member before has said the same ones: "will wash and sell"."""
    phrase, previous = clause.phrase, clause.slot.previous
    if previous is None or not phrase.shares_subject or phrase.mood == "Imp":
        return False
    previous = previous.leaves()[-1]
    known = {
        "alike": verbs.same_auxiliaries(phrase, previous),
        "scoped": any(is_medial(grammar, each) for each in previous.modifiers),
        "asked": grammar.fronted.intersection(previous.dependents()) - {clause.subject},
    }
    found = ruled("shares", clause, before=previous, denies=negated, inverts=inverted, **known)
    if found == "!":
        raise grammar.error(phrase.node, "would part this verb from its question word")
    if found == "subject":
        clause.says_subject, clause.subject = True, _resumed(grammar, clause)
        clause.agreement = grammar.agreement(clause.subject)
    return found == "yes"


def _resumed(grammar: Grammar, clause: Clause) -> Phrase:
    """A pronoun for the subject, or its name again where no gender chooses one."""
    subject = clause.subject
    if subject and subject.kind == "name" and clause.agreement == Agreement():
        return Phrase(Node("", "PROPN"), "name", subject.lemma, "PROPN")
    form = pronouns.referring(grammar, subject, clause.agreement).subject
    return pronouns.supplied_pronoun(pronouns.PERSONS[form.lower()])


def _subject(
    grammar: Grammar, clause: Clause, start: verbs.Start, head: Terminal, supported: bool
) -> list[Terminal]:
    phrase, subject = clause.phrase, clause.subject
    if "subjectless" in phrase.wording and not (subject and subject.node.lemma):
        command = phrase.tense == "Pres" and phrase.wording.isdisjoint(("n't", "not"))
        command &= (clause.agreement.person, clause.agreement.number) != ("3", "Sing")
        if not (supported and (command or clause.question)):
            return []
        if phrase.person != "1":
            raise grammar.error(phrase.node, "needs a subject, or this would read as a command")
    if phrase.mood == "Imp" and clause.agreement.person != "2":
        return [] if phrase.shares_subject else _let(grammar, clause, head)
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
    said = grammar.say(subject, clause.place("subject", case), head)
    if not subject.node.lemma:  # it is supplied, and so is the clause's own word
        said[0].node = said[0].owner = None
    return said


def _let(grammar: Grammar, clause: Clause, head: Terminal) -> list[Terminal]:
    agreement, subject = clause.agreement, clause.subject
    if agreement.person == "3" and subject is None:
        raise grammar.error(clause.phrase.node, "has no polite third person in a command")
    said = function_words("let", "AUX", "aux", head)
    subject = subject or pronouns.supplied_pronoun(agreement)
    said += grammar.say(subject, clause.place("subject", "Acc"), head)
    if not subject.node.lemma:
        said[1].node = said[1].owner = None
    if said[-1].form == "us" and len(said) == 2:
        said[-1].form, said[-1].space_before = "'s", False
    return said


def _opening(grammar: Grammar, clause: Clause, head: Terminal, delayed: bool) -> list[Terminal]:
    said: list[Terminal] = []
    for each in clause.opening:
        said += grammar.say(each, clause.place("modifier"), head)
        tight = each is clause.opening[-1] and (delayed or "inverted" in clause.phrase.wording)
        if not (tight or each.lemma in LISTS.negative or each.lemma in LISTS.without_comma):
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
    pronoun = "there"
    if not clause.existential:
        pronoun = pronouns.referring(grammar, clause.subject, agreement).subject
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
    positive = phrase.mood == "Imp" or "positive-tag" in phrase.wording
    if positive or phrase.negated or _has_negative_word(phrase):
        negation = []
    subject = function_words(pronoun, "PRON", "nsubj", operator)
    tight = negation and verbs.contract_negation(operator, negation[0], True)
    rest = negation + subject if tight else subject + negation
    return [punctuation(",", operator), operator, *rest]


def _has_negative_word(clause: Phrase) -> bool:
    """Such a word negates its clause alone: English has no concord."""
    return any(each.lemma in _NEGATIVES or each.determiner == "no" for each in clause.dependents())
