"""Asks what result types an operation would have, without creating it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar

from ..base import checks
from ..base.callers import locate
from ..base.context import Context
from ..base.dialects import traits_of
from ..base.errors import MLIRError
from ..base.handlers import emit
from ..base.location import Location
from ..base.nodes import Attribute, Type, number_of, wrap
from ..base.state import resolve
from ..builtin.attributes import DictAttr
from ..builtin.shaped import ShapedType
from ..runtime import message, protocol
from .handle import checked
from .operation import Operation, OperationBase
from .region import Region
from .value import Value
from .view import OpView

Operands = Sequence[Value | Sequence[Value] | None]


def _operand_types(operands: Operands | None, context: Context) -> list[int]:
    types = []
    for index, group in enumerate(operands or ()):
        is_one = isinstance(group, Value) or not checks.is_sequence(group)
        for value in () if group is None else (group,) if is_one else checks.sequence(group, "operands"):
            if not isinstance(value, Value):
                raise ValueError(f"Operand {index} must be a Value or Sequence of Values (got {type(value).__name__})")
            value._handle_in(context, f"operand {index}")
            types.append(value._alive()._type)
    return types


class _Interface:
    _TRAIT: ClassVar[int]
    _TITLE: ClassVar[str]

    def __init__(self, object: OperationBase | type[OperationBase], context: Context | None = None) -> None:
        """Take an operation or the class of some. Raise ValueError if it lacks the interface."""
        self._op_ = object.operation if isinstance(object, OperationBase) else None
        name = getattr(object, "OPERATION_NAME", None) if self._op_ is None else self._op_.name
        if not isinstance(name, str):
            raise TypeError("Op interface does not refer to an operation or OpView class")
        if not traits_of(resolve(context) if self._op_ is None else self._op_.context, name) & self._TRAIT:
            raise ValueError(f"the operation does not implement {self._TITLE}")
        self._name = name

    @property
    def operation(self) -> Operation:
        """The operation. Raise TypeError if the interface was made from a class."""
        if self._op_ is None:
            raise TypeError("Cannot get an operation from a static interface")
        return self._op_

    @property
    def opview(self) -> OpView:
        """The operation as its dialect's class. Raise TypeError if the interface was made from a class."""
        if self._op_ is None:
            raise TypeError("Cannot get an opview from a static interface")
        return self._op_.opview

    def _infer(
        self,
        operands: Operands | None,
        attributes: Attribute | None,
        regions: Sequence[Region] | None,
        context: Context | None,
        loc: Location | None,
        failure: str,
    ) -> list[Any]:
        context = resolve(context)
        request = [protocol.CMD_INFER, *message.string(self._name), locate(loc, context)._id_]
        request += message.counted(_operand_types(operands, context))
        request.append(0 if attributes is None else number_of(context, DictAttr(attributes), Attribute, "attributes"))
        request.append(len(regions or ()))
        for region in regions or ():
            request += checked(region, Region, "a region")._parent._handle_in(context, "a region"), region._index
        try:
            return [wrap(context, number) for number in message.words(context._send(request, b"", failure, True))]
        except MLIRError as error:
            for diagnostic in error.error_diagnostics:
                emit(context, diagnostic)
            raise ValueError(failure) from error


class InferTypeOpInterface(_Interface):
    """The type inference of an operation, or of a class of operations."""

    _TRAIT, _TITLE = protocol.TRAIT_INFERS_TYPES, "InferTypeOpInterface"

    def inferReturnTypes(
        self,
        operands: Operands | None = None,
        attributes: Attribute | None = None,
        properties: None = None,
        regions: Sequence[Region] | None = None,
        context: Context | None = None,
        loc: Location | None = None,
    ) -> list[Type]:
        """Return the result types for these operands and this dictionary. Raise ValueError if there are none."""
        return self._infer(operands, attributes, regions, context, loc, "Failed to infer result types")


class ShapedTypeComponents:
    """An element type and, if the rank is known, a shape."""

    __slots__ = ("_element_type", "_shape")

    def __init__(self, shape: Sequence[int] | None, element_type: Type) -> None:
        self._shape = None if shape is None else list(shape)
        self._element_type = checked(element_type, Type, "element_type")

    @staticmethod
    def get(
        shape: Sequence[int] | Type | None = None, element_type: Type | None = None, attribute: Attribute | None = None
    ) -> ShapedTypeComponents:
        """Make components from an element type alone, or from a shape and an element type."""
        if isinstance(shape, Type):
            return ShapedTypeComponents(None, shape)
        return ShapedTypeComponents(shape, element_type)  # type: ignore[arg-type]

    @property
    def element_type(self) -> Type:
        """The type of the elements."""
        return self._element_type.maybe_downcast()

    @property
    def has_rank(self) -> bool:
        """Whether there is a shape."""
        return self._shape is not None

    @property
    def rank(self) -> int | None:
        """The length of the shape, or None."""
        return None if self._shape is None else len(self._shape)

    @property
    def shape(self) -> list[int] | None:
        """The sizes, or None."""
        return None if self._shape is None else list(self._shape)


class InferShapedTypeOpInterface(_Interface):
    """The shape inference of an operation, or of a class of operations."""

    _TRAIT, _TITLE = protocol.TRAIT_INFERS_SHAPES, "InferShapedTypeOpInterface"

    def inferReturnTypeComponents(
        self,
        operands: Operands | None = None,
        attributes: Attribute | None = None,
        regions: Sequence[Region] | None = None,
        properties: None = None,
        context: Context | None = None,
        loc: Location | None = None,
    ) -> list[ShapedTypeComponents]:
        """Return the shape and element type of each result. Raise ValueError if they cannot be inferred."""
        failure = "Failed to infer result shape type components"
        types = self._infer(operands, attributes, regions, context, loc, failure)
        if not all(ShapedType.isinstance(t) for t in types):
            raise ValueError(failure)
        return [ShapedTypeComponents(t.shape if t.has_rank else None, t.element_type) for t in map(ShapedType, types)]
