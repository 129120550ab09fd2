"""`mlirkit opt`: the driver, and its files."""

from __future__ import annotations

import contextlib
import os
import stat
import sys
from collections.abc import Sequence

from .._ir.base.context import Context
from .._ir.runtime import message, protocol

_STANDARD_STREAM = "-"
_MOST_LINKS = 40


def _final_target(path: str) -> str | None:
    """Follow symbolic links. Return None if they lead through an open descriptor, as /dev/stdout does."""
    for _ in range(_MOST_LINKS):
        if path.startswith(("/dev/fd/", "/proc/")):
            return None
        if not os.path.islink(path):
            break
        path = os.path.join(os.path.dirname(path), os.readlink(path))
    return path


def _write_file(path: str, data: bytes) -> None:
    """Write a file whole or not at all. Devices and pipes are written directly."""
    target, mode = _final_target(path), None
    if os.path.exists(path):
        # Opening also keeps a read-only file from being replaced.
        with open(path, "ab") as file:
            mode = os.fstat(file.fileno()).st_mode
            if target is None or not stat.S_ISREG(mode):
                file.write(data)
                return
    target = target or path
    draft = os.path.join(os.path.dirname(target), f".mlirkit-{os.urandom(8).hex()}")
    try:
        with open(draft, "xb") as file:
            file.write(data)
        if mode is not None:
            with contextlib.suppress(OSError):  # some file systems have no modes
                os.chmod(draft, stat.S_IMODE(mode))
        os.replace(draft, target)
    finally:
        with contextlib.suppress(OSError):
            os.unlink(draft)


def _read_file(path: str, what: str) -> bytes:
    try:
        if path == _STANDARD_STREAM:
            return sys.stdin.buffer.read()
        with open(path, "rb") as file:
            return file.read()
    except OSError as error:
        raise ValueError(f"cannot open {what} file '{path}': {error.strerror}") from None


def main(arguments: Sequence[str]) -> int:
    context = Context()
    flags = [len(arguments), *(word for argument in arguments for word in message.string(argument))]
    reply = message.Reader(context._send([protocol.CMD_READ_FLAGS, *flags]))
    source, destination, answer = reply.string(), reply.string(), reply.string()
    if answer:
        sys.stdout.write(answer)
        return 0
    schemas = [_read_file(reply.string(), "schema") for _ in range(reply.word())]
    flags += [len(schemas), *(word for schema in schemas for word in message.string(schema))]
    text = _read_file(source, "input")

    reply = message.Reader(context._send([protocol.CMD_DRIVE, *flags, min(len(text), message.MASK)], text))
    exit_code, output = reply.word(), reply.data()
    sys.stderr.buffer.write(reply.data())
    sys.stderr.flush()
    try:
        if destination == _STANDARD_STREAM:
            with open(sys.stdout.fileno(), "wb", closefd=False) as stream:
                stream.write(output)
        elif exit_code == 0:
            _write_file(destination, output)
    except BrokenPipeError:
        return 1
    except OSError as error:
        raise ValueError(f"cannot write output file '{destination}': {error.strerror}") from None
    return exit_code
