"""Translates modules of January 2021 into the dialects of LLVM 22."""

from __future__ import annotations

import warnings

from . import ir
from ._ir.graph import operation
from ._ir.runtime import protocol


def upgrade(module: ir.Module | ir.Operation | ir.OpView, context: ir.Context | None = None) -> ir.Module:
    """Return the LLVM 22 equivalent of a module of `mlirkit.llvm12`, which is left as it was.

    The result is in context, or else in a new one. Raise MLIRError if the module is not valid, or if something
    in it has no equivalent. Warn of what is dropped.
    """
    op = module.operation if isinstance(module, ir.Module | ir.Operation | ir.OpView) else None
    if op is None or op.name != "builtin.module":
        raise TypeError(f"module must be a Module, not {type(module).__name__ if op is None else op.name}")
    if op.context._release != 12:
        raise ValueError(f"only a module of mlirkit.llvm12 can be upgraded, but this is of LLVM {op.context._release}")
    if context is None:
        context = ir.Context()
        context.allow_unregistered_dialects = op.context.allow_unregistered_dialects
    elif not isinstance(context, ir.Context):
        raise TypeError(f"context must be a Context, not {type(context).__name__}")
    elif context._release == 12:
        raise ValueError("a module cannot be upgraded into a context of LLVM 12: take one from mlirkit.ir")
    op.verify()
    if op.parent is not None:  # only an outermost module prints its aliases and resources
        op = op.clone(ip=False).operation
    # Each context lives in an instance of the core of its own, so the module crosses as text.
    text = op.get_asm(binary=True, enable_debug_info=True, print_generic_op_form=True)
    losses: list[str] = []

    def note(diagnostic: ir.Diagnostic) -> None:
        if diagnostic.severity == ir.DiagnosticSeverity.WARNING:
            losses.append(f"{diagnostic.location}: {diagnostic.message}")

    with context.attach_diagnostic_handler(note):  # the caller can attach none to a new context
        upgraded = operation.parse(protocol.CMD_UPGRADE, text, "-", context, "Unable to upgrade the module")
    for loss in losses:
        warnings.warn(loss, stacklevel=2)
    return ir.Module(upgraded)
