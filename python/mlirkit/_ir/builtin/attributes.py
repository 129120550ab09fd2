"""The builtin attributes that refer to types, symbols, layouts and other attributes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import overload

from ..base import checks
from ..base.context import Context
from ..base.nodes import Attribute, NamedAttribute, Type, number_of, wrap
from ..base.scope import innermost
from ..base.sequences import ItemIterator, Items
from ..base.state import resolve
from ..base.uniquing import Description, describe, description, make, string_id, text_of
from ..runtime import message, protocol
from .affine import AffineMap, IntegerSet
from .buffers import view_of
from .shaped import DYNAMIC

_new, _pack = object.__new__, message.pack
_MOST_QUEUED = len(_pack) - 4  # items of an array; beside more, a request costs little


class UnitAttr(Attribute):
    """`unit`, which means something by being there."""

    __slots__ = ()
    _KINDS = (protocol.UNIT_ATTR,)
    attr_name = "builtin.unit"

    @staticmethod
    def get(context: Context | None = None) -> UnitAttr:
        context = resolve(context)
        return UnitAttr._at(context, make(context, protocol.UNIT_ATTR))


class TypeAttr(Attribute):
    """A type as an attribute."""

    __slots__ = ()
    _KINDS = (protocol.TYPE_ATTR,)
    attr_name = "builtin.type"

    @staticmethod
    def get(value: Type, context: Context | None = None) -> TypeAttr:
        if not isinstance(value, Type) or (context is not None and value._ctx_ is not context):
            checks.owner(value, Type, "value", context)
        node, context, of = _new(TypeAttr), value._ctx_, value._id_
        if (number := context._type_attr_ids.get(of)) is None:
            if number := next(context._room, 0):
                context._queue += _pack[3](protocol.CMD_TYPE_ATTR, number, of)
            else:
                number = make(context, protocol.TYPE_ATTR, (), (of,))
            context._type_attr_ids[of] = number
        node._ctx_, node._id_ = context, number
        return node

    @property
    def value(self) -> Type:
        return self._ref(0)


class ArrayAttributeIterator(ItemIterator[Attribute]):
    """Goes through an ArrayAttr."""

    __slots__ = ()


class ArrayAttr(Attribute, Items[Attribute]):
    """A sequence of attributes: `[1, "two"]`."""

    __slots__ = ()
    _KINDS = (protocol.ARRAY_ATTR,)
    attr_name = "builtin.array"

    @staticmethod
    def get(attributes: Sequence[Attribute], context: Context | None = None) -> ArrayAttr:
        if type(context := innermost().context if context is None else context) is not Context:
            context = resolve(context)
        refs = checks.members(context, attributes, Attribute, "attributes", "an ArrayAttribute")
        if (number := context._array_ids.get(refs)) is None:
            if (count := len(refs)) <= _MOST_QUEUED and (number := next(context._room, 0)):
                context._queue += _pack[3 + count](protocol.CMD_ARRAY, number, count, *refs)
                context._descriptions[number] = description(protocol.ARRAY_ATTR, "", (), refs, b"")
            else:
                number = make(context, protocol.ARRAY_ATTR, (), refs)
            context._array_ids[refs] = number
        node = _new(ArrayAttr)
        node._ctx_, node._id_ = context, number
        return node

    def __len__(self) -> int:
        return len(self._parts.refs)

    def _item(self, index: int) -> Attribute:
        return self._ref(checks.position(index, len(self), "ArrayAttribute index out of range"))

    def __iter__(self) -> ArrayAttributeIterator:
        return ArrayAttributeIterator(wrap(self._ctx_, number) for number in self._parts.refs)

    def __add__(self, extras: Sequence[Attribute]) -> ArrayAttr:
        return ArrayAttr.get([*self, *checks.sequence(extras, "the right operand")], self._ctx_)


class DictAttr(Attribute):
    """Attributes by name: `{a = 1, b}`.

    A name gives its attribute. An index, like iteration, gives a NamedAttribute,
    in the order of the names. That and the constructor `get` keep it from being
    a Mapping, but `dict(attribute)` makes one.
    """

    __slots__ = ()
    _KINDS = (protocol.DICTIONARY_ATTR,)
    attr_name = "builtin.dictionary"

    @staticmethod
    def get(value: Mapping[str, Attribute] = {}, context: Context | None = None) -> DictAttr:
        context = resolve(context)
        if type(value) is not dict and not isinstance(value, Mapping):
            raise TypeError(f"value must be a dict, not {type(value).__name__}")
        numbers = checks.members(context, list(value.values()), Attribute, "value", "a DictAttr")
        refs: list[int] = []
        for name, number in zip(value, numbers, strict=True):
            if not isinstance(name, (str, bytes)):
                raise checks.ItemError(f"each key of value must be a str, not {type(name).__name__}")
            refs += string_id(context, name), number
        return DictAttr._at(context, make(context, protocol.DICTIONARY_ATTR, refs=tuple(refs)))

    def _find(self, name: str | bytes) -> int:
        """Return the number of the attribute with a name, or 0."""
        refs, wanted = self._parts.refs, checks.text(name, "the name")
        low, high = 0, len(refs) // 2
        while low < high:
            middle = (low + high) // 2
            found = describe(self._ctx_, refs[2 * middle]).text
            if found == wanted:
                return refs[2 * middle + 1]
            low, high = (middle + 1, high) if found < wanted else (low, middle)
        return 0

    def __len__(self) -> int:
        return len(self._parts.refs) // 2

    def __contains__(self, name: str) -> bool:
        return self._find(name) != 0

    def keys(self) -> list[str]:
        return [text_of(self._ctx_, number) for number in self._parts.refs[::2]]

    def values(self) -> list[Attribute]:
        return [wrap(self._ctx_, number) for number in self._parts.refs[1::2]]

    def items(self) -> list[tuple[str, Attribute]]:
        return list(zip(self.keys(), self.values(), strict=True))

    @overload
    def __getitem__(self, key: str) -> Attribute: ...
    @overload
    def __getitem__(self, key: int) -> NamedAttribute: ...
    def __getitem__(self, key: str | int) -> Attribute | NamedAttribute:
        if isinstance(key, str | bytes):
            if number := self._find(key):
                return wrap(self._ctx_, number)
            raise KeyError("attempt to access a non-existent attribute")
        at = 2 * checks.position(key, len(self), "attempt to access out of bounds attribute", from_end=False)
        return NamedAttribute(text_of(self._ctx_, self._parts.refs[at]), self._ref(at + 1))

    def __iter__(self) -> Iterator[NamedAttribute]:
        return (self[index] for index in range(len(self)))


class SymbolRefAttr(Attribute):
    """The path to a symbol: `@module::@function`."""

    __slots__ = ()
    _KINDS = (protocol.SYMBOL_REF_ATTR,)
    attr_name = "builtin.symbol_ref"

    @staticmethod
    def get(symbols: Sequence[str], context: Context | None = None) -> SymbolRefAttr:
        context = resolve(context)
        names = [checks.text(symbol, "each item of symbols") for symbol in checks.sequence(symbols, "symbols")]
        if not names:
            raise RuntimeError("SymbolRefAttr must be composed of at least one symbol.")
        refs = tuple([string_id(context, name) for name in names])
        return SymbolRefAttr._at(context, make(context, protocol.SYMBOL_REF_ATTR, refs=refs))

    @property
    def value(self) -> list[str]:
        return [text_of(self._ctx_, number) for number in self._parts.refs]


class FlatSymbolRefAttr(Attribute):
    """The name of a symbol in the nearest table: `@function`."""

    __slots__ = ()
    _KINDS = (protocol.SYMBOL_REF_ATTR,)
    attr_name = "builtin.symbol_ref"

    @classmethod
    def _accepts(cls, context: Context, parts: Description) -> bool:
        return len(parts.refs) == 1

    @staticmethod
    def get(value: str, context: Context | None = None) -> FlatSymbolRefAttr:
        context = resolve(context)
        refs = (string_id(context, checks.text(value, "value")),)
        return FlatSymbolRefAttr._at(context, make(context, protocol.SYMBOL_REF_ATTR, refs=refs))

    @property
    def value(self) -> str:
        return text_of(self._ctx_, self._parts.refs[0])


class OpaqueAttr(Attribute):
    """An attribute of an unknown dialect, kept as text: `#dialect.body`."""

    __slots__ = ()
    _KINDS = (protocol.OPAQUE_ATTR,)
    attr_name = "builtin.opaque"

    @staticmethod
    def get(dialect_namespace: str, buffer: object, type: Type, context: Context | None = None) -> OpaqueAttr:
        context = resolve(context)
        dialect = string_id(context, checks.text(dialect_namespace, "dialect_namespace"))
        refs, body = (dialect, number_of(context, type, Type, "type")), view_of(buffer, "buffer").tobytes()
        return OpaqueAttr._at(context, make(context, protocol.OPAQUE_ATTR, (), refs, body))

    @property
    def dialect_namespace(self) -> str:
        return text_of(self._ctx_, self._parts.refs[0])

    @property
    def data(self) -> bytes:
        return self._parts.text


class AffineMapAttr(Attribute):
    """An affine map as an attribute: `affine_map<(d0) -> (d0)>`."""

    __slots__ = ()
    _KINDS = (protocol.AFFINE_MAP_ATTR,)
    attr_name = "builtin.affine_map"

    @staticmethod
    def get(affine_map: AffineMap) -> AffineMapAttr:
        return AffineMapAttr._at(checks.owner(affine_map, AffineMap, "affine_map"), affine_map._id_)

    @property
    def value(self) -> AffineMap:
        return AffineMap._at(self._ctx_, self._id_)


class IntegerSetAttr(Attribute):
    """An integer set as an attribute: `affine_set<(d0) : (d0 >= 0)>`."""

    __slots__ = ()
    _KINDS = (protocol.INTEGER_SET_ATTR,)
    attr_name = "builtin.integer_set"

    @staticmethod
    def get(integer_set: IntegerSet) -> IntegerSetAttr:
        return IntegerSetAttr._at(checks.owner(integer_set, IntegerSet, "integer_set"), integer_set._id_)

    @property
    def value(self) -> IntegerSet:
        return IntegerSet._at(self._ctx_, self._id_)


class StridedLayoutAttr(Attribute):
    """A memref's layout as strides and an offset: `strided<[?, 1], offset: 4>`."""

    __slots__ = ()
    _KINDS = (protocol.STRIDED_LAYOUT_ATTR,)
    attr_name = "builtin.strided_layout"

    @staticmethod
    def get(offset: int, strides: Sequence[int], context: Context | None = None) -> StridedLayoutAttr:
        context, ints = resolve(context), (checks.signed(offset, "offset"), *checks.integers(strides, "strides"))
        return StridedLayoutAttr._at(context, make(context, protocol.STRIDED_LAYOUT_ATTR, ints))

    @staticmethod
    def get_fully_dynamic(rank: int, context: Context | None = None) -> StridedLayoutAttr:
        """Return the layout of a rank whose strides and offset are all `?`."""
        return StridedLayoutAttr.get(DYNAMIC, [DYNAMIC] * checks.count(rank, "rank"), context)

    @property
    def offset(self) -> int:
        return self._parts.ints[0]

    @property
    def strides(self) -> list[int]:
        return list(self._parts.ints[1:])
