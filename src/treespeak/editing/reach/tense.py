"""What follows a tense: the other main clauses, the sequence of tenses, and words of time."""

from collections.abc import Container, Iterator, Mapping

from treespeak.editing.reach.scope import Scope, is_finite, is_sentence
from treespeak.editing.refusal import refuse
from treespeak.languages.reading import put
from treespeak.trees.defaults import role_of
from treespeak.trees.edits import change, option
from treespeak.trees.tree import Node

_PASTS = ("Past", "Imp")
_STATE = ("tense", "mood", "modal", "aspect")


def follow(scope: Scope, clause: Node, was: Mapping[str, str], whole: Container[str]) -> None:
    new, mood = clause.features.get("Tense"), clause.features.get("Mood")
    old, old_mood = was.get("tense", new or ""), was.get("mood", mood or "")
    if not old and "tense" in was and old_mood != "Imp":
        scope.require_finite(clause, "")
    if mood == "Imp" and "aspect" in was and "Perf" in clause.features.get("Aspect", ""):
        raise refuse("a command has no perfect")
    if old_mood == "Imp" and mood != "Imp":
        clause.dependents = [each for each in clause.dependents if each.upos != "INTJ"]
    shared, changed = scope.sharing(clause), [clause]
    for name in (each for each in ("aspect", "mood", "modal") if each in was):
        for each in main_clauses(scope, clause) if name in whole else shared:
            finite = is_finite(each) or (each in shared and "VerbForm" not in each.features)
            if each is not clause and finite and option(each, name) == was[name]:
                change(each, {name: option(clause, name) or None})
                changed += [each] * (name == "mood")
    if "modal" in was and clause.pins.get("modal") == clause.lemma:  # It has that modal already.
        del clause.pins["modal"]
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
    left_perfect = "Perf" in was.get("aspect", "") and "tense" not in was and new == "Pres"
    if left_perfect and (clash := _clash(scope, clause, old, "Pres")):
        raise refuse(clash)
    if "tense" not in was or new is None:
        return
    others = main_clauses(scope, clause) if "tense" in whole else shared
    others = [each for each in others if each is not clause]
    commands = {each.features.get("Mood") == "Imp" for each in others if is_finite(each)}
    if "tense" in whole and old_mood == "Imp" and False in commands:
        raise refuse("a command is joined to a statement, which a tense would part it from")
    alike = _PASTS if old in _PASTS and new not in _PASTS else (old,)
    moving = [e for e in others if option(e, "tense") in alike and (old or old_mood == "Imp")]
    moving = [each for each in moving if each.features.get("Mood") != "Cnd" or mood == "Cnd"]
    for each in moving:
        change(each, {"tense": new})
    for each in (clause, *moving):
        if clash := _clash(scope, each, old, new):
            raise refuse(clash)
        perfect = "Perf" * ("Perf" in each.features.get("Aspect", ""))
        kind = "Cnd" if each.features.get("Mood") == "Cnd" else perfect
        _in_sequence(scope, each, (old or "Pres") + kind, new + kind)  # a command has none


def main_clauses(scope: Scope, clause: Node) -> list[Node]:
    """Those of a clause's sentence. One that the parse has in a list of phrases would be missed."""
    clauses = scope.main_clauses(clause)
    for node in (node for each in clauses for node in scope.within(each)):
        first, *others = scope.leaves(node)
        for each in filter(is_finite, others) if first.upos in ("NOUN", "PROPN", "PRON") else ():
            if not (each.pins.get("conjunction") or scope.is_beyond(each, clause)):
                raise refuse(f"{each.lemma!r} may head a clause that the parse has missed")
    return clauses


def _clash(scope: Scope, clause: Node, old: str, new: str) -> str:
    """Why a clause cannot have a tense: "yesterday" has no future, and "tomorrow" no past."""
    perfect = "Perf" in clause.features.get("Aspect", "")
    time = "future" if new == "Fut" else "present" if new == "Pres" and not perfect else "past"
    barred = scope.listed("future_words" if time == "past" else "past_words")
    if time == "past" and old == "Pres" and perfect:
        return ""
    predicate = scope.role(clause, "complement")  # "was busy last week" hangs on "busy"
    below = predicate.dependents if predicate and predicate.upos == "ADJ" else []
    for each in (*clause.dependents, *below):
        if role_of(each):
            continue
        marker = each.pins.get("preposition", "")
        if each.upos == "VERB":  # "Ago" is a verb in some languages.
            form = scope.forms.get(each, "").lower()
            if form in barred and not (marker or each.pins.get("conjunction")):
                return f"{form!r} does not go with the {time}"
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
            return f"{min(found)!r} does not go with the {time}"
    return ""


def _in_sequence(scope: Scope, clause: Node, old: str, new: str) -> None:
    rules = [e for e in scope.tables.get("sequence", ()) if old in e["from"] and new in e["to"]]
    for below, kinds in _dependent_clauses(scope, clause) if rules else ():
        rule = next((each for each in rules if not each["under"].isdisjoint(kinds)), None)
        tense, mood, modal, aspect = (option(below, each) for each in _STATE)
        states = [(modal, aspect, below.lemma), (modal, aspect), (modal,), (modal and "modal",)]
        if not scope.tables.get("modals_are_moods"):
            states.append(("",))  # A modal has tenses like any other verb.
        keys = (" ".join(filter(None, (tense, mood, *each))) for each in states)
        options = rule and next((rule["change"][e] for e in keys if e in rule["change"]), None)
        if options is None:
            continue
        if tense not in _PASTS or not _clash(scope, below, tense, options.get("tense", tense)):
            put(below, options)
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
            for each in (e for e in members if is_finite(e) and not scope.is_beyond(e, clause)):
                yield each, {kind, marker, head.lemma, *option(each, "wording").split()}
