"""Upstream registers passes when this is imported. Here every pipeline may name them without that."""

from ..._mlir_libs import _mlirAsyncPasses as _cextAsyncPasses  # noqa: F401
