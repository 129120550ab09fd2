"""Build a padded convolution with the operations of January 2021, and print it in those of LLVM 22."""

import mlirkit
from mlirkit.llvm12 import ir
from mlirkit.llvm12.dialects import func, linalg, std


def main() -> None:
    with ir.Context(), ir.Location.unknown():
        f32 = ir.F32Type.get()
        images, filters = ir.MemRefType.get([2, 9, 8, 3], f32), ir.MemRefType.get([3, 2, 3, 5], f32)
        features = ir.MemRefType.get([2, 5, 4, 5], f32)
        module = ir.Module.create()
        with ir.InsertionPoint(module.body):
            function = func.FuncOp("convolve", ([images, filters], [features]))
            with ir.InsertionPoint(function.add_entry_block()):
                image, kernel = function.arguments
                out = std.alloc(features, [], [])
                # In 2021 the buffer came before the value, and the filter before the image.
                linalg.fill(out, std.constant(f32, 0.0))
                linalg.conv(kernel, image, out, strides=[2, 2], padding=[[1, 1], [0, 0]])
                std.return_([out])
        print(mlirkit.upgrade(module), end="")


if __name__ == "__main__":
    main()
