"""Imports operations."""

from __future__ import annotations

import re

from . import formats, inference, properties, traits
from .constraints import condition_of, import_constraint
from .cpp import Untranslatable, unqualified
from .entries import Entry, documentation, option, quote, words
from .parts import Op, Part
from .records import Record, op_class, op_name
from .scope import Scope

_INFERENCE = "InferTypeOpInterface"
_EFFECTS = {"Read": "read", "Write": "write", "Allocate": "alloc", "Free": "free"}
_EMPTY_VERIFIERS = {"transform.structured.pad_tiling_interface"}  # whose C++ checks nothing
_DEFAULT_DIALECT = re.compile(r'getDefaultDialect\(\) \{return "(\w+)";')

# These take their body from the caller.
_OPEN_BODIES = ("linalg.generic", "linalg.map", "linalg.reduce")

# What the report calls the C++ that each hook stands for.
_HOOKS = {
    "syntax": "the C++ parser and printer",
    "verify": "the C++ verifier",
    "verify_regions": "the C++ verifier of regions",
    "verify_symbol_uses": "the C++ verifier of symbol uses",
    "infer": "the C++ inference of result types",
    "result_names": "the C++ names of results",
    "block_arg_names": "the C++ names of block arguments",
    "body": "the C++ builder of the body",
    "effects": "the C++ effects on memory, which are taken to be any",
}


def import_op(scope: Scope, record: Record) -> None:
    scope.subject = op_name(record)
    with scope.losing():
        scope.entries.put(_Writer(Op(scope, record)).entry())


class _Writer:
    def __init__(self, op: Op) -> None:
        self.op, self.scope, self.record = op, op.scope, op.record
        # The text of each trait that is no predicate: those checked before the constraints, and the rest.
        self.structural: list[str] = []
        self.others: list[str] = []
        for trait in sorted(op.traits, key=lambda trait: not trait.isa("PredTrait")):  # in the order of checking
            with self.scope.losing():
                text = self._placement(trait) if trait.isa("PredTrait") else traits.translate(self.scope, trait)
                if text and not self.has(text):
                    (self.structural if trait.isa("StructuralOpTrait") else self.others).append(text)
        if "HasOnlyGraphRegion" in self.others and not self.has("RegionKindInterface"):
            self.others.remove("HasOnlyGraphRegion")  # it only implements that interface, which is what upstream asks
        if not self.scope.is_shipped:
            self._stand_in_for_methods()
        self.hand_inferred = self._derive()

    def has(self, trait: str) -> bool:
        return trait in self.structural or trait in self.others

    def _placement(self, trait: Record) -> str:
        """Return the name of a predicate on the operation's parent, which a shipped dialect checks as a trait."""
        is_placement = "$_op.getParentOp()" in trait.record("predicate").text("predExpr")
        return trait.name if is_placement and self.scope.is_shipped and not trait.anonymous else ""

    def _computes_effects(self) -> bool:
        """Return whether only C++ knows the effects. Those of a destination follow from its type."""
        declares = any(trait.isa("SideEffectsTraitBase") for trait in self.op.traits)
        declares |= any(part.effects for part in self.op.parts)
        return self.has("MemoryEffectOpInterface") and not declares and not self.has("DestinationStyleOpInterface")

    def _stand_in_for_methods(self) -> None:
        """Keep the interfaces whose C++ methods are evident from the operation's declaration."""
        op, successors = self.op, [argument.name for argument in self.record.dag("successors")]
        if self.has("BranchOpInterface"):
            only = len(successors) == 1 and [part.arity for part in op.operands] == ["variadic"]
            if not only and not all(f"{name}Operands" in op.named for name in successors):
                self.others.remove("BranchOpInterface")
                self.scope.lose("the checks of BranchOpInterface")
        if self.has("FunctionOpInterface") and "function_type" not in op.named:
            self.others.remove("FunctionOpInterface")
            self.scope.lose("the checks of FunctionOpInterface")
        if self.has("RegionKindInterface") and not self.has("HasOnlyGraphRegion"):
            if "RegionKind::Graph" in self.record.text("extraClassDeclaration"):
                self.others.append("HasOnlyGraphRegion")
            else:
                self.scope.lose("the kinds of its regions, which are taken to need dominance")

    def _derive(self) -> bool:
        """Derive the result types where mlir-tblgen does, and return whether C++ infers them instead."""
        op, interface = self.op, self.scope.dump[_INFERENCE]
        same_types = self.has("SameOperandsAndResultType")
        generated = bool(interface) and (same_types or interface not in op.traits)
        # Whatever C++ infers must meet the declared constraints too.
        forced = not self.scope.is_shipped and self.has(_INFERENCE)
        if (generated or forced) and inference.derive(op, same_types):
            if not self.has(_INFERENCE):
                self.others.append(_INFERENCE)
            return False
        if not forced:
            return self.has(_INFERENCE)
        self.others.remove(_INFERENCE)
        self.scope.lose(_HOOKS["infer"])
        return False

    def entry(self) -> Entry:
        op, record = self.op, self.record
        entry = Entry("op", op_name(record), op_class(record))
        infers = self.has(_INFERENCE) and not record.dag("regions")
        if self.has("SameOperandsAndResultType") and not any(result.arity for result in op.results):
            infers = True
            for result in op.results:
                result.derived = result.derived or ("" if self.hand_inferred else "operand(0)")
        if self.has("FirstAttrDerivedResultType") and not infers:
            infers = inference.derive_from_attribute(op)
        natives, unspellable = self._properties()
        syntax = self._format(unspellable)

        if not self.scope.is_shipped:
            entry.set("doc", documentation(record.text("summary"), record.text("description")))
        entry.set("extension", record.extension)
        self._write_parts(entry, natives)
        effects = self._effects()
        if effects and not self.has("MemoryEffectOpInterface"):
            self.others.append("MemoryEffectOpInterface")
        computes_effects = self._computes_effects()
        if computes_effects and not self.scope.is_shipped:
            self.others.remove("MemoryEffectOpInterface")
            if self.has("RecursiveMemoryEffects"):
                self.others.remove("RecursiveMemoryEffects")
        entry.set("traits", words(*self.structural))
        rules = [trait for trait in op.traits if trait.isa("PredTrait") and not self._placement(trait)]
        entry.fields += dict.fromkeys(filter(None, map(self._rule, rules)))
        entry.set("traits", words(*self.others))
        entry.fields += effects
        entry.add(infers and "infers")
        entry.add(op.declares("isCompatibleReturnTypes") and "loose_inference")
        is_named = len(op.results) > 1 and any(result.name for result in op.results)
        entry.add(is_named and not self.has("OpAsmOpInterface") and "names_results")
        entry.set("default_dialect", self._default_dialect())
        entry.set("hooks", self._hooks(computes_effects))
        entry.set("format", syntax)
        return entry

    def _properties(self) -> tuple[dict[str, str], set[str]]:
        """Return what follows the name of each property, and those that only C++ can spell."""
        texts, unspellable = {}, set()
        for part in self.op.parts:
            if part.constraint.isa("Property"):
                try:
                    texts[part.name] = properties.native(self.scope, part.constraint)
                except Untranslatable as error:
                    self.scope.lose(f"{error} of the property '{part.name}'")
                    texts[part.name] = properties.unchecked(self.scope)
                    unspellable.add(part.name)
        return texts, unspellable

    def _format(self, unspellable: set[str]) -> str:
        with self.scope.losing():
            text = formats.translate(self.scope, self.record.text("assemblyFormat"))
            for token, _ in formats.mentions(text):
                if token[1:] in unspellable:
                    raise Untranslatable(f"the format, for its property {token}")
            if text:
                try:
                    inference.resolve(self.op, text, self.hand_inferred)
                except Untranslatable:
                    if self.scope.is_shipped or not self.has(_INFERENCE):
                        raise
                    inference.resolve(self.op, text, inferable=True)
            return text
        return ""

    def _write_parts(self, entry: Entry, natives: dict[str, str]) -> None:
        scope, tidy = self.scope, self.op.translator.tidy
        for part in self.op.parts:
            if part.kind == "attr":
                entry.add("attr", part.name, natives.get(part.name) or properties.attribute(scope, part.constraint))
                continue
            derived, parsed = part.derived and tidy(part.derived), part.parsed and tidy(part.parsed)
            constraint = import_constraint(scope, part.constraint)
            entry.add(part.kind, part.name or "_", constraint, part.arity)
            entry.fields[-1] = words(entry.fields[-1], option("derived", derived), option("parsed", parsed))
        for name, region, _ in self.record.dag("regions"):
            constraint = condition_of(scope, region) and import_constraint(scope, region)
            entry.add("region", name or "_", constraint, region.isa("VariadicRegion") and "variadic")
        for name, successor, _ in self.record.dag("successors"):
            if condition_of(scope, successor):
                scope.lose(f"the constraint of the successor '{name}'")
            entry.add("successor", name or "_", successor.isa("VariadicSuccessor") and "variadic")

    def _rule(self, trait: Record) -> str:
        """Return the field for a trait that is a predicate, or "" if it always holds."""
        op, name, args = self.op, "PredOpTrait", trait.strings("values")
        with self.scope.losing():
            if trait.isa("TypesMatchWith"):
                name, args = "TypesMatchWith", [trait.text("lhs"), trait.text("rhs")]
                rule = f"eq({op.transform(trait, op.type_of(args[0]))}, {op.type_of(args[1])})"
                if trait.isa("OptionalTypesMatchWith"):
                    rule = f"or(not(present(${args[0]})), not(present(${args[1]})), {rule})"
                elif not self.scope.is_shipped and trait.code("comparator") not in ("", "std::equal_to<>()"):
                    if not trait.isa("RangedTypesMatchWith"):
                        raise Untranslatable(f"the comparator {trait.code('comparator')}")
            else:
                if "AllMatchSameOperatorTrait" in trait.classes[:-1]:
                    name = trait.classes[trait.classes.index("AllMatchSameOperatorTrait") + 1]
                rule = op.translator.predicate(trait.record("predicate"))
            rule, called = op.translator.tidy(rule), f"{name}({', '.join(args)})" if args else name
            return rule and words("rule", called, quote(trait.text("summary")) or '""', rule)
        return ""

    def _target(self, part: Part) -> str:
        """Return how an effect names the part that it is on, or "" if it cannot."""
        return part.name or ("_" if self.op.results == [part] and not part.arity else "")

    def _effects(self) -> list[str]:
        declared = [(effect, "") for trait in self.op.traits for effect in trait.records("effects")]
        declared += [(effect, self._target(part)) for part in self.op.parts for effect in part.effects]
        fields: dict[str, None] = {}
        for effect, target in declared:
            if kind := _EFFECTS.get(unqualified(effect.text("effect"))):
                fields[words("effect", kind, target)] = None
            else:
                self.scope.lose(f"the effect {effect.text('effect') or effect.name}")
        return list(fields)

    def _default_dialect(self) -> str:
        if match := _DEFAULT_DIALECT.search(self.record.code("extraClassDeclaration")):
            return match[1] if self.has("OpAsmOpInterface") else ""  # nothing else calls it
        if self.op.declares("getDefaultDialect"):
            if self.scope.is_shipped:  # the C++ of each names its own
                return self.scope.name
            self.scope.lose("the default dialect of its regions")
        return ""

    def _hooks(self, computes_effects: bool) -> str:
        op, record = self.op, self.record
        needed = {
            "syntax": record.flag("hasCustomAssemblyFormat") and not record.text("assemblyFormat"),
            "verify": record.flag("hasVerifier") and op_name(record) not in _EMPTY_VERIFIERS,
            "verify_regions": record.flag("hasRegionVerifier"),
            "verify_symbol_uses": self.has("SymbolUserOpInterface"),
            "infer": self.hand_inferred,
            "result_names": op.declares("getAsmResultNames"),
            "block_arg_names": op.declares("getAsmBlockArgumentNames"),
            "body": self.has("LinalgOp") and op_name(record) not in _OPEN_BODIES,
            "effects": computes_effects,
        }
        hooks = [hook for hook, is_needed in needed.items() if is_needed]
        if self.scope.is_shipped:
            canonicalizes = record.flag("hasCanonicalizer") or record.flag("hasCanonicalizeMethod")
            return words(*hooks, record.flag("hasFolder") and "fold", canonicalizes and "canonicalize")
        for hook in hooks:
            is_function = hook == "syntax" and self.has("FunctionOpInterface")
            self.scope.lose(_HOOKS[hook] + " (try the trait FunctionSyntax)" * is_function)
        return ""
