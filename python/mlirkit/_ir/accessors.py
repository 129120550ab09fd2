"""The properties through which an operation's class reaches its named parts."""

from __future__ import annotations

from typing import Any

from . import protocol
from .arguments import SINGLE, VARIADIC
from .builder import OPERAND_SEGMENTS, RESULT_SEGMENTS, Builder
from .nodes import describe, make, wrap
from .operation import Operation
from .value import OpOperandList, OpResultList, ValueList
from .view import OpView


def _range(op: Operation, arities: list[int], index: int, count: int, sizes_name: str) -> range:
    """Return where a group lies among count values."""
    if sizes_name:
        sizes = describe(op._context(), op.attributes[sizes_name]._id).ints
        return range(count)[sum(sizes[:index]) : sum(sizes[: index + 1])]
    # Without recorded sizes, the groups that are not single share what is left.
    variadic = len(arities) - arities.count(SINGLE)
    share = max(count - len(arities) + variadic, 0) // max(variadic, 1)
    lengths = [1 if arity == SINGLE else share for arity in arities[: index + 1]]
    return range(count)[sum(lengths[:-1]) : sum(lengths)]


def _group(cls: type[ValueList], arities: list[int], index: int, sizes_name: str) -> property:
    def get(view: OpView) -> Any:
        op = view.operation
        values = cls(op)._all()
        indices = _range(op, arities, index, len(values), sizes_name)
        if arities[index] == VARIADIC:
            return cls(op, indices)
        if not indices and arities[index] == SINGLE:
            raise IndexError("index out of range")
        return values[indices[0]] if indices else None

    return property(get)


def operand(builder: Builder, index: int) -> Any:
    sizes_name = "operandSegmentSizes" if builder.flags & OPERAND_SEGMENTS else ""
    return _group(OpOperandList, [arity for _, arity in builder.operands], index, sizes_name)


def result(builder: Builder, index: int) -> Any:
    sizes_name = "resultSegmentSizes" if builder.flags & RESULT_SEGMENTS else ""
    return _group(OpResultList, [arity for _, arity in builder.results], index, sizes_name)


def region(index: int) -> Any:
    return property(lambda view: view.operation.regions[index])


def regions(start: int) -> Any:
    return property(lambda view: view.operation.regions[start:])


def attribute(name: str) -> Any:
    def set_value(view: OpView, value: Any) -> None:
        if value is None:
            raise ValueError(f"'None' not allowed as value for mandatory attributes, such as \"{name}\"")
        view.operation.attributes[name] = value

    return property(lambda view: view.operation.attributes[name], set_value)


def optional_attribute(name: str) -> Any:
    def set_value(view: OpView, value: Any) -> None:
        if value is not None:
            view.operation.attributes[name] = value
        elif name in view.operation.attributes:
            delete(view)

    def delete(view: OpView) -> None:
        del view.operation.attributes[name]

    return property(lambda view: view.operation.attributes.get(name), set_value, delete)


def flag(name: str) -> Any:
    """Return the property for a unit attribute, which reads and is set as a bool."""
    stored = optional_attribute(name)

    def set_value(view: OpView, value: Any) -> None:
        context = view.operation.context
        stored.fset(view, wrap(context, make(context, protocol.UNIT_ATTR)) if value else None)

    return property(lambda view: name in view.operation.attributes, set_value, stored.fdel)
