"""Runs pipelines of passes, with upstream's API.

`canonicalize`, `cse`, `symbol-dce`, the other built-in passes and those written in Python need
no LLVM. Any other pass runs in an installed `mlir-opt`.
"""

from __future__ import annotations

import os
from collections.abc import Callable

from ._ir.base.context import Context
from ._ir.base.state import resolve
from ._ir.base.tickets import WithoutCObject
from ._ir.graph.handle import checked
from ._ir.graph.module import Module
from ._ir.graph.objects import unwrap
from ._ir.graph.operation import Operation, OperationBase
from ._passes import pipeline as _pipeline
from ._passes.execution import Execution
from ._passes.instruments import PassDisplayMode, Printing, Settings
from ._passes.pipeline import ExternalPass, PythonPass, Text

__all__ = ["ExternalPass", "PassDisplayMode", "PassManager"]


class PassManager(WithoutCObject):
    """A pipeline for operations of one name, or for `any`."""

    _CAPSULE = "passmanager.PassManager"

    def __init__(self, anchor_op: str = "any", context: Context | None = None) -> None:
        self._anchor, self._context_ = checked(anchor_op, str, "anchor_op") or "any", resolve(context)
        self._steps: list[Text | PythonPass] = []
        self._settings = Settings()

    @staticmethod
    def parse(pipeline: str, context: Context | None = None) -> PassManager:
        """Return the manager for a text such as `builtin.module(cse)`. Raise ValueError if that is faulty."""
        context = resolve(context)
        anchor, text = _pipeline.read(context, checked(pipeline, str, "pipeline"), None)
        manager = PassManager(anchor, context)
        manager._append(text)
        return manager

    def add(
        self,
        run: str | Callable[[Operation, ExternalPass], object] | None = None,
        name: str | None = None,
        argument: str | None = "",
        description: str | None = "",
        op_name: str | None = "",
        *,
        pipeline: str | None = None,
    ) -> None:
        """Append the passes that a text names, or a pass written in Python.

        That is called with the operation and an `ExternalPass`. Dumps show its name, by
        default its `__name__`, and its argument. With op_name it runs on no other operation.
        """
        source = run if pipeline is None else checked(pipeline, str, "pipeline")
        if isinstance(source, str):
            self._append(_pipeline.read(self._context_, source, self._anchor)[1])
            return
        if not callable(source):
            raise TypeError(f"a pass must be the text of a pipeline or a callable, not {type(source).__name__}")
        if name is None:
            name = getattr(source, "__name__", type(source).__name__)
        if op_name and self._anchor not in ("any", op_name):
            raise ValueError(
                f"Can't add pass '{name}' restricted to '{op_name}' on a PassManager intended to run on "
                f"'{self._anchor}', did you intend to nest?"
            )
        self._steps.append(PythonPass(source, str(name), argument or "", op_name or ""))

    def _append(self, text: Text) -> None:
        if not text.source:
            return
        if self._steps and isinstance(last := self._steps[-1], Text):
            self._steps[-1] = Text(f"{last.source},{text.source}", f"{last.shown},{text.shown}")
        else:
            self._steps.append(text)

    def run(self, operation: OperationBase | Module, invalidate_ops: bool = True) -> None:
        """Run the passes on an operation, in place. Whatever is raised, it is then as it was.

        Raise MLIRError if a pass fails, and RuntimeError if `mlir-opt` is needed but is
        missing, is of another version, crashes or times out. LLVM 21's invalidate_ops
        has no effect: handles to erased IR are always invalid, and others never.
        """
        op = operation.operation if isinstance(operation, Module) else unwrap(operation, "operation")
        # A pipeline is text, which serves any context of its release. Upstream's own tests rely on that.
        if op.context._release != self._context_._release:
            raise ValueError("the operation belongs to another context, of another release of LLVM")
        Execution(op, self._anchor, self._settings).run(list(self._steps))

    def enable_verifier(self, enable: bool) -> None:
        """Say whether the IR must be valid around each pass, as it must by default."""
        self._settings.verify = bool(enable)

    def enable_ir_printing(
        self,
        print_before_all: bool = False,
        print_after_all: bool = True,
        print_module_scope: bool = False,
        print_after_change: bool = False,
        print_after_failure: bool = False,
        large_elements_limit: int | None = None,
        large_resource_limit: int | None = None,
        enable_debug_info: bool = False,
        print_generic_op_form: bool = False,
        tree_printing_dir_path: str | os.PathLike[str] | None = None,
    ) -> None:
        """Dump the IR around each pass, to standard error or to files in a folder."""
        self._settings.printing = Printing(
            before=print_before_all,
            after=print_after_all,
            module_scope=print_module_scope,
            only_changes=print_after_change,
            only_failures=print_after_failure,
            elements_limit=large_elements_limit,
            resource_limit=large_elements_limit if large_resource_limit is None else large_resource_limit,
            debug_info=enable_debug_info,
            generic=print_generic_op_form,
            folder=os.fspath(tree_printing_dir_path or ""),
        )

    def enable_timing(self) -> None:
        """Report to standard error how long the passes of each run took."""
        self._settings.timing = True

    def enable_statistics(self, displayMode: PassDisplayMode = PassDisplayMode.PIPELINE) -> None:
        """Report to standard error what the passes of each run did."""
        self._settings.statistics = checked(displayMode, PassDisplayMode, "displayMode")

    def _testing_release(self) -> None:
        """Do nothing. Upstream's gives up ownership to whoever has the `_CAPIPtr`, and ours is shared already."""

    def __str__(self) -> str:
        return f"{self._anchor}({','.join(step.shown for step in self._steps)})"
