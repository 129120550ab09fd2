"""Structured operations that need more than their schemas say."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from .. import ir
from .._ir.build import enums
from .._ir.build.accessors import Ip, Loc, Operand, Operands
from .._ir.build.builder import Builder
from . import _linalg_ops_gen as gen
from ._linalg_enum_gen import ElementwiseKind, IteratorType, _iteratortypeenum
from ._linalg_llvm19 import (
    batch_matmul_transpose_a,
    batch_matmul_transpose_b,
    elemwise_binary,
    elemwise_unary,
    matmul_transpose_a,
    matmul_transpose_b,
)
from ._linalg_queries import (
    ContractionDimensions,
    ConvolutionDimensions,
    get_indexing_maps,
    infer_contraction_dimensions,
    infer_contraction_dimensions_from_maps,
    infer_convolution_dimensions,
    isa_contraction_op,
    isa_convolution_op,
)
from ._structured import build_named, fill_builtin_region, filling, only_output
from ._support import add_block, body_decorator, split_indices, values_of

__all__ = [
    "ContractionDimensions",
    "ConvolutionDimensions",
    "ElementwiseOp",
    "ElementwiseOp_",
    "GenericOp_",
    "batch_matmul_transpose_a",
    "batch_matmul_transpose_b",
    "broadcast",
    "elementwise",
    "elemwise_binary",
    "elemwise_unary",
    "fill_builtin_region",
    "generic",
    "get_indexing_maps",
    "index",
    "infer_contraction_dimensions",
    "infer_contraction_dimensions_from_maps",
    "infer_convolution_dimensions",
    "isa_contraction_op",
    "isa_convolution_op",
    "map",
    "matmul_transpose_a",
    "matmul_transpose_b",
    "pack",
    "reduce",
    "transpose",
    "unpack",
]

Decorator = Callable[[Callable[..., Any]], Any]

_IteratorTypeArrayAttr = enums.register("IteratorTypeArrayAttr", enums.array_of(_iteratortypeenum))


def _rearrange(builder: Builder, input: Operand, outs: Operands, dimensions: object, loc: Loc, ip: Ip) -> Any:
    output, types = only_output(outs, builder.name)
    return filling(builder).operation(types, input, output, dimensions, loc, ip).opview


def transpose(
    input: Operand, *, outs: Operands, permutation: Sequence[int], loc: Loc = None, ip: Ip = None
) -> gen.TransposeOp:
    """Build `linalg.transpose` with its body, and return the operation."""
    return _rearrange(gen._TransposeOp, input, outs, permutation, loc, ip)


def broadcast(
    input: Operand, *, outs: Operands, dimensions: Sequence[int], loc: Loc = None, ip: Ip = None
) -> gen.BroadcastOp:
    """Build `linalg.broadcast` with its body, and return the operation."""
    return _rearrange(gen._BroadcastOp, input, outs, dimensions, loc, ip)


def index(
    dim: int | ir.IntegerAttr, *, results: Sequence[ir.Type] | None = None, loc: Loc = None, ip: Ip = None
) -> ir.OpResult:
    """Build `linalg.index`. Given one of OpDSL's dimensions, such as `D.m`, this is OpDSL's `index`, as upstream."""
    if hasattr(dim, "dimname"):
        from .linalg.opdsl import lang

        return lang.index(dim)  # type: ignore[arg-type, return-value]
    return gen.index(dim, results=results, loc=loc, ip=ip)


def _identity_maps(inputs: Operands, outputs: Operands) -> list[ir.AffineMap]:
    name = gen.ElementwiseOp.OPERATION_NAME
    output, _ = only_output(outputs, name)
    identity = ir.AffineMap.get_identity(ir.ShapedType(output.type).rank, output.context)
    return [identity] * (len(values_of(inputs, "ins", name)) + 1)


class ElementwiseOp(gen.ElementwiseOp):
    """`linalg.elementwise`, whose indexing maps default to identities. Its region is empty."""

    def __init__(
        self,
        result_tensors: Sequence[ir.Type],
        inputs: Operands,
        outputs: Operands,
        kind: ElementwiseKind | str | ir.Attribute,
        *,
        indexing_maps: Sequence[ir.AffineMap] | ir.ArrayAttr | None = None,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        maps = _identity_maps(inputs, outputs) if indexing_maps is None else indexing_maps
        super().__init__(result_tensors, inputs, outputs, kind, indexing_maps=maps, loc=loc, ip=ip)


ElementwiseOp_ = ElementwiseOp


def elementwise(
    *ins: Operand,
    outs: Operands,
    kind: ElementwiseKind | str | ir.Attribute,
    indexing_maps: Sequence[ir.AffineMap] | ir.ArrayAttr | None = None,
    loc: Loc = None,
    ip: Ip = None,
) -> ir.OpResult | Any:
    """Build `linalg.elementwise` with its body. The indexing maps default to identities."""
    maps = _identity_maps(ins, outs) if indexing_maps is None else indexing_maps
    return build_named(gen._ElementwiseOp, ins, outs, (kind, maps), loc, ip)


class GenericOp_(gen.GenericOp):
    """`linalg.generic`, with its result types and a block that takes an element of each operand."""

    def __init__(
        self,
        inputs: Operands,
        outputs: Operands,
        indexing_maps: Sequence[ir.AffineMap] | ir.ArrayAttr,
        iterator_types: Sequence[IteratorType | str | ir.Attribute],
        *,
        doc: str | ir.StringAttr | None = None,
        library_call: str | ir.StringAttr | None = None,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        ins = values_of(inputs, "inputs", self.OPERATION_NAME)
        outs = values_of(outputs, "outputs", self.OPERATION_NAME)
        types = [value.type for value in outs if isinstance(value.type, ir.RankedTensorType)]
        super().__init__(
            types, ins, outs, indexing_maps, iterator_types, doc=doc, library_call=library_call, loc=loc, ip=ip
        )
        add_block(self, [v.type.element_type if isinstance(v.type, ir.ShapedType) else v.type for v in ins + outs], loc)


def generic(*args: Any, **options: Any) -> Any:
    """Decorate a function of the elements that returns what `linalg.generic` yields.

    The arguments are those of `GenericOp_`. LLVM 19's form, `generic(result_tensors, inputs, outputs,
    indexing_maps, iterator_types)`, is no decorator: it leaves the region empty and returns the results.
    """
    if len(args) > 4 or "result_tensors" in options:
        return gen.generic(*args, **options)
    return body_decorator(GenericOp_(*args, **options), gen.YieldOp)


def reduce(
    result: Sequence[ir.Type],
    inputs: Operands,
    inits: Operands,
    dimensions: Sequence[int],
    *,
    loc: Loc = None,
    ip: Ip = None,
) -> Decorator:
    """Decorate a function, its parameters annotated with their types, that returns what `linalg.reduce` yields."""
    return body_decorator(gen.ReduceOp(result, inputs, inits, dimensions, loc=loc, ip=ip), gen.YieldOp)


def map(result: Sequence[ir.Type], inputs: Operands, init: Operand, *, loc: Loc = None, ip: Ip = None) -> Decorator:
    """Decorate a function, its parameters annotated with their types, that returns what `linalg.map` yields."""
    return body_decorator(gen.MapOp(result, inputs, init, loc=loc, ip=ip), gen.YieldOp)


def pack(
    source: Operand,
    dest: Operand,
    inner_dims_pos: Sequence[int],
    inner_tiles: Sequence[Operand | int],
    *,
    padding_value: Operand | None = None,
    outer_dims_perm: Sequence[int] | None = None,
    loc: Loc = None,
    ip: Ip = None,
) -> ir.OpResult:
    """Build `linalg.pack`, with tile sizes that are integers or values."""
    tiles = split_indices(inner_tiles, "inner_tiles", "linalg.pack")
    return gen.pack(
        source,
        dest,
        inner_dims_pos,
        *tiles,
        padding_value=padding_value,
        outer_dims_perm=outer_dims_perm,
        loc=loc,
        ip=ip,
    )


def unpack(
    source: Operand,
    dest: Operand,
    inner_dims_pos: Sequence[int],
    inner_tiles: Sequence[Operand | int],
    *,
    outer_dims_perm: Sequence[int] | None = None,
    loc: Loc = None,
    ip: Ip = None,
) -> ir.OpResult:
    """Build `linalg.unpack`, with tile sizes that are integers or values."""
    tiles = split_indices(inner_tiles, "inner_tiles", "linalg.unpack")
    return gen.unpack(source, dest, inner_dims_pos, *tiles, outer_dims_perm=outer_dims_perm, loc=loc, ip=ip)
