"""Whole rows of a float32 matrix as values that stay in vector registers.

A row is a fixed number of 16-float blocks. Kernels learn that number at compile time from the length of a
`blocks` tuple. LLVM maps the blocks onto whatever vector width the processor has.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, overload, register_model

from relvec.arrays import Array

LANES = 16
_BLOCK = ir.VectorType(ir.FloatType(), LANES)
_INT = ir.IntType(32)
_FLAGS = ("contract", "nsz", "arcp")


def padded_zeros(*shape: int) -> Array:
    """Zeros whose rows are whole blocks, each block on a cache line of its own."""
    padded = (*shape[:-1], -(-shape[-1] // LANES) * LANES)
    size = int(np.prod(padded))
    memory = np.zeros(size + LANES, np.float32)
    start = -memory.ctypes.data % 64 // 4
    return memory[start : start + size].reshape(padded)


def blocks_of(matrix: Array) -> tuple[int, ...]:
    return (0,) * (matrix.shape[-1] // LANES)


class RowType(types.Type):
    def __init__(self, blocks: int) -> None:
        self.blocks = blocks
        super().__init__(f"Row({blocks})")


@register_model(RowType)
class _RowModel(models.PrimitiveModel):
    def __init__(self, manager: Any, row: RowType) -> None:
        super().__init__(manager, row, ir.ArrayType(_BLOCK, row.blocks))


def _addresses(context: Any, builder: Any, signature: Any, arguments: Any, blocks: int) -> list[Any]:
    """Of each block of row arguments[1] in matrix arguments[0]."""
    data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
    row = context.cast(builder, arguments[1], signature.args[1], types.intp)
    first = builder.mul(row, row.type(blocks))
    start = builder.bitcast(data, _BLOCK.as_pointer())
    return [builder.gep(start, [builder.add(first, row.type(block))]) for block in range(blocks)]


def _unpack(context: Any, builder: Any, value: Any, kind: Any, blocks: int) -> list[Any]:
    """The blocks of a row, or a number repeated to fill as many."""
    if isinstance(kind, RowType):
        return [builder.extract_value(value, block) for block in range(blocks)]
    number = context.cast(builder, value, kind, types.float32)
    first = builder.insert_element(ir.Constant(_BLOCK, None), number, _INT(0))
    return [builder.shuffle_vector(first, first, ir.Constant(ir.VectorType(_INT, LANES), None))] * blocks


@intrinsic
def load(_: Any, matrix: Any, row: Any, blocks: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        addresses = _addresses(context, builder, signature, arguments, blocks.count)
        return cgutils.pack_array(builder, [builder.load(address, align=4) for address in addresses])

    return RowType(blocks.count)(matrix, row, blocks), generate


@intrinsic
def store(_: Any, matrix: Any, row: Any, value: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        for block, address in enumerate(_addresses(context, builder, signature, arguments, value.blocks)):
            builder.store(builder.extract_value(arguments[2], block), address, align=4)

    return types.void(matrix, row, value), generate


@intrinsic
def prefetch(_: Any, matrix: Any, row: Any, blocks: Any) -> Any:
    """Start fetching a row of any array whose rows are `blocks` cache lines long."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        for address in _addresses(context, builder, signature, arguments, blocks.count):
            _fetch(builder, address, to_write=True)

    return types.void(matrix, row, blocks), generate


@intrinsic
def prefetch_item(_: Any, array: Any, index: Any) -> Any:
    """Start fetching the start of array[index], to read it."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        given = context.make_array(array)(context, builder, arguments[0])
        place = context.cast(builder, arguments[1], index, types.intp)
        offset = builder.mul(place, builder.extract_value(given.strides, 0))
        _fetch(builder, cgutils.pointer_add(builder, given.data, offset), to_write=False)

    return types.void(array, index), generate


def _fetch(builder: Any, address: Any, to_write: bool) -> None:
    kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, _INT, _INT, _INT])
    fetch = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
    builder.call(fetch, [builder.bitcast(address, cgutils.voidptr_t), _INT(int(to_write)), _INT(3), _INT(1)])


@intrinsic
def zeros(_: Any, blocks: Any) -> Any:
    return RowType(blocks.count)(blocks), lambda *_: ir.Constant(ir.ArrayType(_BLOCK, blocks.count), None)


@intrinsic
def total(_: Any, row: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        blocks = _unpack(context, builder, arguments[0], row, row.blocks)
        sums = blocks[:4]  # several chains of additions hide each other's latency
        for index, block in enumerate(blocks[4:]):
            sums[index % 4] = builder.fadd(sums[index % 4], block, flags=_FLAGS)
        while len(sums) > 1:
            sums = [*sums[2:], builder.fadd(sums[0], sums[1], flags=_FLAGS)]
        kind = ir.FunctionType(ir.FloatType(), [ir.FloatType(), _BLOCK])
        reduce = cgutils.get_or_insert_function(builder.module, kind, f"llvm.vector.reduce.fadd.v{LANES}f32")
        return builder.call(reduce, [ir.FloatType()(-0.0), sums[0]], fastmath=("reassoc", "nsz"))

    return types.float32(row), generate


def _define(function: Callable[..., Any], instruction: Callable[..., Any]) -> None:
    """Make `function` work lane by lane on two rows, or on a row and a number."""

    @intrinsic
    def apply(_: Any, left: Any, right: Any) -> Any:
        row = left if isinstance(left, RowType) else right

        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            sides = [
                _unpack(context, builder, value, kind, row.blocks)
                for value, kind in zip(arguments, signature.args, strict=True)
            ]
            return cgutils.pack_array(
                builder, [instruction(builder, *pair) for pair in zip(*sides, strict=True)]
            )

        return row(left, right), generate

    @overload(function, inline="always")
    def choose(left: Any, right: Any) -> Any:
        def on_rows(left: Any, right: Any) -> Any:
            return apply(left, right)

        return on_rows if isinstance(left, RowType) or isinstance(right, RowType) else None


_define(operator.add, lambda builder, a, b: builder.fadd(a, b, flags=_FLAGS))
_define(operator.sub, lambda builder, a, b: builder.fsub(a, b, flags=_FLAGS))
_define(operator.mul, lambda builder, a, b: builder.fmul(a, b, flags=_FLAGS))
_define(operator.truediv, lambda builder, a, b: builder.fdiv(a, b, flags=_FLAGS))
_define(min, lambda builder, a, b: builder.select(builder.fcmp_ordered(">", a, b), b, a))
_define(max, lambda builder, a, b: builder.select(builder.fcmp_ordered("<", a, b), b, a))
