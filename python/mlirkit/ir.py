"""MLIR's core IR, with the names and calls of upstream's `mlir.ir`."""

# The modules of operations, blocks and values import each other, and this one has to start.
from ._ir.operation import Operation, WalkOrder, WalkResult

# isort: split
from ._ir import node_exports as _node_exports
from ._ir.block import Block, BlockList, OperationList, OpSuccessors, Region, RegionSequence
from ._ir.context import Context
from ._ir.errors import Diagnostic, DiagnosticInfo, DiagnosticSeverity, MLIRError
from ._ir.handlers import DiagnosticHandler
from ._ir.insertion import InsertionPoint
from ._ir.module import Module
from ._ir.node_exports import *  # noqa: F403
from ._ir.opattributes import OpAttributeMap
from ._ir.value import BlockArgument, BlockArgumentList, OpOperand, OpOperandList, OpResult, OpResultList, Value
from ._ir.view import OpView, register_dialect, register_operation

__all__ = [
    "Block",
    "BlockArgument",
    "BlockArgumentList",
    "BlockList",
    "Context",
    "Diagnostic",
    "DiagnosticHandler",
    "DiagnosticInfo",
    "DiagnosticSeverity",
    "InsertionPoint",
    "MLIRError",
    "Module",
    "OpAttributeMap",
    "OpOperand",
    "OpOperandList",
    "OpResult",
    "OpResultList",
    "OpSuccessors",
    "OpView",
    "Operation",
    "OperationList",
    "Region",
    "RegionSequence",
    "Value",
    "WalkOrder",
    "WalkResult",
    "register_dialect",
    "register_operation",
]
__all__ += _node_exports.__all__
