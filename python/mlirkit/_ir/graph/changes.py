"""Erases, moves and replaces IR, and keeps the objects in line with it."""

from __future__ import annotations

from typing import Any

from ..base.context import Context
from ..runtime import message
from ..runtime.protocol import (
    CHANGE_BLOCKS,
    CHANGE_END,
    CHANGE_ERASED,
    CHANGE_OPERAND,
    CHANGE_PARENT,
    CHANGE_REPLACEMENT,
    CHANGE_ROOT,
    CHANGE_TYPE,
)
from .objects import SEVERAL
from .tree import tree_of


def edit(context: Context, command: tuple[int, ...] | bytes, is_brief: bool = True, title: str = "") -> bytes:
    """Run a command whose reply starts with its changes."""
    return context._send(command, b"", title, is_brief, _follow)


def after_changes(reply: bytes) -> bytes:
    return reply[4 + 12 * int.from_bytes(reply[:4], "little") :]


def _follow(context: Context, reply: bytes) -> None:
    words, live = message.words(reply), context._live
    replacement: Any = None
    for at in range(1, 3 * words[0], 3):
        known = live.get(words[at + 1])
        if known is None or (changed := known()) is None:
            continue
        change, detail = words[at], words[at + 2]
        if change == CHANGE_ERASED:
            changed._forget_parts()
            changed._ctx_ = changed._tree = None
        elif change == CHANGE_END:
            changed._closed = bool(detail)
        elif change == CHANGE_PARENT:
            changed._block, changed._parent, changed._closed = None, None, bool(detail)
        elif change == CHANGE_REPLACEMENT:
            replacement, changed._holder = changed, SEVERAL
        elif change == CHANGE_OPERAND:
            if replacement is None:  # a finalizer's object, which the context no longer knows
                changed._operands = None
            elif changed._operands is not None:
                changed._operands[detail] = replacement
        elif change == CHANGE_ROOT:
            changed._tree = tree_of(context, detail)
        elif change == CHANGE_TYPE:
            changed._type, changed._owner = detail, 0
        elif change == CHANGE_BLOCKS:
            changed._entries = [None] * len(changed._entries)
        else:
            changed._outdate()
