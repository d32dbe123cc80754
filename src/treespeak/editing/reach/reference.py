"""What follows a number, a person or a gender: all that stands for the same thing."""

from collections.abc import Mapping
from dataclasses import replace

from treespeak.editing.reach.binding import agreement_of, is_become, predicates, pronouns_for
from treespeak.editing.reach.scope import Scope
from treespeak.editing.refusal import refuse
from treespeak.grammar.phrases import Agreement
from treespeak.languages.reading import put
from treespeak.trees.defaults import role_of
from treespeak.trees.edits import change
from treespeak.trees.options import FEATURE_OPTIONS
from treespeak.trees.tree import Node


def follow(scope: Scope, node: Node, was: Mapping[str, str]) -> None:
    new = {name: node.features.get(FEATURE_OPTIONS[name]) for name in was}
    if node.upos not in ("NOUN", "PROPN", "PRON", "VERB") or None in new.values():
        return
    if node.upos == "VERB" and scope.subject(node):
        return
    before = replace(node, features=dict(node.features), options={})
    put(before, {name: value or None for name, value in was.items()})
    old = agreement_of(scope, before)
    asked = {name: str(value) for name, value in new.items() if value != getattr(old, name)}
    if not asked:
        return
    if node.upos in ("NOUN", "PROPN"):
        _change_noun(scope, node, asked, old)
    _follow_others(scope, node, pronouns_for(scope, node, before, old, asked), old, asked)


def follow_heir(scope: Scope, node: Node, before: Node, former: Mapping[Node, Node]) -> None:
    """What stood for a phrase now stands for the one in its place, unless that one asks."""
    grammar = scope.language.grammar
    if any(each.lemma in grammar.question_words for each in node.walk()):
        return
    if "VERB" not in (scope.leaves(node)[0].upos, scope.leaves(before)[0].upos):
        old, new = scope.agreement(before), scope.agreement(node)
        names = ("person", "number", "gender")
        asked = {k: getattr(new, k) for k in names if getattr(new, k) not in ("", getattr(old, k))}
        if former.get(node) is before:
            if "number" in asked and node.upos == "NOUN":
                _swap_determiners(scope, node, asked["number"])
            past = Scope(former[scope.root], scope.language, scope.lexicon)
            unknown = new == Agreement() and scope.lemma(node) != past.lemma(before)
            changes = asked | {"gender": ""} if unknown else asked
            bound = pronouns_for(past, before, before, old, changes) if changes else []
            found = [
                e for e in scope.nodes if former.get(e) in bound and "instead" not in e.options
            ]
            for each in found if unknown else ():  # "they", for one person of unknown gender
                put(each, {"person": "3", "number": "Plur", "gender": None})
            _follow_others(scope, node, found, old, asked)
        elif asked:
            _follow_others(scope, node, pronouns_for(scope, node, before, old, asked), old, asked)


def follow_entity(scope: Scope, node: Node) -> None:
    """A noun for what an entity is takes its gender: Sie war Physikerin."""
    if gender := node.features.get("Gender"):
        for each in (*predicates(scope, node), *filter(None, [scope.role(node, "apposition")])):
            _restate_noun(scope, each, {"gender": gender}, Agreement())


def _follow_others(
    scope: Scope, node: Node, pronouns: list[Node], old: Agreement, asked: Mapping[str, str]
) -> None:
    for each in (node, *pronouns):
        if each is not node:
            _restate(scope, each, asked, node)
        if each.upos != "VERB" and each.relation == "LIST":
            continue
        if asked.get("number") == "Sing" and (clause := scope.heads.get(each)):
            for word in scope.within(clause) if scope.subject(clause) is each else ():
                if word.lemma in scope.listed("reciprocals"):
                    raise refuse(f"{word.lemma!r} needs more than one")
        for predicate in predicates(scope, each):
            _restate_noun(scope, predicate, asked, old)


def _change_noun(scope: Scope, noun: Node, asked: Mapping[str, str], old: Agreement) -> None:
    if "person" in asked:
        raise refuse(f"{noun.lemma!r} is a noun, so it is in the third person")
    if "gender" in asked and noun.upos == "NOUN":
        take_gender(scope, noun, asked["gender"], True)
    if number := asked.get("number"):
        named = [each for each in noun.dependents if _is_title(scope, each, number)]
        if name := noun if noun.upos == "PROPN" else next(iter(named), None):
            lemma = scope.leaves(name)[0].lemma
            raise refuse(f"{lemma!r} is the name of one, and has no other number")
        if (count := scope.role(noun, "count")) and (count.lemma in scope.listed("one")) != (
            number == "Sing"
        ):
            raise refuse(f"{noun.lemma!r} is counted; set or drop its `count`")
        wanted = "plural" if number == "Plur" else "singular"
        if noun.lemma in scope.listed(f"no_{wanted}"):
            raise refuse(f"{noun.lemma!r} has no {wanted} here")
        asking = scope.language.grammar.question_words
        counts = [each for each in noun.dependents if each.lemma in scope.tables["singular"]]
        if any(word.lemma in asking for each in counts for word in each.dependents):
            raise refuse(f"the sentence asks for the number of {noun.lemma!r}")
        amounts = {each.lemma for each in noun.dependents} & scope.listed("amounts")
        if number == "Plur" and (amounts or _is_bare(scope, noun)) and "mass" in scope.flags(noun):
            raise refuse(f"{noun.lemma!r} is an amount here, and has no plural")
        _swap_determiners(scope, noun, number)
    # In a list, a parser's apposition is as often the next member.
    if (apposition := scope.role(noun, "apposition")) and "LIST" not in (
        noun.relation,
        *(e.relation for e in apposition.dependents),
    ):
        _restate_noun(scope, apposition, asked, old)


def _is_title(scope: Scope, node: Node, number: str) -> bool:
    """Whether a noun's dependent names it, and so bars this number: "the towns Ely and Diss"."""
    names = scope.leaves(node)
    marked = any(each.pins.get("preposition") for each in (node, *names))
    if marked or role_of(node) == "owner" or node.pins.get("position") == "before":
        return False
    named = node.relation != "NAME" and all(each.upos == "PROPN" for each in names)
    if len(names) > 1:
        return number == "Sing" and (named or role_of(node) == "apposition")
    return named


def _swap_determiners(scope: Scope, noun: Node, number: str) -> None:
    table = scope.tables["plural" if number == "Plur" else "singular"]
    for each in [e for e in noun.dependents if e.upos in ("DET", "ADJ") and e.lemma in table]:
        options = table[each.lemma]
        if options["lemma"] == "!":
            raise refuse(f"{each.lemma!r} has no {'plural' if number == 'Plur' else 'singular'}")
        if options["lemma"] == "-":
            noun.dependents.remove(each)
        else:
            each.lemma = options["lemma"]
        put(noun, {k: v for k, v in options.items() if k != "lemma"})


def take_gender(scope: Scope, noun: Node, gender: str, needed: bool) -> None:
    """A noun for a person takes its counterpart. Any other has one gender, if it has any."""
    morphology = scope.language.morphology
    if other := morphology.counterpart(noun.lemma, gender):
        noun.lemma, noun.features["Gender"] = other, gender
        noun.pins.pop("form", None)
    elif needed and scope.language.grammar.gendered:
        entry = morphology.find(noun.lemma, "NOUN", gender)
        if entry and entry.gender not in (gender, "Com", ""):
            raise refuse(f"{noun.lemma!r} has no counterpart of that gender")


def _restate_noun(scope: Scope, node: Node, asked: Mapping[str, str], old: Agreement) -> None:
    """A predicate or an apposition names the same thing again."""
    for noun in scope.leaves(node):
        standing = noun.upos == "ADJ" and "Definite" in noun.features  # der wichtigste
        if (standing or noun.lemma in scope.listed("restating")) and not noun.pins.get(
            "preposition"
        ):
            put(noun, {name: asked[name] for name in ("number", "gender") if name in asked})
        marked = noun.pins.get("preposition") and not is_become(scope, noun)
        if marked or noun.upos not in ("NOUN", "PROPN"):
            continue
        if "gender" in asked and noun.upos == "NOUN":
            take_gender(scope, noun, asked["gender"], False)
        if "number" in asked and scope.agreement(noun).number == old.number:
            if noun.upos == "PROPN":
                raise refuse(f"{noun.lemma!r} is the name of one, and has no other number")
            if _is_countable(scope, noun) and not scope.role(noun, "count"):
                change(noun, {"number": asked["number"]})
                if not scope.tables.get("predicates_take_article") and scope.is_human(noun):
                    noun.options.pop("counted", None)
                _change_noun(scope, noun, {"number": asked["number"]}, old)


def _is_bare(scope: Scope, noun: Node) -> bool:
    """Whether a noun lacks the determiner that its language gives to any that is counted."""
    roles = {role_of(each) for each in noun.dependents}
    bare = "Definite" not in noun.features and roles.isdisjoint(("determiner", "owner", "count"))
    return bare and noun in scope.forms and bool(scope.tables.get("predicates_take_article"))


def _is_countable(scope: Scope, noun: Node) -> bool:
    """Whether a predicate has both numbers. "It is top notch" has no article, and no plural."""
    if _is_bare(scope, noun) and not scope.is_human(noun):
        return noun.features.get("Number") == "Plur" and "mass" not in scope.flags(noun)
    return "mass" not in scope.flags(noun)


def _restate(scope: Scope, pronoun: Node, asked: Mapping[str, str], antecedent: Node) -> None:
    now = agreement_of(scope, antecedent)
    if pronoun.upos == "PRON" and now == Agreement() and "person" not in asked:
        return  # "their" serves for one person of unknown gender
    gendered = {"gender": now.gender} if now.gender and now.person == "3" else {}
    put(pronoun, {**gendered, **asked})
