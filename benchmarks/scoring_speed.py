"""The CPU time of scoring a real submission, from reading the files to the result.

    python benchmarks/scoring_speed.py DATA

DATA holds `sr19/outputs` and `sr19/references`. Prints the speed table of docs/scoring.md, and
fails if BLEU, NIST and DIST with 1,000 resamples take 2 CPU seconds.
"""

import argparse
import resource
import subprocess
import sys
from pathlib import Path

LIMIT = 2.0
# A fresh process for each row, so that imports and loading WordNet are counted.
PROGRAM = """
import sys
from treespeak.errors import TreespeakError
from treespeak.scoring import score
try:
    print(score(*sys.argv[1:3], metrics=sys.argv[3], bootstrap=1000).sentences)
except TreespeakError as error:
    sys.exit(str(error))
"""


def measure(outputs, references, metrics):
    """CPU seconds and the number of sentences, or None if the metric cannot run here."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-c", PROGRAM, outputs, references, metrics]
    finished = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return None if finished.returncode else (seconds, int(finished.stdout))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    folder = parser.parse_args().data / "sr19"
    files = folder / "outputs/ADAPT-2020-ewt-only/en_ewt.txt", folder / "references/test/en_ewt.txt"
    results = {metrics: measure(*files, metrics) for metrics in ("bleu,nist,dist", "ter", "meteor")}
    print("| `--metrics` | Sentences | CPU seconds |\n|---|--:|--:|")
    for metrics, result in results.items():
        if result:
            print(f"| `{metrics}` | {result[1]:,} | {result[0]:.1f} |")
    core = results["bleu,nist,dist"]
    if not core or core[0] >= LIMIT:
        sys.exit(f"BLEU, NIST and DIST must finish in under {LIMIT:g} CPU seconds")


if __name__ == "__main__":
    main()
