"""What follows a number, a person or a gender: all that stands for the same thing."""

from collections.abc import Mapping
from dataclasses import asdict, replace

from treespeak.editing.reach.binding import agreement_of, is_become, predicates, pronouns_for
from treespeak.editing.reach.scope import Scope
from treespeak.editing.refusal import refuse
from treespeak.grammar.phrases import Agreement
from treespeak.grammar.words.lemmas import lemmas_of
from treespeak.languages.reading import put
from treespeak.trees.defaults import NOMINALS, role_of
from treespeak.trees.edits import change
from treespeak.trees.options import FEATURE_OPTIONS
from treespeak.trees.tree import Node


def follow(scope: Scope, node: Node, was: Mapping[str, str]) -> None:
    new = {name: node.features.get(FEATURE_OPTIONS[name]) for name in was}
    referring = not scope.subject(node) if node.upos == "VERB" else node.upos in NOMINALS
    if not referring or None in new.values():
        return
    before = replace(node, features=dict(node.features), options={})
    put(before, {name: value or None for name, value in was.items()})
    old = agreement_of(scope, before)
    asked = {name: str(value) for name, value in new.items() if value != getattr(old, name)}
    if not asked:
        return
    if node in scope.forms and scope.is_subject(node):
        _check_subject(scope, scope.whole_list(node))
    if node.upos in ("NOUN", "PROPN"):
        _change_noun(scope, node, asked, old)
    _follow_others(scope, node, pronouns_for(scope, node, before, old, asked), old, asked)


def _check_subject(scope: Scope, whole: Node) -> None:
    """Raise where a parse is likely to have the wrong verbs agreeing with a subject."""
    clause = scope.heads[whole]
    if whole.lemma in scope.listed("and") and "nearest" in str(whole.options.get("wording")):
        raise refuse(f"{clause.lemma!r} agrees with only one of a list, so the parse may be wrong")
    clauses = scope.leaves(scope.whole_list(clause))
    for each in clauses[clauses.index(clause) + 1 :][:1] if scope.language.grammar.gendered else ():
        participle = each.upos == "ADJ" or each.features.get("VerbForm") == "Part"
        if participle and not scope.subject(each):
            raise refuse(f"{each.lemma!r} may be a verb with the same subject")


def follow_heir(scope: Scope, node: Node, before: Node, former: Mapping[Node, Node]) -> None:
    """What stood for a phrase now stands for the one in its place, unless that one asks."""
    if any(each.lemma in scope.language.grammar.question_words for each in node.walk()):
        return
    if "VERB" in (scope.leaves(node)[0].upos, scope.leaves(before)[0].upos):
        return
    old, new = scope.agreement(before), scope.agreement(node)
    asked = {k: v for k, v in asdict(new).items() if v not in ("", getattr(old, k))}
    if former.get(node) is not before:
        found = pronouns_for(scope, node, before, old, asked)
    else:
        if "number" in asked and node.upos == "NOUN":
            _swap_determiners(scope, node, asked["number"])
        past = Scope(former[scope.root], scope.language, scope.lexicon)
        unknown = new == Agreement() and scope.lemma(node) != past.lemma(before)
        changes = asked | {"gender": ""} if unknown else asked
        bound = pronouns_for(past, before, before, old, changes)
        found = [e for e in scope.nodes if former.get(e) in bound and "instead" not in e.options]
        for each in found if unknown else ():  # "they", for one person of unknown gender
            put(each, {"person": "3", "number": "Plur", "gender": None})
    _follow_others(scope, node, found, old, asked)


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
            members = [e for e in scope.leaves(predicate) if e.upos in ("NOUN", "PROPN")]
            numbers = [scope.agreement(member).number for member in members]
            if asked.get("number") == "Sing" and numbers.count("Sing") > 1:
                raise refuse(f"{each.lemma!r} is said to be several things")
            _restate_noun(scope, predicate, asked, old)


def _change_noun(scope: Scope, noun: Node, asked: Mapping[str, str], old: Agreement) -> None:
    if "person" in asked:
        raise refuse(f"{noun.lemma!r} is a noun, so it is in the third person")
    if "gender" in asked and noun.upos == "NOUN":
        take_gender(scope, noun, asked["gender"], True)
    if number := asked.get("number"):
        _check_number(scope, noun, number)
        _swap_determiners(scope, noun, number)
    # In a list, a parser's apposition is as often the next member.
    apposition = scope.role(noun, "apposition")
    if apposition and all(each.relation != "LIST" for each in (noun, *apposition.dependents)):
        _restate_noun(scope, apposition, asked, old)


def _check_number(scope: Scope, noun: Node, number: str) -> None:
    below, lemma = noun.dependents, repr(noun.lemma)
    named = [each for each in below if _is_title(scope, each, number)]
    if noun.upos == "PROPN" or named:
        name = noun if noun.upos == "PROPN" else scope.leaves(named[0])[0]
        raise refuse(f"{name.lemma!r} is the name of one, and has no other number")
    figures = (each for each in below if each.lemma.isdigit() and (each.lin or 0) < 0)
    count = scope.role(noun, "count") or next(figures, None)
    if count and (count.lemma in scope.listed("one")) != (number == "Sing"):
        raise refuse(f"{lemma} is counted; set or drop its `count`")
    wanted = "plural" if number == "Plur" else "singular"
    head, marker = scope.heads.get(noun, noun), noun.pins.get("preposition")
    among = marker in scope.listed("pairing") or (marker and head.upos == "NUM")  # one of the boys
    if noun.lemma in scope.listed(f"no_{wanted}") or (among and number == "Sing"):
        raise refuse(f"{lemma} has no {wanted} here")
    counts = [each for each in below if each.lemma in scope.tables["singular"]]
    if any(e.lemma in scope.language.grammar.question_words for c in counts for e in c.dependents):
        raise refuse(f"the sentence asks for the number of {lemma}")
    amount = any(each.lemma in scope.listed("amounts") for each in below)
    bare, mass = _is_bare(scope, noun), "mass" in scope.flags(noun)
    proper = scope.language.grammar.gendered and noun.pins.get("position") != "after"
    fixed = bare and (proper or noun is not scope.subject(scope.heads.get(noun, noun)))
    if number == "Plur" and (fixed or (mass and (amount or bare))):
        raise refuse(f"{lemma} is an amount, a name or part of an idiom here, and has no plural")
    first, *others = scope.leaves(scope.whole_list(noun))
    lacking = others and others[0].upos == "NOUN" and not is_determined(others[0])
    shared = lacking and noun is first and is_determined(noun)
    if shared and number == "Sing" and scope.language.grammar.gendered:
        raise refuse(f"{lemma} shares its determiner with the next noun")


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
        marked = (node.pins | noun.pins).get("preposition") and not is_become(scope, noun)
        if (standing or noun.lemma in scope.listed("restating")) and not marked:
            put(noun, {name: asked[name] for name in ("number", "gender") if name in asked})
        if marked or noun.upos not in ("NOUN", "PROPN"):
            continue
        if "gender" in asked and noun.upos == "NOUN":
            take_gender(scope, noun, asked["gender"], False)
        if "number" in asked and scope.agreement(noun).number == old.number:
            # "It is top notch" has no article, and no plural.
            fixed = (old.number == "Sing" and _is_bare(scope, noun)) or "mass" in scope.flags(noun)
            form = scope.forms.get(noun, "").lower() * scope.language.grammar.gendered
            if fixed and form and lemmas_of(form, "ADJ", scope.language.morphology):
                put(noun, {"number": asked["number"]})  # an adjective that was tagged as a noun
            if noun.upos == "PROPN" or not (fixed or scope.role(noun, "count")):
                change(noun, {"number": asked["number"]})
                if not scope.tables.get("predicates_take_article") and scope.is_human(noun):
                    noun.options.pop("counted", None)
                _change_noun(scope, noun, {"number": asked["number"]}, old)


def _is_bare(scope: Scope, noun: Node) -> bool:
    """Whether a writer left out the determiner that the language gives to any counted noun."""
    written = noun in scope.forms and scope.forms[noun].lower() in noun.lemma.lower()
    usual = scope.is_human(noun) or noun.pins.get("position") == "before"  # as king, fruit fly
    if not (written and scope.language.reader.tables["articles"]):
        return False
    members = scope.leaves(scope.whole_list(noun))  # which may share one
    return (role_of(noun) == "subject" or not usual) and not any(map(is_determined, members))


def is_determined(noun: Node) -> bool:
    limits = (e.upos == "DET" or role_of(e) in ("owner", "count") for e in noun.dependents)
    return "Definite" in noun.features or any(limits)


def _restate(scope: Scope, pronoun: Node, asked: Mapping[str, str], antecedent: Node) -> None:
    now = agreement_of(scope, antecedent)
    if pronoun.upos == "PRON" and now == Agreement() and "person" not in asked:
        return  # "their" serves for one person of unknown gender
    gendered = {"gender": now.gender} if now.gender and now.person == "3" else {}
    put(pronoun, {**gendered, **asked})
