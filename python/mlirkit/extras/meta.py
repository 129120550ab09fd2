"""Builds the body of an operation from a Python function."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable
from typing import Any

from .. import ir
from .._ir.generated import outcome

__all__ = ["op_region_builder", "region_op"]

Terminator = Callable[[list[Any]], Any]


def op_region_builder(op: Any, op_region: ir.Region, terminator: Terminator | None = None) -> Callable[..., Any]:
    """Return a decorator that runs a function in a region's entry block and gives the results of op.

    The function gets the block's arguments. If the region has no block yet, the
    function's parameters must be annotated with their MLIR types. What it
    returns goes, as a list, to terminator.
    """

    def decorate(body: Callable[..., Any]) -> Any:
        if not op_region.blocks:
            parameters = inspect.signature(body).parameters.values()
            if not all(isinstance(p.annotation, ir.Type) for p in parameters):
                raise ValueError(f"each parameter of {body.__name__} must be annotated with an MLIR type")
            op_region.blocks.append(*(p.annotation for p in parameters))
        with ir.InsertionPoint(op_region.blocks[0]):
            returned = body(*op_region.blocks[0].arguments)
        if terminator is not None:
            values = list(returned) if isinstance(returned, list | tuple) else [] if returned is None else [returned]
            with ir.InsertionPoint(op_region.blocks[-1]):
                terminator(values)
        return outcome(op)

    return decorate


def region_op(op_constructor: Callable[..., Any], terminator: Terminator | None = None) -> Callable[..., Any]:
    """Turn the constructor of an operation into a decorator for the body of its first region.

    The decorator takes the constructor's arguments, and needs no parentheses if there are none.
    """

    @functools.wraps(op_constructor, updated=())
    def decorator(*arguments: Any, **keywords: Any) -> Any:
        if len(arguments) == 1 and not keywords and callable(arguments[0]):
            return decorator()(arguments[0])
        op = op_constructor(*arguments, **keywords)
        return op_region_builder(op, op.regions[0], terminator)

    return decorator
