"""Runs mlirkit.wasm: on wasmtime, or under Pyodide on the JavaScript engine."""

from __future__ import annotations

import sys
from array import array
from collections.abc import Callable

from .. import forks, protocol
from .guest import PEEK, PEEK_FAILED, Guest, Trap, module_path

__all__ = ["PEEK", "PEEK_FAILED", "Guest", "Pool", "Trap", "describe", "module_path"]


def _start() -> Guest:
    if sys.platform == "emscripten":
        from .javascript_guest import start
    else:
        from .wasmtime_guest import start
    return start()


def describe() -> str:
    """Name the engine and its version."""
    if sys.platform == "emscripten":
        import pyodide

        return f"JavaScript, under Pyodide {pyodide.__version__}"
    from importlib.metadata import version

    return f"wasmtime {version('wasmtime')}"


class Pool:
    """Lends instances of the core to contexts, and keeps a few small ones for the next."""

    MOST_IDLE = 4
    LARGEST_IDLE = 96 << 20  # bytes: only dropping an instance returns its memory

    def __init__(self) -> None:
        self._idle: list[Guest] = []
        # If only its context referred to an instance, the cycle collector could
        # close its memory in the same pass in which the context gives it back.
        self._lent: set[Guest] = set()

    def borrow(self, release: int) -> Guest:
        try:
            guest = self._idle.pop()
        except IndexError:
            with forks.starting:
                guest = _start()
            if (version := guest.version()) != protocol.VERSION:
                raise RuntimeError(f"{module_path()} speaks protocol {version}, not {protocol.VERSION}") from None
        guest.run(array("I", (0, 0, 0, protocol.CMD_RESET, release << protocol.RELEASE_SHIFT)).tobytes(), b"", False)
        self._lent.add(guest)
        return guest

    def take_back(self, guest: Guest, _exiting: Callable[[], bool] = sys.is_finalizing) -> None:
        self._lent.discard(guest)
        is_wanted = len(self._idle) < self.MOST_IDLE and not (guest.failure or _exiting())
        if is_wanted and guest.memory_size() <= self.LARGEST_IDLE:
            self._idle.append(guest)
