"""Comparisons mark the operations that were edited, and a trace has one for each pass."""

import random
import re

import pytest
from test_display import Page, chain, changed_lines, page_of

import mlirkit
from mlirkit import ir
from mlirkit.passmanager import PassManager

LOADS = """
func.func @f(%A: memref<f32>, %B: memref<f32>) -> f32 {
  %a = memref.load %A[] : memref<f32>
  %a2 = memref.load %A[] : memref<f32>
  %b = memref.load %B[] : memref<f32>
  %p = arith.mulf %a, %a2 : f32
  %s = arith.addf %p, %b : f32
  return %s : f32
}
"""


def test_cse_deletes_the_second_load(context):
    module = ir.Module.parse(LOADS)
    before = str(module)
    PassManager.parse("builtin.module(cse)").run(module)
    diff = mlirkit.diff(before, module)
    assert changed_lines(diff) == ["4-", "6-", "5+"]
    assert page_of(diff).changes == [("del", "%1"), ("ins", "%0")]
    assert [line[0] + line.split()[3] for line in repr(diff).split("\n")[3:] if line[0] != " "] == [
        "-memref.load",
        "-arith.mulf",
        "+arith.mulf",
    ]


def test_of_two_equal_operations_the_unused_one_is_deleted(context):
    before = LOADS.replace("%a, %a2", "%a2, %a2")
    after = re.sub(".*%a = .*\n", "", before)
    assert changed_lines(mlirkit.diff(ir.Module.parse(before), ir.Module.parse(after))) == ["3-"]


def test_a_moved_operation_is_marked_without_its_users(context):
    lines = LOADS.split("\n")
    moved = "\n".join([*lines[:2], lines[4], *lines[2:4], *lines[5:]])
    assert changed_lines(mlirkit.diff(ir.Module.parse(LOADS), ir.Module.parse(moved))) == ["3+", "5-"]


def test_renumbered_blocks_and_aliases_are_no_change():
    text = "#map{0} = affine_map<() -> ()>\nt.f {{\n  t.br ^bb{0} {{m = #map{0}}}\n^bb{0}:\n  t.end\n}}"
    assert page_of(mlirkit.diff(text.format(1), text.format(2))).text == "Only the names of values differ."


def test_an_alias_in_the_type_of_a_blocks_argument_is_a_use():
    text = "!a = i8\n!b = i16\nt.f {{\n^bb0(%x: {0}):\n  t.use %x : {0}\n}}"
    assert changed_lines(mlirkit.diff(text.format("!a"), text.format("!b"))) == ["4-", "4+", "5-", "5+"]


@pytest.mark.parametrize("body", ["{}", "<a -> b>, {}: i8", '">", ({})', "a\n{} {{\n}}\n"])
@pytest.mark.parametrize(
    "line",
    [
        "t.op attributes {{a = #t.a<{}>}} {{\n}}",
        "t.op attributes {{a = #t<{}>}} {{\n}}",
        "t.op : tensor<4x!t.a<{}>> {{\n}}",
        "t.op {{\n^bb0(%z: !t.a<{}>):\n}}",
        "t.op {{a = #t.a<{}>}}",
    ],
)
@pytest.mark.parametrize("names", [("%x", "%y"), ("%0", "%1"), ("^bb1", "^bb2")])
def test_a_name_in_an_unregistered_attribute_or_type_is_only_text(line, body, names):
    def text(number, name):
        inner = line.format(body.format(name))
        return f"func.func @f() {{\n%{number} = t.make\n{inner}\nt.use %{number}\n^bb{number + 1}:\n}}"

    changed = mlirkit.diff(text(0, names[0]), text(1, names[1]))
    assert [mark[-1] for mark in changed_lines(changed)] == ["-", "+"]
    assert [tag for tag, _ in page_of(changed).changes] == ["del", "ins"]
    assert not changed_lines(mlirkit.diff(text(0, names[0]), text(1, names[0])))


LOOPS = """
func.func @f(%c: i1, %d: i1, %m: index, %n: index, %A: memref<4xf32>, %B: memref<4xf32>) {
  scf.if %c {
    memref.copy %A, %B : memref<4xf32> to memref<4xf32>
  }
  scf.for %i = %m to %n step %m {
    memref.prefetch %A[%i], read, locality<3>, data : memref<4xf32>
  }
  scf.forall (%i, %j) in (%m, 4) {
    memref.prefetch %A[%j], read, locality<3>, data : memref<4xf32>
  }
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%A : memref<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}
"""


@pytest.mark.parametrize(("index", "argument"), [(0, 1), (1, 3), (2, 3), (3, 5)])
def test_an_inner_operation_shows_a_change_to_an_operand_from_outside(context, index, argument):
    block = ir.Module.parse(LOOPS).body.operations[0].entry_block
    op = block.operations[index]
    before = str(op)
    op.operands[0] = block.arguments[argument]
    assert changed_lines(mlirkit.diff(before, op)) == ["1-", "1+"]
    assert [tag for tag, _ in page_of(mlirkit.diff(before, op)).changes] == ["del", "ins"]
    renumbered = re.sub(r"%arg([6-9])", r"%arg1\1", before)
    assert not changed_lines(mlirkit.diff(before, renumbered))


def test_an_erased_argument_is_marked_without_the_users_of_the_others(context):
    text = """func.func @f({}%a: i32, %b: i32) -> i32 {{
      cf.br ^next({}%a : {}i32)
    ^next({}%x: i32):
      %y = arith.subi %x, %b : i32
      %z = arith.muli %y, %a : i32
      return %z : i32
    }}"""
    more = ir.Module.parse(text.format("%unused: i32, ", "%b, ", "i32, ", "%dead: i32, "))
    fewer = ir.Module.parse(text.format("", "", "", ""))
    for diff in (mlirkit.diff(more, fewer), mlirkit.diff(fewer, more)):
        assert changed_lines(diff) == ["2-", "2+", "3-", "3+", "4-", "4+"]


def test_a_loops_arguments_do_not_depend_on_its_operands(context):
    text = """func.func @f(%m: index, %n: index) {{
      %r:2 = scf.for %i = %m to %n step %n iter_args(%x = {}, %y = %n) -> (index, index) {{
        %z = arith.subi {}, %i : index
        scf.yield %z, %z : index, index
      }}
      return
    }}"""
    before = ir.Module.parse(text.format("%n", "%y"))
    step = text.replace("%m to", "%n to")
    assert changed_lines(mlirkit.diff(before, ir.Module.parse(step.format("%n", "%y")))) == ["3-", "3+"]
    assert changed_lines(mlirkit.diff(before, ir.Module.parse(step.format("%n", "%x")))) == ["3-", "3+", "4-", "4+"]


@pytest.mark.parametrize("form", ['"{}"', "[{}]"])
def test_a_change_in_the_hidden_part_of_a_long_line_is_marked_there(form):
    a, b = (f"t.a {form.format('1, ' * 1000 + digit + ', 1' * 1000)}" for digit in "12")
    assert [(tag, text[0]) for tag, text in page_of(mlirkit.diff(a, b)).changes] == [("del", "⋯"), ("ins", "⋯")]


KINDS = "addi", "muli", "subi"


def spelled(program):
    """Return the text of (name, kind, operands) triples, numbered as the printer would."""
    names = {"x": "%arg0", "y": "%arg1"} | {name: f"%{n}" for n, (name, _, _) in enumerate(program)}
    lines = [f"  {names[name]} = arith.{kind} {names[a]}, {names[b]} : i32" for name, kind, (a, b) in program]
    return "\n".join(["func.func @f(%arg0: i32, %arg1: i32) {", *lines, "  return", "}"])


def random_edit(rng, size, edits):
    """Return a program and an edited one. No two operations of either compute the same."""
    seen = set()

    def operation(name, earlier):
        while True:
            operands = tuple(rng.choices(["x", "y", *[each[0] for each in earlier[-8:]]], k=2))
            if (key := (rng.choice(KINDS), operands)) not in seen:
                seen.add(key)
                return name, *key

    before = []
    for name in range(size):
        before.append(operation(name, before))
    after = before[:]
    for new, at in enumerate(sorted(rng.sample(range(1, size, 8), edits), reverse=True), size):
        name, how = after[at][0], rng.choice(("insert", "delete", "change"))
        if how == "insert":
            after.insert(at, operation(new, after[:at]))
        elif how == "change":
            after[at] = operation(name, after[:at])
        else:
            heir = after[at - 1][0]
            after = [(n, k, tuple(heir if v == name else v for v in vs)) for n, k, vs in after if n != name]
    return before, after


@pytest.mark.parametrize(("size", "edits", "rounds"), [(12, 1, 300), (60, 3, 100), (1500, 40, 2)])
def test_the_marked_rows_are_the_edited_ones(size, edits, rounds):
    found = total = 0
    for seed in range(rounds):
        before, after = random_edit(random.Random(seed), size, edits)
        rows = [row for row in mlirkit.diff(spelled(before), spelled(after))._alignment.rows if row.differs]
        marked = [{row[side] for row in rows} - {None} for side in (0, 1)]
        sides = (before, set(after)), (after, set(before))
        edited = [{n for n, op in enumerate(own, 1) if op not in other} for own, other in sides]
        # Some edits have a second reading, which must then be no longer.
        assert marked == edited or sum(map(len, marked)) <= sum(map(len, edited)), seed
        found += sum(len(ours & theirs) for ours, theirs in zip(marked, edited, strict=True))
        total += sum(map(len, edited))
    assert found >= 0.97 * total


def test_a_long_deletion_shows_no_additions_and_hides_no_later_change():
    before, _ = random_edit(random.Random(0), 1200, 0)
    extra = [(("extra", n), "xori", (("extra", n - 1) if n else "x", "y")) for n in range(1500)]
    after = [*before[:-1], (before[-1][0], "ori", before[-1][2])]
    diff = mlirkit.diff(spelled(before[:100] + extra + before[100:]), spelled(after))
    assert [line for line in changed_lines(diff) if line.endswith("+")] == ["1201+"]
    assert "1,460 deleted lines" in page_of(diff).text
    assert "there are 1 changed and 1,500 deleted lines" in page_of(diff).text


def test_many_scattered_changes_are_cut_off():
    before = [f"t.a {n}" for n in range(6000)]
    diff = mlirkit.diff("\n".join(before), "\n".join(line + "!" * (n % 5 == 0) for n, line in enumerate(before)))
    assert page_of(diff).tags["tr"] == 1001
    assert "there are 1,200 changed lines" in page_of(diff).text
    assert repr(diff).endswith("print() shows all.")


def test_a_comparison_is_laid_out_without_the_style_sheet(context):
    markup = mlirkit.diff(chain(1), chain(2))._repr_html_()
    cells = re.findall(r'<td style="([^"]*)"><pre style="([^"]*)">', markup)
    assert len(cells) > 8
    assert all("text-align:left" in cell and "white-space:pre-wrap" in pre for cell, pre in cells)


def test_a_trace_has_a_folded_comparison_for_each_pass_that_changes_something(context):
    module = ir.Module.parse(LOADS + "func.func private @unused()")
    before = str(module)
    trace = mlirkit.trace_passes(module, "func.func(cse,canonicalize{max-iterations=3}),symbol-dce")
    assert repr(trace).split("\n") == [
        "1. func.func(cse): 8 → 7 operations (-1 memref.load)",
        "2. func.func(canonicalize{max-iterations=3}): no change",
        "3. symbol-dce: 7 → 6 operations (-1 func.func)",
    ]
    assert (page_of(trace).tags["details"], page_of(trace).tags["style"]) == (2, 1)
    assert "<details open" not in trace._repr_html_()
    assert changed_lines(trace.diff(1)) == ["4-", "6-", "5+"]
    assert str(module) == before == trace.steps[0].text
    PassManager.parse("builtin.module(cse,symbol-dce)").run(module)
    assert trace.steps[-1].text == str(module)


def test_a_trace_tells_of_a_pass_that_changes_only_locations(context):
    trace = mlirkit.trace_passes(ir.Module.parse(LOADS), "strip-debuginfo,strip-debuginfo")
    assert repr(trace) == "1. strip-debuginfo: only locations changed\n2. strip-debuginfo: no change"


def test_a_trace_of_a_function_sees_its_neighbors(context):
    module = ir.Module.parse("func.func private @g()\n" + LOADS.replace("return", "call @g() : () -> ()\nreturn"))
    trace = mlirkit.trace_passes(module.body.operations[1], "func.func(cse)")
    assert repr(trace) == "1. cse: 7 → 6 operations (-1 memref.load)"


def test_a_trace_ends_at_a_pass_that_fails(context):
    def refuse(op, state):
        state.signal_pass_failure()

    manager = PassManager()
    for step in ("cse", refuse, "symbol-dce"):
        manager.add(step)
    trace = mlirkit.trace_passes(ir.Module.parse(LOADS), manager)
    assert ([step.name for step in trace.steps], type(trace.error)) == (["input", "cse"], ir.MLIRError)
    assert "2. refuse failed." in Page(trace._repr_html_()).text
    with pytest.raises(IndexError, match="no pass 2"):
        trace.diff(2)


def test_a_trace_runs_the_passes_of_mlir_opt_too(context, llvm):
    llvm("mlir-opt-22", "")
    trace = mlirkit.trace_passes(ir.Module.parse(LOADS), "cse,convert-arith-to-llvm{index-bitwidth=32}")
    assert trace.steps[2].name == "convert-arith-to-llvm{index-bitwidth=32}"
    assert (trace.steps[1].counts["llvm.fmul"], trace.steps[2].counts["llvm.fmul"]) == (0, 1)


def test_a_trace_refuses_wrong_arguments(context):
    with pytest.raises(ValueError, match="canonicalise"):
        mlirkit.trace_passes(chain(1), "canonicalise")
    with pytest.raises(TypeError, match="passes must be"):
        mlirkit.trace_passes(chain(1), ["cse"])
