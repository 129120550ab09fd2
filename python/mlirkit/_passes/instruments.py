"""Dumps of the IR, timing and statistics. mlir-opt gives its own, for the passes that it runs."""

from __future__ import annotations

import contextlib
import operator
import os
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from .. import _files
from .._ir.base.numbered import Numbered
from .._ir.builtin.scalars import StringAttr
from .._ir.graph.operation import Operation
from .._ir.runtime import message

_RULE = f"==={'-' * 73}==="


class PassDisplayMode(Numbered):
    """Whether statistics are summed for each pass, or follow the pipeline."""

    LIST = 0
    PIPELINE = 1


class Printing(NamedTuple):
    before: bool
    after: bool
    module_scope: bool
    only_changes: bool
    only_failures: bool
    elements_limit: int | None
    resource_limit: int | None
    debug_info: bool
    generic: bool
    folder: str

    def flags(self) -> list[str]:
        """Return the arguments that ask the same of mlir-opt."""
        switches = {
            "disable-threading": True,
            "print-ir-before-all": self.before,
            "print-ir-after-all": self.after,
            "print-ir-module-scope": self.module_scope,
            "print-ir-after-change": self.after and self.only_changes,
            "print-ir-after-failure": self.after and self.only_failures,
            "print-debuginfo": self.debug_info,
            "print-op-generic": self.generic,
        }
        limits = {"elementsattrs": self.elements_limit, "resource-strings": self.resource_limit}
        flags = [f"--mlir-{name}" for name, wanted in switches.items() if wanted]
        for name, limit in limits.items():
            if limit is not None:
                flags.append(f"--mlir-elide-{name}-if-larger={min(max(operator.index(limit), 0), 2**32 - 1)}")
        return [*flags, f"--mlir-print-ir-tree-dir={self.folder}"] if self.folder else flags


class Settings:
    verify: bool = True
    printing: Printing | None = None
    timing: bool = False
    statistics: PassDisplayMode | None = None

    @property
    def are_watching(self) -> bool:
        return self.timing or self.printing is not None or self.statistics is not None

    def report_flags(self) -> list[str]:
        flags = ["--mlir-timing"] if self.timing else []
        if self.statistics is not None:
            flags += ["--mlir-pass-statistics", f"--mlir-pass-statistics-display={self.statistics.name.lower()}"]
        return flags


class Row:
    """One place in the pipeline, and what has been measured there."""

    def __init__(self, name: str, depth: int) -> None:
        self.name, self.depth, self.seconds = name, depth, 0.0
        self.counts: Counter[str] = Counter()

    @contextlib.contextmanager
    def timed(self) -> Iterator[None]:
        start = time.perf_counter()
        try:
            yield
        finally:
            self.seconds += time.perf_counter() - start


class Instruments:
    """Watches the passes of one run."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._rows: dict[int, Row] = {}
        self._dumps: dict[Operation, int] = {}  # the number of the last file about each

    def row(self, step: object, name: str, depth: int) -> Row:
        """Return the row of a step of the pipeline, which must outlive the run."""
        return self._rows.setdefault(id(step), Row(name, depth))

    @contextlib.contextmanager
    def around(self, op: Operation, row: Row, argument: str) -> Iterator[None]:
        """Time a pass, and dump the IR before and after it."""
        printing = self._settings.printing
        before = _fingerprint(op) if printing and printing.only_changes else None
        if printing and printing.before:
            self._dump(printing, op, f"Before {row.name}", argument)
        try:
            with row.timed():
                yield
        except Exception:
            if printing and printing.after and op._ctx_ is not None:
                self._dump(printing, op, f"After {row.name} Failed", argument)
            raise
        if printing and printing.after and not printing.only_failures and (not before or before != _fingerprint(op)):
            self._dump(printing, op, f"After {row.name}", argument)

    def _dump(self, printing: Printing, op: Operation, when: str, argument: str) -> None:
        path, scope = _ancestry(op), ""
        if printing.module_scope:
            name = _symbol_name(op)
            scope = f" ('{op.name}' operation{f': @{name}' if name else ''})"
        shown = path[0] if printing.module_scope else op
        body = shown.get_asm(
            large_elements_limit=printing.elements_limit,
            large_resource_limit=printing.resource_limit,
            enable_debug_info=printing.debug_info,
            print_generic_op_form=printing.generic,
            use_local_scope=shown.attached,
        )
        text = f"// -----// IR Dump {when} ({argument}){scope} //----- //\n{body}\n\n"
        if not printing.folder:
            sys.stderr.write(text)
            return
        self._dumps[op] = self._dumps.get(op, -1) + 1
        numbers = "_".join(str(self._dumps.setdefault(each, 0)) for each in path)
        folders = (f"{each.name.replace('.', '_')}_{_symbol_name(each) or 'no-symbol-name'}" for each in path)
        folder = os.path.join(printing.folder, *map(_file_name, folders))
        os.makedirs(folder, exist_ok=True)
        _files.write(os.path.join(folder, _file_name(f"{numbers}_{argument}.mlir")), message.encode(text))

    def report(self) -> None:
        """Write the reports that were asked for, unless mlir-opt ran all of the passes."""
        rows = list(self._rows.values())
        if rows and self._settings.statistics is not None:
            _write_report("Pass statistics", _statistics(rows, self._settings.statistics))
        if rows and self._settings.timing:
            _write_report("Execution time", _timing(rows))


def _fingerprint(op: Operation) -> str:
    return str(op.get_asm(enable_debug_info=True, print_generic_op_form=True, use_local_scope=True))


def _ancestry(op: Operation) -> list[Operation]:
    path = [op]
    while (parent := path[-1].parent) is not None:
        path.append(parent)
    return path[::-1]


def _symbol_name(op: Operation) -> str:
    name = op.attributes["sym_name"] if "sym_name" in op.attributes else None
    return str(name.value) if isinstance(name, StringAttr) else ""


def _file_name(name: str) -> str:
    return name.translate({ord(separator): "_" for separator in "/\\\0"})


def _write_report(title: str, lines: Iterator[str]) -> None:
    print(_RULE, f"... {title} report ...".center(80).rstrip(), _RULE, *lines, sep="\n", file=sys.stderr)


def _statistics(rows: list[Row], mode: PassDisplayMode) -> Iterator[str]:
    entries = [(row.name, row.depth, row.counts) for row in rows]
    if mode is PassDisplayMode.LIST:
        sums: dict[str, Counter[str]] = defaultdict(Counter)
        for row in rows:
            sums[row.name].update(row.counts)
        entries = [(name, 0, sums[name]) for name in sorted(sums) if sums[name]]
    for name, depth, counts in entries:
        yield "  " * depth + name
        yield from (f"{'  ' * depth}  (S) {count} {what}" for what, count in counts.items())


def _timing(rows: list[Row]) -> Iterator[str]:
    total = Row("Total", 0)
    total.seconds = sum(row.seconds for row in rows if row.depth == 0)
    yield f"  Total Execution Time: {total.seconds:.4f} seconds\n\n  ----Wall Time----  ----Name----"
    for row in (*rows, total):
        share = 100 * row.seconds / (total.seconds or 1)
        yield f"  {row.seconds:8.4f} ({share:5.1f}%)  {'  ' * row.depth}{row.name}"
