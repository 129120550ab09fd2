"""Says whether the core can run on the stack of the calling thread."""

from __future__ import annotations

import _thread
import ctypes
import sys
from ctypes import byref, c_size_t, c_void_p

# wasmtime lets the guest take 512 KiB, whatever the thread has. The rest is for Python's own recursion.
_AMPLE = 1536 << 10

thread = _thread._local()
"""Has `is_ample` once this thread has called `measure`."""


def measure() -> None:
    """Set `thread.is_ample`."""
    thread.is_ample = _size() >= _AMPLE


def _size() -> int:
    """Return the size of this thread's stack, or 0 if the system does not say."""
    if sys.platform == "win32":
        low, high = c_size_t(), c_size_t()
        ctypes.WinDLL("kernel32").GetCurrentThreadStackLimits(byref(low), byref(high))
        return high.value - low.value
    c = ctypes.CDLL(None)
    c.pthread_self.restype = c_void_p
    this = c_void_p(c.pthread_self())
    if sys.platform == "darwin":
        c.pthread_get_stacksize_np.restype = c_size_t
        return int(c.pthread_get_stacksize_np(this))
    attributes, size = (ctypes.c_uint64 * 32)(), c_size_t()  # room for a pthread_attr_t
    if c.pthread_getattr_np(this, attributes) == 0:
        c.pthread_attr_getstacksize(attributes, byref(size))
        c.pthread_attr_destroy(attributes)
    return size.value
