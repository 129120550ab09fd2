"""The two ways to drive wasmtime, and how a start chooses one and finds its code."""

import ctypes
import io
import os
import subprocess
import sys

import pytest

from mlirkit import ir
from mlirkit._ir.engine import cache
from mlirkit._ir.engine.guest import Trap

wasmtime = pytest.importorskip("wasmtime")

from mlirkit._ir.engine import wasmtime_guest, wasmtime_library, wasmtime_package  # noqa: E402

# Answers each request with its size and then the request itself, and traps on one of 12 bytes.
ECHO = """(module
  (import "wasi_snapshot_preview1" "sched_yield" (func (result i32)))
  (memory (export "memory") 64)
  (func (export "_initialize"))
  (func (export "mlirkit_version") (result i32) (i32.const {version}))
  (func (export "mlirkit_reserve") (param i32) (result i32) (select (i32.const 0) (i32.const 16) (local.get 0)))
  (func (export "mlirkit_run") (param i32) (result i32)
    (if (i32.eq (local.get 0) (i32.const 12)) (then unreachable))
    (i32.store (i32.const 8) (local.get 0))
    (i32.store (i32.const 12) (local.get 0))
    (i32.const 4)))"""


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("MLIRKIT_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture(params=["library", "no library", "changed library"])
def way(request, monkeypatch):
    """The class of runtime that a start should choose."""
    if request.param == "library":
        return wasmtime_library.LibraryRuntime
    if request.param == "no library":
        monkeypatch.setattr(wasmtime_library, "find", lambda: None)
    else:
        monkeypatch.setitem(wasmtime_library.PROTOTYPES, "wasmtime_store_new", "pp:p")
    return wasmtime_package.PackageRuntime


@pytest.fixture
def start(folder, way, tmp_path, monkeypatch):
    """Starts a tiny module as the core is started. Returns the guest, and what a terminal shows."""

    def run(version=1, screen=Terminal, wasm=None):
        if wasm is None:
            wasm = wasmtime.wat2wasm(ECHO.format(version=version))
        (tmp_path / "tiny.wasm").write_bytes(wasm)
        with monkeypatch.context() as patch:
            patch.setenv("MLIRKIT_WASM", str(tmp_path / "tiny.wasm"))
            patch.setattr(sys, "stderr", screen())
            patch.setattr(wasmtime_guest, "_runtime", None)
            guest = wasmtime_guest.start()
            assert (guest.version(), type(wasmtime_guest._runtime)) == (version, way)
            return guest, sys.stderr.getvalue()

    return run


def test_the_first_start_of_each_module_says_so_on_a_terminal(start):
    assert ["compiling" in start(version)[1] for version in (1, 1, 2, 1, 2)] == [True, False, True, False, False]
    assert start(3, screen=io.StringIO)[1] == ""


def test_code_that_the_engine_refuses_costs_one_compilation(start, folder):
    start()
    (entry,) = folder.glob("*.cwasm")
    entry.unlink()
    cache.store(entry.name.partition("-")[0], b"the code of another machine")
    assert ["compiling" in start()[1] for _ in range(2)] == [True, False]


def test_a_terminal_hears_why_each_start_compiles(start, folder):
    folder.write_text("a file is in the way")
    assert "MLIRKIT_CACHE_DIR" in start()[1]


@pytest.mark.parametrize("wasm", [b"", b"\0asm and no more"])
def test_a_damaged_module_is_named(start, wasm):
    with pytest.raises(RuntimeError, match=r"cannot compile .*tiny\.wasm: \S"):
        start(wasm=wasm)


def test_requests_replies_and_traps_get_through(start):
    guest, _ = start()
    assert guest.run(b"head", b"") == (4, b"head")
    assert guest.run(b"head", memoryview(b"abc")) == (8, b"headabc\0")
    assert guest.memory_size() == 64 << 16
    with pytest.raises(MemoryError, match="4 MiB is more"):
        guest.run(b"head", bytes(4 << 20))
    with pytest.raises(Trap, match=r"^wasm trap: .*unreachable.* executed$"):
        guest.run(bytes(12), b"")


@pytest.mark.parametrize("change", ["result", "function", "struct", "file", "layer"])
def test_the_package_does_not_vouch_for_a_library_that_has_changed(change, monkeypatch):
    path = wasmtime_library.find()
    assert wasmtime_package.vouches_for(path)
    if change == "result":
        monkeypatch.setitem(wasmtime_library.PROTOTYPES, "wasmtime_store_delete", "p:p")
    elif change == "function":
        monkeypatch.setitem(wasmtime_library.PROTOTYPES, "wasmtime_gone", ":")
    elif change == "struct":
        monkeypatch.setattr(wasmtime._ffi, "wasmtime_instance_t", ctypes.c_char * 1000)
    elif change == "file":
        path = __file__
    else:
        monkeypatch.delattr(wasmtime, "_ffi")
    assert not wasmtime_package.vouches_for(path)


def test_the_core_runs_through_the_package_too(monkeypatch):
    ir.Module.parse("", ir.Context())  # which leaves an entry that serves the package as well
    runtime = wasmtime_package.PackageRuntime(wasmtime_guest._settings())
    runtime.load(wasmtime_guest._choose(cache.module_key(wasmtime_guest.module_path()))[2][0])
    monkeypatch.setattr(wasmtime_guest, "_runtime", runtime)
    monkeypatch.setattr(ir.Context, "_pool", type(ir.Context._pool)())
    module = ir.Module.parse("func.func private @f()" + " " * (1 << 20), ir.Context())
    assert str(module) == "module {\n  func.func private @f()\n}\n"
    assert isinstance(module.context._instance._guest._instance, wasmtime_package.PackageInstance)


def test_only_the_first_start_imports_the_package(folder, tmp_path):
    (tmp_path / "tiny.wasm").write_bytes(wasmtime.wat2wasm(ECHO.format(version=1)))
    code = "import sys; from mlirkit._ir.engine.wasmtime_guest import start; start(); print('wasmtime' in sys.modules)"
    environment = {**os.environ, "MLIRKIT_WASM": str(tmp_path / "tiny.wasm")}
    printed = [subprocess.check_output([sys.executable, "-c", code], env=environment, text=True) for _ in range(2)]
    assert printed == ["True\n", "False\n"]
