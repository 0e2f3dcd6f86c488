"""Adds up what a block's tensors take, to give its `bits` and `packing`."""

from __future__ import annotations

from rooflab.catalog.gguf.tables import TensorType


class Storage:
    """The tensors of one block, in all its layers."""

    def __init__(self) -> None:
        self.bytes: dict[str, int] = {}
        self.weights: dict[str, dict[str, int]] = {}
        """For each matrix, how many of its weights have each packing."""

    def add(self, matrix: str, tensor_type: TensorType, weights: int) -> None:
        size = weights // tensor_type.weights * tensor_type.bytes
        self.bytes[matrix] = self.bytes.get(matrix, 0) + size
        packed = self.weights.setdefault(matrix, {})
        packed[tensor_type.packing] = packed.get(tensor_type.packing, 0) + weights

    def bits(self) -> dict[str, float]:
        return {name: 8 * n / sum(self.weights[name].values()) for name, n in self.bytes.items()}

    def packing(self) -> dict[str, str]:
        return {name: max(each, key=each.__getitem__) for name, each in self.weights.items()}
