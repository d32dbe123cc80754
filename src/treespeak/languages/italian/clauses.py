"""Italian clauses: the subject of a question."""

from treespeak.languages.romance.differences import State
from treespeak.languages.romance.plans import FAR_SUBJECT, Fields


def question_subject(grammar: State, fields: Fields) -> float | None:
    fronted = fields.clause.fronted
    return FAR_SUBJECT if fronted and fronted.lemma != "perché" else None
