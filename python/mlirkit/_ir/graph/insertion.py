"""Where new operations go."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..base import scope
from ..base.context import Context
from .block import Block
from .handle import checked
from .objects import unwrap

if TYPE_CHECKING:
    from .operation import Operation, OperationBase


class InsertionPoint:
    """The end of a block, or the place before an operation.

    As a context manager, the default for new operations.
    """

    __slots__ = ("_anchor",)

    current: scope.Current[InsertionPoint] = scope.Current("ip", "No current InsertionPoint")

    def __init__(
        self, block: Block | OperationBase | None = None, *, beforeOperation: OperationBase | None = None
    ) -> None:
        if type(block) is Block and beforeOperation is None and block._ctx_ is not None:
            self._anchor: Block | Operation = block
            return
        if beforeOperation is not None:
            if block is not None:
                raise TypeError("an InsertionPoint takes a block or an operation, not both")
            block = beforeOperation
        self._anchor = anchor = block._itself() if isinstance(block, Block) else unwrap(block, "the anchor")
        if anchor._closed and anchor._context_() and not isinstance(anchor, Block):
            raise ValueError("Detached operations have no parent")

    @staticmethod
    def at_block_begin(block: Block) -> InsertionPoint:
        """Return the place before the first operation of a block."""
        first = checked(block, Block, "block")._operation_at(0)
        return InsertionPoint(block if first is None else first)

    @staticmethod
    def at_block_terminator(block: Block) -> InsertionPoint:
        """Return the place before the terminator of a block."""
        context = checked(block, Block, "block")._context_()
        if not block._is_ended():
            if block._h in context._ended_blocks:
                return InsertionPoint(block)
            raise ValueError("Block has no terminator")
        return InsertionPoint(block.operations[-1])

    @staticmethod
    def after(operation: OperationBase) -> InsertionPoint:
        """Return the place after an operation."""
        op = unwrap(operation, "operation")
        following = op._next()
        return InsertionPoint(op.block if following is None else following)

    @property
    def block(self) -> Block:
        """The block that new operations go into."""
        return self._anchor if isinstance(self._anchor, Block) else self._anchor.block

    @property
    def ref_operation(self) -> Operation | None:
        """The operation that new ones go before, or None at the end of a block."""
        return None if isinstance(self._anchor, Block) else self._anchor

    def insert(self, operation: OperationBase) -> None:
        """Put a detached operation here."""
        op = unwrap(operation, "operation")
        if op.attached:
            raise ValueError("Attempt to insert operation that is already attached")
        op._move(_open(self._anchor, op._ctx_), after=False)

    def __enter__(self) -> InsertionPoint:
        scope.enter(self, self._anchor._ctx_ or self._anchor._context_(), None, self)
        return self

    __exit__ = scope.leave


def _open(anchor: Block | Operation, context: Context) -> Block | Operation:
    anchor._handle_in(context, "the insertion point")
    if not anchor._closed:
        return anchor
    if not isinstance(anchor, Block):
        raise ValueError("Cannot insert before an operation that is in no block")
    if anchor._is_ended():
        raise IndexError(
            "Cannot insert operation at the end of a block that already has a terminator. Did you mean to "
            "use 'InsertionPoint.at_block_terminator(block)' versus 'InsertionPoint(block)'?"
        )
    return anchor


def anchor_for(ip: InsertionPoint | bool | None, context: Context) -> Block | Operation | None:
    """Return where an `ip=` argument puts a new operation. None leaves it detached."""
    if ip is None:
        ip = scope.innermost().ip
    if ip is None or ip is False:
        return None
    return _open(checked(ip, InsertionPoint, "ip")._anchor, context)
