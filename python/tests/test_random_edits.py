"""Random edits, passes and garbage collections, checked against a model made of Python lists and against a fresh read.

MLIRKIT_EDIT_RUNS sets how many sequences are tried, and MLIRKIT_EDIT_SEED which.
"""

import contextlib
import gc
import itertools
import os
import random
from dataclasses import dataclass, field

import pytest
from conftest import find_tool
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from mlirkit import ir
from mlirkit._ir.runtime import protocol
from mlirkit.dialects import arith, func, linalg
from mlirkit.passmanager import PassManager

picks = st.integers(0, 63)
needs_handles = precondition(lambda self: self.held)


@dataclass(eq=False)
class Node:
    """An operation with one result, and one block with one argument. Its types spell its number."""

    number: int
    operands: list  # of (node, whether its argument is meant)
    parent: "Node | None" = None
    children: list = field(default_factory=list)

    def subtree(self):
        return [self, *(node for child in self.children for node in child.subtree())]

    def root(self):
        return self if self.parent is None else self.parent.root()

    def place(self, parent, before=None):
        if self.parent is not None:
            self.parent.children.remove(self)
        self.parent = parent
        if parent is not None:
            parent.children.insert(parent.children.index(before) if before else len(parent.children), self)


def body(op):
    return op.regions[0].blocks[0]


def spelled(value):
    return value.type.width, isinstance(value, ir.BlockArgument)


# The kinds of handle: how each is taken from an operation, and how it leads back there.
KINDS = [
    (lambda op: op, lambda op: op.opview),
    (lambda op: op.result, lambda result: result.owner),
    (lambda op: ir.Value(op.result), lambda result: result.owner),
    (body, lambda block: block.owner),
    (lambda op: body(op).arguments[0], lambda argument: argument.owner.owner),
    (lambda op: op.regions[0], lambda region: region.owner),
    (lambda op: op.results, lambda results: results[0].owner),
    (lambda op: ir.InsertionPoint(body(op)), lambda point: point.block.owner),
]


class Edits(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.context = ir.Context()
        self.context.allow_unregistered_dialects = True
        self.loc = ir.Location.unknown(self.context)
        self.numbers = itertools.count(1)
        self.held = []  # of (node, handle, the way back)
        self.stale = []

    def hold(self, node, op, kind):
        take, back = KINDS[kind % len(KINDS)]
        self.held.append((node, take(op.operation), back))

    def pick(self, index):
        node, handle, back = self.held[index % len(self.held)]
        return node, back(handle)

    def pick_value(self, index):
        node, op = self.pick(index // 2)
        return (node, bool(index % 2)), body(op).arguments[0] if index % 2 else op.result

    def alive(self):
        """Return the nodes in trees that are held, or that such trees use."""
        roots = list(dict.fromkeys(node.root() for node, _, _ in self.held))
        for root in roots:
            for used in (used.root() for node in root.subtree() for used, _ in node.operands):
                if used not in roots:
                    roots.append(used)
        return [node for root in roots for node in root.subtree()]

    def type_of(self, node):
        return ir.IntegerType.get_signless(node.number, self.context)

    @initialize()
    def start(self):
        self.create([], None, 0)

    @rule(operands=st.lists(picks, max_size=2), into=st.none() | picks, kind=picks)
    def create(self, operands, into, kind):
        used = [self.pick_value(index) for index in operands if self.held]
        node, ip = Node(next(self.numbers), [model for model, _ in used]), False
        if into is not None and self.held:
            target, anchor = self.pick(into // 2)
            before = into % 2 and target.parent is not None
            node.place(*((target.parent, target) if before else (target,)))
            ip = ir.InsertionPoint(anchor if before else body(anchor))
        op = ir.Operation.create("t.op", [self.type_of(node)], [v for _, v in used], regions=1, loc=self.loc, ip=ip)
        op.regions[0].blocks.append(self.type_of(node), arg_locs=[self.loc])
        self.hold(node, op, kind)

    @needs_handles
    @rule(start=picks, step=picks, kind=picks)
    def navigate(self, start, step, kind):
        node, op = self.pick(start)
        ways = [*zip(node.children, body(op), strict=True), *([(node.parent, op.parent)] if node.parent else [])]
        for (used, is_argument), value in zip(node.operands, op.operands, strict=True):
            ways.append((used, value.owner.owner if is_argument else value.owner))
        if ways:
            self.hold(*ways[step % len(ways)], kind)

    @needs_handles
    @rule(which=picks, collect=st.booleans())
    def drop(self, which, collect):
        del self.held[which % len(self.held)]
        if collect:
            gc.collect(1)

    @needs_handles
    @rule(which=picks)
    def erase(self, which):
        node, op = self.pick(which)
        doomed = node.subtree()
        if any(used in doomed for user in self.alive() if user not in doomed for used, _ in user.operands):
            with pytest.raises(RuntimeError):
                op.erase()
            return
        op.erase()
        node.place(None)
        self.stale += [entry for entry in self.held if entry[0] in doomed]
        self.held = [entry for entry in self.held if entry[0] not in doomed]

    @needs_handles
    @rule(which=picks, to=picks, before=st.booleans())
    def move(self, which, to, before):
        (node, op), (target, anchor) = self.pick(which), self.pick(to)
        before = before and target.parent is not None and target is not node
        action = (lambda: op.move_before(anchor)) if before else (lambda: body(anchor).append(op))
        if target in node.subtree():
            with pytest.raises(RuntimeError):
                action()
        else:
            action()
            node.place(*((target.parent, target) if before else (target,)))

    @needs_handles
    @rule(which=picks)
    def detach(self, which):
        node, op = self.pick(which)
        if node.parent is not None:
            op.detach_from_parent()
            node.place(None)

    @needs_handles
    @rule(which=picks, to=picks)
    def set_operand(self, which, to):
        node, op = self.pick(which)
        if node.operands:
            node.operands[-1], op.operands[-1] = self.pick_value(to)

    @needs_handles
    @rule(old=picks, new=picks)
    def replace_uses(self, old, new):
        (old_model, old_value), (new_model, new_value) = self.pick_value(old), self.pick_value(new)
        old_value.replace_all_uses_with(new_value)
        for node in self.alive():
            node.operands = [new_model if used == old_model else used for used in node.operands]

    @needs_handles
    @rule(which=picks, kind=picks)
    def clone(self, which, kind):
        node, op = self.pick(which)
        copy, ops = op.clone(ip=False), []
        copy.walk(ops.append, ir.WalkOrder.PRE_ORDER)
        twins = {original: Node(next(self.numbers), []) for original in node.subtree()}
        for (original, twin), twin_op in zip(twins.items(), ops, strict=True):
            twin.operands = [(twins.get(used, used), is_argument) for used, is_argument in original.operands]
            twin.place(twins.get(original.parent))
            twin_op.result.set_type(self.type_of(twin))
            body(twin_op).arguments[0].set_type(self.type_of(twin))
        self.hold(twins[node], copy, kind)

    # A rule and no invariant, so that commands pile up in the queue between two reads.
    @rule()
    def compare(self):
        ops = {}
        for node, handle, back in self.held:
            op = back(handle)
            assert spelled(op.result) == (node.number, False)
            assert spelled(body(op).arguments[0]) == (node.number, True)
            assert [spelled(value) for value in op.operands] == [(used.number, kind) for used, kind in node.operands]
            assert [child.result.type.width for child in body(op)] == [child.number for child in node.children]
            assert (op.parent and op.parent.result.type.width) == (node.parent and node.parent.number)
            assert op.attached == (node.parent is not None)
            assert ops.setdefault(node, op) == op
        assert len(set(ops.values())) == len(ops)
        for _, handle, back in self.stale:
            with pytest.raises(RuntimeError, match="invalidated"):
                str(back(handle))

    def teardown(self):
        self.compare()
        self.held.clear()
        gc.collect(1)
        if self.context._ask(protocol.CMD_USAGE)[2]:
            gc.collect()
        assert self.context._ask(protocol.CMD_USAGE)[2] == 0, "IR that nothing refers to is still there"


TestEdits = seed(int(os.environ.get("MLIRKIT_EDIT_SEED", "1")))(Edits).TestCase
TestEdits.settings = settings(
    max_examples=int(os.environ.get("MLIRKIT_EDIT_RUNS", "40")),
    stateful_step_count=60,
    deadline=None,
    database=None,
    phases=[Phase.generate],  # shrinking a failure takes minutes
    suppress_health_check=list(HealthCheck),
)


BUILT_IN = ["cse", "symbol-dce", "strip-debuginfo", "canonicalize", "cse,symbol-dce", "func.func(cse)", "sccp,inline"]
FOREIGN = ["sccp,mem2reg,canonicalize", "inline,control-flow-sink", "convert-scf-to-cf,symbol-dce,topological-sort"]
SOURCE = """
func.func private @unused(%a: i32) -> i32 { return %a : i32 loc("r") }
func.func private @used(%a: i32, %spare: f32) -> i32 {
  %0 = arith.addi %a, %a : i32 loc("a")
  %1 = arith.addi %a, %a : i32 loc("b")
  %2 = arith.muli %0, %1 : i32
  return %2 : i32
}
module @inner {
  func.func @branches(%c: i1, %a: i32) -> i32 {
    %zero = arith.constant 0 : i32
    cf.cond_br %c, ^yes(%a : i32), ^no
  ^yes(%b: i32):
    %0 = arith.addi %b, %zero : i32
    return %0 : i32
  ^no:
    %dead = arith.constant 0 : i32
    return %zero : i32
  }
}
func.func @main(%c: i1, %a: i32, %f: f32) -> i32 {
  %0 = call @used(%a, %f) : (i32, f32) -> i32
  %1:2 = scf.if %c -> (i32, i32) {
    %2 = arith.subi %0, %a : i32
    %3 = arith.subi %0, %a : i32
    scf.yield %2, %3 : i32, i32
  } else {
    scf.yield %a, %0 : i32, i32
  }
  return %1#1 : i32
}
"""


def parts_of(op):
    """Return an operation, and all operations, blocks and values in it."""
    parts = [op, *op.results]
    for block in (block for region in op.regions for block in region):
        parts += [block, *block.arguments, *(part for child in block for part in parts_of(child.operation))]
    return parts


def is_ended(block):
    with contextlib.suppress(ValueError):
        return bool(ir.InsertionPoint.at_block_terminator(block))
    return False


def shown(root):
    """Return all that the parts of a tree show, with each part of it spelled as its position."""
    parts = parts_of(root)
    positions = {part: position for position, part in enumerate(parts)}

    def facts(part):
        if isinstance(part, ir.Value):
            return part.type, positions[part.owner], part.location
        if isinstance(part, ir.Block):
            return positions[part.owner], list(part.owner.regions).index(part.region), is_ended(part)
        operands = [(positions.get(value, value), value.type) for value in part.operands]
        return part.name, operands, positions.get(part.parent), part.attached, part.location

    return [facts(part) for part in parts]


def root_of(part):
    while not isinstance(part, ir.Operation):
        part = part.owner if isinstance(part.owner, ir.Block) else part.owner.operation
    return part if part.parent is None else root_of(part.parent)


def is_erased(part):
    """Ask the core, which knows nothing of the objects."""
    try:
        str(part)
    except RuntimeError as error:
        assert "invalidated" in str(error)
        return True
    return False


class Meddler:
    """Holds every part of two modules, and changes them at random."""

    def __init__(self, number, needs_tool):
        self.random, self.needs_tool = random.Random(number), needs_tool
        self.held = [ir.Module.parse(SOURCE).operation for _ in range(2)]
        self.compare()

    def any(self, cls):
        return self.random.choice([part for part in self.held if isinstance(part, cls) and not is_erased(part)])

    def compare(self):
        """A clone has no objects yet, so all that it shows is read from the core."""
        alive = [part for part in self.held if not is_erased(part)]
        roots = list(dict.fromkeys(map(root_of, alive)))
        for root in roots:
            assert shown(root) == shown(root.clone(ip=False).operation)
        self.held = [part for root in roots for part in parts_of(root)]
        assert set(alive) <= set(self.held)
        if self.random.random() < 0.3:
            self.held = roots + self.random.sample(self.held, len(self.held) // 2)

    def run_passes(self):
        manager = PassManager.parse(f"any({self.random.choice(FOREIGN if self.needs_tool else BUILT_IN)})")
        manager.enable_verifier(self.needs_tool or self.random.random() < 0.5)  # invalid IR crashes mlir-opt
        if self.random.random() < 0.4:
            fails = self.random.random() < 0.7
            manager.add(lambda op, state: (self.edit(), self.edit(), fails and state.signal_pass_failure()))
        op = self.any(ir.Operation)
        while op.name not in ("builtin.module", "func.func") and op.parent is not None:
            op = op.parent
        with contextlib.suppress(ir.MLIRError):
            manager.run(op)

    def fill(self):
        scalar = arith.constant(ir.F32Type.get(), 1.0, ip=(ip := ir.InsertionPoint(self.any(ir.Operation))))
        target = ir.Operation.create("memref.alloc", [ir.Type.parse("memref<2xf32>")], ip=ip).result
        op = linalg.FillOp([], [scalar], [target], ip=ip)
        assert not op.regions[0].blocks
        linalg.fill_builtin_region(op)

    def edit(self):
        op, other, block, value = (self.any(cls) for cls in (ir.Operation, ir.Operation, ir.Block, ir.Value))
        i32, here = ir.IntegerType.get_signless(32), ir.Location.name(str(self.random.random()))
        edits = [
            lambda: op.parent is not None and op.erase(),
            lambda: op.move_before(other),
            lambda: op.move_after(other),
            lambda: op.detach_from_parent(),
            lambda: block.append(op),
            lambda: self.held.append(op.clone(ir.InsertionPoint(other)).operation),
            lambda: op.operands.__setitem__(-1, value),
            lambda: op.replace_uses_of_with(op.operands[0], value),
            lambda: value.replace_all_uses_with(self.any(ir.Value)),
            lambda: value.replace_all_uses_except(self.any(ir.Value), op),
            lambda: value.set_type(ir.IndexType.get()),
            lambda: setattr(op, "location", here),
            lambda: block.add_argument(i32, here),
            lambda: block.erase_argument(-1),
            lambda: block.append_to(self.any(ir.Block).region),
            lambda: block.create_before(i32),
            lambda: block.create_after(),
            lambda: ir.Block.create_at_start(block.region),
            lambda: func.return_([value], ip=ir.InsertionPoint(block)),
            lambda: self.held.append(arith.addi(value, value)),
            lambda: ir.SymbolTable.replace_all_symbol_uses("used", "unused", op),
            self.fill,
        ]
        with contextlib.suppress(IndexError, ValueError, ir.MLIRError):
            try:
                self.random.choice(edits)()
            except RuntimeError as error:
                assert "lost" not in str(error)


@pytest.mark.parametrize("needs_tool", [False, True])
def test_held_objects_show_what_a_fresh_read_shows(context, needs_tool):
    runs, first = int(os.environ.get("MLIRKIT_EDIT_RUNS", "40")), int(os.environ.get("MLIRKIT_EDIT_SEED", "1"))
    if needs_tool and find_tool("mlir-opt-22"):
        runs //= 5
    for number in range(first, first + runs // 2):
        meddler = Meddler(number, needs_tool)
        for _ in range(10):
            meddler.run_passes() if meddler.random.random() < 0.35 else meddler.edit()
            meddler.compare()
