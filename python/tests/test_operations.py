"""Reading and editing IR. Texts and exception types are those of upstream's bindings."""

import io

import numpy as np
import pytest

import mlirkit
from mlirkit import ir
from mlirkit.dialects import arith, func

pytestmark = pytest.mark.usefixtures("context")

SOURCE = """\
module {
  func.func @f(%arg0: i32, %arg1: i1) -> i32 {
    %0 = arith.addi %arg0, %arg0 : i32
    %1 = arith.muli %0, %arg0 : i32
    cf.cond_br %arg1, ^bb1(%0 : i32), ^bb1(%1 : i32)
  ^bb1(%2: i32):  // 2 preds: ^bb0, ^bb0
    return %2 : i32
  }
}
"""


@pytest.fixture
def module(context):
    return ir.Module.parse(SOURCE)


@pytest.fixture
def entry(module):
    return module.body.operations[0].regions[0].blocks[0]


def names(block):
    return [op.operation.name for op in block]


def test_structure(module, entry):
    add, mul, branch = entry
    assert isinstance(add, arith.AddIOp)
    assert isinstance(entry.owner, func.FuncOp)
    assert add.parent.parent == module.operation
    assert module.operation.parent is None
    assert (len(entry.operations), entry.operations[-1], entry.operations[1]) == (3, branch, mul)
    assert list(mul.operands) == [add.result, entry.arguments[0]]
    assert mul.operands[0].owner == add
    assert (entry.arguments[1].owner, entry.arguments[1].arg_number, add.result.result_number) == (entry, 1, 0)
    assert [str(t) for t in entry.arguments.types] == ["i32", "i1"]
    assert list(branch.operands[1:][::-1]) == [mul.result, add.result]
    assert {(use.owner, use.operand_number) for use in add.result.uses} == {(mul, 0), (branch, 1)}
    assert branch.successors[0] == entry.region.blocks[1]
    assert list(entry.region.blocks[1].predecessors) == [entry, entry]
    assert add.is_before_in_block(mul)
    assert str(add.location) == 'loc("-":3:10)'


def test_printing(module, entry):
    add = entry.operations[0]
    assert str(module) == SOURCE
    assert str(add) == "%0 = arith.addi %arg0, %arg0 : i32"
    assert str(add.result) == "OpResult(%0 = arith.addi %arg0, %arg0 : i32)"
    assert str(entry.arguments[1]) == "BlockArgument(<block argument> of type 'i1' at index: 1)"
    assert add.result.get_name() == "%0"
    assert add.get_asm(print_generic_op_form=True).startswith('%0 = "arith.addi"(%arg0, %arg0) <{overflowFlags')
    assert add.get_asm(enable_debug_info=True, use_local_scope=True).endswith(': i32 loc("-":3:10)')
    file = io.BytesIO()
    module.operation.print(file=file, binary=True)
    assert file.getvalue() == SOURCE.encode()


def test_attributes(entry):
    attributes = entry.owner.attributes
    attributes["my.note"] = ir.StringAttr.get("é\0")
    assert list(attributes) == ["function_type", "my.note", "sym_name"]
    assert (attributes["my.note"].value, attributes[1].name) == ("é\0", "my.note")
    del attributes["my.note"]
    assert "my.note" not in attributes
    with pytest.raises(KeyError):
        attributes["my.note"]
    with pytest.raises(KeyError):
        del attributes["my.note"]
    with pytest.raises(TypeError):
        attributes["x"] = 1


def test_indices_out_of_range(entry):
    add = entry.operations[0]
    for items in (entry.operations, entry.arguments, entry.region.blocks, add.operands, add.results, add.regions):
        for index in (3, -4, 1 << 70):
            with pytest.raises(IndexError):
                items[index]


def test_edits_show_in_every_handle(module, entry):
    add, mul, branch = entry
    operands = mul.operands
    assert operands[1] == entry.arguments[0]
    operands[1] = add.result
    assert str(mul) == "%1 = arith.muli %0, %0 : i32"
    add.result.replace_all_uses_except(entry.arguments[0], branch)
    assert list(operands) == [entry.arguments[0]] * 2
    mul.move_before(add)
    assert names(entry) == ["arith.muli", "arith.addi", "cf.cond_br"]
    assert module.operation.verify()
    add.result.set_type(ir.IndexType.get())
    assert str(branch.operands[1].type) == "index"
    with pytest.raises(ir.MLIRError):
        module.operation.verify()


def test_blocks_and_arguments(entry):
    i8, unknown = ir.IntegerType.get_signless(8), ir.Location.unknown()
    blocks = entry.region.blocks
    last, second = blocks.append(i8), entry.create_after(i8, i8)
    assert [len(block.arguments) for block in blocks] == [2, 2, 1, 1]
    assert (blocks[1], blocks[-1]) == (second, last)
    added = second.add_argument(ir.F32Type.get(), unknown)
    second.erase_argument(0)
    assert (added.arg_number, [str(t) for t in second.arguments.types]) == (1, ["i8", "f32"])
    with pytest.raises(ValueError, match="Expected 1 locations, got: 2"):
        blocks.append(i8, arg_locs=[unknown, unknown])


def test_block_lists_follow_every_edit(context):
    context.allow_unregistered_dialects = True
    one, other = (ir.Operation.create("my.op", regions=1) for _ in range(2))
    here, there = one.regions[0], other.regions[0]
    a, b = here.blocks.append(), here.blocks.append()
    around = [(block.create_before(), block, block.create_after()) for block in here.blocks]
    expected = [ir.Block.create_at_start(here), *around[0], *around[1]]
    assert list(here.blocks) == expected
    b.append_to(there)
    a.append_to(here)
    expected = [block for block in expected if block not in (a, b)] + [a]
    assert (list(here.blocks), list(there.blocks)) == (expected, [b])
    one._outdate()  # the core agrees
    assert list(here.blocks) == expected
    with pytest.raises(IndexError, match="no region 1"):
        ir.Region(one, 1).blocks.append()


def test_editing_one_block_does_not_read_the_others(context, monkeypatch):
    i32, loc = ir.IntegerType.get_signless(32), ir.Location.unknown()
    f = func.FuncOp("f", ([i32], []))
    f.add_entry_block()
    block = [f.body.blocks.append(i32) for _ in range(500)][250]
    sizes, send = [], context._send
    monkeypatch.setattr(context, "_send", lambda *a, **k: sizes.append(len(reply := send(*a, **k))) or reply)
    for edit in (block.create_before, block.create_after, lambda: block.add_argument(i32, loc), lambda: str(block)):
        edit()
        arith.AddIOp(f.arguments[0], f.arguments[0], ip=ir.InsertionPoint(block)).erase()
    assert max(sizes) < 500


def test_upstream_spellings_of_arguments(entry):
    add = entry.operations[0]
    assert ir.InsertionPoint(beforeOperation=add).ref_operation == add
    assert add.attributes[np.int64(0)].name == "overflowFlags"


def test_insertion_points(entry):
    x = entry.arguments[0]
    arith.subi(x, x, ip=ir.InsertionPoint.at_block_begin(entry))
    arith.xori(x, x, ip=ir.InsertionPoint.at_block_terminator(entry))
    arith.ori(x, x, ip=ir.InsertionPoint.after(entry.operations[0]))
    assert [name[6:] for name in names(entry)[:-1]] == ["subi", "ori", "addi", "muli", "xori"]
    branch = entry.operations[-1].detach_from_parent()
    arith.andi(x, x, ip=ir.InsertionPoint(entry))
    ir.InsertionPoint(entry).insert(branch)
    with pytest.raises(IndexError, match="already has a terminator"):
        arith.andi(x, x, ip=ir.InsertionPoint(entry))
    with pytest.raises(ValueError, match="already attached"):
        ir.InsertionPoint(entry).insert(branch)


def test_iteration_survives_edits():
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):
        for i in range(100):
            arith.constant(ir.IndexType.get(), i)
    seen = []
    for op in module.body:
        seen.append(op.value.value)
        if seen[-1] % 2:
            op.erase()
        elif seen[-1] == 10:
            arith.constant(ir.IndexType.get(), 100, ip=ir.InsertionPoint(module.body))
    assert seen == list(range(101))
    assert len(module.body.operations) == 51


@pytest.mark.parametrize("remove", ["erase", "detach_from_parent"])
def test_iteration_survives_losing_the_next_operation(remove):
    body = ir.Module.create().body
    ops = [arith.ConstantOp.create_index(i, ip=ir.InsertionPoint(body)) for i in range(100)]
    seen = []
    for op in body:
        seen.append(op.literal_value)
        getattr(ops[seen[-1] + 1], remove)()
    assert seen == list(range(0, 100, 2))
    with pytest.raises(RuntimeError, match="lost its place"):
        for op in body:
            getattr(ops[op.literal_value + 2], remove)()
            op.erase()


def test_replacing_a_value_by_itself_leaves_its_uses_in_order(entry):
    x = entry.arguments[0]
    before = [(use.owner, use.operand_number) for use in x.uses]
    entry.operations[0].operation.replace_uses_of_with(x, x)
    assert [(use.owner, use.operand_number) for use in x.uses] == before


def test_a_clone_has_its_own_values_even_where_a_use_comes_first(context):
    context.allow_unregistered_dialects = True
    source = '%0 = "t.outer"(%0) ({ "t.a"() ({ "t.use"(%1) : (i1) -> () }) : () -> ()  %1 = "t.b"() : () -> i1 })'
    original = ir.Module.parse(source + " : (i1) -> i1").body.operations[0]
    clone = original.clone(ip=False)
    first, second = clone.regions[0].blocks[0]
    assert (clone.operands[0], first.regions[0].blocks[0].operations[0].operands[0]) == (clone.result, second.result)


def test_walk_and_clone(module):
    def visit(order, stop=None, verdict=None):
        seen = []
        module.operation.walk(lambda op: seen.append(op.name) or (verdict if op.name == stop else None), order)
        return [name.split(".")[1] for name in seen]

    pre, post = ir.WalkOrder.PRE_ORDER, ir.WalkOrder.POST_ORDER
    assert visit(post) == ["addi", "muli", "cond_br", "return", "func", "module"]
    assert visit(pre, "func.func", ir.WalkResult.SKIP) == ["module", "func"]
    assert visit(pre, "arith.addi", ir.WalkResult.INTERRUPT) == ["module", "func", "addi"]
    copy = module.operation.clone()
    module.body.operations[0].erase()
    assert str(copy) == SOURCE


def test_generic_creation(context):
    context.allow_unregistered_dialects = True
    i32 = ir.IntegerType.get_signless(32)
    source = ir.Operation.create("my.source", [i32, i32], attributes={"n": ir.UnitAttr.get()}, regions=1)
    assert str(source) == '%0:2 = "my.source"() ({\n}) {n} : () -> (i32, i32)\n'
    assert ir.Operation.create("arith.addi", operands=source.results, infer_type=True).result.type == i32
    assert arith.AddIOp.build_generic(operands=list(source.results)).result.type == i32


def test_diagnostics_are_data():
    with pytest.raises(ir.MLIRError) as caught, ir.Location.file("kernel.py", 7, 3):
        arith.AddIOp(*[arith.constant(ir.F32Type.get(), 1.0)] * 2).verify()
    (diagnostic,) = caught.value.error_diagnostics
    assert diagnostic.severity == ir.DiagnosticSeverity.ERROR
    assert diagnostic.location == ir.Location.file("kernel.py", 7, 3)
    assert diagnostic.notes[0].message.startswith("see current operation: ")
    assert str(caught.value).startswith("Verification failed:\nerror: \"kernel.py\":7:3: 'arith.addi' op ")


def test_external_resources_stay_with_their_module(reference):
    source = 'module {\n}\n\n{-#\n  external_resources: {\n    tool: {\n      note: "kept"\n    }\n  }\n#-}\n'
    reference.check("external resources", source)
    assert str(ir.Module.parse(source)) == source
    assert str(ir.Module.parse("module {}")) == "module {\n}\n"


def test_inference_reads_regions(context):
    text = """func.func @f(%c: i1, %x: f64) {
      %0 = scf.if %c -> f64 { scf.yield %x : f64 } else { scf.yield %x : f64 }
      return
    }"""
    choice = ir.Operation.parse(text).regions[0].blocks[0].operations[0]
    interface = ir.InferTypeOpInterface(choice)
    assert interface.inferReturnTypes(list(choice.operands), regions=choice.regions) == [ir.F64Type.get()]


def test_a_dialect_loaded_at_run_time_shows_up(context):
    schema = """schema 1
dialect late

constraint AnyType "any type"

op late.copy CopyOp
  operand input AnyType
  result output AnyType derived $input
  infers
  traits SameOperandsAndResultType InferTypeOpInterface InferShapedTypeOpInterface
"""
    assert not context.is_registered_operation("late.copy")
    late = mlirkit.load_dialect(schema, context=context)
    assert context.is_registered_operation("late.copy")
    assert context.dialects.late.descriptor.namespace == "late"
    assert not hasattr(ir.Context().dialects, "late")
    body = ir.Operation.parse("func.func @f(%t: tensor<2x3xi8>) { return }").regions[0].blocks[0]
    (parts,) = ir.InferShapedTypeOpInterface(late.CopyOp).inferReturnTypeComponents(body.arguments)
    assert (parts.shape, str(parts.element_type)) == ([2, 3], "i8")


def test_a_class_and_its_function_never_share_the_plan_of_another_call(context):
    a = arith.constant(ir.F32Type.get(), 1.0)
    plain = arith.AddFOp(a, a)
    fast = arith.addf(a, a, fastmath=arith.FastMathFlags.fast)
    assert ("fastmath" in str(plain), "fastmath<fast>" in str(fast.owner)) == (False, True)


def test_subclasses_may_use_the_usual_private_names(context):
    def claiming(base, given):
        instance = type("Mine", (base,), {})(given)
        for name in ("_ctx", "_context", "_op", "_id", "_original", "_type", "_value", "_name"):
            setattr(instance, name, "mine")
        return instance

    f32 = claiming(ir.F32Type, ir.F32Type.get())
    one = claiming(ir.OpView, arith.ConstantOp(f32, claiming(ir.FloatAttr, ir.FloatAttr.get(f32, 1.0))))
    x = claiming(ir.Value, one.result)
    assert (arith.addf(x, x).type, x.type, x.owner, x.context) == (f32, f32, one, context)
