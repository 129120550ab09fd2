"""Choices that a tuner makes."""

from __future__ import annotations

from collections.abc import Sequence

from ... import ir
from ..._ir.build.accessors import Ip, Loc, Operand
from ..._ir.graph.view import register_operation
from .. import _transform_tune_extension_ops_gen as gen
from .._support import add_block, context_at
from .._transform_support import to_attribute

__all__ = ["AlternativesOp", "KnobOp", "alternatives", "knob"]

_Option = ir.Attribute | bool | int | float | str
_Selection = int | ir.IntegerAttr | Operand | None


@register_operation(replace=True)
class KnobOp(gen.KnobOp):
    """`transform.tune.knob`, a parameter that takes one of its options. Those may be plain values."""

    def __init__(
        self,
        result: ir.Type,
        name: str | ir.StringAttr,
        options: ir.Attribute | Sequence[_Option],
        *,
        selected: _Option | None = None,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        context = context_at(loc, ip)
        if not isinstance(options, ir.Attribute):
            options = ir.ArrayAttr.get([to_attribute(option, context) for option in options], context)
        choice = None if selected is None else to_attribute(selected, context)
        super().__init__(result, name, options, selected=choice, loc=loc, ip=ip)


def knob(
    result: ir.Type,
    name: str | ir.StringAttr,
    options: ir.Attribute | Sequence[_Option],
    *,
    selected: _Option | None = None,
    loc: Loc = None,
    ip: Ip = None,
) -> KnobOp:
    """Build a `KnobOp`."""
    return KnobOp(result, name, options, selected=selected, loc=loc, ip=ip)


@register_operation(replace=True)
class AlternativesOp(gen.AlternativesOp):
    """`transform.tune.alternatives`, with an empty block in each region. An index or a parameter may select one."""

    def __init__(
        self,
        results: Sequence[ir.Type],
        name: str | ir.StringAttr,
        num_alternatives: int,
        *,
        selected_region: _Selection = None,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        if isinstance(selected_region, int):
            selected_region = ir.IntegerAttr.get(ir.IntegerType.get_signless(32, context_at(loc, ip)), selected_region)
        if isinstance(selected_region, ir.IntegerAttr):
            super().__init__(results, name, num_alternatives, selected_region_attr=selected_region, loc=loc, ip=ip)
        else:
            super().__init__(results, name, num_alternatives, selected_region_param=selected_region, loc=loc, ip=ip)
        for region in range(num_alternatives):
            add_block(self, region=region)


def alternatives(
    results: Sequence[ir.Type],
    name: str | ir.StringAttr,
    num_alternatives: int,
    *,
    selected_region: _Selection = None,
    loc: Loc = None,
    ip: Ip = None,
) -> AlternativesOp:
    """Build an `AlternativesOp`."""
    return AlternativesOp(results, name, num_alternatives, selected_region=selected_region, loc=loc, ip=ip)
