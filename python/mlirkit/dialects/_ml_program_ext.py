"""Functions of the `ml_program` dialect."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from .. import ir
from .._ir.build.accessors import Ip, Loc
from .._ir.graph.view import register_operation
from . import _ml_program_ops_gen as gen
from ._function import ARGUMENT_ATTRIBUTE_NAME, RESULT_ATTRIBUTE_NAME, Function
from ._support import context_at

__all__ = ["ARGUMENT_ATTRIBUTE_NAME", "RESULT_ATTRIBUTE_NAME", "FuncOp"]


@register_operation(replace=True)
class FuncOp(Function, gen.FuncOp):  # type: ignore[misc]
    """`ml_program.func`. Its arguments are those of `func.FuncOp`."""

    def __init__(
        self,
        name: object,
        type: ir.Type | tuple[Sequence[ir.Type], Sequence[ir.Type]],
        *,
        visibility: str | None = None,
        body_builder: Callable[[FuncOp], object] | None = None,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        if isinstance(type, tuple):
            type = ir.FunctionType.get(type[0], type[1], context_at(loc, ip))
        super().__init__(str(name), type, sym_visibility=visibility and str(visibility), loc=loc, ip=ip)
        if body_builder:
            with ir.InsertionPoint(self.add_entry_block()):
                body_builder(self)
