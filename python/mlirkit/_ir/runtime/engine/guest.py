"""What an engine supplies, and the file that it runs."""

from __future__ import annotations

import os
import struct

from .. import protocol

REPLY_HEADER = struct.Struct("<III")  # serial, status, size
PEEK_COMMAND, PEEK = struct.Struct("<4I"), struct.Struct(f"<{protocol.PEEK_SIZE // 4}I")
PEEK_FAILED = protocol.NO_LIMIT


class Trap(Exception):
    """The guest has stopped, and cannot be used again."""


class Guest:
    """One running copy of the core, for one caller at a time. It gets no files, network or environment."""

    failure = ""
    """Why it must not be used again."""

    def version(self) -> int:
        """Return the version of the protocol that it speaks."""
        raise NotImplementedError

    def memory_size(self) -> int:
        raise NotImplementedError

    def run(self, head: bytes, data: bytes | memoryview, is_brief: bool) -> tuple[int, bytes]:
        """Run the request that head, in whole words, and data make up. Return status and reply, or raise Trap.

        Other threads run meanwhile, unless it is brief and short.
        """
        raise NotImplementedError

    def peek(self, command: int, first: int, second: int, third: int) -> tuple[int, ...]:
        """Run a brief command. Return five words that start with its reply, or with PEEK_FAILED."""
        status, reply = self.run(bytes(12) + PEEK_COMMAND.pack(command, first, second, third), b"", True)
        return (PEEK_FAILED,) if status else PEEK.unpack_from(reply.ljust(PEEK.size, b"\0"))

    def __del__(self) -> None:
        # At exit the engine is closed too, yet other finalizers may still hold IR.
        self.failure = "the context has been finalized"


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
