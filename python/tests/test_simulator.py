"""GPU kernels from Python. The operations and the checks themselves are tested in Go."""

import pickle
import re
import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from mlirkit import ir
from mlirkit.compile import RunError, to_function, to_kernel

EXAMPLES = Path(__file__).parents[2] / "examples"
MATMUL = EXAMPLES / "compile/gpu_matmul.py"
SIZES = """gpu.module @one {
  gpu.func @k(%out: memref<2xindex>) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %lanes = gpu.subgroup_size : index
    %shared = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    %bytes = memref.dim %shared, %c0 : memref<?xi8, #gpu.address_space<workgroup>>
    memref.store %lanes, %out[%c0] : memref<2xindex>
    memref.store %bytes, %out[%c1] : memref<2xindex>
    gpu.return
  }
}
gpu.module @two { gpu.func @k() kernel { gpu.return } }"""


def parse(source):
    return ir.Module.parse(source, ir.Context())


def operands():
    random = np.random.default_rng(1)
    return [random.integers(-4, 5, shape).astype(np.float32) for shape in ((16, 48), (48, 32), (16, 32))]


def test_the_tiled_product_equals_numpys():
    a, b, c = operands()
    to_kernel(runpy.run_path(str(MATMUL))["build"]())(a, b, c, grid=2, block=(16, 16))
    np.testing.assert_array_equal(c, a @ b)


@pytest.mark.parametrize("name", ["reduction", "nvvm_softmax", "rocdl_matmul", "xegpu_gemm"])
def test_example_equals_numpy(name):
    pytest.importorskip("ml_dtypes")
    ours, expected = runpy.run_path(str(EXAMPLES / "compile/gpu_kernels.py"))[name]()
    assert ours.shape == expected.shape
    np.testing.assert_allclose(ours, expected, rtol=1e-5, atol=1e-5 * np.abs(expected).max())


def test_the_manuals_example(capsys):
    manual = (EXAMPLES.parent / "docs/gpu.md").read_text("utf-8")
    code, shown = re.search(r"```python\n(.*?)```.*?```text\n(.*?)```", manual, re.S).groups()
    exec(code, {})
    assert capsys.readouterr().out == shown


def test_a_race_names_the_lines_of_python():
    module = runpy.run_path(str(MATMUL))["build"]()
    ops = []
    module.operation.walk(lambda op: ops.append(op) or ir.WalkResult.ADVANCE)
    next(op for op in ops if op.name == "gpu.barrier").erase()
    kernel, (a, b, c) = to_kernel(module), operands()
    reports = set()
    for _ in range(2):
        with pytest.raises(RunError) as raised:
            kernel(a, b, c, grid=2, block=(16, 16))
        reports.add(str(raised.value))
    error, lines = raised.value, MATMUL.read_text().splitlines()
    assert len(reports) == 1
    assert (error.kind, error.index) == ("race", (0, 1))
    assert error.buffer == "workgroup buffer 0 (memref<16x16xf32, #gpu.address_space<workgroup>>)"
    write, read = error.accesses
    assert (write.block, write.thread, read.block, read.thread) == ((0, 0, 0), (1, 0, 0), (0, 0, 0), (0, 0, 0))
    assert "a_tile, [y, x]" in lines[write.location.start_line - 1]
    assert "a_tile, [y, k]" in lines[read.location.start_line - 1]

    copy = pickle.loads(pickle.dumps(error))
    assert (str(copy), copy.index, copy.accesses[0].thread) == (str(error), (0, 1), (1, 0, 0))


def test_a_kernel_runs_again_after_a_fault():
    kernel, (a, b, c) = to_kernel(runpy.run_path(str(MATMUL))["build"]()), operands()
    with pytest.raises(RunError, match=r"element \[0, 32\] of argument 1 of @matmul") as raised:
        kernel(a, b, c, grid=3, block=(16, 16))
    assert (raised.value.kind, raised.value.accesses[0].block) == ("out of bounds", (2, 0, 0))
    kernel(a, b, c, grid=2, block=(16, 16))
    np.testing.assert_array_equal(c, a @ b)


def test_options_of_a_launch():
    out = np.zeros(2, np.int64)
    to_kernel(parse(SIZES), "one::k", subgroup_size=8)(out, grid=np.int32(1), block=[1, 1], shared_memory=40)
    assert out.tolist() == [8, 40]


def test_mistakes_are_named():
    module = parse(SIZES)
    with pytest.raises(ValueError, match="say which kernel to compile: the module's kernels are 'one::k', 'two::k'"):
        to_kernel(module, "k")
    with pytest.raises(ValueError, match="there is no kernel 'j'"):
        to_kernel(module, "j")
    with pytest.raises(ValueError, match="to_kernel compiles its kernels"):
        to_function(module)
    with pytest.raises(ValueError, match="subgroup_size must be a power of two"):
        to_kernel(module, "two::k", subgroup_size=24)
    kernel = to_kernel(module, "two::k")
    with pytest.raises(TypeError, match="@k takes 0 arguments, but got 1"):
        kernel(1, grid=1, block=1)
    for sizes in (1.5, (), (1, 1, 1, 1), "2"):
        with pytest.raises(TypeError, match="grid must be an integer, or one to three"):
            kernel(grid=sizes, block=1)


@pytest.mark.skipif(sys.platform == "emscripten", reason="starts a process")
def test_unchecked_code_finds_zeros_where_nothing_wrote():
    source = """func.func @main() {
      %m = gpu.alloc host_shared() : memref<i32>
      %x = memref.load %m[] : memref<i32>
      vector.print %x : i32
      return
    }"""
    command = [sys.executable, "-m", "mlirkit", "exec", "-"]
    assert "uninitialized in @main" in subprocess.run(command, input=source, capture_output=True, text=True).stderr
    assert subprocess.check_output([*command, "--unchecked"], input=source, text=True) == "0\n"


@pytest.mark.skipif(sys.platform == "emscripten", reason="starts a process")
def test_exec_prints_what_kernels_do_and_then_their_fault():
    source = """func.func @main() {
      %c1 = arith.constant 1 : index
      %c2 = arith.constant 2 : index
      gpu.launch blocks(%a, %b, %c) in (%d = %c1, %e = %c1, %f = %c1)
          threads(%t, %h, %i) in (%j = %c2, %k = %c1, %l = %c1) {
        %lanes = gpu.subgroup_size : index
        gpu.printf "%d of %d\\n", %t, %lanes : index, index
        %second = arith.cmpi eq, %t, %c1 : index
        scf.if %second { gpu.barrier }
        gpu.terminator
      }
      return
    }"""
    command = [sys.executable, "-m", "mlirkit", "exec", "--subgroup-size=4", "-"]
    done = subprocess.run(command, input=source, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "0 of 4\n1 of 4\n")
    assert "divergent barrier in @main\n  thread (1, 0, 0) of block (0, 0, 0): 'gpu.barrier' op waits" in done.stderr
