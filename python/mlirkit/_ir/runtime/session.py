"""The conversation with one instance of the core.

Commands that cannot fail are queued, and travel with the next request that
needs an answer. Each is appended in one step, so neither a thread switch nor
Ctrl-C can tear one.
"""

from __future__ import annotations

import itertools
import struct
import threading
from _weakref import _remove_dead_weakref  # type: ignore[attr-defined]  # one step, as for WeakValueDictionary
from array import array
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any
from weakref import ref

from ..._releases import DEFAULT_RELEASE
from . import forks, protocol
from .message import MASK, decode

if TYPE_CHECKING:
    from .engine import Instance

EMPTY_QUEUE = 4
"""The size of a queue that holds no command."""

QUEUE_LIMIT = 1 << 14
"""Bytes after which the queue is sent without waiting for a read.

Each request also sweeps away weak references, of which a longer queue leaves enough to wake the cycle collector.
"""

_FEWEST_SWEPT = 128
_WORD, _TWO_WORDS, _REQUEST_HEADER = struct.Struct("I"), struct.Struct("II"), struct.Struct("I4sI")


class Pool:
    """Lends instances of the core to contexts, and keeps a few small ones for the next."""

    MOST_IDLE = 4

    def __init__(self) -> None:
        self._idle: list[Instance] = []
        # If only its context referred to an instance, the cycle collector could
        # close its memory in the same pass in which the context gives it back.
        self._lent: set[Instance] = set()

    def borrow(self, release: int) -> Instance:
        try:
            instance = self._idle.pop()
        except IndexError:
            with forks.starting:
                from .engine import Instance

                instance = Instance()
        instance.exchange(array("I", (0, 0, 0, protocol.CMD_RESET, release << protocol.RELEASE_SHIFT)).tobytes(), b"")
        self._lent.add(instance)
        return instance

    def take_back(self, instance: Instance) -> None:
        self._lent.discard(instance)
        if len(self._idle) < self.MOST_IDLE and instance.is_reusable():
            self._idle.append(instance)


class Tree:
    """Stands for a root operation. Every handle into the tree refers to it.

    Nothing refers back, so the last handle to go takes the tree with it at
    once, with no help from the cycle collector.
    """

    __slots__ = ("__weakref__", "is_module", "room", "room_epoch", "root", "session", "types")

    def __init__(self, session: Session, root: int) -> None:
        self.session, self.root, self.is_module = session, root, False
        # How many more operations with regions surely stay within the nesting limit, and in which epoch.
        self.room = self.room_epoch = 0
        # Objects for the types of its values, by number. They refer to the context, which so cannot hold them.
        self.types: dict[int, Any] = {}

    def __del__(self, _release: int = protocol.CMD_RELEASE, _pack: Callable[..., bytes] = _TWO_WORDS.pack) -> None:
        try:
            self.session._queue.extend(_pack(_release, self.root))
        except AttributeError:  # Ctrl-C came before __init__ had run
            pass


class Session:
    """The state that a context shares with its instance of the core."""

    _pool: Pool | None = Pool()
    _release = DEFAULT_RELEASE  # the major version of LLVM whose dialects the core is given
    _schemas: Mapping[str, bytes] = {}  # of the users' dialects that it starts with
    _plans: dict[object, Any]
    _node_ids: dict[object, int]
    _type_texts: dict[int, str]
    _integer_ids: dict[int, dict[int, int]]
    _float_ids: dict[int, dict[float | bytes, int]]

    def __init__(self) -> None:
        self._instance: Instance | None = None
        self._lock = threading.RLock()
        # The position of the first queued word in the stream, then the words.
        self._queue = bytearray(EMPTY_QUEUE)
        self._numbers: Iterator[int] = itertools.count(1)
        # The one object for each handle that has one: an Operation, Block or Value.
        self._live: dict[int, ref[Any]] = {}
        self._trees: dict[int, ref[Tree]] = {}
        self._surveys: dict[int, ref[Any]] = {}  # those that hold values
        self._sweep_at = _FEWEST_SWEPT
        # Rises with each edit, which outdates what handles have cached.
        self._epoch = 0
        # Rises with each edit too, and whenever queued commands are run.
        self._version = 0
        self._unsettled: bytes | None = None

    def __del__(self) -> None:
        instance, pool = getattr(self, "_instance", None), self._pool
        self._instance = self._pool = None
        if instance is not None and pool is not None:
            pool.take_back(instance)

    def _failure(self, status: int, reply: bytes, title: str) -> Exception:
        """Return the exception for a request that failed."""
        raise NotImplementedError

    def _lose(self, reason: str) -> None:
        """Give up the instance of the core, if there is one: each later request raises the reason."""
        if self._instance is not None:
            self._instance.fail(reason)
            self._forget()

    def _forget(self) -> None:
        """Drop what would let a lost context go on answering and building without the core."""
        self._outdate()
        for table in (self._plans, self._node_ids, self._integer_ids, self._float_ids, self._type_texts):
            table.clear()
        del self._queue[EMPTY_QUEUE:]

    def _outdate(self) -> None:
        """Start a new epoch, and let go of the operands that were read. They keep their trees alive."""
        with self._lock:
            self._epoch += 1
            self._version += 1
            for known in list(self._surveys.values()):
                if (survey := known()) is not None:
                    survey.results = survey.operands = None
            self._surveys.clear()

    def _refusal(self, status: int, reply: bytes, title: str) -> Exception:
        """Return the exception for a request that failed, and forget what that makes doubtful."""
        if status == protocol.STATUS_DEFERRED:
            # The handles were made in advance, and some now show what the core never did.
            self._lose(f"an earlier call failed: {self._failure(status, reply, title)}")
            return RuntimeError(self._instance and self._instance.failure)
        self._epoch += 1  # the caller may not get to note what it has queued
        return self._failure(status, reply, title)

    def _start(self) -> Instance:
        if self._pool is None:
            raise RuntimeError("the context has been finalized")
        instance = self._pool.borrow(self._release)
        for text in self._schemas.values():  # one that needs what this release lacks is refused, and no more
            instance.exchange(array("I", (0, 0, 0, protocol.CMD_LOAD_SCHEMA, len(text))).tobytes(), text)
        self._instance = instance
        return instance

    def _request(self, command: Sequence[int]) -> tuple[Instance, bytes, int]:
        """Return the request for the queue and command, and how many words of the queue it holds."""
        instance = self._instance or self._start()
        if self._unsettled is not None and not instance.failure:
            self._settle(instance)
        if len(self._live) > self._sweep_at:
            self._sweep()
        instance.serial = serial = instance.serial % MASK + 1
        if len(self._queue) == EMPTY_QUEUE:  # and so its position does not matter
            return instance, array("I", (serial, 0, 0, *command)).tobytes(), 0
        queue = bytes(self._queue)
        queued = len(queue) // 4 - 1
        request = _REQUEST_HEADER.pack(serial, queue, queued) + queue[EMPTY_QUEUE:] + array("I", command)
        return instance, request, queued

    def _dequeue(self, count: int) -> None:
        # One assignment both drops the words and moves the position. Until it has
        # run they are sent again, and the core passes over those it has seen.
        self._version += 1
        queue = self._queue
        queue[: EMPTY_QUEUE + 4 * count] = _WORD.pack(_WORD.unpack(queue[:EMPTY_QUEUE])[0] + count & MASK)

    def _send(self, command: Sequence[int], data: bytes | memoryview = b"", title: str = "") -> bytes:
        """Run the queue and then command, which data ends. Return the reply."""
        with self._lock:
            instance, request, queued = self._request(command)
            try:
                status, reply = instance.exchange(request, data)
            except RuntimeError:
                if instance.failure:
                    self._forget()
                raise
            if queued:
                self._dequeue(queued)
        if status:
            raise self._refusal(status, reply, title)
        return reply

    def _ask(self, *command: int) -> list[int]:
        return array("I", self._send(command)).tolist()

    def _ask_text(self, *command: int) -> str:
        reply = self._send(command)
        return decode(memoryview(reply)[4 : 4 + int.from_bytes(reply[:4], "little")])

    def _post(self, *command: int) -> None:
        """Queue a command that cannot fail."""
        self._post_packed(array("I", command))

    def _post_packed(self, command: bytes | array[int]) -> None:
        queue = self._queue
        queue += command
        if len(queue) > QUEUE_LIMIT:
            self._flush()

    def _flush(self) -> None:
        self._send(())
        if next(self._numbers) > protocol.FIRST_GUEST_HANDLE - (1 << 24):
            raise MemoryError("this context has used up its two billion handles")

    def _edit(self, *command: int, title: str = "") -> bytes:
        """Run a command that erases or moves IR, and bring the handles up to date. Return the reply."""
        with self._lock:
            instance, request, queued = self._request(command)
            try:
                self._unsettled = request
                status, reply = self._settle(instance)
            finally:
                if instance.failure:
                    self._forget()
                elif self._unsettled is not None:
                    self._settle(instance)
            if queued:
                self._dequeue(queued)
        if status:
            raise self._refusal(status, reply, title)
        return reply

    def _settle(self, instance: Instance) -> tuple[int, bytes]:
        """Send the unsettled edit and follow its changes. Both may be repeated."""
        status, reply = instance.exchange(self._unsettled or b"", b"")
        self._outdate()
        if not status:
            self._follow(array("I", reply))
        self._unsettled = None
        return status, reply

    def _follow(self, changes: Sequence[int]) -> None:
        """Bring the objects in line with the reply to an edit."""
        root_at = 1 + changes[0]
        anchors_at = root_at + 3 + changes[root_at + 1]
        for handle in changes[1:root_at]:
            if (stale := self._object(handle)) is not None:
                stale._drop_parts()
                stale._ctx_ = stale._tree = None
        if changes[root_at]:
            tree = self._tree_of(changes[root_at])  # which frees a root that no handle is left in
            for handle in changes[root_at + 2 : anchors_at - 1]:
                if (moved := self._object(handle)) is not None:
                    moved._tree = tree
        for at in range(anchors_at, anchors_at + 2 * changes[anchors_at - 1], 2):
            if (anchor := self._object(changes[at])) is not None:
                anchor._closed = bool(changes[at + 1])

    def _make_room(self, tree: Tree, anchor: int) -> None:
        """Raise RuntimeError if an operation with regions would nest too deep at anchor."""
        epoch = self._epoch
        (tree.room,), tree.room_epoch = self._ask(protocol.CMD_ROOM, anchor), epoch

    def _object(self, handle: int) -> Any:
        """Return the object that stands for handle, or None."""
        known = self._live.get(handle)
        return None if known is None else known()

    def _tree_of(self, root: int) -> Tree:
        """Return the Tree for a root, which the core then keeps."""
        known = self._trees.get(root)
        tree = None if known is None else known()
        if tree is None:
            self._queue.extend(_TWO_WORDS.pack(protocol.CMD_HOLD, root))
            tree = Tree(self, root)
            self._trees[root] = ref(tree)
        return tree

    def _sweep(self) -> None:
        """Forget the handles whose objects are gone."""
        tables: tuple[dict[int, ref[Any]], ...] = (self._live, self._trees, self._surveys)
        for table in tables:
            deque(map(_remove_dead_weakref, itertools.repeat(table), list(table)), maxlen=0)
        self._sweep_at = 2 * len(self._live) + _FEWEST_SWEPT


def _sessions() -> Sequence[Session]:
    from ..base.context import live_contexts

    return live_contexts()


forks.protect(_sessions)
