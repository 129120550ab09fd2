"""Mapping loops to a GPU, with result types that may be left out."""

from __future__ import annotations

from typing import Any

from ... import ir
from ..._ir.build.accessors import Ip, Loc, Operand
from ..._ir.graph.view import register_operation
from .. import _gpu_transform_ops_gen as gen
from .._support import value_of
from .._transform_support import any_op, typed

__all__ = ["MapForallToBlocks", "MapNestedForallToThreads"]


@register_operation(replace=True)
class MapForallToBlocks(gen.MapForallToBlocks):
    """Takes `([result_type,] target)`, and by keyword `grid_dims` and `generate_gpu_launch`."""

    def __init__(
        self,
        result_type_or_target: ir.Type | Operand,
        target_or_none: Operand | None = None,
        *,
        loc: Loc = None,
        ip: Ip = None,
        **attributes: Any,
    ) -> None:
        arguments = typed(self, [any_op(loc, ip)], result_type_or_target, target_or_none)
        super().__init__(*arguments, **attributes, loc=loc, ip=ip)


@register_operation(replace=True)
class MapNestedForallToThreads(gen.MapNestedForallToThreads):
    """Takes `([result_type,] target)`, and by keyword `block_dims`, `warp_size` and `sync_after_distribute`.

    The result has the type of the target by default.
    """

    def __init__(
        self,
        result_type_or_target: ir.Type | Operand,
        target_or_none: Operand | None = None,
        *,
        loc: Loc = None,
        ip: Ip = None,
        **attributes: Any,
    ) -> None:
        first = result_type_or_target
        default = first if isinstance(first, ir.Type) else value_of(first, "target", self.OPERATION_NAME).type
        super().__init__(*typed(self, [default], first, target_or_none), **attributes, loc=loc, ip=ip)
