"""What a pattern edits through."""

from __future__ import annotations

from collections.abc import Sequence

from .. import ir
from .._ir.base import checks
from .._ir.base.errors import read_diagnostics
from .._ir.graph.changes import after_changes, edit
from .._ir.graph.handle import checked
from .._ir.graph.objects import unwrap
from .._ir.runtime import message, protocol


class PatternRewriter:
    """What a pattern replaces and erases through, so that the driver visits again whatever that affects."""

    __slots__ = ("_anchor", "_context_", "_driver")

    def __init__(self, driver: int, place: ir.Operation | ir.Block) -> None:
        self._context_, self._driver = place._ctx_, driver
        self._anchor: ir.Operation | ir.Block | None = place  # None once the pattern has returned

    def _place(self) -> ir.Operation | ir.Block:
        if self._anchor is None:
            raise RuntimeError("a PatternRewriter can be used only while its pattern runs")
        return self._anchor

    @property
    def ip(self) -> ir.InsertionPoint:
        """The place before the pattern's operation, or where that was."""
        return ir.InsertionPoint(self._place())

    def replace_op(
        self,
        op: ir.Operation | ir.OpView,
        new_op: ir.Operation | ir.OpView | ir.Value | Sequence[ir.Value] | None = None,
        *,
        values: Sequence[ir.Value] | None = None,
    ) -> None:
        """Give the uses of op's results to the results of another operation, or to one or more values, and erase op."""
        if isinstance(new_op, ir.Operation | ir.OpView):
            values = new_op.operation._result_values()
        elif isinstance(new_op, ir.Value):
            values = [new_op]
        elif values is None:
            values = checks.sequence(new_op, "the replacement")
        handles = [checked(v, ir.Value, "a replacement")._handle_in(self._context_, "a replacement") for v in values]
        self._remove(protocol.CMD_REPLACE_OP, op, len(handles), *handles)

    def erase_op(self, op: ir.Operation | ir.OpView) -> None:
        """Destroy an operation. Raise RuntimeError, changing nothing, if it is still used."""
        self._remove(protocol.CMD_ERASE_OP, op)

    def _remove(self, command: int, given: object, *words: int) -> None:
        op, anchor = unwrap(given, "op"), self._place()
        handle = op._handle_in(self._context_, "op")
        following = op._next() or op.block if op is anchor else anchor
        reply = edit(self._context_, (command, self._driver, handle, *words), is_brief=not op._entries)
        if errors := read_diagnostics(self._context_, message.Reader(after_changes(reply))):
            raise RuntimeError(errors[0].message)
        self._anchor = following
