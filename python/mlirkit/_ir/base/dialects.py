"""What a context says about its dialects."""

from __future__ import annotations

import functools
import sys
from typing import TYPE_CHECKING, Any

from ..._releases import package_of
from ..runtime import message, protocol
from .nodes import load_dialect
from .tickets import WithoutCObject

if TYPE_CHECKING:
    from .context import Context

dialect_classes: dict[str, type] = {}
"""By namespace, the classes given to `register_dialect`."""


loaded_classes: dict[str, type] = {}
"""By namespace, the classes that `load_dialect` has made."""


def traits_of(context: Context, operation_name: str) -> int:
    """Return the protocol's TRAIT flags for an operation, which are 0 if it is not registered."""
    return context._ask(protocol.CMD_TRAITS, *message.string(operation_name))[0]


def full_name(cls: type) -> str:
    """Return a class's dotted name as a script knows it, which `install_as` may have given another prefix."""
    from ..._alias import Alias

    parent, _, file = cls.__module__.rpartition(".")
    is_hand_written = parent.startswith("mlirkit.") and file.endswith("_ext")  # upstream has those in the public module
    name = f"{parent}.{file[1 : -len('_ext')]}" if is_hand_written else cls.__module__
    name += f".{cls.__qualname__}"
    for finder in sys.meta_path:
        if isinstance(finder, Alias) and not finder.name.startswith("mlirkit."):
            for package in (finder.package, "mlirkit"):
                if name.startswith(package + "."):
                    return finder.name + name.removeprefix(package)
    return name


class DialectDescriptor:
    """A dialect that a context has."""

    __slots__ = ("_context_", "_namespace")

    def __init__(self, context: Context, namespace: str) -> None:
        if not context._ask(protocol.CMD_HAS_DIALECT, *message.string(namespace))[0]:
            homes = [release for release, own in protocol.OWN_DIALECTS.items() if namespace in own]
            advice = f": that is in LLVM {homes[0]}, in a {package_of(homes[0])}.ir.Context" if homes else ""
            raise ValueError(f"Dialect '{namespace}' not found{advice}")
        self._context_, self._namespace = context, namespace

    @property
    def namespace(self) -> str:
        """The dialect's name, such as `arith`."""
        return self._namespace

    def __repr__(self) -> str:
        return f"<DialectDescriptor {self._namespace}>"


class Dialect:
    """The base of dialects' classes, whose members are the classes of their operations."""

    def __init__(self, descriptor: DialectDescriptor) -> None:
        self._descriptor = descriptor

    @property
    def descriptor(self) -> DialectDescriptor:
        """The dialect in its context."""
        return self._descriptor

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...

    def __repr__(self) -> str:
        return f"<Dialect {self.descriptor.namespace} (class {full_name(type(self))})>"


@functools.cache
def _built_in_class(module_name: str) -> type:
    """Return the class for one of our generated modules, which leave this work undone to import faster."""
    module = sys.modules[module_name]
    package, _, file = module_name.rpartition(".")
    dialect = file.removeprefix("_").removesuffix("_ops_gen")
    public = sys.modules[f"{package}.{protocol.MODULES.get(dialect, dialect)}"]
    members = {name: cls for name, cls in vars(public).items() if hasattr(cls, "OPERATION_NAME")}
    # The operations are a base, so that those registered with the module's own class come first.
    bases = (module._Dialect, type("Operations", (Dialect,), members))
    return type("_Dialect", bases, {"__module__": module_name})


class Dialects:
    """A context's dialects, by name or as attributes."""

    __slots__ = ("_context_",)

    def __init__(self, context: Context) -> None:
        self._context_ = context

    def _find(self, namespace: str, missing: type[Exception]) -> Any:
        try:
            descriptor = DialectDescriptor(self._context_, namespace)
        except ValueError as error:
            raise missing(str(error)) from None
        load_dialect(self._context_, namespace)
        if cls := dialect_classes.get(namespace) or loaded_classes.get(namespace):
            return cls(descriptor)
        generated = f"{package_of(self._context_._release_of(namespace))}.dialects._{namespace}_ops_gen"
        return (_built_in_class(generated) if generated in sys.modules else Dialect)(descriptor)

    def __getitem__(self, namespace: str) -> Any:
        return self._find(namespace, IndexError)

    def __getattr__(self, namespace: str) -> Any:
        if namespace == "_context_":  # of an object that `copy` has yet to fill
            raise AttributeError(namespace)
        return self._find(namespace, AttributeError)


class DialectRegistry(WithoutCObject):
    """Upstream's list of the dialects that a context may load. It is always empty: every context has them all."""

    _CAPSULE = "ir.DialectRegistry"


_registry = DialectRegistry()
_load_on_create: list[str] = []


def get_dialect_registry() -> DialectRegistry:
    """Return the registry that all contexts share."""
    return _registry


def append_load_on_create_dialect(dialect: str) -> None:
    """Add to `get_load_on_create_dialects()`. Contexts are unaffected, as each dialect loads on first use."""
    _load_on_create.append(dialect)


def get_load_on_create_dialects() -> list[str]:
    """Return the names given to `append_load_on_create_dialect`."""
    return _load_on_create
