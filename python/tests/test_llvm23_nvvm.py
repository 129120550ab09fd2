"""LLVM 23's nvvm from Python. The expected text is what mlir-opt printed for the Go tests."""

import runpy
import shutil
from pathlib import Path

import pytest
from functions import in_function, names_in
from rebuilding import op_names, rebuild

from mlirkit import ir as ir22
from mlirkit.dialects import nvvm as nvvm22
from mlirkit.llvm23 import ir
from mlirkit.llvm23.dialects import nvvm

ROOT = Path(__file__).parents[2]
OWN, INHERITED = ROOT / "core/release/llvm23/nvvm/testdata", ROOT / "core/dialect/nvvm/testdata"
NAMES = op_names(nvvm)

T = ir.Type.parse


@pytest.fixture(autouse=True)
def context():
    with ir.Context() as entered, ir.Location.unknown():
        yield entered


def cases_in(folder):
    for path in sorted(folder.glob("*.generic.golden")):
        yield from (case.strip() for case in path.read_text("utf-8").split("// -----"))


def generic(module):
    return module.operation.get_asm(print_generic_op_form=True).strip()


def nvvm_ops(module):
    found = []
    module.operation.walk(lambda op: found.append(op.opview) or ir.WalkResult.ADVANCE)
    return [op for op in found if op.operation.name in NAMES]


def test_every_op_is_built_as_recorded():
    built = set()
    for folder in OWN, INHERITED:
        for text in cases_in(folder):
            try:
                module = ir.Module.parse(text)
            except ir.MLIRError:
                if folder == OWN:
                    raise
                continue  # it holds what only LLVM 22 allows
            recorded = text if folder == OWN else generic(module)
            for op in nvvm_ops(module):
                rebuild(nvvm, op)
            assert module.operation.verify()
            assert generic(module) == recorded
            assert str(ir.Module.parse(str(module))) == str(module)
            built |= names_in(module)
    assert len(NAMES) == 208
    assert not NAMES - built


def test_builders_take_python_values():
    def build(v):
        x, n, halves = v("f32"), v("i32"), v("vector<2xbf16>")
        nearest, finite = nvvm.FPRoundingMode.RN, nvvm.SaturationMode.SATFINITE
        nvvm.addf(x, x, sat=nvvm.SaturationMode.SAT, ftz=True)
        nvvm.fma(x, x, x, nvvm.FPRoundingMode.RZ)
        nvvm.sqrt(x, nearest)
        nvvm.barrier(aligned=False)
        nvvm.barrier_reduction(nvvm.BarrierReduction.POPC, n)
        nvvm.fence_sync_restrict(nvvm.MemOrderKind.ACQUIRE)
        nvvm.redux_sync(n, nvvm.ReductionKind.UMAX, n)
        nvvm.convert_bf16x2_to_f8x2(T("i16"), halves, T("f8E5M2"), rnd=nearest, sat=finite)
        nvvm.tensormap_replace(nvvm.TensormapField.BOX_DIM, v("!llvm.ptr<1>"), new_value=n, ord=2)

    module, _ = in_function(build)
    assert module.operation.verify()
    assert [line.strip() for line in str(module).splitlines()[2:-3]] == [
        "%0 = nvvm.addf %arg0, %arg0 {ftz = true, sat = #nvvm.sat_mode<sat>} : f32",
        "%1 = nvvm.fma %arg0, %arg0, %arg0 {rnd = #nvvm.fp_rnd_mode<rz>} : f32",
        "%2 = nvvm.sqrt %arg0 {rnd = #nvvm.fp_rnd_mode<rn>} : f32",
        "nvvm.barrier {aligned = false}",
        "%3 = nvvm.barrier.reduction #nvvm.reduction<popc> %arg1 -> i32",
        "nvvm.fence.sync_restrict {order = #nvvm.mem_order<acquire>}",
        "%4 = nvvm.redux.sync umax %arg1, %arg1 : i32 -> i32",
        "%5 = nvvm.convert.bf16x2.to.f8x2 %arg2 {rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<satfinite>}"
        " : vector<2xbf16> -> i16(f8E5M2)",
        "nvvm.tensormap.replace field = box_dim[2], new_value = %arg1 in %arg3 : !llvm.ptr<1>, i32",
    ]


def test_an_arrival_has_a_result_only_where_it_can():
    def build(v):
        local, remote, n = v("!llvm.ptr<3>"), v("!llvm.ptr<7>"), v("i32")
        assert nvvm.mbarrier_arrive(local).type == T("i64")
        assert not nvvm.mbarrier_arrive(remote).results
        assert not nvvm.mbarrier_arrive_expect_tx(local, n, predicate=v("i1")).results

    assert in_function(build)[0].operation.verify()


@pytest.mark.parametrize("count", [-1, 2**31 - 1])
def test_no_type_is_inferred_for_an_absurd_number_of_matrices(count):
    def build(v):
        shape = ir.Attribute.parse("#nvvm.ld_st_matrix_shape<m = 8, n = 8>")
        with pytest.raises(ir.MLIRError, match="failed to infer"):
            nvvm.ldmatrix(v("!llvm.ptr<3>"), count, nvvm.MMALayout.row, shape, nvvm.LdStMatrixEltType.B16)

    in_function(build)


def test_each_release_keeps_its_own_definitions():
    narrow = "%0 = nvvm.read.ptx.sreg.tid.x : i16"
    with pytest.raises(ir.MLIRError, match="must be 32-bit signless integer"):
        ir.Module.parse(narrow)
    with pytest.raises(AttributeError, match="22"):
        _ = nvvm.barrier0
    with pytest.raises(AttributeError, match="llvm23"):
        _ = nvvm22.addf
    with ir22.Context():
        assert narrow in str(ir22.Module.parse(narrow))


@pytest.fixture
def example(capsys):
    runpy.run_path(str(ROOT / "examples/llvm23/nvvm_softmax.py"), run_name="__main__")
    return capsys.readouterr().out


def test_example_prints_as_mlir_opt_does(example):
    assert example.strip() == (OWN / "softmax.golden").read_text("utf-8").strip()


@pytest.mark.skipif(not shutil.which("mlir-opt-23"), reason="needs mlir-opt-23")
def test_example_lowers_to_ptx(example, llvm):
    lowered = llvm("mlir-opt-23", example, "--gpu-module-to-binary=format=isa")
    assert all(text in lowered for text in (".entry softmax", "shfl.sync.bfly", "ex2.approx.ftz.f32", "div.rn.f32"))
