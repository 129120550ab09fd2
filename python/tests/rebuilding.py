"""Builds recorded operations anew, from what their accessors give."""

import inspect

from mlirkit import ir


def op_names(dialect):
    """Return the names of the operations that a dialect's module has classes for."""
    return {cls.OPERATION_NAME for cls in vars(dialect).values() if hasattr(cls, "OPERATION_NAME")}


def argument_for(op, name):
    """Return what a builder takes for a part of op, as read by the accessor of that name."""
    part = getattr(op, name)
    if isinstance(part, ir.OpResultList):
        return list(part.types)
    return part.type if isinstance(part, ir.Value) and part in list(op.results) else part


def rebuild(dialect, op):
    """Replace op with what the dialect's builder function makes of its parts, inferring the types where it can."""
    name = op.operation.name.partition(".")[2].replace(".", "_")
    builder = getattr(dialect, name + "_" if name == type(op).__name__ else name)
    parts, keywords = inspect.signature(type(op)).parameters, inspect.signature(builder).parameters
    arguments = {
        keyword: argument_for(op, part)
        for part, keyword in zip(parts, keywords, strict=True)
        if part not in ("results", "loc", "ip")
    }
    if "results" in keywords and not op.results:
        arguments["results"] = []
    built = builder(**arguments, ip=ir.InsertionPoint(op))
    new = built if isinstance(built, ir.OpView) else (built if isinstance(built, ir.Value) else built[0]).owner
    for key in op.attributes:
        if key not in new.attributes and not hasattr(op, key):  # a discardable one
            new.attributes[key] = op.attributes[key]
    for old, replacement in zip(op.results, new.results, strict=True):
        old.replace_all_uses_with(replacement)
    op.operation.erase()


def rebuild_recorded(dialect, folder):
    """Rebuild the dialect's operations in a folder of golden files, check the text, and return their names."""
    names, built = op_names(dialect), set()
    for path in sorted(folder.glob("*.golden")):
        if path.name.endswith(".generic.golden"):
            continue
        for text in path.read_text("utf-8").split("// -----"):
            module, ops = ir.Module.parse(text), []
            module.operation.walk(lambda op, ops=ops: ops.append(op.opview) or ir.WalkResult.ADVANCE)
            for op in [op for op in ops if op.operation.name in names]:
                built.add(op.operation.name)
                rebuild(dialect, op)
            assert module.operation.verify()
            assert str(module).strip() == text.strip()
            assert str(ir.Module.parse(module.operation.get_asm(print_generic_op_form=True))) == str(module)
    return built
