"""Runs compiled functions on the JavaScript engine that Pyodide runs on."""

from __future__ import annotations

import functools
import os
from typing import Any

from pyodide.code import run_js
from pyodide.ffi import JsException

from .instance import Code, Instance, Stopped, Write


@functools.cache
def _script() -> Any:
    with open(os.path.join(os.path.dirname(__file__), "sandbox.js"), encoding="utf-8") as script:
        return run_js(script.read())


def has_relaxed_simd() -> bool:
    return bool(_script().hasRelaxedSimd)


class JavaScriptCode(Code):
    def __init__(self, wasm: bytes) -> None:
        try:
            self._instantiate = _script().compile(wasm)
        except JsException as error:
            raise RuntimeError(f"the JavaScript engine cannot compile the function: {error.message}") from None

    def instantiate(self) -> Instance:
        try:
            return _JavaScriptInstance(self._instantiate())
        except JsException as error:
            raise MemoryError(f"cannot start a sandbox: {error.message}") from None


class _JavaScriptInstance(Instance):
    def __init__(self, instance: Any) -> None:
        self._instance = instance

    def reset(self) -> None:
        self._instance.reset()

    def allocate(self, size: int) -> int:
        return int(self._instance.allocate(size))

    def run(self, frame: int, write: Write) -> None:
        if cause := self._instance.run(frame, lambda text: write(text.to_bytes()) and None):
            raise Stopped(cause)

    def memory_size(self) -> int:
        return int(self._instance.size())

    def view(self, address: int, size: int) -> memoryview:
        view: memoryview = self._instance.bytes(address, size).to_memoryview()
        return view

    def commit(self, address: int, view: memoryview) -> None:
        self._instance.bytes(address, len(view)).assign(view)


load = JavaScriptCode
