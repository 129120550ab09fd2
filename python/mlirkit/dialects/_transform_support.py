"""What the hand-written classes of the `transform` dialect and its extensions share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .. import ir
from .._ir.build.accessors import Ip, Loc, Operand
from ._support import context_at, value_of
from ._transform_types import AnyOpType


def any_op(loc: Loc, ip: Ip) -> ir.Type:
    """Return `!transform.any_op` for an operation created with these arguments."""
    return AnyOpType.get(context_at(loc, ip))


def typed(view: ir.OpView | type[ir.OpView], defaults: Sequence[ir.Type], *arguments: Any) -> tuple[Any, ...]:
    """Return the positional arguments of a constructor whose leading ones, the result types, may be left out.

    If they are, the others have moved up, and defaults takes their place.
    """
    count, name = len(defaults), view.OPERATION_NAME
    if isinstance(arguments[0], ir.Type):
        if not all(isinstance(argument, ir.Type) for argument in arguments[:count]):
            raise TypeError(f"'{name}' takes either all {count} of its result types or none")
        return arguments
    if any(argument is not None for argument in arguments[-count:]):
        raise TypeError(f"'{name}' has too many arguments, given that the first is not a result type")
    return (*defaults, *arguments[:-count])


def root_and_type(target: Operand | ir.Type, op: str) -> tuple[ir.Value | None, ir.Type]:
    """Return the operand of an operation that has none at the top level, and the type of its body's argument."""
    if isinstance(target, ir.Type):
        return None, target
    root = value_of(target, "target", op)
    return root, root.type


def to_attribute(value: object, context: ir.Context) -> ir.Attribute:
    """Return an attribute as it is, and a plain value as an i1, an i64, an f64 or a string."""
    match value:
        case ir.Attribute():
            return value
        case bool():
            return ir.BoolAttr.get(value, context)
        case int():
            return ir.IntegerAttr.get(ir.IntegerType.get_signless(64, context), value)
        case float():
            return ir.FloatAttr.get(ir.F64Type.get(context), value, ir.Location.unknown(context))
        case str():
            return ir.StringAttr.get(value, context)
    raise TypeError(f"Unsupported option type: {type(value)}")
