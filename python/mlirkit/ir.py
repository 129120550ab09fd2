"""MLIR's core IR, with the names and calls of upstream's `mlir.ir`."""

from __future__ import annotations

import importlib as _importlib
import sys as _sys
import typing as _typing

from . import _lazy
from ._ir.base import errors as _errors
from ._ir.base import hooks as _hooks
from ._ir.base.callers import loc_tracebacks
from ._ir.base.context import Context, ThreadPool
from ._ir.base.dialects import (
    Dialect,
    DialectDescriptor,
    DialectRegistry,
    Dialects,
    append_load_on_create_dialect,
    get_dialect_registry,
    get_load_on_create_dialects,
)
from ._ir.base.errors import Diagnostic, DiagnosticInfo, DiagnosticSeverity, MLIRError
from ._ir.base.handlers import DiagnosticHandler
from ._ir.base.lazy_module import LazyModule as _LazyModule
from ._ir.base.location import Location
from ._ir.base.nodes import Attribute, NamedAttribute, Type
from ._ir.base.typeid import TypeID, register_type_caster
from ._ir.build import attribute_builders as _attribute_builders  # noqa: F401
from ._ir.build import generic as _generic
from ._ir.build.builder_kinds import AttrBuilder, register_attribute_builder
from ._ir.builtin.affine import AffineExprList, AffineMap, IntegerSet, IntegerSetConstraint, IntegerSetConstraintList
from ._ir.builtin.affine_expr import (
    AffineAddExpr,
    AffineBinaryExpr,
    AffineCeilDivExpr,
    AffineConstantExpr,
    AffineDimExpr,
    AffineExpr,
    AffineFloorDivExpr,
    AffineModExpr,
    AffineMulExpr,
    AffineSymbolExpr,
)
from ._ir.builtin.attributes import (
    AffineMapAttr,
    ArrayAttr,
    ArrayAttributeIterator,
    DictAttr,
    FlatSymbolRefAttr,
    IntegerSetAttr,
    OpaqueAttr,
    StridedLayoutAttr,
    SymbolRefAttr,
    TypeAttr,
    UnitAttr,
)
from ._ir.builtin.dense import DenseElementsAttr, DenseFPElementsAttr, DenseIntElementsAttr, DenseResourceElementsAttr
from ._ir.builtin.dense_arrays import (
    DenseBoolArrayAttr,
    DenseBoolArrayIterator,
    DenseF32ArrayAttr,
    DenseF32ArrayIterator,
    DenseF64ArrayAttr,
    DenseF64ArrayIterator,
    DenseI8ArrayAttr,
    DenseI8ArrayIterator,
    DenseI16ArrayAttr,
    DenseI16ArrayIterator,
    DenseI32ArrayAttr,
    DenseI32ArrayIterator,
    DenseI64ArrayAttr,
    DenseI64ArrayIterator,
)
from ._ir.builtin.scalars import BoolAttr, FloatAttr, IntegerAttr, StringAttr
from ._ir.builtin.shaped import (
    MemRefType,
    RankedTensorType,
    ShapedType,
    UnrankedMemRefType,
    UnrankedTensorType,
    VectorType,
)
from ._ir.builtin.types import (
    BF16Type,
    ComplexType,
    F16Type,
    F32Type,
    F64Type,
    Float4E2M1FNType,
    Float6E2M3FNType,
    Float6E3M2FNType,
    Float8E3M4Type,
    Float8E4M3B11FNUZType,
    Float8E4M3FNType,
    Float8E4M3FNUZType,
    Float8E4M3Type,
    Float8E5M2FNUZType,
    Float8E5M2Type,
    Float8E8M0FNUType,
    FloatTF32Type,
    FloatType,
    FunctionType,
    IndexType,
    IntegerType,
    NoneType,
    OpaqueType,
    TupleType,
)
from ._ir.graph import operation as _operation
from ._ir.graph.asm_state import AsmState
from ._ir.graph.block import (
    Block,
    BlockPredecessors,
    BlockSuccessors,
    OperationIterator,
    OperationList,
    OpSuccessors,
)
from ._ir.graph.inference import InferShapedTypeOpInterface, InferTypeOpInterface, ShapedTypeComponents
from ._ir.graph.insertion import InsertionPoint
from ._ir.graph.module import Module
from ._ir.graph.opattributes import OpAttributeMap
from ._ir.graph.operation import Operation
from ._ir.graph.region import BlockIterator, BlockList, Region, RegionIterator, RegionSequence
from ._ir.graph.symbols import SymbolTable
from ._ir.graph.uses import OpOperand, OpOperandIterator
from ._ir.graph.value import BlockArgument, OpResult, Value
from ._ir.graph.value_casters import register_value_caster
from ._ir.graph.value_lists import BlockArgumentList, OpOperandList, OpResultList
from ._ir.graph.view import Operand as Operand
from ._ir.graph.view import Operands as Operands
from ._ir.graph.view import OpView, register_dialect, register_operation
from ._ir.graph.walk import WalkOrder, WalkResult

__all__ = [
    "AffineAddExpr",
    "AffineBinaryExpr",
    "AffineCeilDivExpr",
    "AffineConstantExpr",
    "AffineDimExpr",
    "AffineExpr",
    "AffineExprList",
    "AffineFloorDivExpr",
    "AffineMap",
    "AffineMapAttr",
    "AffineModExpr",
    "AffineMulExpr",
    "AffineSymbolExpr",
    "ArrayAttr",
    "ArrayAttributeIterator",
    "AsmState",
    "AttrBuilder",
    "Attribute",
    "BF16Type",
    "Block",
    "BlockArgument",
    "BlockArgumentList",
    "BlockIterator",
    "BlockList",
    "BlockPredecessors",
    "BlockSuccessors",
    "BoolAttr",
    "ComplexType",
    "Context",
    "DenseBoolArrayAttr",
    "DenseBoolArrayIterator",
    "DenseElementsAttr",
    "DenseF32ArrayAttr",
    "DenseF32ArrayIterator",
    "DenseF64ArrayAttr",
    "DenseF64ArrayIterator",
    "DenseFPElementsAttr",
    "DenseI8ArrayAttr",
    "DenseI8ArrayIterator",
    "DenseI16ArrayAttr",
    "DenseI16ArrayIterator",
    "DenseI32ArrayAttr",
    "DenseI32ArrayIterator",
    "DenseI64ArrayAttr",
    "DenseI64ArrayIterator",
    "DenseIntElementsAttr",
    "DenseResourceElementsAttr",
    "Diagnostic",
    "DiagnosticHandler",
    "DiagnosticInfo",
    "DiagnosticSeverity",
    "Dialect",
    "DialectDescriptor",
    "DialectRegistry",
    "Dialects",
    "DictAttr",
    "F16Type",
    "F32Type",
    "F64Type",
    "FlatSymbolRefAttr",
    "Float4E2M1FNType",
    "Float6E2M3FNType",
    "Float6E3M2FNType",
    "Float8E3M4Type",
    "Float8E4M3B11FNUZType",
    "Float8E4M3FNType",
    "Float8E4M3FNUZType",
    "Float8E4M3Type",
    "Float8E5M2FNUZType",
    "Float8E5M2Type",
    "Float8E8M0FNUType",
    "FloatAttr",
    "FloatTF32Type",
    "FloatType",
    "FunctionType",
    "IndexType",
    "InferShapedTypeOpInterface",
    "InferTypeOpInterface",
    "InsertionPoint",
    "IntegerAttr",
    "IntegerSet",
    "IntegerSetAttr",
    "IntegerSetConstraint",
    "IntegerSetConstraintList",
    "IntegerType",
    "Location",
    "MLIRError",
    "MemRefType",
    "Module",
    "NamedAttribute",
    "NoneType",
    "OpAttributeMap",
    "OpOperand",
    "OpOperandIterator",
    "OpOperandList",
    "OpResult",
    "OpResultList",
    "OpSuccessors",
    "OpView",
    "OpaqueAttr",
    "OpaqueType",
    "Operation",
    "OperationIterator",
    "OperationList",
    "RankedTensorType",
    "Region",
    "RegionIterator",
    "RegionSequence",
    "ShapedType",
    "ShapedTypeComponents",
    "StridedLayoutAttr",
    "StringAttr",
    "SymbolRefAttr",
    "SymbolTable",
    "ThreadPool",
    "TupleType",
    "Type",
    "TypeAttr",
    "TypeID",
    "UnitAttr",
    "UnrankedMemRefType",
    "UnrankedTensorType",
    "Value",
    "VectorType",
    "WalkOrder",
    "WalkResult",
    "append_load_on_create_dialect",
    "get_dialect_registry",
    "get_load_on_create_dialects",
    "loc_tracebacks",
    "np",
    "register_attribute_builder",
    "register_dialect",
    "register_operation",
    "register_type_caster",
    "register_value_caster",
]

np: _typing.Any = _LazyModule("numpy")  # scripts use the `np` that upstream's `import *` gives

# Upstream's private names, which scripts use all the same.
_BaseContext = _Context = Context
_GlobalDebug = _errors.GlobalDebug
_OperationBase = _operation.OperationBase


def _on_demand(module: str, name: str) -> _typing.Callable[..., _typing.Any]:
    return lambda shown: getattr(_importlib.import_module(module, __package__), name)(shown)


_hooks.create_operation, _hooks.build_operation = _generic.create, _generic.build
_hooks.to_html = _on_demand("._notebook.display", "to_html")
_hooks.to_bundle = _on_demand("._notebook.display", "to_bundle")
_hooks.part_to_html = _on_demand("._notebook.parts", "to_html")
_hooks.part_to_repr = _on_demand("._notebook.parts", "to_repr")
_hooks.render_error = _on_demand("._notebook.failure", "render")

if _get_shell := getattr(_sys.modules.get("IPython"), "get_ipython", None):
    _on_demand("._notebook.shell", "adapt")(_get_shell())

if not _typing.TYPE_CHECKING:  # upstream's `import *` gives these too
    from collections.abc import Iterable
    from contextlib import contextmanager

    __all__ += ["Iterable", "annotations", "contextmanager"]

_lazy.complete(globals())
