"""Print the score on the suite of built English trees, and every miss.

python benchmarks/deep_suite.py [LANGUAGE_OR_MODEL_FOLDER]
"""

import runpy
import sys
from pathlib import Path

import treespeak


def main() -> None:
    suite = runpy.run_path(str(Path(__file__).parent.parent / "tests" / "deep_suite.py"))
    misses = suite["misses"](treespeak.load(sys.argv[1] if len(sys.argv) > 1 else "en"))
    for group, cases in suite["SUITE"].items():
        wrong = [miss for miss in misses if miss[0] == group]
        print(f"{group}: {len(cases) - len(wrong)} of {len(cases)}")
        for _, expected, output in wrong:
            print(f"    expected: {expected}\n    got:      {output}")
    right = suite["SIZE"] - len(misses)
    print(f"exactly right: {right} of {suite['SIZE']} ({right / suite['SIZE']:.1%})")


if __name__ == "__main__":
    main()
