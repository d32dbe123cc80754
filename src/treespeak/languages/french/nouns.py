"""French noun phrases: the partitive, de for des, places, and the forms of pronouns."""

from treespeak.grammar.phrases import Phrase, Slot
from treespeak.grammar.terminals import Constituent, Terminal, function_words
from treespeak.languages.french.spelling import TOWNS, starts_with_vowel
from treespeak.languages.romance import adjectives, nouns, pronouns
from treespeak.languages.romance.adjectives import is_listed_before
from treespeak.languages.romance.differences import State
from treespeak.languages.romance.vocabulary import article_word

_PLACES = ("modifier", "complement")


def is_bare_place(grammar: State, phrase: Phrase, slot: Slot) -> bool:
    place = slot.preposition in ("en", "de") and slot.role in _PLACES
    return place and _takes_en(grammar, phrase)


def nominal(grammar: State, phrase: Phrase, slot: Slot) -> Constituent:
    owner = phrase.owner
    if owner and owner.antecedent and owner.kind == "pronoun":
        return _owned_by_relative(grammar, phrase, owner, slot)
    said = nouns.nominal(grammar, phrase, slot)
    word = said.head
    word.form += phrase.features.get("Deixis", "")  # ce jour-là
    if phrase.kind == "name" and word.form in TOWNS and slot.preposition:
        article, word.form = word.form.split(" ", 1)
        said.words.insert(said.words.index(word), Terminal(article, "le", "DET", "det", word))
    return said


def _owned_by_relative(grammar: State, phrase: Phrase, owner: Phrase, slot: Slot) -> Constituent:
    """Dont le père, but avec le père duquel."""
    phrase.definite = phrase.definite or "Def"
    owner.lemma = "lequel" if slot.preposition else "dont"
    phrase.owner = None
    said = nouns.nominal(grammar, phrase, slot)
    phrase.owner = owner
    place = Slot("owner", phrase, preposition=grammar.language.of if slot.preposition else "")
    words = grammar.say(owner, place, said.head)
    said.words = said.words + words if slot.preposition else words + said.words
    return said


def unasked_article(grammar: State, phrase: Phrase, slot: Slot, possessive: str) -> str:
    """A plural or a mass noun is never bare as a subject or an object."""
    if article := nouns.unasked_article(grammar, phrase, slot, possessive):
        return article
    if phrase.determiner == "autre":
        return "Ind"
    if phrase.kind != "noun" or phrase.determiner or phrase.count or slot.preposition:
        return ""
    plural = grammar.agreement(phrase).number == "Plur"
    verb = slot.governor
    if slot.role not in ("subject", "object") or verb is None:
        return ""
    if plural:
        return "Ind"
    if grammar.is_in("nouns.bare", phrase.lemma) or verb.lemma in ("parler", "souhaiter"):
        return ""
    mass = any(grammar.is_in(name, phrase.lemma) for name in ("nouns.mass", "nouns.partitive"))
    return "Partitive" if mass or (slot.role == "object" and verb in grammar.denied) else ""


def article(
    grammar: State, phrase: Phrase, slot: Slot, definite: str, head: Terminal, adjectives: bool
) -> list[Terminal]:
    if definite not in ("Ind", "Partitive") or phrase.count:
        return nouns.article(grammar, phrase, slot, definite.replace("Bare", ""), head, adjectives)
    agreement = grammar.agreement(phrase)
    plural = agreement.number == "Plur"
    mass = grammar.is_in("nouns.mass", phrase.lemma) and not phrase.modifiers
    partitive = not plural and (definite == "Partitive" or mass)
    if (plural or partitive) and slot.preposition.split(" ")[-1] in ("de", "sans"):
        return []
    single = any(each.lemma == "seul" for each in phrase.modifiers)
    denied = slot.role == "object" and slot.governor in grammar.denied and not slot.preposition
    of = [Terminal("de", "un", "DET", "det", head)]
    if (
        (denied and not single) or (plural and adjectives)
    ) and "full-article" not in phrase.wording:
        return of
    word = article_word(grammar, partitive, agreement, head)
    return [*of, word] if partitive else [word]


def late_possessive(
    grammar: State, possessive: str, phrase: Phrase, head: Terminal
) -> list[Terminal]:
    """Un ami à moi."""
    row = grammar.words.personals.get(phrase.owner.lemma) if phrase.owner else None
    form = row.stressed if row else grammar.words.late_possessives[possessive]
    word = Terminal(form, form, "PRON", "nmod", head)
    return [*function_words(grammar.language.to, "ADP", "case", word), word]


def precedes_noun(grammar: State, adjective: Phrase, noun: Phrase) -> bool:
    if adjective.position or adjective.value:
        return adjectives.precedes_noun(grammar, adjective, noun)
    if adjective.members:
        return all(grammar.precedes_noun(each, noun) for each in adjective.members)
    if not all(grammar.is_in("adverbs.intensifying", each.lemma) for each in adjective.modifiers):
        return False
    if adjective.complement or adjective.negated:
        return False
    if adjective.degree == "Cmp":
        return adjective.lemma in grammar.words.comparatives
    relative = grammar.is_in("adjectives.after_time", adjective.lemma)
    if relative and grammar.is_in("nouns.time", noun.lemma):
        dated = noun.definite != "Ind" and noun.number != "Plur" and not noun.owner
        if dated and not grammar.is_in("nouns.moment", noun.lemma) and len(noun.modifiers) == 1:
            return False
    return is_listed_before(grammar, adjective, noun)


def is_stressed(grammar: State, phrase: Phrase, slot: Slot) -> bool:
    alone = slot.governor is not None and slot.governor.surface_subject is phrase
    heavy = phrase.modifiers or phrase.apposition or "emphatic" in phrase.wording
    return not (slot.role == "subject" and alone and not heavy)


def pronoun(grammar: State, phrase: Phrase, slot: Slot) -> Constituent:
    said = pronouns.pronoun(grammar, phrase, slot)
    if (phrase.reflexive or "emphatic" in phrase.wording) and not phrase.form:
        said.head.form += "-mêmes" if grammar.agreement(phrase).number == "Plur" else "-même"
    return said


def pronoun_lemma(grammar: State, phrase: Phrase, slot: Slot) -> str:
    if phrase.lemma == "ce" and not phrase.modifiers:
        verb = slot.governor.lemma if slot.governor and slot.role == "subject" else ""
        passive = verb and slot.governor and slot.governor.passive and not slot.governor.modal
        return "ce" if passive or verb == grammar.language.be else "cela"
    if phrase.lemma == "d'autres" and slot.preposition.split(" ")[-1] == grammar.language.of:
        return "autre"
    return "quoi" if phrase.lemma == "que" and slot.preposition else phrase.lemma


def choose_preposition(grammar: State, phrase: Phrase, slot: Slot) -> Slot:
    if phrase.kind == "name" and slot.role in _PLACES and phrase.preposition in ("à", "en"):
        plain = not (phrase.definite or phrase.dependents())
        if plain and grammar.listed_under("places", phrase.lemma):
            phrase.preposition = "en" if _takes_en(grammar, phrase) else "à"
    if phrase.antecedent and phrase.kind == "pronoun" and phrase.lemma in ("", "que", "qui"):
        preposition = phrase.preposition or slot.preposition
        if preposition == grammar.language.of:
            phrase.lemma, phrase.preposition, slot = "dont", "", Slot("modifier", slot.governor)
        elif preposition:
            phrase.lemma = "qui" if grammar.is_human(phrase.antecedent) else "lequel"
        else:
            phrase.lemma = ""
    return slot


def _takes_en(grammar: State, name: Phrase) -> bool:
    """En France and en Iran, but au Japon."""
    place = grammar.listed_under("places", name.lemma)
    return place == "Fem" or (place == "Masc" and starts_with_vowel(name.lemma))
