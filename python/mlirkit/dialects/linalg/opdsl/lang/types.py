"""Variables for the element types of operands: `T`, `U`, `V`, and `TV.NAME` for any other.

`I32`, `I64`, `F32` and `F64` always stand for those types.
"""

from __future__ import annotations

from typing import ClassVar

from ..... import _lazy
from ._named import Expando, one_for

__all__ = ["F32", "F64", "I32", "I64", "TV", "T", "TypeVar", "U", "V"]


class TypeVar:
    """A type that the operands decide when an operation is built. There is one for each name."""

    ALL_TYPEVARS: ClassVar[dict[str, TypeVar]] = {}

    def __new__(cls, name: str) -> TypeVar:
        return one_for(name, cls.ALL_TYPEVARS, cls)

    def __init__(self, name: str) -> None:
        self.name = name

    @classmethod
    def create_expando(cls) -> Expando[TypeVar]:
        return Expando(cls)

    def __repr__(self) -> str:
        return f"TypeVar({self.name})"


TV = TypeVar.create_expando()
T, U, V = TV.T, TV.U, TV.V
I32, I64, F32, F64 = TV.I32, TV.I64, TV.F32, TV.F64

_lazy.complete(globals())
