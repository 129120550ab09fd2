"""Applies a transform script through the pass `transform-interpreter` of `mlir-opt`."""

from __future__ import annotations

import re
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from .. import _llvm, ir
from .._ir.graph.operation import OperationBase
from .execution import Execution
from .instruments import Settings
from .linking import complaint, describe, merge, operation_of, reported_as
from .pipeline import Text

_SEQUENCE, _TAG = "transform.named_sequence", "transform.target_tag"

# The operations of the dialect that are no transforms: terminators, patterns and type converters.
_PART = re.compile(r"transform\.((.*\.)?yield|(apply_patterns|apply_conversion_patterns|type_conversion)\..*)")

_Given = OperationBase | ir.Module


class TransformOptions:
    """Options of the interpreter. expensive_checks finds uses of handles that another's consumption has spoiled.

    As upstream, enforce_single_top_level_transform_op has no effect on `apply_named_sequence`.
    """

    __slots__ = ("enforce_single_top_level_transform_op", "expensive_checks")

    def __init__(self) -> None:
        self.expensive_checks = self.enforce_single_top_level_transform_op = True


def apply_named_sequence(
    payload_root: _Given,
    transform_root: _Given,
    transform_module: _Given,
    transform_options: TransformOptions | None = None,
) -> None:
    """Change the payload in place by a named sequence, or by another transform that has no operands.

    transform_module may define the sequences that the script only declares. Raise ValueError if the script fails,
    and RuntimeError if `mlir-opt` is missing, crashes or times out. The payload is then as it was.
    """
    payload, script = operation_of(payload_root, "payload_root"), operation_of(transform_root, "transform_root")
    library = operation_of(transform_module, "transform_module")
    if script.context is not library.context:
        raise ValueError("transform_root and transform_module belong to different contexts")
    with reported_as("Failed to apply named transform sequence"), ExitStack() as stack:
        if not script.name.startswith("transform.") or _PART.fullmatch(script.name):
            raise complaint(script, "must implement TransformOpInterface to be used as transform root")
        if script.operands:
            raise complaint(script, "must have no operands to be used as transform root")
        if library.name != "builtin.module":
            raise complaint(library, "must be a builtin.module")
        try:
            _llvm.find("mlir-opt", payload.context._release)
        except _llvm.ToolError as error:
            raise _llvm.ToolError(f"cannot apply a transform script: {error}") from None

        top = _lineage(payload)[-1]  # a script may change what is around its root
        sequences = _find(top, lambda op: op.name == _SEQUENCE)
        entry, passes = _name_in_place(script, library, sequences), ""
        if entry is None:
            file = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="mlirkit-")), "script.mlir")
            entry = _write_library(file, script, library, set(map(_name, sequences)))
            passes = f'transform-preload-library{{transform-library-paths={{"{file}"}}}},'
        options = [f"entry-point={entry}"]
        if transform_options is not None and not transform_options.expensive_checks:
            options.append("disable-expensive-checks")
        if payload != top:
            options.append(f"debug-payload-root-tag={stack.enter_context(_tagged(payload, top))}")
        passes += f"transform-interpreter{{{' '.join(options)}}}"
        stack.enter_context(_remarks_shown(top.context))
        Execution(top, "any", Settings()).run([Text(passes, passes)])


def _lineage(op: ir.Operation) -> list[ir.Operation]:
    """Return op and the operations around it, the outermost last."""
    found = [op]
    while (parent := found[-1].parent) is not None:
        found.append(parent.operation)
    return found


def _find(top: ir.Operation, is_wanted: Callable[[ir.Operation], bool]) -> list[ir.Operation]:
    found = []

    def visit(op: ir.Operation) -> ir.WalkResult:
        if is_wanted(op):
            found.append(op)
        return ir.WalkResult.ADVANCE

    top.walk(visit)
    return found


def _name(symbol: ir.Operation) -> str:
    name = symbol.attributes.get("sym_name")
    return name.value if isinstance(name, ir.StringAttr) else ""


def _name_in_place(script: ir.Operation, library: ir.Operation, sequences: list[ir.Operation]) -> str | None:
    """Return the name by which the pass finds script, whole, among the sequences of the payload, if there is one."""
    name = _name(script)
    is_found = [sequence for sequence in sequences if _name(sequence) == name] == [script]
    return name if is_found and library in _lineage(script) and re.fullmatch(r"[\w.]+", name, re.ASCII) else None


def _write_library(file: Path, script: ir.Operation, library: ir.Operation, taken: set[str]) -> str:
    """Write a module with a copy of script and all that it may call. Return its name there, which is not taken."""
    with script.context, script.location:
        home = script.parent
        module = ir.Module.create()
        copy = module.operation
        copy.attributes["transform.with_named_sequence"] = ir.UnitAttr.get()
        for sibling in [] if home is None else home.regions[0].blocks[0]:
            if sibling.operation != script and _name(sibling.operation):
                module.body.append(sibling.operation.clone(ip=False))
        taken = taken | {_name(op) for tree in (copy, library) for op in _find(tree, lambda op: bool(_name(op)))}
        entry = "__entry"
        while entry in taken:
            entry += "_"
        if script.name == _SEQUENCE:
            module.body.append(script.clone(ip=False))  # under its own name too, which others may use
            main = script.clone(ip=False)
            ir.SymbolTable.set_symbol_name(main, entry)
        else:
            main = ir.Operation.parse(f"{_SEQUENCE} @{entry}(%root: !transform.any_op) {{ transform.yield }}")
            ir.InsertionPoint.at_block_begin(main.regions[0].blocks[0]).insert(script.clone(ip=False))
        module.body.append(main)
        if library not in _lineage(script):
            merge(copy, library)
        copy.verify()
        file.write_bytes(copy.get_asm(binary=True, print_generic_op_form=True, enable_debug_info=True))
    return entry


@contextmanager
def _tagged(payload: ir.Operation, top: ir.Operation) -> Iterator[str]:
    """Give the payload's root the tag by which the pass finds it. Afterwards, neither it nor a copy has that."""
    tag, old = ir.StringAttr.get("mlirkit.payload", top.context), payload.attributes.get(_TAG)
    payload.attributes[_TAG] = tag
    try:
        yield tag.value
    finally:
        for op in _find(top, lambda op: op.attributes.get(_TAG) == tag):
            if old is None:
                del op.attributes[_TAG]
            else:
                op.attributes[_TAG] = old


@contextmanager
def _remarks_shown(context: ir.Context) -> Iterator[None]:
    """Write the script's warnings and remarks to standard error, as upstream does."""
    said: list[str] = []

    def note(diagnostic: ir.DiagnosticInfo) -> bool:
        if diagnostic._is_error:
            return False
        said.append(describe([diagnostic]))
        return True

    try:
        with context.attach_diagnostic_handler(note):
            yield
    finally:
        if said:
            sys.stderr.write(f"Diagnostic generated while applying {_SEQUENCE}:\n{''.join(said)}")
