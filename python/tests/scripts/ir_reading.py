# reference: jaxlib
"""Loops over IR that is long, nested, or changed on the way."""

import zlib

from jaxlib.mlir import ir

LOOP = """
  %n{0}:2 = "t.loop"(%a, %v{1}) ({{
  ^head(%i: index):
    %x = "t.inner"(%i, %b) {{at = {0}}} : (index, f32) -> f32
    "t.deep"() ({{ "t.leaf"(%x, %a) : (f32, i8) -> () }}, {{}}) : () -> ()
    "t.br"()[^tail] : () -> ()
  ^tail:
    "t.end"(%x, %x) : (f32, f32) -> ()
  }}) : (i8, i{2}) -> (i1, f16)"""


def module_of(length):
    """Return a block of so many steps, each using the one before. Every seventh has a loop after it."""
    lines = ['%v0 = "t.first"() : () -> i1']
    for n in range(1, length):
        lines.append(f'%v{n} = "t.step"(%v{n - 1}, %b) {{at = {n}, odd = {n % 2}}} : (i{n}, f32) -> i{n + 1}')
        if n % 7 == 1:
            lines.append(LOOP.format(n, n - 1, n))
    body = "\n".join(lines)
    return ir.Module.parse(f'"t.top"() ({{\n^entry(%a: i8, %b: f32):\n{body}\n}}) : () -> ()')


def top(module):
    return module.body.operations[0].regions[0].blocks[0]


def origin(value):
    if isinstance(value.owner, ir.Block):
        return f"argument {ir.BlockArgument(value).arg_number}"
    return f"{value.owner.name}#{ir.OpResult(value).result_number}"


def described(op):
    operands = [f"{value.type} {origin(value)}" for value in op.operands]
    attributes = {name: str(op.attributes[name]) for name in op.attributes}
    return f"{op.name} {operands} -> {[str(value.type) for value in op.results]} {attributes}"


def lines_in(block, visit=lambda op: None):
    for op in block:
        visit(op)
        yield described(op)
        for region in op.regions:
            for inner in region:
                yield f"block {[str(argument.type) for argument in inner.arguments]}"
                yield from lines_in(inner, visit)


def summary(lines):
    lines = list(lines)
    return len(lines), zlib.crc32("\n".join(lines).encode())


def walked(module, order):
    lines = []
    module.operation.walk(lambda op: lines.append(described(op)) or ir.WalkResult.ADVANCE, order)
    return lines


def first_inside(op):
    return op.regions[0].blocks[0].operations[0]


def set_attribute(op):
    first_inside(op).attributes["at"] = ir.StringAttr.get("changed")


def set_operand(op):
    first_inside(op).operands[1] = op.operands[0]


def set_type(op):
    first_inside(op).result.set_type(ir.F64Type.get())


def insert(op):
    ir.Operation.create("t.new", [ir.IndexType.get()], [op.operands[0]], ip=ir.InsertionPoint(first_inside(op)))


def add_blocks(op):
    op.regions[0].blocks[0].create_after(ir.F64Type.get())
    op.regions[0].blocks[2].create_before()


def erase(op):
    op.regions[0].blocks[0].operations[1].erase()


def replace(op):
    first_inside(op).result.replace_all_uses_with(op.operands[0])


with ir.Context() as context, ir.Location.unknown():
    context.allow_unregistered_dialects = True
    module = module_of(3)
    print(*lines_in(top(module)), sep="\n")
    for length in (56, 57, 58, 700):
        module = module_of(length)
        print(length, summary(lines_in(top(module))), summary(map(described, list(top(module)))))
        print(*(summary(walked(module, order)) for order in (ir.WalkOrder.PRE_ORDER, ir.WalkOrder.POST_ORDER)))

    # Each change is to IR that the loop has yet to reach, or to operations that have been read.
    for change in (set_attribute, set_operand, set_type, insert, add_blocks, erase, replace):
        module = module_of(80)
        during = summary(lines_in(top(module), lambda op, change=change: op.name == "t.loop" and change(op)))
        module, held = module_of(80), []
        before = summary(lines_in(top(module), held.append))
        held = [op for op in held if op.name not in ("t.deep", "t.leaf")]  # which may be erased
        for op in [op for op in held if op.name == "t.loop"]:
            change(op)
        print(change.__name__, during, before, summary(map(described, held)), summary(lines_in(top(module))))

    module = module_of(20)
    for one, other in zip(top(module), top(module), strict=True):
        assert one == other
        assert list(one.operands) == list(other.operands)
    names = []
    for op in (block := top(module)):
        names.append(op.name)
        if op.name == "t.loop":
            ir.Operation.create("t.late", ip=ir.InsertionPoint(block))
    print(names[-5:])
