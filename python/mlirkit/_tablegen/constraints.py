"""Imports constraints and enums."""

from __future__ import annotations

import re

from .cpp import Untranslatable
from .entries import Entry, double_quoted, quote
from .literals import case_value, enum_width, type_text
from .predicates import Translator
from .records import Record
from .scope import Scope

_LONGEST_NAME = 48
_ABBREVIATIONS = (
    (r"(\d+)-bit signless integer", r"I\1"),
    (r"(\d+)-bit signed integer", r"SI\1"),
    (r"(\d+)-bit unsigned integer", r"UI\1"),
    (r"(\d+)-bit float", r"F\1"),
    (r"\battribute\b", "attr"),
    (r"\b(values?|type|whose|is|with|a|an|the|dialect)\b", ""),
)


def condition_of(scope: Scope, record: Record) -> str:
    """Return the expression for a constraint, or "" if it accepts everything."""
    translator = Translator(scope)
    return translator.tidy(translator.predicate(record.record("predicate")))


def import_constraint(scope: Scope, record: Record) -> str:
    """Import a constraint on a type, an attribute or a region, and return its name in the schema."""
    if record not in scope.constraints:
        name, user = constraint_name(record), scope.subject
        scope.subject = f"constraint {name}"
        scope.constraints[record] = scope.entries.intern(name, _constraint(scope, record))
        scope.subject = user
    return scope.constraints[record]


def _constraint(scope: Scope, record: Record) -> Entry:
    entry = Entry("constraint", rest=quote(record.text("summary")))
    entry.set("pred", condition_of(scope, record))
    is_attr = record.isa("Attr")
    if not is_attr and not record.isa("TypeConstraint"):
        return entry
    with scope.losing():
        cpp = record.code("storageType") if is_attr else record.code("cppType") or record.code("cppClassName")
        storage = scope.require_class(cpp or "Attribute")
        entry.set("storage", storage.name or ("IntegerAttr" if storage.enum else ""))
    with scope.losing():
        typed = record.record("valueType") if is_attr else record
        entry.set("type", quote(type_text(scope, typed.code("builderCall"))))
    if is_attr:
        with scope.losing():
            enum, _ = scope.enum_of(record)
            entry.set("enum", import_enum(scope, enum) if enum else "")
        # Upstream's Python bindings register no builder under an anonymous record's name.
        named = record.base_attr if record.anonymous else record
        entry.set("builder", "" if named.anonymous else named.name)
    return entry


def constraint_name(record: Record) -> str:
    """Return the record's name, or one made from its summary."""
    if record and not record.anonymous:
        return record.name
    summary, base = record.text("summary"), record.record("baseAttr")
    if base and base.text("summary") == summary:
        return constraint_name(base)
    for pattern, short in _ABBREVIATIONS:
        summary = re.sub(pattern, short, summary)
    name = ""
    for word in re.findall(r"[A-Za-z0-9]+", summary):
        if len(name) + len(word) > _LONGEST_NAME:
            break
        name += "_" * (name[-1:].isdigit() and word[0].isdigit()) + word[0].upper() + word[1:]
    return name or "Unnamed"


def import_enum(scope: Scope, record: Record) -> str:
    """Import an enum, and return its name."""
    name = record.text("className")
    earlier = scope.enums.setdefault(name, record)
    if earlier.text("cppNamespace") != record.text("cppNamespace"):
        raise Untranslatable(f"the enum {record.name}, which has the name of {earlier.name}")
    if ("enum", name) in scope.entries:
        return name
    entry, owner = Entry("enum", name, quote(record.text("summary"))), scope.owner(record)
    entry.set("from", owner.text("name") if owner and owner is not scope.dialect else "")
    entry.set("namespace", record.text("cppNamespace"))
    entry.set("width", str(enum_width(record)))
    entry.set("builder", record.name if record.isa("Attr") and not record.anonymous else "")
    if record.isa("BitEnumBase", "BitEnumAttr"):
        groups, quoted = record.flag("printBitEnumPrimaryGroups"), record.flag("printBitEnumQuoted")
        quoted |= not record.isa("BitEnumBase")  # before LLVM 21, there was no choice
        entry.add("flags", quote(record.text("separator")), groups and "groups", quoted and "quoted")
    for case in record.records("enumerants"):
        symbol, text = case.text("symbol"), case.text("str")
        group = case.isa("BitEnumCaseGroup", "BitEnumAttrCaseGroup")
        entry.add(
            "case", symbol, str(case_value(record, case)), text != symbol and double_quoted(text), group and "group"
        )
    scope.entries.put(entry)
    return name
