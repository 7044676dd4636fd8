"""What the training loops share: random numbers, and when to add a row to the curves."""

import numpy as np

from desktop_app.data.arrays import Ints
from desktop_app.models.kernels.compiler import inlined, kernel, unsigned


@inlined
def random_below(limit: int, seed: int, draw: int, position: int) -> int:
    """Hash the arguments (with SplitMix64's mixer), so that a run has no random state to save."""
    bits = np.uint64(0)
    for value in (np.int64(seed), np.int64(draw), np.int64(position)):
        bits = (bits ^ np.uint64(value)) + np.uint64(0x9E3779B97F4A7C15)
        bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
        bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
        bits ^= bits >> np.uint64(31)
    return int((bits >> np.uint64(11)) * 2.0**-53 * limit)


@kernel
def shuffle(order: Ints, seed: int, epoch: int) -> None:
    """Fill `order` with this epoch's permutation."""
    # Fisher and Yates's inside-out shuffle. The draws come first, so that they can be vectorised.
    for i in range(len(order)):
        order[i] = random_below(i + 1, seed, epoch, i)
    for i in range(len(order)):
        j = unsigned(order[i])
        order[i] = order[j]
        order[j] = i


@inlined
def next_sample(count: int, rows_per_doubling: int) -> int:
    """Return the first count after this one at which the curves get a row.

    Every count up to 2 × `rows_per_doubling` gets one, and then each doubling gets that many more.
    """
    stride = 1
    while count >= 2 * rows_per_doubling * stride:
        stride *= 2
    return (count // stride + 1) * stride
