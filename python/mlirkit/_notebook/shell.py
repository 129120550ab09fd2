"""What mlirkit changes in a running IPython, with or without the extension. It touches only mlirkit's own errors."""

from __future__ import annotations

import _thread
import functools
import sys
from typing import Any

from .failure import is_ours, raised_by_us, render


class _Interrupt:
    """Interrupts the main thread when it is dropped, with no frame of its own for the exception to be lost in."""

    __del__ = _thread.interrupt_main


def _repeat_lost_interrupts() -> None:
    """Python only reports an exception in a finalizer, and a cell that Ctrl-C meets there would go on."""
    report = sys.unraisablehook

    def hook(lost: Any) -> object:
        if lost.exc_type is KeyboardInterrupt and lost.exc_traceback and is_ours(lost.exc_traceback.tb_frame):
            return _Interrupt()
        return report(lost)

    sys.unraisablehook = hook


def _shorten_tracebacks(shell: Any) -> None:
    """`set_custom_exc` would displace the user's handler, and not mark the cell as failed in every kernel."""
    show = shell.showtraceback

    @functools.wraps(show)
    def showtraceback(*arguments: Any, **options: Any) -> Any:
        error: Any = sys.exc_info()[1]  # None under %tb, which so shows every frame
        is_wanted = error is not None and getattr(shell.InteractiveTB, "mode", "") != "Verbose"
        if not is_wanted or hasattr(error, "_render_traceback_") or not raised_by_us(error):
            return show(*arguments, **options)
        error._render_traceback_ = lambda: render(error)
        try:
            return show(*arguments, **options)
        finally:
            del error._render_traceback_

    shell.showtraceback = showtraceback


def adapt(shell: Any) -> None:
    """Adapt a shell once. It is None if IPython is only imported."""
    if shell is not None and "mlirkit.adapted" not in shell.meta:
        shell.meta["mlirkit.adapted"] = True
        _shorten_tracebacks(shell)
        _repeat_lost_interrupts()
