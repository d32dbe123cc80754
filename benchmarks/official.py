"""Finding the official test sets."""

import os
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parent.parent
DATA = Path(os.environ.get("TREESPEAK_DATA", ROOT.parent / "shared" / "data"))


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


def official_sets() -> list[TestSet]:
    """Every input under sr19/T1-test and sr19/T2-test that has references."""
    found = []
    for track, folder in (("shallow", "T1-test"), ("deep", "T2-test")):
        for path in sorted((DATA / "sr19" / folder).rglob("*.conll*")):
            name = path.name.partition(".")[0].removesuffix("_DEEP")
            name = name.removesuffix("-ud-test").removesuffix("-edit")
            references = DATA / "sr19" / "references" / "test" / f"{name}.txt"
            if references.exists():
                found.append(TestSet(track, name, path, references))
    return found
