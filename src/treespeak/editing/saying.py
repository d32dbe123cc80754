"""Saying a reading twice, before and after an edit, and checking the first against the sentence.

Only what the edit can affect is said. Any other phrase is closed: it is one word to the grammar,
which still sees what agrees with it. It is opened if the edit asks something new of it.
"""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from operator import attrgetter

from treespeak.editing.alignment import Alignment, align, is_part, tokens_of
from treespeak.editing.refusal import MisreadError, refuse
from treespeak.grammar.engine import Grammar
from treespeak.grammar.terminals import Terminal
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.grammar.words.wording import UNSURE_GENDER, Choices, UnsayableError
from treespeak.parsing.reading.phrases import unspelt
from treespeak.parsing.reading.tree import Reading
from treespeak.trees.defaults import is_list, role_of
from treespeak.trees.realisation import Guess
from treespeak.trees.syntax import kind
from treespeak.trees.tree import Node

# What a word is the same word by, before and after. It starts with the node that has the word.
Key = tuple[Node, Hashable]

_ANYWHERE = {"position": ""}
_CONTENT = attrgetter("lemma", "features", "options")
_STOPS = frozenset(".?!")
_OPTIONAL = ("mark", "case", "cc", "fixed")


@dataclass(slots=True)
class Version:
    """One saying of a phrase. Nodes are the reading's own, or new.

    Attributes:
        stop: The mark that ends it, if it was said as a sentence.
        heads: The head of each node that was said.
    """

    words: dict[Key, Terminal]
    tokens: dict[Terminal, str]
    stop: Terminal | None
    heads: dict[Node, Node]

    def written(self, key: Key) -> tuple[object, ...]:
        word = self.words[key]
        return word.form, self.tokens.get(word), word.space_before, word.space_after


@dataclass(slots=True)
class Said:
    """A phrase that was said twice. `rewritten` are the words of both that differ."""

    top: Node
    before: Version
    after: Version
    alignment: Alignment
    rewritten: set[Key]
    guesses: list[Guess]


class Twice:
    """An edit of one reading.

    Attributes:
        twins: For each node of the reading that is still there, its edited copy.
        changed: The reading's nodes that differ from their twins. `moved` are to change place,
            and `placed` are those of them that leave their marks behind.
        shrunk: The lists that have given way to their one remaining member.
        opened: The reading's nodes that are said in full.
    """

    def __init__(
        self, reading: Reading, root: Node, twins: Mapping[Node, Node], lexicon: UserLexicon
    ) -> None:
        self.reading, self.lexicon, self.root = reading, lexicon, root
        self.origins = {twin: node for node, twin in twins.items()}
        self.twins = {self.origins[each]: each for each in root.walk() if each in self.origins}
        self.changed: set[Node] = set()
        self.moved: set[Node] = set()
        self.placed: set[Node] = set()
        self.opened: set[Node] = set()
        self._compare()

    def _compare(self) -> None:
        heads, origins = self.reading.heads, self.origins
        for node, twin in self.twins.items():
            if node.dependents != [origins.get(each) for each in twin.dependents]:
                self.changed.add(node)
            if _CONTENT(node) != _CONTENT(twin):
                self.changed.add(heads[node] if is_part(node) else node)
            if node.pins == twin.pins:
                continue
            if is_part(node):
                self.changed.add(heads[node])
                continue
            if node.pins | _ANYWHERE != twin.pins | _ANYWHERE:
                self.changed.add(node)
            # A list's one remaining member has the list's place.
            placed = node in heads and (node.relation != "LIST" or twin.relation == "LIST")
            if placed and node.pins.get("position") != twin.pins.get("position"):
                self.changed.add(heads[node])
                self.moved.add(node)
                if node.relation not in ("A1", "A2") or _is_sentence(node):
                    self.placed.add(node)
            if node.pins.get("voice", "active") != twin.pins.get("voice", "active"):
                self.moved |= {e for e in node.dependents if role_of(e) in ("subject", "object")}
        gone = self.reading.analyses.keys() - self.twins.keys()
        self.shrunk = {e for e in gone if is_list(e) and any(m in self.twins for m in e.dependents)}
        self.changed |= self.shrunk
        for each in self.shrunk:  # its preposition or conjunction passes to the member that stays
            own = (self.reading.syntax.words[at] for at in self.reading.analyses[each].own)
            if any(kind(word) in ("case", "mark") for word in own):
                self.changed |= {each.dependents[0], *self.twins.keys() & each.dependents}

    def say(self, limit: Node | None = None) -> list[Said]:
        """Each phrase that changes, from the smallest. None reaches above `limit`."""
        heads = self.reading.heads
        for node in (each for each in self.reading.analyses if each in self.changed):
            self._open(node)
            while node is not limit and node in heads and not self._stands_alone(node):
                self._open(node := heads[node])
        while True:
            count = len(self.opened)
            opened = (each for each in self.reading.analyses if each in self.opened)
            tops = [each for each in opened if heads.get(each) not in self.opened]
            tops.sort(key=lambda each: self.reading.spans[each][::-1])
            said = [self._say_twice(each) for each in tops]
            if len(self.opened) == count:
                break
        for each in said:
            self._check(each)
        return said

    def _stands_alone(self, node: Node) -> bool:
        """Whether nothing outside a phrase agrees with it, or depends on its first sound."""
        head = self.reading.heads[node]
        if is_list(head):
            return False
        if _is_sentence(node):
            return True
        if head.upos != "VERB":
            return False
        first = node
        while is_list(first):
            first = first.dependents[0]
        if first.upos == "VERB":
            return "Tense" in first.features and node.relation != "A1"
        return not role_of(node) and bool(node.pins.get("preposition"))

    def _open(self, node: Node) -> None:
        reading = self.reading
        if node in self.opened:
            return
        if fault := reading.analyses[node].fault:
            raise MisreadError(node, f"{reading.analyses[node].word.form!r} {fault}")
        self.opened.add(node)
        personal = reading.language.reader.personal
        for each in node.dependents:
            if each in reading.analyses:
                bare = each.pins.get("preposition") == ""
                light = each.upos == "PRON" and (bare or (each.lemma in personal and role_of(each)))
                elided = not each.dependents and reading.analyses[each].word.form[-1] in "'’"
                if light or elided or is_list(each) or not reading.is_whole(each):
                    self._open(each)

    def _say_twice(self, top: Node) -> Said:
        head = self.reading.heads.get(top)
        governor = None if head is None or _is_sentence(top) else head
        twin = self.twins.get(top)
        if twin is None:  # a list that is down to one member
            twin = next(self.twins[each] for each in top.walk() if each in self.twins)
        try:
            before, _ = self._version(top, governor)
        except UnsayableError as error:
            node = error.node if error.node in self.reading.analyses else top
            reason = f"the grammar cannot say the sentence: {error.cause}"
            raise MisreadError(node, reason) from None
        try:
            governor = governor and self.twins.get(governor, governor)
            after, grammar = self._version(twin, governor)
        except UnsayableError as error:
            raise refuse(error.cause) from None
        if top not in self.twins:
            after.heads[self.origins[twin]] = top
        rewritten, count = set(), len(self.opened)
        for key in before.words.keys() & after.words.keys():
            old, new = before.words[key], after.words[key]
            replaced = new.node is not None and "instead" in new.node.options
            differs = replaced or before.written(key) != after.written(key)
            if differs:
                rewritten.add(key)
            if (differs or old.asked != new.asked) and self.is_closed(key[0]):
                self._open(key[0])
        nodes = [each for each in (top, *before.heads) if each in self.opened]
        closed = {each for each in before.heads if self.is_closed(each)}
        alignment = align(list(before.words.values()), self.reading, nodes, closed)
        shown = {key[0] for key in after.words if key in rewritten or key not in before.words}
        guesses = []
        # Once more is open this version is said again, and cannot be compared with another.
        for guess in grammar.guesses.values() if len(self.opened) == count else ():
            if guess.kind != "gender":
                guesses += [guess] * (self.origins.get(guess.node, guess.node) in shown)
            elif self._shows_gender(guess.node, twin, governor, after):
                if guess.node in grammar.unsure:
                    raise refuse(UNSURE_GENDER.format(guess.node.lemma))
                guesses.append(guess)
        return Said(top, before, after, alignment, rewritten, guesses)

    def _shows_gender(self, node: Node, top: Node, governor: Node | None, after: Version) -> bool:
        """Whether a guessed gender gives words that the sentence had not already borne out."""
        origin = self.origins.get(node)
        if origin and origin.lemma == node.lemma and origin not in self.moved | self.changed:
            return False
        try:
            other = self._version(top, governor, node)[0]
        except UnsayableError:
            return True
        return [*map(other.written, other.words)] != [*map(after.written, after.words)]

    def is_closed(self, node: Node) -> bool:
        return node in self.reading.analyses and node not in self.opened

    def _version(
        self, top: Node, governor: Node | None, other_gender: Node | None = None
    ) -> tuple[Version, Grammar]:
        origins, spans = self.origins, self.reading.spans
        opened, written, heads = set(), {}, dict[Node, Node]()
        nodes = [top]
        for node in nodes:
            origin = origins.get(node, node)
            if origin in spans and not (node is not origin and origin in self.moved):
                written[node] = spans[origin][0]
            if not self.is_closed(origin):
                opened.add(node)
                nodes += node.dependents
                heads |= {origins.get(each, each): origin for each in node.dependents}
        choices = Choices(
            other_gender=other_gender, opened=opened, stand_in=self._stand_in, written=written
        )
        grammar = self.reading.language.grammar(self.lexicon, choices)
        terminals = grammar.part(top, governor, role_of(top) or "modifier")
        stop = None
        while terminals[-1].owner is None and terminals[-1].upos == "PUNCT":
            last = terminals.pop()
            stop = last if last.form.strip() in _STOPS else stop
        words = dict(self._keyed(terminals, origins.get(top, top), heads))
        return Version(words, tokens_of(terminals), stop, heads), grammar

    def _keyed(
        self, terminals: list[Terminal], top: Node, heads: Mapping[Node, Node]
    ) -> Iterator[tuple[Key, Terminal]]:
        origins, seen = self.origins, set()
        for terminal in terminals:
            # The grammar may supply a pronoun, whose node is in no tree.
            above: Terminal | None = terminal
            while above and (node := above.node or above.owner or top):
                node = origins.get(node, node)
                above = None if node is top or node in heads else above.head
            node = node if node in heads else top
            own = terminal.node is not None and origins.get(terminal.node, terminal.node) is node
            name: Hashable = "" if own else terminal.lemma.lower()
            if is_part(node) and node in heads:
                node, name = heads[node], node
            elif is_list(node) and terminal.upos == "CCONJ":
                name = terminal.lemma
            elif name and "parataxis" in (terminal.relation, (terminal.head or terminal).relation):
                name = name, "in a tag"
            elif terminal.upos == "PUNCT" and terminal.head and terminal.head.node:
                name = name, origins.get(terminal.head.node, terminal.head.node)
            while (node, name) in seen:
                name = name, "again"
            seen.add((node, name))
            yield (node, name), terminal

    def _stand_in(self, node: Node) -> Terminal:
        """A closed phrase's first word, which is all that the word before it can depend on."""
        reading = self.reading
        word = reading.syntax.words[reading.spans[self.origins.get(node, node)][0]]
        entries = reading.language.morphology.dictionary.look_up(word.lemma, word.upos)
        terminal = Terminal(unspelt(word), word.lemma, word.upos, features=dict(word.features))
        terminal.entry, terminal.fixed = entries[0] if entries else None, True
        return terminal

    def _check(self, said: Said) -> None:
        """Where the edit acts, the grammar's words must be the writer's."""
        before, after, wrong = said.before.words, said.after.words, said.alignment.wrong
        self._check_effect(said)
        if not (wrong or said.alignment.unsaid):
            return
        words = self.reading.syntax.words
        acted = {k for k in before if k not in after or before[k].features != after[k].features}
        acted = {key for key in acted | said.rewritten if before[key].upos != "PUNCT"}
        added = {key[0] for key in after if key not in before and after[key].upos != "PUNCT"}
        touched = {key[0] for key in acted} | {e for e in added if e.upos == "VERB"}
        touched |= {each for each in self.opened if each.upos == "VERB" and self._is_asked(each)}
        for key, terminal in before.items():
            node = key[0]
            verbal = node in touched and node.upos == "VERB" and terminal.upos not in _LINKS
            verbal &= terminal.upos != "PRON" or self._changes_type(node)
            if terminal in wrong and node in self.twins and (verbal or key in acted):
                at = said.alignment.words.get(terminal)
                found = f"has {words[at].form!r}" if at else "has no such word"
                reason = f"the grammar says {terminal.form!r} where the sentence {found}"
                raise MisreadError(node, f"{reason}, so the parse may be wrong")
        for at, node in said.alignment.unsaid.items():
            if node in touched and node in self.twins and kind(words[at]) not in _OPTIONAL:
                reason = f"the grammar cannot account for {words[at].form!r}"
                raise MisreadError(node, f"{reason}, so the parse may be wrong")

    def _check_effect(self, said: Said) -> None:
        """What was asked must show, though a word's form may happen to stay the same."""
        old, new = said.before.stop, said.after.stop
        for node in (each for each in (said.top, *said.before.heads) if each in self.changed):
            twin, word = self.twins.get(node, node), said.after.words.get((node, ""))
            if self._changes_type(node) and old and new and old.form == new.form:
                raise MisreadError(node, "the grammar ends the sentence in the same way as before")
            number = twin.features.get("Number")
            asked = node.upos == "NOUN" and number != node.features.get("Number")
            asked &= not any("instead" in each.options for each in (twin, *twin.dependents))
            if word and asked and word.features.get("Number", number) != number:
                raise refuse(f"{node.lemma!r} cannot have that number here")

    def _is_asked(self, clause: Node) -> bool:
        """Whether a clause's own options have changed, or a phrase that may be its subject."""
        twin = self.twins.get(clause, clause)
        own = (clause.features, clause.pins, clause.options)
        if own != (twin.features, twin.pins, twin.options):
            return True
        relation = "A2" if clause.pins.get("voice") == "passive" else "A1"
        subjects = [each for each in clause.dependents if each.relation == relation]
        subjects += [e for e in clause.dependents if e.relation == "A2" and e in self.twins]
        return any(e not in self.twins or e.features != self.twins[e].features for e in subjects)

    def _changes_type(self, clause: Node) -> bool:
        twin = self.twins.get(clause, clause)
        return clause.features.get("ClauseType") != twin.features.get("ClauseType")


_LINKS = ("SCONJ", "CCONJ", "ADP")


def _is_sentence(node: Node) -> bool:
    wording = str(node.options.get("wording", ""))
    return bool(node.options.get("quoted")) or "direct" in wording or "outside" in wording
