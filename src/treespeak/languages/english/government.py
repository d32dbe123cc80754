"""What English words ask of their objects, recipients, complements and modifiers."""

from treespeak.grammar.engine import Grammar
from treespeak.grammar.phrases import Phrase, Slot
from treespeak.languages.english import WORDS, listed, order

DITRANSITIVE = WORDS.set("government.ditransitive")
ADDRESSING = WORDS.set("government.addressing")
_CONTROLLING = ADDRESSING - listed("government.not_controlling")
OBJECT_CONTROL = _CONTROLLING | listed("government.object_control")
BARE_INFINITIVE = WORDS.set("government.bare_infinitive")
GERUND = WORDS.set("government.gerund")
BEFORE_GERUND = dict(WORDS.rows("government.before_gerund"))
BEFORE_OBJECT = dict(WORDS.rows("government.before_object"))
RAISING = WORDS.set("government.raising")


def is_separable(lemma: str) -> bool:
    """Whether a pronoun goes before this verb's particle: "pick it up", but "rely on it"."""
    particle = lemma.partition(" ")[2] in listed("government.particles")
    return particle and lemma not in listed("government.prepositional")


def preposition_for(grammar: Grammar, phrase: Phrase, slot: Slot) -> str | None:
    governor = slot.governor
    if governor and governor.kind in ("adjective", "adverb"):
        if phrase.count or phrase.value == "measure":
            return ""
        return "than" if governor.degree == "Cmp" else None
    start = phrase.lemma.partition(" ")[0]
    if start in order.DEICTIC | {"last", "next"} or phrase.lemma == "home" or phrase.reflexive:
        return ""
    below = {each.lemma for each in phrase.modifiers} | {phrase.determiner}
    count = phrase.count
    if count and (phrase.lemma == "time" or (count.lemma, phrase.lemma) == ("one", "day")):
        return ""
    if (order.is_time(phrase) or phrase.lemma == "way") and below & listed("government.bare_times"):
        return ""
    if phrase.value in ("date", "time"):
        return grammar.moment_preposition(phrase)
    if phrase.lemma in order.DAYS:
        return "on"
    if phrase.lemma in ("noon", "midnight"):
        return "at"
    return "in" if phrase.lemma in order.MONTHS else None
