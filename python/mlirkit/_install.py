"""Stands in for upstream's package."""

from __future__ import annotations

import importlib
import importlib.machinery
import sys

from ._alias import Alias
from ._ir.runtime import protocol
from ._releases import DEFAULT_RELEASE, package_of


def install_as(name: str, *, llvm: int = DEFAULT_RELEASE) -> None:
    """Make `import name.ir` and the like give mlirkit's modules, those of a release of LLVM.

    name is `"mlir"`, or the prefix under which a project vendors the bindings, such as
    `"jaxlib.mlir"`. Raise RuntimeError if other bindings were imported under it already.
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
    Alias(name, package.__name__).install()
    if "." in name:
        sys.meta_path.append(_Parents(name))


class _Parents:
    """Supplies the packages above a dotted name as empty ones. It is asked after all other finders."""

    def __init__(self, name: str) -> None:
        self.name = name

    def find_spec(
        self, fullname: str, path: object = None, target: object = None
    ) -> importlib.machinery.ModuleSpec | None:
        if self.name.startswith(fullname + "."):
            return importlib.machinery.ModuleSpec(fullname, None, is_package=True)
        return None
