"""Functions and launches of the gpu dialect, in the call forms of both LLVM 19 and LLVM 22."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, overload

from .. import ir
from .._ir.base.checks import is_sequence, iterable, sequence
from .._ir.build.accessors import Ip, Loc, Operand, Operands, results_or_op
from .._ir.graph.insertion import anchor_for
from .._ir.graph.view import register_operation
from . import _gpu_ops_gen as gen
from ._gpu_types import AsyncTokenType
from ._support import add_block, body_decorator, context_at, first_block, values_of
from .arith import ConstantOp, constant

__all__ = [
    "GPUFuncOp",
    "LaunchFuncOp",
    "LaunchOp",
    "ModuleEndOp",
    "constant",
    "gpu_async_token",
    "launch",
    "launch_",
    "launch_func",
    "module_end",
    "printf",
    "wait",
]

Sizes = Sequence[Operand | int]

_WORKGROUP_COUNT = "workgroup_attributions"

gpu_async_token = AsyncTokenType.get


def _dispatch(
    name: str, flat: Callable[..., Any], wrapped: Callable[..., Any], args: Sequence[Any], kwargs: dict[str, Any]
) -> Any:
    """Call the generated form if the call starts with the token's type or None, and else LLVM 22's."""
    is_flat = args[0] is None or isinstance(args[0], ir.Type) if args else {"async_token", "asyncToken"} & kwargs.keys()
    form = flat if is_flat else wrapped
    try:
        return form(*args, **kwargs)
    except TypeError:
        import inspect

        try:
            inspect.signature(form).bind(*args, **kwargs)
        except TypeError as error:
            first, second = (", ".join(inspect.signature(f).parameters) for f in (flat, wrapped))
            raise TypeError(f"gpu.{name}: {error}; it takes either ({first}) or ({second})") from None
        raise


def _launch_sizes(op: str, grid: Sizes, block: Sizes, loc: Loc, ip: Ip) -> list[Any]:
    """Return the six sizes of a launch, with a constant for each integer."""
    sizes: list[Any] = []
    for name, triple in ("grid_size", grid), ("block_size", block):
        if not is_sequence(triple):
            raise TypeError(
                f"Parameter '{name}' of operation \"{op}\" must be three sizes, not {type(triple).__name__}"
            )
        triple = sequence(triple, name)
        if len(triple) != 3 or not all(isinstance(n, int | ir.Value | ir.OpView | ir.Operation) for n in triple):
            raise ValueError(f"Parameter '{name}' of operation \"{op}\" must be three integers or Values")
        sizes += triple
    return [ConstantOp.create_index(n, loc=loc, ip=ip) if isinstance(n, int) else n for n in sizes]


def _token_after(dependencies: Sequence[ir.Value]) -> ir.Type | None:
    return AsyncTokenType.get(dependencies[0].context) if dependencies else None


@register_operation(replace=True)
class LaunchOp(gen.LaunchOp):
    """`gpu.launch`, in either of two forms.

    Runs its region on the device, once for each thread of a grid of blocks.

    `LaunchOp(grid_size, block_size, async_dependencies=None, dynamic_shared_memory_size=None)` takes two triples
    and adds the body's block. `LaunchOp(asyncToken, asyncDependencies, gridSizeX, ...)` leaves the region empty.

    Parameters:
        grid_size, block_size: three integers or values each: the numbers of blocks, and of threads in each
        async_dependencies (optional): a list of tokens to wait for; with any, there is a token as a result
        dynamic_shared_memory_size (optional): an i32 value, in bytes
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        gpu.launch blocks(%bx, %by, %bz) in (%gx = %a, %gy = %b, %gz = %c)
                   threads(%tx, %ty, %tz) in (%sx = %d, %sy = %e, %sz = %f) { ... }
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        _dispatch("LaunchOp", super().__init__, self._from_triples, args, kwargs)

    def _from_triples(
        self,
        grid_size: Sizes,
        block_size: Sizes,
        async_dependencies: Operands = None,
        dynamic_shared_memory_size: Operand | None = None,
        *,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        after = values_of(async_dependencies, "async_dependencies", self.OPERATION_NAME)
        sizes = _launch_sizes(self.OPERATION_NAME, grid_size, block_size, loc, ip)
        shared = dynamic_shared_memory_size
        super().__init__(_token_after(after), after, *sizes, dynamicSharedMemorySize=shared, loc=loc, ip=ip)
        add_block(self, [ir.IndexType.get(self.context)] * 12, loc)


def launch_(
    grid_size: Sizes,
    block_size: Sizes,
    async_dependencies: Operands = None,
    dynamic_shared_memory_size: Operand | None = None,
    *,
    loc: Loc = None,
    ip: Ip = None,
) -> LaunchOp:
    """Build `gpu.launch` from two triples, with a block that has no terminator yet.

    Runs its region on the device, once for each thread of a grid of blocks.

    Parameters:
        grid_size, block_size: three integers or values each: the numbers of blocks, and of threads in each
        async_dependencies (optional): a list of tokens to wait for; with any, there is a token as a result
        dynamic_shared_memory_size (optional): an i32 value, in bytes
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        gpu.launch blocks(%bx, %by, %bz) in (%gx = %a, %gy = %b, %gz = %c)
                   threads(%tx, %ty, %tz) in (%sx = %d, %sy = %e, %sz = %f) { ... }
    """
    op = LaunchOp.__new__(LaunchOp)
    op._from_triples(grid_size, block_size, async_dependencies, dynamic_shared_memory_size, loc=loc, ip=ip)
    return op


def launch(*args: Any, **kwargs: Any) -> Any:
    """Build `gpu.launch`, in either of two forms.

    Runs its region on the device, once for each thread of a grid of blocks.

    `launch(grid_size, block_size, async_dependencies=None, dynamic_shared_memory_size=None)` decorates a function
    of the twelve ids and sizes that builds the body. `launch(async_token, async_dependencies, grid_size_x, ...)`
    leaves the region empty, and returns the token or else the operation.

    Parameters:
        grid_size, block_size: three integers or values each: the numbers of blocks, and of threads in each
        async_dependencies (optional): a list of tokens to wait for; with any, there is a token as a result
        dynamic_shared_memory_size (optional): an i32 value, in bytes
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        gpu.launch blocks(%bx, %by, %bz) in (%gx = %a, %gy = %b, %gz = %c)
                   threads(%tx, %ty, %tz) in (%sx = %d, %sy = %e, %sz = %f) { ... }
    """
    built = _dispatch("launch", gen.launch, launch_, args, kwargs)
    return body_decorator(built, lambda _: gen.terminator()) if isinstance(built, LaunchOp) else built


@register_operation(replace=True)
class LaunchFuncOp(gen.LaunchFuncOp):
    """`gpu.launch_func`, in either of two forms.

    They are `LaunchFuncOp(kernel, grid_size, block_size, kernel_operands=None, ...)`, with two triples, and
    `LaunchFuncOp(asyncToken, asyncDependencies, kernel, gridSizeX, ...)`.

    Parameters:
        kernel: a symbol reference, or the names of the module and the kernel in a list
        grid_size, block_size: three integers or values each: the numbers of blocks, and of threads in each
        kernel_operands (optional): a list of the kernel's arguments
        async_dependencies (optional): a list of tokens to wait for; with any, there is a token as a result
        dynamic_shared_memory_size (optional): an i32 value, in bytes
        async_object (optional): a value, such as a stream, to launch on
        loc, ip: the location and the insertion point; by default those in scope
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        _dispatch("LaunchFuncOp", super().__init__, self._from_triples, args, kwargs)

    def _from_triples(
        self,
        kernel: str | Sequence[str] | ir.SymbolRefAttr | ir.FlatSymbolRefAttr,
        grid_size: Sizes,
        block_size: Sizes,
        kernel_operands: Operands = None,
        async_dependencies: Operands = None,
        dynamic_shared_memory_size: Operand | None = None,
        async_object: Operand | None = None,
        *,
        loc: Loc = None,
        ip: Ip = None,
    ) -> Any:
        after = values_of(async_dependencies, "async_dependencies", self.OPERATION_NAME)
        operands: list[Any] = [*_launch_sizes(self.OPERATION_NAME, grid_size, block_size, loc, ip), kernel_operands]
        super().__init__(
            _token_after(after),
            after,
            kernel,
            *operands,
            dynamicSharedMemorySize=dynamic_shared_memory_size,
            asyncObject=async_object,
            loc=loc,
            ip=ip,
        )
        return results_or_op(self)


def launch_func(*args: Any, **kwargs: Any) -> Any:
    """Build `gpu.launch_func`, and return its token or else the operation.

    Runs a kernel on the device, once for each thread of a grid of blocks.

    The forms are `launch_func(kernel, grid_size, block_size, kernel_operands=None, ...)`, with two triples, and
    `launch_func(async_token, async_dependencies, kernel, grid_size_x, ...)`.

    Parameters:
        kernel: a symbol reference, or the names of the module and the kernel in a list
        grid_size, block_size: three integers or values each: the numbers of blocks, and of threads in each
        kernel_operands (optional): a list of the kernel's arguments
        async_dependencies (optional): a list of tokens to wait for; with any, there is a token as a result
        dynamic_shared_memory_size (optional): an i32 value, in bytes
        async_object (optional): a value, such as a stream, to launch on
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        gpu.launch_func custom<AsyncDependencies>(type($asyncToken), $asyncDependencies) (`<` $asyncObject^ `:`
            type($asyncObject) `>`)? $kernel ( `clusters` `in` ` ` `(` $clusterSizeX^ `,` $clusterSizeY `,`
            $clusterSizeZ `)` )? `blocks` `in` ` ` `(` $gridSizeX `,` $gridSizeY `,` $gridSizeZ `)` `threads` `in` `
            ` `(` $blockSizeX `,` $blockSizeY `,` $blockSizeZ `)` custom<LaunchDimType>(type($gridSizeX),
            ref($clusterSizeX), type($clusterSizeX), type($clusterSizeY), type($clusterSizeZ))
            (`dynamic_shared_memory_size` $dynamicSharedMemorySize^)? custom<LaunchFuncOperands>($kernelOperands,
            type($kernelOperands)) attr-dict
    """
    return _dispatch("launch_func", gen.launch_func, LaunchFuncOp.__new__(LaunchFuncOp)._from_triples, args, kwargs)


def _wait_for_token(async_dependencies: Operands = None, *, loc: Loc = None, ip: Ip = None) -> ir.OpResult:
    return gen.wait(AsyncTokenType.get(context_at(loc, ip)), async_dependencies, loc=loc, ip=ip)


@overload
def wait(async_dependencies: Operands = None, *, loc: Loc = None, ip: Ip = None) -> ir.OpResult: ...
@overload
def wait(async_token: ir.Type, async_dependencies: Operands, *, loc: Loc = None, ip: Ip = None) -> ir.OpResult: ...
@overload
def wait(async_token: None, async_dependencies: Operands, *, loc: Loc = None, ip: Ip = None) -> gen.WaitOp: ...
def wait(*args: Any, **kwargs: Any) -> Any:
    """Build `gpu.wait`, in either of two forms.

    Blocks the host until the work behind some tokens is done, or with a result joins them into one token.

    `wait(async_dependencies=None)` always returns a token. `wait(async_token, async_dependencies)` returns one
    unless async_token, its type, is None; then it returns the operation, which blocks.

    Parameters:
        async_token: the type of the token to give, or None
        async_dependencies: a list of tokens
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        gpu.wait custom<AsyncDependencies>(type($asyncToken), $asyncDependencies) attr-dict
    """
    if len(args) == 1 and args[0] is None and "async_dependencies" not in kwargs:
        args = ()
    return _dispatch("wait", gen.wait, _wait_for_token, args, kwargs)


def printf(
    format: str | ir.StringAttr, *values: Operand | Operands, args: Operands = None, loc: Loc = None, ip: Ip = None
) -> gen.PrintfOp:
    """Build `gpu.printf`, as `printf(format, a, b)` or `printf(format, [a, b])`.

    Prints scalars from the device, by a format as in C.

    Parameters:
        format: a string, with a conversion such as %d for each value
        *values: integers, indices or floats, one by one or in a list
        args (optional): the same, as a list
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        gpu.printf $format attr-dict (`,` $args^ `:` type($args))?
    """
    if args is not None and values:
        raise TypeError("gpu.printf takes its values either one by one or as 'args', not both")
    if args is None:
        first = values[0] if len(values) == 1 else 0
        is_list = isinstance(first, ir.Operation | ir.OpView | None) or iterable(first) is not None
        args = values[0] if is_list else values  # type: ignore[assignment]
    return gen.printf(format, args, loc=loc, ip=ip)


@register_operation(replace=True)
class GPUFuncOp(gen.GPUFuncOp):
    """`gpu.func`. Without a sym_name, the caller sets that attribute later.

    Defines a function that runs on the device; the host can launch one that is a kernel.

    With a body_builder, the function gets its entry block, and `body_builder(op)` is called inside it.

    Parameters:
        function_type: a FunctionType
        sym_name (optional): the symbol's name
        arg_attrs, res_attrs (optional): a list with a dictionary of attributes for each argument or result
        kernel (default False): whether the host can launch it
        workgroup_attrib_attrs, private_attrib_attrs (optional): a list with a dictionary for each such buffer
        known_block_size, known_grid_size, known_cluster_size (optional): three integers that each launch must have
        body_builder (optional): a function that builds the body
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        gpu.func @name(%x: f32) workgroup(%shared: memref<32xf32, 3>) kernel { ... }
    """

    KERNEL_ATTR_NAME = "gpu.kernel"
    KNOWN_BLOCK_SIZE_ATTR_NAME = "known_block_size"
    KNOWN_GRID_SIZE_ATTR_NAME = "known_grid_size"
    FUNCTION_TYPE_ATTR_NAME = "function_type"
    SYM_NAME_ATTR_NAME = "sym_name"

    def __init__(
        self,
        function_type: ir.Type | ir.TypeAttr,
        sym_name: str | ir.StringAttr | None = None,
        arg_attrs: Sequence[Mapping[str, ir.Attribute]] | ir.ArrayAttr | None = None,
        res_attrs: Sequence[Mapping[str, ir.Attribute]] | ir.ArrayAttr | None = None,
        kernel: bool | None = None,
        workgroup_attrib_attrs: Sequence[Mapping[str, ir.Attribute]] | ir.ArrayAttr | None = None,
        private_attrib_attrs: Sequence[Mapping[str, ir.Attribute]] | ir.ArrayAttr | None = None,
        known_block_size: Sequence[int] | ir.DenseI32ArrayAttr | None = None,
        known_grid_size: Sequence[int] | ir.DenseI32ArrayAttr | None = None,
        loc: Loc = None,
        ip: Ip = None,
        body_builder: Callable[[GPUFuncOp], object] | None = None,
        *,
        known_cluster_size: Sequence[int] | ir.DenseI32ArrayAttr | None = None,
    ) -> None:
        if not isinstance(sym_name, str | ir.StringAttr | None):
            raise ValueError("sym_name must be a string or a StringAttr")
        for name, size in ("known_block_size", known_block_size), ("known_grid_size", known_grid_size):
            if not (isinstance(size, ir.Attribute | None) or is_sequence(size)):
                raise ValueError(f"{name} must be a list of integers or a DenseI32ArrayAttr")
        super().__init__(
            function_type,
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
            symbol = ir.StringAttr.get(sym_name, self.context) if isinstance(sym_name, str) else sym_name
            self.attributes[self.SYM_NAME_ATTR_NAME] = symbol
        if kernel:
            self.attributes[self.KERNEL_ATTR_NAME] = ir.UnitAttr.get(self.context)
        if body_builder is not None:
            with ir.InsertionPoint(self.add_entry_block()):
                body_builder(self)

    @property
    def name(self) -> ir.StringAttr | str:  # type: ignore[override]
        """The function's name, as a StringAttr; or until it has one, the operation's."""
        return self.attributes.get(self.SYM_NAME_ATTR_NAME, self.OPERATION_NAME)  # type: ignore[return-value]

    @property
    def is_kernel(self) -> bool:
        return self.KERNEL_ATTR_NAME in self.attributes

    @property
    def arguments(self) -> list[ir.Type]:
        """The types of the inputs, as upstream. Their values are `entry_block.arguments`."""
        return self.function_type.value.inputs  # type: ignore[attr-defined]

    def add_entry_block(self) -> ir.Block:
        """Add the first block, with an argument for each input."""
        if self.body.blocks:
            raise RuntimeError(f"Entry block already exists for {getattr(self.name, 'value', self.name)}")
        return add_block(self, self.arguments, self.location)

    @property
    def entry_block(self) -> ir.Block:
        if not self.body.blocks:
            raise RuntimeError(
                f"Entry block does not exist for {getattr(self.name, 'value', self.name)}. "
                "Do you need to call the add_entry_block() method on this GPUFuncOp?"
            )
        return first_block(self)

    def _first_private(self) -> int:
        count = self.attributes.get(_WORKGROUP_COUNT)
        return len(self.arguments) + (0 if count is None else ir.IntegerAttr(count).value)

    @property
    def workgroup_attributions(self) -> ir.BlockArgumentList:
        """The buffers that the threads of a block share."""
        return self.entry_block.arguments[len(self.arguments) : self._first_private()]

    @property
    def private_attributions(self) -> ir.BlockArgumentList:
        """The buffers that each thread has for itself."""
        return self.entry_block.arguments[self._first_private() :]

    def add_workgroup_attribution(self, type: ir.Type, loc: Loc = None) -> ir.BlockArgument:
        """Add a memref in workgroup memory, and return it. These come before the private ones, so add them first."""
        if self.private_attributions:
            raise RuntimeError("a workgroup attribution cannot be added after a private one")
        count = ir.IntegerAttr.get(ir.IntegerType.get_signless(64, self.context), len(self.workgroup_attributions) + 1)
        added = self.add_private_attribution(type, loc)
        self.attributes[_WORKGROUP_COUNT] = count
        return added

    def add_private_attribution(self, type: ir.Type, loc: Loc = None) -> ir.BlockArgument:
        """Add a memref in private memory, and return it."""
        self.entry_block.add_argument(type, loc or self.location)
        return self.entry_block.arguments[-1]


class ModuleEndOp(ir.OpView):
    """LLVM 19's terminator of `gpu.module`, which has none in LLVM 22.

    Nothing is added to the block, though `InsertionPoint.at_block_terminator` then accepts it. The operation
    behind this view is a detached, empty module.

    Parameters:
        loc, ip: the location and the insertion point; by default those in scope
    """

    OPERATION_NAME = "gpu.module_end"

    def __init__(self, *, loc: Loc = None, ip: Ip = None) -> None:
        from .builtin import ModuleOp

        context = context_at(loc, ip)
        anchor = anchor_for(ip, context)
        with context:
            self._op_ = ModuleOp(loc=loc, ip=False).operation
        if isinstance(anchor, ir.Block):
            context._ended_blocks.add(anchor._h)

    @property
    def name(self) -> str:
        return self.OPERATION_NAME


def module_end(*, loc: Loc = None, ip: Ip = None) -> ModuleEndOp:
    """Stand in for `gpu.module_end`; see `ModuleEndOp`."""
    return ModuleEndOp(loc=loc, ip=ip)
