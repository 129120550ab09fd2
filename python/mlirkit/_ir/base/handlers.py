"""Hands diagnostics to the user's functions. The core never calls them: they run after it has answered."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING
from weakref import ref

if TYPE_CHECKING:
    from .context import Context
    from .errors import Diagnostic, DiagnosticInfo


class DiagnosticHandler:
    """A function attached to a context. As a context manager, it detaches on exit."""

    def __init__(self, context: Context, callback: Callable[[Diagnostic], object]) -> None:
        if not callable(callback):
            raise TypeError(f"callback must be callable, not {type(callback).__name__}")
        self._context_, self._callback = ref(context), callback
        self._had_error = False
        context._handlers.append(self)

    @property
    def had_error(self) -> bool:
        """Whether the function has raised an exception."""
        return self._had_error

    @property
    def attached(self) -> bool:
        """Whether the function still gets diagnostics."""
        context = self._context_()
        return context is not None and self in context._handlers

    def detach(self) -> None:
        """Stop calling the function."""
        if (context := self._context_()) is not None and self.attached:
            context._handlers.remove(self)

    def __enter__(self) -> DiagnosticHandler:
        return self

    def __exit__(self, *exception: object) -> None:
        self.detach()

    def _handles(self, diagnostic: Diagnostic) -> bool:
        try:
            return bool(self._callback(diagnostic))
        except Exception as error:
            self._had_error = True
            print(f"MLIR Python Diagnostic handler raised exception: {error!r}", file=sys.stderr)
            return False


def emit(context: Context, diagnostic: DiagnosticInfo) -> None:
    """Offer a diagnostic to the handlers, newest first. An error that none takes goes to standard error."""
    lent = diagnostic._lend()
    if not any(handler._handles(lent) for handler in context._handlers[::-1]) and lent._is_error:
        place = f"{lent.location}: " if lent.location._id_ else ""
        print(f"{place}error: {lent.message}", file=sys.stderr)
    lent._expire()
