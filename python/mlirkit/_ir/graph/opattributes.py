"""The attributes of an operation, as a mapping."""

from __future__ import annotations

import operator
from collections.abc import Iterator, Mapping, MutableMapping, Sequence
from typing import TYPE_CHECKING, Any
from weakref import ref

from ..base.nodes import Attribute, NamedAttribute, describe, number_of, wrap
from ..runtime import message, protocol
from . import survey
from .handle import checked

if TYPE_CHECKING:
    from ..base.context import Context
    from .operation import Operation


def attribute_ids(context: Context, dictionary: int) -> Mapping[str, int]:
    """Return the entries of the dictionary with a number, which is 0 for an empty one."""
    found = context._dictionaries.get(dictionary)
    if found is None:
        found = context._dictionaries[dictionary] = by_name(context, describe(context, dictionary).refs)
    return found


def by_name(context: Context, entries: Sequence[int]) -> dict[str, int]:
    """Return the numbers of attributes, given each after the number of its name."""
    return {message.decode(describe(context, entries[i]).text): entries[i + 1] for i in range(0, len(entries), 2)}


class _Name(str):
    """What a loop over attributes yields: a name, as in LLVM 22, with the members that it had in LLVM 19."""

    _context_: ref[Context]  # weak, as names end up in caches
    _number: int

    @property
    def name(self) -> str:
        return str(self)

    @property
    def attr(self) -> Any:
        context = self._context_()
        if context is None:
            raise RuntimeError("the attribute's context is gone")
        return wrap(context, self._number)

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


class OpAttributeMap(MutableMapping[str, Any]):
    """Maps names to attributes. An integer index gives a NamedAttribute."""

    __slots__ = ("_op_",)

    def __init__(self, op: Operation) -> None:
        self._op_ = op

    def __len__(self) -> int:
        return len(self._op_._attribute_ids())

    def __contains__(self, name: object) -> bool:
        return name in self._op_._attribute_ids()

    def __iter__(self) -> Iterator[str]:
        context = ref(self._op_._context_())
        for key, number in list(self._op_._attribute_ids().items()):
            name = _Name(key)
            name._context_, name._number = context, number
            yield name

    def keys(self) -> list[str]:  # type: ignore[override]
        """Return the names."""
        return list(self._op_._attribute_ids())

    def values(self) -> list[Any]:  # type: ignore[override]
        """Return the attributes."""
        return [self[name] for name in self.keys()]

    def items(self) -> list[tuple[str, Any]]:  # type: ignore[override]
        """Return each name with its attribute."""
        return [(name, self[name]) for name in self.keys()]

    def get(self, key: str, default: Any = None) -> Any:
        """Return the attribute with a name, or default."""
        number = self._op_._attribute_id(key)
        if number is None:
            checked(key, str, "an attribute's name")
            return default
        return wrap(self._op_._ctx_, number)

    def __getitem__(self, key: str | int) -> Any:
        if not isinstance(key, str):
            names, key = self.keys(), operator.index(key)
            if not -len(names) <= key < len(names):
                raise IndexError("attempt to access out of bounds attribute")
            return NamedAttribute(names[key], self[names[key]])
        found = self.get(key)
        if found is None:
            raise KeyError("attempt to access a non-existent attribute")
        return found

    def _set(self, name: str, number: int) -> None:
        op = self._op_
        op._stamped, op._survey = None, survey.NO_SURVEY
        op._context_()._post(protocol.CMD_SET_ATTRIBUTE, op._h, *message.name(name), number)

    def __setitem__(self, name: str, attribute: Attribute) -> None:
        if not checked(name, str, "an attribute's name"):
            raise ValueError("an attribute's name cannot be empty")
        context = self._op_._context_()
        if not isinstance(attribute, Attribute) or attribute._ctx_ is not context:
            number_of(context, attribute, Attribute, f'attribute "{name}" of operation "{self._op_._name}"')
        self._set(name, attribute._id_)

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError("attempt to delete a non-existent attribute")
        self._set(name, 0)
