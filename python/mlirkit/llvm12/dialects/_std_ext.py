"""Constants from plain Python values."""

from __future__ import annotations

from ... import ir
from ..._ir.build.accessors import Ip, Loc
from . import _std_ops_gen as gen

__all__ = ["constant"]


def constant(result: ir.Type, value: float | str | ir.Attribute, *, loc: Loc = None, ip: Ip = None) -> ir.OpResult:
    """Build `std.constant`. value is an attribute, a number, or the name of a function."""
    if isinstance(value, str):
        value = ir.FlatSymbolRefAttr.get(value, result.context)
    elif isinstance(value, int | float) and isinstance(result, ir.FloatType):
        value = ir.FloatAttr.get(result, value, loc=loc or ir.Location.unknown(result.context))
    elif isinstance(value, int):
        value = ir.IntegerAttr.get(result, value)
    return gen.constant(result, value, loc=loc, ip=ip)  # type: ignore[arg-type]
