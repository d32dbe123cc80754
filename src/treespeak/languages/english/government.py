"""What English words ask of their objects, recipients, complements and modifiers."""

from treespeak.grammar.rules import Grammar, Phrase, Slot
from treespeak.languages.english import LISTS, WORDS, order

_CONTROLLING = LISTS.addressing - LISTS.not_controlling
OBJECT_CONTROL = _CONTROLLING | LISTS.other_controlling
BEFORE_GERUND = dict(WORDS.rows("government.before_gerund"))
BEFORE_OBJECT = dict(WORDS.rows("government.before_object"))


def is_separable(lemma: str) -> bool:
    """Whether a pronoun goes before this verb's particle: "pick it up", but "rely on it"."""
    particle = lemma.partition(" ")[2] in LISTS.particles
    return particle and lemma not in LISTS.prepositional


def preposition_for(grammar: Grammar, phrase: Phrase, slot: Slot) -> str | None:
    governor = slot.governor
    if governor and governor.kind in ("adjective", "adverb"):
        if phrase.count or phrase.value == "measure":
            return ""
        return "than" if governor.degree == "Cmp" else None
    start = phrase.lemma.partition(" ")[0]
    if start in LISTS.deictic | {"last", "next"} or phrase.lemma == "home" or phrase.reflexive:
        return ""
    below = {each.lemma for each in phrase.modifiers} | {phrase.determiner}
    count = phrase.count
    if count and (phrase.lemma == "time" or (count.lemma, phrase.lemma) == ("one", "day")):
        return ""
    if (order.is_time(phrase) or phrase.lemma == "way") and below & LISTS.bare_times:
        return ""
    if phrase.value in ("date", "time"):
        return grammar.moment_preposition(phrase)
    if phrase.lemma in LISTS.days:
        return "on"
    if phrase.lemma in ("noon", "midnight"):
        return "at"
    return "in" if phrase.lemma in LISTS.months else None
