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
from treespeak.formats.submission import read_submission
from treespeak.neural.model.fingerprints import fingerprint

ROOT = Path(__file__).parent.parent
DATA = data_folder()
# The published means are over the other sets, and leave out the automatically parsed ones too.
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

    @property
    def in_the_means(self) -> bool:
        return self.name not in NOT_IN_THE_MEANS and self.name == self.treebank

    def realiser(self, **options) -> treespeak.Realiser:
        """In the treebank's style, if the model has it."""
        styled = self.treebank in treespeak.load(self.language).styles
        return treespeak.load(self.treebank if styled else self.language, **options)

    def outputs(self, **options) -> list[str]:
        trees = treespeak.read(self.inputs)
        return [each.tokenised for each in self.realiser(**options).pipe(trees)]

    def pairs(self) -> list[tuple[treespeak.Tree, str]]:
        """Each tree with its reference; of a dev set, only those that the model did not see."""
        texts = [each.texts[0] for each in read_submission(self.references).entries]
        dev = self.references.parent.name == "dev"
        seen = self.realiser().models[self.track].seen if dev else ()
        pairs = zip(treespeak.read(self.inputs), texts, strict=True)
        return [(tree, text) for tree, text in pairs if fingerprint(tree) not in seen]


def official_sets(part: str = "test") -> list[TestSet]:
    """Every input under sr19/T1-PART and sr19/T2-PART that has references."""
    found = []
    for track, folder in (("shallow", f"T1-{part}"), ("deep", f"T2-{part}")):
        for path in sorted((DATA / "sr19" / folder).rglob("*.conll*")):
            name = parse_file_name(path).dataset.removesuffix("-edit")
            references = DATA / "sr19" / "references" / part / f"{name}.txt"
            if references.exists():
                found.append(TestSet(track, name, path, references))
    return found


def rewrite(name: str, table: str) -> None:
    """Replace the table of that name in docs/results.md."""
    page, start, end = ROOT / "docs" / "results.md", f"<!-- {name} -->", f"<!-- /{name} -->"
    text = page.read_text("utf-8")
    text = f"{text[: text.index(start)]}{start}\n{table}\n{text[text.index(end) :]}"
    page.write_text(text, "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("sets", nargs="*", metavar="SET", help="such as en_ewt; by default all")
    parser.add_argument("--rerank", action="store_true", help="with the default language models")
    options = parser.parse_args()
    chosen = [each for each in official_sets() if each.name in (options.sets or [each.name])]
    if not chosen:
        raise SystemExit(f"no such test sets under {DATA}; run: treespeak data fetch sr19-test")
    counted: dict[str, list[float]] = {}
    for test in chosen:
        outputs = test.outputs(rerank=options.rerank)
        bleu = treespeak.score(outputs, test.references, metrics="bleu", text="tokenised").bleu
        print(f"{test.track:9}{test.name:18}{bleu:5.1f}", flush=True)
        if test.in_the_means:
            counted.setdefault(test.track, []).append(bleu)
    for track, values in counted.items():
        print(f"{track:9}{f'mean of {len(values)}':18}{statistics.mean(values):5.1f}")


if __name__ == "__main__":
    main()
