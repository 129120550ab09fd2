"""Builds the function around the operations of a test."""

from mlirkit import ir
from mlirkit.dialects import func


def fill_function(op, build, terminator):
    """Call build(argument) in the body of op, where argument(text) adds an input of that type."""
    block = op.body.blocks.append()

    def argument(text):
        return block.add_argument(ir.Type.parse(text), ir.Location.unknown())

    with ir.InsertionPoint(block):
        built = build(argument)
        terminator([])
    op.function_type = ir.TypeAttr.get(ir.FunctionType.get(list(block.arguments.types), []))
    return built


def in_function(build):
    """Return a module with a function that build fills, and what build returned."""
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):
        return module, fill_function(func.FuncOp("test", ([], [])), build, func.ReturnOp)


def names_in(module):
    names = set()
    module.operation.walk(lambda op: names.add(op.operation.name) or ir.WalkResult.ADVANCE)
    return names
