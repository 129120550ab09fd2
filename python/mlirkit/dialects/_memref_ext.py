"""Subviews from offsets, sizes and strides that are integers or values."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .. import ir
from .._ir.base import checks
from .._ir.base.query import query
from .._ir.build.accessors import Ip, Loc, Operand
from . import _memref_ops_gen as gen
from ._support import split_indices, value_of
from .arith import ConstantOp

__all__ = ["MixedValues", "_infer_memref_subview_result_type", "subview"]

MixedValues = Sequence[Operand | int] | None


def _folded(items: MixedValues) -> list[Any]:
    """Return items with an integer in place of each value that is an integer constant."""
    folded = []
    for item in items or ():
        owner = item.owner if isinstance(item, ir.Value) else None
        folded.append(owner.literal_value if isinstance(owner, ConstantOp) else item)
    return folded


def _are_static(*lists: Sequence[Any]) -> bool:
    dynamic = ir.ShapedType.get_dynamic_size()
    return all(hasattr(n, "__index__") and not isinstance(n, ir.Value) and n != dynamic for ns in lists for n in ns)


def _infer_memref_subview_result_type(
    source_memref_type: Any, offsets: MixedValues, static_sizes: MixedValues, static_strides: MixedValues
) -> tuple[list[Any], list[int], list[int], ir.MemRefType]:
    """Return the offsets, sizes and strides with constants as integers, and the type of their subview."""
    source, starts, sizes, strides = source_memref_type, *map(_folded, (offsets, static_sizes, static_strides))
    if not _are_static(sizes, strides, source.get_strides_and_offset()[0]):
        raise ValueError("Only inferring from python or mlir integer constant is supported.")
    at = split_indices(starts, "offsets", gen.SubViewOp.OPERATION_NAME)[1]
    lists = (n for items in (at, sizes, strides) for n in (len(items), *checks.integers(items, "the slice")))
    return starts, sizes, strides, query(source.context, "memref.subview_type", source, *lists)[0]


def subview(
    source: Operand,
    offsets: MixedValues,
    sizes: MixedValues,
    strides: MixedValues,
    *,
    result_type: ir.Type | None = None,
    loc: Loc = None,
    ip: Ip = None,
) -> ir.OpResult:
    """Build `memref.subview`. Without a result_type, sizes and strides have to be constant.

    Views part of a buffer, chosen by an offset, a size and a stride for each dimension.

    Parameters:
        source: a value, memref
        offsets, sizes, strides: lists with an integer or a value for each dimension
        result_type (optional): a memref type; by default it is inferred
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        memref.subview $source `` custom<DynamicIndexList>($offsets, $static_offsets)
            custom<DynamicIndexList>($sizes, $static_sizes) custom<DynamicIndexList>($strides, $static_strides)
            attr-dict `:` type($source) `to` type($result)
    """
    name = gen.SubViewOp.OPERATION_NAME
    if result_type is None:
        viewed = ir.MemRefType(value_of(source, "source", name).type)
        if not _are_static(_folded(sizes), _folded(strides), viewed.get_strides_and_offset()[0]):
            raise ValueError("mixed static/dynamic offset/sizes/strides requires explicit result type.")
        offsets, sizes, strides, result_type = _infer_memref_subview_result_type(viewed, offsets, sizes, strides)
    at = split_indices(offsets or (), "offsets", name)
    size = split_indices(sizes or (), "sizes", name)
    step = split_indices(strides or (), "strides", name)
    return gen.subview(result_type, source, at[0], size[0], step[0], at[1], size[1], step[1], loc=loc, ip=ip)
