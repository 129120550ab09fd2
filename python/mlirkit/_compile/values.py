"""How the values of a function's signature are checked, and cross between NumPy and MLIR's C interface."""

from __future__ import annotations

import ctypes
import operator
import re
from collections.abc import Sequence
from typing import Any

import numpy as np
import numpy.typing as npt

from .. import ir
from ..runtime import np_to_memref as descriptors
from .guard import Results

_DTYPES = {
    "i1": "bool_",
    "index": "int64",
    "f16": "float16",
    "bf16": "bfloat16",
    "f32": "float32",
    "f64": "float64",
    "complex<f32>": "complex64",
    "complex<f64>": "complex128",
}
_NOT_ALLOCATED = (0, 0xDEADBEEF)  # what our arguments, and MLIR's globals, give as their allocation


def _dtype_of(type_: ir.Type, whole: ir.Type) -> np.dtype[Any]:
    text = str(type_)
    if integer := re.fullmatch(r"(?:s|(u))?i(8|16|32|64)", text):
        return np.dtype(f"{integer[1] or ''}int{integer[2]}")
    if text.startswith("f8"):
        return descriptors._dtype_named("float8_" + text[2:].lower())
    if text not in _DTYPES:
        raise TypeError(f"NumPy has nothing to stand for {whole}")
    return descriptors._dtype_named(_DTYPES[text])


def _convert(value: object, dtype: np.dtype[Any], is_signless: bool) -> npt.NDArray[Any]:
    """Return Python's numbers, or lists of them, as an array. Only floats may be rounded."""
    given = np.asarray(value)
    if dtype.kind in "iu":
        try:
            numbers = [operator.index(number) for number in np.asarray(value, object).flat]
        except TypeError:
            raise TypeError(f"expected {dtype}, but got {given.dtype}") from None
        limits, count = np.iinfo(dtype), 1 << 8 * dtype.itemsize
        if any(not limits.min <= number <= (count - 1 if is_signless else limits.max) for number in numbers):
            raise ValueError(f"a number is out of the range of {dtype}")
        return np.array([n % count for n in numbers], f"u{dtype.itemsize}").view(dtype).reshape(given.shape)
    if given.size and given.dtype != dtype and given.dtype.kind not in {"b": "b", "c": "biufc"}.get(dtype.kind, "biuf"):
        raise TypeError(f"expected {dtype}, but got {given.dtype}")
    return given.astype(dtype)


class Scalar:
    """A number."""

    def __init__(self, type_: ir.Type) -> None:
        self.text, self.dtype = str(type_), _dtype_of(type_, type_)
        self.ctype = descriptors.as_ctype(self.dtype)
        self.is_signless = bool(re.fullmatch(r"i\d+", self.text))

    def checked(self, value: object) -> npt.NDArray[Any]:
        """Return an argument as an array of no dimensions."""
        array = _convert(value, self.dtype, self.is_signless)
        if array.ndim:
            raise TypeError(f"expected a number, but got the shape {array.shape}")
        return array

    def encode(self, array: npt.NDArray[Any], _written: list[npt.NDArray[Any]]) -> Any:
        """Return the ctypes object that the C interface takes."""
        return self.ctype.from_buffer_copy(array.tobytes())

    def decode(self, address: int, _results: Results) -> Any:
        """Return the result that is stored at an address."""
        data = ctypes.string_at(address, self.dtype.itemsize)
        # The other seven bits of an i1 in memory are unspecified.
        return np.bool_(data[0] & 1) if self.dtype.kind == "b" else np.frombuffer(data, self.dtype)[0]


class Array:
    """A tensor, which is passed by value, or a memref, which shares the memory of the caller's array."""

    def __init__(self, type_: ir.ShapedType) -> None:
        if getattr(type_, "encoding", None) is not None:
            raise TypeError(f"NumPy has nothing to stand for {type_}")
        self.text, self.dtype = str(type_), _dtype_of(type_.element_type, type_)
        self.is_signless = bool(re.fullmatch(r"i\d+", str(type_.element_type)))
        self.is_tensor = isinstance(type_, (ir.RankedTensorType, ir.UnrankedTensorType))
        self.shape: list[int | None] | None = None
        self.strides: list[int | None] | None = None  # None for rows that follow each other
        self.offset = 0
        self.ctype: Any = descriptors.UnrankedMemRefDescriptor
        if type_.has_rank:
            self.shape = [None if type_.is_dynamic_size(size) else size for size in type_.shape]
            self.ctype = descriptors.make_nd_memref_descriptor(type_.rank, descriptors.as_ctype(self.dtype))
        if isinstance(type_, ir.MemRefType) and type_.affine_map != ir.AffineMap.get_identity(
            type_.rank, type_.context
        ):
            try:
                strides, offset = type_.get_strides_and_offset()
            except RuntimeError:
                raise TypeError(f"NumPy has nothing to stand for {type_}, whose layout has no strides") from None
            self.strides = [None if type_.is_dynamic_stride_or_offset(stride) else stride for stride in strides]
            self.offset = 0 if type_.is_dynamic_stride_or_offset(offset) else offset

    def encode(self, array: npt.NDArray[Any], written: list[npt.NDArray[Any]]) -> Any:
        """Return the ctypes object that the C interface takes. It keeps the memory alive.

        written are the arrays that the call may change.
        """
        if self.is_tensor:
            array = np.require(array, requirements=("C", "A"))
        if self.is_tensor and any(np.may_share_memory(array, other) for other in written):
            array = array.copy()
        descriptor = descriptors.get_ranked_memref_descriptor(array)
        descriptor.allocated = 0  # so that neither the code nor `decode` can free NumPy's memory
        if self.offset:
            descriptor.aligned = descriptors.move_aligned_ptr_by_offset(descriptor.aligned, -self.offset)
            descriptor.offset = self.offset
        if array.ndim and self.strides is None and array.flags.c_contiguous:
            # NumPy's strides are arbitrary along an axis of one element, and MLIR's are not.
            stride = 1
            for axis in reversed(range(array.ndim)):
                descriptor.strides[axis] = stride
                stride *= array.shape[axis]
        passed: Any = descriptor
        if self.shape is None:
            passed = descriptors.UnrankedMemRefDescriptor(array.ndim, ctypes.addressof(descriptor))
            passed._ranked = descriptor
        pointer: Any = ctypes.c_void_p(ctypes.addressof(passed))
        pointer._descriptor = passed
        return pointer

    def checked(self, value: object) -> npt.NDArray[Any]:
        """Return an argument as an array that fits the type."""
        if isinstance(value, np.ndarray):
            array = value
        elif not self.is_tensor:
            raise TypeError(f"expected a NumPy array, but got {type(value).__name__}")
        elif hasattr(value, "__array__"):
            array = np.asarray(value)
        else:
            array = _convert(value, self.dtype, self.is_signless)
        if array.dtype != self.dtype and not (
            self.is_signless and array.dtype == f"u{self.dtype.itemsize}" and self.dtype.kind == "i"
        ):
            raise TypeError(f"expected {self.dtype}, but got {array.dtype}")
        if self.shape is not None and not matches(self.shape, array.shape):
            raise ValueError(f"got the shape {array.shape}")
        # To NumPy any byte but 0 is true, as one from `empty` or `view` may be. Code expects 1.
        has_odd_bytes = self.dtype.kind == "b" and array.view(np.uint8).max(initial=0) > 1
        if self.is_tensor:
            return array.view(np.uint8).astype(bool) if has_odd_bytes else array
        if not array.flags.writeable or not array.flags.aligned:
            raise ValueError("the code may write to a memref, so its array must be writable and aligned")
        if self.strides is not None:
            for stride, found, size in zip(self.strides, array.strides, array.shape, strict=True):
                if stride is not None and size > 1 and array.size and stride * array.itemsize != found:
                    raise ValueError(f"got strides of {array.strides} bytes, with {array.itemsize} to an element")
        elif self.shape is not None and not array.flags.c_contiguous:
            raise ValueError("the array is not contiguous: pass numpy.ascontiguousarray of it, or use a strided layout")
        if has_odd_bytes:
            array[...] = array.view(np.uint8).astype(bool)
        return array

    def decode(self, address: int, results: Results) -> npt.NDArray[Any]:
        """Return a copy of the result whose descriptor is at an address, and note what is then to be freed."""
        descriptor = self.ctype.from_address(address)
        if self.shape is None:
            results.owned.add(descriptor.descriptor)
            ranked = descriptors.make_nd_memref_descriptor(descriptor.rank, descriptors.as_ctype(self.dtype))
            descriptor = ranked.from_address(descriptor.descriptor)
        if descriptor.allocated not in _NOT_ALLOCATED:
            results.claim(descriptor.allocated)
        shape = tuple(getattr(descriptor, "shape", ()))
        if 0 in shape:
            return np.empty(shape, self.dtype)
        for axis, size in enumerate(shape):
            descriptor.strides[axis] *= size > 1  # it may be too large for NumPy
        view = descriptors.ranked_memref_to_numpy([descriptor])
        if self.dtype.kind == "b":
            return np.array(view.view(np.uint8) & 1, np.bool_, order="C")
        return view.copy()


def matches(expected: list[int | None], shape: Sequence[int]) -> bool:
    return len(expected) == len(shape) and all(e in (None, size) for e, size in zip(expected, shape, strict=True))


def _crossing(type_: ir.Type) -> Scalar | Array:
    """Return how values of a type cross. It holds nothing of the type's context."""
    kinds = (ir.RankedTensorType, ir.UnrankedTensorType, ir.MemRefType, ir.UnrankedMemRefType)
    return Array(type_) if isinstance(type_, kinds) else Scalar(type_)


class Function:
    """What the functions of both back ends share. One outlives its module and its context."""

    def __init__(self, name: str, signature: ir.FunctionType) -> None:
        self.__name__ = name
        self._signature = str(signature)
        self._parameters = [_crossing(type_) for type_ in signature.inputs]
        self._results = [_crossing(type_) for type_ in signature.results]

    def _checked(self, arguments: Sequence[object]) -> list[npt.NDArray[Any]]:
        if len(arguments) != len(self._parameters):
            raise TypeError(f"@{self.__name__} takes {len(self._parameters)} arguments, but got {len(arguments)}")
        arrays = []
        for index, (parameter, argument) in enumerate(zip(self._parameters, arguments, strict=True)):
            try:
                arrays.append(parameter.checked(argument))
            except (TypeError, ValueError) as error:
                kind = TypeError if isinstance(error, TypeError) else ValueError
                raise kind(f"argument {index} of @{self.__name__} is {parameter.text}: {error}") from None
        return arrays

    def __repr__(self) -> str:
        return f"<compiled function @{self.__name__} : {self._signature}>"
