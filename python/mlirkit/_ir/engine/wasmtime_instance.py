"""Drives wasmtime through the C library in its package, without importing the package.

The import binds the whole C API and takes longer than all of ours, and the package
looks up a function's signature anew for each call.
"""

from __future__ import annotations

import contextlib
import ctypes
import os
import sys
from collections.abc import Callable
from ctypes import byref, c_bool, c_size_t, c_void_p
from importlib.machinery import PathFinder
from typing import Any

from .guest import Trap, cause

PROTOTYPES = {
    "wasi_config_new": ":p",
    "wasm_byte_vec_delete": "p:",
    "wasm_config_new": ":p",
    "wasm_engine_new_with_config": "p:p",
    "wasm_trap_delete": "p:",
    "wasm_trap_message": "pp:",
    "wasmtime_config_macos_use_mach_ports_set": "pb:",
    "wasmtime_config_native_unwind_info_set": "pb:",
    "wasmtime_config_parallel_compilation_set": "pb:",
    "wasmtime_context_set_wasi": "pp:p",
    "wasmtime_error_delete": "p:",
    "wasmtime_error_message": "pp:",
    "wasmtime_func_call_unchecked": "pppnp:p",
    "wasmtime_instance_export_get": "pppnp:b",
    "wasmtime_linker_define_wasi": "p:p",
    "wasmtime_linker_instantiate": "ppppp:p",
    "wasmtime_linker_new": "p:p",
    "wasmtime_memory_data": "pp:p",
    "wasmtime_memory_data_size": "pp:n",
    "wasmtime_module_deserialize_file": "ppp:p",
    "wasmtime_module_new": "ppnp:p",
    "wasmtime_module_serialize": "pp:p",
    "wasmtime_store_context": "p:p",
    "wasmtime_store_delete": "p:",
    "wasmtime_store_new": "ppp:p",
}
"""The parameters and the result of each C function that is called: a pointer, a size (n) or a bool."""

TYPES = {"p": c_void_p, "n": c_size_t, "b": c_bool}

Struct = ctypes.c_uint32 * 32
"""Room for a `wasmtime_instance_t`, a `wasmtime_extern_t` or a `wasmtime_val_raw_t`."""

PAYLOAD = 8
"""Where the function or the memory is in a `wasmtime_extern_t`."""


class _Bytes(ctypes.Structure):
    _fields_ = (("size", c_size_t), ("data", c_void_p))


def find() -> str | None:
    """Return the library's file, if the package has one for this system where it has always been."""
    name = {"win32": "_wasmtime.dll", "darwin": "_libwasmtime.dylib"}.get(sys.platform, "_libwasmtime.so")
    with contextlib.suppress(OSError, ValueError):
        if (spec := PathFinder.find_spec("wasmtime")) and spec.origin:
            package = os.path.dirname(spec.origin)
            (folder,) = [folder for folder in os.listdir(package) if folder.startswith(f"{sys.platform}-")]
            if os.path.isfile(path := os.path.join(package, folder, name)):
                return path
    return None


class LibraryRuntime:
    """An engine and its one module. They last as long as the process."""

    def __init__(self, path: str, settings: dict[str, bool]) -> None:
        self.c = c = ctypes.CDLL(path)
        for name, prototype in PROTOTYPES.items():
            parameters, _, result = prototype.partition(":")
            function = getattr(c, name)
            function.argtypes, function.restype = [TYPES[letter] for letter in parameters], TYPES.get(result)
        # Converting the arguments is most of a call, so this one takes them converted.
        self.call = c["wasmtime_func_call_unchecked"]
        self.call.restype = c_void_p
        config = c.wasm_config_new()
        for name, value in settings.items():
            getattr(c, f"wasmtime_config_{name}_set")(config, value)
        self.engine = c.wasm_engine_new_with_config(config)
        self.linker = c.wasmtime_linker_new(self.engine)
        self.check(c.wasmtime_linker_define_wasi(self.linker))
        self.module = c_void_p()

    def _take(self, vector: _Bytes) -> bytes:
        try:
            return ctypes.string_at(vector.data, vector.size)
        finally:
            self.c.wasm_byte_vec_delete(byref(vector))

    def check(self, error: int | None, trap: c_void_p | None = None) -> None:
        """Raise Trap for what a call returned or left in trap, and free that."""
        report = _Bytes()
        if error:
            self.c.wasmtime_error_message(error, byref(report))
            self.c.wasmtime_error_delete(error)
        elif trap:
            taken, trap.value = trap.value, None
            self.c.wasm_trap_message(taken, byref(report))
            self.c.wasm_trap_delete(taken)
        else:
            return
        raise Trap(cause(self._take(report).rstrip(b"\0").decode(errors="replace")))

    def load(self, entry: str) -> None:
        self.check(self.c.wasmtime_module_deserialize_file(self.engine, os.fsencode(entry), byref(self.module)))

    def compile(self, wasm: bytes) -> bytes:
        code = _Bytes()
        self.check(self.c.wasmtime_module_new(self.engine, wasm, len(wasm), byref(self.module)))
        self.check(self.c.wasmtime_module_serialize(self.module, byref(code)))
        return self._take(code)

    def instantiate(self) -> LibraryInstance:
        return LibraryInstance(self)


class LibraryInstance:
    _store = None

    def __init__(self, runtime: LibraryRuntime) -> None:
        self._runtime, c = runtime, runtime.c
        self._store = c.wasmtime_store_new(runtime.engine, None, None)
        self._context = context = c.wasmtime_store_context(self._store)
        runtime.check(c.wasmtime_context_set_wasi(context, c.wasi_config_new()))
        self._instance, trap = Struct(), c_void_p()
        error = c.wasmtime_linker_instantiate(runtime.linker, context, runtime.module, self._instance, byref(trap))
        runtime.check(error, trap)
        self._memory = self._export("memory")

    def __del__(self, _exiting: Callable[[], bool] = sys.is_finalizing) -> None:
        store, self._store = self._store, None
        if store and not _exiting():
            self._runtime.c.wasmtime_store_delete(store)

    def _export(self, name: str) -> Any:
        found = Struct()
        if not self._runtime.c.wasmtime_instance_export_get(
            self._context, self._instance, name.encode(), len(name), found
        ):
            raise KeyError(name)
        return byref(found, PAYLOAD)

    def function(self, name: str) -> Callable[[int], int]:
        call, check, slot, trap = self._runtime.call, self._runtime.check, Struct(), c_void_p()
        word = memoryview(slot).cast("B").cast("I")
        context: Any = c_void_p.from_param(self._context)
        arguments = context, self._export(name), byref(slot), c_size_t.from_param(1), byref(trap)

        def run(argument: int, _owner: object = self) -> int:
            word[0] = argument
            if (error := call(*arguments)) or trap:
                check(error, trap)
            return word[0]

        return run

    def memory_address(self) -> int:
        return int(self._runtime.c.wasmtime_memory_data(self._context, self._memory))

    def memory_size(self) -> int:
        return int(self._runtime.c.wasmtime_memory_data_size(self._context, self._memory))
