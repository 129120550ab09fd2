"""Turns the arguments of xegpu's short C++ builders into those of its generated ones."""

from __future__ import annotations

from typing import Any

from .. import ir
from .._ir.build.accessors import Ip, Loc
from ._support import context_at, split_indices, value_of, values_of


def mixed(op: str, name: str, items: Any, constants: Any, is_required: bool = False) -> tuple[Any, Any]:
    """Return the values of a list that may hold integers too, and its attribute. One that was given is kept."""
    if constants is not None:
        return items, constants
    if items is None or isinstance(items, ir.Operation | ir.OpView):
        items = values_of(items, name, op)
    dynamic, static = split_indices(items, name, op)
    return dynamic, static if static or is_required else None


def without_offsets(offsets: Any, shape: Any, strides: Any) -> tuple[Any, Any, Any]:
    """Read two lists after a descriptor's source as its shape and its strides."""
    return (None, offsets, shape) if strides is None and offsets and shape else (offsets, shape, strides)


def layout(source: Any, shape: Any, strides: Any, const_shape: Any, const_strides: Any) -> tuple[Any, Any, Any, Any]:
    """Do as `mixed` for a descriptor's shape and strides, and leave them out if they are those of its memref."""
    op, is_short = "xegpu.create_nd_tdesc", const_shape is None and const_strides is None
    shape, const_shape = mixed(op, "shape", shape, const_shape)
    strides, const_strides = mixed(op, "strides", strides, const_strides)
    if is_short and const_shape and not shape and not strides:
        memref = value_of(source, "source", op).type
        is_memref = isinstance(memref, ir.MemRefType)
        if is_memref and (const_shape, const_strides) == (memref.shape, memref.get_strides_and_offset()[0]):  # type: ignore[attr-defined]
            return (), (), None, None
    return shape, strides, const_shape, const_strides


def lanes(offsets: Any, loc: Loc, ip: Ip) -> Any:
    """Return a list of integers and index values as one vector, and anything else as it is."""
    if not isinstance(offsets, list | tuple):
        return offsets
    from . import arith, vector

    index = ir.IndexType.get(context_at(loc, ip))
    gathered = ir.VectorType.get([len(offsets)], index, loc=loc)
    values = [arith.constant(index, n, loc=loc, ip=ip) if isinstance(n, int) else n for n in offsets]
    return vector.from_elements(gathered, values, loc=loc, ip=ip)
