"""Sentences in a row, in which each later mention of an entity is as short as is clear.

A pronoun is clear if the sentence would be another with the pronoun for anything else that could be
meant. The grammar is asked, so "son", "su" and a dropped subject need no rules here.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate

from treespeak.build import coordinate
from treespeak.editing.differences import differences
from treespeak.editing.reach.binding import clause_subject, predicates
from treespeak.editing.reach.scope import Scope, is_finite
from treespeak.editing.replacing import is_determiner
from treespeak.editing.requests import Requests
from treespeak.errors import TreespeakError
from treespeak.formats.jsontree import tree_from_json
from treespeak.grammar.phrases import Agreement
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.languages.reading import Resources, put
from treespeak.parsing.editable import first_reading
from treespeak.trees.defaults import role_of
from treespeak.trees.realisation import Realisation
from treespeak.trees.spans import Span
from treespeak.trees.tree import Node, Tree

_Say = Callable[[Tree], Realisation]
_Referent = tuple[str, Agreement, bool]  # its entity, if it is one, and whether it is a person
_ARGUMENTS = ("subject", "object", "recipient")


@dataclass(frozen=True, slots=True)
class Paragraph:
    """Its `text`, `html` and `spans` are those of its `sentences`, with a space between."""

    sentences: tuple[Realisation, ...]

    @property
    def text(self) -> str:
        return " ".join(each.text for each in self.sentences)

    @property
    def html(self) -> str:
        return " ".join(each.html for each in self.sentences)

    @property
    def spans(self) -> tuple[Span, ...]:
        starts = accumulate((len(each.text) + 1 for each in self.sentences), initial=0)
        pairs = zip(starts, self.sentences, strict=False)
        return tuple(Span(at + e.start, at + e.end, e.markup) for at, s in pairs for e in s.spans)


def paragraph(
    trees: list[Tree], say: _Say, language: Resources, lexicon: UserLexicon, join: bool
) -> Paragraph:
    trees = _joined([e.copy() for e in trees], language, lexicon) if join else trees
    entities = {str(e.options["entity"]) for t in trees for e in t.walk() if "entity" in e.options}
    shorts = {each: json.loads(each).get("short") for each in entities}
    results, met, last = [], set[str](), list[_Referent]()
    for tree in (each.copy() for each in trees) if entities else ():
        root = tree.root.copy()
        given = dict(zip(root.walk(), tree.walk(), strict=True))
        if root.parse and (reading := first_reading(root.parse)[1]):
            asked = Requests(reading, differences(tree.root, root.parse), Node.copy)
            ids = {each.id: each for each in tree.walk()}
            given = {asked.twins[e]: ids.get(at, root) for at, e in reading.phrases.items()}
            root, given = asked.root, given | asked.sources
        scope, order = Scope(root, language, lexicon), [w.node for w in say(tree).words]
        here = _referents(
            scope, [e for word in order for e in scope.nodes if word and given.get(e) is word]
        )
        said: list[_Referent] = []
        for node, own in here.items():
            if own[0] in met and given[node] in set(tree.walk()):
                # A noun that is no entity is a rival only once it has been said.
                rivals = [e for e in (*last, *here.values()) if e[0] or e in last + said]
                text = partial(_text_with, say, tree, given[node])
                found = own in last + said and _pronoun(scope, node, own, rivals, text)
                if found or [*shorts.values()].count(shorts[own[0]]) == 1:
                    _restate(given[node], found or _short(shorts[own[0]], language))
            met |= {own[0]} - {""}
            said.append(own)
        results.append(say(tree))
        last = said
    return Paragraph(tuple(results or map(say, trees)))


def _referents(scope: Scope, nodes: list[Node]) -> dict[Node, _Referent]:
    """The entities, and any other noun for a person or in a verb's own roles."""
    mentions = [each for each in nodes if "entity" in each.options]
    again = {e for each in mentions for e in (*predicates(scope, each), *each.dependents)}
    found = {}
    for node in (e for e in nodes if e in mentions or (e in scope.heads and e not in again)):
        human = node.upos == "NOUN" and scope.is_human(node)
        named = node.upos in ("NOUN", "PROPN") and role_of(scope.whole_list(node)) in _ARGUMENTS
        if node in mentions or (node.relation != "NAME" and (human or named)):
            agreement = scope.agreement(node)
            if node.upos == "PROPN":
                human = node.features.get("Gender") in ("Masc", "Fem") or scope.is_human(node)
                guessed = ("gender", node) in scope.grammar.guesses
                agreement = replace(agreement, gender="") if guessed else agreement
            found[node] = str(node.options.get("entity", "")), agreement, human
    return found


def _text_with(say: _Say, tree: Tree, mention: Node, pronoun: Node) -> str:
    """The sentence with a pronoun for one mention, or "" if that cannot be said."""
    trial = tree.copy()
    _restate(dict(zip(tree.walk(), trial.walk(), strict=True))[mention], pronoun)
    try:
        return say(trial).text
    except TreespeakError:
        return ""


def _pronoun(
    scope: Scope, node: Node, own: _Referent, rivals: list[_Referent], text: Callable[[Node], str]
) -> Node | None:
    """The pronoun for a mention, if one is clear. `text` gives the sentence with a pronoun."""
    (entity, agreement, human), role, head = own, role_of(node), scope.heads.get(node)
    unknown = not agreement.gender and agreement.number == "Sing"
    if head is None or node.relation == "LIST" or unknown or _added(node):
        return None
    subject = clause_subject(scope, node)
    bound = subject and subject is not node and subject.options.get("entity") == entity
    if bound and (head.upos == "VERB" or (role == "owner" and scope.listed("reflexive_owners"))):
        return scope.pronoun(agreement).set(reflexive=True)
    if role not in (*_ARGUMENTS, "owner") and not (human and head.upos == "VERB"):
        return None
    # A thing is not taken for the person who acts on it, nor for the subject that owns this.
    beside = {e.options.get("entity") for e in head.dependents if role_of(e) in _ARGUMENTS}
    others = {
        replace(like, gender=gender)
        for other, like, person in rivals
        if other != entity and (person == human or (other and other not in beside and not bound))
        for gender in ([like.gender] if like.gender else ["Masc", "Fem"])
    }
    droppable = subject is node and scope.listed("prefers_dropping")
    for dropped in [True, None][: 1 + human] if droppable else [None]:
        put(pronoun := scope.pronoun(agreement), {"unsaid": dropped})
        theirs = (replace(pronoun, features=scope.pronoun(each).features) for each in others)
        if (said := text(pronoun)) and said not in map(text, theirs):
            return pronoun
    return None


def _short(stored: object, language: Resources) -> Node:
    short = tree_from_json(stored).root
    if short.upos == "NOUN" and "definite" in language.grammar.options["noun"]:
        limited = any(role_of(each) in ("determiner", "owner") for each in short.dependents)
        put(short, {} if limited else {"definite": "Def"})
    return short


def _added(mention: Node) -> list[Node]:
    """The modifiers that this mention has, and its entity has not."""
    own = json.loads(str(mention.options["entity"])).get("words", [])
    return [e for e in mention.dependents if e.lemma not in own and not is_determiner(e)]


def _restate(mention: Node, new: Node) -> None:
    kept = ("Case",) if new.upos == "NOUN" else ("Case", "Gender")
    mention.features = {k: v for k, v in mention.features.items() if k in kept} | new.features
    mention.dependents = new.dependents + _added(mention)
    mention.lemma, mention.upos = new.lemma, new.upos
    put(mention, {"form": None, "value": None, "markup": None} | new.pins | new.options)


def _joined(trees: list[Tree], language: Resources, lexicon: UserLexicon) -> list[Tree]:
    """Two plain built statements in a row, in one tense and of one entity, share their subject."""
    joined, before = list[Tree](), None
    for clause in (each.root for each in trees):
        subject = is_finite(clause) and Scope(clause, language, lexicon).subject(clause)
        plain = clause.features.get("ClauseType") == "Dec" and not (clause.options or clause.parse)
        plain &= all(each.pins.get("position") != "first" for each in clause.dependents)
        key = (
            plain and subject and "entity" in subject.options and (subject.options, clause.features)
        )
        if subject and key and key == before:
            both = coordinate(min(language.edits["and"]), joined.pop().root, clause.drop(subject))
            clause, key = both, False
        joined, before = [*joined, Tree(clause)], key
    return joined
