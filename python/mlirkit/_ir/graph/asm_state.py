"""The names that printing gives to values."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..runtime import message, protocol
from . import survey
from .handle import Handle
from .objects import unwrap

if TYPE_CHECKING:
    from .operation import Operation, OperationBase


class AsmState:
    """Names all values once, which makes `Value.get_name(state)` cheap. It does not follow later changes.

    Given an operation, it numbers the values from there. Given a value, it numbers them from the
    top of its tree or, with use_local_scope, from the nearest isolated operation around it.
    """

    __slots__ = ("_flags", "_names", "_scope")

    def __init__(
        self,
        value: Handle | OperationBase | None = None,
        use_local_scope: bool = False,
        *,
        op: OperationBase | None = None,
    ) -> None:
        given: Any = op if value is None else value
        start = given._alive() if isinstance(given, Handle) and given._NOUN == "value" else unwrap(given, "op")  # type: ignore[attr-defined]
        context = start._context_()
        self._flags = protocol.PRINT_LOCAL_SCOPE if use_local_scope else 0
        reply = message.Reader(context._send((protocol.CMD_VALUE_NAMES, start._h, self._flags)))
        self._scope = survey.one(context, start._tree, reply.word())
        handles = reply.words()
        self._names = dict(zip(handles, reply.string().splitlines(), strict=True))

    def _name_of(self, value: Handle) -> str:
        handle = value._handle_in(self._scope._context_(), "the value")
        return self._names.get(handle, "<<UNKNOWN SSA VALUE>>")

    def _print(self, op: Operation) -> str:
        context = self._scope._context_()
        handle = op._handle_in(context, "the operation")
        return context._ask_text((protocol.CMD_PRINT_FROM, handle, self._flags, self._scope._h))
