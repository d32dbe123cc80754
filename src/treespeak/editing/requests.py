"""What was asked of a parsed tree, made in a reading of its sentence."""

from collections.abc import Callable
from typing import Any

from treespeak.editing.cuts import check_needless
from treespeak.editing.differences import Change, Differences
from treespeak.editing.doubts import check_read
from treespeak.editing.reach.scope import subject_of
from treespeak.editing.refusal import refuse
from treespeak.editing.replacing import take_place
from treespeak.grammar.marks import CASINGS
from treespeak.parsing.reading.tree import Reading
from treespeak.trees.defaults import is_list, role_of
from treespeak.trees.edits import attach, edit
from treespeak.trees.options import FEATURE_OPTIONS
from treespeak.trees.syntax import QUOTES, plain
from treespeak.trees.tree import Node

_NAMES = {feature: name for name, feature in FEATURE_OPTIONS.items()}
_VERBAL = frozenset({"tense", "aspect", "mood", "modal", "voice", "tag", "contractions"})
_OF_CLAUSE = _VERBAL | {"negated", "clause_type", "conjunction", "reflexive", "restrictive"}
_OF_LIST = ("position", "preposition", "conjunction", "set_off", "quoted", "serial_comma")
_ARGUMENTS = ("subject", "object", "recipient")


class Requests:
    """A copy of a reading, with the edits of a parsed tree made in it.

    Attributes:
        twins: For each node of the reading, its copy.
        sources: For each new node, the one that the user gave.
        replaced: For a new phrase, the one whose place it takes.
        former: Where a phrase was given `instead` of another, each node as it was before that.
    """

    def __init__(
        self, reading: Reading, found: Differences, adopt: Callable[[Node], Node], top: int = 0
    ) -> None:
        """`adopt` gives a plain copy of a node that the user added.

        `top` is the id of the word whose phrase alone was handed over, if not the sentence.
        """
        self._inside = (
            {each.id for each in reading.syntax.walk(reading.syntax.words[top])} if top else None
        )
        self.reading, self.found = reading, found
        self.root = reading.root.copy()
        self.twins = dict(zip(reading.root.walk(), self.root.walk(), strict=True))
        self.sources: dict[Node, Node] = {}
        self.replaced: dict[Node, Node] = {}
        for change in found.changes:
            self._change(change)
        if found.dropped:
            self._drop()
        heirs = [each for each in found.added if "instead" in each[1].options]
        for head, node in (each for each in found.added if each not in heirs):
            self._add(head, node, adopt(node))
        copies = zip(self.root.walk(), self.root.copy().walk(), strict=True) if heirs else ()
        self.former = dict(copies)
        for handle, node in reversed(heirs):  # from the bottom, as a list copies what it keeps
            self._replace(handle, node, adopt(node))

    def _replace(self, handle: Node, given: Node, node: Node) -> None:
        phrase = self._read(handle)[1]
        if phrase is None or phrase not in self.reading.analyses or phrase.upos == "VERB":
            raise refuse(f"{handle.lemma!r} heads no noun phrase")
        twin = self.twins[phrase]
        if given.parse is None:
            self.sources |= dict(zip(node.walk(), given.walk(), strict=False))
        self.sources[twin] = given
        take_place(twin, node, self.reading.language)
        if role_of(twin) == "count":  # what others agree with is the noun
            twin = self.twins[self.reading.heads[phrase]]
            twin.features["Number"] = "Sing" if node.lemma == "1" else "Plur"
        self.replaced[twin] = self.former[twin]

    def _read(self, handle: Node) -> tuple[Node | None, Node | None]:
        """The clause and the phrase that a parsed node's word was read as."""
        reading, parse = self.reading, handle.parse
        assert parse
        unsaid = handle.id > len(parse.sentence.words)  # release 1ba4865 gave such subjects nodes
        id_ = reading.syntax.place(parse.nodes[handle.id].head if unsaid else handle.id)
        clause = reading.clauses.get(id_)
        return clause, clause if unsaid else reading.phrases.get(id_, clause)

    def _whole_list(self, node: Node) -> Node:
        while node.relation == "LIST" and node.lin == 1:
            node = self.reading.heads[node]
        return node

    def _change(self, change: Change) -> None:
        handle, (clause, phrase) = change.node, self._read(change.node)
        if phrase is None:
            raise refuse(f"{handle.lemma!r} is a function word, so its head's options choose it")
        options: dict[str, Any] = {_NAMES[k]: v for k, v in change.features.items() if k in _NAMES}
        options |= change.pins | change.options
        if others := {k: v for k, v in change.features.items() if k not in _NAMES}:
            options["features"] = others
        if change.lemma is not None:
            options["lemma"] = change.lemma
        if handle.options.get("latest") == "modal":
            options.pop("tense", None)
        if swapped := options.pop("swapped", None):
            self.root.options["swapped"] = swapped
        options.pop("graded", None)
        cased = not CASINGS.isdisjoint(str(options.get("wording", "")).split())
        if cased or options.get("set_off") or (options.get("quoted") and clause):
            cause = "a parsed phrase keeps its own marks and capitals"
            raise refuse(f"{cause}; set them on `tree.built()`, or put a built phrase in its place")
        whole = str(handle.options.get("whole", "")).split()
        whole += ["clause_type"] if clause and clause.options.get("tag") else []
        if "tense" in whole and clause and self._reporting(clause) and not options.get("mood"):
            options.pop("mood", None)  # a command that is reported stays one
        sets: dict[tuple[Node, bool], dict[str, Any]] = {}
        for name, value in options.items():
            node = self._holder(name, clause, phrase)
            if name in whole and clause and (aside := self._reporting(clause)):
                node = aside if name in _VERBAL else node
                start = self.reading.syntax.marks_before(self.reading.spans[clause][0])
                quoted = not QUOTES.isdisjoint(start) or start.endswith(("-", "–", "—"))
                if node is clause and value not in (False, "Dec") and quoted:
                    raise refuse("what is reported is in quotation marks")
            lone = name == "negated" and node.lemma in self.reading.language.grammar.negators
            clausal = lone or name in _VERBAL or (name in whole and name in _OF_CLAUSE)
            if node.upos != "VERB" and clausal:
                if value in (False, "Dec", "active") and not lone:
                    continue
                raise refuse(f"{handle.lemma!r} heads no clause, so it has no finite verb")
            sets.setdefault((node, name in whole), {})[name] = value
        for (node, wide), given in sets.items():
            every = wide and not given.keys() <= {"negated", "voice"}
            check_read(self.reading, node, self._whole_list(node) if every else None, given)
            twin = self.twins[node]
            if "lemma" in given:  # the builder's own parts go with a lemma, but not the writer's
                parts = [each for each in twin.dependents if each.relation == "NAME"]
                if twin.upos == "NOUN":
                    self.replaced[twin] = twin.copy()
                edit(twin, {"lemma": given.pop("lemma")})
                twin.dependents += parts * (twin.upos != "VERB")
            edit(twin, given, wide)

    def _reporting(self, clause: Node) -> Node | None:
        aside = self.reading.reporting_clause(clause)
        kept = map(self.reading.syntax.place, self.found.kept)
        return aside if aside and self.reading.analyses[aside].head.id in kept else None

    def _holder(self, name: str, clause: Node | None, phrase: Node) -> Node:
        agreeing = name in ("person", "number", "gender") and phrase.upos in ("ADJ", "ADV")
        placing = name in ("position", "set_off", "quoted", "wording")
        node = clause if clause and (name in _OF_CLAUSE or agreeing or placing) else phrase
        whole = self._whole_list(node)
        shared = name not in ("preposition", "conjunction") or name in whole.pins
        return whole if name in _OF_LIST and shared else node

    def _add(self, handle: Node, given: Node, node: Node) -> None:
        clause, phrase = self._read(handle)
        misplaced = given.relation == "LIST" or (role_of(given) in _ARGUMENTS and clause is None)
        if phrase is None or phrase not in self.reading.analyses or misplaced:
            raise refuse(f"{given.lemma!r} cannot be added to {handle.lemma!r}")
        if given.upos == "CCONJ" and not given.dependents and given.relation == "A2INV":
            return  # release 1ba4865 passed a list's conjunction on when it dropped a member
        role, tables = role_of(given), self.reading.language.reader.tables
        own = role or given.upos == "ADJ" or given.lemma in tables.get("degree", ())
        head = self.twins[clause if clause and (role in _ARGUMENTS or not own) else phrase]
        if head.upos == "VERB" and given.lemma in self.reading.language.grammar.negators:
            edit(head, {"negated": True})
            return
        before, copulas = set(head.dependents), self.reading.language.grammar.copulas
        if role:
            edit(head, {role: node.lemma if role == "determiner" else node})
        else:
            attach(head, node)
        [added] = (each for each in head.dependents if each not in before)
        holder = clause if clause and role in _ARGUMENTS else phrase
        for old in (
            each for each in holder.dependents if role in _ARGUMENTS and role_of(each) == role
        ):
            if old.options.get("dummy") and holder.lemma not in copulas:
                raise refuse(f"{old.lemma!r} stands for nothing, so no phrase can take its place")
            self.replaced[added] = self.twins[old]
            if "position" in old.pins and (added.upos == "PRON") == (old.upos == "PRON"):
                added.pins.setdefault("position", old.pins["position"])
        if given.parse is None:
            self.sources |= dict(zip(added.walk(), given.walk(), strict=False))
        if role == ("object" if head.pins.get("voice") == "passive" else "subject"):
            for name in ("Person", "Number", "Gender"):
                head.features.pop(name, None)

    def _drop(self) -> None:
        reading, found = self.reading, self.found
        parse = next(iter(found.kept.values())).parse
        assert parse
        syntax, count = reading.syntax, len(parse.sentence.words)
        kept = {syntax.place(each) for each in found.kept if each <= count}
        filled = {(self._read(head)[0], role_of(node)) for head, node in found.added}
        for id_ in (each for each in parse.nodes if each not in found.kept and each <= count):
            at = syntax.place(id_)
            node = reading.clauses.get(at) or reading.phrases.get(at)
            if self._inside is not None and at not in self._inside:
                continue
            if node and not is_list(node) and at not in kept:
                if id_ not in found.dropped and self._is_shared(node, kept):
                    continue
                if id_ in found.dropped and (reading.heads.get(node), role_of(node)) not in filled:
                    check_needless(reading, node, self.twins)
                    self._keep_agreement(node)
                self._remove(node)
            elif id_ in found.dropped:
                self._drop_function_word(at, node)
        left = set(self.root.walk())
        for at in kept:
            node = reading.phrases.get(at)
            if node and self.twins[node] not in left and not is_list(node):
                raise refuse(f"{syntax.words[at].form!r} would go with what is dropped")

    def _is_shared(self, node: Node, kept: set[int]) -> bool:
        """Whether a dropped member's dependent follows the list, and so is the others' too."""
        while (head := self.reading.heads.get(node)) and not is_list(head):
            if self.reading.analyses[head].head.id in kept:
                return head.relation == "LIST" and self._is_late(node, head)
            node = head
        return False

    def _is_late(self, node: Node, member: Node) -> bool:
        analyses = self.reading.analyses
        return node in analyses and analyses[node].head.head != analyses[member].head.id

    def _drop_function_word(self, at: int, node: Node | None) -> None:
        reading = self.reading
        word = reading.syntax.words[at]
        owner = next((n for n, each in reading.analyses.items() if at in each.own), None)
        if owner and node is None and plain(word.form) in reading.language.grammar.negators:
            edit(self.twins[owner], {"negated": False})
        elif owner and node is None and owner.features.get("Degree"):
            edit(self.twins[owner], {"degree": None})
        else:
            raise refuse(f"{word.form!r} is a function word, or a piece of a word")

    def _keep_agreement(self, node: Node) -> None:
        """A verb whose subject is dropped still shows it."""
        analyses, head = self.reading.analyses, self.reading.heads.get(node)
        if head and node in analyses and self.twins[node] is subject_of(self.twins[head]):
            shown = {**analyses[node].word.features, **analyses[head].agreement}
            self.twins[head].features |= {k: shown[k] for k in _WHO if k in shown}

    def _remove(self, node: Node) -> None:
        """A list of one member gives that member its place, and an empty one goes."""
        heads = {each: above for above in self.root.walk() for each in above.dependents}
        twin = self.twins[node]
        if twin not in heads:
            return
        head = heads[twin]
        if twin.relation == "LIST" and twin is head.dependents[0] and twin.upos == "NOUN":
            _pass_on_determiners(twin, head.dependents[1])
        head.dependents.remove(twin)
        if twin.relation == "LIST" and len(head.dependents) == 1:
            [member] = head.dependents
            member.relation, member.lin = head.relation, head.lin
            member.pins, member.options = member.pins | head.pins, member.options | head.options
            if head is self.root:
                self.root = member
            else:
                siblings = heads[head].dependents
                siblings[siblings.index(head)] = member


_WHO = ("Person", "Number", "Gender")


def _pass_on_determiners(first: Node, second: Node) -> None:
    """In "the project and community", the second member has only the first's article."""

    def determiners(noun: Node) -> list[Node]:
        return [each for each in noun.dependents if role_of(each) in ("determiner", "owner")]

    if second.upos == "NOUN" and not ("Definite" in second.features or determiners(second)):
        second.features |= {k: v for k, v in first.features.items() if k == "Definite"}
        second.dependents += determiners(first)
