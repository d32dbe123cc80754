"""The experiments in `designs.toml`."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

CATEGORIES = ("adequacy", "fluency", "clarity")

_LISTED = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


@dataclass(frozen=True)
class Design:
    """An experiment, with its default numbers of sentences and of items in a batch."""

    title: str
    form: Literal["slider", "preference", "post-editing", "rewriting"]
    statements: dict[str, str]
    instructions: list[str]
    sample: int
    batch_size: int

    def briefing(self) -> dict[str, Any]:
        """What a rating page tells the rater."""
        ignore = [] if self.form == "rewriting" else [_LISTED["ignore"]]
        return {
            "title": self.title,
            "form": self.form,
            "statements": self.statements,
            "instructions": [*self.instructions, *ignore, _LISTED["final"]],
            "categories": {name: name.title() for name in CATEGORIES},
        }


DESIGNS = {name: Design(**each) for name, each in _LISTED["designs"].items()}
