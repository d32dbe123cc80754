"""Russian lists: their conjunctions and commas."""

from treespeak.grammar.engine import Grammar
from treespeak.grammar.marks import JOINING
from treespeak.grammar.phrases import Phrase
from treespeak.grammar.terminals import Terminal, function_words, punctuation
from treespeak.languages.russian import WORDS
from treespeak.languages.russian.state import State

_ADVERSATIVE = WORDS.set("coordination.after_comma")
COORDINATING = JOINING | _ADVERSATIVE | WORDS.set("coordination.conjunctions")


def linking(grammar: State, phrase: Phrase, at: int, head: Terminal) -> list[Terminal]:
    said = Grammar.linking(grammar, phrase, at, head)
    member = phrase.members[at].first
    if phrase.lemma == "ни":
        return [punctuation(",", head)] * bool(at) + function_words("ни", "CCONJ", "cc", head)
    separate = member.kind == "clause" and member.surface_subject and not member.shares_subject
    separate = separate and member in grammar.main and phrase.clause_type != "Int"
    if said and said[0].form != "," and (separate or phrase.lemma in _ADVERSATIVE):
        return [punctuation(",", head), *said]
    return said
