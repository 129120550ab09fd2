"""Asks the core for the text of an operation, a block or a value."""

from __future__ import annotations

import operator

from ..runtime import protocol
from .handle import Handle


def _limit(limit: int | None) -> int:
    return protocol.NO_LIMIT if limit is None else min(max(operator.index(limit), 0), protocol.NO_LIMIT - 1)


def print_with(
    handle: Handle, flags: int = 0, largest_elements: int | None = None, largest_resource: int | None = None
) -> str:
    context = handle._context_()
    # Printing verifies, and linalg's verifier leaves attributes behind.
    limits = _limit(largest_elements), _limit(largest_resource)
    return context._ask_text((protocol.CMD_PRINT_WITH, handle._h, flags, *limits))
