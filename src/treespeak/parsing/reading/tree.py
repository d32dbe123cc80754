"""From a sentence's root down: lists, reported speech, and where each dependent stands."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from treespeak.languages.reading import Analysis, Resources, put
from treespeak.parsing.reading.clauses import agree, is_clause, is_quoted, read_clause, read_type
from treespeak.parsing.reading.phrases import NOMINAL, joined, read_phrase
from treespeak.trees.defaults import is_list
from treespeak.trees.sentence import Word
from treespeak.trees.syntax import QUOTES, Syntax, kind, plain
from treespeak.trees.tree import Node

# For a word, and whether it is read as a clause, the alternative to take at each choice.
Key = tuple[int, bool]
Picks = Mapping[Key, Sequence[int]]

_RELATIONS = {"subject": "A1", "object": "A2", "recipient": "A3", "complement": "A2"}
_RELATIONS |= {"count": "A1INV"}
_OUTSIDE = frozenset({"parataxis", "discourse", "vocative", "dislocated", "reparandum", "list"})
_OUTSIDE |= {"orphan", "dep", "cc", "case", "mark", "expl", "goeswith", "aux", "cop", "conj"}
_MARKERS = ("case", "mark", "fixed")
_EDGES = ("ADP", "DET")
_JOINING = ",;:–—-/"
_ELLIPSES = ("..", "…")


class Reading:
    """One way to read a sentence.

    Attributes:
        analyses: Each node's, but for determiners and the parts of a name.
        heads: Each node's head.
        keys: What names each node in any reading of the sentence.
        clauses, phrases: By a word's id, the node that it is read as. A predicate has both.
    """

    def __init__(self, syntax: Syntax, language: Resources, picks: Picks | None = None) -> None:
        self.syntax, self.language, self.picks = syntax, language, picks or {}
        self.analyses: dict[Node, Analysis] = {}
        self.heads: dict[Node, Node] = {}
        self.clauses: dict[int, Node] = {}
        self.phrases: dict[int, Node] = {}
        self.keys: dict[Node, Key] = {}
        self.root = self._sentence(syntax.root, None)
        self.root.relation = "ROOT"

    def next_picks(self, node: Node) -> Picks | None:
        """The same reading with the next alternative for one node, or None if it has no more."""
        picks = node in self.analyses and self.analyses[node].next_picks()
        return {**self.picks, self.keys[node]: picks} if picks else None

    @cached_property
    def spans(self) -> dict[Node, tuple[int, int, int]]:
        """The ids of the first and last words under each node, and how many words it has."""
        spans: dict[Node, tuple[int, int, int]] = {}
        for node, analysis in self.analyses.items():  # dependents come before their heads
            own = analysis.own
            first, last, count = min(own, default=10**9), max(own, default=0), len(own)
            for each in node.dependents:
                if each in spans:
                    start, end, more = spans[each]
                    first, last, count = min(first, start), max(last, end), count + more
            spans[node] = first, last, count
        return spans

    def is_whole(self, node: Node) -> bool:
        """Whether no other phrase's word stands inside this one."""
        first, last, count = self.spans[node]
        marks = self.syntax.marks
        return last - first < count or last - first < count + sum(first < e < last for e in marks)

    def _sentence(self, word: Word, above: Analysis | None) -> Node:
        """A main clause, with those that follow it after only a mark."""
        syntax, rest = self.syntax, self.syntax.below[word.id]
        following: list[Word] = []
        for each in reversed(rest):
            mark = syntax.marks_before(syntax.extent(each)[0])
            unlinked = kind(each) in ("advcl", "appos") and not syntax.having(each, "mark")
            verbs = (each, *syntax.having(each, "aux", "cop"))
            stated = syntax.having(each, "nsubj") or any("Mood" in e.features for e in verbs)
            parted = unlinked and mark in (":", ";") and stated
            if not (parted or kind(each) in ("parataxis", "list")) or each.id < word.id:
                break
            joins = mark.startswith((*_JOINING, *_ELLIPSES))
            if joins and not self._is_aside(each):
                following.insert(0, each)
            elif following:
                break
        node = self._phrase(word, [e for e in rest if e not in following], above, word)
        for each in following:
            mark = syntax.marks_before(syntax.extent(each)[0])[0]
            member = self._sentence(each, above)
            put(member, {"wording": "direct", "quoted": is_quoted(syntax, each) or None})
            node = self._list(mark if mark in _JOINING else ";", [node, member], [], each, above)
        return node

    def _is_aside(self, word: Word) -> bool:
        """Whether a clause only comments on the one that it is in: "I think", "isn't it"."""
        syntax = self.syntax
        short = all(kind(each) in ("nsubj", "advmod", "aux") for each in syntax.below[word.id])
        aside = word.upos == "AUX" or word.lemma in self.language.reader.tables.get("asides", ())
        bracketed = "(" in syntax.marks_before(syntax.extent(word)[0])
        return (short and aside) or bracketed or self._reports(word)

    def _reports(self, word: Word) -> bool:
        """Whether this is "he said" after or inside what he said."""
        reporting = word.lemma in self.language.reader.tables.get("reporting", ())
        marks = self.syntax.marks_before(self.syntax.extent(word)[0])
        closed = "," in marks and marks[0] in QUOTES  # …", sighed Ada
        if closed or marks.rstrip("-–—") not in ("", marks):  # …, — sighed Ada
            reporting |= any(each.id > word.id for each in self.syntax.having(word, "nsubj"))
        return reporting and not self.syntax.having(word, "obj", "ccomp", "xcomp", "csubj", "mark")

    def reporting_clause(self, clause: Node) -> Node | None:
        """The aside that says who said a clause, where the parse hangs it from that clause."""
        analysis = self.analyses[clause]
        loose = (*self.syntax.having(analysis.head, "parataxis"), *analysis.having("parataxis"))
        return next((self.clauses.get(each.id) for each in loose if self._reports(each)), None)

    def _phrase(
        self, word: Word, rest: list[Word], above: Analysis | None, top: Word | None = None
    ) -> Node:
        """`top` heads the sentence that this is a main clause of, if it is one."""
        members = [each for each in rest if each.relation.startswith("conj")]
        syntax, clause = self.syntax, bool(members) and is_clause(word, rest)
        states = self.language.reader.states
        clause = clause or (bool(members) and word.id not in self.clauses and states(word, syntax))
        if clause and word.upos not in ("VERB", "AUX"):
            members = [e for e in members if is_clause(e, syntax.below[e.id]) or states(e, syntax)]
        if not members:
            return self._word(word, rest, above, top, None)
        rests = {word.id: [each for each in rest if each not in members]}
        for member in members:
            below = syntax.below[member.id]
            verbal = member.upos in ("VERB", "AUX") or not is_clause(member, below)
            chained = [each for each in below if kind(each) == "conj" and verbal and clause]
            members += chained
            rests[member.id] = [each for each in below if each not in chained]
        members.sort(key=lambda each: each.id)
        # What follows the last member is said with it, wherever the parse hangs it.
        late = [each for each in rests[word.id] if each.id > members[-1].id]
        rests[word.id] = [each for each in rests[word.id] if each not in late]
        rests[members[-1].id] = sorted([*rests[members[-1].id], *late], key=lambda each: each.id)
        links = [e for each in rests.values() for e in each if kind(e) == "cc" and e.id > word.id]
        for member in members:  # one after its clause's first verb is an adverb there
            verb = min(syntax.having(member, "aux", "cop") or [member], key=lambda each: each.id)
            own = [e for e in rests[member.id] if kind(e) in ("obj", "obl", "advmod", "xcomp")]
            inside = range(min(verb.id, member.id), max(e.id for e in (member, *own)))
            links = [e for e in links if not (clause and e.head == member.id and e.id in inside)]
        links += [each for each in rests[word.id] if each.relation == "cc:preconj"]
        nodes: list[Node] = []
        leader = None
        for member in (word, *members):
            own = [each for each in rests[member.id] if each not in links]
            node = self._word(member, own, above, top, leader)
            if (node.upos == "VERB") != (not nodes or nodes[0].upos == "VERB") and nodes:
                put(node, {"wording": "direct"})
            analysis = self.analyses[node]
            has_auxiliary = analysis.finite and len(analysis.verbs) > 1
            if leader is None or syntax.having(member, "nsubj") or has_auxiliary:
                leader = analysis
            nodes.append(node)
        return self._coordinated(nodes, [word, *members], links, above)

    def _coordinated(
        self, nodes: list[Node], words: list[Word], links: list[Word], above: Analysis | None
    ) -> Node:
        """Each conjunction closes a list, which is the first member of the next."""
        opening = [each for each in links if each.id < words[0].id]
        members, lists = nodes[:1], 0
        for node, before, word in zip(nodes[1:], words, words[1:], strict=False):
            members.append(node)
            own = [each for each in links if before.id < each.id < word.id]
            if own or word is words[-1]:
                own = [*opening, *own] if not lists else own
                mark = self.syntax.marks_before(self.syntax.extent(word)[0])[:1]
                lemma = joined(own, self.syntax) or (mark if mark and mark in _JOINING else ",")
                members, lists = [self._list(lemma, members, own, word, above)], lists + 1
        # A preposition or a conjunction that only the first member has is the whole list's.
        for name in ("preposition", "conjunction"):
            if nodes[0].pins.get(name) and not any(each.pins.get(name) for each in nodes[1:]):
                members[0].pins[name] = nodes[0].pins.pop(name)
                first, whole = self.analyses[nodes[0]], self.analyses[members[0]]
                marks = [e for e in first.own if kind(self.syntax.words[e]) in _MARKERS]
                whole.own += marks
                first.own = [each for each in first.own if each not in marks]
        return members[0]

    def _list(
        self, lemma: str, members: list[Node], links: list[Word], last: Word, above: Analysis | None
    ) -> Node:
        node = Node(lemma, "CCONJ", dependents=members)
        word = links[-1] if links else last
        analysis = Analysis(self.syntax, word, word, node, above, [])
        for link in links:
            analysis.own += [each.id for each in self.syntax.walk(link)]
            self.phrases[link.id] = node
        for place, member in enumerate(members, 1):
            member.relation, member.lin, self.heads[member] = "LIST", place, node
        self.analyses[node], self.keys[node] = analysis, (-last.id, False)
        return node

    def _word(
        self,
        word: Word,
        rest: list[Word],
        above: Analysis | None,
        top: Word | None,
        leader: Analysis | None,
    ) -> Node:
        language, unread = self.language, word.id not in self.clauses
        clause = is_clause(word, rest) or (unread and language.reader.states(word, self.syntax))
        key = word.id, clause and unread
        node = Node(word.lemma, word.upos)
        analysis = Analysis(self.syntax, word, word, node, above, rest, self.picks.get(key, ()))
        if clause:
            self.clauses.setdefault(word.id, node)
            analysis.main = top is not None
            predicate = read_clause(analysis, language, leader)
            self.clauses.setdefault(analysis.head.id, node)
            if top and (analysis.finite or "Tense" in node.features):
                read_type(analysis, top)
            if analysis.head.id in analysis.roles:
                self._attach(analysis, analysis.head, predicate)
            self.phrases.setdefault(analysis.head.id, node)
        else:
            read_phrase(analysis, language)
            self.phrases[word.id] = node
        for id_, part in analysis.parts.items():
            self.phrases[id_], self.heads[part] = part, node
        for each in analysis.rest:
            self._attach(analysis, each, self.syntax.below[each.id])
        self.analyses[node], self.keys[node] = analysis, key
        return node

    def _attach(self, analysis: Analysis, word: Word, rest: list[Word]) -> None:
        syntax, head = self.syntax, analysis.node
        predicate = word is analysis.head
        relation = kind(word)
        role = analysis.roles.get(word.id, "outside" if relation in _OUTSIDE else "modifier")
        if role == "modifier" and relation in ("nsubj", "obj", "det"):
            role = "modifier" if relation == "obj" else "outside"
        speech = relation in ("ccomp", "parataxis") and not predicate and is_clause(word, rest)
        quoted = speech and is_quoted(syntax, word)
        if quoted and word.id < analysis.word.id and set(analysis.roles.values()) <= {"subject"}:
            role = analysis.roles[word.id] = "complement"  # "…", said Ada
        if quoted or (speech and self._is_direct(word, analysis)):
            node = self._sentence(word, analysis)
            put(node, {"quoted": True} if quoted else {"wording": "direct"})
            put(node, {} if node.pins.get("conjunction") else {"conjunction": None})
        else:
            node = self._phrase(word, rest, analysis)
        node.relation, self.heads[node] = _RELATIONS.get(role, "AM"), head
        if role == "complement" and any(each == "object" for each in analysis.roles.values()):
            node.relation = "A3"
        if role in ("complement", "owner", "apposition", "count"):
            node.options["role"] = role
        head.dependents.append(node)
        passive, tables = head.pins.get("voice") == "passive", self.language.reader.tables
        if role == ("object" if passive else "subject"):
            agree(analysis, node, word, self.language)
        elif role == "subject" and node.pins.get("preposition") in tables.get("usual_agent", ()):
            del node.pins["preposition"]
        self._place(analysis, word, node, role)
        self.language.reader.place(analysis, word, node)

    def _is_direct(self, word: Word, analysis: Analysis) -> bool:
        """Whether a clause under a verb has the form of a sentence, with no quotation marks."""
        syntax = self.syntax
        if kind(word) == "parataxis":
            return True
        start, end = syntax.extent(word)
        aside = end < analysis.word.id and "," in syntax.marks_after(end)  # with no subject said
        unmarked = aside or bool(syntax.having(word, "nsubj", "expl"))
        unmarked &= not syntax.having(word, "mark")
        return unmarked and (start < analysis.word.id or ":" in syntax.marks_before(start))

    def _place(self, analysis: Analysis, word: Word, node: Node, role: str) -> None:
        syntax, grammar, at = self.syntax, self.language.grammar, analysis.word.id
        first = node
        while is_list(first):
            first = first.dependents[0]
        if role == "modifier" and first.upos in NOMINAL and "preposition" not in first.pins:
            node.pins.setdefault("preposition", "")
        if analysis.node.upos != "VERB":
            edge = min((e for e in analysis.own if syntax.words[e].upos in _EDGES), default=0)
            if role == "modifier" and word.id < edge:
                role = "outside"
            if role == "modifier" and first.upos == "VERB" and "Tense" in first.features:
                if not (node.pins.get("conjunction") or node.pins.get("preposition")):
                    commas = syntax.marks_before(syntax.extent(word)[0])
                    unusual = bool(commas) != (analysis.node.upos == "PROPN")
                    put(node, {"restrictive": not commas if unusual else None})
            elif role in ("modifier", "outside") and "direct" not in str(node.options):
                node.pins["position"] = "before" if word.id < at else "after"
        else:
            put(node, {"position": _position(analysis, word, role, first.upos)})
            if first.upos == "VERB" and not first.options.get("quoted") and role != "outside":
                start = syntax.words[syntax.extent(word)[0]]
                asks = plain(start.form) in grammar.question_words and start.id > at
                if asks and kind(start) != "mark" and not node.pins.get("conjunction"):
                    put(first, {"wording": "free", "conjunction": None})
        if role == "outside":
            put(node, {"wording": "outside", "position": "before" if word.id < at else "after"})


def _position(clause: Analysis, word: Word, role: str, upos: str) -> str | None:
    """Where a clause's dependent stands, if that may not be its usual place."""
    passive = clause.node.pins.get("voice") == "passive"
    surface = "object" if passive else "subject"
    verb = clause.verbs[0].id if clause.verbs else clause.head.id
    if role == surface:
        asked = clause.node.features.get("ClauseType") == "Int"
        return "after" if word.id > clause.word.id and not asked else None
    subject = next((id_ for id_, each in clause.roles.items() if each == surface), 0)
    if word.id < verb and (word.id < subject or not subject):
        light = upos == "PRON" and role != "modifier"
        return None if light else "before" if upos == "ADV" and not subject else "first"
    if role != "modifier":
        return None
    if word.id < clause.head.id:
        return "before"
    return "after" if upos == "ADV" else None
