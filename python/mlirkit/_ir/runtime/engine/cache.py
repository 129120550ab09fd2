"""Keeps compiled code between runs. Whatever goes wrong here costs only time."""

from __future__ import annotations

import contextlib
import os
import stat
import sys
import zlib
from collections.abc import Iterator

_SUFFIX = ".mlirkit.cwasm"  # old entries are deleted, and the folder may hold the files of others
_KEPT_ENTRIES = 15  # the base and the four parts, of three builds


def directory() -> str:
    """Return the user's cache folder, which need not exist."""
    if chosen := os.environ.get("MLIRKIT_CACHE_DIR"):
        return chosen
    if sys.platform == "win32":
        base = os.environ.get("LOCALAPPDATA") or os.path.expanduser("~")
    elif sys.platform == "darwin":
        base = os.path.expanduser("~/Library/Caches")
    else:
        base = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return os.path.join(base, "mlirkit")


def _is_private(path: str) -> bool:
    """Say whether only this user can have written path: entries are run as code."""
    if sys.platform == "win32":
        return True
    status = os.stat(path)
    return status.st_uid == os.geteuid() and not status.st_mode & 0o022


def _is_private_file(path: str) -> bool:
    return stat.S_ISREG(os.lstat(path).st_mode) and _is_private(path)  # reading a pipe would never end


def _checksum(path: str) -> int:
    import mmap

    with open(path, "rb", buffering=0) as file:
        try:
            with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as mapped:  # twice as fast as reading
                return zlib.crc32(mapped)
        except (OSError, ValueError):  # it is empty, or cannot be mapped
            return zlib.crc32(file.read())


def _name(key: str, checksum: int) -> str:
    return f"{key}-{checksum:08x}{_SUFFIX}"


def entries(key: str) -> Iterator[str]:
    """Yield the paths of the undamaged entries for key."""
    folder = directory()
    with contextlib.suppress(OSError):
        if not _is_private(folder):
            return
        for name in os.listdir(folder):
            path = os.path.join(folder, name)
            with contextlib.suppress(OSError):
                if name.startswith(key) and _is_private_file(path) and name == _name(key, _checksum(path)):
                    yield path


def store(key: str, code: bytes) -> bool:
    """Add an entry, whole or not at all, and drop the oldest ones. Say whether it was added."""
    import tempfile

    folder, name = directory(), _name(key, zlib.crc32(code))
    try:
        os.makedirs(folder, mode=0o700, exist_ok=True)
        if not _is_private(folder):
            return False
        descriptor, draft = tempfile.mkstemp(dir=folder, suffix=_SUFFIX)
        try:
            with open(descriptor, "wb") as file:
                file.write(code)
            os.replace(draft, os.path.join(folder, name))
        except BaseException:
            os.unlink(draft)
            raise
    except OSError:
        return False
    _drop_oldest(folder, name)
    return True


def _drop_oldest(folder: str, newest: str) -> None:
    """Another process may be doing the same, and its clock may be ahead of ours."""
    with contextlib.suppress(OSError):
        paths = [os.path.join(folder, name) for name in os.listdir(folder) if name.endswith(_SUFFIX) and name != newest]
        for path in sorted(paths, key=lambda path: os.lstat(path).st_mtime)[: 1 - _KEPT_ENTRIES]:
            with contextlib.suppress(OSError):
                os.unlink(path)
