"""Checks the arguments from which types, attributes and affine objects are made.

Each function takes `what`, the name of the parameter, for its message.
"""

from __future__ import annotations

import operator
from collections.abc import Iterable
from typing import Any

from ..runtime import message
from . import scope
from .context import Context
from .errors import DiagnosticInfo, DiagnosticSeverity, MLIRError
from .location import Location
from .nodes import Attribute, Node, number_of
from .uniquing import make

_MOST_INPUTS = 1 << 20


class ItemError(TypeError, RuntimeError):
    """An item of the wrong type in a list. Scripts written for upstream catch RuntimeError."""


def is_sequence(values: object) -> bool:
    """Say whether values has a length and items by index, which is all that upstream asks."""
    return hasattr(values, "__len__") and hasattr(values, "__getitem__")


def iterable(values: Any) -> Iterable[Any] | None:
    """Return the items of an iterable or a sequence, or None for anything else."""
    if isinstance(values, Iterable):
        return values
    return iter(values) if is_sequence(values) else None


def sequence(values: Any, what: str) -> list[Any]:
    """Return the items of anything that has them in an order, except text."""
    if type(values) is list:
        return values
    if type(values) is tuple:
        return list(values)
    if isinstance(values, (str, bytes, set, frozenset, dict)) or (items := iterable(values)) is None:
        raise TypeError(f"{what} must be a sequence, not {type(values).__name__}")
    return list(items)


def integer(value: Any, what: str) -> int:
    try:
        return int(operator.index(value))
    except TypeError:
        if hasattr(value, "__int__") and not hasattr(value, "__float__"):  # such as an IntegerAttr
            return int(value)
        raise TypeError(f"{what} must be an integer, not {type(value).__name__}") from None


def signed(value: Any, what: str, width: int = 64) -> int:
    number = integer(value, what)
    if number >> width - 1 not in (0, -1):
        raise TypeError(f"{what} must fit in a signed integer of {width} bits")
    return number


def unsigned(value: Any, what: str) -> int:
    number = integer(value, what)
    if not 0 <= number <= message.MASK:
        raise TypeError(f"{what} must fit in an unsigned integer of 32 bits")
    return number


def count(value: Any, what: str) -> int:
    """Return a rank, or a number or position of dimensions or symbols."""
    number = integer(value, what)
    if not 0 <= number <= _MOST_INPUTS:
        raise ValueError(f"{what} must be between 0 and {_MOST_INPUTS}")
    return number


def integers(values: Any, what: str, width: int = 64) -> tuple[int, ...]:
    items, bound = sequence(values, what), 1 << width - 1
    for item in items:
        if type(item) is not int or not -bound <= item < bound:
            return tuple([signed(value, f"each item of {what}", width) for value in items])
    return tuple(items)


def flag(value: Any, what: str) -> int:
    if value not in (False, True):
        raise TypeError(f"{what} must be a bool, not {value!r}")
    return int(value)


def text(value: Any, what: str) -> bytes:
    if not isinstance(value, str | bytes):
        raise TypeError(f"{what} must be a str or bytes, not {type(value).__name__}")
    return bytes(message.encode(value))


def position(index: Any, size: int, fault: str, *, from_end: bool = True) -> int:
    """Return index as a position among size items, or raise IndexError with fault."""
    at = integer(index, "the index")
    if not (-size if from_end else 0) <= at < size:
        raise IndexError(fault)
    return at % size


def owner(node: Any, cls: type[Node], what: str, context: Context | None = None) -> Context:
    """Return the context of an argument that has to be a cls, and of context if there is one."""
    if context is not None and not isinstance(context, Context):
        raise TypeError(f"context must be a Context, not {type(context).__name__}")
    found: Context = context or getattr(node, "_ctx_", None)  # type: ignore[assignment]
    number_of(found, node, cls, what)
    return found


def optional(context: Context, attribute: object, what: str) -> int:
    """Return the number of an attribute, or 0 for None."""
    return 0 if attribute is None else number_of(context, attribute, Attribute, what)


def members(context: Context, nodes: Any, cls: type[Node], what: str, whole: str) -> tuple[int, ...]:
    """Return the numbers of nodes, each a cls of context. whole says what they are to make."""
    numbers: list[int] = []
    for node in nodes if type(nodes) is list else sequence(nodes, what):
        if not isinstance(node, cls):
            noun = cls._NOUN.split()[-1] + (" (None?)" if node is None else "")
            found = f"item {len(numbers)} of {what} is of type {type(node).__name__}"
            raise ItemError(f"Invalid {noun} when attempting to create {whole} ({found})")
        if node._ctx_ is not context:
            raise ValueError(f"item {len(numbers)} of {what} belongs to another context")
        numbers.append(node._id_)
    return tuple(numbers)


def location(loc: Location | None, context: Context) -> Location:
    """Return where to report an invalid type or attribute of context."""
    if loc is None:
        in_scope = scope.innermost().location
        return in_scope if in_scope is not None and in_scope._ctx_ is context else Location.unknown(context)
    if not isinstance(loc, Location):
        raise TypeError(f"loc must be a Location, not {type(loc).__name__}")
    if loc._ctx_ is not context:
        raise ValueError("loc belongs to another context")
    return loc


def invalid(title: str, place: Location, *faults: str) -> MLIRError:
    return MLIRError(title, [DiagnosticInfo(DiagnosticSeverity.ERROR, place, fault, []) for fault in faults])


def make_at(loc: Location | None, context: Context, kind: int, ints: tuple[int, ...], refs: tuple[int, ...]) -> int:
    """Return the number of a node. If it is invalid, report that at loc."""
    if loc is not None:
        location(loc, context)
    try:
        return make(context, kind, ints, refs)
    except MLIRError as error:
        raise invalid(error.message, location(loc, context), *map(str, error.error_diagnostics)) from None
