"""Registers the builders that turn plain Python values into builtin attributes.

Their keys are the names of the attribute constraints in MLIR's op definitions.
"""

from __future__ import annotations

import functools
from array import array
from collections.abc import Callable
from typing import Any

from ..base import checks
from ..base.context import Context
from ..base.nodes import Attribute, Type
from ..builtin import dense_arrays
from ..builtin.attributes import (
    AffineMapAttr,
    ArrayAttr,
    DictAttr,
    FlatSymbolRefAttr,
    IntegerSetAttr,
    SymbolRefAttr,
    TypeAttr,
    UnitAttr,
)
from ..builtin.dense import DenseElementsAttr
from ..builtin.scalars import BoolAttr, FloatAttr, IntegerAttr, StringAttr
from ..builtin.types import F64Type, IndexType, IntegerType
from .builder_kinds import AttributeBuilder, attribute_builders

TypeGetter = Callable[[Context | None], Type]


def _integer(get_type: TypeGetter) -> AttributeBuilder:
    return lambda value, context: IntegerAttr.get(get_type(context), value)


def _array_of(item: AttributeBuilder) -> AttributeBuilder:
    return lambda values, context: ArrayAttr.get([item(v, context) for v in checks.sequence(values, "values")], context)


def _symbol_ref(value: Any, context: Context | None) -> Attribute:
    if isinstance(value, list | tuple):
        return SymbolRefAttr.get(value, context)
    return FlatSymbolRefAttr.get(value, context)


def _flatten(nested: Any) -> tuple[list[Any], list[int]]:
    """Return the numbers in an array or in nested sequences, and their shape."""
    items = [nested.tolist() if hasattr(nested, "tolist") else nested]
    shape: list[int] = []
    while items and hasattr(items[0], "__len__"):
        rows = [checks.sequence(row, "each row of values") for row in items]
        if any(len(row) != len(rows[0]) for row in rows) or len(shape) == 64:
            raise ValueError("values must have rows of equal length, in at most 64 dimensions")
        shape.append(len(rows[0]))
        items = [item for row in rows for item in row]
    return items, list(getattr(nested, "shape", shape))


def _elements(code: str, get_type: TypeGetter) -> AttributeBuilder:
    def build(values: Any, context: Context | None) -> Attribute:
        items, shape = _flatten(values)
        return DenseElementsAttr.get(array(code, items), type=get_type(context), shape=shape, context=context)

    return build


def _builders() -> dict[str, Any]:
    builders: dict[str, Any] = {
        "AffineMapAttr": lambda value, context: AffineMapAttr.get(value),
        "ArrayAttr": ArrayAttr.get,
        "BoolAttr": BoolAttr.get,
        "DictionaryAttr": DictAttr.get,
        "F32Attr": FloatAttr.get_f32,
        "F64Attr": FloatAttr.get_f64,
        "F64ElementsAttr": _elements("d", F64Type.get),
        "FlatSymbolRefAttr": FlatSymbolRefAttr.get,
        "I32ElementsAttr": _elements("i", functools.partial(IntegerType.get_signless, 32)),
        "I64ElementsAttr": _elements("q", functools.partial(IntegerType.get_signless, 64)),
        "IndexAttr": _integer(IndexType.get),
        "IndexElementsAttr": _elements("q", IndexType.get),
        "IntegerSetAttr": lambda value, context: IntegerSetAttr.get(value),
        "MemRefTypeAttr": TypeAttr.get,
        "StrAttr": StringAttr.get,
        "SymbolNameAttr": StringAttr.get,
        "SymbolRefAttr": _symbol_ref,
        "TypeAttr": TypeAttr.get,
        "UnitAttr": lambda value, context: UnitAttr.get(context) if value else None,
    }
    signs = {"I": IntegerType.get_signless, "SI": IntegerType.get_signed, "UI": IntegerType.get_unsigned}
    for sign, get_type in signs.items():
        for width in (1, 8, 16, 32, 64):
            builders[f"{sign}{width}Attr"] = _integer(functools.partial(get_type, width))
    for item in ("Bool", "I8", "I16", "I32", "I64", "F32", "F64"):
        builders[f"Dense{item}ArrayAttr"] = getattr(dense_arrays, f"Dense{item}ArrayAttr").get
    for item in ("AffineMap", "Bool", "F32", "F64", "FlatSymbolRef", "I32", "I64", "Str", "SymbolRef", "Type"):
        builders[f"{item}ArrayAttr"] = _array_of(builders[f"{item}Attr"])
    builders["DictArrayAttr"] = _array_of(DictAttr.get)
    builders["I64SmallVectorArrayAttr"] = builders["I64ArrayAttr"]
    builders["IndexListArrayAttr"] = _array_of(builders["I64ArrayAttr"])
    return builders


builtin_builders = _builders()
attribute_builders.update(builtin_builders)
