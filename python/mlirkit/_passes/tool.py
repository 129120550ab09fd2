"""What goes to `mlir-opt`, and what it says. The core spells and reads both, for every host."""

from __future__ import annotations

from pathlib import Path
from subprocess import CompletedProcess
from typing import NamedTuple

from .. import _llvm
from .._ir.base.errors import Diagnostic, DiagnosticInfo, DiagnosticSeverity, read_diagnostics
from .._ir.base.handlers import emit
from .._ir.graph.operation import Operation
from .._ir.runtime import message, protocol
from .pipeline import strings

_QUOTED_CHARACTERS = 2000  # of what a program said before it failed without a diagnostic


class Request(NamedTuple):
    """What makes mlir-opt run some passes."""

    arguments: list[str]
    output_flags: list[str]  # for output that the core reads
    stdin: bytes
    shown: bytes  # in place of stdin, for a run that gives only dumps and diagnostics
    errors: list[DiagnosticInfo]  # why it must not be made: what the tool would lose


def request(op: Operation, pipeline: str, verify: bool, title: str, *, one_way: bool = False) -> Request:
    """Return the request to run a pipeline, which has no anchor, on op. An MLIRError starts with title.

    The tool is run with no passes, to find a form of op that it gives back whole. If one_way is set, its output is
    text alone, for another of LLVM's programs.
    """
    context = op._context_()
    for form in (protocol.FORM_ONE_WAY,) if one_way else (protocol.FORM_BYTECODE, protocol.FORM_TEXT):
        command = (protocol.CMD_EXPORT_PASSES, op._h, verify, form, *message.string(pipeline))
        reply = message.Reader(context._send(command, b"", title))
        arguments, idle, output_flags = strings(reply), strings(reply), strings(reply)
        stdin, shown = reply.data(), reply.data()
        echo = _llvm.run(_llvm.find("mlir-opt", context._release), idle + output_flags, stdin)
        if not echo.returncode:
            command = (protocol.CMD_CHECK_ECHO, op._h, form, min(len(echo.stdout), message.MASK))
            errors = list(read_diagnostics(context, message.Reader(context._send(command, echo.stdout, title))))
            if not errors:
                break
    if echo.returncode:
        errors = read_messages(op, echo)[0]
    return Request(arguments, output_flags, stdin, shown or stdin, errors)


def run_script(
    path: str, arguments: list[str], output_flags: list[str], stdin: bytes, shown: bytes
) -> tuple[CompletedProcess[bytes], str]:
    """Run a pipeline that may print, as `transform.print` does. What it prints is returned apart from the IR."""
    import tempfile

    with tempfile.TemporaryDirectory(prefix="mlirkit-") as folder:
        text, binary = Path(folder, "text"), Path(folder, "binary")
        done = _llvm.run(path, [*arguments, *output_flags, f"--mlir-generate-reproducer={text}", f"-o={binary}"], stdin)
        # The flags for the output apply to what is printed too, so that takes another run.
        printed = done.stdout and _llvm.run(path, [*arguments, f"-o={binary}.shown"], shown).stdout
        done.stdout = b"" if done.returncode else text.read_bytes() + binary.read_bytes()
    return done, printed.decode(errors="replace")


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
