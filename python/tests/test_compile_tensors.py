"""Tensors are values, whatever buffers they get, and those are freed. Random programs are written in Python too."""

import itertools
import random

import numpy as np
import pytest
from backends import backend, to_function  # noqa: F401

from mlirkit import ir


def compiled(text):
    function = to_function(ir.Module.parse("!t = tensor<?xi64>\n" + text, ir.Context()), "f", opt_level=0)
    if hasattr(function, "_guard"):
        function._guard._release = lambda *_: pytest.fail("the code left a buffer for the runtime to free")
    return function


class Writer:
    """Writes one function of two tensors of four elements and a count. A scope lists the tensors that it sees."""

    def __init__(self, rng, name, callees, mlir, python):
        self.rng, self.callees, self.mlir, self.python = rng, callees, mlir, python
        self.numbers, self.depth = itertools.count(), 0
        self.emit(f"func.func @{name}(%a: !t, %b: !t, %n: index) -> (!t, !t) {{", f"def {name}(a, b, n):")
        self.depth = 1
        for n in range(5):
            self.emit(f"%c{n} = arith.constant {n} : index")
        x, y = self.body(["a", "b"], has_branches=True)
        self.emit(f"return %{x}, %{y} : !t, !t }}", f"return {x}, {y}")

    def emit(self, mlir, python=None):
        self.mlir.append(mlir)
        if python:
            self.python.append(" " * self.depth + python)

    def names(self, count):
        return [f"v{next(self.numbers)}" for _ in range(count)]

    def body(self, scope, has_branches=False):
        """Write some statements, and return two tensors."""
        scope = list(scope)
        simple = [self.add, self.subtract, self.insert, self.insert, self.move, self.constant, self.select, self.call]
        nested = [self.for_, self.for_, self.while_, self.if_] + [self.loop_of_branches, self.diamond] * has_branches
        for _ in range(self.rng.randint(1, 4)):
            write = self.rng.choice(simple + nested * (self.depth < 3))
            scope += write(scope, *self.two(scope), *self.names(2))
        return self.two(scope)

    def two(self, scope):
        return [self.rng.choice(scope[-self.rng.choice([1, 2, 2, 4, 100]) :]) for _ in range(2)]

    def condition(self, tensor):
        (c,) = self.names(1)
        self.emit(f"%e{c} = tensor.extract %{tensor}[%c1] : !t\n%{c} = arith.trunci %e{c} : i64 to i1")
        self.emit("", f"{c} = {tensor}[1] % 2")
        return c

    def add(self, scope, x, y, r, s):
        self.emit(f"%{r} = arith.addi %{x}, %{y} : !t", f"{r} = {x} + {y}")
        return [r]

    def subtract(self, scope, x, y, r, s):
        self.emit(f"%{s} = tensor.empty(%c4) : !t", f"{r} = {x} - {y}")
        self.emit(f"%{r} = linalg.sub ins(%{x}, %{y} : !t, !t) outs(%{s} : !t) -> !t")
        return [r]

    def insert(self, scope, x, y, r, s):
        i, j = self.rng.randrange(4), self.rng.randrange(4)
        self.emit(f"%{s} = tensor.extract %{x}[%c{i}] : !t", f"{r} = {y}.copy()")
        self.emit(f"%{r} = tensor.insert %{s} into %{y}[%c{j}] : !t", f"{r}[{j}] = {x}[{i}]")
        return [r]

    def move(self, scope, x, y, r, s):
        i, j = self.rng.randrange(2), self.rng.randrange(2)
        self.emit(f"%{s} = tensor.extract_slice %{x}[{i}] [3] [1] : !t to tensor<3xi64>", f"{r} = {y}.copy()")
        self.emit(f"%{r} = tensor.insert_slice %{s} into %{y}[{j}] [3] [1] : tensor<3xi64> into !t")
        self.emit("", f"{r}[{j}:{j + 3}] = {x}[{i}:{i + 3}]")
        return [r]

    def constant(self, scope, x, y, r, s):
        values = self.rng.sample(range(99), 4)
        self.emit(f"%{s} = arith.constant dense<{values}> : tensor<4xi64>", f"{r} = np.int64({values})")
        self.emit(f"%{r} = tensor.cast %{s} : tensor<4xi64> to !t")
        return [r]

    def select(self, scope, x, y, r, s):
        c = self.condition(x)
        self.emit(f"%{r} = arith.select %{c}, %{x}, %{y} : !t", f"{r} = {x} if {c} else {y}")
        return [r]

    def call(self, scope, x, y, r, s):
        if not self.callees:
            return []
        f = self.rng.choice(self.callees)
        self.emit(f"%{r}, %{s} = func.call @{f}(%{x}, %{y}, %n) : (!t, !t, index) -> (!t, !t)")
        self.emit("", f"{r}, {s} = {f}({x}, {y}, n)")
        return [r, s]

    def nest(self, scope, end, *results, **options):
        self.depth += 1
        x, y = self.body(scope, **options)
        self.emit(end.replace("VALUES", f"%{x}, %{y} : !t, !t"), f"{', '.join(results)} = {x}, {y}")
        self.depth -= 1

    def if_(self, scope, x, y, r, s):
        c = self.condition(x)
        self.emit(f"%{r}, %{s} = scf.if %{c} -> (!t, !t) {{", f"if {c}:")
        self.nest(scope, "scf.yield VALUES", r, s)
        self.emit("} else {", "else:")
        self.nest(scope, "scf.yield VALUES }", r, s)
        return [r, s]

    def diamond(self, scope, x, y, r, s):
        c = self.condition(x)
        self.emit(f"cf.cond_br %{c}, ^then{r}, ^else{r}\n^then{r}:", f"if {c}:")
        self.nest(scope, f"cf.br ^end{r}(VALUES)", r, s, has_branches=True)
        self.emit(f"^else{r}:", "else:")
        self.nest(scope, f"cf.br ^end{r}(VALUES)\n^end{r}(%{r}: !t, %{s}: !t):", r, s, has_branches=True)
        return [r, s]

    def loop(self, scope, p, q, end, **options):
        """Write the rest of a loop, whose body starts with the tensors p and q and sets them."""
        self.depth += 1
        x, y = self.body([*scope, p, q], **options)
        self.emit(end.format(f"%{x}, %{y}"), f"{p}, {q} = {x}, {y}")
        self.depth -= 1

    def for_(self, scope, x, y, r, s):
        p, q, i = self.names(3)
        self.emit(f"%{r}, %{s} = scf.for %{i} = %c0 to %n step %c1", f"{p}, {q} = {x}, {y}")
        self.emit(f"iter_args(%{p} = %{x}, %{q} = %{y}) -> (!t, !t) {{", "for _ in range(n):")
        self.loop(scope, p, q, "scf.yield {} : !t, !t }}")
        self.emit("", f"{r}, {s} = {p}, {q}")
        return [r, s]

    def while_(self, scope, x, y, r, s):
        p, q, i = self.names(3)
        self.emit(f"%n{i}, %{r}, %{s} = scf.while (%{i} = %c0, %{p} = %{x}, %{q} = %{y})", f"{p}, {q} = {x}, {y}")
        self.emit(
            f": (index, !t, !t) -> (index, !t, !t) {{ %more{i} = index.cmp slt(%{i}, %n)", f"for {i} in range(n + 1):"
        )
        self.loop(scope, p, q, f"scf.condition(%more{i}) %{i}, {{}} : index, !t, !t")
        self.emit(f"}} do {{ ^body(%{i}: index, %{p}: !t, %{q}: !t):", f" if {i} == n: break")
        self.loop(scope, p, q, f"%next{i} = index.add %{i}, %c1\nscf.yield %next{i}, {{}} : index, !t, !t")
        self.emit("}", f"{r}, {s} = {p}, {q}")
        return [r, s]

    def loop_of_branches(self, scope, x, y, r, s):
        (i,) = self.names(1)
        self.emit(f"cf.br ^loop{i}(%c0, %{x}, %{y} : index, !t, !t)", f"{r}, {s} = {x}, {y}")
        self.emit(f"^loop{i}(%{i}: index, %{r}: !t, %{s}: !t):", "for _ in range(n):")
        self.emit(f"%more{i} = index.cmp slt(%{i}, %n)\n%next{i} = index.add %{i}, %c1")
        self.emit(f"cf.cond_br %more{i}, ^body{i}, ^end{i}\n^body{i}:")
        self.loop(scope, r, s, f"cf.br ^loop{i}(%next{i}, {{}} : index, !t, !t)\n^end{i}:", has_branches=True)
        return [r, s]


def program(seed):
    """Return the text of a module with @f, and the same function in Python."""
    rng, mlir, python = random.Random(seed), [], []
    for name, callees in (("g", []), ("f", ["g"])):
        Writer(rng, name, callees, mlir, python)
    scope = {"np": np}
    exec("\n".join(python), scope)
    return "\n".join(filter(None, mlir)), scope["f"]


@pytest.mark.parametrize("seed", range(8))
def test_a_random_program(seed):
    text, model = program(seed)
    function = compiled(text)
    for n, first in itertools.product(range(4), range(2)):
        a, b = np.int64([3, first, 5, 7]), np.int64([100, 201, 300, 400])
        expected = np.array(model(a, b, n))
        assert np.array_equal(function(a, b, n), expected), text
        assert (list(a), list(b)) == ([3, first, 5, 7], [100, 201, 300, 400])


@pytest.mark.parametrize("yielded", ["%sum, %sum", "%folded, %sum", "%sum, %same", "%b, %sum"])
@pytest.mark.parametrize("loop", ["for", "while"])
def test_a_loop_writes_to_what_it_yielded(loop, yielded):
    body = """%e = tensor.extract %p[%c0] : !t
      %twice = arith.addi %e, %e : i64
      %w = tensor.insert %twice into %p[%c0] : !t
      %empty = tensor.empty(%c1) : !t
      %sum = linalg.add ins(%w, %q : !t, !t) outs(%empty : !t) -> !t
      %same = tensor.extract_slice %sum[0] [%c1] [1] : !t to !t
      %seven = arith.constant dense<7> : tensor<1xi64>
      %part = tensor.insert_slice %seven into %seven[0] [1] [1] : tensor<1xi64> into tensor<1xi64>
      %folded = tensor.cast %part : tensor<1xi64> to !t"""
    if loop == "for":
        text = f"""%r, %s = scf.for %i = %c0 to %n step %c1 iter_args(%p = %a, %q = %a) -> (!t, !t) {{
          {body} scf.yield {yielded} : !t, !t }}"""
    else:
        text = f"""%k, %s = scf.while (%i = %c1, %p = %a, %q = %a) : (index, !t, !t) -> (index, !t) {{
          {body}
          %more = index.cmp slt(%i, %n)
          scf.condition(%more) %i, %sum : index, !t
        }} do {{ ^body(%i: index, %sum: !t):
          %next = index.add %i, %c1
          {body[body.index("%same") :]} scf.yield %next, {yielded} : index, !t, !t }}"""
    function = compiled(f"""func.func @f(%a: !t, %b: !t, %n: index) -> !t {{
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      {text} return %s : !t }}""")
    p = q = 1
    for _ in range(4):
        q = 2 * p + q
        p = {"%folded": 7, "%b": 100}.get(yielded.partition(",")[0], q)
    b = np.int64([100])
    assert (function([1], b, 4), b) == (q, 100)


def test_a_write_in_another_block_leaves_an_argument_as_it_was():
    function = compiled("""
    func.func private @g(%a: !t, %x: i64) -> (!t, !t) {
      cf.br ^next
    ^next:
      %zero = index.constant 0
      %b = tensor.insert %x into %a[%zero] : !t
      return %b, %a : !t, !t
    }
    func.func @f(%a: !t, %x: i64) -> (!t, !t) {
      %twice = arith.addi %a, %a : !t
      %r:2 = call @g(%twice, %x) : (!t, i64) -> (!t, !t)
      return %r#0, %r#1 : !t, !t
    }""")
    assert np.array_equal(function([1, 2], 9), [[9, 4], [2, 4]])


def test_memrefs_beside_tensors():
    function = compiled("""
    !view = memref<1xi64, strided<[1], offset: 1>>
    func.func private @second(%m: memref<?xi64>) -> !view {
      %view = memref.subview %m[1] [1] [1] : memref<?xi64> to !view
      return %view : !view
    }
    func.func private @scratch() -> memref<4xi64> {
      %m = memref.alloc() : memref<4xi64>
      return %m : memref<4xi64>
    }
    func.func @f(%t: !t, %m: memref<?xi64>, %x: i64) -> !t {
      %zero = index.constant 0
      %unused = call @scratch() : () -> memref<4xi64>
      %view = call @second(%m) : (memref<?xi64>) -> !view
      memref.store %x, %view[%zero] : !view
      %twice = arith.addi %t, %t : !t
      bufferization.dealloc_tensor %t : !t
      return %twice : !t
    }""")
    both = np.int64([1, 2])
    assert (list(function(both, both, 9)), list(both)) == ([2, 4], [1, 9])


def test_tensors_in_another_memory_space():
    function = compiled("""
    func.func @f(%n: index) -> i64 {
      %zero = index.constant 0
      %one = index.constant 1
      %three = arith.constant 3 : i64
      %new = bufferization.alloc_tensor(%one) {memory_space = 1} : !t
      %first = linalg.fill ins(%three : i64) outs(%new : !t) -> !t
      %last = scf.for %i = %zero to %n step %one iter_args(%p = %first) -> !t {
        %empty = bufferization.alloc_tensor(%one) {memory_space = 1} : !t
        %twice = linalg.add ins(%p, %p : !t, !t) outs(%empty : !t) -> !t
        scf.yield %twice : !t
      }
      %e = tensor.extract %last[%zero] : !t
      return %e : i64
    }""")
    assert function(4) == 48


# Each runs BODY for %i from 0 to 4, and makes %r of its values of %e.
REPEATED = {
    "generate": "%r = tensor.generate %four { ^each(%i: index): BODY tensor.yield %e : i64 } : !t",
    "pad": """%none = tensor.empty(%zero) : !t
        %r = tensor.pad %none low[0] high[%four] { ^each(%i: index): BODY tensor.yield %e : i64 } : !t to !t""",
    "generic": """%r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
        outs(%a : !t) { ^each(%old: i64): %i = linalg.index 0 : index BODY linalg.yield %e : i64 } -> !t""",
    "parallel": """%m = memref.alloc(%four) : memref<?xi64>
        affine.parallel (%i) = (0) to (4) { BODY memref.store %e, %m[%i] : memref<?xi64> }
        %r = bufferization.to_tensor %m restrict : memref<?xi64> to !t""",
}


@pytest.mark.parametrize("loop", REPEATED)
@pytest.mark.parametrize("beside", ["", "vector.multi_reduction <add>, %v, %nine [0] : vector<2xi64> to i64"])
def test_each_run_of_a_body_sees_a_tensor_from_outside_unchanged(loop, beside):
    body = "%changed = tensor.insert %nine into %twice[%i] : !t\n%e = tensor.extract %changed[%zero] : !t\n"
    f = compiled(f"""func.func @f(%a: !t) -> !t {{
      %zero = arith.constant 0 : index
      %four = arith.constant 4 : index
      %nine = arith.constant 9 : i64
      %v = vector.broadcast %nine : i64 to vector<2xi64>
      {beside}
      %twice = arith.addi %a, %a : !t
      {REPEATED[loop].replace("BODY", body)}
      return %r : !t
    }}""")
    assert list(f([1, 2, 3, 4])) == [9, 2, 2, 2]


def test_a_write_to_a_slice_that_repeats_one_element():
    f = compiled("""func.func @f(%a: !t, %stride: index) -> tensor<3xi64> {
      %nine = arith.constant 9 : i64
      %twice = arith.addi %a, %a : !t
      %slice = tensor.extract_slice %twice[1] [3] [%stride] : !t to tensor<3xi64>
      %r = tensor.insert %nine into %slice[%stride] : tensor<3xi64>
      return %r : tensor<3xi64>
    }""")
    assert [list(f([1, 2, 3, 4], stride)) for stride in (0, 1)] == [[9, 4, 4], [4, 9, 8]]


def test_operands_that_prove_to_be_one_tensor():
    f = compiled("""func.func @f(%a: !t) -> !t {
      %same = tensor.cast %a : !t to !t
      %r = arith.xori %a, %same : !t
      return %r : !t
    }""")
    assert list(f([1, 2, 3])) == [0, 0, 0]
