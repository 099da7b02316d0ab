"""Writes the network as two int8 ONNX graphs: up to the gate, and the rest."""

import gzip
import json
from pathlib import Path
from typing import Any

import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from tokenizers import Tokenizer
from torch import Tensor, nn

from training.text.corpus import TAGS
from training.text.network import EMBEDDING_LEVELS, GATE_DEPTH, Network, quantised

# Seven bits: eight overflow on processors without VNNI.
_WEIGHT_LEVELS = 63
_FUSED = {"DynamicQuantizeMatMul", "QAttention", "BiasGelu"}


class _Graph:
    """Written node by node, so that each layer is a few of ONNX Runtime's fused operators."""

    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []

    def add(self, operator: str, *inputs: str | Tensor, outputs: int = 1, **attributes: Any) -> str:
        name = f"n{len(self.nodes)}"
        names = [name, *(f"{name}.{i}" for i in range(1, outputs))]
        domain = "com.microsoft" if operator in _FUSED else ""
        self.nodes.append(
            helper.make_node(operator, map(self._name, inputs), names, domain=domain, **attributes)
        )
        return name

    def _name(self, value: str | Tensor) -> str:
        if isinstance(value, str):
            return value
        self.constants.append(numpy_helper.from_array(value.detach().numpy(), f"c{len(self.constants)}"))
        return self.constants[-1].name

    def linear(self, x: str, weight: Tensor, bias: Tensor | str = "") -> str:
        steps, scale = quantised(weight, _WEIGHT_LEVELS)
        return self.add("DynamicQuantizeMatMul", x, steps.T, scale, "", bias)

    def head(self, x: str, weight: Tensor, bias: Tensor) -> str:
        return self.add("Add", self.add("MatMul", x, weight.T), bias)

    def norm(self, x: str, residual: str, norm: nn.LayerNorm) -> str:
        return self.add(
            "LayerNormalization", self.add("Add", x, residual), norm.weight, norm.bias, epsilon=norm.eps
        )

    def layer(self, x: str, layer: Any, heads: int) -> str:
        parts = (layer.attention.self.query, layer.attention.self.key, layer.attention.self.value)
        steps, scale = quantised(torch.cat([part.weight for part in parts]), _WEIGHT_LEVELS)
        bias = torch.cat([part.bias for part in parts])
        q = self.add("DynamicQuantizeLinear", x, outputs=3)
        mixed = self.add("QAttention", q, steps.T, bias, f"{q}.1", scale, "", f"{q}.2", num_heads=heads)
        out = layer.attention.output
        x = self.norm(self.linear(mixed, out.dense.weight, out.dense.bias), x, out.LayerNorm)
        wide = self.add(
            "BiasGelu", self.linear(x, layer.intermediate.dense.weight), layer.intermediate.dense.bias
        )
        return self.norm(
            self.linear(wide, layer.output.dense.weight, layer.output.dense.bias), x, layer.output.LayerNorm
        )

    def save(self, path: Path, inputs: list[onnx.ValueInfoProto], outputs: list[str]) -> None:
        results = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(self.nodes, path.stem, inputs, results, self.constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=8)
        path.write_bytes(gzip.compress(model.SerializeToString(), mtime=0))


def _lower(network: Network, path: Path) -> None:
    graph, embeddings = _Graph(), network.embeddings
    steps, scale = quantised(embeddings.word_embeddings.weight, EMBEDDING_LEVELS)
    words = graph.add("Cast", graph.add("Gather", steps, "ids"), to=TensorProto.FLOAT)
    words = graph.add("Mul", words, graph.add("Gather", scale[:, None], "ids"))
    places = embeddings.position_embeddings.weight[:128]
    words = graph.add("Add", words, graph.add("Gather", embeddings.token_type_embeddings.weight, "voice"))
    length = graph.add("Shape", "ids", start=1)
    x = graph.norm(
        words,
        graph.add("Slice", places[None], torch.tensor([0]), length, torch.tensor([1])),
        embeddings.LayerNorm,
    )
    for layer in network.layers[:GATE_DEPTH]:
        x = graph.layer(x, layer, network.heads)
    inner, _, outer = network.gate
    gate = graph.head(graph.add("Relu", graph.linear(x, inner.weight, inner.bias)), outer.weight, outer.bias)
    ids = helper.make_tensor_value_info("ids", TensorProto.INT64, [1, "tokens"])
    voice = helper.make_tensor_value_info("voice", TensorProto.INT64, [1])
    graph.save(path, [ids, voice], [x, graph.add("Sigmoid", gate)])


def _upper(network: Network, path: Path) -> None:
    graph, x = _Graph(), "hidden"
    for layer in network.layers[GATE_DEPTH:]:
        x = graph.layer(x, layer, network.heads)
    tags = graph.head(x, network.tags.weight + network.own.weight, network.tags.bias + network.own.bias)
    values = graph.linear(x, network.values.weight, network.values.bias)
    hidden = helper.make_tensor_value_info(
        "hidden", TensorProto.FLOAT, [1, "tokens", network.tags.in_features]
    )
    graph.save(path, [hidden], [graph.add("Sigmoid", tags), values])


def export(network: Network, tokenizer: Tokenizer, values: list[tuple[str, str]], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    _lower(network, folder / "lower.onnx.gz")
    _upper(network, folder / "upper.onnx.gz")
    (folder / "tokenizer.json.gz").write_bytes(gzip.compress(tokenizer.to_str().encode(), mtime=0))
    (folder / "labels.json").write_text(json.dumps({"tags": TAGS, "values": values}) + "\n", encoding="utf-8")
