"""The neutral order of Russian words. Each dependent gets a place; the head's is 0."""

from treespeak.grammar.rules import Clause, Grammar, Phrase, Slot, Terminal
from treespeak.languages.russian import GOVERNMENT, ORDER, VERBS, government, ruled
from treespeak.languages.russian.morphology import MORPHOLOGY
from treespeak.languages.russian.spelling import shortest

# A place, the dependent that has it, and its words.
Item = tuple[float, Phrase | None, list[Terminal]]
_OPENING = ORDER.days | ORDER.opening
EARLY = ORDER.phases | ORDER.frequencies | _OPENING | ORDER.parenthetical
AFTER_NOUN = ORDER.trailing | ORDER.postverbal
BEFORE_MAIN_VERB = 0.5  # after any auxiliary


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
    adverb = phrase.first.kind in ("adverb", "word") and phrase.lemma not in ORDER.trailing
    adverb |= phrase.lemma in ("самый", "такой")
    return not adverb or bool(phrase.preposition or phrase.conjunction)


def is_compared(phrase: Phrase) -> bool:
    """Whether a comparative has its standard in the genitive: старше 18 лет."""
    return phrase.degree == "Cmp" and any(each.case == "Gen" for each in phrase.dependents())


def adjective_rank(phrase: Phrase) -> float:
    """Below 0 for those that stand before a count too: первые 3 дня."""
    entry = MORPHOLOGY.find(phrase.lemma, "ADJ")
    regional = phrase.lemma.endswith("ский") and not phrase.lemma.endswith("ческий")
    listed = {*entry.flags, *entry.forms} if entry else None
    return float(ruled("adjective_rank", phrase, entry=listed, regional=regional))


def rank(grammar: Grammar, modifier: Phrase, head: Phrase) -> float:
    first, preposition, case = modifier.first, shortest(modifier.preposition), modifier.case
    if first.kind == "adjective":
        return adjective_rank(first)
    timed = first.lemma in government.TIMES or first.value in ("date", "time")
    if preposition in ("в", "на", "с") and first.is_nominal and not (case or timed):
        case = grammar.case_after(modifier, Slot("modifier", head, "", modifier.preposition))
    return float(ruled("rank", modifier, preposition=preposition, case=case, timed=timed))


def has_known_subject(clause: Phrase) -> bool:
    return bool(ruled("known", clause, who=clause.subject.first if clause.subject else clause))


def says_there_is(clause: Phrase) -> bool:
    late = clause.subject is not None and clause.subject.position in ("", "after", "last")
    return clause.lemma in VERBS.existing and late and not has_known_subject(clause)


def presents(clause: Clause) -> bool:
    """Whether a clause brings its subject on stage, and so ends with it: идёт дождь."""
    phrase = clause.phrase
    if clause.subject is None or clause.object or clause.complement:
        return False
    bare = all(each.kind == "adverb" or each.preposition == "у" for each in phrase.modifiers)
    new, existing = not has_known_subject(phrase), says_there_is(phrase)
    return bool(ruled("presents", clause, bare=bare, new=new, existing=existing))


def modifier_place(modifier: Phrase, clause: Clause, auxiliary: bool) -> float:
    first, early = modifier.first, modifier.first.lemma in EARLY
    listed = first.kind in ("adverb", "word") and MORPHOLOGY.dictionary.look_up(first.lemma, "ADV")
    known = {
        "opening": modifier in clause.opening,
        "compared": first.degree or any(map(follows_head, first.dependents())),
        "styled": first.lemma.startswith("по-") and not early,
        "manner": (listed and not early) or first.lemma.endswith("чески"),
        "only": len(clause.phrase.modifiers) == 1,
    }
    return float(ruled("modifier_place", modifier, verb=clause, auxiliary=auxiliary, **known))


def inverted(clause: Clause, items: list[Item], impersonal: bool) -> list[Item]:
    """Put the subject after the verb, and the person concerned before it, where that is usual."""
    phrase, subject = clause.phrase, clause.subject
    predicate = clause.complement if clause.copula else None
    lemma = predicate.lemma if predicate else phrase.lemma
    naming = lemma == "звать" and subject is None
    felt = naming or clause.existential or lemma in GOVERNMENT.experiencing
    person = clause.recipient or (clause.object if felt else None)
    leads = person and (
        felt or (impersonal and not (phrase.modal or phrase.mood in ("Pot", "Nec")))
    )
    follows = any(at > 0 and said and not (each and each.is_finite) for at, each, said in items)
    known = {"predicate": predicate, "concerned": person, "leads": leads, "follows": follows}
    known |= {"presents": presents(clause), "asks_who": clause.fronted is subject}
    known |= {"long": bool(subject and subject.is_clause and subject.dependents())}
    places = {person: -45.0} if leads else {}
    for each, table in ((predicate, "predicate_place"), (subject, "subject_place")):
        if each and (found := ruled(table, clause, **known)):
            places[each] = float(found)
    return [(places.get(each, place) if each else place, each, said) for place, each, said in items]


def is_aside(phrase: Phrase) -> bool:
    framing = f"{phrase.preposition} {phrase.lemma}" in ORDER.frames
    return framing or phrase.first.lemma in ORDER.parenthetical or phrase.first.upos == "INTJ"


def opens_clause(grammar: Grammar, modifier: Phrase, clause: Clause) -> bool:
    first, marker = modifier.first, shortest(modifier.preposition)
    told = bool(clause.subject or clause.object or clause.recipient)
    told |= clause.phrase.person in ("1", "2") or clause.phrase.number == "Sing"
    below = [*clause.object.walk(), clause.complement] if clause.object else []
    known = {
        "whole": f"{modifier.preposition} {first.lemma}",
        "timed": (first.lemma in government.TIMES or first.value == "date") and marker != "на",
        "rival": any(each and (each.is_clause or each.preposition) for each in below),
        "setting": presents(clause) or (clause.main and not told),
        "only": len(clause.phrase.modifiers) == 1,
    }
    return is_aside(modifier) or bool(ruled("opens", modifier, verb=clause, marker=marker, **known))
