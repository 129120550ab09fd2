"""The forms that C++ has and upstream's Python bindings lack."""

import importlib

import pytest
from functions import in_function

from mlirkit import ir
from mlirkit.dialects import gpu, xegpu

TILE, DESCRIPTOR, SHARED = "vector<8x16xf16>", "!xegpu.tensor_desc<8x16xf16>", "!xegpu.mem_desc<16x16xf16>"


def common_forms(xegpu, v):
    tile, descriptor = ir.Type.parse(TILE), ir.Type.parse(DESCRIPTOR)
    memory, address, i = v("memref<64x32xf16>"), v("ui64"), v("index")
    whole = xegpu.CreateNdDescOp(descriptor, memory)
    xegpu.create_nd_tdesc(descriptor, memory, [64, 32], [32, 1])
    xegpu.CreateNdDescOp(descriptor, address, [i, 32], [32, 1])
    xegpu.prefetch_nd(whole, [0, 16], l1_hint="cached")
    loaded = xegpu.LoadNdOp(tile, whole, [i, 0])
    xegpu.StoreNdOp(loaded, whole, [i, i])
    shared = v(SHARED)
    xegpu.store_matrix(xegpu.load_matrix(tile, shared, [8, 0]), shared, (i, 0))
    flat, mask = v("memref<64xf16>"), v("vector<2xi1>")
    gathered = xegpu.load(ir.Type.parse("vector<2xf16>"), flat, offsets=[i, 3], mask=mask)
    xegpu.StoreScatterOp(gathered, flat, offsets=[0, 1], mask=mask)


def test_xegpu(context, reference):
    def build(v):
        common_forms(xegpu, v)
        placed = xegpu.create_nd_tdesc(ir.Type.parse(DESCRIPTOR), v("memref<64x32xf16>"), [v("index"), 16])
        xegpu.load_nd(ir.Type.parse(TILE), xegpu.update_nd_offset(placed.type, placed, [8, 0]))

    reference.check("xegpu", in_function(build)[0])


def test_xegpu_of_llvm_23_has_the_same_forms():
    texts = []
    for package in "mlirkit", "mlirkit.llvm23":
        with importlib.import_module(f"{package}.ir").Context(), ir.Location.unknown():
            dialect = importlib.import_module(f"{package}.dialects.xegpu")
            module, _ = in_function(lambda v, dialect=dialect: common_forms(dialect, v))
            assert module.operation.verify()
            texts.append(str(module))
    assert texts[0] == texts[1]


def test_a_list_holds_only_integers_and_values(context):
    with pytest.raises(TypeError, match=r"'offsets' of operation \"xegpu.prefetch_nd\" must hold integers and Values"):
        in_function(lambda v: xegpu.prefetch_nd(v(DESCRIPTOR), [0.5, 0]))


def test_buffers_of_a_kernel(context, reference):
    shared, own = (ir.Type.parse(f"memref<4xf32, #gpu.address_space<{space}>>") for space in ("workgroup", "private"))

    def body(op):
        added = [op.add_workgroup_attribution(shared), op.add_workgroup_attribution(shared)]
        assert (list(op.workgroup_attributions), list(op.private_attributions)) == (added, [])
        assert [op.add_private_attribution(own)] == list(op.private_attributions)
        with pytest.raises(RuntimeError, match="after a private one"):
            op.add_workgroup_attribution(shared)
        gpu.return_([])

    module = ir.Module.create()
    with ir.InsertionPoint(module.body), ir.InsertionPoint(gpu.GPUModuleOp("kernels").bodyRegion.blocks.append()):
        gpu.GPUFuncOp(ir.FunctionType.get([ir.IndexType.get()], []), "k", kernel=True, body_builder=body)
    reference.check("buffers", module)
