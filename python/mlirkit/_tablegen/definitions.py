"""Imports the definitions of types and attributes."""

from __future__ import annotations

import re
from typing import NamedTuple

from . import formats, traits
from .constraints import import_constraint, import_enum
from .cpp import Untranslatable, unqualified
from .entries import Entry, documentation, quote, words
from .literals import case_value, enum_attr_text, enum_case
from .patterns import PARAM_DEFAULTS
from .predicates import can_test
from .records import Argument, Record, def_name, param_type
from .scope import ABSTRACT_CLASSES, Class, Scope


class _Param(NamedTuple):
    """What the C++ type of a parameter says about it."""

    kind: str
    detail: str = ""  # after the kind
    is_list: bool = False
    is_nullable: bool = False
    enum: Record | None = None
    holds: Class = Class()


_PLAIN_PARAMS = {
    "bool": _Param("bool"),
    "int": _Param("int", "32"),
    "unsigned": _Param("int", "32 unsigned"),
    "unsigned int": _Param("int", "32 unsigned"),
    "size_t": _Param("int", "64 unsigned"),
    **{f"int{width}_t": _Param("int", f"{width}") for width in (8, 16, 32, 64)},
    **{f"uint{width}_t": _Param("int", f"{width} unsigned") for width in (8, 16, 32, 64)},
    "StringRef": _Param("string"),
    "std::string": _Param("string"),
    "APInt": _Param("bigint"),
    "APFloat": _Param("attr", holds=Class(name="FloatAttr")),
    "AffineMap": _Param("affine_map"),
    "DataLayoutEntryKey": _Param("attr"),  # a TypeAttr or a StringAttr
    "sparse_tensor::Level": _Param("int", "64 unsigned"),
    "sparse_tensor::LevelType": _Param("int", "64 unsigned"),
}

# The parameters of shipped dialects that bring their own syntax.
_CUSTOM_PARAMS = {
    "LLVM_DICallingConventionParameter": "DwarfCallingConvention",
    "LLVM_DIEncodingParameter": "DwarfEncoding",
    "LLVM_DILanguageParameter": "DwarfLanguage",
    "LLVM_DIOperationEncodingParameter": "DwarfOperation",
    "LLVM_DITagParameter": "DwarfTag",
    "LLVM_TBAAMemberAttrArray": "TBAAMembers",
}

_WRAPPER = re.compile(r"(ArrayRef|SmallVector|std::optional)<(.*)>")
_ZERO_VALUES = {"int": "0", "enum": "0", "bool": "false", "string": '""'}


def import_definition(scope: Scope, record: Record) -> None:
    scope.subject = name = def_name(record)
    entry = Entry("type" if record.isa("TypeDef") else "attr", name, record.text("cppClassName"))
    if not scope.is_shipped:
        entry.set("doc", documentation(record.text("summary"), record.text("description")))
    entry.set("title", record.name if record.name != entry.rest else "")
    entry.set("alias", record.text("mnemonic") if record.flag("genMnemonicAlias") else "")
    scope.entries.put(entry)
    is_verified = _is_verified(record)
    if is_verified and not scope.is_shipped:
        scope.lose("the C++ verifier")
    try:
        params, syntax = _params_and_format(scope, record)
    except Untranslatable as error:
        scope.lose(f"{error}; its body is kept as text")
        _keep_verbatim(scope, record, entry)
        return
    scope.parameters[name] = [param.name for param in record.dag("parameters")]
    entry.set("builder", record.name if record.isa("EnumAttr") else "")
    entry.fields += params
    entry.set("traits", words(*_traits(scope, record, entry)))
    if scope.is_shipped:
        entry.set("hooks", words(record.flag("hasCustomAssemblyFormat") and "syntax", is_verified and "verify"))
    entry.set("format", syntax)


def _params_and_format(scope: Scope, record: Record) -> tuple[list[str], str]:
    if not scope.is_shipped and record.flag("hasCustomAssemblyFormat"):
        raise Untranslatable("the C++ parser and printer")
    if def_name(record) in scope.verbatim:
        raise Untranslatable("its parameters, which no schema can state")
    params = [words("param", param.name, _param(scope, param)) for param in record.dag("parameters")]
    return params, formats.translate(scope, record.text("assemblyFormat"))


def _keep_verbatim(scope: Scope, record: Record, entry: Entry) -> None:
    scope.verbatim.add(entry.name)
    entry.add("param body string")
    is_typed = any(param.record.isa("AttributeSelfTypeParameter") for param in record.dag("parameters"))
    is_typed |= "TypedAttr" in map(traits.name_of, traits.flatten(record.records("traits")))
    entry.add(is_typed and "param type type")
    names = [*_traits(scope, record, entry), is_typed and "TypedAttr", "Verbatim"]
    entry.set("traits", words(*dict.fromkeys(names)))


def add_others(scope: Scope, kind: str) -> None:
    """Let the dialect have types or attributes that only C++ defines."""
    scope.subject = scope.name
    scope.lose(f"the {'types' if kind == 'type' else 'attributes'} that only C++ defines; any is accepted as text")
    fields = ["param text string", "traits Verbatim"]
    scope.entries.put(Entry(kind, f"{scope.name}._", f"Other{kind.title()}", fields))


def _traits(scope: Scope, record: Record, entry: Entry) -> list[str]:
    names = []
    for trait in traits.flatten(record.records("traits")):
        with scope.losing():
            # An interface of the dialect's own is there for its constraints to test.
            is_own = trait.isa("Interface") and scope.owner(trait) is scope.dialect and not scope.is_shipped
            name = traits.name_of(trait) if is_own else traits.translate(scope, trait)
            needs = {"ShapedType": ("shape int 64 list", "elementType type"), "TypedAttr": ("type type",)}.get(name, ())
            if not scope.is_shipped and not all(any(f.startswith(f"param {n}") for f in entry.fields) for n in needs):
                scope.shapeless.add(entry.name)
                raise Untranslatable(f"the interface {name}, whose methods are C++")
            names.append(name)
    base = unqualified(record.code("cppBaseClassName"))
    while base in ABSTRACT_CLASSES:
        names.append(base)
        base = ABSTRACT_CLASSES[base]
    return names


def _is_verified(record: Record) -> bool:
    """Return whether upstream runs a verifier. A declared one never runs if all builders skip the checked path."""
    checked = any("Base::get(" not in builder.text("body") for builder in record.records("builders"))
    return record.flag("genVerifyDecl") and (not record.flag("skipDefaultBuilders") or checked)


def _param_of_type(scope: Scope, cpp: str) -> _Param:
    if match := _WRAPPER.fullmatch(cpp):
        inner = _param_of_type(scope, match[2])
        if not inner.is_list:
            return inner._replace(is_nullable=True) if match[1] == "std::optional" else inner._replace(is_list=True)
    if plain := scope.find(_PLAIN_PARAMS, cpp):
        return plain
    if enum := scope.find_enum(cpp):
        return _Param("enum", import_enum(scope, enum), enum=enum)
    found = scope.find_class(cpp)
    if found is None or found.enum:
        raise Untranslatable(f"the parameter type {cpp}")
    return _Param("type" if found.is_type else "attr", holds=found)


def _param(scope: Scope, argument: Argument) -> str:
    """Return what follows the name of a parameter."""
    record, param = argument.record, _param_of_type(scope, param_type(argument))
    parts = [param.kind, param.detail, record.isa("EnumParameter") and "bare", param.is_list and "list"]
    if (code := record.code("defaultValue")) and not record.isa("AttributeSelfTypeParameter"):
        default = _param_default(scope, param, code)
        parts.append(f"default {quote(default)}" if default else "optional")
    parts.append(param.holds.name and f"storage {param.holds.name}")
    if record.isa("Constraint"):
        parts.append(f"pred {import_constraint(scope, record)}")
    elif (trait := param.holds.trait) and can_test(scope, param.holds):
        constraint = Entry("constraint", rest=quote(f"{trait} instance"), fields=[f"pred has({trait})"])
        parts.append(f"pred {scope.entries.intern(trait, constraint)}")
    elif trait:
        scope.lose(f"that '{argument.name}' has the interface {trait}")
    if record.text("parser") + record.text("printer") and not record.isa("EnumParameter", "StringRefParameter"):
        if not scope.is_shipped or record.name not in _CUSTOM_PARAMS:
            raise Untranslatable(f"the C++ syntax of the parameter '{argument.name}'")
        parts.append(f"custom {_CUSTOM_PARAMS[record.name]}")
    return words(*parts, "summary", quote(record.text("cppType") or argument.text) or '""')


def _param_default(scope: Scope, param: _Param, code: str) -> str:
    """Return the MLIR text of what an absent parameter holds, or "" if that is nothing."""
    if code.endswith("()") or code in ("std::nullopt", "nullptr"):
        return "[]" if param.is_list else "" if param.is_nullable else _ZERO_VALUES.get(param.kind, "")
    if param.enum:
        return str(case_value(param.enum, enum_case(param.enum, code)))
    if (text := PARAM_DEFAULTS.apply(code)) is not None:
        return text
    _, found, value = code.partition("::get($_ctxt, ")
    if found and (definition := param.holds.record) and (enum := definition.record("enum")):
        return enum_attr_text(scope, definition, enum_case(enum, value.removesuffix(")")))
    raise Untranslatable(f"the default value {code}")
