"""Backpropagation for one point, written out plainly so that every number can be shown."""

from dataclasses import dataclass

import numpy as np

from desktop_app.data.arrays import Floats
from desktop_app.models.network import Layer, Network
from desktop_app.models.predictors import log_probabilities


@dataclass(frozen=True, eq=False)
class LayerWork:
    layer: Layer
    x: Floats  # (inputs,)
    z: Floats  # (units,) Wx + b
    h: Floats  # (units,) σ(z)
    upstream: Floats  # (units,) ∂L/∂h
    delta: Floats  # (units,) ∂L/∂z, which is also ∂L/∂b

    @property
    def gradient(self) -> Floats:
        """(units, inputs): ∂L/∂W = δxᵀ."""
        return np.outer(self.delta, self.x)


@dataclass(frozen=True, eq=False)
class Walk:
    layers: list[LayerWork]
    target: Floats  # (outputs,) the number, the 0 or 1, or the one-hot class
    prediction: Floats  # (outputs,) the output itself, or probabilities
    loss: float


def walk(network: Network, x: Floats, y: float) -> Walk:
    """`y` is a class's index, or the target of a regression."""
    passes = network.forward(x[None])
    output = passes[-1].h[0]
    if network.soft:
        log_p = log_probabilities(output[None])[0]
        prediction, target = (
            np.exp(log_p)[-len(output) :],
            np.eye(len(log_p))[int(y), -len(output) :],
        )
        loss, upstream = -float(log_p[int(y)]) + 0.0, prediction - target
    else:
        prediction, target = output, np.array([y])
        loss, upstream = float((output[0] - y) ** 2), 2 * (output - y)
    inputs = [x, *(each.h[0] for each in passes[:-1])]
    layers: list[LayerWork] = []
    for layer, own, below in reversed(list(zip(network.layers, passes, inputs, strict=True))):
        delta = upstream * layer.slope(own.z[0])
        layers.insert(0, LayerWork(layer, below, own.z[0], own.h[0], upstream, delta))
        upstream = layer.weights.T @ delta
    return Walk(layers, target, prediction, loss)
