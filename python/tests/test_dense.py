"""Dense and resource elements. See upstream.py for running these on upstream's bindings."""

import array
import ctypes
import gc
import os
import subprocess
import sys

import numpy as np
import pytest

from mlirkit import ir
from mlirkit.extras import types as T

pytestmark = pytest.mark.usefixtures("context")

parse, get = ir.Attribute.parse, ir.DenseElementsAttr.get
INTEGERS = [
    (f"{name}{width}", f"{sign}i{width}") for name, sign in (("int", "s"), ("uint", "u")) for width in (8, 16, 32, 64)
]


def ml_dtype(name):
    return getattr(pytest.importorskip("ml_dtypes"), name)


@pytest.mark.parametrize(
    ("dtype", "element"), [*INTEGERS, ("bool", "i1"), *[(f"float{w}", f"f{w}") for w in (16, 32, 64)]]
)
@pytest.mark.parametrize("shape", [(), (0, 2), (2, 3), (5, 101)])
def test_numpy_round_trip(dtype, element, shape):
    source = (np.arange(np.prod(shape, dtype=int)) % 7 - 3).astype(dtype).reshape(shape)
    made = get(source, signless=False)
    assert (str(made.type.element_type), made.type.shape, len(made)) == (element, list(shape), source.size)
    assert str(get(source).type.element_type) == element.lstrip("su")
    np.testing.assert_array_equal(np.array(made), source, strict=True)


@pytest.mark.parametrize(
    ("make", "text"),
    [
        (lambda: get(b"ab"), "dense<[97, 98]> : tensor<2xi8>"),
        (lambda: get(array.array("h", [-1, 2])), "dense<[-1, 2]> : tensor<2xi16>"),
        (lambda: get(np.float32(1)), "dense<1.000000e+00> : tensor<f32>"),
        (lambda: get(np.int64([3, 3])), "dense<3> : tensor<2xi64>"),
        (lambda: get(np.int64([1]), shape=[2, 2]), "dense<1> : tensor<2x2xi64>"),
        (lambda: get(np.int64([0, 1]), shape=[2, 1]), "dense<[[0], [1]]> : tensor<2x1xi64>"),
        (lambda: get(np.int64([0, 1]), type=T.index()), "dense<[0, 1]> : tensor<2xindex>"),
        (lambda: get(np.int64([0, 1]), type=T.vector(2, T.ui64())), "dense<[0, 1]> : vector<2xui64>"),
        (lambda: get(np.int64([1]), type=T.i32(), shape=[2]), "dense<[1, 0]> : tensor<2xi32>"),
        (lambda: get(np.array([1, -2], np.int8), type=T.i(4)), "dense<[1, -2]> : tensor<2xi4>"),
        (lambda: get(np.array([1], ml_dtype("bfloat16")), type=T.bf16()), "dense<1.000000e+00> : tensor<1xbf16>"),
        (
            lambda: get(np.array([1, 2], np.int8), type=T.complex(T.i8()), shape=[]),
            "dense<(1,2)> : tensor<complex<i8>>",
        ),
        (lambda: get(b"\x05", type=T.bool(), shape=[3]), "dense<[true, false, true]> : tensor<3xi1>"),
        (lambda: get(b"\xff", type=T.bool(), shape=[30]), "dense<true> : tensor<30xi1>"),
        (lambda: get([parse("1"), parse("2")]), "dense<[1, 2]> : tensor<2xi64>"),
        (lambda: get([parse("true"), parse("false")], T.vector(2, T.bool())), "dense<[true, false]> : vector<2xi1>"),
        (lambda: get(attrs=[parse("0.5")], type=T.tensor(3, T.f64())), "dense<5.000000e-01> : tensor<3xf64>"),
        (lambda: ir.DenseElementsAttr.get_splat(T.vector(2, T.i64()), parse("7")), "dense<7> : vector<2xi64>"),
    ],
)
def test_constructors(make, text):
    assert repr(make()) == f"DenseElementsAttr({text})"


def test_packed_bits():
    bits = np.arange(21) % 3 == 0
    assert get(np.packbits(bits, bitorder="little"), type=T.bool(), shape=[21]) == get(bits)


def test_the_source_is_copied():
    source = np.arange(200_000, dtype=np.float32)
    made = get(source)
    source[:] = 0
    get(np.ones(200_000, np.float32))
    result = np.asarray(made)
    np.testing.assert_array_equal(result, np.arange(200_000, dtype=np.float32))
    assert not result.flags.writeable
    assert np.array(made).flags.writeable
    assert np.asarray(made, np.float64).dtype == np.float64


@pytest.mark.skipif(sys.maxsize < 2**32, reason="NumPy counts elements in 32 bits")
def test_splats():
    splat = parse("dense<2.5> : tensor<100000x100000xf32>")
    assert (splat.is_splat, repr(splat.get_splat_value())) == (True, "FloatAttr(2.500000e+00 : f32)")
    view = np.asarray(splat)
    assert (view.shape, view.strides, view[-1, -1]) == ((100_000, 100_000), (0, 0), 2.5)
    assert not parse("dense<[1, 2]> : tensor<2xi8>").is_splat


@pytest.mark.parametrize(
    ("text", "cls", "items"),
    [
        ("dense<[[-1], [2]]> : tensor<2x1xi8>", ir.DenseIntElementsAttr, [-1, 2]),
        ("dense<[255, 2]> : vector<2xui8>", ir.DenseIntElementsAttr, [255, 2]),
        ("dense<3> : tensor<2xindex>", ir.DenseIntElementsAttr, [3, 3]),
        ("dense<[true, false]> : tensor<2xi1>", ir.DenseIntElementsAttr, [1, 0]),
        ("dense<> : tensor<0xi32>", ir.DenseIntElementsAttr, []),
        ("dense<[0.5, -2.0]> : tensor<2xf32>", ir.DenseFPElementsAttr, [0.5, -2.0]),
        ("dense<0.1> : tensor<2xf64>", ir.DenseFPElementsAttr, [0.1, 0.1]),
    ],
)
def test_items(text, cls, items):
    elements = parse(text)
    assert type(elements) is cls
    assert repr(list(elements)) == repr([elements[i] for i in range(len(elements))]) == repr(items)


@pytest.mark.parametrize(
    ("element", "items"),
    [
        ("i128", [-(2**100), 1]),
        ("i3", [-4, 3]),
        ("index", [-3, 1]),
        ("f16", [0.5, -2.0]),
        ("f8E5M2", [0.5, -2.0]),
        ("f80", [0.5, -2.0]),
    ],
)
def test_differs_items_of_every_type(element, items):
    elements = parse(f"dense<{items}> : tensor<2x{element}>")
    assert list(elements) == [elements[0], elements[1]] == items


@pytest.mark.parametrize(
    ("call", "error", "text"),
    [
        (lambda: get(1), TypeError, "array"),
        (lambda: get(np.array(["a"])), ValueError, "unimplemented array format conversion from format: 1w"),
        (lambda: get(np.int64([0, 1]), type=T.i32()), ValueError, "could not be constructed from the given buffer"),
        (lambda: get(np.arange(2), shape=[3]), ValueError, "could not be constructed from the given buffer"),
        (lambda: get(b"\1\0\1", type=T.bool()), ValueError, "could not be constructed from the given buffer"),
        (lambda: get(b"a", type=T.vector(1, T.i8()), shape=[1]), ValueError, "Shape can only be specified explicitly"),
        (lambda: get(b"a", type=parse("1")), TypeError, "type"),
        (lambda: get([]), ValueError, "Attributes list must be non-empty"),
        (lambda: get([1]), RuntimeError, "Invalid attribute"),
        (
            lambda: get([parse("1"), parse("1.0")]),
            ValueError,
            r"expected=RankedTensorType\(tensor<2xi64>\), but got=F64",
        ),
        (lambda: get([parse("1")], T.i64()), ValueError, r"Expected a static ShapedType .*: Type\(i64\)"),
        (lambda: ir.DenseElementsAttr.get_splat(T.tensor(T.i64()), parse("1")), ValueError, "static ShapedType"),
        (lambda: ir.DenseElementsAttr.get_splat(T.tensor(1, T.i8()), parse("1")), ValueError, "must be equal"),
        (lambda: ir.DenseElementsAttr.get_splat(T.tensor(1, T.i8()), parse("[]")), ValueError, "Illegal element type"),
        (lambda: get(b"ab").get_splat_value(), ValueError, "non-splat"),
        (lambda: parse("dense<1> : tensor<2xi8>")[2], IndexError, "out of bounds element"),
        (lambda: ir.DenseFPElementsAttr(get(b"ab")), ValueError, "Cannot cast"),
        (lambda: ir.DenseResourceElementsAttr.get_from_buffer(b"a", "a", T.i8()), ValueError, "requires a ShapedType"),
    ],
)
def test_refusals(call, error, text):
    with pytest.raises(error, match=text):
        call()


def test_resources():
    def resource(**options):
        source = np.array([1, 2], np.int32)
        return ir.DenseResourceElementsAttr.get_from_buffer(source, "blob", T.tensor(2, T.i32()), **options)

    module = ir.Module.create()
    module.operation.attributes["test.a"] = first = resource()
    module.operation.attributes["test.b"] = resource(alignment=16)
    assert repr(first) == "DenseResourceElementsAttr(dense_resource<blob> : tensor<2xi32>)"
    assert 'blob: "0x040000000100000002000000",\n      blob_1: "0x100000000100000002000000"' in str(module)


def test_differs_resources_go_back_to_numpy():
    source = np.arange(6, dtype=np.float32).reshape(2, 3).T
    made = ir.DenseResourceElementsAttr.get_from_buffer(source, "blob", T.tensor(3, 2, T.f32()))
    np.testing.assert_array_equal(np.asarray(made), source, strict=True)
    with pytest.raises(ValueError, match=r"0 bytes of data, but elements of i16 in \[2\] take 4"):
        np.asarray(parse("dense_resource<absent> : tensor<2xi16>"))


@pytest.mark.parametrize("dtype", ["<i2", ">i2", ">i8", ">f2", ">f4", "<c8", ">c8", ">c16", "?"])
def test_differs_any_layout_and_byte_order(dtype):
    source = (np.arange(600) * (1 + 2j if "c" in dtype else 1)).astype(dtype).reshape(20, 30)
    for view in (source, source.T, source[::-2, 1::3], np.broadcast_to(source[0], (4, 30))):
        np.testing.assert_array_equal(np.asarray(get(view)), view)


def test_differs_other_sources():
    text = ir.Type.parse("vector<1xi8>")
    assert get([ir.StringAttr.get_typed(text, item) for item in "ab"]) == parse(
        'dense<["a", "b"]> : tensor<2xvector<1xi8>>'
    )
    assert str(get((ctypes.c_int32.__ctype_be__ * 2)(1, 2))) == "dense<[1, 2]> : tensor<2xi32>"
    assert str(get(np.array([True, False]), type=T.vector(2, T.bool()))) == "dense<[true, false]> : vector<2xi1>"
    assert get(np.array([2, 0], np.uint8).view(bool)) == get(np.array([True, False]))
    assert str(get(get(b"ab"), type=T.ui8())) == "dense<[97, 98]> : tensor<2xui8>"


def test_differs_ml_dtypes_scalar():
    assert str(get(ml_dtype("bfloat16")(2))) == "dense<2.000000e+00> : tensor<bf16>"


@pytest.mark.parametrize(
    ("dtype", "element"),
    [
        ("bfloat16", "bf16"),
        ("float4_e2m1fn", "f4E2M1FN"),
        ("float6_e2m3fn", "f6E2M3FN"),
        ("float6_e3m2fn", "f6E3M2FN"),
        ("float8_e3m4", "f8E3M4"),
        ("float8_e4m3", "f8E4M3"),
        ("float8_e4m3b11fnuz", "f8E4M3B11FNUZ"),
        ("float8_e4m3fn", "f8E4M3FN"),
        ("float8_e4m3fnuz", "f8E4M3FNUZ"),
        ("float8_e5m2", "f8E5M2"),
        ("float8_e5m2fnuz", "f8E5M2FNUZ"),
        ("float8_e8m0fnu", "f8E8M0FNU"),
        ("int4", "si4"),
        ("uint4", "ui4"),
    ],
)
def test_differs_ml_dtypes(dtype, element):
    items = [1, 2, 4] if "u" in (dtype[0], dtype[-1]) else [1, -2, 4]
    source = np.array(items, ml_dtype(dtype))
    made = get(source, signless=False)
    assert made == parse(f"dense<{items if 'int' in dtype else [float(x) for x in items]}> : tensor<3x{element}>")
    assert (np.asarray(made).dtype, np.asarray(made).tolist()) == (source.dtype, items)


@pytest.mark.parametrize(
    ("call", "error", "text"),
    [
        (lambda: get(np.array([None]), type=T.i64()), ValueError, "Python objects"),
        (lambda: get(b"a", shape=[ir.ShapedType.get_dynamic_size()]), ValueError, "static ShapedType"),
        (lambda: get(b"a", type=ir.IntegerType.get_signless(8, ir.Context())), ValueError, "type belongs to another"),
        (lambda: get([parse("1"), parse("2")], T.tensor(3, T.i64())), ValueError, "has 3 elements, but got 2"),
        (lambda: np.asarray(parse("dense<1> : tensor<2xi128>")), TypeError, "no type for elements of type i128"),
        (lambda: np.asarray(parse('dense<"a"> : tensor<2xvector<1xi8>>')), TypeError, "dense strings"),
        (
            lambda: ir.DenseResourceElementsAttr.get_from_buffer(b"a", "a", T.tensor(1, T.i8()), 3),
            ValueError,
            "alignment must be a power of two",
        ),
    ],
)
def test_differs_in_refusing_what_upstream_leaves_undefined(call, error, text):
    with pytest.raises(error, match=text):
        call()


def test_differs_numpy_is_optional():
    script = """
import array, sys
from mlirkit import ir
with ir.Context() as context:
    made = ir.DenseElementsAttr.get(array.array("i", [1, 2, 3, 4]), shape=[2, 2])
    assert made.__buffer__(0).tolist() == [[1, 2], [3, 4]]
    assert ir.Attribute.parse("dense<0.5> : tensor<2xf32>").__buffer__(0).tolist() == [0.5, 0.5]
    assert ir.AttrBuilder.get("I32ElementsAttr")([[1, 2], [3, 4]], context) == made
    assert list(made.maybe_downcast()) == [1, 2, 3, 4]
assert "numpy" not in sys.modules
"""
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.skipif(sys.version_info < (3, 12), reason="a Python class can be a buffer from 3.12 on")
def test_buffer_protocol():
    view = memoryview(parse("dense<[[1, 2], [3, 4]]> : tensor<2x2xi16>"))
    assert (view.format, view.readonly, view.tolist()) == ("h", True, [[1, 2], [3, 4]])
    with pytest.raises(BufferError):
        memoryview(parse("dense<1.0> : tensor<2xbf16>"))


@pytest.mark.skipif(sys.version_info < (3, 12), reason="a class written in Python is no buffer")
@pytest.mark.parametrize("kind", ["dense", "splat", "resource"])
@pytest.mark.parametrize("export", ["frombuffer", "ndarray", "memoryview"])
def test_exported_memory_lives_as_long_as_what_reads_it(kind, export):
    data = np.full(1 << 18, 7, np.int32) if kind == "splat" else np.arange(1 << 18, dtype=np.int32)
    with ir.Context():
        attribute = ir.DenseElementsAttr.get(data)
        if kind == "resource":
            attribute = ir.DenseResourceElementsAttr.get_from_buffer(data.copy(), "blob", attribute.type)
        read = {
            "frombuffer": lambda source: np.frombuffer(source, np.int32),
            "ndarray": lambda source: np.ndarray(data.shape, np.int32, buffer=source),
            "memoryview": memoryview,
        }[export](attribute)
        del attribute
    gc.collect()
    litter = [np.full_like(data, -1).tobytes() for _ in range(8)]
    assert np.array_equal(read, data), len(litter)
