"""Finds the modules of users' dialects in the packages that they have named."""

from __future__ import annotations

import importlib
import sys
from collections.abc import Iterable
from importlib.machinery import PathFinder
from types import ModuleType

packages = ["mlirkit.dialects"]
_found: dict[str, bool] = {}  # by dialect

loaded_modules: dict[str, ModuleType] = {}
"""By full name, the latest modules that `load_dialect` has made. Each is imported if no file has its name."""


def set_packages(names: Iterable[str]) -> None:
    packages[:] = names
    _found.clear()


def find_module(dialect: str) -> bool:
    """Import a dialect's module from the first package that has it, and return whether one does."""
    if dialect not in _found and dialect.isidentifier() and not dialect.startswith("_"):
        _found[dialect] = any(_try_import(f"{package}.{dialect}") for package in packages)
    return _found.get(dialect, False)


def _try_import(name: str) -> bool:
    if name in loaded_modules and sys.modules.get(name, loaded_modules[name]) is loaded_modules[name]:
        folders = importlib.import_module(name.rpartition(".")[0]).__path__
        if PathFinder.find_spec(name, folders) is None:  # a later package may have a module of the user's own
            return False
    try:
        importlib.import_module(name)
    except ImportError as error:
        is_missing = isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}.")
        is_missing |= "._mlir_libs" in str(error.name)  # it wraps a native extension
        # For some of upstream's dialects, we have a module that only says why there is none.
        is_explained = str(error.name).startswith("mlirkit.") and str(error.name).endswith(name[name.rindex(".") :])
        if not (is_missing or is_explained):  # the module is there, but broken
            raise
        return False
    return True
