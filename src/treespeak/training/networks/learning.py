"""What training minimises, the negative log-likelihood of each step's answers, and how."""

from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from treespeak.neural.order.lifting import LIFTS
from treespeak.training.examples.batches import IGNORED, SIZE_CLASSES
from treespeak.training.networks.modules import Networks
from treespeak.training.recipe import Schedule

Tensors = dict[str, Tensor]
_PAIRWISE, _CASE = 0.3, 0.3
_entropy = partial(functional.cross_entropy, ignore_index=IGNORED, reduction="sum")
_likelihood = partial(functional.nll_loss, ignore_index=IGNORED, reduction="sum")
_MOMENTUM = 0.9
_WARM_UP = 0.03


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


def _orthogonalise(x: Tensor) -> Tensor:
    """Push the singular values of each matrix towards 1, by Newton-Schulz iteration."""
    tall = x.shape[1] > x.shape[2]
    x = x.mT if tall else x
    x = x / (x.norm(dim=(1, 2), keepdim=True) + 1e-7)
    for _ in range(4):
        square = x @ x.mT
        terms = torch.baddbmm(square, square, square, beta=-4.775, alpha=2.0315)
        x = torch.baddbmm(x, terms, x, beta=3.4445)
    return x.mT if tall else x


class Optimiser:
    """Muon (Jordan et al., 2024) for the hidden matrices, and AdamW for everything else.

    torch.optim.Muon works in bfloat16, which most CPUs only emulate.
    """

    def __init__(self, networks: nn.Module, schedule: Schedule) -> None:
        self._networks, self._schedule = networks, schedule
        linear = [each.weight for each in networks.modules() if isinstance(each, nn.Linear)]
        self._matrices = [each for each in linear if min(each.shape) >= 32]
        self._momenta = [torch.zeros_like(each) for each in self._matrices]
        self._all = list(networks.parameters())
        others = [each for each in self._all if all(each is not m for m in self._matrices)]
        groups = [
            {"params": [each for each in others if each.dim() > 1], "weight_decay": schedule.decay},
            {"params": [each for each in others if each.dim() == 1], "weight_decay": 0.0},
        ]
        self._adam = torch.optim.AdamW(groups, schedule.rate, (0.9, 0.99), fused=True)

    @torch.no_grad()
    def step(self, progress: float) -> None:
        """Update the weights, `progress` of the way through training, and clear the gradients."""
        scale = min(progress / _WARM_UP + 0.05, 1.0, (1 - progress) / 0.8)
        for group in self._adam.param_groups:
            group["lr"] = self._schedule.rate * scale
        nn.utils.clip_grad_norm_(self._all, 2.0, foreach=True)
        self._adam.step()
        rate = self._schedule.matrix_rate * scale
        for matrix, momentum in zip(self._matrices, self._momenta, strict=True):
            if matrix.grad is not None:
                momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
                update = _orthogonalise(matrix.grad.lerp(momentum, _MOMENTUM)[None])[0]
                stretch = max(1.0, matrix.shape[0] / matrix.shape[1]) ** 0.5
                matrix.mul_(1 - rate * self._schedule.decay).sub_(update, alpha=rate * stretch)
        self._networks.zero_grad()

    def state(self) -> dict[str, Any]:
        return {"adam": self._adam.state_dict(), "momenta": self._momenta}

    def restore(self, state: dict[str, Any]) -> None:
        self._adam.load_state_dict(state["adam"])
        for momentum, stored in zip(self._momenta, state["momenta"], strict=True):
            momentum.copy_(stored)
