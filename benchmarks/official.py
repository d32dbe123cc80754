"""BLEU on every official SR'19 test set that is here: the table of the README.

treespeak data fetch sr19-test
python benchmarks/official.py [--rerank] [SET...]
"""

import argparse
import statistics
from dataclasses import dataclass
from pathlib import Path

import treespeak
from treespeak.data.locate import data_folder
from treespeak.formats.file_names import parse_file_name

ROOT = Path(__file__).parent.parent
DATA = data_folder()
# The published means are over the other sets.
NOT_IN_THE_MEANS = ("en_pud", "ja_pud", "ru_pud", "ru_syntagrus")


@dataclass(frozen=True)
class TestSet:
    track: str
    name: str  # as in the paper's tables: en_ewt, en_pud, en_ewt-Pred-HIT
    inputs: Path
    references: Path

    @property
    def language(self) -> str:
        return self.name.partition("_")[0]

    @property
    def treebank(self) -> str:
        return self.name.partition("-")[0]

    def outputs(self, **options) -> list[str]:
        """The tokenised sentences, in the treebank's style if the model has it."""
        styled = self.treebank in treespeak.load(self.language).styles
        realiser = treespeak.load(self.treebank if styled else self.language, **options)
        return [each.tokenised for each in realiser.pipe(treespeak.read(self.inputs))]


def official_sets() -> list[TestSet]:
    """Every input under sr19/T1-test and sr19/T2-test that has references."""
    found = []
    for track, folder in (("shallow", "T1-test"), ("deep", "T2-test")):
        for path in sorted((DATA / "sr19" / folder).rglob("*.conll*")):
            name = parse_file_name(path).dataset.removesuffix("-edit")
            references = DATA / "sr19" / "references" / "test" / f"{name}.txt"
            if references.exists():
                found.append(TestSet(track, name, path, references))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("sets", nargs="*", metavar="SET", help="such as en_ewt; by default all")
    parser.add_argument("--rerank", action="store_true", help="rerank, for English")
    options = parser.parse_args()
    chosen = [each for each in official_sets() if each.name in (options.sets or [each.name])]
    if not chosen:
        raise SystemExit(f"no such test sets under {DATA}; run: treespeak data fetch sr19-test")
    counted: dict[str, list[float]] = {}
    for test in chosen:
        outputs = test.outputs(rerank=options.rerank and test.language == "en")
        bleu = treespeak.score(outputs, test.references, metrics="bleu", text="tokenised").bleu
        print(f"{test.track:9}{test.name:18}{bleu:5.1f}", flush=True)
        if test.name not in NOT_IN_THE_MEANS:
            counted.setdefault(test.track, []).append(bleu)
    for track, values in counted.items():
        print(f"{track:9}{f'mean of {len(values)}':18}{statistics.mean(values):5.1f}")


if __name__ == "__main__":
    main()
