"""Networks to ONNX graphs, with their large weights stored in 8 bits."""

import copy
import functools
import inspect
import io
import warnings
from collections.abc import Iterable

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from treespeak.neural.inflect.lexicon import CANDIDATE_WIDTH
from treespeak.training.examples.batches import Arrays
from treespeak.training.networks.eight_bit import store_as_bytes, use_integers
from treespeak.training.networks.losses import Tensors, losses
from treespeak.training.networks.modules import Networks


@torch.no_grad()
def export(networks: Networks, batches: Iterable[Tensors] = ()) -> dict[str, bytes]:
    """Each network's graph, by name. Given batches to set the scales, products are in 8 bits."""
    networks = copy.deepcopy(networks).cpu().eval()
    examples = _inputs(networks, batches)
    graphs = {}

    def add(name: str, *inputs: Tensor) -> tuple[Tensor, ...]:
        module = networks.get_submodule(name)
        model = _trace(module, inputs)
        use_integers(model, examples.get(name, []))
        store_as_bytes(model.graph)
        graphs[name] = model.SerializeToString()
        return module(*inputs)

    def zeros(*shape: int) -> Tensor:
        return torch.zeros(shape, dtype=torch.long)

    vectors, _, as_left, as_right = add("encode", zeros(6, 5), zeros(6), zeros(2, 3) + 1)
    add("order", as_left.view(12, -1), as_right.view(12, -1), zeros(7), zeros(7), zeros(7))
    words = (zeros(4), zeros(4), zeros(4), zeros(4, 3))
    contexts, _, _ = add("choose", vectors, *words, zeros(5, CANDIDATE_WIDTH).int(), zeros(5))
    add("spell", contexts, zeros(5), zeros(5), zeros(5), zeros(5), zeros(5, 3))
    if hasattr(networks, "fill"):
        add("gaps", vectors, zeros(4, 5), zeros(4))
        gaps = networks.gaps(vectors, zeros(4, 5), zeros(4))
        networks.fill.freeze()
        add("fill", gaps, gaps.clone(), zeros(4))
    return graphs


def _inputs(networks: Networks, batches: Iterable[Tensors]) -> dict[str, list[Arrays]]:
    """What the busiest networks are given, for each batch."""
    found: dict[str, list[Arrays]] = {"encode": [], "order": [], "choose": [], "spell": []}

    def record(own: list[Arrays], module: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        names = inspect.signature(module.forward).parameters
        arrays = {name: each.numpy() for name, each in zip(names, inputs, strict=True)}
        if "candidates" in arrays:
            arrays["candidates"] = arrays["candidates"].astype(np.int32)
        own.append(arrays)

    hooks = [
        networks.get_submodule(name).register_forward_pre_hook(functools.partial(record, own))
        for name, own in found.items()
    ]
    for batch in batches:
        losses(networks, {name: each for name, each in batch.items() if name != "runs"})
    for hook in hooks:
        hook.remove()
    return found


def _trace(module: nn.Module, inputs: tuple[Tensor, ...]) -> onnx.ModelProto:
    names = list(inspect.signature(module.forward).parameters)
    axes = {name: {0: f"{name}_rows"} for name in names}
    for name in {"symbols", "sizes"} & set(names):
        axes[name][1] = f"{name}_columns"
    file = io.BytesIO()
    with warnings.catch_warnings():
        # The tracing exporter is deprecated, but it takes a second where its successor takes many.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            module,
            inputs,
            file,  # type: ignore[arg-type]
            input_names=names,
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,
        )
    return onnx.load_from_string(file.getvalue())
