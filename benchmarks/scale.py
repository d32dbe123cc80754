"""How time and memory grow with the input, and with processes. Run it on an idle machine.

python benchmarks/scale.py [SENTENCES]
"""

import gzip
import itertools
import os
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path

from official import DATA


def run(source: Path, *options: str) -> tuple[float, float, int]:
    """Wall-clock seconds, the peak MB of the largest process, and a checksum of the output."""
    output = source.with_suffix(".out")
    arguments = ["realise", source, "--lang", "en_ewt", "-o", output, *options]
    start = time.perf_counter()
    process = subprocess.Popen([sys.executable, "-m", "treespeak", *arguments])
    _, process.returncode, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if process.returncode:
        raise SystemExit(f"{arguments} failed")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return seconds, megabytes, zlib.crc32(output.read_bytes())


def main() -> None:
    largest = int(sys.argv[1]) if len(sys.argv) > 1 else 200_000
    text = gzip.decompress((DATA / "sr19/T1-dev/en_ewt-ud-dev.conllu.gz").read_bytes()).decode()
    sentences = [each + "\n\n" for each in text.strip().split("\n\n")]
    print("| Input | Jobs | Seconds | Peak MB | Output's CRC |\n|---|--:|--:|--:|---|")
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / "input.conllu"
        for count, jobs in ((largest // 10, 1), (largest, 1), (largest, 2)):
            with open(source, "w", encoding="utf-8") as file:
                file.writelines(itertools.islice(itertools.cycle(sentences), count))
            seconds, memory, checksum = run(source, "--jobs", str(jobs))
            print(
                f"| {count:,} sentences | {jobs} | {seconds:.1f} | {memory:.0f} | {checksum:08x} |",
                flush=True,
            )
        for relation, flat in itertools.product(("conj", "LIST"), (False, True)):
            heads = (min(n, 1) if flat else n for n in range(1000))
            rows = (
                f"{n}\tcat\t_\tNOUN\t_\t_\t{h}\t{relation}\t_\t_\n" for n, h in enumerate(heads, 1)
            )
            source.write_text("".join(rows), "utf-8")
            seconds, memory, _ = run(source)
            shape = (
                f"{'flat list' if flat else 'chain'}, {'deep' if relation == 'LIST' else 'shallow'}"
            )
            print(f"| One 1,000-word {shape} | 1 | {seconds:.1f} | {memory:.0f} | |")


if __name__ == "__main__":
    main()
