"""Remarks, under their shorter names."""

from __future__ import annotations

from ... import ir
from ..._ir.build.accessors import Ip, Loc, Operand
from ..._ir.graph.view import register_operation
from .. import _transform_debug_extension_ops_gen as gen

__all__ = ["EmitParamAsRemarkOp", "EmitRemarkAtOp", "emit_param_as_remark", "emit_remark_at"]

_Message = str | ir.StringAttr | None


@register_operation(replace=True)
class EmitRemarkAtOp(gen.EmitRemarkAtOp):
    """`transform.debug.emit_remark_at`, whose message is empty by default."""

    def __init__(self, at: Operand, message: _Message = None, *, loc: Loc = None, ip: Ip = None) -> None:
        super().__init__(at, "" if message is None else message, loc=loc, ip=ip)


def emit_remark_at(at: Operand, message: _Message = None, *, loc: Loc = None, ip: Ip = None) -> EmitRemarkAtOp:
    """Build an `EmitRemarkAtOp`."""
    return EmitRemarkAtOp(at, message, loc=loc, ip=ip)


@register_operation(replace=True)
class EmitParamAsRemarkOp(gen.EmitParamAsRemarkOp):
    """`transform.debug.emit_param_as_remark`. As upstream's, it has the generated class as its base."""


def emit_param_as_remark(
    param: Operand, *, anchor: Operand | None = None, message: _Message = None, loc: Loc = None, ip: Ip = None
) -> EmitParamAsRemarkOp:
    """Build an `EmitParamAsRemarkOp`."""
    return EmitParamAsRemarkOp(param, anchor=anchor, message=message, loc=loc, ip=ip)
