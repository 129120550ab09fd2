"""Makes one package's modules importable under another's name."""

from __future__ import annotations

import importlib
import importlib.machinery
import importlib.util
import sys
from collections.abc import Sequence
from types import ModuleType


class Alias:
    """Finds `name.X` as the very module `package.X`, unless `name` has a file for it."""

    def __init__(self, name: str, package: str) -> None:
        self.name, self.package = name, package

    def install(self) -> None:
        sys.meta_path.insert(0, self)

    def find_spec(
        self, fullname: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> importlib.machinery.ModuleSpec | None:
        if fullname != self.name and not fullname.startswith(self.name + "."):
            return None
        parent = fullname.rpartition(".")[0]
        is_own = fullname != self.name and getattr(sys.modules.get(parent), "__name__", "") == parent
        if is_own and importlib.machinery.PathFinder.find_spec(fullname, path):
            return None
        real = self.package + fullname[len(self.name) :]
        if real not in sys.modules and importlib.util.find_spec(real) is None:
            return None
        return importlib.machinery.ModuleSpec(fullname, self, origin=real)  # type: ignore[arg-type]

    def create_module(self, spec: importlib.machinery.ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        # The import system returns whatever it finds in sys.modules afterwards.
        sys.modules[module.__name__] = importlib.import_module(self.package + module.__name__[len(self.name) :])
