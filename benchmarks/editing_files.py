"""Whether `treespeak edit` takes time and memory in proportion to its input.

    python benchmarks/editing_files.py [--sentences 600]

It edits so many sentences and ten times as many, as a line each and as one long line. The time of
a run on one sentence, which is that of starting, is taken off.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

PARTS = (
    ("The baker", "My old friend", "A tall driver", "Our neighbour"),
    ("opens", "paints", "cleans", "watches"),
    ("the gate.", "a small shop.", "the kitchen every morning."),
)


def cost(count, separator):
    """CPU seconds and peak megabytes."""
    chance = random.Random(0)
    sentences = (" ".join(map(chance.choice, PARTS)) for _ in range(count))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "text.txt")
        path.write_text(separator.join(sentences) + "\n", "utf-8")
        command = [sys.executable, "-m", "treespeak", "edit", path, "--set", "tense=Past"]
        child = subprocess.Popen([*command, "-o", Path(folder, "out.txt")])
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit("the edit failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sentences", type=int, default=600)
    count = parser.parse_args().sentences
    start, _ = cost(1, "")
    print(f"starting: {start:.1f} s")
    for name, separator in (("lines", "\n"), ("one line", " ")):
        for size in (count, 10 * count):
            seconds, megabytes = cost(size, separator)
            print(f"{size:,} sentences as {name}: {seconds - start:.1f} s, {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
