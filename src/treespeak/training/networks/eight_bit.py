"""Weights that are stored, and matrix products that are made, in 8-bit integers.

Each product's input has a scale that is fixed here, from examples. ONNX Runtime's own dynamic
quantisation scales by the batch, which would make a sentence depend on its neighbours.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import onnx
import onnxruntime
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

_LARGE = 2048  # weights of a matrix worth storing in 8 bits
_SMALLEST = 4096  # weights of a product worth converting
_CLIPPED = 0.002  # the percentage of inputs, at each end, that the scale leaves out
# AVX2 adds two products in 16 bits, so weights of 7 bits are needed for every CPU to agree.
_WEIGHT_LIMIT = 63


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


def use_integers(model: onnx.ModelProto, examples: Sequence[Mapping[str, NDArray[Any]]]) -> None:
    """Change a graph's large products, given some of its real inputs."""
    graph = model.graph
    stored = {each.name: each for each in graph.initializer}
    products = [
        node
        for node in graph.node
        if node.op_type == "Gemm"
        and node.input[1] in stored
        and np.prod(stored[node.input[1]].dims) >= _SMALLEST
    ]
    if not products or not examples:
        return
    ranges = _ranges(model, list(dict.fromkeys(node.input[0] for node in products)), examples)

    nodes, scales = [], {}
    for node in graph.node:
        if node not in products:
            nodes.append(node)
            continue
        source, weights_name, bias = node.input
        if source not in scales:
            low, high = ranges[source]
            scales[source] = scale = np.float32(max(high - low, 1e-6) / 255)
            settings = [
                _constant(graph, f"{source}.scale", scale),
                _constant(graph, f"{source}.zero", np.uint8(round(-low / scale))),
            ]
            nodes.append(helper.make_node("QuantizeLinear", [source, *settings], [f"{source}.8"]))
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
    model: onnx.ModelProto, names: list[str], examples: Sequence[Mapping[str, NDArray[Any]]]
) -> dict[str, tuple[float, float]]:
    """The least and greatest usual value of each tensor. Each range holds 0."""
    probe = onnx.ModelProto()
    probe.CopyFrom(model)
    del probe.graph.output[:]
    probe.graph.output.extend(
        helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in names
    )
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 4
    session = onnxruntime.InferenceSession(probe.SerializeToString(), options)
    runs = [session.run(names, dict(each)) for each in examples]
    ranges = {}
    for name, values in zip(names, zip(*runs, strict=True), strict=True):
        low, high = np.percentile(np.concatenate(values), [_CLIPPED, 100 - _CLIPPED])
        ranges[name] = min(float(low), 0.0), max(float(high), 0.0)
    return ranges
