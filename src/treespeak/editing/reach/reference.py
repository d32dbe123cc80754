"""What follows a number, a person or a gender: all that stands for the same thing."""

from collections.abc import Mapping
from dataclasses import replace

from treespeak.editing.reach.scope import Scope, is_finite
from treespeak.editing.refusal import refuse
from treespeak.grammar.phrases import Agreement
from treespeak.languages.reading import put
from treespeak.trees.defaults import is_list, role_of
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
    old = _agreement(scope, before)
    asked = {name: str(value) for name, value in new.items() if value != getattr(old, name)}
    if not asked:
        return
    if node.upos in ("NOUN", "PROPN"):
        _change_noun(scope, node, asked, old)
    _follow_others(scope, node, _pronouns(scope, node, before, old, asked), old, asked)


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
            bound = _pronouns(past, before, before, old, changes) if changes else []
            found = [
                e for e in scope.nodes if former.get(e) in bound and "instead" not in e.options
            ]
            for each in found if unknown else ():  # "they", for one person of unknown gender
                put(each, {"person": "3", "number": "Plur", "gender": None})
            _follow_others(scope, node, found, old, asked)
        elif asked:
            _follow_others(scope, node, _pronouns(scope, node, before, old, asked), old, asked)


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


def _agreement(scope: Scope, node: Node) -> Agreement:
    if node.upos != "VERB":
        return scope.agreement(node)
    person = node.features.get("Person", "2" if node.features.get("Mood") == "Imp" else "3")
    return Agreement(person, node.features.get("Number", "Sing"), node.features.get("Gender", ""))


def _change_noun(scope: Scope, noun: Node, asked: Mapping[str, str], old: Agreement) -> None:
    if "person" in asked:
        raise refuse(f"{noun.lemma!r} is a noun, so it is in the third person")
    if "gender" in asked and noun.upos == "NOUN":
        take_gender(scope, noun, asked["gender"], True)
    if number := asked.get("number"):
        named = [e for e in noun.dependents if e.upos == "PROPN" and e.relation != "NAME"]
        named = [e for e in named if not (e.pins.get("preposition") or role_of(e) == "owner")]
        named = [each for each in named if each.pins.get("position") != "before"]
        if noun.upos == "PROPN" or named:
            raise refuse(
                f"{(named or [noun])[0].lemma!r} is the name of one, and has no other number"
            )
        if (count := scope.role(noun, "count")) and (count.lemma in scope.listed("one")) != (
            number == "Sing"
        ):
            raise refuse(f"{noun.lemma!r} is counted; set or drop its `count`")
        if number == "Plur" and noun.lemma in scope.listed("no_plural"):
            raise refuse(f"{noun.lemma!r} has no plural")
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
        if noun.lemma in scope.listed("restating") and not noun.pins.get("preposition"):
            put(noun, {name: asked[name] for name in ("number", "gender") if name in asked})
        marked = noun.pins.get("preposition") and not _is_become(scope, noun)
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


def predicates(scope: Scope, node: Node) -> list[Node]:
    clause = node if node.upos == "VERB" else scope.heads.get(node)
    if clause is None or clause.upos != "VERB":
        return []
    clauses = [clause, *scope.sharing(clause)] if node in (clause, scope.subject(clause)) else []
    clauses += [e for e in node.dependents if e.upos == "VERB" and _is_relative_subject(scope, e)]
    found = [] if clauses or role_of(node) != "object" else [scope.role(clause, "complement")]
    for each in clauses:
        below = None if scope.role(each, "object") else scope.role(each, "complement")
        if below and below.upos == "VERB" and not is_finite(below):
            own = each.lemma in scope.language.grammar.subject_control
            clauses += [below] if own or not scope.role(each, "recipient") else []
        else:
            found.append(below)
        if not scope.role(each, "object"):
            found += [e for e in each.dependents if e is not below and _is_become(scope, e)]
    return [each for each in found if each and each is not node]


def _is_become(scope: Scope, noun: Node) -> bool:
    """Whether a noun after a preposition is a predicate all the same, as after "turn into"."""
    marked = f"{scope.heads.get(noun, noun).lemma} {noun.pins.get('preposition')}"
    return noun.upos == "NOUN" and marked in scope.listed("becoming")


def _is_relative_subject(scope: Scope, clause: Node) -> bool:
    subject = scope.subject(clause)
    return subject is None or subject.lemma in scope.language.grammar.relative_words


def _restate(scope: Scope, pronoun: Node, asked: Mapping[str, str], antecedent: Node) -> None:
    now = _agreement(scope, antecedent)
    if pronoun.upos == "PRON" and now == Agreement() and "person" not in asked:
        return  # "their" serves for one person of unknown gender
    gendered = {"gender": now.gender} if now.gender and now.person == "3" else {}
    put(pronoun, {**gendered, **asked})


def _pronouns(
    scope: Scope, node: Node, before: Node, old: Agreement, asked: Mapping[str, str]
) -> list[Node]:
    """The pronouns and unsaid subjects that stand for a node. An unclear one raises."""
    found: list[Node] = []
    earlier: list[Node] = []
    quotation = _quotation(scope, node)
    for each in in_order(scope, scope.root):
        if _quotation(scope, each) is not quotation:
            continue
        fits = each is not node and _could_be(scope, each, before, old, asked)
        if fits and (old.person != "3" or _is_bound(scope, each, node, found, earlier)):
            found.append(each)
        if each.upos in ("NOUN", "PROPN") or each is node:
            earlier.append(each)
    return found


def _is_bound(
    scope: Scope, pronoun: Node, node: Node, found: list[Node], earlier: list[Node]
) -> bool:
    """Whether a third person's pronoun that fits a node does stand for it, as those `found` do."""
    if pronoun.options.get("reflexive"):
        return clause_subject(scope, pronoun) in (node, *found)
    if _is_disjoint(scope, pronoun, (node, *found), node):
        return False
    if node not in earlier and node.upos != "PRON" and not _is_fronted(scope, pronoun):
        return False
    local = _described(scope, clause_subject(scope, pronoun))
    if local and local is not node and could_stand_for(scope, pronoun, local):
        return False  # "a tape that has its own alphabet"
    _check_clear(scope, pronoun, node, earlier)
    return True


def _described(scope: Scope, subject: Node | None) -> Node | None:
    """The noun that a relative clause's subject stands for. A clause stands for an unsaid one."""
    if subject and subject.lemma in scope.language.grammar.relative_words:
        subject = scope.heads[subject]
    head = scope.heads.get(subject) if subject and subject.upos == "VERB" else None
    return head if head and head.upos in ("NOUN", "PROPN") else None


def in_order(scope: Scope, node: Node) -> list[Node]:
    """The nodes about as they are said: what opens a clause, its subject, then the rest."""
    subject = scope.subject(node) if node.upos == "VERB" else None
    below = sorted(
        node.dependents, key=lambda e: (e.pins.get("position") != "first", e is not subject)
    )
    return [node, *(each for top in below for each in in_order(scope, top))]


def is_time(scope: Scope, node: Node) -> bool:
    """Whether a noun only says when, so that no pronoun is likely to stand for it."""
    if role_of(node) or node.relation == "LIST":
        return False
    dated = any(each.options.get("value") and not role_of(each) for each in node.dependents)
    opens = (node.pins.get("preposition"), node.pins.get("position")) == ("", "first")
    return dated or opens or node.lemma in scope.listed("periods")


def _ancestors(scope: Scope, node: Node) -> list[Node]:
    found = [node]
    while found[-1] in scope.heads:
        found.append(scope.heads[found[-1]])
    return found


def _quotation(scope: Scope, node: Node) -> Node | None:
    return next((each for each in _ancestors(scope, node) if each.options.get("quoted")), None)


def _is_fronted(scope: Scope, node: Node, clause: Node | None = None) -> bool:
    """Whether a node is in a modifier that opens a clause: this one, or any."""
    opening = (e for e in _ancestors(scope, node) if e.pins.get("position") == "first")
    return any(clause is None or (e in clause.dependents and not role_of(e)) for e in opening)


def clause_subject(scope: Scope, node: Node) -> Node | None:
    """The subject of the clause that a node is in, or that clause itself if it says none."""
    for clause in _ancestors(scope, node)[1:]:
        if clause.upos == "VERB":
            members = scope.leaves(scope.whole_list(clause))
            leader = next(
                (e for e in members if e.upos == "VERB" and clause in scope.sharing(e)), clause
            )
            if subject := scope.subject(leader):
                return subject
            if is_finite(leader):
                return leader
    return None


def _could_be(
    scope: Scope, node: Node, antecedent: Node, old: Agreement, asked: Mapping[str, str]
) -> bool:
    if node.upos == "DET" and (
        known := scope.language.reader.tables["possessives"].get(node.lemma)
    ):
        node.upos, node.options["role"], node.relation = "PRON", "owner", "AM"
        put(node, known[0])
    if node.upos == "VERB":
        unsaid = scope.tables.get("drops_subjects") and not scope.subject(node)
        if not (unsaid and is_finite(node) and "Person" in node.features):
            return False
        # A predicate that shows a gender is said of someone.
        exists = node.lemma in scope.language.grammar.existentials and "Gender" not in node.features
        if node.lemma in scope.listed("impersonal") or (exists and old.person == "3"):
            return False
    elif (
        node.upos != "PRON"
        or node.lemma not in scope.language.reader.personal
        or node.lemma in scope.language.grammar.question_words
        or node.options.get("dummy")
        or len({each.lemma in scope.listed("addressees") for each in (node, antecedent)}) > 1
    ):
        return False
    vague = str(node.options.get("vague", "")).split()
    return not set(asked) <= set(vague) and _fits(
        scope, _agreement(scope, node), antecedent, old, vague
    )


def could_stand_for(scope: Scope, pronoun: Node, noun: Node) -> bool:
    if pronoun.upos != "PRON" or pronoun.lemma not in scope.language.reader.personal:
        return False
    vague = str(pronoun.options.get("vague", "")).split()
    return _fits(scope, scope.agreement(pronoun), noun, scope.agreement(noun), vague)


def _fits(scope: Scope, own: Agreement, noun: Node, other: Agreement, vague: list[str]) -> bool:
    if own.person != other.person or (own.number != other.number and "number" not in vague):
        return False
    if own.person != "3" or "gender" in vague or not own.gender or own.gender == other.gender:
        return True
    return not other.gender and (own.gender != "Neut" or noun.upos == "VERB")


def _is_disjoint(scope: Scope, pronoun: Node, same: tuple[Node, ...], node: Node) -> bool:
    """ "He saw him" has two people, and so has "He saw the doctor's car"."""
    head = scope.heads.get(scope.whole_list(pronoun))
    if pronoun.upos == "VERB":
        return node.upos != "PRON" and pronoun in _ancestors(scope, node)
    if head is None or role_of(pronoun) == "owner":
        return head is node
    if head.upos == "VERB" and scope.subject(head) is pronoun:
        commanded = node in set(head.walk()) and not _is_fronted(scope, node, head)
        return commanded and (node.upos != "PRON" or scope.heads.get(node) is head)
    return head.upos == "VERB" and bool(role_of(pronoun)) and clause_subject(scope, pronoun) in same


def _check_clear(scope: Scope, pronoun: Node, node: Node, earlier: list[Node]) -> None:
    own, vague = _agreement(scope, pronoun), str(pronoun.options.get("vague", "")).split()
    above, human = _ancestors(scope, pronoun), node.upos != "NOUN" or scope.is_human(node)
    same = [node, *(leaf for each in predicates(scope, node) for leaf in scope.leaves(each))]
    local = clause_subject(scope, pronoun) is node and role_of(pronoun) == "owner"
    for rival in earlier:
        if (
            rival in same
            or rival in above
            or role_of(rival) == "apposition"
            or is_time(scope, rival)
        ):
            continue
        if is_list(scope.heads.get(rival, rival)) and own.number == "Plur":
            continue
        if pronoun.upos == "VERB" and role_of(node) and not role_of(scope.whole_list(rival)):
            continue  # An unsaid subject is an argument again, if one fits.
        if _fits(scope, own, rival, scope.agreement(rival), vague) and not _is_disjoint(
            scope, pronoun, (rival,), rival
        ):
            weaker = not role_of(rival) or local
            if not (
                weaker and (not scope.is_human(rival) or not role_of(rival)) and (human or local)
            ):
                raise refuse(f"{pronoun.lemma!r} could as well stand for {rival.lemma!r}")
