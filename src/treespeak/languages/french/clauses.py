"""French clauses: inversion, est-ce que, and ne … pas."""

from treespeak.grammar.terminals import Terminal, function_words
from treespeak.languages.french import WORDS
from treespeak.languages.romance.differences import State
from treespeak.languages.romance.plans import MANNER, SPEECH, Fields
from treespeak.languages.romance.vocabulary import determiner_word

_BEFORE_JE = dict(WORDS.rows("pairs.before_je"))
_SIMPLE_INVERSION = WORDS.set("pronouns.simple_inversion")
_STYLES = frozenset({"est-ce-que", "resumed"})


def place_subject(grammar: State, fields: Fields) -> None:
    clause, subject, head = fields.clause, fields.clause.subject, fields.group.main
    if fields.verb.mood == "Imp" and subject and grammar.is_personal(subject):
        grammar.omit(subject)
        fields.subject = []
    elif subject and subject.is_clause and subject.is_finite and _is_extraposed(fields):
        fields.postpone_subject(SPEECH)
        fields.subject = function_words("il", "PRON", "expl", head)
    elif clause.existential:
        fields.subject = function_words("il", "PRON", "expl", head)
    elif fields.verb.mood == "Imp" and subject:
        raise grammar.error(subject.node, "has only a pronoun as the subject of a command")
    what = bool(clause.fronted and clause.fronted.lemma == "que" and len(fields.fronted) == 1)
    if what and clause.slot.role != "relative":
        _ask_what(fields)
    elif subject and clause.fronted is subject and clause.question:
        fields.fronted += _est_ce("qui", head) if "est-ce-que" in clause.phrase.wording else []
    asks = clause.fronted and clause.slot.role != "relative"
    placed = clause.phrase.lemma in grammar.copulas and _inverts_simply(fields)
    ends_in_copula = asks and (clause.complement is clause.fronted or placed)
    if clause.question and clause.finite and not (subject and clause.fronted is subject):
        _invert(grammar, fields, what)
    elif _is_subject_clitic(grammar, fields):
        if subject and subject.position == "after":  # dit-il
            _put_after_verb(fields, fields.subject.pop())
    elif ends_in_copula or (subject and subject.position == "after"):
        fields.postpone_subject(MANNER)
    elif subject and "resumed" in clause.phrase.wording:  # peut-être Léa viendra-t-elle
        modifiers = clause.phrase.modifiers
        if any(grammar.is_in("adverbs.inverting", each.lemma) for each in modifiers):
            _put_after_verb(fields, _resuming(grammar, fields))


def _is_extraposed(fields: Fields) -> bool:
    subject = fields.clause.subject
    return bool(fields.subject and subject and subject.position not in ("before", "first"))


def _ask_what(fields: Fields) -> None:
    clause, word = fields.clause, fields.fronted[0]
    as_subject = clause.fronted is clause.subject
    if not clause.finite:
        word.form = "que" if clause.main else "quoi"
    elif not clause.main:
        word.form = "qui" if as_subject else "que"
        fields.fronted.insert(0, Terminal("ce", "ce", "PRON", "dep", word))
    elif as_subject:
        fields.fronted += _est_ce("qui", fields.group.main)


def _is_subject_clitic(grammar: State, fields: Fields) -> bool:
    subject = fields.subject
    forms = (*grammar.words.personals, "ce")
    return len(subject) == 1 and subject[0].upos == "PRON" and subject[0].form in forms


def _resuming(grammar: State, fields: Fields) -> Terminal:
    """The pronoun that repeats a subject after its verb."""
    clause = fields.clause
    lemma = grammar.personal(clause.agreement).lemma
    on = clause.subject is not None and clause.subject.lemma == "on"
    return Terminal("on" if on else lemma, lemma, "PRON", "expl:subj", fields.group.main)


def _invert(grammar: State, fields: Fields, what: bool) -> None:
    clause, first, wording = fields.clause, fields.group.words[0], fields.clause.phrase.wording
    if "intonation" in wording:
        return
    if clause.phrase.shares_subject and clause.slot.previous:
        wording |= clause.slot.previous.wording & {"est-ce-que"}  # One serves the whole list.
    clitic = _is_subject_clitic(grammar, fields)
    pronoun = fields.subject[0] if clitic else _resuming(grammar, fields)
    if pronoun.form == "ce":
        awkward = what or not grammar.is_in("verbs.before_ce", first.form)
    else:
        awkward = pronoun.form == "je" and first.form not in _BEFORE_JE
        awkward |= clause.subject is not None and clause.subject.lemma == "ça"
    late = "inverted" in wording or (clause.subject and clause.subject.position == "after")
    if not clitic and (late or (_inverts_simply(fields) and not wording & _STYLES)):
        fields.postpone_subject(MANNER)
        if not (clause.fronted or "inverted" in wording):
            fields.fronted += _est_ce("que", fields.group.main)
    elif "est-ce-que" in wording or (
        (awkward or (what and not clitic)) and "resumed" not in wording
    ):
        if not clause.phrase.shares_subject:
            fields.fronted += _est_ce("que", fields.group.main)
    else:
        _put_after_verb(fields, pronoun)
        fields.subject = [] if clitic else fields.subject


def _put_after_verb(fields: Fields, pronoun: Terminal) -> None:
    first = fields.group.words[0]
    first.form = _BEFORE_JE.get(first.form, first.form) if pronoun.form == "je" else first.form
    linked = pronoun.form[0] in "eio" and first.form.endswith(("a", "e", "c"))
    pronoun.form, pronoun.space_before = f"{'-t' * linked}-{pronoun.form}", False
    fields.enclitic_subject = [pronoun]


def negate(grammar: State, fields: Fields) -> None:
    clause, head = fields.clause, fields.group.main
    phrase, thing = clause.phrase, clause.object
    for each in (clause.subject, thing):
        if each and "Floats" in each.features:  # nous sommes tous partis
            word = determiner_word(
                grammar, each.features.pop("Floats"), grammar.agreement(each), head
            )
            word.node = each.determiner_node
            fields.medial.append(word)
    if thing and thing.kind == "pronoun" and thing.lemma in ("rien", "tout"):
        light = len(grammar.said[thing].words) == 1 and not thing.position
        if light and thing.number != "Plur":
            fields.medial += grammar.extract(thing, *fields.late_words)
    alone = "Negator" in phrase.features or "without-pas" in phrase.wording
    if phrase.negated and not (fields.negatives or alone):
        early = [w for w in fields.medial if grammar.is_in("adverbs.before_pas", w.lemma)]
        rest = [w for w in fields.medial if w not in early]
        fields.medial = [*early, *function_words("pas", "ADV", "advmod", head), *rest]
    negative = phrase.negated or (fields.verb.negated and clause.slot.preposition != "sans")
    if (negative and "without-ne" not in phrase.wording) or "ne" in phrase.wording:
        fields.preverbal = function_words(grammar.language.negator, "ADV", "advmod", head)
        fields.preverbal[0].features = {"Polarity": "Neg"}
    if fields.verb.form == "Inf" and not any(w.node and w.node.pins for w in fields.medial):
        early = [w for w in fields.medial if grammar.is_in("adverbs.before_infinitive", w.lemma)]
        if fields.verb.negated or (early and len(fields.group.words) == 1):
            fields.preverbal, fields.medial = fields.preverbal + fields.medial, []


def _inverts_simply(fields: Fields) -> bool:
    """Whether a noun may just follow its verb, with nothing to mistake it for an object."""
    clause, asked = fields.clause, fields.clause.fronted
    if asked is None or clause.subject is None or clause.subject.kind == "pronoun":
        return False
    if not fields.subject or fields.verb.negated or any(fields.late_words):
        return False
    if asked.determiner:
        return asked is not clause.object or asked.determiner != "quel"
    return asked.lemma in _SIMPLE_INVERSION or asked is clause.complement


def _est_ce(last: str, head: Terminal) -> list[Terminal]:
    est, ce, that = function_words(f"est -ce {last}", "PART", "mark", head)
    ce.space_before = False
    return [est, ce, that]
