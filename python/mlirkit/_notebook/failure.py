"""What IPython shows in place of the traceback of an MLIRError."""

from __future__ import annotations

import linecache
import sys
import traceback
from collections.abc import Iterator

from .._ir.base.errors import DiagnosticInfo, MLIRError
from .._ir.base.location import Location
from .tokens import printable

_BOLD, _PLAIN = "\x1b[1m", "\x1b[0m"  # no color shows on the error background of both of JupyterLab's themes
_NOT_THE_USERS = ("mlirkit", "IPython")
_REACH = 100  # characters of a long line that are shown on each side of the column
_MOST_LINES, _LONGEST_LINE = 20, 600  # of a message, which may hold a whole function
_MOST_CALLS = 12
# In these errors the location's file name is the text that was parsed.
_NAMED_BY_TEXT = ("Unable to parse attribute", "Unable to parse type")

cell_texts: dict[str, str] = {}
"""The text of each `%%mlir` cell, by the file name in its locations."""


def render(error: MLIRError) -> list[str]:
    """Return the lines that show the user's calls, then each diagnostic with the line that it is about."""
    lines = list(_calls(error)) if error._shows_calls else []
    lines.append(f"{_BOLD}{type(error).__name__}{_PLAIN}: {printable(error.message)}")
    for diagnostic in error.error_diagnostics:
        lines += _diagnostic(error, diagnostic, None)
    return lines + [error._advice] * bool(error._advice)


def _calls(error: MLIRError) -> Iterator[str]:
    calls = []
    for frame, number in traceback.walk_tb(error.__traceback__):
        package, file = str(frame.f_globals.get("__name__")).partition(".")[0], frame.f_code.co_filename
        if package not in _NOT_THE_USERS and not file.endswith(" (generated)"):
            calls.append((file, number))
    left_out = range(_MOST_CALLS // 2, len(calls) - _MOST_CALLS // 2)
    for index, (file, number) in enumerate(calls):
        if index not in left_out or len(left_out) == 1:
            yield _place(file, number)
            yield from _quote(linecache.getline(file, number), number, 0)
        elif index == left_out.start:
            yield f"... {len(left_out):,} more calls ..."


def _diagnostic(error: MLIRError, diagnostic: DiagnosticInfo, previous: Location | None) -> Iterator[str]:
    location = diagnostic.location
    yield f"{_BOLD}{diagnostic.severity.name.lower()}{_PLAIN}: {_shortened(diagnostic.message)}"
    if location != previous and location._id_:
        if call := location._ctx_._script_lines.get(hash(location)):
            yield "  " + _place(*call)
            yield from _quote(linecache.getline(*call), call[1], 0)
        elif location.is_a_file():
            file, number = location.filename, location.start_line
            file, text = ("-", file) if error.message in _NAMED_BY_TEXT else (file, _parsed_text(error, file))
            lines = text.split("\n", max(number, 0))
            yield "  " + _place(file, number)
            yield from _quote(lines[number - 1] if 0 < number <= len(lines) else "", number, location.start_col)
        else:
            yield "  " + _shortened(str(location))
    for note in diagnostic.notes:
        yield from _diagnostic(error, note, location)


def _shortened(message: str) -> str:
    lines = [line if len(line) <= _LONGEST_LINE else line[:_LONGEST_LINE] + "..." for line in message.split("\n")]
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 2 : -1] = ["..."]
    return printable("\n".join(lines))


def _parsed_text(error: MLIRError, file: str) -> str:
    """Return the text that was parsed under a name, or "". No file is opened, as the IR may name any."""
    name, text = error._source
    return text if name == file else cell_texts.get(file, "")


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
