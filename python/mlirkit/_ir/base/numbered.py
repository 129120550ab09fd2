"""The base of the enumerations of `mlirkit.ir`."""

import enum


class Numbered(enum.Enum):
    """An enumeration whose members convert to integers, as those of LLVM 19 do."""

    def __index__(self) -> int:
        number: int = self.value
        return number

    def __repr__(self) -> str:
        return str(self)
