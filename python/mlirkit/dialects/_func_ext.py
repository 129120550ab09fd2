"""The hand-written part of the `func` dialect."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from typing import Any

from .. import ir
from .._ir.arguments import as_values
from .._ir.generated import Ip, Loc, Operands, register
from .._ir.location import context_of
from . import _func_ops_gen as gen

__all__ = ["CallOp", "ConstantOp", "FuncOp", "func"]


@register
class ConstantOp(gen.ConstantOp):
    """A `func.constant`: a function as a value."""

    @property
    def type(self) -> Any:
        """The type of the result."""
        return self.result.type


@register
class FuncOp(gen.FuncOp):
    """A `func.func`. Its type is a FunctionType, or a pair of input and result types.

    body_builder, if given, is called with the operation inside a new entry block.
    """

    def __init__(
        self,
        name: Any,
        type: Any,
        *,
        visibility: Any = None,
        body_builder: Callable[[FuncOp], object] | None = None,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        if isinstance(type, tuple):
            type = ir.FunctionType.get(type[0], type[1], context_of(loc))
        visibility = visibility if visibility is None else str(visibility)
        super().__init__(str(name), type, sym_visibility=visibility, loc=loc, ip=ip)
        if body_builder is not None:
            with ir.InsertionPoint(self.add_entry_block()):
                body_builder(self)

    @property
    def name(self) -> Any:
        """The function's name, as a StringAttr."""
        return self.sym_name

    @property
    def type(self) -> ir.FunctionType:
        """The function's signature."""
        return ir.FunctionType(self.function_type.value)

    @property
    def visibility(self) -> Any:
        """The visibility as a StringAttr. Raise KeyError if the function has the default one."""
        return self.attributes["sym_visibility"]

    @property
    def is_external(self) -> bool:
        """Whether the function has no body."""
        return not self.operation._region_blocks()[0]

    @property
    def entry_block(self) -> ir.Block:
        if self.is_external:
            raise IndexError("External function does not have a body")
        return self.operation._region_blocks()[0][0]

    def add_entry_block(self, arg_locs: Sequence[ir.Location] | None = None) -> ir.Block:
        """Give the function a block with an argument for each input."""
        if not self.is_external:
            raise IndexError("The function already has an entry block!")
        return self.body.blocks.append(*self.type.inputs, arg_locs=arg_locs)

    @property
    def arguments(self) -> ir.BlockArgumentList:
        """The arguments of the entry block."""
        return self.entry_block.arguments

    @property
    def arg_attrs(self) -> Any:
        """An array with a dictionary of attributes for each argument. A list may be assigned."""
        stored = self.attributes.get("arg_attrs")
        if stored is None:
            return ir.ArrayAttr.get([ir.DictAttr.get({}, self.context)] * len(self.type.inputs), self.context)
        return stored

    @arg_attrs.setter
    def arg_attrs(self, attrs: Any) -> None:
        is_array = isinstance(attrs, ir.ArrayAttr)
        self.attributes["arg_attrs"] = attrs if is_array else ir.ArrayAttr.get(attrs, self.context)

    @property
    def result_attrs(self) -> Any:
        """An array with a dictionary of attributes for each result."""
        return self.attributes["res_attrs"]

    @result_attrs.setter
    def result_attrs(self, attrs: ir.ArrayAttr) -> None:
        self.attributes["res_attrs"] = attrs

    @classmethod
    def from_py_func(
        cls, *inputs: ir.Type, results: Sequence[ir.Type] | None = None, name: str | None = None
    ) -> Callable[[Callable[..., Any]], Any]:
        """Decorate a Python function to build a `func.func` by running it on the arguments.

        What it returns is returned, unless results is given: then it must build
        its own terminator. It gets the operation if it takes a keyword `func_op`.
        The decorated name builds a call, and has the operation as `func_op`.
        """

        def decorate(body: Callable[..., Any]) -> Any:
            op = cls(name or body.__name__, (inputs, results or []))
            with ir.InsertionPoint(op.add_entry_block()):
                returned = body(*op.arguments, **({"func_op": op} if _takes_func_op(body) else {}))
                if results is None:
                    values = [returned] if isinstance(returned, ir.Value) else as_values(returned)
                    gen.ReturnOp(values)
                    op.function_type = ir.TypeAttr.get(ir.FunctionType.get(inputs, [v.type for v in values]))
                elif returned is not None:
                    raise AssertionError("a function with explicit `results=` must return None")

            def call(*arguments: Any) -> Any:
                called = CallOp(op, list(arguments)).results
                return called[0] if len(called) == 1 else called

            call.__name__ = body.__name__
            call.__dict__["func_op"] = op
            return call

        return decorate


def _takes_func_op(function: Callable[..., Any]) -> bool:
    try:
        inspect.signature(function).bind_partial(func_op=None)
    except TypeError:
        return False
    return True


func = FuncOp.from_py_func


@register
class CallOp(gen.CallOp):
    """A `func.call`, as `CallOp(function, arguments)` or `CallOp(result_types, name, arguments)`."""

    def __init__(
        self,
        calleeOrResults: FuncOp | Sequence[ir.Type],
        argumentsOrCallee: Any,
        arguments: Operands | None = None,
        *,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        if isinstance(calleeOrResults, FuncOp):
            if not isinstance(argumentsOrCallee, list) or arguments is not None:
                raise ValueError('a "func.call" of a function takes one list of arguments, as its second parameter')
            results, callee, arguments = calleeOrResults.type.results, calleeOrResults.name.value, argumentsOrCallee
            super().__init__(results, callee, arguments, loc=loc, ip=ip)
        elif isinstance(argumentsOrCallee, str | ir.FlatSymbolRefAttr):
            super().__init__(calleeOrResults, argumentsOrCallee, arguments, loc=loc, ip=ip)
        else:
            raise ValueError('a "func.call" by name takes a string or a FlatSymbolRefAttr as its second parameter')
