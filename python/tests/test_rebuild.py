"""A module that is built anew, through the generated classes and their accessors, prints the same text.

The cases are the core's golden files, or the `.mlir` files below the folder that MLIRKIT_CASES names.
"""

import functools
import importlib
import inspect
import os
import re
from pathlib import Path

import pytest

from mlirkit import ir
from mlirkit._ir.build import accessors
from mlirkit._ir.runtime import protocol

FOLDER = Path(os.environ.get("MLIRKIT_CASES") or Path(__file__).parents[2] / "core" / "dialect")
PATTERN = "*.mlir" if os.environ.get("MLIRKIT_CASES") else "*.generic.golden"
# No builder can give a discardable attribute the name of a native property.
FILES = sorted(path for path in FOLDER.rglob(PATTERN) if path.name != "shadowed.generic.golden")


@functools.cache
def generated_classes():
    """Map the name of each operation to its class, and that class's builder."""
    found = {}
    for dialect in protocol.DIALECTS:
        module = importlib.import_module(f"mlirkit.dialects._{dialect}_ops_gen")
        for name in module.__all__[:-1:2]:
            found[getattr(module, name).OPERATION_NAME] = getattr(module, name), getattr(module, f"_{name}")
    return found


@functools.cache
def parameters_of(cls):
    return [name for name in inspect.signature(cls).parameters if name not in ("loc", "ip")]


def arguments_for(op, cls, builder):
    """Return what to pass to the constructor of cls, as the accessors of op give it."""
    view = object.__new__(cls)
    ir.OpView.__init__(view, op)
    results, successors, arguments = list(op.results), list(op.successors), {}
    for name in parameters_of(cls):
        if name == "results":
            arguments[name] = op.results.types
        elif name.startswith("num_") and not hasattr(cls, name):
            arguments[name] = len(getattr(view, name.removeprefix("num_")))
        elif (kind := cls.__init__.__annotations__[name]) == "ir.Block":
            arguments[name] = successors.pop(0)
        elif kind == "Sequence[ir.Block]":
            arguments[name] = successors
        elif kind == "Sequence[ir.Type] | None":
            # Results without a name have no accessor.
            arguments[name] = getattr(view, name).types if name in vars(cls) else op.results.types
        elif kind in ("ir.Type", "ir.Type | None"):
            result = getattr(view, name) if name in vars(cls) else results[0] if results else None
            arguments[name] = None if result is None else result.type
        elif name in vars(cls):
            try:
                arguments[name] = getattr(view, name)
            except KeyError:  # an attribute that has its default
                arguments[name] = None
        elif "ir.Operand" not in kind:  # a native property, which has no accessor upstream either
            arguments[name] = op.attributes.get(name)
        else:  # nor have operands without a name
            names, arities = zip(*builder.operands, strict=True)
            arguments[name] = accessors.operands(names.index(name), arities).__get__(view)
    return arguments


def rebuild(op):
    """Put a new operation in the place of op, and give it op's blocks."""
    cls, builder = generated_classes()[op.name]
    new = cls(**arguments_for(op, cls, builder), loc=op.location, ip=ir.InsertionPoint(op)).operation
    inherent = {spec[0] for spec in builder.attributes}
    inherent |= {"operandSegmentSizes"} if cls._ODS_OPERAND_SEGMENTS else set()
    inherent |= {"resultSegmentSizes"} if cls._ODS_RESULT_SEGMENTS else set()
    for name, attribute in op.attributes.items():
        if name not in inherent:
            new.attributes[name] = attribute
    for old, region in zip(op.regions, new.regions, strict=True):
        for block in list(old.blocks):
            block.append_to(region)
    for old, result in zip(op.results, new.results, strict=True):
        old.replace_all_uses_with(result)
    op.erase()


def texts_of(module):
    return [module.operation.get_asm(print_generic_op_form=generic) for generic in (False, True)]


def check(text):
    """Rebuild the registered operations inside one module, and compare both of its forms."""
    with ir.Context() as context:
        context.allow_unregistered_dialects = True
        module, ops = ir.Module.parse(text), []
        expected = texts_of(module)
        module.operation.walk(lambda op: ops.append(op.operation) or ir.WalkResult.ADVANCE)
        for op in ops[:-1]:
            if op.name in generated_classes():
                rebuild(op)
        assert texts_of(module) == expected


def cases_in(path):
    return re.split(r"^// -----\s*$", path.read_text("utf-8"), flags=re.MULTILINE)


def test_there_are_cases():
    assert FILES


@pytest.mark.parametrize("path", FILES, ids=lambda path: str(path.relative_to(FOLDER)))
def test_rebuilt_modules_print_the_same(path):
    for text in cases_in(path):
        check(text)
