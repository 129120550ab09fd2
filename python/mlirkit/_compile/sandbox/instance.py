"""What an engine supplies to run a compiled function. `docs/wasm.md` has the module's side."""

from __future__ import annotations

from collections.abc import Callable

Write = Callable[[bytes], object]
"""Takes what the code prints, which may be nothing. It ends the call by raising an exception."""


class Stopped(Exception):
    """The code trapped."""


class Instance:
    """A module with a memory of its own, for one call at a time."""

    def reset(self) -> None:
        raise NotImplementedError

    def allocate(self, size: int) -> int:
        """Return an address, or 0. size is below 4 GiB."""
        raise NotImplementedError

    def run(self, frame: int, write: Write) -> None:
        """Run the function. Raise Stopped, or what write or a signal's handler raises."""
        raise NotImplementedError

    def memory_size(self) -> int:
        raise NotImplementedError

    def view(self, address: int, size: int) -> memoryview:
        """Return bytes that are in the memory, or a copy of them. They last as long as the instance."""
        raise NotImplementedError

    def commit(self, address: int, view: memoryview) -> None:
        """Make sure that the memory has what was written to a view."""


class Code:
    """A module that an engine has compiled."""

    def instantiate(self) -> Instance:
        raise NotImplementedError
