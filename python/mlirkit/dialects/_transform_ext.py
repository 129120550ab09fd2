"""The operations of the `transform` dialect that come with their blocks, or take plainer arguments."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NewType, TypeVar, Union

from .. import ir
from .._ir.build.accessors import Ip, Loc, Operand, Operands, results_or_op
from .._ir.build.enums import register
from .._ir.graph.operation import OperationBase
from .._ir.graph.view import register_operation
from . import _transform_ops_gen as gen
from ._support import add_block, context_at, first_block, values_of
from ._transform_defs_gen import ParamOperandAttr
from ._transform_enum_gen import FailurePropagationMode
from ._transform_support import root_and_type, to_attribute
from ._transform_types import AnyOpType

if TYPE_CHECKING:
    from .._passes.scripts import TransformOptions

__all__ = [
    "AnyOpTypeT",
    "ApplyPatternsOp",
    "ApplyRegisteredPassOp",
    "CastOp",
    "ForeachOp",
    "GetParentOp",
    "MergeHandlesOp",
    "NamedSequenceOp",
    "OptionValueTypes",
    "ReplicateOp",
    "SequenceOp",
    "YieldOp",
    "any_op_t",
    "apply_patterns",
    "apply_registered_pass",
    "cast",
    "foreach",
    "get_parent_op",
    "named_sequence",
    "replicate",
    "sequence",
    "yield_",
]

AnyOpTypeT = NewType("AnyOpTypeT", AnyOpType)
OptionValueTypes = Union[Sequence["OptionValueTypes"], ir.Attribute, ir.Value, ir.Operation, ir.OpView, str, int, bool]  # noqa: UP007

_Payload = TypeVar("_Payload", bound=ir.Module | OperationBase)
_Options = Mapping[Any, OptionValueTypes] | None
_Dictionaries = Sequence[Any] | ir.ArrayAttr | None
_Int = int | ir.IntegerAttr

_paramOperandAttr = register("ParamOperandAttr", lambda index, context: ParamOperandAttr.get(index, context))


def any_op_t() -> AnyOpTypeT:
    """Return `!transform.any_op`."""
    return AnyOpTypeT(AnyOpType.get())  # type: ignore[arg-type]


@register_operation(replace=True)
class SequenceOp(gen.SequenceOp):
    """`transform.sequence`, with a body that has its arguments but no terminator yet.

    For one at the top level, target and extra_bindings are the types of those arguments.
    """

    def __init__(
        self,
        failure_propagation_mode: FailurePropagationMode,
        results: Sequence[ir.Type],
        target: Operand | ir.Type,
        extra_bindings: Operands | Sequence[ir.Type] = None,
        *,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        root, root_type = root_and_type(target, self.OPERATION_NAME)
        given: Any = [] if extra_bindings is None else extra_bindings
        if isinstance(given, Sequence) and all(isinstance(item, ir.Type) for item in given):
            extras, types = [], list(given)
        else:
            extras = values_of(given, "extra_bindings", self.OPERATION_NAME)
            types = [value.type for value in extras]
        super().__init__(results, failure_propagation_mode, extras, root=root, loc=loc, ip=ip)
        add_block(self, [root_type, *types], loc)

    @property
    def body(self) -> ir.Block:  # type: ignore[override]
        return first_block(self)

    @property
    def bodyTarget(self) -> ir.BlockArgument:
        return self.body.arguments[0]

    @property
    def bodyExtraArgs(self) -> ir.BlockArgumentList:
        return self.body.arguments[1:]


def sequence(
    failure_propagation_mode: FailurePropagationMode,
    results: Sequence[ir.Type],
    target: Operand | ir.Type,
    extra_bindings: Operands | Sequence[ir.Type] = None,
    *,
    loc: Loc = None,
    ip: Ip = None,
) -> Any:
    """Build a `SequenceOp`. Return its only result, the list of several, or itself if it has none."""
    return results_or_op(SequenceOp(failure_propagation_mode, results, target, extra_bindings, loc=loc, ip=ip))


@register_operation(replace=True)
class NamedSequenceOp(gen.NamedSequenceOp):
    """`transform.named_sequence`, with a body that has its arguments but no terminator yet."""

    def __init__(
        self,
        sym_name: str | ir.StringAttr,
        input_types: Sequence[ir.Type],
        result_types: Sequence[ir.Type],
        *,
        sym_visibility: str | ir.StringAttr | None = None,
        arg_attrs: _Dictionaries = None,
        res_attrs: _Dictionaries = None,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        signature = ir.TypeAttr.get(ir.FunctionType.get(input_types, result_types, context_at(loc, ip)))
        super().__init__(
            sym_name, signature, sym_visibility=sym_visibility, arg_attrs=arg_attrs, res_attrs=res_attrs, loc=loc, ip=ip
        )
        add_block(self, input_types, loc)

    @property
    def body(self) -> ir.Block:  # type: ignore[override]
        return first_block(self)

    @property
    def bodyTarget(self) -> ir.BlockArgument:
        return self.body.arguments[0]

    @property
    def bodyExtraArgs(self) -> ir.BlockArgumentList:
        return self.body.arguments[1:]

    def apply(self, payload: _Payload, transform_options: TransformOptions | None = None) -> _Payload:
        """Change payload in place, as `interpreter.apply_named_sequence` does, and return it."""
        from .._passes.scripts import apply_named_sequence

        if self.parent is None:
            raise ValueError("a named sequence must be in a module to be applied")
        apply_named_sequence(payload, self, self.parent, transform_options)
        return payload


def named_sequence(
    sym_name: str | ir.StringAttr,
    input_types: Sequence[ir.Type],
    result_types: Sequence[ir.Type],
    *,
    sym_visibility: str | ir.StringAttr | None = None,
    arg_attrs: _Dictionaries = None,
    res_attrs: _Dictionaries = None,
    loc: Loc = None,
    ip: Ip = None,
) -> NamedSequenceOp:
    """Build a `NamedSequenceOp`."""
    return NamedSequenceOp(
        sym_name,
        input_types,
        result_types,
        sym_visibility=sym_visibility,
        arg_attrs=arg_attrs,
        res_attrs=res_attrs,
        loc=loc,
        ip=ip,
    )


@register_operation(replace=True)
class ForeachOp(gen.ForeachOp):
    """`transform.foreach`, with a body that has an argument for each target but no terminator yet."""

    def __init__(
        self,
        results: Sequence[ir.Type],
        targets: Operands,
        *,
        with_zip_shortest: bool | None = False,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        handles = values_of(targets, "targets", self.OPERATION_NAME)
        super().__init__(results, handles, with_zip_shortest=with_zip_shortest, loc=loc, ip=ip)
        add_block(self, [handle.type for handle in handles], loc)

    @property
    def body(self) -> ir.Block:  # type: ignore[override]
        return first_block(self)

    @property
    def bodyTargets(self) -> ir.BlockArgumentList:
        return self.body.arguments


def foreach(
    results: Sequence[ir.Type],
    targets: Operands,
    *,
    with_zip_shortest: bool | None = False,
    loc: Loc = None,
    ip: Ip = None,
) -> Any:
    """Build a `ForeachOp`. Return its only result, the list of several, or itself if it has none."""
    return results_or_op(ForeachOp(results, targets, with_zip_shortest=with_zip_shortest, loc=loc, ip=ip))


@register_operation(replace=True)
class YieldOp(gen.YieldOp):
    """`transform.yield`, by default of nothing."""

    def __init__(self, operands: Operands = None, *, loc: Loc = None, ip: Ip = None) -> None:
        super().__init__([] if operands is None else operands, loc=loc, ip=ip)


def yield_(operands: Operands = None, *, loc: Loc = None, ip: Ip = None) -> YieldOp:
    """Build a `YieldOp`."""
    return YieldOp(operands, loc=loc, ip=ip)


@register_operation(replace=True)
class ApplyPatternsOp(gen.ApplyPatternsOp):
    """`transform.apply_patterns`, with an empty block for the operations that name its patterns."""

    def __init__(
        self,
        target: Operand,
        apply_cse: bool = False,
        max_iterations: _Int | None = None,
        max_num_rewrites: _Int | None = None,
        *,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        super().__init__(
            target,
            apply_cse=apply_cse,
            max_iterations=max_iterations,
            max_num_rewrites=max_num_rewrites,
            loc=loc,
            ip=ip,
        )
        add_block(self)

    @property
    def patterns(self) -> ir.Block:  # type: ignore[override]
        return first_block(self)


def apply_patterns(
    target: Operand,
    apply_cse: bool = False,
    max_iterations: _Int | None = None,
    max_num_rewrites: _Int | None = None,
    *,
    loc: Loc = None,
    ip: Ip = None,
) -> ApplyPatternsOp:
    """Build an `ApplyPatternsOp`."""
    return ApplyPatternsOp(target, apply_cse, max_iterations, max_num_rewrites, loc=loc, ip=ip)


@register_operation(replace=True)
class ApplyRegisteredPassOp(gen.ApplyRegisteredPassOp):
    """`transform.apply_registered_pass`. An option is a plain value, an attribute, a parameter or a list."""

    def __init__(
        self,
        result: ir.Type,
        target: Operand,
        pass_name: str | ir.StringAttr,
        *,
        options: _Options = None,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        context = context_at(loc, ip)
        parameters: list[Any] = []

        def convert(option: object) -> ir.Attribute:
            if isinstance(option, ir.Value | OperationBase):
                parameters.append(option)
                return ParamOperandAttr.get(len(parameters) - 1, context)
            if isinstance(option, Sequence) and not isinstance(option, str | ir.Attribute):
                return ir.ArrayAttr.get([convert(item) for item in option], context)
            return to_attribute(option, context)

        entries = {str(getattr(key, "value", key)): convert(option) for key, option in (options or {}).items()}
        super().__init__(
            result, target, pass_name, parameters, options=ir.DictAttr.get(entries, context), loc=loc, ip=ip
        )


def apply_registered_pass(
    result: ir.Type,
    target: Operand,
    pass_name: str | ir.StringAttr,
    *,
    options: _Options = None,
    loc: Loc = None,
    ip: Ip = None,
) -> ir.OpResult:
    """Build an `ApplyRegisteredPassOp`, and return its result."""
    return ApplyRegisteredPassOp(result, target, pass_name, options=options, loc=loc, ip=ip).result


@register_operation(replace=True)
class CastOp(gen.CastOp):
    """`transform.cast`, which gives a handle another type."""

    def __init__(self, result_type: ir.Type, target: Operand, *, loc: Loc = None, ip: Ip = None) -> None:
        super().__init__(result_type, target, loc=loc, ip=ip)


def cast(result_type: ir.Type, target: Operand, *, loc: Loc = None, ip: Ip = None) -> ir.OpResult:
    """Build a `CastOp`, and return its result."""
    return gen.cast(result_type, target, loc=loc, ip=ip)


@register_operation(replace=True)
class GetParentOp(gen.GetParentOp):
    """`transform.get_parent_op`. The keywords say which ancestor is wanted."""

    def __init__(
        self,
        result_type: ir.Type,
        target: Operand,
        *,
        isolated_from_above: bool = False,
        allow_empty_results: bool = False,
        op_name: str | None = None,
        deduplicate: bool = False,
        nth_parent: int = 1,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        self._op_ = gen._GetParentOp.operation(
            result_type, target, isolated_from_above, allow_empty_results, op_name, deduplicate, nth_parent, loc, ip
        )


def get_parent_op(
    result_type: ir.Type,
    target: Operand,
    *,
    isolated_from_above: bool = False,
    allow_empty_results: bool = False,
    op_name: str | None = None,
    deduplicate: bool = False,
    nth_parent: int = 1,
    loc: Loc = None,
    ip: Ip = None,
) -> ir.OpResult:
    """Build a `GetParentOp`, and return its result."""
    return gen._GetParentOp.value(
        result_type, target, isolated_from_above, allow_empty_results, op_name, deduplicate, nth_parent, loc, ip
    )


@register_operation(replace=True)
class ReplicateOp(gen.ReplicateOp):
    """`transform.replicate`, whose results have the types of handles."""

    def __init__(self, pattern: Operand, handles: Operands, *, loc: Loc = None, ip: Ip = None) -> None:
        values = values_of(handles, "handles", self.OPERATION_NAME)
        super().__init__([value.type for value in values], pattern, values, loc=loc, ip=ip)


def replicate(pattern: Operand, handles: Operands, *, loc: Loc = None, ip: Ip = None) -> Any:
    """Build a `ReplicateOp`. Return its only result, the list of several, or itself if it has none."""
    return results_or_op(ReplicateOp(pattern, handles, loc=loc, ip=ip))


@register_operation(replace=True)
class MergeHandlesOp(gen.MergeHandlesOp):
    """`transform.merge_handles`. As upstream's, it has the generated class as its base."""
