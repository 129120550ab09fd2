"""Runs the core on wasmtime: straight on its C library if that is as expected, and else through its package."""

from __future__ import annotations

import contextlib
import ctypes
import os
import sys
import zlib
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol

from .. import forks, protocol
from . import cache, wasmtime_library
from .guest import REPLY_HEADER, Trap, module_path, too_large

if TYPE_CHECKING:

    class ModuleInstance(Protocol):
        def function(self, name: str) -> Callable[[int], int]:
            """Return a way to call an export of at most one i32 parameter and result. It may raise Trap."""

        def memory_address(self) -> int: ...

        def memory_size(self) -> int: ...

    class Runtime(Protocol):
        """An engine, which is given one module. Each method may raise Trap."""

        def load(self, entry: str) -> None:
            """Take the module from a file of compiled code, which is trusted."""

        def compile(self, wasm: bytes) -> bytes:
            """Compile the module, and return what `load` can read."""

        def instantiate(self) -> ModuleInstance: ...


_runtime: Runtime | None = None
_unpack_reply = REPLY_HEADER.unpack_from
_HEADER_SIZE = REPLY_HEADER.size


def _engine_key(path: str, *assumptions: object) -> str:
    """Tell engines and kinds of CPU apart, by a file of the engine. The library's folder is named for the CPU.

    wasmtime itself refuses the code of another version, or code that needs a feature which this CPU lacks.
    """
    size = os.path.getsize(path) if os.path.isfile(path) else 0
    return f"{zlib.crc32(ascii((path, assumptions)).encode()):08x}{size:08x}"


def _settings() -> dict[str, bool]:
    # Neither the compiler's threads nor Mach's handler thread survive a fork.
    settings = {"parallel_compilation": not forks.happened}
    if sys.platform == "darwin":
        settings["macos_use_mach_ports"] = False
    if sys.platform != "win32":  # which needs the tables; elsewhere only native profilers do
        settings["native_unwind_info"] = False
    return settings


def _choose(module_key: str) -> tuple[Runtime, str, list[str]]:
    """Return a runtime, its part of the key, and its undamaged entries.

    The library is used only once the package has vouched for it. An entry under the
    library's key shows that it has, so that later starts need not import the package.
    """
    if library := wasmtime_library.find():
        key = _engine_key(library, wasmtime_library.PROTOTYPES)
        if entries := list(cache.entries(module_key + key)):
            return wasmtime_library.LibraryRuntime(library, _settings()), key, entries
    from . import wasmtime_package

    if library and wasmtime_package.vouches_for(library):
        return wasmtime_library.LibraryRuntime(library, _settings()), key, []
    runtime = wasmtime_package.PackageRuntime(_settings())
    key = _engine_key(library or runtime.origin)
    return runtime, key, list(cache.entries(module_key + key))


def _announce(text: str) -> None:
    """Say on a terminal what the user is waiting for."""
    with contextlib.suppress(AttributeError, OSError, ValueError):  # it may be absent or closed
        if sys.stderr.isatty():
            print(f"mlirkit: {text}", file=sys.stderr, flush=True)


def _load() -> Runtime:
    """Return a runtime that has the module, from the cache or else compiled."""
    path = module_path()
    runtime, engine_key, entries = _choose(cache.module_key(path))
    for entry in entries:
        with contextlib.suppress(Trap):
            runtime.load(entry)
            return runtime
    with open(path, "rb") as file:
        wasm = file.read()
    _announce("compiling the core for this machine, once")
    try:
        code = runtime.compile(wasm)
    except Trap as error:
        raise RuntimeError(f"cannot compile {path}: {error}") from None
    if not cache.store(cache.contents_key(wasm) + engine_key, code):  # the file may have changed meanwhile
        _announce(f"{cache.directory()} is no private, writable folder, so each start compiles; see MLIRKIT_CACHE_DIR")
    return runtime


def _loaded() -> Runtime:
    global _runtime
    with forks.starting:
        if _runtime is None:
            if sys.byteorder != "little" or sys.maxsize < 1 << 32:
                raise RuntimeError("mlirkit needs a 64-bit, little-endian machine")
            _runtime, cache.is_in_use = _load(), True
        return _runtime


class WasmtimeGuest:
    def __init__(self) -> None:
        runtime = _loaded()
        try:
            self._instance = instance = runtime.instantiate()
            instance.function("_initialize")(0)
        except Trap as error:
            reason = f"cannot start an instance of the core, which reserves over 4 GiB of addresses: {error}"
            raise MemoryError(reason) from None
        self._reserve = instance.function("mlirkit_reserve")
        self._run = instance.function("mlirkit_run")
        self._fixed_area = self._reserve(0)
        # On 64-bit hosts wasmtime reserves all 4 GiB up front, so memory never moves.
        self._chars: Any = (ctypes.c_char * (1 << 32)).from_address(instance.memory_address())  # sliced as bytes
        self._bytes = memoryview(self._chars).cast("B")

    def version(self) -> int:
        return self._instance.function("mlirkit_version")(0)

    def memory_size(self) -> int:
        return self._instance.memory_size()

    def _last_words(self) -> str:
        """Return what the guest printed as it died, without its calls."""
        at = self._fixed_area + protocol.FIXED_AREA
        printed = self._bytes[at : at + protocol.LAST_WORDS].tobytes().partition(b"\0")[0].partition(b"\n\n")[0]
        return "; ".join(printed.decode("ascii", "ignore").splitlines())

    def run(self, head: bytes, data: bytes | memoryview) -> tuple[int, bytes]:
        memory, at = self._bytes, self._fixed_area
        size = split = len(head)
        if data:
            size += len(data) + 3 & ~3
        try:
            if size > protocol.FIXED_AREA and not (at := self._reserve(min(size, 0xFFFFFFFF))):
                raise too_large(size)
            memory[at : at + split] = head
            if data:
                memory[at + split : at + split + len(data)] = data
            at = self._run(size)
        except Trap as trap:
            raise Trap(self._last_words() or str(trap)) from None
        _, status, size = _unpack_reply(memory, at)
        at += _HEADER_SIZE
        return status, self._chars[at : at + size]


start = WasmtimeGuest
