"""Builtin types. See upstream.py for running these on upstream's bindings."""

import gc
import weakref

import pytest

from mlirkit import ir
from mlirkit.extras import types as T

pytestmark = pytest.mark.usefixtures("context")

DYNAMIC = -(2**63)
parse, attr = ir.Type.parse, ir.Attribute.parse

FLOATS = [
    (ir.Float4E2M1FNType, "f4E2M1FN", 4),
    (ir.Float6E2M3FNType, "f6E2M3FN", 6),
    (ir.Float6E3M2FNType, "f6E3M2FN", 6),
    (ir.Float8E3M4Type, "f8E3M4", 8),
    (ir.Float8E4M3Type, "f8E4M3", 8),
    (ir.Float8E4M3FNType, "f8E4M3FN", 8),
    (ir.Float8E4M3FNUZType, "f8E4M3FNUZ", 8),
    (ir.Float8E4M3B11FNUZType, "f8E4M3B11FNUZ", 8),
    (ir.Float8E5M2Type, "f8E5M2", 8),
    (ir.Float8E5M2FNUZType, "f8E5M2FNUZ", 8),
    (ir.Float8E8M0FNUType, "f8E8M0FNU", 8),
    (ir.BF16Type, "bf16", 16),
    (ir.F16Type, "f16", 16),
    (ir.FloatTF32Type, "tf32", 19),
    (ir.F32Type, "f32", 32),
    (ir.F64Type, "f64", 64),
]


@pytest.mark.parametrize(("cls", "text", "width"), FLOATS)
def test_float_types(cls, text, width):
    assert repr(cls.get()) == repr(parse(text)) == f"{cls.__name__}({text})"
    assert cls.get() == parse(text)
    assert isinstance(cls.get(), ir.FloatType)
    assert (cls.get().width, cls.type_name) == (width, f"builtin.{text}")


@pytest.mark.parametrize(
    ("make", "name", "text"),
    [
        (lambda: ir.IntegerType.get_signless(32), "IntegerType", "i32"),
        (lambda: ir.IntegerType.get_signed(width=0), "IntegerType", "si0"),
        (lambda: ir.IntegerType.get_unsigned(128), "IntegerType", "ui128"),
        (lambda: ir.IntegerType.get(8, ir.IntegerType.SIGNED), "IntegerType", "si8"),
        (lambda: ir.IndexType.get(), "IndexType", "index"),
        (lambda: ir.NoneType.get(), "NoneType", "none"),
        (lambda: T.complex(T.i16()), "ComplexType", "complex<i16>"),
        (lambda: T.tuple(), "TupleType", "tuple<>"),
        (lambda: T.tuple(T.bool(), T.ui8()), "TupleType", "tuple<i1, ui8>"),
        (lambda: T.function(inputs=[T.si64(), T.f16()], results=[]), "FunctionType", "(si64, f16) -> ()"),
        (lambda: T.vector(2, 3, T.f32()), "VectorType", "vector<2x3xf32>"),
        (lambda: T.vector(2, 3, T.f32(), scalable=[False, True]), "VectorType", "vector<2x[3]xf32>"),
        (lambda: T.vector(2, 3, element_type=T.f32(), scalable_dims=[0]), "VectorType", "vector<[2]x3xf32>"),
        (lambda: ir.VectorType.get_unchecked([], T.index()), "VectorType", "vector<index>"),
        (lambda: T.tensor(2, DYNAMIC, T.bf16()), "RankedTensorType", "tensor<2x?xbf16>"),
        (lambda: T.tensor(2, T.i8(), encoding="e"), "RankedTensorType", 'tensor<2xi8, "e">'),
        (lambda: ir.RankedTensorType.get(range(2), T.f64()), "RankedTensorType", "tensor<0x1xf64>"),
        (lambda: T.tensor(T.f32()), "UnrankedTensorType", "tensor<*xf32>"),
        (lambda: ir.MemRefType.get([], T.f32()), "MemRefType", "memref<f32>"),
        (lambda: T.memref(2, T.f32(), memory_space=0), "MemRefType", "memref<2xf32>"),
        (
            lambda: T.memref(2, T.f32(), memory_space=3, layout=ir.StridedLayoutAttr.get(1, [2])),
            "MemRefType",
            "memref<2xf32, strided<[2], offset: 1>, 3>",
        ),
        (lambda: T.memref(T.f32(), memory_space=1), "UnrankedMemRefType", "memref<*xf32, 1>"),
    ],
)
def test_constructors_agree_with_the_parser(make, name, text):
    assert repr(make()) == repr(make()) == repr(parse(text)) == f"{name}({text})"
    assert make() == parse(text)
    assert hash(make()) == hash(parse(text))


def test_integer_properties():
    found = [(t.width, t.is_signless, t.is_signed, t.is_unsigned) for t in (T.i8(), T.si16(), T.ui32())]
    assert found == [(8, True, False, False), (16, False, True, False), (32, False, False, True)]
    assert T.ui8().signedness is ir.IntegerType.Signedness.UNSIGNED
    assert repr(ir.IntegerType.SIGNLESS) == "Signedness.SIGNLESS"


def test_parts_come_back_as_their_own_classes():
    function = parse("(i1, complex<f32>) -> tuple<index, none>")
    assert repr(function.inputs) == "[IntegerType(i1), ComplexType(complex<f32>)]"
    assert repr(function.inputs[1].element_type) == "F32Type(f32)"
    (result,) = function.results
    assert (result.num_types, repr(result.get_type(1))) == (2, "NoneType(none)")


def test_opaque(context):
    context.allow_unregistered_dialects = True
    opaque = T.opaque("toy", "thing<1>")
    assert (repr(opaque), opaque.dialect_namespace, opaque.data) == ("OpaqueType(!toy.thing<1>)", "toy", "thing<1>")
    assert opaque == parse("!toy.thing<1>")


def test_shapes():
    tensor, vector, unranked = parse('tensor<2x?xf32, "e">'), parse("vector<2x[3]xi8>"), parse("memref<*xf32>")
    assert (tensor.shape, tensor.rank, tensor.has_rank, tensor.has_static_shape) == ([2, DYNAMIC], 2, True, False)
    assert (tensor.is_dynamic_dim(1), tensor.is_static_dim(1), tensor.get_dim_size(0)) == (True, False, 2)
    assert (repr(tensor.encoding), parse("tensor<f32>").encoding) == ('StringAttr("e")', None)
    assert (vector.shape, vector.scalable, vector.scalable_dims) == ([2, 3], True, [False, True])
    assert (unranked.has_rank, unranked.has_static_shape, unranked.memory_space) == (False, False, None)
    assert ir.ShapedType.get_dynamic_size() == ir.ShapedType.get_dynamic_stride_or_offset() == DYNAMIC
    assert (ir.ShapedType.is_dynamic_size(DYNAMIC), ir.ShapedType.is_static_size(-1)) == (True, True)
    assert (tensor.is_dynamic_stride_or_offset(DYNAMIC), tensor.is_static_stride_or_offset(DYNAMIC)) == (True, False)
    with pytest.raises(ValueError, match="requires that the type has a rank"):
        _ = unranked.shape


@pytest.mark.parametrize(
    ("text", "layout", "as_map", "strides"),
    [
        ("2x?xf32", "affine_map<(d0, d1) -> (d0, d1)>", "(d0, d1) -> (d0, d1)", ([DYNAMIC, 1], 0)),
        ("f32", "affine_map<() -> ()>", "() -> ()", ([], 0)),
        (
            "2x4xf32, strided<[?, 1], offset: 3>",
            "strided<[?, 1], offset: 3>",
            "(d0, d1)[s0] -> (d0 * s0 + d1 + 3)",
            ([DYNAMIC, 1], 3),
        ),
        ("2xf32, affine_map<(i) -> (i * 4 + 1)>", "affine_map<(d0) -> (d0 * 4 + 1)>", "(d0) -> (d0 * 4 + 1)", ([4], 1)),
    ],
)
def test_memref_layouts(text, layout, as_map, strides):
    memref = parse(f"memref<{text}>")
    assert (str(memref.layout), str(memref.affine_map), memref.get_strides_and_offset()) == (layout, as_map, strides)
    assert ir.MemRefType.get(memref.shape, memref.element_type, memref.layout) == memref


def test_casts():
    assert repr(ir.Type(cast_from_type=T.i32())) == "Type(i32)"
    assert repr(ir.ShapedType(parse("tensor<f32>"))) == "ShapedType(tensor<f32>)"
    assert repr(ir.FloatType(T.f32()).maybe_downcast()) == "F32Type(f32)"
    assert T.i32() != T.f32() and T.i32() != "i32" and T.i32() != ir.IntegerType.get_signless(32, ir.Context())


@pytest.mark.parametrize(
    ("call", "error", "text"),
    [
        (lambda: ir.IntegerType(T.f32()), ValueError, r"Cannot cast type to IntegerType \(from Type\(f32\)\)"),
        (lambda: ir.F16Type(T.f32()), ValueError, "Cannot cast type to F16Type"),
        (lambda: ir.IntegerType(attr("1")), TypeError, None),
        (lambda: T.i(-1), TypeError, "width"),
        (lambda: (T.i(32), T.i(32.0)), TypeError, "width"),
        (lambda: ir.F32Type.get("context"), TypeError, "context"),
        (lambda: T.complex(T.index()), ValueError, r"invalid 'Type\(index\)' and expected floating point or integer"),
        (lambda: T.vector(0, T.f32()), ir.MLIRError, "vector types must have positive constant sizes but got 0"),
        (lambda: T.vector(2, T.none()), ir.MLIRError, "failed to verify 'elementType'"),
        (lambda: T.vector(2, T.f32(), scalable=[]), ValueError, r"Expected len\(scalable\) == len\(shape\)"),
        (lambda: T.vector(2, T.f32(), scalable_dims=[1]), ValueError, "Scalable dimension index out of bounds"),
        (lambda: T.vector(2, T.f32(), scalable=[True], scalable_dims=[0]), ValueError, "mutually exclusive"),
        (lambda: T.tensor(-1, T.f32()), ir.MLIRError, "Invalid type:\nerror: unknown: invalid tensor dimension size"),
        (lambda: T.tensor(2**63, T.f32()), TypeError, "shape"),
        (lambda: T.tensor(T.none()), ir.MLIRError, "invalid tensor element type: 'none'"),
        (lambda: T.tensor(2, 3), ValueError, "element type"),
        (lambda: T.tensor(T.f32(), encoding="e"), ValueError, "does not support encoding"),
        (lambda: (T.memref(2, T.f32()), T.memref(2.0, T.f32())), TypeError, "shape"),
        (lambda: ir.MemRefType.get([2], attr("1")), TypeError, "element_type"),
        (lambda: ir.MemRefType.get([2], T.f32(), memory_space=1), TypeError, "memory_space"),
        (lambda: T.memref(2, T.none()), ir.MLIRError, "invalid memref element type"),
        (lambda: ir.MemRefType.get([2], T.f32(), attr("strided<[1, 1]>")), ir.MLIRError, "number of strides"),
        (lambda: ir.MemRefType.get([-2], T.f32(), loc=ir.Location.file("a", 1, 2)), ir.MLIRError, 'error: "a":1:2: '),
        (
            lambda: parse("memref<2xf32, affine_map<(i) -> (i mod 2)>>").get_strides_and_offset(),
            RuntimeError,
            "strides",
        ),
        (lambda: ir.FunctionType.get([1], []), TypeError, "inputs"),
        (lambda: parse("tensor<"), ir.MLIRError, "Unable to parse type"),
    ],
)
def test_refusals(call, error, text):
    with pytest.raises(error, match=text):
        call()
    assert str(T.tensor(7, T.f32())) == "tensor<7xf32>"


def test_differs_isinstance_of_llvm_19():
    assert ir.FloatType.isinstance(T.f32()) and ir.ShapedType.isinstance(ir.Type(parse("vector<1xi1>")))
    assert not ir.F16Type.isinstance(T.f32())
    assert (type(parse("f80")), parse("f80").width) == (ir.FloatType, 80)


@pytest.mark.parametrize(
    ("call", "error", "text"),
    [
        (lambda: parse("tensor<2xf32>").get_dim_size(1), IndexError, "out of range"),
        (lambda: parse("tuple<>").get_type(0), IndexError, "out of range"),
        (lambda: T.i(1 << 24), ir.MLIRError, "limited to 16777215 bits"),
        (lambda: ir.MemRefType.get([2], T.f32(), attr("1")), ir.MLIRError, "expected a memref layout"),
        (lambda: ir.VectorType.get_unchecked([0], T.f32()), ir.MLIRError, "positive constant sizes"),
        (lambda: ir.FunctionType.get([], [ir.F32Type.get(ir.Context())]), ValueError, "of results belongs to another"),
        (lambda: ir.RankedTensorType.get([], T.f32(), ir.UnitAttr.get(ir.Context())), ValueError, "encoding belongs"),
        (lambda: ir.MemRefType.get([], T.f32(), loc=ir.Location.unknown(ir.Context())), ValueError, "loc belongs"),
    ],
)
def test_differs_in_refusing_what_upstream_leaves_undefined(call, error, text):
    with pytest.raises(error, match=text):
        call()


def test_differs_nesting_is_bounded():
    nested = T.i32()
    with pytest.raises(RuntimeError, match="nest"):
        for _ in range(1000):
            nested = T.tuple(nested)
    assert str(nested).startswith("tuple<tuple<")


def test_differs_repeated_calls_stay_in_python(context, monkeypatch):
    def build():
        f32, i32 = T.f32(), T.i32()
        scalars = [ir.IntegerAttr.get(i32, 1), ir.FloatAttr.get(f32, 0.0), ir.StringAttr.get("s")]
        return [*scalars, T.index(), ir.MemRefType.get([2, 3], f32), ir.RankedTensorType.get((2, 3), f32)]

    first = build()
    monkeypatch.setattr(context, "_send", None)
    assert build() == first


def test_differs_a_context_goes_without_the_cycle_collector():
    gc.disable()
    try:
        with ir.Context() as context:
            memref = T.memref(2, T.f32())
            ir.DictAttr.get({"a": ir.FloatAttr.get_f32(1), "b": memref.layout})
            (ir.AffineDimExpr.get(0) + 1).compose(memref.affine_map)
        watched = weakref.ref(context)
        del context
        assert str(memref) == "memref<2xf32>"
        del memref
        assert watched() is None
    finally:
        gc.enable()
