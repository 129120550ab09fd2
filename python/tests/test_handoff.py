"""What a pass of mlir-opt does not change comes back the same, or the run is refused."""

import pytest
from conftest import find_tool, in_tool, run_tool

import mlirkit
from mlirkit import ir
from mlirkit.compile import to_llvm_ir
from mlirkit.passmanager import PassManager

IDLE = "spirv-attach-target{module=nothing}"
PI = "0x4000921FB54442D18469898CC51701B8"

SCOPES = """
#domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "d">
#a = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>
#b = #llvm.alias_scope<id = distinct[2]<>, domain = #domain>
llvm.func @copy(%p: !llvm.ptr) {
  %0 = llvm.load %p {alias_scopes = [#a], noalias_scopes = [#b]} : !llvm.ptr -> i32
  llvm.store %0, %p {alias_scopes = [#b], noalias_scopes = [#a]} : i32, !llvm.ptr
  llvm.return
}
"""
ADDITIONS = """
func.func @f(%x: i32) -> (i32, i32, i32) {
  %0 = arith.addi %x, %x : i32
  %1 = arith.muli %x, %0 : i32
  %2 = arith.shli %0, %x : i32
  return %0, %1, %2 : i32, i32, i32
}
"""
# In bytecode mlir-opt would read two distinct attributes here.
ONLY_TEXT = 'module attributes {x.a = distinct[7]<>, x.b = #dlti.map<"k" = distinct[7]<>>} {}'


@pytest.fixture(autouse=True)
def installed(context):
    find_tool("mlir-opt-22")
    context.allow_unregistered_dialects = True


def run(pipeline, op):
    PassManager.parse(f"any({pipeline})").run(op.operation)


def operations(root):
    found = []
    root.operation.walk(lambda op: found.append(op) or ir.WalkResult.ADVANCE, ir.WalkOrder.PRE_ORDER)
    return found


def orders(root):
    places = {op: place for place, op in enumerate(operations(root))}
    arguments = [value for op in places for region in op.regions for block in region for value in block.arguments]
    values = [*arguments, *(value for op in places for value in op.results)]
    return [[(places[use.owner.operation], use.operand_number) for use in value.uses] for value in values]


def everything(module):
    return [({name: op.attributes[name] for name in op.attributes}, op.location) for op in operations(module)]


def shuffle_uses(module):
    before = orders(module)
    for op in reversed(operations(module)):
        for i, value in enumerate(list(op.operands)):
            op.operands[i] = op.results[0] if op.results else op.operands[i - 1]
            op.operands[i] = value
    assert orders(module) != before


def parse(source):
    return ir.Module.parse(source)


VALUES = [
    f"{PI} : f128",
    "0x4000C90FDAA22168C235 : f80",
    "2.5e400 : f128",
    f"dense<[{PI}, 0.1]> : tensor<2xf128>",
    "dense<(0.1, 0.3)> : tensor<3xcomplex<f80>>",
    "array<f128: 0.1, 1.0e-4940>",
    f'#dlti.map<"k" = {PI} : f128>',
    "0x7FA00001 : f32",
    "distinct[0]<>",
    "[distinct[3]<1 : i8>, distinct[1]<1 : i8>, distinct[2]<[distinct[3]<1 : i8>]>]",
    'distinct[4]<["mlirkit.distinct", 1, unit]>',
    "tensor<2xf32, [distinct[0]<>]>",
    'loc(fused<distinct[0]<>>["a":1:2])',
]


@pytest.mark.parametrize("beside", ["", ONLY_TEXT], ids=["bytecode", "text"])
def test_attributes_come_back_as_themselves(beside):
    holders = "".join(f'"x.op"() {{value = {value}}} : () -> ()\n' for value in VALUES)
    module = parse(f"{holders}{beside}\n%dead = arith.constant 1 : i32")
    before = everything(module)
    run(in_tool("canonicalize"), module)
    assert everything(module) == before[:-1]


@pytest.mark.parametrize(
    ("value", "why"),
    [
        ("dense<[(true, false), (true, true)]> : tensor<2xcomplex<i1>>", "misread the dense elements of complex<i1>"),
        ("0x40000000000000000001 : f80", "would turn 0x40000000000000000001 : f80 into"),
        ("memref<?xf32, affine_map<(d0)[s0] -> (d0)>>", r"would drop affine_map<\(d0\)\[s0\]"),
    ],
)
def test_what_the_tool_would_change_is_refused(value, why):
    module = parse(f'func.func private @f() attributes {{x.value = {value}}} loc("a.py":3:4)')
    before = everything(module)
    for attempt in (lambda: run(IDLE, module), lambda: to_llvm_ir(module)):
        with pytest.raises(ir.MLIRError, match=f'"a.py":3:4: mlir-opt .*{why}'):
            attempt()
    assert everything(module) == before


def test_another_spelling_is_no_loss():
    values = ["sparse<[0], [5]> : tensor<4xi32>", "affine_map<(d0, d1) -> (d0 + (d0 + d1))>"]
    module = parse("".join(f'"x.op"() {{value = {value}}} : () -> ()\n' for value in values))
    printed = str(module)
    run(IDLE, module)
    assert str(module).strip() == run_tool("mlir-opt-22", printed, "--allow-unregistered-dialect").strip()


def test_functions_still_share_their_compile_unit():
    module = parse(
        """#file = #llvm.di_file<"a.c" in "/">
        #unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file,
            isOptimized = false, emissionKind = Full>
        #type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal>"""
        + "".join(
            f"""llvm.func @{name}() {{ %0 = llvm.mlir.zero : i32  llvm.return }} loc(fused<#llvm.di_subprogram<
            id = distinct[{i}]<>, compileUnit = #unit, scope = #file, name = "{name}", file = #file,
            subprogramFlags = Definition, type = #type>>["a.c":{i}:1])"""
            for i, name in [(1, "f"), (2, "g")]
        )
    )
    f = module.body.operations[0]
    before = f.location
    run(in_tool("canonicalize"), f)
    assert f.location == before and "llvm.mlir.zero" not in str(f)
    assert to_llvm_ir(module).count("distinct !DICompileUnit") == 1


def test_a_pass_sees_one_alias_domain_and_may_copy_it():
    source = SCOPES + "llvm.func @caller(%p: !llvm.ptr) { llvm.call @copy(%p) : (!llvm.ptr) -> ()  llvm.return }"
    module = parse(source)
    before = everything(module.body.operations[0])
    run(in_tool("inline"), module)
    assert everything(module.body.operations[0]) == before
    assert str(module).strip() == run_tool("mlir-opt-22", source, "--inline").strip()


def test_dumps_and_diagnostics_show_the_ir_as_it_is(capsys):
    module, manager = parse(SCOPES), PassManager.parse("builtin.module(control-flow-sink)")
    manager.enable_ir_printing()
    manager.run(module.operation)
    assert capsys.readouterr().err.partition("\n")[2].strip() == str(module).strip()


@pytest.mark.parametrize(
    "beside", ["", SCOPES, '"spirv.Constant"() <{value = 1 : i32}> : () -> i32'], ids=["alone", "scopes", "spirv"]
)
def test_the_order_of_uses_outlasts_a_change_elsewhere(beside):
    module = parse(beside + ADDITIONS.replace("  return", "  %dead = arith.constant 1 : i32\n  return"))
    shuffle_uses(module)
    expected = parse(beside + ADDITIONS)
    shuffle_uses(expected)
    run(f"func.func({in_tool('canonicalize')})", module)
    assert (str(module), orders(module)) == (str(expected), orders(expected))


def test_the_order_that_a_pass_leaves_is_kept(tmp_path):
    source = ADDITIONS.replace("%0 = arith.addi %x, %x", "%z = arith.constant 0 : i32\n%0 = arith.addi %x, %z")
    module, theirs = parse(source), tmp_path / "theirs.mlirbc"
    run(in_tool("canonicalize"), module)
    run_tool("mlir-opt-22", source, "--canonicalize", "--emit-bytecode", "-o", theirs)
    assert orders(module) == orders(parse(theirs.read_bytes())) != orders(parse(str(module)))


def test_undoing_a_pipeline_restores_the_order_of_uses():
    module, manager = parse(ADDITIONS), PassManager.parse("builtin.module(convert-arith-to-llvm)")
    shuffle_uses(module)
    before = orders(module)
    manager.add(lambda op, state: state.signal_pass_failure())
    with pytest.raises(ir.MLIRError):
        manager.run(module.operation)
    assert orders(module) == before


def test_an_order_that_text_cannot_carry_is_refused():
    module = parse(ADDITIONS + ONLY_TEXT)
    run(IDLE, module)
    shuffle_uses(module)
    before = orders(module)
    with pytest.raises(ir.MLIRError, match="would lose the order of this value's uses"):
        run(IDLE, module)
    assert orders(module) == before


def test_symbols_that_text_would_hide_are_refused(context):
    schema = (
        'schema 1\ndialect toy\nop toy.use UseOp\n  attr of Symbol\nconstraint Symbol "s"\n  pred is(SymbolRefAttr)\n'
    )
    mlirkit.load_dialect(schema, context=context)
    module = parse('func.func private @g()\n"toy.use"() <{of = @g}> : () -> ()\n' + ONLY_TEXT)
    with pytest.raises(ir.MLIRError, match=r"would not see the symbols that this 'toy\.use' uses"):
        run(in_tool("inline"), module)


def test_llvm_ir_has_every_bit_of_wide_constants():
    find_tool("mlir-translate-22")
    code = to_llvm_ir(
        parse(
            f"""func.func @given() -> f128 {{ %0 = arith.constant {PI} : f128  return %0 : f128 }}
            func.func @extended() -> f80 {{ %0 = arith.constant 0.1 : f80  return %0 : f80 }}
            memref.global @table : memref<2xf128> = dense<[0.1, 1.0]>"""
        )
    )
    for bits in [
        "0xL8469898CC51701B84000921FB54442D1",
        "0xK3FFBCCCCCCCCCCCCCCCD",
        "0xL999999999999999A3FFB999999999999",
    ]:
        assert bits in code


def test_a_wide_constant_that_a_pass_computes_is_exact():
    module = parse(
        """func.func @f() -> f128 {
          %one = arith.constant 1.0 : f128
          %three = arith.constant 3.0 : f128
          %0 = arith.divf %one, %three : f128
          return %0 : f128
        }"""
    )
    run(in_tool("canonicalize"), module)
    assert "0x3FFD5555555555555555555555555555 : f128" in str(module)


@pytest.mark.parametrize(
    "options", ["", "profiles=pro_fp,pro_int level=none", "extensions=bf16 specification_version=1.1.draft"]
)
def test_a_tosa_target_with_an_empty_list_outlasts_a_run(options):
    source = "func.func @f(%x: tensor<2xf32>) -> tensor<2xf32> {\n"
    source += "%0 = tosa.abs %x : (tensor<2xf32>) -> tensor<2xf32>\nreturn %0 : tensor<2xf32> }"
    pipeline = f"tosa-attach-target{{{options}}},cse,func.func(tosa-to-linalg)"
    module = ir.Module.parse(source)
    run(pipeline, module)
    run("tosa-infer-shapes", module.body.operations[0])
    wanted = run_tool("mlir-opt-22", source, f"--pass-pipeline=builtin.module({pipeline})")
    assert str(module).strip() == wanted.strip()


def test_a_tosa_target_with_an_empty_list_is_enforced():
    module = ir.Module.parse(
        "func.func @f(%x: tensor<2xf32>) { tosa.abs %x : (tensor<2xf32>) -> tensor<2xf32> return }"
    )
    run("tosa-attach-target{profiles=pro_int}", module)
    with pytest.raises(ir.MLIRError, match=r"requires \[pro_fp\] but not enabled in target"):
        run("tosa-validate{strict-op-spec-alignment}", module)
