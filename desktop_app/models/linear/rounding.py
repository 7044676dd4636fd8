"""Giving 2 and 0, as a hand calculation would, where floats give 1.9999999999999996 and 1e-17."""

import math

import numpy as np
from numpy.typing import ArrayLike

from desktop_app.data.arrays import Floats
from desktop_app.models.predictors import Linear

# The relative error that a few operations leave behind.
ROUNDING = 4 * float(np.finfo(np.float64).eps)


def tidy(values: Floats, error: ArrayLike) -> Floats:
    """Replace each value that is within its `error` of a much shorter decimal."""

    def shortened(value: float, error: float) -> float:
        if not 0 < error < math.inf:
            return value
        short = round(value, -math.ceil(math.log10(error)) - 2) + 0.0
        return short if abs(short - value) <= error else value

    errors = np.broadcast_to(error, values.shape)
    pairs = zip(values.ravel().tolist(), errors.ravel().tolist(), strict=True)
    return np.reshape([shortened(*pair) for pair in pairs], values.shape)


def line_through(point: Floats, scores: Floats, weights: Floats, soft: bool = False) -> Linear:
    """The function with these weights (outputs, features) that gives `scores` at `point`."""
    error = ROUNDING * (np.abs(scores) + np.abs(weights) @ np.abs(point))
    return Linear(weights, tidy(scores - weights @ point, error), soft)
