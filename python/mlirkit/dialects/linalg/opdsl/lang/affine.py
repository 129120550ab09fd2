"""Affine expressions over named loops, `D.i`, and named sizes, `S.N`. They belong to no context."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, ClassVar

from ..... import _lazy, ir
from ._named import Expando, one_for

__all__ = ["AffineBuildState", "AffineExprDef", "D", "DimDef", "S", "SymbolDef"]


class AffineBuildState:
    """Numbers the dimensions and the symbols in the order in which they are met.

    One made from a global_state shares that numbering, and keeps note of the names that it is asked for itself.
    """

    def __init__(
        self,
        *,
        global_state: AffineBuildState | None = None,
        allow_new_symbols: bool = True,
        allow_new_dims: bool = True,
    ) -> None:
        self.all_symbols: dict[str, int] = global_state.all_symbols if global_state else {}
        self.all_dims: dict[str, int] = global_state.all_dims if global_state else {}
        self.local_symbols: dict[str, int] = {}
        self.local_dims: dict[str, int] = {}
        self.allow_new_symbols, self.allow_new_dims = allow_new_symbols, allow_new_dims

    def get_dim(self, dimname: str) -> int:
        return self.local_dims.setdefault(dimname, _number(dimname, self.all_dims, self.allow_new_dims, "dimensions"))

    def get_symbol(self, symname: str) -> int:
        position = _number(symname, self.all_symbols, self.allow_new_symbols, "symbols")
        return self.local_symbols.setdefault(symname, position)

    dim_count = property(lambda self: len(self.all_dims))
    symbol_count = property(lambda self: len(self.all_symbols))
    local_dim_count = property(lambda self: len(self.local_dims))
    local_symbol_count = property(lambda self: len(self.local_symbols))

    def __repr__(self) -> str:
        return f"AffineBuildState<\n  symbols={self.local_symbols}\n  dims={self.local_dims}>"


def _number(name: str, known: dict[str, int], may_add: bool, noun: str) -> int:
    if name not in known and not may_add:
        raise ValueError(
            f"New {noun} not allowed in the current affine expression: Requested '{name}', available: {list(known)}"
        )
    return known.setdefault(name, len(known))


def _operator(cls: type[ir.AffineBinaryExpr]) -> Callable[[AffineExprDef, AffineExprDef | int], AffineExprDef]:
    return lambda lhs, rhs: AffineBinaryExprDef(cls, lhs, AffineExprDef.coerce_from(rhs))


class AffineExprDef:
    """An index or a size. `//` rounds down, and `/` up."""

    def build(self, state: AffineBuildState | None = None) -> ir.AffineExpr:
        """Return this expression in the context in scope."""
        raise NotImplementedError

    @staticmethod
    def coerce_from(py_value: object) -> AffineExprDef:
        if not isinstance(py_value, int | AffineExprDef):
            raise TypeError(f"expected a dimension, a symbol or an integer, not {type(py_value).__name__}")
        return AffineConstantExpr(py_value) if isinstance(py_value, int) else py_value

    def visit_affine_exprs(self, callback: Callable[[AffineExprDef], object]) -> None:
        """Call callback for this expression and each one in it."""
        callback(self)

    __add__ = _operator(ir.AffineAddExpr)
    __mul__ = _operator(ir.AffineMulExpr)
    __mod__ = _operator(ir.AffineModExpr)
    __floordiv__ = _operator(ir.AffineFloorDivExpr)
    __truediv__ = _operator(ir.AffineCeilDivExpr)


class AffineConstantExpr(AffineExprDef):
    def __init__(self, value: int) -> None:
        self.value = value

    def build(self, state: AffineBuildState | None = None) -> ir.AffineExpr:
        return ir.AffineConstantExpr.get(self.value)

    def __repr__(self) -> str:
        return f"Const({self.value})"


class AffineBinaryExprDef(AffineExprDef):
    def __init__(self, ir_ctor: Any, lhs: AffineExprDef, rhs: AffineExprDef) -> None:
        self.ir_ctor, self.lhs, self.rhs = ir_ctor, lhs, rhs

    def build(self, state: AffineBuildState | None = None) -> ir.AffineExpr:
        state = state or AffineBuildState()
        return self.ir_ctor.get(self.lhs.build(state), self.rhs.build(state))

    def visit_affine_exprs(self, callback: Callable[[AffineExprDef], object]) -> None:
        callback(self)
        for part in self.lhs, self.rhs:
            part.visit_affine_exprs(callback)

    def __repr__(self) -> str:
        return f"{self.ir_ctor.__name__}({self.lhs!r}, {self.rhs!r})"


class DimDef(AffineExprDef):
    """A loop. There is one for each name."""

    ALL_DIMS: ClassVar[dict[str, DimDef]] = {}

    def __new__(cls, dimname: str) -> DimDef:
        return one_for(dimname, cls.ALL_DIMS, cls)

    def __init__(self, dimname: str) -> None:
        self.dimname = dimname

    @classmethod
    def create_expando(cls) -> Expando[DimDef]:
        return Expando(cls)

    def build(self, state: AffineBuildState | None = None) -> ir.AffineExpr:
        return ir.AffineDimExpr.get(state.get_dim(self.dimname) if state else 0)

    def __repr__(self) -> str:
        return f"Dim({self.dimname})"


class SymbolDef(AffineExprDef):
    """A size, or an item of an index attribute. There is one for each name."""

    ALL_SYMBOLS: ClassVar[dict[str, SymbolDef]] = {}

    def __new__(cls, symname: str) -> SymbolDef:
        return one_for(symname, cls.ALL_SYMBOLS, cls)

    def __init__(self, symname: str) -> None:
        self.symname = symname

    @classmethod
    def create_expando(cls) -> Expando[SymbolDef]:
        return Expando(cls)

    def build(self, state: AffineBuildState | None = None) -> ir.AffineExpr:
        return ir.AffineSymbolExpr.get(state.get_symbol(self.symname) if state else 0)

    def __repr__(self) -> str:
        return f"Symbol({self.symname})"


D = DimDef.create_expando()
S = SymbolDef.create_expando()

_lazy.complete(globals())
