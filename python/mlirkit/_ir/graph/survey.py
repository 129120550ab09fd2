"""Reads operations with their operands and results, many at a time.

The core describes a run of operations in rows, and one tight loop turns those into objects.
Every loop over a block comes here, so that loop spells out what `objects` does.
"""

from __future__ import annotations

import struct
from collections.abc import Iterator
from itertools import starmap
from typing import TYPE_CHECKING, Any
from weakref import ref

from ..base.context import Context
from ..runtime import message, protocol
from . import objects
from .objects import SEVERAL
from .tree import Tree, tree_of

if TYPE_CHECKING:
    from .block import Block
    from .operation import Operation

_new = object.__new__
_HEADER, _OUTSIDER, _ROW = struct.Struct(f"{protocol.SURVEY_HEADER}I"), struct.Struct("5I"), struct.Struct("10I")

# How many operations a loop asks for: few at first, unless the last loop went on to its end.
# The objects of a larger batch would wake the cycle collector.
_FIRST_BATCH, _LARGEST_BATCH = 12, 128


def _outsiders(context: Context, tree: Tree, table: bytes) -> list[Any]:
    values, live = [], context._live
    for handle, type_id, is_argument, place, owner in _OUTSIDER.iter_unpack(table):
        if (known := live.get(handle)) is None or (value := known()) is None:
            value = _new(objects.BlockArgument if is_argument else objects.OpResult)
            value._ctx_, value._h, value._tree = context, handle, tree_of(context, place) if place else tree
            value._type, value._owner = type_id, owner
            context._enter(value)  # at once, as it may be the result of a later row
        value._holder = SEVERAL
        values.append(value)
    return values


def _read(context: Context, tree: Tree, block: Block | None, command: bytes) -> tuple[list[Operation], int]:
    """Return the operations of a survey, and the handle of the one that follows. The caller holds the lock."""
    parent = None if block is None else block._parent()[0]
    reply = context._send(command, b"", "", True)
    following, name_count, rows_at, rest_at = _HEADER.unpack_from(reply)
    live, names = context._live, context._names
    if len(names) < name_count:
        objects.name_at(context, name_count - 1)
    values, rest = _outsiders(context, tree, reply[_HEADER.size : 4 * rows_at]), message.words(reply[4 * rest_at :])

    ops: list[Any] = []
    met: list[tuple[Operation, Any, Any]] = []
    operands: Any
    operation_class, result_class = objects.Operation, objects.OpResult
    rows = _ROW.iter_unpack(reply[4 * rows_at : 4 * rest_at])
    for handle, name, regions, dictionary, only, type_id, user, count, a, b in rows:
        if not only:
            results: Any = None if type_id else ()
        else:
            if only not in live or (results := context._object(only)) is None:
                results = _new(result_class)
                results._ctx_, results._h, results._tree = context, only, tree
                results._type, results._owner, results._holder = type_id, handle, user
            elif user:
                results._holder = user if results._holder in (0, user) else SEVERAL
            values.append(results)
        if count == 2:
            operands = [values[a], values[b]]
        elif count < 2:
            operands = [values[a]] if count else ()
        else:
            operands = [*map(values.__getitem__, rest[a:b])]
        if handle in live and (op := context._object(handle)) is not None:
            met.append((op, operands, results))
        else:
            op = _new(operation_class)
            op._ctx_, op._h, op._tree = context, handle, tree
            op._name, op._operands, op._results = names[name], operands, results
            op._block, op._parent, op._location = block, parent, None
            op._closed, op._dictionary, op._entries = False, dictionary, [None] * regions if regions else ()
        ops.append(op)
    if block is None:
        ops[0]._closed = ops[0]._h == tree.root
    context._recent += starmap(ref, zip(values + ops))  # noqa: RUF058  # `map` would make a tuple for each call
    for op, operands, results in met:  # only now, so that Ctrl-C cannot leave them values that nothing tracks
        if op._operands is None:  # a list that is there stays, as a loop may be running over it
            op._operands = operands
        if op._results is None:
            op._results = results
        if block is not None:
            op._block, op._parent = block, parent
    return ops, following


def one(context: Context, tree: Tree, handle: int) -> Operation:
    """Return the operation that has a handle, with its operands, and its results unless it has several."""
    with context._lock:
        return _read(context, tree, None, message.pack[2](protocol.CMD_SURVEY_ONE, handle))[0][0]


def adopt(context: Context, root: int) -> Operation:
    """Return a root that the core has just made."""
    return one(context, tree_of(context, root), root)


def in_block(block: Block, as_views: bool, backwards: bool = False, following: int = 0) -> Iterator[Any]:
    """Yield the operations of a block, from one of its ends or from the handle following.

    As upstream's, the loop looks one operation ahead.
    """
    context, block = block._context_(), block._itself()
    queue, views, last = context._queue, context._views, 0
    size, context._loop_has_ended = _LARGEST_BATCH if context._loop_has_ended else _FIRST_BATCH, False
    while True:
        with context._lock:
            home = block._handle_in(context, "the block")
            command = message.pack[6](protocol.CMD_SURVEY, home, following, last, size, backwards)
            ops, beyond = _read(context, block._tree, block, command)
            version = context._version
        size, previous = min(4 * size, _LARGEST_BATCH), None
        follower = None  # of the previous operation, once the IR has changed
        for op in ops:
            if (queue or context._version != version) and previous is not None:  # the order may have changed
                following, last = op._h if follower is None else follower, previous._h
                if following:
                    place = block._handle_in(context, "the block"), following, last
                    following, follower = context._peek(protocol.CMD_STEP + backwards, *place)[:2]
                if following != op._h:
                    size = _FIRST_BATCH
                    break
            previous = op
            if as_views:
                view = _new(views.get(op._name) or objects.view_class(op))
                view._op_ = op
                yield view
            else:
                yield op
        else:
            following, last = beyond if follower is None else follower, 0 if previous is None else previous._h
        if not following:
            context._loop_has_ended = True
            return
        del ops  # so that the next request has none of them to keep track of
