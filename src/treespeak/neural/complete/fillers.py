"""The closed inventory of words that may be added, and the rules that a domain's must obey."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from treespeak.neural.arrays import Floats, Memo
from treespeak.neural.complete.marks import BRACKETS
from treespeak.trees.tree import Node

WORD_PINS = ("preposition", "conjunction", "modal")
MANY = 99
FORBIDDEN = 1e4
_OWED = 40.0  # features ask for a word, but there may be no run that supplies it

# The fewest and the most words that a domain may have in each role.
Limits = Mapping[str, tuple[int, int]]
# What a domain still needs and allows, and the marks that it has yet to close, innermost last.
State = tuple[tuple[tuple[str, int, int], ...], tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class Filler:
    """A word that may be added.

    Attributes:
        roles: What limits count it as. `pin:NAME` stands for whatever a node pins under that
            name, and `open` and `close` are the two sides of a pair of marks.
    """

    lemma: str
    upos: str
    relation: str
    roles: tuple[str, ...]

    @property
    def pin(self) -> str | None:
        return next((role[4:] for role in self.roles if role.startswith("pin:")), None)

    @property
    def governs(self) -> bool:
        """Whether the next verb's form depends on this word."""
        return self.upos == "AUX" or (self.upos == "PART" and self.relation == "mark")


def pin_limits(node: Node) -> dict[str, tuple[int, int]]:
    """A pinned word comes exactly once, and the model adds no other of its kind."""
    limits = {}
    for name in WORD_PINS:
        pinned = int(bool(node.pins.get(name)))
        limits[f"pin:{name}"] = (pinned, pinned)
        if name in node.pins:
            limits[name] = limits[f"word:{node.pins[name]}"] = (0, 0)
    if node.pins.get("voice") == "active":
        limits["passive"] = (0, 0)
    elif node.pins.get("voice") == "passive" and node.relation == "ROOT":
        limits["passive"] = (1, 1)
    return limits


class Inventory:
    """Fillers, numbered from 1, and the runs of them that may fill one gap. Run 0 is empty."""

    def __init__(self, fillers: Sequence[Filler], runs: Sequence[Sequence[int]]) -> None:
        self.fillers = fillers
        self.runs = runs
        self.numbers = {tuple(run): number for number, run in enumerate(runs)}
        self.words = [Node(each.lemma, each.upos, each.relation) for each in fillers]
        self.lengths = np.array([len(run) for run in runs], np.int64)
        self.table = np.zeros((len(runs), max(self.lengths.max(), 1)), np.int64)
        self._counts: dict[str, Floats] = {}
        for number, run in enumerate(runs):
            self.table[number, : len(run)] = run
            for filler in (fillers[each - 1] for each in run):
                for role in (*filler.roles, f"word:{filler.lemma}"):
                    self._counts.setdefault(role, np.zeros(len(runs)))[number] += 1
        self._marks = Memo[tuple[str, ...], list[tuple[str, ...] | None]](self._close_marks)
        self._ill_marked = Memo[tuple[tuple[str, ...], bool], Floats](
            lambda key: np.array([e is None or (key[1] and bool(e)) for e in self._marks[key[0]]])
        )

    def start(self, limits: Limits) -> State:
        """The state of a domain before its first gap. Roles that no filler has are left out."""
        known = ((role, *bounds) for role, bounds in limits.items() if role in self._counts)
        return tuple(sorted(known)), ()

    def advance(self, state: State, run: int) -> State:
        needs = []
        for role, fewest, most in state[0]:
            used = int(self._counts[role][run])
            left = most if most == MANY else max(most - used, 0)
            needs.append((role, max(fewest - used, 0), left))
        return tuple(needs), self._marks[state[1]][run] or ()

    def penalties(self, state: State, last: bool) -> Floats:
        """What each run costs by breaking a rule. At a domain's last gap, all must be settled."""
        costs = FORBIDDEN * self._ill_marked[state[1], last]
        for role, fewest, most in state[0]:
            counts = self._counts[role]
            costs += FORBIDDEN * (counts > most)
            if last:
                costs += (FORBIDDEN if role.startswith("pin:") else _OWED) * (counts < fewest)
        return costs.astype(np.float32)

    def _close_marks(self, open_marks: tuple[str, ...]) -> list[tuple[str, ...] | None]:
        """The marks left open after each run, or None if it closes the wrong one or is empty."""
        results: list[tuple[str, ...] | None] = []
        for run in self.runs:
            stack, fits, just_opened = list(open_marks), True, False
            for filler in (self.fillers[each - 1] for each in run):
                if "open" in filler.roles:
                    stack.append(BRACKETS.get(filler.lemma, filler.lemma))
                    fits &= stack.count(stack[-1]) == 1
                elif "close" in filler.roles:
                    fits &= bool(stack) and stack.pop() == filler.lemma and not just_opened
                just_opened = "open" in filler.roles
            results.append(tuple(stack) if fits else None)
        return results
