"""The hand-written part of the `tensor` dialect."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .. import ir
from .._ir.generated import Ip, Loc, register
from ..extras.meta import region_op
from . import _mixed
from . import _tensor_ops_gen as gen

__all__ = ["EmptyOp", "empty", "generate"]


@register
class EmptyOp(gen.EmptyOp):
    """A `tensor.empty` whose sizes are integers and values."""

    def __init__(
        self, sizes: Sequence[Any], element_type: ir.Type, *, encoding: Any = None, loc: Loc = None, ip: Ip = None
    ) -> None:
        shape, dynamic = _mixed.split(sizes)
        super().__init__(ir.RankedTensorType.get(shape, element_type, encoding, loc=loc), dynamic, loc=loc, ip=ip)


def empty(
    sizes: Sequence[Any], element_type: ir.Type, *, encoding: Any = None, loc: Loc = None, ip: Ip = None
) -> ir.OpResult:
    """Build `tensor.empty` from sizes that are integers and values, and return its result."""
    return EmptyOp(sizes, element_type, encoding=encoding, loc=loc, ip=ip).result


generate = region_op(gen.GenerateOp, terminator=lambda values: gen.YieldOp(values[0]))
