"""Builders of LLVM 19 for operations that LLVM 22 has merged into others."""

from __future__ import annotations

from .. import ir
from .._ir.build.accessors import Ip, Loc, Operand
from . import _vector_ops_gen as gen
from ._support import value_of

__all__ = ["SplatOp", "extractelement", "insertelement", "splat"]


class SplatOp(gen.BroadcastOp):
    """`vector.broadcast` of a scalar, which was `vector.splat`."""

    input, aggregate = gen.BroadcastOp.source, gen.BroadcastOp.vector

    def __init__(self, aggregate: ir.Type, input: Operand, *, loc: Loc = None, ip: Ip = None) -> None:
        super().__init__(aggregate, input, loc=loc, ip=ip)


def splat(aggregate: ir.Type, input: Operand, *, loc: Loc = None, ip: Ip = None) -> ir.OpResult:
    """Build `vector.broadcast` of a scalar, which was `vector.splat`."""
    return gen.broadcast(aggregate, input, loc=loc, ip=ip)


def _position(position: Operand | None, loc: Loc, ip: Ip) -> tuple[list[ir.Value], list[int]]:
    """Return the dynamic and the static position for one of any integer type, or for none in a 0-D vector."""
    if position is None:
        return [], []
    value = value_of(position, "position", "vector.extract")
    if not isinstance(value.type, ir.IndexType):
        from .arith import index_cast

        value = index_cast(ir.IndexType.get(value.context), value, loc=loc, ip=ip)
    return [value], [ir.ShapedType.get_dynamic_size()]


def extractelement(vector: Operand, *, position: Operand | None = None, loc: Loc = None, ip: Ip = None) -> ir.OpResult:
    """Build `vector.extract` of one element, which was `vector.extractelement`."""
    return gen.extract(vector, *_position(position, loc, ip), loc=loc, ip=ip)


def insertelement(
    source: Operand, dest: Operand, *, position: Operand | None = None, loc: Loc = None, ip: Ip = None
) -> ir.OpResult:
    """Build `vector.insert` of one element, which was `vector.insertelement`."""
    return gen.insert(source, dest, *_position(position, loc, ip), loc=loc, ip=ip)
