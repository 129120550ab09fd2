"""Works out the types that builders and declarative parsers are not given."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator

from . import formats
from .cpp import Untranslatable
from .entries import double_quoted
from .literals import type_text
from .parts import Op, Part
from .records import Record


def _sources(op: Op, part: Part) -> Iterator[tuple[Part, Record]]:
    """Yield the parts that traits tie the type of part to, each with its trait."""
    for trait in op.traits if part.name else ():
        names = []
        if trait.isa("AllTypesMatch") and part.name in trait.strings("values"):
            names = trait.strings("values")
        elif trait.isa("TypesMatchWith") and trait.text("rhs") == part.name:
            names = [trait.text("lhs")]
        elif trait.isa("ShapedTypeMatchesElementCountAndTypes") and trait.text("elements") == part.name:
            names = [trait.text("shaped")]
        yield from ((op.named[name], trait) for name in names if name in op.named and name != part.name)


def _follow(op: Op, trait: Record, source: str) -> str:
    """Return the type that a trait makes of that of its source, or "" if it is not known."""
    if trait.isa("TypesMatchWith"):
        with contextlib.suppress(Untranslatable):  # the trait's rule reports it
            return op.transform(trait, source)
        return ""
    return f"elements({source})" if trait.isa("ShapedTypeMatchesElementCountAndTypes") else source


def _fixed_type(op: Op, part: Part) -> str:
    """Return the only type that a part accepts as an expression, or ""."""
    with contextlib.suppress(Untranslatable):  # the constraint reports it
        if text := type_text(op.scope, part.constraint.code("builderCall")):
            return f"type({double_quoted(text)})"
    return ""


def derive(op: Op, same_types: bool) -> bool:
    """Fill in how each result's type follows from operands and attributes, and return whether all do."""
    if not op.results or any(result.arity for result in op.results):
        return False
    derived = dict.fromkeys(op.results, "")
    if same_types:
        anchor = next((operand for operand in op.operands if not operand.arity), None)
        if anchor is None:
            return False
        derived = dict.fromkeys(op.results, op.reference(anchor))
    for _ in op.results:  # a chain of results that follow from each other is at most this long
        for result in op.results:
            derived[result] = derived[result] or _fixed_type(op, result) or _derive_result(op, result, derived)
    if not all(derived.values()):
        return False
    for result, expression in derived.items():
        result.derived = expression
    return True


def derive_from_attribute(op: Op) -> bool:
    """Give a single result the type that the first attribute has or holds, and return whether there is such."""
    first = next((part for part in op.parts if part.kind == "attr"), None)
    if first is None or [result.arity for result in op.results] != [""]:
        return False
    function = "value" if first.constraint.code("storageType") == "TypeAttr" else "typeof"
    op.results[0].derived = _fixed_type(op, op.results[0]) or f"{function}(${first.name})"
    return True


def _derive_result(op: Op, result: Part, derived: dict[Part, str]) -> str:
    """Use the first trait that helps, and of its parts the last, as mlir-tblgen does."""
    expression, used = "", None
    for source, trait in _sources(op, result):
        if source.kind == "result" and used:
            continue
        known = derived[source] if source.kind == "result" else op.reference(source)
        if known and used in (None, trait) and (followed := _follow(op, trait, known)):
            expression, used = followed, trait
    return expression


def resolve(op: Op, text: str, inferable: bool) -> None:
    """Fill in where the parser gets each type that a format does not spell.

    inferable says that the operation can infer its results in another way.
    """
    spelled = {
        part
        for token, in_type in formats.mentions(text)
        for part in op.parts
        if (token == f"${part.name}" and (in_type or part.kind == "attr")) or (in_type and token == f"{part.kind}s")
    }
    inferred = inferable and spelled.isdisjoint(op.results)
    parsed = {}
    for part in op.operands + ([] if inferred else op.results):
        if part not in spelled:
            parsed[part] = _parsed(op, part, spelled)
            if not parsed[part]:
                raise Untranslatable(f"the format, as only C++ can tell the type of {part.kind} '{part.name}'")
    for part, expression in parsed.items():
        part.parsed = expression


def _parsed(op: Op, part: Part, spelled: set[Part]) -> str:
    """Use the last trait that helps, as mlir-tblgen does."""
    expression, sources = _fixed_type(op, part), list(_sources(op, part))
    for trait in op.traits:
        alike = {"SameOperandsAndResultType": op.operands + op.results, "SameTypeOperands": op.operands}
        group = alike.get(trait.name, [])
        if part in group and (anchor := next((other for other in group if other in spelled), None)):
            expression = op.reference(anchor)
        for source, tie in sources:
            if tie is trait and source in spelled:
                is_list = trait.isa("AllTypesMatch") and part.arity == source.arity == "variadic"
                known = op.type_of(source.name) if is_list else op.reference(source)
                expression = _follow(op, trait, known) or expression
    return expression
