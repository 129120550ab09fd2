"""What compiling for any GPU takes: gathering the kernels of a module, lowering them and linking libraries."""

from __future__ import annotations

import functools
import itertools
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from .. import _llvm, ir
from . import llvm_text
from .lowering import TO_LOOPS, decomposed
from .tools import Tools, operations_in, step


@functools.cache
def chips_and_features(llc: str, triple: str) -> tuple[list[str], list[str]]:
    """Return the names that an `llc` knows for a target."""
    done = _llvm.run(llc, [f"-mtriple={triple}", "-mcpu=help"])
    chips, _, features = (done.stdout + done.stderr).decode(errors="replace").partition("Available features")
    if done.returncode or not features:
        raise _llvm.ToolError(f"{llc} was built without {triple}. Debian's and conda-forge's builds of LLVM have it.")
    entry = re.compile(r"^  ([\w.-]+)(?: +- |$)", re.MULTILINE)
    return entry.findall(chips), entry.findall(features)


def known(what: str, name: object, names: Sequence[str]) -> str:
    """Return name if it is one of names. Nothing else of the user's goes into a pipeline or a command."""
    if not isinstance(name, str):
        raise TypeError(f"{what} must be a str, not {type(name).__name__}")
    if name not in names:
        raise ValueError(f"the installed LLVM has no {what} {name!r}. It has {', '.join(names)}.")
    return names[names.index(name)]


def to_llvm_ir(tools: Tools, module: ir.Operation, before: Sequence[str], conversion: Iterable[str]) -> str:
    """Return the LLVM IR of all the device code in a module that the caller owns, and that this changes.

    before are the passes for a vendor's structured operations, and conversion those for the rest.
    """
    if any(op.name == "gpu.launch" for op in operations_in(module)):
        # Only a launch that is still inline can capture values of a vendor's types.
        outlining = [*before, "gpu-launch-sink-index-computations", "gpu-kernel-outlining"]
        module = tools.run(module, outlining)
    step("unchecked", module := _gather(module))
    step("prepare", module)
    module = decomposed(tools, module)
    step("device", module)
    passes = [
        *before,
        *TO_LOOPS,
        "convert-vector-to-llvm",
        "convert-scf-to-cf",
        *conversion,
        "convert-to-llvm",
        "reconcile-unrealized-casts",
    ]
    lowered = ir.Module.parse(tools.lower(module, passes), tools.context)
    # mlir-translate passes over a gpu.module, so its contents get a module of their own.
    kernels, flat = lowered.body.operations[0], ir.Module.create(lowered.operation.location)
    if "llvm.data_layout" in kernels.attributes:
        flat.operation.attributes["llvm.data_layout"] = kernels.attributes["llvm.data_layout"]
    for op in list(kernels.regions[0].blocks[0].operations):
        flat.body.append(op)
    return tools.translate(flat.operation)


def _gather(module: ir.Operation) -> ir.Operation:
    """Return a module of one `gpu.module`, with the contents of all. A name that is taken gets a number."""
    sources = [op for op in operations_in(module) if op.name == "gpu.module"]
    if not sources:
        raise ValueError("the module has no GPU code: expected a gpu.module or a gpu.launch")
    result = ir.Module.create(module.location)
    merged = ir.Operation.create(
        "gpu.module",
        attributes={"sym_name": ir.StringAttr.get("kernels", module.context)},
        regions=1,
        loc=sources[0].location,
        ip=ir.InsertionPoint(result.body),
    )
    body = merged.regions[0].blocks.append()
    reserved = {name for source in sources for name in _symbols(source)}
    taken: dict[str, ir.Operation] = {}
    for source in sources:
        for name, op in _symbols(source).items():
            if name in taken and _is_declaration(op) and _is_declaration(taken[name]):
                op.erase()
                continue
            if name in taken:
                fresh = next(new for i in itertools.count() if (new := f"{name}_{i}") not in reserved)
                ir.SymbolTable.replace_all_symbol_uses(name, fresh, source)
                ir.SymbolTable.set_symbol_name(op, name := fresh)
                reserved.add(fresh)
            taken[name] = op
        for child in list(source.regions[0].blocks[0].operations):
            body.append(child)
    return result.operation


def _symbols(table: ir.Operation) -> dict[str, ir.Operation]:
    children = (op.operation for op in table.regions[0].blocks[0].operations)
    return {ir.StringAttr(op.attributes["sym_name"]).value: op for op in children if "sym_name" in op.attributes}


def _is_declaration(op: ir.Operation) -> bool:
    return op.name in ("func.func", "llvm.func") and not len(op.regions[0].blocks)


def imports(code: str, *prefixes: bytes) -> list[str]:
    """Return the functions that code declares, and whose names start in one of those ways."""
    return [f.name.decode() for f in llvm_text.headers(code) if not f.is_defined and f.name.startswith(prefixes)]


def link(tools: Tools, code: str, libraries: Iterable[Path]) -> bytes:
    """Return code with what it needs of some bitcode libraries. A library may need those after it."""
    paths = [str(library.absolute()) for library in libraries]
    return tools.llvm("llvm-link", ["--only-needed", "--internalize", "--suppress-warnings"], code.encode(), paths)
