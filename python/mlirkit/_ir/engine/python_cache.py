"""Keeps the package's own bytecode in the cache, where Python cannot keep it in `__pycache__`.

An installation that is read-only, or is run with PYTHONDONTWRITEBYTECODE, would otherwise
compile its modules at each start, which takes longer than all the rest of it.
"""

from __future__ import annotations

import atexit
import marshal
import os
import sys
import zlib
from importlib import machinery, util
from typing import Any

from . import cache

# By file, the hash of its source and its marshalled code.
_compiled: dict[str, tuple[bytes, bytes]] = {}
_added: set[str] = set()


class _Loader(machinery.SourceFileLoader):
    def source_to_code(self, data: Any, path: Any, *args: Any, **kwargs: Any) -> Any:  # type: ignore[override]
        if kwargs or not isinstance(data, bytes):  # the caller is not the import system
            return super().source_to_code(data, path, *args, **kwargs)
        source_hash = util.source_hash(data)
        if (known := _compiled.get(path)) and known[0] == source_hash:
            return marshal.loads(known[1])
        code = super().source_to_code(data, path, *args)
        _compiled[path] = source_hash, marshal.dumps(code)
        _added.add(path)
        return code


def _save(key: str) -> None:
    if _added and cache.is_in_use:  # importing alone writes nothing
        cache.remember(key, "python", marshal.dumps(dict(_compiled)))


def install(package: str) -> None:
    """Have the modules below a folder come from the cache, and add new ones to it at exit."""
    # Modules from an archive, a frozen application or an instrumenting loader are left to that.
    if sys.platform == "emscripten" or type(__spec__.loader) is not machinery.SourceFileLoader:
        return
    key = f"{zlib.crc32(os.fsencode(package)):08x}.{util.MAGIC_NUMBER.hex()}.{sys.flags.optimize}"
    if kept := cache.recall(key, "python"):
        _compiled.update(marshal.loads(kept))
    atexit.register(_save, key)

    def is_ours(folder: object) -> bool:
        return isinstance(folder, str) and (folder + os.sep).startswith(package + os.sep)

    def finder_for(folder: str) -> machinery.FileFinder:
        if not (is_ours(folder) and os.path.isdir(folder)):
            raise ImportError("not a folder of mlirkit", path=folder)
        return machinery.FileFinder(
            folder,
            (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES),
            (_Loader, machinery.SOURCE_SUFFIXES),
            (machinery.SourcelessFileLoader, machinery.BYTECODE_SUFFIXES),
        )

    sys.path_hooks.insert(0, finder_for)
    for folder in filter(is_ours, list(sys.path_importer_cache)):
        sys.path_importer_cache.pop(folder, None)
