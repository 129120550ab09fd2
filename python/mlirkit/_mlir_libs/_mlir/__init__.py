"""What upstream's main native extension offers."""

from __future__ import annotations

import importlib
import sys
from typing import TYPE_CHECKING, TypeVar

from ... import ir
from ..._ir.base.typeid import register_type_caster
from ..._ir.graph.value_casters import register_value_caster
from ..._ir.graph.view import register_dialect, register_operation
from .._globals import _Globals

__all__ = [
    "T",
    "U",
    "_Globals",
    "globals",
    "ir",
    "register_dialect",
    "register_operation",
    "register_type_caster",
    "register_value_caster",
]

T = TypeVar("T")
U = TypeVar("U")
globals = _Globals()

sys.modules[f"{__name__}.ir"] = ir

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in ("passmanager", "rewrite"):
            raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
        return importlib.import_module(f"{__name__}.{name}")
