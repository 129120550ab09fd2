"""Rewrite patterns written in Python, with the names and calls of upstream's `mlir.rewrite`."""

from __future__ import annotations

import dataclasses
import struct
from array import array
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from . import ir
from ._ir.base import checks
from ._ir.base.errors import read_diagnostics
from ._ir.base.numbered import Numbered
from ._ir.base.state import resolve
from ._ir.base.tickets import WithoutCObject
from ._ir.graph.changes import after_changes, edit
from ._ir.graph.handle import checked
from ._ir.graph.objects import operation_for, unwrap, view_of
from ._ir.runtime import message, protocol

__all__ = [
    "FrozenRewritePatternSet",
    "GreedyRewriteConfig",
    "GreedyRewriteStrictness",
    "GreedySimplifyRegionLevel",
    "PatternRewriter",
    "RewritePatternSet",
    "apply_patterns_and_fold_greedily",
    "walk_and_apply_patterns",
]

_FAILURE = "Failure while applying patterns"


class GreedyRewriteStrictness(Numbered):
    """Which operations the greedy driver visits."""

    ANY_OP = 0
    EXISTING_AND_NEW_OPS = 1
    EXISTING_OPS = 2


class GreedySimplifyRegionLevel(Numbered):
    """NORMAL erases dead block arguments too, and AGGRESSIVE also merges blocks that differ only in their operands."""

    DISABLED = 0
    NORMAL = 1
    AGGRESSIVE = 2


@dataclasses.dataclass(slots=True, kw_only=True)
class GreedyRewriteConfig:
    """The options of `apply_patterns_and_fold_greedily`. For a limit, -1 is none."""

    max_iterations: int = 10
    max_num_rewrites: int = -1  # in one iteration
    use_top_down_traversal: bool = False
    enable_folding: bool = True
    enable_constant_cse: bool = True
    strictness: GreedyRewriteStrictness = GreedyRewriteStrictness.ANY_OP
    region_simplification_level: GreedySimplifyRegionLevel = GreedySimplifyRegionLevel.AGGRESSIVE

    def _words(self) -> Sequence[int]:
        flags = (
            protocol.REWRITE_GREEDY
            | protocol.REWRITE_TOP_DOWN * checks.flag(self.use_top_down_traversal, "use_top_down_traversal")
            | protocol.REWRITE_FOLD * checks.flag(self.enable_folding, "enable_folding")
            | protocol.REWRITE_MERGE_CONSTANTS * checks.flag(self.enable_constant_cse, "enable_constant_cse")
        )
        level = checked(self.region_simplification_level, GreedySimplifyRegionLevel, "region_simplification_level")
        strictness = checked(self.strictness, GreedyRewriteStrictness, "strictness")
        limits = [checks.signed(getattr(self, name), name) for name in ("max_iterations", "max_num_rewrites")]
        if min(limits) < -1:
            raise ValueError(f"a limit must be -1 or more, not {min(limits)}")
        return array("I", struct.pack("<3I2q", flags, level, strictness, *limits))


class PatternRewriter:
    """What a pattern replaces and erases through, so that the driver visits again whatever that affects."""

    __slots__ = ("_anchor", "_context_", "_driver")

    def __init__(self, driver: int, op: ir.Operation) -> None:
        self._context_, self._driver = op._ctx_, driver
        self._anchor: ir.Operation | ir.Block | None = op  # None once the pattern has returned

    def _place(self) -> ir.Operation | ir.Block:
        if self._anchor is None:
            raise RuntimeError("a PatternRewriter can be used only while its pattern runs")
        return self._anchor

    @property
    def ip(self) -> ir.InsertionPoint:
        """The place before the pattern's operation, or where that was."""
        return ir.InsertionPoint(self._place())

    def replace_op(
        self,
        op: ir.Operation | ir.OpView,
        new_op: ir.Operation | ir.OpView | Sequence[ir.Value] | None = None,
        *,
        values: Sequence[ir.Value] | None = None,
    ) -> None:
        """Give the uses of op's results to the results of another operation, or to some values, and erase op."""
        if isinstance(new_op, ir.Operation | ir.OpView):
            values = new_op.operation._result_values()
        elif values is None:
            values = checks.sequence(new_op, "the replacement")
        handles = [checked(v, ir.Value, "a replacement")._handle_in(self._context_, "a replacement") for v in values]
        self._remove(protocol.CMD_REPLACE_OP, op, len(handles), *handles)

    def erase_op(self, op: ir.Operation | ir.OpView) -> None:
        """Destroy an operation. Raise RuntimeError, changing nothing, if it is still used."""
        self._remove(protocol.CMD_ERASE_OP, op)

    def _remove(self, command: int, given: object, *words: int) -> None:
        op, anchor = unwrap(given, "op"), self._place()
        handle = op._handle_in(self._context_, "op")
        following = op._next() or op.block if op is anchor else anchor
        reply = edit(self._context_, (command, self._driver, handle, *words), is_brief=not op._entries)
        if errors := read_diagnostics(self._context_, message.Reader(after_changes(reply))):
            raise RuntimeError(errors[0].message)
        self._anchor = following


class _Pattern(NamedTuple):
    name: str
    root: str
    benefit: int
    function: Callable[[Any, PatternRewriter], object]


class FrozenRewritePatternSet(WithoutCObject):
    """Patterns that are ready to apply, any number of times."""

    _CAPSULE = "rewrite.FrozenRewritePatternSet"

    def __init__(self, patterns: Sequence[_Pattern]) -> None:
        self._patterns = tuple(patterns)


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
        if not callable(fn):
            raise TypeError(f"fn must be callable, not {type(fn).__name__}")
        label = f"{getattr(fn, '__name__', type(fn).__name__)} on {name}"
        self._patterns.append(_Pattern(label, name, checks.unsigned(benefit, "benefit"), fn))

    def freeze(self) -> FrozenRewritePatternSet:
        """Return the patterns so far, ready to apply."""
        return FrozenRewritePatternSet(self._patterns)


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
    context, patterns = root._context_(), checked(frozen, FrozenRewritePatternSet, "set")._patterns
    command = [protocol.CMD_START_REWRITING, root._h, *settings, len(patterns)]
    for pattern in patterns:
        command += *message.string(pattern.name), *message.string(pattern.root), pattern.benefit
    driver = message.Reader(context._send(command, b"", _FAILURE)).word()
    applied, recent = False, deque[str](maxlen=8)
    try:
        while True:
            changes = edit(context, (protocol.CMD_NEXT_PATTERN, driver, applied), is_brief=False)
            reply = message.Reader(after_changes(changes))
            if errors := read_diagnostics(context, reply):
                raise ir.MLIRError(_FAILURE, errors)
            *stub, index = reply.word(), reply.word(), reply.word(), reply.word()
            if not stub[0]:
                break
            op = operation_for(context, root._tree, stub)
            rewriter = PatternRewriter(driver, op)
            try:
                applied = not patterns[index].function(view_of(op), rewriter)
            finally:
                rewriter._anchor = None
            if applied:
                recent.append(patterns[index].name)
    finally:
        context._post(protocol.CMD_END_REWRITING, driver)
    if not index:
        names = ", ".join(sorted({*recent})) or "folds"
        raise RuntimeError(f"pattern application failed to converge; applied last: {names}")
