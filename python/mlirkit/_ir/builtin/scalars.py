"""The attributes that hold one number or one string."""

from __future__ import annotations

import struct
from array import array

from ..base import checks
from ..base.context import Context
from ..base.location import Location
from ..base.nodes import Attribute, Type
from ..base.scope import innermost
from ..base.state import resolve
from ..base.uniquing import Description, describe, make, string_id
from ..runtime import message, protocol
from .types import F32Type, F64Type, IntegerType, Signedness

_new = object.__new__
_DOUBLE, _LONG = struct.Struct("d"), struct.Struct("q")
_pack_integer, _pack_float = struct.Struct("<IIIq").pack, struct.Struct("<IIId").pack


def integer_format(parts: Description) -> tuple[int, Signedness]:
    """Return the width and signedness of an integer type, or of `index`."""
    if parts.kind == protocol.INDEX_TYPE:
        return 64, Signedness.SIGNLESS
    return parts.ints[0], Signedness(parts.ints[1])


def integer_value(bits: int, width: int, signedness: Signedness) -> int:
    """Return the number that width bits stand for. Signless ones read as signed."""
    negative = signedness is not Signedness.UNSIGNED and 0 < width == bits.bit_length()
    return bits - (1 << width) if negative else bits


def _fits(value: int, width: int, signedness: Signedness) -> bool:
    if value < 0:
        return signedness is not Signedness.UNSIGNED and (~value).bit_length() < width
    return value.bit_length() <= width - (signedness is Signedness.SIGNED)


def integer_id(of: Type, value: int) -> int:
    """Return the number or an alias of an integer attribute."""
    context = of._ctx_
    known = context._integer_ids.get(of._id_)
    if known is None:
        parts = of._parts
        if parts.kind not in (protocol.INTEGER_TYPE, protocol.INDEX_TYPE):
            raise ValueError(f"type must be an integer type or index, not {of}")
        if integer_format(parts)[0] > 64:
            return _wide_integer_id(of, value)
        known = context._integer_ids[of._id_] = {}
    alias = known.get(value)
    if alias is None:
        if not -(1 << 63) <= value < 1 << 63:
            return _wide_integer_id(of, value)
        alias = next(context._aliases)
        context._post_packed(_pack_integer(protocol.CMD_NUMBER, alias, of._id_, value))
        known[value] = alias
    return alias


def _wide_integer_id(of: Type, value: int) -> int:
    if not _fits(value, *integer_format(of._parts)):
        sign = "negative " if value < 0 else ""
        raise TypeError(f"value, a {sign}number of {value.bit_length()} bits, does not fit in {of}")
    return make(of._ctx_, protocol.INTEGER_ATTR, words_of(value), (of._id_,))


def words_of(value: int) -> tuple[int, ...]:
    """Return an integer in two's complement, lowest 64 bits first."""
    return tuple(array("q", value.to_bytes(8 * (value.bit_length() // 64 + 1), "little", signed=True)))


def float_id(of: Type, value: float, loc: Location | None = None) -> int:
    """Return an alias of a floating-point attribute. value must be exactly a float."""
    context = of._ctx_
    known = context._float_ids.get(of._id_)
    if known is None:
        if of._parts.kind != protocol.FLOAT_TYPE:
            raise checks.invalid("Invalid attribute", checks.location(loc, context), "expected floating point type")
        known = context._float_ids[of._id_] = {}
    key = value if value and value == value else _DOUBLE.pack(value)  # == cannot tell 0.0 from -0.0, or find a NaN
    alias = known.get(key)
    if alias is None:
        alias = next(context._aliases)
        context._post_packed(_pack_float(protocol.CMD_NUMBER, alias, of._id_, value))
        known[key] = alias
    return alias


class IntegerAttr(Attribute):
    """An integer and its type: `42 : i32`."""

    __slots__ = ()
    _KINDS = (protocol.INTEGER_ATTR,)
    attr_name = "builtin.integer"

    @staticmethod
    def get(type: Type, value: int) -> IntegerAttr:
        """Return an integer of any width.

        A signed 64-bit value wraps around in a type of at most 64 bits, so
        that -1 sets all bits. Any other value has to fit, or TypeError is raised.
        """
        if value.__class__ is not int or not isinstance(type, Type):
            checks.owner(type, Type, "type")
            value = checks.integer(value, "value")
        node = _new(IntegerAttr)
        node._ctx_, node._id_ = type._ctx_, integer_id(type, value)
        return node

    @property
    def value(self) -> int:
        """The integer, which is signed unless its type is unsigned."""
        parts = self._parts
        bits = int.from_bytes(array("q", parts.ints).tobytes(), "little")
        return integer_value(bits, *integer_format(describe(self._ctx_, parts.refs[0])))

    def __int__(self) -> int:
        return self.value


class BoolAttr(Attribute):
    """`true` or `false`: an integer attribute of type `i1`."""

    __slots__ = ()
    _KINDS = (protocol.INTEGER_ATTR,)

    @classmethod
    def _accepts(cls, context: Context, parts: Description) -> bool:
        return describe(context, parts.refs[0]).ints == (1, Signedness.SIGNLESS.value)

    @staticmethod
    def get(value: bool, context: Context | None = None) -> BoolAttr:
        bit = IntegerAttr.get(IntegerType.get_signless(1, context), checks.flag(value, "value"))
        return BoolAttr._at(bit._ctx_, bit._id_)

    @property
    def value(self) -> bool:
        return self._parts.ints[0] != 0

    def __bool__(self) -> bool:
        return self.value


class FloatAttr(Attribute):
    """A floating-point number and its type: `1.5 : f32`."""

    __slots__ = ()
    _KINDS = (protocol.FLOAT_ATTR,)
    attr_name = "builtin.float"

    @staticmethod
    def get(type: Type, value: float, loc: Location | None = None) -> FloatAttr:
        """Return value rounded to the nearest number of a floating-point type."""
        if loc is not None or not isinstance(type, Type):
            checks.location(loc, checks.owner(type, Type, "type"))
        if value.__class__ is not float:
            try:
                (value,) = _DOUBLE.unpack(_DOUBLE.pack(value))
            except (struct.error, OverflowError):
                kind = value.__class__.__name__
                raise TypeError(f"value must be a number that a float can hold, not {kind}") from None
        node = _new(FloatAttr)
        node._ctx_, node._id_ = type._ctx_, float_id(type, value, loc)
        return node

    @staticmethod
    def get_unchecked(type: Type, value: float, context: Context | None = None) -> FloatAttr:
        """Do as `get`, which checks: a context holds valid attributes only."""
        checks.owner(type, Type, "type", context)
        return FloatAttr.get(type, value)

    @staticmethod
    def get_f32(value: float, context: Context | None = None) -> FloatAttr:
        return FloatAttr.get(F32Type.get(context), value)

    @staticmethod
    def get_f64(value: float, context: Context | None = None) -> FloatAttr:
        return FloatAttr.get(F64Type.get(context), value)

    @property
    def value(self) -> float:
        """The number, rounded if its type is wider than `f64`."""
        value: float = _DOUBLE.unpack(_LONG.pack(self._parts.ints[2]))[0]
        return value

    def __float__(self) -> float:
        return self.value


class StringAttr(Attribute):
    """A string of bytes, which may have a type: `"text"`."""

    __slots__ = ()
    _KINDS = (protocol.STRING_ATTR,)
    attr_name = "builtin.string"

    @staticmethod
    def get(value: str | bytes, context: Context | None = None) -> StringAttr:
        if type(context := innermost().context if context is None else context) is not Context:
            context = resolve(context)
        node = _new(StringAttr)
        node._ctx_ = context
        node._id_ = string_id(context, value if type(value) is str else checks.text(value, "value"))
        return node

    @staticmethod
    def get_typed(type: Type, value: str | bytes) -> StringAttr:
        context = checks.owner(type, Type, "type")
        return StringAttr._at(
            context, make(context, protocol.STRING_ATTR, (), (type._id_,), checks.text(value, "value"))
        )

    @property
    def value(self) -> str:
        """The string as UTF-8. Other bytes become surrogates, which `get` turns back."""
        return message.decode(self._parts.text)

    @property
    def value_bytes(self) -> bytes:
        return self._parts.text
