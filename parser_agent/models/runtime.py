"""Networks as ONNX Runtime graphs, built from their weights when they are loaded.

A graph takes one text at a time. Its 8-bit products scale their input by its own range, so in a batch a text's result
would depend on its neighbours, and a search on its order.
"""

import contextlib
import hashlib
import os
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

# ONNX Runtime reports to its maker unless this is set before it loads.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime

from parser_agent.models.stored_weights import StoredWeights
from parser_agent.support.errors import InputError
from parser_agent.support.files import cache_folder, write_whole

T = TypeVar("T")
R = TypeVar("R")
Array = NDArray[Any]
Weights = Mapping[str, Array]
Shapes = Mapping[str, Sequence[int | str]]

INT64 = 7
"""As ONNX numbers its types."""
_OPSETS = {"": 17, "com.microsoft": 1}
_IR_VERSION = 9
_FUSED = ("DynamicQuantizeMatMul", "MultiHeadAttention", "SkipLayerNormalization", "Gelu")
_LARGEST_WEIGHT = 63
"""Without VNNI instructions, the sum of two products of full bytes overflows."""
_MOST_THREADS = 4
_MOST_KEPT = 12
"""Graphs in the cache folder. The largest takes 41 MB."""

onnxruntime.disable_telemetry_events()


class _Node(NamedTuple):
    kind: str
    inputs: list[str]
    outputs: list[str]
    attributes: dict[str, Any]


class Graph:
    """Each method adds nodes, and returns the name of their result. A layer is named as in the weights' file."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._nodes: list[_Node] = []
        self._constants: dict[str, Array] = {}

    def weight(self, name: str) -> Array:
        return self.weights[name]

    def op(self, kind: str, *inputs: str | Array, **attributes: Any) -> str:
        """An input of "" is left out."""
        return self._node(kind, inputs, 1, attributes)[0]

    def _node(self, kind: str, inputs: Sequence[str | Array], outputs: int, attributes: dict[str, Any]) -> list[str]:
        given = [one if isinstance(one, str) else self._constant(one) for one in inputs]
        names = [f"{kind}_{len(self._nodes)}_{number}" for number in range(outputs)]
        self._nodes.append(_Node(kind, given, names, attributes))
        return names

    def _constant(self, array: Array) -> str:
        name = f"constant_{len(self._constants)}"
        self._constants[name] = np.ascontiguousarray(array)
        return name

    def linear(self, given: str, layer: str) -> str:
        product = self.op("MatMul", given, self.weight(f"{layer}.weight").T)
        return self.op("Add", product, self.weight(f"{layer}.bias"))

    def linear_in_8_bits(self, given: str, *layers: str) -> str:
        """The outputs of several layers stand side by side."""
        weight, bias = (np.concatenate([self.weight(f"{one}.{part}") for one in layers]) for part in ("weight", "bias"))
        return self.product_in_8_bits(given, weight, bias)

    def product_in_8_bits(self, given: str, weight: Array, bias: Array) -> str:
        scales = np.maximum(np.abs(weight).max(1), np.finfo(np.float32).tiny) / _LARGEST_WEIGHT
        rounded = np.rint(weight / scales[:, None]).astype(np.int8)
        return self.op("DynamicQuantizeMatMul", given, rounded.T, scales, "", bias)

    def norm(self, given: str, layer: str, epsilon: float = 1e-5) -> str:
        scale, shift = self.weight(f"{layer}.weight"), self.weight(f"{layer}.bias")
        return self.op("LayerNormalization", given, scale, shift, epsilon=epsilon)

    def norm_of_sum(self, given: str, skipped: str, layer: str, epsilon: float) -> str:
        scale, shift = self.weight(f"{layer}.weight"), self.weight(f"{layer}.bias")
        return self.op("SkipLayerNormalization", given, skipped, scale, shift, epsilon=epsilon)

    def attention(self, packed: str, heads: int, bias: str = "") -> str:
        """`packed` holds the queries, keys and values side by side."""
        query, key, value = self._node("Split", [packed], 3, {"axis": 2})
        return self.op("MultiHeadAttention", query, key, value, "", "", bias, num_heads=heads)

    def serialised(self, inputs: Shapes, output: str) -> bytes:
        from onnx import TensorProto, helper, numpy_helper

        nodes = [
            helper.make_node(kind, given, made, domain="com.microsoft" if kind in _FUSED else "", **attributes)
            for kind, given, made, attributes in self._nodes
        ]
        declared = [
            helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, *shape]) for name, shape in inputs.items()
        ]
        result = helper.make_tensor_value_info(output, TensorProto.FLOAT, None)
        constants = [numpy_helper.from_array(array, name) for name, array in self._constants.items()]
        graph = helper.make_graph(nodes, "network", declared, [result], constants)
        opsets = [helper.make_opsetid(*one) for one in _OPSETS.items()]
        return bytes(helper.make_model(graph, opset_imports=opsets, ir_version=_IR_VERSION).SerializeToString())


def compiled(weights: StoredWeights, inputs: Shapes, build: Callable[[Graph], str]) -> Callable[..., Array]:
    """A function of arrays with the shapes of `inputs`. It adds the batch's axis, and takes it off again.

    `build` adds the nodes to an empty graph, and returns the name of the result.
    """
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # its own threads spin while they wait
    session = onnxruntime.InferenceSession(_model(weights, inputs, build), options, ["CPUExecutionProvider"])

    def run(*arrays: Array) -> Array:
        given = {name: array[None] for name, array in zip(inputs, arrays, strict=True)}
        return np.asarray(session.run(None, given)[0][0])

    return run


def _model(weights: StoredWeights, inputs: Shapes, build: Callable[[Graph], str]) -> bytes:
    """Kept in the cache folder until the weights or this package's code change, since it takes a second to make."""
    digest = hashlib.sha256(repr((weights.origin(), inputs)).encode())
    for source in sorted(Path(__file__).parent.glob("*.py")):
        digest.update(source.read_bytes())
    file = cache_folder() / "graphs" / f"{digest.hexdigest()[:24]}.onnx"
    with contextlib.suppress(OSError):
        return file.read_bytes()
    graph = Graph(weights)
    model = graph.serialised(inputs, build(graph))
    with contextlib.suppress(OSError, InputError):
        file.parent.mkdir(parents=True, exist_ok=True)
        write_whole(file, model)
        for old in sorted(file.parent.glob("*.onnx"), key=os.path.getmtime)[:-_MOST_KEPT]:
            old.unlink()
    return model


def side_by_side(work: Callable[[T], R], items: Sequence[T]) -> list[R]:
    """ONNX Runtime lets go of Python's lock while it runs."""
    threads = min(len(items), _MOST_THREADS, os.cpu_count() or 1)
    if threads < 2:
        return [work(item) for item in items]
    with ThreadPoolExecutor(threads, "parser-agent-model") as pool:
        return list(pool.map(work, items))
