"""Runs mlirkit.wasm: on wasmtime, or under Pyodide on the JavaScript engine."""

from __future__ import annotations

import sys
from collections.abc import Callable

from .. import protocol
from .guest import Guest, Trap, module_path

__all__ = ["Instance", "describe", "module_path"]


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


class Instance:
    """One running copy of the core. It gets no files, network or environment."""

    def __init__(self) -> None:
        self._guest = _start()
        if (version := self._guest.version()) != protocol.VERSION:
            raise RuntimeError(f"{module_path()} speaks protocol {version}, not {protocol.VERSION}")
        self._busy = False
        self.failure = ""
        self.serial = 0

    def is_reusable(self, _largest: int = 96 << 20, _exiting: Callable[[], bool] = sys.is_finalizing) -> bool:
        """Say whether the instance is worth keeping: only dropping it returns its memory."""
        return not (self.failure or _exiting()) and self._guest.memory_size() <= _largest

    def fail(self, reason: str) -> None:
        """Make each later exchange raise the first reason that was given."""
        self.failure = self.failure or f"this context is lost, because {reason}"

    def __del__(self) -> None:
        # At exit the guest is closed too, yet other finalizers may still hold IR.
        self.failure = "the context has been finalized"

    def exchange(self, head: bytes, data: bytes | memoryview) -> tuple[int, bytes]:
        """Send head, which is whole words, and then data, padded to whole words. Return status and reply."""
        if self.failure:
            raise RuntimeError(self.failure)
        if self._busy:
            raise RuntimeError("a context was used by a finalizer or signal handler while it was busy")
        try:
            self._busy = True
            return self._guest.run(head, data)
        except Trap as error:
            self.fail(f"its instance of the core stopped: {error}")
            raise RuntimeError(self.failure) from None
        finally:
            self._busy = False
