"""Affine loops and conditions that come with their blocks."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, overload

from .. import ir
from .._ir.build.accessors import Ip, Loc, Operand, Operands, Types
from .._ir.graph.operation import OperationBase
from .._ir.graph.view import register_operation
from . import _affine_ops_gen as gen
from ._support import Conditional, Loop, add_block, context_at, value_of, values_of

__all__ = ["AffineForOp", "AffineIfOp", "for_"]

Bound = int | Operand | ir.AffineMap
Step = int | ir.IntegerAttr | None


def _bound(name: str, bound: Bound, operands: Operands, context: ir.Context) -> tuple[ir.AffineMap, list[ir.Value]]:
    """Return the map and the operands of the lower or the upper bound."""
    values = values_of(operands, f"{name}_bound_operands", "affine.for")
    if isinstance(bound, ir.AffineMap):
        affine_map = bound
    elif isinstance(bound, int):
        affine_map = ir.AffineMap.get_constant(bound, context)
    elif not isinstance(bound, ir.Value | OperationBase):
        raise ValueError(f"{name} bound must be int | ResultValueT | AffineMap.")
    elif values:
        raise ValueError(
            f"Either a concrete {name} bound or an AffineMap in combination with {name} bound operands, "
            "but not both, is supported."
        )
    elif isinstance(bound, OperationBase) and len(bound.results) > 1:
        raise ValueError(f"Only a single concrete value is supported for {name} bound.")
    else:
        affine_map, values = ir.AffineMap.get_identity(1, context), [value_of(bound, f"{name}_bound", "affine.for")]
    if len(values) != affine_map.n_inputs:
        raise ValueError(
            f"Wrong number of {name} bound operands passed to AffineForOp; "
            f"Expected {affine_map.n_inputs}, got {len(values)}."
        )
    return affine_map, values


@register_operation(replace=True)
class AffineForOp(gen.AffineForOp, Loop):
    """`affine.for`. A bound is an integer, a value, or a map of the bound's operands."""

    def __init__(
        self,
        lower_bound: Bound,
        upper_bound: Bound,
        step: Step = None,
        iter_args: Operands = None,
        *,
        lower_bound_operands: Operands = None,
        upper_bound_operands: Operands = None,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        context = context_at(loc, ip)
        lower_map, lower = _bound("lower", lower_bound, lower_bound_operands, context)
        upper_map, upper = _bound("upper", upper_bound, upper_bound_operands, context)
        carried = values_of(iter_args, "iter_args", self.OPERATION_NAME)
        types = [value.type for value in carried]
        step = 1 if step is None else step
        super().__init__(types, lower, upper, carried, lower_map, upper_map, step, loc=loc, ip=ip)
        add_block(self, [ir.IndexType.get(context), *types], loc)


@overload
def for_(
    start: Bound, stop: Bound, step: Step = None, iter_args: None = None, *, loc: Loc = None, ip: Ip = None
) -> Iterator[ir.BlockArgument]: ...
@overload
def for_(
    start: Bound, stop: Bound, step: Step = None, iter_args: Operands = None, *, loc: Loc = None, ip: Ip = None
) -> Iterator[tuple[ir.BlockArgument, Any]]: ...
def for_(
    start: Bound, stop: Bound, step: Step = None, iter_args: Operands = None, *, loc: Loc = None, ip: Ip = None
) -> Iterator[Any]:
    """Build `affine.for`, and run a Python loop's body once inside it.

    Yield the induction variable, or with iter_args a pair of that and the carried value, or a tuple of several.
    """
    body = AffineForOp(start, stop, step, iter_args, loc=loc, ip=ip).body
    variable, *carried = body.arguments
    with ir.InsertionPoint(body):
        if len(carried) > 1:
            yield variable, tuple(carried)
        else:
            yield (variable, carried[0]) if carried else variable


@register_operation(replace=True)
class AffineIfOp(gen.AffineIfOp, Conditional):
    """`affine.if`, with empty blocks. cond is a set over cond_operands."""

    def __init__(
        self,
        cond: ir.IntegerSet,
        results_: Types = None,
        *,
        cond_operands: Operands = None,
        has_else: bool = False,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        operands = values_of(cond_operands, "cond_operands", self.OPERATION_NAME)
        if cond.n_inputs != len(operands):
            raise ValueError(f"expected {cond.n_inputs} condition operands, got {len(operands)}")
        super().__init__(results_, operands, cond, loc=loc, ip=ip)
        add_block(self)
        if has_else:
            add_block(self, region=1)
