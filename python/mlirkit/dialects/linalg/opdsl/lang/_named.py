"""Objects of which there is one for each name."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


def one_for(name: str, known: dict[str, T], cls: type[T]) -> T:
    """Return the object that known has under a name, adding an empty one if it has none."""
    return known.get(name) or known.setdefault(name, object.__new__(cls))


class Expando(Generic[T]):
    """Has every attribute: `D.i` is the dimension named `i`."""

    def __init__(self, make: Callable[[str], T]) -> None:
        self.__make = make

    def __getattr__(self, name: str) -> T:
        if name.startswith(("__", "_Expando__")):  # as asked by `copy`, and by tools that inspect every object
            raise AttributeError(name)
        return self.__make(name)
