"""The perceptron rule: when y(w·x + b) ≤ 0, w += ηyx and b += ηy.

Every point here is x̂ = (x, 1), so b is the last weight. Starting from zero, η only scales the
weights, so updates are made with η = 1 and the result is multiplied by η when it is read.
"""

from typing import NamedTuple

from desktop_app.data.arrays import Floats
from desktop_app.models.compiled import inlined, kernel, part, vector_part

# Four units in the last place cover the rounding of the inputs, the products and the sum.
ROUNDING = 4 * 2.0**-52
# Up to this length, starting up a vectorised sum takes longer than it saves.
_SHORT = 4

Point = Floats | tuple[float, float, float]


class Weights(NamedTuple):
    """Each is (1, features + 1) for two classes, and (classes, features + 1) for more."""

    value: Floats
    lost: Floats  # what rounding has dropped from `value`, to be put back by the next update
    mass: Floats  # the sum of |x̂| over all updates, which bounds the error in `value`


@kernel
def margin(w: Weights, x: Floats, label: int) -> tuple[float, int]:
    """y(w·x + b), which is ≤ 0 for a mistake, and the class that rivals the true one."""
    if len(w.value) > 1:
        return _lead_over_rival(w, x, label)
    return signed_margin(w, x, 2 * label - 1), 1 - label


@inlined
def signed_margin(w: Weights, x: Point, y: int) -> float:
    """For two classes, with y = ±1."""
    value, doubt = score(w, 0, x)
    return y * _zero_if_in_doubt(value, doubt)


@kernel
def update(w: Weights, x: Floats, label: int, rival: int) -> None:
    if len(w.value) > 1:
        add(w, label, +1, x)
        add(w, rival, -1, x)
    else:
        add(w, 0, 2 * label - 1, x)


@part
def predict(w: Weights, x: Floats, sign_of_zero: int) -> int:
    if len(w.value) > 1:
        return _highest(w, x, -1)[0]
    value, doubt = score(w, 0, x)
    return int(sign_of_zero > 0 if abs(value) <= doubt else value > 0)


@inlined
def score(w: Weights, k: int, x: Point) -> tuple[float, float]:
    """ŵ_k·x̂, and how far rounding may have taken it from what decimals would give."""
    if len(x) > _SHORT:
        return _long_score(w, k, x)
    value = mass = 0.0
    for j in range(len(x)):
        value += w.value[k, j] * x[j]
        mass += w.mass[k, j] * abs(x[j])
    return value, ROUNDING * mass


@vector_part
def _long_score(w: Weights, k: int, x: Point) -> tuple[float, float]:
    value = mass = 0.0
    for j in range(len(x)):
        value += w.value[k, j] * x[j]
        mass += w.mass[k, j] * abs(x[j])
    return value, ROUNDING * mass


@inlined
def _zero_if_in_doubt(value: float, doubt: float) -> float:
    return 0.0 if abs(value) <= doubt else value


@inlined
def add(w: Weights, k: int, y: int, x: Point) -> None:
    """ŵ_k += y x̂, as a compensated sum so that millions of updates do not drift."""
    for j in range(len(x)):
        step = y * x[j] + w.lost[k, j]
        total = w.value[k, j] + step
        w.lost[k, j] = step - (total - w.value[k, j])
        w.value[k, j] = total
        w.mass[k, j] += abs(x[j])


@part
def _lead_over_rival(w: Weights, x: Floats, label: int) -> tuple[float, int]:
    own, own_doubt = score(w, label, x)
    rival, best, doubt = _highest(w, x, label)
    return _zero_if_in_doubt(own - best, own_doubt + doubt), rival


@part
def _highest(w: Weights, x: Floats, but: int) -> tuple[int, float, float]:
    """The class with the highest score (the first, in a tie), its score and its doubt."""
    winner, best, best_doubt = -1, 0.0, 0.0
    for k in range(len(w.value)):
        if k != but:
            value, doubt = score(w, k, x)
            if winner < 0 or value - best > doubt + best_doubt:
                winner, best, best_doubt = k, value, doubt
    return winner, best, best_doubt
