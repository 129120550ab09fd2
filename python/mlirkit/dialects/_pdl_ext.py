"""Operations of the `pdl` dialect that know their result types."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NewType

from .. import ir
from .._ir.build.accessors import Ip, Loc, Operand, Operands
from .._ir.graph.view import register_operation
from ..extras.meta import region_op
from . import _pdl_ops_gen as gen
from ._pdl_types import AttributeType, OperationType, RangeType, TypeType, ValueType
from ._support import context_at

__all__ = [
    "AttributeOp",
    "OperandOp",
    "OperandsOp",
    "OperationOp",
    "OperationTypeT",
    "PatternOp",
    "ReplaceOp",
    "ResultOp",
    "RewriteOp",
    "TypeOp",
    "TypesOp",
    "op_t",
    "pattern",
    "rewrite",
]

OperationTypeT = NewType("OperationTypeT", OperationType)


def op_t() -> OperationTypeT:
    """Return `!pdl.operation`."""
    return OperationTypeT(OperationType(OperationType.get()))


@register_operation(replace=True)
class AttributeOp(gen.AttributeOp):
    """`pdl.attribute`, of a type or with a constant value."""

    def __init__(
        self, valueType: Operand | None = None, value: ir.Attribute | None = None, *, loc: Loc = None, ip: Ip = None
    ) -> None:
        super().__init__(AttributeType.get(context_at(loc, ip)), valueType=valueType, value=value, loc=loc, ip=ip)


@register_operation(replace=True)
class OperandOp(gen.OperandOp):
    """`pdl.operand`, perhaps of a type."""

    def __init__(self, type: Operand | None = None, *, loc: Loc = None, ip: Ip = None) -> None:
        super().__init__(ValueType.get(context_at(loc, ip)), valueType=type, loc=loc, ip=ip)


@register_operation(replace=True)
class OperandsOp(gen.OperandsOp):
    """`pdl.operands`, perhaps of a range of types."""

    def __init__(self, types: Operand | None = None, *, loc: Loc = None, ip: Ip = None) -> None:
        super().__init__(RangeType.get(ValueType.get(context_at(loc, ip))), valueType=types, loc=loc, ip=ip)


@register_operation(replace=True)
class OperationOp(gen.OperationOp):
    """`pdl.operation`. attributes maps names to handles."""

    def __init__(
        self,
        name: str | ir.StringAttr | None = None,
        args: Operands = None,
        attributes: Mapping[str, Operand] | None = None,
        types: Operands = None,
        *,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        named, handle = attributes or {}, OperationType.get(context_at(loc, ip))
        super().__init__(handle, args, list(named.values()), list(named), types, opName=name, loc=loc, ip=ip)


@register_operation(replace=True)
class PatternOp(gen.PatternOp):
    """`pdl.pattern`, with an empty body."""

    def __init__(
        self, benefit: int | ir.IntegerAttr, name: str | ir.StringAttr | None = None, *, loc: Loc = None, ip: Ip = None
    ) -> None:
        super().__init__(benefit, sym_name=name, loc=loc, ip=ip)
        self.regions[0].blocks.append()

    @property
    def body(self) -> ir.Block:
        return self.regions[0].blocks[0]


@register_operation(replace=True)
class ReplaceOp(gen.ReplaceOp):
    """`pdl.replace`, with an operation or with values."""

    def __init__(
        self,
        op: Operand,
        *,
        with_op: Operand | None = None,
        with_values: Operands = None,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        super().__init__(op, with_values, replOperation=with_op, loc=loc, ip=ip)


@register_operation(replace=True)
class ResultOp(gen.ResultOp):
    """`pdl.result`."""

    def __init__(self, parent: Operand, index: int | ir.IntegerAttr, *, loc: Loc = None, ip: Ip = None) -> None:
        super().__init__(ValueType.get(context_at(loc, ip)), parent, index, loc=loc, ip=ip)


@register_operation(replace=True)
class RewriteOp(gen.RewriteOp):
    """`pdl.rewrite`. It has the name of an external rewriter, or is given a body by `add_body`."""

    def __init__(
        self,
        root: Operand | None = None,
        name: str | ir.StringAttr | None = None,
        args: Operands = None,
        *,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        super().__init__(args, root=root, name=name, loc=loc, ip=ip)

    def add_body(self) -> ir.Block:
        self.regions[0].blocks.append()
        return self.body

    @property
    def body(self) -> ir.Block:
        return self.regions[0].blocks[0]


@register_operation(replace=True)
class TypeOp(gen.TypeOp):
    """`pdl.type`, perhaps a constant one."""

    def __init__(self, constantType: ir.Type | ir.TypeAttr | None = None, *, loc: Loc = None, ip: Ip = None) -> None:
        super().__init__(TypeType.get(context_at(loc, ip)), constantType=constantType, loc=loc, ip=ip)


@register_operation(replace=True)
class TypesOp(gen.TypesOp):
    """`pdl.types`. As upstream, it is a constant range, by default the empty one."""

    def __init__(
        self, constantTypes: Sequence[ir.Type] | ir.ArrayAttr | None = None, *, loc: Loc = None, ip: Ip = None
    ) -> None:
        handle = RangeType.get(TypeType.get(context_at(loc, ip)))
        super().__init__(handle, constantTypes=[] if constantTypes is None else constantTypes, loc=loc, ip=ip)


pattern = region_op(gen.PatternOp)
rewrite = region_op(RewriteOp)
