"""The base of the classes that dialects give their operations, and the registry of such classes."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, overload

from ..._releases import DEFAULT_RELEASE
from ..base import hooks
from ..base.context import Context
from ..base.dialects import dialect_classes, full_name
from ..base.errors import MLIRError
from ..base.state import view_classes
from .objects import unwrap
from .operation import Operation, OperationBase
from .value import Value
from .value_lists import OpResultList

if TYPE_CHECKING:
    from ..base.location import Location
    from ..base.nodes import Attribute, Type
    from .block import Block
    from .insertion import InsertionPoint

    V = TypeVar("V", bound="OpView")

D = TypeVar("D", bound=type)


class OpView(OperationBase):
    """An operation seen through the accessors of its dialect.

    `OpView(operation)` views an operation that exists. The classes that `mlir-tblgen` generates pass
    a name, the `_ODS` specifications and the arguments of `build_generic` instead, which creates one.
    """

    __slots__ = ("__dict__", "__weakref__", "_op_")
    _op_: Operation

    OPERATION_NAME: ClassVar[str]
    _RELEASE: ClassVar[int] = DEFAULT_RELEASE  # of LLVM, whose definition of the operation this is
    _ODS_REGIONS: ClassVar[tuple[int, bool]] = (0, True)  # the fewest, and whether there are no more
    _ODS_OPERAND_SEGMENTS: ClassVar[Sequence[int] | None] = None
    _ODS_RESULT_SEGMENTS: ClassVar[Sequence[int] | None] = None

    @overload
    def __init__(self, operation: OperationBase) -> None: ...
    @overload
    def __init__(
        self,
        name: str,
        opRegionSpec: tuple[int, bool],
        operandSegmentSpecObj: Sequence[int] | None = None,
        resultSegmentSpecObj: Sequence[int] | None = None,
        results: Sequence[Type | Sequence[Type] | None] | None = None,
        operands: Sequence[Operand | Operands] | None = None,
        attributes: Mapping[str, Attribute] | None = None,
        successors: Sequence[Block] | None = None,
        regions: int | None = None,
        loc: Location | None = None,
        ip: InsertionPoint | bool | None = None,
    ) -> None: ...
    def __init__(self, *arguments: Any, **named: Any) -> None:
        if len(arguments) + len(named) > 1:
            self._op_ = hooks.build_operation(*arguments, **named)
        else:
            self._op_ = unwrap(arguments[0] if arguments else named.get("operation"), "operation")

    @property
    def opview(self: V) -> V:
        """This view itself."""
        return self

    def __repr__(self) -> str:
        return f"<{full_name(type(self))} object at {id(self):#x}>"

    @classmethod
    def build_generic(
        cls,
        results: Sequence[Type | Sequence[Type] | None] | None = None,
        operands: Sequence[Operand | Operands] | None = None,
        attributes: Mapping[str, Attribute] | None = None,
        successors: Sequence[Block] | None = None,
        regions: int | None = None,
        loc: Location | None = None,
        ip: InsertionPoint | bool | None = None,
    ) -> Operation:
        """Create an operation of this class from its parts, inferring results that are None."""
        specifications = cls.OPERATION_NAME, cls._ODS_REGIONS, cls._ODS_OPERAND_SEGMENTS, cls._ODS_RESULT_SEGMENTS
        op: Operation = hooks.build_operation(
            *specifications, results, operands, attributes, successors, regions, loc, ip
        )
        return op

    @classmethod
    def parse(cls: type[V], source: str | bytes, *, source_name: str = "", context: Context | None = None) -> V:
        """Return the one operation that source holds. Raise MLIRError if it is of another class."""
        view = object.__new__(cls)
        view._op_ = Operation.parse(source, source_name=source_name, context=context).operation
        if view._op_._name != cls.OPERATION_NAME:
            raise MLIRError(f"Expected a '{cls.OPERATION_NAME}' op, got: '{view._op_._name}'")
        return view


Operand = Value | Operation | OpView | OpResultList
"""What a builder takes for one value: that, or what has it as its only result."""

Operands = Sequence[Operand] | Operation | OpView | None
"""What a builder takes for a list of values. An operation stands for its results."""

# Nearly every method goes through `operation`, so it is another name for the slot.
OpView.operation = vars(OpView)["_op_"]  # type: ignore[method-assign]
view_classes[DEFAULT_RELEASE][""] = OpView


def register_dialect(dialect_class: D) -> D:
    """Make the decorated class what `Context.dialects` gives for its DIALECT_NAMESPACE."""
    namespace = dialect_class.DIALECT_NAMESPACE  # type: ignore[attr-defined]
    if namespace in dialect_classes:
        raise RuntimeError(f"Dialect namespace '{namespace}' is already registered.")
    dialect_classes[namespace] = dialect_class
    return dialect_class


def _is_ours(cls: type | None) -> bool:
    return cls is None or cls.__module__.startswith("mlirkit.")


def register_operation(dialect_class: type | None = None, *, replace: bool = False) -> Callable[[type[V]], type[V]]:
    """Make the decorated class what operations of its OPERATION_NAME come back as, and a member of dialect_class.

    Raise RuntimeError if the name has a class already, unless replace is true. A user's own
    generated module for one of the built-in dialects takes the place of ours without it.
    """

    def register(cls: type[V]) -> type[V]:
        if not (isinstance(cls, type) and issubclass(cls, OpView)):
            raise TypeError(f"only a subclass of OpView can be registered, not {cls!r}")
        classes = view_classes[cls._RELEASE]
        known = classes.get(cls.OPERATION_NAME)
        # A user's generated module may lie on the path of `mlirkit.dialects`, and so have a name like ours.
        is_users = dialect_class in dialect_classes.values() or not _is_ours(dialect_class)
        if known is not None and not replace and not (is_users and _is_ours(known)):
            raise RuntimeError(f"Operation '{cls.OPERATION_NAME}' is already registered.")
        classes[cls.OPERATION_NAME] = cls
        if dialect_class is not None:
            setattr(dialect_class, cls.__name__, cls)
        return cls

    return register
