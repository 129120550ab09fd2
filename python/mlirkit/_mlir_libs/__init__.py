"""Where upstream keeps its native extensions. Generated and hand-written dialect modules import from here."""

from .._ir.base.dialects import append_load_on_create_dialect, get_dialect_registry, get_load_on_create_dialects
from . import _mlir

__all__ = [
    "_mlir",
    "append_load_on_create_dialect",
    "get_dialect_registry",
    "get_include_dirs",
    "get_lib_dirs",
    "get_load_on_create_dialects",
]


def get_lib_dirs() -> list[str]:
    """Return the folders of native libraries to link against. There are none."""
    return []


def get_include_dirs() -> list[str]:
    """Return the folders of C headers to compile against. There are none."""
    return []
