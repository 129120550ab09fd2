"""Decorators that build an operation's region from a Python function."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from .. import _lazy, ir
from .._ir.graph.operation import OperationBase
from ..dialects._support import body_decorator

_Terminator = Callable[[list[Any]], object]


def op_region_builder(
    op: OperationBase, op_region: ir.Region, terminator: _Terminator | None = None
) -> Callable[[Callable[..., Any]], Any]:
    """Return a decorator that runs a function of the entry block's arguments inside a region of op.

    An empty region gets a block with the types that annotate the function's parameters. terminator is called
    at the end of the last block, with a list of what the function returned. The decorated name becomes op's
    only result, the list of several, or the Operation if it has none.
    """
    return body_decorator(op, terminator, op_region)


def region_op(op_constructor: Callable[..., Any], terminator: _Terminator | None = None) -> Callable[..., Any]:
    """Return a decorator that makes an operation, and fills its first region as `op_region_builder` does.

    Its arguments go to op_constructor. Without any, it needs no parentheses.
    """

    def decorator(*args: Any, **kwargs: Any) -> Any:
        if len(args) == 1 and not kwargs and callable(args[0]):
            return body_decorator(op_constructor(), terminator)(args[0])
        return body_decorator(op_constructor(*args, **kwargs), terminator)

    return decorator


_lazy.complete(globals())
