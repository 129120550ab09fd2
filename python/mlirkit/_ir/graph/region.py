"""Regions, and their lists of blocks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import TYPE_CHECKING

from ..base import hooks
from ..base.location import Location
from ..base.nodes import Type
from ..base.sequences import ShownParts
from ..runtime import protocol
from .new_blocks import add_block
from .objects import block_for, view_of

if TYPE_CHECKING:
    from .block import Block
    from .operation import Operation
    from .view import OpView


def entry_of(op: Operation, index: int) -> Block | None:
    """Return the first block of a region, if it has one."""
    entry = op._entries[index]
    if entry is None:
        stub = op._context_()._peek(protocol.CMD_BLOCK_AT, op._h, index, 0)
        entry = op._entries[index] = bool(stub[0]) and block_for(op._ctx_, op._tree, stub)  # type: ignore[index]
        if entry:
            entry._place = op._h, index
    return entry or None


def block_after(block: Block) -> Block | None:
    stub = block._context_()._peek(protocol.CMD_NEXT, block._h)
    return block_for(block._ctx_, block._tree, stub) if stub[0] else None


class Region:
    """A list of blocks that belongs to an operation."""

    __slots__ = ("_index", "_parent")

    def __init__(self, parent: Operation, index: int) -> None:
        self._parent, self._index = parent, index

    @property
    def blocks(self) -> BlockList:
        """The blocks of this region."""
        return BlockList._of(self)

    @property
    def owner(self) -> OpView:
        """The operation that this region belongs to."""
        return view_of(self._parent)

    def __iter__(self) -> BlockIterator:
        return BlockIterator(_from(entry_of(self._parent, self._index)))

    def __repr__(self) -> str:
        return hooks.part_to_repr(self)

    def _repr_html_(self) -> str:
        return hooks.part_to_html(self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Region) and self._parent is other._parent and self._index == other._index

    def __hash__(self) -> int:
        return hash((self._parent._h, self._index))


def _from(block: Block | None) -> Iterator[Block]:
    """As upstream, each step looks one ahead: the block at hand may move, and one put after it is passed over."""
    while block is not None:
        following = block_after(block)
        yield block
        block = following


class BlockIterator(chain["Block"]):
    """Yields the blocks of a region."""


class RegionIterator(chain[Region]):
    """Yields the regions of an operation."""


class BlockList(ShownParts["Block"]):
    """The blocks of a region."""

    __slots__ = ()
    _OUT_OF_RANGE = "attempt to access out of bounds block"

    def __iter__(self) -> BlockIterator:
        return iter(self._owner) if self._slice is None else BlockIterator(super().__iter__())

    def _stub(self, position: int) -> tuple[int, ...]:
        op: Operation = self._owner._parent
        return op._context_()._peek(protocol.CMD_BLOCK_AT, op._h, self._owner._index, position)

    def _count(self) -> int:
        return self._stub(0)[3]

    def _at(self, position: int) -> Block | None:
        op = self._owner._parent
        if not position:
            return entry_of(op, self._owner._index)
        return block_for(op._ctx_, op._tree, stub) if (stub := self._stub(position))[0] else None

    def append(self, *arg_types: Type, arg_locs: Sequence[Location] | None = None) -> Block:
        """Add a block with arguments of the given types at the end."""
        return add_block(self._owner._parent, self._owner._index, arg_types, arg_locs, strict=True)


class RegionSequence(ShownParts[Region]):
    """The regions of an operation."""

    __slots__ = ()

    def __iter__(self) -> RegionIterator:
        return RegionIterator(super().__iter__())

    def _count(self) -> int:
        self._owner._context_()
        return len(self._owner._entries)

    def _at(self, position: int) -> Region | None:
        return Region(self._owner, position) if position < self._count() else None
