"""The contexts, operations, blocks and values that `mlirkit.ir` exports."""

# The modules of operations, blocks and values import each other, and this one has to start.
from .operation import Operation

# isort: split
from .asm_state import AsmState
from .block import (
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
from .context import Context, ThreadPool
from .dialects import (
    Dialect,
    DialectDescriptor,
    DialectRegistry,
    Dialects,
    append_load_on_create_dialect,
    get_dialect_registry,
    get_load_on_create_dialects,
)
from .errors import Diagnostic, DiagnosticInfo, DiagnosticSeverity, MLIRError
from .handlers import DiagnosticHandler
from .inference import InferShapedTypeOpInterface, InferTypeOpInterface, ShapedTypeComponents
from .insertion import InsertionPoint
from .module import Module
from .opattributes import OpAttributeMap
from .symbols import SymbolTable
from .value import (
    BlockArgument,
    BlockArgumentList,
    OpOperand,
    OpOperandIterator,
    OpOperandList,
    OpResult,
    OpResultList,
    Value,
)
from .value_casters import register_value_caster
from .view import OpView, register_dialect, register_operation
from .walk import WalkOrder, WalkResult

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
