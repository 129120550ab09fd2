"""Runs a module in the LLVM dialect in this process, with upstream's API. It needs LLVM's tools and a linker.

The code is native: if it is wrong, or is given wrong arguments, it can crash Python.
"""

from __future__ import annotations

import ctypes
from collections.abc import Callable
from typing import Any

from ._mlir_libs import _mlirExecutionEngine as _execution_engine

__all__ = ["ExecutionEngine"]

_INTERFACE = "_mlir_ciface_"
_Packed = ctypes.CFUNCTYPE(None, ctypes.c_void_p)


class ExecutionEngine(_execution_engine.ExecutionEngine):
    """Compiles a module, and calls those of its functions that have `llvm.emit_c_interface`."""

    def lookup(self, name: str) -> Callable[[Any], None]:
        """Return a ctypes function of an array of pointers to the arguments. It keeps the code loaded."""
        address = self.raw_lookup(_INTERFACE + name)
        if not address:
            raise RuntimeError(f"Unknown function {name}")
        function: Any = _Packed(address)
        function._code = self._CAPIPtr
        return function  # type: ignore[no-any-return]

    def invoke(self, name: str, *ctypes_args: Any) -> None:
        """Call a function with a ctypes pointer to each argument, and then one to a scalar result."""
        pointers = [ctypes.cast(argument, ctypes.c_void_p) for argument in ctypes_args]
        self.lookup(name)((ctypes.c_void_p * len(pointers))(*pointers))

    def register_runtime(self, name: str, ctypes_callback: Any) -> None:
        """Define, as a ctypes function, one that the module declares with `llvm.emit_c_interface`."""
        address = ctypes.cast(ctypes_callback, ctypes.c_void_p)  # which keeps the callback alive
        self.raw_register_runtime(_INTERFACE + name, address)
