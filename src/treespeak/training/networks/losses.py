"""The negative log-likelihood of each step's right answers, summed over a batch."""

from functools import partial

import torch
from torch import Tensor
from torch.nn import functional

from treespeak.neural.order.lifting import LIFTS
from treespeak.training.examples.batches import SIZE_CLASSES
from treespeak.training.examples.targets import IGNORED
from treespeak.training.networks.modules import Networks

Tensors = dict[str, Tensor]
_PAIRWISE, _CASE = 0.3, 0.3
_entropy = partial(functional.cross_entropy, ignore_index=IGNORED, reduction="sum")
_likelihood = partial(functional.nll_loss, ignore_index=IGNORED, reduction="sum")


def losses(networks: Networks, batch: Tensors) -> Tensors:
    encoded = networks.encode(batch["symbols"], batch["heads"], batch["sizes"])
    vectors, lifts, as_left, as_right = (each.index_select(0, batch["nodes"]) for each in encoded)
    impossible = torch.arange(LIFTS, device=lifts.device) >= batch["depths"].clamp(min=1)[:, None]
    found = {"lift": _entropy(lifts.masked_fill(impossible, -1e4), batch["lifts"])}
    if len(batch["left"]):
        members = (each.view(2 * len(vectors), -1) for each in (as_left, as_right))
        scores = networks.order(*members, batch["left"], batch["right"], batch["kinds"])
        found["order"] = _order(scores, batch)
    found |= _forms(networks, vectors, batch)
    if "runs" in batch:
        gaps = networks.gaps(vectors, batch["around"], batch["gap kinds"])
        passed = networks.fill.remember(batch["previous"]).cumsum(0)
        history = passed - passed.index_select(0, batch["first gaps"])
        runs = networks.fill.score(gaps, history, batch["previous"])
        found["fill"] = _likelihood(runs, batch["runs"])
    return found


def _order(scores: Tensor, batch: Tensors) -> Tensor:
    """The likelihood that the order search maximises, plus a little of each pair's own."""
    follows, firmness = scores.unbind(1)
    precedes = functional.logsigmoid(firmness - firmness.index_select(0, batch["mirror"]))
    precedes = precedes * (batch["left"] != batch["right"])
    numbers = torch.arange(len(scores), device=scores.device)
    total = -_PAIRWISE * (precedes * (numbers < batch["mirror"])).sum()
    # The extra pair at the end pads a domain.
    follows, precedes, before = (
        functional.pad(each, (0, 1)) for each in (follows, precedes, batch["before"].float())
    )
    for low, _ in SIZE_CLASSES:
        pairs = batch.get(f"pairs {low}")  # [domains, size, size]
        if pairs is not None:
            after, placing, blocks = (
                each.index_select(0, pairs.flatten()).view_as(pairs)
                for each in (follows, precedes, before)
            )
            size = pairs.shape[1]
            left = torch.ones(size, size, device=pairs.device).triu()  # [step, member]
            after = torch.cat([after.diagonal(0, 1, 2)[:, None], after[:, :-1]], 1)
            real = pairs[:, 0] < len(scores)
            barred = (left @ blocks > 0) | (left == 0) | ~real[:, None]
            steps = (after + left @ placing.transpose(1, 2)).masked_fill(barred, -1e4)
            total = total - (steps.log_softmax(2).diagonal(0, 1, 2) * real).sum()
    return total


def _forms(networks: Networks, vectors: Tensor, batch: Tensors) -> Tensors:
    names = ("sources", "fillers", "auxiliaries", "windows", "candidates", "owners")
    contexts, cases, scores = networks.choose(vectors, *(batch[name] for name in names))
    owners, picks = batch["owners"], batch["picks"]
    peaks = scores.new_zeros(len(contexts))
    peaks.scatter_reduce_(0, owners, scores.detach(), "amax", include_self=False)
    scores = scores - peaks[owners]
    sums = scores.new_zeros(len(contexts)).index_add(0, owners, scores.exp())
    found = {
        "form": (sums[owners[picks]].log() - scores[picks]).sum(),
        "case": _CASE * _entropy(cases, batch["cases"]),
    }
    if "spelt" in batch:
        names_ = ("characters", "places", "remaining", "owners", "windows")
        spelt = contexts.index_select(0, batch["spelt"])
        labels = networks.spell(spelt, *(batch[f"spell {name}"] for name in names_))
        found["spell"] = _entropy(labels, batch["labels"])
    return found
