"""One run of a pipeline, which either ends well or changes nothing."""

from __future__ import annotations

import sys
import warnings
from collections.abc import Sequence
from typing import NoReturn

from .._ir.base.errors import Diagnostic, DiagnosticInfo, DiagnosticSeverity, MLIRError, read_diagnostics
from .._ir.base.handlers import emit
from .._ir.graph import survey
from .._ir.graph.changes import after_changes, edit
from .._ir.graph.operation import Operation
from .._ir.runtime import message, protocol
from . import pipeline
from .instruments import Instruments, Settings
from .pipeline import Element, ExternalPass, PythonPass, Text

_FAILURE = "Failure while executing pass pipeline"
_ADMITTED = (
    "the passes made IR of a dialect that mlirkit lacks, so the context now allows unregistered dialects. "
    "Set allow_unregistered_dialects beforehand to avoid this warning."
)

# What upstream calls a built-in pass's counts of merged and of dead operations.
_COUNTS = {
    "cse": ("num-cse'd - Number of operations CSE'd", "num-dce'd - Number of operations DCE'd"),
    "symbol-dce": ("", "num-dce'd - Number of symbols DCE'd"),
}


class Execution:
    def __init__(self, op: Operation, anchor: str, settings: Settings) -> None:
        self._op_, self._context_, self._anchor = op, op._context_(), anchor
        self._settings, self._instruments = settings, Instruments(settings)
        self._elements: list[list[Element]] = []  # which identify the rows of reports
        self._admitted = False  # whether a result of mlir-opt has made the context allow unregistered dialects
        self._is_large = False  # whether the operation is much of its context

    def run(self, steps: Sequence[Text | PythonPass]) -> None:
        op = self._op_
        plans = [self._plan(step.source if isinstance(step, Text) else "") for step in steps] or [self._plan("")]
        if any(needs_tool for _, stages in plans for needs_tool, _ in stages) and self._context_._release != 12:
            from .. import _llvm  # slow to import, and built-in passes do without

            _llvm.find("mlir-opt", self._context_._release)  # before any pass has had effects of its own
        is_atomic = len(steps) == 1 and isinstance(steps[0], Text) and plans[0][0] and not self._settings.are_watching
        backup = None if is_atomic or not steps else self._snapshot()
        try:
            for step in steps:
                if isinstance(step, PythonPass):
                    self._run_function(step)
                else:
                    self._run_stages(step.source)
        except BaseException:
            if backup is not None and op._ctx_ is not None:
                self._graft(backup)
            if self._admitted:
                self._context_.allow_unregistered_dialects = False
            raise
        finally:
            del backup  # lest a traceback keep it
        self._instruments.report()

    def _send(self, command: int, *words: int, data: bytes = b"") -> message.Reader:
        return message.Reader(self._context_._send((command, self._op_._h, *words), data, _FAILURE))

    def _fail(self, errors: Sequence[DiagnosticInfo]) -> NoReturn:
        if self._context_.emit_error_diagnostics:
            for error in errors:
                emit(self._context_, error)
            errors = ()
        raise MLIRError(_FAILURE, errors)

    def _error(self, text: str) -> Diagnostic:
        return Diagnostic(DiagnosticSeverity.ERROR, self._op_.location, text)

    def _plan(self, source: str) -> tuple[bool, list[tuple[bool, str]]]:
        """Return whether a failure changes nothing, and for each stage whether it needs mlir-opt, and its text."""
        reply = self._send(protocol.CMD_PLAN_PASSES, *message.string(self._anchor), *message.string(source))
        plan = bool(reply.word()), [(bool(reply.word()), reply.string()) for _ in range(reply.word())]
        self._is_large = bool(reply.word())
        return plan

    def _snapshot(self) -> Operation:
        return survey.adopt(self._context_, self._send(protocol.CMD_SNAPSHOT).word())

    def _graft(self, source: Operation) -> None:
        edit(self._context_, (protocol.CMD_GRAFT, self._op_._h, source._h), is_brief=False)

    def _run_function(self, step: PythonPass) -> None:
        op, state = self._op_, ExternalPass()
        if step.op_name not in ("", op.name):
            self._fail(
                [self._error(f"'{op.name}' op trying to schedule pass '{step.name}' on an unsupported operation")]
            )
        errors: list[DiagnosticInfo] = []

        def capture(diagnostic: DiagnosticInfo) -> bool:
            if wanted := diagnostic._is_error and not self._context_.emit_error_diagnostics:
                errors.append(diagnostic)
            return wanted

        with self._instruments.around(op, self._instruments.row(step, step.name, 0), step.argument):
            with self._context_.attach_diagnostic_handler(capture):
                step.function(op, state)
            if state._failed:
                self._fail(errors)
            try:
                if self._settings.verify:
                    op.verify()
            except MLIRError as invalid:
                raise MLIRError(_FAILURE, [*errors, *invalid.error_diagnostics]) from None

    def _run_stages(self, source: str) -> None:
        for needs_tool, stage in self._plan(source)[1]:
            if not needs_tool:
                self._run_built_in(stage)
            elif (unmixed := self._unmix(stage)) != stage:
                self._run_stages(unmixed)
            else:
                self._run_tool(stage)

    def _unmix(self, stage: str) -> str:
        """Return what to run in the place of a stage that needs mlir-opt: itself, unless it has built-in passes too."""
        from .. import _llvm

        answers: list[bytes] = []
        while True:
            said = (word for answer in answers for word in message.string(answer))
            reply = self._send(protocol.CMD_UNMIX_STAGE, *message.string(stage), len(answers), *said)
            source, arguments = reply.string(), pipeline.strings(reply)
            if not arguments:
                return source
            answers.append(_llvm.run(_llvm.find("mlir-opt", self._context_._release), arguments, reply.data()).stderr)

    def _run_built_in(self, source: str) -> None:
        if self._settings.are_watching:
            self._elements.append(pipeline.elements(self._context_, source))
            self._step_through(self._op_, self._elements[-1], 0)
        else:
            self._run_in_core(self._op_, source)

    def _run_in_core(self, op: Operation, source: str) -> tuple[int, int]:
        """Return how many operations were merged, and how many were dead."""
        command = (protocol.CMD_RUN_PASSES, op._h, self._settings.verify, *message.string(source))
        with (context := self._context_)._lock:
            if self._is_large and op._h == op._tree.root:  # so going through all objects costs less than the passes
                command += (*message.counted([held._h for held in context._objects() if held._tree is op._tree]),)
            reply = message.Reader(after_changes(edit(context, command, is_brief=False, title=_FAILURE)))
        counts = reply.word(), reply.word()
        if errors := read_diagnostics(context, reply):
            self._fail(errors)
        return counts

    def _step_through(self, op: Operation, elements: Sequence[Element], depth: int) -> None:
        """Run built-in passes one at a time, for the instruments."""
        context = self._context_
        for element in elements:
            if element.inner:
                with self._instruments.row(element, f"'{element.name}' Pipeline", depth).timed():
                    for handle in context._ask(protocol.CMD_PASS_TARGETS, op._h, *message.string(element.name))[1:]:
                        self._step_through(survey.one(context, op._tree, handle), element.inner, depth + 1)
                continue
            labels = _COUNTS.get(element.name, ("", ""))
            row = self._instruments.row(element, element.title, depth)
            with self._instruments.around(op, row, element.name):
                counts = self._run_in_core(op, f"{element.name}{{{element.options}}}")
            row.counts.update({label: count for label, count in zip(labels, counts, strict=True) if label})

    def _run_tool(self, source: str) -> None:
        from .. import _llvm
        from . import tool

        context, settings = self._context_, self._settings
        arguments, output_flags, stdin, shown, errors = tool.request(self._op_, source, settings.verify, _FAILURE)
        if errors:
            self._fail(errors)
        path, arguments = _llvm.find("mlir-opt", context._release), arguments + settings.report_flags()
        if "transform-interpreter" in source:
            done, printed = tool.run_script(path, arguments, output_flags, stdin, shown)
        else:
            done, printed = _llvm.run(path, arguments + output_flags, stdin), ""
        if settings.printing or done.returncode:
            # The flags for the output would apply to dumps and diagnostics too, so those take another run.
            again = _llvm.run(path, arguments + (settings.printing.flags() if settings.printing else []), shown)
            if again.returncode == done.returncode:
                done.stderr = again.stderr
        errors, other = tool.read_messages(self._op_, done)
        sys.stderr.write(other)
        print(printed, end="")
        if errors:
            self._fail(errors)
        length = min(len(done.stdout), message.MASK)
        reply = self._send(protocol.CMD_IMPORT_PASSES, settings.verify, length, data=done.stdout)
        result = survey.adopt(context, reply.word())
        if reply.word():
            context._allow_unregistered = self._admitted = True
            warnings.warn(_ADMITTED, RuntimeWarning, stacklevel=5)
        self._graft(result)
