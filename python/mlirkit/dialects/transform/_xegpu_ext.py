"""Transforms of XeGPU, whose lists may mix integers and parameters."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ... import ir
from ..._ir.build.accessors import Ip, Loc, Operand
from ..._ir.graph.view import register_operation
from .. import _xegpu_transform_ops_gen as gen
from .._support import split_indices, value_of
from .._transform_support import any_op

__all__ = [
    "ConvertLayoutOp",
    "GetDescOp",
    "InsertPrefetchOp",
    "SetDescLayoutOp",
    "SetGPULaunchThreadsOp",
    "SetOpLayoutAttrOp",
    "convert_layout",
    "get_desc_op",
    "insert_prefetch",
    "set_desc_layout",
    "set_gpu_launch_threads",
    "set_op_layout_attr",
]

_Mixed = int | ir.IntegerAttr | Operand
_List = Sequence[_Mixed] | ir.ArrayAttr


def _split(view: ir.OpView, **lists: _List | None) -> dict[str, Any]:
    """Return the generated constructor's two arguments for each list: `name` and `static_name`."""
    arguments: dict[str, Any] = {}
    for name, items in lists.items():
        arguments[name], arguments["static_" + name] = split_indices(items or (), name, view.OPERATION_NAME)
    return arguments


@register_operation(replace=True)
class GetDescOp(gen.GetDescOp):
    """`transform.xegpu.get_desc_op`, which finds the descriptor that a value is loaded through."""

    def __init__(self, target: Operand, *, loc: Loc = None, ip: Ip = None) -> None:
        super().__init__(any_op(loc, ip), target, loc=loc, ip=ip)


def get_desc_op(target: Operand, *, loc: Loc = None, ip: Ip = None) -> ir.OpResult:
    """Build a `GetDescOp`, and return its result."""
    return GetDescOp(target, loc=loc, ip=ip).result


@register_operation(replace=True)
class SetDescLayoutOp(gen.SetDescLayoutOp):
    """`transform.xegpu.set_desc_layout`, whose result has the type of its target."""

    def __init__(
        self,
        target: Operand,
        sg_layout: _List,
        sg_data: _List,
        *,
        inst_data: _List | None = None,
        slice_dims: Sequence[int] | None = None,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        handle = value_of(target, "target", self.OPERATION_NAME)
        lists = _split(self, sg_layout=sg_layout, sg_data=sg_data, inst_data=inst_data)
        super().__init__(handle.type, handle, **lists, slice_dims=slice_dims, loc=loc, ip=ip)


def set_desc_layout(target: Operand, sg_layout: _List, sg_data: _List, **keywords: Any) -> ir.OpResult:
    """Build a `SetDescLayoutOp`, and return its result."""
    return SetDescLayoutOp(target, sg_layout, sg_data, **keywords).result


@register_operation(replace=True)
class SetOpLayoutAttrOp(gen.SetOpLayoutAttrOp):
    """`transform.xegpu.set_op_layout_attr`, for the operand at index, or with result for that result."""

    def __init__(
        self,
        target: Operand,
        sg_layout: _List,
        sg_data: _List,
        *,
        inst_data: _List | None = None,
        slice_dims: Sequence[int] | None = None,
        index: int | ir.IntegerAttr | None = None,
        result: bool | ir.UnitAttr | None = None,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        lists = _split(self, sg_layout=sg_layout, sg_data=sg_data, inst_data=inst_data)
        super().__init__(target, **lists, slice_dims=slice_dims, index=index, result=result, loc=loc, ip=ip)


def set_op_layout_attr(target: Operand, sg_layout: _List, sg_data: _List, **keywords: Any) -> SetOpLayoutAttrOp:
    """Build a `SetOpLayoutAttrOp`."""
    return SetOpLayoutAttrOp(target, sg_layout, sg_data, **keywords)


@register_operation(replace=True)
class SetGPULaunchThreadsOp(gen.SetGPULaunchThreadsOp):
    """`transform.xegpu.set_gpu_launch_threads`."""

    def __init__(self, launch_op: Operand, threads: _List, *, loc: Loc = None, ip: Ip = None) -> None:
        super().__init__(launch_op, **_split(self, threads=threads), loc=loc, ip=ip)


def set_gpu_launch_threads(
    launch_op: Operand, threads: _List, *, loc: Loc = None, ip: Ip = None
) -> SetGPULaunchThreadsOp:
    """Build a `SetGPULaunchThreadsOp`."""
    return SetGPULaunchThreadsOp(launch_op, threads, loc=loc, ip=ip)


@register_operation(replace=True)
class InsertPrefetchOp(gen.InsertPrefetchOp):
    """`transform.xegpu.insert_prefetch`, for a count that is an integer or a parameter."""

    def __init__(self, target: Operand, *, nb_prefetch: _Mixed | None = 1, loc: Loc = None, ip: Ip = None) -> None:
        dynamic, static = split_indices([1 if nb_prefetch is None else nb_prefetch], "nb_prefetch", self.OPERATION_NAME)
        parameter, count = (dynamic[0], 1) if dynamic else (None, static[0])
        self._op_ = gen._InsertPrefetchOp.operation(any_op(loc, ip), target, parameter, count, loc, ip)


def insert_prefetch(target: Operand, *, nb_prefetch: _Mixed | None = 1, loc: Loc = None, ip: Ip = None) -> ir.OpResult:
    """Build an `InsertPrefetchOp`, and return its result."""
    return InsertPrefetchOp(target, nb_prefetch=nb_prefetch, loc=loc, ip=ip).result


@register_operation(replace=True)
class ConvertLayoutOp(gen.ConvertLayoutOp):
    """`transform.xegpu.convert_layout`, from the input's layout to the target's."""

    def __init__(
        self,
        target: Operand,
        input_sg_layout: _List,
        input_sg_data: _List,
        target_sg_layout: _List,
        target_sg_data: _List,
        *,
        input_inst_data: _List | None = None,
        target_inst_data: _List | None = None,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        before = _split(
            self, input_sg_layout=input_sg_layout, input_sg_data=input_sg_data, input_inst_data=input_inst_data
        )
        after = _split(
            self, target_sg_layout=target_sg_layout, target_sg_data=target_sg_data, target_inst_data=target_inst_data
        )
        super().__init__(any_op(loc, ip), target, **before, **after, loc=loc, ip=ip)


def convert_layout(
    target: Operand,
    input_sg_layout: _List,
    input_sg_data: _List,
    target_sg_layout: _List,
    target_sg_data: _List,
    **keywords: Any,
) -> ir.OpResult:
    """Build a `ConvertLayoutOp`, and return its result."""
    return ConvertLayoutOp(target, input_sg_layout, input_sg_data, target_sg_layout, target_sg_data, **keywords).result
