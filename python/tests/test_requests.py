"""What is read in bulk, or queued, takes few calls into the core, and no loop makes them longer."""

import math

import pytest

from mlirkit import ir
from mlirkit.dialects import arith, func, scf


@pytest.fixture
def traffic(context, monkeypatch):
    """Gives a function that runs an action, and returns the size of each request that it made, with its reply."""

    def measure(action):
        context._flush()
        guest, sizes = context._guest, []
        run, peek = guest.run, guest.peek

        def counted_run(head, data, is_brief):
            status, reply = run(head, data, is_brief)
            sizes.append(len(head) + len(data) + len(reply))
            return status, reply

        with monkeypatch.context() as patch:
            patch.setattr(guest, "run", counted_run)
            patch.setattr(guest, "peek", lambda *words: sizes.append(32) or peek(*words))
            action()
        return sizes

    return measure


@pytest.fixture
def count_requests(traffic):
    return lambda action: len(traffic(action))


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


def additions(count):
    block = func.FuncOp("f", ([ir.IndexType.get()], [])).add_entry_block()
    with ir.InsertionPoint(block):
        for _ in range(count):
            arith.addi(block.arguments[0], block.arguments[0])
    return block


def test_a_loop_reads_operations_and_their_parts_in_bulk(count_requests):
    block, seen = additions(2000), []

    def read():
        for op in block:
            seen.append((op.name, op.parent.name, [value.type for value in (*op.operands, *op.results)]))

    assert count_requests(read) < 60
    assert seen == [("arith.addi", "func.func", [ir.IndexType.get()] * 3)] * 2000


def test_blocks_are_put_beside_each_other_without_a_request(count_requests):
    function = func.FuncOp("f", ([], []))
    blocks, types = [function.add_entry_block()], [ir.F32Type.get(), ir.IndexType.get()]

    def build():
        for width in range(50):
            blocks.append(blocks[-1].create_after())
            blocks.insert(-1, blocks[-1].create_before(types[width % 2]))

    assert count_requests(build) == 0
    assert list(function.body) == blocks


def test_loops_are_built_without_a_request(count_requests):
    function_with_loops(1)
    assert count_requests(lambda: function_with_loops(40)) < 10


def move_blocks(block):
    target = func.FuncOp("g", ([], [])).body
    for _ in block.operations:
        block.create_after()
    for _ in block.operations:
        block.region.blocks[1].append_to(target)


def add_and_erase_arguments(block):
    for _ in block.operations:
        block.add_argument(ir.IndexType.get(), ir.Location.unknown())
    for _ in block.operations:
        block.erase_argument(1)


LOOPS = {
    "first use": lambda block: [next(block.arguments[0].uses) for _ in block],
    "all uses": lambda block: list(block.arguments[0].uses),
    "index": lambda block: [block.operations[i] for i in range(len(block.operations))],
    "slice": lambda block: [block.operations[i : i + 2] for i in range(len(block.operations))],
    "last": lambda block: [next(reversed(block.operations)) for _ in block],
    "move blocks": move_blocks,
    "arguments": add_and_erase_arguments,
}


@pytest.mark.parametrize("loop", LOOPS)
def test_what_crosses_grows_with_the_loop_alone(traffic, loop):
    small, large = (sum(traffic(lambda block=additions(n): LOOPS[loop](block))) for n in (100, 800))  # noqa: B008
    assert large < 12 * small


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


def test_moving_a_block_does_not_have_operands_read_again(count_requests):
    x = arith.constant(ir.IndexType.get(), 1)
    op = ir.Operation.create("test.op", operands=[x], regions=2)
    block = op.regions[0].blocks.append()
    assert op.operands[0] == x
    block.append_to(op.regions[1])
    assert count_requests(lambda: op.operands[0]) == 0
    assert [list(region) for region in op.regions] == [[], [block]]


def test_an_entry_block_follows_a_type_that_was_changed(context):
    function = func.FuncOp("f", ([ir.F32Type.get()], []))
    function.function_type = ir.TypeAttr.get(ir.FunctionType.get([ir.IndexType.get()] * 2, []))
    assert function.add_entry_block().arguments.types == [ir.IndexType.get()] * 2
