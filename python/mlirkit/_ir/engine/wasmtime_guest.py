"""Runs the core on wasmtime. This is the only module that imports wasmtime."""

from __future__ import annotations

import contextlib
import ctypes
import functools
import hashlib
import os
import sys
from collections.abc import Callable
from typing import Any

import wasmtime

from .. import forks, protocol
from . import cache
from .guest import REPLY_HEADER, Trap, module_path, too_large

_linked: tuple[wasmtime.Linker, wasmtime.Module] | None = None


def _cache_key(wasm: bytes) -> str:
    """Tell modules, engines and kinds of CPU apart.

    That only saves trying entries in vain: wasmtime itself refuses the code of another
    version, or code that needs a feature which this CPU lacks.
    """
    engine = getattr(getattr(wasmtime, "_ffi", None), "filename", wasmtime.__file__)  # in a folder named for the CPU
    digest = hashlib.sha256(wasm)
    digest.update(os.fsencode(engine))
    with contextlib.suppress(OSError):
        digest.update(b" %d" % os.path.getsize(engine))
    return digest.hexdigest()[:32]


def _announce(text: str) -> None:
    """Say on a terminal what the user is waiting for."""
    with contextlib.suppress(AttributeError, OSError, ValueError):  # it may be absent or closed
        if sys.stderr.isatty():
            print(f"mlirkit: {text}", file=sys.stderr, flush=True)


def _compile(engine: wasmtime.Engine) -> wasmtime.Module:
    with open(module_path(), "rb") as file:
        wasm = file.read()
    key = _cache_key(wasm)
    for path in cache.entries(key):
        with contextlib.suppress(wasmtime.WasmtimeError):
            return wasmtime.Module.deserialize_file(engine, path)
    _announce("compiling the core for this machine, once")
    module = wasmtime.Module(engine, wasm)
    if not cache.store(key, module.serialize()):
        _announce(f"{cache.directory()} is no private, writable folder, so each start compiles; see MLIRKIT_CACHE_DIR")
    return module


def _link() -> tuple[wasmtime.Linker, wasmtime.Module]:
    global _linked
    with forks.starting:
        if _linked is None:
            if sys.byteorder != "little":
                raise RuntimeError("mlirkit needs a little-endian machine")
            config = wasmtime.Config()
            # Neither the compiler's threads nor Mach's handler thread survive a fork.
            config.parallel_compilation = not forks.happened
            if sys.platform == "darwin":
                config.macos_use_mach_ports = False
            engine = wasmtime.Engine(config)
            linker = wasmtime.Linker(engine)
            linker.define_wasi()
            _linked = linker, _compile(engine)
        return _linked


def _cause(error: Exception) -> str:
    """Return the last line of wasmtime's report, which the guest's calls come before."""
    return str(error).strip().rpartition("\n")[2].strip()


def _checked_call(store: wasmtime.Store, function: wasmtime.Func, argument: int) -> int:
    try:
        return int(function(store, argument)) & 0xFFFFFFFF
    except (wasmtime.WasmtimeError, wasmtime.Trap) as error:
        raise Trap(_cause(error)) from None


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
        as_error, error_type = wasmtime.WasmtimeError._from_ptr, ctypes.POINTER(ffi.wasmtime_error_t)
        as_trap, trap_type = wasmtime.Trap._from_ptr, ctypes.POINTER(ffi.wasm_trap_t)
    except (AttributeError, ImportError, TypeError):
        return functools.partial(_checked_call, store, function)

    slot, trap = (ctypes.c_uint32 * 4)(), pointer()
    arguments = (context, target, ctypes.addressof(slot), 1, ctypes.addressof(trap))

    def run(argument: int, _owners: object = (store, function)) -> int:
        slot[0] = argument
        if error := call(*arguments):
            raise Trap(_cause(as_error(ctypes.cast(error, error_type))))
        if trap.value:
            taken, trap.value = trap.value, None
            raise Trap(_cause(as_trap(ctypes.cast(taken, trap_type))))
        result: int = slot[0]
        return result

    return run


class WasmtimeGuest:
    def __init__(self) -> None:
        linker, module = _link()
        self._store = store = wasmtime.Store(linker.engine)
        store.set_wasi(wasmtime.WasiConfig())
        try:
            exports: Any = linker.instantiate(store, module).exports(store)
            exports["_initialize"](store)
        except (wasmtime.WasmtimeError, wasmtime.Trap) as error:
            reason = f"cannot start an instance of the core, which reserves over 4 GiB of addresses: {_cause(error)}"
            raise MemoryError(reason) from None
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

    def _last_words(self) -> str:
        """Return what the guest printed as it died, without its calls."""
        at = self._fixed_area + protocol.FIXED_AREA
        printed = self._bytes[at : at + protocol.LAST_WORDS].tobytes().partition(b"\0")[0].partition(b"\n\n")[0]
        return "; ".join(printed.decode("ascii", "ignore").splitlines())

    def run(self, head: bytes, data: bytes | memoryview) -> tuple[int, bytes]:
        end = len(head) + len(data)
        size = end + 3 & ~3
        try:
            at = self._fixed_area if size <= protocol.FIXED_AREA else self._reserve(min(size, 0xFFFFFFFF))
            if not at:
                raise too_large(size)
            memory = self._bytes
            memory[at : at + len(head)] = head
            if data:
                memory[at + len(head) : at + end] = data
            at = self._run(size)
        except Trap as trap:
            raise Trap(self._last_words() or str(trap)) from None
        _, status, size = REPLY_HEADER.unpack_from(memory, at)
        at += REPLY_HEADER.size
        return status, memory[at : at + size].tobytes()


start = WasmtimeGuest


def describe() -> str:
    """Name the engine and its version."""
    from importlib.metadata import version

    return f"wasmtime {version('wasmtime')}"
