"""What goes to `mlir-opt`, and what it says. The core spells and reads both, for every host."""

from __future__ import annotations

from subprocess import CompletedProcess
from typing import NamedTuple

from .._ir.base.errors import Diagnostic, DiagnosticInfo, DiagnosticSeverity, read_diagnostics
from .._ir.base.handlers import emit
from .._ir.graph.operation import Operation
from .._ir.runtime import message, protocol
from .pipeline import strings

_QUOTED_CHARACTERS = 2000  # of what a program said before it failed without a diagnostic


class Request(NamedTuple):
    """What makes mlir-opt run some passes."""

    arguments: list[str]
    output_flags: list[str]  # for output that loses nothing
    stdin: bytes


def request(op: Operation, pipeline: str, verify: bool, title: str) -> Request:
    """Return the request to run a pipeline, which has no anchor, on op. An MLIRError starts with title."""
    command = (protocol.CMD_EXPORT_PASSES, op._h, verify, *message.string(pipeline))
    reply = message.Reader(op._context_()._send(command, b"", title))
    return Request(strings(reply), strings(reply), reply.data())


def read_messages(op: Operation, done: CompletedProcess[bytes]) -> tuple[list[DiagnosticInfo], str]:
    """Return the errors of a run on op, of which there are some if and only if it failed, and what else it printed.

    Its other diagnostics go to the context's handlers.
    """
    context = op._context_()
    reply = message.Reader(context._send((protocol.CMD_READ_TOOL_MESSAGES, op._h, len(done.stderr)), done.stderr))
    other = reply.data().decode(errors="replace")
    errors: list[DiagnosticInfo] = []
    for diagnostic in read_diagnostics(context, reply):
        if diagnostic._is_error and done.returncode:
            errors.append(diagnostic)
        else:
            emit(context, diagnostic)
    if done.returncode and not errors:
        text = f"{done.args[0]} failed without a diagnostic\n{other[-_QUOTED_CHARACTERS:]}".rstrip()
        return [Diagnostic(DiagnosticSeverity.ERROR, op.location, text)], ""
    return errors, other
