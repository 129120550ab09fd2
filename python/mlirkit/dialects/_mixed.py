"""Lists that mix known integers with values that are computed at run time."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, SupportsIndex

from .. import ir


def split(items: Iterable[Any]) -> tuple[list[int], list[Any]]:
    """Return the integers, with the dynamic marker in place of each value, and the values."""
    static, dynamic = [], []
    for item in items:
        if isinstance(item, SupportsIndex):
            static.append(item.__index__())
        else:
            static.append(ir.ShapedType.get_dynamic_size())
            dynamic.append(item)
    return static, dynamic
