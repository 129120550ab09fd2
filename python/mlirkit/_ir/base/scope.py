"""What `with` has put in scope on each thread: context, location, insertion point."""

from __future__ import annotations

import threading
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ..graph.insertion import InsertionPoint
    from .context import Context
    from .location import Location


_NOWHERE = SimpleNamespace(_closed=True)


class Frame:
    """One level of `with`. It inherits from the level around it if that has the same context."""

    __slots__ = ("anchor", "context", "entered", "ip", "loc", "location", "outer", "types")
    entered: object
    outer: Frame
    context: Context | None
    location: Location | None
    ip: InsertionPoint | None
    # For the plain call of a builder: the block or operation to insert at, and the
    # number of the location. The anchor is closed unless the frame decides both.
    anchor: Any
    loc: int
    types: dict[object, Any]  # the commonest ones, which the context cannot hold as they refer to it


_OUTERMOST = Frame()
_OUTERMOST.entered = _OUTERMOST.context = _OUTERMOST.location = _OUTERMOST.ip = None
_OUTERMOST.anchor, _OUTERMOST.loc, _OUTERMOST.types = _NOWHERE, 0, {}


class _Local(threading.local):
    frame = _OUTERMOST
    traceback_depth: int | None = None  # under loc_tracebacks


local = _Local()


def set_default_context(context: Context | None) -> None:
    """Give every thread a context for when no `with` is in scope."""
    _OUTERMOST.context, _OUTERMOST.types = context, {}


def set_traceback_depth(depth: int | None) -> None:
    local.traceback_depth = depth
    frame = local.frame
    while frame is not _OUTERMOST:
        frame.anchor = frame.ip._anchor if frame.ip and frame.location and depth is None else _NOWHERE
        frame = frame.outer


def enter(entered: object, context: Context, location: Location | None, ip: InsertionPoint | None) -> None:
    frame, outer = Frame(), local.frame
    if outer.context is context:
        location, ip, frame.types = location or outer.location, ip or outer.ip, outer.types
    else:
        frame.types = {}
    frame.entered, frame.outer, frame.context = entered, outer, context
    frame.location, frame.ip, frame.loc = location, ip, 0 if location is None else location._id_
    frame.anchor = _NOWHERE if ip is None or location is None or local.traceback_depth is not None else ip._anchor
    local.frame = frame


def leave(entered: object, kind: object, error: object, traceback: object, /) -> None:
    """Serve as the `__exit__` of all that enters."""
    frame = local.frame
    if frame.entered is not entered:
        raise RuntimeError(f"Unbalanced {type(entered).__name__} enter/exit")
    local.frame = frame.outer


class Current:
    """A class attribute that reads one part of the innermost frame."""

    def __init__(self, part: str, missing: str = "") -> None:
        self._part, self._missing = part, missing

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        found = getattr(local.frame, self._part)
        if found is None and self._missing:
            raise ValueError(self._missing)
        return found
