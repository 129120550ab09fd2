"""Runs the core on wasmtime."""

from __future__ import annotations

import contextlib
import ctypes
import os
import sys
import zlib
from typing import Any

from .. import forks, protocol
from . import cache, parts, wasmtime_api
from .guest import REPLY_HEADER, Guest, Trap, last_words, too_large
from .wasmtime_api import Failure
from .wasmtime_instance import Engine, ModuleInstance

_LONGEST_BRIEF = 2048  # bytes of a request for which other threads wait

_core: _Core | None = None
_unpack_reply = REPLY_HEADER.unpack_from
_HEADER_SIZE, _FIXED_AREA, _PART_MISSING = REPLY_HEADER.size, protocol.FIXED_AREA, protocol.STATUS_PART_MISSING


def _engine_key(library: str) -> str:
    """Tell engines and kinds of CPU apart, by the library's file. Its folder is named for the CPU.

    wasmtime itself refuses the code of another version, or code that needs a feature which this CPU lacks.
    """
    return f"{zlib.crc32(os.fsencode(library)):08x}{os.path.getsize(library):08x}"


def _announce(text: str) -> None:
    """Say on a terminal what the user is waiting for."""
    with contextlib.suppress(AttributeError, OSError, ValueError):  # it may be absent or closed
        if sys.stderr.isatty():
            print(f"mlirkit: {text}", file=sys.stderr, flush=True)


class _Core:
    """The base and the parts of the core, each loaded when it is first needed."""

    def __init__(self) -> None:
        if sys.byteorder != "little" or sys.maxsize < 1 << 32:
            raise RuntimeError("mlirkit needs a 64-bit, little-endian machine")
        self.engine = Engine(wasmtime_api.Library(wasmtime_api.find()))
        self._pieces = parts.pieces()
        self._loaded: dict[int, ctypes.c_void_p] = {}

    def code(self, part: int) -> ctypes.c_void_p:
        with forks.starting:
            if part not in self._loaded:
                self._loaded[part] = self._load(self._pieces[part], parts.PURPOSES[part])
            return self._loaded[part]

    def _load(self, piece: parts.Piece, purpose: str) -> ctypes.c_void_p:
        """Return a module, from the cache or else compiled."""
        key = piece.key + _engine_key(self.engine.c.path)
        for entry in cache.entries(key):
            with contextlib.suppress(Failure):
                return self.engine.load_file(entry)
        from .wasmtime_compiler import compile_module

        _announce(f"compiling {purpose} for this machine, once")
        try:
            module = self.engine.load(code := compile_module(self.engine.c, piece.read()))
        except Failure as error:
            raise RuntimeError(f"cannot compile {piece.path}: {error}") from None
        if not cache.store(key, code):
            folder = cache.directory()
            _announce(f"{folder} is no private, writable folder, so each start compiles; see MLIRKIT_CACHE_DIR")
        return module


def _loaded() -> _Core:
    global _core
    with forks.starting:
        if _core is None:
            _core = _Core()
        return _core


class WasmtimeGuest(Guest):
    def __init__(self) -> None:
        self.failure = ""  # each request reads it, which is quicker from here than from the class
        self._core = core = _loaded()
        base = core.code(parts.BASE)
        try:
            self._instance = instance = ModuleInstance(core.engine, base)
            instance.function("_initialize", parameters=0, results=0)(0)
        except (Failure, Trap) as error:
            reason = f"cannot start an instance of the core, which reserves over 4 GiB of addresses: {error}"
            raise MemoryError(reason) from None
        self._reserve = instance.function("mlirkit_reserve")
        self._run, self._run_briefly = instance.function("mlirkit_run"), instance.brief_function("mlirkit_run")
        self._fixed_area = self._reserve(0)
        # On 64-bit hosts wasmtime reserves all 4 GiB up front, so memory never moves.
        chars: Any = (ctypes.c_char * (1 << 32)).from_address(instance.memory_address())  # sliced as bytes
        self._request = (ctypes.c_char * _FIXED_AREA).from_buffer(chars, self._fixed_area)
        self._chars, self._bytes, end = chars, memoryview(chars).cast("B"), self._fixed_area + protocol.FIXED_AREA
        instance.last_words = lambda: last_words(chars[end : end + protocol.LAST_WORDS])
        area = self._bytes[self._fixed_area :][: protocol.PEEK_SIZE]
        self.peek = instance.peek_function("mlirkit_peek", area)  # type: ignore[method-assign]

    def version(self) -> int:
        return self._instance.function("mlirkit_version", parameters=0)(0)

    def memory_size(self) -> int:
        return self._instance.memory_size()

    def _add_part(self, part: int) -> None:
        self._instance.add(self._core.code(part))

    def run(self, head: bytes, data: bytes | memoryview, is_brief: bool) -> tuple[int, bytes]:
        size = len(head)
        if data or size > _LONGEST_BRIEF:
            size = self._write(head, data)
            is_brief = is_brief and size <= _LONGEST_BRIEF
        else:
            self._request.raw = head
        at = (self._run_briefly if is_brief else self._run)(size) + _HEADER_SIZE
        _, status, size = _unpack_reply(self._bytes, at - _HEADER_SIZE)
        if status == _PART_MISSING:
            self._add_part(self._bytes[at])
            return self.run(head, data, is_brief)
        return status, self._chars[at : at + size]

    def _write(self, head: bytes, data: bytes | memoryview) -> int:
        """Put a request of any size where the guest expects it, and return that size."""
        at, split = self._fixed_area, len(head)
        size = split + (len(data) + 3 & ~3)
        if size > _FIXED_AREA and not (at := self._reserve(min(size, 0xFFFFFFFF))):
            raise too_large(size)
        self._bytes[at : at + split] = head
        self._bytes[at + split : at + split + len(data)] = data
        return size


start = WasmtimeGuest
