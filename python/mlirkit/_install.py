"""Stands in for upstream's package."""

from __future__ import annotations

import importlib
import importlib.util
import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

from ._alias import Alias, Forwarder, alias_of, is_within
from ._ir.base.search import loaded_modules
from ._ir.runtime import protocol
from ._releases import DEFAULT_RELEASE, package_of


def install_as(name: str, *, llvm: int = DEFAULT_RELEASE) -> None:
    """Make `import name.ir` and the like give mlirkit's modules, those of a release of LLVM.

    name is `"mlir"`, or the prefix under which a project vendors the bindings, such as
    `"jaxlib.mlir"`. Libraries that install modules below that name stay importable.
    Raise RuntimeError if other bindings were imported under it already.
    """
    if not isinstance(name, str):
        raise TypeError(f"the name must be a str, not {type(name).__name__}")
    if not all(part.isidentifier() for part in name.split(".")) or name.partition(".")[0] == "mlirkit":
        raise ValueError(f"{name!r} cannot be another name for mlirkit")
    if llvm not in protocol.OWN_DIALECTS:
        raise ValueError(f"LLVM {llvm!r} is not supported; 12, 22 and 23 are")
    package = importlib.import_module(package_of(llvm))
    if name in sys.modules:
        if sys.modules[name] is package:
            return
        raise RuntimeError(f"'{name}' has been imported already; call install_as before anything imports it")
    sys.meta_path[:] = [finder for finder in sys.meta_path if not (isinstance(finder, Alias) and finder.name == name)]
    _Shared(name, package.__name__).install()
    if "." in name:
        sys.meta_path.append(_Parents(name))


class _Shared(Alias):
    """Finds mlirkit's modules below a name, and where it has none, those that libraries have installed there."""

    def find_spec(self, fullname: str, path: Sequence[str] | None = None, target: object = None) -> ModuleSpec | None:
        if not is_within(fullname, self.name):
            return self._by_our_name(fullname)
        below = fullname[len(self.name) :]
        if below == ".extras" and (theirs := self._installed(below)):
            return ModuleSpec(fullname, _Merger(self.package + below, theirs))  # type: ignore[arg-type]
        if below and not _own(below) and (theirs := self._installed(below)):
            if theirs.origin and f"mlirkit{below}" in loaded_modules:
                return ModuleSpec(fullname, _UnlessNative(f"mlirkit{below}", theirs))  # type: ignore[arg-type]
            return theirs
        return alias_of(self.package + below, fullname)

    def _by_our_name(self, fullname: str) -> ModuleSpec | None:
        """Answer for `mlirkit.extras.x`, which is how `from mlir.extras import x` asks for a library's x."""
        if not fullname.startswith("mlirkit.") or fullname.startswith("mlirkit._"):
            return None
        package = self.package if is_within(fullname, self.package) else "mlirkit"
        below = fullname.removeprefix(package)
        if ours := _own(below):
            return ours if package == "mlirkit" else None
        if fullname in loaded_modules or not self._installed(below):
            return None
        return ModuleSpec(fullname, Forwarder(self.name + below))  # type: ignore[arg-type]

    def _installed(self, below: str) -> ModuleSpec | None:
        """Find a module in the folders that our name would stand for without us, as in a namespace package."""
        if below.startswith("._mlir_libs"):  # native extensions cannot work on our objects
            return None
        outer, _, last = self.name.rpartition(".")
        roots = sys.modules[outer].__path__ if outer in sys.modules else () if outer else sys.path
        folders = [os.path.join(root, last, *below.split(".")[1:-1]) for root in roots if isinstance(root, str)]
        return PathFinder.find_spec(self.name + below, folders)


def _own(below: str) -> ModuleSpec | None:
    """Find the file that mlirkit has for a module, given its name from the first dot on."""
    folder = os.path.join(os.path.dirname(__file__), *below.split(".")[1:-1])
    # The bare name is asked for first, as the spec of a folder without `__init__.py` would need its parent loaded.
    found = PathFinder.find_spec(below.rpartition(".")[2], [folder])
    return PathFinder.find_spec("mlirkit" + below, [folder]) if found and found.origin else None


class _Rival(Forwarder):
    """Loads a module that both mlirkit and a library have."""

    def __init__(self, real: str, theirs: ModuleSpec) -> None:
        super().__init__(real)
        self.theirs = theirs

    def run_theirs(self) -> ModuleType:
        sys.modules[self.theirs.name] = module = importlib.util.module_from_spec(self.theirs)
        self.theirs.loader.exec_module(module)  # type: ignore[union-attr]
        return module


class _UnlessNative(_Rival):
    """Takes a library's module for a dialect that has been loaded, unless that needs a native extension."""

    def exec_module(self, module: ModuleType) -> None:
        try:
            self.run_theirs()
        except ModuleNotFoundError as error:
            if "._mlir_libs" not in str(error.name):
                raise
            super().exec_module(module)


class _Merger(_Rival):
    """Makes one package of our `extras` and a library's.

    Upstream's has no `__init__.py`, so the library may bring one. It also takes `__path__[0]` for its own folder.
    """

    def exec_module(self, module: ModuleType) -> None:
        ours = importlib.import_module(self.real)
        ours.__path__ = list(dict.fromkeys([*(self.theirs.submodule_search_locations or ()), *ours.__path__]))
        if self.theirs.origin:
            vars(ours).update({name: item for name, item in vars(self.run_theirs()).items() if name not in vars(ours)})
        super().exec_module(module)


class _Parents:
    """Supplies the packages above a dotted name as empty ones. It is asked after all other finders."""

    def __init__(self, name: str) -> None:
        self.name = name

    def find_spec(self, fullname: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(fullname, None, is_package=True) if self.name.startswith(fullname + ".") else None
