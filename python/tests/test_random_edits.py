"""Random edits, erasures and garbage collections, checked against a model made of Python lists.

MLIRKIT_EDIT_RUNS sets how many sequences are tried, and MLIRKIT_EDIT_SEED which.
"""

import gc
import itertools
import os
from dataclasses import dataclass, field

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from mlirkit import ir
from mlirkit._ir.runtime import protocol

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
