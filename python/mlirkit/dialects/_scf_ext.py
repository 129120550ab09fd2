"""The hand-written part of the `scf` dialect: operations that come with their blocks."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from .. import ir
from .._ir.arguments import operand_group
from .._ir.builder import Builder
from .._ir.generated import Ip, Loc, Operand, Operands, Types, outcome, register
from .._ir.location import context_of
from . import _mixed
from . import _scf_ops_gen as gen
from ._arith_ext import constant

__all__ = ["ForOp", "ForallOp", "IfOp", "InParallelOp", "IndexSwitchOp", "for_", "index_switch"]


def _carried(builder: Builder, values: Operands | None, loc: Loc) -> tuple[Sequence[ir.Value], list[ir.Type]]:
    """Return the values that a loop carries, which are its last operands, and their types."""
    carried = () if values is None else operand_group(builder, len(builder.operands) - 1, values, context_of(loc))
    return carried, [value.type for value in carried]


def _add_block(op: ir.OpView, region: int, types: Sequence[ir.Type], loc: Loc) -> None:
    op.regions[region].blocks.append(*types, arg_locs=None if loc is None else [loc] * len(types))


def _entry(op: ir.OpView, region: int) -> ir.Block:
    return op.operation._region_blocks()[region][0]


@register
class ForOp(gen.ForOp):
    """An `scf.for` with a body whose arguments are the counter and the carried values."""

    def __init__(
        self,
        lower_bound: Operand,
        upper_bound: Operand,
        step: Operand,
        iter_args: Operands | None = None,
        *,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        carried, types = _carried(gen._ForOp, iter_args, loc)
        super().__init__(types, lower_bound, upper_bound, step, carried, loc=loc, ip=ip)
        counter = lower_bound if isinstance(lower_bound, ir.Value) else self.lowerBound
        _add_block(self, 0, [counter.type, *types], loc)

    @property
    def body(self) -> ir.Block:
        return _entry(self, 0)

    @property
    def induction_variable(self) -> ir.BlockArgument:
        return self.body._argument_values()[0]

    @property
    def inner_iter_args(self) -> Any:
        """The carried values, as the body sees them."""
        return self.body.arguments[1:]


def for_(
    start: Any, stop: Any = None, step: Any = None, iter_args: Operands | None = None, *, loc: Loc = None, ip: Ip = None
) -> Iterator[Any]:
    """Build an `scf.for` from a Python `for` statement, with bounds as for `range`.

    The statement's body builds the loop's, and must end it with `yield_`. It gets the
    counter, or with iter_args the counter, the carried values and the loop's results.
    """
    bounds = [0, start] if stop is None else [start, stop]
    bounds.append(1 if step is None else step)
    if any(isinstance(bound, float) for bound in bounds):
        raise ValueError(f'the bounds of "scf.for" must be integers or values, not {bounds}')
    index = ir.IndexType.get(context_of(loc))
    lower, upper, by = (constant(index, n, loc=loc, ip=ip) if isinstance(n, int) else n for n in bounds)
    loop = ForOp(lower, upper, by, iter_args, loc=loc, ip=ip)
    counter, *carried = loop.body.arguments
    with ir.InsertionPoint(loop.body):
        yield (counter, tuple(carried) if carried[1:] else carried[0], outcome(loop)) if carried else counter


@register
class InParallelOp(gen.InParallelOp):
    """An `scf.forall.in_parallel` with an empty block."""

    def __init__(self, loc: Loc = None, ip: Ip = None) -> None:
        super().__init__(loc=loc, ip=ip)
        _add_block(self, 0, (), loc)

    @property
    def block(self) -> ir.Block:
        return _entry(self, 0)


@register
class ForallOp(gen.ForallOp):
    """An `scf.forall` with a body. Bounds and steps are lists of integers and values."""

    def __init__(
        self,
        lower_bounds: Sequence[Any],
        upper_bounds: Sequence[Any],
        steps: Sequence[Any],
        shared_outs: Operands | None = None,
        *,
        mapping: Any = None,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        if not len(lower_bounds) == len(upper_bounds) == len(steps):
            raise AssertionError('lower_bounds, upper_bounds and steps of "scf.forall" must be equally long')
        shared, types = _carried(gen._ForallOp, shared_outs, loc)
        lower, upper, by = (_mixed.split(items) for items in (lower_bounds, upper_bounds, steps))
        super().__init__(
            types, lower[1], upper[1], by[1], lower[0], upper[0], by[0], shared, mapping=mapping, loc=loc, ip=ip
        )
        _add_block(self, 0, [ir.IndexType.get(self.context)] * len(steps) + types, loc)

    @property
    def body(self) -> ir.Block:
        return _entry(self, 0)

    @property
    def rank(self) -> int:
        """How many counters the loop has."""
        return len(self.staticStep)

    @property
    def induction_variables(self) -> Any:
        return self.body.arguments[: self.rank]

    @property
    def inner_iter_args(self) -> Any:
        """The shared outputs, as the body sees them."""
        return self.body.arguments[self.rank :]

    def terminator(self) -> Any:
        """Return the body's `scf.forall.in_parallel`, building it if need be."""
        return self.body.operations[-1] if self.body._closed else InParallelOp(ip=ir.InsertionPoint(self.body))


@register
class IfOp(gen.IfOp):
    """An `scf.if` with a then block, and an else block if has_else (in LLVM 19, hasElse)."""

    def __init__(
        self,
        cond: Operand,
        results_: Types | None = None,
        *,
        has_else: bool = False,
        hasElse: bool = False,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        super().__init__(results_, cond, loc=loc, ip=ip)
        for region in range(2 if has_else or hasElse else 1):
            _add_block(self, region, (), loc)

    @property
    def then_block(self) -> ir.Block:
        return _entry(self, 0)

    @property
    def else_block(self) -> ir.Block | None:
        return _entry(self, 1) if self.elseRegion.blocks else None


@register
class IndexSwitchOp(gen.IndexSwitchOp):
    """An `scf.index_switch` with a block for the default and for each case.

    The builders, if given, run inside the blocks as `default_body_builder(op)`
    and `case_body_builder(op, position, value)`.
    """

    def __init__(
        self,
        results: Types,
        arg: Operand,
        cases: Sequence[int],
        case_body_builder: Callable[[IndexSwitchOp, int, int], object] | None = None,
        default_body_builder: Callable[[IndexSwitchOp], object] | None = None,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        super().__init__(results, arg, cases, len(cases), loc=loc, ip=ip)
        for region in range(1 + len(cases)):
            _add_block(self, region, (), loc)
        if default_body_builder is not None:
            with ir.InsertionPoint(self.default_block):
                default_body_builder(self)
        if case_body_builder is not None:
            for position, value in enumerate(cases):
                with ir.InsertionPoint(self.case_block(position)):
                    case_body_builder(self, position, value)

    @property
    def default_region(self) -> ir.Region:
        return self.defaultRegion

    @property
    def default_block(self) -> ir.Block:
        return _entry(self, 0)

    @property
    def case_regions(self) -> Sequence[ir.Region]:
        return self.caseRegions

    @property
    def case_blocks(self) -> list[ir.Block]:
        return [region.blocks[0] for region in self.caseRegions]

    def case_region(self, i: int) -> ir.Region:
        return self.caseRegions[i]

    def case_block(self, i: int) -> ir.Block:
        return self.caseRegions[i].blocks[0]


def index_switch(*arguments: Any, **keywords: Any) -> Any:
    """Build an IndexSwitchOp, and return its results."""
    return outcome(IndexSwitchOp(*arguments, **keywords))
