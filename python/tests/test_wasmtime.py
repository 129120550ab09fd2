"""How a start finds wasmtime and its compiled code, and calls into it."""

import ctypes
import io
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from mlirkit._ir.runtime.engine import cache
from mlirkit._ir.runtime.engine.guest import Trap

wasmtime = pytest.importorskip("wasmtime")

from mlirkit._ir.runtime.engine import wasmtime_api, wasmtime_guest  # noqa: E402

# Answers each request with its size and then the request itself, and traps on one of 12 bytes.
ECHO = """(module
  (import "wasi_snapshot_preview1" "sched_yield" (func (result i32)))
  (memory (export "memory") 64)
  (func (export "_initialize"))
  (func (export "mlirkit_peek") unreachable)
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


@pytest.fixture
def start(folder, tmp_path, monkeypatch):
    """Starts a tiny module as the core is started. Returns the guest, and what a terminal shows."""

    def run(version=1, screen=Terminal, wasm=None):
        if wasm is None:
            wasm = wasmtime.wat2wasm(ECHO.format(version=version))
        (tmp_path / "tiny.wasm").write_bytes(wasm)
        with monkeypatch.context() as patch:
            patch.setenv("MLIRKIT_WASM", str(tmp_path / "tiny.wasm"))
            patch.setattr(sys, "stderr", screen())
            patch.setattr(wasmtime_guest, "_core", None)
            guest = wasmtime_guest.start()
            assert guest.version() == version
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
    assert guest.run(b"head", b"", False) == (4, b"head")
    assert guest.run(b"head", memoryview(b"abc"), False) == (8, b"headabc\0")
    assert guest.memory_size() == 64 << 16
    with pytest.raises(MemoryError, match="4 MiB is more"):
        guest.run(b"head", bytes(4 << 20), False)
    with pytest.raises(Trap, match=r"^wasm trap: .*unreachable.* executed$"):
        guest.run(bytes(12), b"", False)


def test_a_brief_call_gets_its_answer_or_its_trap(start):
    guest, _ = start()
    run = guest._instance.brief_function("mlirkit_run")
    assert [run(8), run(16), guest._bytes[8]] == [4, 4, 16]
    with pytest.raises(Trap, match="unreachable"):
        run(12)
    with pytest.raises(Trap, match="unreachable"):
        guest.peek(0, 0, 0, 0)


@pytest.mark.parametrize("executable", [None, "application", "missing/python", "frozen/python"])
def test_the_module_compiles_where_no_python_can_be_started(start, executable, tmp_path, monkeypatch):
    if executable in ("application", "frozen/python"):  # which must not be started
        (program := tmp_path / executable).parent.mkdir(exist_ok=True)
        program.write_text("#!/bin/sh\necho started\n")
        program.chmod(0o700)
    monkeypatch.setattr(sys, "frozen", executable == "frozen/python", raising=False)
    monkeypatch.setattr(sys, "executable", executable and str(tmp_path / executable))
    assert start()[0].run(b"head", b"", False) == (4, b"head")


def test_our_prototypes_and_layouts_are_those_of_the_package():
    def simplified(declared):
        is_pointer = declared is not None and issubclass(declared, ctypes._Pointer | ctypes._CFuncPtr)
        return ctypes.c_void_p if is_pointer else declared

    ffi = wasmtime._ffi
    assert os.path.samefile(wasmtime_api.find(), ffi.filename)
    for name, prototype in wasmtime_api.PROTOTYPES.items():
        parameters, _, result = prototype.partition(":")
        function = getattr(ffi.dll, name)
        declared = [simplified(each) for each in (*function.argtypes, function.restype)]
        assert declared == [wasmtime_api.TYPES.get(letter) for letter in (*parameters, result)], name
    for struct in ffi.wasmtime_instance_t, ffi.wasmtime_extern_t, ffi.wasmtime_val_t, ffi.wasmtime_val_raw_t:
        assert ctypes.sizeof(struct) <= ctypes.sizeof(wasmtime_api.Struct)
    assert ffi.wasmtime_extern_t.of.offset == ffi.wasmtime_val_t.of.offset == wasmtime_api.PAYLOAD
    assert ffi.WASMTIME_I32.value == 0


def test_the_wheel_and_the_tests_have_the_bounds_of_the_code():
    root, versions = Path(__file__).parents[2], wasmtime_api.VERSIONS
    assert f'"wasmtime>={versions.start},<{versions.stop};' in (root / "pyproject.toml").read_text()
    tested = re.findall(r"^wasmtime==(\d+)", (root / "python/requirements-dev.txt").read_text(), re.MULTILINE)
    assert tested == [str(versions[0]), str(versions[-1])]


@pytest.mark.parametrize("major", [wasmtime_api.VERSIONS.start - 1, wasmtime_api.VERSIONS.stop])
def test_another_release_of_wasmtime_is_refused(major, tmp_path, monkeypatch):
    (tmp_path / f"wasmtime-{major}.0.1.dist-info").mkdir()
    (tmp_path / "wasmtime").mkdir()
    (tmp_path / "wasmtime/__init__.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "wasmtime")
    with pytest.raises(ImportError, match=rf"cannot run on wasmtime {major}\.0\.1: pip install 'wasmtime>=\d+,<\d+'"):
        wasmtime_api.find()


def test_a_missing_wasmtime_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "wasmtime", None)
    with pytest.raises(ModuleNotFoundError, match="needs wasmtime: pip install"):
        wasmtime_api.find()


@pytest.mark.skipif(sys.platform != "linux", reason="counts threads in /proc")
def test_no_start_imports_the_package_or_leaves_a_thread(folder, tmp_path):
    (tmp_path / "tiny.wasm").write_bytes(wasmtime.wat2wasm(ECHO.format(version=1)))
    code = f"""import os, sys, {wasmtime_guest.__name__} as guest
guest.start()
print("wasmtime" in sys.modules, len(os.listdir("/proc/self/task")))"""
    environment = {**os.environ, "MLIRKIT_WASM": str(tmp_path / "tiny.wasm")}
    printed = [subprocess.check_output([sys.executable, "-c", code], env=environment, text=True) for _ in range(2)]
    assert printed == ["False 1\n"] * 2
