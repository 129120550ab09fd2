"""The encoding of sparse tensors."""

from __future__ import annotations

import enum
from collections.abc import Sequence

from .. import ir
from . import _sparse_tensor_defs_gen as gen

__all__ = ["EncodingAttr", "LevelFormat", "LevelProperty", "SparseTensorEncodingAttr"]

# Where a level type keeps its format, and the sizes of a structured one.
_FORMAT, _N_SHIFT, _M_SHIFT, _LARGEST_SIZE = 0xFFFF0000, 32, 40, 0xFF


class LevelFormat(enum.IntFlag):
    """How one level is stored."""

    dense = 1 << 16
    batch = 1 << 17
    compressed = 1 << 18
    singleton = 1 << 19
    loose_compressed = 1 << 20
    n_out_of_m = 1 << 21

    def __repr__(self) -> str:
        return f"LevelFormat.{self.name}"

    __str__ = __repr__


class LevelProperty(enum.Enum):
    """What may be otherwise than usual about a level's coordinates."""

    non_unique = 1
    non_ordered = 2
    soa = 4

    def __repr__(self) -> str:
        return str(self)


class EncodingAttr(gen.SparseTensorEncodingAttr):
    """`#sparse_tensor.encoding`. Without `dim_to_lvl` each dimension is a level, and `lvl_to_dim` is inferred."""

    __slots__ = ()
    _NAME = gen.SparseTensorEncodingAttr._NAME

    @classmethod
    def get(  # type: ignore[override]
        cls,
        lvl_types: Sequence[int],
        dim_to_lvl: ir.AffineMap | None = None,
        lvl_to_dim: ir.AffineMap | None = None,
        pos_width: int = 0,
        crd_width: int = 0,
        explicit_val: ir.Attribute | None = None,
        implicit_val: ir.Attribute | None = None,
        context: ir.Context | None = None,
        *,
        dim_slices: Sequence[ir.Attribute] | None = None,
    ) -> EncodingAttr:
        maps, values = (dim_to_lvl, lvl_to_dim), (explicit_val, implicit_val)
        return cls._make(context, lvl_types, *maps, pos_width, crd_width, *values, dim_slices)

    @staticmethod
    def build_level_type(lvl_fmt: LevelFormat, properties: Sequence[LevelProperty] = (), n: int = 0, m: int = 0) -> int:
        """Return an item of `lvl_types`. `n` and `m` are for `n_out_of_m`."""
        if not (0 <= n <= _LARGEST_SIZE and 0 <= m <= _LARGEST_SIZE):
            raise ValueError(f"n and m must be between 0 and {_LARGEST_SIZE}, not {n} and {m}")
        return int(lvl_fmt) | sum({LevelProperty(item).value for item in properties}) | n << _N_SHIFT | m << _M_SHIFT

    @property
    def lvl_formats_enum(self) -> list[LevelFormat]:
        return [LevelFormat(level & _FORMAT) for level in self.lvl_types]

    @property
    def structured_n(self) -> int:
        return self.lvl_types[-1] >> _N_SHIFT & _LARGEST_SIZE

    @property
    def structured_m(self) -> int:
        return self.lvl_types[-1] >> _M_SHIFT & _LARGEST_SIZE


SparseTensorEncodingAttr = EncodingAttr
