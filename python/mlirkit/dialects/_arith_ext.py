"""Constants from Python numbers."""

from __future__ import annotations

from array import array
from typing import Any

from .. import ir
from .._ir.base.nodes import Type
from .._ir.build.accessors import Ip, Loc
from .._ir.build.arguments import NUMBERED, SINGLE
from .._ir.build.builder import Builder
from .._ir.builtin.scalars import float_id, integer_id
from .._ir.graph.view import register_operation
from . import _arith_ops_gen as gen
from ._support import context_at

__all__ = ["ConstantOp", "constant"]

# A number's type needs no inference, so one plan serves every number of a type.
_number = Builder(gen._ConstantOp.name, (("result", SINGLE),), (), (("value", "value", "", NUMBERED),))


def _explained(error: Exception) -> Exception:
    error.args = (f"Invalid parameters 'result' and 'value' of operation \"arith.constant\": {error}",)
    return error


def _attribute(result: Any, value: Any) -> Any:
    try:
        if isinstance(value, float):
            return ir.FloatAttr.get(result, value)
        if isinstance(value, int):
            return ir.IntegerAttr.get(result, value)
        if isinstance(value, array):
            return _elements(result, value)
    except (ir.MLIRError, TypeError, ValueError) as error:
        raise _explained(error) from None
    return result if value is None else value


def _elements(result: Any, value: array[Any]) -> ir.Attribute:
    bits, width = 8 * value.itemsize, result.element_type.width
    if bits != width:
        raise ValueError(f"Mismatching array element ({bits}) and type ({width}) width.")
    if value.typecode not in "ilqfd":
        raise ValueError(f'Unsupported typecode: "{value.typecode}".')
    return ir.DenseElementsAttr.get(value, type=result, context=result.context)


@register_operation(replace=True)
class ConstantOp(gen.ConstantOp):
    """`arith.constant` of a number or an `array` with its type, or of an attribute.

    Gives a number, or a vector or tensor of numbers, that an attribute holds.

    Parameters:
        result: the type; or an attribute, which has one
        value: an int, a float, an `array` of elements, or an attribute
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        %r = arith.constant 1.5 : f32
    """

    def __init__(
        self,
        result: ir.Type | ir.Attribute | None,
        value: float | array[Any] | ir.Attribute | None = None,
        *,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        super().__init__(_attribute(result, value), loc=loc, ip=ip)

    @classmethod
    def create_index(cls, value: int, *, loc: Loc = None, ip: Ip = None) -> ConstantOp:
        """Create a constant of type `index`."""
        return cls(ir.IndexType.get(context_at(loc, ip)), value, loc=loc, ip=ip)

    @property
    def type(self) -> ir.Type:
        return self.result.type

    @property
    def literal_value(self) -> int | float:
        """The number. Raise ValueError if this is no scalar integer or float."""
        if isinstance(self.type, ir.IntegerType | ir.IndexType):
            return ir.IntegerAttr(self.value).value
        if isinstance(self.type, ir.FloatType):
            return ir.FloatAttr(self.value).value
        raise ValueError("only integer and float constants have literal values")


def constant(
    result: ir.Type | ir.Attribute | None,
    value: float | array[Any] | ir.Attribute | None = None,
    *,
    loc: Loc = None,
    ip: Ip = None,
) -> ir.OpResult:
    """Build `arith.constant` from a number or an `array` with its type, or from an attribute.

    Gives a number, or a vector or tensor of numbers, that an attribute holds.

    Parameters:
        result: the type; or an attribute, which has one
        value: an int, a float, an `array` of elements, or an attribute
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        arith.constant attr-dict $value
    """
    if (type(value) is float or type(value) is int) and isinstance(result, Type):
        try:
            number = integer_id(result, value) if type(value) is int else float_id(result, value)
        except (ir.MLIRError, TypeError, ValueError) as error:
            raise _explained(error) from None
        return _number.value(result, number, loc, ip)
    return gen._ConstantOp.value(None, _attribute(result, value), loc, ip)
