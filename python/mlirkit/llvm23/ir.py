"""`mlirkit.ir`, with a `Context` that uses the definitions of LLVM 23."""

from .. import ir as _ir
from ..ir import *  # noqa: F403
from ..ir import __all__ as __all__


class Context(_ir.Context, release=23):  # type: ignore[no-redef]
    """Owns IR, with the nvvm, rocdl and xegpu dialects of mid 2026."""


_BaseContext = _Context = Context


def __getattr__(name: str) -> object:
    """Give upstream's private names too."""
    if name.startswith("__"):
        raise AttributeError(name)
    return getattr(_ir, name)
