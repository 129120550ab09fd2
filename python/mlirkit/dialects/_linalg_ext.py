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
    """Build `linalg.transpose` with its body, and return the operation.

    Reorders dimensions: dimension i of the output is dimension permutation[i] of the input.

    Parameters:
        input: a value, tensor or memref
        outs: a list of the one output; a tensor gives a result, and a memref is written
        permutation: a list of the input's dimensions
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        %r = linalg.transpose ins(%input : tensor<4x8xf32>) outs(%init : tensor<8x4xf32>) permutation = [1, 0]
    """
    return _rearrange(gen._TransposeOp, input, outs, permutation, loc, ip)


def broadcast(
    input: Operand, *, outs: Operands, dimensions: Sequence[int], loc: Loc = None, ip: Ip = None
) -> gen.BroadcastOp:
    """Build `linalg.broadcast` with its body, and return the operation.

    Repeats the input along the listed dimensions of the output.

    Parameters:
        input: a value, tensor or memref, with the output's shape but for the listed dimensions
        outs: a list of the one output; a tensor gives a result, and a memref is written
        dimensions: a rising list of the output's dimensions that the input lacks
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        %r = linalg.broadcast ins(%input : tensor<4xf32>) outs(%init : tensor<4x8xf32>) dimensions = [1]
    """
    return _rearrange(gen._BroadcastOp, input, outs, dimensions, loc, ip)


def index(
    dim: int | ir.IntegerAttr, *, results: Sequence[ir.Type] | None = None, loc: Loc = None, ip: Ip = None
) -> ir.OpResult:
    """Build `linalg.index`. Given one of OpDSL's dimensions, such as `D.m`, this is OpDSL's `index`, as upstream.

    Gives the counter of one loop of the linalg operation around it.

    Parameters:
        dim: the number of the loop
        results (optional): a list of the result's type, index
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        linalg.index $dim attr-dict `:` type($result)
    """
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
    """`linalg.elementwise`, whose indexing maps default to identities. Its region is empty.

    Applies the function that kind names to each element of one, two or three inputs.

    Parameters:
        result_tensors: a list with the type of the output, if that is a tensor
        inputs, outputs: lists of values
        kind: ElementwiseKind or its text, as for `elementwise`
        indexing_maps (optional): an affine map for each input and the output
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        %r = linalg.elementwise kind=#linalg.elementwise_kind<add> ins(%a, %b : types) outs(%c : type) -> type
    """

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
    """Build `linalg.elementwise` with its body. The indexing maps default to identities.

    Applies the function that kind names to each element of one, two or three inputs.

    Parameters:
        *ins: the inputs; each a value, and not in a list
        outs: a list of the one output; a tensor gives a result, and a memref is written
        kind: ElementwiseKind or its text, one of exp, log, abs, ceil, floor, negf, reciprocal, round, sqrt, rsqrt,
            square, tanh, erf, add, sub, mul, div, div_unsigned, max_signed, min_signed, max_unsigned, min_unsigned,
            powf, select
        indexing_maps (optional): an affine map for each input and for the output
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        %r = linalg.elementwise kind=#linalg.elementwise_kind<add> ins(%a, %b : types) outs(%c : type) -> type
    """
    maps = _identity_maps(ins, outs) if indexing_maps is None else indexing_maps
    return build_named(gen._ElementwiseOp, ins, outs, (kind, maps), loc, ip)


class GenericOp_(gen.GenericOp):
    """`linalg.generic`, with its result types and a block that takes an element of each operand.

    Runs its region at each point of a loop nest, on the elements that a map for each operand picks.

    Parameters:
        inputs, outputs: lists of values; each output that is a tensor gives a result
        indexing_maps: for each of those, an affine map from the loops to its indices
        iterator_types: for each loop, IteratorType or its text, one of parallel, reduction
        doc, library_call (optional): strings
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        %r = linalg.generic {indexing_maps = [#a, #b], iterator_types = ["parallel"]}
             ins(%a : type) outs(%b : type) { ^bb0(%x: f32, %y: f32): ... } -> type
    """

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

    Runs its region at each point of a loop nest, on the elements that a map for each operand picks.

    The arguments are those of `GenericOp_`. LLVM 19's form, `generic(result_tensors, inputs, outputs,
    indexing_maps, iterator_types)`, is no decorator: it leaves the region empty and returns the results.

    Parameters:
        inputs, outputs: lists of values; each output that is a tensor gives a result
        indexing_maps: for each of those, an affine map from the loops to its indices
        iterator_types: for each loop, IteratorType or its text, one of parallel, reduction
        doc, library_call (optional): strings
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        %r = linalg.generic {indexing_maps = [#a, #b], iterator_types = ["parallel"]}
             ins(%a : type) outs(%b : type) { ^bb0(%x: f32, %y: f32): ... } -> type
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
    """Decorate a function, its parameters annotated with their types, that returns what `linalg.reduce` yields.

    Combines the elements along the listed dimensions, starting from those of the inits.

    Parameters:
        result: a list with the type of each init that is a tensor
        inputs: a list of values of one shape
        inits: a value for each input, with its shape but for the listed dimensions
        dimensions: a rising list of the dimensions to reduce
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        %r = linalg.reduce { arith.addf } ins(%a : tensor<4x8xf32>) outs(%init : tensor<4xf32>) dimensions = [1]
    """
    return body_decorator(gen.ReduceOp(result, inputs, inits, dimensions, loc=loc, ip=ip), gen.YieldOp)


def map(result: Sequence[ir.Type], inputs: Operands, init: Operand, *, loc: Loc = None, ip: Ip = None) -> Decorator:
    """Decorate a function, its parameters annotated with their types, that returns what `linalg.map` yields.

    Computes each element of the output from those of the inputs at the same position.

    Parameters:
        result: a list of the init's type, or an empty one for a memref
        inputs: a list of values with the init's shape
        init: a value, tensor or memref
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        %r = linalg.map { arith.addf } ins(%a, %b : types) outs(%init : type)
    """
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
    """Build `linalg.pack`, with tile sizes that are integers or values.

    Cuts some dimensions into tiles, which become the innermost dimensions, and may pad the last tiles.

    Parameters:
        source: a value, tensor
        dest: a tensor with the numbers of tiles and then their sizes as its shape
        inner_dims_pos: the dimensions that are tiled
        inner_tiles: the size of the tiles in each of those, as integers or values
        padding_value (optional): a scalar value that fills incomplete tiles
        outer_dims_perm (optional): the order of the outer dimensions
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        linalg.pack $source (`padding_value` `(` $padding_value^ `:` type($padding_value) `)`)? (`outer_dims_perm`
            `=` $outer_dims_perm^)? `inner_dims_pos` `=` $inner_dims_pos `inner_tiles` `=`
            custom<DynamicIndexList>($inner_tiles, $static_inner_tiles) `into` $dest attr-dict `:` type($source)
            `->` type($dest)
    """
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
    """Build `linalg.unpack`, with tile sizes that are integers or values.

    Joins the tiles that linalg.pack made, and drops their padding.

    Parameters:
        source: a tensor with the numbers of tiles and then their sizes as its shape
        dest: a tensor with the result's shape
        inner_dims_pos: the dimensions that are tiled
        inner_tiles: the size of the tiles in each of those, as integers or values
        outer_dims_perm (optional): the order of the outer dimensions
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        linalg.unpack $source (`outer_dims_perm` `=` $outer_dims_perm^)? `inner_dims_pos` `=` $inner_dims_pos
            `inner_tiles` `=` custom<DynamicIndexList>($inner_tiles, $static_inner_tiles) `into` $dest attr-dict `:`
            type($source) `->` type($dest)
    """
    tiles = split_indices(inner_tiles, "inner_tiles", "linalg.unpack")
    return gen.unpack(source, dest, inner_dims_pos, *tiles, outer_dims_perm=outer_dims_perm, loc=loc, ip=ip)
