"""Constants whose type follows from their attribute, and translation to LLVM IR."""

from __future__ import annotations

from .. import ir
from .._ir.build.accessors import Ip, Loc
from . import _llvm_ops_gen as gen

__all__ = ["mlir_constant", "translate_module_to_llvmir"]


def mlir_constant(
    res: ir.Type | ir.Attribute | None = None, value: ir.Attribute | None = None, *, loc: Loc = None, ip: Ip = None
) -> ir.OpResult:
    """Build `llvm.mlir.constant`, as `mlir_constant(attribute)` with its type, or `mlir_constant(type, attribute)`."""
    if value is None:
        res, value = None, res
    if not isinstance(value, ir.Attribute):
        fault = f"must be an Attribute (got {type(value).__name__})"
        raise TypeError(f"Parameter 'value' of operation \"llvm.mlir.constant\" {fault}")
    return gen.mlir_constant(value.type if res is None else res, value, loc=loc, ip=ip)  # type: ignore[arg-type]


def translate_module_to_llvmir(module: ir.Module | ir.Operation | ir.OpView) -> str:
    """Return the LLVM IR of a module. This is `mlirkit.compile.to_llvm_ir`, which needs an installed LLVM."""
    from ..compile import to_llvm_ir

    return to_llvm_ir(module)
