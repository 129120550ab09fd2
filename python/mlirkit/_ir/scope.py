"""What `with` has put in scope on each thread: context, location, insertion point."""

from __future__ import annotations

import threading
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .context import Context
    from .insertion import InsertionPoint
    from .location import Location


class Frame:
    """One level of `with`. It inherits from the level around it if that has the same context."""

    __slots__ = ("anchor", "context", "entered", "ip", "loc", "location", "outer")
    context: Context | None
    location: Location | None
    ip: InsertionPoint | None

    def __init__(
        self,
        entered: object,
        outer: Frame | None,
        context: Context | None,
        location: Location | None,
        ip: InsertionPoint | None,
    ) -> None:
        if outer is not None and outer.context is context:
            location, ip = location or outer.location, ip or outer.ip
        self.entered, self.outer, self.context, self.location, self.ip = entered, outer, context, location, ip
        # For the plain call of a builder: the block or operation to insert at, and the
        # number of the location. The anchor is None unless the frame decides both.
        self.anchor: Any = None
        self.loc = 0 if location is None else location._id_
        if ip is not None and location is not None and local.traceback_depth is None:
            self.anchor = ip._anchor


class _Local(threading.local):
    frame = Frame(None, None, None, None, None)
    traceback_depth: int | None = None  # under loc_tracebacks


local = _Local()


def set_default_context(context: Context | None) -> None:
    """Give every thread a context for when no `with` is in scope."""
    _Local.frame.context = context


def set_traceback_depth(depth: int | None) -> None:
    local.traceback_depth = depth
    frame: Frame | None = local.frame
    while frame is not None:
        frame.anchor = frame.ip._anchor if frame.ip and frame.location and depth is None else None
        frame = frame.outer


def enter(
    entered: object, context: Context, location: Location | None = None, ip: InsertionPoint | None = None
) -> None:
    local.frame = Frame(entered, local.frame, context, location, ip)


def leave(entered: object) -> None:
    frame = local.frame
    if frame.entered is not entered or frame.outer is None:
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
