"""What generated operation classes are made of: accessors, and names for their signatures."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Generic, TypeVar, overload

from ... import ir
from ..base.context import view_classes
from ..base.nodes import make, wrap
from ..graph.value_casters import cast, casters
from ..runtime import protocol
from .arguments import OPTIONAL, SINGLE, VARIADIC

T = TypeVar("T")
V = TypeVar("V", bound=ir.OpView)
C = TypeVar("C", bound=type[ir.OpView])

Operand = ir.Value | ir.Operation | ir.OpView | ir.OpResultList
Operands = Sequence[Operand] | ir.Operation | ir.OpView | None
Types = Sequence[ir.Type] | None
Blocks = Sequence[ir.Block]
Loc = ir.Location | None
Ip = ir.InsertionPoint | bool | None


def generated(cls: C) -> C:
    """Make cls the view of its operation, unless a user has registered another."""
    view_classes[cls._RELEASE].setdefault(cls.OPERATION_NAME, cls)
    return cls


def viewed(cls: type[V], op: ir.Operation) -> V:
    """Return a new operation as its class, without passing all arguments through `__init__`."""
    view = object.__new__(cls)
    view._op_ = op
    return view


def results_or_op(view: ir.OpView) -> Any:
    """Return the only result, the list of several, or view itself if it has none."""
    results = view._op_._result_values()
    if len(results) == 1:
        return cast(results[0]) if casters else results[0]
    return view._op_.results if results else view


class Accessor(Generic[T]):
    """A read-only part of an operation."""

    __slots__ = ()

    def _read(self, view: ir.OpView) -> Any:
        raise NotImplementedError

    @overload
    def __get__(self, view: None, owner: object = None) -> Accessor[T]: ...
    @overload
    def __get__(self, view: ir.OpView, owner: object = None) -> T: ...
    def __get__(self, view: ir.OpView | None, owner: object = None) -> Any:
        return self if view is None else self._read(view)

    def __set__(self, view: ir.OpView, value: Any) -> None:
        raise AttributeError(f'only the attributes of operation "{view._op_._name}" can be set through accessors')

    def __delete__(self, view: ir.OpView) -> None:
        raise AttributeError(f'only the optional attributes of operation "{view._op_._name}" can be deleted')


class _Group(Accessor[Any]):
    """Group index of the operands or results, given the arities of all groups."""

    __slots__ = ("_arities", "_index", "_is_leading", "_of_results")

    def __init__(self, of_results: bool, index: int, arities: Sequence[int]) -> None:
        self._of_results, self._index, self._arities = of_results, index, arities
        # Whether it is one value, as are all before it.
        self._is_leading = arities[: index + 1].count(SINGLE) == index + 1

    def _sizes(self, view: ir.OpView, total: int) -> Sequence[int]:
        if view._ODS_RESULT_SEGMENTS if self._of_results else view._ODS_OPERAND_SEGMENTS:
            name = "resultSegmentSizes" if self._of_results else "operandSegmentSizes"
            return list(view._op_.attributes[name])
        singles = self._arities.count(SINGLE)
        share = max(0, total - singles) // max(1, len(self._arities) - singles)
        return [1 if arity == SINGLE else share for arity in self._arities]

    def _read(self, view: ir.OpView) -> Any:
        values = view._op_.results if self._of_results else view._op_.operands
        if self._is_leading:
            return values[self._index]
        sizes, arity = self._sizes(view, len(values)), self._arities[self._index]
        start, size = sum(sizes[: self._index]), sizes[self._index]
        if arity == VARIADIC:
            return values[start : start + size]
        return None if arity == OPTIONAL and not size else values[start]


def operand(index: int, arities: Sequence[int]) -> Accessor[ir.Value]:
    return _Group(False, index, arities)


def optional_operand(index: int, arities: Sequence[int]) -> Accessor[ir.Value | None]:
    return _Group(False, index, arities)


def operands(index: int, arities: Sequence[int]) -> Accessor[ir.OpOperandList]:
    return _Group(False, index, arities)


def result(index: int, arities: Sequence[int]) -> Accessor[ir.OpResult]:
    return _Group(True, index, arities)


def optional_result(index: int, arities: Sequence[int]) -> Accessor[ir.OpResult | None]:
    return _Group(True, index, arities)


def results(index: int, arities: Sequence[int]) -> Accessor[ir.OpResultList]:
    return _Group(True, index, arities)


class _Regions(Accessor[Any]):
    __slots__ = ("_which",)

    def __init__(self, which: int | slice) -> None:
        self._which = which

    def _read(self, view: ir.OpView) -> Any:
        op = view._op_
        if isinstance(self._which, int) and op._ctx_ is not None and self._which < op._region_count:
            return ir.Region(op, self._which)
        return op.regions[self._which]


def region(index: int) -> Accessor[ir.Region]:
    return _Regions(index)


def regions(first: int) -> Accessor[ir.RegionSequence]:
    return _Regions(slice(first, None))


class RequiredAttribute(Accessor[Any]):
    """An attribute that can be replaced but not removed."""

    __slots__ = ("_name",)

    def __init__(self, name: str) -> None:
        self._name = name

    def _read(self, view: ir.OpView) -> Any:
        op = view._op_
        number = op._attribute_id(self._name)
        return op.attributes[self._name] if number is None else wrap(op._ctx_, number)

    def __set__(self, view: ir.OpView, value: Any) -> None:
        if value is None:
            where = f'"{self._name}" of operation "{view._op_._name}"'
            raise ValueError(f"'None' not allowed as value for mandatory attributes: {where}")
        view._op_.attributes[self._name] = value


class OptionalAttribute(RequiredAttribute):
    """An attribute that is None when absent."""

    __slots__ = ()

    def _read(self, view: ir.OpView) -> Any:
        return view._op_.attributes.get(self._name)

    def __set__(self, view: ir.OpView, value: Any) -> None:
        if value is not None:
            view._op_.attributes[self._name] = value
        elif self._name in view._op_.attributes:
            self.__delete__(view)

    def __delete__(self, view: ir.OpView) -> None:
        del view._op_.attributes[self._name]


class Flag(OptionalAttribute):
    """A unit attribute, seen as a bool."""

    __slots__ = ()

    def _read(self, view: ir.OpView) -> bool:
        return self._name in view._op_.attributes

    def __set__(self, view: ir.OpView, value: Any) -> None:
        context = view.context
        super().__set__(view, wrap(context, make(context, protocol.UNIT_ATTR)) if value else None)
