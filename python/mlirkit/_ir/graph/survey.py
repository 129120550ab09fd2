"""Reads operations with their operands and results, many at a time.

The core describes a run of operations in tables, and one tight loop turns each table into objects.
Every loop over a block comes here, so these loops spell out what `objects` does.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any
from weakref import ref

from ..base.context import Context
from ..runtime import protocol
from . import objects
from .tree import Tree, tree_of

if TYPE_CHECKING:
    from .block import Block
    from .operation import Operation

_new = object.__new__

# How many operations a loop asks for. The objects of a larger batch would wake the cycle collector.
_FIRST_BATCH, _LARGEST_BATCH = 12, 96


def _read(context: Context, tree: Tree, parent: Operation | None, *command: int) -> tuple[list[Operation], list[int]]:
    """Return the operations of a survey, and the handle of the one after each. The caller holds the lock."""
    words = context._ask(*command)
    following, outsiders_at, operands_at, rows_at = words[: protocol.SURVEY_HEADER]
    live, names = context._live, context._names
    if len(names) <= (highest := max(words[rows_at + 1 :: 5], default=-1)):
        objects.name_at(context, highest)

    values: list[Any] = []
    cls: type[Any]
    table, cls = iter(words[protocol.SURVEY_HEADER : outsiders_at]), objects.OpResult
    for handle, type_id, owner in zip(table, table, table):  # noqa: B905
        if handle not in live or (value := context._object(handle)) is None:
            value = _new(cls)
            value._ctx_, value._h, value._tree = context, handle, tree
            value._type, value._owner = type_id, owner
        values.append(value)
    for at in range(outsiders_at, operands_at, 5):
        if (value := context._object(words[at])) is None:
            value = _new(objects.BlockArgument if words[at + 2] else cls)
            value._ctx_, value._h, value._type, value._owner = context, words[at], words[at + 1], words[at + 4]
            value._tree = tree_of(context, words[at + 3]) if words[at + 3] else tree
        values.append(value)
    operands = [values[index] for index in words[operands_at:rows_at]]
    context._recent += map(ref, values)

    ops: list[Any] = []
    table, cls, is_root = iter(words[rows_at:]), objects.Operation, parent is None and command[1] == tree.root
    results_start = operands_start = 0
    for handle, name, regions, results_end, operands_end in zip(table, table, table, table, table):  # noqa: B905
        if handle not in live or (known := live.get(handle)) is None or (op := known()) is None:
            op = _new(cls)
            op._ctx_, op._h, op._tree = context, handle, tree
            op._closed, op._parent, op._location = is_root, parent, None
            op._name, op._entries, op._operands = names[name], [None] * regions if regions else (), None
        if op._operands is None:  # a list that is there stays, as a loop may be running over it
            is_one = results_end - results_start == 1
            op._results = values[results_start] if is_one else values[results_start:results_end] or ()
            op._operands = operands[operands_start:operands_end] or ()
        results_start, operands_start = results_end, operands_end
        ops.append(op)
    context._recent += map(ref, ops)
    return ops, [*words[rows_at + 5 :: 5], following]


def one(context: Context, tree: Tree, handle: int) -> Operation:
    """Return the operation that has a handle, with its operands and results."""
    with context._lock:
        return _read(context, tree, None, protocol.CMD_SURVEY_ONE, handle)[0][0]


def adopt(context: Context, root: int) -> Operation:
    """Return a root that the core has just made."""
    return one(context, tree_of(context, root), root)


def in_block(block: Block, as_views: bool, backwards: bool = False, following: int = 0) -> Iterator[Any]:
    """Yield the operations of a block, from one of its ends or from the handle following.

    As upstream's, the loop looks one operation ahead.
    """
    context = block._context_()
    queue, views, last, size = context._queue, context._views, 0, _FIRST_BATCH
    while True:
        with context._lock:
            place = block._handle_in(context, "the block"), following, last
            ops, followers = _read(
                context, block._tree, block._parent()[0], protocol.CMD_SURVEY, *place, size, backwards
            )
            version = context._version
        following, size = 0, min(4 * size, _LARGEST_BATCH)
        for op, follower in zip(ops, followers):  # noqa: B905
            if (queue or context._version != version) and op is not ops[0]:  # the order may have changed
                if following:
                    place = block._handle_in(context, "the block"), following, last
                    following, follower = context._peek(protocol.CMD_STEP + backwards, *place)[:2]
                if following != op._h:
                    size = _FIRST_BATCH
                    break
            last, following = op._h, follower
            if as_views:
                view = _new(views.get(op._name) or objects.view_class(op))
                view._op_ = op
                yield view
            else:
                yield op
        if not following:
            return
        del ops  # so that the next request has none of them to keep track of
