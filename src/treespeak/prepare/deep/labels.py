"""Syntactic relations to predicate-argument labels."""

from random import Random

from treespeak.prepare.deep.function_words import is_relative
from treespeak.prepare.deep.syntax import WORDS, Grammar, Phrase

_LABELS = WORDS.by_word("labels")
_SLOTS = WORDS["slots"]
_AGENT, _THEME = _SLOTS["nsubj"], _SLOTS["obj"]
_TURNS = {relation: turn for turn, relation in enumerate(_SLOTS)}


def plain_label(phrase: Phrase) -> str:
    """The label of a word that is neither an argument nor a clause modifying a noun."""
    label = _LABELS.get(phrase.kind, "DEP")
    nominal = phrase.kind == "amod" and phrase.upos != "ADJ"
    return "AM" if label == "A1INV" and (nominal or phrase.having("nsubj", "csubj")) else label


def argument_labels(head: Phrase, grammar: Grammar, chance: Random | None) -> dict[Phrase, str]:
    """The label of each of a word's arguments, dropped relative pronouns included."""
    roles = {}
    for each in head.dependents:
        role = each.relation if each.relation in _SLOTS else each.kind
        if role in _SLOTS:
            roles[each] = "nsubj:pass" if role == "nsubj" and _is_passive(head, grammar) else role
    if not roles:
        return {}
    queue = sorted(roles, key=lambda each: (_TURNS[roles[each]], not each.dropped))
    if chance is not None:
        themes = [each for each in queue if _SLOTS[roles[each]] == _THEME and not each.dropped]
        chance.shuffle(themes)
        queue = [each for each in queue if each not in themes] + themes
    # In "the trouble is that he left", both subjects hang from "left". The second waits its turn.
    for each in [each for each in queue if _SLOTS[roles[each]] == _AGENT][1:]:
        queue.remove(each)
        queue.append(each)
    taken = {"A2"} if _is_bare_participle(head, grammar) else set()
    labels = {}
    for each in queue:
        free = (slot for slot in _SLOTS[roles[each]] if slot not in taken)
        doubled = grammar.doubled_clitics and _repeats_object(each, head)
        labels[each] = "AM" if doubled else next(free, "AM")
        taken.add(labels[each])
    return labels


def clause_label(clause: Phrase, arguments: dict[Phrase, str], grammar: Grammar) -> str:
    """The label of an `acl`: the role, inverted, that the noun has in it."""
    taken = set(arguments.values())
    copular = bool(clause.having("cop"))
    for argument, label in arguments.items():
        if argument.dropped:
            if copular:
                return "A3INV" if label == "A1" and "A2" in taken else "A2INV"
            return label + "INV"
    if _is_bare_participle(clause, grammar):
        return "A2INV"
    verbs = [*clause.having("aux"), clause]
    if verbs[0].features.get("VerbForm") == "Inf":
        return "AM"
    relative_adjunct = any(each.dropped and is_relative(each) for each in clause.dependents)
    if "A1" not in taken:
        return "AMINV" if relative_adjunct else "A1INV"
    if copular:
        return "A3INV" if "A2" in taken else "A2INV"
    if not any(verb.is_finite() for verb in verbs):
        return "AM"
    if "A2" in taken or relative_adjunct:
        return "AMINV"
    return "A2INV" if grammar.object_gaps or clause.relation == "acl" else "AMINV"


def _is_passive(verb: Phrase, grammar: Grammar) -> bool:
    """Whether a plain `nsubj` of this verb is really a passive subject."""
    return any(
        (each.relation == "expl:pass" and each.lemma == grammar.reflexive)
        or (each.relation == "aux" and each.lemma == grammar.passive)
        for each in verb.dependents
    )


def _is_bare_participle(clause: Phrase, grammar: Grammar) -> bool:
    """Whether this is "written" in "a letter written by her", whose A2 is the noun."""
    return (
        clause.kind == "acl"
        and clause.features.get("VerbForm") == "Part"
        and not (grammar.active_participles and clause.features.get("Tense") == "Pres")
        and not clause.having("aux")
    )


def _repeats_object(phrase: Phrase, verb: Phrase) -> bool:
    """Whether this is "le" in "le dio el libro a Ana"."""
    return (
        phrase.kind in ("obj", "iobj")
        and phrase.upos == "PRON"
        and "Person" in phrase.features
        and not phrase.dependents
        and len(verb.having(phrase.kind)) > 1
    )
