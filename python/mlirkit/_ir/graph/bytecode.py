"""Writing MLIR bytecode. The parser reads it."""

from __future__ import annotations

import operator
import os
from typing import IO, TYPE_CHECKING

from ... import _files
from ..base.errors import MLIRError
from ..runtime import message, protocol

if TYPE_CHECKING:
    from .operation import Operation


def encode(operation: Operation, version: int = protocol.BYTECODE_VERSION) -> bytes:
    """Return the bytecode of an operation. Raise MLIRError if that version cannot hold it."""
    command = (protocol.CMD_WRITE_BYTECODE, operation._h, version, 0)
    return message.Reader(operation._context_()._send(command, b"", "Unable to write bytecode")).data()


def write(operation: Operation, file: IO[bytes] | str | os.PathLike[str], desired_version: int | None) -> None:
    """Write to a binary file, or to the file at a path. Nothing is written unless all can be encoded."""
    if desired_version is None:
        data = encode(operation)
    else:
        version = operator.index(desired_version)
        refusal = ValueError(f"Unable to honor desired bytecode version {version}")
        if not 0 <= version <= protocol.BYTECODE_VERSION:
            raise refusal
        try:
            data = encode(operation, version)
        except MLIRError as error:
            raise refusal from error
    if not isinstance(file, (str, os.PathLike)):
        file.write(data)
        return
    try:
        _files.write(file, data)
    except OSError as error:
        if error.filename is None:  # it was opened
            raise
        raise ValueError(f"Unable to open file for writing: {error.strerror}") from None
