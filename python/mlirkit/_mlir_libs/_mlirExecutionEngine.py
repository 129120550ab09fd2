"""The part of the execution engine that upstream keeps in a native extension: symbols by their raw names."""

from __future__ import annotations

import ctypes
import os
from pathlib import Path

from .. import _files, ir
from .._compile.library import Library, Paths, support_library
from .._compile.llvm_text import without_builtins
from .._compile.tools import Tools, checked_level, operation_of
from .._ir.base.handlers import emit

__all__ = ["ExecutionEngine"]


class _Ticket:
    """Hands an engine's code to another engine. It is no capsule, so a native extension refuses it."""

    def __init__(self, library: Library, enable_object_dump: bool) -> None:
        self.library, self.enable_object_dump = library, enable_object_dump

    def __repr__(self) -> str:
        return "<stand-in for mlir.execution_engine.ExecutionEngine._CAPIPtr>"


def _installed(shared_libs: Paths, tools: Tools) -> Paths:
    """Put LLVM's support libraries in place of those that scripts expect in this folder, where upstream has them."""
    if isinstance(shared_libs, str | bytes | os.PathLike):
        return shared_libs  # which Library refuses
    here, paths = Path(__file__).resolve().parent, []
    for library in shared_libs:
        if Path(library).resolve().parent == here:
            paths += support_library(tools.path("mlir-translate"), Path(library).name.partition(".")[0])
        else:
            paths.append(os.fspath(library))
    return paths


class ExecutionEngine:
    """Compiles a module in the LLVM dialect for this machine. The code is position-independent in any case."""

    _ticket: _Ticket | None = None

    def __init__(
        self,
        module: ir.Module,
        opt_level: int = 2,
        shared_libs: Paths = (),
        enable_object_dump: bool = True,
        enable_pic: bool = False,
    ) -> None:
        operation, level = operation_of(module), checked_level(opt_level)
        tools = Tools(operation)
        try:
            operation.verify()
            code = without_builtins(tools.translate(operation))
        except ir.MLIRError as error:
            for diagnostic in error.error_diagnostics:
                emit(operation.context, diagnostic)
            raise RuntimeError("Failure while creating the ExecutionEngine.") from error
        self._ticket = _Ticket(Library(tools, code, level, _installed(shared_libs, tools)), enable_object_dump)

    def raw_lookup(self, func_name: str) -> int:
        """Return the address of a `void (void **)` that calls a function, or 0 if there is none of that name."""
        return self._CAPIPtr.library.address("_mlir_" + func_name)

    def raw_register_runtime(self, name: str, callback: ctypes.c_void_p) -> None:
        """Define a function that the module declares. Do so before the first look-up."""
        address = getattr(callback, "value", None)
        if not isinstance(address, int) or not address:
            raise TypeError(f"callback must be a ctypes.c_void_p that is not null, not {callback!r}")
        self._CAPIPtr.library.define(name.encode(), address, callback)

    def initialize(self) -> None:
        """Load the code and run its global constructors, unless a look-up has done so."""
        self._CAPIPtr.library.load()

    def dump_to_object_file(self, file_name: str | os.PathLike[str]) -> None:
        """Write the compiled module as an object file."""
        if not self._CAPIPtr.enable_object_dump:
            raise RuntimeError("cannot dump the object code of an engine made with enable_object_dump=False")
        _files.write(file_name, self._CAPIPtr.library.object_code())

    @property
    def _CAPIPtr(self) -> _Ticket:
        if self._ticket is None:
            raise RuntimeError("the ExecutionEngine has been released")
        return self._ticket

    @staticmethod
    def _CAPICreate(ticket: object) -> ExecutionEngine:
        if not isinstance(ticket, _Ticket):
            raise TypeError("mlirkit cannot take over an ExecutionEngine of a native extension")
        engine = object.__new__(ExecutionEngine)
        engine._ticket = ticket
        return engine

    def _testing_release(self) -> None:
        self._ticket = None
