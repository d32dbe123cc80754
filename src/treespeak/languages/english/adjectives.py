"""English adjectives and adverbs, with their degrees and modifiers."""

from treespeak.grammar.rules import Agreement, Constituent, Grammar, Phrase, Slot, Terminal
from treespeak.grammar.terminals import function_words
from treespeak.languages.english import LISTS
from treespeak.languages.english.determiners import say_determiners

_NOUN_ROLES = ("complement", "subject", "object")


def adjective(grammar: Grammar, phrase: Phrase, slot: Slot) -> Constituent:
    grader = ""
    if phrase.value:
        head = grammar.value(phrase, Agreement()).head
    elif phrase.degree and not phrase.form:
        entry, features = grammar.entry_of(phrase), {"Degree": phrase.degree}
        graded = grammar.lexicon.form(phrase.lemma, features) or phrase.degree in entry.forms
        graded = graded and "more" not in phrase.wording
        graded_already = phrase.lemma in LISTS.graded
        head = grammar.head_word(phrase, features if graded and not graded_already else {}, entry)
        grader = "" if graded or graded_already else "more" if phrase.degree == "Cmp" else "most"
    else:
        head = grammar.plain_word(phrase).head
    if phrase.value and phrase.degree:
        raise grammar.error(phrase.node, "has no degree of an ordinal")
    best = phrase.degree == "Sup" and phrase.kind == "adjective" and slot.role in _NOUN_ROLES
    before = function_words("not" * phrase.negated, "PART", "advmod", head)
    nounless = best or phrase.definite or phrase.determiner or phrase.owner
    determiners, owned = (
        say_determiners(grammar, phrase, head, False, best) if nounless else ([], [])
    )
    before += determiners
    place = Slot("complement", phrase, agreement=slot.agreement)
    after: list[Terminal] = []
    compared: list[Terminal] = []
    for each in grammar.in_order(phrase.modifiers, phrase):
        early = each.first.kind in ("adverb", "word", "adjective") and each.lemma != "enough"
        early |= each.is_nominal and (each.count is not None or each.value == "measure")
        early &= not (each.preposition or each.first.preposition)
        early = each.position in ("before", "first") if each.position else early
        said = grammar.say(each, Slot("modifier", phrase, agreement=slot.agreement), head)
        for below in each.modifiers if early else ():  # "as tall as Ada", "so tall that"
            compared += grammar.extract(below, said) if below.preposition or below.is_clause else []
        (before if early else after).extend(said)
    after += grammar.say(phrase.complement, place, head) + compared
    before += function_words(grader, "ADV", "advmod", head)
    return Constituent(head, [*before, head, *owned, *after])
