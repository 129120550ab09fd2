"""MLIR's core IR, with the names and calls of upstream's `mlir.ir`."""

import typing as _typing

from ._ir.operation_exports import *  # noqa: F403

# isort: split
from ._ir import node_exports as _node_exports
from ._ir import operation_exports as _operation_exports
from ._ir.base import errors as _errors
from ._ir.graph import operation as _operation
from ._ir.node_exports import *  # noqa: F403

# Upstream's private names, which scripts use all the same.
_BaseContext = _Context = _operation_exports.Context
_GlobalDebug = _errors.GlobalDebug
_OperationBase = _operation.OperationBase

# A checker cannot compute this __all__, and would take __getattr__ to allow any name.
if not _typing.TYPE_CHECKING:
    from ._ir.builtin.lazy_numpy import LazyNumpy as _LazyNumpy

    np = _LazyNumpy("numpy")  # scripts use the `np` that upstream's `import *` gives
    __all__ = sorted([*_node_exports.__all__, *_operation_exports.__all__, "np"])

    def __getattr__(name: str) -> object:
        if name == "_globals":
            from ._mlir_libs import _mlir

            return _mlir.globals
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
