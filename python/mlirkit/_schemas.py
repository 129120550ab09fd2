"""Loads users' dialects."""

from __future__ import annotations

import contextlib
import os
import re
import threading
import warnings
from types import ModuleType
from weakref import WeakKeyDictionary

from ._ir.base.context import Context
from ._ir.base.errors import abridged
from ._ir.base.state import live_contexts, resolve
from ._ir.load.loaded_module import make_module
from ._ir.load.schemas import describe_dialect, send_schema
from ._ir.runtime import message, protocol
from ._ir.runtime.session import Session

_lock = threading.RLock()


def _renew_lock() -> None:
    global _lock
    _lock = threading.RLock()  # a child of fork lacks the thread that may have held it


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_renew_lock)

# By name, the text and the module of the dialects that all contexts have, and that single ones do.
_everywhere: dict[str, tuple[str, ModuleType]] = {}
_by_context: WeakKeyDictionary[Context, dict[str, tuple[str, ModuleType]]] = WeakKeyDictionary()


def load_dialect(source: str | os.PathLike[str], *, context: Context | None = None) -> ModuleType:
    """Load a schema, and return a module with its dialect's classes, builder functions and enums.

    source is the path of a schema, or its text. All contexts, present and future, get the
    dialect, unless one is given. Loading the same text again returns the same module. A
    changed text serves from then on, but a context that has used the earlier one keeps it.

    Raise ValueError for a faulty schema, or for the name of a dialect that mlirkit ships.
    Warn of the hooks that it asks for, since only shipped dialects have code.
    """
    origin, text = _read(source)
    header = re.search(r"^[ \t]*dialect[ \t]+(\S+)", text, re.MULTILINE)
    name = header[1] if header else ""
    if name in protocol.DIALECTS or (context is None and any(name in own for own in protocol.OWN_DIALECTS.values())):
        raise ValueError(f"{origin}: mlirkit ships the dialect '{name}', and no schema can replace it")
    with _lock:
        loaded = _everywhere if context is None else _by_context.setdefault(resolve(context), {})
        for known_text, module in filter(None, (loaded.get(name), _everywhere.get(name))):
            if known_text == text:
                return module
        others = {key: data for key, data in Session._schemas.items() if key != name}
        first = context or Context()
        if context is None:
            first._schemas = others
        try:
            name, gaps = send_schema(first, text)
        except ValueError as error:
            raise ValueError(_located(str(error), origin, text)) from None
        module = make_module(describe_dialect(first, name))
        loaded[name] = text, module
        if context is None:
            _share(name, text, first)
    if gaps:
        warnings.warn(f"{origin}: these parts of the dialect are left out:\n  " + "\n  ".join(gaps), stacklevel=2)
    return module


def _read(source: str | os.PathLike[str]) -> tuple[str, str]:
    """Return what to call a schema in messages, and its text."""
    if isinstance(source, str) and "\n" in source:
        return "<schema>", source
    path = os.fsdecode(source)
    if path.endswith((".td", ".json")):
        raise ValueError(f"{path} is no schema; make one with `mlirkit dialect import`")
    with open(path, encoding="utf-8-sig", errors="surrogateescape") as file:
        return path, file.read()


def _located(fault: str, origin: str, text: str) -> str:
    match = re.match(r"line (\d+): (.*)", fault, re.DOTALL)
    if match is None:
        return f"{origin}: {fault}"
    line = "".join(text.split("\n")[int(match[1]) - 1 : int(match[1])]).strip()
    return f"{origin}:{match[1]}: {match[2]}" + (line and f"\n  {abridged(line)}")


def _share(name: str, text: str, first: Context) -> None:
    """Give a dialect to all contexts but first, which has it."""
    Session._schemas = {**Session._schemas, name: message.encode(text)}
    for context in live_contexts():
        # One may have an earlier version, lack a dialect that this one needs, or be lost.
        with context._lock, contextlib.suppress(ValueError, RuntimeError):
            if context is not first and context._guest is not None:
                send_schema(context, text)
