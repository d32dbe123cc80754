"""Where the constituents of a German clause stand: first, between the verbs, or after them."""

from treespeak.grammar.phrases import Clause, Phrase, Slot
from treespeak.grammar.terminals import Terminal, function_words
from treespeak.languages.german import LISTS, WORDS
from treespeak.languages.german.order import Rank, is_light
from treespeak.languages.german.predicates import Item, equates
from treespeak.languages.german.state import State

_BESIDE_NICHT = {(kind, lemma): int(side) for kind, lemma, side in WORDS.rows("order.beside_nicht")}


def verb_place(clause: Clause) -> str:
    """Where the finite verb stands: `first`, `second` or `last`."""
    phrase, slot = clause.phrase, clause.slot
    if not clause.finite:
        return "last"
    if clause.main and {"verb-first", "no-subject"} <= phrase.wording and clause.says_subject:
        return "first" if clause.subject and clause.subject.is_clause else "second"
    if is_denied_speech(phrase, slot) or (clause.fronted and "free" in phrase.wording):
        return "last"
    for place in ("last", "first", "second"):
        if f"verb-{place}" in phrase.wording:
            return place
    if clause.main or slot.conjunction in LISTS.coordinating:
        return "second"
    if phrase.given.get("conjunction") == "" and not clause.fronted and slot.role != "relative":
        return "first" if slot.role == "modifier" else "second"
    return "last"


def is_denied_speech(phrase: Phrase, slot: Slot) -> bool:
    """Once denied, "ich glaube, er kommt" needs "dass", unless its writer did without."""
    above = slot.governor
    if above is None or slot.role != "complement" or "verb-second" not in phrase.wording:
        return False
    plain = not (phrase.mood or phrase.position == "first" or phrase.conjunction)
    return plain and above.negated and "late-nicht" not in above.wording


def given_place(grammar: State, phrase: Phrase | None) -> int | None:
    """The number that a phrase was given, or in an edit the place where its writer had it."""
    if phrase is None:
        return None
    return grammar.choices.written.get(phrase.node) if phrase.place is None else phrase.place


def first_place(
    grammar: State, clause: Clause, items: list[Item], fronted: list[Terminal], head: Terminal
) -> list[Terminal]:
    """Take from the items what goes before a finite verb that does not close its clause."""
    phrase = clause.phrase

    def take(wanted: list[Item]) -> list[Terminal]:
        items[:] = [each for each in items if each not in wanted]
        return [word for each in wanted for word in each.words]

    greetings = [e for e in clause.opening if e.upos == "INTJ" and e.lemma != "bitte"]
    start = take([each for each in items if each.phrase in greetings])
    opening = _opening(grammar, clause, items)
    if fronted or clause.question:
        apart = [each for each in opening if each.rank >= Rank.AFTER or each.is_numbered]
        _keep_together([each for each in opening if each.rank < Rank.AFTER and not apart], items)
        return start + take([e for e in apart if e.rank >= Rank.AFTER]) + fronted
    if opening or phrase.mood == "Imp" or phrase.shares_subject or verb_place(clause) == "first":
        return start + take(opening)
    free = [each for each in items if each.rank < Rank.AFTER and "es-first" not in phrase.wording]
    chosen = [each for each in free if each.phrase and each.phrase.position == "before"]
    chosen = [each for each in chosen if not each.is_numbered]
    chosen += [each for each in free if each.slot.role == "subject"]
    chosen += [each for each in free if not each.phrase and each.rank == Rank.SUBJECT]
    chosen += [each for each in free if each.slot.role == "recipient"]
    chosen += free if "no-subject" in phrase.wording else []
    return start + (take(chosen[:1]) or function_words("es", "PRON", "expl", head))


def _opening(grammar: State, clause: Clause, items: list[Item]) -> list[Item]:
    """The item that was asked to be first, and any that the writer has beside it."""
    phrase, own = clause.phrase, [(each, each.phrase) for each in items if each.phrase]
    numbers = [(each.place, at) for at, (_, each) in enumerate(own) if each.place is not None]
    subject = clause.subject if clause.says_subject else None
    found = [item for item, each in own if each.place is None and each.position == "first"]
    if numbers and phrase.place is not None and (subject is None or subject.place is not None):
        number, at = min(numbers)
        free = phrase.wording.isdisjoint(("verb-first", "es-first")) and not phrase.shares_subject
        found += [own[at][0]] if number < phrase.place and free else []
    beside = [item for item, each in own if "fronted" in each.wording]
    if any(each.slot.role == "agent" and not each.is_numbered for each in beside):
        beside = []
    if not (found or beside):
        early = [e for _, e in own if e.position == "before" and e not in clause.modifiers]
        early = [e for e in early + clause.opening if e.node not in grammar.choices.written]
        unordered = subject and subject.place is None
        found = [item for item, each in own if each in early and (each.place is None or unordered)]
    found = found[:1] + [each for each in beside if each not in found[:1]]
    return sorted(found, key=lambda each: given_place(grammar, each.phrase) or 0)


def _keep_together(opening: list[Item], items: list[Item]) -> None:
    """What shared the first place stays in one piece when a question turns it out."""
    if len(opening) > 1:
        main = next((each for each in opening if each.slot.role != "modifier"), opening[-1])
        main.words = [word for each in opening for word in each.words]
        items[:] = [each for each in items if each is main or each not in opening]


def arrange(grammar: State, clause: Clause, items: list[Item]) -> tuple[list[Item], list[Item]]:
    """The middle field and what follows the verbs. Items with a given place keep their order."""
    places = {each: given_place(grammar, each.phrase) for each in items}
    for each in items:
        loose = each.has("usual-place") or (each.has("fronted") and each.slot.role != "subject")
        if each.phrase and loose:
            places[each] = each.phrase.place
    if clause.question and any(at is not None for at in places.values()):
        for each in items:  # what was first keeps as much of its scope as it can
            if places[each] is None and each.slot.role == "modifier" and _is_setting(clause, each):
                each.rank = Rank.NEW_SUBJECT - 0.5
            elif clause.copula and each.phrase and each.phrase.lemma == "es":  # Ist es sein Ziel?
                places[each] = places[each] if clause.subject and is_light(clause.subject) else 0
    late = [each for each in items if _follows_verbs(each)]
    end = max((places[each] or 0 for each in items if each not in late), default=0)
    late = [each for each in late if each.has("extraposed") or (places[each] or end) >= end]
    negator = [each for each in items if each.rank == Rank.NOT and not each.phrase]
    middle = _merged([each for each in items if each not in late + negator], places)
    if negator:
        row = [each for each in middle if not each.has("aside")]
        denied = row[_place_of_nicht(clause, row, places) :]
        openers = {each.words[0].form for each in denied if places[each] and not each.is_numbered}
        if (unclear := openers & LISTS.restricting) and not denied[0].has("denied"):
            raise grammar.error(clause.phrase.node, f"cannot put nicht before {min(unclear)!r}")
        middle.insert(middle.index(denied[0]) if denied else len(middle), negator[0])
    return middle, _merged(late, places)


def _is_setting(clause: Clause, item: Item) -> bool:
    needed = clause.phrase.lemma in LISTS.verbs_of_place and not clause.complement
    last = Rank.CAUSE if needed or item.has("usual-place") else Rank.PLACE
    return Rank.OPENING <= item.rank <= last or getattr(item.phrase, "preposition", "") == "als"


def _follows_verbs(item: Item) -> bool:
    if item.has("extraposed"):
        needed = item.slot.role in ("subject", "object") and not item.is_numbered
        return item.rank >= Rank.AFTER or not needed
    return item.rank >= Rank.AFTER and not item.has("in-place")


def _merged(items: list[Item], places: dict[Item, int | None]) -> list[Item]:
    """Each item with no given place goes where it is on the wrong side of the fewest others."""
    row = sorted((e for e in items if places[e] is not None), key=lambda e: places[e] or 0)
    if not row:
        return items
    for item in reversed([each for each in items if places[each] is None]):
        costs = [0.0]
        for each in row:
            weight = 9 if min(each.rank, item.rank) < Rank.NEW_SUBJECT else 1
            if item.phrase and is_light(item.phrase) and each.phrase and not is_light(each.phrase):
                weight *= each.slot.role != "subject"
            costs.append(costs[-1] + weight * ((each.rank > item.rank) - (each.rank < item.rank)))
        free = [at for at in range(len(costs)) if at == len(row) or not row[at].has("aside")]
        row.insert(min(free, key=costs.__getitem__), item)
    return row


def _place_of_nicht(clause: Clause, middle: list[Item], places: dict[Item, int | None]) -> int:
    """Before the predicate and whatever else at the field's end belongs closely to the verb."""
    if denied := [each for each in middle if each.has("denied")]:
        return middle.index(denied[0])
    if "late-nicht" in clause.phrase.wording:  # but before an agent that an edit has brought
        new = [e for e in middle[-1:] if e.slot.role == "agent" and places[e] is None]
        return len(middle) - (bool(new) and any(places.values()))
    for at, phrase in enumerate(each.phrase for each in middle):
        if phrase and (key := (phrase.definite or phrase.kind, phrase.lemma)) in _BESIDE_NICHT:
            return at + _BESIDE_NICHT[key]
    predicates = [e for e in middle if e.slot.role == "complement" and e.rank > Rank.NOT]
    at = middle.index(predicates[0]) if predicates else len(middle)
    copular = clause.copula and at < len(middle)
    if copular and equates(clause):  # parses often take the one noun for the other
        at = max(n for n, each in enumerate(middle) if each.slot.role in ("subject", "complement"))
        at += middle[at].rank == Rank.ACCUSATIVE_PRONOUN  # Der Chef ist es nicht.
    while at and Rank.NOT < middle[at - 1].rank < Rank.AFTER:
        before, rest = middle[at - 1].phrase, middle[at:]
        later = any(e.rank == Rank.MANNER or (e.phrase and e.phrase.is_nominal) for e in rest)
        passed = copular or (later and middle[at - 1].rank == Rank.PLACE)
        phrasal = before and (before.is_nominal or middle[at - 1].rank == Rank.PLACE)
        if before and phrasal and (passed or before.determiner in LISTS.partitives):
            break
        at -= 1
    return at - (at == len(middle) and at > 0 and _is_news(clause, middle[-1]))


def _is_news(clause: Clause, last: Item) -> bool:
    """Whether the clause leads up to its last phrase: "Dazu zählt nicht der Hafen"."""
    phrase = clause.phrase
    if last.phrase is None or last.phrase.kind == "pronoun":
        return False
    if last.slot.role == "object":
        return phrase.lemma == "haben"
    listed = phrase.lemma in LISTS.listing_verbs or "es-first" in phrase.wording
    listed |= equates(clause) or (last.rank == Rank.NEW_SUBJECT and not clause.complement)
    return last.slot.role == "subject" and listed


def trailing(
    grammar: State, below: list[Phrase], words: list[Terminal], last: Item | None, closed: bool
) -> list[Terminal]:
    """The words of nouns' and adjectives' dependents that leave them, to follow the verbs.

    Args:
        last: The middle field's last phrase. `closed` tells whether any word comes after it.
    """
    end = next((e for e in reversed(last.words) if e.form != ","), None) if last else None
    inside = list(end.node.walk())[1:] if end and end.asked and end.node else []
    movable = any(e.upos == "VERB" or e.pins.get("preposition") in LISTS.comparing for e in inside)
    if end and end.asked and movable:
        end.asked["closed"] = str(closed)  # so that an edit looks inside
    moved: list[Terminal] = []
    for each in reversed(below):
        said = grammar.said[each]
        ends = closed and end in said.words and "in-place" not in each.wording
        if (ends or "extraposed" in each.wording) and said.head not in moved:
            own = set(said.words)
            moved[:0] = [e for e in words if e in own or (e.form == "," and e.head is said.head)]
    return list(dict.fromkeys(moved))
