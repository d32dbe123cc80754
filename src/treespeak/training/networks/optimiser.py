"""Muon (Jordan et al., 2024) for the hidden matrices, and AdamW for everything else.

torch.optim.Muon works in bfloat16, which most CPUs only emulate.
"""

from typing import Any

import torch
from torch import Tensor, nn

from treespeak.training.recipe import Schedule

_MOMENTUM = 0.9
_WARM_UP = 0.03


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
