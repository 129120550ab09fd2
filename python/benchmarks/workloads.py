"""Times scripts on one package that has MLIR's Python API, and prints the times as JSON.

usage: workloads.py PACKAGE [start]
"""

import hashlib
import importlib
import json
import sys
import time
from collections.abc import Callable
from typing import Any

SIZE = 40_000


class Scripts:
    """Programs of the sorts that people write, each of about `size` operations."""

    def __init__(self, package: str) -> None:
        self.ir = importlib.import_module(f"{package}.ir")
        self.arith, self.func, self.gpu, self.math, self.memref, self.scf = (
            importlib.import_module(f"{package}.dialects.{name}")
            for name in ("arith", "func", "gpu", "math", "memref", "scf")
        )
        if package == "jaxlib.mlir":  # jaxlib leaves it to its users to register dialects
            extension = importlib.import_module(f"{package}._mlir_libs._jax_mlir_ext")
            extension.register_dialects(self.ir.get_dialect_registry())

    def _module(self, functions: int, arguments: list[Any], body: Callable[..., None]) -> str:
        module = self.ir.Module.create()
        for number in range(functions):
            function = self.func.FuncOp(f"f{number}", (arguments, []), ip=self.ir.InsertionPoint(module.body))
            with self.ir.InsertionPoint(function.add_entry_block()):
                body(*function.arguments)
                self.func.return_([])
        module.operation.verify()
        return str(module)

    def polynomial(self, size: int) -> str:
        """One long block of arithmetic, by Horner's rule."""

        def body(x: Any, coefficient: Any) -> None:
            total = coefficient
            for _ in range(size // 2):
                total = self.arith.addf(self.arith.mulf(total, x), coefficient)

        return self._module(1, [self.ir.F64Type.get()] * 2, body)

    def table(self, size: int) -> str:
        """Constants that all differ, so that no attribute is seen twice."""

        def body() -> None:
            i64 = self.ir.IntegerType.get_signless(64)
            for value in range(size):
                self.arith.constant(i64, value * 7919)

        return self._module(1, [], body)

    def stencils(self, size: int) -> str:
        """Many small kernels with a loop, loads, a comparison and a store."""
        ir, arith, gpu = self.ir, self.arith, self.gpu

        def body(source: Any, target: Any) -> None:
            index = ir.IndexType.get()
            row = arith.addi(arith.muli(gpu.block_id("x"), gpu.block_dim("x")), gpu.thread_id("x"))
            loop = self.scf.ForOp(*(arith.constant(index, n) for n in (0, 250, 1)))
            with ir.InsertionPoint(loop.body):
                total = arith.constant(source.type.element_type, 0.0)
                for offset in range(5):
                    column = arith.addi(loop.induction_variable, arith.constant(index, offset))
                    x = self.math.absf(self.memref.load(source, [row, column]))
                    total = arith.select(arith.cmpf(arith.CmpFPredicate.OGT, x, total), x, total)
                self.memref.store(total, target, [row, loop.induction_variable])
                self.scf.yield_([])

        return self._module(size // 44, [ir.MemRefType.get([256, 256], ir.F32Type.get())] * 2, body)

    def census(self, module: Any) -> str:
        """Counts operations by name and result type."""
        counts: dict[tuple[str, bool], int] = {}
        index = self.ir.IndexType.get()

        def count(op: Any) -> Any:
            key = op.name, any(result.type == index for result in op.results)
            counts[key] = counts.get(key, 0) + 1
            return self.ir.WalkResult.ADVANCE

        module.operation.walk(count)
        return str(sorted(counts.items()))

    def alone(self) -> str:
        """A small module in a context of its own."""
        with self.ir.Context(), self.ir.Location.unknown():
            return self.stencils(88)


def measure(scripts: Scripts) -> dict[str, Any]:
    seconds: dict[str, float] = {}
    digest = hashlib.sha256(scripts.alone().encode())

    def timed(row: str, work: Callable[[], Any]) -> Any:
        start = time.perf_counter()
        result = work()
        seconds[row] = time.perf_counter() - start
        digest.update(str(result).encode())
        return result

    with scripts.ir.Context(), scripts.ir.Location.unknown():
        timed("polynomial", lambda: scripts.polynomial(SIZE))
        timed("table", lambda: scripts.table(SIZE // 4))
        text = timed("stencils", lambda: scripts.stencils(SIZE))
        module = timed("parse", lambda: scripts.ir.Module.parse(text))
        timed("print", lambda: str(module))
        timed("census", lambda: scripts.census(module))
    timed("contexts", lambda: [scripts.alone() for _ in range(100)])
    return {"seconds": seconds, "digest": digest.hexdigest()}


if __name__ == "__main__":
    loaded = Scripts(sys.argv[1])
    print(loaded.alone() if sys.argv[2:] == ["start"] else json.dumps(measure(loaded)))
