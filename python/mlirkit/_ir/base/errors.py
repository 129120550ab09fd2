"""Diagnostics, and the exceptions that failed requests become."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ..runtime import protocol
from ..runtime.message import Reader, decode
from . import hooks
from .handlers import emit
from .location import Location
from .numbered import Numbered

if TYPE_CHECKING:
    from .context import Context


def abridged(line: str) -> str:
    """Cut the middle out of what is too long to read, as the core does in messages."""
    return line if len(line) <= 20_000 else f"{line[:1000]}...{line[-200:]}"


class DiagnosticSeverity(Numbered):
    """How grave a diagnostic is."""

    ERROR = 0
    WARNING = 1
    NOTE = 2
    REMARK = 3


class DiagnosticInfo:
    """A message about a place in the IR or in its text. `DiagnosticInfo(diagnostic)` copies one."""

    _expired = False

    def __init__(
        self,
        diag: DiagnosticInfo | DiagnosticSeverity,
        location: Location | None = None,
        message: str = "",
        notes: Sequence[DiagnosticInfo] = (),
    ) -> None:
        if isinstance(diag, DiagnosticInfo):
            location, message, notes = diag._location, diag._message, diag._notes
        if location is None:
            raise TypeError(f"diag must be a Diagnostic, not {type(diag).__name__}")
        self._severity: DiagnosticSeverity = diag._severity if isinstance(diag, DiagnosticInfo) else diag
        self._location: Location = location
        self._message: str = message
        self._notes: Sequence[DiagnosticInfo] = tuple(notes)

    def _valid(self) -> DiagnosticInfo:
        if self._expired:
            raise ValueError("Diagnostic is invalid (used outside of callback); keep DiagnosticInfo(diagnostic)")
        return self

    @property
    def severity(self) -> DiagnosticSeverity:
        """How grave it is."""
        return self._valid()._severity

    @property
    def location(self) -> Location:
        """The place that it is about."""
        return self._valid()._location

    @property
    def message(self) -> str:
        """The text, without the place."""
        return self._valid()._message

    @property
    def notes(self) -> Sequence[DiagnosticInfo]:
        """The diagnostics that add to it."""
        return [DiagnosticInfo(note) for note in self._valid()._notes]

    def __str__(self) -> str:
        return "<Invalid Diagnostic>" if self._expired else self._message

    @property
    def _is_error(self) -> bool:
        return self._severity is DiagnosticSeverity.ERROR

    def _lend(self) -> Diagnostic:
        """Return a copy for handlers, which `_expire` takes back."""
        return Diagnostic(self._severity, self._location, self._message, [note._lend() for note in self._notes])

    def _expire(self) -> None:
        self._expired = True
        for note in self._notes:
            note._expire()

    def _script_line(self) -> str:
        """Return the line of the user's script that the location was made from, if it was."""
        import linecache

        place = self.location._ctx_._script_lines.get(hash(self.location))
        line = linecache.getline(*place).strip() if place and self._is_error else ""
        return line and f"\n    {line}"

    def _render(self, label: str) -> str:
        place = abridged(str(self.location)[len("loc(") : -len(")")])
        text = f"\n{label}: {place}: " + self.message.replace("\n", "\n  ")
        return text + self._script_line() + "".join(note._render(" note") for note in self.notes)


class Diagnostic(DiagnosticInfo):
    """What a handler is called with. It is invalid once that returns; `DiagnosticInfo(diagnostic)` lasts."""

    @property
    def notes(self) -> Sequence[DiagnosticInfo]:
        """The diagnostics that add to it, as a tuple."""
        return self._valid()._notes


class MLIRError(Exception):
    """Invalid IR or text. `error_diagnostics` has the details as data."""

    # For a notebook's display.
    _source = ("", "")  # the name and the text that were being parsed
    _shows_calls = True
    _advice = ""

    def __init__(self, message: str, error_diagnostics: Sequence[DiagnosticInfo] = ()) -> None:
        self.message, self.error_diagnostics = message, [DiagnosticInfo(d) for d in error_diagnostics]
        details = "".join(d._render("error") for d in self.error_diagnostics)
        super().__init__(f"{message}:{details}" if details else message)

    def __reduce__(self) -> tuple[type[MLIRError], tuple[str]]:
        # Locations belong to a context, so only the text can reach another process.
        return type(self), (str(self),)

    def _render_traceback_(self) -> list[str]:
        """Return what IPython shows in place of a traceback."""
        return hooks.render_error(self)

    def _repr_pretty_(self, printer: Any, _: bool) -> None:
        printer.text("\n".join(hooks.render_error(self)))


def within(text: bytes, error: MLIRError) -> MLIRError:
    """Return an error in parsing text with that text in place of a file's name, as upstream has it."""

    def renamed(diagnostic: DiagnosticInfo) -> DiagnosticInfo:
        place = diagnostic.location
        if place.is_a_file() and place.filename == "-":
            line, col, end_line, end_col = place._parts.ints
            place = place.file(abridged(decode(text)), line, col, end_line, end_col, place._ctx_)
        return DiagnosticInfo(diagnostic.severity, place, diagnostic.message, [*map(renamed, diagnostic.notes)])

    return MLIRError(error.message, [*map(renamed, error.error_diagnostics)])


def read_diagnostics(context: Context, reply: Reader) -> list[DiagnosticInfo]:
    diagnostics: list[DiagnosticInfo] = []
    for _ in range(reply.word()):
        severity, location = DiagnosticSeverity(reply.word()), Location._at(context, reply.word())
        reply.data(), reply.word(), reply.word()  # the position, which the location holds too
        diagnostics.append(Diagnostic(severity, location, reply.string(), read_diagnostics(context, reply)))
    return diagnostics


def emit_warnings(context: Context, reply: Reader) -> None:
    """Emit the diagnostics that a reply goes on with."""
    for warning in read_diagnostics(context, reply):
        emit(context, warning)


def exception_for(context: Context, status: int, data: bytes, title: str) -> Exception:
    """Return the exception for a reply. title says what was being done."""
    diagnostics = read_diagnostics(context, Reader(data))
    if status == protocol.STATUS_INVALID:
        while context.emit_error_diagnostics and diagnostics:
            emit(context, diagnostics.pop(0))
        return MLIRError(title or "Invalid IR", diagnostics)
    message = "\n".join(d.message for d in diagnostics)
    if status == protocol.STATUS_ARGUMENT:
        return ValueError(message)
    return RuntimeError(message)


class GlobalDebug:
    """Upstream's switch for LLVM's debug output. As in a release build of LLVM, there is none to show."""

    flag = False

    @staticmethod
    def set_types(types: str | Sequence[str]) -> None:
        """Do nothing."""
