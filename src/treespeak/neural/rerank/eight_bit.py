"""Products in 8 bits, which are several times as fast on a processor that has VNNI.

PyTorch's own dynamic quantisation has one scale for a whole tensor. A few channels of a
transformer are so large that the rest then round to nothing. Here each token and each output has
its own scale, and large inputs are first shared with the weights (SmoothQuant; Xiao et al., 2023).
"""

from collections.abc import Callable
from typing import Any

import torch

Tensor = torch.Tensor


def is_fast(device: str) -> bool:
    return device == "cpu" and torch.cpu._is_vnni_supported()


def product(weight: Tensor, bias: Tensor | None, sample: Tensor) -> Callable[[Tensor], Tensor]:
    """What a linear layer does, for inputs whose channels are about as large as the sample's."""
    sizes = sample.flatten(0, -2).abs().amax(0)
    shares = sizes.clamp(min=float(sizes.median()) + 1e-6).sqrt()
    integers, steps = _rounded(weight * shares)
    columns, steps, inverse = integers.T.contiguous(), steps.flatten(), 1 / shares
    added = torch.zeros(len(weight)) if bias is None else bias

    def forward(inputs: Tensor) -> Tensor:
        rows, scales = _rounded(inputs.flatten(0, -2) * inverse)
        sums = torch._int_mm(rows, columns).float().mul_(scales)
        return torch.addcmul(added, sums, steps, out=sums).unflatten(0, inputs.shape[:-1])

    return forward


def quantise(model: torch.nn.Module, run: Callable[[], object]) -> None:
    """Replace the linear layers' products. `run` shows the model a sample."""
    samples: dict[Any, Tensor] = {}
    hooks = [
        layer.register_forward_pre_hook(lambda own, given: samples.update({own: given[0]}))
        for layer in model.modules()
        if type(layer) is torch.nn.Linear
    ]
    run()
    for hook in hooks:
        hook.remove()
    for layer, sample in samples.items():
        layer.forward = product(layer.weight, layer.bias, sample)


def _rounded(rows: Tensor) -> tuple[Tensor, Tensor]:
    scales = rows.abs().amax(1, keepdim=True).clamp_(min=1e-12).div_(127)
    return rows.div_(scales).round_().to(torch.int8), scales
