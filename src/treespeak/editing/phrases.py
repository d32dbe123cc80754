"""New phrases, said by the grammar under a stand-in for the word that they are to depend on."""

from collections.abc import Callable
from dataclasses import replace

from treespeak.editing.clauses import NOMINAL, clause_of
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.editor import Editor, Phrase
from treespeak.editing.punctuation import core, is_stop
from treespeak.editing.words import Fusion, Word, capitalised
from treespeak.grammar.defaults import is_clause, role_of
from treespeak.grammar.engine import Grammar
from treespeak.grammar.terminals import Terminal
from treespeak.trees.realisation import Guess
from treespeak.trees.tree import Node

_AGREEMENT = ("Number", "Gender", "Animacy")
_LINKING = ("case", "mark", "cc", "conj", "punct")
_CLAUSE_ROLES = ("subject", "object", "recipient", "complement")


class Speaker:
    """Says built nodes as words. Parsed phrases among them keep their own words.

    Args:
        grammar: Gives a fresh grammar for each tree.
        edited: Gives the draft of a parsed node's sentence, with its edits made, and its word.
    """

    def __init__(
        self,
        editor: Editor,
        grammar: Callable[[], Grammar],
        edited: Callable[[Node], tuple[Draft, Word]],
    ) -> None:
        self.editor, self.grammar, self._edited = editor, grammar, edited
        self.guesses: list[Guess] = []

    def say(self, top: Node) -> list[Word]:
        """A built tree's words, with no opening capital."""
        parsed: dict[Node, tuple[Draft, Word]] = {}
        originals: dict[Node | None, Node] = {}
        grammar = self.grammar()
        terminals = grammar.sentence(self._plain(top, parsed, originals))
        words = _words(terminals)
        first = next(at for at, each in enumerate(terminals) if each.upos != "PUNCT")
        word = words[first]
        capital = word.lemma[:1].isupper() and (word.upos != "PRON" or word.form == word.lemma)
        if not terminals[first].fixed and not capital:
            word.form = word.form[:1].lower() + word.form[1:]
        stand_ins = {word.node: word for word in words if word.node in parsed}
        for word in words:
            word.node = originals.get(word.node)
        for node, word in stand_ins.items():
            assert node
            self._splice(words, word, *parsed[node])
        self.guesses += (
            replace(each, node=originals[each.node])
            for each in grammar.guesses.values()
            if each.node in originals
            and originals[each.node].lemma != "_"
            and each.node not in parsed
        )
        return words

    def _plain(
        self, node: Node, parsed: dict[Node, tuple[Draft, Word]], originals: dict[Node | None, Node]
    ) -> Node:
        """A copy with a stand-in for each parsed phrase."""
        copy = replace(node, dependents=[], parse=None, pins=dict(node.pins), id=0)
        originals[copy] = node
        if isinstance(copy.pins.get("position"), int) and node.parse:
            del copy.pins["position"]
        if node.parse is None or (node.upos in ("ADJ", "ADV") and not is_clause(node)):
            copy.dependents = [self._plain(each, parsed, originals) for each in node.dependents]
            return copy
        draft, word = self._edited(node)
        copy.options = {"role": node.options["role"]} if "role" in node.options else {}
        copy.pins = {
            name: copy.pins[name]
            for name in ("preposition", "conjunction", "position")
            if name in copy.pins
        }
        if (
            word.upos == "PRON"
            and not is_clause(node)
            and all(e.kind == "case" for e in word.dependents)
        ):
            copy.lemma, copy.features = self.editor.subject_form(word), {}
            return copy
        parsed[copy] = draft, word
        if is_clause(node):
            copy.features = {
                name: node.features[name] for name in ("Tense",) if name in node.features
            }
            if word.upos != "VERB":
                copy.lemma, copy.upos = self.grammar().copulas[0], "VERB"
                copy.dependents.append(_someone("A2", role="complement"))
            if clause_of(draft, word).subject:
                copy.dependents.append(_someone("A1"))
        else:
            copy.upos = word.upos if word.upos in ("NOUN", "PROPN") else "PROPN"
            copy.features = {
                name: word.features[name] for name in _AGREEMENT if name in word.features
            }
            copy.features |= {"Number": "Plur"} if word.having("conj") else {}
            copy.pins["form"] = word.form.replace(" ", "")
        return copy

    def _splice(self, words: list[Word], stand_in: Word, draft: Draft, word: Word) -> None:
        """Put a parsed phrase's words where the grammar said its stand-in."""
        while stand_in.kind in ("cop", "aux") and stand_in.head:
            stand_in = stand_in.head
        case = stand_in.features.get("Case")
        if case and word.upos in NOMINAL and word.features.get("Case", case) != case:
            self.editor.set_agreement(draft, word, {"Case": case})
        markers = [each for each in word.having("case", "mark", "cc") if not each.node]
        draft.remove(*(part for each in markers + word.having("cc") for part in each.walk()))
        own = core(draft, word)
        while len(own) > 1 and is_stop(own[-1]):
            own.pop()
        if own[0].was and own[0].id == next(each.id for each in draft.read if not each.is_mark):
            draft.lower(own[0])
        for each in own:
            each.id = 0
            each.dependents = [other for other in each.dependents if other in own]
        own[0].clings_left = own[0].clings_left and own[0].is_mark
        kept = [each for each in stand_in.dependents if each.kind in _LINKING]
        gone = {stand_in, *(w for e in stand_in.dependents if e not in kept for w in e.walk())}
        at = min(map(words.index, gone))
        words[at:] = own + [each for each in words[at:] if each not in gone]
        for each in kept:
            each.attach(word)
        word.attach(stand_in.head, stand_in.relation)
        stand_in.attach(None)

    def dependent(self, draft: Draft, head: Word, owner: Node, node: Node) -> Phrase:
        """A new dependent of a word, with the case, agreement and markers that its place gives."""
        role = role_of(node)
        top = self._stand_in(draft, head, owner, node, role)
        top.dependents.append(node)
        words = self.say(top)
        nodes = set(node.walk())
        said = [word for word in words if word.node in nodes]
        host = next(word for word in words if word.node is top)
        if not said:
            raise refuse(f"{node.lemma!r} has no word of its own there")
        hosts = {host, *host.ancestors()}
        found = next(w for w in (said[0], *said[0].ancestors()) if w.head in hosts or not w.head)
        members = set(found.walk())
        if host in members:
            raise refuse(f"{node.lemma!r} cannot be added to {head.form!r}")
        own = [
            word for word in words if word in members and not (word.head is host and is_stop(word))
        ]
        after = words.index(own[0]) > words.index(host)
        position = str(node.pins.get("position", "")) if not node.parse else ""
        if (
            host.upos == "ADJ"
            and words.index(own[-1]) + 1 == words.index(host)
            and found.head is host
        ):
            position = position or "before"
        if own[-1].form == ",":
            position = position or ("first" if not after and is_clause(top) else "")
            own = own if position == "first" else own[:-1]
        if position.lstrip("-").isdigit():
            raise refuse("a new phrase's `position` is before, after, first or last")
        return Phrase(found, own, role, after, position)

    def _stand_in(self, draft: Draft, head: Word, owner: Node, node: Node, role: str) -> Node:
        clause = clause_of(draft, head)
        attributive = role in ("owner", "apposition") or (not role and node.upos == "ADJ")
        nominal = head.upos in NOMINAL and (
            attributive or (node.relation == "A1INV" and is_clause(node))
        )
        top = Node("_", head.upos, "ROOT", pins={"form": head.form.replace(" ", "")})
        top.lemma = head.lemma if head.upos != "PRON" else self.editor.subject_form(head)
        if (clause.verbs and not nominal) or role in _CLAUSE_ROLES:
            top.features, top.pins = {"Tense": self.editor.stand_in_tense(clause)}, {}
            if head.upos == "ADJ" and node.upos == "ADV" and not clause.outer:
                top.dependents.append(_someone("A1"))
                return top  # The grammar tells "very" from "still".
            if head.upos not in ("VERB", "AUX") or clause.copular:
                top.lemma = self.grammar().copulas[0]
                top.dependents.append(_someone("A2", role="complement"))
            elif top.lemma in self.grammar().existentials and role != "complement":
                top.dependents.append(_someone("A2", role="complement"))
            top.upos = "VERB"
            surface = "A2" if clause.passive else "A1"
            top.pins |= {"voice": "passive"} if clause.passive else {}
            if node.relation != surface:
                top.dependents.append(_someone(surface))
            if role == "recipient" and not clause.passive and head.having("obj"):
                top.dependents.append(_someone("A2"))
        elif head.upos in NOMINAL:
            names = (*_AGREEMENT, "Case")
            top.features = {name: head.features[name] for name in names if name in head.features}
            if "Definite" in owner.features and role != "owner":
                top.features["Definite"] = owner.features["Definite"]
        return top

    def resaid(
        self, head: Word, features: dict[str, str], dependents: list[Node]
    ) -> tuple[list[Word], Word]:
        """A word said afresh with only these features and dependents, and its place in them."""
        names = (*_AGREEMENT, "Case") if head.upos in NOMINAL else ()
        own = {name: head.features[name] for name in names if name in head.features}
        top = Node(head.lemma, head.upos, "ROOT", own | features, list(dependents))
        words = self.say(top)
        return words, next(word for word in words if word.node is top)


def _someone(relation: str, **options: str) -> Node:
    """A name that fills a slot, so that the grammar has a whole clause to say."""
    features = {"Number": "Sing", "Gender": "Masc"}
    return Node("_", "PROPN", relation, features, pins={"form": "_"}, options=dict(options))


def _words(terminals: list[Terminal]) -> list[Word]:
    words = {
        each: Word(each.form, each.lemma, each.upos, each.relation, each.features)
        for each in terminals
    }
    listed = list(words.values())
    for at, (terminal, word) in enumerate(words.items()):
        word.node = terminal.node
        word.clings_left, word.clings_right = not terminal.space_before, not terminal.space_after
        if terminal.head in words and terminal.head is not terminal:
            word.attach(words[terminal.head])
        if terminal.token:
            count = next(
                (n for n, e in enumerate(terminals[at + 1 :], 1) if not e.fused), len(listed) - at
            )
            Fusion(terminal.token, listed[at : at + count])
            word.was = word.form
    return listed


def capitalise(words: list[Word]) -> None:
    first = next((word for word in words if not word.is_mark), None)
    if first and first.form.islower() and first.upos not in ("PROPN", "X"):
        first.form = capitalised(first.form)
