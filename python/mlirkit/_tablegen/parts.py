"""An operation's operands, results and attributes, and the traits that relate them."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from . import traits
from .cpp import Untranslatable
from .predicates import Translator
from .records import Argument, Record
from .scope import Scope


@dataclass(eq=False)
class Part:
    kind: str  # "operand", "result" or "attr"
    name: str
    constraint: Record
    arity: str = ""
    effects: list[Record] = field(default_factory=list)
    derived: str = ""
    parsed: str = ""


def _read_part(kind: str, argument: Argument) -> Part:
    part = Part(kind, argument.name, argument.record)
    if part.constraint.isa("OpVariable"):
        part.constraint, part.effects = argument.record.record("constraint"), argument.record.records("decorators")
    declared = part.constraint
    if declared.isa("Attr", "Property"):
        if kind == "result":
            raise Untranslatable(f"the whole operation, as its result '{part.name}' has no type constraint")
        part.kind = "attr"
    elif declared.isa("Variadic", "Optional"):
        part.arity = "variadic" if declared.isa("Variadic") else "optional"
        part.constraint = declared.record("baseType")
        if declared.isa("VariadicOfVariadic"):
            part.arity = f"nested {declared.text('segmentAttrName')}"
    elif not declared.isa("TypeConstraint"):
        raise Untranslatable(f"the whole operation, as '{part.name}' has no known kind of constraint")
    return part


class Op:
    """An operation on its way from a record to an entry."""

    def __init__(self, scope: Scope, record: Record) -> None:
        self.scope, self.record = scope, record
        self.parts = [_read_part("operand", argument) for argument in record.dag("arguments")]
        self.parts += [_read_part("result", argument) for argument in record.dag("results")]
        self.named = {part.name: part for part in self.parts if part.name}
        self.operands = [part for part in self.parts if part.kind == "operand"]
        self.results = [part for part in self.parts if part.kind == "result"]
        self.traits = traits.flatten(record.records("traits"))
        self.translator = Translator(scope, {name: part.kind for name, part in self.named.items()})

    def declares(self, method: str) -> bool:
        """Return whether the operation's C++ class has its own version of a method."""
        return method in self.record.text("extraClassDeclaration") or any(
            method in trait.strings("alwaysOverriddenMethods") or method in trait.text("extraConcreteClassDeclaration")
            for trait in self.traits
        )

    def type_of(self, name: str) -> str:
        """Return an expression for the type, or the types, of the named part."""
        if name not in self.named:
            raise Untranslatable(f"a trait that names the unknown part '{name}'")
        return f"typeof(${name})" if self.named[name].kind == "attr" else f"${name}"

    def reference(self, part: Part) -> str:
        """Return an expression for one type of a part: the first, if it has many."""
        if not part.name:
            return f"{part.kind}({(self.operands if part.kind == 'operand' else self.results).index(part)})"
        return f"item(${part.name}, 0)" if part.arity == "variadic" else self.type_of(part.name)

    def transform(self, trait: Record, source: str) -> str:
        """Apply the transformer of a TypesMatchWith trait to an expression."""
        return re.sub(r"\bself\b", lambda _: source, self.translator.value(trait.code("transformer")))
