"""Translates C++ conditions and values into the expressions of schemas."""

from __future__ import annotations

import functools
import operator
import re
from collections.abc import Mapping

from . import expressions
from .cpp import Untranslatable, is_balanced, split, unbracket
from .patterns import CONDITIONS, IDIOMS, VALUES
from .records import Record
from .scope import BUILTIN_CLASSES, Class, Scope, trait_name

_CLASS_TEST = re.compile(r"isa<([\w:, ]+)>\((.*)\)|(.*)\.isa<([\w:, ]+)>\(\)")
_TRAIT_TEST = re.compile(r"(.*)\.(?:hasTrait|hasPromiseOrImplementsInterface)<([\w:]+)>\(\)")
_PART_GETTER = re.compile(r"get([A-Z]\w*)\(\)")
_MASK_TEST = re.compile(r"!\((.*)\.getZExtValue\(\) & \(~\((-?\d+u(?:\|-?\d+u)*)\)\)\)")
_PART = re.compile(r"\$[a-zA-Z]\w*")
_METHOD_OF_CAST = re.compile(r"cast<([\w:]+)>\((.*)\)\.(\w+)\(\)")
_CONSTRUCTION = re.compile(r"([\w:]+)::get\((.+)\)")
_CONTEXT = re.compile(r"\$_ctxt|.*getContext\(\)")
_ALL_ITEMS = re.compile(r"all_of\((.*), \[&?\]\(auto v\) \{return v( [<>=!]=? -?\d+);\}\)")
_ONE_OF = re.compile(r"is_contained\((?:ArrayRef<int64_t>\()?\{([^{}]*)\}\)?, ?(.*)\)")

_BUILTIN_TRAITS = ("ValueSemantics", "TensorLikeType", "BufferLikeType")

# The methods of attributes that mean what the patterns take them to, and the classes where they do.
_ATTRIBUTE_METHODS = {
    "getType": r".*",
    "getInt": r"IntegerAttr",
    "getValue": r"IntegerAttr|TypeAttr",
    "size": r"(Dense\w*)?ArrayAttr",
}


def can_test(scope: Scope, found: Class) -> bool:
    """Return whether `has` knows all that has an interface. Builtin types have many that no schema records."""
    if scope.is_shipped or not found.record or found.trait in _BUILTIN_TRAITS:
        return True
    if scope.owner(found.record) is not scope.dialect:
        return False
    return any(found.record in definition.records("traits") for definition in scope.dump.all("AttrOrTypeDef"))


class Translator:
    """Translates the C++ of a constraint, or with parts that of an operation's trait.

    parts maps the name of each part to "operand", "result" or "attr".
    """

    def __init__(self, scope: Scope, parts: Mapping[str, str] | None = None) -> None:
        self._scope, self._parts = scope, parts or {}

    def tidy(self, text: str) -> str:
        return expressions.tidy(text, [name for name, kind in self._parts.items() if kind == "attr"])

    def predicate(self, record: Record) -> str:
        """Translate a Pred record. What has no translation is recorded, and is UNKNOWN."""
        with self._scope.losing():
            return self._predicate(record)
        return expressions.UNKNOWN

    def _predicate(self, record: Record) -> str:
        if not record:
            return "and"
        if record.isa("CPred"):
            return self._condition(record.code("predExpr"))
        terms = [self.predicate(child) for child in record.records("children")]
        if record.isa("And") and any(f"is({name})" in term for term in terms for name in self._scope.shapeless):
            if any(term.startswith("elem(") for term in terms):
                self._scope.lose("the condition on the element type, which only C++ can tell")
            terms = [expressions.UNKNOWN if term.startswith("elem(") else term for term in terms]
        children = ", ".join(terms)
        for kind, function in (("And", "and"), ("Or", "or"), ("Neg", "not")):
            if record.isa(kind):
                return f"{function}({children})"
        prefix, suffix, replacement = record.code("prefix"), record.code("suffix"), record.code("replacement")
        if record.isa("SubstLeaves") and record.text("pattern") == "$_self":
            if replacement in ("attr", "elementType"):  # the lambda around it binds the name
                return children
            return f"with({self.value(replacement)}, {children})"
        if prefix.startswith("all_of(cast<ArrayAttr>($_self), [&](Attribute attr)"):
            return f"each({children})"
        if (prefix, suffix) == ("[](Type elementType) {return", ";}(cast<ShapedType>($_self).getElementType())"):
            return f"elem({children})"
        raise Untranslatable(f"the condition {prefix or replacement}...{suffix}")

    def _condition(self, code: str) -> str:
        code = unbracket(code)
        try:
            return self._checked(self._split_condition(code))
        except Untranslatable:
            self._scope.lose(f"the condition {code}")
            return expressions.UNKNOWN

    def _split_condition(self, code: str) -> str:
        if match := _MASK_TEST.fullmatch(code):
            mask = functools.reduce(operator.or_, map(int, re.findall(r"-?\d+", match[2])))
            return f"mask({self.value(match[1])}, {mask})"
        if (text := IDIOMS.apply(code, self.value)) is not None:
            return text
        if len(split(code, "?")) > 1:  # binds more loosely than all that follows
            raise Untranslatable(code)
        for sign, function in (("||", "or"), ("&&", "and")):
            if len(terms := split(code, sign)) > 1:
                return f"{function}({', '.join(map(self._condition, terms))})"
        for sign, template in _COMPARISONS:
            if len(terms := split(code, sign)) == 2:
                return template.format(*map(self.value, terms))
        for sign, function, step in ((" > ", "ge", 1), (" < ", "le", -1)):
            if len(terms := split(code, sign)) == 2 and re.fullmatch(r"-?\d+", terms[1]):
                return f"{function}({self.value(terms[0])}, {int(terms[1]) + step})"
        if code.startswith("!"):
            return f"not({self._condition(code[1:])})"
        return self._test(code)

    def _test(self, code: str) -> str:
        if code == "$_self" or _PART_GETTER.fullmatch(code):
            return f"present({self.value(code)})"
        if (match := _CLASS_TEST.fullmatch(code)) and is_balanced(subject := match[2] or match[3]):
            classes = split(match[1] or match[4], ",")
            return f"with({self.value(subject)}, or({', '.join(map(self._class_test, classes))}))"
        if (match := _ALL_ITEMS.fullmatch(code)) and is_balanced(match[1]):
            return f"with({self.value(match[1])}, each({self._split_condition('$_self' + match[2])}))"
        if (match := _ONE_OF.fullmatch(code)) and is_balanced(match[2]):
            return f"in({self.value(match[2])}, {', '.join(map(self.value, split(match[1], ',')))})"
        if match := _TRAIT_TEST.fullmatch(code):
            trait = trait_name(match[2])
            if self._scope.is_shipped or trait in _BUILTIN_TRAITS:
                return f"with({self.value(match[1])}, has({trait}))"
        if (text := CONDITIONS.apply(code, self.value)) is None:
            raise Untranslatable(code)
        return text

    def _class_test(self, cpp: str) -> str:
        found = self._scope.require_class(cpp)
        if found.enum:
            return self.predicate(found.enum.record("baseAttrClass").record("predicate"))
        if found.trait and not can_test(self._scope, found):
            raise Untranslatable(cpp)
        return f"is({found.name})" if found.name else f"has({found.trait})" if found.trait else "and"

    def value(self, code: str) -> str:
        """Translate a C++ expression in normal form."""
        code = unbracket(code.strip())
        text = code if _PART.fullmatch(code) else self._parameter(code) or self._case(code) or self._made(code)
        text = text or VALUES.apply(code, self.value)
        if text is None and (match := _PART_GETTER.fullmatch(code)):
            text = self._part_of_getter(match[1])
        if text is None:
            raise Untranslatable(f"the expression {code}")
        return self._checked(text)

    def _part_of_getter(self, word: str) -> str | None:
        for name, kind in self._parts.items():
            # The getter of an attribute gives a C++ value, and not the attribute.
            if name.replace("_", "").lower() == word.lower() and (kind != "attr" or self._scope.is_shipped):
                return f"${name}"
        return None

    def _parameter(self, code: str) -> str | None:
        """Translate the getter of a dialect's type, and refuse a method that the patterns would mistake."""
        match = _METHOD_OF_CAST.fullmatch(code)
        if match is None or not is_balanced(match[2]):
            return None
        cpp, subject, method = match.groups()
        if cpp in BUILTIN_CLASSES and (cpp.endswith("Type") or re.fullmatch(_ATTRIBUTE_METHODS.get(method, ""), cpp)):
            return None
        scope = self._scope
        found = (scope.find_class(cpp) or Class()) if scope.is_shipped else scope.require_class(cpp)
        names = scope.parameters.get(found.name, [])
        if scope.is_shipped and found.name and found.record:  # it may be another dialect's
            names = [param.name for param in found.record.dag("parameters")]
        for name in names:
            if "get" + name.replace("_", "").lower() == method.lower():
                return f"param({name}, {self.value(subject)})"
        if scope.is_shipped:
            return None
        raise Untranslatable(f"the expression {code}")

    def _case(self, code: str) -> str | None:
        """Translate a case of an enum into its number."""
        name, _, symbol = code.rpartition("::")
        enum = self._scope.find_enum(name) if name else None
        cases = enum.records("enumerants") if enum else []
        return next((str(case.integer("value")) for case in cases if case.text("symbol") == symbol), None)

    def _made(self, code: str) -> str | None:
        """Translate the making of a dialect's type from one other."""
        match = _CONSTRUCTION.fullmatch(code)
        if match is None or not is_balanced(match[2]) or len(arguments := split(match[2], ",")) > 2:
            return None
        found = self._scope.find_class(match[1]) or Class()
        if not found.is_type or not found.name or not found.record or found.name in self._scope.verbatim:
            return None
        if len(found.record.dag("parameters")) != 1 or not all(_CONTEXT.fullmatch(a) for a in arguments[:-1]):
            return None
        return f"make({found.name}, {self.value(arguments[-1])})"

    def _checked(self, text: str) -> str:
        for e in expressions.parse(text).walk():
            if e.head.startswith("$") and e.head[1:] not in self._parts:
                raise Untranslatable(f"the expression {text}")
        return text


_COMPARISONS = ((" == ", "eq({}, {})"), (" <= ", "le({}, {})"), (" >= ", "ge({}, {})"), (" != ", "not(eq({}, {}))"))
