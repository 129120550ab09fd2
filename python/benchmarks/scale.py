"""Measures how time and memory grow with the size of the IR. Needs Linux.

Each measurement is a process of its own. Time is CPU time, and memory the peak resident size.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from typing import Any

from mlirkit import ir
from mlirkit.dialects import arith, cf, func

SMALL, LARGE = 100_000, 1_000_000


def function(name: str) -> ir.Block:
    return func.FuncOp(name, ([ir.F32Type.get()], [])).add_entry_block()


def long_block(size: int, name: str = "f") -> None:
    with ir.InsertionPoint(entry := function(name)):
        a: ir.Value = entry.arguments[0]
        b = a
        for _ in range(size - 2):
            a, b = b, arith.addf(a, b)
        func.return_([])


def many_functions(size: int) -> None:
    for number in range(size // 10):
        long_block(10, f"f{number}")


def many_blocks(size: int) -> None:
    block = function("f")
    for _ in range(size // 2):
        following = block.create_after(ir.F32Type.get())
        with ir.InsertionPoint(block):
            cf.br([arith.negf(block.arguments[0])], following)
        block = following
    func.return_([], ip=ir.InsertionPoint(block))


def many_uses(size: int) -> None:
    with ir.InsertionPoint(entry := function("f")):
        x = entry.arguments[0]
        for _ in range(size - 2):
            arith.mulf(x, x)
        func.return_([])


SHAPES: dict[str, Callable[[int], None]] = {
    shape.__name__: shape for shape in (long_block, many_functions, many_blocks, many_uses)
}


def build(shape: str, size: int) -> str:
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):
        SHAPES[shape](size)
    module.operation.verify()
    return str(module)


def resident(field: str = "VmHWM") -> int:
    with open("/proc/self/status") as status:
        return next(int(line.split()[1]) << 10 for line in status if line.startswith(field))


def growth(shape: str, size: str, path: str) -> tuple[float, float]:
    """Return the microseconds and the bytes that each operation costs to build, verify and print."""
    before, start = resident(), time.process_time()
    text = build(shape, int(size))
    cost = (time.process_time() - start) * 1e6 / int(size), (resident() - before) / int(size)
    with open(path, "w") as file:
        file.write(text)
    return cost


def constant() -> float:
    """Return the memory that a 200 MB array and its constant take, in sizes of the array."""
    import numpy as np

    before = resident()
    array = np.arange(50_000_000, dtype=np.int32)
    value = ir.DenseElementsAttr.get(array)
    arith.ConstantOp(value.type, value).verify()
    return float((resident() - before) / array.nbytes)


def churn(contexts: str) -> list[float]:
    """Return the resident megabytes after each 2,500 of 10,000 modules."""
    sizes = []
    for number in range(1, 10_001):
        with ir.Context() if contexts == "each" else ir.Context.current or ir.Context(), ir.Location.unknown():
            build("many_functions", 50)
        if number % 2500 == 0:
            sizes.append(round(resident("VmRSS") / 1e6, 1))
    return sizes


def apart(measure: Callable[..., Any], *arguments: object) -> Any:
    command = [sys.executable, __file__, "--measure", measure.__name__, *map(str, arguments)]
    return json.loads(subprocess.check_output(command))


def run_driver(program: str, path: str) -> tuple[float, float]:
    """Return the best seconds on the clock of three runs, and the peak megabytes."""
    runs = []
    for _ in range(3):
        start = time.perf_counter()
        with open(os.devnull, "w") as nowhere:
            _, status, usage = os.wait4(subprocess.Popen([program, path], stdout=nowhere).pid, 0)
        if status:
            sys.exit(f"{program} failed")
        runs.append((time.perf_counter() - start, usage.ru_maxrss / 1e3))
    return min(runs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("drivers", nargs="*", help="programs such as mlir-opt, to time on a million operations")
    parser.add_argument("--measure", nargs="+", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.measure:
        name, *arguments = options.measure
        with ir.Context(), ir.Location.unknown():
            build("many_blocks", 10)
            print(json.dumps(globals()[name](*arguments)))
        return

    with tempfile.NamedTemporaryFile(suffix=".mlir") as file:
        for shape in SHAPES:
            small, large = (min(apart(growth, shape, size, file.name) for _ in range(3)) for size in (SMALL, LARGE))
            print(f"{shape}: {small[0]:.2f} to {large[0]:.2f} us, {small[1]:.0f} to {large[1]:.0f} bytes an operation")
            for program in options.drivers:
                print("    {}: {:.2f} s, {:.0f} MB".format(program, *run_driver(program, file.name)))
    print(f"a 200 MB constant, with its array: {apart(constant):.2f} times its size")
    print(f"10,000 modules, MB after each quarter: {apart(churn, 'one')} in one context")
    print(f"    {apart(churn, 'each')} in a context each")


if __name__ == "__main__":
    main()
