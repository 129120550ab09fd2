"""The decorator that defines a structured operation, and the statements that its function may make."""

from __future__ import annotations

import functools
import inspect
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, overload

from ..... import _lazy, ir
from .... import _support
from ._operands import OperandDef
from .affine import DimDef
from .comprehension import LinalgOpDef, OpDefinitionDef, OpInterfaceDef
from .config import configure as _configure
from .emitter import ValueList, emit_generic_structured_op, emit_named_structured_op

StructuredOpOuts = ir.Operation | ir.OpView | ir.OpResultList | Sequence[ir.Value | ir.Operation | ir.OpView]

_CONTEXT = threading.local()


@contextmanager
def bind_op_def(op_def: LinalgOpDef) -> Iterator[LinalgOpDef]:
    """Make op_def what `domain`, `implements` and `defines` add to."""
    if vars(_CONTEXT):
        raise ValueError("Cannot recursively define an operation")
    _CONTEXT.current_op_def = op_def
    try:
        yield op_def
    finally:
        vars(_CONTEXT).clear()


def current_op_def() -> LinalgOpDef:
    if not vars(_CONTEXT):
        raise ValueError("no operation is being defined; call this in a function that linalg_structured_op decorates")
    return _CONTEXT.current_op_def


def _all(cls: type, items: Sequence[Any], noun: str) -> Sequence[Any]:
    if not all(isinstance(item, cls) for item in items):
        raise ValueError(f"Expected {noun} of type {cls.__name__} but got {items}")
    return items


def domain(*dimensions: DimDef) -> None:
    """Give the order of the loops, outermost first. By default it is that of their names."""
    current_op_def().domain += _all(DimDef, dimensions, "dimensions")


def implements(*interfaces: OpInterfaceDef) -> None:
    current_op_def().metadata.implements += _all(OpInterfaceDef, interfaces, "interfaces")


def defines(*definitions: OpDefinitionDef) -> None:
    current_op_def().metadata.defines += _all(OpDefinitionDef, definitions, "definitions")


def _prepare_structured_op_outs(outs: StructuredOpOuts) -> ValueList:
    return _support.values_of(outs, "outs", "linalg.generic")


class DefinedOpCallable:
    """Builds the operation that a function has defined."""

    def __init__(self, op_name: str, op_def: LinalgOpDef) -> None:
        self.op_name, self.op_def = op_name, op_def

    def __call__(self, *ins: ir.Operand, outs: StructuredOpOuts, emit_generic: bool = False, **kwargs: Any) -> Any:
        """Build `linalg.generic`, and return its only result or the list of them. kwargs are the attributes.

        If linalg has an operation of this name, that is built instead, unless emit_generic is true.
        """
        if not isinstance(emit_generic, bool):
            raise ValueError(f"The named argument 'emit_generic' needs to be of type bool but got {type(emit_generic)}")
        inputs = [_support.value_of(operand, "ins", self.op_name) for operand in ins]
        outputs = _prepare_structured_op_outs(outs)
        config = _configure(self.op_def, next((value.context for value in outputs), ir.Context.current))
        if emit_generic or not config.context.is_registered_operation(f"linalg.{self.op_name}"):
            return emit_generic_structured_op(config, *inputs, outs=outputs, **kwargs)
        names = self.op_name, str(self.op_def.metadata.cpp_class_name)
        return emit_named_structured_op(config, *names, *inputs, outs=outputs, **kwargs)


@overload
def linalg_structured_op(
    dsl_func: Callable[..., object], *, op_name: str | None = None, op_class_name: str | None = None
) -> DefinedOpCallable: ...
@overload
def linalg_structured_op(
    dsl_func: None = None, *, op_name: str | None = None, op_class_name: str | None = None
) -> Callable[[Callable[..., object]], DefinedOpCallable]: ...
def linalg_structured_op(
    dsl_func: Callable[..., object] | None = None, *, op_name: str | None = None, op_class_name: str | None = None
) -> Any:
    """Decorate a function whose parameters default to `TensorDef`s and the like, and which assigns to an output.

    The function runs once, here. The decorated name builds the operation.
    """
    if dsl_func is None:
        return functools.partial(linalg_structured_op, op_name=op_name, op_class_name=op_class_name)
    name = op_name or dsl_func.__name__
    op_def = LinalgOpDef(name, op_class_name or name.title().replace("_", "") + "Op", inspect.getdoc(dsl_func))
    for parameter in inspect.signature(dsl_func).parameters.values():
        operand = getattr(parameter.default, "operand_def", None)
        if not isinstance(operand, OperandDef):
            raise ValueError(
                "@linalg_structured_op function parameters must be defaulted as TensorDef(...), ScalarDef(...), "
                f"or IndexAttrDef(...): Found {parameter.name}: {parameter.default}"
            )
        op_def.add_operand(parameter.name, operand)
    with bind_op_def(op_def):
        dsl_func()
    return DefinedOpCallable(name, op_def)


_lazy.complete(globals())
