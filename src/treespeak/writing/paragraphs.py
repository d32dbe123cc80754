"""Sentences in a row, in which each later mention of an entity is as short as is clear.

A pronoun is clear if the sentence would be another with the pronoun for anything else that could be
meant. The grammar is asked, so "son", "su" and a dropped subject need no rules here.
"""

import functools
import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import accumulate

from treespeak.build import coordinate
from treespeak.editing.differences import differences
from treespeak.editing.reach import reference
from treespeak.editing.reach.scope import Scope, is_finite
from treespeak.editing.replacing import is_determiner
from treespeak.editing.requests import Requests
from treespeak.errors import TreespeakError
from treespeak.formats.jsontree import tree_from_json
from treespeak.grammar.defaults import role_of
from treespeak.grammar.phrases import Agreement
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.languages.reading import Resources, put
from treespeak.parsing.editable import first_reading
from treespeak.trees.realisation import Realisation, Span
from treespeak.trees.tree import Node, Tree

Say = Callable[[Tree], Realisation]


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

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class _Referent:
    """Something that a sentence speaks of. `entity` is empty for a noun that is none."""

    entity: str
    agreement: Agreement
    human: bool


class _Sentence:
    """A copy of a tree, with a view of it as plain nodes.

    Attributes:
        given: For each node of the view that was built, the tree's own.
    """

    def __init__(self, tree: Tree, language: Resources, lexicon: UserLexicon) -> None:
        self.tree = tree.copy()
        root = self.tree.root.copy()
        self.given = dict(zip(root.walk(), self.tree.walk(), strict=True))
        if root.parse and (reading := first_reading(root.parse)[1]):
            asked = Requests(reading, differences(self.tree.root, root.parse), Node.copy)
            kept = {
                asked.twins.get(reading.phrases.get(reading.syntax.place(at), root), root): each
                for at, each in asked.found.kept.items()
            }
            root, self.given = asked.root, kept | asked.sources
        self.scope = Scope(root, language, lexicon)
        self.mentions = [e for e in self.scope.nodes if "entity" in e.options and e in self.given]

    def referent(self, node: Node) -> _Referent:
        scope = self.scope
        agreement = scope.agreement(node)
        guessed = ("gender", node) in scope.grammar.guesses
        named = node.upos == "PROPN" and node.features.get("Gender") in ("Masc", "Fem")
        return _Referent(
            str(node.options.get("entity", "")),
            replace(agreement, gender="") if guessed and node.upos == "PROPN" else agreement,
            named or scope.is_human(node),
        )

    def referents(self) -> dict[Node, _Referent]:
        """Its entities, and any other noun for a person or in a verb's own roles."""
        scope = self.scope
        nouns = [e for e in scope.nodes if e.upos in ("NOUN", "PROPN") and e.relation != "NAME"]
        argument = [e for e in nouns if role_of(scope.whole_list(e)) in _ARGUMENTS]
        others = [e for e in nouns if e in argument or (e.upos == "NOUN" and scope.is_human(e))]
        again = [e for each in self.mentions for e in reference.predicates(scope, each)]
        again += [e for each in self.mentions for e in each.walk()]
        return {
            e: self.referent(e) for e in (*self.mentions, *(e for e in others if e not in again))
        }

    def with_mention(self, node: Node, new: Node, drop: bool = False) -> Tree:
        """A copy of the tree in which a mention is another phrase, or a subject is not said."""
        tree = self.tree.copy()
        copies = dict(zip(self.tree.walk(), tree.walk(), strict=True))
        _restate(copies[self.given[node]], new, drop)
        return tree


_ARGUMENTS = ("subject", "object", "recipient")


def paragraph(
    trees: Iterable[Tree], say: Say, language: Resources, lexicon: UserLexicon, join: bool
) -> Paragraph:
    trees = [each.copy() for each in trees]
    trees = _joined(trees, language, lexicon) if join else trees
    entities = {str(e.options["entity"]) for t in trees for e in t.walk() if "entity" in e.options}
    shorts = [_spelling(_forms(each)[1]) for each in entities]
    results, met, last = [], set[str](), list[_Referent]()
    for tree in trees:
        result = say(tree)
        if not entities:
            results.append(result)
            continue
        sentence = _Sentence(tree, language, lexicon)
        twins = dict(zip(tree.walk(), sentence.tree.walk(), strict=True))
        order = {twins.get(w.node): at for at, w in enumerate(result.words) if w.node}
        here, recent = sentence.referents(), {each.entity for each in last}
        places = {each: order.get(sentence.given.get(each), 0) for each in here}
        for node in sorted(sentence.mentions, key=places.__getitem__):
            entity, own = str(node.options["entity"]), sentence.given[node]
            if entity in met and own in set(sentence.tree.walk()):
                # A noun that is no entity is a rival only once it has been said.
                said = [r for e, r in here.items() if r.entity or places[e] < places[node]]
                rivals = [each for each in (*last, *said) if each.entity != entity]
                short = _forms(entity)[1].copy()
                if short.upos == "NOUN" and "definite" in language.grammar.options["noun"]:
                    limited = any(role_of(e) in ("determiner", "owner") for e in short.dependents)
                    put(short, {} if limited else {"definite": "Def"})
                if entity in recent and (found := _pronoun(sentence, node, rivals, say)):
                    _restate(own, *found)
                elif shorts.count(_spelling(short)) == 1:
                    _restate(own, short)
            met.add(entity)
            recent.add(entity)
        results.append(say(sentence.tree))
        last = list(here.values())
    return Paragraph(tuple(results))


def _pronoun(
    sentence: _Sentence, node: Node, rivals: list[_Referent], say: Say
) -> tuple[Node, bool] | None:
    """The pronoun for a mention, and whether it is dropped; or None if no pronoun is clear."""
    scope, own = sentence.scope, sentence.referent(node)
    role, head = role_of(node), scope.heads.get(node)
    subject = reference.clause_subject(scope, node)
    described = any(not is_determiner(each) for each in _added(node))
    if described or head is None or node.relation == "LIST":
        return None
    if not own.agreement.gender and own.agreement.number == "Sing":
        return None
    bound = subject is not node and subject and subject.options.get("entity") == own.entity
    if bound and head.upos == "VERB" and role != "complement":
        return scope.pronoun(own.agreement).set(reflexive=True), False
    if bound and role == "owner" and scope.tables.get("reflexive_owners"):
        return scope.pronoun(own.agreement).set(reflexive=True), False
    if role not in (*_ARGUMENTS, "owner") and not (own.human and head.upos == "VERB"):
        return None

    @functools.cache
    def text(agreement: Agreement, drop: bool) -> str:
        try:
            return say(sentence.with_mention(node, scope.pronoun(agreement), drop)).text
        except TreespeakError:
            return ""

    # A thing is not taken for the person who acts on it, nor for the one whose own thing this is.
    beside = {e.options.get("entity") for e in head.dependents if role_of(e) in _ARGUMENTS}
    others = {
        replace(each.agreement, gender=gender)
        for each in rivals
        if each.human == own.human or (each.entity and each.entity not in beside and not bound)
        for gender in ([each.agreement.gender] if each.agreement.gender else ["Masc", "Fem"])
    }
    droppable = subject is node and scope.tables.get("prefers_dropping")
    for drop in [True, False][: 1 + own.human] if droppable else [False]:
        said = text(own.agreement, drop)
        if said and all(text(each, drop) != said for each in others):
            return scope.pronoun(own.agreement), drop
    return None


@functools.lru_cache(maxsize=256)
def _forms(entity: str) -> tuple[Node, Node]:
    """The full form and the short."""
    try:
        record = json.loads(entity)
        return tree_from_json(record["full"]).root, tree_from_json(record["short"]).root
    except (ValueError, LookupError, TypeError):
        raise TreespeakError("a stored entity must hold its 'full' and 'short' forms") from None


def _spelling(node: Node) -> list[str]:
    return [each.lemma for each in node.walk()]


def _added(mention: Node) -> list[Node]:
    """The dependents that this mention has, and the entity has not."""
    full = [*map(_spelling, _forms(str(mention.options["entity"]))[0].dependents)]
    return [each for each in mention.dependents if _spelling(each) not in full]


def _restate(mention: Node, new: Node, drop: bool = False) -> None:
    """Say an entity otherwise, in the same place and with what was added to this mention."""
    added = [each for each in _added(mention) if not is_determiner(each)]
    mention.dependents = new.dependents + added
    kept = {k: v for k, v in mention.features.items() if k in ("Case", "Gender")}
    mention.lemma, mention.upos = new.lemma, new.upos
    mention.features = (kept if new.upos != "NOUN" else {}) | new.features
    put(mention, {"form": None, "value": None, "markup": None} | new.pins | new.options)
    put(mention, {"unsaid": drop or None})


def _joined(trees: list[Tree], language: Resources, lexicon: UserLexicon) -> list[Tree]:
    """Two built statements in a row, in one tense and about one entity, share their subject."""
    joined, before = list[Tree](), None
    for tree in trees:
        clause = tree.root
        subject = is_finite(clause) and Scope(clause, language, lexicon).subject(clause)
        simple = clause.features.get("ClauseType") == "Dec" and not clause.options.get("negated")
        entity = subject and simple and not clause.parse and subject.options.get("entity")
        fronted = any(each.pins.get("position") == "first" for each in clause.dependents)
        key = (entity, clause.features) if entity and not fronted else None
        if subject and key and key == before:
            clause.dependents.remove(subject)
            [conjunction] = language.edits["and"]
            joined[-1], before = Tree(coordinate(conjunction, joined[-1].root, clause)), None
        else:
            joined.append(tree)
            before = key
    return joined
