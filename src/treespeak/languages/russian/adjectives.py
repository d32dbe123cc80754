"""Russian adjectives and adverbs: degree, and the choice of the short form."""

import re
from dataclasses import replace

from treespeak.grammar.rules import Agreement, Constituent, Grammar, Phrase, Slot, Terminal
from treespeak.grammar.terminals import function_words
from treespeak.grammar.words.dictionary import Entry
from treespeak.languages.russian import WORDS, numbers, order, pronouns, ruled
from treespeak.languages.russian.agreement import is_animate
from treespeak.languages.russian.morphology import MORPHOLOGY, WITH_YO

_Graded = tuple[Terminal, list[Terminal]]  # the adjective, and any word that grades it
_GOVERNED = WORDS.by_word("adjectives.governs")


def adjective(grammar: Grammar, phrase: Phrase, slot: Slot) -> Constituent:
    degree: list[Terminal] = []
    agreement = slot.agreement or Agreement()
    if phrase.number or phrase.gender:
        agreement = Agreement("3", phrase.number or "Sing", phrase.gender or agreement.gender)
    described = slot.governor if slot.role in ("attribute", "apposition") else phrase
    features = pronouns.agreeing(agreement, slot.case or "Nom", is_animate(grammar, described))
    if phrase.kind == "adjective":
        head, degree = _graded(grammar, phrase, replace(slot, agreement=agreement), features)
    elif phrase.degree and not phrase.form:
        form = MORPHOLOGY.form(grammar.entry(phrase.lemma, "ADV"), {"Degree": "Cmp"})
        head = grammar.plain_word(phrase, form or "").head
        if not form:
            degree = [Terminal("более" if phrase.degree == "Cmp" else "наиболее", "более", "ADV")]
        elif phrase.degree == "Sup":
            head.form += " всего" if phrase.lemma in ("много", "мало", "часто") else " всех"
    else:
        head = grammar.plain_word(phrase).head
    for word in degree:
        word.head, word.relation = head, "advmod"
    negation = function_words("не" * phrase.negated, "PART", "advmod", head)
    determiners = pronouns.say_determiners(grammar, phrase, features, head)
    items: list[order.Item] = [(-20, None, negation + determiners), (0, phrase, [*degree, head])]
    *link, governed = ("Gen" if phrase.degree else _GOVERNED.get(phrase.lemma, "Dat")).split()
    for each in grammar.in_order(phrase.modifiers, phrase):
        bare = each.is_nominal and not (each.preposition or each.conjunction)
        case = governed if bare and not link else "Dat" * bare
        within = Slot("modifier", phrase, case, agreement=slot.agreement, subject=slot.subject)
        early = phrase.lemma == "назад" or not order.follows_head(each)
        if each.kind == "adjective" and phrase.kind == "adjective" and not each.preposition:
            within = replace(slot, preposition="", previous=None)  # самый, такой
        items.append((-10 if early else 10, each, grammar.say(each, within, head)))
    if below := phrase.complement:
        than = "чем" * (phrase.degree == "Cmp" and not below.case)
        case, than = ("", than) if below.is_clause else (governed, than or "".join(link))
        within = Slot("complement", phrase, case, than, agreement=slot.agreement)
        items.append((20, below, grammar.say(below, within, head)))
    return Constituent(head, order.arranged(items, phrase))


def _graded(grammar: Grammar, phrase: Phrase, slot: Slot, features: dict[str, str]) -> _Graded:
    agreement, case = slot.agreement or Agreement(), slot.case or "Nom"
    if features.get("Animacy") == "Anim" and features.get("Gender", "Masc") == "Masc":
        case = "Gen"
    if figures := re.fullmatch("([0-9]+)-[ыиоая]?[йяех]", phrase.lemma):
        form = numbers.ordinal(grammar, int(figures[1]), False, agreement, case)
        return grammar.plain_word(phrase, phrase.form or form).head, []
    if phrase.value == "ordinal":
        word = grammar.value(phrase, agreement, case).head
        year = slot.governor and slot.governor.lemma == "год" and agreement.number == "Sing"
        if year and re.match("[0-9]{4}-", word.form):
            word.form = phrase.lemma
        return word, []
    lemma, degree = phrase.lemma, phrase.degree
    found = None if MORPHOLOGY.find(lemma, "ADJ") else MORPHOLOGY.adjective_of(lemma)
    entry = found or grammar.entry(lemma, "ADJ")
    predicate = slot.role in ("complement", "root") or "short" in phrase.wording
    if degree == "Cmp" and (predicate or order.is_compared(phrase)) and "Cmp" in entry.forms:
        return grammar.head_word(phrase, {"Degree": "Cmp"}, entry), []
    if other := WORDS["adjectives.graded"].get(degree, {}).get(lemma):
        return grammar.head_word(phrase, features, grammar.entry(other, "ADJ")), []
    if degree == "Sup":
        most = pronouns.say_determiner(grammar, "самый", features)
        return grammar.head_word(phrase, features, entry), [most]
    if predicate and (participle := WITH_YO.as_participle(entry)):
        entry = participle
    if _is_short(phrase, slot, entry):
        features = pronouns.short_features(agreement)
    more = [Terminal("более", "более", "ADV")] if degree else []
    return grammar.head_word(phrase, features, entry), more


def _is_short(phrase: Phrase, slot: Slot, entry: Entry) -> bool:
    verb = slot.governor if slot.role == "complement" else None
    subject, listed = verb and verb.surface_subject, {*entry.forms, *entry.flags}
    governs = any(map(order.follows_head, phrase.modifiers))
    return bool(ruled("short", phrase, verb=verb, subject=subject, entry=listed, governs=governs))
