"""Short names for the builtin types of the context in scope: `T.f32()`, `T.memref(4, 8, T.f32())`."""

from __future__ import annotations

import builtins
from collections.abc import Callable, Sequence
from functools import partial as partial
from typing import Any, TypeVar

from .. import _lazy, ir

_T = TypeVar("_T")


def i(width: int) -> ir.IntegerType:
    return ir.IntegerType.get_signless(width)


def si(width: int) -> ir.IntegerType:
    return ir.IntegerType.get_signed(width)


def ui(width: int) -> ir.IntegerType:
    return ir.IntegerType.get_unsigned(width)


def _lambda(get: Callable[..., _T], *arguments: int) -> Callable[[], _T]:
    """Libraries take a lambda among a function's annotations for a type that is yet to be made."""
    return lambda: get(*arguments)


index = _lambda(ir.IndexType.get)
none = _lambda(ir.NoneType.get)

bool = _lambda(ir.IntegerType.get_signless, 1)
i8, i16, i32, i64 = (_lambda(ir.IntegerType.get_signless, width) for width in (8, 16, 32, 64))
si8, si16, si32, si64 = (_lambda(ir.IntegerType.get_signed, width) for width in (8, 16, 32, 64))
ui8, ui16, ui32, ui64 = (_lambda(ir.IntegerType.get_unsigned, width) for width in (8, 16, 32, 64))

f16 = _lambda(ir.F16Type.get)
bf16 = _lambda(ir.BF16Type.get)
tf32 = _lambda(ir.FloatTF32Type.get)
f32 = _lambda(ir.F32Type.get)
f64 = _lambda(ir.F64Type.get)
f4E2M1FN = _lambda(ir.Float4E2M1FNType.get)
f6E2M3FN = _lambda(ir.Float6E2M3FNType.get)
f6E3M2FN = _lambda(ir.Float6E3M2FNType.get)
f8E3M4 = _lambda(ir.Float8E3M4Type.get)
f8E4M3 = _lambda(ir.Float8E4M3Type.get)
f8E4M3FN = _lambda(ir.Float8E4M3FNType.get)
f8E4M3FNUZ = _lambda(ir.Float8E4M3FNUZType.get)
f8E4M3B11FNUZ = _lambda(ir.Float8E4M3B11FNUZType.get)
f8E5M2 = _lambda(ir.Float8E5M2Type.get)
f8E5M2FNUZ = _lambda(ir.Float8E5M2FNUZType.get)
f8E8M0FNU = _lambda(ir.Float8E8M0FNUType.get)


def complex(type: ir.Type) -> ir.ComplexType:
    return ir.ComplexType.get(type)


def opaque(dialect_namespace: str, type_data: str) -> ir.OpaqueType:
    return ir.OpaqueType.get(dialect_namespace, type_data)


def tuple(*elements: ir.Type) -> ir.TupleType:
    return ir.TupleType.get_tuple(elements)


def function(*, inputs: Sequence[ir.Type], results: Sequence[ir.Type]) -> ir.FunctionType:
    return ir.FunctionType.get(inputs, results)


def _split(shape: Sequence[Any], element_type: ir.Type | None) -> builtins.tuple[Sequence[int], ir.Type]:
    """Return the sizes and the element type, which either ends shape or is given by name."""
    last = shape[-1] if shape and isinstance(shape[-1], ir.Type) else None
    if element_type is None and last is not None:
        return shape[:-1], last
    if element_type is not None and last is None:
        return shape, element_type
    raise ValueError(
        "Either element_type must be provided explicitly XOR last arg to tensor type constructor "
        "must be the element type."
    )


def _shaped(
    *shape: int | ir.Type, element_type: ir.Type | None = None, type_constructor: Callable[..., _T] | None = None
) -> _T:
    """Call type_constructor with the sizes, if there are any, and the element type."""
    if type_constructor is None:
        raise ValueError("shaped is an abstract base class - cannot be constructed.")
    sizes, element = _split(shape, element_type)
    return type_constructor(sizes, element) if sizes else type_constructor(element)


def vector(
    *shape: int | ir.Type,
    element_type: ir.Type | None = None,
    scalable: Sequence[builtins.bool] | None = None,
    scalable_dims: Sequence[int] | None = None,
) -> ir.VectorType:
    """Return the vector type of some sizes and then an element type."""
    return ir.VectorType.get(*_split(shape, element_type), scalable=scalable, scalable_dims=scalable_dims)


def tensor(
    *shape: int | ir.Type, element_type: ir.Type | None = None, encoding: str | None = None
) -> ir.RankedTensorType | ir.UnrankedTensorType:
    """Return the tensor type of some sizes and then an element type. With no sizes it is unranked."""
    sizes, element = _split(shape, element_type)
    if sizes:
        return ir.RankedTensorType.get(sizes, element, None if encoding is None else ir.StringAttr.get(encoding))
    if encoding is not None:
        raise ValueError("UnrankedTensorType does not support encoding.")
    return ir.UnrankedTensorType.get(element)


def memref(
    *shape: int | ir.Type,
    element_type: ir.Type | None = None,
    memory_space: int | str | ir.Attribute | None = None,
    layout: ir.Attribute | None = None,
) -> ir.MemRefType | ir.UnrankedMemRefType:
    """Return the memref type of some sizes and then an element type. With no sizes it is unranked."""
    sizes, element = _split(shape, element_type)
    space = None if memory_space is None else ir.Attribute.parse(str(memory_space))
    if sizes:
        return ir.MemRefType.get(sizes, element, layout, space)
    if layout is not None:
        raise ValueError("UnrankedMemRefType does not support a layout.")
    return ir.UnrankedMemRefType.get(element, space)


_lazy.complete(globals())
