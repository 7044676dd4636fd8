"""Two classes in two features, eight points at a time. Each gets exactly the rule's own verdict.

`signed` is (3, points + LANES): column i is y x̂ of point i, so its product with ŵ is the margin.
"""

import numpy as np

from desktop_app.data.arrays import Floats, Ints
from desktop_app.models.compiled import inlined
from desktop_app.models.lanes import (
    LANES,
    Lanes,
    aligned_rows,
    first_at_most,
    if_positive,
    load,
    spread,
    total,
)
from desktop_app.models.perceptron.rule import ROUNDING, Point, Weights, add


def signed_points(x_hat: Floats, labels: Ints) -> Floats:
    signed = aligned_rows(3, len(labels) + -len(labels) % LANES + LANES)
    np.multiply(x_hat.T, 2.0 * labels - 1, out=signed[:, : len(labels)])
    return signed


@inlined
def next_mistake(w: Weights, signed: Floats, start: int, stop: int) -> int:
    """The first from `start` on, or `stop` if there is none before that."""
    while start < stop:
        value, doubt = _margins(w, signed, start)
        lane = first_at_most(value, doubt)
        if lane < LANES:
            return min(start + int(lane), stop)
        start += LANES
    return stop


@inlined
def update_on(w: Weights, signed: Floats, i: int) -> None:
    point: Point = signed[0, i], signed[1, i], signed[2, i]
    add(w, 0, 1, point)


@inlined
def tally(w: Weights, signed: Floats, count: int) -> tuple[float, int, int]:
    """Summed loss, mistakes, and points on the line, of the first `count`: a multiple of LANES."""
    loss = right = wrong = spread(0.0)
    for i in range(0, count, LANES):
        value, doubt = _margins(w, signed, i)
        right += if_positive(value - doubt, 1.0, 0.0)
        wrong += if_positive(-value - doubt, 1.0, 0.0)
        loss += if_positive(-value - doubt, -value, 0.0)
    mistakes = count - int(total(right))
    return total(loss), mistakes, mistakes - int(total(wrong))


@inlined
def _margins(w: Weights, signed: Floats, i: int) -> tuple[Lanes, Lanes]:
    """As `rule.score`, in the same order, so that it rounds the same."""
    a, b, y = load(signed, 0, i), load(signed, 1, i), load(signed, 2, i)
    value = w.value[0, 0] * a + w.value[0, 1] * b + w.value[0, 2] * y
    return value, ROUNDING * (w.mass[0, 0] * abs(a) + w.mass[0, 1] * abs(b) + w.mass[0, 2])
