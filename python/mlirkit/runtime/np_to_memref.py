"""Memref descriptors as ctypes structures, and NumPy's views of them. Nothing here copies elements."""

from __future__ import annotations

import ctypes
import functools
import importlib.util as _util
import types
from typing import Any

import numpy as np
import numpy.typing as npt

from .._ir.base.lazy_module import LazyModule as _LazyModule

ml_dtypes: Any = _util.find_spec("ml_dtypes") and _LazyModule("ml_dtypes")

# There is no __all__: scripts for upstream get `np` and `ctypes` from `import *`.


class C128(ctypes.Structure):
    """An element of type `complex<f64>`."""

    _fields_ = (("real", ctypes.c_double), ("imag", ctypes.c_double))


class C64(ctypes.Structure):
    """An element of type `complex<f32>`."""

    _fields_ = (("real", ctypes.c_float), ("imag", ctypes.c_float))


class F16(ctypes.Structure):
    """The bits of an `f16`."""

    _fields_ = (("f16", ctypes.c_int16),)


class BF16(ctypes.Structure):
    """The bits of a `bf16`."""

    _fields_ = (("bf16", ctypes.c_int16),)


class F8E5M2(ctypes.Structure):
    """The bits of an `f8E5M2`."""

    _fields_ = (("f8E5M2", ctypes.c_int8),)


class UnrankedMemRefDescriptor(ctypes.Structure):
    """A rank, and the address of a descriptor of that rank."""

    _fields_ = (("rank", ctypes.c_longlong), ("descriptor", ctypes.c_void_p))


# By the names of NumPy's and ml_dtypes' types.
_STRUCTURES: dict[str, Any] = {
    "complex128": C128,
    "complex64": C64,
    "float16": F16,
    "bfloat16": BF16,
    "float8_e5m2": F8E5M2,
}


def _dtype_named(name: str) -> np.dtype[Any]:
    if not hasattr(np, name):
        if ml_dtypes is None:
            raise ImportError(f"arrays of {name} need the ml_dtypes package: pip install ml_dtypes")
        dtype: np.dtype[Any] = np.dtype(getattr(ml_dtypes, name))
        return dtype
    return np.dtype(name)


def as_ctype(dtp: npt.DTypeLike) -> Any:
    """Return the ctypes type of an array's elements."""
    dtype: Any = np.dtype(dtp)
    if not dtype.isnative:
        raise ValueError(f"compiled code needs this machine's byte order, but the dtype is {dtype.str}")
    if dtype.name not in _STRUCTURES and dtype.name.startswith(("float8_", "float6_", "float4_")):
        _STRUCTURES[dtype.name] = type(dtype.name, (ctypes.Structure,), {"_fields_": [(dtype.name, ctypes.c_int8)]})
    return _STRUCTURES.get(dtype.name) or np.ctypeslib.as_ctypes_type(dtype)


def to_numpy(array: npt.NDArray[Any]) -> npt.NDArray[Any]:
    """View an array of one of this module's structures as an array of numbers. Return any other as it is."""
    if array.dtype.names:
        for name, structure in list(_STRUCTURES.items()):
            if array.dtype == np.dtype(structure):
                return array.view(_dtype_named(name))
    return array


@functools.cache
def make_nd_memref_descriptor(rank: int, dtype: Any) -> Any:
    """Return the structure that describes a memref, given the ctypes type of its elements."""
    return _descriptor(dtype, ("shape", ctypes.c_longlong * rank), ("strides", ctypes.c_longlong * rank))


@functools.cache
def make_zero_d_memref_descriptor(dtype: Any) -> Any:
    """Return the structure that describes a memref of rank 0, given the ctypes type of its element."""
    return _descriptor(dtype)


def _descriptor(element: Any, *more: tuple[str, Any]) -> Any:
    fields = [("allocated", ctypes.c_longlong), ("aligned", ctypes.POINTER(element)), ("offset", ctypes.c_longlong)]
    return type("MemRefDescriptor", (ctypes.Structure,), {"_fields_": [*fields, *more]})


def get_ranked_memref_descriptor(nparray: npt.NDArray[Any]) -> Any:
    """Return a descriptor of an array's memory. It keeps the array alive."""
    element, size = as_ctype(nparray.dtype), nparray.itemsize
    head = (nparray.ctypes.data, nparray.ctypes.data_as(ctypes.POINTER(element)), 0)
    if not nparray.ndim:
        descriptor = make_zero_d_memref_descriptor(element)(*head)
    elif any(stride % size and count > 1 for stride, count in zip(nparray.strides, nparray.shape, strict=True)):
        raise ValueError(f"the strides {nparray.strides} are not multiples of the elements' {size} bytes")
    else:
        strides = tuple(stride // size for stride in nparray.strides)
        descriptor = make_nd_memref_descriptor(nparray.ndim, element)(*head, nparray.shape, strides)
    descriptor._array = nparray
    return descriptor


def get_unranked_memref_descriptor(nparray: npt.NDArray[Any]) -> UnrankedMemRefDescriptor:
    """Return an unranked descriptor of an array's memory. It keeps the array alive."""
    ranked = get_ranked_memref_descriptor(nparray)
    unranked = UnrankedMemRefDescriptor(nparray.ndim, ctypes.addressof(ranked))
    unranked._ranked = ranked
    return unranked


def move_aligned_ptr_by_offset(aligned_ptr: Any, offset: int) -> Any:
    """Return the ctypes pointer that is so many elements further."""
    address = ctypes.cast(aligned_ptr, ctypes.c_void_p).value or 0
    return ctypes.cast(address + offset * ctypes.sizeof(aligned_ptr._type_), type(aligned_ptr))


def ranked_memref_to_numpy(ranked_memref: Any) -> npt.NDArray[Any]:
    """Return a view of the memory that a pointer to a descriptor describes."""
    descriptor = ranked_memref[0]
    dtype = np.dtype(descriptor.aligned._type_)
    shape, strides = tuple(getattr(descriptor, "shape", ())), getattr(descriptor, "strides", ())
    if 0 in shape:
        return to_numpy(np.empty(shape, dtype))
    if not descriptor.aligned:
        raise ValueError("the memref descriptor points at nothing")
    start = ctypes.addressof(descriptor.aligned.contents) + descriptor.offset * dtype.itemsize
    layout = {"shape": shape, "strides": tuple(stride * dtype.itemsize for stride in strides), "data": (start, False)}
    memory = types.SimpleNamespace(
        __array_interface__={"version": 3, "typestr": f"|V{dtype.itemsize}", **layout}, owner=ranked_memref
    )
    return to_numpy(np.asarray(memory).view(dtype))


def unranked_memref_to_numpy(unranked_memref: Any, np_dtype: npt.DTypeLike) -> npt.NDArray[Any]:
    """Return a view of the memory that a pointer to an unranked descriptor describes."""
    unranked = unranked_memref[0]
    ranked = ctypes.cast(
        unranked.descriptor, ctypes.POINTER(make_nd_memref_descriptor(unranked.rank, as_ctype(np_dtype)))
    )
    ranked._unranked = unranked_memref
    return ranked_memref_to_numpy(ranked)
