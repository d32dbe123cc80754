"""Portuguese clauses: the subject of a question."""

from treespeak.languages.romance.differences import State
from treespeak.languages.romance.plans import NEAR_SUBJECT, Fields


def question_subject(grammar: State, fields: Fields) -> float | None:
    clause = fields.clause
    if clause.fronted is None or clause.subject is None:
        return None
    if clause.fronted is clause.complement:
        return NEAR_SUBJECT
    alone = not any(words for _, _, words in fields.late) and clause.fronted is not clause.object
    reason = clause.fronted.lemma.startswith("por")
    pronoun = grammar.is_personal(clause.subject)
    return NEAR_SUBJECT if alone and not (reason or pronoun) else None
