"""Recognises contractions and convolutions among structured operations, and the parts that their loops play."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from .. import ir
from .._ir.operation import OperationBase, unwrap
from ._structured import spelled_maps

_MEMOIZED_MAPS = "linalg.memoized_indexing_maps"
_DEFAULT_MAPS = {
    "linalg.matmul": ("mnk", "mk kn mn"),
    "linalg.batch_matmul": ("bmnk", "bmk bkn bmn"),
    "linalg.batch_reduce_matmul": ("bmnk", "bmk bkn mn"),
}
_PRODUCTS = {
    "arith.addf": "arith.mulf",
    "arith.addi": "arith.muli",
    "arith.ori": "arith.andi",
    "complex.add": "complex.mul",
}
# Their operations have no effects, unless they take a memref.
_PURE_DIALECTS = "arith.", "builtin.", "complex.", "index.", "math.", "tensor.", "vector."


class ContractionDimensions(NamedTuple):
    """The loops of a contraction by their parts, each as a DenseI32ArrayAttr."""

    batch: Any
    m: Any
    n: Any
    k: Any


class ConvolutionDimensions(NamedTuple):
    """The loops of a convolution by their parts as DenseI32ArrayAttrs, and its steps as DenseI64ArrayAttrs."""

    batch: Any
    output_image: Any
    output_channel: Any
    filter_loop: Any
    input_channel: Any
    depth: Any
    strides: Any
    dilations: Any


def _rank(value: ir.Value) -> int:
    return value.type.rank if isinstance(value.type, ir.RankedTensorType | ir.MemRefType) else 0


def _input_count(op: ir.Operation) -> int:
    if "operandSegmentSizes" in op.attributes:
        return int(op.attributes["operandSegmentSizes"][0])
    return len(op.operands) // 2 if op.name == "linalg.reduce" else len(op.operands) - 1


def _implied_maps(op: ir.Operation) -> list[ir.AffineMap]:
    """Return the maps of a valid operation that has none among its attributes."""
    if op.name in _DEFAULT_MAPS:
        return spelled_maps(*_DEFAULT_MAPS[op.name], op.context)
    rank = _rank(op.operands[0 if op.name == "linalg.reduce" else -1])
    read = written = list(range(rank))
    if op.name == "linalg.transpose":
        read = sorted(written, key=list(op.attributes["permutation"]).__getitem__)
    elif op.name in ("linalg.broadcast", "linalg.reduce"):
        kept = [loop for loop in range(rank) if loop not in list(op.attributes["dimensions"])]
        read, written = (kept, written) if op.name == "linalg.broadcast" else (read, kept)
    maps, inputs = [], _input_count(op)
    for position, operand in enumerate(op.operands):
        loops = (read if position < inputs else written) if _rank(operand) else []
        maps.append(ir.AffineMap.get(rank, 0, [ir.AffineDimExpr.get(loop, op.context) for loop in loops], op.context))
    return maps


def get_indexing_maps(op: OperationBase) -> ir.ArrayAttr | None:
    """Return the map from the loops to the indices of each operand, or None if op is no structured operation.

    Raise MLIRError if op does not spell its maps out and is too malformed to have any.
    """
    operation = unwrap(op, "op")
    if not (operation.name.startswith("linalg.") and operation.regions):
        return None
    attributes = operation.attributes
    if operation.name not in _DEFAULT_MAPS and "indexing_maps" not in attributes and _MEMOIZED_MAPS not in attributes:
        try:
            operation.verify()  # which leaves the maps on an operation with fixed loops
        except ir.MLIRError:
            if _MEMOIZED_MAPS not in attributes:
                raise
    for name in "indexing_maps", _MEMOIZED_MAPS:
        if name in attributes:
            return ir.ArrayAttr(attributes[name])
    return ir.ArrayAttr.get([ir.AffineMapAttr.get(m) for m in _implied_maps(operation)], operation.context)


def _loops_in(expression: Any) -> set[int]:
    loops, pending = set(), [expression]
    while pending:
        part = pending.pop()
        if isinstance(part, ir.AffineDimExpr):
            loops.add(part.position)
        elif isinstance(part, ir.AffineBinaryExpr):
            pending += part.lhs, part.rhs
    return loops


def _repeated_loops(indexing: ir.AffineMap) -> set[int]:
    counts = Counter(loop for index in indexing.results for loop in _loops_in(index))
    return {loop for loop, count in counts.items() if count > 1}


def _plain_loops(indexing: ir.AffineMap) -> set[int]:
    """Return the loops that are an index by themselves, and part of no other."""
    alone = {index.position for index in indexing.results if isinstance(index, ir.AffineDimExpr)}
    return alone - _repeated_loops(indexing)


class _Nest(NamedTuple):
    """The loops of an operation that combines two inputs into one output."""

    maps: Sequence[ir.AffineMap]
    parallel: set[int]
    reductions: set[int]

    @classmethod
    def of_maps(cls, maps: Sequence[ir.AffineMap]) -> _Nest:
        parallel = _plain_loops(maps[-1])
        return cls(maps, parallel, set(range(maps[-1].n_dims)) - parallel)

    @classmethod
    def of(cls, op: OperationBase, *, more_inputs: bool = False) -> _Nest | None:
        operation, array = unwrap(op, "op"), get_indexing_maps(op)
        if array is None or not len(array) == len(operation.operands) == _input_count(operation) + 1:
            return None
        if len(array) < 3 or (len(array) > 3 and not more_inputs):
            return None
        maps = [attribute.value for attribute in array]
        if operation.name != "linalg.generic":
            return cls.of_maps(maps)
        kinds = [str(kind) for kind in operation.attributes["iterator_types"]]
        parallel = {loop for loop, kind in enumerate(kinds) if "parallel" in kind}
        return cls(maps, parallel, set(range(len(kinds))) - parallel)

    def attributes(self, *groups: Iterable[int]) -> list[ir.Attribute]:
        return [ir.DenseI32ArrayAttr.get(sorted(loops), self.maps[0].context) for loops in groups]

    def contraction(self) -> ContractionDimensions:
        left, right, output = map(_plain_loops, self.maps)
        output &= self.parallel
        shared = left & right
        groups = output & shared, output & left - right, output & right - left, self.reductions & shared
        return ContractionDimensions(*self.attributes(*groups))


def _unconverted(value: ir.Value) -> ir.Value:
    """Follow a value back through operations that have one operand and no effects."""
    seen = set()
    while value not in seen and isinstance(owner := value.owner, OperationBase) and len(owner.operands) == 1:
        seen.add(value)
        source = owner.operands[0]
        if not owner.operation.name.startswith(_PURE_DIALECTS) or isinstance(source.type, ir.MemRefType):
            break
        value = ir.Value(source)  # users' casters may overload ==
    return ir.Value(value)


def _binary(value: ir.Value) -> tuple[str, list[ir.Value]]:
    """Return the name and the unconverted operands of the binary operation that gives value, if one does."""
    owner = value.owner
    if not isinstance(owner, OperationBase) or len(owner.operands) != 2:
        return "", []
    return owner.operation.name, [_unconverted(ir.Value(operand)) for operand in owner.operands]


def _adds_product(region: ir.Region) -> bool:
    if not region.blocks or len((body := region.blocks[0]).arguments) != 3 or not body.operations:
        return False
    left, right, output = map(ir.Value, body.arguments)
    yielded = body.operations[-1].operands
    addition, terms = _binary(_unconverted(ir.Value(yielded[0]))) if len(yielded) == 1 else ("", [])
    if addition not in _PRODUCTS or output not in terms:
        return False
    multiplication, factors = _binary(terms[1 - terms.index(output)])
    return multiplication == _PRODUCTS[addition] and set(factors) == {left, right}


def isa_contraction_op(op: OperationBase) -> bool:
    """Return whether op adds the products of two inputs to its output, as a matrix product does."""
    nest = _Nest.of(op)
    if nest is None or not nest.reductions or not all(m.is_projected_permutation for m in nest.maps):
        return False
    return _adds_product(op.regions[0])


def infer_contraction_dimensions(op: OperationBase) -> ContractionDimensions | None:
    """Sort op's loops as those of a contraction, whatever its body. Return None without two inputs and an output."""
    nest = _Nest.of(op)
    return None if nest is None else nest.contraction()


def infer_contraction_dimensions_from_maps(indexing_maps: Sequence[ir.AffineMap]) -> ContractionDimensions | None:
    """Sort the loops of three maps as those of a contraction. Those that the last does not use are reductions."""
    if not all(isinstance(indexing, ir.AffineMap) for indexing in indexing_maps):
        raise TypeError("indexing_maps must hold AffineMaps")
    if len(indexing_maps) != 3 or not indexing_maps[2].is_projected_permutation:
        return None
    return _Nest.of_maps(indexing_maps).contraction()


def _terms(index: Any) -> dict[int, int | None]:
    """Return the loops of a window `i * stride + j * dilation` with their factors, None for a symbol; or nothing."""
    terms: dict[int, int | None] = {}
    for term in (index.lhs, index.rhs) if isinstance(index, ir.AffineAddExpr) else ():
        loop, factor = (term.lhs, term.rhs) if isinstance(term, ir.AffineMulExpr) else (term, None)
        if isinstance(loop, ir.AffineDimExpr) and not isinstance(factor, ir.AffineBinaryExpr | ir.AffineDimExpr):
            terms[loop.position] = 1 if factor is None else getattr(factor, "value", None)
    return terms if len(terms) == 2 else {}


def _windows(image: ir.AffineMap) -> dict[int, int | None]:
    """Return the `_terms` of all windows whose loops no other index uses."""
    repeated = _repeated_loops(image)
    windows = [terms for terms in map(_terms, image.results) if repeated.isdisjoint(terms)]
    return {loop: factor for terms in windows for loop, factor in terms.items()}


def isa_convolution_op(op: OperationBase) -> bool:
    """Return whether op slides its second input over its first, as convolutions and poolings do."""
    nest = _Nest.of(op, more_inputs=True)
    if nest is None or not (nest.maps[1].is_projected_permutation and nest.maps[-1].is_projected_permutation):
        return False
    plain, sliding = _plain_loops(nest.maps[0]), set(_windows(nest.maps[0]))
    kernel, output = _plain_loops(nest.maps[1]), _plain_loops(nest.maps[-1])
    return (
        bool(sliding)
        and len(plain) + len(sliding) // 2 == len(nest.maps[0].results)
        and output == nest.parallel == (output & plain) | (output & (sliding ^ kernel))
        and kernel - output == nest.reductions <= plain | sliding
    )


def infer_convolution_dimensions(op: OperationBase) -> ConvolutionDimensions | None:
    """Sort op's loops as those of a convolution. Return None unless it has windows with constant steps."""
    nest = _Nest.of(op)
    if nest is None:
        return None
    plain, kernel, output = map(_plain_loops, nest.maps)
    windows, reduced = _windows(nest.maps[0]), kernel & nest.reductions
    output &= nest.parallel
    positions, offsets = output & set(windows), reduced & set(windows)
    if not positions:
        return None
    steps = []
    for name, loops in ("strides", positions), ("dilations", offsets):
        given = op.attributes.get(name)
        factors: list[Any] = [windows[loop] for loop in sorted(loops)]
        if isinstance(given, ir.DenseIntElementsAttr):
            factors = list(given)
        if None in factors:
            return None
        steps.append(ir.DenseI64ArrayAttr.get(factors, op.context))
    batch, channels, depth = output & plain - kernel, output & kernel - plain, output & kernel & plain
    return ConvolutionDimensions(*nest.attributes(batch, positions, channels, offsets, reduced & plain, depth), *steps)
