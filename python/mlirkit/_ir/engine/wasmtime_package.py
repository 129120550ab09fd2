"""Drives wasmtime through its Python API. This is the only module that imports wasmtime."""

from __future__ import annotations

import contextlib
import ctypes
import os
from collections.abc import Callable, Iterator
from typing import Any

import wasmtime

from . import wasmtime_library as library
from .guest import Trap, cause


def _simplified(declared: Any) -> Any:
    is_pointer = declared is not None and issubclass(declared, ctypes._Pointer | ctypes._CFuncPtr)  # type: ignore[attr-defined]
    return ctypes.c_void_p if is_pointer else declared


def vouches_for(path: str) -> bool:
    """Say whether the package loads this library, and declares its functions and structs as we take them to be."""
    try:
        ffi: Any = wasmtime._ffi
        for name, prototype in library.PROTOTYPES.items():
            parameters, _, result = prototype.partition(":")
            function = getattr(ffi.dll, name)
            declared = [_simplified(each) for each in (*function.argtypes, function.restype)]
            if declared != [library.TYPES.get(letter) for letter in (*parameters, result)]:
                return False
        structs = ffi.wasmtime_instance_t, ffi.wasmtime_extern_t, ffi.wasmtime_val_raw_t
        fit = all(ctypes.sizeof(struct) <= ctypes.sizeof(library.Struct) for struct in structs)
        return fit and ffi.wasmtime_extern_t.of.offset == library.PAYLOAD and os.path.samefile(ffi.filename, path)
    except (AttributeError, OSError, TypeError):
        return False


@contextlib.contextmanager
def _trapping() -> Iterator[None]:
    try:
        yield
    except (wasmtime.WasmtimeError, wasmtime.Trap) as error:
        raise Trap(cause(str(error))) from None


class PackageRuntime:
    """An engine and its one module."""

    origin = wasmtime.__file__
    module: wasmtime.Module

    def __init__(self, settings: dict[str, bool]) -> None:
        config = wasmtime.Config()
        for name, value in settings.items():
            setattr(config, name, value)  # has no effect in a version without that setting
        self.linker = wasmtime.Linker(wasmtime.Engine(config))
        self.linker.define_wasi()

    def load(self, entry: str) -> None:
        with _trapping():
            self.module = wasmtime.Module.deserialize_file(self.linker.engine, entry)

    def compile(self, wasm: bytes) -> bytes:
        with _trapping():
            self.module = wasmtime.Module(self.linker.engine, wasm)
            return bytes(self.module.serialize())

    def instantiate(self) -> PackageInstance:
        with _trapping():
            return PackageInstance(self)


class PackageInstance:
    def __init__(self, runtime: PackageRuntime) -> None:
        self._store = store = wasmtime.Store(runtime.linker.engine)
        store.set_wasi(wasmtime.WasiConfig())
        self._exports: Any = runtime.linker.instantiate(store, runtime.module).exports(store)

    def function(self, name: str) -> Callable[[int], int]:
        function, store = self._exports[name], self._store
        count = len(function.type(store).params)

        def run(argument: int) -> int:
            with _trapping():
                return int(function(store, *[argument] * count) or 0) & 0xFFFFFFFF

        return run

    def memory_address(self) -> int:
        return ctypes.addressof(self._exports["memory"].data_ptr(self._store).contents)

    def memory_size(self) -> int:
        return int(self._exports["memory"].data_len(self._store))
