"""The hand-written part of the `gpu` dialect.

LLVM 22 wraps some operations with other signatures than the generated ones, which
are those of LLVM 19. Both are accepted. A generated signature starts with the type
of the async token, or None, and a wrapped one never does.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from .. import ir
from .._ir import protocol
from .._ir.context import resolve
from .._ir.generated import Ip, Loc, Operand, Operands, outcome, register
from .._ir.insertion import anchor_for
from .._ir.location import context_of
from .._ir.nodes import make
from ..extras.meta import op_region_builder
from . import _gpu_ops_gen as gen
from ._arith_ext import constant

__all__ = [
    "AsyncTokenType",
    "GPUFuncOp",
    "LaunchFuncOp",
    "LaunchOp",
    "ModuleEndOp",
    "func",
    "gpu_async_token",
    "launch",
    "launch_func",
    "module_end",
    "printf",
    "wait",
]

# A launch's body gets three coordinates each of: block and thread, grid size and block size.
_LAUNCH_ARGUMENTS = 12


class AsyncTokenType(ir.Type):
    """The type `!gpu.async.token`."""

    __slots__ = ()
    _NAME = "gpu.async.token"

    @classmethod
    def get(cls, context: ir.Context | None = None) -> AsyncTokenType:
        context = resolve(context)
        return cls._at(context, make(context, protocol.DIALECT_TYPE, name=cls._NAME))


def gpu_async_token() -> AsyncTokenType:
    """Return the type `!gpu.async.token`."""
    return AsyncTokenType.get()


@register
class ModuleEndOp(ir.OpView):
    """The terminator that a `gpu.module` had until LLVM 19.

    It is never inserted. An insertion point before it is the end of its block.
    """

    OPERATION_NAME = "gpu.module_end"

    def __init__(self, *, loc: Loc = None, ip: Ip = None) -> None:
        self._end_of = anchor_for(ip, context_of(loc))
        super().__init__(self.build_generic([], loc=loc, ip=False))


def module_end(*, loc: Loc = None, ip: Ip = None) -> ModuleEndOp:
    """Add nothing: in LLVM 22 a `gpu.module` has no terminator."""
    return ModuleEndOp(loc=loc, ip=ip)


@register
class GPUFuncOp(gen.GPUFuncOp):
    """A `gpu.func`. body_builder, if given, is called with it inside a new entry block."""

    def __init__(
        self,
        function_type: Any,
        sym_name: str | ir.StringAttr | None = None,
        arg_attrs: Any = None,
        res_attrs: Any = None,
        kernel: bool | None = None,
        workgroup_attrib_attrs: Any = None,
        private_attrib_attrs: Any = None,
        known_block_size: Any = None,
        known_grid_size: Any = None,
        loc: Loc = None,
        ip: Ip = None,
        body_builder: Callable[[GPUFuncOp], object] | None = None,
        *,
        known_cluster_size: Any = None,
    ) -> None:
        context = context_of(loc)
        if isinstance(sym_name, str):
            sym_name = ir.StringAttr.get(sym_name, context)
        if sym_name is not None and not (isinstance(sym_name, ir.StringAttr) and sym_name.context is context):
            raise ValueError("parameter 'sym_name' of \"gpu.func\" must be a string, or a StringAttr of its context")
        super().__init__(
            ir.TypeAttr.get(function_type) if isinstance(function_type, ir.Type) else function_type,
            arg_attrs=arg_attrs,
            res_attrs=res_attrs,
            workgroup_attrib_attrs=workgroup_attrib_attrs,
            private_attrib_attrs=private_attrib_attrs,
            known_block_size=known_block_size,
            known_grid_size=known_grid_size,
            known_cluster_size=known_cluster_size,
            loc=loc,
            ip=ip,
        )
        if sym_name is not None:
            self.attributes["sym_name"] = sym_name
        if kernel:
            self.attributes["gpu.kernel"] = ir.UnitAttr.get(context)
        if body_builder is not None:
            with ir.InsertionPoint(self.add_entry_block()):
                body_builder(self)

    @property
    def name(self) -> Any:
        """The function's name, as a StringAttr."""
        return self.attributes["sym_name"]

    @property
    def is_kernel(self) -> bool:
        """Whether the host can launch the function."""
        return "gpu.kernel" in self.attributes

    @property
    def arguments(self) -> Sequence[ir.Type]:
        """The types of the inputs, as upstream. The values are `entry_block.arguments`."""
        inputs: Sequence[ir.Type] = self.function_type.value.inputs
        return inputs

    @property
    def entry_block(self) -> ir.Block:
        if not self.body.blocks:
            raise RuntimeError("Entry block does not exist: call add_entry_block() first")
        return self.body.blocks[0]

    def add_entry_block(self) -> ir.Block:
        """Give the function a block with an argument for each input."""
        if self.body.blocks:
            raise RuntimeError("Entry block already exists")
        return self.body.blocks.append(*self.arguments, arg_locs=[self.location] * len(self.arguments))


def func(function_type: Any, **keywords: Any) -> GPUFuncOp:
    """Build `gpu.func` with the keywords of GPUFuncOp, and return it."""
    return GPUFuncOp(function_type, **keywords)


def _is_generated_form(arguments: Sequence[Any], keywords: dict[str, Any]) -> bool:
    if arguments:
        return arguments[0] is None or isinstance(arguments[0], ir.Type)
    return "async_token" in keywords or "asyncToken" in keywords


def _geometry(op: str, grid_size: Any, block_size: Any, dependencies: Any, loc: Loc, ip: Ip) -> list[Any]:
    """Return the token type, the dependencies and the six sizes, making constants of integers."""
    sizes = []
    for parameter, triple in (("grid_size", grid_size), ("block_size", block_size)):
        triple = tuple(triple) if hasattr(triple, "__iter__") else ()
        if len(triple) != 3 or not all(isinstance(size, int | ir.Value | ir.OpView | ir.Operation) for size in triple):
            raise ValueError(f"parameter '{parameter}' of \"{op}\" must be three integers or values")
        sizes += triple
    context = context_of(loc)
    sizes = [constant(ir.IndexType.get(context), n, loc=loc, ip=ip) if isinstance(n, int) else n for n in sizes]
    return [AsyncTokenType.get(context) if dependencies else None, dependencies, *sizes]


@register
class LaunchOp(gen.LaunchOp):
    """A `gpu.launch`, in either form.

    `LaunchOp(grid_size, block_size, async_dependencies=None, dynamic_shared_memory_size=None)`
    takes two triples and adds the body's block. The generated form, which is
    `LaunchOp(asyncToken, asyncDependencies, gridSizeX, ..., blockSizeZ)`, leaves the region empty.
    """

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        (super().__init__ if _is_generated_form(arguments, keywords) else self._from_triples)(*arguments, **keywords)

    def _from_triples(
        self,
        grid_size: Any,
        block_size: Any,
        async_dependencies: Operands | None = None,
        dynamic_shared_memory_size: Operand | None = None,
        *,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        geometry = _geometry("gpu.launch", grid_size, block_size, async_dependencies, loc, ip)
        super().__init__(*geometry, dynamicSharedMemorySize=dynamic_shared_memory_size, loc=loc, ip=ip)
        self.body.blocks.append(*[ir.IndexType.get(self.context)] * _LAUNCH_ARGUMENTS)


def launch(*arguments: Any, **keywords: Any) -> Any:
    """Build `gpu.launch`, in either form.

    `@launch(grid_size, block_size, ...)` decorates a function of twelve arguments that builds the
    body. `launch(async_token, async_dependencies, grid_size_x, ..., block_size_z)` returns the token,
    or the operation if it has none, and leaves the region empty.
    """
    if _is_generated_form(arguments, keywords):
        return gen.launch(*arguments, **keywords)
    op = LaunchOp(*arguments, **keywords)
    return op_region_builder(op, op.body, terminator=lambda _: gen.terminator())


@register
class LaunchFuncOp(gen.LaunchFuncOp):
    """A `gpu.launch_func`, in either form.

    `LaunchFuncOp(kernel, grid_size, block_size, kernel_operands=None, async_dependencies=None,
    dynamic_shared_memory_size=None, async_object=None)` takes two triples. The generated form is
    `LaunchFuncOp(asyncToken, asyncDependencies, kernel, gridSizeX, ..., blockSizeZ, kernelOperands)`.
    """

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        (super().__init__ if _is_generated_form(arguments, keywords) else self._from_triples)(*arguments, **keywords)

    def _from_triples(
        self,
        kernel: Any,
        grid_size: Any,
        block_size: Any,
        kernel_operands: Operands | None = None,
        async_dependencies: Operands | None = None,
        dynamic_shared_memory_size: Operand | None = None,
        async_object: Operand | None = None,
        *,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        positional = _geometry("gpu.launch_func", grid_size, block_size, async_dependencies, loc, ip)
        positional.insert(2, kernel)
        positional.append(kernel_operands)
        super().__init__(
            *positional, dynamicSharedMemorySize=dynamic_shared_memory_size, asyncObject=async_object, loc=loc, ip=ip
        )


def launch_func(*arguments: Any, **keywords: Any) -> Any:
    """Build `gpu.launch_func` in either form of LaunchFuncOp. Return the token, or the operation if it has none."""
    if _is_generated_form(arguments, keywords):
        return gen.launch_func(*arguments, **keywords)
    return outcome(LaunchFuncOp(*arguments, **keywords))


def wait(*arguments: Any, **keywords: Any) -> Any:
    """Build `gpu.wait`, in either form.

    `wait(async_dependencies=None)` returns a token. `wait(async_token, async_dependencies)`
    takes the token's type, or None for a wait that blocks.
    """
    if len(arguments) + ("async_dependencies" in keywords) > 1 or "async_token" in keywords:
        return gen.wait(*arguments, **keywords)
    dependencies = arguments[0] if arguments else keywords.pop("async_dependencies", None)
    return gen.wait(AsyncTokenType.get(context_of(keywords.get("loc"))), dependencies, **keywords)


def printf(format: Any, *values: Any, args: Operands | None = None, loc: Loc = None, ip: Ip = None) -> gen.PrintfOp:
    """Build `gpu.printf`. The values to print are separate arguments, or one list."""
    if values and args is not None:
        raise TypeError('the values of "gpu.printf" are given twice')
    if len(values) == 1 and not isinstance(values[0], ir.Value):
        (args,) = values
    return gen.printf(format, values if args is None else args, loc=loc, ip=ip)
