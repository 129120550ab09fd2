"""What an engine supplies, and the file that it runs."""

from __future__ import annotations

import os
import struct
from typing import Protocol

REPLY_HEADER = struct.Struct("<III")  # serial, status, size


class Trap(Exception):
    """The guest has stopped, and cannot be used again."""


class Guest(Protocol):
    """An instance of the module, initialized."""

    def version(self) -> int:
        """Return the version of the protocol that it speaks."""

    def memory_size(self) -> int: ...

    def run(self, head: bytes, data: bytes | memoryview) -> tuple[int, bytes]:
        """Run the request that head, in whole words, and data make up. Return status and reply, or raise Trap."""


def last_words(kept: bytes) -> str:
    """Return what the guest printed as it died, without its calls, given the bytes after the fixed area."""
    printed = kept.partition(b"\0")[0].partition(b"\n\n")[0]
    return "; ".join(printed.decode("ascii", "ignore").splitlines())


def too_large(size: int) -> MemoryError:
    return MemoryError(f"{size >> 20} MiB is more than the core takes in one piece (512 MiB)")


def module_path() -> str:
    """Return the file of the core: in the package, or in the checkout that holds it."""
    if chosen := os.environ.get("MLIRKIT_WASM"):
        return chosen
    package = os.path.abspath(os.path.join(os.path.dirname(__file__), os.pardir, os.pardir, os.pardir))
    installed = os.path.join(package, "mlirkit.wasm")
    in_checkout = os.path.join(os.path.dirname(os.path.dirname(package)), "wasm", "mlirkit.wasm")
    return in_checkout if not os.path.exists(installed) and os.path.exists(in_checkout) else installed
