"""The faults of running code."""

from __future__ import annotations

from .. import ir
from .._ir.base import hooks


class RunError(ValueError):
    """Running code met a fault. `kind` names it, as "out of bounds" does, and `location` is that of the operation."""

    __module__ = "mlirkit.compile"

    def __init__(self, message: str, kind: str = "assertion", location: ir.Location | None = None) -> None:
        super().__init__(message)
        self.kind, self.location = kind, location

    def _render_traceback_(self) -> list[str]:
        """Return what IPython shows in place of a traceback."""
        return hooks.render_error(self)

    def __reduce__(self) -> tuple[object, ...]:
        # A location cannot leave its process, and the message has its text.
        return type(self), (*self.args, self.kind)


def run_error(kind: str, message: str, location: ir.Location, function: str) -> RunError:
    what = "an assertion failed" if kind == "assertion" else kind
    return RunError(f"{what} in @{function}: {message}, at {location}", kind, location)
