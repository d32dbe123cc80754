"""Russian lists: their conjunctions and commas."""

from treespeak.grammar.engine import Grammar
from treespeak.grammar.phrases import Phrase
from treespeak.grammar.terminals import Terminal, function_words, punctuation
from treespeak.languages.russian import CLAUSES, WORDS
from treespeak.languages.russian.state import State

PAIRED = {f"{one} {other}": (one, other) for one, other in WORDS.rows("clauses.paired")}
PAIRED["ни"] = PAIRED["ни ни"]


def linking(grammar: State, phrase: Phrase, at: int, head: Terminal) -> list[Terminal]:
    said = Grammar.linking(grammar, phrase, at, head)
    member = phrase.members[at].first
    if (pair := PAIRED.get(phrase.lemma)) and member not in grammar.openers:
        said = function_words(pair[bool(at)], "CCONJ", "cc" if at else "cc:preconj", head)
        return [punctuation(",", head)] * bool(at) + said
    separate = member.kind == "clause" and member.surface_subject and not member.shares_subject
    separate = separate and member in grammar.main and phrase.clause_type != "Int"
    if said and said[0].form != "," and (separate or phrase.lemma in CLAUSES.after_comma):
        comma = punctuation(",", head)
        comma.asked = {"subject": "new"} if separate else None  # so an edit may add it
        return [comma, *said]
    return said
