"""Build a convolution for any number of images, compile it once, and show its numbers beside NumPy's."""

import numpy as np

from mlirkit import ir
from mlirkit.compile import to_function
from mlirkit.dialects import arith, func, linalg, tensor


def build() -> ir.Module:
    with ir.Context(), ir.Location.unknown():
        f32, any_size = ir.F32Type.get(), ir.ShapedType.get_dynamic_size()
        images_type = ir.RankedTensorType.get([any_size, 9, 8, 3], f32)
        filters_type = ir.RankedTensorType.get([3, 2, 3, 5], f32)
        module = ir.Module.create()
        with ir.InsertionPoint(module.body):

            @func.FuncOp.from_py_func(images_type, filters_type)
            def convolve(images: ir.Value, filters: ir.Value) -> ir.Value:
                count = tensor.dim(images, arith.constant(ir.IndexType.get(), 0))
                zeros = linalg.fill(arith.constant(f32, 0.0), outs=[tensor.empty([count, 4, 4, 5], f32)])
                return linalg.conv_2d_nhwc_hwcf(images, filters, outs=[zeros], strides=[2, 2])

        return module


def main() -> None:
    convolve, random = to_function(build()), np.random.default_rng(0)
    images, filters = (random.integers(-4, 5, shape).astype(np.float32) for shape in [(10, 9, 8, 3), (3, 2, 3, 5)])
    windows = np.lib.stride_tricks.sliding_window_view(images, (3, 2), axis=(1, 2))[:, ::2, ::2]
    ours, theirs = convolve(images, filters), np.einsum("nhwcij,ijcf->nhwf", windows, filters)
    print("mlirkit", ours[-1, :, :, 0], "NumPy", theirs[-1, :, :, 0], sep="\n")


if __name__ == "__main__":
    main()
