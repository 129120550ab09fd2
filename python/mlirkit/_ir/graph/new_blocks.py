"""Adds blocks to regions without waiting for the core."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ..base.callers import locate
from ..base.location import Location
from ..base.nodes import Type, numbers_of
from ..base.scope import innermost
from ..runtime import protocol
from . import objects

if TYPE_CHECKING:
    from ..base.context import Context
    from .block import Block
    from .operation import Operation


def add_block(
    parent: Operation,
    index: int,
    types: Sequence[Type],
    locations: Sequence[Location] | None,
    anchor: Block | None = None,
    after: bool = False,
    strict: bool = False,
) -> Block:
    """Add a block to a region of parent: before or after an anchor, or else at the end.

    If strict, arguments that have no location are refused as upstream does.
    """
    context = parent._ctx_ or parent._context_()
    type_ids = numbers_of(context, types, Type, "a block argument's type") if types else ()
    return add_block_of(parent, index, type_ids, locations, anchor, after, strict)


def add_block_of(
    parent: Operation,
    index: int,
    type_ids: Sequence[int],
    locations: Sequence[Location] | None,
    anchor: Block | None = None,
    after: bool = False,
    strict: bool = False,
) -> Block:
    """Do as `add_block`, given the numbers of the types."""
    context, tree = parent._ctx_ or parent._context_(), parent._tree
    if not 0 <= index < len(parent._entries):
        raise IndexError(f'operation "{parent._name}" has no region {index}')
    if locations is None:
        frame = innermost()
        in_scope = frame.context is context and frame.location is not None
        loc_id = frame.loc if in_scope or not type_ids else _line_of_call(parent, context, strict)._id_
    else:
        loc_ids = [locate(location, context)._id_ for location in locations]
        if len(loc_ids) != len(type_ids):
            raise ValueError(f"Expected {len(type_ids)} locations, got: {len(loc_ids)}")

    added = objects.new_block(context, tree, next(context._numbers), False)
    arguments: list[objects.BlockArgument] = []
    command = [protocol.CMD_APPEND_BLOCK, parent._h, index, added._h, len(type_ids)]
    for type_id in type_ids:
        handle = next(context._numbers)
        command += type_id, loc_id if locations is None else loc_ids[len(arguments)], handle
        arguments.append(objects.new_value(context, tree, objects.BlockArgument, handle, type_id, added._h))
    added._arguments, added._place = arguments, (parent._h, index)
    if anchor is not None:
        command += protocol.CMD_PLACE_BLOCK, added._h, anchor._h, after

    entries: Any = parent._entries
    entry, entries[index] = entries[index], None  # set aside, so that Ctrl-C cannot leave it wrong
    context._post_packed(array("I", command))
    entries[index] = added if entry is False or (entry and entry is anchor and not after) else entry
    return added


def _line_of_call(parent: Operation, context: Context, strict: bool) -> Location:
    """Return the location for new arguments when none is in scope.

    If strict, raise as upstream does, unless the operation too was located by the line that built it.
    """
    if strict and parent.location._id_ not in context._script_lines:
        raise RuntimeError(
            "An MLIR function requires a Location but none was provided in the call or from the "
            "surrounding environment. Either pass 'arg_locs=' or establish a default using 'with loc:'"
        )
    return locate(None, context)
