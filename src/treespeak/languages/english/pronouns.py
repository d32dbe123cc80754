"""English pronouns: personal, relative and the rest."""

from dataclasses import asdict, replace
from typing import NamedTuple

from treespeak.grammar.rules import Agreement, Constituent, Grammar, Phrase, Slot
from treespeak.grammar.terminals import function_words
from treespeak.languages.english import LISTS, WORDS, ruled
from treespeak.languages.english.order import say_modifiers
from treespeak.trees.tree import Node

_TABLE = WORDS.rows("pronouns.personal")


class Personal(NamedTuple):
    subject: str
    object: str
    possessive: str
    independent: str
    reflexive: str


_FORMS = {Agreement(p, n, g.strip("-")): Personal(*forms) for p, n, g, *forms in _TABLE}
# What each form of a personal pronoun stands for. "You" is singular unless it is set otherwise.
PERSONS = {
    form.lower(): agreement
    for agreement, forms in reversed(_FORMS.items())
    for form in (forms.subject, forms.object, forms.possessive, forms.reflexive)
}
POSSESSIVES = frozenset(forms.possessive for forms in _FORMS.values())
PLURAL_DETERMINERS = dict(WORDS.rows("determiners.plurals"))
_FLOATING = WORDS.list("pronouns.floating")


def personal(agreement: Agreement) -> Personal:
    """The pronoun for a person, number and gender. One person of unknown gender is "they"."""
    if (agreement.person, agreement.number) == ("3", "Sing"):
        return _FORMS[agreement if agreement.gender else Agreement("3", "Plur")]
    return _FORMS[Agreement(agreement.person, agreement.number)]


def settle_pronoun(grammar: Grammar, phrase: Phrase) -> None:
    lemma = phrase.lemma.lower()
    if lemma in PERSONS:
        own = PERSONS[lemma]
        phrase.reflexive |= "sel" in lemma
        phrase.person, phrase.number = phrase.person or own.person, phrase.number or own.number
        third = (phrase.person, phrase.number) == ("3", "Sing")
        if third and own.person != "3" and not phrase.gender:
            raise grammar.error(phrase.node, "needs a `gender` to choose 'he', 'she' or 'it'")
        phrase.gender = phrase.gender or own.gender or "Neut" * third
        phrase.lemma = personal(grammar.own_agreement(phrase)).subject
    elif phrase.person not in ("", "3"):
        raise grammar.error(phrase.node, "has `person` only on a personal pronoun")
    elif lemma in LISTS.plural_pronouns:
        phrase.lemma = {"these": "this", "those": "that"}.get(lemma, lemma)
        phrase.number = "Sing" if phrase.number == "Sing" and phrase.lemma != lemma else "Plur"
    elif lemma in ("whom", "whose"):
        phrase.lemma = "who"


def say_pronoun(grammar: Grammar, phrase: Phrase, slot: Slot) -> Constituent:
    form, features = phrase.lemma, {}
    if phrase.person:
        agreement = grammar.agreement(phrase)
        if phrase.person == "2" and slot.subject and slot.subject.person == "2":
            agreement = replace(agreement, number=phrase.given.get("number", slot.subject.number))
            phrase.number = agreement.number
        kind = ruled("personal", phrase, slot=slot, reflects=grammar.reflects(phrase, slot))
        form = getattr(personal(agreement), kind)
        features = {"Number": agreement.number, "Person": agreement.person, "PronType": "Prs"}
        features |= WORDS["pronouns.features"][kind]
    elif phrase.reflexive:
        raise grammar.error(phrase.node, "has `reflexive` only on a personal pronoun")
    elif phrase.antecedent and slot.case != "Gen":
        form, features = _relative(grammar, phrase, phrase.antecedent, slot), {"PronType": "Rel"}
    elif slot.case == "Gen" and (form == "who" or phrase.antecedent):
        form = "whose"
    elif form == "who" and (_follows_preposition(phrase, slot) or phrase.node.lemma == "whom"):
        form = "who" if slot.case == "Nom" else "whom"
    elif phrase.number == "Plur":
        form = PLURAL_DETERMINERS.get(form, "ones" if form == "one" else form)
    head = grammar.plain_word(phrase, form).head
    head.lemma, head.features = phrase.lemma or form, features
    adverbs, series, before, after = say_modifiers(grammar, phrase, head)
    quantifier = function_words(phrase.determiner, "DET", "det", head)
    for word in quantifier[:1]:
        word.node = phrase.determiner_node
    if phrase.person and phrase.determiner not in ("", *_FLOATING):
        raise grammar.error(phrase.node, f"has only {', '.join(_FLOATING)} with a personal pronoun")
    own = [head, *quantifier] if phrase.person else [*quantifier, head]  # "we all", "all this"
    return Constituent(head, [*adverbs, *series, *before, *own, *after])


def _follows_preposition(phrase: Phrase, slot: Slot) -> bool:
    return bool(slot.preposition) and "stranded" not in phrase.wording


def _relative(grammar: Grammar, phrase: Phrase, antecedent: Phrase, slot: Slot) -> str:
    human = grammar.is_human(antecedent) if phrase.lemma in ("", "that") else phrase.lemma == "who"
    restrictive = grammar.restrictive.get(antecedent, True)
    governed = _follows_preposition(phrase, slot)
    if restrictive and not governed and phrase.lemma in ("", "that"):
        return "who" if human and slot.case == "Nom" and not phrase.lemma else "that"
    if antecedent.kind == "name" and not (phrase.lemma or grammar.agreement(antecedent).gender):
        grammar.guess("gender", antecedent.node, f"{antecedent.lemma!r} was taken as a person")
    if not human:
        return "which"
    return "whom" if governed or (slot.case != "Nom" and not phrase.lemma) else "who"


def referring(grammar: Grammar, phrase: Phrase | None, agreement: Agreement) -> Personal:
    """The pronoun that refers back to a phrase."""
    if agreement == Agreement() and phrase and phrase.kind != "pronoun":
        grammar.guess("gender", phrase.node, f"{phrase.lemma!r} was referred to as 'they'")
    return personal(agreement)


def supplied_pronoun(agreement: Agreement) -> Phrase:
    """A personal pronoun that no node stands for."""
    lemma = personal(agreement).subject
    return Phrase(Node("", "PRON"), "pronoun", lemma, "PRON", **asdict(agreement))


def is_relative_phrase(grammar: Grammar, phrase: Phrase) -> bool:
    return phrase.determiner != "that" and Grammar.is_relative_phrase(grammar, phrase)
