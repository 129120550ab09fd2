"""What the modules that `mlir-tblgen` generated in January 2021 import from their package."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any

from ...dialects import _ods_common
from .. import ir

__all__ = ["_cext", "_equally_sized_accessor", "_get_default_loc_context", "_segmented_accessor"]


class _OpView(ir.OpView):
    """Is registered for the contexts of LLVM 12 alone."""

    _RELEASE = 12


def _segment_sizes(sizes: Sequence[int], context: ir.Context | None = None) -> Any:
    """Stand for `DenseElementsAttr.get`, whose tensor of C longs no verifier takes for segment sizes."""
    return ir.Attribute.parse(f"dense<{list(sizes)}> : vector<{len(sizes)}xi32>", context)


def _segmented_accessor(elements: Any, raw_segments: ir.Attribute, idx: int) -> Any:
    sizes = list(ir.DenseIntElementsAttr(raw_segments))
    return elements[sum(sizes[:idx]) : sum(sizes[: idx + 1])]


_equally_sized_accessor = _ods_common.equally_sized_accessor
_get_default_loc_context = _ods_common.get_default_loc_context

_names = {name: getattr(ir, name) for name in dir(ir) if not name.startswith("_")}
_names |= {"OpView": _OpView, "DenseElementsAttr": SimpleNamespace(get=_segment_sizes)}
_cext = SimpleNamespace(
    ir=SimpleNamespace(**_names),
    # The registry of dialects' classes serves all releases, so these stay out of it.
    register_dialect=lambda dialect_class: dialect_class,
    register_operation=functools.partial(_ods_common._cext.register_operation, replace=True),
)
