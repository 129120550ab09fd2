"""Names for modules that few scripts use, such as the `np` that upstream's `from mlir.ir import *` gives."""

import importlib
from types import ModuleType


class LazyModule(ModuleType):
    """Imports the module of its name when one of its members is first wanted."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__") and name != "__version__":  # as asked by tools that inspect every module
            raise AttributeError(name)
        return getattr(importlib.import_module(self.__name__), name)
