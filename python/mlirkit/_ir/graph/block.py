"""Blocks, their lists of operations, and the branches between them."""

from __future__ import annotations

import operator
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import TYPE_CHECKING, Any, overload

from ..base import hooks
from ..base.callers import locate
from ..base.location import Location
from ..base.nodes import Type, number_of
from ..base.sequences import ShownParts
from ..runtime import message, protocol
from . import objects, survey
from .changes import edit
from .handle import Handle, checked
from .new_blocks import add_block
from .objects import block_for, new_value, operation_for, unwrap, values_for, view_of
from .printing import print_with
from .region import Region, entry_of
from .tree import tree_of
from .uses import uses_of
from .value import BlockArgument
from .value_lists import BlockArgumentList

if TYPE_CHECKING:
    from .operation import Operation, OperationBase
    from .view import OpView


class Block(Handle):
    """A list of operations, with arguments."""

    _CAPSULE = "ir.Block"
    __slots__ = ("_arguments", "_closed", "_place")
    _NOUN = "block"
    _arguments: list[BlockArgument] | None  # None until it is read, and while it changes, for the sake of Ctrl-C
    _closed: bool  # it may end in a terminator, or has been erased
    _place: tuple[int, int] | None  # once read: the handle of its operation, and the index of its region

    def _itself(self) -> Block:
        """Return the object that the context knows for this block."""
        return self

    def _outdate(self) -> None:
        self._arguments = self._place = None

    def _forget_parts(self) -> None:
        self._closed, self._arguments, self._place = True, None, None

    def _own_arguments(self) -> list[BlockArgument]:
        if (arguments := self._arguments) is None:
            context = self._context_()
            with context._lock:
                record = context._ask(protocol.CMD_BLOCK_OWNER, self._h)[5:]
                self._arguments = arguments = values_for(context, self._tree, BlockArgument, record, self._h)
        return arguments

    def _is_ended(self) -> bool:
        """Say whether the last operation is a terminator."""
        if self._closed:
            self._closed = bool(self._context_()._peek(protocol.CMD_IS_ENDED, self._h)[0])
        return self._closed

    @property
    def arguments(self) -> BlockArgumentList:
        """The arguments of this block."""
        return BlockArgumentList._of(self)

    def add_argument(self, type: Type, loc: Location) -> BlockArgument:
        """Give this block one more argument."""
        context = self._context_()
        number, location = number_of(context, type, Type, "type"), locate(loc, context)
        added: BlockArgument = new_value(context, self._tree, BlockArgument, next(context._numbers), number, self._h)
        arguments, self._arguments = self._own_arguments(), None
        context._post(protocol.CMD_ADD_ARGUMENT, self._h, number, location._id_, added._h)
        arguments.append(added)
        self._arguments = arguments
        return added

    def erase_argument(self, index: int) -> None:
        """Remove an argument. Raise RuntimeError if it is in use."""
        position = self.arguments._position(index)
        arguments, self._arguments = self._own_arguments(), None
        try:
            edit(self._ctx_, (protocol.CMD_ERASE_ARGUMENT, self._h, position))
        except RuntimeError:
            self._arguments = arguments
            raise
        del arguments[position]
        self._arguments = arguments

    @property
    def operations(self) -> OperationList:
        """The operations in this block."""
        return OperationList(self)

    @property
    def region(self) -> Region:
        """The region that holds this block."""
        return Region(*self._parent())

    def _parent(self) -> tuple[Operation, int]:
        """Return the operation around this block, and which of its regions holds it."""
        context = self._context_()
        if (place := self._place) and (known := context._live.get(place[0])) and (op := known()):
            return op, place[1]
        with context._lock:
            if place and (op := context._object(place[0])):
                return op, place[1]
        stub = context._peek(protocol.CMD_OPERATION_AROUND, self._h)
        self._place = stub[0], stub[3]
        return operation_for(self._ctx_, self._tree, stub), stub[3]

    @property
    def owner(self) -> OpView:
        """The operation whose region holds this block."""
        return view_of(self._parent()[0])

    @property
    def successors(self) -> BlockSuccessors:
        """The blocks that this one's last operation may branch to."""
        return BlockSuccessors._of(self)

    @property
    def predecessors(self) -> BlockPredecessors:
        """The blocks that may branch to this one."""
        return BlockPredecessors._of(self)

    @staticmethod
    def create_at_start(
        parent: Region, arg_types: Sequence[Type] | None = None, arg_locs: Sequence[Location] | None = None
    ) -> Block:
        """Add a block at the start of a region."""
        op, index = checked(parent, Region, "parent")._parent, parent._index
        return add_block(op, index, arg_types or (), arg_locs, entry_of(op, index), strict=True)

    def create_before(self, *arg_types: Type, arg_locs: Sequence[Location] | None = None) -> Block:
        """Add a block before this one."""
        return add_block(*self._parent(), arg_types, arg_locs, self, strict=True)

    def create_after(self, *arg_types: Type, arg_locs: Sequence[Location] | None = None) -> Block:
        """Add a block after this one."""
        return add_block(*self._parent(), arg_types, arg_locs, self, after=True, strict=True)

    def append_to(self, region: Region) -> None:
        """Move this block to the end of a region."""
        context = self._context_()
        parent = checked(region, Region, "region")._parent._handle_in(context, "the region")
        edit(context, (protocol.CMD_MOVE_BLOCK, self._h, parent, region._index, 0, False))

    def append(self, operation: OperationBase) -> None:
        """Move an operation to the end of this block."""
        unwrap(operation, "operation")._move(self, after=False)

    def _operation_at(self, index: int) -> Operation | None:
        """Return an operation by its index, from the end if that is negative."""
        context = self._context_()
        if (
            abs(index) < 1 << 31
            and (stub := context._peek(protocol.CMD_OPERATION_AT, self._h, index & message.MASK))[0]
        ):
            op = operation_for(context, self._tree, stub)
            op._block, op._parent = self._itself(), self._parent()[0]
            return op
        return None

    def __iter__(self) -> OperationIterator:
        """Yield the operations. Either the one at hand or the next may be erased or moved."""
        self._context_()
        return OperationIterator(survey.in_block(self, as_views=True))

    def __str__(self) -> str:
        return print_with(self)

    def __repr__(self) -> str:
        return hooks.part_to_repr(self)

    def _repr_html_(self) -> str:
        return hooks.part_to_html(self)

    def __hash__(self) -> int:
        return self._h


objects.provide(Block)


def _forwarded(name: str) -> Any:
    return property(operator.attrgetter(f"_block.{name}"), lambda self, value: setattr(self._block, name, value))


class _Successor(Block):
    """A block as a branch's `successors` give it. As upstream, its owner is that branch, which libraries rely on."""

    __slots__ = ("_block", "_branch")
    _ctx_, _h, _tree = map(_forwarded, ("_ctx_", "_h", "_tree"))
    _arguments, _closed, _place = map(_forwarded, Block.__slots__)

    def __init__(self, block: Block, branch: Operation) -> None:
        self._block, self._branch = block, branch

    def _itself(self) -> Block:
        return self._block

    @property
    def owner(self) -> OpView:
        """The branch. `region.owner` is the operation around the block."""
        self._context_()
        return view_of(self._branch)

    def __eq__(self, other: object) -> bool:
        return self._block is (other._block if isinstance(other, _Successor) else other)

    __hash__ = Block.__hash__


_Successor.__name__ = _Successor.__qualname__ = "Block"


class OperationIterator(chain["OpView"]):
    """Yields the operations of a block."""

    __slots__ = ()


class OperationList(Sequence["OpView"]):
    """The operations of a block."""

    __slots__ = ("_block",)

    def __init__(self, block: Block) -> None:
        self._block = block

    def __repr__(self) -> str:
        return hooks.part_to_repr(self)

    def _repr_html_(self) -> str:
        return hooks.part_to_html(self)

    def __iter__(self) -> OperationIterator:
        return self._block.__iter__()

    def __reversed__(self) -> Iterator[OpView]:
        self._block._context_()
        return survey.in_block(self._block, as_views=True, backwards=True)

    def __len__(self) -> int:
        return self._block._context_()._peek(protocol.CMD_COUNT_OPERATIONS, self._block._h)[0]

    @overload
    def __getitem__(self, index: int) -> OpView: ...
    @overload
    def __getitem__(self, index: slice) -> list[OpView]: ...
    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            positions = range(len(self))[index]
            if len(positions) < 2 or abs(positions.step) > 1:
                return [self[position] for position in positions]
            run = survey.in_block(self._block, True, positions.step < 0, self[positions[0]]._op_._h)
            return list(islice(run, len(positions)))
        op = self._block._operation_at(operator.index(index))
        if op is None:
            raise IndexError("attempt to access out of bounds operation")
        return view_of(op)


class OpSuccessors(ShownParts[Block]):
    """The successors of an operation. Assigning to an item changes the successor."""

    __slots__ = ()

    def _count(self) -> int:
        return int(self._owner._context_()._peek(protocol.CMD_SUCCESSOR_AT, self._owner._h)[3])

    def _at(self, position: int) -> Block | None:
        block = self._block_at(position)
        return None if block is None else _Successor(block, self._owner)

    def _block_at(self, position: int) -> Block | None:
        context, op = self._owner._context_(), self._owner
        stub = context._peek(protocol.CMD_SUCCESSOR_AT, op._h, position)
        return block_for(context, tree_of(context, stub[2]) if stub[2] else op._tree, stub) if stub[0] else None

    def __setitem__(self, index: int, block: Block) -> None:
        context = self._owner._context_()
        handle = checked(block, Block, "a successor")._handle_in(context, "the successor")
        context._post(protocol.CMD_SET_SUCCESSOR, self._owner._h, self._position(index), handle)


class BlockSuccessors(ShownParts[Block]):
    """The blocks that the last operation of a block may branch to."""

    __slots__ = ()

    def _count(self) -> int:
        last = self._owner._operation_at(-1)
        return 0 if last is None else OpSuccessors._of(last)._count()

    def _at(self, position: int) -> Block | None:
        last = self._owner._operation_at(-1)
        return None if last is None else OpSuccessors._of(last)._block_at(position)


class BlockPredecessors(ShownParts[Block]):
    """The blocks that may branch to a block, once for each branch."""

    _read: tuple[object, list[Block]] = None, []  # all of them, as of a `_moment`

    def _each(self) -> Iterator[Block]:
        return filter(None, (use._user._parent_block() for use in uses_of(self._owner)))

    def _all(self) -> list[Block]:
        if self._read[0] != (moment := self._owner._context_()._moment()):
            self._read = moment, [*self._each()]
        return self._read[1]

    def _count(self) -> int:
        return len(self._all())

    def _at(self, position: int) -> Block | None:
        if not position:
            return next(self._each(), None)
        return blocks[position] if position < len(blocks := self._all()) else None

    def __iter__(self) -> Iterator[Block]:
        return self._each() if self._slice is None else iter([*map(self._all().__getitem__, self._slice)])
