"""Adds blocks to regions without waiting for the core."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from typing import TYPE_CHECKING
from weakref import ref

from ..base.location import Location, locate
from ..base.nodes import Type, numbers_of
from ..base.scope import local
from ..runtime import protocol
from . import block, value

if TYPE_CHECKING:
    from ..base.context import Context
    from .block import Block
    from .operation import Operation

_new = object.__new__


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
    if not 0 <= index < parent._region_count:
        raise IndexError(f'operation "{parent._name}" has no region {index}')
    if locations is None:
        frame = local.frame
        in_scope = frame.context is context and frame.location is not None
        loc_id = frame.loc if in_scope or not type_ids else _line_of_call(parent, context, strict)._id_
    else:
        loc_ids = [locate(location, context)._id_ for location in locations]
        if len(loc_ids) != len(type_ids):
            raise ValueError(f"Expected {len(type_ids)} locations, got: {len(loc_ids)}")

    arguments: list[value.BlockArgument] = []
    added = block.new_block(context, tree, next(context._numbers), False, arguments)
    added._place = context._epoch, parent._h, index
    command = [protocol.CMD_APPEND_BLOCK, parent._h, index, added._h, len(type_ids)]
    for type_id in type_ids:
        argument = _new(value.BlockArgument)
        argument._h = handle = next(context._numbers)
        argument._ctx_, argument._tree, argument._type = context, tree, type_id
        context._live[handle] = ref(argument)
        command += type_id, loc_id if locations is None else loc_ids[len(arguments)], handle
        arguments.append(argument)
    if anchor is not None:
        command += protocol.CMD_PLACE_BLOCK, added._h, anchor._h, after

    # The cache is set aside meanwhile, so that Ctrl-C cannot leave it wrong.
    known, parent._regions = parent._regions, None
    context._post_packed(array("I", command))
    if known is not None:
        blocks = known[index]
        blocks.insert(len(blocks) if anchor is None else _position_in(blocks, anchor) + after, added)
        parent._regions = known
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


def _position_in(blocks: Sequence[Block], wanted: Block) -> int:
    """Find a block, at once if it is near the end, where control flow is usually being built."""
    try:
        return blocks.index(wanted, max(len(blocks) - 16, 0))
    except ValueError:
        return blocks.index(wanted)
