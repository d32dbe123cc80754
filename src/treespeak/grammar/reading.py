"""From a tree of nodes to phrases, with every option checked against the language's table.

It also reads the shapes of the task's deep trees, which the first release built and stored: a
list that hangs from its first member, a predicate with no copula, and "not" as a node.
"""

from dataclasses import dataclass
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.grammar.marks import CASINGS
from treespeak.grammar.order import take_sides
from treespeak.grammar.phrases import Kind, Phrase
from treespeak.grammar.planner import Planner
from treespeak.grammar.quantities import settle_quantities
from treespeak.trees import labels
from treespeak.trees.defaults import is_clause, is_list, role_of
from treespeak.trees.options import FEATURE_OPTIONS, SWITCHES, TEXTS
from treespeak.trees.tree import Node

_KINDS: dict[str, Kind] = {"VERB": "clause", "AUX": "clause", "NOUN": "noun", "PROPN": "name"}
_KINDS |= {"PRON": "pronoun", "ADJ": "adjective", "ADV": "adverb", "NUM": "value", "X": "value"}
_KINDS |= {"SYM": "value"}
_NAMES = {feature: option for option, feature in FEATURE_OPTIONS.items()}
_NAMES["VerbForm"] = "verb_form"
# Features that say the same as an option.
_SYNONYMS: dict[tuple[str, str], tuple[str, Any]] = {
    ("Polarity", "Neg"): ("negated", True),
    ("Reflex", "Yes"): ("reflexive", True),
    ("Voice", "Pass"): ("voice", "passive"),
}
# Features that describe a word, and ask nothing of the grammar.
_DESCRIPTIVE = ("PronType", "NumType", "NumForm", "Poss", "Polarity", "Animacy", "Voice", "Abbr")
_DEFAULTS = {("degree", "Pos"), ("voice", "active"), ("mood", "Ind"), ("verb_form", "Fin")}
_OF_SENTENCE = {"conjunction", "position", "clause_type", "quoted", "restrictive"}
_OF_SENTENCE |= {"tag", "contractions", "set_off"}
_OF_LIST = _OF_SENTENCE | {"preposition", "case", "serial_comma", "wording"}
_OF_CLAUSE = _OF_SENTENCE | {"tense", "aspect", "mood", "modal", "voice", "negated"}
_ARGUMENTS = ("subject", "object", "recipient", "complement")
_KEPT = frozenset({*SWITCHES, *TEXTS})
# The wordings of every language, which docs/building.md explains.
_WORDINGS = CASINGS | {"direct", "free", "outside", "inner-marks"}


@dataclass(slots=True)
class _Source:
    """A node with the options and dependents that hold for it, some perhaps from its list."""

    node: Node
    given: dict[str, Any]
    dependents: list[Node]


def read(node: Node, grammar: Planner) -> Phrase:
    return _read(_source(node, grammar), grammar)


def in_written_order(head: Node, parts: list[Node]) -> list[Node]:
    """The nodes of a name, a compound or a phrasal verb."""
    return sorted([head, *parts], key=lambda each: 0 if each is head else each.lin or 1)


def _source(node: Node, grammar: Planner) -> _Source:
    given: dict[str, Any] = {}
    for name, value in node.features.items():
        if name in _NAMES and value != "-":
            given[_NAMES[name]] = value
        elif (name, value) in _SYNONYMS and node.upos in ("VERB", "PRON"):
            given.update([_SYNONYMS[name, value]])
        elif name not in _DESCRIPTIVE and not node.id and node.lemma not in grammar.lexicon.forms:
            raise grammar.error(node, f"has no use for the feature {name}={value}")
    given |= node.pins
    given |= {name: value for name, value in node.options.items() if name in _KEPT}
    defaulted = node.upos in ("NOUN", "PROPN") and not node.options.get("singular")
    if defaulted and given.get("number") == "Sing":
        del given["number"]
    if role_of(node) == "owner" and given.get("preposition") in ("'s", "'", "’s", "’"):
        del given["preposition"]
    given = {name: value for name, value in given.items() if (name, value) not in _DEFAULTS}
    return _Source(node, given, node.dependents)


def _read(source: _Source, grammar: Planner) -> Phrase:
    node = source.node
    if is_list(node):
        return _read_list(source, grammar)
    upos = node.upos
    if upos == "_" or "untagged" in node.options:
        upos = grammar.part_of_speech(node)
    members = [each for each in source.dependents if each.relation == "LIST"]
    has_subject = any(each.relation == "A1" for each in source.dependents)
    predicate = upos not in ("VERB", "AUX") and (has_subject or "tense" in source.given)
    predicate |= upos not in ("VERB", "AUX") and "mood" in source.given
    if members and not (predicate and not is_clause(members[0])):
        return _read_hanging_list(source, members, grammar)
    if predicate:
        return _read_predicate(source, grammar)
    return _read_word(source, upos, grammar)


def _read_word(source: _Source, upos: str, grammar: Planner) -> Phrase:
    node = source.node
    value = str(node.options.get("value", ""))
    phrase = Phrase(node, _KINDS.get(upos, "word"), node.lemma, upos, value, source.given)
    phrase.features = {k: v for k, v in node.features.items() if k not in _NAMES}
    if phrase.kind == "clause" and node.lemma == "be" and grammar.copulas:
        phrase.lemma = grammar.copulas[0]  # the first release's name for the copula
    elif phrase.kind == "value" and not value:
        phrase.value = "verbatim"
    opened = grammar.choices.opened
    phrase.closed = opened is not None and node not in opened and node.relation != "cop"
    for each in source.dependents:
        if not phrase.closed or _shows(each, phrase, grammar):
            _read_dependent(phrase, each, grammar)
    if phrase.parts:
        phrase.lemma = " ".join(each.lemma for each in in_written_order(node, phrase.parts))
    if phrase.given.get("negated") is False:
        phrase.modifiers = [m for m in phrase.modifiers if m.lemma not in grammar.negative_adverbs]
    valued = phrase.modifiers and [each for each in phrase.modifiers if each.value or each.count]
    if (value or valued or phrase.count or "zero_as_none" in phrase.given) and not phrase.closed:
        settle_quantities(phrase, grammar)
    _take_options(phrase, grammar)
    bare = not (phrase.definite or phrase.determiner or phrase.count or phrase.owner)
    if bare and "counted" in node.options and "definite" in grammar.options[phrase.kind]:
        phrase.definite = "Ind"
    try:
        grammar.settle(phrase)
    except TreespeakError:
        if not phrase.closed:
            raise
    return phrase


def _shows(node: Node, closed: Phrase, grammar: Planner) -> bool:
    """Whether the words around a closed phrase can depend on this dependent of it."""
    if closed.kind == "clause":
        subject = "object" if closed.given.get("voice") == "passive" else "subject"
        return node.relation == "NAME" or role_of(node) == subject
    if node.relation == "NAME" or node.options.get("role") in ("determiner", "count", "owner"):
        return True
    return node.lemma in grammar.question_words or node.lemma in grammar.relative_words


def _read_dependent(phrase: Phrase, node: Node, grammar: Planner) -> None:
    given, role = phrase.given, role_of(node)
    upos = node.upos
    if upos == "_" or "untagged" in node.options:
        upos = grammar.part_of_speech(node)
        role = role or {"DET": "determiner", "NUM": "count"}.get(upos, "")
    leaf = not node.dependents and role in ("", "determiner")
    if node.relation == "NAME" and (not node.dependents or not node.id):
        phrase.parts.append(node)
    elif node.lemma == "_" and upos == "PRON":  # the task's dummy subject
        given |= {_NAMES[k]: v for k, v in node.features.items() if k in ("Person", "Number")}
    elif leaf and phrase.kind == "clause" and node.lemma in grammar.negators:
        given.setdefault("negated", True)
    elif leaf and node.relation == "A2INV" and upos in ("SCONJ", "ADP", "PART"):
        name = "preposition" if upos == "ADP" else "conjunction"
        given[name] = f"{given.get(name, '')} {node.lemma}".strip()
    elif role == "determiner":
        if "yields" in node.options and node.lemma not in grammar.predeterminers:
            return
        if not phrase.determiner or node.lemma in grammar.predeterminers:
            phrase.determiner = f"{node.lemma} {phrase.determiner}".strip()
        else:
            phrase.determiner += f" {node.lemma}"
        phrase.determiner_node = node
        given["determiner"] = phrase.determiner
        phrase.modifiers += [read(each, grammar) for each in node.dependents]
    elif role == "complement" and "role" not in node.options and _is_object(node, phrase):
        _fill(phrase, "object", read(node, grammar), grammar)
    elif role:
        _fill(phrase, role, read(node, grammar), grammar)
    else:
        modifier = read(node, grammar)
        if _is_apposition(modifier, phrase):
            _fill(phrase, "apposition", modifier, grammar)
        else:
            phrase.modifiers.append(modifier)


def _is_object(clause: Node, head: Phrase) -> bool:
    """Whether a clause that was given as an object must stay one, and is no complement."""
    gerund = clause.features.get("VerbForm") == "Ger" and head.given.get("voice") == "passive"
    return gerund or any(e.options.get("role") == "complement" for e in head.node.dependents)


def _fill(phrase: Phrase, role: str, filler: Phrase, grammar: Planner) -> None:
    if role == "object" and phrase.kind == "clause" and phrase.lemma in grammar.copulas:
        role = "complement"
    if getattr(phrase, role) is not None:
        raise grammar.error(phrase.node, f"cannot give it more than one {role}")
    setattr(phrase, role, filler)
    phrase.given[role] = True


def _is_apposition(modifier: Phrase, head: Phrase) -> bool:
    """A parsed tree keeps its prepositions, so a noun with none needs none. Nor does a name's."""
    if head.kind not in ("noun", "name") or modifier.first.kind != "noun" or head.apposition:
        return False
    described = modifier.first.definite or modifier.first.owner
    unmarked = not (modifier.preposition or modifier.case)
    return bool(described and unmarked and (modifier.node.id or head.kind == "name"))


def _take_options(phrase: Phrase, grammar: Planner) -> None:
    table = grammar.options[phrase.kind]
    if "conjunction" in phrase.given and not phrase.is_clause and "preposition" not in phrase.given:
        phrase.given["preposition"] = phrase.given.pop("conjunction")  # "than" is called both
    for name, value in phrase.given.items():
        if name not in table:
            if value is False or phrase.closed or (phrase.node.id and name in FEATURE_OPTIONS):
                continue
            raise grammar.error(phrase.node, f"has no option `{name}` for {_called(phrase)}")
        values = table[name]
        if values and value not in values:
            if phrase.closed:
                continue
            advice = f"use one of {', '.join(values)}"
            raise grammar.error(phrase.node, f"has no {name}={value!r}; {advice}")
        if name == "voice":
            phrase.passive = True
        elif name == "wording":
            valid = grammar.wordings | _WORDINGS
            kind = f"a `wording` in {grammar.name}"
            phrase.wording = frozenset(labels.check(each, valid, kind) for each in value.split())
        elif name == "position" and isinstance(value, int):
            phrase.place = value
        elif name not in (*_ARGUMENTS, "owner", "apposition", "count"):
            setattr(phrase, name, value)
    for each in phrase.modifiers:
        focus = phrase.is_nominal and each.lemma in grammar.focusing and not each.position
        focus &= each.kind != "adjective"
        if focus or (each.kind, each.upos) == ("word", "CCONJ"):
            each.wording |= {"outside"}
    if phrase.place is not None:
        take_sides(phrase, phrase.place)
    count = phrase.count and phrase.count.value == "numeral" and grammar.amount(phrase.count)
    if count and count >= 2 and phrase.number == "Sing" and not (phrase.node.id or phrase.closed):
        raise grammar.error(phrase.node, "cannot keep this singular with its count")
    if phrase.mood == "Imp" and phrase.tense == "Pres":
        phrase.tense = ""


def _called(phrase: Phrase) -> str:
    kind = phrase.value or phrase.kind
    return f"{'an' if kind[0] in 'ao' else 'a'} {kind}"


def _read_predicate(source: _Source, grammar: Planner) -> Phrase:
    """A predicate with no copula is the complement of the language's own."""
    node = source.node
    own = {k: v for k, v in source.given.items() if k in _OF_CLAUSE}
    rest = {k: v for k, v in source.given.items() if k not in _OF_CLAUSE}

    def of_clause(each: Node) -> bool:
        adverb = each.upos in ("ADV", "INTJ") and node.upos not in ("ADJ", "ADV")
        marked = each.relation == "AM" and is_clause(each)
        particle = each.upos == "SCONJ" or each.lemma in grammar.negators
        return each.relation == "A1" or adverb or marked or particle

    copula = _Source(Node("be", "VERB", "cop"), own, list(filter(of_clause, source.dependents)))
    clause = _read_word(copula, "VERB", grammar)
    below = [each for each in source.dependents if not of_clause(each)]
    clause.complement = _read(_Source(node, rest, below), grammar)
    return clause


def _read_hanging_list(source: _Source, members: list[Node], grammar: Planner) -> Phrase:
    members = sorted(members, key=lambda each: (each.lin or 0, each.id))
    links = [n for each in members for n in each.dependents if n.upos == "CCONJ" and not is_list(n)]
    if len({each.lemma for each in links}) != 1:
        raise grammar.error(source.node, "needs one conjunction for its list; use coordinate()")
    own = {k: v for k, v in source.given.items() if k in _OF_LIST}
    rest = {k: v for k, v in source.given.items() if k not in _OF_LIST}
    sources = [_Source(source.node, rest, [n for n in source.dependents if n not in members])]
    sources += [_source(each, grammar) for each in members]
    for each in sources:
        each.dependents = [node for node in each.dependents if node not in links]
    phrase = Phrase(links[-1], "list", links[-1].lemma, "CCONJ", given=own)
    phrase.members = [_read(each, grammar) for each in sources]
    return _finish_list(phrase, grammar)


def _read_list(source: _Source, grammar: Planner) -> Phrase:
    """Hand the list's options and dependents to the members that they are said with."""
    node = source.node
    own = {k: v for k, v in source.given.items() if k in _OF_LIST}
    phrase = Phrase(node, "list", node.lemma, "CCONJ", given=own)
    members = sorted((n for n in node.dependents if n.relation == "LIST"), key=lambda n: n.lin or 0)
    sources = [_source(each, grammar) for each in members]
    for member in sources:
        member.given |= {k: v for k, v in source.given.items() if k not in _OF_LIST}
    clauses = is_clause(node)
    surface = "object" if source.given.get("voice") == "passive" else "subject"
    for each in source.dependents:
        if each.relation == "LIST":
            continue
        role = role_of(each)
        if clauses:
            early = each.upos == "INTJ" or each.pins.get("position") in ("first", "before")
            early |= each.lemma in grammar.question_words | grammar.early_adverbs
            takers = [sources[0 if early or role == surface else -1]]
            if each.lemma in grammar.negative_adverbs:
                takers = sources
        elif role == "apposition" or (not role and each.upos not in ("ADJ", "ADV")):
            _read_dependent(phrase, each, grammar)
            takers = []
        else:
            takers = sources
        for taker in takers:
            taker.dependents = [*taker.dependents, each]
    phrase.members = [_read(each, grammar) for each in sources]
    return _finish_list(phrase, grammar)


def _finish_list(phrase: Phrase, grammar: Planner) -> Phrase:
    _take_options(phrase, grammar)
    leaves = phrase.leaves()
    if phrase.is_clause and any(not (each.kind == "clause" or _is_text(each)) for each in leaves):
        raise grammar.error(phrase.node, "cannot join a clause with what is not one")
    if phrase.is_clause:
        _share_subjects([each for each in leaves if each.kind == "clause"])
        said = (each for each in leaves if not each.closed)
        marked = [each.clause_type for each in said if each.clause_type not in ("", "Dec")]
        if marked and phrase.clause_type in ("", "Dec"):
            phrase.clause_type = marked[-1]
        if not phrase.conjunction and not any(each.conjunction for each in leaves[1:]):
            phrase.conjunction, leaves[0].conjunction = leaves[0].conjunction, ""
    grammar.settle(phrase)
    return phrase


def _is_text(phrase: Phrase) -> bool:
    """Whether a phrase is given as it stands, and so can be joined with a clause."""
    return phrase.closed or phrase.value == "verbatim" or "direct" in phrase.wording


def _share_subjects(clauses: list[Phrase]) -> None:
    """A clause with no subject has that of the one before; with no tense, that one's too."""
    leader = clauses[0]
    if leader.surface_subject and not (leader.tense or leader.mood == "Imp"):
        leader.tense = "Pres"
    for clause in clauses[1:]:
        if clause.surface_subject and not clause.shares_subject:
            leader = clause
            continue
        if clause.verb_form and leader.is_finite:
            continue
        if not (clause.tense or clause.mood or clause.modal):
            clause.tense, clause.mood, clause.modal = leader.tense, leader.mood, leader.modal
        commands = (clause.mood == "Imp", leader.mood == "Imp")
        same = clause.person in ("", leader.person) and clause.number in ("", leader.number)
        same |= bool(leader.surface_subject) and not clause.person
        if commands[0] != commands[1] or not same or "direct" in clause.wording:
            leader = clause
            continue
        clause.surface_subject, clause.shares_subject = leader.surface_subject, True
        clause.person, clause.number = leader.person, leader.number
        clause.gender = clause.gender or leader.gender
