"""The `np` that upstream's `from mlir.ir import *` gives, without the cost or the need of importing NumPy."""

import importlib
from types import ModuleType


class LazyNumpy(ModuleType):
    """Imports NumPy when one of its members is first wanted."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__") and name != "__version__":  # as asked by tools that inspect every module
            raise AttributeError(name)
        return getattr(importlib.import_module("numpy"), name)
