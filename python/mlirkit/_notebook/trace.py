"""Shows what each pass of a pipeline does."""

from __future__ import annotations

import html
import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .._ir.base.context import Context
from .._ir.base.errors import MLIRError
from .._ir.graph.module import Module
from .._ir.graph.operation import Operation, OperationBase
from .._passes import pipeline
from .._passes.pipeline import Element, PythonPass, Text
from ..passmanager import PassManager
from . import markup
from .diff import Diff
from .display import MOST_LINES, operation_of, operations_in
from .tokens import printable

_FEWEST_ROWS = 60  # of a comparison, however many passes share the view
_MOST_NAMES = 6  # of the operations whose counts a heading gives


class Step(NamedTuple):
    """The IR after one pass."""

    name: str
    text: str
    counts: Counter[str]  # of the operations inside, by name
    relocated: bool = False  # whether locations are all that the pass changed


def _heading(number: int, before: Step, after: Step) -> tuple[str, str]:
    """Return the title of a step, and what it did to the counts."""
    title = printable(f"{number}. {after.name}")
    if before.text == after.text:
        return title, "only locations changed" if after.relocated else "no change"
    changes = [(after.counts[name] - before.counts[name], name) for name in sorted(before.counts | after.counts)]
    changes = sorted((change for change in changes if change[0]), key=lambda change: -abs(change[0]))
    words = [f"{count:+,} {name}" for count, name in changes[:_MOST_NAMES]] + ["..."] * (len(changes) > _MOST_NAMES)
    totals = f"{before.counts.total():,} → {after.counts.total():,} operations"
    return title, printable(f"{totals} ({', '.join(words)})" if words else totals)


class Trace:
    """The IR before a pipeline and after each pass, as `steps`. If a pass failed, `error` is its MLIRError."""

    def __init__(self, steps: Sequence[Step], failed: str, error: MLIRError | None) -> None:
        self.steps, self._failed, self.error = list(steps), failed, error

    def diff(self, number: int) -> Diff:
        """Return the comparison for one pass, counted from 1."""
        if not 0 < number < len(self.steps):
            raise IndexError(f"there is no pass {number}: {len(self.steps) - 1} have run, counted from 1")
        return Diff(self.steps[number - 1].text, self.steps[number].text)

    def _headings(self) -> Iterator[tuple[str, str]]:
        return (_heading(number, *pair) for number, pair in enumerate(itertools.pairwise(self.steps), 1))

    def _failure(self) -> str:
        lines = str(self.error).split("\n")
        shown = [line[:500] for line in lines[:20]] + ["..."] * (len(lines) > 20)
        return printable(f"{len(self.steps)}. {self._failed} failed. " + "\n".join(shown))

    def __repr__(self) -> str:
        lines = [f"{title}: {effect}" for title, effect in self._headings()]
        return "\n".join([*lines, self._failure()] if self.error else lines) or "No passes."

    def _repr_html_(self) -> str:
        changed = [n for n, (a, b) in enumerate(itertools.pairwise(self.steps), 1) if a.text != b.text]
        rows = min(max(2 * MOST_LINES // max(len(changed), 1), _FEWEST_ROWS), MOST_LINES)
        parts, notes = [], []
        for number, (title, effect) in enumerate(self._headings(), 1):
            heading = f"<b>{html.escape(title)}</b>: {html.escape(effect)}"
            if number not in changed:
                parts.append(f'<div class="mk-step mk-idle">{heading}</div>')
                continue
            table, remarks = self.diff(number)._markup(rows, f"{number}.")
            remarks = [remark.replace("print()", f"print(trace.diff({number}))") for remark in remarks]
            summary = f'<summary class="mk-step">{heading}</summary>'
            parts.append(f"<details>{summary}{table}{markup.remarks(remarks)}</details>")
        if self.error:
            parts.append(f'<pre class="mk-failed">{html.escape(self._failure())}</pre>')
        elif not parts:
            notes.append("No passes.")
        return markup.view(f'<div class="mk-trace">{"".join(parts)}</div>', notes)


def _singly(context: Context, elements: Sequence[Element]) -> Iterator[Text]:
    """Yield each pass as a pipeline of its own, shown without the options that have their defaults."""
    for element in elements:
        name = element.name
        if element.inner:
            yield from (Text(f"{name}({a})", f"{name}({b})") for a, b in _singly(context, element.inner))
            continue
        defaults = pipeline.elements(context, name)[0].options.split()
        chosen = " ".join(word for word in element.options.split() if word not in defaults)
        source, shown = (f"{name}{{{options}}}" if options else name for options in (element.options, chosen))
        yield Text(source, shown)


def _copy(op: Operation) -> Operation:
    """Return op's counterpart in a copy of all its tree, whose symbols and values it may use."""
    root = op
    while root.parent is not None:
        root = root.parent.operation
    copy = root.clone(ip=False).operation
    return copy if root is op else operations_in(copy)[operations_in(root).index(op)]


def _manager(passes: object, op: Operation) -> PassManager:
    if isinstance(passes, PassManager):
        return passes
    if not isinstance(passes, str):
        raise TypeError(f"passes must be the text of a pipeline or a PassManager, not {type(passes).__name__}")
    if passes.partition("(")[0].strip() in (op.name, "any"):
        return PassManager.parse(passes, op.context)
    manager = PassManager(op.name, op.context)
    manager.add(passes)
    return manager


def trace_passes(op: Module | OperationBase, passes: str | PassManager) -> Trace:
    """Run passes one at a time on a copy of op. A notebook shows what each changed, with counts of operations.

    passes is a PassManager, or a text such as `"canonicalize,cse"`. A pass that fails ends the trace, which shows why.
    """
    original = operation_of(op, "op")
    manager, copy = _manager(passes, original), _copy(original)
    singles: list[Text | PythonPass] = []
    for step in manager._steps:
        if isinstance(step, Text):
            singles += _singly(copy.context, pipeline.elements(copy.context, step.source))
        else:
            singles.append(step)

    def state(name: str) -> Step:
        return Step(name, str(copy), Counter(inner.name for inner in operations_in(copy) if inner is not copy))

    def with_locations() -> int:
        return hash(copy.get_asm(enable_debug_info=True, large_elements_limit=0, large_resource_limit=0))

    steps, located = [state("input")], with_locations()
    for single in singles:
        name = single.name if isinstance(single, PythonPass) else single.shown
        one = PassManager(manager._anchor, manager._context_)
        one._steps.append(single)
        one.enable_verifier(manager._settings.verify)
        try:
            one.run(copy)
        except MLIRError as error:
            return Trace(steps, name, error)
        now, last, before, located = state(name), steps[-1], located, with_locations()
        # An unchanged text is kept once, as it may hold a model's weights.
        steps.append(last._replace(name=name, relocated=located != before) if now.text == last.text else now)
    return Trace(steps, "", None)
