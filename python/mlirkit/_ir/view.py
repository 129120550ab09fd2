"""The base of the classes that dialects give their operations."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from . import generic
from .context import view_classes
from .operation import Operation, OperationBase, unwrap


class OpView(OperationBase):
    """An operation seen through the accessors of its dialect."""

    __slots__ = ("__dict__", "__weakref__", "_op")
    _op: Operation

    OPERATION_NAME: ClassVar[str]
    _RELEASE: ClassVar[int] = 22  # of LLVM, whose definition of the operation this is
    _ODS_REGIONS: ClassVar[tuple[int, bool]] = (0, True)  # the fewest, and whether there are no more
    _ODS_OPERAND_SEGMENTS: ClassVar[Sequence[int] | None] = None
    _ODS_RESULT_SEGMENTS: ClassVar[Sequence[int] | None] = None

    def __init__(self, operation: OperationBase) -> None:
        self._op = unwrap(operation, "operation")

    if TYPE_CHECKING:

        @property
        def operation(self) -> Operation: ...

    else:  # nearly every method goes through this, so spare it a Python call
        operation = property(operator.attrgetter("_op"), doc=OperationBase.operation.__doc__)

    @classmethod
    def build_generic(
        cls,
        results: Sequence[Any] | None = None,
        operands: Sequence[Any] | None = None,
        attributes: Mapping[str, Any] | None = None,
        successors: Sequence[Any] | None = None,
        regions: int | None = None,
        loc: Any = None,
        ip: Any = None,
    ) -> Operation:
        """Create an operation of this class from its parts, inferring results that are None."""
        name, (fewest, exact) = cls.OPERATION_NAME, cls._ODS_REGIONS
        regions = fewest if regions is None else regions
        if regions < fewest or (exact and regions > fewest):
            bound = "minimum" if regions < fewest else "maximum"
            raise ValueError(
                f'Operation "{name}" requires a {bound} of {fewest} regions but was built with regions={regions}'
            )
        segments = cls._ODS_OPERAND_SEGMENTS, cls._ODS_RESULT_SEGMENTS
        return generic.build(name, results, operands, attributes, successors, regions, loc, ip, *segments)


view_classes[22][""] = OpView

C = TypeVar("C", bound=type[OpView])


def register_operation(dialect: object = None, *, replace: bool = False) -> Callable[[C], C]:
    """Make the decorated class what operations of its OPERATION_NAME come back as."""

    def register(cls: C) -> C:
        classes = view_classes[cls._RELEASE]
        if cls.OPERATION_NAME in classes and not replace:
            raise RuntimeError(f"Operation '{cls.OPERATION_NAME}' is already registered.")
        classes[cls.OPERATION_NAME] = cls
        return cls

    return register


D = TypeVar("D", bound=type)

dialect_classes: dict[str, type] = {}


def register_dialect(dialect_class: D) -> D:
    """Make the decorated class what `Context.dialects` gives for its DIALECT_NAMESPACE."""
    namespace = dialect_class.DIALECT_NAMESPACE  # type: ignore[attr-defined]
    if namespace in dialect_classes:
        raise RuntimeError(f"Dialect namespace '{namespace}' is already registered.")
    dialect_classes[namespace] = dialect_class
    return dialect_class
