"""Words per CPU second, cold start and memory, beside pyrealb. Run it on an idle machine.

python benchmarks/speed.py [LANGUAGE ...] [--against SRC]

With --against, it gives how many times as fast this source is as another version's `src` folder.
The two processes take short turns, so a busy machine slows both alike.
"""

import argparse
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from official import DATA, ROOT, official_sets

import treespeak
from treespeak.inputs import read_records
from treespeak.jobs.realising import Job, realise_batch, realiser_for
from treespeak.jobs.stream import batches
from treespeak.neural.model.catalogue import bundled

LARGEST_TREE = """
import random, treespeak
rng, nodes = random.Random(0), [treespeak.Node("see", "VERB", "root")]
for _ in range(999):
    node = treespeak.Node(rng.choice(["house", "tree", "man", "idea"]), "NOUN", "nmod")
    rng.choice(nodes).dependents.append(node)
    nodes.append(node)
treespeak.load("en").nbest(nodes[0], 100)
"""
PYREALB = """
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
"""
PIPE = """
import sys, time, treespeak
name, track, *files = sys.argv[1:]
realiser = treespeak.load(name)
realiser(next(treespeak.read(files[0])))
networks = realiser.models[track].networks
start, before = time.process_time(), sum(each.seconds for each in networks)
for result in realiser.pipe(tree for path in files for tree in treespeak.read(path)):
    result.text
print(time.process_time() - start, sum(each.seconds for each in networks) - before)
"""
RUNS = 3
TURN = 0.03


def official_files(name: str, track: str, part: str) -> list[Path]:
    folder = f"{'T1' if track == 'shallow' else 'T2'}-{part}"
    return sorted(DATA.glob(f"sr19/{folder}/{name.partition('_')[0]}_*"))


def throughput(name: str, track: str) -> tuple[int, float, float]:
    """Output words, words per CPU second, and the same for the networks alone.

    The input is all the language's official dev and test files. The clock runs from opening the
    first to having natural text. Each run has a newly loaded model, with empty caches.
    """
    files = [*official_files(name, track, "dev"), *official_files(name, track, "test")]
    job = Job(name, None, "text", False, None, None, False)
    timings = []
    for _ in range(RUNS):
        realiser_for.cache_clear()
        model = realiser_for(name, None, None, job.lexicon).models[track]
        start = time.process_time()
        for batch in batches(record for path in files for record in read_records(path)):
            realise_batch((job, 1, batch))
        timings.append((time.process_time() - start, sum(each.seconds for each in model.networks)))
    trees = (tree for path in files for tree in treespeak.read(path))
    if track == "shallow":
        words = sum(1 for tree in trees for _ in tree.walk())
    else:
        words = sum(len(each.words) for each in treespeak.load(name).pipe(trees))
    total, networks = sorted(timings)[RUNS // 2]
    return words, words / total, words / networks


def whole_process(*arguments: str | Path) -> tuple[float, float]:
    """The median wall-clock seconds of a new Python process, and its peak memory in MB."""
    found = []
    for _ in range(RUNS):
        start = time.perf_counter()
        process = subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = status
        if status:
            raise SystemExit(f"{arguments} failed")
        megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
        found.append((time.perf_counter() - start, megabytes))
    return sorted(found)[RUNS // 2]


def pyrealb_throughput() -> float:
    space: dict = {}
    exec(PYREALB, space)
    start = time.process_time()
    words = sum(len(space["say"]().split()) + 1 for _ in range(1000))
    return words / (time.process_time() - start)


def in_turns(other: Path, *arguments: str | Path) -> list[tuple[float, str]]:
    """The CPU seconds and output of Python with another source, and then with this one."""
    with tempfile.TemporaryFile("w+") as theirs, tempfile.TemporaryFile("w+") as ours:
        running, found = {}, {}
        for output, source in ((theirs, other), (ours, ROOT / "src")):
            environment = os.environ | {"PYTHONPATH": str(source)}
            command = [sys.executable, *arguments]
            running[output] = subprocess.Popen(command, stdout=output, env=environment)
            running[output].send_signal(signal.SIGSTOP)
        try:
            while running:
                for output, process in list(running.items()):
                    os.kill(process.pid, signal.SIGCONT)
                    time.sleep(TURN)
                    os.kill(process.pid, signal.SIGSTOP)
                    ended, status, usage = os.wait4(process.pid, os.WNOHANG)
                    if ended:
                        running.pop(output).returncode = status
                        if status:
                            raise SystemExit(f"{arguments} failed")
                        output.seek(0)
                        found[output] = usage.ru_utime + usage.ru_stime, output.read()
        finally:
            for process in running.values():
                process.kill()
        return [found[theirs], found[ours]]


def compare_pipes(other: Path, name: str, track: str, files: list[Path]) -> str:
    """Table cells for `pipe` with a loaded model: its speed, and its time outside the networks."""
    (old, old_networks), (new, new_networks) = (
        map(float, output.split()) for _, output in in_turns(other, "-c", PIPE, name, track, *files)
    )
    return f"{old / new:.2f} | {(new - new_networks) / (old - old_networks):.2f}"


def compare(other: Path, languages: list[str]) -> None:
    """Each model on its language's official dev files."""
    print("| Model | `pipe`, times as fast | Share of the time outside the networks that is left |")
    print("|---|--:|--:|")
    for folder, name, track in models(languages):
        cells = compare_pipes(other, name, track, official_files(name, track, "dev"))
        print(f"| {folder.name} | {cells} |", flush=True)
    print("\n| Whole process | Times as fast |\n|---|--:|")
    for name, arguments in list(commands().items())[:3]:
        (old, _), (new, _) = in_turns(other, *arguments)
        print(f"| {name} | {old / new:.2f} |", flush=True)


def models(languages: list[str]) -> Iterator[tuple[Path, str, str]]:
    """Each folder that has official input, with a name that loads it, and its track."""
    timed = set()
    for test in sorted(official_sets(), key=lambda each: each.language):
        for name in (test.language, test.treebank):
            folder = bundled(name)[test.language][test.track]
            if folder not in timed and test.language in (languages or [test.language]):
                timed.add(folder)
                yield folder, name, test.track


def commands() -> dict[str, tuple[str | Path, ...]]:
    realise = ("-m", "treespeak", "realise")
    largest = max((t.inputs for t in official_sets() if t.name == "en_ewt"), key=os.path.getsize)
    return {
        "One shallow sentence": (*realise, ROOT / "examples" / "en-shallow.conllu"),
        "Two deep sentences": (*realise, ROOT / "examples" / "en-deep.jsonl"),
        "The en_ewt test set": (*realise, largest),
        "The same, with --nbest 8": (*realise, largest, "--nbest", "8"),
        "A tree of 1,000 words, with --nbest 100": ("-c", LARGEST_TREE),
        "pyrealb, one sentence": ("-c", PYREALB),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*")
    parser.add_argument("--against", type=Path, metavar="SRC")
    options = parser.parse_args()
    if options.against:
        compare(options.against, options.languages)
        return
    # A child's peak memory starts from its parent's, so these come before any model is loaded.
    print("| Whole process | Seconds | Peak MB |\n|---|--:|--:|")
    for name, arguments in commands().items():
        print("| {} | {:.2f} | {:.0f} |".format(name, *whole_process(*arguments)))

    print("\n| Model | Words | Words per CPU second | Networks alone | Time outside them |")
    print("|---|--:|--:|--:|--:|")
    for folder, name, track in models(options.languages):
        words, total, limit = throughput(name, track)
        cells = f"{words:,} | {total:,.0f} | {limit:,.0f} | {1 - total / limit:.0%}"
        print(f"| {folder.name} | {cells} |", flush=True)
    print(f"| pyrealb, one ordered tree repeated | 11,000 | {pyrealb_throughput():,.0f} | | |")


if __name__ == "__main__":
    main()
