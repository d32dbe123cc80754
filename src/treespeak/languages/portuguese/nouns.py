"""Portuguese noun phrases: seu or dele, and o que."""

from treespeak.grammar.phrases import Phrase, Slot
from treespeak.grammar.terminals import Constituent
from treespeak.languages.romance import nouns
from treespeak.languages.romance.differences import State


def nominal(grammar: State, phrase: Phrase, slot: Slot) -> Constituent:
    """Seu is the subject's own or the reader's. Anyone else's is dele."""
    owner, subject = None if "possessive" in phrase.wording else phrase.owner, slot.subject
    if owner and grammar.is_in("pronouns.owner_with_de", owner.lemma) and not owner.reflexive:
        own = grammar.agreement(owner)
        alike = subject and (subject.person, subject.number) == (own.person, own.number)
        if not (subject and alike and subject.gender in ("", own.gender)):
            owner.preposition = grammar.language.of
    return nouns.nominal(grammar, phrase, slot)


def pronoun_lemma(grammar: State, phrase: Phrase, slot: Slot) -> str:
    return "o que" if phrase.lemma == "que" and not slot.preposition else phrase.lemma
