"""The methods that write an operation out: as text, as bytecode, or for a notebook."""

from __future__ import annotations

import sys
from typing import IO, TYPE_CHECKING, Any, Literal, overload

from ..base import hooks
from ..runtime import message, protocol
from .asm_state import AsmState
from .handle import checked
from .printing import print_with

if TYPE_CHECKING:
    from .operation import Operation


class Printable:
    """A base of `Operation` and `OpView`."""

    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def operation(self) -> Operation: ...

    @overload
    def get_asm(
        self,
        binary: Literal[False] = False,
        large_elements_limit: int | None = None,
        large_resource_limit: int | None = None,
        enable_debug_info: bool = False,
        pretty_debug_info: bool = False,
        print_generic_op_form: bool = False,
        use_local_scope: bool = False,
        use_name_loc_as_prefix: bool = False,
        assume_verified: bool = False,
        skip_regions: bool = False,
    ) -> str: ...
    @overload
    def get_asm(self, binary: Literal[True], *options: int | None, **named: int | None) -> bytes: ...
    @overload
    def get_asm(self, binary: bool, *options: int | None, **named: int | None) -> str | bytes: ...
    def get_asm(  # type: ignore[misc]
        self,
        binary: bool = False,
        large_elements_limit: int | None = None,
        large_resource_limit: int | None = None,
        enable_debug_info: bool = False,
        pretty_debug_info: bool = False,
        print_generic_op_form: bool = False,
        use_local_scope: bool = False,
        use_name_loc_as_prefix: bool = False,
        assume_verified: bool = False,
        skip_regions: bool = False,
    ) -> str | bytes:
        """Return the text of this operation, as bytes if binary. Invalid IR is in generic form."""
        options = (
            (protocol.PRINT_DEBUG_INFO, enable_debug_info),
            (protocol.PRINT_PRETTY_DEBUG_INFO, pretty_debug_info),
            (protocol.PRINT_GENERIC, print_generic_op_form),
            (protocol.PRINT_LOCAL_SCOPE, use_local_scope),
            (protocol.PRINT_NAME_LOC_AS_PREFIX, use_name_loc_as_prefix),
            (protocol.PRINT_ASSUME_VERIFIED, assume_verified),
            (protocol.PRINT_SKIP_REGIONS, skip_regions),
        )
        flags = sum(flag for flag, wanted in options if wanted)
        text = print_with(self.operation, flags, large_elements_limit, large_resource_limit)
        return message.encode(text) if binary else text

    def print(
        self,
        large_elements_limit: int | AsmState | None = None,
        large_resource_limit: Any = None,
        enable_debug_info: bool = False,
        pretty_debug_info: bool = False,
        print_generic_op_form: bool = False,
        use_local_scope: bool = False,
        use_name_loc_as_prefix: bool = False,
        assume_verified: bool = False,
        file: IO[Any] | None = None,
        binary: bool = False,
        skip_regions: bool = False,
        *,
        state: AsmState | None = None,
    ) -> None:
        """Write `get_asm` to a file, by default standard output.

        In the form `print(state, file=None, binary=False)`, an AsmState says where the numbering of values starts.
        """
        if isinstance(large_elements_limit, AsmState):
            file = file if large_resource_limit is None else large_resource_limit
            return self.print(state=large_elements_limit, file=file, binary=binary or enable_debug_info)
        output: IO[Any] = sys.stdout if file is None else file
        if state is not None:
            named = checked(state, AsmState, "state")._print(self.operation)
            output.write(message.encode(named) if binary else named)
            return None
        text = self.get_asm(
            binary,
            large_elements_limit,
            large_resource_limit,
            enable_debug_info,
            pretty_debug_info,
            print_generic_op_form,
            use_local_scope,
            use_name_loc_as_prefix,
            assume_verified,
            skip_regions,
        )
        output.write(text)
        return None

    def write_bytecode(self, file: IO[bytes], desired_version: int | None = None) -> None:
        """Write this operation to a binary file as MLIR bytecode."""
        from .bytecode import write

        write(self.operation, file, desired_version)

    def _repr_html_(self) -> str:
        return hooks.to_html(self.operation)

    def __str__(self) -> str:
        return print_with(self.operation)
