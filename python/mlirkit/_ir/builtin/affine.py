"""Affine maps and integer sets.

The core has one node for a map and for the attribute that holds it, so these
classes are other views of those attributes.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeVar

from ..base import checks
from ..base.context import Context
from ..base.nodes import Node
from ..base.query import query
from ..base.sequences import Parts
from ..base.state import resolve
from ..base.uniquing import make
from ..runtime import protocol
from .affine_expr import AffineExpr

if TYPE_CHECKING:
    A = TypeVar("A", bound="_AffineFunction")


class _AffineFunction(Node):
    """Expressions over so many dimensions and symbols."""

    __slots__ = ()

    @property
    def n_dims(self) -> int:
        return self._parts.ints[0]

    @property
    def n_symbols(self) -> int:
        return self._parts.ints[1]

    @property
    def n_inputs(self) -> int:
        return self.n_dims + self.n_symbols

    @classmethod
    def _answer(cls: type[A], context: Context, name: str, *arguments: Node | int) -> A:
        answer: A = query(context, name, *arguments, view=cls._own)[0]
        return answer

    def maybe_downcast(self: A) -> A:
        return self

    def __str__(self) -> str:
        return super().__str__().partition("<")[2][: -len(">")]

    def __repr__(self) -> str:
        return f"{self._own.__name__}({self})"


class AffineExprList(Parts[AffineExpr]):
    """The results of an affine map."""

    __slots__ = ()

    def _count(self) -> int:
        return len(self._owner._parts.refs)

    def _at(self, position: int) -> AffineExpr | None:
        return self._owner._ref(position) if position < self._count() else None


class AffineMap(_AffineFunction):
    """A function from dimensions and symbols to a list of expressions: `(d0)[s0] -> (d0 + s0)`."""

    _CAPSULE = "ir.AffineMap"
    __slots__ = ()
    _NOUN = "affine map"

    @staticmethod
    def get(
        dim_count: int, symbol_count: int, exprs: Sequence[AffineExpr], context: Context | None = None
    ) -> AffineMap:
        """Return a map. Raise ValueError if exprs use an input that it does not have."""
        context = resolve(context)
        results = checks.members(context, exprs, AffineExpr, "exprs", "an AffineMap")
        counts = checks.count(dim_count, "dim_count"), checks.count(symbol_count, "symbol_count")
        return AffineMap._at(context, make(context, protocol.AFFINE_MAP_ATTR, counts, results))

    @staticmethod
    def get_constant(value: int, context: Context | None = None) -> AffineMap:
        """Return `() -> (value)`."""
        return AffineMap.get(0, 0, [AffineExpr.get_constant(value, context)], context)

    @staticmethod
    def get_empty(context: Context | None = None) -> AffineMap:
        """Return `() -> ()`."""
        return AffineMap.get(0, 0, [], context)

    @staticmethod
    def get_identity(n_dims: int, context: Context | None = None) -> AffineMap:
        return AffineMap.get_minor_identity(n_dims, n_dims, context)

    @staticmethod
    def get_minor_identity(n_dims: int, n_results: int, context: Context | None = None) -> AffineMap:
        """Return the map from n_dims dimensions to the last n_results of them."""
        counts = checks.count(n_dims, "n_dims"), checks.count(n_results, "n_results")
        return AffineMap._answer(resolve(context), "minor_identity", *counts)

    @staticmethod
    def get_permutation(permutation: Sequence[int], context: Context | None = None) -> AffineMap:
        """Return the map whose result i is dimension `permutation[i]`."""
        context, order = resolve(context), checks.integers(permutation, "permutation")
        try:
            return AffineMap._answer(context, "permutation", *order)
        except ValueError:
            raise RuntimeError("Invalid permutation when attempting to create an AffineMap") from None

    @staticmethod
    def compress_unused_symbols(affine_maps: Sequence[AffineMap], context: Context | None = None) -> list[AffineMap]:
        """Return the maps without the symbols that none of them uses."""
        context, maps = resolve(context), checks.sequence(affine_maps, "affine_maps")
        checks.members(context, maps, AffineMap, "affine_maps", "an AffineMap")
        return query(context, "compress_symbols", *maps, view=AffineMap)

    def get_submap(self, result_positions: Sequence[int]) -> AffineMap:
        """Return the map that has the results at these positions."""
        return self._answer(self.context, "submap", self, *checks.integers(result_positions, "result_positions"))

    def get_major_submap(self, n_results: int) -> AffineMap:
        """Return the map that has the first n_results results, which must be fewer than all."""
        return self.get_submap(range(self._fewer(n_results)))

    def get_minor_submap(self, n_results: int) -> AffineMap:
        """Return the map that has the last n_results results, which must be fewer than all."""
        total = len(self._parts.refs)
        return self.get_submap(range(total - self._fewer(n_results), total))

    def _fewer(self, n_results: int) -> int:
        if not 0 <= (count := checks.integer(n_results, "n_results")) < len(self._parts.refs):
            raise ValueError("number of results out of bounds")
        return count

    def replace(self, expr: AffineExpr, replacement: AffineExpr, n_result_dims: int, n_result_syms: int) -> AffineMap:
        """Return a map of so many inputs, whose results have replacement wherever these have expr."""
        checks.owner(expr, AffineExpr, "expr", self.context)
        checks.owner(replacement, AffineExpr, "replacement", self.context)
        counts = checks.count(n_result_dims, "n_result_dims"), checks.count(n_result_syms, "n_result_syms")
        return self._answer(self.context, "replace", self, expr, replacement, *counts)

    @property
    def results(self) -> AffineExprList:
        return AffineExprList._of(self)

    @property
    def is_projected_permutation(self) -> bool:
        """Whether there are no symbols, and each result is a different dimension."""
        return query(self.context, "is_projected_permutation", self) == [1]

    @property
    def is_permutation(self) -> bool:
        return query(self.context, "is_permutation", self) == [1]


class IntegerSetConstraint:
    """`expr == 0` if `is_eq`, and otherwise `expr >= 0`."""

    __slots__ = ("expr", "is_eq")

    def __init__(self, expr: AffineExpr, is_eq: bool) -> None:
        self.expr, self.is_eq = expr, is_eq


class IntegerSetConstraintList(Parts[IntegerSetConstraint]):
    """The constraints of an integer set."""

    __slots__ = ()

    def _count(self) -> int:
        return len(self._owner._parts.refs)

    def _at(self, position: int) -> IntegerSetConstraint | None:
        if position >= self._count():
            return None
        return IntegerSetConstraint(self._owner._ref(position), bool(self._owner._parts.ints[2 + position]))


class IntegerSet(_AffineFunction):
    """The points that meet affine constraints: `(d0)[s0] : (s0 - d0 >= 0)`."""

    _CAPSULE = "ir.IntegerSet"
    __slots__ = ()
    _NOUN = "integer set"

    @staticmethod
    def get(
        num_dims: int,
        num_symbols: int,
        exprs: Sequence[AffineExpr],
        eq_flags: Sequence[bool],
        context: Context | None = None,
    ) -> IntegerSet:
        """Return the set where each of exprs is zero if its flag is set, and otherwise at least zero."""
        context = resolve(context)
        counts = checks.count(num_dims, "num_dims"), checks.count(num_symbols, "num_symbols")
        flags = [checks.flag(flag, "each item of eq_flags") for flag in checks.sequence(eq_flags, "eq_flags")]
        exprs = checks.sequence(exprs, "exprs")
        if len(exprs) != len(flags):
            raise ValueError("Expected the number of constraints to match that of equality flags")
        if not exprs:
            raise ValueError("Expected non-empty list of constraints")
        refs = checks.members(context, exprs, AffineExpr, "exprs", "an IntegerSet")
        return IntegerSet._at(context, make(context, protocol.INTEGER_SET_ATTR, (*counts, *flags), refs))

    @staticmethod
    def get_empty(num_dims: int, num_symbols: int, context: Context | None = None) -> IntegerSet:
        """Return the set where `1 == 0`."""
        return IntegerSet.get(num_dims, num_symbols, [AffineExpr.get_constant(1, context)], [True], context)

    def get_replaced(
        self,
        dim_exprs: Sequence[AffineExpr],
        symbol_exprs: Sequence[AffineExpr],
        num_result_dims: int,
        num_result_symbols: int,
    ) -> IntegerSet:
        """Return a set of so many inputs, with an expression in place of each dimension and symbol."""
        counts = (
            checks.count(num_result_dims, "num_result_dims"),
            checks.count(num_result_symbols, "num_result_symbols"),
        )
        replacements: list[AffineExpr] = []
        for count, noun, what, given in (
            (self.n_dims, "dimension", "dim_exprs", dim_exprs),
            (self.n_symbols, "symbol", "symbol_exprs", symbol_exprs),
        ):
            if len(exprs := checks.sequence(given, what)) != count:
                raise ValueError(f"Expected the number of {noun} replacement expressions to match that of {noun}s")
            checks.members(self.context, exprs, AffineExpr, what, f"an IntegerSet by replacing {noun}s")
            replacements += exprs
        return self._answer(self.context, "replace_inputs", self, *replacements, *counts)

    @property
    def constraints(self) -> IntegerSetConstraintList:
        return IntegerSetConstraintList._of(self)

    @property
    def n_equalities(self) -> int:
        return self._parts.ints[2:].count(1)

    @property
    def n_inequalities(self) -> int:
        return self._parts.ints[2:].count(0)

    @property
    def is_canonical_empty(self) -> bool:
        """Whether this is the set that `get_empty` returns."""
        return self == IntegerSet.get_empty(self.n_dims, self.n_symbols, self._ctx_)
