"""Finds the lines of `%%mlir` cells behind locations, even if their operations bring a `loc(...)` of their own."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterator, Sequence

from .._ir.base.context import Context
from .._ir.base.errors import DiagnosticInfo, MLIRError
from .._ir.base.location import Location
from .._ir.graph.module import parse_module
from .display import operations_in

_TOKENS = re.compile(r'"[^"\\\n]*(?:\\.[^"\\\n]*)*"|//.*|=\s*loc\b|(?<![\w$.#!%@^])loc\s*\(|[()]')

cell_texts: dict[str, str] = {}
"""The text of each `%%mlir` cell, by the file name in its locations."""


def _without_locations(text: str) -> str:
    """Return text with spaces for each trailing `loc(...)`, so that the parser gives positions in their place."""
    pieces, end, depth = [], 0, 0
    for found in _TOKENS.finditer(text):
        if not depth and found[0].startswith("loc"):
            pieces.append(text[end : found.start()])
            end, depth = found.start(), 1
        elif depth and found[0][0] not in '"/=':
            depth += -1 if found[0] == ")" else 1
            if not depth:
                pieces.append(re.sub(rb"[^\n]", b" ", text[end : found.end()].encode(errors="replace")).decode())
                end = found.end()
    return "".join(pieces) + text[end:]


def flattened(diagnostics: Sequence[DiagnosticInfo]) -> Iterator[DiagnosticInfo]:
    for diagnostic in diagnostics:
        yield diagnostic
        yield from flattened(diagnostic.notes)


def positions_in_source(error: MLIRError) -> list[Location]:
    """Return where each diagnostic and note is in the text that failed to parse, if `loc(...)` may have hidden that."""
    (name, text), wanted = error._source, list(flattened(error.error_diagnostics))
    if wanted and (bare := _without_locations(text)) != text:
        try:
            parse_module(bare, name, wanted[0].location.context)
        except MLIRError as again:
            found = list(flattened(again.error_diagnostics))
            if len(found) == len(wanted) and found[0].message == wanted[0].message:
                return [diagnostic.location for diagnostic in found]
        except (MemoryError, RuntimeError):
            pass
    return []


def _positions(name: str, text: str, context: Context, location: Location) -> list[Location]:
    if (bare := _without_locations(text)) == text:
        return []
    with contextlib.suppress(MemoryError, MLIRError, RuntimeError):
        own, parsed = (operations_in(parse_module(each, name, context).operation) for each in (text, bare))
        return [twin.location for op, twin in zip(own, parsed, strict=True) if op.location == location]
    return []


def position_in_cells(location: Location) -> Location | None:
    """Return where the latest cell that spells a location has it, if only one operation there does."""
    for name, text in reversed(cell_texts.items()):
        if found := _positions(name, text, location.context, location):
            return found[0] if len(found) == 1 else None
    return None
