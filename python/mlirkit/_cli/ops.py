"""`mlirkit ops`: lists the builders, or shows one's signature and syntax."""

from __future__ import annotations

import argparse
import difflib
import fnmatch
import importlib
import inspect
import keyword
import os
import pkgutil
import re
import sys
import textwrap
from collections.abc import Callable, Iterator, Sequence
from types import ModuleType
from typing import NamedTuple

from .._ir.runtime import protocol
from .._releases import DEFAULT_RELEASE, package_of

_WIDTH = 100


class _Entry(NamedTuple):
    """An operation, and the names of its function (or "") and class in its dialect's module."""

    name: str
    dialect: str
    module: ModuleType
    function: str
    view: str

    @property
    def builders(self) -> list[str]:
        return [f"{self.dialect}.{name}" for name in (self.function, self.view) if name]

    @property
    def spellings(self) -> list[str]:
        return [self.name, *self.builders]


def _dialects(release: int) -> list[str]:
    own = importlib.import_module(f"{package_of(release)}.dialects")
    names = {module.name for module in pkgutil.iter_modules(own.__path__) if not module.name.startswith("_")}
    return sorted({*protocol.DIALECTS, *(names & set(protocol.OWN_DIALECTS[release]))})


def _entries(release: int, dialect: str) -> Iterator[_Entry]:
    package = f"{package_of(release)}.dialects"
    try:
        module = importlib.import_module(f"{package}.{protocol.MODULES.get(dialect, dialect)}")
    except ImportError:  # the release lacks it
        return
    # The generated module says which function builds what. The public one may have replaced either.
    generated = vars(importlib.import_module(f"{package}._{dialect}_ops_gen"))
    builds = {
        found[1]: name
        for name, member in generated.items()
        if inspect.isfunction(member) and (found := re.match("Build `(.*?)`", member.__doc__ or ""))
    }
    for view, member in generated.items():
        if name := getattr(member, "OPERATION_NAME", None):
            short = name.partition(".")[2]
            function = builds.get(name, short + "_" * keyword.iskeyword(short))
            yield _Entry(name, dialect, module, function if callable(vars(module).get(function)) else "", view)


def _signature(name: str, builder: Callable[..., object]) -> str:
    """Return a call's parameters and defaults. The annotations are private aliases, which tell a reader little."""
    parameters = [p.replace(annotation=p.empty) for p in inspect.signature(builder).parameters.values()]
    return textwrap.fill(
        f"{name}{inspect.Signature(parameters)}", _WIDTH, subsequent_indent="    ", break_long_words=False
    )


def _details(entry: _Entry, release: int) -> str:
    view = getattr(entry.module, entry.view)
    texts = (vars(cls).get("__doc__") or "" for cls in view.__mro__[::-1])
    definition = next((text for text in texts if text.startswith(f"`{entry.name}`")), entry.name)
    paragraphs = inspect.cleandoc(definition).replace(f"`{entry.name}`", entry.name, 1).split("\n\n")
    said = {" ".join(paragraph.split()) for paragraph in paragraphs}
    # A generated function's parameters say all that the class says of operands and attributes.
    is_listed = getattr(getattr(entry.module, entry.function, None), "__module__", "").endswith("_gen")
    parts = [p for p in paragraphs if not (is_listed and p.startswith(("Operands:", "Attributes:")))]
    parts.append(f"from {package_of(release)}.dialects import {entry.dialect}")
    for name in entry.builders:
        builder = getattr(entry.module, name.partition(".")[2])
        own = [] if builder.__doc__ == definition else inspect.cleandoc(builder.__doc__ or "").split("\n\n")
        own = [p for p in own if " ".join(p.split()) not in said and not p.startswith(f"Build `{entry.name}`:")]
        remarks = textwrap.indent("\n\n".join(own), "    ")
        parts.append(f"{_signature(name, builder)}\n{remarks}".rstrip())
    return "\n\n".join(parts) + "\n"


def _table(entries: Sequence[_Entry]) -> str:
    width = min(max(len(entry.name) for entry in entries), 40)
    return "".join(f"{entry.name:<{width}}  {', '.join(entry.builders)}\n" for entry in entries)


def _matches(entry: _Entry, pattern: str) -> bool:
    glob = pattern.lower() if set(pattern) & set("*?[") else f"*{pattern.lower()}*"
    return any(fnmatch.fnmatchcase(spelling.lower(), glob) for spelling in entry.spellings)


def _hint(pattern: str, entries: Sequence[_Entry]) -> str:
    """Name a release that has the operation, or else the entries that are spelled most like it."""
    dialect = pattern.partition(".")[0]
    for release in sorted(protocol.OWN_DIALECTS, reverse=True):
        if dialect in _dialects(release) and any(_matches(entry, pattern) for entry in _entries(release, dialect)):
            return f"; try --llvm {release}"
    close = difflib.get_close_matches(pattern, [entry.name for entry in entries])
    return f"; did you mean {' or '.join(close)}?" if close else ""


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="mlirkit ops", description="List operations and their builders. For just one, show its definition."
    )
    parser.add_argument(
        "pattern", nargs="?", default="", metavar="PATTERN", help="a dialect, a name or part of one, or a glob"
    )
    parser.add_argument(
        "--llvm",
        type=int,
        choices=sorted(protocol.OWN_DIALECTS),
        default=DEFAULT_RELEASE,
        help="the release (default: %(default)s)",
    )
    try:
        options = parser.parse_args(arguments)
    except SystemExit as stop:
        return int(stop.code or 0)
    pattern, dialects = options.pattern, _dialects(options.llvm)
    if (prefix := pattern.partition(".")[0]) in dialects:
        dialects = [prefix]
    entries = [entry for dialect in dialects for entry in _entries(options.llvm, dialect)]
    entries.sort(key=lambda entry: entry.name)
    found = [e for e in entries if pattern in e.spellings] or [e for e in entries if _matches(e, pattern)]
    if not found:
        raise ValueError(f"no operation of LLVM {options.llvm} matches {pattern!r}{_hint(pattern, entries)}")
    try:
        print(_details(found[0], options.llvm) if len(found) == 1 else _table(found), end="", flush=True)
    except BrokenPipeError:  # as after `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes again at exit
        return 1
    return 0
