"""Converts between Python's buffers and the core's raw elements.

Raw elements are in row-major order, little-endian, and a whole number of bytes
each. NumPy and ml_dtypes are imported only to read or make one of their arrays.
"""

from __future__ import annotations

import importlib
import math
from array import array
from typing import Any

from ..base.uniquing import LONGEST_REMEMBERED
from ..runtime import protocol

_SIGNS = {"i": "int", "si": "int", "ui": "uint"}

# The element types that a buffer's format can name, with their names in NumPy.
DTYPES = {
    "i1": "bool",
    "index": "int64",
    **{f"{sign}{width}": f"{name}{width}" for sign, name in _SIGNS.items() for width in (8, 16, 32, 64)},
    **{f"f{width}": f"float{width}" for width in (16, 32, 64)},
    "complex<f32>": "complex64",
    "complex<f64>": "complex128",
}

# Those that only ml_dtypes has, with their names there.
ML_DTYPES = {
    "bf16": "bfloat16",
    **{name: f"float{width}_{name[2:].lower()}" for name, width in protocol.FLOAT_FORMATS if width <= 8},
    **{f"{sign}{width}": f"{name}{width}" for sign, name in _SIGNS.items() for width in (2, 4)},
}

# The NumPy types that a memoryview can be cast to, with their formats.
CASTS = {
    "bool": "?",
    "float32": "f",
    "float64": "d",
    **{f"int{8 << i}": code for i, code in enumerate("bhiq")},
    **{f"uint{8 << i}": code for i, code in enumerate("BHIQ")},
}

_ML_ELEMENTS = {dtype: element for element, dtype in ML_DTYPES.items()}
_SWAP_CODES = {2: "H", 4: "I", 8: "Q"}
_TRUTH = b"\0" + b"\1" * 255


class Elements:
    """The contents of a buffer."""

    def __init__(self, data: bytes | memoryview, shape: tuple[int, ...], size: int, format: str, element: str) -> None:
        self.data, self.shape, self.format = data, shape, format
        self.size = size  # of one item, in bytes
        self.element = element  # the MLIR type that the format stands for, with its sign; empty if there is none


def view_of(source: Any, what: str) -> memoryview:
    try:
        return memoryview(source)
    except TypeError:
        raise TypeError(f"{what} must support the buffer protocol, which {type(source).__name__} does not") from None


def _element_of(code: str, size: int) -> str:
    if code == "?":
        return "i1"
    if code in ("Zf", "Zd"):
        return f"complex<f{4 * size}>"
    for codes, prefix in (("bhilqn", "si"), ("BHILQN", "ui"), ("efd", "f")):
        if len(code) == 1 and code in codes:
            return f"{prefix}{8 * size}"
    return ""


def read(source: Any, what: str) -> Elements:
    """Return the elements of a buffer. They are copied only if they are not raw elements already."""
    element = _ML_ELEMENTS.get(getattr(getattr(source, "dtype", None), "name", ""), "")
    if element:  # the buffer protocol has no format for these
        source = importlib.import_module("numpy").asarray(source)
        source = source.view(f"{source.dtype.byteorder}u{source.itemsize}")
    try:
        view, format = view_of(source, what), ""
    except ValueError:  # nor for NumPy's dates and other extensions, whose bytes can still be read as a given type
        if getattr(source, "itemsize", 0) not in (1, 2, 4, 8):
            raise
        view, format = view_of(source.view(f"{source.dtype.byteorder}u{source.itemsize}"), what), str(source.dtype)
    code = view.format.lstrip("@=<>!")
    if code == "O":
        raise ValueError(f"{what} holds Python objects, not numbers")
    in_place = view.c_contiguous and view.nbytes > LONGEST_REMEMBERED
    data: bytes | memoryview = view.cast("B") if in_place else view.tobytes()
    if code == "?":
        data = bytes(data).translate(_TRUTH)
    elif view.itemsize > 1 and (">" in view.format or "!" in view.format):
        if not _element_of(code, view.itemsize):
            raise ValueError(f"{what} has the big-endian format {view.format}, which cannot be converted")
        scalars = array(_SWAP_CODES[view.itemsize // len(code)], bytes(data))
        scalars.byteswap()
        data = scalars.tobytes()
    if not format:
        format, element = view.format, element or _element_of(code, view.itemsize)
    return Elements(data, view.shape or (), view.itemsize, format, element)


def unpack_bits(packed: bytes, count: int) -> bytes:
    """Return a byte for each of count bits, which are packed lowest first. A lone 0 or 255 is a splat."""
    if packed in (b"\x00", b"\xff"):
        return packed.translate(_TRUTH)
    if len(packed) != (count + 7) // 8:
        raise ValueError(f"{count} elements of type i1 need an array of bools, or {(count + 7) // 8} bytes of bits")
    unpacked = bytearray(8 * len(packed))
    for bit in range(8):
        unpacked[bit::8] = packed.translate(bytes(byte >> bit & 1 for byte in range(256)))
    return bytes(unpacked[:count])


def to_numpy(data: bytes, element: str, shape: list[int], splat: bool) -> Any:
    """Return raw elements as a read-only array. A splat takes the room of one element."""
    numpy = importlib.import_module("numpy")
    if element in DTYPES:
        dtype = DTYPES[element]
    elif element in ML_DTYPES:
        try:
            dtype = getattr(importlib.import_module("ml_dtypes"), ML_DTYPES[element])
        except (ImportError, AttributeError) as error:
            raise TypeError(f"an array of {element} needs ml_dtypes.{ML_DTYPES[element]} ({error})") from None
    else:
        raise TypeError(f"NumPy has no type for elements of type {element}")
    needed = numpy.dtype(dtype).itemsize * (1 if splat else math.prod(shape))
    if len(data) != needed:  # nothing ties the data of a resource to its type
        raise ValueError(f"there are {len(data)} bytes of data, but elements of {element} in {shape} take {needed}")
    flat = numpy.frombuffer(data, dtype)
    return numpy.broadcast_to(flat.reshape(()), shape) if splat else flat.reshape(shape)
