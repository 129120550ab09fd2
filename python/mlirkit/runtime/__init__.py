"""Passes NumPy arrays to and from compiled code, with upstream's API."""

from .np_to_memref import *  # noqa: F403
