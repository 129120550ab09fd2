"""Transforms of linalg. Result types are `!transform.any_op` by default, and sizes may mix integers and handles."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ... import ir
from ..._ir.build.accessors import Ip, Loc, Operand
from ..._ir.graph.view import register_operation
from .. import _structured_transform_ops_gen as gen
from .._ods_common import (
    DynamicIndexList,
    MixedValues,
    OptionalBoolList,
    OptionalIntList,
    _dispatch_dynamic_index_list,
    _dispatch_mixed_values,
    _get_value_list,
)
from .._support import context_at, split_indices, value_of
from .._transform_support import any_op, typed

__all__ = [
    "BufferizeToAllocationOp",
    "DecomposeOp",
    "FuseIntoContainingOp",
    "FuseOp",
    "GeneralizeOp",
    "InterchangeOp",
    "MapCopyToThreadsOp",
    "MatchOp",
    "MultiTileSizesOp",
    "PadOp",
    "ScalarizeOp",
    "SplitOp",
    "TileUsingForOp",
    "TileUsingForallOp",
    "VectorizeChildrenAndApplyPatternsOp",
    "VectorizeOp",
]

_Int = int | ir.IntegerAttr
_Sizes = DynamicIndexList | ir.ArrayAttr | None
_LoopTypes = ir.Type | Sequence[ir.Type]


def _split(sizes: _Sizes) -> tuple[list[ir.Value], list[int], list[bool]]:
    return _dispatch_dynamic_index_list(() if sizes is None else sizes)


def _ints(items: Any) -> Any:
    """Return a list for a dense array's builder, from one that may hold attributes or be an array of them."""
    return _get_value_list(items) if isinstance(items, Sequence | ir.ArrayAttr) else items


def _tiled(view: ir.OpView, first: Any, second: Operand | None, loops: int, default: ir.Type) -> tuple[Any, ...]:
    """Return the result types and the target of a tiling, given `([loop_types,] target)`. One type serves all loops."""
    if isinstance(first, Sequence) and all(isinstance(item, ir.Type) for item in first):
        loop_types, target = first, second
    else:
        loop_type, target = typed(view, [default], first, second)
        loop_types = [loop_type] * loops
    handle = value_of(target, "target", view.OPERATION_NAME)
    return handle.type, loop_types, handle


@register_operation(replace=True)
class MatchOp(gen.MatchOp):
    """`transform.structured.match`, which finds operations in its target."""

    @classmethod
    def match_op_names(
        cls,
        result_type_or_target: ir.Type | Operand,
        target_or_names: Operand | str | Sequence[str],
        names_or_none: str | Sequence[str] | None = None,
        *,
        loc: Loc = None,
        ip: Ip = None,
    ) -> MatchOp:
        """Find those of one name, or of several. Takes `([result_type,] target, names)`."""
        result, target, names = typed(cls, [any_op(loc, ip)], result_type_or_target, target_or_names, names_or_none)
        return cls(result, target, ops=[names] if isinstance(names, str) else list(names), loc=loc, ip=ip)


@register_operation(replace=True)
class TileUsingForOp(gen.TileUsingForOp):
    """Takes `([loop_types,] target)`. Each size but 0 makes a loop, and one that is alone in a list is scalable."""

    def __init__(
        self,
        loop_types_or_target: _LoopTypes | Operand,
        target_or_none: Operand | None = None,
        *,
        sizes: _Sizes = None,
        interchange: OptionalIntList = None,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        dynamic, static, scalable = _split(sizes)
        arguments = _tiled(self, loop_types_or_target, target_or_none, len(static) - static.count(0), any_op(loc, ip))
        self._op_ = gen._TileUsingForOp.operation(*arguments, dynamic, static, _ints(interchange), scalable, loc, ip)


@register_operation(replace=True)
class TileUsingForallOp(gen.TileUsingForallOp):
    """Takes `([loops_type, tiled_op_type,] target)`. In place of a list of sizes, one handle may hold them all."""

    def __init__(
        self,
        loops_type_or_target: ir.Type | Operand,
        tiled_op_type_or_none: ir.Type | None = None,
        target_or_none: Operand | None = None,
        *,
        num_threads: MixedValues | None = None,
        tile_sizes: MixedValues | None = None,
        mapping: Any = None,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        arguments = typed(self, [any_op(loc, ip)] * 2, loops_type_or_target, tiled_op_type_or_none, target_or_none)
        lists: dict[str, Any] = {}
        for name, given in ("num_threads", num_threads), ("tile_sizes", tile_sizes):
            with context_at(loc, ip):
                parts = _dispatch_mixed_values(_get_value_list(given) if isinstance(given, ir.ArrayAttr) else given)
            lists.update(zip((name, "packed_" + name, "static_" + name), parts, strict=True))
        super().__init__(*arguments, **lists, mapping=mapping, loc=loc, ip=ip)


@register_operation(replace=True)
class FuseOp(gen.FuseOp):
    """Takes `([loop_types,] target)`. Each size but 0 makes a loop, unless use_forall makes one for all."""

    def __init__(
        self,
        loop_types_or_target: _LoopTypes | Operand,
        target_or_none: Operand | None = None,
        *,
        tile_sizes: _Sizes = None,
        tile_interchange: _Sizes = None,
        apply_cleanup: bool = False,
        use_forall: bool = False,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        (sizes, static_sizes, _), (order, static_order, _) = _split(tile_sizes), _split(tile_interchange)
        loops = 1 if use_forall else len(static_sizes) - static_sizes.count(0)
        arguments = _tiled(self, loop_types_or_target, target_or_none, loops, any_op(loc, ip))
        self._op_ = gen._FuseOp.operation(
            *arguments, sizes, order, static_sizes, static_order, apply_cleanup, use_forall, loc, ip
        )


@register_operation(replace=True)
class FuseIntoContainingOp(gen.FuseIntoContainingOp):
    """Takes `([fused_op_type, new_containing_op_type,] producer_op, containing_op)`."""

    def __init__(
        self,
        fused_op_type_or_producer_op: ir.Type | Operand,
        new_containing_op_type_or_containing_op: ir.Type | Operand,
        producer_op_or_none: Operand | None = None,
        containing_op_or_none: Operand | None = None,
        *,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        first = fused_op_type_or_producer_op, new_containing_op_type_or_containing_op
        arguments = typed(self, [any_op(loc, ip)] * 2, *first, producer_op_or_none, containing_op_or_none)
        super().__init__(*arguments, loc=loc, ip=ip)


@register_operation(replace=True)
class MapCopyToThreadsOp(gen.MapCopyToThreadsOp):
    """Takes `([forall_op_type, tiled_op_type,] target)`."""

    def __init__(
        self,
        forall_op_type_or_target: ir.Type | Operand,
        tiled_op_type_or_none: ir.Type | None = None,
        target_or_none: Operand | None = None,
        *,
        total_num_threads: _Int,
        desired_bit_alignment: _Int,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        arguments = typed(self, [any_op(loc, ip)] * 2, forall_op_type_or_target, tiled_op_type_or_none, target_or_none)
        self._op_ = gen._MapCopyToThreadsOp.operation(*arguments, total_num_threads, desired_bit_alignment, loc, ip)


@register_operation(replace=True)
class MultiTileSizesOp(gen.MultiTileSizesOp):
    """`transform.structured.multitile_sizes`, whose three results have one type."""

    def __init__(
        self,
        result_type: ir.Type,
        target: Operand,
        *,
        dimension: _Int,
        target_size: _Int,
        divisor: _Int | None = None,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        super().__init__(
            result_type, result_type, result_type, target, dimension, target_size, divisor=divisor, loc=loc, ip=ip
        )


@register_operation(replace=True)
class SplitOp(gen.SplitOp):
    """`transform.structured.split`, after a size that is an integer or a handle."""

    def __init__(
        self, target: Operand, dimension: _Int, chunk_sizes: _Int | Operand, *, loc: Loc = None, ip: Ip = None
    ) -> None:
        handle = value_of(target, "target", self.OPERATION_NAME)
        dynamic, static = split_indices([chunk_sizes], "chunk_sizes", self.OPERATION_NAME)
        size = dynamic[0] if dynamic else None
        super().__init__(handle.type, handle, dimension, static[0], dynamic_chunk_sizes=size, loc=loc, ip=ip)


@register_operation(replace=True)
class PadOp(gen.PadOp):
    """`transform.structured.pad`. Its other attributes go by keyword too."""

    def __init__(
        self,
        target: Operand,
        *,
        pad_to_multiple_of: _Sizes = None,
        transpose_paddings: ir.ArrayAttr | Sequence[OptionalIntList] | None = None,
        loc: Loc = None,
        ip: Ip = None,
        **attributes: Any,
    ) -> None:
        dynamic, static, _ = _split(pad_to_multiple_of)
        if pad_to_multiple_of is not None:
            attributes["static_pad_to_multiple_of"] = static
        if transpose_paddings is not None:
            context, build = context_at(loc, ip), ir.AttrBuilder.get("I64ArrayAttr")
            rows = [build(_get_value_list(row), context=context) for row in _get_value_list(transpose_paddings)]
            attributes["transpose_paddings"] = ir.ArrayAttr.get(rows, context)
        handle = any_op(loc, ip)
        super().__init__(handle, handle, handle, target, dynamic, **attributes, loc=loc, ip=ip)


@register_operation(replace=True)
class VectorizeOp(gen.VectorizeOp):
    """`transform.structured.vectorize`. A size that is alone in a list is scalable.

    With static_vector_sizes and scalable_sizes, vector_sizes has only the handles. Other attributes go by keyword too.
    """

    def __init__(
        self,
        target: Operand,
        vector_sizes: _Sizes = None,
        *,
        scalable_sizes: OptionalBoolList = None,
        static_vector_sizes: OptionalIntList = None,
        loc: Loc = None,
        ip: Ip = None,
        **attributes: Any,
    ) -> None:
        if (scalable_sizes is None) != (static_vector_sizes is None):
            raise TypeError("give both 'scalable_sizes' and 'static_vector_sizes', or leave both to 'vector_sizes'")
        dynamic, static, scalable = _split(vector_sizes)
        if scalable_sizes is not None:
            attributes.update(static_vector_sizes=_ints(static_vector_sizes), scalable_sizes=_ints(scalable_sizes))
        elif vector_sizes is not None:
            attributes.update(static_vector_sizes=static, scalable_sizes=scalable)
        super().__init__(target, dynamic, **attributes, loc=loc, ip=ip)


@register_operation(replace=True)
class VectorizeChildrenAndApplyPatternsOp(gen.VectorizeChildrenAndApplyPatternsOp):
    """Takes its target, and the operation's flags by keyword."""

    def __init__(self, target: Operand, *, loc: Loc = None, ip: Ip = None, **flags: bool) -> None:
        super().__init__(any_op(loc, ip), target, **flags, loc=loc, ip=ip)


@register_operation(replace=True)
class BufferizeToAllocationOp(gen.BufferizeToAllocationOp):
    """The memory space may be a number, or the text of an attribute. Other attributes go by keyword too."""

    def __init__(
        self,
        target: Operand,
        *,
        memory_space: int | str | ir.Attribute | None = None,
        loc: Loc = None,
        ip: Ip = None,
        **attributes: Any,
    ) -> None:
        if isinstance(memory_space, int | str):
            memory_space = ir.Attribute.parse(str(memory_space), context_at(loc, ip))
        super().__init__(target, memory_space=memory_space, **attributes, loc=loc, ip=ip)


@register_operation(replace=True)
class InterchangeOp(gen.InterchangeOp):
    """`transform.structured.interchange`."""

    def __init__(
        self, target: Operand, *, iterator_interchange: OptionalIntList = None, loc: Loc = None, ip: Ip = None
    ) -> None:
        super().__init__(any_op(loc, ip), target, iterator_interchange=_ints(iterator_interchange), loc=loc, ip=ip)


@register_operation(replace=True)
class DecomposeOp(gen.DecomposeOp):
    """`transform.structured.decompose`."""

    def __init__(self, target: Operand, *, loc: Loc = None, ip: Ip = None) -> None:
        super().__init__(any_op(loc, ip), target, loc=loc, ip=ip)


@register_operation(replace=True)
class GeneralizeOp(gen.GeneralizeOp):
    """`transform.structured.generalize`."""

    def __init__(self, target: Operand, *, loc: Loc = None, ip: Ip = None) -> None:
        super().__init__(any_op(loc, ip), target, loc=loc, ip=ip)


@register_operation(replace=True)
class ScalarizeOp(gen.ScalarizeOp):
    """`transform.structured.scalarize`."""

    def __init__(self, target: Operand, *, loc: Loc = None, ip: Ip = None) -> None:
        super().__init__(any_op(loc, ip), target, loc=loc, ip=ip)
