"""LLVM 23's rocdl from Python. The expected text is what mlir-opt printed for the Go tests."""

import inspect
import runpy
import shutil
from pathlib import Path

import pytest
from functions import in_function
from rebuilding import op_names, rebuild_recorded

from mlirkit.dialects import rocdl as rocdl22
from mlirkit.llvm23 import ir
from mlirkit.llvm23.dialects import rocdl

ROOT = Path(__file__).parents[2]
RECORDED = ROOT / "core/release/llvm23/rocdl/testdata"
ENUM_OF = {
    "BufferOOBModeAttr": "BufferOOBMode",
    "BufferOOBModeModuleFlagAttr": "BufferOOBMode",
    "TBufferOOBModeModuleFlagAttr": "BufferOOBMode",
    "MFMAPermBAttr": "MFMAPermB",
    "MFMANegModifierAttr": "MFMANegModifier",
    "MatrixFormatAttr": "MatrixFormat",
    "WMMAMatrixScaleAttr": "WMMAMatrixScale",
    "WMMAMatrixScaleFormatAttr": "WMMAMatrixScaleFormat",
    "WMMACModifierAttr": "WMMACModifier",
    "SchedGroupMaskAttr": "SchedGroupMask",
    "PreGfx12CachePolicyAttr": "PreGfx12CachePolicy",
    "Gfx942CachePolicyAttr": "Gfx942CachePolicy",
    "Gfx12CachePolicyAttr": "Gfx12CachePolicy",
    "Gfx12AtomicCachePolicyAttr": "Gfx12AtomicCachePolicy",
}


@pytest.fixture(autouse=True)
def context():
    with ir.Context() as entered, ir.Location.unknown():
        yield entered


def signatures(dialect):
    classes = [cls for cls in vars(dialect).values() if hasattr(cls, "OPERATION_NAME")]
    return {(cls.OPERATION_NAME, str(inspect.signature(cls))) for cls in classes}


def test_every_new_or_changed_op_is_built_as_recorded():
    changed = {name for name, _ in signatures(rocdl) - signatures(rocdl22)}
    assert changed >= op_names(rocdl) - op_names(rocdl22) | {"rocdl.raw.ptr.buffer.load"}
    assert rebuild_recorded(rocdl, RECORDED) >= changed


@pytest.mark.parametrize("name", ENUM_OF)
def test_enum_attribute_holds_each_case(name):
    cls, recorded = getattr(rocdl, name), (RECORDED / "attributes.golden").read_text("utf-8")
    for case in getattr(rocdl, ENUM_OF[name]).__members__.values():
        attribute = cls.get(case)
        assert str(attribute) in recorded
        parsed = ir.Attribute.parse(str(attribute))
        assert (type(parsed), parsed, parsed.value) == (cls, attribute, case)
    with pytest.raises(ValueError, match=ENUM_OF[name]):
        cls.get(1 << 14)


def test_target_has_defaults():
    target = rocdl.ROCDLTargetAttr.get()
    assert str(target) == "#rocdl.target"
    assert (target.O, target.triple, target.chip, target.abi) == (2, "amdgcn-amd-amdhsa", "gfx900", "600")
    assert (target.features, target.flags, target.link) == ("", None, None)


def test_target_holds_its_options():
    flags, link = {"fast": ir.UnitAttr.get()}, [ir.StringAttr.get("a.bc")]
    target = rocdl.ROCDLTargetAttr.get(3, "amdgcn-amd-amdpal", "gfx1250", "+wavefrontsize32", "500", flags, link)
    assert str(target) in (RECORDED / "attributes.golden").read_text("utf-8")
    assert ir.Attribute.parse(str(target)) == target


@pytest.mark.parametrize(
    ("options", "message"), [({"O": 4}, "optimization level"), ({"chip": ""}, "chip"), ({"abi": "300"}, "ABI")]
)
def test_bad_target_is_refused(options, message):
    with pytest.raises((ValueError, ir.MLIRError), match=message):
        rocdl.ROCDLTargetAttr.get(**options)


def test_builders_take_python_values():
    def build(v):
        pointer, a, c, scale = v("!llvm.ptr<1>"), v("vector<8xi32>"), v("vector<8xf32>"), v("i32")
        policy = rocdl.Gfx12CachePolicy.nt | rocdl.Gfx12CachePolicy.scope_sys
        rocdl.global_prefetch(pointer)
        rocdl.global_prefetch(pointer, cache_policy=3)
        rocdl.global_prefetch(pointer, cache_policy=rocdl.Gfx12CachePolicyAttr.get(policy))
        rocdl.sched_group_barrier(rocdl.SchedGroupMask.valu | rocdl.SchedGroupMask.salu, 2, 0)
        rocdl.wmma_scale_f32_16x16x128_f8f6f4_(
            c.type, a, a, c, scale, scale, fmt_b=rocdl.MatrixFormat.fp4_e2m1, mod_c=rocdl.WMMACModifier.neg_abs
        )

    module, _ = in_function(build)
    assert module.operation.verify()
    assert [line.strip().partition(" : ")[0] for line in str(module).splitlines()[2:-3]] == [
        "rocdl.global.prefetch %arg0, 0",
        "rocdl.global.prefetch %arg0, 3",
        "rocdl.global.prefetch %arg0, gfx12<scope_sys|nt>",
        "rocdl.sched.group.barrier valu|salu, 2, 0",
        "%0 = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %arg1, %arg1, %arg2, %arg3, %arg3, fmtA = fp8_e4m3, "
        "fmtB = fp4_e2m1, modC = neg_abs, scaleAType = row0, fmtScaleA = e8, scaleBType = row0, fmtScaleB = e8",
    ]


def test_names_of_one_release_say_where_they_are():
    with pytest.raises(AttributeError, match="LLVM 22"):
        rocdl.grid_dim_x  # noqa: B018
    with pytest.raises(AttributeError, match="llvm23"):
        rocdl22.MFMAPermBAttr  # noqa: B018


@pytest.fixture
def example(capsys):
    runpy.run_path(str(ROOT / "examples/llvm23/rocdl_matmul.py"), run_name="__main__")
    return capsys.readouterr().out


def test_example_prints_as_mlir_opt_does(example):
    assert example.strip() == (RECORDED / "matmul.golden").read_text("utf-8").strip()


@pytest.mark.skipif(not shutil.which("mlir-opt-23"), reason="needs mlir-opt-23")
def test_example_compiles(example, llvm):
    compiled = llvm("mlir-opt-23", example, "--gpu-module-to-binary=format=isa")
    assert compiled.count("v_mfma_f32_16x16x16_f16") == 4
    assert "buffer_store_dwordx4" in compiled
