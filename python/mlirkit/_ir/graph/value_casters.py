"""Users' functions that wrap values according to their types."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from ..base.context import Context
from ..base.nodes import typeid_at
from ..base.state import live_contexts
from ..base.typeid import TypeID

if TYPE_CHECKING:
    from .value import Value

Caster = Callable[[Any], Any]
C = TypeVar("C", bound=Caster)

casters: dict[TypeID, Caster] = {}
"""While it is empty, callers need not ask `cast`."""


def register_value_caster(typeid: TypeID, *, replace: bool = False) -> Callable[[C], C]:
    """Have the decorated function wrap each value whose type has this TypeID.

    It is called for what builder functions return, `op.result`, the items of result, operand and
    argument lists, and `maybe_downcast()`. Raise RuntimeError if there is one already, unless replace is true.
    """
    if not isinstance(typeid, TypeID):
        raise TypeError(f"typeid must be a TypeID, not {type(typeid).__name__}")

    def register(caster: C) -> C:
        if not callable(caster):
            raise TypeError(f"a value caster must be callable, not {type(caster).__name__}")
        if typeid in casters and not replace:
            raise RuntimeError(f"Value caster is already registered: {casters[typeid]!r}")
        casters[typeid] = caster
        for context in live_contexts():
            context._value_casters.clear()
            context._plans.clear()  # each has its result's caster
        return caster

    return register


def caster_for(context: Context, type_id: int) -> Caster | None:
    """Return the caster for the values of a type, if it has one."""
    try:
        return context._value_casters[type_id]
    except KeyError:
        found = context._value_casters[type_id] = casters.get(typeid_at(context, type_id))
        return found


def cast(value: Value) -> Any:
    """Return one of a context's own value objects as users are to see it."""
    caster = caster_for(value._ctx_ or value._context_(), value._type)
    return value if caster is None else caster(value)
