"""The packages of the supported releases of LLVM, and errors that point from one to another."""

from __future__ import annotations

DEFAULT_RELEASE = 22


def package_of(release: int) -> str:
    return "mlirkit" if release == DEFAULT_RELEASE else f"mlirkit.llvm{release}"


def whereabouts(module: str, name: str, release: int) -> str:
    """Say that a module below some release's `dialects` lacks a name that another release has."""
    home = package_of(release) + module[module.index(".dialects") :]
    return f"module '{module}' has no '{name}': that is in LLVM {release}, as {home}.{name}"
