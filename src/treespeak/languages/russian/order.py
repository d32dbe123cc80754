"""The neutral order of Russian words. Each dependent gets a place; the head's is 0."""

from treespeak.grammar.clauses import Clause
from treespeak.grammar.engine import Grammar
from treespeak.grammar.phrases import Phrase, Slot
from treespeak.grammar.tables import words
from treespeak.grammar.terminals import Terminal
from treespeak.languages.russian import WORDS, government
from treespeak.languages.russian.morphology import MORPHOLOGY
from treespeak.languages.russian.pronouns import NEGATIVE, PERSONAL
from treespeak.languages.russian.spelling import shortest

# A place, the dependent that has it, and its words.
Item = tuple[float, Phrase | None, list[Terminal]]
POSTVERBAL = WORDS.set("order.postverbal")
TRAILING = WORDS.set("order.trailing")
_DAYS = WORDS.set("order.days")
_OPENING = _DAYS | WORDS.set("order.opening")
PARENTHETICAL = WORDS.set("order.parenthetical")
_PHASES = WORDS.set("order.phases")
_FREQUENCIES = WORDS.set("order.frequencies")
EARLY = _PHASES | _FREQUENCIES | _OPENING | PARENTHETICAL
BEFORE_MAIN_VERB = 0.5  # after any auxiliary
_POINTING = WORDS.set("order.pointing")
HERE = WORDS.set("order.here")
_AMOUNTING = WORDS.set("order.amounting")
BEFORE_COPULA = WORDS.set("order.before_copula")
DENIED = WORDS.set("order.denied")
_PATHS = WORDS.map("order.paths")
_SPANS = WORDS.map("order.spans")
_ADJECTIVE_ORDER = tuple(map(words, WORDS["order.adjectives"].values()))


def rank(grammar: Grammar, modifier: Phrase, head: Phrase) -> float:
    case = modifier.case
    if not case and modifier.is_nominal and shortest(modifier.preposition) in ("в", "на", "с"):
        case = grammar.case_after(modifier, Slot("modifier", head, "", modifier.preposition))
    return modifier_rank(modifier, case)


def arranged(items: list[Item], head: Phrase) -> list[Terminal]:
    """The words in their usual order, as far as `position` allows."""

    def place(item: Item) -> float:
        usual, each, _ = item
        if each is None or each is head:
            return usual
        if "inside" in each.wording:  # or, for an owner, after a count or an adjective
            return BEFORE_MAIN_VERB if head.is_clause else -15 if head.count else -5
        if each.place is not None and each.place == head.place:  # a predicate with no copula
            return max(usual, 1)
        heavy = head.is_clause and each.kind in ("noun", "name")  # it precedes any adverb
        early = -50 if each is head.surface_subject else min(usual, -25 if heavy else -1)
        moved = {"first": -90, "last": 90, "before": early, "after": max(usual, 1)}
        return moved.get(each.position, usual)

    items = sorted(items, key=place)
    numbered = [at for at, item in enumerate(items) if item[1] and item[1].place is not None]
    ordered = sorted((items[at] for at in numbered), key=lambda item: (item[1] or head).place or 0)
    for at, item in zip(numbered, ordered, strict=True):
        items[at] = item
    return [word for _, _, own in items for word in own]


def follows_head(phrase: Phrase) -> bool:
    """Whether an adjective's or an adverb's dependent comes after it."""
    adverb = phrase.first.kind in ("adverb", "word") and phrase.lemma not in TRAILING
    adverb |= phrase.lemma in ("самый", "такой")
    return not adverb or bool(phrase.preposition or phrase.conjunction)


def adjective_rank(phrase: Phrase) -> float:
    """Below 0 for those that stand before a count too: первые 3 дня."""
    entry = MORPHOLOGY.find(phrase.lemma, "ADJ")
    if phrase.value == "ordinal" or (entry and entry.flags & {"ordinal", "pronominal"}):
        return -2 if phrase.lemma != "другой" else 0
    if phrase.degree:
        return 0.5
    listed = (at or -1 for at, each in enumerate(_ADJECTIVE_ORDER) if phrase.lemma in each)
    return next(listed, 7 if phrase.lemma.endswith("ский") else 6)


def modifier_rank(modifier: Phrase, case: str) -> float:
    """Where from, where to, with whom, where, when; then clauses."""
    first, preposition = modifier.first, shortest(modifier.preposition)
    if first.kind == "adjective":
        return adjective_rank(first)
    if first.kind == "clause":
        return 20
    if first.kind in ("adverb", "word"):
        ranks = ((_DAYS, 8), (_OPENING, 8.5), (_PHASES, -3), (_FREQUENCIES, -2))
        return next((rank for lemmas, rank in ranks if first.lemma in lemmas), 0)
    if first.lemma in government.TIMES or first.value in ("date", "time"):
        return 9 + (first.value == "time" or first.lemma == "час") + _SPANS.get(preposition, 0)
    if preposition in ("в", "на", "с"):
        return {"Gen": 1, "Acc": 3 + (preposition == "на") / 2, "Ins": 4}.get(case, 6)
    return _PATHS.get(
        preposition, 6.5 if preposition in government.PLACES else 5 * bool(preposition)
    )


def has_known_subject(clause: Phrase) -> bool:
    subject = clause.subject.first if clause.subject else clause
    if subject.kind == "noun" and any(each.preposition == "у" for each in clause.modifiers):
        return False
    known = subject.kind == "name" or subject.lemma.lower() in PERSONAL
    marked = subject.antecedent or subject.owner or subject.definite == "Def"
    return bool(known or marked or subject.determiner in _POINTING)


def presents(clause: Clause) -> bool:
    """Whether a clause brings its subject on stage, and so ends with it: идёт дождь."""
    subject, verb = clause.subject, clause.phrase.lemma
    if subject is None or clause.object or clause.complement:
        return False
    new = verb.endswith("требоваться") or (
        clause.existential and not has_known_subject(clause.phrase)
    )
    weather = subject.lemma in ("дождь", "снег") and verb in ("идти", "пойти")
    owned = any(each.preposition == "у" for each in clause.phrase.modifiers)
    amount = bool(subject.count) and verb in _AMOUNTING
    return new or weather or amount or (owned and verb in ("болеть", "заболеть"))


def modifier_place(modifier: Phrase, clause: Clause, auxiliary: bool) -> float:
    first, phrase = modifier.first, clause.phrase
    if modifier in clause.opening:
        return -30 if modifier.position == "before" and first.kind != "clause" else -60
    if first.kind == "clause":
        return 60
    if first.kind == "pronoun" and first.lemma in NEGATIVE:
        return -11
    if first.kind not in ("adverb", "word") or modifier.preposition:
        return 20.5 if modifier.case == "Dat" and not modifier.preposition else 30
    compared = first.degree or any(map(follows_head, first.dependents()))
    if (
        compared
        or first.lemma in POSTVERBAL
        or (first.lemma[:3] == "по-" and first.lemma not in EARLY)
    ):
        return 30
    manner = first.lemma not in EARLY and MORPHOLOGY.dictionary.look_up(first.lemma, "ADV")
    if not manner or clause.copula:
        return -20
    # Manner is the news where nothing else follows the verb: поезд идёт быстро.
    alone = not (clause.object or clause.complement or clause.recipient or phrase.passive)
    if (alone and len(phrase.modifiers) == 1) or phrase.negated:
        return 30
    return BEFORE_MAIN_VERB if auxiliary else -20


def inverted(clause: Clause, items: list[Item], impersonal: bool) -> list[Item]:
    """Put the subject after the verb, and the person concerned before it, where that is usual."""
    phrase, subject = clause.phrase, clause.subject
    predicate = clause.complement if clause.copula else None
    lemma = predicate.lemma if predicate else phrase.lemma
    naming = lemma == "звать" and subject is None
    felt = naming or clause.existential or lemma in government.EXPERIENCING
    person = clause.recipient or (clause.object if felt else None)
    light = subject is None or subject.kind == "pronoun"
    places: dict[Phrase | None, float] = {}
    if person and (felt or (impersonal and not (phrase.modal or phrase.mood in ("Pot", "Nec")))):
        places |= {person: -45} | ({} if light else {subject: 40})
    if lemma in BEFORE_COPULA and (person or subject is None) and not phrase.negated:
        places[predicate] = -1
    follows = any(
        place > 0 and said and not (each and each.is_finite) for place, each, said in items
    )
    asked = clause.fronted not in (None, subject) and not _is_why(clause.fronted)
    if subject and presents(clause):
        places[subject] = -12 if subject.lemma in NEGATIVE else 26
    elif asked and not light and not follows:
        places[subject] = 26
    elif subject and subject.is_clause and predicate and predicate.kind != "noun":
        long = subject.dependents() or lemma in government.WISHING
        places |= {subject: 40} if long else {}
    return [(places.get(each, place) if each else place, each, said) for place, each, said in items]


def _is_why(phrase: Phrase | None) -> bool:
    return phrase is not None and phrase.lemma in ("почему", "зачем")


def opens_clause(grammar: Grammar, modifier: Phrase, clause: Clause) -> bool:
    first, phrase = modifier.first, clause.phrase
    if first.lemma in PARENTHETICAL or first.upos == "INTJ":
        return True
    if first.kind == "clause" or not clause.finite or phrase.mood == "Imp":
        return False
    impersonal = clause.subject is None and not (phrase.person or phrase.number or clause.recipient)
    if presents(clause) or (impersonal and clause.main and not clause.object):
        placed = shortest(modifier.preposition) in government.PLACES and modifier.case != "Acc"
        timed = first.lemma in government.TIMES and modifier.preposition != "на"
        return placed or timed or first.lemma in _OPENING or first.lemma in HERE
    if first.lemma not in _OPENING or first.kind != "adverb" or not clause.says_subject:
        return False
    more = clause.object or clause.complement or clause.recipient or len(phrase.modifiers) > 1
    return clause.main and not clause.question and bool(more or first.lemma not in POSTVERBAL)
