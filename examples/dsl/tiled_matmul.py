"""Print a tiled matrix product, written in a small language that is embedded in Python.

Value casters give each value a class by its type, so Python's operators and subscripts build operations.
examples/README.md has the commands that run the result.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np
import numpy.typing as npt

from mlirkit import ir
from mlirkit.dialects import arith, func, memref, scf

# No size is a multiple of the tile, so the last tile of each loop is partial.
ROWS, COLUMNS, DEPTH, TILE = 10, 7, 9, 4


class Index(ir.Value):
    """A loop counter or a bound."""

    @staticmethod
    def of(value: Index | int) -> Any:
        return arith.constant(ir.IndexType.get(), value) if isinstance(value, int) else value

    def __add__(self, other: Index | int) -> Any:
        return arith.addi(self, Index.of(other))

    def at_most(self, limit: Index | int) -> Any:
        return arith.minui(self, Index.of(limit))


class Real(ir.Value):
    """An `f32`."""

    def __add__(self, other: Real) -> Any:
        return arith.addf(self, other)

    def __mul__(self, other: Real) -> Any:
        return arith.mulf(self, other)


class Matrix(ir.Value):
    """A memref. Reading an element loads it, and assigning one stores it."""

    def __getitem__(self, indices: tuple[Index, Index]) -> Any:
        return memref.load(self, indices)

    def __setitem__(self, indices: tuple[Index, Index], element: Real) -> None:
        memref.store(element, self, indices)


def install_casters() -> None:
    for kind, caster in (ir.IndexType, Index), (ir.F32Type, Real), (ir.MemRefType, Matrix):
        ir.register_value_caster(kind.static_typeid, replace=True)(caster)


def loop(start: Index | int, stop: Index | int, step: int = 1) -> Iterator[Index]:
    """Do as `range`, but run the body once, inside an `scf.for`."""
    for counter in scf.for_(start, stop, step):
        yield Index(counter)
        scf.yield_([])


def tiles(size: int) -> Iterator[tuple[Index, Index]]:
    """Loop over the start and the end of each tile of a dimension."""
    for start in loop(0, size, TILE):
        yield start, (start + TILE).at_most(size)


def matmul(a: Matrix, b: Matrix, c: Matrix) -> None:
    for rows in tiles(ROWS):
        for columns in tiles(COLUMNS):
            for depths in tiles(DEPTH):
                for i in loop(*rows):
                    for j in loop(*columns):
                        for k in loop(*depths):
                            c[i, j] += a[i, k] * b[k, j]


def operands() -> list[npt.NDArray[np.float32]]:
    """Return the two factors, and the matrix that their product is added to."""
    random = np.random.default_rng(0)
    shapes = (ROWS, DEPTH), (DEPTH, COLUMNS), (ROWS, COLUMNS)
    return [random.integers(-4, 5, shape).astype(np.float32) for shape in shapes]


def main() -> None:
    install_casters()
    with ir.Context(), ir.Location.unknown():
        f32, module = ir.F32Type.get(), ir.Module.create()
        with ir.InsertionPoint(module.body):
            types = {}
            for name, array in zip("abc", operands(), strict=True):
                types[name] = ir.MemRefType.get(array.shape, f32)
                memref.global_(name, types[name], initial_value=ir.DenseElementsAttr.get(array))
            any_shape = ir.UnrankedMemRefType.get(f32, None)
            show = func.FuncOp("printMemrefF32", ([any_shape], []), visibility="private")
            show.attributes["llvm.emit_c_interface"] = ir.UnitAttr.get()
            multiply = func.func(*types.values())(matmul)

            @func.func(name="main")
            def _() -> None:
                a, b, c = (memref.get_global(kind, name) for name, kind in types.items())
                multiply(a, b, c)
                func.CallOp(show, [memref.cast(any_shape, c)])

        module.operation.verify()
        print(module, end="")


if __name__ == "__main__":
    main()
