"""What moves with a subject or an object in a change of voice, whatever the parse says."""

from treespeak.editing.draft import Draft
from treespeak.editing.punctuation import core
from treespeak.editing.words import Word


def bound_arguments(draft: Draft, verb: Word, focusing: frozenset[str]) -> None:
    """Give "only Ada" its "only", and take "On arrival," from the subject after it."""
    for noun in verb.having("nsubj", "obj", "obl:agent"):
        if noun.kind == "nsubj":
            _free_opener(draft, verb, noun)
        adverb = draft.before(core(draft, noun)[0])
        clitic = noun.upos == "PRON" and noun.kind == "obj" and draft.precedes(noun, verb)
        if adverb and adverb in verb.having("advmod") and adverb.lower in focusing and not clitic:
            adverb.attach(noun)


def _free_opener(draft: Draft, verb: Word, subject: Word) -> None:
    for each in subject.having("nmod"):
        words = core(draft, each)
        comma = draft.after(words[-1])
        opens = words[0] is core(draft, subject)[0] and words[0].kind == "case"
        if opens and comma and comma.form == "," and draft.precedes(comma, subject):
            comma.attach(each.attach(verb, "obl"))
