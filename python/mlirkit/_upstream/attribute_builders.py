"""The builtin attribute builders under upstream's names for them, such as `_denseI64ArrayAttr`."""

from __future__ import annotations

import re

from .._ir.build.attribute_builders import builtin_builders
from .._ir.build.builder_kinds import with_upstream_signature

_IRREGULAR = {"DictionaryAttr": "_dictAttr", "MemRefTypeAttr": "_memref_type_attr", "StrAttr": "_stringAttr"}


def _name_of(kind: str) -> str:
    return _IRREGULAR.get(kind) or "_" + re.sub("^([SU]I|.)", lambda start: start[0].lower(), kind)


_named = {_name_of(kind): with_upstream_signature(builder) for kind, builder in builtin_builders.items()}
globals().update(_named)
__all__ = list(_named)
