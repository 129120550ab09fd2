"""Asks the core a question by its name. `core/query` and the dialects' `query.go` list them."""

from __future__ import annotations

from array import array
from typing import Any

from ..runtime import message, protocol
from .context import Context
from .nodes import Node, wrap


def query(
    context: Context, name: str, *arguments: Node | int, op: Any = None, text: bytes = b"", view: Any = None
) -> list[Any]:
    """Return the nodes of the answer, and then its integers.

    The nodes among the arguments, and the Operation op, must be of context. Those of the answer are
    of the class view, or by default of their most specific one.
    """
    nodes = [argument._id_ for argument in arguments if isinstance(argument, Node)]
    ints = array("q", [argument for argument in arguments if not isinstance(argument, Node)])
    command = [protocol.CMD_QUERY, *message.name(name), 0 if op is None else op._handle_in(context, "op")]
    command += len(nodes), *nodes, len(ints), *array("I", ints.tobytes()), len(text)
    reply = message.Reader(context._send(command, text))
    make = wrap if view is None else view._at
    return [*[make(context, number) for number in reply.words()], *array("q", reply.words(2).tobytes())]
