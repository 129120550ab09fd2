"""Mistakes with handles that crash upstream's bindings, or make them show other IR."""

import gc
import subprocess
import sys

import pytest

from mlirkit import ir
from mlirkit.dialects import arith

TEXT = """
func.func @f(%a: i32) -> i32 {
  %0 = arith.addi %a, %a : i32
  cf.br ^next
^next:
  return %0 : i32
}
"""


def reuse_memory():
    """Return new IR, which takes the place of any that was freed."""
    gc.collect()
    return [ir.Module.parse(TEXT.replace("addi", "muli")) for _ in range(8)]


def entry(function):
    return function.regions[0].blocks[0]


def add(function):
    return entry(function).operations[0]


def test_a_nested_operation_outlives_its_dropped_root(context):
    op = add(ir.Module.parse(TEXT).body.operations[0])
    others = reuse_memory()
    assert str(op) == "%0 = arith.addi %arg0, %arg0 : i32"
    assert op.parent.parent not in [module.operation for module in others]


HOLDERS = {
    "operation": (add, str),
    "result": (lambda f: add(f).result, lambda value: value.owner),
    "type of a result": (lambda f: add(f).result, lambda value: value.type),
    "wrapped result": (lambda f: ir.Value(add(f).result), str),
    "wrapped operand": (lambda f: ir.Value(add(f).result), lambda value: arith.addi(value, value)),
    "wrapped in a list": (lambda f: ir.Value(add(f).result), lambda v: ir.Operation.create("a.b", operands=[v])),
    "operation as an operand": (add, lambda op: arith.addi(op, op)),
    "downcast": (lambda f: add(f).result, lambda value: value.maybe_downcast()),
    "argument": (lambda f: entry(f).arguments[0], lambda value: value.get_name()),
    "use": (lambda f: next(add(f).result.uses), lambda use: use.owner.name),
    "block": (entry, iter),
    "region": (lambda f: f.regions[0], list),
    "operands": (lambda f: add(f).operands, list),
    "slice of results": (lambda f: add(f).results[:1], list),
    "attributes": (lambda f: f.attributes, dict),
    "successors": (lambda f: entry(f).successors, list),
    "predecessors": (lambda f: entry(f).successors[0].predecessors, list),
    "iterator": (lambda f: iter(entry(f)), next),
    "insertion point": (lambda f: ir.InsertionPoint(add(f)), lambda ip: ir.Operation.create("a.b", ip=ip)),
    "state": (lambda f: (ir.AsmState(f), add(f).result), lambda held: held[1].get_name(held[0])),
    "interface": (lambda f: ir.InferTypeOpInterface(add(f)), lambda interface: interface.operation.name),
    "walk": (add, lambda op: op.walk(print)),
    "clone": (add, lambda op: op.clone()),
}


@pytest.mark.parametrize(("take", "use"), HOLDERS.values(), ids=HOLDERS)
def test_whatever_was_in_an_erased_operation_raises(context, take, use):
    module = ir.Module.parse(TEXT)
    held = take(module.body.operations[0])
    module.body.operations[0].erase()
    others = reuse_memory()
    with pytest.raises(RuntimeError, match="invalidated"):
        use(held)
    assert all(other.operation.verify() for other in others)


@pytest.mark.parametrize("order", ir.WalkOrder)
@pytest.mark.parametrize("victim", ["func.func", "builtin.module"])
def test_a_walk_survives_erasing_what_is_around_it(context, order, victim):
    root, seen = ir.Operation.parse(f"module {{ {TEXT} module @last {{}} }}"), []
    doomed = root if victim == "builtin.module" else entry(root).operations[0]

    def visit(op):
        seen.append(op.name)
        if op.name == "arith.addi":
            doomed.erase()
        return ir.WalkResult.ADVANCE

    root.walk(visit, order)
    after = seen[seen.index("arith.addi") + 1 :]
    assert after == ["builtin.module"] * (0 if doomed is root else 2 if order is ir.WalkOrder.POST_ORDER else 1)


def test_a_slice_of_a_list_that_shrank_raises(context):
    block = ir.Operation.create("a.b", regions=1).regions[0].blocks.append(*[ir.IndexType.get()] * 2)
    both = block.arguments[:]
    block.erase_argument(0)
    with pytest.raises(IndexError):
        list(both)


def test_a_symbol_table_takes_ownership_and_forgets_what_left(context):
    module = ir.Module.parse(TEXT)
    table = ir.SymbolTable(module.operation)
    assert [table.insert(table["f"].clone()).value for _ in range(2)] == ["f_0", "f_1"]
    table["f"].erase()
    moved = table["f_0"].detach_from_parent()
    reuse_memory()
    assert ["f" in table, "f_0" in table, "f_1" in table] == [False, False, True]
    with pytest.raises(ValueError, match="not in the symbol table"):
        table.erase(moved)
    with pytest.raises(ValueError, match="in another operation"):
        table.insert(ir.Module.parse(TEXT).body.operations[0])
    assert len(module.body.operations) == 1


def test_inference_without_its_operands_raises(context):
    with pytest.raises(ValueError, match="Failed to infer result types"):
        ir.InferTypeOpInterface(arith.CmpIOp).inferReturnTypes()


def test_a_state_refuses_values_of_another_context(context):
    state = ir.AsmState(ir.Module.parse(TEXT).operation)
    with pytest.raises(ValueError, match="another context"):
        add(ir.Module.parse(TEXT, ir.Context()).body.operations[0]).result.get_name(state)


def test_no_native_code_can_take_a_ticket_for_a_pointer(context):
    function = ir.Module.parse(TEXT).body.operations[0]
    for item in (context, ir.Module.create(), function, entry(function), add(function).result, ir.F32Type.get()):
        ticket = item._CAPIPtr
        assert type(ticket).__name__ != "PyCapsule" and not hasattr(ticket, "__index__")
        assert type(item)._CAPICreate(ticket) == item
        with pytest.raises(TypeError, match=r"text.*bytecode"):
            type(item)._CAPICreate(id(item))
        with pytest.raises(ValueError, match=r"expected the _CAPIPtr of ir\.Location"):
            ir.Location._CAPICreate(ticket)
    with pytest.raises(RuntimeError, match="is gone"):
        ir.Context._CAPICreate(ir.Context()._CAPIPtr)


def test_a_block_reached_through_a_branch_goes_with_its_ir(context):
    module = ir.Module.parse("func.func @f() { cf.br ^a\n^a: return }")
    reached = module.body.operations[0].entry_block.operations[0].successors[0]
    assert reached.region.owner == module.body.operations[0]
    module.body.operations[0].erase()
    for use in str, list, lambda block: block.owner, ir.InsertionPoint:
        with pytest.raises(RuntimeError, match="invalidated"):
            use(reached)


def test_scopes_that_are_never_left_do_no_harm_at_exit():
    script = """
import threading
from mlirkit import ir

def enter():
    context = ir.Context().__enter__()
    ir.Location.unknown().__enter__()
    ir.InsertionPoint(ir.Module.create().body).__enter__()
    context.attach_diagnostic_handler(lambda diagnostic: context).__enter__()
    print(ir.Operation.create("builtin.module").parent.name)

enter()
thread = threading.Thread(target=enter)
thread.start()
thread.join()
"""
    done = subprocess.run([sys.executable, "-X", "dev", "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "builtin.module\n" * 2, "")
