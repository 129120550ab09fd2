"""Cuts mlirkit.wasm into its base, and the parts that are compiled on first use. docs/protocol.md has the format."""

from __future__ import annotations

import os
import struct
import zlib

from .guest import module_path

BASE = 0
PURPOSES = ("the core", "passes and patterns", "the compiler", "the further dialects", "the GPU simulator")

_INDEX = b"\x0dmlirkit.parts"
_INDEX_ROOM = 1024


class Piece:
    """A WebAssembly module, as the places in a file of its bytes."""

    def __init__(self, path: str, checksum: int, starts: tuple[int, ...], sizes: tuple[int, ...]) -> None:
        self.path, self.checksum, self.starts, self.sizes = path, checksum, starts, sizes

    @property
    def key(self) -> str:
        """What tells it from other modules."""
        return f"{self.checksum:08x}{sum(self.sizes):08x}"

    def read(self) -> bytes:
        with open(self.path, "rb") as file:
            contents = file.read()
        wasm = b"".join(contents[start : start + size] for start, size in zip(self.starts, self.sizes, strict=True))
        if zlib.crc32(wasm) != self.checksum:
            raise RuntimeError(f"{self.path} is damaged, or has been replaced since this process started")
        return wasm


def pieces() -> list[Piece]:
    """Return the base and then each part. A build without parts is all base."""
    with open(path := os.path.abspath(module_path()), "rb") as file:
        _, found, index = (start := file.read(_INDEX_ROOM)).partition(_INDEX)
        if not found:
            return [Piece(path, zlib.crc32(whole := start + file.read()), (0,), (len(whole),))]
    (count,), at, listed = struct.unpack_from("<I", index), 4, []
    for _ in range(count):
        checksum, spans = struct.unpack_from("<II", index, at)
        places = struct.unpack_from(f"<{2 * spans}I", index, at + 8)
        listed.append(Piece(path, checksum, places[::2], places[1::2]))
        at += 8 + 8 * spans
    return listed
