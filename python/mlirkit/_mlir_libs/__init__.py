"""Where upstream keeps its native extensions. Generated and hand-written dialect modules import from here."""

import os
from typing import Any, Mapping, Sequence  # noqa: UP035

from .._ir.base.dialects import append_load_on_create_dialect, get_dialect_registry, get_load_on_create_dialects
from . import _mlir

__all__ = [
    "Any",
    "Mapping",
    "Sequence",
    "_mlir",
    "append_load_on_create_dialect",
    "get_dialect_registry",
    "get_include_dirs",
    "get_lib_dirs",
    "get_load_on_create_dialects",
    "os",
]

_this_dir = os.path.dirname(__file__)
_dialect_registry = get_dialect_registry()
_load_on_create_dialects = get_load_on_create_dialects()


def get_lib_dirs() -> list[str]:
    """Return the folders of native libraries to link against. There are none."""
    return []


def get_include_dirs() -> list[str]:
    """Return the folders of C headers to compile against. There are none."""
    return []


def _site_initialize() -> None:
    """Do nothing: upstream's loads the native extensions that register dialects, and ours need none."""
