"""Shows values, blocks, regions and lists of them, shortened if they are large."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Sequence

from .._ir.graph.block import Block
from .._ir.graph.operation import OperationBase
from .._ir.graph.printing import print_with
from .._ir.graph.region import Region
from .._ir.graph.value import OpResult, Value
from .._ir.runtime import protocol
from .display import MOST_LINES, Excerpt, excerpt
from .tokens import analyze, printable

_MOST_ITEMS = 100  # of a list; naming each takes time in proportion to its function
_MANY_ELEMENTS, _LONG_RESOURCE = 1 << 10, 1 << 12
_LONGEST_REPR = 300

Part = Value | Block | Region | OperationBase


def _line_of(value: Value) -> str:
    """Return the operation that defines a value, without its regions, or else the argument and its type."""
    value = value._alive()
    if type(value) is not OpResult:
        return f"{value.get_name()}: {value.type}"
    owner = value.owner.operation
    text = " ".join(print_with(owner, protocol.PRINT_SKIP_REGIONS, _MANY_ELEMENTS, _LONG_RESOURCE).split("\n")).strip()
    return text if len(owner.results) == 1 else f"{value.get_name()} of {text}"


def _lines(parts: Iterable[Part]) -> Iterator[str]:
    for part in parts:
        if isinstance(part, Value):
            yield _line_of(part)
        elif isinstance(part, Region):
            yield "{"
            yield from _lines(part)
            yield "}"
        else:
            handle = part if isinstance(part, Block) else part.operation
            yield from print_with(handle, 0, _MANY_ELEMENTS, _LONG_RESOURCE).rstrip("\n").split("\n", MOST_LINES)


def _excerpt(subject: Part | Sequence[Part]) -> Excerpt:
    try:
        if isinstance(subject, Value) and type(value := subject._alive()) is OpResult:
            shown = excerpt(value.owner)
            which = [f"The value is {value.get_name()}."] if len(value.owner.operation.results) > 1 else []
            return Excerpt(shown.lines, which + shown.notes)
        parts = [subject] if isinstance(subject, Part) else list(itertools.islice(subject, _MOST_ITEMS + 1))
        texts = list(itertools.islice(_lines(parts[:_MOST_ITEMS]), MOST_LINES + 1))
    except (MemoryError, RuntimeError) as error:
        return Excerpt([], [printable(f"This cannot be shown: {error}")])
    lines, notes = analyze(texts[:MOST_LINES]), []
    if len(lines) < len(texts):
        notes.append(f"Shortened to the first {len(lines):,} lines.")
    elif not isinstance(subject, Part) and len(parts) > _MOST_ITEMS:
        notes.append(f"Shortened to the first {_MOST_ITEMS} of {len(subject):,} items.")
    return Excerpt(lines, notes if parts else ["An empty list."])


def to_html(subject: Part | Sequence[Part]) -> str:
    return _excerpt(subject).html()


def to_repr(subject: Part | Sequence[Part]) -> str:
    """Return the IR as plain text. That of a value is one line, as it often is an item of a list."""
    if not isinstance(subject, Value):
        return _excerpt(subject).text()
    try:
        line = _line_of(subject)
    except (MemoryError, RuntimeError) as error:
        line = f"<{error}>"
    return printable(f"{type(subject).__name__}({line[:_LONGEST_REPR]}{'...' * (len(line) > _LONGEST_REPR)})")
