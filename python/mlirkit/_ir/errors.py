"""Diagnostics, and the exceptions that failed requests become."""

from __future__ import annotations

import enum
from collections.abc import Sequence

from . import protocol
from .context import Context
from .location import Location
from .message import Reader


class DiagnosticSeverity(enum.Enum):
    """How grave a diagnostic is."""

    ERROR = 0
    WARNING = 1
    NOTE = 2
    REMARK = 3


class DiagnosticInfo:
    """A message about a place in the IR or in its text."""

    def __init__(
        self, severity: DiagnosticSeverity, location: Location, message: str, notes: list[DiagnosticInfo]
    ) -> None:
        self.severity, self.location, self.message, self.notes = severity, location, message, notes

    def __str__(self) -> str:
        return self.message

    def _render(self, label: str) -> str:
        place = str(self.location)[len("loc(") : -len(")")]
        text = f"\n{label}: {place}: " + self.message.replace("\n", "\n  ")
        return text + "".join(note._render(" note") for note in self.notes)


class MLIRError(Exception):
    """Invalid IR or text. `error_diagnostics` has the details as data."""

    def __init__(self, message: str, error_diagnostics: Sequence[DiagnosticInfo] = ()) -> None:
        self.message, self.error_diagnostics = message, list(error_diagnostics)
        details = "".join(d._render("error") for d in self.error_diagnostics)
        super().__init__(f"{message}:{details}" if details else message)

    def __reduce__(self) -> tuple[type[MLIRError], tuple[str]]:
        # Locations belong to a context, so only the text can reach another process.
        return type(self), (str(self),)


def _read_diagnostic(context: Context, reply: Reader) -> DiagnosticInfo:
    severity, location = DiagnosticSeverity(reply.word()), Location._at(context, reply.word())
    reply.data(), reply.word(), reply.word()  # the position, which the location holds too
    message = reply.string()
    notes = [_read_diagnostic(context, reply) for _ in range(reply.word())]
    return DiagnosticInfo(severity, location, message, notes)


def exception_for(context: Context, status: int, data: bytes, title: str) -> Exception:
    """Return the exception for a reply. title says what was being done."""
    reply = Reader(data)
    diagnostics = [_read_diagnostic(context, reply) for _ in range(reply.word())]
    if status == protocol.STATUS_INVALID:
        return MLIRError(title or "Invalid IR", diagnostics)
    message = "\n".join(d.message for d in diagnostics)
    if status == protocol.STATUS_ARGUMENT:
        return ValueError(message)
    if status == protocol.STATUS_DEFERRED:
        return RuntimeError(f"{message}; the operations built after that point were dropped")
    return RuntimeError(message)
