"""Stands in for the capsules through which upstream's objects reach native extensions."""

from __future__ import annotations

import weakref
from collections.abc import Callable
from typing import Any, ClassVar


class Ticket:
    """Hands an object to `_CAPICreate`. It is no capsule and no number, so a native extension refuses it."""

    __slots__ = ("_get", "_name")

    def __init__(self, name: str, item: object) -> None:
        # As a pointer would not, it does not keep a context alive. Other objects are often made only for the call.
        self._get: Callable[[], object] = weakref.ref(item) if name == "ir.Context" else lambda: item
        self._name = name

    def __repr__(self) -> str:
        return f'<mlirkit\'s stand-in for the capsule object "mlir.{self._name}._CAPIPtr", which is no pointer>'


class WithoutCObject:
    """Has `_CAPIPtr` and `_CAPICreate`, which serve only each other."""

    __slots__ = ()
    _CAPSULE: ClassVar[str]  # the class that upstream's capsule is named after

    @property
    def _CAPIPtr(self) -> Ticket:
        return Ticket(self._CAPSULE, self)

    @classmethod
    def _CAPICreate(cls, capsule: object, /) -> Any:
        if not isinstance(capsule, Ticket):
            raise TypeError(
                "mlirkit has no C object behind its IR, so it cannot take one from a native extension; "
                "pass the IR as text (str(x), parse) or as bytecode (write_bytecode)"
            )
        if capsule._name != cls._CAPSULE:
            raise ValueError(f"expected the _CAPIPtr of {cls._CAPSULE}, but got that of {capsule._name}")
        if (item := capsule._get()) is None:
            raise RuntimeError("the context of this _CAPIPtr is gone")
        return item
