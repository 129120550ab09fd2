"""What operations, blocks and values have in common."""

from __future__ import annotations

from typing import Any, ClassVar, TypeVar

from ..base.context import Context
from ..base.tickets import WithoutCObject
from .tree import Tree

T = TypeVar("T")


class Handle(WithoutCObject):
    """Names a piece of IR, and keeps its tree and its context alive.

    A context knows the one object for each of its handles. An object holds those of its
    neighbours that have been read, and `changes` updates it when the IR is edited. `_ctx_` is
    None after erasure, so one comparison tells a builder that an operand is both alive and its own.
    """

    __slots__ = ("__weakref__", "_ctx_", "_h", "_tree")
    _NOUN: ClassVar[str]
    _ctx_: Any
    _h: int
    _tree: Tree

    def __init__(self) -> None:
        raise TypeError(f"{type(self).__name__} cannot be constructed directly")

    def _context_(self) -> Context:
        context: Context | None = self._ctx_
        if context is None:
            # For an operation, these are upstream's very words.
            reason = "" if self._NOUN == "operation" else ": its IR was erased"
            raise RuntimeError(f"the {self._NOUN} has been invalidated{reason}")
        return context

    def _outdate(self) -> None:
        """Have the neighbours read again."""

    def _forget_parts(self) -> None:
        """Let go of all other handles, so that erased IR keeps nothing alive."""

    def _handle_in(self, context: Context, what: str) -> int:
        if self._ctx_ is not context and self._context_() is not context:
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


def checked(item: object, cls: type[T], what: str) -> T:
    if not isinstance(item, cls):
        raise TypeError(f"{what} must be a {cls.__name__}, not {type(item).__name__}")
    return item
