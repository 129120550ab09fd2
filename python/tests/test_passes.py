import json
import runpy
import sys
from pathlib import Path

import pytest
from conftest import find_tool, in_tool, run_tool

import mlirkit
from mlirkit import ir
from mlirkit.dialects import arith, gpu
from mlirkit.llvm23 import ir as ir23
from mlirkit.passmanager import PassDisplayMode, PassManager

REDUCTION = Path(__file__).parents[2] / "examples/reduction.py"

SOURCE = """
func.func private @unused()
func.func @same(%x: i32) -> i32 {
  return %x : i32
}
func.func @f(%x: i32) -> i32 {
  %0 = arith.constant 2 : i32
  %1 = arith.constant 2 : i32
  %2 = arith.addi %0, %1 : i32
  %3 = call @same(%2) : (i32) -> i32
  return %3 : i32
}
"""


@pytest.fixture
def module(context):
    return ir.Module.parse(SOURCE)


@pytest.fixture
def no_llvm(monkeypatch, tmp_path):
    monkeypatch.delenv("MLIRKIT_MLIR_OPT", raising=False)
    monkeypatch.setenv("MLIRKIT_LLVM_BIN", str(tmp_path))


@pytest.fixture
def fake_tool(no_llvm, tmp_path):
    """Installs an mlir-opt that reads only text, and runs some Python for passes. The result lists their arguments."""
    if sys.platform == "win32":
        pytest.skip("the fake tools are scripts")

    def install(code, version="22.1.0"):
        tool, log = tmp_path / "mlir-opt", tmp_path / "log"
        tool.write_text(
            f"#!{sys.executable} -S\nimport json, os, sys, time\n"
            f"if '--version' in sys.argv: print('LLVM version {version}'); sys.exit()\n"
            "if '--dump-pass-pipeline' in sys.argv: sys.exit(1)\n"
            "if '--pass-pipeline' not in sys.argv[1]:\n"
            "    given = sys.stdin.buffer.read(); sys.stdout.buffer.write(given); sys.exit(given.startswith(b'ML'))\n"
            f"with open({str(log)!r}, 'a') as log: print(json.dumps(sys.argv[1:]), file=log)\n{code}\n"
        )
        tool.chmod(0o700)
        return lambda: [json.loads(line) for line in log.read_text().splitlines()]

    return install


@pytest.fixture
def installed():
    find_tool("mlir-opt-22")


def run(pipeline, op):
    PassManager.parse(f"any({pipeline})").run(op)


def everything(module):
    return module.operation.get_asm(enable_debug_info=True, print_generic_op_form=True)


def body(function):
    return list(function.regions[0].blocks[0].operations)


def test_built_in_passes_work_in_place(no_llvm, module):
    unused, _, f = module.body.operations
    first, second, add, *_ = body(f)
    assert add.operands[1] == second.result
    run("func.func(cse),symbol-dce,strip-debuginfo", module.operation)
    assert list(add.operands) == [first.result, first.result]
    assert add.location == ir.Location.unknown()
    for gone in (unused, second):
        with pytest.raises(RuntimeError, match="invalidated"):
            str(gone)


def test_pipeline_text(no_llvm, context):
    manager = PassManager.parse(" builtin.module( cse ,\n func.func( x{ a=1 } ) )")
    manager.add(pipeline="symbol-dce")
    manager.add(print, argument="mine")
    assert str(manager) == "builtin.module(cse,func.func(x{a=1}),symbol-dce,mine)"
    with pytest.raises(ValueError, match="1:4: error: missing closing '}'"):
        manager.add("cse{")
    with pytest.raises(ValueError, match="did you intend to nest"):
        manager.add(print, op_name="func.func")
    with pytest.raises(TypeError):
        manager.add(3)


def test_operations_that_cannot_be_run_on(no_llvm, module):
    with pytest.raises(ir.MLIRError, match=r"can't run 'func\.func' pass manager on 'builtin\.module' op"):
        PassManager.parse("func.func(cse)").run(module.operation)
    with pytest.raises(ir.MLIRError, match="not marked as 'IsolatedFromAbove'"):
        run("cse", body(module.body.operations[2])[0])
    with pytest.raises(ValueError, match="another context"):
        PassManager(context=ir23.Context()).run(module.operation)
    PassManager.parse("builtin.module(strip-debuginfo)", ir.Context()).run(module.operation)
    assert module.operation.location == ir.Location.unknown(module.context)


def signal(op, state):
    op.location.emit_error("given up")
    state.signal_pass_failure()


def invalidate(op, state):
    body(body(op)[-1])[-1].erase()


def interrupt(op, state):
    op.attributes["touched"] = ir.UnitAttr.get()
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("last", "error", "text"),
    [
        (signal, ir.MLIRError, "pipeline:\nerror: .*given up"),
        (invalidate, ir.MLIRError, "pipeline:\nerror: .*no terminator"),
        (interrupt, KeyboardInterrupt, None),
        ("func.func(symbol-dce)", ir.MLIRError, "does not define a symbol table"),
        ("control-flow-sink", RuntimeError, r"apt install mlir-22-tools|Pyodide cannot run"),
    ],
)
def test_a_failure_undoes_all_passes(no_llvm, module, last, error, text):
    before, block, (_, same, f) = everything(module), module.body, module.body.operations
    untouched, printed = body(same)[0], str(f)
    manager = PassManager.parse("builtin.module(cse,symbol-dce)")
    manager.add(last)
    with pytest.raises(error, match=text):
        manager.run(module.operation)
    assert everything(module) == before
    assert (module.body, body(same)[0], str(f), len(body(f))) == (block, untouched, printed, 5)


def test_verifier_can_be_disabled(no_llvm, module):
    manager = PassManager()
    manager.add(invalidate)
    manager.add("cse")
    manager.enable_verifier(False)
    manager.run(module.operation)
    assert [op.name for op in body(body(module.operation)[-1])] == ["arith.constant", "arith.addi", "func.call"]


def test_a_detached_user_outlives_what_it_uses(no_llvm, module):
    f = module.body.operations[2]
    user = arith.AddIOp(f.arguments[0], f.arguments[0])
    manager = PassManager.parse("any(cse)")
    manager.add(signal)
    with pytest.raises(ir.MLIRError):
        manager.run(module.operation)
    assert str(user.operands[0].type) == "i32"
    f.attributes["sym_visibility"] = ir.StringAttr.get("private")
    user.operands[0] = f.arguments[0]
    run("symbol-dce", module.operation)
    assert user.operands[0].owner.owner == f


def test_dumps_and_reports(no_llvm, module, capsys, tmp_path):
    manager = PassManager.parse("builtin.module(func.func(cse))")
    manager.add(lambda op, state: None, "Idle")
    manager.enable_ir_printing(print_after_change=True)
    manager.enable_statistics(PassDisplayMode.LIST)
    manager.enable_timing()
    manager.run(module.operation)
    said = capsys.readouterr().err
    assert said.startswith(f"// -----// IR Dump After CSE (cse) //----- //\n{module.body.operations[2]}\n\n===---")
    assert "CSE\n  (S) 2 num-cse'd" in said and "%)    CSE\n" in said and "%)  Idle\n" in said
    manager.enable_ir_printing(tree_printing_dir_path=tmp_path)
    manager.run(module.operation)
    assert (tmp_path / "builtin_module_no-symbol-name/func_func_f/0_0_cse.mlir").is_file()


@pytest.mark.parametrize(
    ("code", "error", "text"),
    [
        ("os.kill(os.getpid(), 9)", RuntimeError, r"crashed \(SIGKILL\)"),
        ("time.sleep(60)", RuntimeError, "timed out after 0.5 seconds"),
        ("sys.exit('a.py:3:4: error: refused')", ir.MLIRError, 'error: "a.py":3:4: refused'),
        ("sys.exit('bad flag')", ir.MLIRError, "failed without a diagnostic\n  bad flag"),
        ("print(sys.stdin.read()[:200])", ir.MLIRError, "output of mlir-opt"),
        ("print('func.func private @g()')", ir.MLIRError, "has no 'builtin.module'"),
    ],
)
def test_a_faulty_tool_changes_nothing(fake_tool, module, monkeypatch, code, error, text):
    fake_tool(code)
    before, manager = everything(module), PassManager.parse("builtin.module(control-flow-sink,cse)")
    add = body(module.body.operations[2])[2]
    if "sleep" in code:
        monkeypatch.setenv("MLIRKIT_LLVM_TIMEOUT", "0.5")
    with pytest.raises(error, match=text):
        manager.run(module.operation)
    assert (everything(module), add.name) == (before, "arith.addi")
    assert not module.context.allow_unregistered_dialects


def test_a_tool_of_another_version(fake_tool, module):
    fake_tool("", version="19.1.7")
    with pytest.raises(RuntimeError, match=r"LLVM 22 is needed, but .* is of LLVM 19\. Install"):
        run("canonicalize,control-flow-sink", module.operation)


def test_consecutive_passes_are_one_argument_of_one_run(fake_tool, module):
    runs = fake_tool("print(sys.stdin.read())")
    manager = PassManager.parse("builtin.module(a{x='$HOME; echo' --help})")
    manager.add("d,func.func(b)")
    manager.run(module.operation)
    (arguments,) = runs()
    assert arguments[0] == "--pass-pipeline=builtin.module(a{x='$HOME; echo' --help},d,func.func(b))"
    assert "--help" not in arguments


def test_canonicalize_invalidates_only_what_it_erases(no_llvm, module):
    f = module.body.operations[2]
    two, _, add, call, _ = body(f)
    run("canonicalize", module.operation)
    assert str(call.operands[0].owner) == "%c4_i32 = arith.constant 4 : i32" and body(f)[1] == call
    for gone in (two, add):
        with pytest.raises(RuntimeError, match="invalidated"):
            str(gone)


@pytest.mark.parametrize("bulk", [0, 200])  # the core undoes a module that is most of its context, and Python any other
def test_canonicalize_is_undone_if_it_fails(no_llvm, context, bulk):
    module = ir.Module.parse(SOURCE + "".join(f"func.func private @g{n}()\n" for n in range(bulk)))
    before, add = everything(module), body(module.body.operations[2])[2]
    with pytest.raises(ir.MLIRError, match="did not converge"):
        run("canonicalize{max-iterations=1 test-convergence}", module.operation)
    assert everything(module) == before
    assert not bulk or str(add).startswith("%0 = arith.addi")
    run("canonicalize", module.operation)
    assert "arith.addi" not in str(module)


def test_canonicalize_keeps_what_a_detached_operation_uses(no_llvm, context):
    module = ir.Module.parse("func.func @f(%x: i32) { %0 = arith.muli %x, %x : i32\n return }")
    product = body(module.body.operations[0])[0]
    user = arith.AddIOp(product, product, loc=product.location)
    run("canonicalize", module.operation)
    assert user.lhs.owner == product and "arith.muli" in str(module)


def test_options_are_checked_and_shown(no_llvm, module, capsys):
    manager = PassManager.parse("any(canonicalize{max-iterations=0})")
    assert "max-iterations=0 max-num-rewrites=-1" in str(manager)
    manager.enable_ir_printing()
    manager.run(module.operation)
    assert "IR Dump After Canonicalizer (canonicalize)" in capsys.readouterr().err and "arith.addi" in str(module)
    for faulty, right in (("canonicalise", "canonicalize"), ("canonicalize{topdown}", "top-down")):
        with pytest.raises(ValueError, match=f"did you mean '{right}'"):
            manager.add(faulty)


def test_handles_after_the_tool(installed, module):
    block, (_, same, f) = module.body, module.body.operations
    untouched, folded, argument = body(same)[0], body(f)[2], f.arguments[0]
    run(in_tool("canonicalize"), module.operation)
    assert (module.body, list(block.operations)[1:], body(same)) == (block, [same, f], [untouched])
    assert str(body(f)[0]) == "%c4_i32 = arith.constant 4 : i32"
    assert str(body(f)[1].location) == 'loc("-":10:8)'
    for gone in (folded, argument):
        with pytest.raises(RuntimeError, match="invalidated"):
            str(gone)


def test_a_kernel_from_the_builders_lowers(installed, context):
    """Such a kernel does not count its workgroup attributions, without which LLVM 22 crashes on gpu.all_reduce."""
    module = ir.Module.create()
    with ir.InsertionPoint(gpu.GPUModuleOp("kernels", ip=ir.InsertionPoint(module.body)).bodyRegion.blocks.append()):
        runpy.run_path(str(REDUCTION))["kernel"](ir.Type.parse("memref<?xf32>"))
    before, kernel = everything(module), body(body(module.operation)[0])[0]
    first = body(kernel)[0]
    for target in (module.operation, kernel):
        run("affine-expand-index-ops", target)
        assert (everything(module), body(kernel)[0]) == (before, first)
    run("gpu.module(convert-gpu-to-nvvm)", module.operation)
    assert "nvvm.shfl.sync" in str(module) and "gpu.all_reduce" not in str(module)


def test_the_tool_on_a_nested_operation(installed, module):
    _, same, f = module.body.operations
    others = str(same)
    run("convert-arith-to-llvm", f)
    assert "llvm.mlir.constant(4" in str(f) and str(same) == others and module.operation.verify()
    f = f.detach_from_parent()
    run(in_tool("canonicalize"), f)
    assert "call @same" in str(f)


NARROWING = """func.func @f(%x: index) -> index {
  %0 = arith.index_cast %x : index to i8
  %1 = arith.index_cast %0 : i8 to index
  %dead = arith.muli %1, %1 : index
  return %1 : index
}"""


@pytest.mark.parametrize("other", ["", "ml_program.global private @g(1 : i32) : i32"], ids=["alone", "further"])
@pytest.mark.parametrize(
    "pipeline",
    [
        "canonicalize,control-flow-sink",
        "mem2reg,func.func(control-flow-sink,canonicalize,mem2reg)",
        "any(mem2reg,canonicalize,affine-loop-tile)",
        "inline{default-pipeline=mem2reg,canonicalize}",
        "inline{op-pipelines=llvm.func(mem2reg)}",
        "inline{default-pipeline= op-pipelines=func.func(canonicalize,affine-loop-tile)}",
    ],
)
def test_built_in_passes_run_here_among_those_of_the_tool(installed, context, pipeline, other):
    """LLVM's canonicalizer would drop both casts."""
    module = ir.Module.parse(NARROWING + other)
    run(pipeline, module.operation)
    assert (str(module).count("arith.index_cast"), "arith.muli" in str(module)) == (2, False)


KINDS = """
func.func private @g(%n: index) -> index {
  %cell = memref.alloca() : memref<index>
  memref.store %n, %cell[] : memref<index>
  %0 = memref.load %cell[] : memref<index>
  return %0 : index
}
func.func @f(%n: index) -> index {
  %dead = arith.addi %n, %n : index
  %0 = call @g(%n) : (index) -> index
  return %0 : index
}
llvm.func @h(%n: i8) {
  %dead = llvm.add %n, %n : i8
  llvm.return
}
gpu.module @kernels {
  gpu.func @k(%n: i8) {
    %dead = arith.muli %n, %n : i8
    gpu.return
  }
}"""


@pytest.mark.parametrize(
    "pipeline",
    [
        "any(cse,mem2reg)",
        "any(cse,affine-loop-tile)",
        "any(affine-loop-unroll,canonicalize)",
        "any(any(cse,affine-loop-unroll))",
        "gpu.module(any(affine-loop-tile,cse)),func.func(any(cse,mem2reg))",
        "convert-func-to-llvm,any(cse,affine-loop-tile)",
        "inline{default-pipeline=mem2reg,cse}",
        "inline{op-pipelines=func.func(mem2reg)}",
    ],
)
def test_mixed_passes_reach_the_operations_that_they_do_in_the_tool(installed, context, pipeline):
    module = ir.Module.parse(KINDS)
    run(pipeline, module.operation)
    expected = run_tool("mlir-opt-22", KINDS, f"--pass-pipeline=builtin.module({pipeline})")
    assert str(module).strip() == expected.strip()


@pytest.mark.parametrize("tool", ["installed", "no_llvm"])
def test_misspelt_passes_of_the_tool(request, context, tool):
    request.getfixturevalue(tool)
    for faulty, right in (("affine-loop-tiel", "affine-loop-tile"), ("affine-loop-tile{tile-siez=2}", "tile-size")):
        with pytest.raises(ValueError, match=f"did you mean '{right}'"):
            PassManager.parse(f"builtin.module(func.func({faulty}))")


def test_the_tool_checks_pipelines(installed, context):
    with pytest.raises(ValueError, match="1:5: error: 'nothing' does not refer to a registered pass"):
        PassManager.parse("any(cse,nothing)")
    assert "index-bitwidth=0" in str(PassManager.parse("any(convert-arith-to-llvm)"))


@pytest.mark.parametrize(
    "place",
    ['loc("cast"(callsite("a.py":1:2 at "b.py":3:4)))', 'loc("a: error: b.py":1:2)', 'loc(callsite("f(): x" at "g"))'],
)
def test_diagnostics_of_the_tool_keep_their_locations(installed, context, place):
    module = ir.Module.parse(f"func.func @f(%m: memref<f32>) {{ memref.dealloc %m : memref<f32> {place}\n return }}")
    with pytest.raises(ir.MLIRError) as failure:
        run("ownership-based-buffer-deallocation", module.operation)
    first = failure.value.error_diagnostics[0]
    assert str(first.location) == place
    assert [note.message for note in first.notes] == [
        'see current operation: "memref.dealloc"(%arg0) : (memref<f32>) -> ()'
    ]


def test_a_dialect_that_a_pass_brings_in_is_known(installed, context):
    module = ir.Module.parse("func.func @f(%n: index) { scf.parallel (%i) = (%n) to (%n) step (%n) {}\n return }")
    run("convert-scf-to-openmp", module.operation)
    assert "omp.parallel {" in str(module) and module.operation.verify() and not context.allow_unregistered_dialects
    run("convert-openmp-to-llvm", module.operation)
    assert "omp.loop_nest (%arg1) : i64 = (%arg0) to (%arg0) step (%arg0)" in str(module)


@pytest.mark.parametrize("blob", ["0x0400000007000000", "0x0010000007000000"])
def test_resources_keep_their_names_and_alignment(installed, context, blob):
    module = ir.Module.parse(
        """func.func @f() -> tensor<1xi32> { %dead = arith.constant 1 : i32
        %0 = arith.constant dense_resource<blob> : tensor<1xi32>\n return %0 : tensor<1xi32> }
        {-# dialect_resources: {builtin: {blob: "BLOB"}} #-}""".replace("BLOB", blob)
    )
    run(in_tool("canonicalize"), module.operation)
    assert f'blob: "{blob}"' in str(module) and "arith.constant 1" not in str(module)


def test_a_loaded_dialect_survives_the_tool(installed, context):
    schema = """schema 1\ndialect toy
op toy.address AddressOp
  attr of Symbol
  result result Any
  traits MemoryEffectOpInterface
  format $of attr-dict `:` type($result)
constraint Symbol "symbol"
  pred is(SymbolRefAttr)
constraint Any "integer"
  pred is(IntegerType)
"""
    mlirkit.load_dialect(schema, context=context)
    module = ir.Module.parse(
        """func.func private @g()
        func.func @f() -> (i32, i32) {
          %0 = toy.address @g : i32
          %1 = toy.address @g : i32
          return %0, %1 : i32, i32
        }"""
    )
    run("canonicalize,func.func(cse,canonicalize),control-flow-sink,inline", module.operation)
    assert "@g()" in str(module) and "%0 = toy.address @g : i32\n    return %0, %0" in str(module)
    assert not context.allow_unregistered_dialects


def test_a_call_within_a_dialect_that_is_not_shipped(installed, context):
    context.allow_unregistered_dialects = True
    module = ir.Module.parse(
        """func.func private @g(index)
        func.func @f(%n: index) {
          scf.parallel (%i) = (%n) to (%n) step (%n) { func.call @g(%i) : (index) -> () }
          return
        }"""
    )
    run("convert-scf-to-openmp", module.operation)
    run("symbol-dce", module.operation)
    assert module.operation.verify() and "omp.parallel {" in str(module) and "func.call @g(" in str(module)
