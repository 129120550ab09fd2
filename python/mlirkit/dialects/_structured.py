"""Builds linalg's named operations in the form `linalg.matmul(a, b, outs=[c])`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .. import ir
from .._ir.arguments import operand_group
from .._ir.builder import Builder
from .._ir.generated import Ip, Loc, Operand, Operands, outcome
from .._ir.location import context_of


def outputs_of(builder: Builder, outs: Any, loc: Loc) -> tuple[Sequence[ir.Value], list[ir.Type]]:
    """Return the values that `outs=` gives, and the result types: those of the tensors among them."""
    outputs = operand_group(builder, 1, outs, context_of(loc))
    return outputs, [v.type for v in outputs if isinstance(v.type, ir.RankedTensorType)]


def named(builder: Builder, ins: Sequence[Operand], outs: Operands, attributes: Sequence[Any], loc: Loc, ip: Ip) -> Any:
    """Build a named operation with its body. Return its result, or its (empty) results on memrefs."""
    outputs, types = outputs_of(builder, outs, loc)
    op = builder.filling().operation((types,), (ins, outputs), attributes, loc, ip)
    return op.result if len(types) == 1 else op.results


def matmul_like(
    builder: Builder, ins: Sequence[Operand], outs: Operands, attributes: Sequence[Any], loc: Loc, ip: Ip
) -> Any:
    """As `named`, but return the operation itself on memrefs."""
    returned = named(builder, ins, outs, attributes, loc, ip)
    return returned if isinstance(returned, ir.Value) else outcome(returned.owner)
