"""The owner of types, attributes and operations."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from . import protocol, scope
from .handlers import DiagnosticHandler
from .session import Session

if TYPE_CHECKING:
    from .nodes import Description

view_classes: dict[int, dict[str, Any]] = {release: {} for release in protocol.OWN_DIALECTS}
"""For each release, the classes of the operations that it defines. The empty name has the class for all others."""


class Context(Session):
    """Owns IR. All dialects are available in every context.

    Calls that take `context=` or `loc=` default to the innermost `with` block.
    """

    current = scope.Current("context")
    _views = view_classes[22]

    def __init_subclass__(cls, release: int | None = None) -> None:
        if release is not None:
            cls._release, cls._views = release, view_classes[release]

    def __init__(self, load_on_create_dialects: object = None, thread_pool: object = None) -> None:
        super().__init__()
        self._allow_unregistered = False
        self._handlers: list[DiagnosticHandler] = []
        self.emit_error_diagnostics = False
        """Whether errors go to the handlers, in place of into the MLIRError that is raised."""
        # These tables hold numbers, never objects that refer to the context, so
        # a context goes as soon as its last user does.
        self._node_ids: dict[object, int] = {}
        self._aliases = itertools.count(protocol.FIRST_ALIAS)
        self._descriptions: dict[int, Description | bytes] = {}
        self._classes: dict[int, Any] = {}
        self._plans: dict[object, Any] = {}
        self._names: dict[int, str] = {}  # of operations
        self._attribute_names: dict[int, str] = {}
        self._script_lines: dict[int, tuple[str, int]] = {}  # by location
        self._ended_blocks: set[int] = set()  # by a terminator that LLVM 22 no longer has

    def __enter__(self) -> Context:
        scope.enter(self, self)
        return self

    def __exit__(self, *exception: object) -> None:
        scope.leave(self)

    def __reduce__(self) -> str:
        raise TypeError("a Context cannot be copied or pickled; pass its IR as text")

    @property
    def allow_unregistered_dialects(self) -> bool:
        """Whether operations, types and attributes of unknown dialects are accepted."""
        return self._allow_unregistered

    @allow_unregistered_dialects.setter
    def allow_unregistered_dialects(self, allow: bool) -> None:
        self._allow_unregistered = bool(allow)
        self._node_ids.clear()  # text that parsed may now be refused
        self._post(protocol.CMD_CONFIGURE, protocol.ALLOW_UNREGISTERED if allow else 0)

    def attach_diagnostic_handler(self, callback: Callable[[Any], object]) -> DiagnosticHandler:
        """Have callback called with each Diagnostic. If it returns true, older handlers are not."""
        return DiagnosticHandler(self, callback)

    def load_all_available_dialects(self) -> None:
        """Do nothing: each dialect loads on first use."""

    def enable_multithreading(self, enable: bool) -> None:
        """Do nothing: the core runs on the calling thread."""

    def _release_of(self, name: str) -> int:
        """Return the release whose Python modules serve a dotted name in this context."""
        return self._release if name.partition(".")[0] in protocol.OWN_DIALECTS[self._release] else 22

    def _failure(self, status: int, reply: bytes, title: str) -> Exception:
        from .errors import exception_for

        return exception_for(self, status, reply, title)


def resolve(context: Context | None) -> Context:
    """Return context, or the one in scope if that is None."""
    if context is None:
        context = scope.local.frame.context
        if context is None:
            raise RuntimeError(
                "An MLIR function requires a Context but none was provided in the call or from the "
                "surrounding environment. Either pass to the function with a 'context=' argument or "
                "establish a default using 'with Context():'"
            )
    elif not isinstance(context, Context):
        raise TypeError(f"context must be a Context, not {type(context).__name__}")
    return context
