"""Imports the attributes and native properties of operations."""

from __future__ import annotations

import re

from .constraints import constraint_name, import_constraint, import_enum
from .cpp import Untranslatable
from .entries import Entry, option, quote, words
from .literals import attr_default, enum_case, enum_width, plain_value
from .records import Record, def_name
from .scope import Scope


def attribute(scope: Scope, record: Record) -> str:
    """Return what follows the name of an attribute."""
    name = import_constraint(scope, record)
    with scope.losing():
        default = attr_default(scope, record)
        # A unit attribute whose default is false is simply absent.
        is_flag = (record.code("storageType"), record.code("defaultValue")) == ("UnitAttr", "false")
        return words(name, (record.flag("isOptional") or is_flag) and "optional", option("default", quote(default)))
    return f"{name} optional"


def native(scope: Scope, record: Record) -> str:
    """Return what follows the name of a native property, if formats can spell it as upstream's do."""
    entry, code = Entry("constraint", rest=quote(record.text("summary"))), record.code("defaultValue")
    if record.isa("DefaultValuedProp") and record.record("baseProperty").isa("EnumProp"):
        record = record.record("baseProperty")
    enum = record.record("enum")
    if record.name == "UnitProp":
        entry.fields = ["pred or(is(UnitAttr), is(BoolAttr))", "storage UnitAttr"]
        return f'{scope.entries.intern(record.name, entry)} native default "false"'
    if record.isa("OptionalProp") and record.text("summary") in ("optional int32_t", "optional int64_t"):
        width = record.text("summary")[-4:-2]
        item = f"and(is(IntegerAttr), with(typeof, signless({width})))"
        entry.fields = [f"pred and(is(ArrayAttr), le(count, 1), each({item}))", "storage ArrayAttr", f'type "i{width}"']
        return f'{scope.entries.intern(f"OptionalI{width}Prop", entry)} native default "[]"'
    if not record.isa("EnumProp") or record.flag("storeInCustomAttribute"):
        return _scalar(scope, record, entry)
    value_type, sign = f"i{enum_width(enum)}", 1 << enum_width(enum) - 1
    # `value` reads the attribute as a signed number.
    cases = ", ".join(str((case.integer("value") + sign) % (2 * sign) - sign) for case in enum.records("enumerants"))
    test = f"mask(value, {enum.integer('validBits')})" if enum.isa("BitEnumBase") else f"in(value, {cases})"
    entry.set("pred", f"and(is(IntegerAttr), {test})")
    entry.set("storage", "IntegerAttr")
    entry.set("type", quote(value_type))
    entry.set("enum", import_enum(scope, enum))
    form = record.record("attrForm")
    return words(
        scope.entries.intern(constraint_name(record), entry),
        "native",
        code and option("default", quote(f"{enum_case(enum, code).integer('value')} : {value_type}")),
        option("keyword", record.text("mnemonic")),
        bool(form) and f"alternative {def_name(form)}",
    )


def _scalar(scope: Scope, record: Record, entry: Entry) -> str:
    """Hold a number, a flag or a string in the attribute that the generic form shows."""
    cpp, base = record.code("storageType"), record
    while base.isa("DefaultValuedProp", "ConfinedProp") and base.record("baseProperty"):
        base = base.record("baseProperty")
    width = re.fullmatch(r"int(32|64)_t", cpp)
    storage = "IntegerAttr" if width else {"bool": "BoolAttr", "std::string": "StringAttr"}.get(cpp)
    if storage is None or base.name not in ("I32Prop", "I64Prop", "BoolProp", "StringProp"):
        raise Untranslatable(f"the C++ type {cpp}")
    if record.isa("ConfinedProp"):
        scope.lose(f"the condition on the property '{record.text('summary')}'")
    value_type, code = f"i{width[1]}" if width else "", record.code("defaultValue")
    default = code and plain_value(storage, value_type, code)
    entry.fields = [f"pred is({storage})", f"storage {storage}"]
    entry.set("type", quote(value_type))
    return words(scope.entries.intern(base.name, entry), option("default", quote(default)))


def unchecked(scope: Scope) -> str:
    """Return what follows the name of a property of which nothing is known."""
    return f"{scope.entries.intern('AnyProperty', Entry('constraint', rest=quote('any attribute')))} optional"
