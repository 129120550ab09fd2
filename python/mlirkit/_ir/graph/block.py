"""Regions and blocks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any, overload
from weakref import ref

from ..base.context import Context
from ..base.location import Location, locate
from ..base.nodes import Type, number_of
from ..runtime import protocol
from ..runtime.session import Tree
from . import operation, survey, value
from .handle import Handle, Parts, checked
from .new_blocks import add_block
from .printing import print_with
from .value_casters import cast, casters

if TYPE_CHECKING:
    from .operation import Operation, OperationBase
    from .survey import Survey
    from .value import BlockArgument, BlockArgumentList


class Block(Handle):
    """A list of operations, with arguments."""

    __slots__ = ("_arguments", "_closed", "_place", "_survey")
    _arguments: list[BlockArgument] | None  # None after an edit, until read again
    _closed: bool  # it ends in a terminator, or has been erased
    _place: tuple[int, int, int]  # an epoch, and in it the handle of its operation and the index of its region
    _survey: Survey  # which may have its operations

    def _drop_parts(self) -> None:
        self._closed, self._arguments = True, None

    def _own_arguments(self) -> list[BlockArgument]:
        if self._arguments is None:
            context = self._context_()
            from_record(context, self._tree, context._ask(protocol.CMD_BLOCK_OWNER, self._h), 2)  # renews them
        return self._arguments or []

    def _argument_values(self) -> list[BlockArgument]:
        """Return the arguments as the value casters wrap them."""
        return list(map(cast, self._own_arguments())) if casters else self._own_arguments()

    @property
    def arguments(self) -> BlockArgumentList:
        """The arguments of this block."""
        arguments = object.__new__(value.BlockArgumentList)
        arguments._owner, arguments._slice = self, None
        return arguments

    def add_argument(self, type: Type, loc: Location) -> BlockArgument:
        """Give this block one more argument."""
        context = self._context_()
        number, location = number_of(context, type, Type, "type"), locate(loc, context)
        self._arguments = None
        context._edit(protocol.CMD_ADD_ARGUMENT, self._h, number, location._id_)
        return self._own_arguments()[-1]

    def erase_argument(self, index: int) -> None:
        """Remove an argument. Raise RuntimeError if it is in use."""
        position = self.arguments._position(index)
        self._arguments = None
        self._ctx_._edit(protocol.CMD_ERASE_ARGUMENT, self._h, position)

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
        context, (epoch, parent, index) = self._context_(), self._place
        if epoch != context._epoch:
            epoch = context._epoch
            parent, index = context._ask(protocol.CMD_BLOCK_OWNER, self._h)[:2]
            self._place = epoch, parent, index
        return operation.from_handle(context, self._tree, parent), index

    @property
    def owner(self) -> Any:
        """The operation whose region holds this block."""
        return self._parent()[0].opview

    @property
    def successors(self) -> BlockSuccessors:
        """The blocks that this one's last operation may branch to."""
        return BlockSuccessors(self)

    @property
    def predecessors(self) -> BlockPredecessors:
        """The blocks that may branch to this one."""
        return BlockPredecessors(self)

    @staticmethod
    def create_at_start(
        parent: Region, arg_types: Sequence[Type] | None = None, arg_locs: Sequence[Location] | None = None
    ) -> Block:
        """Add a block at the start of a region."""
        blocks = checked(parent, Region, "parent").blocks
        first = blocks[0] if blocks else None
        return add_block(parent._parent, parent._index, arg_types or (), arg_locs, first, strict=True)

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
        self._parent()[0]._regions = region._parent._regions = None
        context._edit(protocol.CMD_MOVE_BLOCK, self._h, parent, region._index, 0, False)

    def append(self, operation: OperationBase) -> None:
        """Move an operation to the end of this block."""
        _unwrap(operation)._move(self, after=False)

    def __iter__(self) -> OperationIterator:
        """Yield the operations. Either the one at hand or the next may be erased or moved."""
        self._context_()
        return OperationIterator(survey.in_block(self, as_views=True))

    def __str__(self) -> str:
        return print_with(self)

    def __hash__(self) -> int:
        return self._h


def _unwrap(op: OperationBase) -> Operation:
    return operation.unwrap(op, "operation")


def new_block(context: Context, tree: Tree, handle: int, closed: bool, arguments: list[BlockArgument]) -> Block:
    block = object.__new__(Block)
    block._ctx_, block._h, block._tree = context, handle, tree
    block._closed, block._arguments, block._survey = closed, arguments, survey.NO_SURVEY
    block._place = -1, 0, 0
    context._live[handle] = ref(block)
    return block


def record_size(reply: Sequence[int], at: int) -> int:
    return 3 + 2 * reply[at + 2]


def from_record(context: Context, tree: Tree, reply: Sequence[int], at: int) -> Block:
    """Return the one object for the block whose record starts at a position in a reply."""
    arguments = [
        value.value_for(context, tree, value.BlockArgument, reply[i], reply[i + 1])
        for i in range(at + 3, at + record_size(reply, at), 2)
    ]
    block: Block | None = context._object(reply[at])
    if block is None:
        return new_block(context, tree, reply[at], bool(reply[at + 1]), arguments)
    block._arguments = arguments
    return block


def from_regions(op: Operation, read: Survey, reply: Sequence[int], at: int) -> list[list[Block]]:
    """Return the blocks of each region of an operation, which a reply describes from a position on."""
    regions = []
    for _ in range(op._region_count):
        count, blocks, at = reply[at], [], at + 1
        for _ in range(count):
            block = from_record(op._ctx_, op._tree, reply, at)
            block._survey, at = read, at + record_size(reply, at)
            blocks.append(block)
        regions.append(blocks)
    return regions


def _following(blocks: Sequence[Block]) -> Iterator[Block]:
    """Yield the blocks. As upstream, each step looks one ahead, so those that the loop inserts are passed over."""
    at = 0
    while at + 1 < len(blocks):
        following = blocks[at + 1]
        yield blocks[at]
        at = blocks.index(following, at)
    yield from blocks[at:]


class OperationIterator(chain[Any]):
    """Yields the operations of a block."""


class BlockIterator(chain[Block]):
    """Yields the blocks of a region."""


class RegionIterator(chain["Region"]):
    """Yields the regions of an operation."""


class OperationList(Sequence[Any]):
    """The operations of a block. Indexing steps from the nearest of the ends and the last index."""

    __slots__ = ("_block",)

    def __init__(self, block: Block) -> None:
        self._block = block

    def __iter__(self) -> Iterator[Any]:
        return iter(self._block)

    def __reversed__(self) -> Iterator[Any]:
        return iter(list(self._block)[::-1])

    def __len__(self) -> int:
        return self._block._context_()._ask(protocol.CMD_COUNT_OPERATIONS, self._block._h)[0]

    def __bool__(self) -> bool:
        return self._find(0) is not None

    def _find(self, index: int) -> Operation | None:
        block, context = self._block, self._block._context_()
        if abs(index) >= 1 << 31:
            return None
        (handle,) = context._ask(protocol.CMD_OPERATION_AT, block._h, index & 0xFFFFFFFF)
        return operation.from_handle(context, block._tree, handle) if handle else None

    @overload
    def __getitem__(self, index: int) -> Any: ...
    @overload
    def __getitem__(self, index: slice) -> list[Any]: ...
    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return list(self._block)[index]
        op = self._find(index.__index__() if hasattr(index, "__index__") else checked(index, int, "an index"))
        if op is None:
            raise IndexError("attempt to access out of bounds operation")
        return op.opview


class Region:
    """A list of blocks that belongs to an operation."""

    __slots__ = ("_index", "_parent")

    def __init__(self, parent: Operation, index: int) -> None:
        self._parent, self._index = parent, index

    @property
    def blocks(self) -> BlockList:
        """The blocks of this region."""
        return BlockList(self)

    @property
    def owner(self) -> Any:
        """The operation that this region belongs to."""
        return self._parent.opview

    def __iter__(self) -> Iterator[Block]:
        return iter(self.blocks)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Region) and self._parent is other._parent and self._index == other._index

    def __hash__(self) -> int:
        return hash((self._parent._h, self._index))


class BlockList(Parts[Block]):
    """The blocks of a region."""

    __slots__ = ()
    _OUT_OF_RANGE = "attempt to access out of bounds block"

    def __iter__(self) -> BlockIterator:
        return BlockIterator(_following(self._all()) if self._slice is None else self._sliced())

    def _all(self) -> Sequence[Block]:
        blocks: list[Block] = self._owner._parent._region_blocks()[self._owner._index]
        return blocks

    def append(self, *arg_types: Type, arg_locs: Sequence[Location] | None = None) -> Block:
        """Add a block with arguments of the given types at the end."""
        return add_block(self._owner._parent, self._owner._index, arg_types, arg_locs, strict=True)


class RegionSequence(Parts[Region]):
    """The regions of an operation."""

    __slots__ = ()

    def __iter__(self) -> RegionIterator:
        return RegionIterator(self._all() if self._slice is None else self._sliced())

    @overload
    def __getitem__(self, index: int) -> Region: ...
    @overload
    def __getitem__(self, index: slice) -> Any: ...
    def __getitem__(self, index: int | slice) -> Any:
        op = self._owner
        if type(index) is int and self._slice is None and op._ctx_ is not None and 0 <= index < op._region_count:
            return Region(op, index)
        return super().__getitem__(index)

    def _all(self) -> Sequence[Region]:
        op = self._owner
        op._context_()
        return [Region(op, i) for i in range(op._region_count)] if op._region_count else ()


class OpSuccessors(Parts[Block]):
    """The successors of an operation. Assigning to an item changes the successor."""

    __slots__ = ()

    def _all(self) -> Sequence[Block]:
        context = self._owner._context_()
        reply, blocks, at = context._ask(protocol.CMD_SUCCESSORS, self._owner._h), [], 1
        while at < len(reply):
            blocks.append(from_record(context, context._tree_of(reply[at]), reply, at + 1))
            at += 1 + record_size(reply, at + 1)
        return blocks

    def __setitem__(self, index: int, block: Block) -> None:
        context = self._owner._context_()
        handle = checked(block, Block, "a successor")._handle_in(context, "the successor")
        context._post(protocol.CMD_SET_SUCCESSOR, self._owner._h, self._position(index), handle)


class BlockSuccessors(Parts[Block]):
    """The blocks that the last operation of a block may branch to."""

    __slots__ = ()

    def _all(self) -> Sequence[Block]:
        last = self._owner.operations._find(-1)
        return () if last is None else OpSuccessors(last)._all()


class BlockPredecessors(Parts[Block]):
    """The blocks that may branch to a block, once for each branch."""

    __slots__ = ()

    def _all(self) -> Sequence[Block]:
        blocks = (user._parent_block() for user, _ in operation.users(self._owner._context_(), self._owner._h))
        return [block for block in blocks if block is not None]
