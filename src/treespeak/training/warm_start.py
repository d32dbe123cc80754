"""Start a run from the weights of an earlier one, whose tables may differ."""

import pickle
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import torch

from treespeak.errors import TreespeakError
from treespeak.neural.model.folder import read_component, read_manifest
from treespeak.training.networks.modules import Networks

CHECKPOINT = "checkpoint.pt"
_REMADE = ("fill.", "choose.fillers.", "choose.auxiliaries.")  # numbered by a run's added words


def read_checkpoint(path: Path) -> dict[str, Any]:
    try:
        return torch.load(path, map_location="cpu", weights_only=True)
    except (RuntimeError, OSError, EOFError, pickle.UnpicklingError) as error:
        cause = "the checkpoint is damaged; delete it to start again"
        raise TreespeakError(cause, str(path)) from error


@torch.no_grad()
def warm_start(networks: Networks, tables: Mapping[str, Any], folder: Path) -> None:
    """Copy what the two runs share. A row of a table goes by its symbol."""
    earlier = read_checkpoint(folder / CHECKPOINT)["networks"]
    manifest = read_manifest(folder)
    stored = {name: read_component(folder, manifest, name) for name in ("vocabulary", "lexicon")}
    old_rows, new_rows = _row_names(stored), _row_names(tables)
    for name, weights in networks.state_dict().items():
        if name not in earlier or name.startswith(_REMADE):
            continue
        old = earlier[name]
        if old.shape[name in new_rows :] != weights.shape[name in new_rows :]:
            raise TreespeakError("this run's [network] has other sizes", str(folder))
        if name in new_rows:
            numbers = {symbol: number for number, symbol in enumerate(old_rows[name])}
            shared = [(n, numbers[s]) for n, s in enumerate(new_rows[name]) if s in numbers]
            targets, origins = map(list, zip(*shared, strict=True))
            weights[targets] = old[origins]
        else:
            weights.copy_(old)


def _row_names(tables: Mapping[str, Any]) -> dict[str, Sequence[str]]:
    lexicon = tables["lexicon"]
    return {
        "encode.symbols.weight": ["", *tables["vocabulary"]["symbols"]],
        "choose.candidates.weight": ["", *lexicon["symbols"]],
        "spell.characters.weight": ["unknown", "start", *lexicon["characters"]],
        "spell.label.weight": lexicon["labels"],
        "spell.label.bias": lexicon["labels"],
    }
