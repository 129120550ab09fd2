"""What the modules that `mlir-tblgen` generates import, from LLVM 19 to 22, and their hand-written companions."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from .. import _lazy, ir
from .._ir.base import scope
from .._ir.graph.operation import OperationBase
from .._mlir_libs import _mlir as _cext
from ..ir import (
    ArrayAttr,
    Attribute,
    BoolAttr,
    DenseI64ArrayAttr,
    IntegerAttr,
    Operation,
    OpView,
    Value,
)
from ._support import outcome, split_indices

# With `_cext`, a project's own `_ods_common.py` needs only `from mlirkit.dialects._ods_common import *`.
__all__ = [
    "_cext",
    "equally_sized_accessor",
    "get_default_loc_context",
    "get_op_result_or_op_results",
    "get_op_result_or_value",
    "get_op_results_or_values",
    "segmented_accessor",
]

ResultValueTypeTuple = Operation, OpView, Value
ResultValueT = ValueLike = Operation | OpView | Value
VariadicResultValueT = Operation | OpView | Value | Sequence[Operation | OpView | Value]
StaticIntLike = int | IntegerAttr
MixedInt = StaticIntLike | Operation | OpView | Value
IntOrAttrList = Sequence[StaticIntLike]
OptionalIntList = ArrayAttr | IntOrAttrList | None
BoolOrAttrList = Sequence[BoolAttr | bool]
OptionalBoolList = ArrayAttr | BoolOrAttrList | None
MixedValues = Sequence[MixedInt] | ArrayAttr | Operation | OpView | Value
DynamicIndexList = Sequence[MixedInt | Sequence[MixedInt]]


def segmented_accessor(elements: Any, raw_segments: Attribute, idx: int) -> Any:
    """Return group idx of the operands or results, given the attribute with the lengths of all groups."""
    lengths = list(ir.DenseI32ArrayAttr(raw_segments))
    start = sum(lengths[:idx])
    return elements[start : start + lengths[idx]]


def equally_sized_accessor(
    elements: Sequence[Any],
    n_simple: int,
    n_variadic: int,
    n_preceding_simple: int,
    n_preceding_variadic: int | None = None,
) -> tuple[int, int]:
    """Return where a group starts, and how long the variadic groups are, if all are equally long.

    The numbers are those of single groups, of variadic ones, and of those of each kind that come
    before. LLVM 19's modules leave out the first.
    """
    if n_preceding_variadic is None:  # 19 takes there to be one single group less than there are variadic ones
        return equally_sized_accessor(elements, n_simple - 1, n_simple, n_variadic, n_preceding_simple)
    length, rest = divmod(len(elements) - n_simple, n_variadic)
    if rest:
        raise ValueError(f"{len(elements)} values cannot be shared equally among {n_variadic} variadic groups")
    return n_preceding_simple + n_preceding_variadic * length, length


def get_default_loc_context(location: ir.Location | None = None) -> ir.Context | None:
    """Return the context of a location, by default that of the one in scope. None stands for the context in scope."""
    if location is None:
        location = scope.innermost().location
    return None if location is None else location.context


def get_op_result_or_value(arg: Operation | OpView | Value | ir.OpResultList) -> Value:
    """Return a value, the only result of an operation, or the first of a list of results."""
    value = (
        arg.operation.result if isinstance(arg, OperationBase) else arg[0] if isinstance(arg, ir.OpResultList) else arg
    )
    if not isinstance(value, Value):
        raise TypeError(f"expects Value, got {type(arg)}")
    return value


def get_op_results_or_values(arg: Operation | OpView | Iterable[Any]) -> Any:
    """Return the results of an operation, or the items of a sequence with each operation as its result."""
    if isinstance(arg, OperationBase):
        return arg.operation.results
    if isinstance(arg, list | tuple) and any(isinstance(item, OperationBase) for item in arg):
        return [item.operation.result if isinstance(item, OperationBase) else item for item in arg]
    return arg


def get_op_result_or_op_results(op: Operation | OpView) -> Any:
    """Return the only result, the list of several, or the Operation if it has none."""
    return outcome(op.operation)


def _dispatch_dynamic_index_list(indices: DynamicIndexList | ArrayAttr) -> tuple[list[Value], list[int], list[bool]]:
    """Return the dynamic indices, all with those marked, and which are scalable: alone in a list."""
    items: list[Any] = list(indices)
    scalable = [isinstance(item, Sequence) for item in items]
    if any(isinstance(item, Sequence) and len(item) != 1 for item in items):
        raise ValueError("a scalable index must be alone in its list")
    plain = [item[0] if isinstance(item, Sequence) else item for item in items]
    return (*split_indices(plain), scalable)


def _dispatch_mixed_values(values: MixedValues | None) -> tuple[list[Value], Any, Attribute | None]:
    """Return the dynamic values, the one value that holds them all, and the attribute with the static ones."""
    if isinstance(values, ArrayAttr):
        return [], None, values
    if isinstance(values, OperationBase | Value):
        return [], values, None
    dynamic, static = split_indices(values or ())
    return dynamic, None, DenseI64ArrayAttr.get(static)


def _get_value_or_attribute_value(value_or_attr: Any) -> Any:
    """Return what an attribute holds, with arrays as lists. Anything else is returned as it is."""
    if isinstance(value_or_attr, ArrayAttr):
        return _get_value_list(value_or_attr)
    return getattr(value_or_attr, "value", value_or_attr) if isinstance(value_or_attr, Attribute) else value_or_attr


def _get_value_list(sequence_or_array_attr: Iterable[Any]) -> list[Any]:
    return list(map(_get_value_or_attribute_value, sequence_or_array_attr))


def _get_int_array_attr(values: Iterable[Any] | None) -> Any:
    """Return an array of i64 attributes for integers or attributes of them, or None for None."""
    return None if values is None else ir.AttrBuilder.get("I64ArrayAttr")(_get_value_list(values), context=None)


def _get_int_array_array_attr(values: Iterable[Iterable[Any]] | None) -> ArrayAttr | None:
    """Do as `_get_int_array_attr` for a list of lists."""
    return None if values is None else ArrayAttr.get([_get_int_array_attr(row) for row in values])


_lazy.complete(globals())
