"""Functions and calls."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Protocol

from .. import ir
from .._ir.build.accessors import Ip, Loc, Operand, Operands
from .._ir.graph.view import register_operation
from . import _func_ops_gen as gen
from ._function import ARGUMENT_ATTRIBUTE_NAME, RESULT_ATTRIBUTE_NAME, Function
from ._support import context_at

__all__ = ["ARGUMENT_ATTRIBUTE_NAME", "RESULT_ATTRIBUTE_NAME", "CallOp", "ConstantOp", "FuncOp", "func"]

if TYPE_CHECKING:

    class Callee(Protocol):
        func_op: FuncOp

        def __call__(self, *arguments: Operand) -> Any: ...


@register_operation(replace=True)
class ConstantOp(gen.ConstantOp):
    """`func.constant`, a reference to a function."""

    @property
    def type(self) -> ir.Type:
        return self.result.type


@register_operation(replace=True)
class FuncOp(Function, gen.FuncOp):  # type: ignore[misc]
    """`func.func`. type is a FunctionType, or a pair of input and result types.

    Defines a function, or declares one if its body is empty.

    With a body_builder, the function gets its entry block, and `body_builder(op)` is called inside it.

    Parameters:
        name: the symbol's name
        type: a FunctionType, or a pair of lists of types
        visibility (optional): one of public, private, nested; a function with no body cannot be public
        body_builder (optional): a function that builds the body
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        func.func @name(%x: f32) -> f32 { ... }
    """

    def __init__(
        self,
        name: object,
        type: ir.Type | tuple[Sequence[ir.Type], Sequence[ir.Type]],
        *,
        visibility: str | None = None,
        body_builder: Callable[[FuncOp], object] | None = None,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        if isinstance(type, tuple):
            type = ir.FunctionType.get(type[0], type[1], context_at(loc, ip))
        super().__init__(str(name), type, sym_visibility=visibility and str(visibility), loc=loc, ip=ip)
        if isinstance(type, ir.FunctionType):
            self._as_built_ = type._ctx_._moment(), type
        if body_builder:
            with ir.InsertionPoint(self.add_entry_block()):
                body_builder(self)

    @classmethod
    def from_py_func(
        cls, *inputs: ir.Type, results: Sequence[ir.Type] | None = None, name: str | None = None
    ) -> Callable[[Callable[..., object]], Callee]:
        """Decorate a Python function that builds the body from the arguments.

        It is also given `func_op=` if it takes that. Without results, what it returns is returned and
        decides the result types; with them, it ends the body itself. Calling the decorated name builds
        a call, and its `func_op` is the operation.
        """

        def decorate(function: Callable[..., Any]) -> Any:
            symbol, outputs = name or function.__name__, list(results or ())
            op = cls(symbol, (inputs, outputs))
            with ir.InsertionPoint(op.add_entry_block()):
                returned = function(*op.arguments, **({"func_op": op} if _takes_func_op(function) else {}))
                if results is None:
                    outputs = gen.ReturnOp([returned] if isinstance(returned, ir.Value) else returned).operands.types
                    op.function_type = ir.TypeAttr.get(ir.FunctionType.get(inputs, outputs))
                elif returned is not None:
                    raise AssertionError(
                        "Capturing a python function with explicit `results=` "
                        "requires that the wrapped function returns None."
                    )

            def call(*arguments: Any) -> Any:
                values = CallOp(outputs, symbol, arguments).results
                return values[0] if len(values) == 1 else values

            call.__name__ = function.__name__
            vars(call)["func_op"] = op
            return call

        return decorate


def _takes_func_op(function: Callable[..., Any]) -> bool:
    import inspect

    return any(
        p.kind is p.VAR_KEYWORD or (p.name == "func_op" and p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY))
        for p in inspect.signature(function).parameters.values()
    )


func = FuncOp.from_py_func


@register_operation(replace=True)
class CallOp(gen.CallOp):
    """`func.call`, as `CallOp(func_op, arguments)` or `CallOp(result_types, name, arguments)`.

    Calls a function by its name.

    Parameters:
        calleeOrResults: the FuncOp to call; or a list of the results' types
        argumentsOrCallee: after a FuncOp, a list of values; or else the function's name
        arguments (optional): after a name, a list of values
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        %r = func.call @name(%x) : (f32) -> f32
    """

    def __init__(
        self,
        calleeOrResults: FuncOp | Sequence[ir.Type],
        argumentsOrCallee: Sequence[Operand] | str | ir.FlatSymbolRefAttr,
        arguments: Operands = None,
        *,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        types: Any = calleeOrResults
        callee = argumentsOrCallee
        if isinstance(calleeOrResults, FuncOp):
            if not isinstance(argumentsOrCallee, list):
                raise ValueError(
                    "when constructing a call to a function, expected the second argument to be a list of call "
                    f"arguments, got {type(argumentsOrCallee)}"
                )
            if arguments is not None:
                raise ValueError("unexpected third argument when constructing a call to a function")
            types, callee, arguments = calleeOrResults.type.results, calleeOrResults.name.value, argumentsOrCallee
        elif not isinstance(callee, str | ir.FlatSymbolRefAttr):
            raise ValueError(
                "when constructing a call to a function by name, expected the second argument to be a string or a "
                f"FlatSymbolRefAttr, got {type(callee)}"
            )
        super().__init__(types, callee, arguments, loc=loc, ip=ip)
