"""LLVM 23's xegpu from Python. The expected text is what mlir-opt printed for the Go tests."""

import runpy
from pathlib import Path

import pytest
from functions import in_function
from rebuilding import op_names, rebuild_recorded

from mlirkit.llvm23 import ir
from mlirkit.llvm23.dialects import xegpu

ROOT = Path(__file__).parents[2]
RECORDED = ROOT / "core/release/llvm23/xegpu/testdata"


@pytest.fixture(autouse=True)
def context():
    with ir.Context() as entered, ir.Location.unknown():
        yield entered


def test_every_op_is_built_as_recorded():
    assert len(op_names(xegpu)) == 20
    assert rebuild_recorded(xegpu, RECORDED) == op_names(xegpu)


def test_descriptor_takes_a_sliced_layout():
    grid = xegpu.LayoutAttr.get(sg_layout=[2, 4], sg_data=[8, 16])
    desc = xegpu.TensorDescType.get([64], ir.F32Type.get(), layout=xegpu.SliceAttr.get(grid, [0]))
    assert str(desc) in (RECORDED / "ops.golden").read_text("utf-8")
    assert ir.Type.parse(str(desc)) == desc
    assert desc.layout.parent == grid


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        (lambda: {"layout": xegpu.LayoutAttr.get(lane_layout=[16])}, "lane_layout and lane_data must be used together"),
        (lambda: {"layout": xegpu.LayoutAttr.get(inst_data=[5])}, r"cannot distribute \[64\]"),
        (lambda: {"layout": ir.UnitAttr.get()}, "expected a #xegpu.layout or a #xegpu.slice"),
        (lambda: {"encoding": ir.UnitAttr.get()}, "expected a #xegpu.block_tdesc_attr"),
    ],
)
def test_bad_descriptor_is_refused(parts, message):
    with pytest.raises((ValueError, ir.MLIRError), match=message):
        xegpu.TensorDescType.get([64], ir.F32Type.get(), **parts())


def test_built_op_is_verified():
    module, _ = in_function(lambda v: xegpu.truncf(ir.Type.parse("vector<8xf32>"), v("vector<8xf16>")))
    with pytest.raises(ir.MLIRError, match="input type must be wider than result type"):
        module.operation.verify()


@pytest.mark.parametrize("name", ["create_tdesc", "update_offset", "update_nd_offset"])
def test_dropped_op_says_where_it_is(name):
    with pytest.raises(AttributeError, match="LLVM 22"):
        getattr(xegpu, name)
    with pytest.raises(ir.MLIRError, match="is in LLVM 22, not in LLVM 23"):
        ir.Module.parse(f"xegpu.{name}")


def test_example_prints_as_mlir_opt_does(capsys):
    runpy.run_path(str(ROOT / "examples/llvm23/xegpu_gemm.py"), run_name="__main__")
    assert capsys.readouterr().out.strip() == (RECORDED / "gemm.golden").read_text("utf-8").strip()
