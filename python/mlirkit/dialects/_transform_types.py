"""The types of the `transform` dialect that upstream's bindings have a class for."""

from .._ir.base.nodes import Node
from . import _transform_defs_gen as gen

__all__ = ["AnyOpType", "AnyParamType", "AnyValueType", "OperationType", "ParamType"]


class AnyOpType(gen.AnyOpType):
    """`!transform.any_op`, a handle to any operations."""

    __slots__ = ()
    _NAME = gen.AnyOpType._NAME
    __repr__ = Node.__repr__


class AnyParamType(gen.AnyParamType):
    """`!transform.any_param`, a parameter that holds any attributes."""

    __slots__ = ()
    _NAME = gen.AnyParamType._NAME
    __repr__ = Node.__repr__


class AnyValueType(gen.AnyValueType):
    """`!transform.any_value`, a handle to any values."""

    __slots__ = ()
    _NAME = gen.AnyValueType._NAME
    __repr__ = Node.__repr__


class OperationType(gen.OperationType):
    """`!transform.op`, a handle to operations of one name."""

    __slots__ = ()
    _NAME = gen.OperationType._NAME
    __repr__ = Node.__repr__


class ParamType(gen.ParamType):
    """`!transform.param`, a parameter that holds integers of one type."""

    __slots__ = ()
    _NAME = gen.ParamType._NAME
    __repr__ = Node.__repr__
