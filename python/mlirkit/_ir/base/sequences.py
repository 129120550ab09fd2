"""What the attributes that are sequences have in common."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar, overload

T = TypeVar("T")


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
