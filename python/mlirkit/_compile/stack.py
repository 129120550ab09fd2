"""Finds how far the stack of the calling thread may grow."""

from __future__ import annotations

import ctypes
import sys
import threading

_MARGIN = 64 << 10  # for the frames of leaves, of the C library and of signal handlers
_MOST = 1 << 30  # where the system sets no limit
_known = threading.local()


def limit() -> int:
    """Return the lowest address that compiled code may use."""
    if not hasattr(_known, "limit"):
        low, size = _extent()
        _known.limit = low + max(size - _MOST, 0) + min(size // 4, _MARGIN)
    return int(_known.limit)


def _extent() -> tuple[int, int]:
    libc = ctypes.CDLL(None)
    libc.pthread_self.restype = ctypes.c_size_t
    thread, low, size = ctypes.c_size_t(libc.pthread_self()), ctypes.c_size_t(), ctypes.c_size_t()
    if sys.platform == "darwin":
        libc.pthread_get_stackaddr_np.restype = libc.pthread_get_stacksize_np.restype = ctypes.c_size_t
        size.value = libc.pthread_get_stacksize_np(thread)
        low.value = libc.pthread_get_stackaddr_np(thread) - size.value
    else:
        attributes = (ctypes.c_uint64 * 32)()
        if libc.pthread_getattr_np(thread, attributes) == 0:  # it needs /proc for the main thread
            libc.pthread_attr_getstack(attributes, ctypes.byref(low), ctypes.byref(size))
            libc.pthread_attr_destroy(attributes)
    return low.value, size.value
