"""Constraints on parameters, for an SMT solver."""

from __future__ import annotations

from collections.abc import Sequence

from ... import ir
from ..._ir.build.accessors import Ip, Loc, Operands
from ..._ir.graph.view import register_operation
from .. import _transform_smt_extension_ops_gen as gen
from .._support import add_block, first_block, values_of

__all__ = ["ConstrainParamsOp", "constrain_params"]


@register_operation(replace=True)
class ConstrainParamsOp(gen.ConstrainParamsOp):
    """`transform.smt.constrain_params`, whose body sees each parameter as a variable of one of arg_types."""

    def __init__(
        self, results: Sequence[ir.Type], params: Operands, arg_types: Sequence[ir.Type], loc: Loc = None, ip: Ip = None
    ) -> None:
        values = values_of(params, "params", self.OPERATION_NAME)
        if len(values) != len(arg_types):
            raise ValueError(f"expected a type for each of {len(values)} params, but arg_types has {len(arg_types)}")
        super().__init__(results, values, loc=loc, ip=ip)
        add_block(self, arg_types, loc)

    @property
    def body(self) -> ir.Block:  # type: ignore[override]
        return first_block(self)


def constrain_params(
    results: Sequence[ir.Type], params: Operands, arg_types: Sequence[ir.Type], loc: Loc = None, ip: Ip = None
) -> ConstrainParamsOp:
    """Build a `ConstrainParamsOp`."""
    return ConstrainParamsOp(results, params, arg_types, loc, ip)
