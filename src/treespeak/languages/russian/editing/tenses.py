"""Changing the tense, mood or modal of a parsed Russian clause."""

from treespeak.editing.clauses import Clause, clause_of
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.editor import Wanted
from treespeak.editing.punctuation import core
from treespeak.editing.words import Word, mark
from treespeak.grammar.phrases import Agreement
from treespeak.languages.russian.editing import nouns
from treespeak.languages.russian.editing.commas import DASHES
from treespeak.languages.russian.editing.forms import is_short, plain, reshape
from treespeak.languages.russian.editing.verbs import (
    BEFORE_COPULA,
    CONDITIONAL,
    VERBAL,
    agreement_of,
    be,
    conjugate,
    finite_verb,
    group_start,
    infinitive,
    is_existential,
    is_manner,
    is_passive,
    is_perfective,
    is_predicate,
    particle,
    read_clause,
    sharing,
    tense_of,
)
from treespeak.languages.russian.verbs import finite_features


def set_verbs(draft: Draft, clause: Clause, wanted: Wanted) -> None:
    if wanted.get("Aspect"):
        raise refuse("a Russian verb's aspect is its lemma's; give it another `lemma`")
    was = read_clause(clause)
    if not was.get("Tense") and not was.get("Mood") and not is_predicate(clause):
        raise refuse(f"the clause of {clause.head.form!r} has no finite verb")
    mood = wanted.get("Mood", was.get("Mood")) or ""
    tense = wanted.get("Tense") or was.get("Tense") or tense_of(clause) or "Pres"
    modal = wanted.get("modal") or {"Pot": "мочь", "Nec": "должен"}.get(mood, "")
    if mood in ("Cnd", "Sub") and was.get("Mood") == "Cnd":
        raise refuse("the conditional has no tenses")
    if mood in ("Cnd", "Sub") and wanted.get("Tense") == "Fut":
        raise refuse("the conditional has no future")
    if was.get("Mood") == "Imp" and not clause.subject:
        number = (finite_verb(clause) or clause.head).features.get("Number", "Sing")
        lemma = "вы" if number == "Plur" else "ты"
        you = Word(lemma, lemma, "PRON", "nsubj", {"Case": "Nom", "Number": number, "Person": "2"})
        draft.put_before(group_start(draft, clause), you.attach(clause.head))
        clause.subject = you
    clauses = [clause, *sharing(draft, clause)]
    agreements = [agreement_of(draft, each) for each in clauses]
    if was.get("Mood") == "Cnd":
        draft.remove(
            *(each for c in clauses for each in c.head.dependents if each.lower in CONDITIONAL)
        )
        tense = wanted.get("Tense") or (
            "Fut" if clause.head.upos == "VERB" and is_perfective(draft, clause.head) else "Pres"
        )
        clauses = [clause_of(draft, each.head) for each in clauses]
    if mood == "Imp":
        _command(draft, clauses, agreements[0])
    elif modal:
        _add_modal(draft, clauses, modal, tense, agreements[0])
    else:
        _set_tenses(draft, clauses, "Past" if mood else tense, agreements)
    if mood in ("Cnd", "Sub"):
        verb = finite_verb(clause_of(draft, clause.head)) or clause.head
        conjunction = particle(clause.head, "если")
        draft.put_after(conjunction or verb, Word("бы", "бы", "AUX", "aux").attach(clause.head))


def _set_tenses(
    draft: Draft, clauses: list[Clause], tense: str, agreements: list[Agreement]
) -> None:
    first = finite_verb(clauses[0])
    auxiliary = first is not None and first is not clauses[0].head
    analytic = auxiliary and clauses[0].head.features.get("VerbForm") == "Inf"
    shared = False  # whether the member before has a будет that this one can use
    for clause, agreement in zip(clauses, agreements, strict=True):
        head, verb = clause.head, finite_verb(clause)
        if clause is not clauses[0] and verb is None:
            if analytic and head.features.get("VerbForm") == "Inf" and tense != "Fut":
                conjugate(draft, head, tense, agreements[0])
            # A short form shares the copula of a short form before it.
            if not is_short(head) or is_short(clauses[0].head):
                continue
        elif (
            verb
            and clause is not clauses[0]
            and read_clause(clause).get("Mood")
            and not particle(clauses[0].head, *CONDITIONAL)
            and verb.features.get("Mood") != "Imp"
        ):
            continue
        link = next((each for each in head.having("cc") if each.lower in ("и", "или")), None)
        joined = shared and link and not particle(head, "не") and draft.after(link) is head
        future = set_tense(draft, clause, tense, agreement, bool(joined))
        shared = future and not particle(head, "не")


def set_tense(
    draft: Draft, clause: Clause, tense: str, agreement: Agreement, shared: bool = False
) -> bool:
    """Returns whether the clause is now an imperfective future."""
    head, verb = clause.head, finite_verb(clause)
    command = verb is not None and verb.features.get("Mood") == "Imp"
    if tense_of(clause) == tense and not command:
        return False
    if head.lower in ("нет", "нету"):
        head.lemma, head.features = "быть", {}
        conjugate(draft, head, tense, Agreement(gender="Neut"))
        draft.put_before(head, Word("не", "не", "PART", "advmod", {"Polarity": "Neg"}).attach(head))
    elif verb is None:
        _add_copula(draft, clause, tense, agreement)
    elif verb.lemma.lower() == "быть":
        _set_be(draft, clause, verb, tense, agreement)
    elif is_perfective(draft, verb):
        if tense == "Pres":
            raise refuse(f"{verb.lemma!r} is perfective, and so has no present")
        conjugate(draft, verb, tense, agreement)
    elif tense == "Fut" and verb.lemma.lower() == "мочь":
        verb.lemma, verb.form = "смочь", "Смочь" if verb.form.istitle() else "смочь"
        verb.features = {"Aspect": "Perf"}
        conjugate(draft, verb, tense, agreement)
    elif tense == "Fut":
        if not shared:
            draft.put_before(verb, be(draft, head, "aux", tense, agreement))
        infinitive(draft, verb)
        return True
    else:
        conjugate(draft, verb, tense, agreement)
    return False


def _set_be(draft: Draft, clause: Clause, verb: Word, tense: str, agreement: Agreement) -> None:
    head = clause.head
    main = head if verb is not head else next(iter(head.having("xcomp")), head)
    if tense_of(clause) == "Fut" and main.features.get("VerbForm") == "Inf" and main.upos == "VERB":
        conjugate(draft, main, tense, agreement)
        _give_way(draft, verb, main)
    elif tense != "Pres":
        if verb.lower == "есть" and verb is not head:
            _set_predicate_case(draft, clause, "Ins")
        conjugate(draft, verb, tense, agreement)
    elif verb is head and is_existential(clause):
        negation = particle(head, "не")
        head.features, head.lemma = {}, "нет" if negation else "быть"
        head.respell("нет" if negation else "есть")
        head.features = {} if negation else finite_features("Pres", agreement)
        draft.remove(*filter(None, [negation]))
    elif verb is head:
        other = next(iter(head.having("xcomp", "obl", "advmod")), None)
        if other is None:
            raise refuse("the present of быть is not said, and nothing would be left of the clause")
        _give_way(draft, verb, other)
    else:
        subject, following = clause.subject, draft.after(verb)
        nominal = head.upos in ("NOUN", "PROPN", "NUM") and not head.having("case")
        if (
            nominal
            and subject
            and subject.upos != "PRON"
            and following
            and not particle(head, "не")
        ):
            dash = mark("—").attach(head)
            dash.clings_left = False
            draft.put_before(verb, dash)
        draft.remove(verb)
        _set_predicate_case(draft, clause, "Nom")


def _give_way(draft: Draft, verb: Word, heir: Word) -> None:
    """Take away a form of быть, whose dependents go to another word if it was their head."""
    if heir.head is verb:
        heir.attach(verb.head, verb.relation)
        for each in list(verb.dependents):
            each.attach(heir)
    draft.remove(verb)


def _add_copula(draft: Draft, clause: Clause, tense: str, agreement: Agreement) -> None:
    head, subject = clause.head, clause.subject
    copula = be(draft, head, "aux:pass" if is_passive(clause) else "cop", tense, agreement)
    pair = draft.ordered([subject, head]) if subject else []
    between = draft.between(*pair) if pair else []
    dashes = [
        each
        for each in between
        if each.form in DASHES and not (each.clings_left or each.clings_right)
        if each.head in (head, subject) or draft.after(each) is group_start(draft, clause)
    ]
    this = [each for each in head.having("expl", "cop") if each.lower == "это"]
    if plain(head.lemma) in BEFORE_COPULA and not (
        is_short(head)
        and head.lemma != "должен"
        and subject
        and subject.kind == "nsubj"
        and draft.precedes(subject, head)
    ):
        draft.put_after(head, copula)
    elif dashes or this:
        dash = [*dashes, *this][-1]
        negation = particle(head, "не")
        draft.put_after(dash, *filter(None, [negation]), copula)
        draft.remove(*dashes[-1:], *this)
    elif subject and draft.precedes(head, subject) and head.upos not in ("VERB", "ADJ"):
        draft.put_before(core(draft, subject)[0], copula)
    else:
        start = group_start(draft, clause)
        while (
            start.lower != "не"
            and (each := draft.before(start))
            and each.head is head
            and is_manner(each)
        ):
            start = each
        (draft.put_after if start.lower == "не" else draft.put_before)(start, copula)
    if not (subject and subject.lower == "это"):
        _set_predicate_case(draft, clause, "Ins")


def _set_predicate_case(draft: Draft, clause: Clause, case: str) -> None:
    head = clause.head
    other = "Nom" if case == "Ins" else "Ins"
    declines = head.upos in ("NOUN", "PROPN", "ADJ", "DET") or head.lemma == "один"
    plain_noun = not (head.having("case") or nouns.count_of(head) or is_short(head))
    # A name identifies, so it is what the other noun is said of: столицей была Москва.
    if head.upos == "PROPN" and case == "Ins":
        return
    if declines and plain_noun and head.features.get("Case") == other:
        nouns.set_case(draft, head, case)


def _command(draft: Draft, clauses: list[Clause], agreement: Agreement) -> None:
    subject = clauses[0].subject
    if agreement.person != "2":
        raise refuse("only a clause in the second person can become a command")
    if subject and not subject.dependents:
        draft.remove(subject)
    for clause in clauses:
        head, verb = clause.head, finite_verb(clause)
        if head.upos != "VERB" or is_passive(clause):
            raise refuse(f"{head.form!r} cannot become a command")
        features = {"Mood": "Imp", "Number": agreement.number, "Person": "2", "VerbForm": "Fin"}
        reshape(draft, head, features, VERBAL)
        draft.remove(*([verb] if verb and verb is not head else []))


def _add_modal(
    draft: Draft, clauses: list[Clause], modal: str, tense: str, agreement: Agreement
) -> None:
    """The modal is said once, and each verb becomes its infinitive."""
    if modal not in ("мочь", "должен"):
        raise refuse(f"a parsed clause takes the modals мочь and должен, and not {modal!r}")
    clause = clauses[0]
    if clause.head.lemma.lower() in ("мочь", "смочь", "должен") or clause.head.upos == "ADV":
        raise refuse(f"{clause.head.form!r} takes no modal")
    if finite_verb(clause) is None:
        _add_copula(draft, clause, "Fut", agreement)
        clauses[0] = clause = clause_of(draft, clause.head)
    anchor = finite_verb(clause) or clause.head
    word = Word(modal, modal, "AUX" if modal == "мочь" else "ADJ", "aux").attach(clause.head)
    draft.put_before(anchor, word)
    if modal == "мочь":
        word.lemma = word.form = "смочь" if tense == "Fut" else modal
        conjugate(draft, word, tense, agreement)
    else:
        gender = {"Gender": agreement.gender or "Masc"}
        reshape(draft, word, {"Variant": "Short", "Number": agreement.number} | gender)
        if tense != "Pres":
            draft.put_after(word, be(draft, clause.head, "aux", tense, agreement))
    for each in clauses:
        verb = finite_verb(each)
        if verb and verb is not each.head and each.head.features.get("VerbForm") == "Inf":
            draft.remove(verb)
        elif verb:
            infinitive(draft, verb)
