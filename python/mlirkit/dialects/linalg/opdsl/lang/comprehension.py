"""The parameters of a definition, and the record of what its function has said."""

from __future__ import annotations

import dataclasses as _dataclasses
from collections.abc import Sequence
from typing import Any

from ..... import _lazy
from . import _expressions
from ._expressions import BinaryFn as BinaryFn
from ._expressions import BinaryFnType as BinaryFnType
from ._expressions import ReduceFn as ReduceFn
from ._expressions import ReduceFnType as ReduceFnType
from ._expressions import ReduceFnUse as ReduceFnUse
from ._expressions import ScalarDef as ScalarDef
from ._expressions import TensorExpression as TensorExpression
from ._expressions import TensorFn as TensorFn
from ._expressions import TensorReduceFn as TensorReduceFn
from ._expressions import TensorUse as TensorUse
from ._expressions import TernaryFn as TernaryFn
from ._expressions import TernaryFnType as TernaryFnType
from ._expressions import TypeFn as TypeFn
from ._expressions import TypeFnType as TypeFnType
from ._expressions import UnaryFn as UnaryFn
from ._expressions import UnaryFnType as UnaryFnType
from ._expressions import const as const
from ._expressions import index as index
from ._operands import OperandDef as OperandDef
from ._operands import OperandKind as OperandKind
from .affine import *
from .scalar_expr import *
from .types import *
from .yaml_helper import *


class TensorDef:
    """An operand that is a tensor or a memref, with a formula for each size.

    One whose elements are never read, such as a pooling's window, names the loops that it bounds in index_dims.
    """

    def __init__(
        self, type_var: TypeVar, *shape: AffineExprDef, index_dims: Sequence[DimDef] | None = None, output: bool = False
    ) -> None:
        if index_dims and len(index_dims) != len(shape):
            raise ValueError(
                f"Expected the shape rank {len(shape)} to match the number of index_dims {len(index_dims)}"
            )
        if not all(isinstance(dim, DimDef) for dim in index_dims or ()):
            raise ValueError(f"TensorDef requires index dims of type DimDef but got {index_dims}")
        kind = OperandKind.OUTPUT_TENSOR if output else OperandKind.INPUT_TENSOR
        self.operand_def = OperandDef(kind, type_var, [AffineExprDef.coerce_from(size) for size in shape], index_dims)

    def __getitem__(self, dims: AffineExprDef | Sequence[AffineExprDef] | None) -> TensorUse:
        """Return an element. `[None]` is the only one of a tensor without a shape, or each one at any rank."""
        indices = _expressions.as_tuple(dims)
        if not all(isinstance(item, AffineExprDef) for item in indices):
            raise KeyError("A TensorDef can only be subscripted by a tuple of affine dims")
        return TensorUse(self.operand_def, indices)

    def __setitem__(self, dims: AffineExprDef | Sequence[AffineExprDef] | None, value: TensorExpression) -> None:
        if not isinstance(value, TensorExpression):
            raise ValueError(f"Only TensorExpressions can be assigned to TensorDefs. Got: {value!r}")
        if self.operand_def.owner is None:
            raise ValueError("TensorDef is not registered with an op")
        self.operand_def.owner.comprehensions.append(Comprehension((self[dims], value)))


class IndexAttrDef:
    """An attribute, such as strides, that gives an integer to each of some symbols."""

    def __init__(self, *sizes: SymbolDef, default: Sequence[int]) -> None:
        if not all(isinstance(size, SymbolDef) for size in sizes):
            raise ValueError(f"IndexAttrDef requires sizes of type SymbolDef but got {sizes}")
        if len(default) != len(sizes) or not all(isinstance(number, int) for number in default):
            raise ValueError(f"IndexAttrDef expects {len(sizes)} default values of type int but got {default}")
        self.operand_def = OperandDef(OperandKind.INDEX_ATTR, size_exprs=sizes, default_indices=default)


class _FunctionAttribute:
    """An attribute that chooses a function when the operation is built. It is called like that function."""

    _holds: type[_expressions.Function]

    def __init__(self, default: Any) -> None:
        name = self._holds.checked(default, f"the default of a {type(self).__name__}")
        self.operand_def = OperandDef(OperandKind[f"{self._holds.KIND.name}_FN_ATTR"], default_fn=name)

    def _call(self, *args: TensorExpression, type_var: TypeVar | None = None) -> TensorFn:
        return TensorFn(self._holds.KIND, None, self.operand_def, type_var, args)

    def __repr__(self) -> str:
        return self.operand_def.name


class UnaryFnAttrDef(_FunctionAttribute):
    _holds = UnaryFnType

    def __call__(self, arg: TensorExpression) -> TensorFn:
        return self._call(arg)


class BinaryFnAttrDef(_FunctionAttribute):
    """With loops as a subscript, it reduces along them."""

    _holds = BinaryFnType

    def __call__(self, arg0: TensorExpression, arg1: TensorExpression) -> TensorFn:
        return self._call(arg0, arg1)

    def __getitem__(self, reduce_dims: DimDef | tuple[DimDef, ...]) -> ReduceFnUse:
        return ReduceFnUse(None, self, *_expressions.as_tuple(reduce_dims))


class TernaryFnAttrDef(_FunctionAttribute):
    _holds = TernaryFnType

    def __call__(self, arg0: TensorExpression, arg1: TensorExpression, arg2: TensorExpression) -> TensorFn:
        return self._call(arg0, arg1, arg2)


class TypeFnAttrDef(_FunctionAttribute):
    _holds = TypeFnType

    def __call__(self, type_var: TypeVar, arg: TensorExpression) -> TensorFn:
        return self._call(arg, type_var=type_var)


class Comprehension:
    """Assignments to elements of outputs, which share their loops."""

    def __init__(self, *bindings: tuple[TensorUse, TensorExpression]) -> None:
        self.definitions = [element for element, _ in bindings]
        self.values = [value for _, value in bindings]
        for element, value in bindings:
            if isinstance(value, TensorReduceFn):
                if value.lhs is not None:
                    raise ValueError(f"Reduction expression already assigns: {value}")
                value.lhs = element

    @property
    def all_reduction_dims(self) -> set[tuple[DimDef, ...]]:
        return {value.reduce_use.reduce_dims if isinstance(value, TensorReduceFn) else () for value in self.values}

    def __repr__(self) -> str:
        return "; ".join(map("{!r} = {!r}".format, self.definitions, self.values))


@_dataclasses.dataclass(frozen=True)
class OpInterfaceDef:
    """An interface of C++, for `implements`. Only the YAML shows it."""

    cpp_name: str


@_dataclasses.dataclass(frozen=True)
class OpDefinitionDef:
    """A hook of C++, for `defines`. Only the YAML shows it."""

    def_name: str


ContractionOpInterface = OpInterfaceDef("LinalgContractionOpInterface")
ConvolutionOpInterface = OpInterfaceDef("LinalgConvolutionOpInterface")
FillOpInterface = OpInterfaceDef("LinalgFillOpInterface")
Canonicalizer = OpDefinitionDef("hasCanonicalizer")


@_dataclasses.dataclass
class OpMetadataDef(YAMLObject):
    yaml_tag = "!LinalgOpMetadata"

    name: str
    cpp_class_name: str | None
    doc: str | None
    implements: list[OpInterfaceDef] = _dataclasses.field(default_factory=list)
    defines: list[OpDefinitionDef] = _dataclasses.field(default_factory=list)

    def __post_init__(self) -> None:
        self.cpp_class_name = self.cpp_class_name or self.name

    def to_yaml_custom_dict(self) -> dict[str, Any]:
        lists = {"implements": [i.cpp_name for i in self.implements], "defines": [d.def_name for d in self.defines]}
        always = {"name": self.name, "cpp_class_name": self.cpp_class_name, "doc": self.doc}
        return always | {key: names for key, names in lists.items() if names}


_RESERVED = "getLibraryCallName getRegionBuilder indexing_maps inputs iterator_types outputs region result_tensors"


def _stage(operand: OperandDef) -> int:
    """Inputs come first, then outputs, then attributes."""
    return 0 if operand.is_input() else 2 if operand.is_attribute() else 1


class LinalgOpDef:
    """A structured operation as it was written."""

    def __init__(self, name: str, cpp_class_name: str | None = None, doc: str | None = None) -> None:
        self.metadata = OpMetadataDef(name, cpp_class_name, doc)
        self.registered_operands: dict[str, OperandDef] = {}
        self.domain: list[DimDef] = []
        self.comprehensions: list[Comprehension] = []

    def add_operand(self, name: str, operand: OperandDef) -> None:
        earlier = self.registered_operands
        if name in earlier:
            raise ValueError(f"The operand {name} is already registered to {earlier[name]}")
        if operand.is_attribute() and name in _RESERVED.split():
            raise ValueError(f"The attribute name {name} conflicts with a structured op method name")
        if _stage(operand) < max(map(_stage, earlier.values()), default=0):
            if operand.is_input():
                raise ValueError(f"Input {name} registered after an output or attribute")
            raise ValueError(f"Output {name} registered after an attribute")
        operand.attach(len(earlier), name, self)
        earlier[name] = operand

    def __repr__(self) -> str:
        return f"LinalgOpDef({self.metadata.name}({', '.join(self.registered_operands)}): {self.comprehensions})"


_lazy.complete(globals())
