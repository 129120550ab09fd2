"""The classes that upstream's `transform` dialect has in a native extension."""

from ..dialects.transform import AnyOpType, AnyParamType, AnyValueType, OperationType, ParamType

__all__ = ["AnyOpType", "AnyParamType", "AnyValueType", "OperationType", "ParamType"]
