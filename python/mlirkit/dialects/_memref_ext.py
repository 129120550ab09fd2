"""Subviews from offsets, sizes and strides that are integers or values."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from .. import ir
from .._ir.accessors import Ip, Loc, Operand
from . import _memref_ops_gen as gen
from ._support import split_indices, value_of
from .arith import ConstantOp

__all__ = ["subview"]

Indices = Sequence[Operand | int] | None


def _folded(items: Indices) -> list[Any]:
    """Return items with an integer in place of each constant."""
    folded = []
    for item in items or ():
        owner = item.owner if isinstance(item, ir.Value) else item
        folded.append(owner.literal_value if isinstance(owner, ConstantOp) else item)
    return folded


def _subview_type(source: Any, offsets: list[Any], sizes: list[Any], strides: list[Any]) -> ir.Type:
    dynamic = ir.ShapedType.get_dynamic_size()
    source_strides, offset = source.get_strides_and_offset()
    if not all(isinstance(n, int) and n != dynamic for n in [*sizes, *strides, *source_strides]):
        raise ValueError("mixed static/dynamic offset/sizes/strides requires explicit result type.")
    if not len(offsets) == len(sizes) == len(strides) == source.rank:
        raise ValueError(f'Operation "memref.subview" needs {source.rank} offsets, sizes and strides')
    if all(isinstance(n, int) and n != dynamic for n in [offset, *offsets]):
        offset += sum(n * stride for n, stride in zip(offsets, source_strides, strict=True))
    else:
        offset = dynamic
    steps = [n * stride for n, stride in zip(strides, source_strides, strict=True)]
    contiguous = offset == 0 and steps == [math.prod(sizes[i + 1 :]) for i in range(len(sizes))]
    layout = None if contiguous else ir.StridedLayoutAttr.get(offset, steps, source.context)
    return ir.MemRefType.get(sizes, source.element_type, layout, source.memory_space)


def subview(
    source: Operand,
    offsets: Indices,
    sizes: Indices,
    strides: Indices,
    *,
    result_type: ir.Type | None = None,
    loc: Loc = None,
    ip: Ip = None,
) -> ir.OpResult:
    """Build `memref.subview`. Without a result_type, sizes and strides have to be constant."""
    name = gen.SubViewOp.OPERATION_NAME
    if result_type is None:
        offsets, sizes, strides = _folded(offsets), _folded(sizes), _folded(strides)
        result_type = _subview_type(ir.MemRefType(value_of(source, "source", name).type), offsets, sizes, strides)
    at = split_indices(offsets or (), "offsets", name)
    size = split_indices(sizes or (), "sizes", name)
    step = split_indices(strides or (), "strides", name)
    return gen.subview(result_type, source, at[0], size[0], step[0], at[1], size[1], step[1], loc=loc, ip=ip)
