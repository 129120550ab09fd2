"""The faults of running code."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from .. import ir
from .._ir.base import hooks


class Access(NamedTuple):
    """What one thread of a kernel did. One that never came to a barrier has no location."""

    block: tuple[int, ...]
    thread: tuple[int, ...]
    message: str
    location: ir.Location | None

    def __str__(self) -> str:
        place = "" if self.location is None else f", at {self.location}"
        return f"thread {self.thread} of block {self.block}: {self.message}{place}"


class RunError(ValueError):
    """Running code met a fault. `kind` names it, as "out of bounds" does, and `location` is that of the operation.

    A kernel's has `accesses`: one, or two for a race or a divergent barrier. It has `buffer` and `index` if they apply.
    """

    __module__ = "mlirkit.compile"

    buffer: str | None = None
    index: tuple[int, ...] | None = None
    accesses: Sequence[Access] = ()

    def __init__(self, message: str, kind: str = "assertion", location: ir.Location | None = None) -> None:
        super().__init__(message)
        self.kind, self.location = kind, location

    def _render_traceback_(self) -> list[str]:
        """Return what IPython shows in place of a traceback."""
        return hooks.render_error(self)

    def _repr_pretty_(self, printer: Any, _: bool) -> None:
        printer.text("\n".join(hooks.render_error(self)))

    def __reduce__(self) -> tuple[object, ...]:
        # A location cannot leave its process, and the message has its text.
        accesses = tuple(access._replace(location=None) for access in self.accesses)
        return type(self), (*self.args, self.kind), {"buffer": self.buffer, "index": self.index, "accesses": accesses}


def _title(kind: str, function: str) -> str:
    return f"{'an assertion failed' if kind == 'assertion' else kind} in @{function}"


def run_error(kind: str, message: str, location: ir.Location, function: str) -> RunError:
    return RunError(f"{_title(kind, function)}: {message}, at {location}", kind, location)


def kernel_error(
    kind: str, buffer: str | None, index: tuple[int, ...] | None, accesses: Sequence[Access], function: str
) -> RunError:
    title = _title(kind, function)
    if buffer:
        title += f": {buffer}" if index is None else f": element {list(index)} of {buffer}"
    error = RunError("\n  ".join([title, *map(str, accesses)]), kind, accesses[0].location)
    error.buffer, error.index, error.accesses = buffer, index, tuple(accesses)
    return error
