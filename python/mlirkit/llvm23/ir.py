"""`mlirkit.ir`, with a `Context` that uses the definitions of LLVM 23."""

import typing as _typing

from .. import ir as _ir
from ..ir import *  # noqa: F403
from ..ir import Operand as Operand
from ..ir import Operands as Operands


class Context(_ir.Context, release=23):  # type: ignore[no-redef]
    """Owns IR, with the nvvm, rocdl and xegpu dialects of mid 2026."""


_BaseContext = _Context = Context

if not _typing.TYPE_CHECKING:  # as in mlirkit.ir

    def __getattr__(name: str) -> object:
        """Give `__all__` and upstream's private names too."""
        return getattr(_ir, name)
