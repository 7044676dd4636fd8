"""Newton's method with step halving for the cross-entropy, which also shows if it has no minimum.

Near a minimum Newton's steps shrink to nothing. Where there is none, each step still moves some
logit by at least 1 while the loss hardly falls, since a smaller step would prove that one exists.
"""

from enum import Enum
from itertools import combinations_with_replacement

import numpy as np

from desktop_app.data.arrays import Bools, Floats, Ints
from desktop_app.models.predictors import log_probabilities

_MOST_STEPS = 200
_MOST_HALVINGS = 60
_NO_GAIN = 1e-13
_FLATTEST = 1e-15  # a floor under the curvature, for a singular Hessian
_SURE = np.log(99)  # the lead in logits that gives one of two classes 99%


class Separation(Enum):
    NONE = "none"
    PARTLY = "partly"
    WHOLLY = "wholly"


def minimise(z: Floats, labels: Ints, penalty: Floats) -> tuple[Floats, Separation]:
    """The weights (outputs, columns) for inputs `z` (n, columns), which are of size about 1.

    `penalty` (columns,) is the λ of ½λw² for each column.
    """
    truth = labels[:, None] == np.arange(labels.max() + 1)
    basis = _logit_basis(truth.shape[1])
    theta = np.zeros((basis.shape[1], z.shape[1]))
    separation = Separation.NONE

    def logits(theta: Floats) -> Floats:
        return z @ (basis @ theta).T

    def evaluate(theta: Floats) -> tuple[float, Floats]:
        log_p = log_probabilities(logits(theta))
        return (penalty * theta**2).sum() / 2 - log_p[truth].mean(), np.exp(log_p)

    loss, p = evaluate(theta)
    for _ in range(_MOST_STEPS):
        gradient = ((p - truth) @ basis).T @ z / len(z) + penalty * theta
        hessian = _hessian(z, p, basis) + np.diag(np.tile(penalty, len(theta)))
        curvatures, axes = np.linalg.eigh(hessian)
        step = axes @ (gradient.ravel() @ axes / np.maximum(curvatures, _FLATTEST))
        step = step.reshape(theta.shape)
        if (gradient * step).sum() <= _NO_GAIN:
            if np.ptp(logits(step), axis=1).max() < 0.5:
                theta = theta - step
            elif not penalty.any():
                separation = Separation.PARTLY
            break
        for _ in range(_MOST_HALVINGS):
            new_loss, p = evaluate(theta - step)
            if new_loss <= loss:
                break
            step = step / 2
        theta, loss = theta - step, new_loss
        if not penalty.any() and p[truth].min() > 0.99:
            # Any larger multiple is better still. A fixed one keeps the picture steady.
            theta = theta * _SURE / _least_lead(logits(theta), truth)
            separation = Separation.WHOLLY
            break
    return (theta if len(theta) == 1 else basis @ theta), separation


def _logit_basis(classes: int) -> Floats:
    """(classes, classes - 1). Adding one number to every logit changes nothing, so pin that down:
    of two logits the first is 0, and more than two sum to 0.
    """
    if classes == 2:
        return np.array([[0.0], [1.0]])
    return np.asarray(np.linalg.qr(np.eye(classes)[:, 1:] - 1 / classes).Q, dtype=np.float64)


def _hessian(z: Floats, p: Floats, basis: Floats) -> Floats:
    """The mean of (diag p - ppᵀ) ⊗ zzᵀ. For two classes that is p(1 - p) zzᵀ."""
    free, width, mean = basis.shape[1], z.shape[1], p @ basis
    blocks = np.empty((free, width, free, width))
    for a, b in combinations_with_replacement(range(free), 2):
        curvature = p @ (basis[:, a] * basis[:, b]) - mean[:, a] * mean[:, b]
        blocks[a, :, b] = blocks[b, :, a] = (z.T * curvature) @ z / len(z)
    return blocks.reshape(free * width, free * width)


def _least_lead(logits: Floats, truth: Bools) -> float:
    """By how much the true class beats its best rival, at the closest point."""
    return float((logits[truth] - np.where(truth, -np.inf, logits).max(axis=1)).min())
