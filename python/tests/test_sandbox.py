"""What the WebAssembly back end promises around a call: limits, interruption, threads, memory and its files."""

import gc
import json
import os
import re
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from mlirkit import ir
from mlirkit._compile.sandbox import program
from mlirkit.compile import RunError, to_function, to_wasm

ROOT = Path(__file__).parents[2]
CONSTANTS = "%c0 = index.constant 0\n %c1 = index.constant 1"


def parse(text):
    return ir.Module.parse(text.replace("CONSTANTS", CONSTANTS), ir.Context())


def compiled(text, **options):
    return to_function(parse(text), "f", backend="wasm", **options)


def failure(function, *arguments):
    with pytest.raises(RunError) as caught:
        function(*arguments)
    return caught.value


def memory_of(function):
    return max(size for (number, _), (_, size) in program._idle.items() if number == function._program._number)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("%r = call @puts(%i) : (index) -> index", "'func.call' op needs the native function @puts"),
        ("%r = arith.index_cast %i : index to i65", "'arith.index_cast' op needs the type i65"),
        ("%r = arith.constant 1.0 : f128", "'arith.constant' op needs the type f128"),
        ("%r = llvm.mlir.constant(1) : i64", "'llvm.mlir.constant' op cannot be compiled"),
        ("%r = memref.get_global @outside : memref<i8>", "defined outside of the module"),
        ("%r = memref.get_global @huge : memref<5000000000xi8>", "more data than the 1 GiB"),
    ],
)
def test_what_needs_llvm_is_refused_with_its_place(body, message):
    module = parse(f"""func.func private @puts(index) -> index
    memref.global @outside : memref<i8>
    memref.global @huge : memref<5000000000xi8> = dense<1>
    func.func @other() {{ return }}
    func.func @f(%i: index) {{ {body} loc("model.py":7:3) return }}""")
    before = str(module)
    with pytest.raises(ir.MLIRError, match=f'{message}.*backend="llvm"') as caught:
        to_function(module, "f", backend="wasm")
    assert caught.value.error_diagnostics[0].location.start_line == 7
    assert to_function(module, "other", backend="wasm")() is None
    assert str(module) == before


NESTS = {
    "scf.for %i$ = %c0 to %n step %c1 {": "}",
    "scf.if %yes {": "}",
    "scf.execute_region {": "scf.yield }",
    "scf.while : () -> () { scf.condition(%no) } do {": "scf.yield }",
    'linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} '
    "outs(%m : memref<1xi1>) { ^each(%x$: i1):": "linalg.yield %yes : i1 }",
}


@pytest.mark.parametrize("start", NESTS, ids=lambda text: text.split()[0])
def test_the_deepest_nesting(start):
    function = compiled(f"""func.func @f(%n: index, %yes: i1, %no: i1, %m: memref<1xi1>) {{ CONSTANTS
      {" ".join(start.replace("$", str(level)) for level in range(245))} {NESTS[start] * 245} return }}""")
    assert function(1, True, False, np.zeros(1, bool)) is None


def test_more_loops_than_that_are_refused():
    counters, bounds = ", ".join(f"%i{n}" for n in range(3000)), ", ".join(["%n"] * 3000)
    with pytest.raises(ir.MLIRError, match="nest too deeply"):
        compiled(f"func.func @f(%n: index) {{ scf.forall ({counters}) in ({bounds}) {{ }} return }}")


def test_wrong_options():
    module = parse("func.func @f() { return }")
    with pytest.raises(ValueError, match="backend must be"):
        to_function(module, backend="cuda")
    assert type(to_function(module, shared_libs=iter([]))) is type(to_function(module, backend="wasm"))
    with pytest.raises(ValueError, match="cannot call shared_libs"):
        to_function(module, backend="wasm", shared_libs=["libm.so.6"])


def test_memory_has_a_limit_and_a_failed_call_leaves_nothing():
    function = compiled("""func.func @f(%n: index, %i: index, %m: memref<?xi8>) -> i8 {
      %t = tensor.empty(%n) : tensor<?xi8>
      %one = arith.constant 1 : i8
      %u = tensor.insert %one into %t[%i] : tensor<?xi8>
      %e = tensor.extract %u[%i] : tensor<?xi8>
      return %e : i8
    }""")
    small = np.zeros(1, np.int8)
    assert 'backend="llvm"' in str(failure(function, 1 << 32, 0, small))
    for _ in range(100):
        assert failure(function, 1 << 20, -1, small).kind == "out of bounds"
    assert function(1 << 20, 5, small) == 1
    assert memory_of(function) < 4 << 20
    tensors = compiled("func.func @f(%t: tensor<?x?xi16>) { return }")
    if sys.maxsize > 1 << 32:
        assert 'backend="llvm"' in str(failure(tensors, np.broadcast_to(np.int16(0), (1 << 20, 1 << 20))))
        assert function(3 << 30, (3 << 30) - 1, small) == 1


def test_idle_sandboxes_are_few():
    functions = [compiled("func.func @f() { return }") for _ in range(20)]
    assert [function() for function in functions] == [None] * 20
    assert len(program._idle) == 16
    del functions
    gc.collect()
    assert not program._idle


UPDATES = """func.func @f(%t: tensor<?xi64>, %n: index) -> tensor<?xi64> {
  CONSTANTS
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%x = %t) -> tensor<?xi64> {
    %part = tensor.extract_slice %x[%i] [2] [1] : tensor<?xi64> to tensor<2xi64>
    %twice = arith.addi %part, %part : tensor<2xi64>
    %scratch = memref.alloc() : memref<1000xi64>
    %odd = index.casts %i : index to i1
    %y = scf.if %odd -> tensor<?xi64> {
      %z = func.call @put(%twice, %x, %i) : (tensor<2xi64>, tensor<?xi64>, index) -> tensor<?xi64>
      scf.yield %z : tensor<?xi64>
    } else {
      scf.yield %x : tensor<?xi64>
    }
    %size = tensor.dim %x, %c0 : tensor<?xi64>
    scf.yield %y : tensor<?xi64>
  }
  return %r : tensor<?xi64>
}
func.func private @put(%part: tensor<2xi64>, %x: tensor<?xi64>, %i: index) -> tensor<?xi64> {
  cf.br ^next
^next:
  %z = tensor.insert_slice %part into %x[%i] [2] [1] : tensor<2xi64> into tensor<?xi64>
  return %z : tensor<?xi64>
}"""


def test_a_loop_updates_its_tensor_in_place_and_frees_the_rest():
    function, x = compiled(UPDATES), np.arange(1 << 20, dtype=np.int64)
    assert_array_equal(function(x, len(x) - 1), [*(2 * x[:-1]), x[-1]])
    assert memory_of(function) < 2 * x.nbytes  # so it was never copied


def test_a_freed_buffer_cannot_be_used():
    function = compiled("""func.func private @free(%m: memref<4xi8>) { memref.dealloc %m : memref<4xi8> return }
    func.func @f(%when: index) -> i8 {
      CONSTANTS
      %c3 = index.constant 3
      %m = memref.alloc() : memref<4xi8>
      %seven = arith.constant 7 : i8
      scf.for %i = %c0 to %c3 step %c1 {
        memref.store %seven, %m[%i] : memref<4xi8>
        %now = index.cmp eq(%i, %when)
        scf.if %now { func.call @free(%m) : (memref<4xi8>) -> () }
      }
      %other = memref.alloc() : memref<4xi8>
      %e = memref.load %m[%c0] : memref<4xi8>
      return %e : i8
    }""")
    errors = [failure(function, when) for when in (0, 2)]
    assert [(e.kind, re.search(r"memref\.\w+", str(e))[0]) for e in errors] == [
        ("use after free", "memref.store"),
        ("use after free", "memref.load"),
    ]
    assert function(3) == 7


def test_unchecked_code_stays_in_its_sandbox():
    function = compiled(
        """!view = memref<?xi64, strided<[1], offset: ?>>
    func.func @f(%m: memref<?xi64>, %at: index, %offset: index, %size: index) -> !view {
      %x = index.casts %at : index to i64
      %y = arith.divsi %x, %x : i64
      memref.store %y, %m[%at] : memref<?xi64>
      %view = memref.subview %m[%offset] [%size] [1] : memref<?xi64> to !view
      return %view : !view
    }""",
        check_bounds=False,
    )
    around = np.zeros(12, np.int64)
    assert failure(function, around[4:8], 0, 0, 1).kind == "division by zero"
    for arguments in [(1 << 27, 0, 1), (5, 1 << 27, 1), (-1, 0, 1 << 40), (-2, 0, -1)]:
        assert failure(function, around[4:8], *arguments).kind == "out of bounds"
    assert list(function(around[4:8], 1, 0, 2)) == [0, 1]
    assert np.flatnonzero(around).tolist() == [5]


SHIFT = """!m = memref<?xi64, strided<[?], offset: ?>>
func.func @f(%from: !m, %to: !m) {
  linalg.add ins(%from, %to : !m, !m) outs(%to : !m)
  return
}"""


@pytest.mark.parametrize("slices", ["[:-1] [1:]", "[1:] [:-1]", "[::-1] [:]", "[::2] [1::2]", "[:] [:]", "[:9] [::2]"])
def test_memrefs_that_overlap_see_each_other_s_writes(slices):
    found, expected = np.arange(18, dtype=np.int64), np.arange(18, dtype=np.int64)
    source, target = (eval(f"x{each}", {"x": expected}) for each in slices.split())
    for i in range(len(target)):
        target[i] += source[i]
    compiled(SHIFT)(*(eval(f"x{each}", {"x": found}) for each in slices.split()))
    assert_array_equal(found, expected)


def test_a_column_takes_no_more_room_than_its_elements():
    function, matrix = compiled(SHIFT), np.zeros((5, 1 << 21), np.int64)
    function(np.arange(5, dtype=np.int64), matrix[::-1, 7])
    assert (list(matrix[:, 7]), memory_of(function) < 1 << 20) == ([4, 3, 2, 1, 0], True)


COUNT = """memref.global @calls : memref<i64> = dense<0>
func.func @f(%m: memref<?xi64>, %at: index, %n: index) {
  CONSTANTS
  %one = arith.constant 1 : i64
  scf.for %i = %c0 to %n step %c1 { %old = memref.atomic_rmw addi %one, %m[%at] : (i64, memref<?xi64>) -> i64 }
  GLOBAL
  return
}"""
GLOBAL = """%calls = memref.get_global @calls : memref<i64>
  %before = memref.atomic_rmw addi %one, %calls[] : (i64, memref<i64>) -> i64
  memref.store %before, %m[%c0] : memref<?xi64>"""


def test_threads_lose_no_write_to_an_array_or_a_global():
    plain, stateful = compiled(COUNT.replace("GLOBAL", "")), compiled(COUNT.replace("GLOBAL", GLOBAL))
    shared, own = np.zeros(4, np.int64), np.zeros((40, 2), np.int64)
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda n: plain(shared, n % 4, 10**6), range(40)))
        list(threads.map(lambda row: stateful(row, 1, 10**6), own))
    assert (list(shared), sorted(own[:, 0])) == ([10**7] * 4, list(range(40)))


ENDLESS = {
    "for": "scf.for %i = %c0 to %n step %c1 { scf.for %j = %c0 to %n step %c1 { } }",
    "while": "scf.while : () -> () { %more = index.cmp ne(%n, %c0) scf.condition(%more) } do { scf.yield }",
    "branch": "cf.br ^again ^again: %more = index.cmp ne(%n, %c0) cf.cond_br %more, ^again, ^end ^end:",
    "calls": """%more = index.cmp ne(%n, %c0)
        scf.if %more { %most = index.constant 99 %less = index.sub %n, %c1 %next = index.minu %less, %most
          func.call @f(%next, %m) : (index, memref<i64>) -> ()
          func.call @f(%next, %m) : (index, memref<i64>) -> () }""",
    "fused": """%most = index.constant 1000000000000000 %size = index.minu %n, %most
        %t = tensor.splat %one[%size] : tensor<?xi64> %start = tensor.splat %one : tensor<i64>
        %u = arith.muli %t, %t : tensor<?xi64>
        %r = linalg.reduce { arith.addi } ins(%u : tensor<?xi64>) outs(%start : tensor<i64>) dimensions = [0]""",
    "linalg": """%most = index.constant 100000 %size = index.minu %n, %most
        %t = tensor.empty(%size) : tensor<?xf32> %start = tensor.empty() : tensor<f32>
        %r = linalg.generic {iterator_types = ["reduction", "reduction", "reduction"], indexing_maps = [
          affine_map<(i, j, k) -> (i)>, affine_map<(i, j, k) -> (j)>, affine_map<(i, j, k) -> (k)>,
          affine_map<(i, j, k) -> ()>]} ins(%t, %t, %t : tensor<?xf32>, tensor<?xf32>, tensor<?xf32>)
          outs(%start : tensor<f32>) { ^each(%a: f32, %b: f32, %c: f32, %d: f32):
          linalg.yield %c : f32 } -> tensor<f32>""",
}


@pytest.mark.skipif(sys.platform in ("win32", "emscripten"), reason="needs timers")
@pytest.mark.parametrize("loop", ENDLESS)
def test_a_signal_stops_an_endless_loop(loop):
    function = compiled(f"""func.func @f(%n: index, %m: memref<i64>) {{ CONSTANTS
      %one = arith.constant 1 : i64
      memref.store %one, %m[] : memref<i64>
      {ENDLESS[loop]}
      return }}""")
    previous = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        for _ in range(2):
            written = np.zeros((), np.int64)
            function(0, np.zeros((), np.int64))
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.05)
            with pytest.raises(KeyboardInterrupt):
                function(1 << 62, written)
            assert written == 1
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)


def test_an_error_of_the_output_ends_the_call(monkeypatch):
    function = compiled("""func.func @f(%n: index) { CONSTANTS
      vector.print str "started"
      scf.for %i = %c0 to %n step %c1 { }
      return }""")
    with open(os.devnull, "w") as closed:
        monkeypatch.setattr(sys, "stdout", closed)
    with pytest.raises(ValueError, match="closed file"):
        function(1 << 62)


def test_printing_goes_to_python_s_output_even_before_a_fault(capsys):
    function = compiled("""func.func @f(%n: index) { CONSTANTS
      scf.for %i = %c0 to %n step %c1 { vector.print str "é€" }
      %ok = index.cmp ne(%n, %c1)
      cf.assert %ok, "one"
      return }""")
    function(2000)
    failure(function, 1)
    assert capsys.readouterr().out == "é€" * 2001


def test_exec(tmp_path):
    def run(text, *options):
        (tmp_path / "a.mlir").write_text(text)
        command = [sys.executable, "-m", "mlirkit", "exec", *(options or ["a.mlir"])]
        environment = {**os.environ, "MLIRKIT_LLVM_BIN": os.devnull, "PYTHONPATH": str(ROOT / "python")}
        done = subprocess.run(command, input=text, capture_output=True, text=True, cwd=tmp_path, env=environment)
        return done.returncode, done.stdout, done.stderr

    programs = ROOT / "core/exec/compile/testdata"
    assert run((programs / "control.mlir").read_text()) == (0, (programs / "control.out").read_text(), "")
    failing = 'func.func @go() { vector.print str "a" %no = arith.constant false cf.assert %no, "b" return }'
    assert run(failing, "-", "-e", "go") == (1, "a", 'mlirkit exec: an assertion failed in @go: b, at loc("-":1:67)\n')
    for text, options, message in [
        (failing, (), "no function 'main'"),
        ("func.func @main(%x: i8) { return }", (), "takes arguments"),
        ("func.func @main() {", (), "a.mlir"),
        ("", ("absent.mlir",), "absent.mlir"),
    ]:
        code, printed, error = run(text, *options)
        assert (code, printed, message in error, "Traceback" in error) == (1, "", True, False), error


def test_the_manual_s_host_runs_a_standalone_module(tmp_path):
    from conftest import find_tool

    manual = (ROOT / "docs/wasm.md").read_text("utf-8")
    source, script, shown = (re.search(f"```{kind}\n(.*?)```", manual, re.S)[1] for kind in ("mlir", "js", "text"))
    wasm = to_wasm(parse(source))
    assert json.loads(re.search("```json\n(.*?)```", manual, re.S)[1]).items() <= program._description(wasm).items()
    (tmp_path / "square.wasm").write_bytes(wasm)
    (tmp_path / "host.mjs").write_text(script)
    assert subprocess.run([find_tool("node"), "host.mjs"], capture_output=True, text=True, cwd=tmp_path).stdout == shown
