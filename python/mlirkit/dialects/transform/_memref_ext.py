"""Transforms of memrefs, with result types that may be left out."""

from __future__ import annotations

from ... import ir
from ..._ir.build.accessors import Ip, Loc, Operand
from ..._ir.graph.view import register_operation
from .. import _memref_transform_ops_gen as gen
from .._transform_support import any_op, typed

__all__ = ["MemRefAllocaToGlobalOp", "MemRefMultiBufferOp"]


@register_operation(replace=True)
class MemRefAllocaToGlobalOp(gen.MemRefAllocaToGlobalOp):
    """Takes `([get_global_type, global_type,] alloca)`."""

    def __init__(
        self,
        get_global_type_or_alloca: ir.Type | Operand,
        global_type_or_none: ir.Type | None = None,
        alloca_or_none: Operand | None = None,
        *,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        arguments = typed(self, [any_op(loc, ip)] * 2, get_global_type_or_alloca, global_type_or_none, alloca_or_none)
        super().__init__(*arguments, loc=loc, ip=ip)


@register_operation(replace=True)
class MemRefMultiBufferOp(gen.MemRefMultiBufferOp):
    """Takes `([transformed_type,] target, factor)`."""

    def __init__(
        self,
        transformed_type_or_target: ir.Type | Operand,
        target_or_factor: Operand | int | ir.IntegerAttr | None = None,
        factor_or_none: int | ir.IntegerAttr | None = None,
        *,
        skip_analysis: bool | None = None,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        arguments = typed(self, [any_op(loc, ip)], transformed_type_or_target, target_or_factor, factor_or_none)
        super().__init__(*arguments, skip_analysis=skip_analysis, loc=loc, ip=ip)
