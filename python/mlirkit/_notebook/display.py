"""Shows an operation as highlighted text, shortened if it is large."""

from __future__ import annotations

from typing import NamedTuple

from .._ir.graph.module import Module
from .._ir.graph.operation import Operation, OperationBase
from .._ir.graph.walk import WalkResult
from .._ir.runtime import protocol
from .._ir.runtime.message import Reader
from . import markup
from .tokens import Line, analyze, printable

MOST_LINES = 1000
_MOST_BYTES = 1 << 22  # of the core's text


def operation_of(subject: object, what: str) -> Operation:
    if not isinstance(subject, Module | OperationBase):
        raise TypeError(f"{what} must be a Module or an operation, not {type(subject).__name__}")
    return subject.operation


def operations_in(root: Operation) -> list[Operation]:
    """Return root and all operations in it."""
    found: list[Operation] = []

    def visit(op: Operation) -> WalkResult:
        found.append(op.operation)
        return WalkResult.ADVANCE

    root.walk(visit)
    return found


class Excerpt(NamedTuple):
    """The start of an operation's text, and notes on what it lacks."""

    lines: list[Line]
    notes: list[str]

    def html(self) -> str:
        return markup.view(markup.listing(self.lines) if self.lines else "", self.notes)

    def text(self) -> str:
        return "\n".join([line.text for line in self.lines] + [f"// {note}" for note in self.notes])


def excerpt(subject: Module | OperationBase) -> Excerpt:
    """Return what there is to show of an operation. If it is erased or cannot be printed, that is only a note."""
    op = subject.operation
    try:
        context = op._context_()
        reply = Reader(context._send((protocol.CMD_EXCERPT, op._h, _MOST_BYTES)))
    except (MemoryError, RuntimeError) as error:
        return Excerpt([], [printable(f"This operation cannot be shown: {error}")])
    count, is_valid, outside, text, has_more = reply.word(), reply.word(), reply.string(), reply.string(), reply.word()

    texts = text.rstrip("\n").split("\n", MOST_LINES)
    names = [name.partition("#")[0] for name in outside.split("\n")]
    lines = analyze(texts[:MOST_LINES], names)

    notes = []
    if not is_valid:
        notes.append("This IR, or the IR around it, is not valid, so it is in generic form. verify() says why.")
    if has_more or len(lines) < len(texts):
        notes.append(f"Shortened to the first {len(lines):,} lines, of {count:,} operations. print() shows all.")
    elif "dense_resource<__elided__>" in text or any(token.kind == "gap" for line in lines for token in line.tokens):
        notes.append("Large constants and long lines are shortened. print() shows all.")
    return Excerpt(lines, notes)


def to_html(subject: Module | OperationBase) -> str:
    return excerpt(subject).html()


def to_bundle(subject: Module | OperationBase) -> dict[str, str]:
    """Return the forms of an operation by their media types."""
    shown = excerpt(subject)
    return {"text/html": shown.html(), "text/plain": shown.text()}
