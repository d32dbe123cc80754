"""The marks, spaces and capitals that a reading needs in order to give its sentence exactly.

A gap is the marks and spaces after a word, and is named by that word's id, or 0 for the start.
"""

from collections.abc import Container

from treespeak.editing.alignment import align
from treespeak.grammar.engine import Grammar
from treespeak.grammar.marks import OPENING
from treespeak.grammar.terminals import Terminal, text_of
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.grammar.words.wording import Choices, UnsayableError
from treespeak.languages.reading import put
from treespeak.parsing.reading.tree import Reading
from treespeak.trees.attachment import PAIRS
from treespeak.trees.options import SET_OFF
from treespeak.trees.tree import Node

_NAMES = {pattern: name for name, pattern in SET_OFF.items()}


def say(reading: Reading) -> tuple[Grammar, list[Terminal]]:
    """All of a reading, with the `owner` of each word."""
    grammar = reading.language.grammar(UserLexicon(), Choices(opened=set(reading.root.walk())))
    return grammar, grammar.sentence(reading.root)


class Punctuator:
    """Gives nodes `set_off` and wordings. `texts` are the nodes that are kept verbatim."""

    def __init__(self, reading: Reading, texts: Container[Node]) -> None:
        self.reading, self.texts = reading, texts
        self.nodes = [each for each in reading.root.walk() if each in reading.analyses]
        self.sides: dict[Node, list[str]] = {}
        self.given: set[int] = set()
        self.recased: set[int] = set()

    def fit(self, wanted: str) -> Node | None:
        """Go on until the text is right. If it never is, return the node at fault."""
        reading, root = self.reading, self.reading.root
        if "’" in wanted and "'" not in wanted:
            put(root, {"wording": "curly"})
        said = [each for each in self.nodes if each not in self.texts]
        while True:
            try:
                words = say(reading)[1]
            except UnsayableError as error:
                return error.node if error.node in self.nodes else root
            if text_of(words) == wanted:
                return None
            places = align(words, reading, said, self.texts).words
            wrong = [at for at, gap in self._gaps(words, places).items() if gap != self._gap(at)]
            if blank := [at for at in wrong if "_" in self._gap(at)]:  # no pattern can hold one
                return self._around(blank[0])
            if not self.given.issuperset(wrong):
                for at in (each for each in wrong if each not in self.given):
                    self._share_out(at)
            elif wrong:
                return self._around(wrong[0])
            elif fault := self._recase(places):
                return fault

    def _before(self, node: Node) -> int:
        """The gap before a phrase."""
        at = self.reading.spans[node][0] - 1
        while at in self.reading.syntax.marks:
            at -= 1
        return at

    def _gap(self, at: int) -> str:
        syntax, parts = self.reading.syntax, []
        while (at := at + 1) in syntax.marks:
            parts += [syntax.gaps[at] * (at > 1), syntax.text(at, at)]
        text = "".join(parts) + (syntax.gaps[at] if 1 < at < len(syntax.words) else "")
        return text.replace("\n", " ")

    def _gaps(self, words: list[Terminal], places: dict[Terminal, int]) -> dict[int, str]:
        """The gaps as the grammar has them."""
        gaps, at, inside = {0: ""}, 0, None
        for before, word in zip([None, *words], words, strict=False):
            if inside and word.upos == "X" and word.node is None and word.head is inside:
                continue
            spaced = before is not None and before.space_after and word.space_before
            gaps[at] += " " * (spaced and not word.fused)
            if word.node and word.node in self.texts:
                at, inside = self.reading.spans[word.node][1], word
                gaps[at] = ""
            elif word in places:
                at = places[word]
                gaps[at] = ""
            elif word.upos == "PUNCT":
                gaps[at] += word.form
        return gaps

    def _share_out(self, at: int) -> None:
        """Give a gap's marks to the phrases that end before it and that start after it."""
        reading, gap = self.reading, self._gap(at)
        self.given.add(at)
        free = [each for each in self.nodes if reading.is_whole(each) and not _is_clitic(each)]
        ending = [each for each in free if reading.spans[each][1] == at]
        starting = [each for each in free if self._before(each) == at]
        if not (ending or starting) and gap[-1:] in OPENING:  # in "Hamlet"
            syntax, marked = reading.syntax, [e for e in free if e.pins.get("preposition")]
            for node in (e for e in marked if reading.spans[e][0] <= at < reading.spans[e][1]):
                before = syntax.words[reading.spans[node][0] : at + 1]
                if len(before) == len(str(node.pins["preposition"]).split()):
                    put(node, {"wording": "inner-marks"})
                    starting = [node]
        for node in reversed(ending):  # a closing mark goes to the phrase that it was opened for
            closer = PAIRS.get(self.sides.get(node, [""])[0][-1:], "\n")
            if closer in gap.rstrip("".join(OPENING)) or gap.strip().endswith(closer):
                own, _, gap = gap.partition(closer)
                ending = ending[: ending.index(node)]
                rest = "" if ending or starting else gap.rstrip(" ")
                self._give(node, 1, own + closer + rest)
                break
        cut = len(gap.rstrip("".join(OPENING))) if " " in gap or not at else len(gap)
        closing, opening = gap[:cut], gap[cut:]
        if not (ending and at):
            closing, opening = "", gap
        elif not starting:
            closing, opening = gap, ""
        elif not opening and not self._closes(ending, gap.strip()):
            closing, opening = "", gap
        if starting and (opening or not closing.strip()):
            closer = PAIRS.get(opening[-1:], "\n")
            paired = [e for e in starting if closer in self._gap(reading.spans[e][1])]
            own = opening.lstrip(" ") if opening.lstrip(" ")[:1] in OPENING else opening
            self._give((paired or starting)[0], 0, own)
        if ending and (closing.strip() or not starting):
            opened = [each for each in ending if starting and self.sides.get(each, [""])[0]]
            tight = closing.rstrip(" ")[-1:] in ("-", "–", "—", "/")
            self._give((opened or ending)[0], 1, closing if tight else closing.rstrip(" "))

    def _closes(self, ending: list[Node], marks: str) -> bool:
        """Whether marks end an aside or an opening phrase, and do not start the next phrase."""
        reading, head = self.reading, self.reading.heads.get(ending[0])
        fronted = head and reading.spans[ending[0]][1] < reading.analyses[head].word.id
        aside = any(self.sides.get(each, [""])[0].strip() == marks for each in ending)
        return bool(marks) and bool(fronted or aside or marks[0] in PAIRS.values())

    def _give(self, node: Node, side: int, marks: str) -> None:
        sides = self.sides.setdefault(node, ["", ""])
        sides[side] = marks
        pattern = "_".join(sides)
        node.options["set_off"] = (
            pattern if node is self.reading.root else _NAMES.get(pattern, pattern)
        )

    def _around(self, at: int) -> Node:
        """The smallest phrase that has a gap inside it."""
        spans = self.reading.spans
        inside = [each for each in self.nodes if spans[each][0] <= at < spans[each][1]]
        return inside[-1] if inside else self.reading.root

    def _recase(self, places: dict[Terminal, int]) -> Node | None:
        """Give a node the wording for a word's capitals, or return it if there is none."""
        reading, syntax = self.reading, self.reading.syntax
        for word, at in sorted(places.items(), key=lambda each: each[1]):
            token = syntax.tokens.get(at) if word.token else None
            wanted, said = (token or syntax.words[at]).form, word.token or word.form
            if word.fused or said.strip("-") == wanted.strip("-"):
                continue
            owner = next(
                (e for e in (word.node, word.owner) if e and e in self.nodes), reading.root
            )
            starting = [each for each in self.nodes if reading.spans[each][0] == at]
            if at in self.recased or wanted.lower() != said.lower():
                return owner
            if wanted.isupper() and len(wanted) > 1:
                put(owner, {"wording": "capitals"})
            elif wanted[1:] != said[1:] or not (starting or word.node is owner):
                return owner
            elif starting:
                put(starting[0], {"wording": "capital" if wanted[0].isupper() else "lower-case"})
            else:
                put(owner, {"wording": "title"})
            self.recased.add(at)
            return None
        return reading.root


def _is_clitic(node: Node) -> bool:
    """Whether a node may be said as part of another phrase, and so cannot be set off."""
    bare = node.upos == "PRON" and not (node.dependents or node.pins.get("preposition"))
    return bare and node.relation not in ("A1", "ROOT", "LIST")
