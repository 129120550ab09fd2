"""Finds and runs llvm-tblgen."""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from .. import _llvm
from .records import Dump

_NAMES = ("llvm-tblgen-22", "llvm-tblgen", *(f"llvm-tblgen-{release}" for release in (23, 21, 20, 19)))

_ADVICE = (
    "Install LLVM and MLIR's .td files (apt install llvm-22 libmlir-22-dev, conda install -c conda-forge "
    "llvmdev mlir, or brew install llvm), name the program with --tblgen, or import the output of "
    "`llvm-tblgen --dump-json` from a machine that has it."
)


def find(program: str | None = None) -> Path:
    """Return the path of that program, or of an llvm-tblgen of any version."""
    program = program or os.environ.get("MLIRKIT_LLVM_TBLGEN")
    for name in (program,) if program else _NAMES:
        if path := shutil.which(name, path=os.environ.get("MLIRKIT_LLVM_BIN") or None):
            return Path(path)
    raise RuntimeError(f"reading a .td file needs {program or 'llvm-tblgen'}, which was not found. {_ADVICE}")


def read(program: Path, files: Sequence[str], folders: Sequence[str] = ()) -> Dump:
    """Return the records of some .td files. Those that TableGen cannot take together are read one by one."""
    try:
        return Dump(run(program, files, folders))
    except RuntimeError as error:
        if len(files) < 2 or not re.search("already (exists|defined)", str(error)):
            raise
    dump = Dump(run(program, files[:1], folders))
    for name in files[1:]:
        dump.add(run(program, [name], folders))
    return dump


def includes(program: Path) -> Path:
    """Return the folder of LLVM's own .td files."""
    return program.resolve().parent.parent / "include"


def run(program: Path, files: Sequence[str], folders: Sequence[str] = ()) -> bytes:
    """Return the dump of some .td files, which are sought here, in folders and in LLVM's own."""
    for name in files:
        if '"' in name or not name.isprintable():
            raise ValueError(f"TableGen cannot include a file named {name!r}")
    source = "".join('include "{}"\n'.format(name.replace("\\", "\\\\")) for name in files)
    arguments = ["--dump-json", *(f"-I={folder}" for folder in (*folders, includes(program)))]
    done = _llvm.run(str(program), arguments, source.encode())
    if done.returncode:
        diagnostics = done.stderr.decode(errors="replace").rstrip()
        advice = "\nName the folders of included files with -I. MLIR's own come with libmlir-22-dev."
        raise RuntimeError(f"{program.name} failed:\n{diagnostics}{advice * ('include file' in diagnostics)}")
    return done.stdout
