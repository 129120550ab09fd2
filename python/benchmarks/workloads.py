"""Times scripts on one package that has MLIR's Python API, and prints the times as JSON.

usage: workloads.py PACKAGE [start|linalg]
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
        self.package, self.ir = package, importlib.import_module(f"{package}.ir")
        self.arith, self.func, self.gpu, self.math, self.memref, self.nvvm, self.scf = (
            importlib.import_module(f"{package}.dialects.{name}")
            for name in ("arith", "func", "gpu", "math", "memref", "nvvm", "scf")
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

    def classes(self, size: int) -> str:
        """The polynomial again, through the classes of its operations."""

        def body(x: Any, coefficient: Any) -> None:
            total = coefficient
            for _ in range(size // 2):
                total = self.arith.AddFOp(self.arith.MulFOp(total, x).result, coefficient).result

        return self._module(1, [self.ir.F64Type.get()] * 2, body)

    def located(self, size: int) -> str:
        """Additions that each have a place of their own in a source file."""

        def body(x: Any) -> None:
            for line in range(size):
                x = self.arith.addf(x, x, loc=self.ir.Location.file("kernel.py", line, 4))

        return self._module(1, [self.ir.F64Type.get()], body)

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

    def shuffles(self, size: int) -> str:
        """Butterfly sums across a warp in nvvm, with an enum and explicit result types."""
        ir, arith, nvvm = self.ir, self.arith, self.nvvm
        i32 = ir.IntegerType.get_signless(32)

        def body(total: Any) -> None:
            mask, width = arith.constant(i32, -1), arith.constant(i32, 31)
            for step in range(16):
                offset = arith.constant(i32, 1 << step % 5)
                total = arith.addi(total, nvvm.shfl_sync(i32, mask, total, offset, width, nvvm.ShflKind.bfly))

        return self._module(size // 52, [i32], body)

    def operators(self, size: int) -> str:
        """The polynomial again, through operators on values that a caster wraps."""
        arith = self.arith

        @self.ir.register_value_caster(self.ir.F16Type.static_typeid, replace=True)
        class Half(self.ir.Value):  # type: ignore[misc, name-defined]
            def __add__(self, other: Any) -> Any:
                return arith.addf(self, other)

            def __mul__(self, other: Any) -> Any:
                return arith.mulf(self, other)

        def body(x: Any, coefficient: Any) -> None:
            total = coefficient
            for _ in range(size // 2):
                total = total * x + coefficient

        return self._module(1, [self.ir.F16Type.get()] * 2, body)

    def layers(self, size: int) -> str:
        """Matrix products in linalg, each of which has a body of three operations."""
        ir, linalg = self.ir, importlib.import_module(f"{self.package}.dialects.linalg")

        def body(a: Any, b: Any, c: Any) -> None:
            for _ in range(25):
                linalg.batch_matmul(a, b, outs=[c])

        return self._module(size // 100, [ir.MemRefType.get([2, 8, 8], ir.F32Type.get())] * 3, body)

    def shapes(self, size: int) -> str:
        """Memref types that are new to the context, each asked for its sizes and printed."""
        f16 = self.ir.F16Type.get()
        types = (self.ir.MemRefType.get([1 + n // 100, 1 + n % 100], f16) for n in range(size))
        return "".join(f"{memref.shape} {memref}" for memref in types)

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

    def scan(self, module: Any) -> int:
        """Loops over each function's block, and counts the operands of one type."""
        f64, count = self.ir.F64Type.get(), 0
        for function in module.body:
            for op in function.entry_block:
                count += len([value for value in op.operands if value.type == f64])
        return count

    def rewrite(self, module: Any) -> str:
        """Replaces each multiplication by its first operand."""
        for function in module.body:
            for op in list(function.entry_block):
                if isinstance(op, self.arith.MulFOp):
                    op.result.replace_all_uses_with(op.lhs)
                    op.erase()
        return str(module)

    def canonicalize(self, module: Any) -> str:
        manager = importlib.import_module(f"{self.package}.passmanager").PassManager
        manager.parse("builtin.module(canonicalize)").run(module.operation)
        return str(module)

    def alone(self) -> str:
        """A small module in a context of its own."""
        with self.ir.Context(), self.ir.Location.unknown():
            return self.stencils(88)


def measure(scripts: Scripts, linalg: bool) -> dict[str, Any]:
    seconds: dict[str, float] = {}
    digest = hashlib.sha256(b"" if linalg else scripts.alone().encode())

    def timed(row: str, work: Callable[[], Any]) -> Any:
        start = time.perf_counter()
        result = work()
        seconds[row] = time.perf_counter() - start
        digest.update(str(result).encode())
        return result

    with scripts.ir.Context(), scripts.ir.Location.unknown():
        if linalg:  # apart, since jaxlib lacks the dialect
            scripts.layers(100)
            timed("layers", lambda: scripts.layers(SIZE // 4))
            return {"seconds": seconds, "digest": digest.hexdigest()}
        flat = scripts.ir.Module.parse(timed("polynomial", lambda: scripts.polynomial(SIZE)))
        timed("classes", lambda: scripts.classes(SIZE))
        timed("located", lambda: scripts.located(SIZE // 4))
        constants = timed("table", lambda: scripts.table(SIZE // 4))
        text = timed("stencils", lambda: scripts.stencils(SIZE))
        module = timed("parse", lambda: scripts.ir.Module.parse(text))
        with scripts.ir.Context():  # to which the constants are new
            timed("parse table", lambda: scripts.ir.Module.parse(constants))
        timed("print", lambda: str(module))
        timed("scan", lambda: scripts.scan(flat))
        timed("census", lambda: scripts.census(module))
        timed("rewrite", lambda: scripts.rewrite(flat))
        timed("canonicalize", lambda: scripts.canonicalize(module))
        timed("shapes", lambda: scripts.shapes(SIZE // 4))
        timed("shuffles", lambda: scripts.shuffles(SIZE))
    timed("contexts", lambda: [scripts.alone() for _ in range(100)])
    with scripts.ir.Context(), scripts.ir.Location.unknown():  # last, as a caster stays
        timed("operators", lambda: scripts.operators(SIZE))
    return {"seconds": seconds, "digest": digest.hexdigest()}


if __name__ == "__main__":
    loaded = Scripts(sys.argv[1])
    print(loaded.alone() if sys.argv[2:] == ["start"] else json.dumps(measure(loaded, sys.argv[2:] == ["linalg"])))
