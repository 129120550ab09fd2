"""Time the GPU simulator with its checks on, and beside numba's if a Python that has numba is named. Times are CPU's.

python python/benchmarks/simulating.py [--numba-python PYTHON]
"""

import argparse
import os
import resource
import runpy
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from mlirkit import ir
from mlirkit.compile import to_function, to_kernel

EXAMPLES = Path(__file__).parents[2] / "examples"
SIZE, NUMBA_SIZE, TILE = 256, 64, 16  # numba's time grows with the cube of the size, so a smaller one is scaled

NUMBA = f"""
import time
import numpy as np
from numba import cuda, float32

@cuda.jit
def matmul(a, b, c):
    a_tile = cuda.shared.array(({TILE}, {TILE}), float32)
    b_tile = cuda.shared.array(({TILE}, {TILE}), float32)
    column, row = cuda.grid(2)
    x, y, total = cuda.threadIdx.x, cuda.threadIdx.y, float32(0)
    for start in range(0, a.shape[1], {TILE}):
        a_tile[y, x], b_tile[y, x] = a[row, start + x], b[start + y, column]
        cuda.syncthreads()
        for k in range({TILE}):
            total += a_tile[y, k] * b_tile[k, x]
        cuda.syncthreads()
    c[row, column] = total

a, b, c = np.random.default_rng(0).random((3, {NUMBA_SIZE}, {NUMBA_SIZE}), np.float32)
start = time.process_time()
matmul[({NUMBA_SIZE // TILE},) * 2, ({TILE}, {TILE})](a, b, c)
print(time.process_time() - start)
assert np.allclose(c, a @ b, rtol=1e-4)
"""

COUNT = """gpu.module @kernels { gpu.func @count(%n: memref<i32>) kernel {
  %one = arith.constant 1 : i32
  gpu.barrier
  %old = memref.atomic_rmw addi %one, %n[] : (i32, memref<i32>) -> i32
  gpu.return
} }"""


def timed(title: str, call: Callable[[], object]) -> float:
    start = time.process_time()
    call()
    seconds, peak = time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"{title:48}{seconds:8.2f} s   the process has had {peak >> 10} MB")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--numba-python")
    options = parser.parse_args()
    product = runpy.run_path(str(EXAMPLES / "compile/gpu_matmul.py"))["build"]()
    checked, unchecked = to_kernel(product), to_kernel(product, check_bounds=False)
    sums = to_function(runpy.run_path(str(EXAMPLES / "reduction.py"))["build"]())
    count, n = to_kernel(ir.Module.parse(COUNT, ir.Context())), np.zeros((), np.int32)

    timed("Counting a thousand threads, after a barrier", lambda: count(n, grid=4, block=256))
    timed("Counting 16 million", lambda: count(n, grid=1 << 16, block=256))
    assert n == (1 << 24) + 1024
    a, b, c = np.random.default_rng(0).random((3, SIZE, SIZE), np.float32)
    grid, block = (SIZE // TILE,) * 2, (TILE, TILE)
    timed(f"A product of {SIZE} x {SIZE}, unchecked", lambda: unchecked(a, b, c, grid=grid, block=block))
    ours = timed(f"A product of {SIZE} x {SIZE}", lambda: checked(a, b, c, grid=grid, block=block))
    assert np.allclose(c, a @ b, rtol=1e-4)
    timed("Sums of blocks, in a million threads", lambda: sums(np.ones(1 << 20, np.float32), 1 << 12))
    if options.numba_python:
        environment = os.environ | {"NUMBA_ENABLE_CUDASIM": "1"}
        theirs = float(subprocess.check_output([options.numba_python, "-c", NUMBA], env=environment))
        ratio = theirs * (SIZE / NUMBA_SIZE) ** 3 / ours
        print(f"numba takes {theirs:.1f} s for {NUMBA_SIZE} x {NUMBA_SIZE}: {ratio:.0f} times as long for each term")


if __name__ == "__main__":
    main()
