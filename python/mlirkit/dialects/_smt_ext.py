"""Helpers of the `smt` dialect, and its translation to SMT-LIB."""

from __future__ import annotations

import struct
from collections.abc import Sequence

from .. import ir
from .._ir.base.query import query
from .._ir.build.accessors import Ip, Loc, Operands
from .._ir.graph.operation import OperationBase
from ..extras.meta import region_op
from . import _smt_ops_gen as gen
from ._smt_defs_gen import BitVectorType, BoolType

__all__ = ["bool_t", "bv_t", "export_smtlib", "solver"]


def bool_t() -> BoolType:
    """Return `!smt.bool`."""
    return BoolType.get()


def bv_t(width: int) -> BitVectorType:
    """Return `!smt.bv<width>`."""
    return BitVectorType.get(width)


def _solver(
    inputs: Operands | None = None, results: Sequence[ir.Type] | None = None, loc: Loc = None, ip: Ip = None
) -> gen.SolverOp:
    return gen.SolverOp([] if results is None else results, [] if inputs is None else inputs, loc=loc, ip=ip)


solver = region_op(_solver, gen.YieldOp)


def export_smtlib(
    module: ir.Module | OperationBase, inline_single_use_values: bool = False, indent_let_body: bool = False
) -> str:
    """Return the SMT-LIB script for each `smt.solver` in module. Raise ValueError for IR that has none."""
    if not isinstance(module, ir.Module | OperationBase):
        raise TypeError(f"module must be a Module or an Operation, not {type(module).__name__}")
    op, style = module.operation, (int(bool(inline_single_use_values)), int(bool(indent_let_body)))
    try:
        length, *words = query(op.context, "smt.export_smtlib", *style, op=op)
    except (ir.MLIRError, ValueError) as error:
        raise ValueError(f"Failed to export smtlib.\nDiagnostic message {error}") from None
    return struct.pack(f"<{len(words)}q", *words)[:length].decode("utf-8", "surrogateescape")
