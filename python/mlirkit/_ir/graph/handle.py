"""What operations, blocks and values have in common."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar, overload

from ..base.context import Context
from ..base.typeid import WithoutCObject
from ..runtime.session import Tree

T = TypeVar("T")


class Handle(WithoutCObject):
    """Names a piece of IR, and keeps its tree and its context alive.

    A context knows the one object for each of its handles, and updates it when
    the IR is moved or erased. `_ctx_` is None after erasure, so one comparison
    tells a builder that an operand is both alive and its own.
    """

    __slots__ = ("__weakref__", "_ctx_", "_h", "_tree")
    _ctx_: Any
    _h: int
    _tree: Tree

    def __init__(self) -> None:
        raise TypeError(f"{type(self).__name__} cannot be constructed directly")

    def _context_(self) -> Context:
        context: Context | None = self._ctx_
        if context is None:
            raise erased(type(self).__name__.lower())
        return context

    def _drop_parts(self) -> None:
        """Let go of all other handles, so that erased IR keeps nothing alive."""

    def _handle_in(self, context: Context, what: str) -> int:
        if self._context_() is not context:
            raise ValueError(f"{what} belongs to another context")
        return self._h

    @property
    def context(self) -> Context:
        """The context that owns this IR."""
        return self._context_()

    def __copy__(self: T) -> T:
        return self

    def __reduce__(self) -> str:
        raise TypeError(f"a {type(self).__name__} cannot be pickled or deep-copied; use clone() or its text")


def erased(what: str) -> RuntimeError:
    # For an operation, these are upstream's very words.
    return RuntimeError(f"the {what} has been invalidated" + ("" if what == "operation" else ": its IR was erased"))


def checked(item: object, cls: type[T], what: str) -> T:
    if not isinstance(item, cls):
        raise TypeError(f"{what} must be a {cls.__name__}, not {type(item).__name__}")
    return item


class Parts(Sequence[T]):
    """A live view of some list in the IR, or of a slice of it."""

    __slots__ = ("_owner", "_slice")
    _OUT_OF_RANGE = "index out of range"

    def __init__(self, owner: Any, indices: range | None = None) -> None:
        self._owner, self._slice = owner, indices

    def _all(self) -> Sequence[T]:
        raise NotImplementedError

    def _indices(self) -> range:
        return range(len(self._all())) if self._slice is None else self._slice

    def _position(self, index: int) -> int:
        """Return where item index of the view is in the whole list."""
        return self._position_among(len(self._all()), index)

    def _position_among(self, count: int, index: int) -> int:
        """Do as `_position`, given the length of the whole list."""
        try:
            position = (range(count) if self._slice is None else self._slice)[index]
        except IndexError:
            position = -1
        if not 0 <= position < count:
            raise IndexError(self._OUT_OF_RANGE)
        return position

    def __len__(self) -> int:
        return len(self._all() if self._slice is None else self._slice)

    def __iter__(self) -> Iterator[T]:
        return iter(self._all() if self._slice is None else self._sliced())

    def _sliced(self) -> list[T]:
        items, indices = self._all(), self._indices()
        if indices and max(indices[0], indices[-1]) >= len(items):  # the list has shrunk
            raise IndexError(self._OUT_OF_RANGE)
        return [items[i] for i in indices]

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> Any: ...
    def __getitem__(self, index: int | slice) -> Any:
        if type(index) is int and self._slice is None and -len(items := self._all()) <= index < len(items):
            return items[index]
        if isinstance(index, slice):
            return type(self)(self._owner, self._indices()[index])
        return self._all()[self._position(index)]

    def __add__(self, other: Sequence[T]) -> list[T]:
        return [*self, *other]
