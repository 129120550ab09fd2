"""Sets of patterns, and the drivers that apply them."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from .. import ir
from .._ir.base import checks
from .._ir.base.errors import read_diagnostics
from .._ir.base.state import resolve
from .._ir.base.tickets import WithoutCObject
from .._ir.graph.changes import after_changes, edit
from .._ir.graph.handle import checked
from .._ir.graph.objects import operation_for, unwrap, view_of
from .._ir.runtime import message, protocol
from .config import GreedyRewriteConfig
from .pdl_calls import Function, Functions
from .rewriter import PatternRewriter

_FAILURE = "Failure while applying patterns"
_F = TypeVar("_F")


class _Pattern(NamedTuple):
    name: str
    root: str
    benefit: int
    function: Callable[[Any, PatternRewriter], object]


class FrozenRewritePatternSet(WithoutCObject):
    """Patterns that are ready to apply, any number of times."""

    _CAPSULE = "rewrite.FrozenRewritePatternSet"

    def __init__(self, patterns: Sequence[_Pattern], pdl: Functions | None = None) -> None:
        self._patterns, self._pdl = tuple(patterns), pdl


class RewritePatternSet:
    """Collects patterns."""

    def __init__(self, context: ir.Context | None = None) -> None:
        resolve(context)
        self._patterns: list[_Pattern] = []

    def add(self, root: type[ir.OpView] | str, fn: Callable[[Any, PatternRewriter], object], benefit: int = 1) -> None:
        """Have `fn(op, rewriter)` called for the operations of a class or a name, those of greater benefit first.

        It returns None if it has rewritten op. If not, it returns True, and must have changed nothing.
        """
        name = getattr(root, "OPERATION_NAME", None) if isinstance(root, type) else root
        if not isinstance(name, str) or not name:
            raise TypeError("the root argument must be a type or a string")
        label = f"{getattr(fn, '__name__', type(fn).__name__)} on {name}"
        self._patterns.append(_Pattern(label, name, checks.unsigned(benefit, "benefit"), _callable(fn)))

    def freeze(self) -> FrozenRewritePatternSet:
        """Return the patterns so far, ready to apply."""
        return FrozenRewritePatternSet(self._patterns)


class PDLModule:
    """The `pdl.pattern` operations of a module as it is now, and the functions that they call.

    A function is called as `fn(rewriter, results, values)`, and appends to results. It returns True if it fails.
    """

    def __init__(self, module: ir.Module) -> None:
        checked(module, ir.Module, "module").operation.verify()
        self._functions = Functions(module.operation.clone(ip=False).operation, {}, {})

    def register_constraint_function(self, name: str, fn: Function) -> None:
        """Give the function for `pdl.apply_native_constraint`. It must not change the IR."""
        self._functions.constraints[name] = _callable(fn)

    def register_rewrite_function(self, name: str, fn: Function) -> None:
        """Give the function for `pdl.apply_native_rewrite`, or for `pdl.rewrite ... with`."""
        self._functions.rewrites[name] = _callable(fn)

    def freeze(self) -> FrozenRewritePatternSet:
        """Return the patterns, ready to apply. Raise ValueError if one calls a function that is not registered."""
        return FrozenRewritePatternSet((), self._functions.frozen())


def _callable(fn: _F) -> _F:
    if not callable(fn):
        raise TypeError(f"fn must be callable, not {type(fn).__name__}")
    return fn


def apply_patterns_and_fold_greedily(
    op: ir.Module | ir.Operation | ir.OpView | None = None,
    set: FrozenRewritePatternSet | None = None,
    config: GreedyRewriteConfig | None = None,
    *,
    module: ir.Module | None = None,
) -> None:
    """Fold, erase dead code and apply patterns in op until nothing changes. Raise MLIRError if op is invalid.

    Raise RuntimeError if the last iteration still changed something. Then, or if a pattern raises, the rewrites
    so far remain.
    """
    settings = checked(GreedyRewriteConfig() if config is None else config, GreedyRewriteConfig, "config")._words()
    _drive(module if op is None else op, set, settings)


def walk_and_apply_patterns(op: ir.Module | ir.Operation | ir.OpView, set: FrozenRewritePatternSet) -> None:
    """Offer each operation in op to the patterns once, inner ones first. Nothing is folded."""
    _drive(op, set, (0,) * 7)


def _drive(given: object, frozen: object, settings: Sequence[int]) -> None:
    root = unwrap(given.operation if isinstance(given, ir.Module) else given, "op")
    context, frozen = root._context_(), checked(frozen, FrozenRewritePatternSet, "set")
    patterns, pdl = frozen._patterns, frozen._pdl
    flags = settings[0] | protocol.REWRITE_VERIFIED_PDL  # by PDLModule, whose copy nothing changes
    command = [protocol.CMD_START_REWRITING, root._h, flags, *settings[1:], len(patterns)]
    for pattern in patterns:
        command += *message.string(pattern.name), *message.string(pattern.root), pattern.benefit
    if pdl:
        command.append(pdl.module._handle_in(context, "the PDL module"))
    driver = message.Reader(context._send(command, b"", _FAILURE)).word()
    outcome, recent = [0], deque[str](maxlen=8)
    try:
        while True:
            changes = edit(context, (protocol.CMD_NEXT_PATTERN, driver, *outcome), is_brief=False)
            reply = message.Reader(after_changes(changes))
            if errors := read_diagnostics(context, reply):
                raise ir.MLIRError(_FAILURE, errors)
            *stub, index = reply.word(), reply.word(), reply.word(), reply.word()
            if not stub[0]:
                break
            if pdl:
                outcome = pdl.answer(root, driver, reply)
                continue
            op = operation_for(context, root._tree, stub)
            rewriter = PatternRewriter(driver, op)
            try:
                applied = not patterns[index].function(view_of(op), rewriter)
            finally:
                rewriter._anchor = None
            outcome = [applied]
            if applied:
                recent.append(patterns[index].name)
    finally:
        context._post(protocol.CMD_END_REWRITING, driver)
    if not index:
        names = ", ".join(sorted({*recent})) or ("PDL patterns or folds" if pdl else "folds")
        raise RuntimeError(f"pattern application failed to converge; applied last: {names}")
