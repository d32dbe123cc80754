"""Products in 8 bits, which are twice as fast with AVX2, and several times with VNNI.

PyTorch's own dynamic quantisation has one scale for a whole tensor. A few channels of a
transformer are so large that the rest then round to nothing. Here each token and each output has
its own scale, and large inputs are first shared with the weights (SmoothQuant; Xiao et al., 2023).
"""

from collections.abc import Callable
from typing import Any

import torch

Tensor = torch.Tensor

_AS_FLOATS: tuple[Any, ...] = (None, 1.0, 0, torch.float32, "none", [], "")  # and no bias


def is_fast(device: str) -> bool:
    return device == "cpu" and torch.backends.cpu.get_cpu_capability().startswith("AVX")


def product(weight: Tensor, bias: Tensor | None, sample: Tensor) -> Callable[[Tensor], Tensor]:
    """What a linear layer does, for inputs whose channels are about as large as the sample's."""
    sizes = sample.flatten(0, -2).abs().amax(0)
    shares = sizes.clamp(min=float(sizes.median()) + 1e-6).sqrt()
    # Without VNNI, two products are added in 16 bits, which 8-bit weights would overflow.
    integers, steps = _scaled(weight * shares, 127 if torch.cpu._is_vnni_supported() else 63)
    packed = torch.ops.onednn.qlinear_prepack(integers.round_().to(torch.int8), None)
    weights = packed, steps.flatten(), torch.zeros(len(weight), dtype=torch.long)
    inverse = 1 / shares
    added = torch.zeros(len(weight)) if bias is None else bias

    def forward(inputs: Tensor) -> Tensor:
        rows, scales = _scaled(inputs.flatten(0, -2) * inverse, 127)
        unsigned = rows.add_(128.5).to(torch.uint8)
        sums = torch.ops.onednn.qlinear_pointwise(unsigned, 1.0, 128, *weights, *_AS_FLOATS)
        return torch.addcmul(added, sums, scales, out=sums).unflatten(0, inputs.shape[:-1])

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


def _scaled(rows: Tensor, largest: int) -> tuple[Tensor, Tensor]:
    scales = rows.abs().amax(1, keepdim=True).clamp_(min=1e-12).div_(largest)
    return rows.div_(scales), scales
