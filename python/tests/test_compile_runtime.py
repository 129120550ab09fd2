"""What surrounds compiled code: errors, memory, the stack and names. And code that LLVM alone lowers wrongly."""

import ctypes
import math
import pickle
import re
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from backends import backend, llvm_only, to_function  # noqa: F401
from conftest import find_tool
from numpy.testing import assert_array_equal

from mlirkit import ir
from mlirkit.compile import RunError, to_llvm_ir
from mlirkit.execution_engine import ExecutionEngine

MEGABYTE = 1 << 20


def parse(text):
    return ir.Module.parse(text, ir.Context())


def compiled(text, name="f", **options):
    return to_function(parse(text), name, **options)


def failure(function, *arguments):
    with pytest.raises(RunError) as caught:
        function(*arguments)
    return caught.value


class Usage(ctypes.Structure):
    _fields_ = (("before", ctypes.c_size_t * 4), ("mapped", ctypes.c_size_t), ("_", ctypes.c_size_t * 2))
    _fields_ += (("heap", ctypes.c_size_t), ("after", ctypes.c_size_t * 2))


def allocated():
    usage = getattr(ctypes.CDLL(None), "mallinfo2", None) or pytest.skip("needs glibc")
    usage.restype = Usage
    now = usage()
    return now.mapped + now.heap


def test_an_error_has_a_kind_and_a_location(backend):
    text = """
    func.func @f(%x: tensor<?xi32>, %i: index, %ok: i1) -> i32 {
      cf.assert %ok, "not \\"ok\\" %s" loc("model.py":3:1)
      %e = tensor.extract %x[%i] : tensor<?xi32> loc("model.py":4:1)
      return %e : i32
    }"""
    function, unchecked = compiled(text), compiled(text, check_bounds=False, opt_level=0)
    error = failure(function, [1], 1, True)
    assert (error.kind, error.location.filename, error.location.start_line) == ("out of bounds", "model.py", 4)
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), copy.kind, str(copy)) == (RunError, error.kind, str(error))
    for each in (function, unchecked):
        error = failure(each, [1], 0, False)
        assert (error.kind, error.location.start_line) == ("assertion", 3)
        assert str(error) == 'an assertion failed in @f: not "ok" %s, at loc("model.py":3:1)'
    # Past the end, native code reads what NumPy has there, and the sandbox something of its own.
    assert unchecked(np.int32([1, 2])[:1], 1, True) == 2 or backend == "wasm"


def test_calls_on_several_threads_free_all_that_they_allocate():
    function = compiled("""
    func.func @f(%x: tensor<?xf32>, %i: index) -> f32 {
      %y = arith.addf %x, %x : tensor<?xf32>
      %z = arith.mulf %x, %y : tensor<?xf32>
      %a = tensor.extract %y[%i] : tensor<?xf32>
      %b = tensor.extract %z[%i] : tensor<?xf32>
      %kept = memref.alloc() : memref<262144xf32>
      %freed = memref.alloc() : memref<4xf32>
      memref.dealloc %freed : memref<4xf32>
      %sum = arith.addf %a, %b : f32
      return %sum : f32
    }""")
    x = np.full(MEGABYTE // 4, 3, np.float32)

    def call(n):
        if n % 2:
            assert failure(function, x, len(x)).kind == "out of bounds"
        else:
            assert function(x, n) == 24

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(call, range(8)))
        before = allocated()
        list(threads.map(call, range(80)))
        assert allocated() - before < MEGABYTE


LOOP_OF_BRANCHES = """
func.func @f(%x: tensor<?xf32>, %n: index) -> tensor<?xf32> {
  %zero = index.constant 0
  %one = index.constant 1
  cf.br ^loop(%x, %zero : tensor<?xf32>, index)
^loop(%y: tensor<?xf32>, %i: index):
  %more = index.cmp slt(%i, %n)
  cf.cond_br %more, ^body, ^end
^body:
  %twice = arith.addf %y, %y : tensor<?xf32>
  %half = arith.subf %twice, %y : tensor<?xf32>
  %z = arith.addf %half, %x : tensor<?xf32>
  %next = index.add %i, %one
  cf.br ^loop(%z, %next : tensor<?xf32>, index)
^end:
  return %y : tensor<?xf32>
}"""


@pytest.mark.filterwarnings("error")
def test_a_loop_of_branches_frees_its_tensors(backend):
    function, x = compiled(LOOP_OF_BRANCHES), np.ones(MEGABYTE // 4, np.float32)
    before = allocated()
    for count in (0, 1, 20):
        assert_array_equal(function(x, count), x + count)
    assert allocated() - before < MEGABYTE
    assert backend == "wasm" or "call void @free(" in to_llvm_ir(parse(LOOP_OF_BRANCHES))


def test_a_buffer_that_is_freed_twice_or_returned_freed():
    function = compiled("""
    func.func @f(%first: i1, %second: i1) -> memref<4xi8> {
      %m = memref.alloc() : memref<4xi8>
      %seven = arith.constant 7 : i8
      linalg.fill ins(%seven : i8) outs(%m : memref<4xi8>)
      scf.if %first { memref.dealloc %m : memref<4xi8> }
      scf.if %second { memref.dealloc %m : memref<4xi8> }
      return %m : memref<4xi8>
    }""")
    assert failure(function, True, True).kind == failure(function, True, False).kind == "use after free"
    assert_array_equal(function(False, False), [7] * 4)


def test_a_global_keeps_a_buffer_between_calls():
    function = compiled("""
    memref.global @last : memref<memref<1000xi64>> = uninitialized
    func.func @f(%x: i64, %first: i1) -> i64 {
      %scratch = memref.alloc() : memref<262144xf32>
      %last = memref.get_global @last : memref<memref<1000xi64>>
      %zero = index.constant 0
      %new = memref.alloc() : memref<1000xi64>
      memref.store %x, %new[%zero] : memref<1000xi64>
      %y = scf.if %first -> i64 {
        scf.yield %x : i64
      } else {
        %old = memref.load %last[] : memref<memref<1000xi64>>
        %y = memref.load %old[%zero] : memref<1000xi64>
        memref.dealloc %old : memref<1000xi64>
        scf.yield %y : i64
      }
      memref.store %new, %last[] : memref<memref<1000xi64>>
      return %y : i64
    }""")
    assert [function(5, True), function(6, False), function(7, False)] == [5, 5, 6]
    before = allocated()
    assert [function(n, False) for n in range(8, 28)] == list(range(7, 27))
    assert allocated() - before < MEGABYTE


@pytest.mark.parametrize("opt_level", [0, 2])
def test_the_stack_is_bounded(backend, opt_level):
    function = compiled(
        """
    func.func private @depth(%n: i64) -> i64 {
      %zero = arith.constant 0 : i64
      %one = arith.constant 1 : i64
      %done = arith.cmpi eq, %n, %zero : i64
      cf.cond_br %done, ^end(%zero : i64), ^deeper
    ^deeper:
      %less = arith.subi %n, %one : i64
      %below = call @f(%less, %done) : (i64, i1) -> i64
      %sum = arith.addi %below, %one : i64
      cf.br ^end(%sum : i64)
    ^end(%depth: i64):
      return %depth : i64
    }
    func.func private @huge(%n: i64) {
      %m = memref.alloca() : memref<1000000000xi64>
      %i = arith.index_cast %n : i64 to index
      memref.store %n, %m[%i] : memref<1000000000xi64>
      return
    }
    func.func @f(%n: i64, %huge: i1) -> i64 {
      scf.if %huge { func.call @huge(%n) : (i64) -> () }
      %depth = call @depth(%n) : (i64) -> i64
      return %depth : i64
    }""",
        opt_level=opt_level,
    )

    def check():
        assert "no room for another call" in str(failure(function, -1, False))
        assert ("no room for a memref.alloca" if backend == "llvm" else "more memory than is left") in str(
            failure(function, 5, True)
        )
        assert function(100, False) == 100

    check()
    previous = threading.stack_size(512 << 10)
    try:
        with ThreadPoolExecutor(1) as thread:
            thread.submit(check).result()
    finally:
        threading.stack_size(previous)


def test_loops_give_their_stack_back():
    function = compiled("""
    func.func @f(%a: memref<?x?xf32>, %n: index) {
      %zero = arith.constant 0 : index
      %step = arith.constant 8 : index
      %pad = arith.constant 0.0 : f32
      scf.for %i = %zero to %n step %step { scf.for %j = %zero to %n step %step {
        %tile = memref.alloca() : memref<8x8xf32>
        %v = vector.transfer_read %a[%i, %j], %pad : memref<?x?xf32>, vector<8x8xf32>
        vector.transfer_write %v, %tile[%zero, %zero] : vector<8x8xf32>, memref<8x8xf32>
        memref.alloca_scope {
          %twice = memref.alloca() : memref<8x8xf32>
          linalg.add ins(%tile, %tile : memref<8x8xf32>, memref<8x8xf32>) outs(%twice : memref<8x8xf32>)
          %w = vector.transfer_read %twice[%zero, %zero], %pad : memref<8x8xf32>, vector<8x8xf32>
          vector.transfer_write %w, %a[%i, %j] : vector<8x8xf32>, memref<?x?xf32>
        }
      } }
      return
    }""")
    matrix = np.ones((2045, 2045), np.float32)
    function(matrix, 2045)
    assert (matrix == 2).all()


@pytest.mark.parametrize(("element", "modulus"), [("i1", 2), ("i4", 16), ("i24", 1 << 24)])
def test_vectors_of_elements_that_arrays_pad(element, modulus):
    store = """%w{0} = arith.extui %{1} : !v to vector<4xi32>
      affine.vector_store %w{0}, %out[{0}, 0] : memref<5x4xi32>, vector<4xi32>"""
    function = compiled(f"""
    !e = {element}
    !t = tensor<2x4x!e>
    !m = memref<8x!e>
    !v = vector<4x!e>
    func.func @f(%x: tensor<2x4xi32>, %out: memref<5x4xi32>) -> tensor<2x4xi32> {{
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c4 = arith.constant 4 : index
      %pad = arith.constant 1 : !e
      %pads = vector.broadcast %pad : !e to !v
      %mask = arith.constant dense<[true, false, true, true]> : vector<4xi1>
      %back = arith.constant dense<[3, 2, 1, 0]> : vector<4xi32>
      %t = arith.trunci %x : tensor<2x4xi32> to !t
      %rows = vector.transfer_read %t[%c0, %c1], %pad : !t, vector<2x4x!e>
      %shifted = vector.transfer_write %rows, %t[%c0, %c0] : vector<2x4x!e>, !t
      %result = arith.extui %shifted : !t to tensor<2x4xi32>
      %m = memref.alloc() : !m
      affine.for %i = 0 to 8 {{
        %r, %c = affine.delinearize_index %i into (4) : index, index
        %e = tensor.extract %t[%r, %c] : !t
        affine.store %e, %m[%i] : !m
      }}
      %a = vector.load %m[%c1] : !m, !v
      %b = vector.maskedload %m[%c1], %mask, %pads : !m, vector<4xi1>, !v into !v
      %c = vector.gather %m[%c1] [%back], %mask, %pads : !m, vector<4xi32>, vector<4xi1>, !v into !v
      %d = vector.expandload %m[%c1], %mask, %pads : !m, vector<4xi1>, !v into !v
      vector.maskedstore %m[%c4], %mask, %a : !m, vector<4xi1>, !v
      %e = affine.vector_load %m[4] : !m, !v
      {" ".join(store.format(n, name) for n, name in enumerate("abcde"))}
      return %result : tensor<2x4xi32>
    }}""")
    x, out = np.int32([[3, 4, 7, 9], [6, 2, 8, 5]]), np.zeros((5, 4), np.int32)
    m, mask = x.ravel() % modulus, [True, False, True, True]
    assert_array_equal(function(x, out), np.pad(x[:, 1:] % modulus, [(0, 0), (0, 1)], constant_values=1))
    rows = [m[1:5], np.where(mask, m[1:5], 1), np.where(mask, m[4:0:-1], 1), [m[1], 1, m[2], m[3]]]
    assert_array_equal(out, [*rows, np.where(mask, m[1:5], m[4:])])


def test_addresses_that_llvm_could_assume_more_of():
    function = compiled("""
    !back = memref<?xf32, strided<[-1], offset: ?>>
    func.func @f(%m: memref<16xf32>, %back: !back, %i: index) -> f32 {
      %aligned = memref.assume_alignment %m, 64 : memref<16xf32>
      %all = vector.type_cast %aligned : memref<16xf32> to memref<vector<16xf32>>
      %v = memref.load %all[] : memref<vector<16xf32>>
      %w = arith.addf %v, %v : vector<16xf32>
      memref.store %w, %all[] : memref<vector<16xf32>>
      %zero = arith.constant 0.0 : f32
      %sum = affine.for %j = 0 to %i iter_args(%s = %zero) -> f32 {
        %e = memref.load %back[%j] : !back
        %t = arith.addf %s, %e : f32
        affine.yield %t : f32
      }
      return %sum : f32
    }""")
    for start in range(4):
        m = np.ones(20, np.float32)[start : start + 16]
        assert function(m, np.arange(9, dtype=np.float32)[::-1], 5) == 8 + 7 + 6 + 5 + 4
        assert (m == 2).all()


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("vector.type_cast %m : memref<3x3xf32> to memref<vector<3x3xf32>>", "lays out 'vector<3x3xf32>'"),
        ("vector.type_cast %b : memref<4xi1> to memref<vector<4xi1>>", "lays out 'vector<4xi1>'"),
        (
            "vector.maskedload %s[%i], %v, %v : memref<8xi1, strided<[2]>>, vector<4xi1>, vector<4xi1>"
            " into vector<4xi1>",
            "last stride is 1",
        ),
    ],
)
@llvm_only
def test_what_cannot_be_right_is_refused(body, message):
    arguments = "%m: memref<3x3xf32>, %b: memref<4xi1>, %s: memref<8xi1, strided<[2]>>, %i: index, %v: vector<4xi1>"
    with pytest.raises(ir.MLIRError, match=message):
        to_llvm_ir(parse(f"func.func @f({arguments}) {{ %r = {body}\n return }}"))


def test_what_llvm_s_folders_and_canonicalizer_would_change():
    function = compiled("""
    func.func @f(%t: tensor<?xi8>, %i: index, %x: f64, %y: f64) -> (tensor<?xi8>, index, index, index, f64, f64) {
      %zeros = arith.subi %t, %t : tensor<?xi8>
      %narrow = arith.index_cast %i : index to i16
      %wide = arith.index_cast %narrow : i16 to index
      %affine = affine.apply affine_map<(d) -> (d + ((d floordiv 4) * 4 - 1))>(%i)
      %least = index.constant -9223372036854775808
      %four = index.constant 4
      %quarter = index.ceildivs %least, %four
      %z = complex.create %x, %y : complex<f64>
      %zero = complex.constant [0.0, 0.0] : complex<f64>
      %sum = complex.add %z, %zero : complex<f64>
      %re = complex.re %sum : complex<f64>
      %exp = complex.exp %z : complex<f64>
      %log = complex.log %exp : complex<f64>
      %im = complex.im %log : complex<f64>
      return %zeros, %wide, %affine, %quarter, %re, %im : tensor<?xi8>, index, index, index, f64, f64
    }""")
    zeros, *integers, re_, im = function([1, 2], 98309, -0.0, 5.0)
    assert (list(zeros), integers) == ([0, 0], [np.int64(98309).astype(np.int16), 98309 + 98308 - 1, -(2**61)])
    assert not np.signbit(re_) and im == pytest.approx(np.log(np.exp(5j)).imag)


def test_poison_beside_a_constant():
    function = compiled("""
    func.func @f(%i: index) -> i8 {
      %poison = ub.poison : i8
      %five = arith.constant 5 : i8
      %t = tensor.from_elements %five, %poison, %five : tensor<3xi8>
      %e = tensor.extract %t[%i] : tensor<3xi8>
      return %e : i8
    }""")
    assert function(2) == 5


NAMES = ["floor", "round", "fabs", "exp", "erf", "malloc", "free", "memcpy", "memset", "puts", "abort", "abs"]
NAMES += ["tsearch", "_setjmp", "memrefCopy", "mlirkit.fail"]


@pytest.mark.parametrize("opt_level", [0, 2])
@llvm_only
def test_names_of_the_c_library(opt_level):
    lines = ["memref.global @cos : memref<f64> = dense<0.5>", "func.func private @cbrt(f64) -> f64"]
    for name in NAMES:
        lines.append(f"func.func @{name}(%x: f64) -> f64 {{ %y = arith.addf %x, %x : f64\n return %y : f64 }}")
    lines.append("func.func @tanh(%t: tensor<?xf64>, %v0: f64) -> (tensor<?xf64>, f64, f64, f64) {")
    lines += [f"%v{n + 1} = call @{name}(%v{n}) : (f64) -> f64" for n, name in enumerate(NAMES)]
    for n, name in enumerate(["tanh", "exp", "erf", "cos"]):
        lines.append(f"%t{n + 1} = math.{name} %t{n or ''} : tensor<?xf64>")
    lines += ["%cos = memref.get_global @cos : memref<f64>", "%half = memref.load %cos[] : memref<f64>"]
    lines += ["%root = call @cbrt(%v0) : (f64) -> f64"]
    lines += [f"return %t4, %v{len(NAMES)}, %half, %root : tensor<?xf64>, f64, f64, f64 }}"]
    function = compiled("\n".join(lines), "tanh", opt_level=opt_level)
    (found,), *rest = function([0.25], -3.375)
    assert found == pytest.approx(math.cos(math.erf(math.exp(math.tanh(0.25)))))
    assert rest == [-3.375 * 2 ** len(NAMES), 0.5, pytest.approx(-1.5)]
    assert function.__name__ == "tanh"


@llvm_only
def test_llvm_ir_keeps_names_that_it_can(llvm):
    def module(visibility, type_):
        return parse(f"""
        func.func {visibility} @tanh(%x: {type_}) -> {type_} attributes {{llvm.emit_c_interface}} {{
          %y = math.tanh %x : {type_}
          return %y : {type_}
        }}
        func.func @floor(%x: f64) -> f64 {{ return %x : f64 }}
        func.func @abs(%x: i32) -> i32 {{ return %x : i32 }}
        func.func @g() -> i32 {{
          %x = arith.constant -3 : i32
          %y = call @abs(%x) : (i32) -> i32
          return %y : i32
        }}
        func.func @f() -> f64 {{
          %x = arith.constant 1.25 : f64
          %y = call @floor(%x) : (f64) -> f64
          return %y : f64
        }}""")

    def defined(code):
        return set(re.findall(r"^define .*@([\w.]+)\(", code, re.MULTILINE))

    code = to_llvm_ir(module("", "f32"))  # which calls tanhf
    assert defined(code) == {"tanh", "_mlir_ciface_tanh", "floor", "abs", "f", "g"}
    assert re.search(r"(?s)@g\([^}]*ret i32 -3.*@f\([^}]*ret double 1.25", llvm("opt-22", code, "-O2", "-S"))
    assert defined(to_llvm_ir(module("private", "f64"))) == {"user.tanh", "_mlir_ciface_tanh", "floor", "abs", "f", "g"}
    with pytest.raises(ir.MLIRError, match="defines @tanh, which the lowered code needs too"):
        to_llvm_ir(module("", "f64"))


@llvm_only
def test_an_engine_keeps_names_apart(tmp_path):
    engine = ExecutionEngine(
        parse("""
        llvm.func @tanh(%x: f64) -> f64 {
          %y = llvm.intr.tanh(%x) : (f64) -> f64
          %z = llvm.fadd %y, %y : f64
          llvm.return %z : f64
        }
        llvm.func @_mlir_ciface_f(%x: f64) -> f64 {
          %y = llvm.call @tanh(%x) : (f64) -> f64
          llvm.return %y : f64
        }""")
    )
    result = ctypes.c_double()
    engine.invoke("f", ctypes.pointer(ctypes.c_double(0.5)), ctypes.pointer(result))
    assert result.value == pytest.approx(2 * math.tanh(0.5))
    assert engine.raw_lookup("tanh")
    engine.dump_to_object_file(tmp_path / "f.o")
    assert b" T tanh\n" in subprocess.run([find_tool("nm"), tmp_path / "f.o"], capture_output=True, check=True).stdout
