import os
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from mlirkit._ir.runtime.engine import cache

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
    for age in range(10, 30):
        cache.store(f"key{age}", b"code")
        os.utime(next(cache.entries(f"key{age}")), (age, age))
    assert sorted(int(path.name[3:5]) for path in folder.iterdir()) == list(range(15, 30))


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
    for age in range(30):
        assert cache.store(f"key{age}", b"code")
    assert theirs.exists()
    assert len(list(folder.iterdir())) <= 18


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
