"""The types of the `llvm` dialect that upstream's bindings have classes for."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

from .. import ir
from .._ir.base import checks
from .._ir.base.nodes import Node, wrap
from .._ir.base.uniquing import describe, make
from .._ir.runtime import protocol
from . import _llvm_defs_gen as gen

__all__ = ["PointerType", "StructType"]


class PointerType(gen.LLVMPointerType):
    """`!llvm.ptr`, or `!llvm.ptr<3>` in another address space."""

    __slots__ = ()
    _NAME = gen.LLVMPointerType._NAME
    __repr__ = Node.__repr__

    @classmethod
    def get(cls, address_space: int | None = None, context: ir.Context | None = None) -> PointerType:
        """Return the pointer into an address space, by default 0."""
        space = None if address_space is None else checks.unsigned(address_space, "address_space")
        pointer: PointerType = cls._make(context, space)
        return pointer


class StructType(gen.LLVMStructType):
    """`!llvm.struct<(i32, f32)>`, or an identified one, whose body is set once and may refer to it."""

    __slots__ = ()
    _NAME = gen.LLVMStructType._NAME
    __repr__ = Node.__repr__

    @classmethod
    def get_literal(
        cls,
        elements: Sequence[ir.Type],
        *,
        packed: bool = False,
        loc: ir.Location | None = None,
        context: ir.Context | None = None,
    ) -> StructType:
        """Return the unnamed struct of these fields. Raise ValueError for a type that a struct cannot hold."""
        if context is None and loc is not None:
            context = loc.context
        try:
            literal: StructType = cls._make(context, None, elements, packed)
        except ir.MLIRError as error:
            place = checks.location(loc, context or elements[0].context)
            raise ValueError("".join(f"at {place}: {d.message}" for d in error.error_diagnostics)) from None
        return literal

    @classmethod
    def get_literal_unchecked(
        cls, elements: Sequence[ir.Type], *, packed: bool = False, context: ir.Context | None = None
    ) -> StructType:
        """Do as `get_literal`, which checks: a context holds valid types only."""
        return cls.get_literal(elements, packed=packed, context=context)

    @classmethod
    def get_identified(cls, name: str, *, context: ir.Context | None = None) -> StructType:
        """Return the context's one struct of a name. It is opaque until its body is set."""
        named: StructType = cls._make(context, checks.text(name, "name"), None, None)
        return named

    @classmethod
    def get_opaque(cls, name: str, context: ir.Context | None = None) -> StructType:
        """Return the struct of a name. If it has no body yet, it can never be given one."""
        named = cls.get_identified(name, context=context)
        named._ask("set_body")
        return named

    @classmethod
    def new_identified(
        cls, name: str, elements: Sequence[ir.Type], *, packed: bool = False, context: ir.Context | None = None
    ) -> StructType:
        """Return a new identified struct with a body. A name that is taken gets a suffix."""
        context = cls.get_literal(elements, packed=packed, context=context).context
        names = itertools.chain([name], (f"{name}.{count}" for count in itertools.count(1)))
        structs = (cls.get_identified(candidate, context=context) for candidate in names)
        free = next(struct for struct in structs if describe(context, struct._ask("body")).kind == protocol.UNIT_ATTR)
        free.set_body(elements, packed=packed)
        return free

    def set_body(self, elements: Sequence[ir.Type], *, packed: bool = False) -> None:
        """Give an identified struct its fields. Raise ValueError if it has others."""
        if self.name is None:
            raise ValueError("only an identified struct can be given a body")
        literal = self.get_literal(elements, packed=packed, context=self._ctx_)
        if not describe(self._ctx_, self._ask("set_body", literal._id_)).ints[0]:
            raise ValueError("Struct body already set to different content.")

    def _ask(self, question: str, *refs: int) -> int:
        return make(self._ctx_, protocol.NIL, refs=(self._id_, *refs), name=question, remember=False)

    def _contents(self) -> tuple[int, ...]:
        """Return the numbers of the list of fields and of the packed flag, or nothing for an opaque struct."""
        return self._parts.refs[1:] if self.name is None else describe(self._ctx_, self._ask("body")).refs

    @property
    def body(self) -> list[ir.Type] | None:  # type: ignore[override]
        """The types of the fields, or None for an opaque struct."""
        context, contents = self._ctx_, self._contents()
        if not contents:
            return None
        return [wrap(context, describe(context, field).refs[0]) for field in describe(context, contents[0]).refs]

    @property
    def packed(self) -> bool:  # type: ignore[override]
        """Whether there is no padding between the fields."""
        contents = self._contents()
        return bool(contents and describe(self._ctx_, contents[1]).ints[0])

    @property
    def opaque(self) -> bool:
        """Whether the fields are not known."""
        return not self._contents()
