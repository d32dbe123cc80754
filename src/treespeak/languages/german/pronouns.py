"""German pronouns, with their modifiers."""

from treespeak.grammar.rules import Constituent, Phrase, Slot, Terminal
from treespeak.languages.german import LISTS, declension
from treespeak.languages.german.morphology import CASES, ending
from treespeak.languages.german.nouns import after_noun, precedes
from treespeak.languages.german.state import State


def say_pronoun(grammar: State, phrase: Phrase, slot: Slot) -> Constituent:
    case, own = slot.case or "Nom", grammar.agreement(phrase)
    said = grammar.plain_word(phrase, _pronoun_form(grammar, phrase, slot, case))
    said.head.lemma = phrase.lemma or "der"
    said.head.features = {"Case": case, "Number": own.number}
    said.head.features |= {"Polite": "Form"} if own == declension.POLITE else {}
    if stem := phrase.determiner:  # wir alle
        form = declension.determiner(stem, case, own.gender or "Neut", own.number)
        said.words += [Terminal(form, stem, "DET", "det", said.head, node=phrase.determiner_node)]
    start = []
    for each in grammar.in_order(phrase.modifiers, phrase):
        if each.kind == "pronoun" and not (each.preposition or each.case):  # wir alle
            each.case, each.number = slot.case, each.number or own.number
        if precedes(each):
            start += grammar.say(each, Slot("modifier", phrase), said.head)
        elif each.kind == "adjective" and phrase.lemma in LISTS.neuter:
            grammar.declensions[phrase] = "Weak" if phrase.lemma in ("alles", "das") else "Strong"
            said.words += grammar.noun_modifier(each, phrase, said.head, case)
            noun = grammar.said[each].head
            noun.form = noun.form if each.lemma == "ander" else noun.form.capitalize()
        else:
            said.words += after_noun(grammar, each, phrase, said.head, slot.case)
    said.words[:0] = start
    return said


def _pronoun_form(grammar: State, phrase: Phrase, slot: Slot, case: str) -> str:
    lemma, own = phrase.lemma, grammar.agreement(phrase)
    if phrase.antecedent and (not lemma or lemma in LISTS.plain_relatives):
        abstract = phrase.antecedent.upos == "ADJ" and own.gender == "Neut" and own.number == "Sing"
        if (abstract or phrase.antecedent.lemma in LISTS.neuter) and case != "Gen":
            return "was"
        return declension.der("pronoun", case, own.gender or "Masc", own.number)
    if lemma == "sich" or phrase.reflexive:
        if slot.subject is None and not (slot.governor and slot.governor.kind == "adjective"):
            raise grammar.error(phrase.node, "has no subject here for a reflexive to stand for")
        return declension.reflexive(slot.subject, case) if slot.subject else "sich"
    if lemma in declension.SUBJECT_FORMS:
        if own == declension.POLITE == slot.subject and case in ("Acc", "Dat"):
            return "sich"
        return declension.personal(own)[CASES.index(case)]
    passive = slot.governor and slot.governor.passive
    if lemma == "etwas" and "clipped" in phrase.wording and not passive:
        return "was"
    if lemma in declension.OTHER_PRONOUNS:
        return declension.OTHER_PRONOUNS[lemma][CASES.index(case)]
    stem = declension.determiner_stem(lemma.split()[-1])
    if lemma in LISTS.invariable or lemma in LISTS.unchanging_pronouns:
        return lemma
    if stem is None:
        raise grammar.error(phrase.node, "has no such pronoun; give one in its subject form")
    if stem == "der":
        return declension.der("pronoun", case, own.gender, own.number)
    if stem in ("derselbe", "derjenige"):
        return declension.determiner(stem, case, own.gender, own.number)
    start = "wie " * lemma.startswith("wie ")
    return start + stem.replace("euer", "eur") + ending("Strong", case, own.gender, own.number)
