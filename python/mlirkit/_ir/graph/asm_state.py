"""The names that printing gives to values."""

from __future__ import annotations

from ..runtime import message, protocol
from . import operation
from .handle import Handle


class AsmState:
    """Names all values once, which makes `Value.get_name(state)` cheap. It does not follow later changes.

    Given an operation, it numbers the values from there. Given a value, it numbers them from the
    top of its tree or, with use_local_scope, from the nearest isolated operation around it.
    """

    __slots__ = ("_flags", "_names", "_scope")

    def __init__(
        self,
        value: Handle | operation.OperationBase | None = None,
        use_local_scope: bool = False,
        *,
        op: operation.OperationBase | None = None,
    ) -> None:
        from .value import Value

        start = value._alive() if isinstance(value, Value) else operation.unwrap(value or op, "op")
        context = start._context_()
        context._epoch += 1  # naming verifies, as printing does
        self._flags = protocol.PRINT_LOCAL_SCOPE if use_local_scope else 0
        reply = message.Reader(context._send((protocol.CMD_VALUE_NAMES, start._h, self._flags)))
        self._scope = operation.from_handle(context, start._tree, reply.word())
        handles = reply.words()
        self._names = dict(zip(handles, reply.string().splitlines(), strict=True))

    def _name_of(self, value: Handle) -> str:
        handle = value._handle_in(self._scope._context_(), "the value")
        return self._names.get(handle, "<<UNKNOWN SSA VALUE>>")

    def _print(self, op: operation.Operation) -> str:
        context = self._scope._context_()
        context._epoch += 1
        handle = op._handle_in(context, "the operation")
        return context._ask_text(protocol.CMD_PRINT_FROM, handle, self._flags, self._scope._h)
