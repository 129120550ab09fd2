"""Time compiled functions beside NumPy, each on one thread. A time is the least CPU time of a whole call.

python python/benchmarks/running.py [--backend llvm] [NAME...]
"""

import argparse
import os
import time
from collections.abc import Callable
from typing import Any, NamedTuple

os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from mlirkit import ir
from mlirkit.compile import to_function


class Case(NamedTuple):
    body: str  # makes %r of the type !r, from %0, %1... of the types !t0, !t1...; %init is an !r of zeros
    shapes: list[tuple[int, ...]]
    peer: Callable[..., Any]
    flops: int = 0
    element: str = "f32"


def named(op: str) -> str:
    return f"%r = linalg.{op} ins(%0, %1 : !t0, !t1) outs(%init : !r) -> !r"


def reduction(op: str, axis: int) -> str:
    return f"%r = linalg.reduce {{ arith.{op} }} ins(%0 : !t0) outs(%init : !r) dimensions = [{axis}]"


def windows(images: Any) -> Any:
    return sliding_window_view(images, (3, 3), axis=(1, 2))


def softmax(x: Any) -> Any:
    powers = np.exp(x - x.max(1, keepdims=True))
    return powers / powers.sum(1, keepdims=True)


CHAIN = """%p = arith.mulf %0, %1 : !r
  %q = arith.addf %p, %0 : !r
  %a = math.absf %q : !r
  %r = math.sqrt %a : !r"""
LOOPS = """%c0 = index.constant 0
  %c1 = index.constant 1
  %n = index.constant 200
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%rows = %init) -> !r {
    %row = scf.for %j = %c0 to %n step %c1 iter_args(%t = %rows) -> !r {
      %sum = scf.for %k = %c0 to %n step %c1 iter_args(%s = %zero) -> f32 {
        %a = tensor.extract %0[%i, %k] : !t0
        %b = tensor.extract %1[%k, %j] : !t1
        %p = arith.mulf %a, %b : f32
        %next = arith.addf %s, %p : f32
        scf.yield %next : f32
      }
      %u = tensor.insert %sum into %t[%i, %j] : !r
      scf.yield %u : !r
    }
    scf.yield %row : !r
  }"""
TABLE, MATRICES, IMAGES = (1000, 1001), [(500, 516), (516, 510)], (2, 58, 58, 32)
CASES = {
    "matmul": Case(named("matmul"), [*MATRICES], np.matmul, 2 * 500 * 516 * 510),
    "matmul f64": Case(named("matmul"), [*MATRICES], np.matmul, 2 * 500 * 516 * 510, "f64"),
    "batch_matmul": Case(named("batch_matmul"), [(300, 30, 31), (300, 31, 33)], np.matmul, 2 * 300 * 30 * 31 * 33),
    "matvec": Case(named("matvec"), [TABLE, (1001,)], np.matmul, 2 * 1000 * 1001),
    "convolution": Case(
        named("conv_2d_nhwc_hwcf"),
        [IMAGES, (3, 3, 32, 48)],
        lambda x, w: np.tensordot(windows(x), w, ((4, 5, 3), (0, 1, 2))),
        2 * 2 * 56 * 56 * 48 * 288,
    ),
    "convolution nchw": Case(
        named("conv_2d_nchw_fchw"),
        [(2, 32, 58, 58), (48, 32, 3, 3)],
        lambda x, w: np.moveaxis(np.tensordot(sliding_window_view(x, (3, 3), (2, 3)), w, ((1, 4, 5), (1, 2, 3))), 3, 1),
        2 * 2 * 56 * 56 * 48 * 288,
    ),
    "depthwise": Case(
        named("depthwise_conv_2d_nhwc_hwc"),
        [IMAGES, (3, 3, 32)],
        lambda x, w: np.einsum("nhwcij,ijc->nhwc", windows(x), w),
        2 * 2 * 56 * 56 * 32 * 9,
    ),
    "pooling": Case(named("pooling_nhwc_max"), [IMAGES, (3, 3)], lambda x, _: windows(x).max((4, 5), initial=0)),
    "elementwise": Case(CHAIN, [TABLE, TABLE], lambda a, b: np.sqrt(np.abs(a * b + a))),
    "exp": Case("%r = math.exp %0 : !r", [TABLE], np.exp),
    "log": Case("%a = math.absf %0 : !r %r = math.log %a : !r", [TABLE], lambda x: np.log(np.abs(x))),
    "tanh": Case("%r = math.tanh %0 : !r", [TABLE], np.tanh),
    "sin": Case("%r = math.sin %0 : !r", [TABLE], np.sin),
    "softmax": Case("%r = linalg.softmax dimension(1) ins(%0 : !t0) outs(%init : !r) -> !r", [TABLE], softmax),
    "row sums": Case(reduction("addf", 1), [TABLE], lambda x: x.sum(1)),
    "column maxima": Case(reduction("maximumf", 0), [TABLE], lambda x: x.max(0)),
    "transpose": Case(
        "%r = linalg.transpose ins(%0 : !t0) outs(%init : !r) permutation = [1, 0]",
        [(1024, 1024)],
        lambda x: x.T.copy(),
    ),
    "scalar loops": Case(LOOPS, [(200, 200), (200, 200)], np.matmul, 2 * 200**3),
    "tiny call": Case("%r = arith.addf %0, %0 : !r", [(4,)], lambda x: x + x),
}


def seconds(work: Callable[..., Any], *arguments: Any, **options: Any) -> float:
    start = time.thread_time()
    work(*arguments, **options)
    return time.thread_time() - start


def measure(name: str, case: Case, backend: Any, rounds: int) -> None:
    random = np.random.default_rng(0)
    arrays = [random.standard_normal(shape).astype(f"float{case.element[1:]}") for shape in case.shapes]
    expected = case.peer(*arrays)
    *inputs, result = (
        f"tensor<{'x'.join(map(str, shape))}x{case.element}>" for shape in (*case.shapes, expected.shape)
    )
    module = ir.Module.parse(
        f"""{" ".join(f"!t{n} = {text}" for n, text in enumerate(inputs))} !r = {result}
        func.func @f({", ".join(f"%{n}: !t{n}" for n in range(len(inputs)))}) -> !r {{
          %zero = arith.constant 0.0 : {case.element}
          %init = tensor.splat %zero : !r
          {case.body}
          return %r : !r
        }}""",
        ir.Context(),
    )
    to_function(module, backend=backend)
    start = time.perf_counter()
    function = to_function(module, backend=backend)
    compiling = time.perf_counter() - start
    np.testing.assert_allclose(function(*arrays), expected, rtol=1e-3, atol=1e-5 * np.abs(expected).max())
    times = [(seconds(function, *arrays), seconds(case.peer, *arrays)) for _ in range(rounds)]
    ours, theirs = map(min, zip(*times, strict=True))
    speed = f"{case.flops / ours / 1e9:7.1f}" if case.flops else ""
    print(f"{name:17}{compiling * 1e3:11.1f}{ours * 1e3:9.3f}{theirs * 1e3:10.3f}{theirs / ours:7.2f}{speed}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", default=list(CASES))
    parser.add_argument("--backend", default="wasm")
    parser.add_argument("--rounds", type=int, default=15)
    options = parser.parse_args()
    print(f"{'':17}compile, ms call, ms NumPy, ms  ratio GFLOPS")
    for name in options.names:
        measure(name, CASES[name], options.backend, options.rounds)


if __name__ == "__main__":
    main()
