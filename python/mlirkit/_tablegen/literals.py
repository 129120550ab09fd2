"""Spells the types and the default values that C++ builds."""

from __future__ import annotations

import re

from .cpp import Untranslatable, split, unqualified
from .patterns import TYPE_BUILDERS
from .records import Record, def_name
from .scope import Scope

_INTEGER = re.compile(r"(-?(?:0x[0-9a-fA-F]+|[1-9]\d*|0))[uUlL]*")
_DECIMAL = re.compile(r"(-?\d+(?:\.\d*)?(?:[eE][-+]?\d+)?)[fF]?")
_DENSE_ARRAY = re.compile(r"Dense(I\d+|Bool)ArrayAttr")


def _maps(dimensions: str, *results: str) -> str:
    return f"[{', '.join(f'affine_map<({dimensions}) -> ({result})>' for result in results)}]"


# Default values by storage class and C++.
_FIXED_DEFAULTS = {
    ("UnitAttr", "false"): "",
    ("BoolAttr", "false"): "false",
    ("BoolAttr", "true"): "true",
    ("StringAttr", "bufferization::MaterializeInDestinationOp::getOperationName()"): (
        '"bufferization.materialize_in_destination"'
    ),
    ("ArrayAttr", "{}"): "[]",
    ("DictionaryAttr", "{}"): "{}",
    ("LLVM::DIExpressionAttr", "{}"): "#llvm.di_expression<>",
    ("ub::PoisonAttrInterface", "{}"): "#ub.poison",
    ("ArrayAttr", "MatmulOp::getDefaultIndexingMaps($_builder.getContext())"): _maps(
        "d0, d1, d2", "d0, d2", "d2, d1", "d0, d1"
    ),
    ("ArrayAttr", "BatchMatmulOp::getDefaultIndexingMaps($_builder.getContext())"): _maps(
        "d0, d1, d2, d3", "d0, d1, d3", "d0, d3, d2", "d0, d1, d2"
    ),
    ("ArrayAttr", "BatchReduceMatmulOp::getDefaultIndexingMaps($_builder.getContext())"): _maps(
        "d0, d1, d2, d3", "d0, d1, d3", "d0, d3, d2", "d1, d2"
    ),
}


def type_text(scope: Scope, code: str) -> str:
    """Return the MLIR text of the type that code builds, or "" if there is no code."""
    if not (code := code.strip()):
        return ""
    found = scope.find_class(code)
    if found and found.is_type and "." in found.name and _is_at_hand(scope, found.name):
        return f"!{found.name}"
    if (text := TYPE_BUILDERS.apply(code, lambda inner: type_text(scope, inner))) is None:
        raise Untranslatable(f"the type built by {code}")
    return text


def _is_at_hand(scope: Scope, name: str) -> bool:
    """Return whether every context that has the dialect has a type or an attribute too."""
    return name.partition(".")[0] in (scope.name, *scope.shipped)


def attr_default(scope: Scope, attr: Record) -> str:
    """Return the MLIR text of an attribute's default value, or "" if it has none."""
    code, storage = attr.code("defaultValue"), attr.code("storageType")
    if not code or (storage, code) in _FIXED_DEFAULTS:
        return _FIXED_DEFAULTS.get((storage, code), "")
    enum, definition = scope.enum_of(attr)
    if enum and definition:
        return enum_attr_text(scope, definition, enum_case(enum, code))
    value_type = type_text(scope, attr.record("valueType").code("builderCall"))
    if enum:
        return f"{enum_case(enum, code).integer('value')} : {value_type}"
    return plain_value(storage, value_type, code)


def plain_value(storage: str, value_type: str, code: str) -> str:
    """Return the MLIR text of the builtin attribute that holds a C++ literal."""
    items = [item for item in split(code[1:-1], ",") if item] if code[:1] + code[-1:] == "{}" else None
    if storage == "IntegerAttr":
        code = {"{}": "0", "static_cast<uint64_t>(-1)": "-1"}.get(code, code)
    if storage == "IntegerAttr" and value_type and (match := _INTEGER.fullmatch(code)):
        return f"{int(match[1], 0)} : {value_type}"
    if storage == "FloatAttr" and value_type and (match := _DECIMAL.fullmatch(code)):
        return f"{float(match[1]):.17e} : {value_type}"
    if storage == "BoolAttr" and code in ("true", "false"):
        return code
    if storage == "StringAttr" and re.fullmatch(r'"[^"\\]*"', code):
        return code
    if storage == "DenseIntElementsAttr" and items and set(items) == {"static_cast<int64_t>(1)"}:
        return f"dense<1> : tensor<{len(items)}xi64>"
    if (match := _DENSE_ARRAY.fullmatch(storage)) and items is not None and all(map(str.isdecimal, items)):
        return f"array<{match[1].lower().replace('bool', 'i1')}{': ' if items else ''}{', '.join(items)}>"
    raise Untranslatable(f"the default value {code}")


def enum_attr_text(scope: Scope, definition: Record, case: Record) -> str:
    """Spell one case of an enum attribute."""
    name, variable = def_name(definition), "$" + definition.dag("parameters")[0].name
    syntax = "".join(definition.text("assemblyFormat").split())
    if _is_at_hand(scope, name) and syntax == f"`<`{variable}`>`":
        return f"#{name}<{case.text('str')}>"
    if _is_at_hand(scope, name) and syntax == variable:
        return f"#{name.replace('.', '<', 1)} {case.text('str')}>"
    raise Untranslatable(f"the default value {case.text('symbol')} of {name}")


def enum_case(enum: Record, code: str) -> Record:
    """Return the case that C++ names. Empty braces name zero."""
    for case in enum.records("enumerants"):
        if case.text("symbol") == unqualified(code) or (code == "{}" and case.integer("value") == 0):
            return case
    raise Untranslatable(f"the default value {code}")


def case_value(enum: Record, case: Record) -> int:
    """Return the bits of a case, which TableGen may give as negative."""
    return case.integer("value") & ((1 << enum_width(enum)) - 1)


def enum_width(enum: Record) -> int:
    # Before LLVM 21, only an enum's type says how wide it is.
    return enum.integer("bitwidth") or enum.record("valueType").integer("bitwidth") or 32
