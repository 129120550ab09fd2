"""Upstream's hooks that give a context all dialects. Ours have them from the start."""

from __future__ import annotations

from .. import ir
from .._ir.graph.handle import checked


def register_dialects(registry: ir.DialectRegistry, /) -> None:
    checked(registry, ir.DialectRegistry, "registry")


def register_llvm_translations(context: ir.Context, /) -> None:
    checked(context, ir.Context, "context")
