"""The hand-written part of the `builtin` dialect."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .. import ir
from .._ir.generated import Ip, Loc, register
from ..extras.meta import region_op
from . import _builtin_ops_gen as gen

__all__ = ["ModuleOp", "module"]


@register
class ModuleOp(gen.ModuleOp):
    """A `builtin.module` that starts with an empty body."""

    def __init__(self, *, sym_name: Any = None, sym_visibility: Any = None, loc: Loc = None, ip: Ip = None) -> None:
        super().__init__(sym_name=sym_name, sym_visibility=sym_visibility, loc=loc, ip=ip)
        self.regions[0].blocks.append()

    @property
    def body(self) -> ir.Block:
        """The block that holds the module's contents."""
        return self.regions[0].blocks[0]


@region_op
def module(*, attrs: Mapping[str, ir.Attribute] | None = None, **keywords: Any) -> ModuleOp:
    """Decorate a function that builds the contents of a module. Takes the keywords of ModuleOp."""
    op = ModuleOp(**keywords)
    for name, attribute in (attrs or {}).items():
        op.attributes[name] = attribute
    return op
