"""The table of the functions that turn plain arguments of builders into attributes."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any, TypeVar

AttributeBuilder = Callable[..., Any]
F = TypeVar("F", bound=AttributeBuilder)

attribute_builders: dict[str, AttributeBuilder] = {}

_OURS = __name__.partition(".")[0]


def _home(module: object) -> str:
    """Return what the generated modules of one dialect have in common. All of mlirkit is one home."""
    name = str(module)
    return _OURS if name.partition(".")[0] == _OURS else name.removesuffix("_enum_gen").removesuffix("_ops_gen")


class _SharedKind:
    """The builders that several dialects generated under one key.

    A value goes to that of its enum's dialect, or else of the calling module's, or else to the first.
    """

    def __init__(self, first: AttributeBuilder) -> None:
        self.first, self.by_home = first, {_home(first.__module__): first}

    def __call__(self, value: Any, context: Any = None) -> Any:
        caller = sys._getframe(1).f_globals.get("__name__")
        builder = self.by_home.get(_home(type(value).__module__)) or self.by_home.get(_home(caller), self.first)
        return builder(value, context=context)


def _is_generated(kind: str, builder: AttributeBuilder) -> bool:
    """Say whether builder is an enum's, of ours or as mlir-tblgen names them."""
    module = str(getattr(builder, "__module__", ""))
    return (
        isinstance(builder, _SharedKind)
        or module.endswith(("_enum_gen", f"{_OURS}._ir.build.enums"))
        or getattr(builder, "__name__", "") == "_" + kind.lower()
    )


def share(kind: str, builder: AttributeBuilder) -> None:
    """Register a generated builder beside those that other dialects have under its key. A user's own stays."""
    present = attribute_builders.setdefault(kind, builder)
    if present is builder or not _is_generated(kind, present):
        return
    home = _home(builder.__module__)
    if isinstance(present, _SharedKind):
        if home != _OURS or home not in present.by_home:
            present.by_home[home] = builder
    elif home != _OURS or _home(present.__module__) != _OURS:
        attribute_builders[kind] = shared = _SharedKind(present)
        shared.by_home[home] = builder


def with_upstream_signature(builder: AttributeBuilder) -> AttributeBuilder:
    """Return builder as a function whose parameters have upstream's names."""
    return lambda x, context=None: builder(x, context)


class AttrBuilder:
    """The functions that turn plain arguments of builders into attributes, by kind."""

    @staticmethod
    def contains(attribute_kind: str) -> bool:
        return attribute_kind in attribute_builders

    @staticmethod
    def get(attribute_kind: str) -> AttributeBuilder:
        """Return the builder of a kind. Raise KeyError if there is none."""
        return attribute_builders[attribute_kind]

    @staticmethod
    def insert(
        attribute_kind: str, attr_builder: AttributeBuilder, replace: bool = False, allow_existing: bool = False
    ) -> None:
        """Register `attr_builder(value, context)`. Raise RuntimeError if the kind has one.

        With `replace` the new one wins, and with `allow_existing` the old one. Generated builders never clash.
        """
        if not isinstance(attribute_kind, str) or not callable(attr_builder):
            raise TypeError("expected the name of a kind of attribute, and a function")
        if replace or attribute_kind not in attribute_builders:
            attribute_builders[attribute_kind] = attr_builder
        elif _is_generated(attribute_kind, attr_builder):
            share(attribute_kind, attr_builder)
        elif not allow_existing:
            present = attribute_builders[attribute_kind]
            raise RuntimeError(f"Attribute builder for '{attribute_kind}' is already registered with func: {present}")


def register_attribute_builder(kind: str, replace: bool = False, allow_existing: bool = False) -> Callable[[F], F]:
    """Make the decorated `function(value, context)` the builder of a kind of attribute; see `AttrBuilder.insert`."""

    def register(function: F) -> F:
        AttrBuilder.insert(kind, function, replace, allow_existing)
        return function

    return register
