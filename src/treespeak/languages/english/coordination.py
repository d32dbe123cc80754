"""English lists: their conjunctions, commas and agreement."""

from dataclasses import replace
from itertools import pairwise

from treespeak.grammar.rules import Agreement, Grammar, Phrase, Slot, Terminal
from treespeak.grammar.terminals import function_words, punctuation
from treespeak.languages.english import LISTS, WORDS
from treespeak.languages.english.verbs import same_auxiliaries

_CORRELATIVES = dict(WORDS.rows("coordination.correlatives"))
_OPENERS = WORDS.list("coordination.openers")


def settle_list(phrase: Phrase) -> None:
    """One "not" denies both members of "does not fold or tear it"."""
    phrase.lemma = _CORRELATIVES.get(phrase.lemma, phrase.lemma)
    for previous, member in pairwise(phrase.members):
        if phrase.lemma == "or" and phrase.node.options.get("negated"):
            verbal = member.kind == "clause" and "be" not in (member.lemma, previous.lemma)
            shared = member.shares_subject or not member.surface_subject
            member.wording |= {"denied"} if verbal and shared else set()
        if "denied" in member.wording and previous.negated and same_auxiliaries(member, previous):
            member.negated = True
        elif "denied" in member.wording:
            member.wording -= {"denied"}


def _pair(lemma: str) -> tuple[str, str]:
    """The words before a list's first member, and those before its last."""
    lemma = " ".join(lemma.replace("...", " ").replace("…", " ").split())
    first = next((each for each in _OPENERS if lemma.startswith(f"{each} ")), "")
    return first or "neither" * (lemma == "nor"), lemma.removeprefix(first).strip()


def _opener(phrase: Phrase) -> str:
    """ "Nor" needs no "neither" after a negation, or before a clause that it inverts."""
    denied = phrase.members[0].negated or "inverted" in phrase.members[-1].wording
    alone = phrase.lemma == "nor" and (denied or "bare" in phrase.wording)
    return "" if alone else _pair(phrase.lemma)[0]


def _opens_among_verbs(phrase: Phrase) -> bool:
    shared = phrase.is_clause and all(each.shares_subject for each in phrase.members[1:])
    return shared and _opener(phrase) in ("neither", "not only")


def opening_link(slot: Slot, head: Terminal) -> list[Terminal]:
    """The "neither" or "not only" of a list's first clause, which stands by its verb."""
    phrase = slot.governor
    if phrase is None or phrase.kind != "list" or slot.previous or not _opens_among_verbs(phrase):
        return []
    return function_words(_pair(phrase.lemma)[0], "CCONJ", "cc:preconj", head)


def linking(grammar: Grammar, phrase: Phrase, at: int, head: Terminal) -> list[Terminal]:
    first, last = _opener(phrase), _pair(phrase.lemma)[1]
    if first and last == "nor" and phrase.is_clause and not _opens_among_verbs(phrase):
        raise grammar.error(phrase.node, "joins clauses with 'nor' only if they share a subject")
    if at == 0:
        return function_words(first * (not _opens_among_verbs(phrase)), "CCONJ", "cc:preconj", head)
    said = Grammar.linking(grammar, replace(phrase, lemma=last) if first else phrase, at, head)
    member = phrase.members[at].first
    own_subject = phrase.is_clause and member.is_finite and not member.shares_subject
    if own_subject and last in LISTS.after_comma:
        said.insert(0, punctuation(",", head))
    return said


def list_agreement(grammar: Grammar, phrase: Phrase) -> Agreement:
    if stated := phrase.wording & {"sing", "plur"}:  # "Fish and chips is cheap"
        return Agreement(number=min(stated).title())
    distributive = all(each.determiner in ("each", "every") for each in phrase.members)
    if distributive or phrase.lemma.endswith(("or", "but also", "/")):
        return grammar.agreement(phrase.members[-1])
    if phrase.lemma in ("rather than", "instead of", "but not"):
        return grammar.agreement(phrase.members[0])
    return Grammar.list_agreement(grammar, phrase)
