"""The types of the `pdl` dialect."""

from __future__ import annotations

from .. import ir
from .._ir.base.nodes import Node
from .._ir.base.uniquing import Description
from .._ir.build.defined import DefinedType
from . import _pdl_defs_gen as gen

__all__ = ["AttributeType", "OperationType", "PDLType", "RangeType", "TypeType", "ValueType"]


class PDLType(DefinedType):
    """Any type of the dialect."""

    __slots__ = ()
    __repr__ = Node.__repr__

    @classmethod
    def _accepts(cls, context: ir.Context, parts: Description) -> bool:
        return parts.name.startswith("pdl.")


class AttributeType(gen.AttributeType, PDLType):
    """`!pdl.attribute`, a handle to an attribute."""

    __slots__ = ()
    _NAME = gen.AttributeType._NAME


class OperationType(gen.OperationType, PDLType):
    """`!pdl.operation`, a handle to an operation."""

    __slots__ = ()
    _NAME = gen.OperationType._NAME


class RangeType(gen.RangeType, PDLType):
    """`!pdl.range`, a handle to several of one kind."""

    __slots__ = ()
    _NAME = gen.RangeType._NAME


class TypeType(gen.TypeType, PDLType):
    """`!pdl.type`, a handle to a type."""

    __slots__ = ()
    _NAME = gen.TypeType._NAME


class ValueType(gen.ValueType, PDLType):
    """`!pdl.value`, a handle to a value."""

    __slots__ = ()
    _NAME = gen.ValueType._NAME
