"""Eight numbers that a kernel treats as one, so that each instruction works on several points.

The compiler vectorises a plain loop only when it is long, and a batch is often ten points. Lanes
take + − × ÷ and `abs`, and mix with plain numbers. Each lane gets exactly what a float would.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.core import cgutils, codegen, config
from numba.core.typeconv import Conversion
from numba.extending import lower_builtin, lower_cast, models, register_model, type_callable

from desktop_app.data.arrays import Floats

LANES = 8
Lanes: TypeAlias = float  # as far as arithmetic can tell
# Whether one register holds them all. numba keeps a cache for each set of features.
_FEATURES = codegen.get_host_cpu_features() if config.CPU_FEATURES is None else config.CPU_FEATURES
FIT_A_REGISTER = "+avx512f" in _FEATURES

_VECTOR = ir.VectorType(ir.DoubleType(), LANES)
_BITS = ir.VectorType(ir.IntType(64), LANES)
_INDEX = ir.IntType(32)


def aligned_rows(rows: int, columns: int) -> Floats:
    """Zeros in which no group of lanes straddles two cache lines, which would halve the speed."""
    spare = np.zeros(rows * columns + LANES)
    skipped = -spare.ctypes.data // spare.itemsize % LANES
    return spare[skipped : skipped + rows * columns].reshape(rows, columns)


class _LanesType(types.Type):  # type: ignore[misc]
    def can_convert_from(self, _: Any, other: Any) -> Any:
        return Conversion.safe if isinstance(other, types.Number) else None


_LANES = _LanesType("Lanes")
_MATRIX = types.float64[:, ::1]
register_model(_LanesType)(lambda owner, kind: models.PrimitiveModel(owner, kind, _VECTOR))


@lower_cast(types.Number, _LanesType)  # type: ignore[untyped-decorator]
def _spread(context: Any, builder: Any, kind: Any, _: Any, number: Any) -> Any:
    number = context.cast(builder, number, kind, types.float64)
    first = builder.insert_element(_VECTOR(None), number, _INDEX(0))
    return builder.shuffle_vector(first, first, ir.VectorType(_INDEX, LANES)(None))


def _teach(function: object, signature: Any, emit: Callable[..., Any], *, always: bool) -> None:
    """Compile calls of `function` to what `emit` builds: all of them, or those that get lanes."""

    def typer(a: Any, b: Any = None, c: Any = None, d: Any = None) -> Any:
        given = [kind for kind in (a, b, c, d) if kind is not None]
        return signature if always or (_LANES in given and len(given) == len(kinds)) else None

    def lower(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        values = [
            context.make_array(kind)(context, builder, value) if kind == _MATRIX else value
            for kind, value in zip(kinds, arguments, strict=True)
        ]
        return emit(builder, *values) or context.get_dummy_value()

    kinds = signature.args
    type_callable(function)(lambda _: typer)
    lower_builtin(function, *kinds)(lower)


def _instruction(signature: Any) -> Callable[[Callable[..., Any]], Callable[..., Lanes]]:
    """The decorated function builds the code; kernels call it without its first argument."""

    def decorate(emit: Callable[..., Any]) -> Callable[..., Lanes]:
        _teach(emit, signature, emit, always=True)
        return emit

    return decorate


def _call(builder: Any, name: str, *arguments: Any) -> Any:
    kind = ir.FunctionType(_VECTOR, [_VECTOR] * len(arguments))
    name = f"llvm.{name}.v{LANES}f64"
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), arguments)


def _address(builder: Any, matrix: Any, row: Any, column: Any) -> Any:
    offset = builder.add(builder.mul(row, builder.extract_value(matrix.shape, 1)), column)
    return builder.bitcast(builder.gep(matrix.data, [offset]), _VECTOR.as_pointer())


for _emit, *_operators in (
    (ir.IRBuilder.fadd, operator.add, operator.iadd),
    (ir.IRBuilder.fsub, operator.sub),
    (ir.IRBuilder.fmul, operator.mul, operator.imul),
    (ir.IRBuilder.fdiv, operator.truediv),
):
    for _operator in _operators:
        _teach(_operator, _LANES(_LANES, _LANES), _emit, always=False)
_teach(operator.neg, _LANES(_LANES), ir.IRBuilder.fneg, always=False)
_teach(abs, _LANES(_LANES), lambda builder, x: _call(builder, "fabs", x), always=False)


@_instruction(_LANES(_LANES))
def spread(builder: Any, number: Any) -> Any:
    """The same number in every lane."""
    return number


@_instruction(_LANES(_MATRIX, types.intp, types.intp))
def load(builder: Any, matrix: Any, row: Any, column: Any) -> Any:
    """matrix[row, column : column + LANES]"""
    return builder.load(_address(builder, matrix, row, column), align=8)


@_instruction(types.none(_MATRIX, types.intp, types.intp, _LANES))
def store(builder: Any, matrix: Any, row: Any, column: Any, lanes: Any) -> None:
    """matrix[row, column : column + LANES] = lanes"""
    builder.store(lanes, _address(builder, matrix, row, column), align=8)


@_instruction(_LANES(_LANES, _LANES, _LANES))
def fma(builder: Any, a: Any, b: Any, c: Any) -> Any:
    """a × b + c, in one step on a processor that can."""
    return _call(builder, "fmuladd", a, b, c)


@_instruction(_LANES(_LANES, _LANES, _LANES))
def if_positive(builder: Any, test: Any, then: Any, otherwise: Any) -> Any:
    """`then if test > 0 else otherwise`, lane by lane."""
    return builder.select(builder.fcmp_ordered(">", test, _VECTOR(None)), then, otherwise)


@_instruction(types.intp(_LANES, _LANES))
def first_at_most(builder: Any, a: Any, b: Any) -> Any:
    """The first lane in which a ≤ b, or LANES."""
    bits = builder.bitcast(builder.fcmp_ordered("<=", a, b), ir.IntType(LANES))
    return builder.zext(builder.cttz(bits, cgutils.false_bit), cgutils.intp_t)


@_instruction(_LANES(_LANES))
def power_of_two(builder: Any, k: Any) -> Any:
    """For a whole k from −1022 to 1023: its bits are shifted into the exponent."""
    biased = builder.bitcast(builder.fadd(k, _VECTOR([2.0**52 + 1023] * LANES)), _BITS)
    return builder.bitcast(builder.shl(biased, _BITS([52] * LANES)), _VECTOR)


@_instruction(types.float64(_LANES))
def total(builder: Any, lanes: Any) -> Any:
    """The sum of the lanes, always in the same order: one half is added to the other."""
    count = LANES
    while count := count // 2:
        halves = (ir.VectorType(_INDEX, count)([*range(i, i + count)]) for i in (0, count))
        lanes = builder.fadd(*[builder.shuffle_vector(lanes, lanes, half) for half in halves])
    return builder.extract_element(lanes, _INDEX(0))
