"""Networks to ONNX graphs, with their large weights stored in 8 bits."""

import copy
import functools
import inspect
import io
import warnings
from collections.abc import Iterable
from typing import Any

import numpy as np
import onnx
import onnxruntime
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from treespeak.neural.inflect.lexicon import CANDIDATE_WIDTH
from treespeak.training.examples.batches import Arrays
from treespeak.training.networks.learning import Tensors, losses
from treespeak.training.networks.modules import Networks

_LARGE = 2048  # weights of a matrix worth storing in 8 bits
_SMALLEST = 4096  # weights of a product worth converting
_CLIPPED = 0.002  # the percentage of inputs, at each end, that the scale leaves out
# AVX2 adds two products in 16 bits, so weights of 7 bits are needed for every CPU to agree.
_WEIGHT_LIMIT = 63


@torch.no_grad()
def export(networks: Networks, batches: Iterable[Tensors] = ()) -> dict[str, bytes]:
    """Each network's graph, by name. Given batches to set the scales, products are in 8 bits."""
    networks = copy.deepcopy(networks).cpu().eval()
    examples = _inputs(networks, batches)
    graphs = {}

    def add(name: str, *inputs: Tensor) -> Any:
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
        gaps = add("gaps", vectors, zeros(4, 5), zeros(4))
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


def _constant(graph: onnx.GraphProto, name: str, value: Any) -> str:
    graph.initializer.append(numpy_helper.from_array(np.asarray(value), name))
    return name


def store_as_bytes(graph: onnx.GraphProto) -> None:
    """Store each large matrix as bytes and a scale for each row. Loading multiplies them out."""
    nodes = []
    for tensor in list(graph.initializer):
        name, weights = tensor.name, numpy_helper.to_array(tensor)
        if weights.dtype == np.float32 and weights.ndim == 2 and weights.size >= _LARGE:
            steps = np.maximum(abs(weights).max(1, keepdims=True), 1e-12) / 127
            graph.initializer.remove(tensor)
            small = _constant(graph, f"{name}.bytes", np.rint(weights / steps).astype(np.int8))
            sizes = _constant(graph, f"{name}.scales", steps.astype(np.float32))
            nodes.append(helper.make_node("Cast", [small], [f"{name}.raw"], to=TensorProto.FLOAT))
            nodes.append(helper.make_node("Mul", [f"{name}.raw", sizes], [name]))
    nodes += graph.node
    for node in nodes:
        node.doc_string = ""
    del graph.node[:]
    graph.node.extend(nodes)


def use_integers(model: onnx.ModelProto, examples: list[Arrays]) -> None:
    """Change a graph's large products to 8-bit integers, with scales from some real inputs.

    ONNX Runtime's own dynamic quantisation scales by the batch, which would make a sentence
    depend on its neighbours.
    """
    graph = model.graph
    stored = {each.name: each for each in graph.initializer}
    large = {name for name, each in stored.items() if np.prod(each.dims) >= _SMALLEST}
    products = [node for node in graph.node if node.op_type == "Gemm" and node.input[1] in large]
    if not products or not examples:
        return
    ranges = _ranges(model, list(dict.fromkeys(node.input[0] for node in products)), examples)

    nodes = []
    for node in graph.node:
        if node not in products:
            nodes.append(node)
            continue
        source, weights_name, bias = node.input
        if source in ranges:  # its first product
            low, high = ranges.pop(source)
            scale = np.float32(max(high - low, 1e-6) / 255)
            step = _constant(graph, f"{source}.scale", scale)
            zero = _constant(graph, f"{source}.zero", np.uint8(round(-low / scale)))
            nodes.append(helper.make_node("QuantizeLinear", [source, step, zero], [f"{source}.8"]))
        weights = numpy_helper.to_array(stored[weights_name]).T  # torch exports them transposed
        graph.initializer.remove(stored[weights_name])
        steps = np.maximum(abs(weights).max(0), 1e-12) / _WEIGHT_LIMIT
        small = _constant(graph, f"{weights_name}.8", np.rint(weights / steps).astype(np.int8))
        sizes = _constant(graph, f"{weights_name}.scales", steps.astype(np.float32))
        inputs = [f"{source}.8", small, f"{source}.scale", sizes, f"{source}.zero", "", bias]
        nodes.append(
            helper.make_node("MatMulIntegerToFloat", inputs, node.output, domain="com.microsoft")
        )
    del graph.node[:]
    graph.node.extend(nodes)
    model.opset_import.append(helper.make_opsetid("com.microsoft", 1))


def _ranges(
    model: onnx.ModelProto, names: list[str], examples: list[Arrays]
) -> dict[str, tuple[float, float]]:
    """The least and greatest usual value of each tensor. Each range holds 0."""
    probe = onnx.ModelProto()
    probe.CopyFrom(model)
    del probe.graph.output[:]
    probe.graph.output.extend(map(helper.make_empty_tensor_value_info, names))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 4
    session = onnxruntime.InferenceSession(probe.SerializeToString(), options)
    runs = [session.run(names, each) for each in examples]
    ranges = {}
    for name, values in zip(names, zip(*runs, strict=True), strict=True):
        low, high = np.percentile(np.concatenate(values), [_CLIPPED, 100 - _CLIPPED])
        ranges[name] = min(float(low), 0.0), max(float(high), 0.0)
    return ranges
