"""Imports a whole dialect."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection
from typing import NamedTuple

from . import definitions, ops, supplement
from .constraints import import_enum
from .entries import Entry
from .records import Dump, Record, def_name, op_name
from .scope import Loss, Scope

_VERSION = 1


class Imported(NamedTuple):
    """A schema, and what it leaves out."""

    text: str
    losses: list[Loss]


def find_dialect(dump: Dump, shipped: Collection[str], name: str | None) -> Record:
    """Return the dialect of that name, or without one the dialect that the dump is about."""
    dialects = {dialect.text("name"): dialect for dialect in dump.all("Dialect")}
    if name is None:
        own = [dialect for key, dialect in dialects.items() if key not in shipped]
        with_ops = [dialect for dialect in own if any(op.record("opDialect") is dialect for op in dump.all("Op"))]
        if len(candidates := with_ops or own) == 1:
            return candidates[0]
    elif name in dialects:
        return dialects[name]
    if not dialects:
        raise ValueError("the TableGen files define no dialect")
    if name is None and all(key in shipped for key in dialects):
        raise ValueError(f"the TableGen files define only what mlirkit ships: {', '.join(sorted(dialects))}")
    problem = "name the dialect to import with --dialect" if name is None else f"there is no dialect '{name}'"
    raise ValueError(f"{problem}; the TableGen files define {', '.join(sorted(dialects))}")


def import_shipped(dump: Dump, shipped: Collection[str], name: str, extra: str = "") -> str:
    """Return the schema of a dialect that has Go code. Whatever it would leave out is an error."""
    scope = _translate(dump, find_dialect(dump, shipped, name), shipped, is_shipped=True, extra=extra)
    supplement.merge(scope, extra)
    if scope.losses:
        raise ValueError("\n".join(f"{loss.subject}: cannot translate {loss.what}" for loss in scope.losses))
    return _text(scope)


def import_dialect(
    dump: Dump, shipped: Collection[str], check: Callable[[str], object], name: str | None = None, extra: str = ""
) -> Imported:
    """Return a schema of a user's dialect that loads, with the supplement extra merged into it.

    shipped names the dialects that every context has. check raises ValueError("line N: ...") for
    a schema that does not load.
    """
    dialect = find_dialect(dump, shipped, name)
    if dialect.text("name") in shipped:
        raise ValueError(f"mlirkit ships the dialect '{dialect.text('name')}', and no schema can replace it")
    scope = _translate(dump, dialect, shipped, is_shipped=False)
    # The core has the last word on formats and literals. What it refuses is left out too.
    while fault := _first_fault(scope, check):
        entry, index, message = fault
        if entry.kind in ("type", "attr") and entry.name not in scope.verbatim:
            scope = _translate(dump, dialect, shipped, is_shipped=False, verbatim={*scope.verbatim, entry.name})
        else:
            _leave_out(scope, entry, index, message)
    if extra:
        supplement.merge(scope, extra)
        if fault := _first_fault(scope, check):
            entry, index, message = fault
            line = f"{entry.kind} {entry.name}" if index is None else entry.fields[index]
            raise ValueError(f"with the supplement, the schema is invalid: {message}\n  {line}")
    return Imported(_text(scope), list(scope.losses))


def _translate(
    dump: Dump,
    dialect: Record,
    shipped: Collection[str],
    is_shipped: bool,
    verbatim: Collection[str] = (),
    extra: str = "",
) -> Scope:
    scope = Scope(dump, dialect, shipped, is_shipped, verbatim)
    for entry in supplement.read(extra):
        scope.declare(entry)
    for enum in dump.all("EnumInfo", "EnumAttrInfo"):
        if scope.owner(enum) is dialect:
            scope.subject = enum.name
            with scope.losing():
                import_enum(scope, enum)
    # Builtin types and attributes are written in Go.
    own = [r for r in dump.all("AttrOrTypeDef") if r.record("dialect") is dialect and scope.name != "builtin"]
    named = [record for record in own if record.text("mnemonic")]
    operations = [record for record in dump.all("Op") if record.record("opDialect") is dialect]
    _refuse_namesakes([("!" if r.isa("TypeDef") else "#") + def_name(r) for r in named], named)
    _refuse_namesakes([op_name(record) for record in operations], operations)
    for record in named:
        definitions.import_definition(scope, record)
    for record in operations:
        ops.import_op(scope, record)
    if not is_shipped:
        _admit_others(scope, own)
    return scope


def _refuse_namesakes(names: list[str], records: list[Record]) -> None:
    first: dict[str, Record] = {}
    for name, record in zip(names, records, strict=True):
        if first.setdefault(name, record) is not record:
            raise ValueError(f"the records {first[name].name} and {record.name} both define '{name}'")


def _admit_others(scope: Scope, defined: list[Record]) -> None:
    """Let a dialect that shows signs of a hand-written parser have types and attributes that TableGen lacks."""
    prefix = scope.namespace.removeprefix("::") + "::"
    has_own_classes = any(name.removeprefix("::").startswith(prefix) for name in scope.unknown_classes)
    for kind, word in (("type", "Type"), ("attr", "Attribute")):
        mnemonics = [record.text("mnemonic") for record in defined if record.isa("TypeDef") == (kind == "type")]
        is_named = any(name.endswith(kind.title()) and "::" not in name for name in scope.unknown_classes)
        has_parser = scope.dialect.flag(f"useDefault{word}PrinterParser")
        if "" in mnemonics or is_named or (has_own_classes or not has_parser if mnemonics else has_parser):
            definitions.add_others(scope, kind)


def _text(scope: Scope) -> str:
    return f"schema {_VERSION}\ndialect {scope.name}\n" + "".join(f"{line}\n" for line, _, _ in scope.entries.lines())


def _first_fault(scope: Scope, check: Callable[[str], object]) -> tuple[Entry, int | None, str] | None:
    """Return the entry and the field that the core refuses, and why."""
    try:
        check(_text(scope))
    except ValueError as error:
        match = re.match(r"line (\d+): (.*)", str(error), re.DOTALL)
        if match is None or int(match[1]) <= 2:
            raise
        _, entry, index = list(scope.entries.lines())[int(match[1]) - 3]
        return entry, index, match[2].removeprefix(f"{entry.name}: ")
    return None


def _leave_out(scope: Scope, entry: Entry, index: int | None, message: str) -> None:
    """Weaken an entry that the core refuses, by as little as may help."""
    scope.subject, field = entry.name, "" if index is None else entry.fields[index]
    keyword = field.partition(" ")[0]
    if index is not None and keyword in ("format", "rule", "effect", "pred", "type", "enum", "case"):
        scope.lose(f"the {keyword}, as {message}")
        del entry.fields[index]
    elif index is not None and keyword == "attr" and " default " in field:
        scope.lose(f"a default value, as {message}")
        entry.fields[index] = " ".join([*field.split()[:3], "optional"])
    elif entry.kind == "op" and (plain := _without_inference(entry.fields)) != entry.fields:
        scope.lose(f"the format and the inference of result types, as {message}")
        entry.fields = plain
    else:
        scope.lose(f"the whole {entry.kind}, as {message}")
        del scope.entries[entry.kind, entry.name]


def _without_inference(fields: list[str]) -> list[str]:
    plain = []
    for field in fields:
        if field.startswith(("operand ", "result ")):
            field = re.sub(r" (derived|parsed) .*", "", field)
        if field != "infers" and not field.startswith("format "):
            plain.append(field.replace(" InferTypeOpInterface", "") if field.startswith("traits ") else field)
    return plain
