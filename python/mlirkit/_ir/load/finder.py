"""Answers the imports of loaded dialects' modules, which have no file."""

from __future__ import annotations

import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

from ..base.search import loaded_modules


class _Finder:
    """Is asked after all other finders, so a user's own module of such a name comes first."""

    def find_spec(self, fullname: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(fullname, self) if fullname in loaded_modules else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        # The import system returns what it finds there afterwards.
        sys.modules[module.__name__] = loaded_modules[module.__name__]


_FINDER = _Finder()


def offer(module: ModuleType) -> None:
    """Have a module be what an import of its name gives."""
    name = module.__name__
    if type(earlier := sys.modules.get(name)) is type(module):  # an earlier version has been imported
        package, _, short = name.rpartition(".")
        sys.modules.update({alias: module for alias, known in sys.modules.copy().items() if known is earlier})
        setattr(sys.modules[package], short, module)
    loaded_modules[name] = module
    if _FINDER not in sys.meta_path:
        sys.meta_path.append(_FINDER)
