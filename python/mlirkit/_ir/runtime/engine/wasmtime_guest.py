"""Runs the core on wasmtime."""

from __future__ import annotations

import contextlib
import ctypes
import os
import sys
import zlib
from typing import Any

from .. import forks, protocol
from . import cache, wasmtime_api
from .guest import REPLY_HEADER, Guest, Trap, last_words, module_path, too_large
from .wasmtime_api import Failure
from .wasmtime_instance import Module, ModuleInstance

_module: Module | None = None
_unpack_reply = REPLY_HEADER.unpack_from
_HEADER_SIZE, _FIXED_AREA = REPLY_HEADER.size, protocol.FIXED_AREA


def _engine_key(library: str) -> str:
    """Tell engines and kinds of CPU apart, by the library's file. Its folder is named for the CPU.

    wasmtime itself refuses the code of another version, or code that needs a feature which this CPU lacks.
    """
    return f"{zlib.crc32(os.fsencode(library)):08x}{os.path.getsize(library):08x}"


def _announce(text: str) -> None:
    """Say on a terminal what the user is waiting for."""
    with contextlib.suppress(AttributeError, OSError, ValueError):  # it may be absent or closed
        if sys.stderr.isatty():
            print(f"mlirkit: {text}", file=sys.stderr, flush=True)


def _load() -> Module:
    """Return the core, from the cache or else compiled."""
    path, library = module_path(), wasmtime_api.Library(wasmtime_api.find())
    module, engine_key = Module(library), _engine_key(library.path)
    for entry in cache.entries(cache.module_key(path) + engine_key):
        with contextlib.suppress(Failure):
            module.load_file(entry)
            return module
    from .wasmtime_compiler import compile_module

    with open(path, "rb") as file:
        wasm = file.read()
    _announce("compiling the core for this machine, once")
    try:
        module.load(code := compile_module(library, wasm))
    except Failure as error:
        raise RuntimeError(f"cannot compile {path}: {error}") from None
    if not cache.store(cache.contents_key(wasm) + engine_key, code):  # the file may have changed meanwhile
        _announce(f"{cache.directory()} is no private, writable folder, so each start compiles; see MLIRKIT_CACHE_DIR")
    return module


def _loaded() -> Module:
    global _module
    with forks.starting:
        if _module is None:
            if sys.byteorder != "little" or sys.maxsize < 1 << 32:
                raise RuntimeError("mlirkit needs a 64-bit, little-endian machine")
            _module = _load()
        return _module


class WasmtimeGuest(Guest):
    def __init__(self) -> None:
        module = _loaded()
        try:
            self._instance = instance = ModuleInstance(module)
            instance.function("_initialize", parameters=0, results=0)(0)
        except (Failure, Trap) as error:
            reason = f"cannot start an instance of the core, which reserves over 4 GiB of addresses: {error}"
            raise MemoryError(reason) from None
        self._reserve = instance.function("mlirkit_reserve")
        self._run, self._run_briefly = instance.function("mlirkit_run"), instance.brief_function("mlirkit_run")
        self._fixed_area = self._reserve(0)
        # On 64-bit hosts wasmtime reserves all 4 GiB up front, so memory never moves.
        chars: Any = (ctypes.c_char * (1 << 32)).from_address(instance.memory_address())  # sliced as bytes
        self._chars, self._bytes, end = chars, memoryview(chars).cast("B"), self._fixed_area + protocol.FIXED_AREA
        instance.last_words = lambda: last_words(chars[end : end + protocol.LAST_WORDS])
        self.peek = instance.peek_function("mlirkit_run", self._bytes, self._fixed_area)  # type: ignore[method-assign]

    def version(self) -> int:
        return self._instance.function("mlirkit_version", parameters=0)(0)

    def memory_size(self) -> int:
        return self._instance.memory_size()

    def run(self, head: bytes, data: bytes | memoryview, is_brief: bool) -> tuple[int, bytes]:
        memory, at = self._bytes, self._fixed_area
        size = split = len(head)
        if data:
            size += len(data) + 3 & ~3
        if size > _FIXED_AREA and not (at := self._reserve(min(size, 0xFFFFFFFF))):
            raise too_large(size)
        memory[at : at + split] = head
        if data:
            memory[at + split : at + split + len(data)] = data
        at = self._run_briefly(size) if is_brief else self._run(size)
        _, status, size = _unpack_reply(memory, at)
        at += _HEADER_SIZE
        return status, self._chars[at : at + size]


start = WasmtimeGuest
