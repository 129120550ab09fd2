"""The type and the attribute of the `gpu` dialect that upstream's bindings have classes for."""

from __future__ import annotations

from .. import ir
from .._ir.base.nodes import Node
from .._ir.base.uniquing import describe
from . import _gpu_defs_gen as gen

__all__ = ["AsyncTokenType", "ObjectAttr"]


class AsyncTokenType(gen.AsyncTokenType):
    """`!gpu.async.token`, which orders asynchronous operations."""

    __slots__ = ()
    _NAME = gen.AsyncTokenType._NAME
    __repr__ = Node.__repr__


class ObjectAttr(gen.ObjectAttr):
    """`#gpu.object`, a module compiled for a target."""

    __slots__ = ()
    _NAME = gen.ObjectAttr._NAME
    __repr__ = Node.__repr__

    @classmethod
    def get(  # type: ignore[override]
        cls,
        target: ir.Attribute,
        format: int | str,
        object: bytes | str | ir.StringAttr,
        properties: ir.Attribute | None = None,
        kernels: ir.Attribute | None = None,
        context: ir.Context | None = None,
    ) -> ObjectAttr:
        """Return the object with these parts. format is a `CompilationTarget`."""
        made: ObjectAttr = cls._make(context, target, format, object, properties, kernels)
        return made

    @property
    def format(self) -> int:  # type: ignore[override]
        """The number of the `CompilationTarget`."""
        return describe(self._ctx_, self._parts.refs[1]).ints[0]

    @property
    def object(self) -> bytes:  # type: ignore[override]
        return describe(self._ctx_, self._parts.refs[2]).text
