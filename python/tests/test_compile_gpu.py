"""`to_ptx` and `to_amdgcn`. NVIDIA's `ptxas` and LLVM's assembler say whether the output is valid."""

import os
import re
import runpy
import subprocess
from pathlib import Path

import pytest
from conftest import find_tool

from mlirkit import ir
from mlirkit.compile import ToolError, to_amdgcn, to_ptx
from mlirkit.dialects import gpu, llvm, nvvm

REDUCTION = runpy.run_path(str(Path(__file__).parents[2] / "examples/reduction.py"))


@pytest.fixture(autouse=True)
def tools(context):
    for name in ("mlir-opt-22", "mlir-translate-22", "opt-22", "llc-22"):
        find_tool(name)


@pytest.fixture
def assemble(tmp_path):
    def run(ptx, chip):
        (tmp_path / "kernel.ptx").write_text(ptx)
        command = [find_tool("ptxas"), f"-arch={chip}", "kernel.ptx", "-o", "kernel.cubin"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        assert (tmp_path / "kernel.cubin").read_bytes().startswith(b"\x7fELF")

    return run


def version_of(ptx):
    return re.search(r"^\.version (.*)", ptx, re.M)[1]


def reduction():
    floats = ir.Type.parse("memref<?xf32>")
    module = ir.Module.create()
    module.operation.attributes["gpu.container_module"] = ir.UnitAttr.get()
    with ir.InsertionPoint(module.body):
        with ir.InsertionPoint(gpu.GPUModuleOp("kernels").bodyRegion.blocks.append()):
            REDUCTION["kernel"](floats)
        REDUCTION["host"](floats)
    return module


def mma():
    """Build a kernel in which a warp multiplies a 16x16 and a 16x8 matrix of halves."""
    pair, f32 = ir.Type.parse("vector<2xf16>"), ir.F32Type.get()
    module = ir.Module.create()
    with ir.InsertionPoint(module.body), ir.InsertionPoint(gpu.GPUModuleOp("kernels").bodyRegion.blocks.append()):
        signature = ir.FunctionType.get([pair, pair, f32, ir.Type.parse("!llvm.ptr")], [])
        kernel = gpu.GPUFuncOp(signature, sym_name="multiply", kernel=True)
        with ir.InsertionPoint(kernel.add_entry_block()):
            a, b, c, out = kernel.entry_block.arguments
            product = nvvm.MmaOp(
                ir.Type.parse("!llvm.struct<(f32, f32, f32, f32)>"),
                shape=ir.Attribute.parse("#nvvm.shape<m = 16, n = 8, k = 16>"),
                layoutA=nvvm.MMALayout.row,
                layoutB=nvvm.MMALayout.col,
                multiplicandAPtxType=nvvm.MMATypes.f16,
                multiplicandBPtxType=nvvm.MMATypes.f16,
                operandA=[a] * 4,
                operandB=[b] * 2,
                operandC=[c] * 4,
            )
            llvm.store(product.result, out)
            gpu.return_([])
    return module


def kernel(arguments, body):
    return ir.Module.parse(f"gpu.module @kernels {{ gpu.func @k({arguments}) kernel {{ {body}\n gpu.return }} }}")


def unary(name):
    body = f"%x = memref.load %m[] : memref<f32>\n%y = {name} %x : f32\nmemref.store %y, %m[] : memref<f32>"
    return kernel("%m: memref<f32>", body)


# The versions are those in which NVIDIA's manual of PTX introduces each chip.
@pytest.mark.parametrize(("chip", "version"), [("sm_75", "6.3"), ("sm_90", "7.8"), ("sm_120a", "8.7")])
def test_reduction(chip, version, assemble):
    module = reduction()
    before = str(module)
    ptx = to_ptx(module, chip)
    assert str(module) == before
    assert version_of(ptx) == version
    assert all(text in ptx for text in (f".target {chip}", ".entry sum", "shfl.sync"))
    assemble(ptx, chip)


@pytest.mark.parametrize("chip", ["sm_80", "sm_90a", "sm_100"])
def test_mma(chip, assemble):
    ptx = to_ptx(mma(), chip)
    assert ".entry multiply" in ptx
    assert "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32" in ptx
    assemble(ptx, chip)


def test_an_instruction_that_the_chip_lacks():
    with pytest.raises(ToolError, match=r"(?s)llvm\.nvvm\.mma\.m16n8k16.*The target was sm_70"):
        to_ptx(mma(), "sm_70")
    with pytest.raises(ir.MLIRError, match="is not supported on sm_80") as caught:
        to_ptx(
            kernel(
                "%p: !llvm.ptr",
                '%e = nvvm.read.ptx.sreg.clusterid.x : i32 loc("k.py":3:4)\nllvm.store %e, %p : i32, !llvm.ptr',
            ),
            "sm_80",
        )
    assert caught.value.error_diagnostics[0].location == ir.Location.file("k.py", 3, 4)


@pytest.mark.parametrize(
    "body",
    [
        "%e = nvvm.elect.sync -> i1\nllvm.store %e, %p : i1, !llvm.ptr<3>",
        "nvvm.mbarrier.arrive.expect_tx %p, %n, predicate = %b : !llvm.ptr<3>, i32, i1",
    ],
    ids=["intrinsic", "inline assembly"],
)
def test_operations_raise_the_version(body, assemble):
    ptx = to_ptx(kernel("%p: !llvm.ptr<3>, %n: i32, %b: i1", body))
    assert version_of(ptx) == "8.0"
    assemble(ptx, "sm_90")


def test_a_chosen_version():
    assert version_of(to_ptx(mma(), ptx_version="8.3")) == "8.3"
    with pytest.raises(ToolError, match=r"sm_90 with PTX 7\.0"):
        to_ptx(mma(), ptx_version="7.0")


def test_launches_and_modules_make_one_text(assemble):
    launch = """
      gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
                 threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
        scf.for %i = %tx to %n step %sx {
          %x = memref.load %m[%i] : memref<?xf32>
          %y = func.call @twice(%x) : (f32) -> f32
          memref.store %y, %m[%i] : memref<?xf32>
        }
        gpu.terminator
      }"""
    module = ir.Module.parse(f"""
    func.func @twice(%x: f32) -> f32 {{
      %y = arith.addf %x, %x : f32
      return %y : f32
    }}
    func.func @main(%m: memref<?xf32>, %n: index) {{ {launch} {launch}
      return
    }}
    gpu.module @more [#nvvm.target<chip = "sm_50">] {{
      gpu.func @tiles(%a: vector<4x2xf16>, %b: vector<2x2xf16>, %m: memref<16x8xf16>, %i: index) kernel {{
        %zero = arith.constant 0.0 : f16
        %c = vector.transfer_read %m[%i, %i], %zero : memref<16x8xf16>, vector<2x2xf16>
        %d = nvgpu.mma.sync(%a, %b, %c) {{mmaShape = [16, 8, 16]}}
            : (vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf16>) -> vector<2x2xf16>
        vector.transfer_write %d, %m[%i, %i] : vector<2x2xf16>, memref<16x8xf16>
        %sum = vector.multi_reduction <add>, %d, %zero [0, 1] : vector<2x2xf16> to f16
        %whole = arith.fptosi %sum : f16 to i32
        %all = gpu.subgroup_reduce add %whole uniform : (i32) -> i32
        gpu.printf "%d", %all : i32
        gpu.return
      }}
    }}""")
    ptx = to_ptx(module)
    assert re.findall(r"\.entry (\w+)", ptx) == ["main_kernel", "main_kernel_0", "tiles"]
    assemble(ptx, "sm_90")


def test_a_launch_captures_a_tensor_map(assemble):
    module = ir.Module.parse("""
    !map = !nvgpu.tensormap.descriptor<tensor = memref<8x32xf32, 3>, swizzle = none, l2promo = none,
                                       oob = zero, interleave = none>
    func.func @main(%m: memref<*xf32>, %n: index) {
      %map = nvgpu.tma.create.descriptor %m box[%n, %n] : memref<*xf32> -> !map
      gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
                 threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
        nvgpu.tma.prefetch.descriptor %map : !map
        gpu.terminator
      }
      return
    }""")
    ptx = to_ptx(module)
    assert "prefetch.tensormap" in ptx
    assemble(ptx, "sm_90")


def test_libdevice(assemble, monkeypatch, tmp_path):
    monkeypatch.setenv("CUDA_HOME", str(tmp_path))
    assert re.search(r"\.entry k\(.*sqrt\.rn\.f32", to_ptx(unary("math.sqrt")), re.S)
    with pytest.raises(ToolError, match=r"call __nv_tanhf of NVIDIA's libdevice.*cuda-nvcc-tools"):
        to_ptx(unary("math.tanh"))
    monkeypatch.delenv("CUDA_HOME")
    find_tool("ptxas")
    ptx = to_ptx(unary("math.tanh"))
    assert ".extern" not in ptx
    assemble(ptx, "sm_90")


@pytest.mark.parametrize("chip", ["gfx90a", "gfx1100"])
def test_amd_assembly(chip, llvm):
    module = kernel(
        "%m: memref<?xindex>", "%i = gpu.thread_id x\ngpu.barrier\nmemref.store %i, %m[%i] : memref<?xindex>"
    )
    assembly = to_amdgcn(module, chip, features="+wavefrontsize64")
    assert all(text in assembly for text in (".amdhsa_kernel k", "s_barrier", ".wavefront_size: 64"))
    llvm("llvm-mc-22", assembly, "-triple=amdgcn-amd-amdhsa", f"-mcpu={chip}", "-filetype=obj", "-o", os.devnull)


def test_amd_device_libraries_are_asked_for(tmp_path):
    with pytest.raises(ToolError, match=r"__ocml_tanh_f32 of ROCm's device libraries.*rocm-device-libs"):
        to_amdgcn(unary("math.tanh"), device_libs=tmp_path)


def test_amd_device_libraries_are_linked():
    if not os.environ.get("ROCM_PATH"):
        pytest.skip("ROCM_PATH is not set")
    for module in (unary("math.tanh"), reduction()):
        assembly = to_amdgcn(module)
        assert "s_endpgm" in assembly
        assert not re.search(r"__oc\w+@", assembly)


@pytest.mark.parametrize("text", ["sm_91", "", "help", "sm_90 O=0", "sm_90},cse,nvvm-attach-target{", "--version"])
def test_targets_are_data(text):
    module = mma()
    for attempt in (
        lambda: to_ptx(module, text),
        lambda: to_ptx(module, ptx_version=text),
        lambda: to_amdgcn(module, text),
        lambda: to_amdgcn(module, features=[text]),
    ):
        with pytest.raises(ValueError, match=re.escape(repr(text))):
            attempt()


def test_a_module_without_kernels():
    with pytest.raises(ValueError, match="no GPU code"):
        to_ptx(ir.Module.parse("func.func @f() { return }"))
