"""Finds and runs the programs of an installed LLVM.

`MLIRKIT_MLIR_OPT`, `MLIRKIT_LLC` and so on name one program each. Otherwise it is
sought in the folders of `MLIRKIT_LLVM_BIN`, if that is set, or else on `PATH`.
`MLIRKIT_LLVM_TIMEOUT` is how many seconds one run may take.
"""

from __future__ import annotations

import contextlib
import functools
import os
import re
import shutil
import signal
import subprocess
import sys
from collections.abc import Sequence

_DEFAULT_TIMEOUT = 600.0

_VERSION = re.compile(rb"LLVM version (\d+)\.\d+")
_QUOTED_LINES = 30  # of what a program said before it crashed


class ToolError(RuntimeError):
    """A program of LLVM's is missing, is of another version, crashed or took too long."""


def find(name: str, release: int) -> str:
    """Return the path of a program, such as `mlir-opt`, of that major version of LLVM."""
    setting = "MLIRKIT_" + re.sub(r"\W", "_", name.upper())
    if chosen := os.environ.get(setting):
        paths, where = [shutil.which(chosen)], f"at {chosen!r}, which {setting} names"
    else:
        folders = os.environ.get("MLIRKIT_LLVM_BIN") or None
        paths = [shutil.which(candidate, path=folders) for candidate in (f"{name}-{release}", name)]
        where = f"in {folders!r}, which MLIRKIT_LLVM_BIN names" if folders else "on PATH"
    problem = f"it was not found {where}"
    for path in map(os.path.abspath, filter(None, paths)):
        version = _version(path, os.stat(path).st_mtime_ns)
        if version == release:
            return path
        problem = f"{path} is of LLVM {version}" if version else f"{path} does not say that it is LLVM's"
    if sys.platform == "emscripten":
        raise ToolError(f"{name} of LLVM {release} is needed, but Pyodide cannot run programs")
    debian, conda = (f"mlir-{release}-tools", "mlir") if name.startswith("mlir-") else (f"llvm-{release}", "llvm-tools")
    raise ToolError(
        f"{name} of LLVM {release} is needed, but {problem}. Install it (apt install {debian}, or conda install "
        f"-c conda-forge {conda}={release}), or set MLIRKIT_LLVM_BIN to its folder or {setting} to its path."
    )


@functools.cache
def _version(path: str, _modified: int) -> int | None:
    done = run(path, ["--version"])
    found = _VERSION.search(done.stdout + done.stderr)
    return int(found[1]) if found else None


def run(path: str, arguments: Sequence[str], stdin: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    """Run a program with no shell. Its exit code is then 0, or 1 if it refused its input.

    Raise ToolError if it cannot start, ends in any other way or outlasts the timeout.
    """
    seconds = _timeout()
    command, pipe = [path, *arguments], subprocess.PIPE
    try:
        # A group of its own lets a wrapper script be stopped along with what it started.
        process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True)
    except OSError as error:
        raise ToolError(f"cannot run {path}: {error.strerror}") from None
    with process:
        try:
            output, errors = process.communicate(stdin, seconds)
        except subprocess.TimeoutExpired:
            raise ToolError(
                f"{path} timed out after {seconds:g} seconds and was stopped. Set MLIRKIT_LLVM_TIMEOUT to allow more."
            ) from None
        finally:
            if process.returncode is None:
                _stop(process)
    if process.returncode not in (0, 1):
        said = errors.decode(errors="replace").splitlines()[:_QUOTED_LINES]
        raise ToolError("\n".join([f"{path} crashed ({_ending(process.returncode)})", *said]))
    return subprocess.CompletedProcess(command, process.returncode, output, errors)


def _timeout() -> float:
    text = os.environ.get("MLIRKIT_LLVM_TIMEOUT")
    if not text:
        return _DEFAULT_TIMEOUT
    with contextlib.suppress(ValueError):
        if float(text) > 0:
            return min(float(text), 2e6)  # the most that the system's timers take
    raise ToolError(f"MLIRKIT_LLVM_TIMEOUT must be a positive number of seconds, not {text!r}")


def _stop(process: subprocess.Popen[bytes]) -> None:
    with contextlib.suppress(OSError):
        if os.name == "posix":
            os.killpg(process.pid, signal.SIGKILL)
        else:
            process.kill()


def _ending(code: int) -> str:
    try:
        return signal.Signals(-code).name
    except ValueError:
        return f"exit code {code}"
