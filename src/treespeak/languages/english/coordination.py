"""English lists: their conjunctions, commas and agreement."""

from dataclasses import replace
from itertools import pairwise

from treespeak.grammar.engine import Grammar
from treespeak.grammar.phrases import Agreement, Phrase
from treespeak.grammar.terminals import Terminal, function_words, punctuation
from treespeak.languages.english import WORDS
from treespeak.languages.english.verbs import same_auxiliaries

_CORRELATIVES = dict(WORDS.rows("coordination.correlatives"))
_AFTER_COMMA = WORDS.set("coordination.after_comma")


def settle_list(phrase: Phrase) -> None:
    """One "not" denies both members of "does not fold or tear it"."""
    phrase.lemma = _CORRELATIVES.get(phrase.lemma, phrase.lemma)
    if phrase.lemma == "or" and phrase.node.options.get("negated"):
        for previous, member in pairwise(phrase.members):
            verbal = member.kind == "clause" and "be" not in (member.lemma, previous.lemma)
            shared = member.shares_subject or not member.surface_subject
            if verbal and shared and same_auxiliaries(member, previous):
                member.features["Negator"] = "Shared"


def linking(grammar: Grammar, phrase: Phrase, at: int, head: Terminal) -> list[Terminal]:
    *pair, last = phrase.lemma.replace("...", " ").replace("…", " ").split()
    if last == "nor" and phrase.is_clause and not all(m.shares_subject for m in phrase.members[1:]):
        raise grammar.error(phrase.node, "joins clauses with 'nor' only if they share a subject")
    if last != "nor" and pair[:1] not in (["either"], ["both"]):
        said = Grammar.linking(grammar, phrase, at, head)
        own_subject = phrase.is_clause and phrase.members[at].first.is_finite
        own_subject &= not phrase.members[at].first.shares_subject
        if at and own_subject and phrase.lemma in _AFTER_COMMA:
            said.insert(0, punctuation(",", head))
        return said
    if at == 0:
        first = "" if phrase.is_clause and last == "nor" else pair[0] if pair else "neither"
        return function_words(first, "CCONJ", "cc:preconj", head)
    return Grammar.linking(grammar, replace(phrase, lemma=last), at, head)


def list_agreement(grammar: Grammar, phrase: Phrase) -> Agreement:
    distributive = all(each.determiner in ("each", "every") for each in phrase.members)
    if distributive or phrase.lemma.endswith("or"):
        return grammar.agreement(phrase.members[-1])
    return Grammar.list_agreement(grammar, phrase)
