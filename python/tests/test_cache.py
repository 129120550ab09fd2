import os
import sys

import pytest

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
