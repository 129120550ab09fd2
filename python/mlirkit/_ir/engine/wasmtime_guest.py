"""Runs the core on wasmtime. This is the only module that imports wasmtime."""

from __future__ import annotations

import contextlib
import ctypes
import functools
import hashlib
import os
import sys
import threading
from collections.abc import Callable
from typing import Any

import wasmtime

from .. import protocol
from . import cache
from .guest import REPLY_HEADER, Trap, module_path, too_large

_lock = threading.Lock()
_linked: tuple[wasmtime.Linker, wasmtime.Module] | None = None
_forked = False


def _after_fork() -> None:
    global _lock, _forked
    _lock, _forked = threading.Lock(), True


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)


def _compile(engine: wasmtime.Engine) -> wasmtime.Module:
    with open(module_path(), "rb") as file:
        wasm = file.read()
    # wasmtime refuses code of another version or CPU by itself. The key tells
    # installations apart only so that they do not keep replacing each other's.
    digest = hashlib.sha256(wasm)
    digest.update(os.fsencode(wasmtime.__file__))
    key = digest.hexdigest()[:32]
    for path in cache.entries(key):
        with contextlib.suppress(wasmtime.WasmtimeError):
            return wasmtime.Module.deserialize_file(engine, path)
    if sys.stderr is not None and sys.stderr.isatty():
        print("mlirkit: compiling the core for this machine, once", file=sys.stderr)
    module = wasmtime.Module(engine, wasm)
    cache.store(key, module.serialize())
    return module


def _link() -> tuple[wasmtime.Linker, wasmtime.Module]:
    global _linked
    with _lock:
        if _linked is None:
            if sys.byteorder != "little":
                raise RuntimeError("mlirkit needs a little-endian machine")
            config = wasmtime.Config()
            # Neither the compiler's threads nor Mach's handler thread survive a fork.
            config.parallel_compilation = not _forked
            if sys.platform == "darwin":
                config.macos_use_mach_ports = False
            engine = wasmtime.Engine(config)
            linker = wasmtime.Linker(engine)
            linker.define_wasi()
            _linked = linker, _compile(engine)
        return _linked


def _checked_call(store: wasmtime.Store, function: wasmtime.Func, argument: int) -> int:
    try:
        return int(function(store, argument)) & 0xFFFFFFFF
    except (wasmtime.WasmtimeError, wasmtime.Trap) as error:
        raise Trap(str(error)) from None


def _direct_call(store: wasmtime.Store, function: wasmtime.Func) -> Callable[[int], int]:
    """Return a way to call an i32 -> i32 export.

    `Func.__call__` looks up the signature anew each time, which costs several
    times as much as a small request. This goes to the C function below it, and
    falls back to `Func.__call__` if wasmtime's private layer has changed.
    """
    try:
        from wasmtime import _ffi

        ffi: Any = _ffi
        pointer = ctypes.c_void_p
        prototype = ctypes.CFUNCTYPE(pointer, pointer, pointer, pointer, ctypes.c_size_t, pointer)
        call = prototype(("wasmtime_func_call_unchecked", ffi.dll))
        context = ctypes.cast(store._context(), pointer).value
        target = ctypes.addressof(function._func)
    except (AttributeError, ImportError, TypeError):
        return functools.partial(_checked_call, store, function)

    slot, trap = (ctypes.c_uint32 * 4)(), pointer()
    arguments = (context, target, ctypes.addressof(slot), 1, ctypes.addressof(trap))

    def run(argument: int, _owners: object = (store, function)) -> int:
        slot[0] = argument
        if call(*arguments) or trap.value:
            raise Trap("it trapped")
        result: int = slot[0]
        return result

    return run


class WasmtimeGuest:
    def __init__(self) -> None:
        linker, module = _link()
        self._store = store = wasmtime.Store(linker.engine)
        store.set_wasi(wasmtime.WasiConfig())
        exports: Any = linker.instantiate(store, module).exports(store)
        exports["_initialize"](store)
        self._version = exports["mlirkit_version"]
        self._reserve = _direct_call(store, exports["mlirkit_reserve"])
        self._run = _direct_call(store, exports["mlirkit_run"])
        self._fixed_area = self._reserve(0)
        self._memory: wasmtime.Memory = exports["memory"]
        # On 64-bit hosts wasmtime reserves all 4 GiB up front, so memory never moves.
        base = ctypes.addressof(self._memory.data_ptr(store).contents)
        self._bytes = memoryview((ctypes.c_ubyte * (1 << 32)).from_address(base)).cast("B")

    def version(self) -> int:
        return int(self._version(self._store))

    def memory_size(self) -> int:
        return self._memory.data_len(self._store)

    def run(self, head: bytes, data: bytes | memoryview) -> tuple[int, bytes]:
        end = len(head) + len(data)
        size = end + 3 & ~3
        at = self._fixed_area if size <= protocol.FIXED_AREA else self._reserve(min(size, 0xFFFFFFFF))
        if not at:
            raise too_large(size)
        memory = self._bytes
        memory[at : at + len(head)] = head
        if data:
            memory[at + len(head) : at + end] = data
        at = self._run(size)
        _, status, size = REPLY_HEADER.unpack_from(memory, at)
        at += REPLY_HEADER.size
        return status, memory[at : at + size].tobytes()


start = WasmtimeGuest


def describe() -> str:
    """Name the engine and its version."""
    from importlib.metadata import version

    return f"wasmtime {version('wasmtime')}"
