"""Results of operations and arguments of blocks."""

from __future__ import annotations

import sys
from array import array
from collections.abc import Sequence
from types import GenericAlias
from typing import TYPE_CHECKING, Any
from weakref import getweakrefcount

from ..base import checks, hooks
from ..base.callers import locate
from ..base.context import Context
from ..base.location import Location
from ..base.nodes import Type, number_of, wrap
from ..runtime import message, protocol
from . import objects
from .asm_state import AsmState
from .changes import edit
from .handle import Handle, checked
from .objects import SEVERAL, block_for, operation_for, unwrap, view_of
from .printing import print_with
from .uses import OpOperandIterator, uses_of_value
from .value_casters import cast, casters

if TYPE_CHECKING:
    from .block import Block
    from .operation import OperationBase
    from .view import OpView

_pack_three = message.pack[3]
_MOST_SEARCHED = 32  # operands; the core finds a use among more in less time


class Value(Handle):
    """An SSA value. `Value(v)`, or a subclass called so, is another name for v."""

    _CAPSULE = "ir.Value"
    # Another name has no _ctx_ of its own and forwards to _original_.
    __slots__ = ("_holder", "_original_", "_owner", "_type")
    _NOUN = "value"
    _original_: Value
    _type: int
    _owner: int  # the handle of what defines it, or 0 until that is read
    _holder: int  # the handle of the one operation whose object may have it among its operands, or 0, or SEVERAL

    __class_getitem__: Any = classmethod(GenericAlias)

    def __init__(self, value: Value) -> None:
        known = isinstance(value, Value) and value._ctx_ is not None
        original = value if known else checked(value, Value, "value")._alive()
        self._ctx_, self._h, self._original_ = None, original._h, original

    def _alive(self) -> Value:
        """Return the object that the context knows for this value."""
        original = self if self._ctx_ is not None else getattr(self, "_original_", self)
        if original._ctx_ is None:
            Handle._context_(original)  # raises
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
    def type(self) -> Type:
        """The type of this value, as its most specific class."""
        try:
            value = self if self._ctx_ is not None else self._original_
            return value._tree.types[value._type]
        except (AttributeError, KeyError):
            value = self._alive()
        found: Type = wrap(value._ctx_, value._type)
        if value._type in value._ctx_._classes:  # no caster wants to be asked each time
            value._tree.types[value._type] = found
        return found

    def set_type(self, type: Type) -> None:
        """Change the type of this value."""
        value = self._alive()
        context = value._ctx_
        number = number_of(context, type, Type, "type")
        context._queue += array("I", (protocol.CMD_SET_TYPE, value._h, number))
        value._type = number  # no call comes between the two, and so no Ctrl-C
        context._post()  # which sends a long queue

    def _index_in_owner(self) -> int:
        context = self._context_()
        return context._definers.peek(context, self._h)[3]

    @property
    def owner(self) -> OpView | Block:
        """The operation whose result this is, or the block whose argument it is."""
        value = self if self._ctx_ is not None else self._alive()
        context, is_result = value._ctx_, type(value) is OpResult
        known = context._live.get(value._owner)
        if known is None or (owner := known()) is None:
            stub = context._definers.peek(context, value._h)
            value._owner = stub[0]
            if not is_result:
                return block_for(context, value._tree, stub)
            owner = operation_for(context, value._tree, stub)
            owner._dictionary = stub[4]
        return view_of(owner) if is_result else owner

    @property
    def location(self) -> Location:
        """Where this value came from."""
        context = self._context_()
        return Location._at(context, context._peek(protocol.CMD_LOCATION, self._h)[0])

    @property
    def uses(self) -> OpOperandIterator:
        """The operands that this value is, newest first."""
        return uses_of_value(self if self._ctx_ is not None else self._alive())

    def replace_all_uses_with(self, with_: Value) -> None:
        """Make every use of this value a use of another."""
        context = self._ctx_ or self._context_()
        if not isinstance(with_, Value) or with_._ctx_ is not context:
            checked(with_, Value, "the replacement")._handle_in(context, "the replacement")
        if with_._h == self._h:
            return
        if not self._queue_replacement(with_):
            edit(context, message.pack[4](protocol.CMD_REPLACE_USES, self._h, with_._h, 0))
        context._unused = self._h, context._moment()

    def _queue_replacement(self, with_: Value) -> bool:
        """Replace all uses without a request, if at most one object has to hear of it. Say whether it did."""
        old, new = self if self._ctx_ else self._alive(), with_ if with_._ctx_ else with_._alive()
        context, command = old._ctx_, _pack_three(protocol.CMD_REPLACE_ALL_USES, old._h, new._h)
        if not getweakrefcount(old):  # the cycle collector has cut it off to run a finalizer
            return False
        if not old._holder:
            context._post_packed(command)
            return True
        if (known := context._live.get(old._holder)) is None or (user := known()) is None:
            return False
        if len(operands := user._operands or []) > _MOST_SEARCHED:
            return False
        new._holder = user._h if new._holder in (0, user._h) else SEVERAL
        user._operands = None  # set aside, so that Ctrl-C cannot leave it wrong
        context._post_packed(command)
        for index, operand in enumerate(operands):
            if operand is old:
                operands[index] = new
        user._operands = operands or None
        return True

    def replace_all_uses_except(self, with_: Value, exceptions: OperationBase | Sequence[OperationBase]) -> None:
        """Make every use of this value, except those in some operations, a use of another."""
        context = self._context_()
        spared = checks.sequence(exceptions, "exceptions") if checks.is_sequence(exceptions) else [exceptions]
        handles = [unwrap(op, "an exception")._handle_in(context, "an exception") for op in spared]
        replacement = checked(with_, Value, "the replacement")._handle_in(context, "the replacement")
        edit(context, (protocol.CMD_REPLACE_USES, self._h, replacement, len(handles), *handles))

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

    def maybe_downcast(self) -> Value:
        """Return this value as an OpResult or a BlockArgument, or as the caster for its type wraps it."""
        return cast(self._alive()) if casters else self._alive()

    def dump(self) -> None:
        """Print to standard error."""
        print(print_with(self), file=sys.stderr)

    def __str__(self) -> str:
        return f"Value({print_with(self)})"

    def __repr__(self) -> str:
        return hooks.part_to_repr(self)

    def _repr_html_(self) -> str:
        return hooks.part_to_html(self)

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

    def __str__(self) -> str:
        return f"{self._KIND}({print_with(self)})"


class OpResult(_Kind):
    """A result of an operation."""

    __slots__ = ()
    _KIND = "OpResult"

    if TYPE_CHECKING:

        @property
        def owner(self) -> OpView: ...

    @property
    def result_number(self) -> int:
        """Its position among the operation's results."""
        return self._index_in_owner()


class BlockArgument(_Kind):
    """An argument of a block."""

    __slots__ = ()
    _KIND = "BlockArgument"

    if TYPE_CHECKING:

        @property
        def owner(self) -> Block: ...

    @property
    def arg_number(self) -> int:
        """Its position among the block's arguments."""
        return self._index_in_owner()

    def set_location(self, loc: Location) -> None:
        """Change where this argument came from."""
        context = self._context_()
        context._post(protocol.CMD_SET_LOCATION, self._h, locate(loc, context)._id_)


objects.provide(OpResult, BlockArgument)
