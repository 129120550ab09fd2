import gc
import os
import random
import subprocess
import sys
import weakref

import pytest

from mlirkit import ir
from mlirkit._ir.runtime import protocol


@pytest.fixture(autouse=True)
def without_cycle_collector():
    """Everything here must be freed by reference counting alone."""
    gc.disable()
    yield
    gc.enable()


def usage(context):
    """Return the bytes of IR in the core, and how many handles it knows."""
    low, high, handles = context._ask(protocol.CMD_USAGE)
    return low + (high << 32), handles


def op(*operands, regions=0, ip=False):
    return ir.Operation.create("test.op", [ir.IndexType.get()], operands, regions=regions, ip=ip)


def function():
    text = "func.func @f(%a: i32) -> i32 {\n  %0 = arith.addi %a, %a : i32\n  return %0 : i32\n}"
    return ir.Module.parse(text).body.operations[0]


@pytest.mark.parametrize(
    ("reach", "root_of"),
    [
        (lambda f: f, lambda f: f.parent),
        (lambda f: f.regions[0], lambda region: region.owner.parent),
        (lambda f: f.regions[0].blocks[0], lambda block: block.owner.parent),
        (lambda f: f.regions[0].blocks[0].arguments[0], lambda value: value.owner.owner.parent),
        (lambda f: f.regions[0].blocks[0].operations[0].result, lambda value: value.owner.parent.parent),
        (lambda f: ir.Value(f.regions[0].blocks[0].operations[0].result), lambda value: value.owner.parent.parent),
        (lambda f: ir.InsertionPoint(f), lambda ip: ip.block.owner),
    ],
)
def test_any_handle_keeps_its_tree_and_context(reach, root_of):
    with ir.Context() as context:
        handle, expected = reach(function()), str(function().parent)
    alive = weakref.ref(context)
    del context
    with ir.Context():
        function()
    assert str(root_of(handle)) == expected
    del handle
    assert alive() is None


def test_dropped_modules_are_freed(context):
    function()
    before = usage(context)
    for _ in range(2000):
        function()
    assert usage(context) == before
    assert before[1] == 0
    assert len(context._live) + len(context._trees) < 2000


def test_entries_for_many_dropped_objects_go_as_loops_go_on(context):
    module = ir.Module.parse("\n".join(f"%{n} = ub.poison : i1" for n in range(3000)))
    held = list(module.body)
    assert len(context._objects()) > len(held)
    del held
    for _ in range(5):
        assert sum(1 for _ in module.body) == 3000
    assert len(context._live) < 1000


def test_a_detached_operation_lives_as_long_as_its_handles(context):
    f = function()
    module, argument = f.parent, f.regions[0].blocks[0].arguments[0]
    f.detach_from_parent()
    del f
    assert argument.owner.owner.parent is None
    del argument
    assert str(module) == "module {\n}\n"
    assert usage(context)[1] == 2  # the module and its body


def test_handles_follow_a_move_to_another_tree(context):
    target, f = ir.Module.create(), function()
    inner = f.regions[0].blocks[0].operations[0]
    target.body.append(f)
    del target, f
    assert "@f" in str(inner.parent.parent)


def test_a_root_stays_while_its_values_are_used(context):
    user = op(op(op().result).result)
    assert user.operands[0].owner.operands[0].owner.name == "test.op"
    del user
    assert usage(context)[1] == 0


def test_roots_that_use_each_other_are_freed(context):
    first = op(op().result)
    first.operands[0] = op(first.result).result
    del first
    assert usage(context)[1] == 0


def test_handles_to_erased_ir_raise(context):
    f = function()
    block = f.regions[0].blocks[0]
    add, argument = block.operations[0], block.arguments[0]
    alias, region, ip, attributes = ir.Value(add.result), f.regions[0], ir.InsertionPoint(add), f.attributes
    f.erase()
    replacement = function()
    for use in (
        lambda: f.operation.name,
        lambda: str(f),
        f.erase,
        f.verify,
        lambda: add.result,
        lambda: list(add.operands),
        lambda: list(block),
        lambda: len(block.arguments),
        lambda: argument.type,
        lambda: alias.type,
        lambda: len(region.blocks),
        lambda: attributes["sym_name"],
        lambda: op(argument),
        lambda: op(ip=ip),
    ):
        with pytest.raises(RuntimeError, match="invalidated"):
            use()
    assert f != replacement
    assert alias != replacement.regions[0].blocks[0].operations[0].result


def test_what_is_in_use_cannot_be_erased(context):
    f = function()
    before = str(f)
    with pytest.raises(RuntimeError, match=r"still used by 'func\.return'"):
        f.regions[0].blocks[0].operations[0].erase()
    with pytest.raises(RuntimeError, match="still in use"):
        f.regions[0].blocks[0].erase_argument(0)
    assert str(f) == before


@pytest.mark.parametrize("seed", range(8))
def test_random_edits_never_alias_or_leak(context, seed):
    rng, held, i64 = random.Random(seed), {}, ir.IntegerType.get_signless(64)

    def step(serial):
        first, second = (held[rng.choice(list(held))] if held else None for _ in range(2))
        action = rng.randrange(8) if held else 0
        if action < 3:
            place = ir.InsertionPoint(first.regions[0].blocks[0]) if action and first is not None else False
            made = held[serial] = op(*([second.result] if action == 1 else []), regions=1, ip=place)
            made.regions[0].blocks.append()
            made.attributes["serial"] = ir.IntegerAttr.get(i64, serial)
        elif action == 3:
            del held[first.attributes["serial"].value]
        elif action == 4:
            second.regions[0].blocks[0].append(first)
        elif action == 5 and first.attached:
            first.detach_from_parent()
        elif action == 6:
            first.erase()
        elif first.operands:
            owner = first.operands[0].owner
            held[owner.attributes["serial"].value] = owner

    for serial in range(400):
        try:
            step(serial)
        except RuntimeError as error:
            assert "still used" in str(error) or "into itself" in str(error)
        for key in list(held):
            try:
                assert held[key].attributes["serial"].value == key
            except RuntimeError as error:
                assert "invalidated" in str(error)
                del held[key]
    held.clear()
    for _ in range(400):  # trees that use each other are swept in step with other work
        op()
    assert usage(context)[1] == 0


def test_contexts_in_garbage_cycles_leave_sound_instances():
    for _ in range(10):
        cycle = [ir.Module.parse("module {}", ir.Context())]
        cycle.append(cycle)
        assert str(cycle[0]) == "module {\n}\n"
        del cycle
        gc.collect()


def test_ir_may_be_in_use_at_exit():
    script = """
from mlirkit import ir
class Late:
    def __del__(self, expected=RuntimeError):
        try:
            self.module.operation.verify()
        except expected:
            pass
ir.Context().__enter__()
ir.late = late = Late()
late.module, late.cycle = ir.Module.create(), late
"""
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, env=environment)
    assert (done.returncode, done.stderr) == (0, "")


def test_garbage_does_not_prevent_erasure(context):
    context.allow_unregistered_dialects = True
    chain = op()
    for _ in range(100):  # so many roots in use that they are seldom looked at
        chain = op(chain.result)
    source = op()
    user = op(op(source.result).result)
    usage(context)
    del user
    source.erase()
    with pytest.raises(RuntimeError, match="invalidated"):
        str(source)


@pytest.mark.parametrize("seed", range(10))
def test_an_erasure_is_refused_just_if_what_is_held_needs_the_operation(context, seed):
    context.allow_unregistered_dialects = True
    pick, held, needs = random.Random(seed), {}, {}
    for new in range(400):
        used = pick.sample(list(held)[-8:], min(len(held), pick.randrange(3)))
        held[new], needs[new] = op(*(held[old].result for old in used)), set(used).union(*map(needs.get, used))
        if pick.random() < 0.7:
            del held[pick.choice(list(held)[-3:])]
        if held and pick.random() < 0.3:
            old = pick.choice(list(held)[-8:])
            if any(old in needs[user] for user in held):
                with pytest.raises(RuntimeError, match="still used"):
                    held[old].erase()
            else:
                held.pop(old).erase()


def test_creating_and_erasing_leaves_nothing_behind(context):
    context.allow_unregistered_dialects = True
    for _ in range(2000):
        op().erase()
    assert len(context._live) + len(context._trees) < 2000


def test_the_names_of_attributes_keep_nothing_alive():
    with ir.Context() as context, ir.Location.unknown():
        source = function()
        ir.Operation.create("func.func", attributes={name: name.attr for name in source.attributes})
        names, gone = list(source.attributes), weakref.ref(context)
    del context, source
    assert gone() is None
    assert names == ["function_type", "sym_name"]


def test_operands_that_were_read_keep_nothing_alive(context):
    context.allow_unregistered_dialects = True
    source, other = op(), op()
    user = op(op(source.result).result)
    user.operands[0].replace_all_uses_with(other.result)
    source.erase()  # its only user has become garbage
    assert user.operands[0] == other.result
    user.erase()
    del other
    assert usage(context)[1] == 0


def test_the_finalizer_of_a_garbage_cycle_may_read_and_edit(context):
    module = ir.Module.parse("func.func @f(%a: i8) { %0 = arith.addi %a, %a : i8 %1 = arith.muli %a, %a : i8 return }")
    body, seen = module.body.operations[0].regions[0].blocks[0], []
    product = body.operations[1]
    argument = product.operands[0]

    class Cycle:
        def __del__(self):
            seen.append(len(self.op.operands))
            argument.replace_all_uses_except(self.value, self.op)

    cycle = Cycle()
    cycle.value = body.operations[0].result
    cycle.me, cycle.op = cycle, cycle.value.owner  # whose operands are yet to be read
    del cycle
    gc.collect()
    assert seen == [2]
    assert list(product.operands) == [body.operations[0].result] * 2
