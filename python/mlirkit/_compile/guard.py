"""What surrounds a call of native code: it turns a fault into a return, bounds the stack and frees the heap."""

from __future__ import annotations

import contextlib
import ctypes
from collections.abc import Iterator
from typing import Any

from .. import ir
from . import stack
from .errors import RunError, run_error
from .library import Library
from .runtime import NOT_ALLOCATED, Call


class Guard:
    """Makes the calls of a module's code."""

    def __init__(self, module: ir.Operation) -> None:
        """Take from a module what the step "guard" left."""
        attributes: Any = module.attributes
        self._is_open = attributes["mlirkit.is_open"].value
        self._faults = [
            (kind.value, message.value_bytes.decode(errors="replace"), ir.Location.from_attr(location, module.context))
            for kind, message, location in attributes["mlirkit.faults"]
        ]
        del attributes["mlirkit.faults"]

    def error(self, fault: int, function: str) -> RunError:
        return run_error(*self._faults[fault - 1], function)

    def load(self, library: Library) -> None:
        pointer = ctypes.c_void_p
        self._guard = ctypes.CFUNCTYPE(None, pointer, pointer, pointer)(library.address("mlirkit.guard"))
        self._take = ctypes.CFUNCTYPE(ctypes.c_uint8, pointer, pointer)(library.address("mlirkit.take"))
        self._release = ctypes.CFUNCTYPE(None, pointer)(library.address("mlirkit.release"))
        self._free = ctypes.CFUNCTYPE(None, pointer)(library.address("mlirkit.dispose"))

    @contextlib.contextmanager
    def call(self, name: str, entry: int, arguments: object) -> Iterator[Results]:
        """Run a packed entry, or raise RunError. The buffers that it leaves are freed at the end of the block."""
        call = Call(None, None, stack.limit(), 0, self._is_open)
        results = Results(self, name, ctypes.addressof(call))
        try:
            self._guard(results.call, entry, arguments)
            if call.fault:
                raise self.error(call.fault, name)
            yield results
        finally:
            for address in results.owned:
                self._free(address)
            if call.buffers:
                self._release(results.call)


class Results:
    """The memory that a call hands to its caller. Several results may share a buffer."""

    def __init__(self, guard: Guard, name: str, call: int) -> None:
        self._guard, self._name, self.call = guard, name, call
        self.owned: set[int] = set()

    def claim(self, buffer: int) -> None:
        """Take over a result's buffer before it is read."""
        if buffer not in self.owned and not self._guard._take(self.call, buffer) & 1:
            raise self._guard.error(NOT_ALLOCATED, self._name)
        self.owned.add(buffer)
