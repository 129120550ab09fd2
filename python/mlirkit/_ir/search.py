"""Finds the modules of users' dialects in the packages that they have named."""

from __future__ import annotations

import importlib
from collections.abc import Iterable

from .._absent import Absent

packages = ["mlirkit.dialects"]
_found: dict[str, bool] = {}  # by dialect


def set_packages(names: Iterable[str]) -> None:
    packages[:] = names
    _found.clear()


def find_module(dialect: str) -> bool:
    """Import a dialect's module from the first package that has it, and return whether one does."""
    if dialect not in _found and dialect.isidentifier() and not dialect.startswith("_"):
        _found[dialect] = any(_try_import(f"{package}.{dialect}") for package in packages)
    return _found.get(dialect, False)


def _try_import(name: str) -> bool:
    try:
        importlib.import_module(name)
    except Absent as error:
        if str(error.name).rpartition(".")[2] != name.rpartition(".")[2]:  # a user's module has imported it
            raise
        return False
    except ModuleNotFoundError as error:
        if not f"{name}.".startswith(f"{error.name}."):  # the module is there, but broken
            raise
        return False
    return True
