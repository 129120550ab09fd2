"""The results and operands of an operation, and the arguments of a block."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from ..base.nodes import Type
from ..base.sequences import Parts, ShownParts
from ..runtime import protocol
from .handle import checked
from .objects import SEVERAL, view_of
from .value import BlockArgument, OpResult, Value
from .value_casters import cast, casters

if TYPE_CHECKING:
    from .view import OpView

V = TypeVar("V", bound=Value)


class ValueList(ShownParts[V]):
    """A list whose items go through the value casters."""

    __slots__ = ()

    def _all(self) -> Sequence[V]:
        raise NotImplementedError

    def _count(self) -> int:
        return len(self._all())

    def _at(self, position: int) -> V | None:
        values = self._all()
        return None if position >= len(values) else cast(values[position]) if casters else values[position]

    def _uncast(self) -> list[V]:
        values = self._all()
        return [*values] if self._slice is None else [values[self._position(i)] for i in range(len(self))]

    def __iter__(self) -> Iterator[V]:
        return map(cast, self._uncast()) if casters else iter(self._uncast())

    def __bool__(self) -> bool:
        return len(self) > 0

    def __contains__(self, value: object) -> bool:
        # Not by ==, which embedded languages overload to build comparisons.
        return isinstance(value, Value) and any(Value.__eq__(item, value) for item in self._uncast())

    @property
    def types(self) -> list[Type]:
        """The types of the values."""
        return [value.type for value in self._uncast()]


class OpResultList(ValueList[OpResult]):
    """The results of an operation."""

    __slots__ = ()

    def _all(self) -> Any:
        return self._owner._result_values()

    def __iter__(self) -> Iterator[OpResult]:
        if casters or self._slice is not None:
            return Parts.__iter__(self)
        only = self._owner._results
        return iter((only,) if type(only) is OpResult else self._owner._result_values())

    @property
    def owner(self) -> OpView:
        """The operation that has these results."""
        return view_of(self._owner)


class OpOperandList(ValueList[Value]):
    """The operands of an operation. Assigning to an item changes the operand, and a loop sees the change."""

    __slots__ = ()

    def _all(self) -> Any:
        return self._owner._operands or self._owner._operand_values()

    def __iter__(self) -> Iterator[Value]:
        if casters or self._slice is not None:
            yield from Parts.__iter__(self)
            return
        op = self._owner  # the loop keeps the operation, since an edit finds the list through it
        operands = op._operand_values() if op._operands is None else op._operands
        for value in operands:
            yield value
            if op._operands is not operands and op._ctx_ is not None:  # a pass or a pattern has changed them
                operands[:] = op._operand_values()
                op._operands = operands

    if not TYPE_CHECKING:  # which goes by the overloads of the base

        def __getitem__(self, index):
            operands = self._owner._operands
            if operands and type(index) is int and 0 <= index < len(operands) and self._slice is None and not casters:
                return operands[index]
            return Parts.__getitem__(self, index)

    def __setitem__(self, index: int, value: Value) -> None:
        op, position = self._owner, self._position(index)
        handle = checked(value, Value, "an operand")._handle_in(op._ctx_, "the operand")
        value = value._alive()
        value._holder = SEVERAL
        operands, op._operands = op._operands, None  # set aside, so that Ctrl-C cannot leave it wrong
        op._ctx_._post(protocol.CMD_SET_OPERAND, op._h, position, handle)
        operands[position] = value
        op._operands = operands


class BlockArgumentList(ValueList[BlockArgument]):
    """The arguments of a block."""

    __slots__ = ()

    def _all(self) -> Any:
        return self._owner._arguments or self._owner._own_arguments()
