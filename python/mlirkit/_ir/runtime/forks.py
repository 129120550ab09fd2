"""Lets `fork` copy the contexts while no other thread is inside one.

The child has only the forking thread. A lock that another thread held would never be
released there, and a call into the core would never end.
"""

from __future__ import annotations

import os
import time
from _thread import RLock  # as `threading` gives it, without importing that
from collections.abc import Callable, Sequence
from typing import Any

LONGEST_WAIT = 60.0
"""Seconds after which a fork goes ahead, and the child loses the contexts that were busy."""

starting = RLock()
"""Held while the engine is imported, compiles or starts an instance, by one who may hold a context's lock."""

_forking = RLock()
_held: list[Any] = []


def protect(sessions: Callable[[], Sequence[Any]]) -> None:
    """Have each fork wait for the sessions that a function lists."""

    def before() -> None:
        _forking.acquire()
        _held.append(_forking)
        deadline = time.monotonic() + LONGEST_WAIT
        for lock in (*(session._lock for session in sessions()), starting):
            if lock.acquire(timeout=max(deadline - time.monotonic(), 0)):
                _held.append(lock)

    def in_child() -> None:
        global starting, _forking
        release()
        starting, _forking = RLock(), RLock()
        for session in sessions():
            if session._lock.acquire(blocking=False):
                session._lock.release()
            else:  # it is newer than the wait, or outlasted it
                session._lock, session._busy = RLock(), False
                session._lose("another thread was using it when this process was forked")

    def release() -> None:
        for _ in range(len(_held)):  # once the last is free, another thread may add its own
            _held.pop().release()

    if hasattr(os, "register_at_fork"):
        os.register_at_fork(before=before, after_in_parent=release, after_in_child=in_child)
