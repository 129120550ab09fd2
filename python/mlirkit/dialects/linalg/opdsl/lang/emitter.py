"""Builds a configured operation on some operands."""

from __future__ import annotations

import operator
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..... import _lazy, ir
from .... import _arith_ops_gen, _linalg_ops_gen
from ...._structured import fill_builtin_region
from ...._support import values_of
from . import _body
from ._expressions import BinaryFnType, Function, TernaryFnType, TypeFnType, UnaryFnType
from ._operands import OperandKind
from .config import LinalgStructuredOpConfig, OperandDefConfig
from .scalar_expr import ScalarAssign, ScalarExpression

__all__ = ["ValueList", "emit_generic_structured_op", "emit_named_structured_op"]

ValueList = Sequence[ir.Value] | ir.OpResultList

_FUNCTIONS: dict[OperandKind, type[Function]] = {
    OperandKind.UNARY_FN_ATTR: UnaryFnType,
    OperandKind.BINARY_FN_ATTR: BinaryFnType,
    OperandKind.TERNARY_FN_ATTR: TernaryFnType,
    OperandKind.TYPE_FN_ATTR: TypeFnType,
}


class _Call(NamedTuple):
    """The arguments of a call, checked against the definition. The fields are in upstream's order."""

    all_arg_defs: list[OperandDefConfig]
    in_arg_defs: list[OperandDefConfig]
    out_arg_defs: list[OperandDefConfig]
    outs: ValueList
    result_types: list[ir.Type]
    type_mapping: dict[str, ir.Type]
    indexing_maps_attr: ir.ArrayAttr
    iterator_types_attr: ir.ArrayAttr
    index_attrs: dict[str, ir.Attribute]
    fn_attr_mapping: dict[str, tuple[str, OperandKind]]
    block_arg_types: list[ir.Type]


def _get_types_from_values(*values: ir.Value) -> list[ir.Type]:
    return [value.type for value in values]


def _get_operand_def_names(*operand_configs: OperandDefConfig) -> list[str]:
    return [config.name for config in operand_configs]


def _is_bool_type(t: ir.Type) -> bool:
    return isinstance(t, ir.IntegerType) and t.width == 1


def _infer_structured_outs(
    op_config: LinalgStructuredOpConfig,
    in_arg_defs: Sequence[OperandDefConfig],
    ins: Sequence[ir.Value],
    out_arg_defs: Sequence[OperandDefConfig],
    outs: ValueList,
) -> tuple[ValueList, list[ir.Type]]:
    """Check the numbers of operands, and return the outputs with their types. As upstream, none is ever inferred."""
    for noun, wanted, given in ("inputs", in_arg_defs, ins), ("outputs", out_arg_defs, outs):
        if len(given) != len(wanted):
            raise ValueError(f"Expected {len(wanted)} {noun} but got {len(given)}: {_get_operand_def_names(*wanted)}")
    return outs, _get_types_from_values(*outs)


def _add_type_mapping(
    operand_config: OperandDefConfig,
    operand_type: ir.Type,
    type_mapping: dict[str, ir.Type],
    block_arg_types: list[ir.Type],
) -> None:
    """Bind an operand's type variable to its element type, and append that to block_arg_types."""
    element = operand_type
    if operand_config.operand_def.is_tensor():
        if not isinstance(operand_type, ir.ShapedType):
            raise ValueError(f"Expected ShapedType but got {operand_type}")
        element = operand_type.element_type
    assert operand_config.type_var is not None
    name = operand_config.type_var.name
    if type_mapping.setdefault(name, element) != element:
        raise ValueError(f"Cannot overwrite type mapping {name} = {type_mapping[name]} by type {element}")
    block_arg_types.append(element)


def _integers(config: OperandDefConfig, given: Any) -> list[int]:
    """Return the value of an index attribute."""
    default = config.operand_def.default_indices or ()
    if given is None:
        return list(default)
    if not (hasattr(given, "__len__") and len(given) == len(default) and all(hasattr(n, "__index__") for n in given)):
        raise ValueError(f"Attribute {config.name} needs to be {len(default)} values of type int but got {given!r}")
    return [operator.index(number) for number in given]


def _maps_of_call(op_config: LinalgStructuredOpConfig, attrs: Mapping[str, Any]) -> list[ir.AffineMap]:
    """Return the indexing maps with the values of the index attributes in place of their symbols."""
    maps = op_config.indexing_maps
    for config in op_config.ordered_operands:
        if config.index_attr_map is not None:
            numbers = map(ir.AffineConstantExpr.get, _integers(config, attrs.get(config.name)))
            for symbol, number in zip(config.index_attr_map.results, numbers, strict=True):
                maps = [each.replace(symbol, number, each.n_dims, each.n_symbols) for each in maps]
    maps = ir.AffineMap.compress_unused_symbols(maps, op_config.context)
    if any(each.n_symbols for each in maps):
        raise ValueError(f"Expected indexing_maps to use no symbols but those of index attributes, but got {maps}")
    return maps


def _at_any_rank(types: list[ir.Type]) -> tuple[list[ir.AffineMap], list[str]]:
    """Return the maps and the loops of a definition that has no loops: it applies to each element of the output."""
    ranks = [operand.rank if isinstance(operand, ir.RankedTensorType | ir.MemRefType) else 0 for operand in types]
    each, only = ir.AffineMap.get_identity(ranks[-1]), ir.AffineMap.get(ranks[-1], 0, [])
    return [each if rank else only for rank in ranks], ["parallel"] * ranks[-1]


def prepare_common_structured_op(
    op_config: LinalgStructuredOpConfig, *ins: ir.Value, outs: ValueList, **attrs: Any
) -> _Call:
    """Check the arguments of a call, and work out what follows from them."""
    configs = op_config.ordered_operands
    inputs = [config for config in configs if config.operand_def.is_input()]
    outputs = [config for config in configs if config.kind is OperandKind.OUTPUT_TENSOR]
    outs, out_types = _infer_structured_outs(op_config, inputs, ins, outputs, values_of(outs, "outs", "linalg.generic"))
    operand_types = _get_types_from_values(*ins) + out_types

    bound = {name: ir.Type.parse(name.lower()) for name in ("F32", "F64", "I32", "I64")}
    elements: list[ir.Type] = []
    for config, operand_type in zip(inputs + outputs, operand_types, strict=True):
        _add_type_mapping(config, operand_type, bound, elements)

    loops = op_config.iterator_types
    maps, loops = (_maps_of_call(op_config, attrs), loops) if loops else _at_any_rank(operand_types)
    indices, functions = {}, {}
    for config in configs:
        given = attrs.get(config.name)
        if config.kind in _FUNCTIONS:
            default = str(config.operand_def.default_fn)
            name = default if given is None else _FUNCTIONS[config.kind].checked(given, f"Attribute {config.name}")
            functions[config.name] = name, config.kind
        elif config.kind is OperandKind.INDEX_ATTR and given is not None:
            indices[config.name] = ir.AttrBuilder.get("I64ElementsAttr")(_integers(config, given), context=None)
    return _Call(
        configs,
        inputs,
        outputs,
        outs,
        [output for output in out_types if isinstance(output, ir.RankedTensorType)],
        bound,
        ir.ArrayAttr.get([ir.AffineMapAttr.get(each) for each in maps]),
        ir.ArrayAttr.get([ir.Attribute.parse(f"#linalg.iterator_type<{loop}>") for loop in loops]),
        indices,
        functions,
        elements,
    )


class _BodyBuilder:
    """Builds a body at the insertion point in scope."""

    def __init__(
        self,
        type_mapping: Mapping[str, ir.Type],
        block_arg_mapping: Mapping[str, ir.Value],
        fn_attr_mapping: Mapping[str, tuple[str, OperandKind]],
    ) -> None:
        self._types, self._arguments, self._functions = type_mapping, block_arg_mapping, fn_attr_mapping
        self._assigned: dict[str, ir.Value] = {}

    def assign(self, assignment: ScalarAssign) -> None:
        if assignment.arg in self._assigned:
            raise ValueError(f"Multiple assignments to the same argument are forbidden: {assignment.arg}")
        self._assigned[assignment.arg] = self.expression(assignment.value)

    def expression(self, expr: ScalarExpression) -> ir.Value:
        if expr.scalar_arg:
            return self._arguments[expr.scalar_arg.arg]
        if expr.scalar_const:
            return _arith_ops_gen.constant(ir.Attribute.parse(expr.scalar_const.value))
        if expr.scalar_index:
            return _linalg_ops_gen.index(expr.scalar_index.dim)
        assert expr.scalar_fn is not None
        call = expr.scalar_fn
        name = call.fn_name or self._functions[str(call.attr_name)][0]
        operands = [self.expression(operand) for operand in call.operands]
        if call.type_var is None:
            if name in ("max_unsigned", "min_unsigned") and _is_bool_type(operands[0].type):
                raise NotImplementedError(f"Unsupported '{name}' operands: i1")
            return _body.apply(name, operands)
        if call.type_var.name not in self._types:
            raise ValueError(f"Unbound type variable '{call.type_var.name}' (expected one of {list(self._types)})")
        return _body.cast(operands[0], self._types[call.type_var.name], name == "cast_unsigned")

    def yield_outputs(self, *output_names: str) -> None:
        for name in output_names:
            if name not in self._assigned:
                raise ValueError(f"Body assignments do not assign all outputs: missing '{name}'")
        _linalg_ops_gen.yield_([self._assigned[name] for name in output_names])


def _outcome(op: ir.OpView) -> Any:
    return op.result if len(op.results) == 1 else op.results


def emit_generic_structured_op(
    op_config: LinalgStructuredOpConfig, *ins: ir.Value, outs: ValueList, **attrs: Any
) -> Any:
    """Build `linalg.generic`, and return its only result or the list of them. If that fails, nothing is built."""
    call = prepare_common_structured_op(op_config, *ins, outs=outs, **attrs)
    op = _linalg_ops_gen.GenericOp(call.result_types, ins, call.outs, call.indexing_maps_attr, call.iterator_types_attr)
    try:
        block = op.region.blocks.append(*call.block_arg_types)
        names = _get_operand_def_names(*call.in_arg_defs, *call.out_arg_defs)
        body = _BodyBuilder(call.type_mapping, dict(zip(names, block.arguments, strict=True)), call.fn_attr_mapping)
        with ir.InsertionPoint(block):
            for assignment in op_config.assignments:
                body.assign(assignment)
            body.yield_outputs(*_get_operand_def_names(*call.out_arg_defs))
    except Exception:
        op.erase()
        raise
    return _outcome(op)


def emit_named_structured_op(
    op_config: LinalgStructuredOpConfig, op_name: str, op_class_name: str, *ins: ir.Value, outs: ValueList, **attrs: Any
) -> Any:
    """Build linalg's own operation of a name, with its standard body, whatever the definition says."""
    call = prepare_common_structured_op(op_config, *ins, outs=outs, **attrs)
    cls: Any = vars(_linalg_ops_gen).get(op_class_name)
    if getattr(cls, "OPERATION_NAME", None) != f"linalg.{op_name}":
        raise NotImplementedError(f"Unknown named op_name / op_class_name: {op_name} / {op_class_name}")
    op = cls(call.result_types, ins, call.outs)
    op.attributes.update(call.index_attrs)
    for name, (function, kind) in call.fn_attr_mapping.items():
        op.attributes[name] = ir.Attribute.parse(f"#linalg.{kind.name.lower().removesuffix('_attr')}<{function}>")
    fill_builtin_region(op)
    return _outcome(op)


_lazy.complete(globals())
