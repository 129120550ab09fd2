"""Run the kernels of the other examples in the simulated GPU, and show how far each is from NumPy."""

import runpy
from pathlib import Path
from typing import Any

import ml_dtypes
import numpy as np
import numpy.typing as npt

from mlirkit import ir
from mlirkit.compile import to_function, to_kernel

Pair = tuple[npt.NDArray[Any], npt.NDArray[Any]]  # our result, and NumPy's

random = np.random.default_rng(0)


def module_of(example: str) -> ir.Module:
    module: ir.Module = runpy.run_path(str(Path(__file__).parents[1] / example))["build"]()
    return module


def reduction() -> Pair:
    values = random.random((8, 256), np.float32)
    return to_function(module_of("reduction.py"))(values.ravel(), 8), values.sum(axis=1)


def nvvm_softmax() -> Pair:
    rows = random.standard_normal((12, 32), np.float32)
    powers = np.exp(rows)
    to_kernel(module_of("llvm23/nvvm_softmax.py"))(rows, grid=3, block=128)
    return rows, powers / powers.sum(axis=1, keepdims=True)


def rocdl_matmul() -> Pair:
    a, b = random.standard_normal((2, 16, 64)).astype(np.float16)
    c = np.empty((16, 16), np.float32)
    to_kernel(module_of("llvm23/rocdl_matmul.py"))(a, b, c, grid=1, block=64)
    return c, a.astype(np.float64) @ b.T


def xegpu_gemm() -> Pair:
    a = random.standard_normal((128, 512)).astype(np.float16)
    b = random.standard_normal((512, 256)).astype(ml_dtypes.float8_e5m2)
    scales = (2.0 ** random.integers(-2, 3, (16, 256))).astype(ml_dtypes.float8_e8m0fnu)
    c = random.standard_normal((128, 256), np.float32)
    rounded = a.astype(ml_dtypes.float8_e5m2).astype(np.float64)
    expected = c + rounded @ (b.astype(np.float64) * scales.astype(np.float64).repeat(32, axis=0))
    to_function(module_of("llvm23/xegpu_gemm.py"))(a, b, scales, c, 24, 48)
    return c[24:32, 48:64], expected[24:32, 48:64]


def main() -> None:
    for run in reduction, nvvm_softmax, rocdl_matmul, xegpu_gemm:
        ours, expected = run()
        print(f"{run.__name__:14}{np.abs(ours - expected).max() / np.abs(expected).max():.0e} of the largest result")


if __name__ == "__main__":
    main()
