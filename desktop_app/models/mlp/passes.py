"""Forward and backward through the network, for a handful of points at once.

All weights are in one flat array: W₁, b₁, W₂, b₂, ... Activations are (units, points), so that
neighbouring points share each instruction as its lanes.
"""

import math
from typing import NamedTuple

from desktop_app.data.arrays import Bools, Floats, Ints
from desktop_app.models.compiled import inlined, part
from desktop_app.models.lanes import LANES, Lanes, if_positive, load, spread, store, total
from desktop_app.models.mlp.functions import exp_of_negative, log1p_of_fraction, sigmoid, tanh
from desktop_app.models.mlp.products import add_outer_products, multiply
from desktop_app.models.network import LEAK

NONE, TANH, RELU, LEAKY_RELU, SIGMOID = range(5)
ACTIVATION_CODES = {
    "none": NONE,
    "tanh": TANH,
    "relu": RELU,
    "leaky-relu": LEAKY_RELU,
    "sigmoid": SIGMOID,
}
# The rows of what `score` knows about each point.
TARGET, LOSS, PREDICTED = range(3)


class Shape(NamedTuple):
    """Each but `alive` has one entry for each layer, the input first."""

    sizes: Ints
    activations: Ints
    first_unit: Ints  # its first row in the activations
    first_weight: Ints  # where the weights into it start
    alive: Bools  # for each unit; one that is switched off gives 0 and passes no gradient


@part
def forward(shape: Shape, weights: Floats, h: Floats, count: int) -> None:
    """h = σ(Wx + b), layer by layer. The input's rows of `h` are filled already."""
    for layer in range(1, len(shape.sizes)):
        x, out = h[_rows(shape, layer - 1)], h[_rows(shape, layer)]
        w, kind = weights[shape.first_weight[layer] :], shape.activations[layer]
        multiply(w, len(x), 1, x, out, count)
        for unit in range(len(out)):
            bias, alive = w[len(out) * len(x) + unit], shape.alive[shape.first_unit[layer] + unit]
            for p in range(0, count, LANES):
                value = _activated(kind, load(out, unit, p) + bias)
                store(out, unit, p, value if alive else spread(0.0))


@part
def backward(
    shape: Shape, weights: Floats, h: Floats, delta: Floats, count: int, gradient: Floats
) -> None:
    """Add to `gradient`, given ∂loss/∂output in the last rows of `delta`."""
    for layer in range(len(shape.sizes) - 1, 0, -1):
        x, out, d = h[_rows(shape, layer - 1)], h[_rows(shape, layer)], delta[_rows(shape, layer)]
        w, g = weights[shape.first_weight[layer] :], gradient[shape.first_weight[layer] :]
        for unit in range(len(out)):
            summed, alive = spread(0.0), shape.alive[shape.first_unit[layer] + unit]
            for p in range(0, count, LANES):
                value = load(d, unit, p) * _slope(shape.activations[layer], load(out, unit, p))
                value = value if alive else spread(0.0)
                store(d, unit, p, value)
                summed += value
            g[len(out) * len(x) + unit] += total(summed)
        add_outer_products(d, x, g, count)
        if layer > 1:
            multiply(w, 1, len(x), d, delta[_rows(shape, layer - 1)], count)


@inlined
def _rows(shape: Shape, layer: int) -> slice:
    return slice(shape.first_unit[layer], shape.first_unit[layer] + shape.sizes[layer])


@inlined
def _activated(kind: int, z: Lanes) -> Lanes:
    if kind == TANH:
        return tanh(z)
    if kind == SIGMOID:
        return sigmoid(z)
    if kind == NONE:
        return z
    return if_positive(z, z, (LEAK if kind == LEAKY_RELU else 0.0) * z)


@inlined
def _slope(kind: int, h: Lanes) -> Lanes:
    """σ′, written in terms of the activation h."""
    if kind == TANH:
        return 1 - h * h
    if kind == SIGMOID:
        return h * (1 - h)
    if kind == NONE:
        return spread(1.0)
    return if_positive(h, 1.0, LEAK if kind == LEAKY_RELU else 0.0)


@part
def score(out: Floats, delta: Floats, points: Floats, count: int, regression: bool) -> None:
    """From the TARGET row of `points`, fill its other two, and `delta` with ∂loss/∂output."""
    if len(out) > 1:
        for p in range(count):
            _score_softmax(out, delta, points, p)
        return
    for p in range(0, count, LANES):
        output, y = load(out, 0, p), load(points, TARGET, p)
        if regression:
            store(delta, 0, p, 2 * (output - y))
            store(points, LOSS, p, (output - y) * (output - y))
        else:
            small = exp_of_negative(-abs(output))
            store(delta, 0, p, if_positive(-output, small, 1.0) / (1 + small) - y)
            hinge = if_positive(output, output, 0.0) - y * output
            store(points, LOSS, p, hinge + log1p_of_fraction(small))
            store(points, PREDICTED, p, if_positive(-output, 0.0, 1.0))


@inlined
def _score_softmax(out: Floats, delta: Floats, points: Floats, p: int) -> None:
    y, best, summed = int(points[TARGET, p]), 0, 0.0
    for k in range(len(out)):
        best = k if out[k, p] > out[best, p] else best
    for k in range(len(out)):
        delta[k, p] = math.exp(out[k, p] - out[best, p])
        summed += delta[k, p]
    for k in range(len(out)):
        delta[k, p] = delta[k, p] / summed - (k == y)
    points[LOSS, p], points[PREDICTED, p] = math.log(summed) + out[best, p] - out[y, p], best
