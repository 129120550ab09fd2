"""A pytest plugin that skips a test at the point where it wants a thread or a process."""

import multiprocessing.context
import os
import subprocess
import threading

import pytest


def skipper(what):
    return lambda *arguments, **keywords: pytest.skip(f"Pyodide has no {what}", allow_module_level=True)


multiprocessing.context.BaseContext.Pool = subprocess.Popen.__init__ = os.fork = skipper("processes")
subprocess.Popen.__del__ = lambda self: None
threading.Thread.start = skipper("threads")
