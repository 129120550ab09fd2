"""The location of a call that is given none: the one in scope, or a place in the user's script."""

from __future__ import annotations

import contextlib
import itertools
import os
import sys
from collections.abc import Iterator
from types import FrameType
from typing import TYPE_CHECKING, ClassVar

from . import scope
from .location import Location, as_location
from .state import resolve

if TYPE_CHECKING:
    from .context import Context

_PACKAGE = os.path.dirname(os.path.dirname(os.path.dirname(__file__))) + os.sep
_DEFAULT_DEPTH = 10
_LARGEST_DEPTH = 250  # call sites nest, and so do the name and the position in each


class TracebackSettings:
    """The members of upstream's `_mlir.globals` that govern `loc_tracebacks`.

    Whether it is on, and its limit while it is, belong to the calling thread or task.
    """

    _limit = _DEFAULT_DEPTH
    _included: ClassVar[set[str]] = set()
    _excluded: ClassVar[set[str]] = set()

    def loc_tracebacks_enabled(self) -> bool:
        return scope.traceback_depth() is not None

    def set_loc_tracebacks_enabled(self, value: bool) -> None:
        scope.set_traceback_depth(self.loc_tracebacks_frame_limit() if value else None)

    def loc_tracebacks_frame_limit(self) -> int:
        depth = scope.traceback_depth()
        return TracebackSettings._limit if depth is None else depth

    def set_loc_tracebacks_frame_limit(self, arg: int | None) -> None:
        """Keep up to so many calls. None is as many as possible."""
        limit = _LARGEST_DEPTH if arg is None else _checked_depth(arg)
        if self.loc_tracebacks_enabled():
            scope.set_traceback_depth(limit)
        else:
            TracebackSettings._limit = limit

    def register_traceback_file_inclusion(self, file: str) -> None:
        """Keep the calls in files whose paths start so, even if they are excluded or mlirkit's."""
        self._included.add(os.fspath(file))
        self._excluded.discard(os.fspath(file))

    def register_traceback_file_exclusion(self, file: str) -> None:
        """Leave out the calls in files whose paths start so."""
        self._excluded.add(os.fspath(file))
        self._included.discard(os.fspath(file))


def _checked_depth(depth: int) -> int:
    if not isinstance(depth, int) or depth < 0:
        raise TypeError(f"max_depth must be an integer that is not negative, not {depth!r}")
    return min(depth, _LARGEST_DEPTH)


@contextlib.contextmanager
def loc_tracebacks(*, max_depth: int | None = None) -> Iterator[None]:
    """Give each operation that this thread or task builds without `loc=` the stack of calls that built it.

    Up to max_depth calls are kept, innermost first: by default 10. Those inside mlirkit are left out.
    """
    outer = scope.traceback_depth()
    depth = TracebackSettings().loc_tracebacks_frame_limit() if max_depth is None else _checked_depth(max_depth)
    try:
        scope.set_traceback_depth(depth)
        yield
    finally:
        scope.set_traceback_depth(outer)


def _user_frames() -> Iterator[FrameType]:
    frame: FrameType | None = sys._getframe()
    included, excluded = tuple(TracebackSettings._included), (_PACKAGE, *TracebackSettings._excluded)
    while frame is not None and frame.f_globals.get("__name__") != "runpy":  # which only launches the script
        if not frame.f_code.co_filename.startswith(excluded) or frame.f_code.co_filename.startswith(included):
            yield frame
        frame = frame.f_back


def _remembered(context: Context, location: Location, frame: FrameType) -> Location:
    """Note which line a location stands for, so that an error there can show it."""
    context._script_lines[hash(location)] = frame.f_code.co_filename, frame.f_lineno
    return location


def line_of_call(context: Context) -> Location:
    """Return the file and line from which mlirkit was called."""
    frame = next(_user_frames(), None)
    if frame is None:
        return Location.unknown(context)
    return _remembered(context, Location.file(frame.f_code.co_filename, frame.f_lineno or 0, 0, context=context), frame)


def _call(context: Context, frame: FrameType) -> Location:
    code = frame.f_code
    key = (_call, code, code.co_filename, frame.f_lasti)
    if key not in context._node_ids:
        if sys.version_info >= (3, 11):
            position = next(itertools.islice(code.co_positions(), frame.f_lasti // 2, None))
            line, end_line, column, end_column = (part or 0 for part in position)
            place, name = Location.file(code.co_filename, line, column, end_line, end_column, context), code.co_qualname
        else:
            place, name = Location.file(code.co_filename, frame.f_lineno or 0, 0, context), code.co_name
        context._node_ids[key] = Location.name(name, place, context)._id_
    return Location._at(context, context._node_ids[key])


def traceback(context: Context, depth: int) -> Location:
    """Return the innermost calls on the stack."""
    frames = list(itertools.islice(_user_frames(), depth))
    if not frames:
        return Location.unknown(context)
    callee, *callers = (_call(context, frame) for frame in frames)
    return _remembered(context, Location.callsite(callee, callers, context) if callers else callee, frames[0])


def locate(loc: Location | None, context: Context | None = None) -> Location:
    """Return loc, or else the location in scope, or else the line of the user's call.

    With a context, the result belongs to it.
    """
    if loc is not None:
        return as_location(loc, context)
    context, in_scope = resolve(context), scope.innermost().location
    if in_scope is not None and in_scope._ctx_ is context:
        return in_scope
    return line_of_call(context)


def locate_operation(loc: Location | None, context: Context | None = None) -> Location:
    """As `locate`, but under `loc_tracebacks` the stack of calls comes before the location in scope."""
    depth = scope.traceback_depth()
    if loc is None and depth is not None:
        return traceback(resolve(context), depth)
    return locate(loc, context)
