"""Finds or makes the one object for a handle.

Operations, blocks and values lead to each other. So their modules import this one, and hand it their classes.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any
from weakref import ref

from ..._releases import DEFAULT_RELEASE
from ..base.context import Context
from ..base.nodes import load_dialect
from ..base.state import view_classes
from ..runtime import protocol
from .tree import Tree

if TYPE_CHECKING:
    from .block import Block as Block
    from .operation import Operation as Operation
    from .operation import OperationBase as OperationBase
    from .value import BlockArgument as BlockArgument
    from .value import OpResult as OpResult
    from .value import Value
    from .view import OpView

_new = object.__new__

SEVERAL = protocol.NO_LIMIT
"""The `_holder` of a value that more than one operation's object may hold."""


def provide(*classes: type) -> None:
    globals().update({cls.__name__: cls for cls in classes})


def name_at(context: Context, number: int) -> str:
    """Return the name of an operation, given its number. The caller holds the lock."""
    names = context._names
    while len(names) <= number:
        names.append(context._ask_text((protocol.CMD_NAME, len(names)), is_brief=True))
    return names[number]


def new_operation(context: Context, tree: Tree, handle: int, name: str, regions: int) -> Operation:
    """Return an object that the caller has yet to make known to the context."""
    op = _new(Operation)
    op._ctx_, op._h, op._tree = context, handle, tree
    op._closed, op._name, op._entries = handle == tree.root, name, [None] * regions if regions else ()
    op._operands = op._results = op._parent = op._block = op._location = op._dictionary = None
    return op


def new_block(context: Context, tree: Tree, handle: int, closed: bool) -> Block:
    block = _new(Block)
    block._ctx_, block._h, block._tree = context, handle, tree
    block._closed, block._arguments, block._place = closed, None, None
    context._recent.append(ref(block))
    return block


def new_value(context: Context, tree: Tree, cls: type[Value], handle: int, type_id: int, owner: int) -> Any:
    value = _new(cls)
    value._ctx_, value._h, value._tree = context, handle, tree
    value._type, value._owner, value._holder = type_id, owner, 0
    context._recent.append(ref(value))
    return value


def values_for(context: Context, tree: Tree, cls: type[Value], pairs: Sequence[int], owner: int) -> list[Any]:
    """Return the values that owner defines, given the handle and the type of each. The caller holds the lock."""
    return [
        context._object(handle) or new_value(context, tree, cls, handle, type_id, owner)
        for handle, type_id in zip(pairs[::2], pairs[1::2], strict=True)
    ]


def operation_for(context: Context, tree: Tree, stub: Sequence[int]) -> Operation:
    """Return the operation that a stub describes; see `core/protocol`."""
    op: Operation | None
    if (known := context._live.get(stub[0])) is not None and (op := known()) is not None:
        return op
    with context._lock:
        if (op := context._object(stub[0])) is None:
            name = names[stub[1]] if stub[1] < len(names := context._names) else name_at(context, stub[1])
            context._enter(op := new_operation(context, tree, stub[0], name, stub[2]))
        return op


def block_for(context: Context, tree: Tree, stub: Sequence[int]) -> Block:
    with context._lock:
        block: Block | None = context._object(stub[0])
        return block or new_block(context, tree, stub[0], bool(stub[1]))


def view_class(op: Operation) -> type[OpView]:
    classes = view_classes[op._ctx_._release_of(op._name) if op._ctx_ else DEFAULT_RELEASE]
    if op._ctx_ and op._name not in classes:
        load_dialect(op._ctx_, op._name)
    found: type[OpView] = classes.get(op._name) or view_classes[DEFAULT_RELEASE][""]
    return found


def view_of(op: Operation) -> OpView:
    """Return an operation as its dialect's class."""
    context = op._ctx_
    view: OpView = _new(view_class(op) if context is None else context._views.get(op._name) or view_class(op))
    view._op_ = op
    return view


def unwrap(op: object, what: str) -> Operation:
    if not isinstance(op, OperationBase):
        raise TypeError(f"{what} must be an Operation or an OpView, not {type(op).__name__}")
    return op.operation
