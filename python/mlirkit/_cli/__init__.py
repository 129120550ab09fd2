"""The `mlirkit` command. Each subcommand is a module with a function `main`."""

from __future__ import annotations

import importlib
import sys
from collections.abc import Sequence

from .. import __version__

_COMMANDS = {
    "opt": "read, verify and print MLIR, with mlir-opt's flags",
    "exec": "run a file's @main, with no LLVM",
    "run": "run a script that imports upstream's `mlir`",
    "dialect": "make a schema from a dialect's TableGen definition",
    "ops": "list the builders, or show one's signature and syntax",
    "info": "show versions, the engine, the cache and any LLVM found",
}

USAGE = (
    "usage: mlirkit COMMAND [ARGUMENT...]\n\ncommands (each takes --help):\n"
    + "".join(f"  {name:<10} {summary}\n" for name, summary in _COMMANDS.items())
    + "  --version  print the version\n"
)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit code."""
    command, *rest = (sys.argv[1:] if arguments is None else arguments) or [""]
    if command in ("--version", "--help", "-h"):
        sys.stdout.write(f"mlirkit {__version__}\n" if command == "--version" else USAGE)
        return 0
    if command not in _COMMANDS:
        sys.stderr.write(f"mlirkit: unknown command '{command}'\n{USAGE}" if command else USAGE)
        return 2
    run = importlib.import_module(f".{command}", __name__).main
    if command == "run":  # the script's exceptions are its own
        return int(run(rest))
    try:
        return int(run(rest))
    except (MemoryError, RuntimeError, ValueError) as error:
        print(f"mlirkit {command}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
