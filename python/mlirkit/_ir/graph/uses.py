"""Who uses a value or a block."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain
from operator import attrgetter
from typing import TYPE_CHECKING

from ..runtime import protocol
from .handle import Handle
from .objects import operation_for, view_of
from .tree import tree_of

if TYPE_CHECKING:
    from .operation import Operation
    from .view import OpView

_FIRST_BATCH = 4


class OpOperand:
    """One use of a value."""

    __slots__ = ("_index", "_user")
    _user: Operation
    _index: int

    if TYPE_CHECKING:

        @property
        def operand_number(self) -> int: ...

    else:
        operand_number = property(attrgetter("_index"), doc="Its position among the operation's operands.")

    @property
    def owner(self) -> OpView:
        """The operation that has this operand."""
        return view_of(self._user)


class OpOperandIterator(chain[OpOperand]):
    """Yields the uses of a value, newest first. Those that are added meanwhile are left out."""

    __slots__ = ()


_NO_USES = OpOperandIterator()


def _batch(used: Handle, most: int, resumes: bool, moment: int) -> tuple[list[OpOperand], int]:
    """Return the newest uses, or those that are older than a moment, and the moment of the last."""
    context, tree, uses = used._ctx_ or used._context_(), used._tree, []
    words = context._ask(protocol.CMD_USES, used._h, most, resumes, moment)
    for at in range(1, len(words), 6):
        home = tree_of(context, words[at]) if words[at] else tree
        uses.append(use := OpOperand())
        use._user, use._index = operation_for(context, home, words[at + 1 : at + 4]), words[at + 4]
    return uses, words[-1]


def _older(used: Handle, moment: int) -> Iterator[Iterable[OpOperand]]:
    most = _FIRST_BATCH
    while used._ctx_ is not None:
        uses, moment = _batch(used, most := min(8 * most, protocol.NO_LIMIT), True, moment)
        yield uses
        if len(uses) < most:
            return


def uses_of_value(value: Handle) -> OpOperandIterator:
    """Do as `uses_of`, with a cheaper request for most values."""
    context = value._ctx_
    stub = context._only_uses.peek(context, value._h)
    if not stub[0]:
        return uses_of(value) if stub[3] else _NO_USES
    use = OpOperand()
    use._user, use._index = operation_for(context, value._tree, stub), stub[3]
    return OpOperandIterator((use,))


def uses_of(used: Handle) -> OpOperandIterator:
    """Return the uses. They are read in growing batches, so the first is cheap however many there are."""
    uses, moment = _batch(used, _FIRST_BATCH, False, 0)
    if len(uses) < _FIRST_BATCH:
        return OpOperandIterator(uses)
    return OpOperandIterator(uses, chain.from_iterable(_older(used, moment)))
