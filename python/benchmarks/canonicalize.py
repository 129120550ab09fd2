"""Times drivers such as mlir-opt as they read, canonicalize and print modules of several shapes. Needs Linux.

A time is the least CPU time of some runs. All drivers must print the same.
"""

import argparse
import hashlib
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator

SMALL, LARGE = 100_000, 1_000_000


def settled(size: int) -> Iterator[str]:
    """One long block in which nothing changes."""
    yield "func.func @f(%v0: f32, %v1: f32) -> f32 {"
    yield from (f"%v{i} = arith.addf %v{i - 2}, %v{i - 1} : f32" for i in range(2, size))
    yield f"return %v{size - 1} : f32 }}"


def arithmetic(size: int) -> Iterator[str]:
    """One long block of constants, which fold and combine."""
    yield "func.func @f(%v0: i32, %x: i32) -> i32 {"
    for i in range(size // 7):
        yield f"""%a{i} = arith.constant {i % 1000} : i32
            %b{i} = arith.constant 1 : i32
            %c{i} = arith.addi %a{i}, %b{i} : i32
            %d{i} = arith.addi %c{i}, %v{i} : i32
            %e{i} = arith.muli %d{i}, %b{i} : i32
            %f{i} = arith.subi %e{i}, %b{i} : i32
            %v{i + 1} = arith.xori %f{i}, %x : i32"""
    yield f"return %v{size // 7} : i32 }}"


def kernels(size: int) -> Iterator[str]:
    """Small functions, each a loop with a needless carried value, a decided condition and dead code."""
    for i in range(size // 17):
        yield f"""func.func @f{i}(%m: memref<64xf32>, %n: index, %x: f32) -> f32 {{
            %c0 = arith.constant 0 : index
            %c1 = arith.constant 1 : index
            %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %x, %same = %x) -> (f32, f32) {{
              %a = memref.load %m[%i] : memref<64xf32>
              %two = arith.constant 2.0 : f32
              %dead = arith.mulf %a, %a : f32
              %less = arith.cmpi slt, %c0, %c1 : index
              %b = scf.if %less -> f32 {{
                %twice = arith.mulf %a, %two : f32
                scf.yield %twice : f32
              }} else {{
                scf.yield %same : f32
              }}
              memref.store %b, %m[%i] : memref<64xf32>
              %next = arith.addf %sum, %b : f32
              scf.yield %next, %same : f32, f32
            }}
            return %r#0 : f32 }}"""


def branches(size: int) -> Iterator[str]:
    """One function of many blocks, which are joined."""
    yield "func.func @f(%v0: f32) -> f32 {"
    for i in range(size // 2):
        yield f"%w{i} = arith.mulf %v{i}, %v0 : f32\ncf.br ^b{i}(%w{i} : f32)\n^b{i}(%v{i + 1}: f32):"
    yield f"return %v{size // 2} : f32 }}"


SHAPES: dict[str, Callable[[int], Iterator[str]]] = {f.__name__: f for f in (settled, arithmetic, kernels, branches)}


def run(program: str, path: str) -> tuple[float, bytes]:
    """Return the seconds, and a digest of the output."""
    with tempfile.TemporaryFile() as output:
        _, status, usage = os.wait4(subprocess.Popen([program, "--canonicalize", path], stdout=output).pid, 0)
        if status:
            sys.exit(f"{program} failed")
        output.seek(0)
        return usage.ru_utime + usage.ru_stime, hashlib.sha256(output.read()).digest()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("drivers", nargs="+")
    parser.add_argument("--shapes", nargs="+", choices=SHAPES, default=list(SHAPES))
    parser.add_argument("--sizes", nargs="+", type=int, default=[SMALL, LARGE])
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    for shape in options.shapes:
        for size in options.sizes:
            with tempfile.NamedTemporaryFile("w", suffix=".mlir") as file:
                print(*SHAPES[shape](size), sep="\n", file=file, flush=True)
                best = [min(run(program, file.name) for _ in range(options.rounds)) for program in options.drivers]
            times = (f"{program} {seconds:.2f} s" for program, (seconds, _) in zip(options.drivers, best, strict=True))
            print(f"{shape}, {size:,} operations:", ", ".join(times), flush=True)
            if len({digest for _, digest in best}) > 1:
                sys.exit("the drivers printed different IR")


if __name__ == "__main__":
    main()
