"""What upstream's `smt` dialect has in a native extension."""

from ..dialects.smt import BitVectorType, BoolType, IntType, export_smtlib

__all__ = ["BitVectorType", "BoolType", "IntType", "export_smtlib"]
