"""Works out a definition's loops, indexing maps and body, in one context."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from ..... import _lazy, ir
from ._expressions import ScalarDef, TensorUse, index
from ._operands import OperandDef, OperandKind
from .affine import AffineBuildState, AffineExprDef, DimDef
from .comprehension import Comprehension, LinalgOpDef, OpMetadataDef
from .scalar_expr import ScalarAssign
from .types import TypeVar
from .yaml_helper import YAMLObject

__all__ = ["LinalgOpConfig", "LinalgStructuredOpConfig", "OperandDefConfig"]


def _serialize_affine_map(affine_map: ir.AffineMap) -> str:
    return f"affine_map<{affine_map}>"


@dataclass
class TensorUseConfig:
    tensor_use: TensorUse
    indexing_map: ir.AffineMap


@dataclass(eq=False)
class OperandDefConfig(YAMLObject):
    """An operand with its sizes and its indices, or an attribute with its symbols, as maps."""

    yaml_tag = "!LinalgOperandDefConfig"

    operand_def: OperandDef
    shape_map: ir.AffineMap | None = None
    index_attr_map: ir.AffineMap | None = None
    indexing_map: ir.AffineMap | None = None

    @property
    def name(self) -> str:
        return self.operand_def.name

    @property
    def kind(self) -> OperandKind:
        return self.operand_def.kind

    @property
    def type_var(self) -> TypeVar | None:
        return self.operand_def.type_var

    def to_yaml_custom_dict(self) -> dict[str, Any]:
        fields = {
            "name": self.name,
            "kind": self.kind.name.lower(),
            "type_var": self.type_var and self.type_var.name,
            "shape_map": self.shape_map and _serialize_affine_map(self.shape_map),
            "index_attr_map": self.index_attr_map and _serialize_affine_map(self.index_attr_map),
            "default_indices": self.operand_def.default_indices,
            "default_fn": self.operand_def.default_fn,
        }
        return {key: value for key, value in fields.items() if value}


@dataclass
class LinalgIndexingMapsConfig(YAMLObject):
    yaml_tag = "!LinalgIndexingMapsConfig"

    static_indexing_maps: Sequence[ir.AffineMap] | None = None

    def to_yaml_custom_dict(self) -> dict[str, Any]:
        return {"static_indexing_maps": [_serialize_affine_map(each) for each in self.static_indexing_maps or ()]}


def _loops(comprehension: Comprehension, domain: Sequence[DimDef]) -> list[DimDef]:
    """Return the loops in the order of domain, or without one in that of their names."""
    used: set[DimDef] = set()
    for side in *comprehension.definitions, *comprehension.values:
        side.collect_dim_uses(used)
    by_name = sorted(used, key=lambda dim: dim.dimname)
    if domain and (len(domain) != len(used) or set(domain) != used):
        raise ValueError(
            f"Expected the annotated domain dimensions {list(domain)} to match the set of dimension used by the "
            f"tensor comprehension {by_name}"
        )
    return list(domain or by_name)


class LinalgStructuredOpConfig(YAMLObject):
    """What it takes to build an operation, but for the types of its operands and the values of its attributes."""

    yaml_tag = "!LinalgStructuredOpConfig"

    def __init__(
        self,
        comprehension: Comprehension,
        domain: Sequence[DimDef],
        registered_operands: Iterable[OperandDef],
        context: ir.Context | None = None,
    ) -> None:
        self.context = context or ir.Context()
        self.affine_state = AffineBuildState()
        self.writes = list(zip(comprehension.definitions, comprehension.values, strict=True))
        self.operands = {operand: OperandDefConfig(operand) for operand in registered_operands}
        self.uses: dict[TensorUse, TensorUseConfig] = {}
        if len(reductions := comprehension.all_reduction_dims) != 1:
            raise ValueError(f"All writes within a generic must have the same reduction dims. Got: {reductions}")
        (self.reduction_dims,) = reductions
        for dim in _loops(comprehension, domain):
            self.affine_state.get_dim(dim.dimname)
        self.affine_state.allow_new_dims = False
        with self.context:
            self._map_sizes()
            self._map_indices()
            self.assignments = [ScalarAssign(to.tensor_name, value.to_scalar_expression()) for to, value in self.writes]

    def _map_sizes(self) -> None:
        """Number the symbols, in the order of the operands."""
        sizes = AffineBuildState(allow_new_dims=False)
        sizes.all_symbols = self.affine_state.all_symbols
        built = {operand: [size.build(sizes) for size in operand.size_exprs or ()] for operand in self.operands}
        self.affine_state.allow_new_symbols = False
        for operand, config in self.operands.items():
            if operand.is_tensor():
                config.shape_map = ir.AffineMap.get(0, sizes.symbol_count, built[operand])
            elif operand.kind is OperandKind.INDEX_ATTR:
                config.index_attr_map = ir.AffineMap.get(0, sizes.symbol_count, built[operand])

    def _index_with(self, operand: OperandDef, indices: Iterable[AffineExprDef]) -> ir.AffineMap:
        state = self.affine_state
        found = ir.AffineMap.get(state.dim_count, state.symbol_count, [item.build(state) for item in indices])
        if operand not in self.operands:
            raise ValueError(f"{operand.name or 'an operand'} is no parameter of this operation")
        if (earlier := self.operands[operand].indexing_map) not in (None, found):
            raise ValueError(f"Unexpected multi-read of {operand.name} with different accesses: {earlier} vs {found}")
        self.operands[operand].indexing_map = found
        return found

    def _map_indices(self) -> None:
        for operand in self.operands:
            if operand.index_dims:
                self._index_with(operand, operand.index_dims)
        for part in (part for sides in self.writes for side in sides for part in side._walk()):
            if isinstance(part, TensorUse):
                self.uses[part] = TensorUseConfig(part, self._index_with(part.operand_def, part.indices))
            elif isinstance(part, ScalarDef):
                self._index_with(part.operand_def, ())
            elif isinstance(part, index):
                part.resolve_dimension_name(self.affine_state)
        for operand, config in self.operands.items():
            if config.indexing_map is None and not operand.is_attribute():
                raise ValueError(f"Failed to compute an indexing map for operand {operand.name}")

    @property
    def ordered_operands(self) -> list[OperandDefConfig]:
        return list(self.operands.values())

    @property
    def ordered_dims(self) -> list[tuple[str, int]]:
        return list(self.affine_state.all_dims.items())

    @property
    def indexing_maps(self) -> list[ir.AffineMap]:
        return [config.indexing_map for config in self.operands.values() if config.indexing_map is not None]

    @property
    def iterator_types(self) -> list[str]:
        reduced = {dim.dimname for dim in self.reduction_dims}
        return ["reduction" if name in reduced else "parallel" for name in self.affine_state.all_dims]

    def to_yaml_custom_dict(self) -> dict[str, Any]:
        return {
            "args": self.ordered_operands,
            "indexing_maps": LinalgIndexingMapsConfig(self.indexing_maps),
            "iterator_types": self.iterator_types,
            "assignments": self.assignments,
        }

    def __repr__(self) -> str:
        return f"LinalgStructuredOpConfig({self.to_yaml_custom_dict()})"


class LinalgOpConfig(YAMLObject):
    """A structured operation with its name."""

    yaml_tag = "!LinalgOpConfig"

    def __init__(self, metadata: OpMetadataDef, *, structured_op: LinalgStructuredOpConfig | None = None) -> None:
        self.metadata, self.structured_op = metadata, structured_op

    @staticmethod
    def from_linalg_op_def(op_def: LinalgOpDef, context: ir.Context | None = None) -> list[LinalgOpConfig]:
        return [LinalgOpConfig(op_def.metadata, structured_op=configure(op_def, context))]

    def to_yaml_custom_dict(self) -> dict[str, Any]:
        return {key: part for key, part in vars(self).items() if part is not None}

    def __repr__(self) -> str:
        return f"LinalgOpConfig(metadata={self.metadata},\nstructured_op={self.structured_op})"


def configure(op_def: LinalgOpDef, context: ir.Context | None) -> LinalgStructuredOpConfig:
    if len(op_def.comprehensions) != 1:
        raise ValueError(f"{op_def.metadata.name} must have one assignment, but has {len(op_def.comprehensions)}")
    return LinalgStructuredOpConfig(
        op_def.comprehensions[0], op_def.domain, op_def.registered_operands.values(), context
    )


_lazy.complete(globals())
