"""Makes the class and the builder function of an operation that a loaded schema defines."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Sequence
from typing import Any

from ..base.nodes import Type
from ..build import accessors, builder
from ..build.arguments import OPTIONAL, SINGLE, UNIT, VARIADIC
from ..graph.block import Block
from ..graph.value import OpResult
from ..graph.value_lists import OpResultList
from ..graph.view import OpView
from . import schemas
from .schemas import AttrInfo, GroupInfo, OpInfo, Parameter

_ANNOTATIONS: dict[int, tuple[Any, Any]] = {  # for one item, and for a list
    schemas.RESULT: (Type, accessors.Types),
    schemas.RESULTS: (Type, accessors.Types),
    schemas.OPERAND: (accessors.Operand, accessors.Operands),
    schemas.SUCCESSOR: (Block, accessors.Blocks),
    schemas.REGIONS: (int, int),
}


def _is_flag(attribute: AttrInfo) -> bool:
    return attribute.storage == "UnitAttr" and (attribute.optional or bool(attribute.default))


class Bindings:
    """What a generated module would have for one operation.

    kinds has the key of the attribute builder for each of its attributes.
    """

    def __init__(self, op: OpInfo, kinds: Sequence[str], module: str) -> None:
        self._op_, self._module = op, module
        self._more_regions = bool(op.regions) and op.regions[-1][1]
        self._builder = self._make_builder(kinds)
        self.cls = self._make_class()
        self.function = self._make_function()

    def _with_role(self, role: int) -> list[Parameter]:
        return sorted((p for p in self._op_.parameters if p.role == role), key=lambda p: p.position)

    def _make_builder(self, kinds: Sequence[str]) -> builder.Builder:
        op = self._op_
        flags = builder.INFERS * op.infers | builder.READS_ATTRIBUTES * op.reads_attributes
        flags |= builder.OPERAND_SEGMENTS * op.operand_segments
        flags |= builder.RESULT_SEGMENTS * (op.result_segments and not op.infers)
        return builder.Builder(
            op.name,
            [(p.in_function, op.results[p.position].arity) for p in self._with_role(schemas.RESULT)],
            [(p.in_function, op.operands[p.position].arity) for p in self._with_role(schemas.OPERAND)],
            [
                (a.name, p.in_function, kind, UNIT if _is_flag(a) else OPTIONAL if p.may_be_omitted else SINGLE)
                for a, p, kind in zip(op.attributes, self._with_role(schemas.ATTRIBUTE), kinds, strict=True)
            ],
            len(op.regions) - self._more_regions,
            flags,
            release=None,
        )

    def _compile(self, name: str, body: str, in_class: bool, returns: object, **used: object) -> Any:
        """Return a function with the builder's parameters. The core has made their names identifiers.

        In body, `{}` is what to pass to the Builder, `{passed}` what to pass to the class, and `@x` is `used["x"]`.
        """
        op = self._op_
        names = {p: p.in_class if in_class else p.in_function for p in op.parameters}

        def group(role: int) -> list[str]:
            return [names[p] for p in self._with_role(role)]

        arguments = ["results"] if op.infers else group(schemas.RESULT)
        arguments += *group(schemas.OPERAND), *group(schemas.ATTRIBUTE), "loc", "ip"
        if self._more_regions or self._with_role(schemas.SUCCESSOR):
            arguments += f"[{', '.join(group(schemas.SUCCESSOR))}]", *group(schemas.REGIONS)
        positional = [p for p in op.parameters if not p.is_keyword]
        required = len(positional)
        while required and (last := positional[required - 1]).role == schemas.ATTRIBUTE and last.may_be_omitted:
            required -= 1  # a native property that has a default
        signature = ["self"] * in_class + [names[p] + "=None" * (i >= required) for i, p in enumerate(positional)]
        signature += "*", *(f"{names[p]}=None" for p in op.parameters if p.is_keyword), "loc=None", "ip=None"
        passed = ", ".join([f"{p.in_class}={p.in_function}" for p in op.parameters] + ["loc=loc, ip=ip"])
        hidden = "_" * (1 + max(map(len, names.values()), default=0))  # so that no parameter shadows them
        body = body.replace("@", hidden)
        source = f"def function({', '.join(signature)}):\n    " + body.format(", ".join(arguments), passed=passed)

        namespace: dict[str, Any] = {hidden + key: value for key, value in used.items()}
        # The file name makes the function's frames count as ours where a caller's line is sought.
        exec(compile(source, f"{__file__} ({op.name})", "exec"), namespace)
        function = namespace["function"]
        function.__name__, function.__module__ = name, self._module
        function.__qualname__ = f"{op.class_name}.{name}" if in_class else name
        function.__annotations__ = {names[p]: _annotation(p) for p in op.parameters}
        function.__annotations__ |= {"loc": accessors.Loc, "ip": accessors.Ip, "return": returns}
        return function

    def _make_class(self) -> type[OpView]:
        op = self._op_
        members: dict[str, Any] = {name: accessor for name, accessor in self._accessors() if name}
        members |= {
            "__module__": self._module,
            "__doc__": self._reference(in_class=True),
            "__init__": self._compile(
                "__init__", "self._op_ = @builder.operation({})", True, None, builder=self._builder
            ),
            "OPERATION_NAME": op.name,
            "_ODS_REGIONS": (self._builder.regions, not self._more_regions),
            "_ODS_OPERAND_SEGMENTS": [group.arity for group in op.operands] if op.operand_segments else None,
            "_ODS_RESULT_SEGMENTS": [group.arity for group in op.results] if op.result_segments else None,
        }
        return type(op.class_name, (OpView,), members)

    def _accessors(self) -> list[tuple[str, object]]:
        op = self._op_
        found: list[tuple[str, object]] = []
        for groups, accessor in ((op.operands, accessors.operand), (op.results, accessors.result)):
            arities = [group.arity for group in groups]
            found += [(group.accessor, accessor(index, arities)) for index, group in enumerate(groups)]
        for a in op.attributes:
            kind = accessors.OptionalAttribute if a.optional else accessors.RequiredAttribute
            found.append((a.accessor, (accessors.Flag if _is_flag(a) else kind)(a.name)))
        for index, (name, is_variadic) in enumerate(op.regions):
            found.append((name, accessors.regions(index) if is_variadic else accessors.region(index)))
        return [(name, accessor) for name, accessor in found if not name.startswith("_")]

    def _make_function(self) -> Callable[..., Any]:
        op = self._op_
        is_fixed = all(group.arity == SINGLE for group in op.results)
        body, returns = "return @view({passed})", self.cls
        if not is_fixed:
            body, returns = "return @outcome(@view({passed}))", Any  # type: ignore[assignment]
        elif len(op.results) > 1:
            body, returns = body + ".results", OpResultList  # type: ignore[assignment]
        elif op.results:
            needs_view = self._more_regions or self._with_role(schemas.SUCCESSOR)
            body = body + ".operation.result" if needs_view else "return @builder.value({})"
            returns = OpResult  # type: ignore[assignment]
        name = op.function + "_" * (op.function == op.class_name)
        used = {"builder": self._builder, "view": self.cls, "outcome": accessors.results_or_op}
        function: Callable[..., Any] = self._compile(name, body, False, returns, **used)
        function.__doc__ = f"Build {self._reference(in_class=False)}"
        return function

    def _reference(self, in_class: bool) -> str:
        """Return the docstring of the class or the function, with the parts under its names for them."""
        op = self._op_

        def names(role: int) -> list[str]:
            return [p.in_class if in_class else p.in_function for p in self._with_role(role)]

        sections = {
            "Operands": map(_describe_group, names(schemas.OPERAND), op.operands),
            "Attributes": map(_describe_attribute, names(schemas.ATTRIBUTE), op.attributes),
            "Results": map(_describe_group, names(schemas.RESULT) or [r.accessor for r in op.results], op.results),
            "Syntax": [f"{op.name} {op.format}"] if op.format else [],
        }
        paragraphs = [f"`{op.name}`: {op.doc}" if op.doc else f"`{op.name}`."]
        for title, lines in sections.items():
            if text := "\n".join(lines):
                paragraphs.append(f"{title}:\n{textwrap.indent(text, '    ')}")
        return "\n\n".join(paragraphs)


def _annotation(parameter: Parameter) -> object:
    if parameter.role not in _ANNOTATIONS:
        return Any
    item = _ANNOTATIONS[parameter.role][parameter.is_list]
    return item | None if parameter.may_be_omitted else item


def _describe_group(name: str, group: GroupInfo) -> str:
    remark = {OPTIONAL: " (optional)", VARIADIC: " (a list)"}.get(group.arity, "")
    return f"{name or '_'}{remark}: {group.summary or 'any type'}"


def _describe_attribute(name: str, a: AttrInfo) -> str:
    remark = f" (default {a.default})" if a.default else " (optional)" * a.optional
    return f"{name}{remark}: {a.enum or a.summary or a.constraint}"
