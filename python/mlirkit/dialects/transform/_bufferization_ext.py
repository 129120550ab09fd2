"""Bufferizing, with result types that may be left out."""

from __future__ import annotations

from typing import Any

from ... import ir
from ..._ir.build.accessors import Ip, Loc, Operand
from ..._ir.graph.view import register_operation
from .. import _bufferization_transform_ops_gen as gen
from .._support import context_at
from .._transform_support import any_op, typed
from .._transform_types import OperationType

__all__ = ["EmptyTensorToAllocTensorOp", "OneShotBufferizeOp"]


@register_operation(replace=True)
class EmptyTensorToAllocTensorOp(gen.EmptyTensorToAllocTensorOp):
    """Takes `([transformed_type,] target)`."""

    def __init__(
        self,
        transformed_type_or_target: ir.Type | Operand,
        target_or_none: Operand | None = None,
        *,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        default = OperationType.get("bufferization.alloc_tensor", context_at(loc, ip))
        super().__init__(*typed(self, [default], transformed_type_or_target, target_or_none), loc=loc, ip=ip)


@register_operation(replace=True)
class OneShotBufferizeOp(gen.OneShotBufferizeOp):
    """Takes `([transformed_type,] target)`, and the operation's attributes by keyword."""

    def __init__(
        self,
        transformed_type_or_target: ir.Type | Operand,
        target_or_none: Operand | None = None,
        *,
        loc: Loc = None,
        ip: Ip = None,
        **attributes: Any,
    ) -> None:
        arguments = typed(self, [any_op(loc, ip)], transformed_type_or_target, target_or_none)
        super().__init__(*arguments, **attributes, loc=loc, ip=ip)
