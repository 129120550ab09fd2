"""The classes that upstream's `pdl` dialect has in a native extension."""

from ..dialects.pdl import AttributeType, OperationType, PDLType, RangeType, TypeType, ValueType

__all__ = ["AttributeType", "OperationType", "PDLType", "RangeType", "TypeType", "ValueType"]
