"""`mlirkit dialect import`: makes a schema from a dialect's TableGen definition."""

from __future__ import annotations

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from .. import _files
from .._ir.base.context import Context
from .._ir.load.schemas import send_schema
from .._ir.runtime.protocol import DIALECTS
from .._tablegen import importer, tool
from .._tablegen.records import Dump
from .._tablegen.scope import Loss

_HEADER = "# Made by `mlirkit dialect import`.\n"
_SHORT_REPORT = 10  # lines


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="mlirkit dialect", description="Work with dialects of your own.")
    command = parser.add_subparsers(dest="command", required=True).add_parser(
        "import",
        help="make a schema from TableGen",
        description="Make a schema for mlirkit.load_dialect. What only C++ defines is left out, and counted on stderr.",
    )
    add = command.add_argument
    add("files", nargs="+", metavar="FILE", help=".td files, or one .json file from `llvm-tblgen --dump-json`")
    add("-I", dest="folders", action="append", default=[], metavar="DIR", help="a folder of included files")
    add("-o", dest="output", default="-", metavar="FILE", help="where to write the schema (default: stdout)")
    add("--dialect", metavar="NAME", help="which dialect to import, if the files define several")
    add("--supplement", metavar="FILE", help="hand-written entries to merge into the schema")
    add("--tblgen", metavar="PROGRAM", help="the llvm-tblgen to run")
    add("-v", "--verbose", action="store_true", help="list each part that is left out")
    add("--strict", action="store_true", help="write nothing and fail if anything is left out")
    return parser


def _read(options: argparse.Namespace) -> Dump:
    paths = [Path(name) for name in options.files]
    if any(path.suffix == ".json" for path in paths):
        if len(paths) > 1:
            raise ValueError("a JSON dump cannot be combined with other files")
        return Dump(paths[0].read_bytes())
    for path in paths:
        path.stat()  # TableGen would blame an include
    folders = [*options.folders, *(str(path.parent) for path in paths)]
    return tool.read(tool.find(options.tblgen), [str(path.absolute()) for path in paths], folders)


def import_dialect(dump: Dump, name: str | None = None, extra: str = "") -> importer.Imported:
    """Run the importer, with the core to say what loads."""
    return importer.import_dialect(dump, DIALECTS, lambda text: send_schema(Context(), text), name, extra)


def _report(losses: Sequence[Loss], verbose: bool) -> list[str]:
    """Return a line for each loss if they are few or all are asked for, and otherwise for the commonest kinds."""
    if verbose or len(losses) <= _SHORT_REPORT:
        return [f"{loss.subject}: left out {loss.what}" for loss in losses]
    kinds = Counter(loss.kind for loss in losses).most_common()
    lines = [f"{count:5} x {kind}" for kind, count in kinds[:_SHORT_REPORT]]
    if rest := sum(count for _, count in kinds[_SHORT_REPORT:]):
        lines.append(f"{rest:5} others")
    return ["left out (--verbose lists each):", *lines]


def _summary(imported: importer.Imported) -> str:
    kinds = Counter(line.partition(" ")[0] for line in imported.text.split("\n"))
    return (
        f"operations: {kinds['op']}, types: {kinds['type']}, attributes: {kinds['attr']}, enums: {kinds['enum']}; "
        f"parts left out: {len(imported.losses)}"
    )


def main(arguments: Sequence[str]) -> int:
    try:
        options = _parser().parse_args(arguments)
    except SystemExit as stop:
        return int(stop.code or 0)
    try:
        extra = Path(options.supplement).read_text("utf-8") if options.supplement else ""
        imported = import_dialect(_read(options), options.dialect, extra)
        print(*_report(imported.losses, options.verbose), _summary(imported), sep="\n", file=sys.stderr)
        if options.strict and imported.losses:
            return 1
        if options.output == "-":
            sys.stdout.write(_HEADER + imported.text)
        else:
            _files.write(options.output, (_HEADER + imported.text).encode())
    except OSError as error:
        raise RuntimeError(f"{error.filename or options.output}: {error.strerror}") from None
    except (RecursionError, TypeError) as error:  # only a damaged dump has cycles, or fields of other kinds
        raise ValueError(f"the records are not those of an MLIR dialect: {error}") from None
    return 0
