"""What is read in bulk, or queued, takes few calls into the core."""

import math

import pytest

from mlirkit import ir
from mlirkit.dialects import arith, func, scf


@pytest.fixture
def count_requests(context):
    """Gives a function that runs an action, and returns how many requests that made."""

    def count(action):
        context._flush()
        before = context._instance.serial
        action()
        return context._instance.serial - before

    return count


def function_with_loops(loops):
    module, index = ir.Module.create(), ir.IndexType.get()
    with ir.InsertionPoint(func.FuncOp("f", ([index], []), ip=ir.InsertionPoint(module.body)).add_entry_block()) as ip:
        n = ip.block.arguments[0]
        for _ in range(loops):
            with ir.InsertionPoint(scf.ForOp(n, n, n).body):
                arith.addi(n, arith.constant(index, 1))
                scf.yield_([])
        func.return_([])
    return module


def test_a_walk_reads_nested_operations_and_their_parts_in_bulk(count_requests):
    module, seen = ir.Module.parse(str(function_with_loops(500))), []

    def visit(op):
        seen.append((op.name, [value.type for value in op.operands], len(op.results), dict(op.attributes)))
        return ir.WalkResult.ADVANCE

    assert count_requests(lambda: module.operation.walk(visit)) < 50
    assert len(seen) == 2003


def test_blocks_are_put_beside_each_other_without_a_request(count_requests):
    function = func.FuncOp("f", ([], []))
    blocks = [function.add_entry_block()]

    def build():
        for width in range(50):
            blocks.append(blocks[-1].create_after())
            blocks.insert(-1, blocks[-1].create_before(types[width % 2]))

    types = [ir.F32Type.get(), ir.IndexType.get()]
    assert count_requests(build) == 0
    assert list(function.body) == blocks
    function._op_._regions = None  # so that the core is asked
    assert list(function.body) == blocks


def test_a_block_knows_its_region_after_a_move(context):
    first, second = func.FuncOp("f", ([], [])), func.FuncOp("g", ([], []))
    block = first.add_entry_block()
    block.append_to(second.body)
    following = block.create_after()
    assert (list(first.body), list(second.body), following.owner) == ([], [block, following], second)


def test_numbers_that_compare_equal_are_different_attributes(context):
    f32, i32 = ir.F32Type.get(), ir.IntegerType.get_signless(32)
    assert [str(ir.FloatAttr.get(f32, x)) for x in (0.0, -0.0, 0, math.nan, -math.nan)] == [
        "0.000000e+00 : f32",
        "-0.000000e+00 : f32",
        "0.000000e+00 : f32",
        "0x7FC00000 : f32",
        "0xFFC00000 : f32",
    ]
    arith.constant(f32, 1.0), arith.constant(i32, 1)
    with pytest.raises(ir.MLIRError, match="floating point"):
        arith.constant(i32, 1.0)
    with pytest.raises(ValueError, match="integer type"):
        arith.constant(f32, 1)


def test_the_types_in_scope_are_those_of_the_innermost_context(context):
    outer = ir.F32Type.get(), ir.IntegerType.get_signless(8)
    with ir.Context() as inner:
        assert (ir.F32Type.get().context, ir.IntegerType.get_signless(8).context) == (inner, inner)
        assert (ir.F32Type.get(context), ir.IntegerType.get_signless(8, context)) == outer
        assert ir.F32Type.get().context is inner
    assert (ir.F32Type.get(), ir.IntegerType.get_signless(8)) == outer


def test_a_replaced_operand_of_a_neighbor_keeps_nothing_alive(context):
    context.allow_unregistered_dialects = True
    index, module = ir.IndexType.get(), ir.Module.create()
    source = ir.Operation.create("t.source", [index])
    with ir.InsertionPoint(module.body):
        local = ir.Operation.create("t.local", [index])
        ir.Operation.create("t.user", [], [ir.Operation.create("t.between", [index], [source.result], ip=False).result])
    neighbor, user = module.body
    assert list(neighbor.operands) == []  # which reads those of both
    user.operands[0] = local.result
    source.erase()
    assert user.operands[0].owner == neighbor


def test_positions_in_files_are_queued_and_equal_those_that_are_read(count_requests):
    ir.Location.file("a.py", 0, 0)
    made = []
    assert count_requests(lambda: made.extend(ir.Location.file("a.py", line, 2) for line in range(50))) == 0
    read = ir.Location.from_attr(ir.Attribute.parse('loc("a.py":7:2)'))
    assert {read, ir.Location.file("a.py", 7, 2, 7, 2), func.FuncOp("f", ([], []), loc=made[7]).location} == {made[7]}
    assert read != made[8]
    assert ir.Location.name("n", made[7]) == ir.Location.name("n", read)
    assert (made[7].attr, made[7].start_line) == (read.attr, 7)


def test_setting_each_operand_does_not_read_them_all_again(count_requests):
    module = ir.Module.parse("%a = arith.constant 1 : i32\n%b = arith.constant 2 : i32")
    a, b = (op.result for op in module.body)
    op = func.CallOp([], "f", [a] * 200, ip=ir.InsertionPoint(module.body)).operation

    def replace():
        for index in range(0, 200, 2):
            op.operands[index] = b

    assert count_requests(replace) <= 2
    assert list(op.operands) == [op.operands[index] for index in range(-200, 0)] == [b, a] * 100
    assert sorted(use.operand_number for use in b.uses) == list(range(0, 200, 2))
