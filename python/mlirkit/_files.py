"""Writes a user's file whole or not at all, and changes nothing about it but its content."""

from __future__ import annotations

import contextlib
import io
import os
import stat

_MOST_LINKS = 40


def write(path: str | os.PathLike[str], data: bytes, *, append_to_descriptors: bool = False) -> None:
    """Give a file its content, or raise OSError, which names path if that could not be opened.

    Devices and pipes are written directly. With `append_to_descriptors`, so is a file that
    path reaches through an open descriptor, as /dev/stdout does.
    """
    path = os.fsdecode(path)
    target = _follow_links(path)
    if not os.path.exists(path):
        try:
            _replace(target or path, data, None)
        except OSError as error:
            raise OSError(error.errno, error.strerror, path) if error.filename else error from None
        return
    with open(path, "ab") as file:  # which also keeps a read-only file from being replaced
        status = os.fstat(file.fileno())
        if not stat.S_ISREG(status.st_mode) or (append_to_descriptors and target is None):
            file.write(data)
            return
    if not (target and status.st_nlink == 1 and not _may_be_held(status) and _replace(target, data, status)):
        _overwrite(path, data)


def _may_be_held(status: os.stat_result) -> bool:
    """Say whether someone may mean to read a file through a descriptor, as of a `NamedTemporaryFile`."""
    if not status.st_size:  # perhaps another process; and there is nothing to lose
        return True
    for name in os.listdir("/dev/fd") if os.path.isdir("/dev/fd") else ():
        with contextlib.suppress(OSError, ValueError):
            if os.path.samestat(os.fstat(int(name)), status):
                return True
    return False


def _follow_links(path: str) -> str | None:
    """Return the file that path leads to, which need not exist, or None if the way leads through a descriptor."""
    for _ in range(_MOST_LINKS):
        if path.startswith(("/dev/fd/", "/proc/")):
            return None
        if not os.path.islink(path):
            return path
        path = os.path.join(os.path.dirname(path), os.readlink(path))
    os.stat(path)  # which refuses a cycle
    return path


def _replace(target: str, data: bytes, old: os.stat_result | None) -> bool:
    """Rename a draft to target, which not even a kill can leave half done. Return False if it cannot stand for old."""
    draft = os.path.join(os.path.dirname(target), f".mlirkit-{os.urandom(8).hex()}")
    try:
        with open(draft, "xb", opener=_privately if old else None) as file:
            if old and not _make_alike(draft, target, old):
                return False
            file.write(data)
        os.replace(draft, target)
        return True
    except OSError as error:
        if old and error.filename:  # not the writing failed: the folder may be read-only, or the file a mount point
            return False
        raise
    finally:
        _discard(draft)


def _make_alike(draft: str, target: str, old: os.stat_result) -> bool:
    """Give draft the mode of target. Say whether they then have one owner, mode and set of extended attributes."""
    if not hasattr(os, "listxattr"):  # only Linux shows access lists so
        return False
    os.chmod(draft, stat.S_IMODE(old.st_mode))
    new = os.stat(draft)
    ours, theirs = ({name: os.getxattr(path, name) for name in os.listxattr(path)} for path in (draft, target))
    return (new.st_uid, new.st_gid, new.st_mode, ours) == (old.st_uid, old.st_gid, old.st_mode, theirs)


def _overwrite(path: str, data: bytes) -> None:
    """Write in place, and put the old content back on failure.

    If that fails too, or after a kill, a copy of it lies beside the file.
    """
    with open(path, "r+b", buffering=0) as file:
        old, new = file.readall(), memoryview(data)
        spare, is_whole = f"{os.path.realpath(path)}.old-{os.urandom(8).hex()}", True
        try:
            _keep(spare, old)
            try:
                is_whole = False
                # The file grows first, so that a full disk shows before anything is overwritten.
                _write_at(file, len(old), new[len(old) :])
                _write_at(file, 0, new[: len(old)])
                file.truncate(len(new))
                is_whole = True
            except BaseException:
                with contextlib.suppress(OSError):
                    file.truncate(len(old))
                    _write_at(file, 0, memoryview(old))
                    is_whole = True
                raise
        finally:
            if is_whole:
                _discard(spare)


def _keep(spare: str, content: bytes) -> None:
    """Write content to a new, private file, if the folder takes one."""
    try:
        with open(spare, "xb", buffering=0, opener=_privately) as file:
            _write_at(file, 0, memoryview(content))
    except OSError:
        _discard(spare)  # a part of it would only take room


def _discard(path: str) -> None:
    with contextlib.suppress(OSError):
        os.unlink(path)


def _privately(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _write_at(file: io.FileIO, offset: int, data: memoryview) -> None:
    file.seek(offset)
    while data:
        data = data[file.write(data) :]
    os.fsync(file.fileno())  # some file systems find out only now that they are full
