"""Constants whose type follows from their attribute."""

from __future__ import annotations

from typing import Any, NoReturn

from .. import ir
from .._ir.accessors import Ip, Loc
from . import _llvm_ops_gen as gen

__all__ = ["mlir_constant", "translate_module_to_llvmir"]


def mlir_constant(res: Any = None, value: Any = None, *, loc: Loc = None, ip: Ip = None) -> ir.OpResult:
    """Build `llvm.mlir.constant`, as `mlir_constant(attribute)` with its type, or `mlir_constant(type, attribute)`."""
    if value is None:
        res, value = None, res
    if not isinstance(value, ir.Attribute):
        fault = f"must be an Attribute (got {type(value).__name__})"
        raise TypeError(f"Parameter 'value' of operation \"llvm.mlir.constant\" {fault}")
    return gen.mlir_constant(value.type if res is None else res, value, loc=loc, ip=ip)


def translate_module_to_llvmir(module: ir.Operation) -> NoReturn:
    """Raise NotImplementedError: translation needs LLVM itself."""
    raise NotImplementedError("mlirkit has no LLVM IR; pipe the module's text to `mlir-translate --mlir-to-llvmir`")
