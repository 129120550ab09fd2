"""Runs the Python functions that PDL patterns call."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from .. import ir
from .._ir.base.nodes import number_of, wrap
from .._ir.graph.handle import checked
from .._ir.graph.objects import block_for, operation_for, view_of
from .._ir.runtime import message, protocol
from .rewriter import PatternRewriter

_Result = ir.Value | ir.Operation | ir.OpView | ir.Type | ir.Attribute | Sequence[ir.Value] | Sequence[ir.Type]


class PDLResultList:
    """What a function gives back to its pattern."""

    def __init__(self, context: ir.Context) -> None:
        self._context, self._results = context, list[Sequence[int]]()

    def append(self, result: _Result, /) -> None:
        """Add the next result. A list of values or of types is a range."""
        if isinstance(result, ir.Operation | ir.OpView):
            self._results.append((protocol.PATTERN_OPERATION, result.operation._handle_in(self._context, "a result")))
        elif isinstance(result, ir.Attribute):
            self._results.append(
                (protocol.PATTERN_ATTRIBUTE, number_of(self._context, result, ir.Attribute, "a result"))
            )
        elif isinstance(result, ir.Value | ir.Type):
            kind = protocol.PATTERN_TYPE if isinstance(result, ir.Type) else protocol.PATTERN_VALUE
            self._results.append((kind, self._word(kind, result)))
        else:
            items = list(result)
            kind = protocol.PATTERN_TYPE if items and isinstance(items[0], ir.Type) else protocol.PATTERN_VALUE
            self._results.append(
                (kind | protocol.PATTERN_RANGE, len(items), *(self._word(kind, item) for item in items))
            )

    def _word(self, kind: int, item: object) -> int:
        if kind == protocol.PATTERN_TYPE:
            return number_of(self._context, item, ir.Type, "a result")
        return checked(item, ir.Value, "a result")._handle_in(self._context, "a result")


Function = Callable[[PatternRewriter, PDLResultList, list[Any]], object]


class Functions(NamedTuple):
    """A module of patterns, and what they may call."""

    module: ir.Operation
    constraints: dict[str, Function]
    rewrites: dict[str, Function]

    def frozen(self) -> Functions:
        """Return a copy, having checked that no function is missing."""
        callers = {"pdl.apply_native_constraint": "constraint", "pdl.apply_native_rewrite": "rewrite"}
        callers["pdl.rewrite"], missing = "rewrite", []

        def check(op: ir.Operation) -> ir.WalkResult:
            if (kind := callers.get(op.name)) and "name" in op.attributes:
                name = ir.StringAttr(op.attributes["name"]).value
                if name not in (self.rewrites if kind == "rewrite" else self.constraints):
                    missing.append(f"a pattern calls {name!r}, which needs register_{kind}_function")
            return ir.WalkResult.ADVANCE

        self.module.walk(check)
        if missing:
            raise ValueError(missing[0])
        return Functions(self.module, dict(self.constraints), dict(self.rewrites))

    def answer(self, root: ir.Operation, driver: int, call: message.Reader) -> list[int]:
        """Run the function that a driver asks for. Return the words that tell it the outcome."""
        before, block = _stub(call), _stub(call)
        find = operation_for if before[0] else block_for
        rewriter = PatternRewriter(driver, find(root._ctx_, root._tree, before if before[0] else block))
        name, functions = call.string(), self.rewrites if call.word() else self.constraints
        arguments, results = [_argument(root, call) for _ in range(call.word())], PDLResultList(root._ctx_)
        try:
            succeeded = not functions[name](rewriter, results, arguments)
        finally:
            rewriter._anchor = None
        return [succeeded, len(results._results), *(word for result in results._results for word in result)]


def _stub(call: message.Reader) -> tuple[int, int, int]:
    return call.word(), call.word(), call.word()


def _argument(root: ir.Operation, call: message.Reader) -> object:
    kind = call.word()
    items = [_item(root, kind & ~protocol.PATTERN_RANGE, call) for _ in range(call.word())]
    return items if kind & protocol.PATTERN_RANGE else items[0]


def _item(root: ir.Operation, kind: int, call: message.Reader) -> object:
    context, tree = root._ctx_, root._tree
    if kind == protocol.PATTERN_OPERATION:
        return view_of(operation_for(context, tree, _stub(call)))
    if kind != protocol.PATTERN_VALUE:
        return wrap(context, call.word())
    owner, is_argument, index = _stub(call), call.word(), call.word()
    if is_argument:
        return block_for(context, tree, owner).arguments[index]
    return operation_for(context, tree, owner).results[index]
