"""What IPython shows in place of the traceback of an error of mlirkit's."""

from __future__ import annotations

import contextlib
import linecache
import os
import sys
import traceback
from collections.abc import Iterator
from types import FrameType

from .._ir.base.errors import DiagnosticSeverity, MLIRError
from .._ir.base.location import Location
from .origins import cell_texts, flattened, position_in_cells, positions_in_source
from .tokens import printable

_BOLD, _PLAIN = "\x1b[1m", "\x1b[0m"  # no color shows on the error background of both of JupyterLab's themes
_NOT_THE_USERS = ("mlirkit", "IPython")
_REACH = 100  # characters of a long line that are shown on each side of the column
_MOST_LINES, _LONGEST_LINE = 20, 600  # of a message, which may hold a whole function
_MOST_CALLS, _MOST_CAUSES, _DEEPEST_CALL = 12, 5, 4
_FOLDER = os.path.dirname(os.path.dirname(__file__)) + os.sep
_LIBRARY = sys.stdlib_module_names - {"__main__"}
_NO_PLACE = "  Its location is unknown. An operation that is built with no ir.Location in scope has its line."
# In these errors the location's file name is the text that was parsed.
_NAMED_BY_TEXT = ("Unable to parse attribute", "Unable to parse type")


def _package(frame: FrameType) -> str:
    if frame.f_code.co_filename.endswith(" (generated)") or frame.f_code.co_filename.startswith(_FOLDER):
        return "mlirkit"
    return str(frame.f_globals.get("__name__")).partition(".")[0]


def is_ours(frame: FrameType) -> bool:
    return _package(frame) == "mlirkit"


def raised_by_us(error: BaseException) -> bool:
    """Say whether an error comes from mlirkit, or from the standard library that it called."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    frames = [frame for frame in frames if _package(frame) not in _LIBRARY]
    return bool(frames) and is_ours(frames[-1])


def render(error: BaseException) -> list[str]:
    """Return the lines that show the user's calls and the message, then the lines that the error is about."""
    lines = _alone(error)
    for _ in range(_MOST_CAUSES):
        is_cut_off = error.__suppress_context__ and not raised_by_us(error)
        if (earlier := error.__cause__ or (None if is_cut_off else error.__context__)) is None:
            break
        if any(_calls(error := earlier)):  # one that mlirkit only reworded adds nothing
            lines = [*_alone(earlier), "", "That led to:", *lines]
    return lines


def _alone(error: BaseException) -> list[str]:
    lines = list(_calls(error)) if getattr(error, "_shows_calls", True) else []
    accesses = getattr(error, "accesses", ()) if raised_by_us(error) else ()  # a kernel's RunError has a line for each
    text = error.message if isinstance(error, MLIRError) else str(error)
    message = _shortened(text.partition("\n")[0] if accesses else text)
    lines.append(f"{_BOLD}{type(error).__name__}{_PLAIN}{': ' * bool(message)}{message}")
    if isinstance(error, MLIRError):
        lines += [*_diagnostics(error), *[error._advice] * bool(error._advice)]
    elif accesses:
        for access in accesses:
            lines.append(_shortened(str(access._replace(location=None))))
            with contextlib.suppress(RuntimeError):  # its context may be lost
                lines += _located(access.location, None) if access.location else ()
    elif isinstance(location := getattr(error, "location", None), Location):  # as a RunError has
        with contextlib.suppress(RuntimeError):  # its context may be lost
            lines += _located(location, None)
    return lines + [_shortened(str(note)) for note in getattr(error, "__notes__", ())]


def _calls(error: BaseException) -> Iterator[str]:
    calls, is_inside = [], False
    for frame, number in traceback.walk_tb(error.__traceback__):
        package = _package(frame)
        is_inside = package in _NOT_THE_USERS or (is_inside and package in _LIBRARY)
        if not is_inside:
            calls.append((frame.f_code.co_filename, number))
    left_out = range(_MOST_CALLS // 2, len(calls) - _MOST_CALLS // 2)
    for index, (file, number) in enumerate(calls):
        if index not in left_out or len(left_out) == 1:
            yield _place(file, number)
            yield from _quote(linecache.getline(file, number), number, 0)
        elif index == left_out.start:
            yield f"... {len(left_out):,} more calls ..."


def _diagnostics(error: MLIRError) -> Iterator[str]:
    positions, latest = positions_in_source(error), None
    for index, diagnostic in enumerate(flattened(error.error_diagnostics)):
        yield f"{_BOLD}{diagnostic.severity.name.lower()}{_PLAIN}: {_shortened(diagnostic.message)}"
        location = positions[index] if positions else diagnostic.location
        is_note = diagnostic.severity is DiagnosticSeverity.NOTE
        points = is_note and diagnostic.message.endswith("here")
        if is_note and location == latest and not points:
            continue
        if not location._id_:
            yield from [_NO_PLACE] * points
        elif is_note and location == latest and (call := location._ctx_._script_lines.get(hash(location))):
            yield f"  {_place(*call)} too, which may have run more than once"
        else:
            yield from _located(location, error)
        if location != diagnostic.location and diagnostic.location._id_:
            yield "  from " + _shortened(str(diagnostic.location))
        latest = location if not is_note else latest


def _located(location: Location, error: MLIRError | None, depth: int = 0) -> Iterator[str]:
    """Yield the place that a location stands for with its line, and for an inlined operation those of the calls."""
    source = error._source if error else ("", "")
    if call := location._ctx_._script_lines.get(hash(location)):
        yield "  " + _place(*call)
        yield from _quote(linecache.getline(*call), call[1], 0)
        return
    is_parsed = location.is_a_file() and (location.filename == source[0] or location.filename in cell_texts)
    if not is_parsed and not depth and location._id_ and (position := position_in_cells(location)):
        yield from _located(position, None, 1)
        yield "  from " + _shortened(str(location))
    elif location.is_a_file():
        file, number = location.filename, location.start_line
        text = source[1] if file == source[0] else cell_texts.get(file, "")  # no file is opened: the IR may name any
        if error and error.message in _NAMED_BY_TEXT:
            file, text = "-", file
        lines = text.split("\n", max(number, 0))
        yield "  " + _place(file, number)
        yield from _quote(lines[number - 1] if 0 < number <= len(lines) else "", number, location.start_col)
    elif location.is_a_callsite() and depth < _DEEPEST_CALL:
        yield from _located(location.callee, error, depth + 1)
        yield "  called from"
        yield from _located(location.caller, error, depth + 1)
    elif location._id_:
        yield "  " + _shortened(str(location))


def _shortened(message: str) -> str:
    lines = [line if len(line) <= _LONGEST_LINE else line[:_LONGEST_LINE] + "..." for line in message.split("\n")]
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 2 : -1] = ["..."]
    return printable("\n".join(lines))


def _place(file: str, number: int) -> str:
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if file in cell_texts:
        file = f"Cell {file}"
    elif shell is not None and (cell := shell.compile.format_code_name(file)):
        file = " ".join(cell)
    return f"{'The text' if file == '-' else _shortened(file)}, line {number}"


def _quote(line: str, number: int, column: int) -> Iterator[str]:
    """Yield a numbered line, and a caret if column, which counts bytes from 1, is not 0."""
    if not line.strip():
        return
    data, at = line.rstrip().encode("utf-8", "replace"), max(column - 1, 0)
    before, after = (printable(part.decode("utf-8", "replace")).replace("\t", " ") for part in (data[:at], data[at:]))
    before = before if len(before) <= _REACH else "..." + before[-_REACH:]
    after = after if len(after) <= 2 * _REACH else after[: 2 * _REACH] + "..."
    yield f"{number:>6} | {before}{after}"
    if column:
        yield f"{'':>6} | {' ' * len(before)}{_BOLD}^{_PLAIN}"
