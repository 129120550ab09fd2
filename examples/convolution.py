"""Print a strided convolution over NumPy constants, in a `main` that prints its result.

examples/README.md has the command that runs it, and compile/numpy_convolution.py compares one with NumPy.
"""

import numpy as np
import numpy.typing as npt

from mlirkit import ir
from mlirkit.dialects import arith, func, linalg, tensor

STRIDE = 2


def operands() -> tuple[npt.NDArray[np.float32], npt.NDArray[np.float32]]:
    """Return images (batch, height, width, channels) and filters (height, width, channels, count)."""
    random = np.random.default_rng(0)
    images, filters = random.integers(-4, 5, (2, 9, 8, 3)), random.integers(-4, 5, (3, 2, 3, 5))
    return images.astype(np.float32), filters.astype(np.float32)


def constant(array: npt.NDArray[np.float32]) -> ir.Value:
    elements = ir.DenseElementsAttr.get(array)
    return arith.constant(elements.type, elements)


def main() -> None:
    images, filters = operands()
    height, width = ((images.shape[i + 1] - filters.shape[i]) // STRIDE + 1 for i in range(2))
    with ir.Context(), ir.Location.unknown():
        f32 = ir.F32Type.get()
        any_shape = ir.UnrankedTensorType.get(f32)
        module = ir.Module.create()
        with ir.InsertionPoint(module.body):
            show = func.FuncOp("printMemrefF32", ([any_shape], []), visibility="private")
            show.attributes["llvm.emit_c_interface"] = ir.UnitAttr.get()
            with ir.InsertionPoint(func.FuncOp("main", ([], [])).add_entry_block()):
                empty = tensor.empty([images.shape[0], height, width, filters.shape[3]], f32)
                zeros = linalg.fill(arith.constant(f32, 0.0), outs=[empty])
                result = linalg.conv_2d_nhwc_hwcf(
                    constant(images), constant(filters), outs=[zeros], strides=[STRIDE, STRIDE], dilations=[1, 1]
                )
                func.CallOp(show, [tensor.cast(any_shape, result)])
                func.return_([])
        module.operation.verify()
        print(module, end="")


if __name__ == "__main__":
    main()
