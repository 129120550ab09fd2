"""MLIR's core IR, with the names and calls of upstream's `mlir.ir`."""

import typing as _typing

# isort: split
# The modules of operations, blocks and values import each other, and this one has to start.
from ._ir.operation import Operation, OperationBase

# isort: split
from ._ir import node_exports as _node_exports
from ._ir.asm_state import AsmState
from ._ir.block import (
    Block,
    BlockIterator,
    BlockList,
    BlockPredecessors,
    BlockSuccessors,
    OperationIterator,
    OperationList,
    OpSuccessors,
    Region,
    RegionIterator,
    RegionSequence,
)
from ._ir.context import Context, ThreadPool
from ._ir.dialects import (
    Dialect,
    DialectDescriptor,
    DialectRegistry,
    Dialects,
    append_load_on_create_dialect,
    get_dialect_registry,
    get_load_on_create_dialects,
)
from ._ir.errors import Diagnostic, DiagnosticInfo, DiagnosticSeverity, GlobalDebug, MLIRError
from ._ir.handlers import DiagnosticHandler
from ._ir.inference import InferShapedTypeOpInterface, InferTypeOpInterface, ShapedTypeComponents
from ._ir.insertion import InsertionPoint
from ._ir.module import Module
from ._ir.node_exports import *  # noqa: F403
from ._ir.opattributes import OpAttributeMap
from ._ir.symbols import SymbolTable
from ._ir.value import (
    BlockArgument,
    BlockArgumentList,
    OpOperand,
    OpOperandIterator,
    OpOperandList,
    OpResult,
    OpResultList,
    Value,
)
from ._ir.value_casters import register_value_caster
from ._ir.view import OpView, register_dialect, register_operation
from ._ir.walk import WalkOrder, WalkResult

__all__ = [
    "AsmState",
    "Block",
    "BlockArgument",
    "BlockArgumentList",
    "BlockIterator",
    "BlockList",
    "BlockPredecessors",
    "BlockSuccessors",
    "Context",
    "Diagnostic",
    "DiagnosticHandler",
    "DiagnosticInfo",
    "DiagnosticSeverity",
    "Dialect",
    "DialectDescriptor",
    "DialectRegistry",
    "Dialects",
    "InferShapedTypeOpInterface",
    "InferTypeOpInterface",
    "InsertionPoint",
    "MLIRError",
    "Module",
    "OpAttributeMap",
    "OpOperand",
    "OpOperandIterator",
    "OpOperandList",
    "OpResult",
    "OpResultList",
    "OpSuccessors",
    "OpView",
    "Operation",
    "OperationIterator",
    "OperationList",
    "Region",
    "RegionIterator",
    "RegionSequence",
    "ShapedTypeComponents",
    "SymbolTable",
    "ThreadPool",
    "Value",
    "WalkOrder",
    "WalkResult",
    "append_load_on_create_dialect",
    "get_dialect_registry",
    "get_load_on_create_dialects",
    "register_dialect",
    "register_operation",
    "register_value_caster",
]
__all__ += _node_exports.__all__

# Upstream's private names, which scripts use all the same.
_BaseContext = _Context = Context
_GlobalDebug = GlobalDebug
_OperationBase = OperationBase

if not _typing.TYPE_CHECKING:  # a checker would take it to allow any name

    def __getattr__(name: str) -> object:
        if name == "_globals":
            from ._mlir_libs import _mlir

            return _mlir.globals
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
