"""Networks to ONNX graphs, with their large weights stored in 8 bits."""

import copy
import inspect
import io
import warnings

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

from treespeak.realise.inflect.lexicon import CANDIDATE_WIDTH
from treespeak.training.networks.modules import Networks

_LARGE = 2048


@torch.no_grad()
def export(networks: Networks) -> dict[str, bytes]:
    """Each network's graph, by the name of its component."""
    networks = copy.deepcopy(networks).cpu().eval()
    graphs = {}

    def add(name: str, *inputs: Tensor) -> tuple[Tensor, ...]:
        module = networks.get_submodule(name)
        graphs[name] = _quantise(_trace(module, inputs))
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


def _quantise(model: onnx.ModelProto) -> bytes:
    """Store each large matrix as bytes and a scale for each row. Loading multiplies them out."""
    graph = model.graph
    restoring = []
    for tensor in list(graph.initializer):
        weights = numpy_helper.to_array(tensor)
        if weights.dtype == np.float32 and weights.ndim == 2 and weights.size >= _LARGE:
            name = tensor.name
            scales = np.maximum(abs(weights).max(1, keepdims=True), 1e-12) / 127
            graph.initializer.remove(tensor)
            graph.initializer.extend(
                [
                    numpy_helper.from_array(
                        np.rint(weights / scales).astype(np.int8), f"{name}.bytes"
                    ),
                    numpy_helper.from_array(scales.astype(np.float32), f"{name}.scales"),
                ]
            )
            restoring += [
                helper.make_node(
                    "Cast", [f"{name}.bytes"], [f"{name}.raw"], to=onnx.TensorProto.FLOAT
                ),
                helper.make_node("Mul", [f"{name}.raw", f"{name}.scales"], [name]),
            ]
    nodes = restoring + list(graph.node)
    for node in nodes:
        node.doc_string = ""
    del graph.node[:]
    graph.node.extend(nodes)
    return model.SerializeToString()
