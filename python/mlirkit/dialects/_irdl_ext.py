"""Definitions of the `irdl` dialect, and loading them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .. import ir
from .._ir.base.query import query
from .._ir.build.accessors import Ip, Loc
from .._ir.graph.view import register_operation
from .._ir.load.schemas import forget_unregistered
from . import _irdl_ops_gen as gen
from ._irdl_defs_gen import VariadicityArrayAttr
from ._irdl_enum_gen import Variadicity

__all__ = [
    "AttributeOp",
    "DialectOp",
    "OperationOp",
    "TypeOp",
    "attribute",
    "dialect",
    "load_dialects",
    "operation_",
    "type_",
]


class _Definition:
    """A mixin for an operation that has a name and one block."""

    __slots__ = ()
    regions: Any

    def __init__(self, sym_name: str | ir.Attribute, *, loc: Loc = None, ip: Ip = None) -> None:
        super().__init__(sym_name, loc=loc, ip=ip)  # type: ignore[call-arg]
        self.regions[0].blocks.append()

    @property
    def body(self) -> ir.Block:
        """The block."""
        return self.regions[0].blocks[0]


@register_operation(replace=True)
class AttributeOp(_Definition, gen.AttributeOp):  # type: ignore[misc]
    """`irdl.attribute`, with an empty block."""


def attribute(sym_name: str | ir.Attribute, *, loc: Loc = None, ip: Ip = None) -> AttributeOp:
    """Build `irdl.attribute`, with an empty block."""
    return AttributeOp(sym_name, loc=loc, ip=ip)


@register_operation(replace=True)
class DialectOp(_Definition, gen.DialectOp):  # type: ignore[misc]
    """`irdl.dialect`, with an empty block."""


def dialect(sym_name: str | ir.Attribute, *, loc: Loc = None, ip: Ip = None) -> DialectOp:
    """Build `irdl.dialect`, with an empty block."""
    return DialectOp(sym_name, loc=loc, ip=ip)


@register_operation(replace=True)
class OperationOp(_Definition, gen.OperationOp):  # type: ignore[misc]
    """`irdl.operation`, with an empty block."""


def operation_(sym_name: str | ir.Attribute, *, loc: Loc = None, ip: Ip = None) -> OperationOp:
    """Build `irdl.operation`, with an empty block."""
    return OperationOp(sym_name, loc=loc, ip=ip)


@register_operation(replace=True)
class TypeOp(_Definition, gen.TypeOp):  # type: ignore[misc]
    """`irdl.type`, with an empty block."""


def type_(sym_name: str | ir.Attribute, *, loc: Loc = None, ip: Ip = None) -> TypeOp:
    """Build `irdl.type`, with an empty block."""
    return TypeOp(sym_name, loc=loc, ip=ip)


@ir.register_attribute_builder("VariadicityArrayAttr")
def _variadicity_array_attr(x: Sequence[Variadicity], context: ir.Context | None) -> ir.Attribute:
    return VariadicityArrayAttr.get(x, context)


def load_dialects(module: ir.Module) -> None:
    """Add the dialects that module defines to its context. On a RuntimeError none is added."""
    if not isinstance(module, ir.Module):
        raise TypeError(f"module must be a Module, not {type(module).__name__}")
    context = module.context
    try:
        query(context, "irdl.load_dialects", op=module.operation)
    except ir.MLIRError as error:
        raise RuntimeError(f"failed to load IRDL dialects from the input module: {error}") from None
    forget_unregistered(context)
