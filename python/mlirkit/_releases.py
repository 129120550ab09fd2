"""The packages of the supported releases of LLVM, and errors that point from one to another."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping
from typing import NoReturn

DEFAULT_RELEASE = 22


def package_of(release: int) -> str:
    return "mlirkit" if release == DEFAULT_RELEASE else f"mlirkit.llvm{release}"


def whereabouts(module: str, name: str, release: int) -> str:
    """Say that a module below some release's `dialects` lacks a name that another release has."""
    home = package_of(release) + module[module.index(".dialects") :]
    return f"module '{module}' has no '{name}': that is in LLVM {release}, as {home}.{name}"


def elsewhere(module: str, homes: Mapping[str, int]) -> Callable[[str], NoReturn]:
    """Return a `__getattr__` for a module, given the release of each name that it lacks."""

    def missing(name: str) -> NoReturn:
        if name not in homes:
            raise AttributeError(f"module '{module}' has no attribute '{name}'")
        import opcode

        # `from module import name` would replace an AttributeError's message with its own.
        caller = sys._getframe(1)
        is_import = caller.f_code.co_code[caller.f_lasti] == opcode.opmap["IMPORT_FROM"]
        raise (ImportError if is_import else AttributeError)(whereabouts(module, name, homes[name]))

    return missing
