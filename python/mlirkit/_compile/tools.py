"""Takes IR through the programs of an installed LLVM, and brings their diagnostics back."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable, Sequence

from .. import _llvm, ir
from .._ir.base.query import query
from .._ir.graph.changes import edit
from .._ir.runtime import message, protocol
from .._passes import tool

UNLOWERABLE = "Failure while lowering the module"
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


def symbol_of(op: ir.Operation) -> str:
    return ir.StringAttr(op.attributes["sym_name"]).value


def signature_of(function: ir.Operation) -> ir.FunctionType:
    return ir.FunctionType(ir.TypeAttr(function.attributes["function_type"]).value)


def _kernels(module: ir.Operation) -> dict[str, ir.Operation]:
    """Return those of a module and of the modules in it, by names such as "kernels::sum"."""
    found = {}
    for op in (op.operation for op in module.regions[0].blocks[0].operations):
        if op.name in ("gpu.module", "builtin.module"):
            prefix = f"{symbol_of(op)}::" if "sym_name" in op.attributes else ""
            found.update({prefix + name: kernel for name, kernel in _kernels(op).items()})
        elif query(op.context, "is_kernel", op=op)[0]:
            found[symbol_of(op)] = op
    return found


def find_kernel(module: ir.Operation, name: str | None) -> ir.Operation:
    """Return the kernel of that name, or else the only one."""
    kernels = _kernels(module)
    candidates = [op for path, op in kernels.items() if name in (None, path, symbol_of(op))]
    if len(candidates) == 1:
        return candidates[0]
    problem = (
        "say which kernel to compile" if candidates else f"there is no kernel{f' {name!r}' * bool(name)} to compile"
    )
    raise ValueError(f"{problem}: the module's kernels are {', '.join(map(repr, kernels)) or 'none'}")


def find_function(module: ir.Operation, name: str | None) -> ir.Operation:
    """Return the function of that name, or else the only one, or else the only public one."""
    children = (op.operation for op in module.regions[0].blocks[0].operations)
    defined: dict[str | None, ir.Operation] = {
        symbol_of(op): op for op in children if op.name == "func.func" and len(op.regions[0].blocks)
    }
    if name in defined:
        return defined[name]
    public = [
        op
        for op in defined.values()
        if "sym_visibility" not in op.attributes or ir.StringAttr(op.attributes["sym_visibility"]).value == "public"
    ]
    if name is None and len(candidates := public or list(defined.values())) == 1:
        return candidates[0]
    problem = "say which function to compile" if name is None else f"there is no function {name!r} to compile"
    known = f"the module's func.func with a body are {', '.join(map(repr, defined)) or 'none'}"
    raise ValueError(f"{problem}: {known}{'; to_kernel compiles its kernels' * bool(_kernels(module))}")


def require_current(module: ir.Operation) -> None:
    if module.context._release == 12:
        raise ValueError("LLVM 12's IR cannot be compiled as it is: bring it to LLVM 22 with mlirkit.upgrade")


def operations_in(root: ir.Operation) -> list[ir.Operation]:
    """Return root and all that is nested in it."""
    found: list[ir.Operation] = []

    def add(op: ir.Operation) -> ir.WalkResult:
        found.append(op)
        return ir.WalkResult.ADVANCE

    root.walk(add, ir.WalkOrder.PRE_ORDER)
    return found


def step(name: str, op: ir.Operation) -> None:
    """Change op in place with a step of the core's package `exec`."""
    edit(op._context_(), (protocol.CMD_PREPARE_RUN, op._h, *message.string(name)), is_brief=False, title=UNLOWERABLE)


def unlowerable(op: ir.Operation, why: str) -> ir.MLIRError:
    diagnostic = ir.DiagnosticInfo(ir.DiagnosticSeverity.ERROR, op.location, f"'{op.name}' op {why}")
    return ir.MLIRError(UNLOWERABLE, [diagnostic])


def checked_level(opt_level: object) -> int:
    if not isinstance(opt_level, int) or not 0 <= opt_level <= 3:
        raise ValueError(f"opt_level must be 0, 1, 2 or 3, not {opt_level!r}")
    return int(opt_level)


@functools.cache
def _dialects_of(mlir_opt: str) -> frozenset[str]:
    listed = _llvm.run(mlir_opt, ["--show-dialects"]).stdout.decode(errors="replace")
    return frozenset(re.findall(r"\w+", listed.partition("Available Dialects:")[2]))


class Tools:
    """The programs of the release of LLVM that a module's context follows."""

    def __init__(self, module: ir.Operation) -> None:
        self._module, self.context, self.release = module, module.context, module.context._release
        require_current(module)

    def path(self, name: str) -> str:
        return _llvm.find(name, self.release)

    def lower(self, module: ir.Operation, passes: Iterable[str]) -> bytes:
        """Return the text of a module after some passes. Raise MLIRError if one fails."""
        self._refuse_unknown_dialects(module)
        arguments, flags, stdin, _, errors = tool.request(module, ",".join(passes), True, UNLOWERABLE, one_way=True)
        if not errors:
            output, errors = self._mlir("mlir-opt", arguments + flags, stdin)
        if errors:
            raise ir.MLIRError(UNLOWERABLE, errors)
        return output

    def run(self, module: ir.Operation, passes: Iterable[str]) -> ir.Operation:
        """Return what `lower` does, as a new module."""
        return ir.Module.parse(self.lower(module, passes), self.context).operation

    def _refuse_unknown_dialects(self, module: ir.Operation) -> None:
        """No pass can lower those, and some crash on them."""
        known = _dialects_of(self.path("mlir-opt"))
        for op in operations_in(module):
            if known and op.name.partition(".")[0] not in known:
                raise unlowerable(op, "is of a dialect that LLVM does not have: rewrite it first")

    def translate(self, module: ir.Operation | bytes) -> str:
        """Return the LLVM IR of a module in the LLVM dialect. Raise MLIRError if it holds anything else."""
        if isinstance(module, bytes) and (b"f80" in module or b"f128" in module):
            # mlir-opt has printed these in decimal, which mlir-translate would round to f64.
            scratch = type(self.context)()
            scratch.allow_unregistered_dialects = True
            module = ir.Module.parse(module, scratch).operation
        if not isinstance(module, bytes):
            # Bytecode would split distinct attributes, and lose `nvvm.kernel` in a module with no nvvm operation.
            module = module.get_asm(binary=True, enable_debug_info=True, print_generic_op_form=True)
        output, errors = self._mlir("mlir-translate", ["--mlir-to-llvmir", "--allow-unregistered-dialect"], module)
        if errors:
            raise ir.MLIRError(_UNTRANSLATABLE, errors)
        return output.decode()

    def _mlir(self, name: str, arguments: list[str], source: bytes) -> tuple[bytes, list[ir.DiagnosticInfo]]:
        arguments = [*arguments, "--mlir-print-op-on-diagnostic=false", "--disable-symbolication"]
        done = _llvm.run(self.path(name), arguments, source)
        return done.stdout, tool.read_messages(self._module, done)[0]

    def llvm(self, name: str, arguments: Sequence[str], source: bytes, files: Sequence[str] = ()) -> bytes:
        return run_llvm(self.release, name, arguments, source, files)


def run_llvm(release: int, name: str, arguments: Sequence[str], source: bytes, files: Sequence[str] = ()) -> bytes:
    """Return what `opt`, `llc` or `llvm-link` makes of LLVM IR."""
    try:
        done = _llvm.run(
            _llvm.find(name, release), [*arguments, "--disable-symbolication", "-o", "-", "-", *files], source
        )
    except _llvm.ToolError as error:
        # LLVM aborts on code that the target cannot express, which is no fault of the installation.
        if refusal := re.search(r"LLVM ERROR: (.*?)(?=^PLEASE submit|^Stack dump|\Z)", str(error), re.S | re.M):
            raise CodegenError(f"{name} cannot compile the module: {refusal[1].strip()}") from None
        raise
    if done.returncode:
        raise CodegenError(f"{name} cannot compile the module: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout
