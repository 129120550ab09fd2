"""The steps of a pipeline. The core reads its text, and mlir-opt checks the passes that are its own."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import NamedTuple

from .._ir.base.context import Context
from .._ir.graph.operation import Operation
from .._ir.runtime import message, protocol


class ExternalPass:
    """What a pass written in Python is called with, after the operation."""

    def __init__(self) -> None:
        self._failed = False

    def signal_pass_failure(self) -> None:
        """Make the pipeline fail once the pass has returned."""
        self._failed = True


class PythonPass(NamedTuple):
    function: Callable[[Operation, ExternalPass], object]
    name: str
    argument: str
    op_name: str

    @property
    def shown(self) -> str:
        return self.argument or f"unknown<{self.name}>"


class Text(NamedTuple):
    """Consecutive passes that have names."""

    source: str
    shown: str  # with the options that were left out, if mlir-opt has told them


class Element(NamedTuple):
    """A pass or, if inner is not empty, a nested pipeline."""

    name: str
    options: str
    title: str
    inner: list[Element]


def strings(reply: message.Reader) -> list[str]:
    return [reply.string() for _ in range(reply.word())]


def _parse(context: Context, text: str, anchored: bool) -> tuple[str, str, bool, message.Reader]:
    reply = message.Reader(context._send((protocol.CMD_PARSE_PIPELINE, *message.string(text), anchored)))
    return reply.string(), reply.string(), bool(reply.word()), reply


def read(context: Context, text: str, anchor: str | None) -> tuple[str, Text]:
    """Return the anchor, which text has unless it is given, and the passes."""
    found, source, needs_tool, _ = _parse(context, text, anchor is None)
    anchor = anchor or found
    return anchor, Text(source, (needs_tool and _complete(context, anchor, source)) or source)


def _complete(context: Context, anchor: str, source: str) -> str:
    """Have mlir-opt check a pipeline and add the default options. If it cannot, running will say why."""
    from .. import _llvm  # slow to import, and built-in passes do without

    reply = message.Reader(context._send((protocol.CMD_EXPORT_PROBE, *message.string(anchor), *message.string(source))))
    try:
        said = _probe(_llvm.find("mlir-opt", context._release), tuple(strings(reply)), reply.data())
    except _llvm.ToolError:
        said = None
    if said is None:
        context._send((protocol.CMD_CHECK_SPELLING, *message.string(source)))
        return ""
    return context._ask_text((protocol.CMD_READ_PROBE, *message.string(said)))


@functools.lru_cache(maxsize=256)
def _probe(tool: str, arguments: tuple[str, ...], stdin: bytes) -> bytes:
    from .. import _llvm

    return _llvm.run(tool, arguments, stdin).stderr


def elements(context: Context, source: str) -> list[Element]:
    def read_list() -> list[Element]:
        return [Element(reply.string(), reply.string(), reply.string(), read_list()) for _ in range(reply.word())]

    reply = _parse(context, source, False)[-1]
    return read_list()
