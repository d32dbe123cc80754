"""The gender, number and animacy of Russian nouns, names, pronouns and values."""

import re
from dataclasses import replace

from treespeak.grammar.rules import Agreement, Grammar, Phrase, Slot
from treespeak.grammar.words.dictionary import Entry
from treespeak.languages.russian import NOUNS, PRONOUNS, pronouns
from treespeak.languages.russian.declension import decline_adjective
from treespeak.languages.russian.morphology import MORPHOLOGY
from treespeak.languages.russian.numbers import COUNTING, size_of_value
from treespeak.languages.russian.pronouns import determiner_lemma
from treespeak.languages.russian.spelling import shortest
from treespeak.trees.tree import Node


def settle_nominal(grammar: Grammar, phrase: Phrase) -> None:
    if phrase.kind == "pronoun":
        _settle_pronoun(grammar, phrase)
    gendered = phrase.kind == "noun" and phrase.gender and phrase.lemma.endswith("й")
    if gendered and "adjectival" in grammar.entry(phrase.lemma, "NOUN").flags:
        phrase.lemma = decline_adjective(phrase.lemma)[f"Nom.{phrase.gender}"]
    for each in phrase.modifiers:
        if each.preposition in ("такой как", "такие как"):
            each.preposition, phrase.determiner = "как", f"{phrase.determiner} такой".strip()
    if phrase.determiner in COUNTING and not phrase.count:
        node = phrase.determiner_node or Node(phrase.determiner)
        phrase.count = Phrase(node, "value", phrase.determiner, "NUM", "verbatim")
        phrase.determiner, phrase.determiner_node = "", None
    if phrase.determiner.startswith("каждый ") and phrase.node in grammar.choices.written:
        raise grammar.error(phrase.node, "has no singular with these two determiners")
    for word in phrase.determiner.split():
        found = determiner_lemma(word)
        if found is None:
            raise grammar.error(phrase.node, f"has no determiner {word!r}")
        if found[1] == "Plur" and phrase.number == "Sing":
            raise grammar.error(phrase.node, f"cannot say {word!r} with a singular")
        some = word == "некоторый" and "mass" not in grammar.entry_of(phrase).flags
        if found[1] == "Plur" or some:
            phrase.number = phrase.number or "Plur"


def _settle_pronoun(grammar: Grammar, phrase: Phrase) -> None:
    own = pronouns.PERSONAL.get(phrase.lemma.lower())
    if own and not (own.person == "2" and phrase.number == "Sing" and not phrase.person):
        person, number = phrase.person or own.person, phrase.number or own.number
        lemma = pronouns.personal(Agreement(person, number, phrase.gender or own.gender))
        phrase.lemma = phrase.lemma if lemma == phrase.lemma.lower() else lemma
    elif not own and phrase.person not in ("", "3"):
        raise grammar.error(phrase.node, "has no other person of this pronoun")
    elif pronouns.decline_pronoun(phrase.lemma.lower(), "Nom") is None:
        found = determiner_lemma(phrase.lemma)
        if found:
            phrase.lemma, column = found
            phrase.number = "Plur" if column == "Plur" else phrase.number
            phrase.gender = phrase.gender or column.replace("Plur", "")


def entry_of(grammar: Grammar, phrase: Phrase) -> Entry:
    if phrase.kind == "name" and not phrase.gender:
        placed = shortest(phrase.preposition) in NOUNS.before_place
        place = MORPHOLOGY.place(phrase.lemma) if placed else None
        if place and phrase.lemma not in grammar.lexicon.genders:
            return place
    if phrase.kind == "name" and phrase.features.get("Animacy") == "Anim" and phrase.parts:
        return MORPHOLOGY.person(phrase.lemma, phrase.gender)
    entry = Grammar.entry_of(grammar, phrase)
    if entry.unsure and "Animacy" in phrase.features:  # which is all that an accusative turns on
        entry = replace(entry, unsure=tuple(e for e in entry.unsure if "accusative" not in e))
    if phrase.kind == "noun" and phrase.gender and "animate" in entry.flags:
        # A woman is still новый врач, though her verb is feminine.
        own = grammar.entry(phrase.lemma, "NOUN")
        return own if own.gender == "Masc" and not own.guessed else entry
    return entry


def is_animate(grammar: Grammar, phrase: Phrase | None) -> bool:
    if phrase is None or phrase.quoted:
        return False
    phrase = phrase.first
    # A parse's animacy is kept only for an unknown word, so a known one has replaced that.
    written = phrase.node in grammar.choices.written and phrase.kind == "noun"
    replaced = written and MORPHOLOGY.dictionary.look_up(phrase.lemma, "NOUN")
    if "Animacy" in phrase.features and not replaced:
        return grammar.is_human(phrase)
    if phrase.kind == "pronoun":
        if phrase.antecedent:
            return is_animate(grammar, phrase.antecedent)
        if group := _group(phrase):
            return is_animate(grammar, group)
        return grammar.own_agreement(phrase).gender != "Neut"
    if phrase.kind == "adjective":  # With no noun, it is a person if it is so as a noun: раненый.
        known = MORPHOLOGY.dictionary.look_up(phrase.lemma, "NOUN")
        noun = known[0] if known else MORPHOLOGY.participial(phrase.lemma)
        return bool(noun and "animate" in noun.flags)
    flags = grammar.entry_of(phrase).flags if phrase.kind in ("noun", "name") else ()
    return "animate" in flags or "human" in flags


def agreement_of(grammar: Grammar, phrase: Phrase) -> Agreement:
    if phrase.antecedent and phrase.kind == "pronoun":
        lemma = relative_lemma(grammar, phrase, phrase.antecedent)
        if lemma != "который" and (lemma == "кто" or phrase.antecedent.kind == "pronoun"):
            return Agreement(gender="Masc" if lemma == "кто" else "Neut")
    if phrase.kind == "adjective" and (phrase.gender or phrase.number):
        return Agreement("3", phrase.number or "Sing", phrase.gender or "Masc")
    return Grammar.agreement(grammar, phrase) if phrase.is_nominal else Agreement(gender="Neut")


def own_agreement(grammar: Grammar, phrase: Phrase) -> Agreement:
    if phrase.kind == "pronoun":
        return _pronoun_agreement(grammar, phrase)
    if phrase.kind == "value":
        return _value_agreement(grammar, phrase)
    if phrase.count and phrase.count.value in ("measure", "money"):
        return _value_agreement(grammar, phrase.count)  # выпали 10 см снега
    number = number_of(grammar, phrase)
    names = [e for e in (phrase.apposition, *phrase.modifiers) if e and e.kind == "name"]
    names = [e for e in names if not (e.preposition or e.case) and is_animate(grammar, e)]
    if names and not phrase.gender and is_animate(grammar, phrase):
        return Agreement("3", number, grammar.gender(names[0]))
    return Agreement("3", number, phrase.gender or (grammar.gender(phrase) * (number == "Sing")))


def _pronoun_agreement(grammar: Grammar, phrase: Phrase) -> Agreement:
    lemma = phrase.lemma.lower()
    own = pronouns.PERSONAL.get(lemma)
    if own and own.number == "Sing" and not own.gender:
        if not phrase.gender:
            grammar.guess("gender", phrase.node, f"{lemma!r} was taken as masculine")
        assumed = "Fem" if phrase.node is grammar.choices.other_gender else "Masc"
        return replace(own, gender=phrase.gender or assumed)
    if own:
        return own
    thing = re.match("(?:ни)?(?:что|чего)|это$|то$|всё|сколько", lemma)
    number = "Plur" if lemma in ("все", "многие") else phrase.number or "Sing"
    group = _group(phrase)
    gender = phrase.gender or (grammar.gender(group) if group and group.kind == "noun" else "")
    return Agreement("3", number, "Neut" if thing else gender.replace("Com", "") or "Masc")


def _group(pronoun: Phrase) -> Phrase | None:
    """What a pronoun picks one of: одна из стран."""
    return next((each.first for each in pronoun.modifiers if each.preposition == "из"), None)


def _value_agreement(grammar: Grammar, phrase: Phrase) -> Agreement:
    if phrase.value in ("money", "measure", "percent") and not phrase.number:
        if size_of_value(grammar, phrase) != "one":
            return Agreement("3", "Plur")
        gender = "Masc" if phrase.value == "percent" else grammar.value_gender(phrase)
        return Agreement(gender=gender)
    if grammar.grain(phrase) == "weekday":
        return Agreement(gender=grammar.value_gender(phrase))
    usual = "Masc" if phrase.upos == "X" or grammar.grain(phrase) in ("year", "month") else "Neut"
    return Agreement("3", phrase.number or "Sing", phrase.gender or usual)


def number_of(grammar: Grammar, phrase: Phrase) -> str:
    entry, count = grammar.entry_of(phrase), phrase.count
    if "plural" in entry.flags:
        if phrase.number == "Sing" and not count:
            raise grammar.error(phrase.node, "has no singular of this noun")
        return "Plur"
    if phrase.number == "Plur" and phrase.lemma in NOUNS.uncountable and not count:
        raise grammar.error(phrase.node, "has no plural of this noun")
    if count is None:
        return phrase.number or "Sing"
    if count.first.lemma in COUNTING or count.value in ("percent", "measure", "money"):
        mass = "mass" in entry.flags or "Gen.Plur" not in entry.forms
        asked = "" if "count" in phrase.given else phrase.number
        return asked or ("Sing" if mass and count.lemma != "несколько" else "Plur")
    one = size_of_value(grammar, count.leaves()[-1]) == "one"
    if (phrase.number == "Sing" and not one) or (phrase.number, count.lemma) == ("Plur", "1"):
        raise grammar.error(phrase.node, "takes a counted noun's number from its `count`")
    return "Sing" if one else "Plur"


def demands(grammar: Grammar, phrase: Phrase, slot: Slot) -> dict[str, str]:
    asked = Grammar.demands(grammar, phrase, slot)
    if slot.role in ("attribute", "owner") and slot.case == "Acc":
        asked["animate"] = str(is_animate(grammar, slot.governor))
    return asked


def is_negative(phrase: Phrase) -> bool:
    if phrase.is_clause or phrase.quoted or (phrase.lemma, phrase.upos) == ("ни", "PART"):
        return False
    own = {phrase.lemma * (phrase.kind != "name"), *phrase.determiner.split()}
    lemmas = {(determiner_lemma(each) or (each,))[0] for each in own if each[:2] == "ни"}
    lemmas |= {"ни"} if phrase.lemma == "ни ни" else set()
    return bool(lemmas & PRONOUNS.negative) or any(map(is_negative, phrase.dependents()))


def relative_lemma(grammar: Grammar, phrase: Phrase, antecedent: Phrase) -> str:
    if phrase.lemma in ("кто", "что", "который"):
        return phrase.lemma
    if antecedent.kind != "pronoun" or antecedent.lemma in pronouns.PERSONAL:
        return "который"
    return "кто" if is_animate(grammar, antecedent) else "что"
