"""Passes NumPy arrays to and from compiled code, with upstream's API."""

import ctypes as ctypes

import numpy as np  # noqa: F401

from .np_to_memref import *  # noqa: F403

# There is no __all__: scripts for upstream get `np` and `ctypes` from `from mlir.runtime import *`.
