"""What is read in bulk, or queued, takes few calls into the core, and no loop makes them longer."""

import itertools
import math

import pytest

from mlirkit import ir
from mlirkit.dialects import arith, cf, func, ptr, scf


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


def test_loops_ask_for_much_at_once_only_while_they_go_on_to_their_end(traffic):
    short, long = additions(40), additions(2000)
    list(short)
    assert len(traffic(lambda: [list(short) for _ in range(10)])) < 15
    eager, wary = (sum(traffic(lambda: next(iter(long)))) for _ in range(2))
    assert wary < eager / 4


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


def index_predecessors(block):
    for _ in block.operations:
        cf.br([], block, ip=ir.InsertionPoint(block.create_after()))
    predecessors = block.predecessors
    assert [predecessors[i] for i in range(len(predecessors))] == [*reversed(predecessors)][::-1] == [*predecessors]


LOOPS = {
    "first use": lambda block: [next(block.arguments[0].uses) for _ in block],
    "all uses": lambda block: list(block.arguments[0].uses),
    "index": lambda block: [block.operations[i] for i in range(len(block.operations))],
    "slice": lambda block: [block.operations[i : i + 2] for i in range(len(block.operations))],
    "last": lambda block: [next(reversed(block.operations)) for _ in block],
    "move blocks": move_blocks,
    "arguments": add_and_erase_arguments,
    "predecessors": index_predecessors,
}


@pytest.mark.parametrize("loop", LOOPS)
def test_what_crosses_grows_with_the_loop_alone(traffic, loop):
    small, large = (sum(traffic(lambda block=additions(n): LOOPS[loop](block))) for n in (100, 800))  # noqa: B008
    assert large < 12 * small


def test_a_list_of_predecessors_follows_edits(context):
    target = additions(0)
    first, second, third = sources = [target.create_after() for _ in range(3)]
    branches = [cf.br([], target, ip=ir.InsertionPoint(source)) for source in sources]
    predecessors = target.predecessors
    assert (len(predecessors), predecessors[1], predecessors[2]) == (3, second, first)
    branches[1].successors[0] = third
    assert (len(predecessors), predecessors[1]) == (2, first)
    branches[0].erase()
    assert [*reversed(predecessors)] == [third]


def test_indexing_attributes_reads_one_name(count_requests):
    names = ", ".join(f"a.k{n:03} = {n}" for n in range(200))
    attributes, seen = ir.Module.parse(f"module attributes {{{names}}} {{}}").operation.attributes, []
    assert count_requests(lambda: seen.extend([len(attributes), attributes[7], attributes[-1]])) < 10
    assert [seen[0], *((entry.name, entry.attr.value) for entry in seen[1:])] == [200, ("a.k007", 7), ("a.k199", 199)]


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


def test_new_tensors_and_aggregates_are_queued_and_equal_those_that_are_read(count_requests):
    f32, made = ir.F32Type.get(), []

    def build():
        for n in range(500):
            tensor, memref = ir.RankedTensorType.get([n, 7], f32), ir.MemRefType.get([n], f32)
            array = ir.ArrayAttr.get([ir.TypeAttr.get(tensor), ir.TypeAttr.get(memref)])
            made.append((tensor, memref, array, tensor.shape, len(array)))

    assert count_requests(build) < 50
    for n, (tensor, memref, array, shape, length) in enumerate(made):
        read = ir.Attribute.parse(f"[tensor<{n}x7xf32>, memref<{n}xf32>]")
        assert (read[0].value, read[1].value, read, shape, length) == (tensor, memref, array, [n, 7], 2)
        assert len({tensor, memref, read[0].value, read[1].value}) == 2
    assert made[1][0] != made[2][0] != f32


@pytest.mark.parametrize("length", range(12))
def test_lists_of_any_length_make_the_types_and_arrays_that_are_read(context, length):
    f32, sizes = ir.F32Type.get(), [ir.ShapedType.get_dynamic_size(), 0, 2**63 - 1, *range(1, 9)][:length]
    spelled = "".join(f"{'?' if size < 0 else size}x" for size in sizes)
    for cls, word in (ir.RankedTensorType, "tensor"), (ir.MemRefType, "memref"):
        cls.get([5], f32)  # after which others may be queued
        made = cls.get(sizes, f32)
        assert (made.shape, made.element_type, made) == (sizes, f32, ir.Type.parse(f"{word}<{spelled}f32>"))
    array = ir.ArrayAttr.get([ir.TypeAttr.get(f32)] * length)
    assert (len(array), array) == (length, ir.Attribute.parse(f"[{', '.join(['f32'] * length)}]"))


def test_a_queued_type_serves_values_and_builders(context):
    f32 = ir.F32Type.get()
    ir.RankedTensorType.get([1], f32)
    queued = ir.RankedTensorType.get([2], f32)
    block = func.FuncOp("f", ([queued], [])).add_entry_block()
    x = block.add_argument(ir.RankedTensorType.get([2], f32), ir.Location.unknown())
    total = arith.addf(block.arguments[0], x, ip=ir.InsertionPoint(block))
    assert total.type == x.type == queued
    assert total.owner.verify()


def test_what_is_invalid_is_refused_at_the_call_after_others_were_queued(context):
    f32 = ir.F32Type.get()
    for cls in ir.RankedTensorType, ir.MemRefType:
        cls.get([1], f32), cls.get([2], f32)
        for shape, element in ([-1], f32), ([1], ir.NoneType.get()), ([2], ir.NoneType.get()):
            with pytest.raises(ir.MLIRError, match="invalid"):
                cls.get(shape, element)


@pytest.mark.parametrize("parsed_levels", [1, 200, 255])
def test_queued_arrays_stop_at_the_nesting_limit(context, parsed_levels):
    ir.ArrayAttr.get([ir.UnitAttr.get()])
    nested, levels = ir.Attribute.parse("[" * parsed_levels + "]" * parsed_levels), parsed_levels
    with pytest.raises(RuntimeError, match=r"^[^:]*nest"):
        while True:
            nested, levels = ir.ArrayAttr.get([nested]), levels + 1
    assert (levels, str(nested).count("[")) == (257, 257)


def test_queued_type_attributes_and_memrefs_stop_at_the_nesting_limit(context):
    nested, levels = ir.F32Type.get(), 0
    with pytest.raises(RuntimeError, match=r"^nesting"):
        while True:
            ir.MemRefType.get([1], nested)  # after which the others may be queued
            nested, levels = ir.MemRefType.get([2], nested), levels + 1
            ir.TypeAttr.get(nested)
    assert (levels, str(nested).count("memref")) == (256, 256)


def test_inferred_types_use_up_the_room_for_queued_attributes(context):
    value, wrapping = arith.constant(ir.IndexType.get(), 0), ir.InferTypeOpInterface(ptr.GetMetadataOp)
    ir.UnitAttr.get()  # whose reply tells of room
    for _ in range(256):
        value.set_type(*wrapping.inferReturnTypes([value]))
    with pytest.raises(RuntimeError, match=r"^nesting"):
        ir.TypeAttr.get(value.type)
    assert str(value.type).count("ptr_metadata") == 256


def test_asking_for_the_same_types_and_arrays_again_sends_nothing(context):
    def build():
        for shape in [], [2], [1] * 20:
            types = ir.RankedTensorType.get(shape, f32), ir.MemRefType.get(shape, f32)
            ir.ArrayAttr.get([*map(ir.TypeAttr.get, types)] * len(shape))

    f32 = ir.F32Type.get()
    build()
    before = context._moment(), next(context._aliases) + 1
    build()
    assert (context._moment(), next(context._aliases)) == before


def test_moves_within_a_tree_are_queued(count_requests):
    block = additions(200)
    first, *rest = block.operations
    assert count_requests(lambda: [op.move_before(first) for op in rest[:99]]) == 0
    assert count_requests(lambda: [op.move_after(first) for op in rest[99:]]) == 0
    assert list(block) == [*rest[:99], first, *rest[:98:-1]]


@pytest.mark.parametrize("edit", ["before", "after", "erase"])
def test_a_queued_edit_changes_how_a_block_ends(count_requests, edit):
    block = additions(1)
    end = func.ReturnOp([], ip=ir.InsertionPoint(block))
    block.append(ir.Operation.create("test.stray"))
    first, _, stray = block.operations
    edits = {"before": lambda: stray.move_before(first), "after": lambda: end.move_after(stray), "erase": stray.erase}
    list(block)
    assert count_requests(edits[edit]) == 0
    assert ir.InsertionPoint.at_block_terminator(block).ref_operation == end
    with pytest.raises(IndexError, match="already has a terminator"):
        func.ReturnOp([], ip=ir.InsertionPoint(block))
    end.move_before(first)
    with pytest.raises(ValueError, match="no terminator"):
        ir.InsertionPoint.at_block_terminator(block)
    assert func.ReturnOp([], ip=ir.InsertionPoint(block)) == block.operations[-1]


def test_an_erasure_is_queued_only_while_the_result_is_known_to_be_unused(count_requests):
    block = additions(4)
    (a, b, c, d), x, ip = block.operations, block.arguments[0], ir.InsertionPoint(block)
    gone = a.result
    assert count_requests(lambda: (gone.replace_all_uses_with(x), a.erase())) == 0
    for use in lambda: a.name, lambda: gone.type, lambda: arith.addi(gone, x):
        with pytest.raises(RuntimeError, match="invalidated"):
            use()

    user = arith.AddIOp(d.result, x, ip=ip)
    for op, use_again in (
        (b, lambda: arith.addi(b.result, x, ip=ip)),
        (c, lambda: user.operands.__setitem__(1, c.result)),
    ):
        for is_read in False, True:
            op.result.replace_all_uses_with(x)
            use_again()
            assert not is_read or len(block.operations)
            with pytest.raises(RuntimeError, match="still used"):
                op.erase()
    d.result.replace_all_uses_with(d.result)
    with pytest.raises(RuntimeError, match="still used"):
        d.erase()


def test_replacing_a_value_that_one_operation_uses_is_queued(count_requests):
    lines = ["%0 = ub.poison : f32", *(f"%{n + 1} = arith.negf %{n} : f32" for n in range(1000))]
    module = ir.Module.parse("\n".join(lines))

    def rewrite():
        for op in list(module.body)[1:]:
            op.result.replace_all_uses_with(arith.addf(op.operand, op.operand, ip=ir.InsertionPoint(op)))
            op.erase()

    assert count_requests(rewrite) < 60
    assert str(module).splitlines()[2:-1] == [f"  %{n + 1} = arith.addf %{n}, %{n} : f32" for n in range(1000)]


def test_a_loop_reads_locations_uses_and_attributes_in_bulk(count_requests):
    lines = [
        "%0 = arith.constant 1 : i32",
        *(f"%{n + 1} = arith.index_cast %{n} : {'i32 to index' if n % 2 == 0 else 'index to i32'}" for n in range(999)),
    ]
    ops, seen = list(ir.Module.parse("\n".join(lines)).body), []

    def read():
        for op in ops:
            seen.append((op.location, [use.owner for use in op.result.uses], "value" in op.attributes))

    assert count_requests(read) < 50
    assert [(place.start_line, users, has) for place, users, has in seen] == [
        (n + 1, ops[n + 1 : n + 2], n == 0) for n in range(1000)
    ]


def test_what_was_read_ahead_gives_way_to_an_edit(context):
    ops, here = list(additions(40)), ir.Location.name("here")
    for n, (op, following) in enumerate(itertools.pairwise(ops)):
        assert [use.owner for use in op.result.uses] == ([ops[0]] if n and n % 9 == 0 else [])
        assert (op.location == here, "seen" in op.attributes) == (n > 0 and n % 9 == 0,) * 2
        if n % 9 == 8:
            following.location, following.attributes["seen"] = here, ir.UnitAttr.get()
            ops[0].operands[0] = following.result


def test_a_loop_reads_definers_in_bulk(count_requests):
    block, seen = additions(0), []
    arguments = [block.add_argument(ir.IndexType.get(), ir.Location.unknown()) for _ in range(500)]
    with ir.InsertionPoint(block):
        sums = [arith.addi(x, x) for x in arguments]
    assert count_requests(lambda: seen.extend([x.arg_number for x in arguments] + [x.owner for x in sums])) < 30
    assert seen == [*range(1, 501), *block]


def test_definers_that_were_read_ahead_give_way_to_an_edit(context):
    block = additions(0)
    arguments = [block.add_argument(ir.IndexType.get(), ir.Location.unknown()) for _ in range(20)]
    assert [x.arg_number for x in arguments] == [*range(1, 21)]
    block.erase_argument(0)
    assert [x.arg_number for x in arguments] == [*range(20)]
    with ir.InsertionPoint(block):
        sums = [arith.addi(x, x) for x in arguments]
    assert not any("seen" in x.owner.attributes for x in sums)
    for op in block:
        op.attributes["seen"] = ir.UnitAttr.get()
    del op
    assert all("seen" in x.owner.attributes for x in sums)


def test_attributes_that_were_read_follow_a_renaming(context):
    module = ir.Module.parse("func.func @f() { call @f() : () -> () return }")
    call = next(iter(module.body.operations[0].regions[0].blocks[0]))
    assert call.attributes["callee"].value == "f"
    ir.SymbolTable.replace_all_symbol_uses("f", "g", module.body.operations[0])
    assert call.attributes["callee"].value == "g"


def test_a_loop_reads_any_number_of_operands_and_results(context):
    context.allow_unregistered_dialects = True
    first, second, third = ir.Module.parse(
        """%a = "t.a"(%b#1, %a, %c, %b#0) : (i8, i1, i16, i4) -> i1
        %b:2 = "t.b"(%a, %c, %a) : (i1, i16, i1) -> (i4, i8)
        %c = "t.c"(%b#1) : (i8) -> i16"""
    ).body
    a, (b0, b1), c = first.result, second.results, third.result
    assert [list(op.operands) for op in (first, second, third)] == [[b1, a, c, b0], [a, c, a], [b1]]
    assert [(str(b.type), b.owner, b.result_number) for b in (b0, b1)] == [("i4", second, 0), ("i8", second, 1)]
