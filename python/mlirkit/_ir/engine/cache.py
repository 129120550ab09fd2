"""Keeps compiled code between runs. Whatever goes wrong here costs only time."""

from __future__ import annotations

import contextlib
import os
import sys
import zlib
from collections.abc import Iterator

_SUFFIX = ".cwasm"
_KEPT_ENTRIES = 4
_BLOCK = 1 << 18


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


def _checksum(path: str) -> int:
    checksum, block = 0, memoryview(bytearray(_BLOCK))
    with open(path, "rb", buffering=0) as file:
        while size := file.readinto(block):
            checksum = zlib.crc32(block[:size], checksum)
    return checksum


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
            if name.startswith(key) and _is_private(path) and name == _name(key, _checksum(path)):
                yield path


def store(key: str, code: bytes | bytearray) -> None:
    """Add an entry, whole or not at all, and drop the oldest ones."""
    import tempfile

    folder = directory()
    with contextlib.suppress(OSError):
        os.makedirs(folder, mode=0o700, exist_ok=True)
        if not _is_private(folder):
            return
        descriptor, draft = tempfile.mkstemp(dir=folder, suffix=_SUFFIX)
        try:
            with open(descriptor, "wb") as file:
                file.write(code)
            os.replace(draft, os.path.join(folder, _name(key, zlib.crc32(code))))
        except BaseException:
            os.unlink(draft)
            raise
        paths = [os.path.join(folder, name) for name in os.listdir(folder) if name.endswith(_SUFFIX)]
        for path in sorted(paths, key=os.path.getmtime)[:-_KEPT_ENTRIES]:
            os.unlink(path)
