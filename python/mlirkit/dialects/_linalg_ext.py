"""The hand-written part of the `linalg` dialect.

The named operations are called as `linalg.matmul(a, b, outs=[c])` and come with
their bodies. Their classes leave the region empty, for `fill_builtin_region`.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .. import ir
from .._ir import protocol
from .._ir.builder import Builder
from .._ir.generated import Ip, Loc, Operand, Operands
from .._ir.location import context_of
from .._ir.operation import unwrap
from ..extras.meta import region_op
from . import _linalg_ops_gen as gen
from ._linalg_enum_gen import IteratorType
from ._structured import matmul_like, outputs_of

__all__ = [
    "broadcast",
    "elementwise",
    "fill_builtin_region",
    "generic",
    "transpose",
]


def fill_builtin_region(op: ir.Operation | ir.OpView) -> None:
    """Give a named operation its body, unless it has one."""
    operation = unwrap(op, "op")
    operation._context()._edit(protocol.CMD_FILL_BODY, operation._h)


def elementwise(
    *ins: Operand, outs: Operands, kind: Any, indexing_maps: Any = None, loc: Loc = None, ip: Ip = None
) -> Any:
    """Build `linalg.elementwise` with its body. By default each operand is indexed as the output is."""
    outputs, _ = outputs_of(gen._ElementwiseOp, outs, loc)
    if indexing_maps is None and outputs and isinstance(outputs[0].type, ir.ShapedType):
        indexing_maps = [ir.AffineMap.get_identity(outputs[0].type.rank, context_of(loc))] * (len(ins) + 1)
    return matmul_like(gen._ElementwiseOp, ins, outputs, (kind, indexing_maps), loc, ip)


def _rearrange(builder: Builder, input: Operand, outs: Operands, attribute: Any, loc: Loc, ip: Ip) -> Any:
    if not isinstance(outs, Sequence) or len(outs) != 1:
        raise ValueError(f"parameter 'outs' of \"{builder.name}\" must be a list of one value")
    outputs, types = outputs_of(builder, outs[0], loc)
    return builder.filling().operation((types,), (input, outputs[0]), (attribute,), loc, ip).opview


def transpose(input: Operand, *, outs: Operands, permutation: Any, loc: Loc = None, ip: Ip = None) -> Any:
    """Build `linalg.transpose` with its body, and return the operation."""
    return _rearrange(gen._TransposeOp, input, outs, permutation, loc, ip)


def broadcast(input: Operand, *, outs: Operands, dimensions: Any, loc: Loc = None, ip: Ip = None) -> Any:
    """Build `linalg.broadcast` with its body, and return the operation."""
    return _rearrange(gen._BroadcastOp, input, outs, dimensions, loc, ip)


@ir.register_attribute_builder("IteratorTypeArrayAttr")
def _iterator_types(values: Sequence[IteratorType | str], context: ir.Context | None) -> ir.ArrayAttr:
    build = ir.AttrBuilder.get("IteratorTypeEnum")
    return ir.ArrayAttr.get([v if isinstance(v, ir.Attribute) else build(v, context) for v in values], context)


def _generic(
    inputs: Operands, outputs: Operands, indexing_maps: Any, iterator_types: Any, *, loc: Loc = None, **keywords: Any
) -> gen.GenericOp:
    """Decorate a function that builds the body of a `linalg.generic` from one element of each operand."""
    outputs, types = outputs_of(gen._GenericOp, outputs, loc)
    op = gen.GenericOp(types, inputs, outputs, indexing_maps, iterator_types, loc=loc, **keywords)
    op.region.blocks.append(*(getattr(t, "element_type", t) for t in op.operands.types))
    return op


generic = region_op(_generic, terminator=gen.YieldOp)
