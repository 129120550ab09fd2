"""MLIR without LLVM's build: upstream's Python API over a WebAssembly core.

Start with `mlirkit.ir` and the modules of `mlirkit.dialects`.
"""

__version__ = "0.1.0"
__all__ = ["__version__"]
