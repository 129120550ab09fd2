"""The limits hold inside WebAssembly, where running out of stack or memory would be a trap."""

import io
import sys

import pytest

import mlirkit
from mlirkit import ir
from mlirkit._ir.runtime import protocol
from mlirkit.dialects import arith, cf, func, linalg, scf
from mlirkit.llvm12 import ir as ir12
from mlirkit.passmanager import PassManager

pytestmark = pytest.mark.usefixtures("context")

NESTED = {
    "regions": lambda n: "scf.execute_region {" * n + "scf.yield }" * n,
    "generic regions": lambda n: '"builtin.module"() ({' * n + "^bb0:" + "}) : () -> ()" * n,
    "arrays": lambda n: "module attributes {a.b = " + "[" * n + "]" * n + "} {}",
    "tuples": lambda n: "func.func private @f(" + "tuple<" * n + ">" * n + ")",
    "dialect types": lambda n: "llvm.func @f(" + "!llvm.array<1 x " * n + "i8" + ">" * n + ")",
    "unprefixed types": lambda n: "llvm.func @f(!llvm." + "array<1 x " * n + "i8" + ">" * n + ")",
    "locations": lambda n: "module {} loc(" + 'callsite("a" at ' * n + "unknown" + ")" * n + ")",
    "parentheses": lambda n: (
        "module attributes {a.b = affine_map<()[s0] -> (" + "s0 floordiv (" * n + "s0 + 1" + ")" * n + ")>} {}"
    ),
}


@pytest.mark.parametrize("kind", NESTED)
def test_nesting(kind):
    text = str(ir.Module.parse(NESTED[kind](250)))
    assert str(ir.Module.parse(text)) == text
    with pytest.raises(ir.MLIRError, match="nesting"):
        ir.Module.parse(NESTED[kind](50_000))


def test_a_deep_attribute_in_a_deep_region():
    deep = "[" * 250 + "]" * 250
    module = ir.Module.parse("module {" * 250 + f"module attributes {{a.b = {deep}}} {{}}" + "}" * 250)
    assert deep in str(module)


def modules(levels):
    return ir.Module.parse("module {" * levels + "}" * levels)


def innermost(module):
    block = module.body
    while block.operations:
        block = block.operations[0].regions[0].blocks[0]
    return block


def through_everything(module):
    """Assert that text, bytecode, cloning and the passes all keep a module as it is."""
    text, bytecode = str(module), io.BytesIO()
    assert module.operation.verify()
    module.operation.write_bytecode(bytecode)
    copy = module.operation.clone(ip=False)
    PassManager.parse("builtin.module(cse,symbol-dce,strip-debuginfo)").run(copy)
    assert {str(ir.Module.parse(text)), str(ir.Module.parse(bytecode.getvalue())), str(copy)} == {text}
    copy.erase()
    for flow in ("data", "control"):
        assert "digraph" in mlirkit.graph(module.operation, flow=flow)


def test_builders_are_refused_at_the_call_that_nests_too_deep():
    module = ir.Module.create()
    block, levels = module.body, 1
    with pytest.raises(RuntimeError, match="nesting exceeds the limit of 256"):
        while levels < 300:
            block = (
                ir.Operation.create("builtin.module", regions=1, ip=ir.InsertionPoint(block)).regions[0].blocks.append()
            )
            levels += 1
    assert levels == 256
    assert str(module) == str(modules(256))
    through_everything(module)


def filled(block):
    with ir.InsertionPoint(block):
        zero = arith.constant(ir.F32Type.get(), 0.0)
        out = arith.constant(ir.Type.parse("tensor<f32>"), ir.Attribute.parse("dense<0.0> : tensor<f32>"))
        linalg.fill(zero, outs=[out])


DEEPENING = {
    "a class": lambda block: scf.ExecuteRegionOp([], ip=ir.InsertionPoint(block)),
    "a function": lambda block: scf.execute_region([ir.IndexType.get()], ip=ir.InsertionPoint(block)),
    "a standard body": filled,
    "a move": lambda block: block.append(modules(1).operation),
    "a clone": lambda block: modules(1).operation.clone(ip=ir.InsertionPoint(block)),
    "a moved block": lambda block: modules(2).body.append_to(block.region),
}


@pytest.mark.parametrize("way", DEEPENING)
def test_each_way_to_nest_stops_at_the_limit(way):
    DEEPENING[way](innermost(modules(255)))
    module = modules(256)
    with pytest.raises(RuntimeError, match="nesting"):
        DEEPENING[way](innermost(module))
    assert module.operation.verify()


def test_a_move_uses_up_the_room_that_builders_counted_on():
    module = ir.Module.create()
    scf.ExecuteRegionOp([], ip=ir.InsertionPoint(module.body))
    deep = modules(255)
    bottom = innermost(deep)
    module.body.append(deep.operation)
    with pytest.raises(RuntimeError, match="nesting"):
        scf.ExecuteRegionOp([], ip=ir.InsertionPoint(bottom))
    assert len(bottom.operations) == 0


def test_a_failed_pass_gives_back_the_levels_that_builders_must_count():
    module = modules(256)
    manager = PassManager()

    def flatten_and_fail(op, state):
        module.body.operations[0].erase()
        scf.ExecuteRegionOp([], ip=ir.InsertionPoint(module.body))
        state.signal_pass_failure()

    manager.add(flatten_and_fail)
    with pytest.raises(ir.MLIRError):
        manager.run(module.operation)
    bottom = innermost(module)
    scf.ExecuteRegionOp([], ip=ir.InsertionPoint(module.body))
    with pytest.raises(RuntimeError, match="nesting"):
        scf.ExecuteRegionOp([], ip=ir.InsertionPoint(bottom))
    assert len(bottom.operations) == 0


def test_a_move_within_a_tree_is_measured():
    chain = "module {" * 200 + "}" * 200
    module = ir.Module.parse(chain + chain)
    before = str(module)
    with pytest.raises(RuntimeError, match="nesting"):
        innermost(module).append(module.body.operations[1])
    assert str(module) == before


def test_the_types_of_a_loaded_dialect_nest_to_the_limit(context):
    mlirkit.load_dialect("schema 1\ndialect v\ntype v.box Box\n  param x type\n  format `<` $x `>`\n", context=context)
    through_everything(ir.Module.parse("module attributes {a.b = " + "!v.box<" * 250 + "i1" + ">" * 250 + "} {}"))
    with pytest.raises(ir.MLIRError, match="nesting"):
        ir.Type.parse("!v.box<" * 5000 + "i1" + ">" * 5000)


def test_deep_long_and_huge_ir_is_upgraded():
    splat = "dense<1> : tensor<1000000x1000000xi64>"
    deep = '"scf.if"(%c) ({' * 250 + '"scf.yield"() : () -> () }, {}) : (i1) -> ()\n' * 250
    long = "".join(f'"std.br"()[^b{i}] : () -> ()\n^b{i}:\n' for i in range(5000))
    source = f""""func"() ({{
    ^entry(%c: i1):
      %0 = "std.constant"() {{value = {splat}}} : () -> tensor<1000000x1000000xi64>
      {deep}{long}"std.return"() : () -> ()
    }}) {{sym_name = "f", type = (i1) -> ()}} : () -> ()"""
    old = ir12.Module.parse(source, ir12.Context())
    text = str(mlirkit.upgrade(old))
    assert (text.count("scf.if"), text.count("cf.br"), text.count(splat)) == (250, 5000, 1)


def test_a_flat_sum_is_not_nesting():
    terms = " + ".join(f"d0 floordiv {i + 2}" for i in range(20_000))
    module = ir.Module.parse(f"module attributes {{a.b = affine_map<(d0) -> ({terms})>}} {{}}")
    assert terms in str(module)
    through_everything(module)


@pytest.mark.parametrize("forward", [True, False])
def test_a_chain_of_blocks_is_not_nesting(forward):
    module = ir.Module.create()
    first = func.FuncOp("f", ([], []), ip=ir.InsertionPoint(module.body)).add_entry_block()
    last = first.create_after()
    func.return_([], ip=ir.InsertionPoint(last))
    for _ in range(5000):
        if forward:
            cf.br([], following := first.create_after(), ip=ir.InsertionPoint(first))
            first = following
        else:
            cf.br([], last, ip=ir.InsertionPoint(last := last.create_before()))
    cf.br([], last, ip=ir.InsertionPoint(first))
    assert len(module.body.operations[0].body.blocks) == 5002
    through_everything(module)


def test_a_huge_splat_takes_no_memory(context):
    text = "dense<1> : tensor<1000000x1000000x1000000xi64>"
    assert str(ir.Attribute.parse(text)) == text
    module = ir.Module.parse(f"module attributes {{a.b = {text}}} {{}}")
    through_everything(module)
    assert ir.DenseIntElementsAttr(module.operation.attributes["a.b"])[10**17] == 1
    assert context._ask(protocol.CMD_USAGE)[0] < 1 << 20


@pytest.mark.skipif(sys.maxsize < 1 << 32, reason="NumPy cannot describe such an array in 32 bits")
def test_a_broadcast_scalar_is_not_expanded():
    np = pytest.importorskip("numpy")
    splat = ir.DenseElementsAttr.get(np.broadcast_to(np.int32(7), (10**6, 10**6)))
    assert str(splat) == "dense<7> : tensor<1000000x1000000xi32>"


def test_a_fault_on_a_huge_line_of_a_schema_stays_short():
    with pytest.raises(ValueError, match="expected an entry") as raised:
        mlirkit.load_dialect("schema 1\ndialect w\n" + "x" * 1_000_000 + "\n")
    assert len(str(raised.value)) < 20_000


HUGE_LINES = {
    "operation": "arith.@",
    "type": "func.func private @f(!llvm.@)",
    "attribute name": "module attributes {@} {}",
    "attribute value": '%0 = "arith.addi"() {a = "@"} : () -> i1',
    "location": '%0 = "arith.addi"() : () -> i1 loc("@")',
    "symbol": "func.func @f() { func.call @@() : () -> ()  return }",
}


@pytest.mark.parametrize("place", HUGE_LINES)
def test_diagnostics_stay_short_on_a_huge_line(place):
    head, _, tail = HUGE_LINES[place].rpartition("@")
    with pytest.raises(ir.MLIRError) as raised:
        ir.Module.parse(head + "x" * 1_000_000 + tail)
    assert len(str(raised.value)) < 20_000


def test_text_that_would_not_fit_is_refused():
    doubling = ir.TupleType.get_tuple([])
    for _ in range(60):
        doubling = ir.TupleType.get_tuple([doubling, doubling])
    with pytest.raises(RuntimeError, match="limit"):
        str(doubling)
    assert str(ir.F32Type.get()) == "f32"
