"""The C library in wasmtime's package, called without importing the package.

The import binds the whole C API and takes longer than all of ours, and the package
looks up a function's signature anew for each call.

Run as a script with the library's path, this file compiles a module from its input
to its output. So it imports only the standard library.
"""

from __future__ import annotations

import ctypes
import os
import sys
from ctypes import byref, c_bool, c_size_t, c_void_p
from importlib.util import find_spec

VERSIONS = range(45, 52)
"""The releases for which the prototypes and layouts here are right. `pyproject.toml` has the same bounds."""

PROTOTYPES = {
    "wasi_config_new": ":p",
    "wasm_byte_vec_delete": "p:",
    "wasm_config_new": ":p",
    "wasm_engine_delete": "p:",
    "wasm_engine_new_with_config": "p:p",
    "wasm_functype_new": "pp:p",
    "wasm_trap_delete": "p:",
    "wasm_trap_message": "pp:",
    "wasm_valtype_new": "k:p",
    "wasm_valtype_vec_new": "pnp:",
    "wasmtime_call_future_delete": "p:",
    "wasmtime_call_future_poll": "p:b",
    "wasmtime_config_macos_use_mach_ports_set": "pb:",
    "wasmtime_config_max_wasm_stack_set": "pn:",
    "wasmtime_config_memory_init_cow_set": "pb:",
    "wasmtime_config_native_unwind_info_set": "pb:",
    "wasmtime_config_parallel_compilation_set": "pb:",
    "wasmtime_context_set_wasi": "pp:p",
    "wasmtime_error_delete": "p:",
    "wasmtime_error_message": "pp:",
    "wasmtime_func_call_async": "pppnpnpp:p",
    "wasmtime_func_call_unchecked": "pppnp:p",
    "wasmtime_func_new_unchecked": "pppppp:",
    "wasmtime_instance_export_get": "pppnp:b",
    "wasmtime_instance_new": "pppnpp:p",
    "wasmtime_linker_define_instance": "pppnp:p",
    "wasmtime_linker_define_wasi": "p:p",
    "wasmtime_linker_delete": "p:",
    "wasmtime_linker_instantiate": "ppppp:p",
    "wasmtime_linker_new": "p:p",
    "wasmtime_memory_data": "pp:p",
    "wasmtime_memory_data_size": "pp:n",
    "wasmtime_module_delete": "p:",
    "wasmtime_module_deserialize": "ppnp:p",
    "wasmtime_module_deserialize_file": "ppp:p",
    "wasmtime_module_new": "ppnp:p",
    "wasmtime_module_serialize": "pp:p",
    "wasmtime_store_context": "p:p",
    "wasmtime_store_delete": "p:",
    "wasmtime_store_new": "ppp:p",
    "wasmtime_trap_new": "pn:p",
}
"""The parameters and the result of each C function that is called: a pointer, a size (n), a bool or a kind (k)."""

TYPES = {"p": c_void_p, "n": c_size_t, "b": c_bool, "k": ctypes.c_uint8}

Struct = ctypes.c_uint64 * 16
"""Room for a `wasmtime_instance_t`, a `wasmtime_extern_t`, a `wasmtime_val_t` or a `wasmtime_val_raw_t`."""

PAYLOAD = 8
"""Where the payload is in a `wasmtime_extern_t` or a `wasmtime_val_t`. Before it is the kind, 0 for an i32."""


class Failure(Exception):
    """An error or a trap that wasmtime reported."""


class _Bytes(ctypes.Structure):
    _fields_ = (("size", c_size_t), ("data", c_void_p))


def find() -> str:
    """Return the library's file. Raise ImportError if it is missing, or of a release that is not in VERSIONS."""
    needed = f"wasmtime>={VERSIONS.start},<{VERSIONS.stop}"
    if not ((spec := find_spec("wasmtime")) and spec.origin):
        raise ModuleNotFoundError(f"mlirkit needs wasmtime: pip install '{needed}'", name="wasmtime")
    package = os.path.dirname(spec.origin)
    # importlib.metadata would take longer than the whole start. A frozen application keeps no such record.
    records = [name for name in os.listdir(os.path.dirname(package)) if name.startswith("wasmtime-")]
    versions = [name[len("wasmtime-") : -len(".dist-info")] for name in records if name.endswith(".dist-info")]
    if versions and not {version.partition(".")[0] for version in versions} <= set(map(str, VERSIONS)):
        raise ImportError(f"mlirkit cannot run on wasmtime {' or '.join(versions)}: pip install '{needed}'")
    name = {"win32": "_wasmtime.dll", "darwin": "_libwasmtime.dylib"}.get(sys.platform, "_libwasmtime.so")
    for folder in os.listdir(package):  # one, named for the system and the CPU
        if os.path.isfile(path := os.path.join(package, folder, name)):
            return path
    raise ImportError(f"wasmtime has no library for this machine in {package}")


class Library(ctypes.CDLL):
    """The functions of PROTOTYPES, as attributes. They release the GIL."""

    def __init__(self, path: str) -> None:
        super().__init__(path)
        self.path = path
        for name, prototype in PROTOTYPES.items():
            parameters, _, result = prototype.partition(":")
            function = getattr(self, name)
            function.argtypes, function.restype = [TYPES[letter] for letter in parameters], TYPES.get(result)

    def new_engine(self, *, parallel: bool = False) -> int:
        """Return an engine. One that compiles in parallel starts threads, which last as long as the process."""
        return int(self.wasm_engine_new_with_config(self.new_config(parallel=parallel)))

    def new_config(self, *, parallel: bool = False) -> int:
        """Return the settings of `new_engine`."""
        config = self.wasm_config_new()
        self.wasmtime_config_parallel_compilation_set(config, parallel)
        self.wasmtime_config_macos_use_mach_ports_set(config, False)  # their thread does not survive a fork
        # Windows needs the tables; elsewhere only native profilers do.
        self.wasmtime_config_native_unwind_info_set(config, sys.platform == "win32")
        return int(config)

    def compile(self, wasm: bytes, *, parallel: bool = False) -> bytes:
        """Return a module's machine code, which any engine of `new_engine` can deserialize."""
        engine, module, code = self.new_engine(parallel=parallel), c_void_p(), _Bytes()
        try:
            self.check(self.wasmtime_module_new(engine, wasm, len(wasm), byref(module)))
            self.check(self.wasmtime_module_serialize(module, byref(code)))
            return self._take(code)
        finally:
            if module:
                self.wasmtime_module_delete(module)
            self.wasm_engine_delete(engine)

    def check(self, error: int | None, trap: int | None = None) -> None:
        """Raise Failure for an error or a trap that a call gave, and free that."""
        report = _Bytes()
        if error:
            self.wasmtime_error_message(error, byref(report))
            self.wasmtime_error_delete(error)
        elif trap:
            self.wasm_trap_message(trap, byref(report))
            self.wasm_trap_delete(trap)
        else:
            return
        # The cause is the last line, between the guest's calls and those that RUST_BACKTRACE adds.
        text = self._take(report).rstrip(b"\0").decode(errors="replace")
        raise Failure(text.partition("Stack backtrace:")[0].strip().rpartition("\n")[2].strip())

    def _take(self, vector: _Bytes) -> bytes:
        try:
            return ctypes.string_at(vector.data, vector.size)
        finally:
            self.wasm_byte_vec_delete(byref(vector))


if __name__ == "__main__":
    sys.stdout.buffer.write(Library(sys.argv[1]).compile(sys.stdin.buffer.read(), parallel=True))
