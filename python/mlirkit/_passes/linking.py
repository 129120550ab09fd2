"""Merges libraries of transform scripts, as a linker does: definitions take the place of declarations."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from contextlib import contextmanager

from .. import ir
from .._ir.graph.objects import unwrap
from .._ir.graph.operation import OperationBase

_MARKS = "transform.consumed", "transform.readonly"


def operation_of(given: OperationBase | ir.Module, parameter: str) -> ir.Operation:
    return given.operation if isinstance(given, ir.Module) else unwrap(given, parameter)


def complaint(op: ir.Operation, text: str) -> ir.MLIRError:
    return ir.MLIRError(text, [ir.Diagnostic(ir.DiagnosticSeverity.ERROR, op.location, text)])


def describe(diagnostics: list[ir.DiagnosticInfo]) -> str:
    """Return diagnostics and their notes in the form of upstream's interpreter."""
    return "".join(f"at {d.location}: {d.message}\n{describe(list(d.notes))}" for d in diagnostics)


@contextmanager
def reported_as(title: str) -> Iterator[None]:
    """Raise ValueError in place of MLIRError, as upstream does."""
    try:
        yield
    except ir.MLIRError as error:
        raise ValueError(f"{title}.\nDiagnostic message {describe(list(error.error_diagnostics))}") from error


def copy_symbols_and_merge_into(target: OperationBase | ir.Module, other: OperationBase | ir.Module) -> None:
    """Add copies of the symbols in other to target. Both are symbol tables.

    A declaration gives way to a public definition of its name. Otherwise, of two symbols with one name a private one is
    renamed. Raise ValueError, and change nothing, if neither is private or if signatures disagree.
    """
    table, library = operation_of(target, "target"), operation_of(other, "other")
    if table.context is not library.context:
        raise ValueError("target and other belong to different contexts")
    with reported_as("Failed to merge symbols"):
        merge(table.clone(ip=False).operation, library)  # a rehearsal, for the sake of its errors
        merge(table, library)


def merge(table: ir.Operation, library: ir.Operation) -> None:
    library = library.clone(ip=False).operation
    ours, theirs = _symbols(table), _symbols(library)
    taken = {*ours, *theirs}
    for name, new in theirs.items():
        if (old := ours.get(name)) is None:
            continue
        if _yields_to(new, old):
            _resolve(new, old)
        elif _yields_to(old, new):
            _resolve(old, new)
        elif _visibility(old) == "private":
            _rename(old, name, table, taken)
        elif _visibility(new) == "private":
            _rename(new, name, library, taken)
        else:
            raise complaint(old, f"doubly defined symbol @{name}")
    body = table.regions[0].blocks[0]
    for symbol in _symbols(library).values():
        body.append(symbol)
    table.verify()


def _symbols(table: ir.Operation) -> dict[str, ir.Operation]:
    ir.SymbolTable(table)  # which refuses any other operation
    names = ((op.attributes.get("sym_name"), op.operation) for op in table.regions[0].blocks[0])
    return {name.value: op for name, op in names if isinstance(name, ir.StringAttr)}


def _visibility(symbol: ir.Operation) -> str:
    stated = symbol.attributes.get("sym_visibility")
    return stated.value if isinstance(stated, ir.StringAttr) else "public"


def _is_function(symbol: ir.Operation) -> bool:
    return "function_type" in symbol.attributes and len(symbol.regions) == 1


def _yields_to(declaration: ir.Operation, other: ir.Operation) -> bool:
    if not (_is_function(declaration) and _is_function(other)) or declaration.regions[0].blocks:
        return False
    return _visibility(other) == "public" or not other.regions[0].blocks


def _rename(symbol: ir.Operation, name: str, table: ir.Operation, taken: set[str]) -> None:
    fresh = next(candidate for n in itertools.count() if (candidate := f"{name}_{n}") not in taken)
    taken.add(fresh)
    ir.SymbolTable.replace_all_symbol_uses(name, fresh, table)
    ir.SymbolTable.set_symbol_name(symbol, fresh)


def _argument_attrs(function: ir.Operation) -> list[dict[str, ir.Attribute]]:
    rows = function.attributes.get("arg_attrs")
    return [
        {entry.name: entry.attr for entry in ir.DictAttr(row)} for row in ([] if rows is None else ir.ArrayAttr(rows))
    ]


def _resolve(declaration: ir.Operation, kept: ir.Operation) -> None:
    """Erase a declaration. What it says of an argument must be true of kept, which inherits it if it says nothing."""
    if declaration.attributes["function_type"] != (signature := kept.attributes["function_type"]):
        raise complaint(declaration, f"external definition has a mismatching signature ('{signature}')")
    declared, own, inherits = _argument_attrs(declaration), _argument_attrs(kept), False
    rows = own or [{} for _ in declared]
    for i, (promised, row) in enumerate(zip(declared or [{}] * len(rows), rows, strict=False)):
        wanted, given = ({mark: attrs[mark] for mark in _MARKS if mark in attrs} for attrs in (promised, row))
        if given.keys() - wanted.keys():
            raise complaint(
                declaration, f"external definition has mismatching consumption annotations for argument #{i}"
            )
        if wanted and not given:
            row.update(wanted)
            inherits = True
    if inherits:
        kept.attributes["arg_attrs"] = ir.ArrayAttr.get(
            [ir.DictAttr.get(row, kept.context) for row in rows], kept.context
        )
    declaration.erase()
