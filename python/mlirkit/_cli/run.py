"""`mlirkit run`: runs a script that was written for upstream's bindings."""

from __future__ import annotations

import argparse
import os
import runpy
import sys
from collections.abc import Sequence

from .._install import install_as
from .._ir.runtime import protocol
from .._releases import DEFAULT_RELEASE


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(prog="mlirkit run", description="Run a script with mlirkit in place of `mlir`.")
    parser.add_argument(
        "--as",
        dest="names",
        action="append",
        metavar="NAME",
        help="the package that the script imports, such as jaxlib.mlir; may be repeated (default: mlir)",
    )
    parser.add_argument("--llvm", type=int, choices=list(protocol.OWN_DIALECTS), default=DEFAULT_RELEASE)
    parser.add_argument("-m", dest="is_module", action="store_true", help="the script is the name of a module")
    parser.add_argument("command", nargs=argparse.REMAINDER, metavar="SCRIPT [ARGUMENT...]")
    options = parser.parse_args(arguments)
    if not options.command:
        parser.error("expected a script")
    script = options.command[0]
    if not options.is_module and not os.path.exists(script):
        parser.error(f"cannot open '{script}': no such file")
    try:
        for name in options.names or ["mlir"]:
            install_as(name, llvm=options.llvm)
    except (RuntimeError, ValueError) as error:
        parser.error(str(error))

    # As under `python script.py` and `python -m module`.
    sys.argv = options.command
    if not (sys.flags.isolated or getattr(sys.flags, "safe_path", False)):
        sys.path[0] = os.getcwd() if options.is_module else os.path.dirname(os.path.realpath(script))
    try:
        if options.is_module:
            runpy.run_module(script, run_name="__main__", alter_sys=True)
        else:
            runpy.run_path(script, run_name="__main__")
    except Exception as error:
        frames = error.__traceback__
        while frames is not None and frames.tb_frame.f_globals.get("__name__") in (__name__, "runpy"):
            frames = frames.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        return 1
    return 0
