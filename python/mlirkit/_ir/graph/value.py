"""Results of operations and arguments of blocks."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from itertools import chain
from types import GenericAlias
from typing import TYPE_CHECKING, Any
from weakref import ref

from ..base.context import Context
from ..base.location import Location, locate
from ..base.nodes import Type, number_of, wrap
from ..runtime import protocol
from ..runtime.session import Tree
from . import block, operation, survey
from .asm_state import AsmState
from .handle import Handle, Parts, checked, erased
from .printing import print_with
from .value_casters import cast, casters

if TYPE_CHECKING:
    from .operation import Operation, OperationBase

_new = object.__new__


class Value(Handle):
    """An SSA value. `Value(v)`, or a subclass called so, is another name for v."""

    # Another name has no _ctx_ of its own and forwards to _original_.
    __slots__ = ("_original_", "_type")
    _original_: Value
    _type: int

    __class_getitem__: Any = classmethod(GenericAlias)

    def __init__(self, value: Value) -> None:
        known = isinstance(value, Value) and value._ctx_ is not None
        original = value if known else checked(value, Value, "value")._alive()
        self._ctx_, self._h, self._original_ = None, original._h, original

    def _alive(self) -> Value:
        """Return the object that the context knows for this value."""
        original = self if self._ctx_ is not None else getattr(self, "_original_", self)
        if original._ctx_ is None:
            raise erased("value")
        return original

    def _context_(self) -> Context:
        context: Context = self._alive()._ctx_
        return context

    @classmethod
    def isinstance(cls, other: Value) -> bool:
        """Say whether other can be viewed as this class."""
        kind = type(checked(other, Value, "other")._alive())
        return issubclass(cls, kind) or not issubclass(cls, OpResult | BlockArgument)

    @property
    def type(self) -> Any:
        """The type of this value, as its most specific class."""
        try:
            value = self if self._ctx_ is not None else self._original_
            return value._tree.types[value._type]
        except (AttributeError, KeyError):
            value = self._alive()
        found = wrap(value._ctx_, value._type)
        if value._type in value._ctx_._classes:  # no caster wants to be asked each time
            value._tree.types[value._type] = found
        return found

    def set_type(self, type: Type) -> None:
        """Change the type of this value."""
        value = self._alive()
        context = value._ctx_
        number = number_of(context, type, Type, "type")
        context._epoch += 1  # surveys have the old type
        context._post(protocol.CMD_SET_TYPE, value._h, number)
        value._type = number

    def _index_in_owner(self) -> int:
        return self._context_()._ask(protocol.CMD_VALUE_OWNER, self._h)[0]

    @property
    def owner(self) -> Any:
        """The operation whose result this is, or the block whose argument it is."""
        value = self._alive()
        if isinstance(value, BlockArgument):
            return block.from_record(value._ctx_, value._tree, value._ctx_._ask(protocol.CMD_VALUE_OWNER, value._h), 1)
        return survey.surveyed(value._ctx_, value._tree, value._h).opview

    @property
    def location(self) -> Location:
        """Where this value came from."""
        context = self._context_()
        return Location._at(context, context._ask(protocol.CMD_LOCATION, self._h)[0])

    @property
    def uses(self) -> OpOperandIterator:
        """The operands that this value is, newest first."""
        return OpOperandIterator([OpOperand(user, index) for user, index in operation.users(self._context_(), self._h)])

    def replace_all_uses_with(self, with_: Value) -> None:
        """Make every use of this value a use of another."""
        Value.replace_all_uses_except(self, with_, [])

    def replace_all_uses_except(self, with_: Value, exceptions: OperationBase | Sequence[OperationBase]) -> None:
        """Make every use of this value, except those in some operations, a use of another."""
        context = self._context_()
        spared = exceptions if isinstance(exceptions, Sequence) else [exceptions]
        handles = [operation.unwrap(op, "an exception")._handle_in(context, "an exception") for op in spared]
        replacement = checked(with_, Value, "the replacement")._handle_in(context, "the replacement")
        context._edit(protocol.CMD_REPLACE_USES, self._h, replacement, len(handles), *handles)

    def get_name(
        self,
        use_local_scope: bool | AsmState = False,
        use_name_loc_as_prefix: bool = False,
        *,
        state: AsmState | None = None,
    ) -> str:
        """Return how operands spell this value, such as `%0`. To name many values, pass an AsmState alone."""
        if isinstance(use_local_scope, AsmState):
            state = use_local_scope
        if state is not None:
            return checked(state, AsmState, "state")._name_of(self)
        flags = protocol.PRINT_AS_OPERAND
        flags |= protocol.PRINT_LOCAL_SCOPE * bool(use_local_scope)
        flags |= protocol.PRINT_NAME_LOC_AS_PREFIX * bool(use_name_loc_as_prefix)
        return print_with(self, flags)

    def maybe_downcast(self) -> Any:
        """Return this value as an OpResult or a BlockArgument, or as the caster for its type wraps it."""
        return cast(self._alive()) if casters else self._alive()

    def dump(self) -> None:
        """Print to standard error."""
        print(print_with(self), file=sys.stderr)

    def __str__(self) -> str:
        return f"Value({print_with(self)})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Value) or self._h != other._h:
            return False
        return self is other or getattr(self, "_original_", self) is getattr(other, "_original_", other)

    def __hash__(self) -> int:
        return self._h


class _Kind(Value):
    """The base of the two kinds of value."""

    __slots__ = ()
    _KIND: str

    def __init__(self, value: Value) -> None:
        Value.__init__(self, value)
        if not isinstance(self, type(self._original_)):
            raise ValueError(f"Cannot cast value to {self._KIND} (from {value})")


class OpResult(_Kind):
    """A result of an operation."""

    __slots__ = ()
    _KIND = "OpResult"

    @property
    def result_number(self) -> int:
        """Its position among the operation's results."""
        return self._index_in_owner()


class BlockArgument(_Kind):
    """An argument of a block."""

    __slots__ = ()
    _KIND = "BlockArgument"

    @property
    def arg_number(self) -> int:
        """Its position among the block's arguments."""
        return self._index_in_owner()

    def set_location(self, loc: Location) -> None:
        """Change where this argument came from."""
        context = self._context_()
        context._post(protocol.CMD_SET_LOCATION, self._h, locate(loc, context)._id_)


def value_for(context: Context, tree: Tree, cls: type[Value], handle: int, type_id: int) -> Any:
    """Return the one object for a value's handle."""
    known = context._live.get(handle)
    value = None if known is None else known()
    if value is None:
        value = _new(cls)
        value._ctx_, value._h, value._tree, value._type = context, handle, tree, type_id
        context._live[handle] = ref(value)
    return value


class OpOperand:
    """One use of a value."""

    __slots__ = ("_index", "_user")

    def __init__(self, user: Operation, operand_number: int) -> None:
        self._user, self._index = user, operand_number

    @property
    def operand_number(self) -> int:
        """Its position among the operation's operands."""
        return self._index

    @property
    def owner(self) -> Any:
        """The operation that has this operand."""
        return self._user.opview


class OpOperandIterator(chain[OpOperand]):
    """Yields the uses that a value had when it was asked."""


class ValueList(Parts[Any]):
    """A list whose items go through the value casters."""

    __slots__ = ()

    def __iter__(self) -> Iterator[Any]:
        values = self._all() if self._slice is None else self._sliced()
        return map(cast, values) if casters else iter(values)

    def __getitem__(self, index: int | slice) -> Any:
        if type(index) is int and self._slice is None and -len(values := self._all()) <= index < len(values):
            value = values[index]
        elif isinstance(index, slice):
            return super().__getitem__(index)
        else:
            value = self._all()[self._position(index)]
        return cast(value) if casters else value

    def __contains__(self, value: object) -> bool:
        # Not by ==, which embedded languages overload to build comparisons.
        return isinstance(value, Value) and any(Value.__eq__(item, value) for item in self._sliced())

    @property
    def types(self) -> list[Any]:
        """The types of the values."""
        return [value.type for value in self._sliced()]


class OpResultList(ValueList):
    """The results of an operation."""

    __slots__ = ()

    def _all(self) -> Sequence[OpResult]:
        results: list[OpResult] = self._owner._result_values()
        return results

    def __iter__(self) -> Iterator[Any]:
        op: Operation = self._owner
        read, row = op._survey, op._row
        if casters or self._slice is not None or (results := read.results) is None:
            return ValueList.__iter__(self)
        starts = read.result_starts  # as for operands
        return iter(results[starts[row] : starts[row + 1]])

    @property
    def owner(self) -> Any:
        """The operation that has these results."""
        return self._owner.opview


class OpOperandList(ValueList):
    """The operands of an operation. Assigning to an item changes the operand."""

    __slots__ = ()

    def _all(self) -> Sequence[Value]:
        operands: list[Value] = self._owner._operand_values()
        return operands

    def __iter__(self) -> Iterator[Any]:
        op: Operation = self._owner
        read, row = op._survey, op._row
        if casters or self._slice is not None or (operands := read.operands) is None:
            return ValueList.__iter__(self)
        starts = read.operand_starts  # every walk comes here, so this spells out _all
        return iter(operands[starts[row] : starts[row + 1]])

    # _all makes a copy, which what follows avoids: an operation may have very many operands.
    def __len__(self) -> int:
        if self._slice is not None:
            return len(self._slice)
        op: Operation = self._owner
        _, start, end = op._operand_span()
        return end - start

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return super().__getitem__(index)
        operands, start, end = self._owner._operand_span()
        if type(index) is not int or self._slice is not None or not 0 <= index < end - start:
            index = self._position_among(end - start, index)
        return cast(operands[start + index]) if casters else operands[start + index]

    def __setitem__(self, index: int, value: Value) -> None:
        op = self._owner
        operands, start, end = op._operand_span()
        position, context = self._position_among(end - start, index), op._context_()
        handle = checked(value, Value, "an operand")._handle_in(context, "the operand")
        if operands[start + position]._tree is not op._tree:
            context._outdate()
        # The survey is set aside meanwhile, so that Ctrl-C cannot leave it wrong.
        read, row, op._survey = op._survey, op._row, survey.NO_SURVEY
        context._post(protocol.CMD_SET_OPERAND, op._h, position, handle)
        if read.operands is operands and (value := value._alive())._tree is op._tree:
            operands[start + position] = value
            op._survey, op._row = read, row


class BlockArgumentList(ValueList):
    """The arguments of a block."""

    __slots__ = ()

    def _all(self) -> Sequence[BlockArgument]:
        arguments: list[BlockArgument] = self._owner._own_arguments()
        return arguments
