"""Question tags, which repeat their clause's first verb and subject."""

from typing import NamedTuple

from treespeak.editing.clauses import Clause
from treespeak.editing.draft import Draft
from treespeak.editing.words import Word
from treespeak.languages.english.editing.agreement import pronoun_for, subject_features
from treespeak.languages.english.editing.verb_groups import (
    NOT,
    chain_of,
    give_shape,
    is_operator,
    lemma_of,
    negation_of,
    subject_in_place,
)
from treespeak.languages.english.pronouns import PERSONS


class Tag(NamedTuple):
    verb: Word
    negation: Word | None
    pronoun: Word


def tag_of(draft: Draft, clause: Clause) -> Tag | None:
    """The "isn't it" of "It is late, isn't it?"."""
    for verb in clause.head.having("parataxis", "conj"):
        if verb.upos != "AUX" and lemma_of(verb) not in ("be", "have", "do"):
            continue
        words = [each for each in draft.phrase(verb) if not each.is_mark]
        negation = next((each for each in words if each.lower in NOT), None)
        rest = [each for each in words if each is not verb and each is not negation]
        if words[0] is not verb or len(rest) != 1 or not draft.precedes(clause.head, verb):
            continue
        if rest[0].lower in PERSONS or rest[0].lower == "there":
            return Tag(verb, negation, rest[0])
    return None


def repeat_verb(draft: Draft, clause: Clause) -> None:
    """Give the tag, if any, the clause's first verb as it now is."""
    tag, chain = tag_of(draft, clause), chain_of(draft, clause)
    if tag is None or chain is None or chain.group.shape not in ("Pres", "Past"):
        return
    verb, first = tag.verb, chain.first
    verb.doubted = False
    if chain.group.modal:
        verb.lemma, verb.features = chain.group.modal, {"VerbForm": "Fin"}
        verb.respell(verb.lemma)
        return
    following = next(iter(clause.verbs[1:]), None)
    verb.lemma = lemma_of(first, following) if is_operator(draft, chain) else "do"
    verb.respell(verb.lemma)
    features = subject_features(draft, Clause(verb, [verb], tag.pronoun))
    if tag.pronoun.lower == "there":
        features = subject_features(draft, clause)
    give_shape(draft, verb, chain.group.shape, features)
    if verb.lower == "am" and tag.negation and tag.negation.lower != "not":
        verb.respell("are")


def repeat_subject(draft: Draft, clause: Clause) -> None:
    tag, subject = tag_of(draft, clause), subject_in_place(clause)
    if tag is None or subject is None:
        return
    new = pronoun_for(draft, subject)
    # A name or "the cook" does not show its gender, which the old pronoun may.
    unsure = new.lower not in PERSONS or (new.lower == "it" and subject.upos != "PRON")
    if unsure and (tag.pronoun.lower in ("he", "she", "it", "there") or subject.upos == "PRON"):
        form = "it" if subject.lower in ("this", "that") else tag.pronoun.form
    else:
        form = new.form if new.lower in PERSONS else "they"
    if form.lower() != tag.pronoun.lower:
        tag.pronoun.form = tag.pronoun.lemma = form
        tag.pronoun.features = {"PronType": "Prs"}
    repeat_verb(draft, clause)


def oppose(draft: Draft, clause: Clause) -> None:
    """A clause has gained or lost its "not", so its tag loses or gains one."""
    tag = tag_of(draft, clause)
    if tag is None:
        return
    negated = bool(negation_of(draft, clause))
    if negated and tag.negation:
        draft.remove(tag.negation)
    elif not negated and not tag.negation:
        word = Word("n't", "not", "PART", "advmod", {"Polarity": "Neg"})
        draft.put_after(tag.verb, word.attach(tag.verb))
    repeat_verb(draft, clause)
