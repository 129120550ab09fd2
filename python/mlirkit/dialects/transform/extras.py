"""Writes transform scripts as Python functions. Importing this makes the dialect's values handles with methods."""

from __future__ import annotations

import typing
from collections.abc import Callable, Sequence

from ... import _lazy, ir
from ...extras.meta import region_op
from .. import _transform_ops_gen as _gen
from .._transform_enum_gen import MatchInterfaceEnum
from .._transform_ext import ApplyPatternsOp, NamedSequenceOp, YieldOp
from .._transform_types import AnyOpType, AnyParamType, AnyValueType, OperationType, ParamType
from ._structured_ext import MatchOp

_Kind = str | type[ir.OpView]


class Handle(ir.Value):
    """A value of a script, which knows the handle that it was matched in, and those matched in it."""

    def __init__(self, v: ir.Value, *, parent: Handle | None = None, children: Sequence[Handle] | None = None) -> None:
        super().__init__(v)
        self.parent, self.children = parent, list(children or ())


class OpHandle(Handle):
    """Stands for operations of the payload."""

    def match_ops(self, ops: _Kind | MatchInterfaceEnum | Sequence[_Kind]) -> OpHandle:
        """Find the operations within these by an interface, or by one or several names or classes."""
        result_type: ir.Type = AnyOpType.get(self.context)
        if isinstance(ops, str):
            ops = MatchInterfaceEnum.__members__.get(ops, ops)
        if isinstance(ops, MatchInterfaceEnum):
            match = MatchOp(result_type, self, interface=ops)
        else:
            kinds = ops if isinstance(ops, Sequence) and not isinstance(ops, str) else [ops]
            names = [kind if isinstance(kind, str) else kind.OPERATION_NAME for kind in kinds]
            match = MatchOp(result_type if kinds is ops else OperationType.get(names[0], self.context), self, ops=names)
        found = OpHandle(match.result, parent=self)
        self.children.append(found)
        return found

    def get_result(self, indices: Sequence[int] = (0,)) -> ValueHandle:
        """Return a handle to those results of the operations."""
        return ValueHandle(_gen.get_result(AnyValueType.get(self.context), self, indices))

    def print(self, name: str | None = None) -> OpHandle:
        """Have the script print the operations, under a heading. Return this handle."""
        _gen.PrintOp(target=self, name=name)
        return self


class ValueHandle(Handle):
    """Stands for values of the payload."""

    def get_defining_op(self) -> OpHandle:
        """Return a handle to the operations whose results these are."""
        return OpHandle(_gen.get_defining_op(AnyOpType.get(self.context), self))


class ParamHandle(Handle):
    """Stands for attributes."""


ir.register_value_caster(AnyOpType.static_typeid)(OpHandle)
ir.register_value_caster(OperationType.static_typeid)(OpHandle)
ir.register_value_caster(AnyValueType.static_typeid)(ValueHandle)
ir.register_value_caster(AnyParamType.static_typeid)(ParamHandle)
ir.register_value_caster(ParamType.static_typeid)(ParamHandle)


def constant_param(value: ir.Attribute | int) -> ParamHandle:
    """Return a parameter that holds an attribute, or an integer as an i64."""
    if isinstance(value, int):
        value = ir.IntegerAttr.get(ir.IntegerType.get_signless(64), value)
    is_integer = isinstance(value.type, ir.IntegerType)
    return ParamHandle(_gen.param_constant(ParamType.get(value.type) if is_integer else AnyParamType.get(), value))


def insert_transform_script(
    block_or_insertion_point: ir.Block | ir.InsertionPoint,
    script: Callable[[OpHandle], object],
    dump_script: bool = False,
) -> None:
    """Add the sequence `@__transform_main`, at the start if given a block. script fills it, given the root's handle."""
    where = block_or_insertion_point
    point = ir.InsertionPoint.at_block_begin(where) if isinstance(where, ir.Block) else where
    with point.block.owner.context, ir.Location.unknown():
        main = NamedSequenceOp("__transform_main", [AnyOpType.get()], [], ip=point)
        with ir.InsertionPoint(main.body):
            script(typing.cast(OpHandle, main.bodyTarget))
            YieldOp()
    if dump_script:
        print(main)


sequence = region_op(_gen.SequenceOp, terminator=YieldOp)
named_sequence = region_op(NamedSequenceOp, terminator=YieldOp)
apply_patterns = region_op(ApplyPatternsOp)

_lazy.complete(globals())
