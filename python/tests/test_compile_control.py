"""Loops, switches and freed buffers in compiled code, also after the built-in passes have moved things."""

import itertools
import re

import numpy as np
import pytest
from backends import backend, llvm_only, to_function  # noqa: F401
from test_compile_checks import ALIASES, LEAST, PRELUDE, T, U

from mlirkit import ir
from mlirkit.compile import RunError, to_llvm_ir
from mlirkit.passmanager import PassManager

MOST = 2**63 - 1


def parse(text, pipeline=""):
    with ir.Context():
        module = ir.Module.parse(text)
        PassManager.parse(f"builtin.module({pipeline})").run(module.operation)
    return module


def failure(function, *arguments):
    with pytest.raises(RunError) as caught:
        function(*arguments)
    return caught.value


@pytest.mark.parametrize("pipeline", ["", "convert-scf-to-cf"])
@pytest.mark.parametrize("sign", ["", "unsigned"])
def test_a_narrow_counter_stops_at_its_bound(sign, pipeline):
    text = """func.func @f(%from: i8, %to: i8, %by: i8) -> (i32, i8) {
      %zero = arith.constant 0 : i32
      %one = arith.constant 1 : i32
      %most = arith.constant 256 : i32
      %r:2 = scf.for SIGN %i = %from to %to step %by iter_args(%n = %zero, %last = %from) -> (i32, i8) : i8 {
        %ok = arith.cmpi ult, %n, %most : i32
        cf.assert %ok, "it runs on"
        %more = arith.addi %n, %one : i32
        scf.yield %more, %i : i32, i8
      }
      return %r#0, %r#1 : i32, i8
    }"""
    function = to_function(parse(text.replace("SIGN", sign), pipeline))
    bounds = [0, 1, 127, 128, 200, 255] if sign else [-128, -100, 0, 1, 100, 127]
    for start, end, step in itertools.product(bounds, bounds, [1, 3, 100, 127]):
        count, last = function(start, end, step)
        expected = range(start, end, step)
        assert (count, int(last) % 256) == (len(expected), max(expected, default=start) % 256)


@pytest.mark.parametrize(
    "loop",
    [
        "scf.for %i = %from to %to step %by",
        "scf.parallel (%j, %i) = (%c0, %from) to (%c1, %to) step (%c1, %by)",
        "scf.forall (%j, %i) = (0, %from) to (1, %to) step (1, %by)",
        "affine.for %i = %from to %to step 4611686018427387904",
        "affine.parallel (%i) = (symbol(%from)) to (symbol(%to)) step (4611686018427387904)",
    ],
)
def test_an_index_stops_at_its_bound(loop):
    text = """func.func @f(%from: index, %to: index, %one: i64, %count: memref<i64>, %seen: memref<5xindex>) {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %by = arith.constant 4611686018427387904 : index
      LOOP {
        %n = memref.atomic_rmw addi %one, %count[] : (i64, memref<i64>) -> i64
        %at = arith.index_cast %n : i64 to index
        memref.store %i, %seen[%at] : memref<5xindex>
      }
      return
    }"""
    function = to_function(parse(text.replace("LOOP", loop)))
    for start, end in itertools.product([LEAST, 0, 5, MOST - 1, MOST], repeat=2):
        count, seen = np.zeros((), np.int64), np.zeros(5, np.int64)
        function(start, end, 1, count, seen)
        assert list(seen[:count]) == list(range(start, end, 2**62))


def test_a_switch_sees_all_bits_of_its_index():
    function = to_function(
        parse("""func.func @f(%x: index) -> index {
      %r = scf.index_switch %x -> index
      case 1 { %a = index.constant 10  scf.yield %a : index }
      case 4294967298 { %b = index.constant 20  scf.yield %b : index }
      default { scf.yield %x : index }
      return %r : index
    }""")
    )
    assert [function(x) for x in (1, 2, 2**32 + 1, 2**32 + 2, -1)] == [10, 2, 2**32 + 1, 20, -1]


# Each gives %e, which is 3 if %i is 2, and fails if it is -1.
SLICE = "%s = tensor.extract_slice %t[%i] [2] [1] : !t to tensor<2xi64>\n%e = tensor.extract %s[%c0] : tensor<2xi64>"
INVARIANTS = [
    "%e = tensor.extract %t[%i] : !t",
    SLICE,
    "%s = tensor.insert %nine into %t[%i] : !t\n%z = tensor.extract %s[%c0] : !t\n%h = arith.addi %z, %z : i64\n"
    "%e = arith.addi %h, %z : i64",
    "%s = tensor.insert_slice %a into %t[3] [%i] [1] : !t into !t\n%e = tensor.extract %s[%i] : !t",
    "%s = tensor.expand_shape %t [[0, 1]] output_shape [%i, 3] : !t into tensor<?x3xi64>\n"
    "%e = tensor.extract %s[%c0, %i] : tensor<?x3xi64>",
    "%s = tensor.empty(%i) : !t\n%three = arith.constant 3 : i64\n"
    "%f = linalg.fill ins(%three : i64) outs(%s : !t) -> !t\n%e = tensor.extract %f[%c0] : !t",
    "%s = tensor.pad %t low[%i] high[0] { ^each(%l: index):\n%three = arith.constant 3 : i64\n"
    "tensor.yield %three : i64 } : !t to !t\n%e = tensor.extract %s[%c0] : !t",
    "%v = vector.transfer_read %t[%i], %nine {in_bounds = [true]} : !t, !v\n%e = vector.extract %v[0] : i64 from !v",
    "%v = arith.constant dense<[1, 2, 3, 4]> : !v\n%e = vector.extract %v[%i] : i64 from !v",
    "%s = memref.subview %m[%i] [%i] [1] : !m to memref<?xi64, strided<[1], offset: ?>>\n"
    "%e = memref.load %s[%c0] : memref<?xi64, strided<[1], offset: ?>>",
    "%z = tensor.extract %t[%i] : !t\n%c1 = arith.constant 1 : index\n"
    "%e = scf.for %l = %c0 to %c1 step %c1 iter_args(%old = %nine) -> i64 { scf.yield %z : i64 }",
    "%p = arith.addi %i, %one : index\n%q = affine.apply affine_map<()[d] -> (9 floordiv d)>()[%p]\n"
    "%e = arith.index_cast %q : index to i64",
]


def summing(name, body):
    """Return a function that adds up %e over a triangle, whose inner loop runs only if %n is above 1."""
    prelude = [line for key, line in PRELUDE.items() if key in ("%a", "%nine") and re.search(rf"{key}\b", body)]
    return f"""func.func @{name}(%t: !t, %m: !m, %i: index, %n: index) -> i64 {{
      %c0 = arith.constant 0 : index
      %one = arith.constant 1 : index
      %none = arith.constant 0 : i64
      %r = scf.for %row = %c0 to %n step %one iter_args(%rows = %none) -> i64 {{
        %inner = scf.for %column = %c0 to %row step %one iter_args(%sum = %rows) -> i64 {{
          {" ".join(prelude)} {body}
          %more = arith.addi %sum, %e : i64
          scf.yield %more : i64
        }}
        scf.yield %inner : i64
      }}
      return %r : i64
    }}"""


@pytest.mark.parametrize("after", ["", ",canonicalize,lower-affine,convert-scf-to-cf"])
def test_what_left_a_loop_fails_only_if_the_loop_runs(after):
    cases = "".join(summing(f"f{n}", body) for n, body in enumerate(INVARIANTS))
    calls = "".join(
        f"case {n} {{ %r = func.call @f{n}(%t, %m, %i, %n) : (!t, !m, index, index) -> i64 scf.yield %r : i64 }}"
        for n in range(len(INVARIANTS))
    )
    main = f"""func.func @main(%case: index, %t: !t, %m: !m, %i: index, %n: index) -> i64 {{
      %0 = scf.index_switch %case -> i64 {calls} default {{ %r = arith.constant 0 : i64 scf.yield %r : i64 }}
      return %0 : i64
    }}"""
    plain = to_function(parse(ALIASES + cases + main), "main")
    moved = to_function(parse(ALIASES + cases + main, "loop-invariant-code-motion" + after), "main")
    for case, body in enumerate(INVARIANTS):
        assert moved(case, T, T.copy(), 2, 3) == 9, body
        assert [moved(case, T, T.copy(), i, n) for i in (-1, 2**61) for n in (0, 1)] == [0] * 4, body
        if after and "linalg.fill" in body:  # its element is folded
            continue
        before, now = (failure(function, case, T, T.copy(), -1, 2) for function in (plain, moved))
        assert after or (now.kind, str(now.location)) == (before.kind, str(before.location)), body


def test_what_left_a_loop_does_not_run_wild_in_unchecked_code(backend):
    module = parse(ALIASES + summing("f", INVARIANTS[2]), "loop-invariant-code-motion")
    assert str(module).index("tensor.insert") < str(module).index("scf.for")
    function = to_function(module, check_bounds=False, opt_level=0)
    assert (function(T, T.copy(), 2**40, 1), function(T, T.copy(), 2, 2)) == (0, 3)
    assert backend == "wasm" or "icmp ult" in to_llvm_ir(module)


def test_many_postponed_checks():
    body = "%s0 = arith.constant 0 : i64\n" + "".join(
        f"%k{n} = arith.constant {n} : index\n%x{n} = tensor.extract %t[%k{n}] : !t\n"
        f"%s{n + 1} = arith.addi %s{n}, %x{n} : i64\n"
        for n in range(100)
    )
    function = to_function(parse(ALIASES + summing("f", body.replace("%s100", "%e")), "loop-invariant-code-motion"))
    assert function(np.arange(100, dtype=np.int64), T.copy(), 0, 2) == 4950
    for size in (0, 20, 50, 99):
        assert function(np.arange(size, dtype=np.int64), T.copy(), 0, 1) == 0
        assert failure(function, np.arange(size, dtype=np.int64), T.copy(), 0, 2).kind == "out of bounds"


USES = [
    "%e = memref.load %m[%c0] : !m",
    "affine.store %nine, %m[0] : !m",
    "%s = memref.subview %m[1] [2] [1] : !m to memref<2xi64, strided<[1], offset: 1>>\n"
    "linalg.fill ins(%nine : i64) outs(%s : memref<2xi64, strided<[1], offset: 1>>)",
    "memref.copy %m, %other : !m to !m",
    "%v = vector.mask %mask { vector.transfer_read %m[%c0], %nine : !m, !v } : vector<4xi1> -> !v",
    "%any = memref.cast %m : !m to memref<*xi64>\n%to = memref.cast %other : !m to memref<*xi64>\n"
    "memref.copy %any, %to : memref<*xi64> to memref<*xi64>",
    "func.call @free(%m) : (!m) -> ()",
]


@pytest.mark.parametrize("free", ["func.call @free(%m) : (!m) -> ()", "%new = memref.realloc %m(%size) : !m to !m"])
def test_a_freed_buffer_is_not_taken_for_the_next_at_its_address(free):
    uses = "".join(f"case {n} {{ {use}\nscf.yield }}" for n, use in enumerate(USES))
    text = f"""func.func private @free(%m: !m) {{ memref.dealloc %m : !m  return }}
    func.func @f(%case: index, %frees: i1, %j: index) {{
      {PRELUDE["%c0"]} {PRELUDE["%nine"]} {PRELUDE["%mask"]}
      %m = memref.alloc(%j) : !m
      %size = arith.addi %j, %j : index
      scf.if %frees {{ {free} }}
      %other = memref.alloc(%j) : !m
      scf.index_switch %case {uses} default {{ }}
      return
    }}"""
    function = to_function(parse(ALIASES + text))
    for case, size in itertools.product(range(len(USES)), (4, 1 << 20)):
        function(case, False, size)
        error = failure(function, case, True, size)
        assert error.kind == "use after free" and "op uses a buffer that was freed" in str(error), USES[case]
    function(-1, True, 4)


@pytest.mark.parametrize("space", ["", ", 1"])
def test_a_buffer_that_an_earlier_call_freed(space):
    text = """memref.global @kept : memref<!b> = uninitialized
    func.func @f(%step: index) -> i64 {
      %kept = memref.get_global @kept : memref<!b>
      %x = arith.index_cast %step : index to i64
      %new = memref.alloc() : !b
      memref.store %x, %new[] : !b
      scf.index_switch %step
      case 0 { memref.store %new, %kept[] : memref<!b>  scf.yield }
      case 1 { %old = memref.load %kept[] : memref<!b>  memref.dealloc %old : !b  scf.yield }
      default { }
      %m = memref.load %kept[] : memref<!b>
      %e = memref.load %m[] : !b
      return %e : i64
    }"""
    function = to_function(parse(f"!b = memref<i64{space}>\n{text}"))
    assert [function(0), function(2)] == [0, 0]
    assert [failure(function, step).kind for step in (1, 2, 1)] == ["use after free"] * 3
    assert function(0) == 0


def test_a_module_that_frees_returns_buffers_of_any_rank():
    text = """func.func private @choose(%a: !m, %b: !m, %first: i1) -> memref<*xi64> {
      %kept = arith.select %first, %a, %b : !m
      memref.dealloc %b : !m
      %any = memref.cast %kept : !m to memref<*xi64>
      return %any : memref<*xi64>
    }
    func.func @f(%m: !m, %i: index, %first: i1) -> memref<*xi64> {
      %a = memref.alloc(%i) {alignment = 256} : !m
      %b = memref.alloc(%i) : !m
      memref.copy %m, %a : !m to !m
      %any = call @choose(%a, %b, %first) : (!m, !m, i1) -> memref<*xi64>
      return %any : memref<*xi64>
    }"""
    function = to_function(parse(ALIASES + text))
    for _ in range(3):
        assert np.array_equal(function(T.copy(), len(T), True), T)
        assert failure(function, T.copy(), len(T), False).kind == "use after free"


def test_a_tensor_outlives_the_buffer_that_it_was_read_from():
    text = """func.func @f(%u: !n, %i: index, %j: index) -> !u {
      %m = memref.alloc(%i, %j) : !n
      memref.copy %u, %m : !n to !n
      %t = bufferization.to_tensor %m restrict : !n to !u
      memref.dealloc %m : !n
      return %t : !u
    }"""
    assert np.array_equal(to_function(parse(ALIASES + text))(U.copy(), *U.shape), U)


@llvm_only
def test_a_loop_may_free_more_buffers_than_can_live_at_once():
    text = """func.func private @free(%m: memref<index>) -> index {
      %e = memref.load %m[] : memref<index>
      memref.dealloc %m : memref<index>
      return %e : index
    }
    func.func @f(%n: index) -> index {
      %c0 = arith.constant 0 : index
      %r = affine.for %i = 0 to %n iter_args(%last = %c0) -> index {
        %m = memref.alloc() : memref<index>
        memref.store %i, %m[] : memref<index>
        %e = func.call @free(%m) : (memref<index>) -> index
        affine.yield %e : index
      }
      return %r : index
    }"""
    assert to_function(parse(text))(2**24 + 2) == 2**24 + 1


def test_rounding_up_a_quotient_of_the_least_index_is_right_or_fails(backend):
    body = "%r = affine.apply affine_map<()[s] -> (s ceildiv 4)>()[%i] return %r : index"
    function = to_function(parse(f"func.func @f(%i: index) -> index {{ {body} }}"))
    assert function(LEAST + 1) == -(2**61) + 1
    if backend == "llvm":
        assert failure(function, LEAST).kind == "division by zero"
    else:
        assert function(LEAST) == -(2**61)
