"""What all parameters of a definition have in common."""

from __future__ import annotations

import enum
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from .affine import AffineExprDef, DimDef
from .types import TypeVar


class OperandKind(enum.Enum):
    INPUT_TENSOR = 0
    SCALAR = 1
    OUTPUT_TENSOR = 2
    INDEX_ATTR = 3
    UNARY_FN_ATTR = 4
    BINARY_FN_ATTR = 5
    TERNARY_FN_ATTR = 6
    TYPE_FN_ATTR = 7


@dataclass(eq=False)
class OperandDef:
    """An operand or an attribute. It gets its name and its place when it is added to a `LinalgOpDef`."""

    kind: OperandKind
    type_var: TypeVar | None = None
    size_exprs: Sequence[AffineExprDef] | None = None
    index_dims: Sequence[DimDef] | None = None
    default_indices: Sequence[int] | None = None
    default_fn: str | None = None
    name: str = field(default="", init=False)
    registered_index: int = field(default=-1, init=False, repr=False)
    owner: Any = field(default=None, init=False, repr=False)

    def __post_init__(self) -> None:
        if not isinstance(self.type_var, TypeVar | None):
            raise ValueError(f"OperandDef requires a TypeVar but got {self.type_var!r}")

    def attach(self, index: int, name: str, owner: object) -> None:
        if self.owner is not None:
            raise ValueError(f"OperandDef already registered with an op: {self}")
        self.registered_index, self.name, self.owner = index, name, owner

    def is_input(self) -> bool:
        return self.kind in (OperandKind.INPUT_TENSOR, OperandKind.SCALAR)

    def is_tensor(self) -> bool:
        return self.kind in (OperandKind.INPUT_TENSOR, OperandKind.OUTPUT_TENSOR)

    def is_attribute(self) -> bool:
        return not (self.is_input() or self.is_tensor())
