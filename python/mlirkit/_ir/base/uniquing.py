"""Has the core number a node, given its parts, and describe one, given its number.

A node that cannot fail to be made is queued under an alias instead. That serves wherever a node's
number does, except to tell whether two nodes are equal.
"""

from __future__ import annotations

import functools
import struct
from array import array
from collections.abc import Callable
from itertools import islice
from typing import TYPE_CHECKING

from ..runtime import message, protocol

if TYPE_CHECKING:
    from .context import Context

_pack_three, _unpack_three = message.pack[3], struct.Struct("III").unpack
_MASK, _PADDING = message.MASK, [bytes(-size & 3) for size in range(4)]
_ALWAYS_NEW = protocol.DISTINCT_ATTR, protocol.DENSE_RESOURCE_ATTR
LONGEST_REMEMBERED = 256


class Description:
    """A node's parts, as `ir.Kind` in the core lays them out. They never change."""

    __slots__ = ("ints", "kind", "name", "refs", "text")
    kind: int
    name: str
    ints: tuple[int, ...]
    refs: tuple[int, ...]
    text: bytes


def description(kind: int, name: str, ints: tuple[int, ...], refs: tuple[int, ...], text: bytes) -> Description:
    parts = Description()  # an `__init__` would take twice as long
    parts.kind, parts.name, parts.ints = kind, name, ints
    parts.refs, parts.text = refs, text
    return parts


def describe(context: Context, number: int) -> Description:
    known = context._descriptions.get(number)
    if known is None:
        reply = message.Reader(context._send((protocol.CMD_DESCRIBE, number), b"", "", True))
        _, kind, name, ints = reply.word(), reply.word(), reply.string(), tuple(array("q", reply.words(2).tobytes()))
        known = context._descriptions[number] = description(kind, name, ints, tuple(reply.words()), reply.data())
    return known


def text_of(context: Context, number: int) -> str:
    """Return the value of a string attribute."""
    return message.decode(describe(context, number).text)


@functools.lru_cache(maxsize=256)
def _packer(ints: int, refs: int) -> Callable[..., bytes]:
    """Return what packs three words, a node's integers and its references, each after their count, and a size."""
    return struct.Struct(f"<4I{ints}q{refs + 2}I").pack


def make(
    context: Context,
    kind: int,
    ints: tuple[int, ...] = (),
    refs: tuple[int, ...] = (),
    text: bytes | memoryview = b"",
    name: str = "",
    remember: bool = True,
) -> int:
    """Return the number of the node with these parts; see `build.Parts` in the core.

    The answer is remembered, unless it is large or each call makes a new node.
    """
    key: tuple[object, ...] | None = None
    if remember and (not text or (type(text) is bytes and len(text) <= LONGEST_REMEMBERED)):
        key = kind, name, ints, refs, text or b""
        if number := context._node_ids.get(key):
            return number
    try:
        pack = _packer(len(ints), len(refs))
        command = pack(protocol.CMD_MAKE, kind, 0, len(ints), *ints, len(refs), *refs, len(text) & _MASK)
    except struct.error:
        raise TypeError(f"expected integers of at most 64 bits, but got {list(ints)}") from None
    if name:  # in place of the empty one
        command = command[:8] + array("I", message.name(name)).tobytes() + command[12:]
    title = "Invalid type" if kind <= protocol.DIALECT_TYPE else "Invalid attribute"
    with context._lock:
        made, is_as_given, room = _unpack_three(context._send(command, text, title, True))
        context._room = islice(context._aliases, room)
    if key and kind not in _ALWAYS_NEW:
        if is_as_given:
            context._descriptions[made] = description(kind, name, ints, refs, b"")
        context._node_ids[key] = made
    return made


def unaliased(context: Context, number: int) -> int:
    """Return a node's own number, given that or an alias."""
    if number < protocol.FIRST_ALIAS:
        return number
    known = context._node_ids
    return known.get(number) or known.setdefault(number, context._ask(protocol.CMD_DESCRIBE, number)[0])


def string_id(context: Context, text: str | bytes) -> int:
    """Return the number or an alias of a string attribute."""
    if type(text) is not str or len(text) > LONGEST_REMEMBERED:
        return make(context, protocol.STRING_ATTR, (), (), message.encode(text))
    alias = context._string_ids.get(text)
    if alias is None:
        alias, data = next(context._aliases), text.encode("utf-8", "surrogateescape")
        size = len(data)
        context._post_packed(_pack_three(protocol.CMD_STRING, alias, size) + data + _PADDING[size & 3])
        context._string_ids[text] = alias
    return alias
