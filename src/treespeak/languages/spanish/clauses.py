"""Spanish clauses: doubled clitics, and the subject of a question."""

from treespeak.languages.romance import clauses
from treespeak.languages.romance.differences import State
from treespeak.languages.romance.plans import FAR_SUBJECT, NEAR_SUBJECT, OBJECT, Fields
from treespeak.languages.romance.pronouns import agreeing_clitic


def place_subject(grammar: State, fields: Fields) -> None:
    """A clitic doubles a stressed pronoun, a topic, and the one who likes: a Ana le gusta."""
    clause = fields.clause
    experienced = grammar.verb_is("verbs.subject_after", clause.phrase)
    for case, phrase in (("Acc", clause.object), ("Dat", clause.recipient)):
        if phrase is None or phrase not in grammar.said or phrase.preposition:
            continue
        topic = phrase.position == "first" and grammar.choices.opened is None
        topic &= phrase.kind in ("name", "noun") and (case == "Dat" or phrase.definite == "Def")
        if fields.clitics and not topic:
            continue
        liking = experienced and case == "Dat"
        marked = grammar.said[phrase].words[0].form == "a"
        if liking or topic or (marked and grammar.is_personal(phrase.first)):
            fields.clitics.append(agreeing_clitic(grammar, grammar.agreement(phrase), case))
        if liking and not (clause.fronted or phrase.position) and clause.finite:
            fields.opening += grammar.extract(phrase, *(words for _, _, words in fields.late))
    cases = [each.features.get("Case") for each in fields.clitics]
    third = cases == ["Acc"] and fields.clitics[0].features["Person"] == "3"
    if third and clause.recipient and not clause.recipient.preposition:  # se lo dimos a Ana
        fields.clitics.append(agreeing_clitic(grammar, grammar.agreement(clause.recipient), "Dat"))
    noun = clause.subject
    determined = noun and (noun.definite or noun.determiner or noun.count or noun.owner)
    if fields.verb.passive and noun and noun.kind == "noun" and not determined:
        noun.position = noun.position or "after"  # A bare noun does not open a clause.
    clauses.place_subject(grammar, fields)


def question_subject(grammar: State, fields: Fields) -> float | None:
    clause = fields.clause
    below = clause.complement
    if grammar.is_personal(clause.subject):
        polite = clause.subject is not None and clause.subject.lemma.startswith("usted")
        return NEAR_SUBJECT if clause.fronted or polite else None
    if below and below is not clause.fronted and below.first.kind == "adjective":
        if below.members or any(each.upos != "ADV" for each in below.node.dependents):
            return NEAR_SUBJECT if clause.fronted else None  # It would end a long predicate.
        return OBJECT + 1
    if clause.fronted:
        bare = below and below.is_clause and below.first.object in (None, clause.fronted)
        return FAR_SUBJECT if bare else NEAR_SUBJECT
    return None if clause.object or below else NEAR_SUBJECT
