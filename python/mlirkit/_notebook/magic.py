"""The IPython extension: a default context, `%mlir` and `%%mlir`."""

from __future__ import annotations

import argparse
import importlib
import itertools
import keyword
from typing import Any, NoReturn

from .._ir.base import scope
from .._ir.base.context import Context
from .._ir.base.errors import MLIRError
from .._ir.base.state import resolve
from .._ir.graph.module import Module, parse_module
from .._ir.graph.operation import Operation, OperationBase
from .._ir.graph.view import OpView
from .._ir.runtime import protocol
from .._releases import DEFAULT_RELEASE, package_of
from .display import to_bundle
from .origins import cell_texts
from .parts import to_repr
from .shell import adapt


class _Arguments(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        usage_error = importlib.import_module("IPython.core.error").UsageError
        raise usage_error(f"{message}\n{self.format_usage().rstrip()}")


def _read_arguments(line: str, is_cell: bool) -> argparse.Namespace:
    parser = _Arguments(prog="%%mlir" if is_cell else "%mlir", add_help=False)
    parser.add_argument("--llvm", type=int, choices=sorted(protocol.OWN_DIALECTS))
    parser.add_argument("-u", "--allow-unregistered-dialect", action="store_true")
    if is_cell:
        parser.add_argument("-q", "--quiet", action="store_true")
        parser.add_argument("-e", "--expect-error", action="store_true")
        parser.add_argument("name", nargs="?")
    options = parser.parse_args(line.partition("#")[0].split())
    if is_cell and options.name and (not options.name.isidentifier() or keyword.iskeyword(options.name)):
        parser.error(f"{options.name!r} cannot be the name of a variable")
    return options


class _Extension:
    """The state of the extension in one shell."""

    def __init__(self, shell: Any) -> None:
        self._shell = shell
        self._contexts: dict[tuple[int, bool], Context] = {}
        self._frame, self._left_open = scope.innermost(), scope.OUTERMOST
        scope.set_default_context(self._context(DEFAULT_RELEASE, False))

    def _context(self, release: int, allow_unregistered: bool) -> Context:
        """Return the notebook's context with these settings."""
        if (release, allow_unregistered) not in self._contexts:
            context = importlib.import_module(f"{package_of(release)}.ir").Context()
            context.allow_unregistered_dialects = allow_unregistered
            self._contexts[release, allow_unregistered] = context
        return self._contexts[release, allow_unregistered]

    def _name_cell(self) -> str:
        """Return a new file name for the running cell. Under `run_cell_magic`, one cell may parse several texts."""
        running = self._shell.displayhook.exec_result
        cell = f"In[{getattr(running, 'execution_count', None) or ' '}]"
        names = itertools.chain([cell], (f"{cell}, text {number}" for number in itertools.count(2)))
        return next(name for name in names if name not in cell_texts)

    def _lines_above(self) -> str:
        """Return a line break for the magic's line, and for each blank one above it, which IPython drops."""
        raw = getattr(getattr(self._shell.displayhook.exec_result, "info", None), "raw_cell", None) or ""
        above, magic, _ = raw.partition("%%mlir")
        return "\n" * (1 + (above.count("\n") if magic and not above.strip() else 0))

    def mlir(self, line: str, cell: str | None = None) -> Module | MLIRError | None:
        """Parse, verify and show a cell of MLIR, or choose the default context.

        %%mlir [--llvm 12|22|23] [-u | --allow-unregistered-dialect] [-q | --quiet] [-e | --expect-error] [NAME]
            Bind the cell's module to NAME, and show it unless -q is given.
            With -e the cell must be invalid, and its error is shown without stopping the notebook.

        %mlir [--llvm 12|22|23] [-u | --allow-unregistered-dialect]
            Make the context with these settings the default one for later cells.
        """
        options = _read_arguments(line, cell is not None)
        if cell is None:
            scope.set_default_context(
                self._context(options.llvm or DEFAULT_RELEASE, options.allow_unregistered_dialect)
            )
            return None
        context = resolve(None)
        current = context._release, context.allow_unregistered_dialects
        wanted = options.llvm or current[0], options.allow_unregistered_dialect or current[1]
        file = self._name_cell()
        cell_texts[file] = text = self._lines_above() + cell
        try:
            module = parse_module(text, file, context if wanted == current else self._context(*wanted))
        except MLIRError as error:
            error._shows_calls = False  # the only call is the one that IPython made of the cell
            if "-allow-unregistered-dialect" in str(error):
                error._advice = "To admit unknown dialects, start the cell with %%mlir -u."
            if options.expect_error:
                return error
            raise
        if options.expect_error:
            raise ValueError("the cell is valid, though --expect-error was given")
        if options.name:
            self._shell.user_ns[options.name] = module
        return None if options.quiet else module

    def before_cell(self, _: object) -> None:
        if scope.innermost() is scope.OUTERMOST:  # some kernels run each cell in a task of its own
            scope.set_innermost(self._left_open)
        self._frame = scope.innermost()

    def after_cell(self, result: Any) -> None:
        # An interrupt can land just as a `with` is entered or left, and then nothing leaves it.
        if result is not None and isinstance(result.error_in_exec, KeyboardInterrupt):
            scope.set_innermost(self._frame)
        if self._frame is self._left_open:
            self._left_open = scope.innermost()


def load_ipython_extension(shell: Any) -> None:
    """Add the magics `%%mlir` and `%mlir`, and a default context. `%load_ext mlirkit` calls this."""
    # `%reload_ext` keeps the contexts, so that new IR still mixes with old.
    if "mlirkit" in shell.meta:
        return
    shell.meta["mlirkit"] = extension = _Extension(shell)
    adapt(shell)
    shell.register_magic_function(extension.mlir, "line_cell", "mlir")
    shell.events.register("pre_run_cell", extension.before_cell)
    shell.events.register("post_run_cell", extension.after_cell)
    shell.display_formatter.mimebundle_formatter.for_type(OperationBase, to_bundle)
    for kind in (Operation, OpView):  # as items of a list
        shell.display_formatter.formatters["text/plain"].for_type(kind, lambda op, out, _: out.text(to_repr(op)))
