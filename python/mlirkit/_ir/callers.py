"""Locations that point at the user's script."""

from __future__ import annotations

import contextlib
import itertools
import os
import sys
from collections.abc import Iterator
from types import FrameType

from . import scope
from .context import Context
from .location import Location

_PACKAGE = os.path.dirname(os.path.dirname(__file__)) + os.sep
_DEFAULT_DEPTH = 10
_LARGEST_DEPTH = 250  # call sites nest, and so do the name and the position in each


@contextlib.contextmanager
def loc_tracebacks(*, max_depth: int | None = None) -> Iterator[None]:
    """Give each operation that this thread builds without `loc=` the stack of calls that built it.

    Up to max_depth calls are kept, innermost first: by default 10. Those inside mlirkit are left out.
    """
    outer = scope.local.traceback_depth
    if max_depth is None:
        max_depth = _DEFAULT_DEPTH if outer is None else outer
    elif not isinstance(max_depth, int) or max_depth < 0:
        raise TypeError(f"max_depth must be an integer that is not negative, not {max_depth!r}")
    try:
        scope.set_traceback_depth(min(max_depth, _LARGEST_DEPTH))
        yield
    finally:
        scope.set_traceback_depth(outer)


def _user_frames() -> Iterator[FrameType]:
    frame: FrameType | None = sys._getframe()
    while frame is not None:
        if not frame.f_code.co_filename.startswith(_PACKAGE):
            yield frame
        frame = frame.f_back


def _remembered(context: Context, location: Location, frame: FrameType) -> Location:
    """Note which line a location stands for, so that an error there can show it."""
    context._script_lines[location._id] = frame.f_code.co_filename, frame.f_lineno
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
        context._node_ids[key] = Location.name(name, place, context)._id
    return Location._at(context, context._node_ids[key])


def traceback(context: Context, depth: int) -> Location:
    """Return the innermost calls on the stack."""
    frames = list(itertools.islice(_user_frames(), depth))
    if not frames:
        return Location.unknown(context)
    callee, *callers = (_call(context, frame) for frame in frames)
    return _remembered(context, Location.callsite(callee, callers, context) if callers else callee, frames[0])
