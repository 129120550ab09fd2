"""Compiles a module on all cores, and leaves no thread behind.

wasmtime never ends its compiler's threads, and from Python 3.12 on `os.fork` warns in a
process that has any. So another process compiles. That also returns the compiler's
memory, and lets Ctrl-C through.
"""

from __future__ import annotations

import contextlib
import os
import subprocess
import sys
import threading

from . import wasmtime_api

_STACK_SIZE = 8 << 20


def compile_module(library: wasmtime_api.Library, wasm: bytes) -> bytes:
    """Return the machine code of wasm, or raise `wasmtime_api.Failure`."""
    # In a frozen application, or one that embeds Python, the executable is the application.
    name = os.path.basename(sys.executable or "").lower()
    if name.startswith(("python", "pypy")) and not getattr(sys, "frozen", False):
        command = [sys.executable, "-I", "-S", wasmtime_api.__file__, library.path]
        with contextlib.suppress(OSError, subprocess.CalledProcessError):
            return subprocess.run(command, input=wasm, capture_output=True, check=True).stdout
    return _compile_here(library, wasm)


def _compile_here(library: wasmtime_api.Library, wasm: bytes) -> bytes:
    """Compile on one core, in a thread whose stack is large enough."""
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(1) as pool:
        usual = threading.stack_size(_STACK_SIZE)
        try:
            code = pool.submit(library.compile, wasm)
        finally:
            threading.stack_size(usual)
        return code.result()
