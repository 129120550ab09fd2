"""Answers the imports of dialect modules that have no file. Importing this installs the finder."""

from __future__ import annotations

import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

from ._ir.base.search import loaded_modules

_PACKAGE = "mlirkit.dialects."

_NOT_SHIPPED = "openacc openmp".split()


class _Finder:
    """Is asked after all other finders, so a user's own module of such a name comes first."""

    def find_spec(self, fullname: str, path: object = None, target: object = None) -> ModuleSpec | None:
        name = fullname.removeprefix(_PACKAGE)
        if fullname in loaded_modules:
            return ModuleSpec(fullname, self)  # type: ignore[arg-type]
        if name != fullname and name in _NOT_SHIPPED:
            return ModuleSpec(fullname, self)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if module.__name__ in loaded_modules:  # the import system returns what it finds there afterwards
            sys.modules[module.__name__] = loaded_modules[module.__name__]
            return
        advice = (
            "mlirkit does not ship this dialect; make a schema from its .td file with "
            "`mlirkit dialect import`, and pass that to mlirkit.load_dialect"
        )
        raise ImportError(f"cannot import '{module.__name__}': {advice}", name=module.__name__)


sys.meta_path.append(_Finder())
