"""Whatever writes a user's file changes only its content, and that whole or not at all."""

import os
import stat
import subprocess
import sys

import pytest

from mlirkit import _files, ir
from mlirkit._cli import main

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs owners, attributes and limits")

MARKS = {
    "nothing": lambda path: None,
    "a hard link": lambda path: os.link(path, path.with_name("link")),
    "an owner": lambda path: os.chown(path, os.getuid() + 1, os.getgid() + 1),
    "an attribute": lambda path: os.setxattr(path, "user.note", b"kept"),
}


@pytest.fixture(params=MARKS)
def path(request, tmp_path):
    (path := tmp_path / "f").write_bytes(b"module{}")
    path.chmod(0o640)
    try:
        MARKS[request.param](path)
    except OSError as error:
        pytest.skip(error.strerror)
    return path


def all_but_content(path):
    status = path.stat()
    return status.st_uid, status.st_gid, status.st_mode, status.st_nlink, os.listxattr(path), os.listdir(path.parent)


def with_room_for(size, write):
    import resource

    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        return write()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def test_only_the_content_changes(path):
    before = all_but_content(path)
    assert main(["opt", str(path), "-o", str(path)]) == 0
    assert (path.read_bytes(), all_but_content(path)) == (b"module {\n}\n\n", before)
    _files.write(path, b"less")
    assert (path.read_bytes(), all_but_content(path)) == (b"less", before)


@pytest.mark.parametrize("size", [0, 7, 10])
def test_a_write_that_fails_leaves_the_file_whole(path, size, capsys):
    before, module = all_but_content(path), ir.Module.parse("", ir.Context())
    assert with_room_for(size, lambda: main(["opt", str(path), "-o", str(path)])) == 1
    assert capsys.readouterr().err == f"mlirkit opt: cannot write output file '{path}': File too large\n"
    for write in lambda: module.operation.write_bytecode(path), lambda: _files.write(path, b"8 others"[: size + 1] * 2):
        with pytest.raises(OSError, match="too large"):
            with_room_for(size, write)
    assert (path.read_bytes(), all_but_content(path)) == (b"module{}", before)


def test_ctrl_c_in_the_middle_of_overwriting_puts_the_content_back(tmp_path, monkeypatch):
    (path := tmp_path / "f").write_bytes(b"old")
    os.link(path, tmp_path / "link")

    def interrupt(_):
        if path.read_bytes() == b"newer":
            raise KeyboardInterrupt

    monkeypatch.setattr(os, "fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        _files.write(path, b"newer")
    assert path.read_bytes() == b"old"


def test_a_new_file_is_whole_or_absent(tmp_path):
    with pytest.raises(OSError, match="too large"):
        with_room_for(2, lambda: _files.write(tmp_path / "f", b"new"))
    with pytest.raises(FileNotFoundError, match=r"absent/f'$"):
        _files.write(tmp_path / "absent/f", b"new")
    assert os.listdir(tmp_path) == []


def test_symbolic_links_stay(tmp_path):
    (link := tmp_path / "link").symlink_to("f")
    (cycle := tmp_path / "cycle").symlink_to("cycle")
    for content in b"made", b"changed":
        _files.write(link, content)
        assert (link.is_symlink(), (tmp_path / "f").read_bytes()) == (True, content)
    with pytest.raises(OSError, match="symbolic links"):
        _files.write(cycle, b"")
    assert cycle.is_symlink()


def test_only_the_driver_appends_through_a_descriptor(tmp_path):
    (path := tmp_path / "f").write_bytes(b"")
    with open(path, "ab") as file:
        through = f"/dev/fd/{file.fileno()}"
        for content in b"// one\n", b"// two\n":
            _files.write(through, content)
        assert main(["opt", str(path), "-o", through]) == 0
    assert path.read_bytes() == b"// two\nmodule {\n}\n\n"


def test_a_file_that_is_open_gets_the_data(tmp_path):
    with open(tmp_path / "held", "w+b", buffering=0) as file:
        for data in b"the first", b"second":
            _files.write(file.name, data)
            file.seek(0)
            assert file.read() == data


def test_a_kill_while_writing_in_place_leaves_a_private_copy_of_the_old_content(tmp_path):
    path = tmp_path / "f"
    path.write_bytes(b"old content")
    os.link(path, tmp_path / "link")
    script = """
import os, sys
from mlirkit import _files
write = _files._write_at
def write_and_die(file, offset, data):
    write(file, offset, data)
    if data == b"new":
        os._exit(9)
_files._write_at = write_and_die
_files.write(sys.argv[1], b"new")
"""
    assert subprocess.run([sys.executable, "-c", script, path], check=False).returncode == 9
    (spare,) = tmp_path.glob("f.old-*")
    assert (path.read_bytes(), spare.read_bytes()) == (b"new content", b"old content")
    assert stat.S_IMODE(spare.stat().st_mode) == 0o600


@pytest.mark.parametrize("error", [OSError, KeyboardInterrupt])
def test_the_copy_stays_if_the_old_content_cannot_be_put_back(tmp_path, monkeypatch, error):
    (path := tmp_path / "f").write_bytes(b"old content")
    os.link(path, tmp_path / "link")
    write = _files._write_at

    def fail_once_damaged(file, offset, data):
        if path.read_bytes() == b"old content":
            write(file, offset, data)
        if path.read_bytes() != b"old content":
            raise error

    monkeypatch.setattr(_files, "_write_at", fail_once_damaged)
    with pytest.raises(error):
        _files.write(path, b"new")
    assert [spare.read_bytes() for spare in tmp_path.glob("f.old-*")] == [b"old content"]
