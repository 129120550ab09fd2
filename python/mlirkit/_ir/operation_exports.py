"""The contexts, operations, blocks and values that `mlirkit.ir` exports."""

# The modules of operations, blocks and values import each other, and this one has to start.
from .graph.operation import Operation

# isort: split
from .base.context import Context, ThreadPool
from .base.dialects import (
    Dialect,
    DialectDescriptor,
    DialectRegistry,
    Dialects,
    append_load_on_create_dialect,
    get_dialect_registry,
    get_load_on_create_dialects,
)
from .base.errors import Diagnostic, DiagnosticInfo, DiagnosticSeverity, MLIRError
from .base.handlers import DiagnosticHandler
from .graph.asm_state import AsmState
from .graph.block import (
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
from .graph.inference import InferShapedTypeOpInterface, InferTypeOpInterface, ShapedTypeComponents
from .graph.insertion import InsertionPoint
from .graph.module import Module
from .graph.opattributes import OpAttributeMap
from .graph.symbols import SymbolTable
from .graph.value import (
    BlockArgument,
    BlockArgumentList,
    OpOperand,
    OpOperandIterator,
    OpOperandList,
    OpResult,
    OpResultList,
    Value,
)
from .graph.value_casters import register_value_caster
from .graph.view import OpView, register_dialect, register_operation
from .graph.walk import WalkOrder, WalkResult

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
