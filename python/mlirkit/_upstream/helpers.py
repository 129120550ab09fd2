"""Private functions of upstream's dialect modules, from LLVM 19 to 22, which libraries import all the same."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from .. import ir
from ..dialects import arith
from ..dialects._structured import fill_builtin_region, only_output
from ..dialects._support import split_indices


def _isa(obj: Any, cls: Callable[[Any], object]) -> bool:
    """Say whether a type or an attribute can be cast to a class."""
    try:
        cls(obj)
    except ValueError:
        return False
    return True


def _is_any_of(obj: Any, classes: Iterable[Callable[[Any], object]]) -> bool:
    return any(_isa(obj, cls) for cls in classes)


def _is_integer_type(t: ir.Type) -> bool:
    return _isa(t, ir.IntegerType)


def _is_index_type(t: ir.Type) -> bool:
    return _isa(t, ir.IndexType)


def _is_complex_type(t: ir.Type) -> bool:
    return _isa(t, ir.ComplexType)


def _is_floating_point_type(t: ir.Type) -> bool:
    return _isa(t, ir.FloatType)


def _get_floating_point_width(t: ir.Type) -> int:
    return ir.FloatType(t).width


def _is_integer_like_type(type: ir.Type) -> bool:
    return _is_integer_type(type) or _is_index_type(type)


def _is_float_type(type: ir.Type) -> bool:
    return _is_floating_point_type(type)


def _is_constant_int_like(i: object) -> bool:
    """Say whether i is the result of an `arith.constant` of an integer or an index."""
    return isinstance(i, ir.Value) and isinstance(i.owner, arith.ConstantOp) and _is_integer_like_type(i.type)


def _is_static_int_like(i: object) -> bool:
    return i != ir.ShapedType.get_dynamic_size() if isinstance(i, int) else _is_constant_int_like(i)


def _dispatch_index_op_fold_results(ofrs: Iterable[ir.Operand | int]) -> tuple[list[ir.Value], list[int]]:
    return split_indices(ofrs, "ofrs", "with indices")


def _convert_literal_to_constant(value: object) -> ir.Value | arith.ConstantOp:
    if not isinstance(value, int | ir.Value | arith.ConstantOp):
        raise ValueError(f"Invalid value: {value}")
    return arith.constant(ir.IndexType.get(), value) if isinstance(value, int) else value


def _create_matmul_like_op(
    op_type: Callable[..., ir.OpView],
    *ins: ir.Operand,
    outs: ir.Operands,
    indexing_maps: Sequence[ir.AffineMapAttr] | None = None,
    cast: object = None,
) -> ir.OpView:
    """Build a matrix product or a contraction of a class, with its body."""
    output, types = only_output(outs, getattr(op_type, "OPERATION_NAME", "linalg.matmul"))
    op = op_type(types, ins, [output], indexing_maps=indexing_maps, cast=cast)
    fill_builtin_region(op)
    return op


def _unpack_operation(op: Any) -> Any:
    return op.operation
