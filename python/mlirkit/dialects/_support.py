"""What the hand-written layers of several dialects need."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from .. import ir
from .._ir.base.state import resolve
from .._ir.build.accessors import Ip, Loc
from .._ir.build.arguments import as_value, as_values
from .._ir.graph import new_blocks
from .._ir.graph.operation import OperationBase
from .._ir.graph.region import entry_of


def context_at(loc: Loc, ip: Ip) -> ir.Context:
    """Return the context of an operation created with these arguments."""
    if isinstance(loc, ir.Location):
        return loc.context
    return ip._anchor._context_() if isinstance(ip, ir.InsertionPoint) else resolve(None)


def values_of(argument: object, parameter: str, op: str) -> list[ir.Value]:
    """Return the values in a sequence, or the results of an operation."""
    try:
        return as_values(argument)
    except ValueError as error:
        raise ValueError(
            f"Parameter '{parameter}' of operation \"{op}\" must be a Sequence of Values ({error})"
        ) from None


def value_of(argument: object, parameter: str, op: str) -> ir.Value:
    """Return a value, or the only result of an operation."""
    try:
        return as_value(argument)
    except ValueError as error:
        raise ValueError(f"Parameter '{parameter}' of operation \"{op}\" must be a Value ({error})") from None


def split_indices(items: Iterable[Any], parameter: str = "", op: str = "") -> tuple[list[ir.Value], list[int]]:
    """Return the values among items, and all items as integers with the values marked dynamic."""
    dynamic, static = [], []
    for item in items:
        if isinstance(item, ir.Value | OperationBase):
            dynamic.append(as_value(item))
            static.append(ir.ShapedType.get_dynamic_size())
        elif isinstance(item, ir.IntegerAttr):
            static.append(item.value)
        elif hasattr(item, "__index__"):
            static.append(operator.index(item))
        else:
            subject = f"Parameter '{parameter}' of operation \"{op}\"" if op else "A list of sizes or indices"
            raise TypeError(f"{subject} must hold integers and Values (got {type(item).__name__})")
    return dynamic, static


def add_block(view: ir.OpView, types: Sequence[ir.Type] = (), loc: Loc = None, region: int = 0) -> ir.Block:
    """Append a block to a region of view. Its arguments are at loc."""
    return new_blocks.add_block(view._op_, region, types, None if loc is None else [loc] * len(types))


def first_block(view: ir.OpView, region: int = 0) -> ir.Block:
    op = view._op_
    return entry_of(op, region) or op.regions[region].blocks[0]  # which says what is amiss


def outcome(op: OperationBase) -> Any:
    """Return the only result, the list of several, or the Operation if it has none."""
    results = op.results
    return results[0] if len(results) == 1 else results or op.operation


def body_decorator(
    op: OperationBase, terminator: Callable[[list[Any]], object] | None = None, region: ir.Region | None = None
) -> Callable[[Callable[..., Any]], Any]:
    """Do as `extras.meta.op_region_builder`, by default for the first region."""
    body = op.regions[0] if region is None else region

    def decorate(function: Callable[..., Any]) -> Any:
        block = body.blocks[0] if body.blocks else body.blocks.append(*_annotated_types(function))
        with ir.InsertionPoint(block):
            returned = function(*block.arguments)
        if terminator is not None:
            with ir.InsertionPoint(body.blocks[-1]):
                terminator([] if returned is None else [*returned] if isinstance(returned, Sequence) else [returned])
        return outcome(op)

    return decorate


def _annotated_types(function: Callable[..., Any]) -> list[ir.Type]:
    """Return the MLIR types that annotate the parameters of function."""
    import inspect

    types = [parameter.annotation for parameter in inspect.signature(function).parameters.values()]
    if not all(isinstance(annotation, ir.Type) for annotation in types):
        raise ValueError(f"each parameter of {function.__name__} must be annotated with an MLIR type")
    return types


class Loop(ir.OpView):
    """A loop whose body takes an induction variable and then the loop-carried values."""

    @property
    def body(self) -> ir.Block:
        return first_block(self)

    @property
    def induction_variable(self) -> ir.BlockArgument:
        return first_block(self).arguments[0]

    @property
    def inner_iter_args(self) -> ir.BlockArgumentList:
        """The loop-carried values as the body sees them."""
        return self.body.arguments[1:]


class Conditional(ir.OpView):
    """An operation with a region for each of two branches."""

    @property
    def then_block(self) -> ir.Block:
        return first_block(self)

    @property
    def else_block(self) -> ir.Block | None:
        """The block of the else branch, or None."""
        return first_block(self, 1) if self.regions[1].blocks else None
