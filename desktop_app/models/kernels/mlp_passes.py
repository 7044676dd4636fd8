"""The compiled twin of `Network.forward` and `mlp/backprop.py`, for several points at once.

All weights are in one flat array: W₁, b₁, W₂, b₂, ... Activations are (units, points), so that
neighbouring points fill a SIMD vector.
"""

import math
from typing import NamedTuple

from desktop_app.data.arrays import Bools, Floats, Ints
from desktop_app.models.kernels.activations import activate, derivative
from desktop_app.models.kernels.compiler import inlined, subroutine, unsigned
from desktop_app.models.kernels.mlp_products import add_outer_products, multiply
from desktop_app.models.kernels.simd import (
    SIMD_WIDTH,
    broadcast,
    if_positive,
    load,
    reduce_sum,
    store,
)
from desktop_app.models.kernels.simd_math import exp_of_negative, log1p_of_fraction

# The rows of the `points` array, which has a column for each point.
TARGET, LOSS, PREDICTED = range(3)


class Layout(NamedTuple):
    """Where each layer is in the flat arrays. Each field has an entry per layer, from the input."""

    sizes: Ints
    activations: Ints
    first_unit: Ints  # its first row in the activations
    first_weight: Ints  # where the weights into it start
    enabled: Bools  # for each unit instead; one that is off gives 0 and passes no gradient


@inlined
def forward(layout: Layout, weights: Floats, h: Floats, count: int) -> None:
    """h = σ(Wx + b), layer by layer. The input's rows of `h` are filled already."""
    for layer in range(1, len(layout.sizes)):
        x, out = h[_rows(layout, layer - 1)], h[_rows(layout, layer)]
        w, kind = weights[layout.first_weight[layer] :], layout.activations[layer]
        multiply(w, len(x), 1, x, out, count)
        for unit in range(len(out)):
            bias = w[unsigned(len(out) * len(x) + unit)]
            enabled = layout.enabled[unsigned(layout.first_unit[layer] + unit)]
            for p in range(0, count, SIMD_WIDTH):
                value = activate(kind, load(out, unit, p) + bias)
                store(out, unit, p, value if enabled else broadcast(0.0))


@inlined
def backward(
    layout: Layout, weights: Floats, h: Floats, delta: Floats, count: int, gradient: Floats
) -> None:
    """Add to `gradient`, given ∂loss/∂output in the last rows of `delta`."""
    for layer in range(len(layout.sizes) - 1, 0, -1):
        x, out, d = (
            h[_rows(layout, layer - 1)],
            h[_rows(layout, layer)],
            delta[_rows(layout, layer)],
        )
        w, g = weights[layout.first_weight[layer] :], gradient[layout.first_weight[layer] :]
        for unit in range(len(out)):
            summed = broadcast(0.0)
            enabled = layout.enabled[unsigned(layout.first_unit[layer] + unit)]
            for p in range(0, count, SIMD_WIDTH):
                value = load(d, unit, p) * derivative(layout.activations[layer], load(out, unit, p))
                value = value if enabled else broadcast(0.0)
                store(d, unit, p, value)
                summed += value
            g[unsigned(len(out) * len(x) + unit)] += reduce_sum(summed)
        add_outer_products(d, x, g, count)
        if layer > 1:
            multiply(w, 1, len(x), d, delta[_rows(layout, layer - 1)], count)


@inlined
def _rows(layout: Layout, layer: int) -> slice:
    return slice(layout.first_unit[layer], layout.first_unit[layer] + layout.sizes[layer])


@subroutine
def output_loss(out: Floats, delta: Floats, points: Floats, count: int, regression: bool) -> None:
    """From the TARGET row of `points`, fill its other two, and `delta` with ∂loss/∂output."""
    if len(out) > 1:
        for p in range(count):
            _score_softmax(out, delta, points, p)
        return
    for p in range(0, count, SIMD_WIDTH):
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
