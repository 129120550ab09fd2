"""Names and modules of upstream that have another form here, or none."""

import importlib
import subprocess
import sys

import pytest
from conftest import find_tool
from functions import in_function

from mlirkit import ir
from mlirkit.dialects import arith, bufferization, linalg, llvm, memref, nvvm, rocdl, tensor, vector
from mlirkit.passmanager import PassManager


def test_a_missing_module_is_explained():
    statement, advice = "import {}.dialects.misspelt", "No module named"
    with pytest.raises(ImportError, match=advice):
        exec(statement.format("mlirkit"), {})
    script = f"import mlirkit; mlirkit.install_as('mlir'); {statement.format('mlir')}"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert advice in done.stderr.splitlines()[-1]


@pytest.mark.parametrize("dialect", ["async_dialect", "gpu", "linalg"])
def test_the_modules_that_register_passes_import(dialect):
    name = f"mlirkit.dialects.{dialect}.passes"
    assert importlib.import_module(name).__name__ == name


def test_operations_of_llvm_19_become_their_successors(context, reference):
    def build(v):
        a, b, c, x = v("tensor<3x2xf32>"), v("tensor<3x4xf32>"), v("tensor<2x4xf32>"), v("f32")
        linalg.matmul_transpose_a(a, b, outs=[c])
        linalg.matmul_transpose_b(b, c, outs=[a], cast=linalg.TypeFn.cast_unsigned)
        a, b, c = v("tensor<5x3x2xf32>"), v("tensor<5x3x4xf32>"), v("tensor<5x2x4xf32>")
        linalg.batch_matmul_transpose_a(a, b, outs=[c])
        linalg.batch_matmul_transpose_b(b, c, outs=[a])
        linalg.elemwise_unary(a, outs=[a])
        linalg.elemwise_binary(a, x, outs=[a], fun=linalg.BinaryFn.max_signed)
        linalg.elemwise_binary(a, v("i8"), outs=[a], cast=linalg.TypeFn.cast_unsigned)
        linalg.elemwise_unary(v("tensor<5x3x2xf16>"), outs=[a], fun=linalg.UnaryFn.sqrt)
        flat = v("tensor<8xf32>")
        tensor.unpack(tensor.pack(flat, v("tensor<2x4xf32>"), [0], [], [4]), flat, [0], [], [4])
        bufferization.to_memref(ir.Type.parse("memref<8xf32>"), flat)
        lanes = vector.splat(ir.Type.parse("vector<4xf32>"), x)
        assert vector.SplatOp(lanes.type, x).input == x

    reference.check("successors", in_function(build)[0])


def test_merged_operations_of_vector_and_the_gpus_become_their_successors(context, reference):
    def build(v):
        lanes, n = v("vector<4xf32>"), v("i32")
        vector.insertelement(vector.extractelement(lanes, position=n), lanes, position=v("index"))
        vector.extractelement(v("vector<f32>"))
        barrier, state = v("!llvm.ptr<3>"), ir.Type.parse("i64")
        nvvm.mbarrier_init_shared(barrier, n)
        nvvm.mbarrier_test_wait_shared(ir.Type.parse("i1"), barrier, nvvm.mbarrier_arrive_shared(state, barrier))
        nvvm.mbarrier_arrive_nocomplete_shared(state, barrier, n)
        nvvm.mbarrier_arrive_expect_tx_shared(barrier, n)
        nvvm.mbarrier_try_wait_parity_shared(barrier, n, n)
        nvvm.cp_async_mbarrier_arrive_shared(barrier)
        nvvm.mbarrier_inval_shared(barrier)
        nvvm.prefetch_tensormap(v("!llvm.ptr"))
        nvvm.vote_ballot_sync(n.type, n, v("i1"))
        nvvm.griddepcontrol_wait()
        nvvm.griddepcontrol_launch_dependents()
        rocdl.waitcnt(0)
        llvm.intr_experimental_stepvector(ir.Type.parse("vector<4xi32>"))

    reference.check("merged", in_function(build)[0])


def test_helpers_that_llvm_22_dropped(context):
    from mlirkit.dialects.linalg.opdsl.lang import emitter

    types = [ir.Type.parse(text) for text in ("i8", "index", "bf16", "complex<f32>")]
    for accepts, expected in (
        (arith._is_integer_like_type, [0, 1]),
        (memref._is_integer_like_type, [0, 1]),
        (arith._is_float_type, [2]),
        (lambda t: arith._is_any_of(t, [ir.IndexType, ir.ComplexType]), [1, 3]),
        (emitter._is_integer_type, [0]),
        (emitter._is_index_type, [1]),
        (emitter._is_floating_point_type, [2]),
        (emitter._is_complex_type, [3]),
    ):
        assert [n for n, t in enumerate(types) if accepts(t)] == expected
    assert emitter._get_floating_point_width(types[2]) == 16


def test_a_pipeline_takes_invalidate_ops(context):
    module = ir.Module.parse("func.func private @unused()")
    PassManager.parse("builtin.module(symbol-dce)").run(module.operation, invalidate_ops=False)
    assert not module.body.operations


def test_a_body_that_cannot_be_built_leaves_nothing(context):
    def build(v):
        with pytest.raises(NotImplementedError, match="Unsupported 'exp' operands: i32"):
            linalg.elemwise_unary(v("tensor<2xi8>"), outs=[v("tensor<2xi32>")])

    assert "linalg" not in str(in_function(build)[0])


def test_llvm_constants(context, reference):
    def build(v):
        llvm.mlir_constant(value=ir.Attribute.parse("3 : i8"))
        llvm.mlir_constant(ir.Type.parse("i64"), ir.Attribute.parse("4 : index"))
        with pytest.raises(TypeError, match="must be an Attribute"):
            llvm.mlir_constant(3)

    module, _ = in_function(build)
    reference.check("constants", module)


def test_translation_to_llvm_ir(context):
    find_tool("mlir-translate-22")
    module = ir.Module.parse("llvm.func @same(%x: i8) -> i8 { llvm.return %x : i8 }")
    assert "define i8 @same(i8 %0) {\n  ret i8 %0\n}" in llvm.translate_module_to_llvmir(module.operation)
