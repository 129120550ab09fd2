"""Makes one package's modules importable under another's name."""

from __future__ import annotations

import importlib
import importlib.util
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType


class Alias:
    """Finds `name.X` as the very module `package.X`, unless `name` has a file for it."""

    def __init__(self, name: str, package: str) -> None:
        self.name, self.package = name, package

    def install(self) -> None:
        sys.meta_path.insert(0, self)

    def find_spec(
        self, fullname: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not is_within(fullname, self.name):
            return None
        parent = fullname.rpartition(".")[0]
        is_own = fullname != self.name and getattr(sys.modules.get(parent), "__name__", "") == parent
        if is_own and PathFinder.find_spec(fullname, path):
            return None
        return alias_of(self.package + fullname[len(self.name) :], fullname)


def is_within(module: str, package: str) -> bool:
    return f"{module}.".startswith(f"{package}.")


def alias_of(real: str, fullname: str) -> ModuleSpec | None:
    """Return what makes fullname another name for the module real, if there is such a module."""
    try:
        if real not in sys.modules and importlib.util.find_spec(real) is None:
            return None
    except ModuleNotFoundError:  # of a package above it
        return None
    return ModuleSpec(fullname, Forwarder(real), origin=real)  # type: ignore[arg-type]


class Forwarder:
    """Loads a module as the very one of another name."""

    def __init__(self, real: str) -> None:
        self.real = real

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        # The import system returns whatever it finds in sys.modules afterwards.
        sys.modules[module.__name__] = importlib.import_module(self.real)

    def get_code(self, fullname: str) -> object:
        """Let `python -m` run the module."""
        return importlib.util.find_spec(self.real).loader.get_code(self.real)  # type: ignore[union-attr]
