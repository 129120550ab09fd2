"""The types of the `smt` dialect that upstream has classes for."""

from __future__ import annotations

from .._ir.base.nodes import Node
from . import _smt_defs_gen as gen

__all__ = ["BitVectorType", "BoolType", "IntType"]


class BitVectorType(gen.BitVectorType):
    """`!smt.bv`, a string of bits of one width."""

    __slots__ = ()
    __repr__ = Node.__repr__
    _NAME = gen.BitVectorType._NAME


class BoolType(gen.BoolType):
    """`!smt.bool`, a truth value."""

    __slots__ = ()
    __repr__ = Node.__repr__
    _NAME = gen.BoolType._NAME


class IntType(gen.IntType):
    """`!smt.int`, an integer without bounds."""

    __slots__ = ()
    __repr__ = Node.__repr__
    _NAME = gen.IntType._NAME
