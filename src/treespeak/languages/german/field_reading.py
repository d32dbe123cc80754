"""Reading a German clause's order: where its finite verb stands, and the fields around it."""

import functools
from typing import NamedTuple

from treespeak.languages.german import LISTS, WORDS
from treespeak.languages.reading import Analysis, prepared, put, worded
from treespeak.trees.defaults import is_clause
from treespeak.trees.sentence import Word
from treespeak.trees.syntax import kind, plain
from treespeak.trees.tree import Node

TABLES = prepared(WORDS["reading"])
APART = ("parataxis", "discourse", "vocative", "dislocated", "cc", "dep", "conj", "mark", "case")
_FIRM = ("nsubj", "obj", "iobj", "xcomp", "expl")
_OPENERS = LISTS.relative_words | LISTS.question_words


def clause_above(analysis: Analysis) -> Analysis | None:
    above = analysis.above
    return clause_above(above) if above and above.node.upos != "VERB" else above


class Frame(NamedTuple):
    """`place` is the finite verb's. `bracket` and `negator` are ids of words, or 0."""

    members: list[Word]
    place: str
    bracket: int
    negator: int


def asks(analysis: Analysis) -> bool:
    syntax = analysis.syntax
    if analysis.node.options.get("tag"):
        return False
    marks = (syntax.words[at].form for at in sorted(syntax.marks) if at > analysis.head.id)
    return "?" in next((each for each in marks if not set(each).isdisjoint(".?!:")), "")


def extent_start(analysis: Analysis, word: Word) -> int:
    """Where a dependent or the predicate starts, without what the clause has taken from it."""
    own = [e for e in analysis.syntax.below[word.id] if e.id < word.id and kind(e) != "cc"]
    own = [e for e in own if e not in analysis.rest and e.id not in analysis.own]
    return min([word.id, *(analysis.syntax.extent(each)[0] for each in own)])


def infinitives(analysis: Analysis) -> list[Word]:
    return [e for e in analysis.having("xcomp") if (e.upos, e.form) == ("VERB", e.lemma)]


def _has_opener(analysis: Analysis, members: list[Word]) -> bool:
    """Whether a relative or a question word comes first."""
    start = extent_start(analysis, members[0]) if members else 0
    words = analysis.syntax.words[start : start + 2] if members else []
    words = words if words and words[0].upos == "ADP" else words[:1]
    articles = [e for e in words if kind(e) == "det" and plain(e.form) in TABLES["articles"]]
    return any(plain(each.form) in _OPENERS and each not in articles for each in words)


@functools.lru_cache(maxsize=32)
def _frame(analysis: Analysis) -> Frame:
    words, finite, head = analysis.syntax.words, analysis.finite, analysis.head
    members = [e for e in analysis.rest if kind(e) not in APART or e.id in analysis.roles]
    members = sorted([*members, *[head] * (head.id in analysis.roles)], key=lambda each: each.id)
    negated = analysis.node.options.get("negated")
    negator = next((at for at in analysis.own if negated and plain(words[at].form) == "nicht"), 0)
    closing = [at for at in analysis.own if plain(words[at].form) not in TABLES["no_bracket"]]
    closing = [at for at in closing if finite is None or at > finite.id]
    closing += [e.id for e in infinitives(analysis) if not analysis.syntax.having(e, "mark")]
    last = Frame(members, "last", max((e.id for e in analysis.verbs), default=0), negator)
    if finite is None or finite.id > min(each.id for each in analysis.verbs):
        return last
    before = [each for each in members if extent_start(analysis, each) < finite.id]
    after = [each for each in members if each.id > finite.id]
    firm = any((kind(each) in _FIRM and each.upos != "VERB") or each is head for each in after)
    # In "hat kommen müssen" the finite verb is last but for the infinitives.
    closes = not firm and (not closing or (len(analysis.verbs) > 2 and finite.id + 1 in closing))
    joined = kind(head) == "conj" and not analysis.main
    under = analysis.node.pins.get("conjunction") not in (None, "", *LISTS.coordinating) or joined
    under |= len(before) + (not analysis.main) + _has_opener(analysis, members) > 2
    under |= not analysis.main and _has_opener(analysis, members)
    if closes and under and (before or joined):
        return last
    opened = before or "es-first" in str(analysis.node.options.get("wording"))
    return Frame(members, "second" if opened else "first", max(closing, default=0), negator)


def read_order(analysis: Analysis) -> None:
    """Say where the finite verb and nicht stand, if that is not where they usually do."""
    node, finite, frame = analysis.node, analysis.finite, _frame(analysis)
    starts = [extent_start(analysis, each) for each in frame.members]
    last = frame.negator + 1 not in starts or 0 < frame.bracket <= frame.negator + 1
    worded(node, "late-nicht", frame.negator and last and len(frame.members) > 1)
    if finite is None:
        return
    if node.features.get("Mood") == "Imp":
        if any(e.id < finite.id and kind(e) == "obj" and e.upos == "NOUN" for e in frame.members):
            analysis.fault = "has no subject that the parse shows"
        return
    if kind(analysis.head) == "conj" and min(starts, default=finite.id) < analysis.head.head:
        analysis.fault = "has a dependent that stands in the clause before"
    relation, subjects = kind(analysis.head), analysis.having("nsubj", "expl")
    worded(node, "no-subject", not subjects and "es-first" not in str(node.options.get("wording")))
    if frame.place == "last":
        opener = _has_opener(analysis, frame.members)
        if opener and analysis.main and analysis.above:  # "…, was mich freut" asks nothing
            worded(node, "free")
        marked = node.pins.get("conjunction") or relation == "conj" or opener
        astray = relation == "acl" and analysis.above and analysis.above.node.upos == "VERB"
        usual = relation == "root" or (bool(marked) and not (analysis.main or astray))
    elif frame.place == "first":
        usual = analysis.main and ((relation == "conj" and not subjects) or asks(analysis))
    else:
        usual = analysis.main or node.pins.get("conjunction") in LISTS.coordinating
    worded(node, f"verb-{frame.place}", not usual)
    if not (usual or node.pins.get("conjunction")):
        put(node, {"conjunction": None})


def place_in(head: Analysis, word: Word, node: Node) -> None:
    if node.options.get("role") == "owner" and node.upos != "PRON":
        put(node, {"position": "before" if word.id < head.word.id else "after"})
    if head.node.upos == "VERB":
        _place_in_clause(head, word, node)
    elif word.id > head.word.id:
        _place_after_head(head, word, node)
    elif plain(word.form) in LISTS.focusing and word.id < min(head.own):
        put(node, {"position": None})
    elif node.upos in ("NOUN", "PROPN", "X", "NUM"):
        worded(node, "hyphen", "-" in head.syntax.marks_after(word.id))


def _place_in_clause(clause: Analysis, word: Word, node: Node) -> None:
    """The middle field needs no pins, as it keeps the writer's order."""
    frame, finite = _frame(clause), clause.finite
    if "outside" in str(node.options.get("wording")):
        return
    put(node, {"position": None})
    if clause.node.lemma == "halten" and node.upos == "ADJ":
        node.pins.setdefault("preposition", "")
    if (clause.node.lemma, plain(word.form)) == ("geben", "es") and kind(word) == "nsubj":
        node.options["dummy"] = True
    above = clause.above if finite is None and kind(clause.head) in ("xcomp", "ccomp") else None
    if above and above.finite and word.id < above.finite.id < clause.head.id:
        put(node, {"position": "first"} if _frame(above).place == "second" else {})
        return
    if finite and word.id < finite.id and frame.place != "last":
        _place_first(clause, [e for e in frame.members if e.id < finite.id], word, node)
        return
    clausal, opening = is_clause(node), clause.syntax.marks_before(extent_start(clause, word))
    worded(node, "denied", frame.negator and frame.negator + 1 == extent_start(clause, word))
    if word.id < frame.bracket:
        late = clausal and node.features.get("VerbForm") != "Part"
        worded(node, "in-place", late or node.pins.get("preposition") in ("als", "wie"))
        end = max(e.id for e in clause.syntax.walk(word) if e.id not in clause.syntax.marks)
        around = opening, clause.syntax.marks_after(end)
        apart = kind(word) in ("obl", "advmod") and all(set(e) & set(",–—()") for e in around)
        worded(node, "aside", apart)
    elif not clausal and word is not clause.head:
        rest = (extent_start(clause, each) for each in frame.members if each.id >= word.id)
        aside = all(not set(clause.syntax.marks_before(at)).isdisjoint(",:;–—-(") for at in rest)
        if 0 < frame.bracket < word.id or (aside and kind(word) not in _FIRM):
            worded(node, "extraposed")
    elif clausal and word is clause.head:  # "Der Plan ist, zu warten" is no "ist zu empfehlen"
        worded(node, "extraposed", "," in opening)


def _place_first(clause: Analysis, early: list[Word], word: Word, node: Node) -> None:
    surface = "object" if clause.node.pins.get("voice") == "passive" else "subject"
    worded(node, "fronted", len(early) > 1)
    usual = len(early) == 1 and clause.roles.get(word.id) == surface and kind(word) != "csubj"
    put(node, {"position": "first"} if word in early[:1] and not usual else {})


def _place_after_head(head: Analysis, word: Word, node: Node) -> None:
    """A later dependent of a noun or an adjective may stand before the clause's verbs, or after."""
    syntax, clause = head.syntax, clause_above(head)
    node.options.pop("restrictive", None)
    if clause is None or "outside" in str(node.options.get("wording")):
        return
    tops = (*head.rest, *syntax.having(head.head, "conj"))
    own = {e.id for top in tops for e in syntax.walk(top)} | syntax.marks | {*head.own}
    between = set(range(head.word.id, syntax.extent(word)[0])) - own
    if between & {*clause.own} or (between and node.upos == "VERB"):
        worded(node, "extraposed")
    elif node.upos == "VERB" or node.pins.get("preposition") in ("als", "wie"):
        worded(node, "in-place", max(clause.own, default=0) > word.id)
