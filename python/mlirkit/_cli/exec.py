"""`mlirkit exec`: compiles a function to WebAssembly, and runs it."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence

from .. import ir
from .._compile.sandbox.instance import Instance
from .._compile.sandbox.program import Program, module_of
from .._compile.tools import find_function


def _write(data: bytes) -> None:
    if data:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(prog="mlirkit exec", description="Run a function in a sandbox, with no LLVM.")
    parser.add_argument("file", help="MLIR text or bytecode, or - for the standard input")
    parser.add_argument("-e", "--entry", default="main", metavar="NAME", help="the function to run (default: main)")
    parser.add_argument("--subgroup-size", type=int, metavar="N", help="of a GPU (default: what each kernel implies)")
    parser.add_argument("--unchecked", action="store_true", help="leave out the checks, as check_bounds=False does")
    options = parser.parse_args(arguments)
    context = ir.Context()
    context.allow_unregistered_dialects = True  # what is never run may be of any dialect
    try:
        if options.file == "-":
            module = ir.Module.parse(sys.stdin.buffer.read(), context)
        else:
            module = ir.Module.parseFile(options.file, context)
        program = Program(find_function(module_of(module), options.entry), not options.unchecked, options.subgroup_size)
    except ir.MLIRError as error:
        raise ValueError(str(error)) from None
    except OSError as error:
        raise ValueError(f"cannot open '{error.filename or options.file}': {error.strerror}") from None
    if program.about["arguments"]:
        raise ValueError(f"@{options.entry} takes arguments: call it from Python, with mlirkit.compile.to_function")

    def call(instance: Instance) -> None:
        program.run(instance, program.allocate(instance, program.about["frame"]), _write)

    try:
        program.using(call)
    except BrokenPipeError:
        return 1
    return 0
