"""Builders whose result types depend on the value of an operand."""

from __future__ import annotations

from collections.abc import Sequence

from .. import ir
from .._ir.base.query import query
from .._ir.build.accessors import Ip, Loc, Operand
from .._ir.graph.view import register_operation
from . import _tosa_ops_gen as gen
from ._support import value_of

__all__ = ["ReshapeOp", "reshape"]


def _reshaped(input1: Operand, shape: Operand) -> list[ir.Type] | None:
    """Return the result types if the shape is a constant."""
    source, owner = value_of(input1, "input1", "tosa.reshape").type, value_of(shape, "shape", "tosa.reshape").owner
    if isinstance(owner, ir.Block) or owner.name != "tosa.const_shape" or owner.context is not source.context:
        return None
    return query(source.context, "tosa.reshaped", source, owner.attributes["values"]) or None


@register_operation(replace=True)
class ReshapeOp(gen.ReshapeOp):
    """`tosa.reshape`, which takes its sizes from a `tosa.const_shape`."""

    def __init__(
        self,
        input1: Operand,
        shape: Operand,
        *,
        results: Sequence[ir.Type] | None = None,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        super().__init__(input1, shape, results=results or _reshaped(input1, shape), loc=loc, ip=ip)


def reshape(
    input1: Operand, shape: Operand, *, results: Sequence[ir.Type] | None = None, loc: Loc = None, ip: Ip = None
) -> ir.OpResult:
    """Build `tosa.reshape`, which takes its sizes from a `tosa.const_shape`."""
    return gen.reshape(input1, shape, results=results or _reshaped(input1, shape), loc=loc, ip=ip)
