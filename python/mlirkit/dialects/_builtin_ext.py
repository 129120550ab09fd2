"""Modules that come with their block."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from .. import ir
from .._ir.build.accessors import Ip, Loc
from .._ir.graph.view import register_operation
from . import _builtin_ops_gen as gen
from ._support import add_block, body_decorator, first_block

__all__ = ["ModuleOp", "module"]


@register_operation(replace=True)
class ModuleOp(gen.ModuleOp):
    """`builtin.module`, with an empty block."""

    def __init__(
        self,
        *,
        sym_name: str | ir.StringAttr | None = None,
        sym_visibility: str | ir.StringAttr | None = None,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        super().__init__(sym_name=sym_name, sym_visibility=sym_visibility, loc=loc, ip=ip)
        add_block(self)

    @property
    def body(self) -> ir.Block:
        return first_block(self)


def module(
    function: Callable[[], object] | None = None,
    /,
    *,
    sym_name: str | ir.StringAttr | None = None,
    sym_visibility: str | ir.StringAttr | None = None,
    attrs: Mapping[str, ir.Attribute] | None = None,
    loc: Loc = None,
    ip: Ip = None,
) -> Any:
    """Decorate, with or without arguments, a function that builds the body of a new module."""
    op = gen.ModuleOp(sym_name=sym_name, sym_visibility=sym_visibility, loc=loc, ip=ip)
    for name, attribute in (attrs or {}).items():
        op.attributes[name] = attribute
    decorate = body_decorator(op)
    return decorate if function is None else decorate(function)
