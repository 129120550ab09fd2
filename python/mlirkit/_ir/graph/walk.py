"""Visits nested operations."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import chain
from typing import TYPE_CHECKING

from ..base.numbered import Numbered
from .region import block_after, entry_of
from .survey import in_block

if TYPE_CHECKING:
    from .block import Block
    from .operation import Operation


class WalkOrder(Numbered):
    """Whether `walk` visits an operation before or after those nested in it."""

    PRE_ORDER = 0
    POST_ORDER = 1


class WalkResult(Numbered):
    """How `walk` goes on after a visit."""

    ADVANCE = 0
    INTERRUPT = 1
    SKIP = 2


def callback_failure(error: Exception) -> RuntimeError:
    """Return what upstream raises in place of an exception in a callback."""
    return RuntimeError(f"Exception raised in callback: {type(error).__name__}: {error}")


def children_of(op: Operation) -> Iterator[Operation]:
    """Yield the operations directly in op, with those of blocks that are appended meanwhile."""
    return chain.from_iterable(in_block(block, as_views=False) for block in _blocks(op))


def _blocks(op: Operation) -> Iterator[Block]:
    context = op._context_()
    for index in range(len(op._entries)):
        block = entry_of(op, index)
        while block is not None and block._ctx_ is not None:
            following, moment = block_after(block), context._moment()
            yield block
            if op._ctx_ is None:
                return
            if context._moment() != moment and block._ctx_ is not None and block._parent() == (op, index):
                following = block_after(block)
            block = following


def walk(root: Operation, callback: Callable[[Operation], WalkResult], order: WalkOrder) -> None:
    """Implement `Operation.walk`."""
    if not isinstance(order, WalkOrder):
        raise TypeError(f"walk_order must be a WalkOrder, not {type(order).__name__}")
    if not callable(callback):
        raise TypeError(f"callback must be callable, not {type(callback).__name__}")
    root._context_()
    parents_first, skip, interrupt = order is WalkOrder.PRE_ORDER, WalkResult.SKIP, WalkResult.INTERRUPT
    # Each level has an operation, and its children that are yet to be visited.
    stack: list[tuple[Operation, Iterator[Operation]]] = [(root, iter([root]))]

    def visit(op: Operation) -> WalkResult:
        try:
            return callback(op)
        except Exception as error:
            raise callback_failure(error) from error

    while stack:
        parent, children = stack[-1]
        # A callback may have erased an operation around the one that it was given.
        for op in children if parent._ctx_ is not None else ():
            if op._entries:
                if parents_first and (result := visit(op)) is interrupt:
                    return
                if not parents_first or (result is not skip and op._ctx_ is not None):
                    stack.append((op, children_of(op)))
                break
            try:  # most operations come here, so this spells out visit
                if callback(op) is interrupt:
                    return
            except Exception as error:
                raise callback_failure(error) from error
            if parent._ctx_ is None:
                break
        else:
            stack.pop()
            if stack and not parents_first and parent._ctx_ is not None and visit(parent) is interrupt:
                return
