"""The bases of the classes that are sequences."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeVar, overload

from . import hooks

T = TypeVar("T")
if TYPE_CHECKING:
    P = TypeVar("P", bound="Parts[Any]")


class Items(Sequence[T]):
    """An immutable sequence. A slice of it is a list."""

    __slots__ = ()

    def _item(self, index: int) -> T:
        raise NotImplementedError

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> list[T]: ...
    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return [self._item(position) for position in range(len(self))[index]]
        return self._item(index)

    def index(self, value: Any, start: int = 0, stop: int | None = None) -> int:
        """Return the first position of value. Raise ValueError if it has none."""
        return list(self).index(value, start, len(self) if stop is None else stop)


class ItemIterator(Iterator[T]):
    """The base of the iterators that upstream has names for."""

    __slots__ = ("_items",)

    def __init__(self, items: Iterable[T]) -> None:
        self._items = iter(items)

    def __next__(self) -> T:
        return next(self._items)


class Parts(Sequence[T]):
    """A live view of some list, or of a slice of it."""

    __slots__ = ("_owner", "_slice")
    _owner: Any
    _slice: range | None
    _OUT_OF_RANGE = "index out of range"

    @classmethod
    def _of(cls: type[P], owner: Any, indices: range | None = None) -> P:
        parts = cls()  # which is quickest without an `__init__`
        parts._owner, parts._slice = owner, indices
        return parts

    def _count(self) -> int:
        """Return the length of the whole list."""
        raise NotImplementedError

    def _at(self, position: int) -> T | None:
        """Return an item of the whole list, or None if position is past its end."""
        raise NotImplementedError

    def _indices(self) -> range:
        return range(self._count()) if self._slice is None else self._slice

    def _position(self, index: int) -> int:
        """Return where item index of the view is in the whole list."""
        count = self._count()
        try:
            position = (range(count) if self._slice is None else self._slice)[index]
        except IndexError:
            position = count
        if position >= count:
            raise IndexError(self._OUT_OF_RANGE)
        return position

    def __len__(self) -> int:
        return self._count() if self._slice is None else len(self._slice)

    def __bool__(self) -> bool:
        return self._at(0) is not None if self._slice is None else bool(self._slice)

    def __iter__(self) -> Iterator[T]:
        return map(self.__getitem__, range(len(self)))

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self: P, index: slice) -> P: ...
    def __getitem__(self, index: int | slice) -> Any:
        if type(index) is not int or self._slice is not None or not 0 <= index < 1 << 31:
            if isinstance(index, slice):
                return self._of(self._owner, self._indices()[index])
            index = self._position(index)
        if (item := self._at(index)) is None:
            raise IndexError(self._OUT_OF_RANGE)
        return item

    def __add__(self, other: Sequence[T]) -> list[T]:
        return [*self, *other]


class ShownParts(Parts[T]):
    """A list of values, blocks or regions, which shows their IR."""

    __slots__ = ()

    def __repr__(self) -> str:
        return hooks.part_to_repr(self)

    def _repr_html_(self) -> str:
        return hooks.part_to_html(self)
