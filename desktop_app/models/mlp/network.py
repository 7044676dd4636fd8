"""A network's weights as a plain function: h = σ(W₁x + b₁), o = W₂h + b₂."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from desktop_app.data.arrays import Floats

LEAK = 0.01

ACTIVATIONS: dict[str, Callable[[Floats], Floats]] = {
    "tanh": np.tanh,
    "relu": lambda z: np.maximum(z, 0),
    "leaky-relu": lambda z: np.maximum(z, LEAK * z),
    "sigmoid": lambda z: 0.5 + 0.5 * np.tanh(z / 2),
    "none": lambda z: z,
}


@dataclass(frozen=True, eq=False)
class Layer:
    weights: Floats  # (units, inputs)
    bias: Floats  # (units,)
    activation: str

    def apply(self, x: Floats) -> Floats:
        """(n, inputs) to (n, units)."""
        return ACTIVATIONS[self.activation](x @ self.weights.T + self.bias)


@dataclass(frozen=True, eq=False)
class Network:
    layers: tuple[Layer, ...]
    soft: bool

    @property
    def cost(self) -> int:
        return sum(layer.weights.size + 10 * layer.bias.size for layer in self.layers)

    def scores(self, x: Floats) -> Floats:
        for layer in self.layers:
            x = layer.apply(x)
        return x
