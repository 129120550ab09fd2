"""The top of a tree of IR."""

from __future__ import annotations

import os
import sys

from ..base import hooks
from ..base.callers import locate_operation
from ..base.context import Context
from ..base.errors import MLIRError
from ..base.location import Location
from ..base.tickets import WithoutCObject
from ..runtime import message, protocol
from . import operation, survey
from .block import Block
from .operation import Operation
from .region import entry_of

_LONGEST_KEPT_SOURCE = 1 << 24  # an error keeps its text, to show the line in a notebook


class Module(WithoutCObject):
    """A `builtin.module` that is in no other operation."""

    _CAPSULE = "ir.Module"
    __slots__ = ("__weakref__", "_op_")

    def __init__(self, op: Operation) -> None:
        if not isinstance(op, Operation) or op.name != "builtin.module":
            raise TypeError("use Module.create() or Module.parse() to make a Module")
        self._op_ = op
        op._tree.is_module = True

    @staticmethod
    def create(loc: Location | None = None) -> Module:
        """Return an empty module."""
        location = locate_operation(loc)
        context = location.context
        return Module(survey.adopt(context, context._ask(protocol.CMD_NEW_MODULE, location._id_)[0]))

    @staticmethod
    def parse(asm: str | bytes, context: Context | None = None) -> Module:
        """Return the module that asm spells. Raise MLIRError if it is not valid."""
        return parse_module(asm, "-", context)

    @staticmethod
    def parseFile(path: str | os.PathLike[str], context: Context | None = None) -> Module:
        """Return the module that a file holds. Raise MLIRError if it is not valid."""
        with open(os.fspath(path), "rb") as file:
            return parse_module(file.read(), os.fspath(path), context)

    @property
    def operation(self) -> Operation:
        """The module as an operation."""
        return self._op_

    @property
    def body(self) -> Block:
        """The block that holds the module's contents."""
        op = self._op_
        return (entry_of(op, 0) if op._entries else None) or op.regions[0].blocks[0]  # which says what is amiss

    @property
    def context(self) -> Context:
        """The context that owns this module."""
        return self._op_.context

    def dump(self) -> None:
        """Print to standard error."""
        self._op_.print(file=sys.stderr)

    def _clear_mlir_module(self) -> None:
        """Do nothing. Upstream's gives up ownership to a native extension, and ours is shared already."""

    def __str__(self) -> str:
        return str(self._op_)

    def _repr_html_(self) -> str:
        return self._op_._repr_html_()

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return hooks.to_bundle(self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Module) and self._op_ is other._op_

    def __hash__(self) -> int:
        return hash(self._op_)


def parse_module(asm: str | bytes, name: str, context: Context | None) -> Module:
    try:
        op = operation.parse(protocol.CMD_PARSE_MODULE, asm, name, context, "Unable to parse module assembly")
    except MLIRError as error:
        if len(asm) <= _LONGEST_KEPT_SOURCE:
            error._source = name, asm if isinstance(asm, str) else message.decode(asm)
        raise
    return Module(op)
