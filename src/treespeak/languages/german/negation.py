"""Where a German clause shows its negation: in nicht, or in an indefinite."""

from collections.abc import Sequence

from treespeak.grammar.phrases import Phrase, Slot
from treespeak.languages.german import order
from treespeak.languages.german.determiners import is_bare


def negate(dependents: Sequence[tuple[Phrase, Slot]]) -> bool:
    """Put a clause's negation into an indefinite, as kein or nichts. True if it needs nicht."""
    for phrase, _ in dependents:
        for each in phrase.leaves():
            if not each.is_clause and {each.lemma, each.determiner} & order.NEGATIVE_WORDS:
                return False
    for phrase, slot in dependents:
        passive = slot.role == "subject" and slot.governor is not None and slot.governor.passive
        marked = slot.preposition or phrase.preposition
        if marked or not (passive or slot.role in ("object", "complement")):
            continue
        if phrase.kind == "pronoun" and phrase.lemma in ("etwas", "jemand"):
            phrase.lemma = {"etwas": "nichts", "jemand": "niemand"}[phrase.lemma]
            return False
        manner = any(
            each.kind in ("adverb", "adjective")
            and place.role == "modifier"
            and slot.governor
            and order.adverb_rank(each, slot.governor) in (order.Rank.MANNER, order.Rank.HABIT)
            for each, place in dependents
        )
        leaves = phrase.leaves()
        if all(map(_takes_kein, leaves)) and not (manner and is_bare(leaves[0])):
            for each in leaves:
                each.determiner, each.definite = "kein", ""
            return False
    return True


def _takes_kein(phrase: Phrase) -> bool:
    indefinite = phrase.definite == "Ind" and not phrase.count and not phrase.determiner
    return phrase.kind == "noun" and not phrase.preposition and (indefinite or is_bare(phrase))
