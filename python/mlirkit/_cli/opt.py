"""`mlirkit opt`: the driver, and its files."""

from __future__ import annotations

import sys
from collections.abc import Collection, Sequence

from .. import _files
from .._ir.base.context import Context
from .._ir.runtime import message, protocol

_STANDARD_STREAM = "-"
_MOST_RESPONSE_TEXT = 4 << 20  # the core refuses more


def _strings(texts: Collection[str] | Collection[bytes]) -> list[int]:
    return [len(texts), *(word for text in texts for word in message.string(text))]


def _read_response_file(path: str, most: int) -> bytes | None:
    try:
        with open(path, "rb") as file:
            return file.read(most)
    except FileNotFoundError:
        return None
    except OSError as error:
        raise ValueError(f"cannot open response file '{path}': {error.strerror}") from None


def _read_flags(context: Context, arguments: Sequence[str]) -> message.Reader:
    """Send the arguments until the core has all the response files that they lead to. Return the rest of its reply."""
    paths: list[str] = []
    contents: list[int] = []
    room = _MOST_RESPONSE_TEXT + 1
    while True:
        command = [protocol.CMD_READ_FLAGS, *_strings(arguments), *_strings(paths), *contents]
        reply = message.Reader(context._send(command))
        if not (wanted := [reply.string() for _ in range(reply.word())]):
            return reply
        paths += wanted
        for path in wanted:
            text = _read_response_file(path, room)
            contents += [0] if text is None else [1, *message.string(text)]
            room -= len(text or b"")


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
    reply = _read_flags(context, arguments)
    flags = _strings([reply.string() for _ in range(reply.word())])
    source, destination, answer = reply.string(), reply.string(), reply.string()
    if answer:
        sys.stdout.write(answer)
        return 0
    flags += _strings([_read_file(reply.string(), "schema") for _ in range(reply.word())])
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
            _files.write(destination, output, append_to_descriptors=True)
    except BrokenPipeError:
        return 1
    except OSError as error:
        raise ValueError(f"cannot write output file '{destination}': {error.strerror}") from None
    return exit_code
