"""Keeps compiled code between runs. Whatever goes wrong here costs only time."""

from __future__ import annotations

import contextlib
import os
import stat
import sys
import time
import zlib
from collections.abc import Iterator

_SUFFIX = ".mlirkit.cwasm"  # old entries are deleted, and the folder may hold the files of others
_KEPT_ENTRIES = 4
_CLOCK_TICK = 2.0  # seconds, on the coarsest file systems

is_in_use = False
"""Whether this process has started the core."""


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


def _key(checksum: int, size: int) -> str:
    return f"{checksum:08x}{size:08x}"


def contents_key(module: bytes) -> str:
    """Return a module's part of a key."""
    return _key(zlib.crc32(module), len(module))


def module_key(path: str) -> str:
    """Return the `contents_key` of a file, which is read only if it has changed since the last time."""
    status = os.stat(path)
    # No program can set the time of the last change, but Windows gives that of creation instead.
    is_settled = sys.platform != "win32" and time.time() - status.st_ctime > _CLOCK_TICK
    state = f"{status.st_dev:x}.{status.st_ino:x}.{status.st_size:x}.{status.st_mtime_ns:x}.{status.st_ctime_ns:x}"
    if is_settled and (known := recall(state, "key")):
        return known.decode()
    key = _key(_checksum(path), status.st_size)
    if is_settled and os.access(directory(), os.W_OK):
        remember(state, "key", key.encode())
    return key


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
    return _write(_name(key, zlib.crc32(code)), _SUFFIX, code)


def recall(key: str, kind: str) -> bytes | None:
    """Return what was last remembered under key, if that is still there and undamaged."""
    folder = directory()
    with contextlib.suppress(OSError):
        if _is_private(folder) and _is_private_file(path := os.path.join(folder, f"{key}.mlirkit.{kind}")):
            with open(path, "rb", buffering=0) as file:
                seal, data = file.read(4), file.read()
            if seal == _seal(key, data):
                return data
    return None


def remember(key: str, kind: str, data: bytes) -> None:
    """Keep data for `recall`, and drop the oldest of its kind."""
    _write(f"{key}.mlirkit.{kind}", f".mlirkit.{kind}", _seal(key, data) + data)


def _seal(key: str, data: bytes) -> bytes:
    return zlib.crc32(data, zlib.crc32(key.encode())).to_bytes(4, "little")


def _write(name: str, suffix: str, data: bytes) -> bool:
    import tempfile

    folder = directory()
    try:
        os.makedirs(folder, mode=0o700, exist_ok=True)
        if not _is_private(folder):
            return False
        descriptor, draft = tempfile.mkstemp(dir=folder, suffix=suffix)
        try:
            with open(descriptor, "wb") as file:
                file.write(data)
            os.replace(draft, os.path.join(folder, name))
        except BaseException:
            os.unlink(draft)
            raise
    except OSError:
        return False
    _drop_oldest(folder, suffix, name)
    return True


def _drop_oldest(folder: str, suffix: str, newest: str) -> None:
    """Another process may be doing the same, and its clock may be ahead of ours."""
    with contextlib.suppress(OSError):
        paths = [os.path.join(folder, name) for name in os.listdir(folder) if name.endswith(suffix) and name != newest]
        for path in sorted(paths, key=lambda path: os.lstat(path).st_mtime)[: 1 - _KEPT_ENTRIES]:
            with contextlib.suppress(OSError):
                os.unlink(path)
