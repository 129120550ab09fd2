"""The hand-written part of the `arith` dialect."""

from __future__ import annotations

from array import array
from typing import Any

from .. import ir
from .._ir.generated import Ip, Loc, register
from .._ir.location import context_of
from . import _arith_ops_gen as gen

__all__ = ["ConstantOp", "constant"]


def _attribute(result: Any, value: Any) -> Any:
    """Return the attribute for a value of type result. Either may be the attribute itself."""
    try:
        if isinstance(value, float):
            return ir.FloatAttr.get(result, value)
        if isinstance(value, int):
            return ir.IntegerAttr.get(result, value)
        if isinstance(value, array):
            if value.typecode not in "ilqfd" or 8 * value.itemsize != result.element_type.width:
                raise ValueError(f'an array of typecode "{value.typecode}" does not hold elements of {result}')
            return ir.DenseElementsAttr.get(value, type=result, context=result.context)
    except (ir.MLIRError, TypeError, ValueError) as error:
        error.args = (f"Invalid parameters 'result' and 'value' of operation \"arith.constant\": {error}",)
        raise
    return result if value is None else value


def _types(result: Any, value: Any) -> tuple[ir.Type] | None:
    """Return the result types where they need no inference, which lets one plan serve all numbers."""
    return (result,) if isinstance(value, (float, int)) else None


@register
class ConstantOp(gen.ConstantOp):
    """An `arith.constant`, from a type and a number or array, or from an attribute alone."""

    def __init__(self, result: Any = None, value: Any = None, *, loc: Loc = None, ip: Ip = None) -> None:
        super().__init__(_attribute(result, value), results=_types(result, value), loc=loc, ip=ip)

    @classmethod
    def create_index(cls, value: int, *, loc: Loc = None, ip: Ip = None) -> ConstantOp:
        """Build a constant of type index."""
        return cls(ir.IndexType.get(context_of(loc)), value, loc=loc, ip=ip)

    @property
    def type(self) -> Any:
        """The type of the result."""
        return self.result.type

    @property
    def literal_value(self) -> int | float:
        """The value of an integer, index or float constant."""
        if not isinstance(self.value, ir.BoolAttr | ir.IntegerAttr | ir.FloatAttr):
            raise ValueError("only integer and float constants have literal values")
        return self.value.value


def constant(result: Any, value: Any = None, *, loc: Loc = None, ip: Ip = None) -> ir.OpResult:
    """Build `arith.constant` of type result from a number, an `array.array` or an attribute."""
    return gen._ConstantOp.value(_types(result, value), (), (_attribute(result, value),), loc, ip)
