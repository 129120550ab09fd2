"""Runs the core on the JavaScript engine that Pyodide runs on."""

from __future__ import annotations

import functools
import os
from typing import Any

from pyodide.code import run_js
from pyodide.ffi import JsException

from .. import protocol
from . import parts
from .guest import REPLY_HEADER, Guest, Trap, last_words, too_large

_pieces = functools.cache(parts.pieces)


@functools.cache
def _host() -> Any:
    with open(os.path.join(os.path.dirname(__file__), "host.js"), encoding="utf-8") as script:
        return run_js(script.read())


@functools.cache
def _compiled(part: int) -> Any:
    return _host().compile(_pieces()[part].read())


class JavaScriptGuest(Guest):
    def __init__(self) -> None:
        try:
            self._instance = _host().instantiate(_compiled(parts.BASE))
        except JsException as error:
            raise RuntimeError(f"the JavaScript engine cannot start the core: {error.message}") from None
        self._run = self._instance.run

    def version(self) -> int:
        return int(self._instance.version())

    def memory_size(self) -> int:
        return int(self._instance.bytes().length)

    def _add_part(self, part: int) -> None:
        self._instance.add(_compiled(part))

    def run(self, head: bytes, data: bytes | memoryview, is_brief: bool) -> tuple[int, bytes]:
        try:
            view = self._run(head, data) if data else self._run(head)
        except JsException as error:
            kept = self._instance.fixedBytes(protocol.FIXED_AREA, protocol.LAST_WORDS).to_bytes()
            raise Trap(last_words(kept) or error.message) from None
        if view is None:
            raise too_large(len(head) + len(data))
        reply: bytes = view.to_bytes()
        status, reply = REPLY_HEADER.unpack_from(reply)[1], reply[REPLY_HEADER.size :]
        if status == protocol.STATUS_PART_MISSING:
            self._add_part(reply[0])
            return self.run(head, data, is_brief)
        return status, reply


start = JavaScriptGuest
