"""What generated operation classes are made of: accessors, and names for their signatures."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Generic, NoReturn, TypeVar, overload

from ..base.location import Location
from ..base.nodes import Attribute, Type, wrap
from ..base.state import view_classes
from ..base.uniquing import make
from ..graph.block import Block
from ..graph.insertion import InsertionPoint
from ..graph.opattributes import attribute_id
from ..graph.operation import Operation
from ..graph.region import Region, RegionSequence
from ..graph.value import OpResult, Value
from ..graph.value_casters import cast, casters
from ..graph.value_lists import OpOperandList, OpResultList
from ..graph.view import Operand as Operand
from ..graph.view import Operands as Operands
from ..graph.view import OpView
from ..runtime import protocol
from .arguments import OPTIONAL, SINGLE, VARIADIC

T = TypeVar("T")
V = TypeVar("V", bound=OpView)
C = TypeVar("C", bound=type[OpView])

Types = Sequence[Type] | None
Blocks = Sequence[Block]
Loc = Location | None
Ip = InsertionPoint | bool | None


def generated(cls: C) -> C:
    """Make cls the view of its operation, unless a user has registered another."""
    view_classes[cls._RELEASE].setdefault(cls.OPERATION_NAME, cls)
    return cls


def viewed(cls: type[V], op: Operation) -> V:
    """Return a new operation as its class, without passing all arguments through `__init__`."""
    view = object.__new__(cls)
    view._op_ = op
    return view


def results_or_op(view: OpView) -> Any:
    """Return the only result, the list of several, or view itself if it has none."""
    results = view._op_._result_values()
    if len(results) == 1:
        return cast(results[0]) if casters else results[0]
    return view._op_.results if results else view


class Accessor(Generic[T]):
    """A read-only part of an operation."""

    __slots__ = ()

    def _read(self, view: OpView) -> Any:
        raise NotImplementedError

    @overload
    def __get__(self, view: None, owner: object = None) -> Accessor[T]: ...
    @overload
    def __get__(self, view: OpView, owner: object = None) -> T: ...
    def __get__(self, view: OpView | None, owner: object = None) -> Any:
        return self if view is None else self._read(view)

    def __set__(self, view: OpView, value: NoReturn) -> None:
        raise AttributeError(f'only the attributes of operation "{view._op_._name}" can be set through accessors')

    def __delete__(self, view: OpView) -> None:
        raise AttributeError(f'only the optional attributes of operation "{view._op_._name}" can be deleted')


class _Group(Accessor[Any]):
    """Group index of the operands or results, given the arities of all groups."""

    __slots__ = ("_arities", "_index", "_is_leading", "_of_results")

    def __init__(self, of_results: bool, index: int, arities: Sequence[int]) -> None:
        self._of_results, self._index, self._arities = of_results, index, arities
        # Whether it is one value, as are all before it.
        self._is_leading = arities[: index + 1].count(SINGLE) == index + 1

    def _sizes(self, view: OpView, total: int) -> Sequence[int]:
        if view._ODS_RESULT_SEGMENTS if self._of_results else view._ODS_OPERAND_SEGMENTS:
            name = "resultSegmentSizes" if self._of_results else "operandSegmentSizes"
            return list(view._op_.attributes[name])  # type: ignore[call-overload]
        singles = self._arities.count(SINGLE)
        share = max(0, total - singles) // max(1, len(self._arities) - singles)
        return [1 if arity == SINGLE else share for arity in self._arities]

    def _read(self, view: OpView) -> Any:
        values = view._op_.results if self._of_results else view._op_.operands
        if self._is_leading:
            return values[self._index]
        sizes, arity = self._sizes(view, len(values)), self._arities[self._index]
        start, size = sum(sizes[: self._index]), sizes[self._index]
        if arity == VARIADIC:
            return values[start : start + size]
        return None if arity == OPTIONAL and not size else values[start]


def operand(index: int, arities: Sequence[int]) -> Accessor[Value]:
    return _Group(False, index, arities)


def optional_operand(index: int, arities: Sequence[int]) -> Accessor[Value | None]:
    return _Group(False, index, arities)


def operands(index: int, arities: Sequence[int]) -> Accessor[OpOperandList]:
    return _Group(False, index, arities)


def result(index: int, arities: Sequence[int]) -> Accessor[OpResult]:
    return _Group(True, index, arities)


def optional_result(index: int, arities: Sequence[int]) -> Accessor[OpResult | None]:
    return _Group(True, index, arities)


def results(index: int, arities: Sequence[int]) -> Accessor[OpResultList]:
    return _Group(True, index, arities)


class _Regions(Accessor[Any]):
    __slots__ = ("_which",)

    def __init__(self, which: int | slice) -> None:
        self._which = which

    def _read(self, view: OpView) -> Any:
        op = view._op_
        if isinstance(self._which, int) and op._ctx_ is not None and self._which < len(op._entries):
            return Region(op, self._which)
        return op.regions[self._which]


def region(index: int) -> Accessor[Region]:
    return _Regions(index)


def regions(first: int) -> Accessor[RegionSequence]:
    return _Regions(slice(first, None))


class RequiredAttribute(Accessor[T]):
    """An attribute that can be replaced but not removed."""

    __slots__ = ("_name",)

    def __init__(self, name: str) -> None:
        self._name = name

    def _read(self, view: OpView) -> Any:
        op = view._op_
        number = attribute_id(op, self._name)
        return wrap(op._ctx_, number) if number else op.attributes[self._name]

    def __set__(self, view: OpView, value: Attribute) -> None:
        if value is None:
            where = f'"{self._name}" of operation "{view._op_._name}"'
            raise ValueError(f"'None' not allowed as value for mandatory attributes: {where}")
        view._op_.attributes[self._name] = value


class OptionalAttribute(RequiredAttribute[T]):
    """An attribute that is None when absent."""

    __slots__ = ()

    def _read(self, view: OpView) -> Any:
        return view._op_.attributes.get(self._name)

    def __set__(self, view: OpView, value: Attribute | None) -> None:
        if value is not None:
            view._op_.attributes[self._name] = value
        elif self._name in view._op_.attributes:
            self.__delete__(view)

    def __delete__(self, view: OpView) -> None:
        del view._op_.attributes[self._name]


class Flag(OptionalAttribute[bool]):
    """A unit attribute, seen as a bool."""

    __slots__ = ()

    def _read(self, view: OpView) -> bool:
        return self._name in view._op_.attributes

    def __set__(self, view: OpView, value: bool | Attribute | None) -> None:
        context = view.context
        super().__set__(view, wrap(context, make(context, protocol.UNIT_ATTR)) if value else None)
