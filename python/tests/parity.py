"""A scenario for each capability in the table of docs/hosts.md. CPython and the browser both run them."""

import io
import re

import numpy as np

import mlirkit
from mlirkit import compile, ir, rewrite
from mlirkit.dialects import arith, func
from mlirkit.passmanager import PassManager


def source(texts):
    return ir.Operation.parse(texts["source"], source_name="source")


def body_of(module):
    return list(ir.SymbolTable(module.operation)["scale"].entry_block.operations)


def is_times_one(op):
    value = op.rhs.owner.attributes["value"]
    return value.is_splat and value.get_splat_value().value == 1


def build(texts):
    module = ir.Module.create()
    pair = ir.RankedTensorType.get([2], ir.F32Type.get())
    f = func.FuncOp("scale", ([pair], [pair]), ip=ir.InsertionPoint(module.body))
    with ir.InsertionPoint(f.add_entry_block()):
        weights = arith.constant(pair, ir.DenseElementsAttr.get(np.array([1.5, -2], np.float32)))
        func.return_([arith.mulf(f.arguments[0], weights)])
    return str(module)


def inspect(texts):
    return "".join(
        f"{op.name} {op.result.type} {op.attributes['value']} {op.location} "
        f"used by {use.owner.name} {use.operand_number}\n"
        for op in body_of(source(texts))
        if isinstance(op, arith.ConstantOp)
        for use in op.result.uses
    )


def edit(texts):
    module = source(texts)
    for op in body_of(module):
        if isinstance(op, arith.MulFOp) and is_times_one(op):
            one = op.rhs.owner
            op.result.replace_all_uses_with(op.lhs)
            op.erase()
            one.erase()
    return str(module)


def apply_pattern(texts):
    def pattern(op, rewriter):
        return rewriter.replace_op(op, [op.lhs]) if is_times_one(op) else True

    module, patterns = source(texts), rewrite.RewritePatternSet()
    patterns.add(arith.MulFOp, pattern)
    rewrite.walk_and_apply_patterns(module, patterns.freeze())
    body_of(module)[0].erase()  # the 1, which must now be unused
    return str(module)


def passes(texts):
    module = source(texts)
    PassManager.parse("builtin.module(canonicalize)").run(module)
    return str(module)


def bytecode(texts):
    data = io.BytesIO()
    source(texts).write_bytecode(data)
    return str(ir.Module.parse(data.getvalue()))


def own_dialects(texts):
    dialect = mlirkit.load_dialect(texts["schema"], context=ir.Context.current)
    module = ir.Module.create()
    dialect.token(ir.IntegerType.get_signless(8), ip=ir.InsertionPoint(module.body))
    return str(module)


def run(texts):
    y = compile.to_function(source(texts), "scale", backend="wasm")(np.array([2, 4], np.float32))
    return f"{y[0]:g} {y[1]:g}\n"


def simulate(texts):
    kernel = compile.to_kernel(ir.Operation.parse(texts["kernel"], source_name="source"))
    x = np.array([1, 2, 4], np.float32)
    kernel(x, grid=1, block=3)
    shown = " ".join(f"{number:g}" for number in x)
    try:
        kernel(x, grid=2, block=3)
    except compile.RunError as error:
        shown += f"\n{error}\n"
    return shown


SCENARIOS = {
    "build": build,
    "inspect": inspect,
    "edit": edit,
    "rewrite": apply_pattern,
    "passes": passes,
    "bytecode": bytecode,
    "own dialects": own_dialects,
    "run": run,
    "simulate": simulate,
}


def promised(page, host):
    """Return the capabilities that the table gives a host."""
    table = re.search(r"^\| Capability .*?\n\n", page, re.DOTALL | re.MULTILINE)[0]
    header, *rows = ([cell.strip() for cell in line.strip("|").split("|")] for line in table.strip().splitlines())
    return [row[0].lower() for row in rows if row[header.index(host)] == "yes"]


def check(capability, cases):
    """Run a scenario, given the text of internal/parity/cases.txt."""
    sections = (section.split("\n", 1) for section in cases.split("// ===== ")[1:])
    texts = {name: text for names, text in sections for name in names.split(", ")}
    with ir.Context(), ir.Location.unknown():
        got = SCENARIOS[capability](texts)
    assert got == texts[capability], f"{capability} gave:\n{got}"
