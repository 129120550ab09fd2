"""The attributes of an operation, as a mapping."""

from __future__ import annotations

import operator
from collections.abc import Iterator, MutableMapping, Sequence
from typing import TYPE_CHECKING, TypeVar, overload
from weakref import ref

from ..base.nodes import Attribute, NamedAttribute, number_of, wrap
from ..base.uniquing import string_id, text_of
from ..runtime import message, protocol
from .handle import checked

if TYPE_CHECKING:
    from ..base.context import Context
    from .operation import Operation

T = TypeVar("T")


def attribute_id(op: Operation, name: str) -> int:
    """Return the number of an operation's attribute, or 0."""
    try:
        number: int = op._ctx_._entry_ids[name][op._dictionary]
        return number
    except (AttributeError, KeyError):
        pass
    context = op._context_()
    key = context._string_ids.get(name) or string_id(context, str(name))
    number, dictionary, _, _, _ = context._peek(protocol.CMD_ATTRIBUTE, op._h, key)
    op._dictionary, context._entry_ids.setdefault(str(name), {})[dictionary] = dictionary, number
    return number


class _Name(str):
    """What a loop over attributes yields: a name, as in LLVM 22, with the members that it had in LLVM 19."""

    _context_: ref[Context]  # weak, as names end up in caches
    _number: int

    @property
    def name(self) -> str:
        return str(self)

    @property
    def attr(self) -> Attribute:
        context = self._context_()
        if context is None:
            raise RuntimeError("the attribute's context is gone")
        return wrap(context, self._number)

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


class OpAttributeMap(MutableMapping[str, Attribute]):
    """Maps names to attributes. An integer index gives a NamedAttribute."""

    __slots__ = ("_op_",)
    _op_: Operation

    def _pairs(self) -> Sequence[int]:
        """Return the numbers of each name and its attribute."""
        return self._op_._context_()._ask(protocol.CMD_ATTRIBUTES, self._op_._h)[1:]

    def _numbers(self) -> dict[str, int]:
        pairs = self._pairs()
        return {text_of(self._op_._ctx_, pairs[at]): pairs[at + 1] for at in range(0, len(pairs), 2)}

    def __len__(self) -> int:
        return len(self._pairs()) // 2

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and attribute_id(self._op_, name) != 0

    def __iter__(self) -> Iterator[str]:
        context = ref(self._op_._context_())
        for key, number in self._numbers().items():
            name = _Name(key)
            name._context_, name._number = context, number
            yield name

    def keys(self) -> list[str]:  # type: ignore[override]
        """Return the names."""
        return list(self._numbers())

    def values(self) -> list[Attribute]:  # type: ignore[override]
        """Return the attributes."""
        return [wrap(self._op_._ctx_, number) for number in self._numbers().values()]

    def items(self) -> list[tuple[str, Attribute]]:  # type: ignore[override]
        """Return each name with its attribute."""
        return [(name, wrap(self._op_._ctx_, number)) for name, number in self._numbers().items()]

    @overload
    def get(self, key: str) -> Attribute | None: ...
    @overload
    def get(self, key: str, default: T) -> Attribute | T: ...
    def get(self, key: str, default: object = None) -> object:
        """Return the attribute with a name, or default."""
        number = attribute_id(self._op_, checked(key, str, "an attribute's name"))
        return wrap(self._op_._ctx_, number) if number else default

    @overload
    def __getitem__(self, key: str) -> Attribute: ...
    @overload
    def __getitem__(self, key: int) -> NamedAttribute: ...
    def __getitem__(self, key: str | int) -> Attribute | NamedAttribute:
        if not isinstance(key, str):
            pairs, at = self._pairs(), 2 * operator.index(key)
            if not -len(pairs) <= at < len(pairs):
                raise IndexError("attempt to access out of bounds attribute")
            return NamedAttribute(text_of(self._op_._ctx_, pairs[at]), wrap(self._op_._ctx_, pairs[at + 1]))
        if not (number := attribute_id(self._op_, key)):
            raise KeyError("attempt to access a non-existent attribute")
        return wrap(self._op_._ctx_, number)

    def _set(self, name: str, number: int) -> None:
        context = self._op_._ctx_
        key = context._string_ids.get(name) or string_id(context, str(name))
        self._op_._dictionary = None
        context._post_packed(message.pack[4](protocol.CMD_SET_NAMED, self._op_._h, key, number))

    def __setitem__(self, name: str, attribute: Attribute) -> None:
        if not (name if type(name) is str else checked(name, str, "an attribute's name")):
            raise ValueError("an attribute's name cannot be empty")
        context = self._op_._ctx_ or self._op_._context_()
        if not isinstance(attribute, Attribute) or attribute._ctx_ is not context:
            number_of(context, attribute, Attribute, f'attribute "{name}" of operation "{self._op_._name}"')
        self._set(name, attribute._id_)

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError("attempt to delete a non-existent attribute")
        self._set(name, 0)
