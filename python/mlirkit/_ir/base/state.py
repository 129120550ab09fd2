"""What a context remembers, and which context a call means."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ..._releases import DEFAULT_RELEASE
from ..runtime import protocol
from ..runtime.read_ahead import ReadAhead
from ..runtime.session import Session, live_sessions
from .scope import innermost

if TYPE_CHECKING:
    from .context import Context
    from .handlers import DiagnosticHandler
    from .uniquing import Description

view_classes: dict[int, dict[str, Any]] = {release: {} for release in protocol.OWN_DIALECTS}
"""For each release, the classes of the operations that it defines. The empty name has the class for all others."""

live_contexts: Callable[[], list[Context]] = live_sessions


class State(Session):
    """The base of `Context`. JAX's subclass passes over `Context.__init__`, but not over this one."""

    __slots__ = (
        "_aliases", "_allow_unregistered", "_array_ids", "_buffers", "_classes", "_definers", "_descriptions",
        "_ended_blocks", "_entry_ids", "_float_ids", "_handlers", "_integer_ids", "_locations", "_loop_has_ended",
        "_names", "_node_ids", "_only_uses", "_plans", "_script_lines", "_shaped_ids", "_string_ids", "_type_attr_ids",
        "_type_texts", "_unused", "_value_casters", "_views",
    )  # fmt: skip

    def __init__(self) -> None:
        self._allow_unregistered = False
        self._views = view_classes[self._release]
        self._handlers: list[DiagnosticHandler] = []
        self._buffers: list[object] = []  # that resources were made from
        # These tables hold numbers, never objects that refer to the context, so
        # a context goes as soon as its last user does.
        self._node_ids: dict[object, int] = {}
        self._string_ids: dict[str, int] = {}  # of attributes
        self._integer_ids: dict[int, dict[int, int]] = {}  # by type and value
        self._float_ids: dict[int, dict[float | bytes, int]] = {}
        # By kind and element type: the references that all of those have, and their numbers by sizes.
        self._shaped_ids: dict[tuple[int, int], tuple[tuple[int, ...], dict[tuple[int, ...], int]]] = {}
        self._type_attr_ids: dict[int, int] = {}
        self._array_ids: dict[tuple[int, ...], int] = {}
        self._entry_ids: dict[str, dict[int, int]] = {}  # by name and dictionary; 0 if it has none
        self._aliases = itertools.count(protocol.FIRST_ALIAS)
        self._descriptions: dict[int, Description] = {}
        self._type_texts: dict[int, str] = {}
        self._classes: dict[int, Any] = {}
        self._plans: dict[object, Any] = {}
        self._value_casters: dict[int, Callable[[Any], Any] | None] = {}  # by type
        self._names: list[str] = []  # of operations, by number
        self._script_lines: dict[int, tuple[str, int]] = {}  # by location
        self._unused: tuple[object, ...] = ()  # the value whose uses were last replaced, and the `_moment` after that
        self._loop_has_ended = False  # the latest over a block
        self._ended_blocks: set[int] = set()  # by a terminator that LLVM 22 no longer has
        self._locations, self._only_uses = ReadAhead(protocol.CMD_LOCATION), ReadAhead(protocol.CMD_ONLY_USE)
        self._definers = ReadAhead(protocol.CMD_DEFINER)
        super().__init__()

    def _forget(self) -> None:
        leaves = self._string_ids, self._integer_ids, self._float_ids
        aggregates = self._node_ids, self._shaped_ids, self._type_attr_ids, self._array_ids
        for table in (self._plans, self._type_texts, *leaves, *aggregates):
            table.clear()
        for handle in self._objects():
            handle._outdate()

    def _release_of(self, name: str) -> int:
        """Return the release whose Python modules serve a dotted name in this context."""
        return self._release if name.partition(".")[0] in protocol.OWN_DIALECTS[self._release] else DEFAULT_RELEASE


def resolve(context: Context | None) -> Context:
    """Return context, or the one in scope if that is None."""
    if context is None:
        context = innermost().context
        if context is None:
            raise RuntimeError(
                "An MLIR function requires a Context but none was provided in the call or from the "
                "surrounding environment. Either pass to the function with a 'context=' argument or "
                "establish a default using 'with Context():'"
            )
    elif not isinstance(context, State):
        raise TypeError(f"context must be a Context, not {type(context).__name__}")
    return context
