"""How values and counts shape the phrases around them, by a language's `[values]` table."""

from dataclasses import replace
from typing import Any

from treespeak.grammar.phrases import Phrase
from treespeak.grammar.planner import Planner
from treespeak.grammar.words.values import MOMENTS

_WEIGHTS = ("gram", "ounce", "pound", "ton", "tonne")


def settle_quantities(phrase: Phrase, grammar: Planner) -> None:
    """For a phrase whose dependents have been read, and whose own options are still `given`."""
    if phrase.given.pop("zero_as_none", False):
        _say_none(phrase, grammar)
    if phrase.value == "date" and grammar.grain(phrase) == "near":
        usual = grammar.values.get("prepositions", {}).get("weekday")
        if usual and phrase.given.get("preposition") == usual:
            del phrase.given["preposition"]  # "on" suits the date, but not "tomorrow"
    of = grammar.values.get("of") if phrase.kind == "noun" else None
    for each in list(phrase.modifiers):
        sized = each.count or each.value in ("measure", "money")
        if each.value in MOMENTS:
            _split_interval(each, phrase, grammar)
        elif of and sized and each.position == "before" and not each.preposition:
            each.position, each.preposition = "", of  # un vol de 2 heures
    unit = str(phrase.count.node.options.get("unit")) if phrase.count else ""
    weighed = unit.endswith(_WEIGHTS) and phrase.kind == "noun" and "number" not in phrase.given
    if weighed and "mass" not in grammar.entry(phrase.lemma, "NOUN").flags:
        phrase.number = phrase.given["number"] = "Plur"  # 2 kg of apples, but of flour
        grammar.guess("form", phrase.node, f"{phrase.lemma!r} was taken as countable")
    if phrase.count and phrase.count.value in ("measure", "money") and of is not None:
        _put_measure_on_top(phrase, phrase.count, grammar)
    if len(phrase.modifiers) > 1:
        _mark_ends(phrase, grammar)


def _mark_ends(phrase: Phrase, grammar: Planner) -> None:
    """Find the two modifiers, if any, that are the ends of one range: "from 7" goes first."""
    free = [each for each in phrase.modifiers if each.value or each.count]
    free = [e for e in free if not (e.position or e.place or e.node in grammar.choices.written)]
    for start in free:
        for end in free if start.preposition in grammar.values.get("from", ()) else ():
            if end.preposition in grammar.values["to"] and end.value == start.value:
                start.end, end.end = 0, 1
                return


def _say_none(phrase: Phrase, grammar: Planner) -> None:
    if phrase.kind != "noun" or "none" not in grammar.values:
        raise grammar.error(phrase.node, "has no option `zero_as_none` for this")
    count, given = phrase.count, phrase.given
    if not count or count.value != "numeral" or grammar.amount(count) != 0 or count.modifiers:
        return
    if not (phrase.determiner or phrase.owner or given.get("definite") == "Def"):
        phrase.count, phrase.determiner_node = None, count.node
        for name in ("count", "definite", "number"):
            given.pop(name, None)
        given["determiner"], number = grammar.values["none"]
        given |= {"number": number} if number == "Plur" else {}


def _split_interval(moment: Phrase, head: Phrase, grammar: Planner) -> None:
    """An interval of dates or times with no preposition is "from May 3 to May 5"."""
    start = moment.node.options.get("start")
    if start and not moment.preposition and "from" in grammar.values:
        moment.given["start"] = ""
        first = replace(moment, lemma=str(start), modifiers=[], apposition=None)
        first.preposition = grammar.values["from"][0]
        moment.preposition = grammar.values.get(f"to_{moment.value}", grammar.values["to"][0])
        head.modifiers.insert(head.modifiers.index(moment), first)


def _put_measure_on_top(noun: Phrase, measure: Phrase, grammar: Planner) -> None:
    """In "les 10 cm de neige sont tombés", the article and the verb agree with the measure."""
    if noun.complement:
        return
    own: dict[str, Any] = {
        name: noun.given.pop(name) for name in ("number", "gender", "form") if name in noun.given
    }
    inner = Phrase(noun.node, "noun", noun.lemma, noun.upos, given=own, parts=noun.parts, **own)
    inner.preposition, inner.features = grammar.values["of"], noun.features
    inner.modifiers = [each for each in noun.modifiers if each.kind != "adverb"]
    grammar.settle(inner)
    adverbs = [each for each in noun.modifiers if each.kind == "adverb"]
    noun.node, noun.kind, noun.value, noun.upos = measure.node, "value", measure.value, "NUM"
    noun.lemma, noun.count, noun.parts = measure.lemma, None, []
    noun.modifiers = [*adverbs, *measure.modifiers, inner]
    del noun.given["count"]
    if noun.given.get("definite") == "Ind":  # as a count is already
        del noun.given["definite"]
    noun.given |= measure.given
