"""Forward and backward through the network, for a handful of points at once.

All weights are in one flat array: W₁, b₁, W₂, b₂, ... Activations are (units, points), so that
the innermost loop runs along the points and is contiguous.
"""

import math
from typing import NamedTuple

from desktop_app.data.arrays import Bools, Floats, Ints
from desktop_app.models.compiled import kernel, vector_kernel
from desktop_app.models.network import LEAK

NONE, TANH, RELU, LEAKY_RELU, SIGMOID = range(5)
ACTIVATION_CODES = {
    "none": NONE,
    "tanh": TANH,
    "relu": RELU,
    "leaky-relu": LEAKY_RELU,
    "sigmoid": SIGMOID,
}


class Shape(NamedTuple):
    """Each but `alive` has one entry for each layer, the input first."""

    sizes: Ints
    activations: Ints
    first_unit: Ints  # its first row in the activations
    first_weight: Ints  # where the weights into it start
    alive: Bools  # for each unit; one that is switched off gives 0 and passes no gradient


@vector_kernel
def forward(shape: Shape, weights: Floats, h: Floats, count: int) -> None:
    """h = σ(Wx + b), layer by layer. The input's rows of `h` are filled already."""
    for layer in range(1, len(shape.sizes)):
        inputs, units = shape.sizes[layer - 1], shape.sizes[layer]
        w = weights[shape.first_weight[layer] :]
        for unit in range(units):
            out, bias = h[shape.first_unit[layer] + unit], w[units * inputs + unit]
            for p in range(count):
                out[p] = bias
            for j in range(inputs):
                x, weight = h[shape.first_unit[layer - 1] + j], w[unit * inputs + j]
                for p in range(count):
                    out[p] += weight * x[p]
            _activate(shape.activations[layer], out, count)
            for p in range(0 if shape.alive[shape.first_unit[layer] + unit] else count):
                out[p] = 0.0


@vector_kernel
def backward(
    shape: Shape, weights: Floats, h: Floats, delta: Floats, count: int, gradient: Floats
) -> None:
    """Add to `gradient`, given ∂loss/∂output in the last rows of `delta`."""
    for layer in range(len(shape.sizes) - 1, 0, -1):
        inputs, units = shape.sizes[layer - 1], shape.sizes[layer]
        w, g = weights[shape.first_weight[layer] :], gradient[shape.first_weight[layer] :]
        here, below = shape.first_unit[layer], shape.first_unit[layer - 1]
        for unit in range(units):
            d, total = delta[here + unit], 0.0
            for p in range(count):
                total += d[p]
            g[units * inputs + unit] += total
            for j in range(inputs):
                x, total = h[below + j], 0.0
                for p in range(count):
                    total += d[p] * x[p]
                g[unit * inputs + j] += total
        for j in range(inputs if layer > 1 else 0):
            back = delta[below + j]
            for p in range(count):
                back[p] = 0.0
            for unit in range(units if shape.alive[below + j] else 0):
                d, weight = delta[here + unit], w[unit * inputs + j]
                for p in range(count):
                    back[p] += weight * d[p]
            _times_slope(shape.activations[layer - 1], h[below + j], back, count)


@kernel
def _activate(kind: int, z: Floats, count: int) -> None:
    if kind == TANH:
        for p in range(count):
            z[p] = math.tanh(z[p])
    elif kind == SIGMOID:
        for p in range(count):
            z[p] = 1 / (1 + math.exp(-z[p]))
    elif kind != NONE:
        leak = LEAK if kind == LEAKY_RELU else 0.0
        for p in range(count):
            z[p] = z[p] if z[p] > 0 else leak * z[p]


@kernel
def _times_slope(kind: int, h: Floats, delta: Floats, count: int) -> None:
    """Multiply by σ′, written in terms of the activation h."""
    if kind == TANH:
        for p in range(count):
            delta[p] *= 1 - h[p] * h[p]
    elif kind == SIGMOID:
        for p in range(count):
            delta[p] *= h[p] * (1 - h[p])
    elif kind != NONE:
        leak = LEAK if kind == LEAKY_RELU else 0.0
        for p in range(count):
            delta[p] *= 1.0 if h[p] > 0 else leak


@kernel
def point_loss(out: Floats, delta: Floats, p: int, y: float, regression: bool) -> tuple[float, int]:
    """The loss and the predicted class of point `p`; ∂loss/∂output goes into `delta`."""
    if regression:
        delta[0, p] = 2 * (out[0, p] - y)
        return (out[0, p] - y) ** 2, 0
    if len(out) == 1:
        logit = out[0, p]
        small = math.exp(-abs(logit))
        delta[0, p] = (1.0 if logit >= 0 else small) / (1 + small) - y
        return max(logit, 0.0) - y * logit + math.log1p(small), int(logit >= 0)
    best, total = 0, 0.0
    for k in range(len(out)):
        best = k if out[k, p] > out[best, p] else best
    for k in range(len(out)):
        delta[k, p] = math.exp(out[k, p] - out[best, p])
        total += delta[k, p]
    for k in range(len(out)):
        delta[k, p] = delta[k, p] / total - (k == y)
    return math.log(total) + out[best, p] - out[int(y), p], best
