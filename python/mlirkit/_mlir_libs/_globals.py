"""Upstream's object for the settings that all contexts share."""

from __future__ import annotations

from .._ir.base import search
from .._ir.base.callers import TracebackSettings
from .._ir.base.dialects import dialect_classes
from .._ir.base.state import view_classes
from .._ir.graph.view import OpView
from .._releases import DEFAULT_RELEASE


class _Globals(TracebackSettings):
    """Where dialects' modules are sought, and how locations are made of tracebacks."""

    @property
    def dialect_search_modules(self) -> list[str]:
        """The packages whose module `NAME` is imported when the IR of a dialect of that name is first met."""
        return search.packages[:]

    @dialect_search_modules.setter
    def dialect_search_modules(self, packages: list[str]) -> None:
        search.set_packages(packages)

    def append_dialect_search_prefix(self, module_name: str) -> None:
        search.set_packages([*search.packages, module_name])

    def _check_dialect_module_loaded(self, dialect_namespace: str) -> bool:
        return search.find_module(dialect_namespace)

    def _register_dialect_impl(self, dialect_namespace: str, dialect_class: type, *, replace: bool = False) -> None:
        if dialect_namespace in dialect_classes and not replace:
            raise RuntimeError(f"Dialect namespace '{dialect_namespace}' is already registered.")
        dialect_classes[dialect_namespace] = dialect_class

    def _register_operation_impl(
        self, operation_name: str, operation_class: type[OpView], *, replace: bool = False
    ) -> None:
        if operation_name in view_classes[DEFAULT_RELEASE] and not replace:
            raise RuntimeError(f"Operation '{operation_name}' is already registered.")
        view_classes[DEFAULT_RELEASE][operation_name] = operation_class
