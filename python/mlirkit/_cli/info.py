"""`mlirkit info`: shows versions, the engine, the cache and any LLVM found."""

from __future__ import annotations

import argparse
import contextlib
import os
import platform
import shutil
import sys
from collections.abc import Iterator, Sequence
from importlib import metadata

from .. import __version__, _llvm
from .._ir.runtime import engine, protocol
from .._ir.runtime.engine import cache
from .._releases import DEFAULT_RELEASE, package_of

_TOOLS = ("mlir-opt", "mlir-translate", "mlir-runner", "llc")


def _megabytes(size: int) -> str:
    return f"{size / 1e6:.1f} MB"


def _core() -> str:
    path = str(engine.module_path())
    try:
        return f"{path} ({_megabytes(os.path.getsize(path))}, protocol {protocol.VERSION})"
    except OSError as error:
        return f"{path} ({error.strerror})"


def _cache() -> str:
    if sys.platform == "emscripten":
        return "none"
    folder = cache.directory()
    try:
        sizes = [entry.stat().st_size for entry in os.scandir(folder) if entry.name.endswith(cache._SUFFIX)]
        if not cache._is_private(folder):
            return f"{folder} (not used, because others can write to it)"
    except FileNotFoundError:
        sizes = []
    except OSError as error:
        return f"{folder} (not used: {error.strerror})"
    return f"{folder} (entries: {len(sizes)}, {_megabytes(sum(sizes))})" if sizes else f"{folder} (empty)"


def _version(package: str) -> str:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return "not installed"


def _tools(release: int) -> list[str]:
    paths = []
    for name in _TOOLS:
        with contextlib.suppress(_llvm.ToolError):
            paths.append(_llvm.find(name, release))
    return paths


def _facts() -> Iterator[tuple[str, str]]:
    releases = sorted(protocol.OWN_DIALECTS)
    yield "mlirkit", f"{__version__} in {os.path.dirname(os.path.dirname(os.path.abspath(__file__)))}"
    yield "Dialects", ", ".join(f"LLVM {release} ({package_of(release)})" for release in releases)
    yield "Python", f"{platform.python_version()} on {sys.platform} {platform.machine()}"
    yield "Engine", engine.describe()
    yield "Core", _core()
    yield "Cache", _cache()
    for package in ("numpy", "IPython", "graphviz"):
        yield package, _version(package)
    if sys.platform == "emscripten":
        yield "Programs", "none, as Pyodide cannot run those of Graphviz or LLVM"
        return
    yield "dot", shutil.which("dot") or "not found"
    for release in releases:
        if (paths := _tools(release)) or release == DEFAULT_RELEASE:
            yield f"LLVM {release}", "\n".join(paths) or "not found"


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="mlirkit info", description="Show versions, the engine, the cache and any LLVM found."
    )
    try:
        parser.parse_args(arguments)
    except SystemExit as stop:
        return int(stop.code or 0)
    for label, text in _facts():
        print(f"{label:<10}" + text.replace("\n", "\n" + " " * 10))
    return 0
