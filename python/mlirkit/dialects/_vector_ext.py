"""Builders of LLVM 19 for operations that LLVM 22 has merged into others."""

from __future__ import annotations

from .. import ir
from .._ir.build.accessors import Ip, Loc, Operand
from . import _vector_ops_gen as gen

__all__ = ["SplatOp", "splat"]


class SplatOp(gen.BroadcastOp):
    """`vector.broadcast` of a scalar, which was `vector.splat`."""

    input, aggregate = gen.BroadcastOp.source, gen.BroadcastOp.vector

    def __init__(self, aggregate: ir.Type, input: Operand, *, loc: Loc = None, ip: Ip = None) -> None:
        super().__init__(aggregate, input, loc=loc, ip=ip)


def splat(aggregate: ir.Type, input: Operand, *, loc: Loc = None, ip: Ip = None) -> ir.OpResult:
    """Build `vector.broadcast` of a scalar, which was `vector.splat`."""
    return gen.broadcast(aggregate, input, loc=loc, ip=ip)
