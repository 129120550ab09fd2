import io
import os
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from mlirkit import ir
from mlirkit._ir.engine import cache

pytestmark = pytest.mark.skipif(sys.platform == "emscripten", reason="only wasmtime has a cache")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("MLIRKIT_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_an_entry_is_found_until_it_is_damaged(folder):
    cache.store("key", b"code")
    (entry,) = folder.iterdir()
    assert (list(cache.entries("key")), list(cache.entries("other"))) == ([str(entry)], [])
    entry.write_bytes(b"cod3")
    assert list(cache.entries("key")) == []


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
@pytest.mark.parametrize("loosened", ["folder", "entry"])
def test_what_others_can_write_is_not_run(folder, loosened):
    cache.store("key", b"code")
    os.chmod(folder if loosened == "folder" else next(folder.iterdir()), 0o777)
    assert list(cache.entries("key")) == []


def test_an_unusable_folder_is_no_error(folder):
    folder.write_text("a file is in the way")
    cache.store("key", b"code")
    assert list(cache.entries("key")) == []


def test_only_the_newest_entries_stay(folder):
    for age in range(10):
        cache.store(f"key{age}", b"code")
        os.utime(next(cache.entries(f"key{age}")), (age, age))
    assert sorted(path.name[:4] for path in folder.iterdir()) == ["key6", "key7", "key8", "key9"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_a_new_folder_and_its_entries_are_private(folder):
    previous = os.umask(0)
    try:
        assert cache.store("key", b"code")
    finally:
        os.umask(previous)
    assert [path.stat().st_mode & 0o777 for path in (folder, *folder.iterdir())] == [0o700, 0o600]


@pytest.mark.skipif(sys.platform == "win32", reason="needs pipes and links")
def test_what_is_no_entry_is_passed_over_and_the_files_of_others_stay(folder):
    cache.store("key", b"code")
    (entry,) = folder.iterdir()
    os.mkfifo(folder / cache._name("key", 1))
    (folder / cache._name("key", 2)).mkdir()
    (folder / cache._name("key", 3)).symlink_to("nowhere")
    (theirs := folder / "theirs.cwasm").write_bytes(b"")
    assert list(cache.entries("key")) == [str(entry)]
    for age in range(10):
        assert cache.store(f"key{age}", b"code")
    assert theirs.exists()
    assert len(list(folder.iterdir())) <= 7


def test_a_failed_write_leaves_nothing(folder, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(os, "replace", refuse)
    assert not cache.store("key", b"code")
    assert list(folder.iterdir()) == []


def test_writers_that_contend_leave_one_whole_entry(folder):
    code = bytes(range(256)) * 4096
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: cache.store("key", code), range(32)))
    assert [path.read_bytes() for path in folder.iterdir()] == [code]


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def start(folder, tmp_path, monkeypatch):
    """Compiles or finds a tiny module as a start does the core. Returns what a terminal shows."""
    import wasmtime

    from mlirkit._ir.engine import wasmtime_guest

    def run(export="a", screen=Terminal):
        (tmp_path / "tiny.wasm").write_bytes(wasmtime.wat2wasm(f'(module (func (export "{export}")))'))
        with monkeypatch.context() as patch:
            patch.setenv("MLIRKIT_WASM", str(tmp_path / "tiny.wasm"))
            patch.setattr(sys, "stderr", screen())
            assert [found.name for found in wasmtime_guest._compile(wasmtime.Engine()).exports] == [export]
            return sys.stderr.getvalue()

    return run


def test_the_first_start_of_each_module_says_so_on_a_terminal(start):
    assert ["compiling" in start(export) for export in "aabab"] == [True, False, True, False, False]
    assert start("c", screen=io.StringIO) == ""


def test_code_that_the_engine_refuses_costs_one_compilation(start, folder):
    start()
    (entry,) = folder.iterdir()
    entry.unlink()
    cache.store(entry.name.partition("-")[0], b"the code of another machine")
    assert ["compiling" in start() for _ in range(2)] == [True, False]


def test_a_terminal_hears_why_each_start_compiles(start, folder):
    folder.write_text("a file is in the way")
    assert "MLIRKIT_CACHE_DIR" in start()


def test_requests_bypass_the_slow_calls_of_the_pinned_wasmtime(context, monkeypatch):
    module = ir.Module.create()
    monkeypatch.delattr("wasmtime.Func.__call__")
    assert module.operation.verify()
