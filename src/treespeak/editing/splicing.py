"""Putting the difference between two sayings into the writer's own words.

What is the same in both stays where the writer put it, and what differs is replaced. A new or
moved word goes where it best keeps its order among its neighbours in the second saying.
"""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from itertools import combinations, pairwise

from treespeak.editing.marks import (
    DASHES,
    Cells,
    New,
    enclosed,
    end_with,
    ends_aside,
    introduce,
    parts_from_verb,
    release_marks,
)
from treespeak.editing.refusal import MisreadError, refuse
from treespeak.editing.saying import Key, Said, Twice, Version
from treespeak.editing.writing import form_of, is_mark
from treespeak.grammar.terminals import Terminal, punctuation
from treespeak.trees.attachment import PAIRS
from treespeak.trees.tree import Node

_SUBJECTS = ("nsubj", "nsubj:pass", "csubj", "expl", "expl:subj")
_LEADING = ("case", "mark", "det", "cc", "cc:preconj", "nummod")
_ORDER = "the sentence's word order is one that the grammar cannot keep"
_Entry = tuple[Hashable, list[int | New]]
_FIRM = 100  # the cost of being on the wrong side of a verb or its subject


@dataclass(slots=True)
class _Item:
    """A word of one phrase, or a whole phrase below it. `word` is the terminal at its top."""

    name: Hashable
    node: Node
    word: Terminal
    whole: bool

    @property
    def role(self) -> str:
        if self.word.relation in _SUBJECTS:
            return "subject"
        finite = self.word.features.get("VerbForm") == "Fin" and not self.whole
        return "finite" if finite else "phrase" if self.whole else "word"


def splice(twice: Twice, said: Said, cells: Cells) -> None:
    """`cells` has, by id, what now stands in the place of each word of the sentence."""
    _Splice(twice, said, cells).level(said.top)
    old, new = said.before.stop, said.after.stop
    if new and (old is None or old.form != new.form):
        end_with(twice.reading, said.top, new, cells)


def check_words(twice: Twice, cells: Cells) -> None:
    """Whatever the splice did, no phrase may be lost, and none that was dropped may stay."""
    left = {piece for cell in cells for piece in cell}
    for node, analysis in twice.reading.analyses.items():
        lost = node in twice.twins and twice.is_closed(node) and not left.issuperset(analysis.own)
        gone = node not in twice.twins and node.upos != "CCONJ"
        if lost or (gone and analysis.word.id in left and analysis.word.id in analysis.own):
            raise refuse(f"the phrase around {analysis.word.form!r} cannot be put in its place")


class _Splice:
    def __init__(self, twice: Twice, said: Said, cells: Cells) -> None:
        self.twice, self.said, self.cells, self.reading = twice, said, cells, twice.reading
        self.places = {k: said.alignment.words.get(t, 0) for k, t in said.before.words.items()}
        self.before = self._spoken(said.before, said.after)
        self.after = self._spoken(said.after, said.before)
        pairs = pairwise(said.after.words.values())
        self.before_marks = {word for word, following in pairs if following.form == ","}
        old, new = _covered(self.before, said.before), _covered(self.after, said.after)
        both = old.keys() & new.keys()
        # A phrase that is in one piece throughout is arranged by itself, and then moves as one.
        self.blocks = {
            node
            for node in both - {said.top}
            if _is_run(old[node]) and _is_run(new[node]) and self._holds(node, old[node])
            if len(old[node]) + len(new[node]) == 2
            or both & {self.before[at][0] for at in old[node]}
            == both & {self.after[at][0] for at in new[node]}
        }

    def _holds(self, node: Node, places: list[int]) -> bool:
        """Whether the writer has a phrase in one piece, of just the words that are said for it."""
        first, last, _ = self.reading.spans[node]
        ids = ((at in places, self.places[key]) for at, key in enumerate(self.before))
        exact = all(own == (first <= id_ <= last) for own, id_ in ids if id_)
        return exact and self.reading.is_whole(node)

    def _spoken(self, version: Version, other: Version) -> list[Key]:
        """The words that count. The writer's own marks stand, and so does what was left out."""
        twice, keys = self.twice, []
        for key, word in version.words.items():
            common = key in other.words
            if word.upos == "PUNCT" and not word.asked:
                about = word.head.node if word.head and word.head.node else key[0]
                about = twice.origins.get(about, about)
                tag = word.head and not word.head.node and word.head.relation == "parataxis"
                settled = not tag and about in twice.twins.keys() - twice.placed
                common &= not (word.form == "," and about in twice.placed)
                if common or (word.form == "," and settled):
                    continue
                if version is self.said.before and not self._find_mark(key, word):
                    continue
            elif self.places.get(key) == 0 and not twice.is_closed(key[0]):
                continue
            keys.append(key)
        return keys

    def _find_mark(self, key: Key, word: Terminal) -> bool:
        syntax, (first, last, _) = self.reading.syntax, self.reading.spans[self.said.top]
        found = [at for at in range(first - 1, last + 1) if at in syntax.marks]
        if word.form in DASHES:  # any dash will do, but only before the same word
            keys = list(self.said.before.words)
            later = [e for e in keys[keys.index(key) + 1 :] if self._start(e)]
            end = self._start(later[0]) if later else 0
            found = [at for at in found if all(e in syntax.marks for e in range(at, end))]
            found = [at for at in found if at < end and syntax.words[at].form in DASHES]
        else:
            found = [at for at in found if syntax.words[at].form == word.form != ","]
        self.places[key] = found[0] if found else 0
        return bool(found)

    def _start(self, key: Key) -> int:
        closed = self.twice.is_closed(key[0]) and self.said.before.words[key].upos != "PUNCT"
        return self.reading.spans[key[0]][0] if closed else self.places[key]

    def _items(self, node: Node, keys: list[Key], version: Version) -> list[_Item]:
        items: list[_Item] = []
        for key in keys:
            below, block = key[0], None
            while below is not node and below in version.heads:
                block = below if below in self.blocks else block
                below = version.heads[below]
            if below is not node and node is not self.said.top:
                continue
            word = version.words[key]
            if block is None:
                items.append(_Item(key, key[0], word, self.twice.is_closed(key[0])))
            elif not items or items[-1].name is not block:
                items.append(_Item(block, block, word, True))
            elif word.relation in _SUBJECTS and version.heads.get(key[0]) is not block:
                items[-1].word = word if key[0] is block else items[-1].word
        return items

    def level(self, node: Node) -> None:
        """Arrange one phrase's own words and the phrases below it."""
        said, cells = self.said, self.cells
        before = self._items(node, self.before, said.before)
        after = self._items(node, self.after, said.after)
        spans: dict[Hashable, tuple[int, int]] = {}
        for item in before:
            at = self.places.get(item.name, 0)  # type: ignore[call-overload]
            spans[item.name] = enclosed(self.reading, item.node) if item.whole else (at, at)
        for item in after:
            if not item.whole and item.name in spans:
                at = spans[item.name][0]
                cells.said[at] = item.word
                if item.name in said.rewritten:
                    cells[at] = [New(item.word, said.after.tokens.get(item.word, ""), at)]
            elif item.whole and item.node in self.reading.analyses:
                top = said.after.words.get((item.node, ""))
                cells.said[self.reading.analyses[item.node].head.id] = top or item.word
        for item in before:  # only now, as a phrase may hold a word of this one: the boys' dog
            if item.whole and not self.twice.is_closed(item.node):
                self.level(item.node)
        if [each.name for each in before] != [each.name for each in after] or self.twice.placed:
            self._check_order(node, before, after, spans)
            self._rearrange(node, before, after, spans)

    def _check_order(
        self,
        node: Node,
        before: list[_Item],
        after: list[_Item],
        spans: Mapping[Hashable, tuple[int, int]],
    ) -> None:
        """To put a word among them, the grammar must have a clause's verbs where the writer did."""
        if {each.name for each in after} < {each.name for each in before}:
            names = [each.name for each in after]
            if names == [each.name for each in before if each.name in names]:
                return
        firm = [each for each in before if self._is_firm(each) and each.word.upos != "PUNCT"]
        for one, other in combinations(firm, 2):
            verbal = any(not e.whole and e.word.upos in ("VERB", "AUX") for e in (one, other))
            if verbal and spans[one.name] > spans[other.name]:
                clause = next(e.node for e in (one, other) if not e.whole)
                raise MisreadError(clause if clause in self.reading.analyses else node, _ORDER)

    def _rearrange(
        self,
        node: Node,
        before: list[_Item],
        after: list[_Item],
        spans: Mapping[Hashable, tuple[int, int]],
    ) -> None:
        cells, twice = self.cells, self.twice
        kept = self._kept(before, after, spans)
        first, last, _ = self.reading.spans[node]
        first = min([first, *(each[0] for each in spans.values())])
        last = max([last, *(each[1] for each in spans.values())])
        pieces, holes = {}, dict[Hashable, str]()
        for item in before:
            if item.name not in kept:
                start, end = spans[item.name]
                pieces[item.name] = cells.take(start, end)
                holes[start] = item.role
                dropped = item.node not in twice.twins and item.node not in twice.shrunk
                if dropped or (item.whole and item.node in twice.moved):
                    gone = self._outermost_gone(item.node)
                    release_marks(self.reading, gone, twice.twins, cells, gone in twice.placed)
                if item.node in twice.placed and item.node.options.get("quoted"):
                    stop = self.said.after.stop
                    ends = after[-1].name is item.name and stop is not None and stop.form == "."
                    if "position" not in twice.twins[item.node].pins:
                        introduce(self.reading, item.node, pieces[item.name], cells, ends)
        # The row has an entry for each word that was there: an item's name, or its own id.
        starts = {spans[name][0]: name for name in kept}
        row: list[_Entry] = []
        at = first
        while at <= last:
            end = spans[starts[at]][1] if at in starts else at
            row.append((starts.get(at, at), cells.take(at, end)))
            at = end + 1
        for place, item in enumerate(after):
            if item.name not in kept:
                token = self.said.after.tokens.get(item.word, "")
                words = pieces.get(item.name) or [New(item.word, token, 0)]
                row.insert(self._best_place(node, row, after, place, holes), (item.name, words))
        filled = [each for each in row if each[1]]
        own = self.reading.syntax.words[self.reading.analyses[node].word.id :]
        commas = {each.id for each in own if each.form == ","} & {name for name, _ in filled}
        clauses = (each.name for each in after if each.whole and each.node.upos == "VERB")
        opened = {name for name in kept.intersection(clauses) if spans[name][0] - 1 in commas}
        for (name, words), (following, rest) in pairwise(filled):
            parted = following in opened and not is_mark(words[-1], self.reading.syntax)
            if parted or (name in spans and self._needs_comma(spans[name], rest[0], name in kept)):
                words.append(New(punctuation(",", after[0].word)))
        cells[first] = [piece for _, words in row for piece in words]

    def _needs_comma(self, span: tuple[int, int], following: int | New, stays: bool) -> bool:
        """Whether a phrase that ends in an aside now has a word after it."""
        reading, syntax = self.reading, self.reading.syntax
        if is_mark(following, syntax) or (stays and span[1] + 1 not in syntax.marks):
            return False
        inner = "," in syntax.text(*span) and parts_from_verb(reading, span[1])
        return inner or ends_aside(reading, span[1], span[0] - 1)

    def _outermost_gone(self, node: Node) -> Node:
        heads, twins = self.reading.heads, self.twice.twins
        while node in heads and not any(each in twins for each in heads[node].walk()):
            node = heads[node]
        return node

    def _kept(
        self, before: list[_Item], after: list[_Item], spans: Mapping[Hashable, tuple[int, int]]
    ) -> set[Hashable]:
        """The items that stay where they are."""
        places = {item.name: at for at, item in enumerate(before)}
        moved = self.twice.moved
        common = [e for e in after if e.name in places and not (e.whole and e.node in moved)]
        kept = self._in_order(common, places)
        if len(kept) < len(common):
            # The grammar has reordered the clause, so its order of verbs and pronouns holds too.
            firm = [each for each in common if each.name in kept and self._is_firm(each)]
            written = self._in_order(firm, {name: span[0] for name, span in spans.items()})
            kept -= {each.name for each in firm} - written
        return kept

    def _in_order(self, items: list[_Item], places: Mapping[Hashable, int]) -> set[Hashable]:
        """The weightiest run of items whose places rise. Verbs give way first."""
        best: list[tuple[float, list[_Item]]] = []
        for item in items:
            weight = 3.0 if item.whole else 0.9 if item.name in self.said.rewritten else 1.0
            earlier = (e for e in best if places[e[1][-1].name] < places[item.name])
            score, run = max(earlier, key=lambda each: each[0], default=(0.0, []))
            best.append((score + weight, [*run, item]))
        return {item.name for item in max(best, key=lambda e: e[0], default=(0.0, []))[1]}

    def _best_place(
        self,
        node: Node,
        row: list[_Entry],
        after: list[_Item],
        place: int,
        holes: dict[Hashable, str],
    ) -> int:
        item = after[place]
        order = {each.name: at for at, each in enumerate(after)}
        weights = [_FIRM if self._is_firm(each) else 1 for each in after]
        costs = [sum(weights[order[name]] for name, _ in row if order.get(name, place) < place)]
        for name, _ in row:
            at = order.get(name, place)
            costs.append(costs[-1] + (weights[at] if at > place else -weights[at] * (at < place)))
        names = [name for name, _ in row]
        for left, right in ((place - 1, place), (place, place + 1)):
            tight = (
                left >= 0 and right < len(after) and self._is_one_token(after[left], after[right])
            )
            if tight and (other := after[left if right == place else right].name) in names:
                return names.index(other) + (right == place)
        least = min(costs)
        if least >= _FIRM and self._is_firm(item):
            raise MisreadError(item.node if item.node in self.twice.twins else node, _ORDER)
        best = [at for at, cost in enumerate(costs) if cost == least]
        if item.word.relation == "case" and item.node is node and not place:
            return best[0]  # before any word that the grammar did not say
        commas = [at for at in best[:-1] if at and self._starts_phrase(node, row, at)]
        best = best[: best.index(commas[0]) + 1] if commas else best
        for role in (item.role, None):
            for at in best:
                name = row[at][0] if at < len(row) else None
                fits = name in holes and role in (None, holes[name])
                if fits and (role or not self._hugs(after, place)):
                    del holes[name]
                    return at
        following = next((each for each in after[place:] if each.name in names), item)
        if following.whole and following.node.options.get("quoted") and not item.whole:
            return best[0]  # the comma before a quotation stays with it
        # A verb whose next neighbour is not there yet stays with the word before it.
        waiting = 0 < place < len(after) - 1 and after[place + 1].name not in names
        verbal = item.word.upos == "VERB" and not after[place - 1].whole
        waiting = waiting and (verbal or after[place + 1].word in self.before_marks)
        if not waiting and (self._hugs(after, place) > 0 or self._leads(after, place)):
            return best[-1]
        return next((at for at in best if not self._closes(row[at : at + 1])), best[0])

    def _starts_phrase(self, node: Node, row: list[_Entry], at: int) -> bool:
        """Whether an entry is a comma that goes with what follows it."""
        (_, before), (id_, cell) = row[at - 1 : at + 1]
        late = isinstance(id_, int) and id_ > self.reading.analyses[node].word.id
        late &= all(words for _, words in row[at : at + 2]) and not self._closes(row[at : at + 1])
        comma = [form_of(each, self.reading.syntax) for each in cell] in ([","], [";"])
        return comma and (late or not before)

    def _closes(self, row: list[_Entry]) -> bool:
        """Whether the writer closes a bracket, a quotation or an aside here."""
        syntax, ids = self.reading.syntax, [name for name, _ in row if isinstance(name, int)]
        if any(syntax.words[at].form == "," and ends_aside(self.reading, at - 1) for at in ids):
            return any(cell for _, cell in row)
        return any(syntax.words[at].form in PAIRS.values() and not syntax.gaps[at] for at in ids)

    def _is_one_token(self, left: _Item, right: _Item) -> bool:
        joined = right.word.fused or not right.word.space_before
        joined |= not (left.whole or left.word.space_after)
        return joined and "PUNCT" not in (left.word.upos, right.word.upos)

    def _is_firm(self, item: _Item) -> bool:
        """Whether the grammar, and not the writer's taste, settles an item's place."""
        light = item.node.upos == "PRON" and not self.twice.is_closed(item.node)
        return not item.whole or item.role == "subject" or light

    def _hugs(self, after: list[_Item], place: int) -> int:
        """1 if an item belongs right before the next, -1 if right after the last, or else 0."""
        item = after[place]
        if item.whole:
            return 0
        if item.word in self.before_marks:
            return -1
        if item.word.relation in _LEADING or not item.word.space_after:
            return 1
        if not item.word.space_before or item.word.fused:
            return -1
        if place + 1 < len(after) and self._is_firm(after[place + 1]):
            return 1
        if place and after[place - 1].whole and item.word.head:
            said = list(self.said.after.words.values())
            if item.word.head in said[said.index(item.word) :]:
                return 1
        return -1 if place and self._is_firm(after[place - 1]) else 0

    def _leads(self, after: list[_Item], place: int) -> bool:
        """Whether an item with no tie to a neighbour stands before the word that it depends on."""
        if self._hugs(after, place):
            return False
        heads = [
            at for at, each in enumerate(after) if each.name == (each.node, "") and not each.whole
        ]
        return bool(heads) and place < heads[0]


def _covered(keys: list[Key], version: Version) -> dict[Node, list[int]]:
    """The places of the words that each node has, with those of all below it."""
    found: dict[Node, list[int]] = {}
    for at, key in enumerate(keys):
        node: Node | None = key[0]
        while node is not None:
            found.setdefault(node, []).append(at)
            node = version.heads.get(node)
    return found


def _is_run(places: list[int]) -> bool:
    return places[-1] - places[0] < len(places)
