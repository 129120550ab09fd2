"""Makes calls take turns if one may write to memory that another has as a memref.

Each works on a copy, so together they would undo each other's writes, even those to different elements.
"""

from __future__ import annotations

import os
import threading
from collections.abc import Callable
from typing import TypeVar

_T = TypeVar("_T")

Span = tuple[int, int, bool]
"""Where some bytes start and end, and whether they may be written."""

_claims: list[tuple[int, threading.Lock, list[Span]]] = []
"""The thread of each call, a lock that it holds, and its spans, in the order of their arrival."""

if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_claims.clear)


def _clash(ours: list[Span], theirs: list[Span]) -> bool:
    return any(a < d and c < b and (writes or written) for a, b, writes in ours for c, d, written in theirs)


def claimed(spans: list[Span], call: Callable[[], _T]) -> _T:
    """Return what call does, after all earlier calls that clash with it."""
    claim = thread, lock, _ = threading.get_ident(), threading.Lock(), spans
    with lock:
        try:
            _claims.append(claim)
            for other_thread, other_lock, others in _claims[:]:
                if other_lock is lock:
                    break
                if other_thread != thread and _clash(spans, others):
                    with other_lock:
                        pass
            return call()
        finally:
            if claim in _claims:
                _claims.remove(claim)
