"""The passes from the dialects that people write to the LLVM dialect."""

from __future__ import annotations

import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from .. import ir
from . import llvm_text, names
from .tools import Tools, operations_in, step, unlowerable

_TO_DESTINATIONS = ("lower-affine", "convert-elementwise-to-linalg", "convert-tensor-to-linalg")
_BUFFERIZE = (
    "one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map"
    " allow-return-allocs-from-loops}"
)

# From buffers and structured operations to loops and scalar or one-dimensional arithmetic, for any target.
# It has no arith-expand, in whose maximum and minimum the two zeros are equal.
TO_LOOPS = (
    "convert-bufferization-to-memref",
    "expand-realloc",
    "convert-linalg-to-loops",
    # The loops that it would make otherwise take more of the stack each time that they are reached.
    "convert-vector-to-scf{full-unroll}",
    "memref-expand",
    "expand-strided-metadata",
    "affine-expand-index-ops",
    "lower-affine",
    "convert-complex-to-standard",
)

_TO_LLVM = (
    "convert-math-to-funcs",
    "math-extend-to-supported-types{extra-types=f80,f128}",
    # Intrinsics where LLVM has them, which it can fold and vectorize, and the C library for the rest.
    "convert-math-to-llvm{approximate-log1p=false}",
    "convert-math-to-libm",
    "convert-vector-to-llvm{force-32bit-vector-indices=false}",
    # It comes after the passes that fold the most, so that regions still keep operations apart.
    "convert-scf-to-cf",
)

# `mlir-translate` computes the bytes of a copy, and by default pads wide integers less than 64-bit processors do.
_LAYOUT = "i128:128"

# The dialects that may be left for `mlir-translate`.
_TRANSLATED = {"builtin", "llvm", "omp", "acc", "ptr", "nvvm", "rocdl", "xevm", "arm_neon", "arm_sme", "arm_sve"}

# No pass lowers this operation: only the transform dialect reaches its decomposition.
_SOFTMAX = """%found = transform.structured.match ops{["linalg.softmax"]} in %root
  : (!transform.any_op) -> !transform.any_op
transform.foreach %found : !transform.any_op { ^each(%op: !transform.any_op):
  transform.structured.decompose_interface %op : (!transform.any_op) -> !transform.any_op }"""

# The same holds for these, at least in a gpu.func.
_VECTOR_PATTERNS = {
    "vector.multi_reduction": "lower_multi_reduction",
    "vector.scan": "lower_scan",
}
_SCRIPT = """module attributes {transform.with_named_sequence} {
  transform.named_sequence @mlirkit_steps(%%root: !transform.any_op) { %s transform.yield }
}"""


def to_llvm_ir(module: ir.Operation) -> str:
    """Return the LLVM IR of a module that the caller owns, and that this changes."""
    hidden = names.hide_reserved(module)
    step("unchecked", module)
    code = for_host(module)
    return llvm_text.without_builtins(names.restore(code, hidden) if hidden else code, names.BUILTIN)


def for_host(module: ir.Operation, allocation: Sequence[str] = ()) -> str:
    """Return the LLVM IR of a module, which this changes. allocation are passes that choose an allocator."""
    tools, present = Tools(module), {op.name for op in operations_in(module)}
    if present & {"gpu.module", "gpu.launch", "gpu.launch_func"}:
        raise ValueError(
            'the module holds GPU kernels, which LLVM does not run: use to_ptx or to_amdgcn, or backend="wasm"'
        )
    step("prepare", module)
    first: Sequence[str] = ()
    if "mlirkit.has_tensors" in module.attributes:
        first = _TO_DESTINATIONS
        if present & {"scf.for", "scf.while", "affine.for", *_VECTOR_PATTERNS}:
            module, first = decomposed(tools, module, first), ()  # which folds what loops yield, and erases dead reads
        step("copies", module)
        first = (*first, _BUFFERIZE)
    if present & {"complex.expm1", "complex.tanh"}:  # they need math.expm1, which the next step mends
        first = (*first, "lower-affine", "convert-complex-to-standard")
    try:
        module = decomposed(tools, module, first)
    except ir.MLIRError as error:
        if "op was not bufferized" in str(error):  # which does not say what op is
            lenient = [name.replace("one-shot-bufferize{", "one-shot-bufferize{allow-unknown-ops ") for name in first]
            _refuse_first(decomposed(tools, module, lenient), _has_tensors)
        raise
    step("host", module)
    # The affine dialect goes first: other passes compose its maps, and simplify some of them wrongly.
    passes = ["lower-affine", *TO_LOOPS, *_TO_LLVM, *allocation, "convert-to-llvm", "reconcile-unrealized-casts"]
    if "llvm.data_layout" not in module.attributes and "dlti.dl_spec" not in module.attributes:
        module.attributes["llvm.data_layout"] = ir.StringAttr.get(_LAYOUT, module.context)
    lowered = tools.lower(module, passes)
    try:
        return tools.translate(lowered).replace(f'target datalayout = "{_LAYOUT}"\n', "", 1)
    except ir.MLIRError:
        # LLVM would name a cast that some other operation has left behind.
        left = ir.Module.parse(lowered, module.context).operation
        _refuse_first(left, lambda op: op.name.partition(".")[0] not in _TRANSLATED)
        raise


def _types_of(op: ir.Operation) -> list[str]:
    return list(dict.fromkeys(str(value.type) for value in (*op.operands, *op.results)))


def _has_tensors(op: ir.Operation) -> bool:
    return not op.name.startswith("bufferization.to_") and any(type_.startswith("tensor<") for type_ in _types_of(op))


def _refuse_first(module: ir.Operation, is_left: Callable[[ir.Operation], bool]) -> None:
    for op in filter(is_left, operations_in(module)):
        types = ", ".join(_types_of(op))
        raise unlowerable(op, f"has no lowering to LLVM{f' for {types}' * bool(types)}") from None


def _is_mended_once_lowered(op: ir.Operation) -> bool:
    """Return whether op is a loop of `affine` that may step past its bound, or an access of a vector."""
    if op.name == "affine.for":
        return ir.IntegerAttr(op.attributes["step"]).value != 1
    return op.name in ("affine.parallel", "affine.vector_load", "affine.vector_store")


def decomposed(tools: Tools, module: ir.Operation, passes: Sequence[str] = ()) -> ir.Operation:
    """Return a module after rewriting the operations that no pass lowers, and then those passes."""
    present = {op.name for op in operations_in(module)}
    if not passes and any(map(_is_mended_once_lowered, operations_in(module))):
        passes = ["lower-affine"]
    steps = [_SOFTMAX] if "linalg.softmax" in present else []
    if present & _VECTOR_PATTERNS.keys():
        patterns = (f"transform.apply_patterns.vector.{pattern}" for pattern in _VECTOR_PATTERNS.values())
        steps += ["transform.apply_patterns to %root {", *patterns, "} : !transform.any_op"]
    if not steps and not passes:
        return module
    with tempfile.TemporaryDirectory(prefix="mlirkit-") as folder:
        if steps:
            path = Path(folder, "steps.mlir")
            path.write_text(_SCRIPT % "\n".join(steps))
            load = f'transform-preload-library{{transform-library-paths="{path}"}}'
            passes = ["lower-affine", load, "transform-interpreter{entry-point=mlirkit_steps}", *passes]
        return tools.run(module, passes)
