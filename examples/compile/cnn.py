"""Run the small network of cnn.mlir, and show its numbers beside NumPy's. This needs no LLVM."""

from pathlib import Path

import numpy as np
import numpy.typing as npt

from mlirkit import ir
from mlirkit.compile import to_function

Floats = npt.NDArray[np.float32]


def arguments(count: int) -> list[Floats]:
    """Return images, filters, a bias and weights, which are waves."""
    shapes = [(count, 10, 10, 3), (3, 3, 3, 6), (6,), (96, 5)]
    return [(np.sin(np.arange(np.prod(shape)) ** 2 % 101) / 2).astype(np.float32).reshape(shape) for shape in shapes]


def with_numpy(images: Floats, filters: Floats, bias: Floats, weights: Floats) -> Floats:
    windows = np.lib.stride_tricks.sliding_window_view(images, (3, 3), axis=(1, 2))
    features = np.maximum(np.einsum("nhwcij,ijcf->nhwf", windows, filters) + bias, 0)
    scores = features.reshape(-1, 4, 2, 4, 2, 6).max(axis=(2, 4)).reshape(-1, 96) @ weights
    powers = np.exp(scores - scores.max(axis=1, keepdims=True))
    chances: Floats = powers / powers.sum(axis=1, keepdims=True)
    return chances


def main() -> None:
    classify = to_function(ir.Module.parse(Path(__file__).with_name("cnn.mlir").read_text(), ir.Context()))
    with np.printoptions(precision=4, suppress=True):
        print("mlirkit", classify(*arguments(2)), "NumPy", with_numpy(*arguments(2)), sep="\n")


if __name__ == "__main__":
    main()
