"""Where a German clause shows its negation: in nicht, or in an indefinite."""

from treespeak.grammar.phrases import Phrase, Slot
from treespeak.languages.german import LISTS
from treespeak.languages.german.determiners import is_bare
from treespeak.languages.german.order import Rank, adverb_rank

_PRONOUNS = {"etwas": "nichts", "jemand": "niemand", "ein": "kein", "einer": "keiner"}


def negate(clause: Phrase, dependents: list[tuple[Phrase, Slot]]) -> bool:
    """Put a clause's negation into an indefinite, as kein or nichts. True if it needs nicht."""
    if "late-nicht" in clause.wording or any("denied" in each.wording for each, _ in dependents):
        return True
    leaves = [each for phrase, _ in dependents for each in phrase.leaves() if not each.is_clause]
    if any({each.lemma, each.determiner} & LISTS.negative_words for each in leaves):
        return False
    modifiers = [e for e, slot in dependents if slot.role == "modifier" and e.position != "first"]
    ranks = {adverb_rank(e, clause) for e in modifiers if e.kind in ("adverb", "adjective")}
    manner = ranks & {Rank.MANNER, Rank.HABIT}
    # A subject that is not first, in a clause with no object, is what the clause brings in.
    presents = "es-first" in clause.wording or any(e.position == "first" for e, _ in dependents)
    predicate = clause.complement
    described = predicate and predicate.kind != "adverb" and not predicate.preposition
    presents &= not (clause.object or described)
    naming = predicate and clause.lemma in LISTS.naming_verbs
    for phrase, slot in dependents:
        subject = slot.role == "subject" and (clause.passive or presents)
        subject &= bool(presents or phrase.definite or phrase.number or phrase.kind == "pronoun")
        marked = slot.preposition or phrase.preposition or phrase.position == "first"
        if marked or not (subject or slot.role in ("object", "complement")) or naming:
            continue
        if phrase.kind == "pronoun" and phrase.lemma in _PRONOUNS:
            phrase.lemma = _PRONOUNS[phrase.lemma]
            return False
        leaves = phrase.leaves()
        if all(map(_takes_kein, leaves)) and not (manner and is_bare(leaves[0])):
            for each in leaves:
                each.determiner = "kein ander" if each.determiner == "ander" else "kein"
                each.definite = ""
            return False
    return True


def _takes_kein(phrase: Phrase) -> bool:
    """Not if it is counted in any way, or has a name: Trainer Roth."""
    if phrase.determiner == "etwas" and phrase.kind == "noun":
        return True
    bare = phrase.kind == "noun" and is_bare(phrase)
    for top in phrase.node.dependents:
        unmarked = not top.pins.get("preposition") and "role" not in top.options
        inner = top.dependents if bare and top.upos in ("NOUN", "CCONJ", "DET") else []
        counted = any(e.lemma in LISTS.quantities or e.upos == "NUM" for e in (top, *inner))
        if unmarked and (counted or top.upos == "PROPN"):
            return False
    if phrase.preposition or phrase.count or phrase.lemma in LISTS.quantities:
        return False
    indefinite = phrase.definite == "Ind" and phrase.determiner in ("", "ander")
    return bare or (indefinite and phrase.kind in ("noun", "name"))
