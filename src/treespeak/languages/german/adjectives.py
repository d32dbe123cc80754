"""German adjectives and adverbs, with their degrees and modifiers."""

from dataclasses import replace

from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.terminals import Constituent, Terminal, function_words, fuse
from treespeak.languages.german.government import settle_complement
from treespeak.languages.german.morphology import ending
from treespeak.languages.german.nouns import compares, set_off
from treespeak.languages.german.state import State


def adjective(grammar: State, phrase: Phrase, slot: Slot) -> Constituent:
    declined = slot.role == "attribute" and phrase.kind == "adjective"
    declined &= "uninflected" not in phrase.wording
    agreement = slot.agreement or Agreement()
    features = {"Degree": phrase.degree or "Pos"}
    if declined:
        features |= {"Case": slot.case or "Nom", "Number": agreement.number}
        features |= {"Gender": agreement.gender or "Masc"}
        features["Declension"] = grammar.declensions.get(slot.governor, "Strong")
    if phrase.value == "ordinal":
        head = grammar.value(phrase, agreement).head
        if head.form.isalpha() and not phrase.form:
            case = slot.case if declined else "Nom"
            head.form += adjective_ending(grammar, replace(slot, case=case))
            head.form = head.form if declined else head.form.capitalize()
    elif declined or phrase.degree:
        head = grammar.head_word(phrase, features)
        quantity = phrase.lemma in ("viel", "wenig") and features.get("Declension") == "Strong"
        bare = phrase.degree == "Cmp" or (agreement.number, phrase.degree) == ("Sing", "")
        if quantity and bare and not phrase.form:
            more = "mehr" if phrase.lemma == "viel" else "weniger"
            head.form = more if phrase.degree else phrase.lemma
    else:
        head = grammar.plain_word(phrase).head
    before = function_words("nicht", "PART", "advmod", head) if phrase.negated else []
    after: list[Terminal] = []
    for each in [*grammar.in_order(phrase.modifiers, phrase), phrase.complement]:
        if each is None:
            continue
        role = "complement" if each is phrase.complement else "modifier"
        compared = compares(each, phrase)
        if compared and not (each.preposition or each.conjunction):
            each.conjunction, each.preposition = ("als", "") if each.is_clause else ("", "als")
        if each.is_nominal and not (each.preposition or each.case or each.first.preposition):
            settle_complement(grammar, phrase, each)
        place = Slot(role, phrase, agreement=slot.agreement, subject=slot.subject)
        words = grammar.say(each, place, head)
        if each.is_clause and each.position not in ("before", "first"):
            after += set_off(grammar, words, each)
        elif compared:
            grammar.trailing.append(each)
            after += words
        elif each.position in ("before", "first"):
            before += words
        elif each.position or (each.preposition and not declined) or each.lemma == "genug":
            after += words
        else:
            before = words + before if each.is_nominal else before + words
    if phrase.degree == "Sup" and not declined and not phrase.form:
        before += function_words("an", "ADP", "case", head)
        before += function_words("dem", "DET", "det", head)
        fuse(before[-2:], "am")
    return Constituent(head, [*before, head, *after])


def adjective_ending(grammar: State, slot: Slot) -> str:
    agreement = slot.agreement or Agreement()
    declension = grammar.declensions.get(slot.governor, "Strong")
    return ending(declension, slot.case or "Nom", agreement.gender or "Masc", agreement.number)
