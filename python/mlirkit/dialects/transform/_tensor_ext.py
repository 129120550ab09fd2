"""Transforms of tensors, with a result type that may be left out."""

from __future__ import annotations

from ... import ir
from ..._ir.build.accessors import Ip, Loc, Operand
from ..._ir.graph.view import register_operation
from .. import _tensor_transform_ops_gen as gen
from .._transform_support import any_op, typed

__all__ = ["MakeLoopIndependentOp"]


@register_operation(replace=True)
class MakeLoopIndependentOp(gen.MakeLoopIndependentOp):
    """Takes `([transformed_type,] target, num_loops)`."""

    def __init__(
        self,
        transformed_type_or_target: ir.Type | Operand,
        target_or_num_loops: Operand | int | ir.IntegerAttr | None = None,
        num_loops_or_none: int | ir.IntegerAttr | None = None,
        *,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        arguments = typed(self, [any_op(loc, ip)], transformed_type_or_target, target_or_num_loops, num_loops_or_none)
        super().__init__(*arguments, loc=loc, ip=ip)
