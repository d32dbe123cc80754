"""English noun phrases, and what agrees with them."""

import re

from treespeak.grammar.rules import Agreement, Constituent, Grammar, Phrase, Slot
from treespeak.grammar.terminals import function_words, punctuation
from treespeak.grammar.words.dictionary import Entry
from treespeak.languages.english import LISTS, ruled
from treespeak.languages.english.determiners import genitive, say_determiners
from treespeak.languages.english.morphology import variant
from treespeak.languages.english.order import attribute_rank, is_time, say_modifiers

_SYMBOL = re.compile(r"[kKMGT]i?[Bb](ps)?|[kMG]?(Hz|Wh?)|[kcm]m|[km]g|m[ls]|mph|ft|lb|oz|px|[gms]")


def nominal(grammar: Grammar, phrase: Phrase, slot: Slot) -> Constituent:
    compound = slot.role == "attribute" and not phrase.form  # a 5-star hotel, a 2-hour flight
    if phrase.kind == "value":
        head = grammar.value(phrase, Agreement()).head
        if compound and phrase.value == "measure" and _is_plural_value(phrase):
            figure = re.split(r"\s(?=\D*$)(?![mbt]r?illion|thousand)", head.form)[0]
            head.form = f"{figure} {grammar.unit_name(phrase)}".replace(" ", "-")
    elif phrase.count and _SYMBOL.fullmatch(phrase.lemma):
        head = grammar.plain_word(phrase).head
        head.fixed = True
    else:
        plural_name = phrase.kind == "name" and phrase.lemma.endswith("s")
        plural_name |= compound and phrase.count is not None
        entry = variant(grammar.entry_of(phrase), phrase.wording) if phrase.wording else None
        number = "Sing" if plural_name else phrase.number
        head = grammar.head_word(phrase, {"Number": number}, entry)
        head.features["Number"] = phrase.number
    adverbs, series, before, after = say_modifiers(grammar, phrase, head)
    counted = grammar.say(phrase.count, Slot("count", phrase), head)
    if compound and counted:
        counted.append(punctuation("-", head, after=False))
    titled = slot.role not in ("attribute", "title", "outside") and takes_article(head.entry)
    determiners, owned = say_determiners(grammar, phrase, head, bool(series or before), titled)
    if "own" in phrase.wording:  # "at Ada's"
        owned.insert(0, genitive(phrase, head, head))
    if phrase.count and phrase.count.value in ("measure", "money", "percent"):
        start = [*counted, *function_words("of", "ADP", "case", head), *determiners, *series]
    else:
        start = [*determiners, *series, *counted]
    return Constituent(head, [*adverbs, *start, *before, head, *owned, *after])


def preposition_for(grammar: Grammar, phrase: Phrase, slot: Slot) -> str | None:
    below = {each.lemma for each in phrase.modifiers} | {phrase.determiner}
    known = {"start": phrase.lemma.partition(" ")[0], "below": below, "timed": is_time(phrase)}
    found = ruled("preposition", phrase, governor=slot.governor, **known)
    return grammar.moment_preposition(phrase) if found == "own" else None if found == "!" else found


def takes_article(entry: Entry | None) -> bool:
    return entry is not None and "article" in entry.flags


def agreement(grammar: Grammar, phrase: Phrase) -> Agreement:
    """An adjective with no noun is plural, as in "the poor are", unless it picks one out."""
    if phrase.kind == "adjective":
        people = phrase.definite == "Def" and not (phrase.degree or attribute_rank(phrase) < 1)
        return Agreement(number=phrase.number or ("Plur" if people else "Sing"))
    return Grammar.agreement(grammar, phrase)


def own_agreement(grammar: Grammar, phrase: Phrase) -> Agreement:
    if phrase.person:
        return Agreement(phrase.person, phrase.number, phrase.gender)
    number = phrase.number or "Sing"
    whole = next((each for each in phrase.modifiers if each.preposition == "of"), None)
    partitive = phrase.lemma in LISTS.partitive or phrase.value in ("percent", "numeral")
    partitive |= phrase.lemma in LISTS.amounts and phrase.definite == "Ind"
    if phrase.upos == "NUM" and phrase.lemma in ("1", "one") and phrase.value != "percent":
        number = "Sing"
    elif whole and whole.is_nominal and partitive:
        number = grammar.agreement(whole).number
    elif phrase.value in ("numeral", "measure") and _is_plural_value(phrase):
        number = "Plur"
    return Agreement("3", number, phrase.gender or _natural_gender(grammar, phrase))


def _is_plural_value(phrase: Phrase) -> bool:
    return phrase.value == "numeral" or phrase.node.options.get("style") == "long"


def _natural_gender(grammar: Grammar, phrase: Phrase) -> str:
    """Empty for a person who may be a man or a woman."""
    key = phrase.lemma.partition(" ")[0] if phrase.kind == "name" else phrase.lemma
    if phrase.lemma in grammar.lexicon.genders:
        return grammar.lexicon.genders[phrase.lemma].replace("Com", "")
    if key in LISTS.masculine or key in LISTS.feminine:
        return "Masc" if key in LISTS.masculine else "Fem"
    return "" if grammar.is_human(phrase) else "Neut"


def is_human(grammar: Grammar, phrase: Phrase) -> bool:
    phrase = phrase.leaves()[-1]
    if phrase.kind == "pronoun":
        those = phrase.lemma == "that" and phrase.number == "Plur"
        personal = bool(phrase.person) and phrase.lemma != "it"
        return those or personal or phrase.lemma in LISTS.human_pronouns
    if phrase.gender or phrase.kind == "value":
        return phrase.gender in ("Masc", "Fem")
    if phrase.kind == "name" and "Animacy" not in phrase.features:
        first, last = phrase.lemma.partition(" ")[0], phrase.lemma.rpartition(" ")[2]
        known = first in LISTS.masculine or first in LISTS.feminine
        thing = "place" in grammar.entry_of(phrase).flags or is_time(phrase) or phrase.definite
        return last not in LISTS.institutions and (known or not thing)
    return Grammar.is_human(grammar, phrase)
