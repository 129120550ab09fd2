"""Applying and merging transform scripts. `scripts/transform_builders.py` compares the builders with upstream's."""

import tempfile

import pytest
from conftest import find_tool

from mlirkit import ir
from mlirkit.dialects import transform
from mlirkit.dialects.transform import interpreter, structured, tune
from mlirkit.passmanager import PassManager

pytestmark = pytest.mark.usefixtures("context")

OP = "!transform.any_op"
PAYLOAD = """
func.func @first(%a: memref<8xf32>, %x: f32) {
  linalg.fill ins(%x : f32) outs(%a : memref<8xf32>)
  return
}
func.func @second(%a: memref<8xf32>, %x: f32) {
  linalg.fill ins(%x : f32) outs(%a : memref<8xf32>)
  return
}
"""
TILE = f"""
%fills = transform.structured.match ops{{["linalg.fill"]}} in %root : ({OP}) -> {OP}
%tiled:2 = transform.structured.tile_using_for %fills tile_sizes [4] : ({OP}) -> ({OP}, {OP})
"""


@pytest.fixture
def llvm(llvm):
    find_tool("mlir-opt-22")
    return llvm


def library(*sequences):
    return "module attributes {transform.with_named_sequence} {\n" + "\n".join(sequences) + "\n}"


def sequence(body, name="@__transform_main"):
    return f"transform.named_sequence {name}(%root: {OP} {{transform.readonly}}) {{\n{body}\ntransform.yield\n}}"


def declaration(name, mark="readonly"):
    return f"transform.named_sequence {name}({OP} {{transform.{mark}}})"


def include(name):
    return f"transform.include {name} failures(propagate) (%root) : ({OP}) -> ()"


def apply(payload, *sequences, options=None):
    script = ir.Module.parse(library(*sequences))
    return script.body.operations[0].apply(payload, options)


def test_a_script_changes_the_payload_as_mlir_opt_does(llvm):
    text = PAYLOAD + library(sequence(TILE))
    expected = ir.Module.parse(llvm("mlir-opt-22", text, "--transform-interpreter"))
    whole = ir.Module.parse(text)
    whole.body.operations[2].body.operations[0].apply(whole)
    assert str(whole) == str(expected)

    expected.body.operations[2].erase()
    apart = ir.Module.parse(PAYLOAD)
    first = apart.body.operations[0]
    assert apply(apart, sequence(TILE)) is apart
    assert str(apart) == str(expected)
    assert "scf.for" in str(first)


@pytest.mark.parametrize("attributes", ["", 'attributes {transform.target_tag = "mine"} '])
def test_the_root_may_be_nested(llvm, attributes):
    payload = ir.Module.parse(PAYLOAD.replace("f32) {", f"f32) {attributes}{{"))
    first, second = payload.body.operations
    before = str(first)
    apply(second, sequence(TILE))
    assert str(first) == before
    assert "scf.for" in str(second)
    assert str(second).partition("\n")[0].replace("@second", "@first") == before.partition("\n")[0]


@pytest.mark.parametrize("name", ["@__transform_main", "@__entry", '@"odd {name"'])
def test_the_payload_s_own_sequence_of_that_name_is_not_run(llvm, name, capsys):
    payload = ir.Module.parse(library(sequence('transform.print {name = "wrong"}', name)))
    apply(payload, sequence('transform.print {name = "right"}', name))
    printed = capsys.readouterr().out
    assert printed.startswith("[[[ IR printer: right") and "IR printer: wrong" not in printed


def test_printing_gives_the_custom_form_once(llvm, capsys):
    payload = ir.Module.parse(PAYLOAD + library(sequence(f"transform.print %root : {OP}")))
    before = str(payload)
    PassManager.parse("builtin.module(transform-interpreter,symbol-dce)").run(payload.operation)
    assert capsys.readouterr().out.split() == ["[[[", "IR", "printer:", "]]]", *before.split()]
    assert str(payload) == before


def test_a_plain_sequence_and_a_library(llvm, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(folder := tmp_path / "a b,c"))
    folder.mkdir()
    plain = f"transform.sequence failures(propagate) {{\n^bb0(%root: {OP}):\n{include('@tile')}\n}}"
    script = ir.Module.parse(library(plain, declaration("private @tile")))
    before, payload = str(script), ir.Module.parse(PAYLOAD)
    definitions = ir.Module.parse(library(sequence(TILE, "@tile")))
    interpreter.apply_named_sequence(payload, script.body.operations[0], definitions)
    assert str(payload).count("scf.for") == 2
    assert str(script) == before
    assert not list(folder.iterdir())


def test_a_failure_changes_nothing_and_remarks_are_shown(llvm, capsys):
    payload = ir.Module.parse(PAYLOAD)
    before = str(payload)
    late = f'transform.debug.emit_remark_at %root, "so far" : {OP}\ntransform.print %fills : {OP}'
    with pytest.raises(ValueError, match=r"(?s)Failed to apply named transform sequence.*uses a handle invalidated"):
        apply(payload.body.operations[0], sequence(TILE + late))
    assert str(payload) == before
    assert "so far" in capsys.readouterr().err


def test_expensive_checks_can_be_turned_off(llvm):
    options = interpreter.TransformOptions()
    assert options.expensive_checks
    options.expensive_checks = False
    stale = sequence(f"""
        %fills = transform.structured.match ops{{["linalg.fill"]}} in %root : ({OP}) -> {OP}
        %functions = transform.get_parent_op %fills : ({OP}) -> {OP}
        %same = transform.apply_registered_pass "cse" to %functions : ({OP}) -> {OP}
        transform.annotate %fills "test.seen" : {OP}""")
    assert "test.seen" in str(apply(ir.Module.parse(PAYLOAD), stale, options=options))
    with pytest.raises(ValueError, match="uses a handle invalidated"):
        apply(ir.Module.parse(PAYLOAD), stale)


def test_without_mlir_opt_the_error_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.delenv("MLIRKIT_MLIR_OPT", raising=False)
    monkeypatch.setenv("MLIRKIT_LLVM_BIN", str(tmp_path))
    with pytest.raises(RuntimeError, match=r"cannot apply a transform script: mlir-opt of LLVM 22 is needed"):
        apply(ir.Module.parse(PAYLOAD), sequence(TILE))


def test_only_a_transform_without_operands_is_a_script():
    script = ir.Module.parse(library(sequence(TILE)))
    main = script.body.operations[0]
    for root, module, message in [
        (script, script, "must implement TransformOpInterface"),
        (main.body.operations[2], script, "must implement TransformOpInterface"),
        (main.body.operations[0], script, "must have no operands"),
        (main, main, "must be a builtin.module"),
    ]:
        with pytest.raises(ValueError, match=message):
            interpreter.apply_named_sequence(script, root, module)


def test_merging_resolves_declarations_and_renames_private_symbols():
    target = ir.Module.parse(
        library(declaration("private @a"), sequence("", "private @b"), sequence(include("@b"), "@c"))
    )
    unmarked = f"transform.named_sequence @a(%root: {OP}) {{\n{include('@b')}\ntransform.yield\n}}"
    other = ir.Module.parse(library(unmarked, sequence("", "@b"), declaration("@c")))
    before = str(other)
    interpreter.copy_symbols_and_merge_into(target, other)
    merged = sequence("", "private @b_0"), sequence(include("@b_0"), "@c"), sequence(include("@b"), "@a")
    assert str(target) == str(ir.Module.parse(library(*merged, sequence("", "@b"))))
    assert str(other) == before


@pytest.mark.parametrize(
    ("ours", "message"),
    [
        (sequence("", "@a"), "doubly defined symbol @a"),
        ("transform.named_sequence @a()", "mismatching signature"),
        (declaration("@a", "consumed"), "mismatching consumption annotations for argument #0"),
    ],
)
def test_a_failed_merge_changes_nothing(ours, message):
    target = ir.Module.parse(library(declaration("@first"), ours))
    before = str(target)
    other = ir.Module.parse(library(sequence("", "@first"), sequence("", "@a")))
    with pytest.raises(ValueError, match=f"(?s)Failed to merge symbols.*{message}"):
        interpreter.copy_symbols_and_merge_into(target, other)
    assert str(target) == before


def test_builders_take_what_upstream_s_stumble_on():
    main = transform.NamedSequenceOp("main", [transform.any_op_t()], [])
    with ir.InsertionPoint(main.body):
        found = structured.MatchOp.match_op_names(main.bodyTarget, "a.b")
        assert isinstance(transform.foreach([], [found]), transform.ForeachOp)
        assert transform.SequenceOp(transform.FailurePropagationMode.Propagate, [], found).root == found.result
        assert str(tune.knob(transform.AnyParamType.get(), "k", [0, 1], selected=0).selected) == "0 : i64"
        assert structured.SplitOp(found, 0, ir.Attribute.parse("3")).static_chunk_sizes.value == 3
        with pytest.raises(TypeError, match="too many arguments"):
            structured.TileUsingForOp(found, found, sizes=[2])
        with pytest.raises(TypeError, match="all 2 of its result types or none"):
            structured.FuseIntoContainingOp(found.result.type, found, found)
