"""The builtin types that have no shape.

Constructors that scripts call for every operation keep their answers in `Frame.types`.
"""

from __future__ import annotations

import enum
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from ..base import checks
from ..base.context import Context
from ..base.nodes import Type, wrap
from ..base.scope import innermost
from ..base.state import resolve
from ..base.uniquing import Description, make, string_id, text_of
from ..runtime import message, protocol

if TYPE_CHECKING:
    P = TypeVar("P", bound="_PlainType")


_FORMATS = {name: number for number, (name, _) in enumerate(protocol.FLOAT_FORMATS)}


class Signedness(enum.Enum):
    """How an integer type reads its top bit."""

    SIGNLESS = 0
    SIGNED = 1
    UNSIGNED = 2

    def __repr__(self) -> str:
        return str(self)


def _integer_type(width: int, signedness: int, context: Context | None) -> IntegerType:
    if type(width) is not int:
        width = checks.integer(width, "width")
    frame = innermost()
    in_scope, key = context is None or context is frame.context, (width, signedness)
    if in_scope and key in frame.types:
        return frame.types[key]
    context = resolve(context)
    found = IntegerType._at(
        context, make(context, protocol.INTEGER_TYPE, (checks.unsigned(width, "width"), signedness))
    )
    if in_scope:
        frame.types[key] = found
    return found


class IntegerType(Type):
    """An integer of any width: `i32`, `si8`, `ui64`."""

    __slots__ = ()
    _KINDS = (protocol.INTEGER_TYPE,)
    type_name = "builtin.integer"

    SIGNLESS, SIGNED, UNSIGNED = Signedness.SIGNLESS, Signedness.SIGNED, Signedness.UNSIGNED

    @staticmethod
    def get_signless(width: int, context: Context | None = None) -> IntegerType:
        return _integer_type(width, 0, context)

    @staticmethod
    def get_signed(width: int, context: Context | None = None) -> IntegerType:
        return _integer_type(width, 1, context)

    @staticmethod
    def get_unsigned(width: int, context: Context | None = None) -> IntegerType:
        return _integer_type(width, 2, context)

    @staticmethod
    def get(width: int, signedness: Signedness = SIGNLESS, context: Context | None = None) -> IntegerType:
        try:
            number = Signedness(signedness).value
        except ValueError:
            raise TypeError(f"signedness must be an IntegerType.Signedness, not {signedness!r}") from None
        return _integer_type(width, number, context)

    @property
    def width(self) -> int:
        return self._parts.ints[0]

    @property
    def signedness(self) -> Signedness:
        return Signedness(self._parts.ints[1])

    @property
    def is_signless(self) -> bool:
        return self._parts.ints[1] == 0

    @property
    def is_signed(self) -> bool:
        return self._parts.ints[1] == 1

    @property
    def is_unsigned(self) -> bool:
        return self._parts.ints[1] == 2

    Signedness = Signedness


class _PlainType(Type):
    """A type that is the only one of its class."""

    __slots__ = ()
    _INTS: ClassVar[tuple[int, ...]] = ()

    @classmethod
    def get(cls: type[P], context: Context | None = None) -> P:
        frame = innermost()
        in_scope = context is None or context is frame.context
        if in_scope and cls in frame.types:
            return frame.types[cls]
        context = resolve(context)
        found: P = cls._own._at(context, make(context, cls._KINDS[0], cls._INTS))
        if in_scope:
            frame.types[cls] = found
        return found

    @classmethod
    def _accepts(cls, context: Context, parts: Description) -> bool:
        return parts.ints == cls._INTS


class IndexType(_PlainType):
    """`index`, the integer of sizes and subscripts."""

    __slots__ = ()
    _KINDS = (protocol.INDEX_TYPE,)
    type_name = "builtin.index"


class NoneType(_PlainType):
    """`none`, the type of what has no value."""

    __slots__ = ()
    _KINDS = (protocol.NONE_TYPE,)
    type_name = "builtin.none"


class FloatType(Type):
    """Any floating-point type. `f80` and `f128` have no class of their own."""

    __slots__ = ()
    _KINDS: ClassVar[Sequence[int]] = (protocol.FLOAT_TYPE,)

    @property
    def width(self) -> int:
        return protocol.FLOAT_FORMATS[self._parts.ints[0]][1]


class _NamedFloatType(_PlainType, FloatType):
    __slots__ = ()
    type_name: ClassVar[str]

    @classmethod
    def _typeid_key(cls) -> tuple[int, int | str]:
        return protocol.FLOAT_TYPE, cls._INTS[0]

    def __init_subclass__(cls, name: str = "", **options: Any) -> None:
        if name:
            cls._KINDS, cls._INTS, cls.type_name = FloatType._KINDS, (_FORMATS[name],), f"builtin.{name}"
        super().__init_subclass__(**options)


class Float4E2M1FNType(_NamedFloatType, name="f4E2M1FN"):
    """`f4E2M1FN`."""

    __slots__ = ()


class Float6E2M3FNType(_NamedFloatType, name="f6E2M3FN"):
    """`f6E2M3FN`."""

    __slots__ = ()


class Float6E3M2FNType(_NamedFloatType, name="f6E3M2FN"):
    """`f6E3M2FN`."""

    __slots__ = ()


class Float8E3M4Type(_NamedFloatType, name="f8E3M4"):
    """`f8E3M4`."""

    __slots__ = ()


class Float8E4M3Type(_NamedFloatType, name="f8E4M3"):
    """`f8E4M3`."""

    __slots__ = ()


class Float8E4M3FNType(_NamedFloatType, name="f8E4M3FN"):
    """`f8E4M3FN`."""

    __slots__ = ()


class Float8E4M3FNUZType(_NamedFloatType, name="f8E4M3FNUZ"):
    """`f8E4M3FNUZ`."""

    __slots__ = ()


class Float8E4M3B11FNUZType(_NamedFloatType, name="f8E4M3B11FNUZ"):
    """`f8E4M3B11FNUZ`."""

    __slots__ = ()


class Float8E5M2Type(_NamedFloatType, name="f8E5M2"):
    """`f8E5M2`."""

    __slots__ = ()


class Float8E5M2FNUZType(_NamedFloatType, name="f8E5M2FNUZ"):
    """`f8E5M2FNUZ`."""

    __slots__ = ()


class Float8E8M0FNUType(_NamedFloatType, name="f8E8M0FNU"):
    """`f8E8M0FNU`."""

    __slots__ = ()


class BF16Type(_NamedFloatType, name="bf16"):
    """`bf16`."""

    __slots__ = ()


class F16Type(_NamedFloatType, name="f16"):
    """`f16`."""

    __slots__ = ()


class FloatTF32Type(_NamedFloatType, name="tf32"):
    """`tf32`."""

    __slots__ = ()


class F32Type(_NamedFloatType, name="f32"):
    """`f32`."""

    __slots__ = ()


class F64Type(_NamedFloatType, name="f64"):
    """`f64`."""

    __slots__ = ()


class ComplexType(Type):
    """A pair of integers or floats: `complex<f32>`."""

    __slots__ = ()
    _KINDS = (protocol.COMPLEX_TYPE,)
    type_name = "builtin.complex"

    @staticmethod
    def get(element_type: Type) -> ComplexType:
        context = checks.owner(element_type, Type, "element_type")
        if element_type._parts.kind not in (protocol.INTEGER_TYPE, protocol.FLOAT_TYPE):
            raise ValueError(f"invalid 'Type({element_type})' and expected floating point or integer type.")
        return ComplexType._at(context, make(context, protocol.COMPLEX_TYPE, refs=(element_type._id_,)))

    @property
    def element_type(self) -> Type:
        return self._ref(0)


class TupleType(Type):
    """A fixed list of types: `tuple<i32, f32>`."""

    __slots__ = ()
    _KINDS = (protocol.TUPLE_TYPE,)
    type_name = "builtin.tuple"

    @staticmethod
    def get_tuple(elements: Sequence[Type], context: Context | None = None) -> TupleType:
        context = resolve(context)
        refs = checks.members(context, elements, Type, "elements", "a TupleType")
        return TupleType._at(context, make(context, protocol.TUPLE_TYPE, refs=refs))

    def get_type(self, pos: int) -> Type:
        return self._ref(checks.position(pos, self.num_types, "tuple type index out of range"))

    @property
    def num_types(self) -> int:
        return len(self._parts.refs)


class FunctionType(Type):
    """The inputs and results of a function: `(i32, i32) -> f32`."""

    __slots__ = ()
    _KINDS = (protocol.FUNCTION_TYPE,)
    type_name = "builtin.function"

    @staticmethod
    def get(inputs: Sequence[Type], results: Sequence[Type], context: Context | None = None) -> FunctionType:
        context = resolve(context)
        takes = checks.members(context, inputs, Type, "inputs", "a FunctionType")
        gives = checks.members(context, results, Type, "results", "a FunctionType")
        return FunctionType._at(context, make(context, protocol.FUNCTION_TYPE, (len(takes),), takes + gives))

    @property
    def inputs(self) -> list[Type]:
        parts = self._parts
        return [wrap(self._ctx_, number) for number in parts.refs[: parts.ints[0]]]

    @property
    def results(self) -> list[Type]:
        parts = self._parts
        return [wrap(self._ctx_, number) for number in parts.refs[parts.ints[0] :]]


class OpaqueType(Type):
    """A type of an unknown dialect, kept as text: `!dialect.body`."""

    __slots__ = ()
    _KINDS = (protocol.OPAQUE_TYPE,)
    type_name = "builtin.opaque"

    @staticmethod
    def get(dialect_namespace: str, buffer: str, context: Context | None = None) -> OpaqueType:
        context = resolve(context)
        refs = (string_id(context, checks.text(dialect_namespace, "dialect_namespace")),)
        return OpaqueType._at(context, make(context, protocol.OPAQUE_TYPE, (), refs, checks.text(buffer, "buffer")))

    @property
    def dialect_namespace(self) -> str:
        return text_of(self._ctx_, self._parts.refs[0])

    @property
    def data(self) -> str:
        return message.decode(self._parts.text)
