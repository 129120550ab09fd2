"""Asks one question about many handles at once, when a loop goes through them in order.

The core numbers what a loop meets in the order of that loop. So, as with the pages of a file,
a question about a handle just after the last one is likely to be followed by more.
"""

from __future__ import annotations

from . import message, protocol
from .engine import PEEK, PEEK_FAILED
from .session import Session

_NEAR, _FEWEST, _MOST = 16, 8, 256  # handles
_SIZE, _unpack = PEEK.size, PEEK.unpack_from


class ReadAhead:
    """The answers of one command for a run of handles, which hold until the IR changes."""

    __slots__ = ("_command", "_run", "_stray")

    def __init__(self, command: int) -> None:
        self._command = command
        # Each is one tuple, for the sake of threads, and starts with the session's version.
        self._run = -1, 0, 0, b""  # the first handle, the count and the answers
        self._stray: tuple[int, int, tuple[int, ...]] = -1, 0, ()  # the last handle outside the run, and its answer

    def peek(self, session: Session, handle: int) -> tuple[int, ...]:
        """Do as `Session._peek`."""
        if session._queue:  # before the version, as another thread may send the queue
            return session._peek(self._command, handle)
        version, first, count, answers = self._run
        if version == session._version and 0 <= (at := handle - first) < count:
            answer = _unpack(answers, _SIZE * at)
        else:
            answer = self._ask(session, handle)
        return answer if answer[0] != PEEK_FAILED else session._peek(self._command, handle)

    def _ask(self, session: Session, handle: int) -> tuple[int, ...]:
        now, (version, first, count, _), (stray_version, stray, answer) = session._version, self._run, self._stray
        if stray_version == now and handle == stray:
            return answer
        if version == now and 0 <= handle - first < count + _NEAR:
            count = min(2 * count + _FEWEST, _MOST)
        elif stray_version == now and 0 < handle - stray <= _NEAR:
            count = _FEWEST
        else:
            self._stray = now, handle, (answer := session._peek(self._command, handle))
            return answer
        command = message.pack[4](protocol.CMD_READ_AHEAD, self._command, handle, count)
        self._run = now, handle, count, (answers := session._send(command, b"", "", True))
        return _unpack(answers)
