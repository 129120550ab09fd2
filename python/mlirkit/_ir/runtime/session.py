"""The conversation with one instance of the core.

Commands that cannot fail are queued, and travel with the next request that
needs an answer. Each is appended in one step, so neither a thread switch nor
Ctrl-C can tear one.
"""

from __future__ import annotations

import itertools
import struct
from _thread import RLock
from _weakref import _remove_dead_weakref  # type: ignore[attr-defined]  # one step, as for WeakValueDictionary
from array import array
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any
from weakref import ref

from ..._releases import DEFAULT_RELEASE
from . import forks, protocol
from .engine import PEEK_FAILED, Guest, Pool, Trap
from .message import MASK, decode, pack, words

QUEUE_LIMIT = 1 << 14
"""Bytes after which the queue is sent without waiting for a read.

Each request also drops dead weak references, of which a longer queue leaves enough to wake the cycle collector.
"""

_FEWEST_SWEPT = 1024
_NO_ROOM: Iterator[int] = iter(())
_pack_header, _unpack_size = pack[3], struct.Struct("I").unpack_from
_NOTHING = bytearray()  # which a bytearray takes in quicker than it does bytes
_NO_HEADER = _pack_header(0, 0, 0)  # of a request that is no edit, and has no queue

_Follower = Callable[[Any, bytes], None]

_sessions: set[ref[Session]] = set()


def live_sessions() -> list[Any]:
    return [session for known in _sessions.copy() if (session := known()) is not None]


forks.protect(live_sessions)


class Session:
    """The state that a context shares with its instance of the core."""

    __slots__ = (
        "__weakref__", "_busy", "_guest", "_is_finalized", "_live", "_lock", "_numbers", "_position", "_queue",
        "_recent", "_room", "_serial", "_trees", "_unsettled", "_until_sweep", "_version",
    )  # fmt: skip

    _pool = Pool()
    _release = DEFAULT_RELEASE  # the major version of LLVM whose dialects the core is given
    _schemas: Mapping[str, bytes] = {}  # of the users' dialects that it starts with

    def __init__(self) -> None:
        self._guest: Guest | None = None
        self._lock = RLock()
        self._busy = self._is_finalized = False
        self._queue = bytearray()
        self._position = 0  # how many queued words have been sent
        # Aliases for as many nodes as surely stay within the nesting limit. Only a request that
        # is long or has a title can make deep ones. They run out before the queue is long.
        self._room = _NO_ROOM
        self._serial = 0  # of the last edit
        self._unsettled: tuple[bytes, _Follower] | None = None
        self._version = 0  # rises with each edit and each long request, and whenever queued commands are run
        self._numbers: Iterator[int] = itertools.count(1)
        # The one object for each handle that has one: an Operation, Block or Value. Most die young,
        # so a new one waits in _recent, and the next request enters it in _live if it is still there.
        self._live: dict[int, ref[Any]] = {}
        self._recent: list[ref[Any]] = []
        self._trees: dict[int, ref[Any]] = {}  # by root
        self._until_sweep = _FEWEST_SWEPT  # how many more objects may be made
        _sessions.add(ref(self, _sessions.discard))

    def __del__(self) -> None:
        guest, self._guest, self._is_finalized = getattr(self, "_guest", None), None, True
        if guest is not None:
            self._pool.take_back(guest)

    def _failure(self, status: int, reply: bytes, title: str) -> Exception:
        """Return the exception for a request that failed."""
        raise NotImplementedError

    def _forget(self) -> None:
        """Drop what would let a lost context go on answering and building without the core."""
        raise NotImplementedError

    def _lose(self, reason: str) -> RuntimeError:
        """Give up the instance of the core, if there is one. Return what each later request raises."""
        if self._guest is not None:
            self._guest.failure = self._guest.failure or f"this context is lost, because {reason}"
            self._version, self._room = self._version + 1, _NO_ROOM
            self._queue.clear()
            self._forget()
        return RuntimeError(self._guest and self._guest.failure)

    def _start(self) -> Guest:
        if self._is_finalized:
            raise RuntimeError("the context has been finalized")
        guest = self._pool.borrow(self._release)
        for text in self._schemas.values():  # one that needs what this release lacks is refused, and no more
            guest.run(array("I", (0, 0, 0, protocol.CMD_LOAD_SCHEMA, len(text))).tobytes(), text, False)
        self._guest = guest
        return guest

    def _send(
        self,
        command: Sequence[int] | bytes,
        data: bytes | memoryview = b"",
        title: str = "",
        is_brief: bool = False,
        follow: _Follower | None = None,
    ) -> bytes:
        """Run the queue and then command, which data ends. Return the reply.

        Other threads run meanwhile, unless the command is brief. For an edit, which has no data, follow
        brings the objects in line with the reply. It may run more than once.
        """
        if type(command) is not bytes:
            command = array("I", command).tobytes()
        with self._lock:
            if self._busy:
                raise RuntimeError("a context was used by a finalizer or signal handler while it was busy")
            try:
                self._busy = True
                guest, queue = self._guest, self._queue
                if guest is None or guest.failure or self._unsettled:
                    guest = self._ready()
                if self._recent:
                    self._enter_recent()
                if title or not is_brief:
                    self._room = _NO_ROOM
                    self._version += not is_brief
                size = len(queue)
                request = _pack_header(0, self._position, size >> 2) + queue[:size] if size else _NO_HEADER
                if follow is None:
                    status, reply = guest.run(request + command, data, is_brief)
                else:
                    status, reply = self._edit(guest, request + command, is_brief, follow)
                if size:
                    self._version += 1
                    # Until this one step, the words are sent again, and the core passes over those it has seen.
                    queue[:size], self._position = _NOTHING, self._position + (size >> 2) & MASK
            except Trap as trap:
                raise self._lose(f"its instance of the core stopped: {trap}") from None
            finally:
                self._busy = False
        if not status:
            return reply
        if status == protocol.STATUS_DEFERRED:
            # The handles were made in advance, and some now show what the core never did.
            raise self._lose(f"an earlier call failed: {self._failure(status, reply, title)}")
        raise self._failure(status, reply, title)

    def _edit(self, guest: Guest, request: bytes, is_brief: bool, follow: _Follower) -> tuple[int, bytes]:
        """Run a request under a new serial number, and have the objects follow it even after Ctrl-C."""
        self._serial = self._serial % MASK + 1
        request = pack[1](self._serial) + request[4:]
        try:
            self._unsettled, self._version = (request, follow), self._version + 1
            status, reply = guest.run(request, b"", is_brief)
            if not status:
                follow(self, reply)
            self._unsettled = None
        except BaseException as error:  # Ctrl-C, or whatever another signal's handler raises
            if self._unsettled and not isinstance(error, Trap):
                self._ready()
            raise
        return status, reply

    def _ready(self) -> Guest:
        """Return the instance of the core, having finished an edit that Ctrl-C cut short."""
        guest = self._guest or self._start()
        if guest.failure:
            raise RuntimeError(guest.failure)
        if self._unsettled:
            request, follow = self._unsettled
            status, reply = guest.run(request, b"", False)  # the core answers a repeat as it did before
            if not status:
                follow(self, reply)
            self._unsettled, self._version = None, self._version + 1
        return guest

    def _peek(self, command: int, first: int, second: int = 0, third: int = 0) -> tuple[int, ...]:
        """Return five words, which start with the reply to a command that only reads. This is the cheapest request."""
        with self._lock:
            guest = self._guest
            if not (self._queue or self._busy or self._unsettled or guest is None or guest.failure):
                try:
                    self._busy = True
                    peek = guest.peek
                    if (reply := peek(command, first, second, third))[0] != PEEK_FAILED:
                        return reply
                except Trap as trap:
                    raise self._lose(f"its instance of the core stopped: {trap}") from None
                finally:
                    self._busy = False
            return (*self._ask(command, first, second, third), 0, 0, 0, 0)[:5]

    def _ask(self, *command: int) -> Sequence[int]:
        """Return the words of the reply to a brief command."""
        return words(self._send(command, b"", "", True))

    def _ask_text(self, command: Sequence[int] | bytes, is_brief: bool = False) -> str:
        reply = self._send(command, b"", "", is_brief)
        end = 4 + _unpack_size(reply)[0]
        return reply[4:end].decode("utf-8", "surrogateescape") if is_brief else decode(memoryview(reply)[4:end])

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

    def _moment(self) -> tuple[int, int]:
        """Return what stays equal for as long as the IR is not changed."""
        return self._version, len(self._queue)

    def _object(self, handle: int) -> Any:
        """Return the object that stands for handle, or None. The caller holds the lock."""
        if self._recent:
            self._enter_recent()
        known = self._live.get(handle)
        return None if known is None else known()

    def _enter(self, new: Any) -> None:
        """Make new the object of its handle at once. The caller holds the lock."""
        self._live[new._h] = ref(new)
        self._until_sweep -= 1
        if self._until_sweep < 0:
            self._sweep()

    def _disown(self, handle: int) -> None:
        """Let the next reading of handle make a new object."""
        with self._lock:
            self._enter_recent()
            del self._live[handle]

    def _objects(self) -> list[Any]:
        """Return the objects of all handles."""
        with self._lock:
            self._enter_recent()
            return [found for known in [*self._live.values()] if (found := known()) is not None]

    def _enter_recent(self) -> None:
        """Move the recent objects that are alive to `_live`, and now and then sweep the dead from there."""
        live, recent = self._live, self._recent[:]  # other threads go on adding
        for known in recent:
            if (found := known()) is not None:
                live[found._h] = known
        del self._recent[: len(recent)]
        self._until_sweep -= len(recent)
        if self._until_sweep < 0:
            self._sweep()

    def _sweep(self) -> None:
        for table in (self._live, self._trees):
            deque(map(_remove_dead_weakref, itertools.repeat(table), list(table)), maxlen=0)
        self._until_sweep = len(self._live) + _FEWEST_SWEPT
