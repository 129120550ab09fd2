"""Loops and branches that come with their blocks."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, overload

from .. import ir
from .._ir.build.accessors import Ip, Loc, Operand, Operands, Types
from .._ir.graph.view import register_operation
from . import _scf_ops_gen as gen
from ._support import Conditional, Loop, add_block, context_at, first_block, outcome, split_indices, value_of, values_of
from .arith import ConstantOp, constant

__all__ = ["ForOp", "ForallOp", "IfOp", "InParallelOp", "IndexSwitchOp", "constant", "for_", "index_switch"]

Bound = Operand | int


@register_operation(replace=True)
class ForOp(gen.ForOp, Loop):
    """`scf.for`, with a body that has its arguments but no terminator yet.

    Runs its body for each index from a lower bound up to, but without, an upper one, and may carry values along.

    Parameters:
        lower_bound, upper_bound, step: values of one type, an index or an integer; the upper bound is left out
        iter_args (optional): a list of the first values of what the loop carries
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        %r = scf.for %i = %lower to %upper step %step iter_args(%carried = %initial) -> (f32) { ... }
    """

    def __init__(
        self,
        lower_bound: Operand,
        upper_bound: Operand,
        step: Operand,
        iter_args: Operands = None,
        *,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        carried = [] if iter_args is None else values_of(iter_args, "iter_args", "scf.for")
        types = [value.type for value in carried] if carried else []
        self._op_ = gen._ForOp.operation(types, lower_bound, upper_bound, step, carried, None, loc, ip)
        add_block(self, [value_of(lower_bound, "lower_bound", "scf.for").type, *types], loc)


@overload
def for_(
    start: Bound, stop: Bound | None = None, step: Bound | None = None, *, loc: Loc = None, ip: Ip = None
) -> Iterator[ir.BlockArgument]: ...
@overload
def for_(
    start: Bound,
    stop: Bound | None = None,
    step: Bound | None = None,
    iter_args: Operands = None,
    *,
    loc: Loc = None,
    ip: Ip = None,
) -> Iterator[tuple[ir.BlockArgument, Any, Any]]: ...
def for_(
    start: Bound,
    stop: Bound | None = None,
    step: Bound | None = None,
    iter_args: Operands = None,
    *,
    loc: Loc = None,
    ip: Ip = None,
) -> Iterator[Any]:
    """Build `scf.for` with the bounds of `range`, and run a Python loop's body once inside it.

    Runs its body for each index from a lower bound up to, but without, an upper one, and may carry values along.

    Yield the induction variable, or with iter_args a triple of that, the carried values and the results.

    Parameters:
        start, stop, step: integers or values, as for `range`; step is 1 by default
        iter_args (optional): a list of the first values of what the loop carries
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        %r = scf.for %i = %lower to %upper step %step iter_args(%carried = %initial) -> (f32) { ... }
    """
    given = (0, start) if stop is None else (start, stop)
    bounds: list[Any] = [*given, 1 if step is None else step]
    for p in bounds:
        if isinstance(p, float):
            raise ValueError(f"{p=} must be int.")
    lower, upper, stride = (ConstantOp.create_index(n, loc=loc, ip=ip) if isinstance(n, int) else n for n in bounds)
    loop = ForOp(lower, upper, stride, iter_args, loc=loc, ip=ip)
    variable, *carried = loop.body.arguments
    with ir.InsertionPoint(loop.body):
        if len(carried) > 1:
            yield variable, tuple(carried), loop.results
        else:
            yield (variable, carried[0], loop.result) if carried else variable


@register_operation(replace=True)
class InParallelOp(gen.InParallelOp):
    """`scf.forall.in_parallel`, with an empty block.

    Ends the body of an scf.forall, and holds its writes to the shared outputs.

    Parameters:
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        scf.forall.in_parallel { ... }
    """

    def __init__(self, loc: Loc = None, ip: Ip = None) -> None:
        super().__init__(loc=loc, ip=ip)
        add_block(self)

    @property
    def block(self) -> ir.Block:
        """The block inside this operation."""
        return first_block(self)


@register_operation(replace=True)
class ForallOp(gen.ForallOp):
    """`scf.forall` over integers or values, with a body that has its arguments.

    Runs its body for all indices in any order, or at once; each run may write a slice of the shared outputs.

    The form is `ForallOp(lower_bounds, upper_bounds, steps, shared_outs=None, *, mapping=None)`. LLVM 19's
    `ForallOp(results_, dynamicLowerBound, ..., outputs)` leaves the region empty.

    Parameters:
        lower_bounds, upper_bounds, steps: lists with an integer or a value for each loop
        shared_outs (optional): a list of the tensors that the body writes slices of; each gives a result
        mapping (optional): a list with an attribute for each loop, such as `#gpu.thread<x>`
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        %r = scf.forall (%i, %j) in (4, %n) shared_outs(%out = %initial) -> (tensor<4x?xf32>) { ... }
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        if len(args) > 4 or "outputs" in kwargs:
            super().__init__(*args, **kwargs)
        else:
            self._from_bounds(*args, **kwargs)

    def _from_bounds(
        self,
        lower_bounds: Sequence[Operand | int],
        upper_bounds: Sequence[Operand | int],
        steps: Sequence[Operand | int],
        shared_outs: Operands = None,
        *,
        mapping: Sequence[ir.Attribute] | None = None,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        if not len(lower_bounds) == len(upper_bounds) == len(steps):
            raise AssertionError("Mismatch in length of lower bounds, upper bounds, and steps")
        name = self.OPERATION_NAME
        outs = values_of(shared_outs, "shared_outs", name)
        types = [value.type for value in outs]
        lower = split_indices(lower_bounds, "lower_bounds", name)
        upper = split_indices(upper_bounds, "upper_bounds", name)
        step = split_indices(steps, "steps", name)
        super().__init__(
            types, lower[0], upper[0], step[0], lower[1], upper[1], step[1], outs, mapping=mapping, loc=loc, ip=ip
        )
        add_block(self, [*[ir.IndexType.get(self.context)] * len(steps), *types], loc)

    @property
    def body(self) -> ir.Block:
        return first_block(self)

    @property
    def rank(self) -> int:
        """The number of induction variables."""
        return len(self.staticLowerBound)

    @property
    def induction_variables(self) -> ir.BlockArgumentList:
        return self.body.arguments[: self.rank]

    @property
    def inner_iter_args(self) -> ir.BlockArgumentList:
        """The shared outputs as the body sees them."""
        return self.body.arguments[self.rank :]

    def terminator(self) -> InParallelOp:
        """Return the operation that ends the body, adding it if there is none."""
        operations = self.body.operations
        last = operations[-1] if operations else None
        return last if isinstance(last, InParallelOp) else InParallelOp(ip=ir.InsertionPoint(self.body))


@register_operation(replace=True)
class IfOp(gen.IfOp, Conditional):
    """`scf.if`, with empty blocks. `hasElse` is LLVM 19's name for `has_else`.

    Runs its first region if the condition holds, and otherwise its second.

    Parameters:
        cond: a value, i1
        results_ (optional): a list of the types that both blocks yield
        has_else, hasElse (default False): whether there is an else block, which results need
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        %r = scf.if %condition -> (f32) { ... } else { ... }
    """

    def __init__(
        self,
        cond: Operand,
        results_: Types = None,
        *,
        has_else: bool = False,
        hasElse: bool = False,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        super().__init__(results_, cond, loc=loc, ip=ip)
        add_block(self)
        if has_else or hasElse:
            add_block(self, region=1)


@register_operation(replace=True)
class IndexSwitchOp(gen.IndexSwitchOp):
    """`scf.index_switch`, with a block for the default and for each case.

    Runs the region whose case equals an index, or else the default one.

    `default_body_builder(op)` and `case_body_builder(op, position, case)` are called inside them.
    Given LLVM 19's `num_caseRegions`, by name or as the fourth argument, it leaves the regions empty.

    Parameters:
        results: a list of the types that each block yields
        arg: a value, index
        cases: a list of integers
        case_body_builder, default_body_builder (optional): functions that build the blocks
        num_caseRegions (optional): the number of cases
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        %r = scf.index_switch %index -> f32 case 2 { ... } default { ... }
    """

    def __init__(
        self,
        results: Types,
        arg: Operand,
        cases: Sequence[int],
        case_body_builder: Callable[[IndexSwitchOp, int, int], object] | int | None = None,
        default_body_builder: Callable[[IndexSwitchOp], object] | None = None,
        loc: Loc = None,
        ip: Ip = None,
        *,
        num_caseRegions: int | None = None,
    ) -> None:
        if isinstance(case_body_builder, int):
            num_caseRegions, case_body_builder = case_body_builder, None
        if num_caseRegions is not None:
            super().__init__(results, arg, cases, num_caseRegions, loc=loc, ip=ip)
            return
        numbers = ir.DenseI64ArrayAttr.get(list(cases), context_at(loc, ip))
        super().__init__(results, arg, numbers, len(numbers), loc=loc, ip=ip)
        for region in self.regions:
            region.blocks.append()
        if default_body_builder is not None:
            with ir.InsertionPoint(self.default_block):
                default_body_builder(self)
        if case_body_builder is not None:
            for position, case in enumerate(numbers):
                with ir.InsertionPoint(self.case_block(position)):
                    case_body_builder(self, position, case)

    default_region = gen.IndexSwitchOp.defaultRegion
    case_regions = gen.IndexSwitchOp.caseRegions

    @property
    def default_block(self) -> ir.Block:
        return first_block(self)

    @property
    def case_blocks(self) -> list[ir.Block]:
        return [region.blocks[0] for region in self.caseRegions]

    def case_region(self, i: int) -> ir.Region:
        return self.caseRegions[i]

    def case_block(self, i: int) -> ir.Block:
        return self.caseRegions[i].blocks[0]


def index_switch(
    results: Types,
    arg: Operand,
    cases: Sequence[int],
    case_body_builder: Callable[[IndexSwitchOp, int, int], object] | int | None = None,
    default_body_builder: Callable[[IndexSwitchOp], object] | None = None,
    loc: Loc = None,
    ip: Ip = None,
    *,
    num_case_regions: int | None = None,
) -> Any:
    """Build an `IndexSwitchOp`. Return its result, its results, or the Operation if it has none.

    Runs the region whose case equals an index, or else the default one.

    Parameters:
        results: a list of result types
        arg: a value, index
        cases: a list of integers
        case_body_builder (optional): called as f(op, position, case) inside each case
        default_body_builder (optional): called as f(op) inside the default region
        num_case_regions (optional): LLVM 19's count of cases, which leaves the regions empty
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        scf.index_switch $arg attr-dict (`->` type($results)^)? custom<SwitchCases>($cases, $caseRegions) `\\n` ``
            `default` $defaultRegion
    """
    builders = case_body_builder, default_body_builder
    return outcome(IndexSwitchOp(results, arg, cases, *builders, loc, ip, num_caseRegions=num_case_regions))
