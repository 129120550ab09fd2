"""Answers the imports of dialect modules that have no file. Importing this installs the finder."""

from __future__ import annotations

import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

from ._ir.base.search import loaded_modules


class _Finder:
    """Is asked after all other finders, so a user's own module of such a name comes first."""

    def find_spec(self, fullname: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(fullname, self) if fullname in loaded_modules else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        # The import system returns what it finds there afterwards.
        sys.modules[module.__name__] = loaded_modules[module.__name__]


sys.meta_path.append(_Finder())
