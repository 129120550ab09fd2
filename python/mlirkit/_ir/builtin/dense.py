"""The attributes that hold the elements of a tensor or a vector."""

from __future__ import annotations

import itertools
import math
import struct
import sys
from array import array
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, overload

from ..base import checks
from ..base.context import Context
from ..base.nodes import Attribute, Type, number_of, wrap_uncast
from ..base.sequences import Items
from ..base.state import resolve
from ..base.uniquing import Description, describe, make, string_id
from ..runtime import message, protocol
from . import buffers
from .scalars import FloatAttr, integer_format, integer_value
from .shaped import RankedTensorType, ShapedType

if TYPE_CHECKING:
    import numpy as np
    from typing_extensions import Buffer

A = TypeVar("A", bound=Attribute)

_NUMBERS = (protocol.INTEGER_ATTR, protocol.FLOAT_ATTR)
_STRIDES, _LAYOUT = 0x18, 0xF8  # of inspect.BufferFlags: STRIDES, and all that ask for contiguity
_FLOAT_CODES = {"f16": "<e", "f32": "<f", "f64": "<d"}


def _static(shaped: Type) -> ShapedType:
    if not ShapedType.isinstance(shaped) or not ShapedType(shaped).has_static_shape:
        raise ValueError(f"Expected a static ShapedType for the shaped_type parameter: Type({shaped})")
    return ShapedType(shaped)


def _contents(source: object) -> buffers.Elements:
    # Before Python 3.12, a class written in Python cannot be a buffer.
    return buffers.read(source.__array__() if isinstance(source, _Elements) else source, "array")


def _type_for(
    context: Context, elements: buffers.Elements, signless: bool, given: Type | None, shape: Sequence[int] | None
) -> ShapedType:
    """Return the type of the attribute that is to hold elements."""
    if given is None:
        if not elements.element:
            raise ValueError(f"unimplemented array format conversion from format: {elements.format}")
        given = Type.parse(elements.element.lstrip("su") if signless else elements.element, context)
    number_of(context, given, Type, "type")
    if not ShapedType.isinstance(given):
        return _static(RankedTensorType.get(elements.shape if shape is None else shape, given))
    if shape is not None:
        raise ValueError("Shape can only be specified explicitly when the type is not a shaped type.")
    return _static(given)


def _from_buffer(
    context: Context, source: object, signless: bool, given: Type | None, shape: Sequence[int] | None
) -> int:
    spread: Any = source
    if given is None and shape is None and getattr(spread, "size", 0) > 1 and not any(getattr(spread, "strides", (1,))):
        source, shape = spread[(slice(1),) * spread.ndim], spread.shape  # a broadcast scalar is a splat already
    elements = _contents(source)
    shaped, data = _type_for(context, elements, signless, given, shape), elements.data
    element = describe(context, shaped._parts.refs[0])
    try:
        if element.kind == protocol.INTEGER_TYPE and element.ints[0] == 1 and elements.element != "i1":
            data = buffers.unpack_bits(bytes(data), math.prod(shaped.shape))
        return make(context, protocol.DENSE_ELEMENTS_ATTR, refs=(shaped._id_,), text=data)
    except ValueError as error:
        raise ValueError(f"DenseElementsAttr could not be constructed from the given buffer: {error}") from None


def _from_list(context: Context, attrs: list[Attribute], given: Type | None) -> int:
    if not attrs:
        raise ValueError("Attributes list must be non-empty.")
    if given is not None:
        number_of(context, given, Type, "type")
        given = _static(given)
    numbers = checks.members(context, attrs, Attribute, "attrs", "an ArrayAttribute")
    shaped = given or RankedTensorType.get([len(attrs)], attrs[0].type)
    element = shaped.element_type
    for attr in attrs:
        if attr.type != element:
            raise ValueError(
                "All attributes must be of the same type and match the type parameter: "
                f"expected={shaped.maybe_downcast()!r}, but got={attr.type!r}"
            )
    if all(attr._parts.kind == protocol.STRING_ATTR for attr in attrs):
        strings = [string_id(context, attr._parts.text) for attr in attrs]
        return make(context, protocol.DENSE_STRINGS_ATTR, refs=(shaped._id_, *strings))
    return make(context, protocol.DENSE_ELEMENTS_ATTR, refs=(shaped._id_, *numbers))


class _Elements(Attribute):
    """Elements that NumPy can read and, from Python 3.12 on, that are a buffer."""

    __slots__ = ("_exports_",)
    _exports_: dict[bool, memoryview]

    @property
    def _shaped(self) -> ShapedType:
        return ShapedType._at(self._ctx_, self._parts.refs[0])

    @property
    def _element_type(self) -> Any:
        return wrap_uncast(self._ctx_, self._shaped._parts.refs[0])

    def _raw(self) -> tuple[bytes, bool]:
        """Return the raw elements, and whether they are one that stands for all."""
        if self._parts.kind == protocol.DENSE_STRINGS_ATTR:
            raise TypeError("dense strings cannot be converted to an array")
        reply = self._ctx_._send((protocol.CMD_NODE_DATA, self._id_))
        return reply[4 : 4 + int.from_bytes(reply[:4], "little")], self._parts.ints == (1,)

    def __array__(self, dtype: np.dtype | None = None, copy: bool | None = None) -> np.ndarray:
        """Return the elements as a NumPy array, which is read-only unless it is a copy."""
        data, splat = self._raw()
        result = buffers.to_numpy(data, str(self._element_type), self._shaped.shape, splat)
        return result.astype(result.dtype if dtype is None else dtype, order="C" if copy else "K", copy=bool(copy))

    def __buffer__(self, flags: int) -> memoryview:
        # NumPy releases a buffer at once, and trusts the exporter to keep its memory.
        exports, takes_strides = getattr(self, "_exports_", None), flags & _LAYOUT == _STRIDES
        if exports is None:
            exports = self._exports_ = {}
        if takes_strides not in exports:
            exports.setdefault(takes_strides, self._export(takes_strides))
        return memoryview(exports[takes_strides])

    def _export(self, takes_strides: bool) -> memoryview:
        element, shape = str(self._element_type), self._shaped.shape
        if element not in buffers.DTYPES:
            raise BufferError(f"a buffer has no format for elements of type {element}")
        code: Any = buffers.CASTS.get(buffers.DTYPES[element])
        # Only NumPy can export halves, complex numbers, empty shapes, and a splat at its own size.
        if "numpy" in sys.modules or not code or 0 in shape:
            array: Any = self.__array__()
            return memoryview(array if takes_strides or array.flags.c_contiguous else array.copy()).toreadonly()
        data, splat = self._raw()
        view: memoryview = memoryview(data * math.prod(shape) if splat else data).cast(code, shape)
        return view


class DenseElementsAttr(_Elements):
    """All elements of a shaped type: `dense<[1, 2]> : tensor<2xi32>`.

    `numpy.asarray(attribute)` reads them; bf16 and the narrow types need ml_dtypes.
    """

    __slots__ = ()
    _KINDS: ClassVar[Sequence[int]] = (protocol.DENSE_ELEMENTS_ATTR, protocol.DENSE_STRINGS_ATTR)

    @overload
    @staticmethod
    def get(attrs: list[A], type: Type | None = None, context: Context | None = None) -> DenseElementsAttr: ...
    @overload
    @staticmethod
    def get(
        array: Buffer | np.ndarray | np.generic | _Elements,
        signless: bool = True,
        type: Type | None = None,
        shape: Sequence[int] | None = None,
        context: Context | None = None,
    ) -> DenseElementsAttr: ...
    @staticmethod  # type: ignore[misc]
    def get(
        array: Any = None,
        signless: Any = True,
        type: Any = None,
        shape: Sequence[int] | None = None,
        context: Context | None = None,
        *,
        attrs: Any = None,
    ) -> DenseElementsAttr:
        """Return a copy of the elements of a buffer, such as a NumPy array.

        The buffer's format gives the element type, whose integers are signless
        unless `signless` is false. With `type`, which is an element type or a
        shaped one, its bytes are read as that type and not converted. `shape`
        replaces its shape, and a single element fills any shape. Elements of
        type `i1` are bools, or else bits packed lowest first.

        The other form, `get(attrs, type=None, context=None)`, takes a list of
        integer, float or string attributes.
        """
        if attrs is not None or isinstance(array, list):
            if signless is not True:  # the second and third arguments of the other form
                type, context = (signless, type or context)
            if shape is not None:
                raise TypeError("shape cannot be given with a list of attributes; give a shaped type")
            context = resolve(context)
            number = _from_list(context, checks.sequence(array if attrs is None else attrs, "attrs"), type)
        else:
            context = resolve(context)
            number = _from_buffer(context, array, bool(checks.flag(signless, "signless")), type, shape)
        return DenseElementsAttr._at(context, number)

    @staticmethod
    def get_splat(shaped_type: Type, element_attr: Attribute) -> DenseElementsAttr:
        """Return elements that all equal an integer or float attribute."""
        context = checks.owner(shaped_type, Type, "shaped_type")
        number = number_of(context, element_attr, Attribute, "element_attr")
        if element_attr._parts.kind not in _NUMBERS:
            raise ValueError(f"Illegal element type for DenseElementsAttr: Attribute({element_attr})")
        if _static(shaped_type).element_type != element_attr.type:
            raise ValueError(
                "Shaped element type and attribute type must be equal: "
                f"shaped=Type({shaped_type}), element=Attribute({element_attr})"
            )
        refs = (shaped_type._id_, number)
        return DenseElementsAttr._at(context, make(context, protocol.DENSE_ELEMENTS_ATTR, refs=refs))

    @property
    def is_splat(self) -> bool:
        """Whether all elements are the same."""
        return self._parts.ints[0] != 0

    def get_splat_value(self) -> Attribute:
        """Return the one element of a splat as an attribute."""
        if not self.is_splat:
            raise ValueError("get_splat_value called on a non-splat attribute")
        return self._element(0).maybe_downcast()

    def _element(self, index: int) -> Any:
        return wrap_uncast(
            self._ctx_, self._ctx_._ask(protocol.CMD_ELEMENT, self._id_, index & message.MASK, index >> 32)[0]
        )

    def _checked_element(self, index: int) -> Any:
        count = math.prod(self._shaped.shape)
        return self._element(checks.position(index, count, "attempt to access out of bounds element", from_end=False))

    def _pieces(self, width: int) -> Iterator[bytes]:
        """Return the bytes of each element, which is width bits wide."""
        (data, splat), size = self._raw(), max(1, (width + 7) // 8)
        if splat:
            return itertools.repeat(data, len(self))
        return (data[start : start + size] for start in range(0, len(data), size))

    def __len__(self) -> int:
        count: int = math.prod(self._shaped.shape)
        return count


def _element_kind(context: Context, parts: Description) -> int:
    return describe(context, describe(context, parts.refs[0]).refs[0]).kind


class DenseIntElementsAttr(DenseElementsAttr, Items[int]):
    """Dense integers, as a flat sequence. Iterating is much faster than indexing."""

    __slots__ = ()
    _KINDS = (protocol.DENSE_ELEMENTS_ATTR,)

    @classmethod
    def _accepts(cls, context: Context, parts: Description) -> bool:
        return _element_kind(context, parts) in (protocol.INTEGER_TYPE, protocol.INDEX_TYPE)

    def _item(self, index: int) -> int:
        element = self._checked_element(index)
        return abs(element.value) if self._element_type._parts.ints[:1] == (1,) else int(element.value)

    def __iter__(self) -> Iterator[int]:
        width, signedness = integer_format(self._element_type._parts)
        bits = (int.from_bytes(piece, "little") for piece in self._pieces(width))
        return bits if width == 1 else (integer_value(item, width, signedness) for item in bits)


class DenseFPElementsAttr(DenseElementsAttr, Items[float]):
    """Dense floats, as a flat sequence. Iterating is much faster than indexing."""

    __slots__ = ()
    _KINDS = (protocol.DENSE_ELEMENTS_ATTR,)

    @classmethod
    def _accepts(cls, context: Context, parts: Description) -> bool:
        return _element_kind(context, parts) == protocol.FLOAT_TYPE

    def _item(self, index: int) -> float:
        return float(self._checked_element(index))

    def __iter__(self) -> Iterator[float]:
        context, element = self._ctx_, self._element_type
        code = _FLOAT_CODES.get(str(element))
        for piece in self._pieces(element.width):
            if code:
                yield struct.unpack(code, piece)[0]
            else:
                words = tuple(array("q", piece.ljust(16, b"\0")))
                yield FloatAttr._at(context, make(context, protocol.FLOAT_ATTR, words, (element._id_,))).value


class DenseResourceElementsAttr(_Elements):
    """Elements in a named blob that is printed apart: `dense_resource<weights> : tensor<2xf32>`."""

    __slots__ = ()
    _KINDS = (protocol.DENSE_RESOURCE_ATTR,)
    attr_name = "builtin.dense_resource_elements"

    @staticmethod
    def get_from_buffer(
        array: Buffer | np.ndarray | np.generic | _Elements,
        name: str,
        type: Type,
        alignment: int | None = None,
        is_mutable: bool = False,
        context: Context | None = None,
    ) -> DenseResourceElementsAttr:
        """Return a new resource that holds a copy of a buffer, so `is_mutable` has no effect.

        As upstream, the context keeps the buffer alive. A name that is taken gets a suffix.
        `alignment` defaults to the size of an item.
        """
        context = resolve(context)
        number_of(context, type, Type, "type")
        if not ShapedType.isinstance(type):
            raise ValueError("Constructing a DenseResourceElementsAttr requires a ShapedType.")
        elements, refs = _contents(array), (type._id_, string_id(context, checks.text(name, "name")))
        alignment = (
            max(1, elements.size & -elements.size) if alignment is None else checks.unsigned(alignment, "alignment")
        )
        if alignment.bit_count() != 1:
            raise ValueError(f"alignment must be a power of two, not {alignment}")
        number = make(context, protocol.DENSE_RESOURCE_ATTR, (alignment,), refs, elements.data)
        context._buffers.append(array)
        return DenseResourceElementsAttr._at(context, number)
