"""What `with` has put in scope: context, location, insertion point. Each thread and each asyncio task has its own."""

from __future__ import annotations

from contextvars import ContextVar
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, Generic, TypeVar

if TYPE_CHECKING:
    from .context import Context
    from .location import Location

T = TypeVar("T")

_NOWHERE = SimpleNamespace(_closed=True)


class Frame:
    """One level of `with`. It inherits from the level around it if that has the same context.

    A task shares the frames of the code that started it, so none is changed once it is entered.
    """

    __slots__ = ("anchor", "context", "entered", "ip", "loc", "location", "outer", "types")
    entered: object
    outer: Frame
    context: Context | None
    location: Location | None
    ip: Any  # an InsertionPoint, or None
    # For the plain call of a builder: the block or operation to insert at, and the
    # number of the location. The anchor is closed unless the frame decides both.
    anchor: Any
    loc: int
    types: dict[object, Any]  # the commonest ones, which the context cannot hold as they refer to it


OUTERMOST = Frame()
OUTERMOST.entered = OUTERMOST.context = OUTERMOST.location = OUTERMOST.ip = None
OUTERMOST.anchor, OUTERMOST.loc, OUTERMOST.types = _NOWHERE, 0, {}

_frame = ContextVar("mlirkit.frame", default=OUTERMOST)
_depth: ContextVar[int | None] = ContextVar("mlirkit.traceback_depth", default=None)

innermost, set_innermost = _frame.get, _frame.set
traceback_depth = _depth.get
"""Returns None, except under `loc_tracebacks`."""


def set_default_context(context: Context | None) -> None:
    """Give every thread a context for when no `with` is in scope."""
    OUTERMOST.context, OUTERMOST.types = context, {}


def set_traceback_depth(depth: int | None) -> None:
    import copy

    frames, outer = [], innermost()
    while outer is not OUTERMOST:
        frames.append(outer)
        outer = outer.outer
    for frame in map(copy.copy, reversed(frames)):
        frame.anchor = frame.ip._anchor if frame.ip and frame.location and depth is None else _NOWHERE
        frame.outer, outer = outer, frame
    _depth.set(depth)
    set_innermost(outer)


def enter(entered: object, context: Context, location: Location | None, ip: Any) -> None:
    frame, outer = Frame(), innermost()
    if outer.context is context:
        location, ip = outer.location if location is None else location, outer.ip if ip is None else ip
        frame.types = outer.types
    else:
        frame.types = {}
    frame.entered, frame.outer, frame.context = entered, outer, context
    frame.location, frame.ip, frame.loc = location, ip, 0 if location is None else location._id_
    frame.anchor = _NOWHERE if ip is None or location is None or traceback_depth() is not None else ip._anchor
    set_innermost(frame)


def leave(entered: object, kind: object, error: object, traceback: object, /) -> None:
    """Serve as the `__exit__` of all that enters."""
    frame = innermost()
    if frame.entered is not entered:
        raise RuntimeError(f"Unbalanced {type(entered).__name__} enter/exit")
    set_innermost(frame.outer)


class Current(Generic[T]):
    """A class attribute that reads one part of the innermost frame."""

    def __init__(self, part: str, missing: str = "") -> None:
        self._part, self._missing = part, missing

    def __get__(self, instance: object, owner: type | None = None) -> T:
        found = getattr(innermost(), self._part)
        if found is None and self._missing:
            raise ValueError(self._missing)
        return found
