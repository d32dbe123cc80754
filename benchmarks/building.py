"""Built sentences: speed and cold start beside pyrealb, then each suite's score.

python benchmarks/building.py [--speed]
"""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

# Each builds the tree anew and says "The lighthouse keepers watched the wild geese for an hour."
PROGRAMS = {
    "Treespeak": """
import treespeak
from treespeak.build import adjective, noun, verb
english = treespeak.load("en")
def say():
    keepers = noun("lighthouse keeper", number="Plur", definite="Def")
    geese = noun("goose", adjective("wild"), number="Plur", definite="Def")
    hour = noun("hour", definite="Ind", preposition="for")
    return english(verb("watch", hour, subject=keepers, object=geese, tense="Past")).text
say()
""",
    "pyrealb": """
from pyrealb import *
loadEn()
def say():
    return root(
        V("watch").t("ps"),
        subj(N("keeper").n("p"), det(D("the")), mod(N("lighthouse")).pos("pre")),
        comp(N("goose").n("p"), det(D("the")), mod(A("wild")).pos("pre")),
        comp(P("for"), comp(N("hour"), det(D("a")))),
    ).realize()
say()
""",
}
RUNS, SENTENCES = 5, 1000


def cold_start(program: str) -> tuple[float, float]:
    """The CPU seconds and peak megabytes of a process that says the sentence once."""
    process = subprocess.Popen([sys.executable, "-c", program])
    usage = os.wait4(process.pid, 0)[2]
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def microseconds(program: str) -> float:
    space: dict = {}
    exec(program, space)
    start = time.process_time()
    for _ in range(SENTENCES):
        space["say"]()
    return (time.process_time() - start) / SENTENCES * 1e6


def main() -> None:
    # A child's peak memory starts from its parent's, so these come before anything is loaded.
    starts = {name: [cold_start(each) for _ in range(RUNS)] for name, each in PROGRAMS.items()}
    print("| | Microseconds a sentence | Cold start, seconds | Peak MB |\n|---|--:|--:|--:|")
    # The two take turns, so that a busy host slows both alike.
    runs = [{name: microseconds(each) for name, each in PROGRAMS.items()} for _ in range(RUNS)]
    for name in PROGRAMS:
        each = statistics.median(run[name] for run in runs)
        seconds, memory = map(statistics.median, zip(*starts[name], strict=True))
        print(f"| {name} | {each:.0f} | {seconds:.2f} | {memory:.0f} |")

    sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
    from grammar.suite import SUITES, cases, misses

    print("\n| Suite | Cases | Exactly right |\n|---|--:|--:|")
    for name in SUITES if "--speed" not in sys.argv else ():
        total = len(cases(name))
        print(f"| {name} | {total} | {1 - len(misses(name)) / total:.1%} |")


if __name__ == "__main__":
    main()
