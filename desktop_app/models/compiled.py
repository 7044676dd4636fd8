"""What the compiled loops share: the compiler's options, random numbers, and when to measure."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable

from desktop_app.data.arrays import Ints

_Function = TypeVar("_Function", bound=Callable[..., Any])

# Kernels work in arrays that they are given. Without numba's allocator (_nrt) they also go
# without its reference counting, which otherwise costs more than the arithmetic.
_OPTIONS = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_FROM_PYTHON = {"nogil": True, "cache": True, **_OPTIONS}

# An index of this type is not checked for counting from the end, as a signed one is each time.
unsigned = cast(Callable[[Any], int], np.uintp)


def kernel(function: _Function) -> _Function:
    """Compile to machine code that runs without the GIL, so that the window keeps drawing."""
    return cast(_Function, numba.njit(fastmath=False, **_FROM_PYTHON)(function))


def part(function: _Function) -> _Function:
    """A piece of a kernel, which is spared the wrapper and cache that a call from Python needs."""
    return cast(_Function, register_jitable(fastmath=False, **_OPTIONS)(function))


def vector_part(function: _Function) -> _Function:
    """A part whose sums may be regrouped, which lets the compiler use vector instructions."""
    return cast(_Function, register_jitable(fastmath={"reassoc", "contract"}, **_OPTIONS)(function))


def inlined(function: _Function) -> _Function:
    """A part that is copied into its callers, because a call would cost more than its work."""
    return cast(_Function, register_jitable(fastmath=False, forceinline=True, **_OPTIONS)(function))


@inlined
def random_below(limit: int, seed: int, draw: int, position: int) -> int:
    """A function of its arguments alone (SplitMix64's mixer), so a run has no random state."""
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
    for i in range(len(order)):
        j = random_below(i + 1, seed, epoch, i)
        order[i] = order[j]
        order[j] = i


@inlined
def next_sample(count: int, density: int) -> int:
    """The first count after this one at which the curves get a row.

    The first 2 × `density` counts all do, and from there each doubling gets `density` more.
    """
    stride = 1
    while count >= 2 * density * stride:
        stride *= 2
    return (count // stride + 1) * stride
