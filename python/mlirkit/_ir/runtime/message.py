"""Puts values into the words of a command, and takes them out of a reply."""

from __future__ import annotations

import functools
import struct
from array import array
from collections.abc import Callable, Sequence

MASK = 0xFFFFFFFF

pack: Sequence[Callable[..., bytes]] = [struct.Struct(f"{count}I").pack for count in range(12)]
"""By their count, what packs a few words. It takes a third of the time of an `array`."""

_unpack = {4 * count: struct.Struct(f"{count}I").unpack for count in range(32)}


def words(reply: bytes) -> Sequence[int]:
    unpack = _unpack.get(len(reply))
    return unpack(reply) if unpack else array("I", reply).tolist()


def encode(text: str | bytes) -> bytes:
    """Return text as the core stores it. Bytes that are not UTF-8 survive a round trip."""
    if isinstance(text, str):
        return text.encode("utf-8", "surrogateescape")
    if isinstance(text, bytes):
        return text
    raise TypeError(f"expected str or bytes, but got {type(text).__name__}")


def decode(data: bytes | memoryview) -> str:
    return str(data, "utf-8", "surrogateescape")


def string(text: str | bytes) -> list[int]:
    data = text if type(text) is bytes else encode(text)
    return [len(data), *array("I", data + b"\0\0\0"[: -len(data) & 3])]


@functools.lru_cache(maxsize=1024)
def _short_name(text: str) -> Sequence[int]:
    return tuple(string(text))


def name(text: str) -> Sequence[int]:
    """Do as `string`, for a text that is likely to come again."""
    return _short_name(text) if type(text) is str and len(text) <= 64 else string(text)


def counted(items: Sequence[int]) -> list[int]:
    return [len(items), *items]


class Reader:
    """Reads a reply from front to back."""

    __slots__ = ("_at", "_data", "_words")

    def __init__(self, data: bytes) -> None:
        self._data, self._words, self._at = data, array("I", data), 0

    def word(self) -> int:
        self._at += 1
        return self._words[self._at - 1]

    def words(self, per_item: int = 1) -> array[int]:
        """Read a counted list whose items take so many words each."""
        start = self._at + 1
        self._at = start + per_item * self._words[self._at]
        return self._words[start : self._at]

    def data(self) -> bytes:
        size, start = self._words[self._at], self._at + 1
        self._at = start + (size + 3) // 4
        return self._data[4 * start : 4 * start + size]

    def string(self) -> str:
        return decode(self.data())
