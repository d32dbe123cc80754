"""What follows a tense: the other main clauses, the sequence of tenses, and words of time."""

from collections.abc import Container, Iterator, Mapping

from treespeak.editing.reach.scope import Scope, is_finite, is_sentence
from treespeak.editing.refusal import refuse
from treespeak.languages.reading import put
from treespeak.trees.defaults import role_of
from treespeak.trees.edits import change, option
from treespeak.trees.tree import Node

_PASTS = ("Past", "Imp")


def follow(scope: Scope, clause: Node, was: Mapping[str, str], whole: Container[str]) -> None:
    new, mood = clause.features.get("Tense"), clause.features.get("Mood")
    old, old_mood = was.get("tense", new or ""), was.get("mood", mood or "")
    if (
        not old
        and "tense" in was
        and old_mood != "Imp"
        and (clause is scope.root or "VerbForm" in clause.features)
    ):
        scope.require_finite(clause, "")
    if old_mood == "Imp" and mood != "Imp":
        clause.dependents = [each for each in clause.dependents if each.upos != "INTJ"]
    shared, changed = scope.sharing(clause), [clause]
    for name in (each for each in ("aspect", "mood", "modal") if each in was):
        for each in scope.main_clauses(clause) if name in whole else shared:
            finite = is_finite(each) or (each in shared and "VerbForm" not in each.features)
            if each is not clause and finite and option(each, name) == was[name]:
                change(each, {name: option(clause, name) or None})
                changed += [each] * (name == "mood")
    for each in changed if "mood" in was else ():
        if scope.tables.get("modals_are_moods") and "modal" not in was:
            each.pins.pop("modal", None)
        if mood == "Cnd":
            if each.features.get("Tense") == "Fut" and "tense" not in was:
                each.features["Tense"] = "Pres"
            if modal := scope.tables.get("mood_modals", {}).get(old_mood):
                each.pins.setdefault("modal", modal)
            _in_sequence(scope, each, old or "Pres", "Cnd")
    if old_mood == "Imp" and scope.subject(clause):  # the others have that addressee too
        for each in shared:
            change(each, {"tense": new} if new and "tense" in was else {})
            each.features.pop("Person", None)
    if "Perf" in was.get("aspect", "") and "tense" not in was and new == "Pres":
        _check_times(scope, clause, old, new)
    if "tense" not in was or new is None:
        return
    others = [
        each
        for each in (scope.main_clauses(clause) if "tense" in whole else shared)
        if each is not clause
    ]
    commands = {each.features.get("Mood") == "Imp" for each in others if is_finite(each)}
    if "tense" in whole and old_mood == "Imp" and False in commands:
        raise refuse("a command is joined to a statement, which a tense would part it from")
    alike = _PASTS if old in _PASTS and new not in _PASTS else (old,)
    moving = [
        e for e in others if e.features.get("Tense", "") in alike and (old or old_mood == "Imp")
    ]
    moving = [each for each in moving if each.features.get("Mood") != "Cnd" or mood == "Cnd"]
    for each in moving:
        change(each, {"tense": new})
    for each in (clause, *moving):
        _check_times(scope, each, old, new)
        perfect = "Perf" * ("Perf" in each.features.get("Aspect", ""))
        kind = "Cnd" if each.features.get("Mood") == "Cnd" else perfect
        _in_sequence(scope, each, (old or "Pres") + kind, new + kind)  # a command has none


def _check_times(scope: Scope, clause: Node, old: str, new: str) -> None:
    """ "Yesterday" has no future, and "tomorrow" no past."""
    perfect = "Perf" in clause.features.get("Aspect", "")
    time = "future" if new == "Fut" else "present" if new == "Pres" and not perfect else "past"
    barred = scope.listed("future_words" if time == "past" else "past_words")
    if time == "past" and old == "Pres" and perfect:
        return
    predicate = scope.role(clause, "complement")  # "was busy last week" hangs on "busy"
    below = predicate.dependents if predicate and predicate.upos == "ADJ" else []
    for each in (*clause.dependents, *below):
        if role_of(each):
            continue
        marker = each.pins.get("preposition", "")
        if each.upos == "VERB":  # "Ago" is a verb in some languages.
            form = scope.forms.get(each, "").lower()
            if form in barred and not (marker or each.pins.get("conjunction")):
                raise refuse(f"{form!r} does not go with the {time}")
            continue
        phrases = {each.lemma, *(f"{e.lemma} {each.lemma}" for e in each.dependents)}
        phrases |= {
            e.lemma for e in each.dependents if e.upos != "NOUN" and not e.pins.get("preposition")
        }
        timed = each.upos in ("ADV", "PART") or each.lemma in scope.listed("periods") | barred
        if each.upos == "NOUN" and ("Definite" in each.features or scope.role(each, "determiner")):
            phrases.discard(each.lemma)  # "Tomorrow" may be spelt as "morning" is.
        found = ({marker} | phrases) & barred if timed else set()
        if found and marker not in scope.listed("timeless_prepositions"):
            raise refuse(f"{min(found)!r} does not go with the {time}")


def _in_sequence(scope: Scope, clause: Node, old: str, new: str) -> None:
    rules = [e for e in scope.tables.get("sequence", ()) if old in e["from"] and new in e["to"]]
    for below, kinds in _dependent_clauses(scope, clause) if rules else ():
        rule = next((each for each in rules if not each["under"].isdisjoint(kinds)), None)
        state = [below.features.get(each) for each in ("Tense", "Mood")]
        state = [*filter(None, state), *filter(None, [str(below.pins.get("modal", ""))])]
        keys = [" ".join([*filter(None, state), below.features.get("Aspect", "")]).strip()]
        keys += [" ".join(filter(None, state))]
        keys += [keys[-1].removesuffix(f" {below.pins.get('modal')}") + " modal"] * (
            "modal" in below.pins
        )
        if "modal" in below.pins and not scope.tables.get("modals_are_moods"):
            keys.append(keys[-1].removesuffix(" modal"))  # It has tenses like any other verb.
        keys.insert(0, f"{keys[0]} {below.lemma}")
        key = rule and next((each for each in keys if each in rule["change"]), None)
        if rule and key:
            put(below, rule["change"][key])
            _in_sequence(scope, below, old, new)


def _dependent_clauses(scope: Scope, clause: Node) -> Iterator[tuple[Node, set[str]]]:
    """Each finite clause that depends on one, with its kind, conjunction, head and wordings."""
    for head in (clause, *scope.within(clause)):
        for node in head.dependents:
            if node.relation == "LIST" or is_sentence(node) or "outside" in str(node.options):
                continue
            members = scope.leaves(node)
            pins = members[0].pins | node.pins
            marker = str(pins.get("conjunction") or pins.get("preposition") or "")
            kind = (
                "complement" if role_of(node) or marker in scope.listed("complementisers") else ""
            )
            kind = kind or ("relative" if head.upos != "VERB" and not marker else "adverbial")
            members = [e for e in members if is_finite(e) and not scope.is_beyond(e, clause)]
            for each in members:
                yield (
                    each,
                    {kind, marker, head.lemma, *str(each.options.get("wording", "")).split()},
                )
