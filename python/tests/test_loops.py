"""Loops over IR that changes meanwhile, and what counts as a sequence. Each is as in upstream's bindings."""

import asyncio
import contextvars
import ctypes
import random

import pytest

from mlirkit import ir
from mlirkit.dialects import arith, func, gpu
from mlirkit.passmanager import PassManager


@pytest.fixture(autouse=True)
def any_operation(context):
    context.allow_unregistered_dialects = True


def numbered(count):
    """Return a block of operations whose names have their positions."""
    return ir.Module.parse("".join(f'"t.{n}"() : () -> ()\n' for n in range(count))).body


def numbers(ops):
    return [int(op.name[2:]) for op in ops]


@pytest.mark.parametrize("is_sliced", [False, True])
def test_a_loop_over_operands_shows_a_replacement(is_sliced):
    old, new, user = ir.Module.parse(
        """%0 = "t.old"() : () -> i32
        %1 = "t.new"() : () -> i32
        "t.use"(%0, %0, %0) : (i32, i32, i32) -> ()"""
    ).body
    seen = []
    for value in user.operands[:] if is_sliced else user.operands:
        seen.append(value.owner.name)
        if len(seen) == 1:
            old.result.replace_all_uses_with(new.result)
        else:
            user.operands[2] = old.result
    assert seen == ["t.old", "t.new", "t.old"]


def test_a_loop_over_operands_is_live_though_nothing_else_holds_the_operation():
    body = ir.Module.parse(
        """%0:3 = "t.define"() : () -> (i32, i32, i32)
        "t.use"(%0#0, %0#1) : (i32, i32) -> ()"""
    ).body
    _, old, new = body.operations[0].results
    seen = []
    for value in body.operations[1].operands:
        seen.append(value.result_number)
        old.replace_all_uses_with(new)
    assert seen == [0, 2]


def test_a_loop_over_operands_shows_what_a_pass_has_changed():
    module = ir.Module.parse(
        """%0 = arith.constant 1 : i32
        %1 = arith.constant 1 : i32
        "t.use"(%0, %1, %1) : (i32, i32, i32) -> ()"""
    )
    kept, _, user = module.body
    seen = []
    for value in user.operands:
        seen.append(value)
        PassManager.parse("builtin.module(cse)").run(module.operation)
    assert seen == [kept.result] * 3


def test_loops_over_operands_from_before_and_after_a_pass_both_show_later_edits():
    module = ir.Module.parse(
        """%0 = arith.constant 1 : i32
        %1 = arith.constant 1 : i32
        %2 = "t.new"() : () -> i32
        "t.use"(%0, %1, %1, %1) : (i32, i32, i32, i32) -> ()"""
    )
    kept, _, new, user = module.body
    next(before := iter(user.operands))
    PassManager.parse("builtin.module(cse)").run(module.operation)
    next(after := iter(user.operands))
    assert [next(before), next(after)] == [kept.result] * 2
    kept.result.replace_all_uses_with(new.result)
    assert [next(before), next(after)] == [new.result] * 2
    user.operands[3] = kept.result
    assert [*after, *before] == [kept.result] * 2


@pytest.mark.parametrize("seed", range(12))
def test_operands_follow_replacements_however_they_were_read(seed):
    rng, count = random.Random(seed), 150
    model = [[rng.randrange(max(n - 6, 0), min(n + 2, count)) for _ in range(rng.randrange(4))] for n in range(count)]
    lines = [
        f'%v{n} = "t.{n}"({", ".join(f"%v{m}" for m in used)}) : ({", ".join(["i32"] * len(used))}) -> i32'
        for n, used in enumerate(model)
    ]
    body = ir.Module.parse("\n".join(lines)).body
    held = dict(enumerate(body))

    def op(n):
        return held[n] if n in held else held.setdefault(n, body.operations[n])

    for _ in range(400):
        n, m, action = rng.randrange(count), rng.randrange(count), rng.randrange(40)
        if action == 0:
            held = {n: found for n, found in enumerate(body) if rng.random() < 0.8}
        elif action < 3:
            held.pop(n, None)
        elif action < 5 and model[n]:
            model[n][0], op(n).operands[0] = m, op(m).result
        else:
            op(n).result.replace_all_uses_with(rng.choice([op(m).result, ir.Value(op(m).result)]))
            model = [[m if used == n else used for used in operands] for operands in model]
        assert all(list(found.operands) == [op(m).result for m in model[n]] for n, found in list(held.items())[::7])
    assert [numbers(value.owner for value in op(n).operands) for n in range(count)] == model
    assert [numbers(value.owner for value in op.operands) for op in ir.Module.parse(str(body.owner)).body] == model


@pytest.mark.parametrize("order", ir.WalkOrder)
def test_a_walk_visits_a_block_that_its_callback_appended(order):
    holder, seen = ir.Operation.parse('"t.holder"() ({ "t.first"() : () -> () }) : () -> ()'), []

    def visit(op):
        seen.append(op.name)
        if op.name == "t.first":
            ir.Operation.create("t.late", ip=ir.InsertionPoint(holder.regions[0].blocks.append()))
        return ir.WalkResult.ADVANCE

    holder.walk(visit, order)
    assert [name for name in seen if name != "t.holder"] == ["t.first", "t.late"]


def test_a_walk_stays_in_its_region_when_a_block_moves_away():
    text = '"t.holder"() ({ "t.0"() : () -> ()\n^b: "t.1"() : () -> () }) : () -> ()'
    holder, other, seen = ir.Operation.parse(text), ir.Operation.create("t.other", regions=1), []

    def visit(op):
        seen.append(op.name)
        if op.name == "t.0":
            op.block.append_to(other.regions[0])
        return ir.WalkResult.ADVANCE

    holder.walk(visit)
    assert seen == ["t.0", "t.1", "t.holder"]


@pytest.mark.parametrize("backwards", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_a_loop_over_a_block_looks_one_operation_ahead(seed, backwards):
    choose, block, fresh = random.Random(seed), numbered(150), iter(range(150, 10_000))
    model = list(range(150))[:: -1 if backwards else 1]  # in the order of the loop
    expected = model[0]
    for op in reversed(block.operations) if backwards else block.operations:
        assert numbers([op]) == [expected]
        at = model.index(expected)
        expected = model[at + 1] if at + 1 < len(model) else None
        target = choose.choice([at, *range(at + 2, min(at + 5, len(model)))])
        chosen = block.operations[-1 - target if backwards else target]
        if (edit := choose.random()) < 0.2:
            chosen.erase()
            del model[target]
        elif edit < 0.4:
            model.insert(target + 1, number := next(fresh))
            added = ir.Operation.create(f"t.{number}", ip=False)
            added.move_before(chosen) if backwards else added.move_after(chosen)
    assert expected is None
    assert numbers(block) == model[:: -1 if backwards else 1]


def test_slices_of_a_block_are_those_of_a_list():
    block, bounds = numbered(12), (None, -20, -3, 0, 1, 5, 12, 20)
    for part in (slice(start, stop, step) for start in bounds for stop in bounds for step in (None, -1, 2, -3)):
        assert numbers(block.operations[part]) == list(range(12))[part]


def test_a_loop_may_take_away_the_uses_that_it_is_given():
    index = ir.IndexType.get()
    old, new = func.FuncOp("f", ([index, index], [])).add_entry_block().arguments
    users = [ir.Operation.create("t.use", [], [old], ip=ir.InsertionPoint(old.owner)) for _ in range(100)]
    seen = []
    for use in old.uses:
        seen.append(use.owner.operation)
        use.owner.operands[use.operand_number] = new
        ir.Operation.create("t.late", [], [old], ip=ir.InsertionPoint(old.owner))
    assert seen == users[::-1]


class Bare:
    """A sequence by its two methods alone."""

    def __init__(self, *items):
        self.items = items

    def __len__(self):
        return len(self.items)

    def __getitem__(self, index):
        return self.items[index]


def test_anything_with_a_length_and_items_is_a_sequence():
    f32, index = ir.F32Type.get(), ir.IndexType.get()
    assert str(ir.MemRefType.get((ctypes.c_long * 2)(2, 3), f32)) == "memref<2x3xf32>"
    assert str(ir.FunctionType.get(Bare(f32, index), Bare(f32))) == "(f32, index) -> f32"
    assert str(ir.ArrayAttr.get(Bare(ir.UnitAttr.get()))) == "[unit]"
    assert str(ir.DenseI32ArrayAttr.get(Bare(1, 2))) == "array<i32: 1, 2>"
    here = ir.Location.file("a", 1, 2)
    assert str(ir.Location.fused(Bare(here, ir.Location.name("b")))) == 'loc(fused["a":1:2, "b"])'
    assert str(ir.Location.callsite(here, Bare(here))) == 'loc(callsite("a":1:2 at "a":1:2))'
    holder = ir.Operation.create("t.holder", regions=1)
    block = ir.Block.create_at_start(holder.regions[0], Bare(index, index), Bare(here, here))
    with ir.InsertionPoint(block):
        a, b = block.arguments
        made = ir.Operation.create("t.op", Bare(f32), Bare(a, b), successors=Bare(block))
        assert (list(made.operands), made.results.types, list(made.successors)) == ([a, b], [f32], [block])
        assert list(func.CallOp([], "f", Bare(a, b)).operands) == [a, b]
        assert list(gpu.LaunchOp(Bare(a, a, a), Bare(b, b, b)).operands) == [a] * 3 + [b] * 3
    a.replace_all_uses_except(b, Bare(made))
    assert [use.owner for use in a.uses] == [made]


def test_scopes_follow_their_task():
    async def build(value):
        module = ir.Module.create()
        with ir.InsertionPoint(module.body):
            for _ in range(3):
                await asyncio.sleep(0)
                arith.constant(ir.IndexType.get(), value)
        return [op.value.value for op in module.body]

    def step_in_turn(*tasks):
        """Do as an event loop does, which Pyodide cannot start."""
        running, results = [(contextvars.copy_context(), task) for task in tasks], []
        while running:
            scope, task = running.pop(0)
            try:
                scope.run(task.send, None)
                running.append((scope, task))
            except StopIteration as done:
                results.append(done.value)
        return results

    assert step_in_turn(build(1), build(2)) == [[1, 1, 1], [2, 2, 2]]
