"""The owner of types, attributes and operations."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from ..runtime import message, protocol
from . import errors, scope
from .dialects import DialectDescriptor, DialectRegistry, Dialects, traits_of
from .handlers import DiagnosticHandler, emit
from .location import Location
from .state import State, live_contexts
from .tickets import WithoutCObject


class ThreadPool:
    """Upstream's pool of threads for passes. It has only the calling thread, on which the core runs."""

    def get_max_concurrency(self) -> int:
        """Return 1."""
        return 1

    def _mlir_thread_pool_ptr(self) -> str:
        return hex(id(self))


class Context(State, WithoutCObject):
    """Owns IR. All dialects are available in every context.

    Calls that take `context=` or `loc=` default to the innermost `with` block.
    """

    _CAPSULE = "ir.Context"
    current: scope.Current[Context | None] = scope.Current("context")
    emit_error_diagnostics = False
    """Whether errors go to the handlers, in place of into the MLIRError that is raised."""

    _thread_pool = ThreadPool()

    def __init_subclass__(cls, release: int | None = None, **options: Any) -> None:
        super().__init_subclass__(**options)
        if release is not None:
            cls._release = release

    def __init__(
        self, load_on_create_dialects: Iterable[str] | None = None, thread_pool: ThreadPool | None = None
    ) -> None:
        super().__init__()
        if thread_pool is not None:
            self.set_thread_pool(thread_pool)
        for namespace in load_on_create_dialects or ():
            self.dialects[namespace]  # raises if there is none

    def __enter__(self) -> Context:
        scope.enter(self, self, None, None)
        return self

    __exit__ = scope.leave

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

    def attach_diagnostic_handler(self, callback: Callable[[errors.Diagnostic], object]) -> DiagnosticHandler:
        """Have callback called with each Diagnostic. If it returns true, older handlers are not."""
        return DiagnosticHandler(self, callback)

    @property
    def dialects(self) -> Dialects:
        """The dialects, as in `context.dialects.arith.AddIOp` or `context.dialects["arith"]`."""
        return Dialects(self)

    d = dialects

    def get_dialect_descriptor(self, dialect_name: str) -> DialectDescriptor:
        """Return a dialect by its namespace. Raise ValueError if there is none."""
        return DialectDescriptor(self, dialect_name)

    def is_registered_operation(self, operation_name: str) -> bool:
        """Say whether a dialect defines an operation with this full name."""
        return bool(traits_of(self, operation_name))

    def append_dialect_registry(self, registry: DialectRegistry) -> None:
        """Do nothing: the context has all dialects already."""
        if not isinstance(registry, DialectRegistry):
            raise TypeError(f"registry must be a DialectRegistry, not {type(registry).__name__}")

    def load_all_available_dialects(self) -> None:
        """Do nothing: each dialect loads on first use."""

    def enable_multithreading(self, enable: bool) -> None:
        """Do nothing: the core runs on the calling thread."""

    def set_thread_pool(self, pool: ThreadPool) -> None:
        """Take note of a pool. The core still runs on the calling thread."""
        if not isinstance(pool, ThreadPool):
            raise TypeError(f"pool must be a ThreadPool, not {type(pool).__name__}")
        self._thread_pool = pool

    def get_num_threads(self) -> int:
        """Return how many threads the pool has."""
        return self._thread_pool.get_max_concurrency()

    # Upstream's private hooks, which scripts call all the same.

    def _mlir_thread_pool_ptr(self) -> str:
        return self._thread_pool._mlir_thread_pool_ptr()

    @staticmethod
    def _get_live_count() -> int:
        return len(live_contexts())

    def _get_context_again(self) -> Context:
        return self

    def _get_live_module_count(self) -> int:
        return sum(tree.is_module for known in self._trees.copy().values() if (tree := known()) is not None)

    def _get_live_operation_objects(self) -> list[Any]:
        return [op for op in self._objects() if op._NOUN == "operation" and op._ctx_ is not None]

    def _get_live_operation_count(self) -> int:
        return len(self._get_live_operation_objects())

    def _clear_live_operations(self) -> int:
        """Return how many handles LLVM 19 would invalidate, lest they dangle. Ours cannot, so they stay."""
        return self._get_live_operation_count()

    def _clear_live_operations_inside(self, op: object) -> None:
        """Do nothing, for the same reason."""

    # What the modules below this one ask of a context.

    def _failure(self, status: int, reply: bytes, title: str) -> Exception:
        return errors.exception_for(self, status, reply, title)

    def _parse_node(self, command: int, text: bytes, title: str) -> int:
        try:
            return message.Reader(self._send((command, len(text)), text, title, True)).word()
        except errors.MLIRError as error:
            raise errors.within(text, error) from None

    def _emit_error(self, location: Location, text: str) -> None:
        emit(self, errors.Diagnostic(errors.DiagnosticSeverity.ERROR, location, text, ()))
