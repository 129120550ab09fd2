"""Print a GPU kernel that sums each block of 256 floats, and a function that launches it.

examples/README.md has the command that lowers it to PTX.
"""

from mlirkit import ir
from mlirkit.dialects import arith, func, gpu, memref


def kernel(floats: ir.Type) -> None:
    f = gpu.GPUFuncOp(ir.FunctionType.get([floats, floats], []), sym_name="sum", kernel=True)
    with ir.InsertionPoint(f.add_entry_block()):
        values, sums = f.entry_block.arguments
        block = gpu.block_id(gpu.Dimension.x)
        start = arith.muli(block, gpu.block_dim(gpu.Dimension.x))
        x = memref.load(values, [arith.addi(start, gpu.thread_id(gpu.Dimension.x))])
        memref.store(gpu.all_reduce(x, op=gpu.AllReduceOperation.ADD, uniform=True), sums, [block])
        gpu.return_([])


def host(floats: ir.Type) -> None:
    index, token = ir.IndexType.get(), gpu.AsyncTokenType.get()
    f = func.FuncOp("block_sums", ([floats, index], [floats]))
    with ir.InsertionPoint(f.add_entry_block()):
        values, blocks = f.arguments
        one, threads = arith.constant(index, 1), arith.constant(index, 256)
        sums, ready = gpu.alloc(floats, token, [gpu.wait(token, [])], [blocks], [])
        grid, block = (blocks, one, one), (threads, one, one)
        done = gpu.launch_func(token, [ready], ["kernels", "sum"], *grid, *block, [values, sums])
        gpu.wait(None, [done])
        func.return_([sums])


def build() -> ir.Module:
    with ir.Context(), ir.Location.unknown():
        floats = ir.MemRefType.get([ir.ShapedType.get_dynamic_size()], ir.F32Type.get())
        module = ir.Module.create()
        module.operation.attributes["gpu.container_module"] = ir.UnitAttr.get()
        with ir.InsertionPoint(module.body):
            with ir.InsertionPoint(gpu.GPUModuleOp("kernels").bodyRegion.blocks.append()):
                kernel(floats)
            host(floats)
        module.operation.verify()
    return module


if __name__ == "__main__":
    print(build(), end="")
