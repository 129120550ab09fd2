"""Makes the module of a dialect that a loaded schema defines."""

from __future__ import annotations

import keyword
import re
from types import ModuleType
from typing import Any

from ..._releases import DEFAULT_RELEASE
from ..base import nodes
from ..base.context import Context
from ..base.dialects import Dialect, loaded_classes
from ..base.nodes import Type
from ..base.state import resolve, view_classes
from ..build import defined, enums
from ..build.builder_kinds import AttributeBuilder, attribute_builders
from ..builtin.scalars import FloatAttr, IntegerAttr
from .finder import offer
from .loaded_ops import Bindings
from .schemas import AttrInfo, DefInfo, DialectInfo, EnumInfo


class DialectModule(ModuleType):
    """The classes, builder functions and enums of a user's dialect."""

    def __repr__(self) -> str:
        return f"<module of the dialect '{self._Dialect.DIALECT_NAMESPACE}'>"


def make_module(dialect: DialectInfo) -> ModuleType:
    """Return the module, whose classes the dialect's IR comes back as unless a user has registered others."""
    module = DialectModule(f"mlirkit.dialects.{dialect.name}", f"The `{dialect.name}` dialect, from its schema.")
    members: dict[str, Any] = {}

    def export(name: str, value: object) -> None:
        while name in members or name.startswith("__"):
            name = name.lstrip("_") + "_"
        members[name] = value

    cases = {info.name: _enum(info, module.__name__) for info in dialect.enums}
    widths = {info.name: info.width for info in dialect.enums}
    views = {}
    for op in dialect.ops:
        kinds = [_kind(dialect.name, a, cases.get(a.enum), widths.get(a.enum, 0)) for a in op.attributes]
        bindings = Bindings(op, kinds, module.__name__)
        views[op.name] = bindings.cls
        export(op.class_name, bindings.cls)
        export(bindings.function.__name__, bindings.function)
    for name, enum in cases.items():
        export(name, enum)
    for is_type, definitions in ((True, dialect.types), (False, dialect.attributes)):
        for info in definitions:
            export(info.class_name, _definition(info, is_type, cases, module.__name__))

    operations: dict[str, Any] = {cls.__name__: cls for cls in views.values()}
    operations |= {"DIALECT_NAMESPACE": dialect.name, "__module__": module.__name__}
    loaded_classes[dialect.name] = dialect_class = type("_Dialect", (Dialect,), operations)
    vars(module).update(members, _Dialect=dialect_class, __all__=list(members))
    for name, cls in views.items():
        if view_classes[DEFAULT_RELEASE].setdefault(name, cls).__module__ == module.__name__:  # of an earlier version
            view_classes[DEFAULT_RELEASE][name] = cls
    offer(module)
    return module


def _enum(info: EnumInfo, module: str) -> type[enums.Enum | enums.Flags]:
    values, texts = {}, {}
    for symbol, text, value in info.cases:
        name = re.sub(r"\W|^(?=\d)", "_", symbol)
        if keyword.iskeyword(name) or name in ("callable", "issubclass", "type", "mro"):
            name += "_"
        elif name.startswith("__") or (name.startswith("_") and name.endswith("_")):  # reserved by `enum`
            name = "case" + name
        while name in values:
            name += "_"
        values[name], texts[name] = value, text
    base: Any = enums.Flags if info.separator else enums.Enum
    cls: type[enums.Enum | enums.Flags] = base(info.name, values, module=module)
    cls.__doc__ = info.summary or f"The enum `{info.name}`."
    enums.spell(cls, texts, info.separator)
    return cls


def _definition(info: DefInfo, is_type: bool, cases: dict[str, Any], module: str) -> type:
    parameters: dict[str, defined.Parameter[Any]] = {
        p.name: defined.Parameter(
            p.kind,
            is_list=p.is_list,
            optional=p.optional,
            storage=p.storage,
            cases=cases.get(p.enum),
            bits=p.bits or 64,
            unsigned=p.unsigned,
        )
        for p in info.parameters
    }
    cls = defined.define(info.name, info.class_name, parameters, is_type=is_type, module=module)
    if info.doc:
        cls.__doc__ = f"{str(cls.__doc__).removesuffix('.')}: {info.doc}"
    return cls


def _kind(dialect: str, attribute: AttrInfo, cases: type[enums.Enum | enums.Flags] | None, width: int) -> str:
    """Return the key of the builder that turns plain values into an attribute.

    Dialects may give different things one key, so an implied builder has a key of its own.
    """
    if attribute.builder in attribute_builders and not attribute.enum:
        return attribute.builder
    is_integer = cases is not None and "." not in attribute.storage
    implied = enums.IntegerBuilder(cases, width) if cases and is_integer else _implied_builder(attribute)

    def build(value: Any, context: Context | None = None) -> Any:
        registered = None if attribute.enum else attribute_builders.get(attribute.builder)
        convert = registered or implied
        return convert(value, context=context) if convert and value is not None else value

    kind = f"{dialect}.{attribute.constraint}"
    enums.fall_back(kind, build)
    return kind


def _implied_builder(attribute: AttrInfo) -> AttributeBuilder | None:
    storage = attribute.storage
    if "." in storage:
        return _of_one_parameter(storage)
    if storage == "IntegerAttr" and not attribute.type:
        return enums.unbounded
    if storage in ("IntegerAttr", "FloatAttr"):
        cls = IntegerAttr if storage == "IntegerAttr" else FloatAttr
        return lambda value, context=None: cls.get(Type.parse(attribute.type or "f64", context), value)
    if storage == "ArrayAttr" and attribute.type not in ("", "none"):
        return enums.optional_integer(attribute.type)
    if storage == "ArrayAttr" and len(items := [name for name in attribute.classes if "." in name]) == 1:
        return enums.array_of(_of_one_parameter(items[0]))
    return attribute_builders.get("StrAttr" if storage == "StringAttr" else storage)


def _of_one_parameter(name: str) -> AttributeBuilder:
    """Return a builder for a dialect's attribute, which serves if that holds just one thing, such as an enum."""

    def build(value: Any, context: Context | None = None) -> Any:
        context = resolve(context)
        nodes.load_dialect(context, name)
        for cls in reversed(nodes.classes_of.get(name, ())):
            if issubclass(cls, defined.DefinedAttribute) and len(cls._PARAMETERS) == 1 and cls._is_for(context):
                return cls._make(context, value)
        return value

    return build
