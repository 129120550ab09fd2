"""Transforms of loops, whose result types are named as upstream names them."""

from __future__ import annotations

from ... import ir
from ..._ir.build.accessors import Ip, Loc, Operand
from ..._ir.graph.view import register_operation
from .. import _loop_transform_ops_gen as gen

__all__ = ["LoopOutlineOp", "LoopPeelOp", "LoopPipelineOp", "LoopUnrollOp"]


@register_operation(replace=True)
class LoopOutlineOp(gen.LoopOutlineOp):
    """`transform.loop.outline`, which gives the new function and the call to it."""

    def __init__(
        self,
        function_type: ir.Type,
        call_type: ir.Type,
        target: Operand,
        *,
        func_name: str | ir.StringAttr,
        ip: Ip = None,
        loc: Loc = None,
    ) -> None:
        super().__init__(function_type, call_type, target, func_name, loc=loc, ip=ip)


@register_operation(replace=True)
class LoopPeelOp(gen.LoopPeelOp):
    """`transform.loop.peel`, which gives the main loop and the one for the remainder."""

    def __init__(
        self,
        main_loop_type: ir.Type,
        remainder_loop_type: ir.Type,
        target: Operand,
        *,
        peel_front: bool | ir.BoolAttr = False,
        fail_if_already_divisible: bool | ir.BoolAttr = False,
        ip: Ip = None,
        loc: Loc = None,
    ) -> None:
        self._op_ = gen._LoopPeelOp.operation(
            main_loop_type, remainder_loop_type, target, peel_front, fail_if_already_divisible, loc, ip
        )


@register_operation(replace=True)
class LoopPipelineOp(gen.LoopPipelineOp):
    """`transform.loop.pipeline`."""

    def __init__(
        self,
        result_type: ir.Type,
        target: Operand,
        *,
        iteration_interval: int | ir.IntegerAttr | None = None,
        read_latency: int | ir.IntegerAttr | None = None,
        ip: Ip = None,
        loc: Loc = None,
    ) -> None:
        self._op_ = gen._LoopPipelineOp.operation(result_type, target, iteration_interval, read_latency, loc, ip)


@register_operation(replace=True)
class LoopUnrollOp(gen.LoopUnrollOp):
    """`transform.loop.unroll`. As upstream's, it has the generated class as its base."""
