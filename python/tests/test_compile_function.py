"""`to_llvm_ir` and `to_function`. NumPy says what the results must be."""

import ctypes
import gc
import math
import re
import runpy
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from backends import backend, llvm_only, to_function, wasm_only  # noqa: F401
from numpy.testing import assert_allclose, assert_array_equal

from mlirkit import ir
from mlirkit.compile import ToolError, to_llvm_ir

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples/compile/numpy_convolution.py"
F32 = np.float32


def parse(text):
    return ir.Module.parse(text, ir.Context())


def compiled(text, **options):
    return to_function(parse(text), **options)


def random(*shape):
    return np.random.default_rng(0).integers(-4, 5, shape).astype(F32)


def same(found, expected):
    assert_array_equal(found, expected, strict=True)


@pytest.fixture(scope="module")
def convolve(backend):
    module = runpy.run_path(str(EXAMPLE))["build"]()
    before = module.operation.get_asm(enable_debug_info=True)
    function = to_function(module)
    assert module.operation.get_asm(enable_debug_info=True) == before
    del module
    gc.collect()
    return function


def test_convolution_equals_numpy(convolve):
    def check(count):
        images, filters = random(count, 9, 8, 3), random(5, 3, 2, 3).T  # the filters are not contiguous
        windows = np.lib.stride_tricks.sliding_window_view(images, (3, 2), axis=(1, 2))[:, ::2, ::2]
        same(convolve(images, filters), np.einsum("nhwcij,ijcf->nhwf", windows, filters))

    with ThreadPoolExecutor(3) as threads:
        list(threads.map(check, [0, 1, 2, 30]))


@pytest.mark.parametrize(
    ("images", "kind", "message"),
    [
        (np.ones((1, 9, 8, 3)), TypeError, "expected float32, but got float64"),
        (np.ones((1, 9, 8, 3), ">f4"), TypeError, "expected float32, but got >f4"),
        (np.ones((1, 9, 8, 4), F32), ValueError, "got the shape (1, 9, 8, 4)"),
        (np.ones((9, 8, 3), F32), ValueError, "got the shape (9, 8, 3)"),
        (None, TypeError, "expected float32, but got object"),
    ],
)
def test_arguments_are_checked(convolve, images, kind, message):
    with pytest.raises(kind, match=re.escape(f"argument 0 of @convolve is tensor<?x9x8x3xf32>: {message}")):
        convolve(images, random(3, 2, 3, 5))
    with pytest.raises(TypeError, match="takes 2 arguments, but got 1"):
        convolve(images)


@llvm_only
def test_results_and_temporaries_are_freed():
    class Usage(ctypes.Structure):
        _fields_ = (("before", ctypes.c_size_t * 4), ("mapped", ctypes.c_size_t), ("_", ctypes.c_size_t * 2))
        _fields_ += (("heap", ctypes.c_size_t), ("after", ctypes.c_size_t * 2))

    usage = getattr(ctypes.CDLL(None), "mallinfo2", None) or pytest.skip("needs glibc")
    usage.restype = Usage
    function = compiled("""
    func.func @f(%x: tensor<512x512xf32>) -> (tensor<512x512xf32>, tensor<512x512xf32>) {
      %own = memref.alloc() : memref<262144xf32>
      memref.dealloc %own : memref<262144xf32>
      %y = arith.addf %x, %x : tensor<512x512xf32>
      %e = tensor.empty() : tensor<512x512xf32>
      %z = linalg.transpose ins(%y : tensor<512x512xf32>) outs(%e : tensor<512x512xf32>) permutation = [1, 0]
      return %z, %z : tensor<512x512xf32>, tensor<512x512xf32>
    }""")
    x = random(512, 512)
    same(function(x)[1], 2 * x.T)
    before = usage()
    for _ in range(10):
        function(x)
    assert usage().mapped + usage().heap - before.mapped - before.heap < x.nbytes


def test_tensors_are_values():
    function = compiled("""
    func.func private @f(%x: tensor<?xi32> {a.b}, %i: index, %any: tensor<*xf32>)
        -> (tensor<?xi32>, tensor<?xi32>, tensor<2xi8>, tensor<2xi32>, tensor<*xf32>, tensor<?xi1>, tensor<i32>) {
      %seven = arith.constant 7 : i32
      %changed = tensor.insert %seven into %x[%i] : tensor<?xi32>
      %constant = arith.constant dense<[1, -2]> : tensor<2xi8>
      %slice = tensor.extract_slice %x[1] [2] [2] : tensor<?xi32> to tensor<2xi32>
      %equal = arith.cmpi eq, %x, %changed : tensor<?xi32>
      %scalar = tensor.from_elements %seven : tensor<i32>
      return %changed, %x, %constant, %slice, %any, %equal, %scalar
          : tensor<?xi32>, tensor<?xi32>, tensor<2xi8>, tensor<2xi32>, tensor<*xf32>, tensor<?xi1>, tensor<i32>
    }""")
    x = np.arange(4, dtype=np.int32)
    expected = [
        np.int32([0, 1, 7, 3]),
        x.copy(),
        np.int8([1, -2]),
        x[1::2],
        random(2, 3),
        x != 2,
        np.array(7, np.int32),
    ]
    for given in (x, [0, 1, 2, 3], x.view(np.uint32)):
        for found, wanted in zip(function(given, 2, random(2, 3)), expected, strict=True):
            same(found, wanted)
            assert not np.shares_memory(found, x)
    same(x, expected[1])
    with pytest.raises(ValueError, match=r'out of bounds in @f.*"-":5:18'):
        function(x, 4, random(1))


def test_dynamic_sizes_that_disagree_raise():
    matmul = compiled("""
    func.func @matmul(%a: tensor<?x?xf32>, %b: tensor<?x?xf32>, %c: tensor<?x?xf32>) -> tensor<?x?xf32> {
      %d = linalg.matmul ins(%a, %b : tensor<?x?xf32>, tensor<?x?xf32>) outs(%c : tensor<?x?xf32>) -> tensor<?x?xf32>
      return %d : tensor<?x?xf32>
    }""")
    a, b, c = random(2, 3), random(3, 4), random(2, 4)
    with pytest.raises(ValueError, match="operand #1 whose dimension 0 differs"):
        matmul(a, b[:2], c)
    same(matmul(a, b, c), a @ b + c)
    same(c, random(2, 4))


def test_memrefs_share_memory_and_keep_their_layouts():
    function = compiled("""
    !any = memref<?xf32, strided<[?], offset: ?>>
    !even = memref<3xf32, strided<[2], offset: 5>>
    func.func @f(%from: !any, %to: !even, %dense: memref<?xf32>) -> !even {
      memref.copy %from, %to : !any to !even
      linalg.copy ins(%to : !even) outs(%dense : memref<?xf32>)
      return %to : !even
    }""")
    source, target, dense = F32([1, 2, 3]), np.zeros(6, F32), np.zeros(3, F32)
    same(function(source[::-1], target[::2], dense), F32([3, 2, 1]))
    same(target, F32([3, 0, 2, 0, 1, 0]))
    same(dense, F32([3, 2, 1]))
    for arguments, kind, message in [
        ((source, dense, dense), ValueError, "argument 1 .* strides of"),
        ((source, target[::2], target[::2]), ValueError, "argument 2 .* not contiguous"),
        ((np.broadcast_to(F32(1), 3), target[::2], dense), ValueError, "argument 0 .* writable"),
        (([1, 2, 3], target[::2], dense), TypeError, "expected a NumPy array, but got list"),
    ]:
        with pytest.raises(kind, match=message):
            function(*arguments)


def test_scalars():
    types = "i1, i8, f16, f64, complex<f32>, ui16"
    function = compiled(f"""
    func.func @f(%a: i1, %b: i8, %c: f16, %d: f64, %e: complex<f32>, %f: ui16) -> ({types}) {{
      return %a, %b, %c, %d, %e, %f : {types}
    }}""")
    good = [True, 255, 1.5, 2, 1 - 2j, 65535]
    assert function(*good) == (True, -1, 1.5, 2.0, 1 - 2j, 65535)
    for index, bad, kind in [(1, 256, ValueError), (1, 1.5, TypeError), (3, 1j, TypeError), (3, [1.0], TypeError)]:
        with pytest.raises(kind, match=f"argument {index}"):
            function(*good[:index], bad, *good[index + 1 :])


def test_one_scalar_result_and_a_name_that_the_c_library_has():
    text = """
    func.func @getpid(%x: i32) -> i32 { return %x : i32 }
    func.func @"é \\22\\\\"(%x: i32) -> i32 {
      %y = call @getpid(%x) : (i32) -> i32
      return %y : i32
    }"""
    assert compiled(text, name='é "\\', opt_level=0)(-3) == -3


def test_narrow_floats_round_to_nearest():
    ml_dtypes = pytest.importorskip("ml_dtypes")
    function = compiled("""
    func.func @f(%x: tensor<?xf32>, %y: tensor<?xf64>, %z: tensor<2xf8E4M3FN>)
        -> (tensor<?xbf16>, tensor<?xbf16>, tensor<?xf16>, tensor<2xf8E4M3FN>) {
      %a = arith.truncf %x : tensor<?xf32> to tensor<?xbf16>
      %b = arith.truncf %y : tensor<?xf64> to tensor<?xbf16>
      %c = arith.truncf %y : tensor<?xf64> to tensor<?xf16>
      return %a, %b, %c, %z : tensor<?xbf16>, tensor<?xbf16>, tensor<?xf16>, tensor<2xf8E4M3FN>
    }""")
    x = F32([1 + 2**-8, 1 + 3 * 2**-8, -0.1, np.inf, np.nan, 3.4e38])
    y = np.array([1 + 2**-8 + 2**-40, -1 - 2**-8 + 2**-40, 1 + 2**-8])  # around a tie, which float cannot see
    z = np.array([1.5, -2], ml_dtypes.float8_e4m3fn)
    a, b, c, d = function(x, y, z)
    same(a.astype(F32), x.astype(ml_dtypes.bfloat16).astype(F32))
    same(b.astype(F32), F32([1 + 2**-7, -1, 1]))
    same(c, y.astype(np.float16))
    assert d.dtype == z.dtype and d.tobytes() == z.tobytes()


def test_math_and_complex():
    unary = {"erf": np.vectorize(math.erf), "cbrt": np.cbrt, "tanh": np.tanh, "expm1": np.expm1, "asinh": np.arcsinh}
    unary |= {"rsqrt": lambda x: x**-0.5, "log1p": np.log1p, "roundeven": np.round, "erfc": np.vectorize(math.erfc)}
    types = ", ".join(["tensor<3xf64>"] * len(unary) + ["complex<f64>", "i32", "i32"])
    function = compiled(f"""
    func.func @f(%x: tensor<3xf64>, %z: complex<f64>, %n: i32) -> ({types}) {{
      {" ".join(f"%{name} = math.{name} %x : tensor<3xf64>" for name in unary)}
      %exp = complex.exp %z : complex<f64>
      %power = math.ipowi %n, %n : i32
      %ceil = arith.ceildivsi %power, %n : i32
      return {", ".join(f"%{name}" for name in unary)}, %exp, %power, %ceil : {types}
    }}""")
    x = np.array([0.25, 1.0, 2.5])
    expected = [*(f(x) for f in unary.values()), np.exp(1 + 2j), 27, 9]
    for found, wanted in zip(function(x, 1 + 2j, 3), expected, strict=True):
        assert_allclose(found, wanted, rtol=1e-12)


def test_affine_scf_vector_and_index():
    function = compiled("""
    func.func @f(%a: memref<4x4xf32>, %n: index) -> (f32, index) {
      %zero = arith.constant 0.0 : f32
      %c0 = index.constant 0
      %v = vector.transfer_read %a[%c0, %c0], %zero : memref<4x4xf32>, vector<4x4xf32>
      %square = vector.contract {iterator_types = ["parallel", "parallel", "reduction"], indexing_maps = [
          affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>]}
          %v, %v, %v : vector<4x4xf32>, vector<4x4xf32> into vector<4x4xf32>
      %sum = vector.multi_reduction <add>, %square, %zero [0, 1] : vector<4x4xf32> to f32
      vector.transfer_write %square, %a[%c0, %c0] {permutation_map = affine_map<(i, j) -> (j, i)>}
          : vector<4x4xf32>, memref<4x4xf32>
      scf.forall (%i) in (4) {
        memref.store %zero, %a[%i, %i] : memref<4x4xf32>
      }
      %total = affine.for %i = 0 to %n iter_args(%t = %c0) -> index {
        %row, %column = affine.delinearize_index %i into (3) : index, index
        %next = index.add %t, %column
        affine.yield %next : index
      }
      return %sum, %total : f32, index
    }""")
    a = random(4, 4)
    square = a @ a + a
    assert function(a, 8) == (square.sum(), sum(i % 3 for i in range(8)))
    same(a, square.T * (1 - np.eye(4, dtype=F32)))


def test_a_function_alone_with_masks_and_a_scan():
    module = parse("""
    func.func @f(%x: tensor<?xf32>, %out: tensor<4xf32>) -> tensor<4xf32> {
      %c0 = arith.constant 0 : index
      %zero = arith.constant 0.0 : f32
      %start = arith.constant dense<0.0> : vector<f32>
      %size = tensor.dim %x, %c0 : tensor<?xf32>
      %mask = vector.create_mask %size : vector<4xi1>
      %v = vector.mask %mask { vector.transfer_read %x[%c0], %zero : tensor<?xf32>, vector<4xf32> }
          : vector<4xi1> -> vector<4xf32>
      %sums, %_ = vector.scan <add>, %v, %start {inclusive = true, reduction_dim = 0} : vector<4xf32>, vector<f32>
      %result = vector.transfer_write %sums, %out[%c0] : vector<4xf32>, tensor<4xf32>
      return %result : tensor<4xf32>
    }""")
    same(to_function(module.body.operations[0])([1, 2, 4], np.zeros(4, F32)), F32([1, 3, 7, 7]))


def test_softmax_pack_pad_and_concat():
    function = compiled("""
    !t = tensor<2x4xf32>
    func.func @f(%x: !t) -> (!t, tensor<2x2x2xf32>, !t, tensor<5x4xf32>) {
      %e = tensor.empty() : !t
      %soft = linalg.softmax dimension(1) ins(%x : !t) outs(%e : !t) -> !t
      %tiles = tensor.empty() : tensor<2x2x2xf32>
      %packed = linalg.pack %x outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2] into %tiles
          : !t -> tensor<2x2x2xf32>
      %back = linalg.unpack %packed outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2] into %e
          : tensor<2x2x2xf32> -> !t
      %one = arith.constant 1.0 : f32
      %padded = tensor.pad %x low[1, 0] high[0, 0] {
      ^each(%i: index, %j: index):
        tensor.yield %one : f32
      } : !t to tensor<3x4xf32>
      %both = tensor.concat dim(0) %padded, %x : (tensor<3x4xf32>, !t) -> tensor<5x4xf32>
      return %soft, %packed, %back, %both : !t, tensor<2x2x2xf32>, !t, tensor<5x4xf32>
    }""")
    x = random(2, 4)
    soft, packed, back, both = function(x)
    assert_allclose(soft, np.exp(x) / np.exp(x).sum(1, keepdims=True), rtol=1e-5)
    same(packed, x.reshape(2, 2, 2).transpose(1, 0, 2))
    same(back, x)
    same(both, np.vstack([np.ones((1, 4), F32), x, x]))


@llvm_only
def test_llvm_ir_is_valid_and_the_module_is_kept(llvm):
    module = runpy.run_path(str(EXAMPLE))["build"]()
    before = str(module)
    assert re.search(r"define .* @convolve\(.*fmul float", llvm("opt-22", to_llvm_ir(module), "-S"), re.S)
    assert str(module) == before


@llvm_only
def test_errors_keep_their_locations():
    module = parse("""
    func.func @f(%x: !shape.shape) {
      %n = shape.num_elements %x : !shape.shape -> !shape.size loc("model.py":7:3)
      return
    } loc("model.py":5:1)""")
    with pytest.raises(ir.MLIRError) as caught:
        to_llvm_ir(module)
    assert caught.value.error_diagnostics[0].location.filename == "model.py"


@llvm_only
def test_dialects_that_only_llvm_or_only_the_user_has(context):
    context.allow_unregistered_dialects = True
    threads = """func.func @f() attributes {my.mark = #my.mark<1>} {
      "omp.parallel"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0>}> ({
        llvm.fence seq_cst
        "omp.terminator"() : () -> ()
      }) : () -> ()
      return
    }"""
    assert "@__kmpc_fork_call" in to_llvm_ir(ir.Module.parse(threads))
    with pytest.raises(ir.MLIRError, match=r""""k\.py":3:4: 'my\.op' op is of a dialect that LLVM does not have"""):
        to_llvm_ir(ir.Module.parse('"my.op"() : () -> () loc("k.py":3:4)'))


@llvm_only
def test_distinct_attributes_keep_their_identity():
    code = to_llvm_ir(
        parse("""
        #domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "shared">
        #a = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>
        #b = #llvm.alias_scope<id = distinct[2]<>, domain = #domain>
        llvm.func @f(%p: !llvm.ptr) {
          %0 = llvm.load volatile %p {alias_scopes = [#a], noalias_scopes = [#b]} : !llvm.ptr -> i32
          llvm.return
        }""")
    )
    assert code.count('"shared"') == 1


@pytest.mark.parametrize(
    ("text", "options", "kind", "message"),
    [
        ("func.func @f() { return } func.func @g() { return }", {}, ValueError, "say which .* 'f', 'g'"),
        ("func.func private @f()", {"name": "f"}, ValueError, "there is no function 'f'"),
        ("func.func @f(%x: tensor<2xi3>) { return }", {}, TypeError, "nothing to stand for tensor<2xi3>"),
        ("func.func @f(%x: memref<8xi8, affine_map<(i) -> (i mod 2)>>) { return }", {}, TypeError, "has no strides"),
        ("func.func @f() { return }", {"opt_level": "2 -x"}, ValueError, "opt_level must be"),
        ("func.func @f() { gpu.barrier return } gpu.module @k {}", {}, (ValueError, ir.MLIRError), "kernel"),
    ],
)
def test_refusals(text, options, kind, message):
    with pytest.raises(kind, match=message):
        compiled(text, **options)


@wasm_only
def test_old_ir_is_sent_to_the_upgrade():
    from mlirkit.llvm12.ir import Context

    with pytest.raises(ValueError, match=r"mlirkit\.upgrade"):
        to_llvm_ir(ir.Module.parse("", Context()))
    with pytest.raises(ValueError, match=r"mlirkit\.upgrade"):
        to_function(ir.Module.parse("", Context()))


@wasm_only
def test_missing_llvm_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setenv("MLIRKIT_LLVM_BIN", str(tmp_path))
    with pytest.raises(ToolError, match=r"apt install mlir-22-tools|Pyodide cannot run"):
        to_llvm_ir(parse(""))


@wasm_only
def test_numpy_is_imported_only_when_needed():
    code = "import sys, mlirkit.compile, mlirkit.execution_engine; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True, cwd=ROOT / "python")


@wasm_only
def test_the_manual_s_example(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("MLIRKIT_LLVM_BIN", str(tmp_path))
    code, shown = re.search(
        r"```python\n(.*?)```.*?```text\n(.*?)```", (ROOT / "docs/compile.md").read_text(), re.S
    ).groups()
    exec(code, {})
    assert capsys.readouterr().out == shown
