"""A parsed sentence as a plain built tree that says the same text.

The reading is said and compared with the sentence. Each difference is met by the least that will
do: another reading, a `position`, marks by `set_off`, a pinned `form`, and at worst `verbatim`.
"""

from collections import Counter
from itertools import pairwise

from treespeak.editing.alignment import Alignment, align, is_part
from treespeak.editing.punctuation import Punctuator, say
from treespeak.errors import TreespeakError
from treespeak.grammar.engine import Grammar
from treespeak.grammar.reading import read
from treespeak.grammar.terminals import Terminal, text_of
from treespeak.grammar.words.wording import UnsayableError
from treespeak.languages.reading import put
from treespeak.parsing.reading.phrases import unspelt
from treespeak.parsing.reading.tree import Key, Picks, Reading
from treespeak.trees.defaults import is_list, role_of
from treespeak.trees.labels import names
from treespeak.trees.tree import Node

_MAX_ROUNDS = 120
_NEEDLESS = names("position set_off conjunction case gender verb_form restrictive preposition")


class Fitted:
    """A reading that says its sentence.

    Attributes:
        misses: For each word or phrase that is kept as text, the cause and its head's lemma.
    """

    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.picks: Picks = {}
        self.ordered: Counter[Key] = Counter()  # 1 for the reader's pins, 2 for numbers
        self.texts: dict[Key, tuple[str, str]] = {}
        self.forms: dict[Key, tuple[str, str]] = {}
        self.first_causes: dict[Key, str] = {}
        syntax = reading.syntax
        self.wanted = _on_one_line(syntax.text(1, len(syntax.words) - 1))
        for _ in range(_MAX_ROUNDS):
            self._read()
            if self._is_right():
                break
        else:
            self.texts[self.reading.keys[self.reading.root]] = "too many differences", ""
            self._read()
        left = set(map(self.reading.keys.get, self.reading.root.walk()))
        self.misses = [miss for key, miss in (self.forms | self.texts).items() if key in left]

    def _read(self) -> None:
        reading = self.reading = Reading(self.reading.syntax, self.reading.language, self.picks)
        for node, analysis in reading.analyses.items():
            key = reading.keys[node]
            if analysis.fault:
                self.texts.setdefault(key, (analysis.fault, analysis.word.lemma))
            if key in self.forms:
                node.pins["form"] = unspelt(analysis.word)
            self._order(node, self.ordered[key])
            if key in self.texts:
                self._as_text(node)

    def _order(self, head: Node, level: int) -> None:
        reading = self.reading
        for node in head.dependents:
            if node not in reading.analyses or is_list(head):
                continue
            if level == 2 and not (node.upos == "PRON" and role_of(node) == "owner"):
                node.pins["position"] = self._number(node)
            elif level == 0 and type(node.pins.get("position")) is str:
                free = head.upos == "VERB" or node.upos in ("ADJ", "ADV")
                if free and "wording" not in node.options and "quoted" not in node.options:
                    del node.pins["position"]
        if level == 2:
            head.pins["position"] = self._number(head)

    def _number(self, node: Node) -> int:
        while is_list(node):
            node = node.dependents[0]
        return self.reading.analyses[node].word.id

    def _as_text(self, node: Node) -> None:
        reading, syntax = self.reading, self.reading.syntax
        first, last, _ = reading.spans[node]
        if node is reading.root:
            first, last = 1, len(syntax.words) - 1
        nominal = node.upos in ("NOUN", "PROPN", "PRON", "CCONJ")
        number = "Plur" if node.upos == "CCONJ" else node.features.get("Number")
        kept = {"number": number, "gender": reading.analyses[node].word.features.get("Gender")}
        node.lemma, node.upos = _on_one_line(syntax.text(first, last)), "X"
        node.features, node.dependents = {}, []
        node.pins = {k: v for k, v in node.pins.items() if k == "position"}
        wording = "outside" if "outside" in str(node.options.get("wording")) else None
        node.options = {k: v for k, v in node.options.items() if k == "role"}
        put(node, {"value": "verbatim", "wording": wording})
        if nominal and node.relation in ("A1", "A2"):
            put(node, {k: v for k, v in kept.items() if v in ("Plur", "Masc", "Fem")})
        if node.relation not in ("A1", "LIST", "ROOT"):
            node.pins["preposition"] = ""

    def _is_right(self) -> bool:
        """Say the tree. If that is not the sentence, change what the next reading will be."""
        reading = self.reading
        if reading.keys[reading.root] in self.texts:
            return True
        nodes = [each for each in reading.root.walk() if each in reading.analyses]
        try:
            grammar, words = say(reading)
        except UnsayableError as error:
            node = error.node
            node = reading.heads[node] if node in reading.heads and is_part(node) else node
            self._blame(node if node in nodes else reading.root, error.cause, error=True)
            return False
        texts = {each for each in nodes if reading.keys[each] in self.texts}
        found = align(words, reading, [each for each in nodes if each not in texts], texts)
        # An article hears its neighbour, so the fault may be an adjective's side.
        if found.wrong and all(each.upos == "DET" for each in found.wrong):
            heads = [each.head.node for each in found.wrong if each.head and each.head.node]
            keys = [reading.keys[each] for each in heads if each in reading.analyses]
            if keys := [each for each in keys if not self.ordered[each]]:
                self.ordered.update(set(keys))
                return False
        if self._mend_words(found, words, texts) or self._mend_order(found, words, grammar, texts):
            return False
        if wrong := Punctuator(reading, texts).fit(self.wanted):
            self._give_up(wrong, "marks, spaces or capitals", wrong.upos != "X")
            return False
        for node in list(grammar.unsure):  # The sentence has borne the guess out.
            node.features["Gender"] = grammar.gender(read(node, grammar))
        return True

    def _mend_words(self, found: Alignment, words: list[Terminal], texts: set[Node]) -> bool:
        reading, wrong = self.reading, dict[Node, str]()
        heads_only = {}
        for word in words:
            node = word.node or word.owner or reading.root
            node = reading.heads[node] if node in reading.heads and is_part(node) else node
            if word in found.wrong and node not in texts:
                node = node if node in reading.analyses else word.owner or reading.root
                node = node if node in reading.analyses else reading.root
                own = word.node is node and word in found.words
                heads_only[node] = own and node not in wrong
                cause = f"the form of a {word.upos}" if own else f"says {word.form!r}"
                wrong.setdefault(node, cause)
        for at, node in found.unsaid.items():
            heads_only[node] = False
            wrong[node] = f"lacks {reading.syntax.words[at].form.lower()!r}"
        for node, cause in wrong.items():
            head = reading.heads.get(node)
            if head not in wrong or node.upos not in ("ADJ", "PRON", "NUM", "VERB"):
                self._blame(node, cause, formed=heads_only[node])
        return bool(wrong)

    def _mend_order(
        self, found: Alignment, words: list[Terminal], grammar: Grammar, texts: set[Node]
    ) -> bool:
        reading = self.reading
        said = [(e, e.node or e.owner or reading.root) for e in words]
        said = [(e, node) for e, node in said if e in found.words or e.node in texts]
        placed = [(found.words.get(e) or reading.spans[node][0], node) for e, node in said]
        crossed = {self._common(a, b) for (one, a), (other, b) in pairwise(placed) if one > other}
        # From the top, as reordering a phrase may reorder its head, which must not happen twice.
        heads = [each for each in reading.root.walk() if each in crossed]
        for tied in grammar.ties if not heads else ():
            if tied[0] in reading.heads and self.ordered[reading.keys[reading.heads[tied[0]]]] < 2:
                self._reorder(reading.heads[tied[0]], 2)
                return True
        for head in heads:
            self._reorder(head)
        return bool(heads)

    def _common(self, one: Node, other: Node) -> Node:
        heads, above = self.reading.heads, [one]
        while above[-1] in heads:
            above.append(heads[above[-1]])
        while other in heads and (other not in above or is_part(other)):
            other = heads[other]
        return other if other in self.reading.analyses else self.reading.root

    def _reorder(self, head: Node, least: int = 0) -> None:
        reading, key = self.reading, self.reading.keys[head]
        self.ordered[key] = max(self.ordered[key] + 1, least)
        if self.ordered[key] > 2:
            self.ordered[key] = 0
            self._blame(head, f"the order under a {head.upos}")
        elif self.ordered[key] == 2 and type(head.pins.get("position")) is str:
            self.ordered[reading.keys[reading.heads[head]]] = 1
            self._reorder(reading.heads[head])

    def _blame(self, node: Node, cause: str, formed: bool = False, error: bool = False) -> None:
        reading, head = self.reading, self.reading.heads.get(node)
        key = reading.keys[node]
        if error and head and "position" in node.pins and "cannot put this" in cause:
            self._reorder(head)
            return
        cause = self.first_causes.setdefault(key, cause.partition(": ")[2] if error else cause)
        if key not in self.texts and key not in self.forms and (picks := reading.next_picks(node)):
            self.picks = {**self.picks, key: picks[key]}
            return
        agreeing = head and node.upos == "ADJ" and reading.keys[head] not in self.picks
        self.picks = {k: v for k, v in self.picks.items() if k != key}
        if head and agreeing and (picks := reading.next_picks(head)):
            self.picks = {**self.picks, reading.keys[head]: picks[reading.keys[head]]}
        else:
            self._give_up(node, cause, formed or "the form of" in cause)

    def _give_up(self, node: Node, cause: str, formed: bool) -> None:
        reading, keys = self.reading, self.reading.keys
        miss = cause, reading.analyses[node].word.lemma
        if formed and keys[node] not in self.forms and not is_list(node):
            self.forms[keys[node]] = miss
            return
        while node in reading.heads and (keys[node] in self.texts or not reading.is_whole(node)):
            miss = self.texts.get(keys[node], miss)
            node = reading.heads[node]
        self.texts[keys[node]] = miss


def _on_one_line(text: str) -> str:
    return " ".join(filter(None, text.replace("\t", " ").splitlines()))


def fit(reading: Reading) -> Fitted:
    return Fitted(reading)


def simplify(reading: Reading) -> None:
    """Remove each pin that the grammar turns out not to need."""
    wanted = text_of(say(reading)[1])
    for node in reversed(list(reading.root.walk())):
        node.options.pop("vague", None)
        node.options.pop("dummy", None)
        own = reading.language.grammar.wordings & {*str(node.options.get("wording")).split()}
        for name in (*sorted(own), *_NEEDLESS):
            if name in ("preposition", "conjunction") and node.pins.get(name):
                continue
            stores = (dict(node.features), dict(node.pins), dict(node.options))
            if name in own:
                rest = [each for each in str(node.options.pop("wording")).split() if each != name]
                put(node, {"wording": " ".join(dict.fromkeys(rest)) or None})
            else:
                put(node, {name: None})
            if stores == (node.features, node.pins, node.options):
                continue
            try:
                grammar, words = say(reading)
                same = text_of(words) == wanted and not grammar.ties
                same &= name != "gender" or ("gender", node) not in grammar.guesses
            except TreespeakError:
                same = False
            if not same:
                node.features, node.pins, node.options = stores
