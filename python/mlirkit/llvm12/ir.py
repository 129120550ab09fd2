"""`mlirkit.ir`, with a `Context` that uses the definitions of LLVM 12."""

from .. import ir as _ir
from ..ir import *  # noqa: F403
from ..ir import __all__ as __all__


class Context(_ir.Context, release=12):  # type: ignore[no-redef]
    """Owns IR, with the linalg, shape, std and tensor dialects of January 2021."""


_BaseContext = _Context = Context


def __getattr__(name: str) -> object:
    """Give upstream's private names too."""
    if name.startswith("__"):
        raise AttributeError(name)
    return getattr(_ir, name)
