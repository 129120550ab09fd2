"""How long IR lives."""

from __future__ import annotations

import struct
from functools import partial
from weakref import ref

from ..base.context import Context
from ..base.nodes import Type
from ..runtime import protocol

_pack = struct.Struct("II").pack


class Tree:
    """Stands for a root operation. Every handle into the tree refers to it.

    Nothing refers back, so the last handle to go takes the tree with it at
    once, with no help from the cycle collector.
    """

    __slots__ = ("__del__", "__weakref__", "context", "is_module", "room", "room_serial", "root", "types")

    def __init__(self, context: Context, root: int) -> None:
        self.context, self.root, self.is_module = context, root, False
        # The finalizer runs no Python code, in which Ctrl-C could land and then be lost.
        self.__del__ = partial(context._queue.extend, _pack(protocol.CMD_RELEASE, root))
        # How many more operations with regions surely stay within the nesting limit, and as of which edit.
        self.room = self.room_serial = 0
        # Objects for the types of its values, by number. They refer to the context, which so cannot hold them.
        self.types: dict[int, Type] = {}

    def take_room(self, anchor: int) -> None:
        """Raise RuntimeError if an operation with regions would nest too deep at anchor."""
        serial = self.context._serial
        if self.room <= 0 or self.room_serial != serial:
            self.room, self.room_serial = self.context._ask(protocol.CMD_ROOM, anchor)[0], serial
        self.room -= 1


def tree_of(context: Context, root: int) -> Tree:
    """Return the Tree for a root, which the core then keeps."""
    with context._lock:
        known = context._trees.get(root)
        if known is None or (tree := known()) is None:
            context._queue.extend(_pack(protocol.CMD_HOLD, root))
            tree = Tree(context, root)
            context._trees[root] = ref(tree)
        return tree
