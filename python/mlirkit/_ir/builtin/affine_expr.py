"""Affine expressions.

The core simplifies each operator as it is made, so a result has the class of
what it became: `d0 + 0` is an AffineDimExpr.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, TypeVar

from ..base import checks
from ..base.context import Context
from ..base.nodes import Node, number_of, wrap
from ..base.query import query
from ..base.state import resolve
from ..base.uniquing import make
from ..runtime import protocol

if TYPE_CHECKING:
    from .affine import AffineMap

    E = TypeVar("E", bound="_AffineInput")


def _binary(kind: int, lhs: AffineExpr | int, rhs: AffineExpr | int) -> AffineExpr:
    context = checks.owner(lhs if isinstance(lhs, AffineExpr) else rhs, AffineExpr, "lhs or rhs")
    return wrap(context, make(context, kind, refs=(_operand(context, lhs, "lhs"), _operand(context, rhs, "rhs"))))


def _operand(context: Context, operand: object, what: str) -> int:
    if hasattr(operand, "__index__"):
        return make(context, protocol.AFFINE_CONSTANT, (checks.signed(operand, what),))
    return number_of(context, operand, AffineExpr, what)


class AffineExpr(Node):
    """An expression of dimensions, symbols and constants: `d0 * 2 + s0`.

    `+`, `-`, `*` and `%` combine expressions with each other and with integers.
    """

    _CAPSULE = "ir.AffineExpr"
    __slots__ = ()
    _KINDS: ClassVar[Sequence[int]] = range(protocol.AFFINE_ADD, protocol.AFFINE_SYMBOL + 1)
    _NOUN = "affine expression"

    def __init__(self, expr: AffineExpr) -> None:
        super().__init__(expr)

    @staticmethod
    def get_constant(value: int, context: Context | None = None) -> AffineConstantExpr:
        return AffineConstantExpr.get(value, context)

    @staticmethod
    def get_dim(position: int, context: Context | None = None) -> AffineDimExpr:
        return AffineDimExpr.get(position, context)

    @staticmethod
    def get_symbol(position: int, context: Context | None = None) -> AffineSymbolExpr:
        return AffineSymbolExpr.get(position, context)

    @staticmethod
    def get_add(lhs: AffineExpr | int, rhs: AffineExpr | int) -> AffineExpr:
        return _binary(protocol.AFFINE_ADD, lhs, rhs)

    @staticmethod
    def get_mul(lhs: AffineExpr | int, rhs: AffineExpr | int) -> AffineExpr:
        return _binary(protocol.AFFINE_MUL, lhs, rhs)

    @staticmethod
    def get_mod(lhs: AffineExpr | int, rhs: AffineExpr | int) -> AffineExpr:
        return _binary(protocol.AFFINE_MOD, lhs, rhs)

    @staticmethod
    def get_floor_div(lhs: AffineExpr | int, rhs: AffineExpr | int) -> AffineExpr:
        return _binary(protocol.AFFINE_FLOOR_DIV, lhs, rhs)

    @staticmethod
    def get_ceil_div(lhs: AffineExpr | int, rhs: AffineExpr | int) -> AffineExpr:
        return _binary(protocol.AFFINE_CEIL_DIV, lhs, rhs)

    @staticmethod
    def simplify_affine_expr(expr: AffineExpr, num_dims: int, num_symbols: int) -> AffineExpr:
        """Return expr with like terms collected. The counts have no effect on the result."""
        context = checks.owner(expr, AffineExpr, "expr")
        checks.unsigned(num_dims, "num_dims")
        checks.unsigned(num_symbols, "num_symbols")
        return query(context, "simplify", expr)[0]

    def compose(self, map: AffineMap) -> AffineExpr:
        """Return this expression with each dimension replaced by that result of map."""
        if getattr(map, "_NOUN", "") != "affine map":
            raise TypeError(f"map must be an AffineMap, not {type(map).__name__}")
        checks.owner(map, Node, "map", self.context)
        return query(self.context, "compose", self, map)[0]

    def shift_dims(self, num_dims: int, shift: int, offset: int = 0) -> AffineExpr:
        """Return this expression with shift added to the positions from offset up to num_dims."""
        return self._shift("shift_dims", checks.unsigned(num_dims, "num_dims"), shift, offset)

    def shift_symbols(self, num_symbols: int, shift: int, offset: int = 0) -> AffineExpr:
        """Return this expression with shift added to the positions from offset up to num_symbols."""
        return self._shift("shift_symbols", checks.unsigned(num_symbols, "num_symbols"), shift, offset)

    def _shift(self, name: str, count: int, shift: int, offset: int) -> AffineExpr:
        shift, offset = checks.unsigned(shift, "shift"), checks.unsigned(offset, "offset")
        return query(self.context, name, self, shift, offset, count)[0]

    def __add__(self, other: AffineExpr | int) -> AffineExpr:
        return _binary(protocol.AFFINE_ADD, self, other)

    def __radd__(self, other: int) -> AffineExpr:
        return _binary(protocol.AFFINE_ADD, other, self)

    def __sub__(self, other: AffineExpr | int) -> AffineExpr:
        return self + wrap(self._ctx_, _operand(self._ctx_, other, "rhs")) * -1

    def __rsub__(self, other: int) -> AffineExpr:
        return _binary(protocol.AFFINE_ADD, other, self * -1)

    def __mul__(self, other: AffineExpr | int) -> AffineExpr:
        return _binary(protocol.AFFINE_MUL, self, other)

    def __rmul__(self, other: int) -> AffineExpr:
        return _binary(protocol.AFFINE_MUL, other, self)

    def __mod__(self, other: AffineExpr | int) -> AffineExpr:
        return _binary(protocol.AFFINE_MOD, self, other)

    def __rmod__(self, other: int) -> AffineExpr:
        return _binary(protocol.AFFINE_MOD, other, self)

    def __repr__(self) -> str:
        return f"AffineExpr({self})"


class AffineConstantExpr(AffineExpr):
    """An integer in an affine expression."""

    __slots__ = ()
    _KINDS = (protocol.AFFINE_CONSTANT,)

    @staticmethod
    def get(value: int, context: Context | None = None) -> AffineConstantExpr:
        context = resolve(context)
        return AffineConstantExpr._at(
            context, make(context, protocol.AFFINE_CONSTANT, (checks.signed(value, "value"),))
        )

    @property
    def value(self) -> int:
        return self._parts.ints[0]


class _AffineInput(AffineExpr):
    __slots__ = ()

    @classmethod
    def get(cls: type[E], position: int, context: Context | None = None) -> E:
        context = resolve(context)
        made: E = cls._own._at(context, make(context, cls._KINDS[0], (checks.count(position, "position"),)))
        return made

    @property
    def position(self) -> int:
        return self._parts.ints[0]


class AffineDimExpr(_AffineInput):
    """A dimension: `d0`."""

    __slots__ = ()
    _KINDS = (protocol.AFFINE_DIM,)


class AffineSymbolExpr(_AffineInput):
    """A symbol: `s0`."""

    __slots__ = ()
    _KINDS = (protocol.AFFINE_SYMBOL,)


class AffineBinaryExpr(AffineExpr):
    """Any operator with its two operands."""

    __slots__ = ()
    _KINDS: ClassVar[Sequence[int]] = range(protocol.AFFINE_ADD, protocol.AFFINE_CEIL_DIV + 1)

    @property
    def lhs(self) -> AffineExpr:
        return self._ref(0)

    @property
    def rhs(self) -> AffineExpr:
        return self._ref(1)


class AffineAddExpr(AffineBinaryExpr):
    """`lhs + rhs`."""

    __slots__ = ()
    _KINDS = (protocol.AFFINE_ADD,)
    get = staticmethod(AffineExpr.get_add)


class AffineMulExpr(AffineBinaryExpr):
    """`lhs * rhs`."""

    __slots__ = ()
    _KINDS = (protocol.AFFINE_MUL,)
    get = staticmethod(AffineExpr.get_mul)


class AffineModExpr(AffineBinaryExpr):
    """`lhs mod rhs`."""

    __slots__ = ()
    _KINDS = (protocol.AFFINE_MOD,)
    get = staticmethod(AffineExpr.get_mod)


class AffineFloorDivExpr(AffineBinaryExpr):
    """`lhs floordiv rhs`."""

    __slots__ = ()
    _KINDS = (protocol.AFFINE_FLOOR_DIV,)
    get = staticmethod(AffineExpr.get_floor_div)


class AffineCeilDivExpr(AffineBinaryExpr):
    """`lhs ceildiv rhs`."""

    __slots__ = ()
    _KINDS = (protocol.AFFINE_CEIL_DIV,)
    get = staticmethod(AffineExpr.get_ceil_div)
