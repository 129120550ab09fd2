"""Gives a module the names that few scripts use when they are first asked for, so that they cost a start nothing."""

from __future__ import annotations

import importlib
import sys
from collections.abc import Mapping
from typing import Any

from ._releases import whereabouts


def _sources(module: str) -> Mapping[str, Any]:
    sources: Mapping[str, Any] = importlib.import_module("._upstream.names", __package__).sources_of(module)
    return sources


def _missing(module: str, name: str, homes: Mapping[str, int]) -> Exception:
    if name not in homes:
        return AttributeError(f"module '{module}' has no attribute '{name}'")
    import opcode

    # `from module import name` would replace an AttributeError's message with its own.
    caller = sys._getframe(2)
    is_import = caller.f_code.co_code[caller.f_lasti] == opcode.opmap["IMPORT_FROM"]
    return (ImportError if is_import else AttributeError)(whereabouts(module, name, homes[name]))


def point_elsewhere(namespace: dict[str, Any], homes: Mapping[str, int]) -> None:
    """Have a module say which release has a name that it lacks."""

    def __getattr__(name: str) -> Any:
        raise _missing(namespace["__name__"], name, homes)

    namespace["__getattr__"] = __getattr__


# Classes that upstream lacks, and that would hide those of `ir`.
_NOT_STARRED = {"emitc": ("OpaqueAttr", "OpaqueType")}


def complete(namespace: dict[str, Any], homes: Mapping[str, int] | None = None) -> None:
    """Give a module the names that `_upstream.names` lists for it. homes is as for `point_elsewhere`.

    Unless the module has an `__all__`, `import *` gives those too.
    """
    module = namespace["__name__"]

    def __dir__() -> list[str]:
        return sorted({*namespace, *_sources(module)})

    def __getattr__(name: str) -> Any:
        if name == "__all__":
            kept_back = _NOT_STARRED.get(module.rpartition(".")[2], ())
            return [known for known in __dir__() if not known.startswith("_") and known not in kept_back]
        if name.startswith("__") or (source := _sources(module).get(name)) is None:
            raise _missing(module, name, homes or {})
        return namespace.setdefault(name, source.load())

    namespace.update(__dir__=__dir__, __getattr__=__getattr__)
