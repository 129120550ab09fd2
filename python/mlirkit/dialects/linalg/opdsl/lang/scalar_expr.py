"""The body of an operation, as a tree of functions of its block's arguments, before their types are known."""

from __future__ import annotations

import enum
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ..... import _lazy
from .types import TypeVar
from .yaml_helper import YAMLObject

__all__ = ["FunctionKind", "ScalarArg", "ScalarAssign", "ScalarConst", "ScalarExpression", "ScalarFn", "ScalarIndex"]


class FunctionKind(enum.Enum):
    UNARY = 0
    BINARY = 1
    TERNARY = 2
    TYPE = 3


@dataclass
class ScalarFn:
    """A call of the function fn_name, or of the one that the attribute attr_name holds. A cast has a type_var."""

    kind: FunctionKind
    fn_name: str | None
    attr_name: str | None
    type_var: TypeVar | None
    operands: Sequence[ScalarExpression]

    def __post_init__(self) -> None:
        if bool(self.fn_name) == bool(self.attr_name):
            raise ValueError("One of 'fn_name', 'attr_name' must be specified")

    def expr(self) -> ScalarExpression:
        return ScalarExpression(scalar_fn=self)


@dataclass
class ScalarArg:
    """The element of an operand."""

    arg: str

    def expr(self) -> ScalarExpression:
        return ScalarExpression(scalar_arg=self)


@dataclass
class ScalarConst:
    """A number, as the text of an attribute."""

    value: str

    def expr(self) -> ScalarExpression:
        return ScalarExpression(scalar_const=self)


@dataclass
class ScalarIndex:
    """The counter of a loop."""

    dim: int

    def expr(self) -> ScalarExpression:
        return ScalarExpression(scalar_index=self)


@dataclass
class ScalarExpression(YAMLObject):
    """Exactly one of the four kinds of node."""

    yaml_tag = "!ScalarExpression"

    scalar_fn: ScalarFn | None = None
    scalar_arg: ScalarArg | None = None
    scalar_const: ScalarConst | None = None
    scalar_index: ScalarIndex | None = None

    def __post_init__(self) -> None:
        if sum(part is not None for part in vars(self).values()) != 1:
            raise ValueError("One of 'scalar_fn', 'scalar_arg', 'scalar_const', or 'scalar_index' must be specified")

    def to_yaml_custom_dict(self) -> dict[str, Any]:
        if (call := self.scalar_fn) is None:
            return {key: value for key, leaf in vars(self).items() if leaf for value in vars(leaf).values()}
        fields = {
            "kind": call.kind.name.lower(),
            "fn_name": call.fn_name,
            "attr_name": call.attr_name,
            "type_var": call.type_var and call.type_var.name,
            "operands": list(call.operands),
        }
        return {"scalar_fn": {key: value for key, value in fields.items() if value}}


@dataclass
class ScalarAssign(YAMLObject):
    """What is yielded for an output."""

    yaml_tag = "!ScalarAssign"

    arg: str
    value: ScalarExpression

    def to_yaml_custom_dict(self) -> dict[str, Any]:
        return dict(vars(self))


_lazy.complete(globals())
