"""What the hand-written classes of functions share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from .. import ir
from .._ir.graph.new_blocks import add_block_of
from .._ir.graph.region import entry_of

ARGUMENT_ATTRIBUTE_NAME = "arg_attrs"
RESULT_ATTRIBUTE_NAME = "res_attrs"

# Libraries take `FuncOp.__base__` for the generated class. Python chooses that only if this one is no view itself.
if TYPE_CHECKING:
    _View = ir.OpView
else:
    _View = object


class Function(_View):
    """A base for an operation that has the attributes of `func.func`, to put before its generated class."""

    __slots__ = ()

    if TYPE_CHECKING:
        sym_name: Any
        function_type: Any

    _as_built_: tuple[object, ir.FunctionType | None] = None, None  # spares a request until something else happens

    @property
    def name(self) -> ir.StringAttr:  # type: ignore[override]
        """The function's name, as a StringAttr."""
        return self.sym_name

    @property
    def type(self) -> ir.FunctionType:
        signature = self.function_type.value
        return signature if isinstance(signature, ir.FunctionType) else ir.FunctionType(signature)

    @property
    def visibility(self) -> ir.StringAttr:
        """The visibility, as a StringAttr. Raise KeyError if none is set."""
        return self.attributes["sym_visibility"]  # type: ignore[return-value]

    @property
    def is_external(self) -> bool:
        """Whether the function has no body."""
        return entry_of(self._op_, 0) is None

    @property
    def entry_block(self) -> ir.Block:
        if (entry := entry_of(self._op_, 0)) is None:
            raise IndexError("External function does not have a body")
        return entry

    def add_entry_block(self, arg_locs: Sequence[ir.Location] | None = None) -> ir.Block:
        """Add the first block, with an argument for each input."""
        if not self.is_external:
            raise IndexError("The function already has an entry block!")
        moment, signature = self._as_built_
        parts = (signature if signature and moment == self._op_._ctx_._moment() else self.type)._parts
        return add_block_of(self._op_, 0, parts.refs[: parts.ints[0]], arg_locs)

    @property
    def arguments(self) -> ir.BlockArgumentList:
        return self.entry_block.arguments

    @property
    def arg_attrs(self) -> ir.ArrayAttr:
        """A dictionary for each input. It can be set to a list."""
        if ARGUMENT_ATTRIBUTE_NAME in self.attributes:
            return self.attributes[ARGUMENT_ATTRIBUTE_NAME]  # type: ignore[return-value]
        return ir.ArrayAttr.get([ir.DictAttr.get({}, self.context)] * len(self.type.inputs), self.context)

    @arg_attrs.setter
    def arg_attrs(self, dictionaries: Sequence[ir.Attribute] | ir.Attribute) -> None:
        self._set_array(ARGUMENT_ATTRIBUTE_NAME, dictionaries)

    @property
    def result_attrs(self) -> ir.ArrayAttr:
        """A dictionary for each result. Raise KeyError if none is set."""
        return self.attributes[RESULT_ATTRIBUTE_NAME]  # type: ignore[return-value]

    @result_attrs.setter
    def result_attrs(self, dictionaries: Sequence[ir.Attribute] | ir.Attribute) -> None:
        self._set_array(RESULT_ATTRIBUTE_NAME, dictionaries)

    def _set_array(self, name: str, items: Sequence[ir.Attribute] | ir.Attribute) -> None:
        self.attributes[name] = items if isinstance(items, ir.Attribute) else ir.ArrayAttr.get(items, self.context)
