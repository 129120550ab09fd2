"""Takes IR through the programs of an installed LLVM, and brings their diagnostics back."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from .. import _llvm, ir
from .._ir import bytecode, message, protocol
from .._ir.errors import read_diagnostics
from .._ir.handlers import emit

_UNTRANSLATABLE = "Unable to translate to LLVM IR"


class CodegenError(_llvm.ToolError):
    """LLVM refused some LLVM IR, or cannot select instructions for it."""


def operation_of(module: object) -> ir.Operation:
    """Return the operation of a module, or an operation as it is."""
    if not isinstance(module, (ir.Module, ir.Operation, ir.OpView)):
        raise TypeError(f"module must be a Module or an operation, not {type(module).__name__}")
    return module.operation


def copy_of(module: object) -> ir.Operation:
    """Return a verified `builtin.module` of the caller's own: a copy of module, or a new one around a copy."""
    original = operation_of(module)
    original.verify()
    if original.name == "builtin.module":
        copy: ir.Operation = original.clone(ip=False).operation
        return copy
    if "sym_name" not in original.attributes:
        raise ValueError(f"expected a module or a function, but got '{original.name}'")
    holder = ir.Module.create(original.location)
    original.clone(ip=ir.InsertionPoint(holder.body))
    return holder.operation


def operations_in(root: ir.Operation) -> list[ir.Operation]:
    """Return root and all that is nested in it."""
    found: list[ir.Operation] = []

    def add(op: ir.Operation) -> ir.WalkResult:
        found.append(op)
        return ir.WalkResult.ADVANCE

    root.walk(add, ir.WalkOrder.PRE_ORDER)
    return found


def checked_level(opt_level: object) -> int:
    if not isinstance(opt_level, int) or not 0 <= opt_level <= 3:
        raise ValueError(f"opt_level must be 0, 1, 2 or 3, not {opt_level!r}")
    return int(opt_level)


class Tools:
    """The programs of the release of LLVM that a module's context follows."""

    def __init__(self, module: ir.Operation) -> None:
        self._module, self.context, self.release = module, module.context, module.context._release
        if self.release == 12:
            raise ValueError("LLVM 12's IR cannot be compiled as it is: bring it to LLVM 22 with mlirkit.upgrade")

    def path(self, name: str) -> str:
        return _llvm.find(name, self.release)

    def lower(self, module: ir.Operation | bytes, passes: Iterable[str]) -> bytes:
        """Return the bytecode of a module after some passes. Raise MLIRError if one fails."""
        pipeline = f"--pass-pipeline=builtin.module({','.join(passes)})"
        return self._mlir("mlir-opt", [pipeline, "--emit-bytecode"], module, "Failure while lowering the module")

    def translate(self, module: ir.Operation | bytes) -> str:
        """Return the LLVM IR of a module in the LLVM dialect. Raise MLIRError if it holds anything else."""
        try:
            return self._mlir("mlir-translate", ["--mlir-to-llvmir"], module, _UNTRANSLATABLE).decode()
        except ir.MLIRError as error:
            # mlir-translate cannot even read most dialects, and then says nothing of where they are used.
            if any("LLVM" in d.message for d in error.error_diagnostics):
                raise
            raise self._not_lowered(module) or error from None

    def _not_lowered(self, module: ir.Operation | bytes) -> ir.MLIRError | None:
        root = ir.Module.parse(module, self.context).operation if isinstance(module, bytes) else module
        for op in operations_in(root):
            if op.name.partition(".")[0] not in ("builtin", "llvm", "nvvm", "rocdl", "omp"):
                text = f"'{op.name}' op has not been lowered to the LLVM dialect"
                return ir.MLIRError(
                    _UNTRANSLATABLE, [ir.DiagnosticInfo(ir.DiagnosticSeverity.ERROR, op.location, text)]
                )
        return None

    def _mlir(self, name: str, arguments: list[str], module: ir.Operation | bytes, title: str) -> bytes:
        source = module if isinstance(module, bytes) else bytecode.encode(module)
        arguments = [*arguments, "--mlir-print-op-on-diagnostic=false", "--disable-symbolication"]
        done = _llvm.run(self.path(name), arguments, source)
        said = done.stderr.decode(errors="replace")
        diagnostics = self._diagnostics(done.stderr)
        errors = [d for d in diagnostics if d._is_error]
        if done.returncode:
            raise ir.MLIRError(title if errors else f"{title}: {said.strip()}", errors)
        for diagnostic in diagnostics:
            emit(self.context, diagnostic)
        return done.stdout

    def _diagnostics(self, said: bytes) -> list[ir.DiagnosticInfo]:
        reply = message.Reader(self.context._send((protocol.CMD_READ_TOOL_MESSAGES, self._module._h, len(said)), said))
        reply.data()  # what is no diagnostic
        return read_diagnostics(self.context, reply)

    def llvm(self, name: str, arguments: Sequence[str], source: bytes, files: Sequence[str] = ()) -> bytes:
        """Return what `opt`, `llc` or `llvm-link` makes of LLVM IR."""
        try:
            done = _llvm.run(self.path(name), [*arguments, "--disable-symbolication", "-o", "-", "-", *files], source)
        except _llvm.ToolError as error:
            # LLVM aborts on code that the target cannot express, which is no fault of the installation.
            if refusal := re.search(r"LLVM ERROR: (.*?)(?=^PLEASE submit|^Stack dump|\Z)", str(error), re.S | re.M):
                raise CodegenError(f"{name} cannot compile the module: {refusal[1].strip()}") from None
            raise
        if done.returncode:
            raise CodegenError(f"{name} cannot compile the module: {done.stderr.decode(errors='replace').strip()}")
        return done.stdout
