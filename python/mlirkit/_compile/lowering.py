"""The passes from the dialects that people write to the LLVM dialect."""

from __future__ import annotations

import tempfile
import warnings
from pathlib import Path

from .. import ir
from .tools import Tools, operations_in

_BUFFERIZE = (
    "convert-elementwise-to-linalg",
    "convert-tensor-to-linalg",
    "one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map"
    " allow-return-allocs-from-loops}",
)

# From buffers and structured operations to branches and scalar or one-dimensional arithmetic, for any target.
TO_BRANCHES = (
    "convert-bufferization-to-memref",
    "expand-realloc",
    "convert-linalg-to-loops",
    "convert-vector-to-scf",
    "memref-expand",
    "expand-strided-metadata",
    "affine-expand-index-ops",
    "lower-affine",
    "convert-complex-to-standard",
    "arith-expand",
    "convert-scf-to-cf",
)

_TO_LLVM = (
    "convert-math-to-funcs",
    "math-extend-to-supported-types",
    # Intrinsics where LLVM has them, which it can fold and vectorize, and the C library for the rest.
    "convert-math-to-llvm",
    "convert-math-to-libm",
    "convert-vector-to-llvm",
    "convert-to-llvm",
    "reconcile-unrealized-casts",
)

# No pass lowers these operations: only the transform dialect reaches their decompositions.
_DECOMPOSITIONS = {
    "linalg.softmax": "transform.structured.decompose_interface {} : (!transform.any_op) -> !transform.any_op",
    "linalg.pack": 'transform.structured.lower_pack {} : (!transform.op<"linalg.pack">) ->'
    ' (!transform.op<"tensor.pad">, !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">)',
    "linalg.unpack": 'transform.structured.lower_unpack {} : (!transform.op<"linalg.unpack">) ->'
    ' (!transform.op<"tensor.empty">, !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">,'
    ' !transform.op<"tensor.extract_slice">)',
}

# The same holds for these, at least in a gpu.func.
_VECTOR_PATTERNS = {
    "vector.mask": "lower_masked_transfers",
    "vector.multi_reduction": "lower_multi_reduction",
    "vector.scan": "lower_scan",
}


def to_llvm_ir(module: ir.Operation, check_bounds: bool = False) -> str:
    """Return the LLVM IR of a module that the caller owns, and that this may change.

    With check_bounds, assertions guard the shapes of linalg's operands, and indices, slices and casts.
    """
    tools, operations = Tools(module), operations_in(module)
    names = {op.name for op in operations}
    if names & {"gpu.module", "gpu.launch", "gpu.launch_func"}:
        raise ValueError("the module holds GPU kernels, which do not run on the host: use to_ptx or to_amdgcn")
    first = ["generate-runtime-verification{verbose-level=0}"] if check_bounds else []
    last = [*TO_BRANCHES, *_TO_LLVM]
    if not any(map(_has_tensors, operations)):
        return tools.translate(lower(tools, module, [*first, *last]))

    _keep_manual_deallocation(operations)
    first += _BUFFERIZE
    try:
        lowered = lower(tools, module, [*first, "buffer-deallocation-pipeline", *last])
    except ir.MLIRError as refusal:
        # Deallocation refuses valid input, such as loops made of branches. Any other error comes again.
        lowered = lower(tools, module, [*first, *last])
        warnings.warn(f"the buffers of temporary tensors will not be freed. {refusal}", RuntimeWarning, stacklevel=3)
    return tools.translate(lowered)


def _has_tensors(op: ir.Operation) -> bool:
    types = [value.type for value in op.results]
    if op.name == "func.func":
        signature = ir.FunctionType(ir.TypeAttr(op.attributes["function_type"]).value)
        types = [*signature.inputs, *signature.results]
    return any(isinstance(type_, (ir.RankedTensorType, ir.UnrankedTensorType)) for type_ in types)


def _keep_manual_deallocation(operations: list[ir.Operation]) -> None:
    """Leave a module's own buffers to it, if it frees any."""
    if any(op.name in ("memref.dealloc", "memref.realloc") for op in operations):
        for op in operations:
            if op.name in ("memref.alloc", "memref.dealloc", "memref.realloc"):
                op.attributes["bufferization.manual_deallocation"] = ir.UnitAttr.get(op.context)


def lower(tools: Tools, module: ir.Operation, passes: list[str]) -> bytes:
    """Return the text of a module after rewriting the operations that no pass lowers, and then those passes."""
    names = {op.name for op in operations_in(module)}
    steps = []
    for name in sorted(names & _DECOMPOSITIONS.keys()):
        handle = "!transform.any_op" if name == "linalg.softmax" else f'!transform.op<"{name}">'
        steps += [
            f'%{name} = transform.structured.match ops{{["{name}"]}} in %root : (!transform.any_op) -> {handle}',
            f"transform.foreach %{name} : {handle} {{ ^each(%op: {handle}):",
            _DECOMPOSITIONS[name].format("%op") + " }",
        ]
    if names & _VECTOR_PATTERNS.keys():
        patterns = (f"transform.apply_patterns.vector.{pattern}" for pattern in _VECTOR_PATTERNS.values())
        steps += ["transform.apply_patterns to %root {", *patterns, "} : !transform.any_op"]
    if not steps:
        return tools.lower(module, passes)
    script = [
        "module attributes {transform.with_named_sequence} {",
        "transform.named_sequence @mlirkit_steps(%root: !transform.any_op) {",
        *steps,
        "transform.yield }}",
    ]
    with tempfile.TemporaryDirectory(prefix="mlirkit-") as folder:
        path = Path(folder, "steps.mlir")
        path.write_text("\n".join(script))
        load = f'transform-preload-library{{transform-library-paths="{path}"}}'
        return tools.lower(module, [load, "transform-interpreter{entry-point=mlirkit_steps}", *passes])
