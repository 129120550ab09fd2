"""What upstream's main native extension offers."""

from __future__ import annotations

import sys

from .. import ir
from .._ir.base.typeid import register_type_caster
from .._ir.graph.value_casters import register_value_caster
from .._ir.graph.view import register_dialect, register_operation
from ._globals import _Globals

__all__ = [
    "_Globals",
    "globals",
    "ir",
    "register_dialect",
    "register_operation",
    "register_type_caster",
    "register_value_caster",
]

globals = _Globals()

# Upstream's is a package, from which `_mlir.ir` can be imported.
__path__: list[str] = []
sys.modules[f"{__name__}.ir"] = ir
