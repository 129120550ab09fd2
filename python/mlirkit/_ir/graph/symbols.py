"""Symbols, and the operations that hold them."""

from __future__ import annotations

import itertools
from collections.abc import Callable

from ..base.dialects import traits_of
from ..builtin.scalars import StringAttr
from ..runtime import message, protocol
from .changes import edit
from .handle import checked
from .objects import unwrap
from .operation import Operation, OperationBase
from .view import OpView
from .walk import callback_failure, children_of

_NAME, _VISIBILITY = "sym_name", "sym_visibility"
_NOUNS = {_NAME: "name", _VISIBILITY: "visibility"}


def _text(op: Operation, attribute: str) -> str | None:
    found = op.attributes.get(attribute)
    return StringAttr(found).value if found is not None and StringAttr.isinstance(found) else None


def _read(symbol: OperationBase, attribute: str) -> StringAttr:
    op = unwrap(symbol, "symbol")
    if _text(op, attribute) is None:
        raise ValueError(f"Expected operation to have a symbol {_NOUNS[attribute]}.")
    return StringAttr(op.attributes[attribute])


def _replace(symbol: OperationBase, attribute: str, text: str) -> None:
    context = _read(symbol, attribute).context
    symbol.operation.attributes[attribute] = StringAttr.get(checked(text, str, _NOUNS[attribute]), context)


class SymbolTable:
    """Finds by name the symbols directly in an operation, such as the functions of a module.

    It knows those that were there when it was made, and those given to `insert`, under the names
    that they had then. It forgets any that has since been erased or moved out.
    """

    __slots__ = ("_op_", "_suffixes", "_symbols")

    def __init__(self, operation: OperationBase) -> None:
        self._op_ = op = unwrap(operation, "operation")
        if not traits_of(op._context_(), op._name) & protocol.TRAIT_SYMBOL_TABLE:
            raise TypeError("Operation is not a Symbol Table.")
        self._suffixes = itertools.count()
        self._symbols: dict[str, Operation] = {}
        for child in children_of(op):
            if (name := _text(child, _NAME)) is not None:
                self._symbols.setdefault(name, child)

    def _find(self, name: str) -> Operation | None:
        self._op_._context_()
        symbol = self._symbols.get(checked(name, str, "a symbol's name"))
        return symbol if symbol is not None and symbol._ctx_ is not None and symbol.parent is self._op_ else None

    def __contains__(self, name: str) -> bool:
        return self._find(name) is not None

    def __getitem__(self, name: str) -> OpView:
        symbol = self._find(name)
        if symbol is None:
            raise KeyError(f"Symbol '{name}' not in the symbol table.")
        return symbol.opview

    def __delitem__(self, name: str) -> None:
        self.erase(self[name])

    def insert(self, operation: OperationBase) -> StringAttr:
        """Add a symbol, at the end if it is detached, and return its name, which gets a suffix if it is taken."""
        symbol = unwrap(operation, "operation")
        name = wanted = _read(symbol, _NAME).value
        if not symbol.attached:
            blocks = self._op_.regions[0].blocks
            body = blocks[0] if blocks else blocks.append()
            symbol._move(body.operations[-1].operation if body._closed else body, after=False)
        elif symbol.parent is not self._op_:
            raise ValueError(f"Symbol '{name}' is in another operation: detach it first.")
        while self._find(name) not in (None, symbol):
            name = f"{wanted}_{next(self._suffixes)}"
        if name != wanted:
            _replace(symbol, _NAME, name)
        self._symbols[name] = symbol
        return _read(symbol, _NAME)

    def erase(self, operation: OperationBase) -> None:
        """Remove a symbol from the table and destroy it."""
        symbol = unwrap(operation, "operation")
        name = _read(symbol, _NAME).value
        if symbol.parent is not self._op_:
            raise ValueError(f"Symbol '{name}' not in the symbol table.")
        symbol.erase()
        if self._symbols.get(name) is symbol:
            del self._symbols[name]

    @staticmethod
    def get_symbol_name(symbol: OperationBase) -> StringAttr:
        """Return a symbol's name. Raise ValueError if it has none."""
        return _read(symbol, _NAME)

    @staticmethod
    def set_symbol_name(symbol: OperationBase, name: str) -> None:
        """Rename a symbol, but not its uses."""
        _replace(symbol, _NAME, name)

    @staticmethod
    def get_visibility(symbol: OperationBase) -> StringAttr:
        """Return a symbol's visibility. Raise ValueError if it states none."""
        return _read(symbol, _VISIBILITY)

    @staticmethod
    def set_visibility(symbol: OperationBase, visibility: str) -> None:
        """Change the visibility that a symbol states."""
        if visibility not in ("public", "private", "nested"):
            raise ValueError("Expected visibility to be 'public', 'private' or 'nested'")
        _replace(symbol, _VISIBILITY, visibility)

    @staticmethod
    def replace_all_symbol_uses(old_symbol: str, new_symbol: str, from_op: OperationBase) -> None:
        """Rename the references that the operations in from_op make, except within nested symbol tables."""
        op = unwrap(from_op, "from_op")
        names = *message.string(old_symbol), *message.string(new_symbol)
        edit(op._context_(), (protocol.CMD_RENAME_SYMBOL, op._h, *names), is_brief=False)

    @staticmethod
    def walk_symbol_tables(
        from_op: OperationBase, all_sym_uses_visible: bool, callback: Callable[[Operation, bool], object]
    ) -> None:
        """Call callback for each symbol table, inner ones first, with whether all uses of its symbols are visible."""
        root = unwrap(from_op, "from_op")
        context, tables, pending = root._context_(), [], [(root, bool(all_sym_uses_visible))]
        while pending:
            op, visible = pending.pop()
            traits = traits_of(context, op._name)
            is_table = bool(traits & protocol.TRAIT_SYMBOL_TABLE)
            is_named = traits & protocol.TRAIT_SYMBOL and _NAME in op.attributes
            visible = visible or not is_table or not is_named or _text(op, _VISIBILITY) == "private"
            if is_table:
                tables.append((op, visible))
            pending += ((child, visible) for child in children_of(op) if child._entries)
        for op, visible in reversed(tables):
            try:
                if op._ctx_ is not None:
                    callback(op, visible)
            except Exception as error:
                raise callback_failure(error) from error
