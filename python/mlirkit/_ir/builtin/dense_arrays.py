"""Flat lists of numbers of one type, such as `array<i32: 1, 2>`."""

from __future__ import annotations

from array import array
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from ..base import checks
from ..base.context import Context
from ..base.nodes import Attribute, Type
from ..base.sequences import ItemIterator, Items
from ..base.state import resolve
from ..base.uniquing import Description, make
from ..runtime import protocol
from .types import F32Type, F64Type, IntegerType

if TYPE_CHECKING:
    D = TypeVar("D", bound="_DenseArray[Any]")

T = TypeVar("T")


class DenseBoolArrayIterator(ItemIterator[bool]):
    """Goes through a DenseBoolArrayAttr."""

    __slots__ = ()


class DenseI8ArrayIterator(ItemIterator[int]):
    """Goes through a DenseI8ArrayAttr."""

    __slots__ = ()


class DenseI16ArrayIterator(ItemIterator[int]):
    """Goes through a DenseI16ArrayAttr."""

    __slots__ = ()


class DenseI32ArrayIterator(ItemIterator[int]):
    """Goes through a DenseI32ArrayAttr."""

    __slots__ = ()


class DenseI64ArrayIterator(ItemIterator[int]):
    """Goes through a DenseI64ArrayAttr."""

    __slots__ = ()


class DenseF32ArrayIterator(ItemIterator[float]):
    """Goes through a DenseF32ArrayAttr."""

    __slots__ = ()


class DenseF64ArrayIterator(ItemIterator[float]):
    """Goes through a DenseF64ArrayAttr."""

    __slots__ = ()


class _DenseArray(Attribute, Items[T]):
    """An immutable sequence of numbers. The core holds each as an integer, floats by their bits."""

    __slots__ = ()
    _WIDTH: ClassVar[int]
    _ITERATOR: ClassVar[type[ItemIterator[Any]]]

    def __init_subclass__(cls, width: int = 0, **options: Any) -> None:
        if width:
            cls._KINDS, cls._WIDTH = (protocol.DENSE_ARRAY_ATTR,), width
        super().__init_subclass__(**options)

    @classmethod
    def _element_type(cls, context: Context) -> Type:
        return IntegerType.get_signless(cls._WIDTH, context)

    @classmethod
    def _encode(cls, values: list[Any]) -> tuple[int, ...]:
        return checks.integers(values, "values", cls._WIDTH)

    @classmethod
    def _decode(cls, ints: tuple[int, ...]) -> Sequence[Any]:
        return ints

    @classmethod
    def _accepts(cls, context: Context, parts: Description) -> bool:
        return parts.refs[0] == cls._element_type(context)._id_

    @classmethod
    def get(cls: type[D], values: Sequence[T], context: Context | None = None) -> D:
        context = resolve(context)
        try:
            ints = cls._encode(checks.sequence(values, "values"))
        except TypeError as error:
            raise TypeError(f"get(): incompatible function arguments: {error}") from None
        number = make(context, protocol.DENSE_ARRAY_ATTR, ints, (cls._element_type(context)._id_,))
        made: D = cls._own._at(context, number)
        return made

    def __len__(self) -> int:
        return len(self._parts.ints)

    def _item(self, index: int) -> T:
        at = checks.position(index, len(self), "DenseArray index out of range")
        item: T = self._decode(self._parts.ints[at : at + 1])[0]
        return item

    def __iter__(self) -> Iterator[T]:
        return self._ITERATOR(self._decode(self._parts.ints))

    def __add__(self: D, extras: Sequence[T]) -> D:
        return self.get([*self, *checks.sequence(extras, "the right operand")], self._ctx_)


class DenseBoolArrayAttr(_DenseArray[bool], width=1):
    """`array<i1: true, false>`."""

    __slots__ = ()
    _ITERATOR = DenseBoolArrayIterator

    @classmethod
    def _encode(cls, values: list[Any]) -> tuple[int, ...]:
        return tuple([1 if value else 0 for value in values])

    @classmethod
    def _decode(cls, ints: tuple[int, ...]) -> Sequence[Any]:
        return [bool(bit) for bit in ints]


class DenseI8ArrayAttr(_DenseArray[int], width=8):
    """`array<i8: 1, 2>`."""

    __slots__ = ()
    _ITERATOR = DenseI8ArrayIterator


class DenseI16ArrayAttr(_DenseArray[int], width=16):
    """`array<i16: 1, 2>`."""

    __slots__ = ()
    _ITERATOR = DenseI16ArrayIterator


class DenseI32ArrayAttr(_DenseArray[int], width=32):
    """`array<i32: 1, 2>`."""

    __slots__ = ()
    _ITERATOR = DenseI32ArrayIterator


class DenseI64ArrayAttr(_DenseArray[int], width=64):
    """`array<i64: 1, 2>`."""

    __slots__ = ()
    _ITERATOR = DenseI64ArrayIterator


class _DenseFloatArray(_DenseArray[float]):
    __slots__ = ()
    _CODES: ClassVar[str]  # the type codes of a float and of its bits

    @classmethod
    def _element_type(cls, context: Context) -> Type:
        return F32Type.get(context) if cls._WIDTH == 32 else F64Type.get(context)

    @classmethod
    def _encode(cls, values: list[Any]) -> tuple[int, ...]:
        try:
            return tuple(array(cls._CODES[1], array(cls._CODES[0], values).tobytes()))
        except (TypeError, OverflowError) as error:
            raise TypeError(f"each item of values must be a float ({error})") from None

    @classmethod
    def _decode(cls, ints: tuple[int, ...]) -> Sequence[Any]:
        return array(cls._CODES[0], array(cls._CODES[1], ints).tobytes())


class DenseF32ArrayAttr(_DenseFloatArray, width=32):
    """`array<f32: 1.0, 2.0>`."""

    __slots__ = ()
    _ITERATOR = DenseF32ArrayIterator
    _CODES = "fI"


class DenseF64ArrayAttr(_DenseFloatArray, width=64):
    """`array<f64: 1.0, 2.0>`."""

    __slots__ = ()
    _ITERATOR = DenseF64ArrayIterator
    _CODES = "dq"
