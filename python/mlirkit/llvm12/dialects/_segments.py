"""Accessors of the operand groups whose lengths are in `operand_segment_sizes`."""

from __future__ import annotations

from collections.abc import Sequence

from ... import ir
from ..._ir.build.accessors import Accessor, _Group


class _Segment(_Group):
    __slots__ = ()

    def _sizes(self, view: ir.OpView, total: int) -> Sequence[int]:
        return list(view._op_.attributes["operand_segment_sizes"])  # type: ignore[call-overload]


def operand(index: int, arities: Sequence[int]) -> Accessor[ir.Value]:
    return _Segment(False, index, arities)


def operands(index: int, arities: Sequence[int]) -> Accessor[ir.OpOperandList]:
    return _Segment(False, index, arities)
