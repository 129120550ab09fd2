"""Asks the core a question by its name. `core/query` and the dialects' `query.go` list them."""

from __future__ import annotations

from array import array
from typing import Any, cast

from ..runtime import message, protocol
from .context import Context
from .nodes import Node, wrap
from .uniquing import LONGEST_REMEMBERED


def query(
    context: Context, name: str, *arguments: Node | int, op: Any = None, text: bytes = b"", view: Any = None
) -> list[Any]:
    """Return the nodes of the answer, and then its integers.

    The nodes among the arguments, and the Operation op, must be of context. Those of the answer are
    of the class view, or by default of their most specific one.
    """
    nodes = [argument._id_ for argument in arguments if isinstance(argument, Node)]
    ints = [argument for argument in arguments if not isinstance(argument, Node)]
    # Nodes never change, so an answer about them alone is remembered, as a new node is.
    is_fixed = op is None and not text and len(arguments) <= LONGEST_REMEMBERED
    key, known = (name, len(nodes), *nodes, *ints), cast("dict[object, Any]", context._node_ids)
    if not is_fixed or (answer := known.get(key)) is None:
        command = [protocol.CMD_QUERY, *message.name(name), 0 if op is None else op._handle_in(context, "op")]
        command += len(nodes), *nodes, len(ints), *array("I", array("q", ints).tobytes()), len(text)
        reply = message.Reader(context._send(command, text))
        answer = reply.words(), array("q", reply.words(2).tobytes())
        if is_fixed:
            known[key] = answer
    make = wrap if view is None else view._at
    return [*[make(context, number) for number in answer[0]], *answer[1]]
