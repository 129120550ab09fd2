"""Matching by PDL patterns."""

from __future__ import annotations

from ... import ir
from ..._ir.build.accessors import Ip, Loc, Operand
from ..._ir.graph.view import register_operation
from .. import _transform_pdl_extension_ops_gen as gen
from .._support import add_block, first_block
from .._transform_support import root_and_type

__all__ = ["PDLMatchOp", "WithPDLPatternsOp"]


@register_operation(replace=True)
class PDLMatchOp(gen.PDLMatchOp):
    """`transform.pdl_match`, which finds what a pattern matches in target."""

    def __init__(
        self, result_type: ir.Type, target: Operand, pattern_name: str | ir.Attribute, *, loc: Loc = None, ip: Ip = None
    ) -> None:
        self._op_ = gen._PDLMatchOp.operation(result_type, target, pattern_name, loc, ip)


@register_operation(replace=True)
class WithPDLPatternsOp(gen.WithPDLPatternsOp):
    """`transform.with_pdl_patterns`, with an empty body. At the top level, target is the type of its argument."""

    def __init__(self, target: Operand | ir.Type, *, loc: Loc = None, ip: Ip = None) -> None:
        root, root_type = root_and_type(target, self.OPERATION_NAME)
        super().__init__(root=root, loc=loc, ip=ip)
        add_block(self, [root_type], loc)

    @property
    def body(self) -> ir.Block:  # type: ignore[override]
        return first_block(self)

    @property
    def bodyTarget(self) -> ir.BlockArgument:
        return self.body.arguments[0]
