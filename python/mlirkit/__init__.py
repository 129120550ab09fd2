"""MLIR without LLVM's build: upstream's Python API over a WebAssembly core.

Start with `mlirkit.ir` and the modules of `mlirkit.dialects`.
"""

__version__ = "0.1.0"
__all__ = [
    "__version__",
    "diff",
    "graph",
    "install_as",
    "load_dialect",
    "load_ipython_extension",
    "trace_passes",
    "upgrade",
]

TYPE_CHECKING = False  # importing `typing` for it would slow every start
if TYPE_CHECKING:
    from ._install import install_as
    from ._notebook.diff import diff
    from ._notebook.graph import graph
    from ._notebook.magic import load_ipython_extension
    from ._notebook.trace import trace_passes
    from ._schemas import load_dialect
    from ._upgrade import upgrade
else:
    _MODULES = {
        "diff": "._notebook.diff",
        "graph": "._notebook.graph",
        "install_as": "._install",
        "load_dialect": "._schemas",
        "load_ipython_extension": "._notebook.magic",
        "trace_passes": "._notebook.trace",
        "upgrade": "._upgrade",
    }

    def __dir__():
        return sorted({*globals(), *_MODULES})

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
        import importlib

        return getattr(importlib.import_module(_MODULES[name], __name__), name)
