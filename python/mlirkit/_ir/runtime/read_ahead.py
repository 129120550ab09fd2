"""Asks one question about many handles at once, when a loop goes through them in order.

The core numbers what a loop meets in the order of that loop. So, as with the pages of a file,
a question about a handle just after the last one is likely to be followed by more.
"""

from __future__ import annotations

from . import message, protocol
from .engine import PEEK, PEEK_FAILED
from .session import Session

_NEAR, _MOST = 16, 256  # handles
_SIZE, _unpack = PEEK.size, PEEK.unpack_from


class ReadAhead:
    """The answers of one command for a run of handles, which hold until the IR changes."""

    __slots__ = ("_command", "_run")

    def __init__(self, command: int) -> None:
        self._command = command
        self._run = -1, 0, 0, b""  # the session's version, first handle, count and answers; one, for threads

    def peek(self, session: Session, handle: int) -> tuple[int, ...]:
        """Do as `Session._peek`."""
        version, first, count, answers = self._run
        if not session._queue and version == session._version:  # in this order, as another thread may send the queue
            at = handle - first
            if count <= at < count + _NEAR:
                at, count = 0, min(2 * count + 8, _MOST)
                answers = session._send(
                    message.pack[4](protocol.CMD_READ_AHEAD, self._command, handle, count), b"", "", True
                )
                self._run = version, handle, count, answers
            if 0 <= at < count and (answer := _unpack(answers, _SIZE * at))[0] != PEEK_FAILED:
                return answer
        answer = session._peek(self._command, handle)
        self._run = session._version, handle + 1, 0, b""
        return answer
