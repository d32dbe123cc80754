"""One phrase in another's place."""

from treespeak.grammar.words.values import MOMENTS
from treespeak.languages.reading import Resources, put
from treespeak.trees.defaults import dependents_as, is_list, role_of
from treespeak.trees.tree import Node

_OF_PLACE = ("role", "set_off", "quoted", "wording", "negated")
_LIMITING = ("determiner", "owner", "count")


def take_place(old: Node, new: Node, language: Resources) -> None:
    """Turn `old` into `new`, so that what is said around it keeps its ties.

    The preposition, case, position and modifiers stay. So do the determiner, count and number,
    where the new phrase can take them and has none of its own.
    """
    if old.upos == "PROPN" and _has_own_article(old, language):
        put(old, {"definite": None, "wording": None})
    kept = old.dependents
    for part in dependents_as(old, "NAME"):  # "kitchen" stays before what replaces "table"
        side = "before" if (part.lin or 1) < 0 else "after"
        part.relation, part.pins = "AM", {"position": side, "preposition": ""}
    if is_list(new):
        shared = [e for e in kept if role_of(e) in _LIMITING or e.pins.get("position") == "before"]
        shared += [each for each in kept if each.upos == "ADJ" and each not in shared]
        for member in (each for each in new.dependents if each.relation == "LIST"):
            member.options["instead"] = True
            member.dependents += _inherited(member, old, [each.copy() for each in shared], language)
        kept = [each for each in kept if each not in shared]
    else:
        kept = _inherited(new, old, kept, language)
    pins = {name: value for name, value in old.pins.items() if name != "form"}
    options = {name: value for name, value in old.options.items() if name in _OF_PLACE}
    features = {name: value for name, value in old.features.items() if name == "Case"}
    usual = ("", *language.grammar.values["prepositions"].values())
    if new.options.get("value") in MOMENTS and pins.get("preposition", "") in usual:
        pins.pop("preposition", None)  # a date has its own: in 1963, on July 18
    if not pins.get("preposition") or "preposition" in new.pins:
        features = features if old.relation != "AM" or role_of(old) else {}
    old.lemma, old.upos, old.dependents = new.lemma, new.upos, new.dependents + kept
    old.features, old.pins = features | new.features, pins | new.pins
    old.options = options | new.options | {"instead": True}


def _has_own_article(name: Node, language: Resources) -> bool:
    """Whether the grammar gives this name an article unasked: la France."""
    bare = Node(name.lemma, "PROPN", dependents=dependents_as(name, "NAME"))
    return any(each.upos == "DET" for each in language.grammar().part(bare, bare, "subject"))


def _inherited(new: Node, old: Node, dependents: list[Node], language: Resources) -> list[Node]:
    """Give a phrase the old one's article and number, and return the dependents that it keeps."""
    roles = {role_of(each) for each in new.dependents} - {""}
    own_word = new.upos == "PRON" or new.options.get("value") in MOMENTS
    if own_word or "Definite" in new.features or not roles.isdisjoint(("determiner", "owner")):
        dependents = [each for each in dependents if not is_determiner(each)]
    elif "Definite" in old.features and new.upos in ("NOUN", old.upos):
        new.features["Definite"] = old.features["Definite"]
    if new.upos == "NOUN" and "count" in {role_of(each) for each in dependents} - roles:
        put(new, {"singular": None, "number": old.features.get("Number")})  # the count decides
    elif new.upos == "NOUN" and old.features.get("Number") == "Plur":
        if not ("count" in roles or new.options.keys() & {"singular", "entity"}):
            new.features["Number"] = "Plur"
        elif role_of(old) or old.pins.get("position") != "before":  # "apples" becomes "an apple"
            mass = "mass" in language.morphology.entry(new.lemma, "NOUN").flags
            put(new, {"counted": (new.features.get("Number") == "Sing" and not mass) or None})
    return [each for each in dependents if role_of(each) not in roles]


def is_determiner(node: Node) -> bool:
    """Whether a node is a word such as "this" or "her"."""
    return node.upos == "DET" or (node.upos == "PRON" and role_of(node) == "owner")
