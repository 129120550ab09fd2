"""Builtin attributes and their builders. See upstream.py for running these on upstream's bindings."""

import math
import struct

import pytest

from mlirkit import ir
from mlirkit.extras import types as T

pytestmark = pytest.mark.usefixtures("context")

parse, parse_type = ir.Attribute.parse, ir.Type.parse


@pytest.mark.parametrize(
    ("make", "name", "text"),
    [
        (lambda: ir.UnitAttr.get(), "UnitAttr", "unit"),
        (lambda: ir.BoolAttr.get(True), "BoolAttr", "true"),
        (lambda: ir.IntegerAttr.get(T.index(), -3), "IntegerAttr", "-3 : index"),
        (lambda: ir.FloatAttr.get(T.f16(), 1.5), "FloatAttr", "1.500000e+00 : f16"),
        (lambda: ir.FloatAttr.get_f32(2), "FloatAttr", "2.000000e+00 : f32"),
        (lambda: ir.FloatAttr.get_f32(1e300), "FloatAttr", "0x7F800000 : f32"),
        (lambda: ir.FloatAttr.get_unchecked(T.f64(), 0.1), "FloatAttr", "1.000000e-01 : f64"),
        (lambda: ir.StringAttr.get("é\n"), "StringAttr", r'"\C3\A9\0A"'),
        (lambda: ir.StringAttr.get(b"\0\xff"), "StringAttr", r'"\00\FF"'),
        (lambda: ir.StringAttr.get("x" * 999), "StringAttr", f'"{"x" * 999}"'),
        (lambda: ir.StringAttr.get_typed(T.i32(), "a"), "StringAttr", '"a" : i32'),
        (lambda: ir.TypeAttr.get(T.f32()), "TypeAttr", "f32"),
        (lambda: ir.ArrayAttr.get([parse("1"), parse("[]")]), "ArrayAttr", "[1, []]"),
        (lambda: ir.DictAttr.get(), "DictAttr", "{}"),
        (lambda: ir.DictAttr.get({"b": parse("unit"), "a": parse("1")}), "DictAttr", "{a = 1 : i64, b}"),
        (lambda: ir.SymbolRefAttr.get(["a", "b c"]), "SymbolRefAttr", '@a::@"b c"'),
        (lambda: ir.FlatSymbolRefAttr.get("a"), "FlatSymbolRefAttr", "@a"),
        (lambda: ir.AffineMapAttr.get(ir.AffineMap.get_identity(1)), "AffineMapAttr", "affine_map<(d0) -> (d0)>"),
        (lambda: ir.IntegerSetAttr.get(ir.IntegerSet.get_empty(0, 0)), "IntegerSetAttr", "affine_set<() : (1 == 0)>"),
        (lambda: ir.StridedLayoutAttr.get(0, [4, 1]), "StridedLayoutAttr", "strided<[4, 1]>"),
        (lambda: ir.StridedLayoutAttr.get_fully_dynamic(1), "StridedLayoutAttr", "strided<[?], offset: ?>"),
        (lambda: ir.DenseBoolArrayAttr.get([1, False]), "DenseBoolArrayAttr", "array<i1: true, false>"),
        (lambda: ir.DenseI8ArrayAttr.get([-128, 127]), "DenseI8ArrayAttr", "array<i8: -128, 127>"),
        (lambda: ir.DenseI16ArrayAttr.get([]), "DenseI16ArrayAttr", "array<i16>"),
        (lambda: ir.DenseI32ArrayAttr.get(range(2)), "DenseI32ArrayAttr", "array<i32: 0, 1>"),
        (lambda: ir.DenseI64ArrayAttr.get((-(2**63),)), "DenseI64ArrayAttr", "array<i64: -9223372036854775808>"),
        (lambda: ir.DenseF32ArrayAttr.get([-1, 1e99]), "DenseF32ArrayAttr", "array<f32: -1.000000e+00, 0x7F800000>"),
        (lambda: ir.DenseF64ArrayAttr.get([-0.0]), "DenseF64ArrayAttr", "array<f64: -0.000000e+00>"),
    ],
)
def test_constructors_agree_with_the_parser(make, name, text):
    assert repr(make()) == repr(make()) == repr(parse(text)) == f"{name}({text})"
    assert make() == parse(text)
    assert hash(make()) == hash(parse(text))


@pytest.mark.parametrize(
    ("text", "value"),
    [("false", False), ("-1 : i8", -1), ("0.25 : bf16", 0.25), ('"é"', "é"), ("@a", "a"), ("@a::@b", ["a", "b"])],
)
def test_values(text, value):
    assert parse(text).value == value
    assert type(parse(text).value) is type(value)


def test_properties():
    assert (int(parse("7")), float(parse("0.5")), bool(parse("false")), bool(parse("0"))) == (7, 0.5, False, True)
    assert parse(r'"\FF"').value_bytes == b"\xff"
    assert repr(parse("i32").value) == "IntegerType(i32)"
    assert (parse("strided<[4, 1], offset: 2>").strides, parse("strided<[], offset: 2>").offset) == ([4, 1], 2)
    types = [str(parse(text).type) for text in ("1 : i8", "true", "1.0", '"a"', '"a" : i8', "[]")]
    assert types == ["i8", "i1", "f64", "none", "i8", "none"]
    assert repr(parse("1").get_named("n")) == "NamedAttribute(n=1 : i64)"


def test_opaque(context):
    context.allow_unregistered_dialects = True
    opaque = ir.OpaqueAttr.get("toy", b"thing", T.i32())
    assert (repr(opaque), opaque.dialect_namespace, opaque.data) == ("OpaqueAttr(#toy.thing : i32)", "toy", b"thing")
    assert opaque.type == T.i32()


@pytest.mark.parametrize(
    ("type", "given", "stored"),
    [("i8", 255, -1), ("i8", 300, 44), ("ui8", -1, 255), ("si8", 255, -1), ("i1", 1, -1), ("i64", -(2**63), -(2**63))],
)
def test_small_integers_wrap_around(type, given, stored):
    assert ir.IntegerAttr.get(parse_type(type), given).value == stored


@pytest.mark.parametrize(
    ("type", "value"),
    [("ui64", 2**64 - 2), ("i128", -1), ("i128", 2**100 + 1), ("si128", -(2**127)), ("ui65", 2**65 - 1), ("i999", -5)],
)
def test_differs_integers_have_any_width(type, value):
    made = ir.IntegerAttr.get(parse_type(type), value)
    assert (made.value, str(made)) == (value, f"{value} : {type}")
    assert made == parse(f"{value} : {type}")


@pytest.mark.parametrize(
    ("type", "value"),
    [("i64", 2**64), ("si64", 2**63), ("index", -(2**63) - 1), ("si128", 2**127), ("ui128", -1), ("i128", 2**128)],
)
def test_differs_wide_integers_have_to_fit(type, value):
    with pytest.raises(TypeError, match=f"does not fit in {type}"):
        ir.IntegerAttr.get(parse_type(type), value)


def test_floats_are_told_apart_by_their_bits():
    patterns = ["0000000000000000", "8000000000000000", "7ff8000000000000", "7ff8000000000001", "fff8000000000000"]
    for pattern in patterns * 2:
        made = ir.FloatAttr.get_f64(*struct.unpack(">d", bytes.fromhex(pattern)))
        assert made == parse(f"0x{pattern} : f64")
        assert struct.pack(">d", made.value).hex() == pattern
    assert math.isnan(ir.FloatAttr.get(T.bf16(), math.nan).value)


def test_arrays_are_sequences():
    array = parse('[1, "two"]')
    assert (len(array), repr(array[1])) == (2, 'StringAttr("two")')
    assert list(array) == [parse("1"), parse('"two"')]
    assert array + [parse("unit")] == parse('[1, "two", unit]')  # noqa: RUF005


@pytest.mark.parametrize(
    ("cls", "values"),
    [
        (ir.DenseBoolArrayAttr, [True, False]),
        (ir.DenseI8ArrayAttr, [-1, 2]),
        (ir.DenseI16ArrayAttr, [-32768, 2]),
        (ir.DenseI32ArrayAttr, [-1, 2**31 - 1]),
        (ir.DenseI64ArrayAttr, [-1, 2**40]),
        (ir.DenseF32ArrayAttr, [-1.5, math.inf]),
        (ir.DenseF64ArrayAttr, [-0.1, 1e300]),
    ],
)
def test_dense_arrays_are_sequences(cls, values):
    array = parse(str(cls.get(values)))
    assert repr(list(array)) == repr([array[0], array[1]]) == repr(values)
    assert (len(array), array + values) == (2, cls.get(values * 2))


def test_dictionaries():
    names = ["b", "é", "a", "ab", "Z", "c"]
    entries = ir.DictAttr.get({name: ir.StringAttr.get(name) for name in names})
    assert [entry.name for entry in entries] == sorted(names)
    assert [entries[name].value for name in names] == names
    assert (len(entries), "ab" in entries, "aa" in entries, entries[0].attr) == (6, True, False, parse('"Z"'))


def test_casts():
    assert repr(ir.IntegerAttr(parse("true"))) == "IntegerAttr(true)"
    assert ir.SymbolRefAttr(parse("@a")).value == ["a"]
    assert repr(ir.Attribute(parse("true")).maybe_downcast()) == "BoolAttr(true)"
    assert type(parse("1 : ui1")) is ir.IntegerAttr


@pytest.mark.parametrize(
    ("call", "error", "text"),
    [
        (lambda: ir.BoolAttr(parse("1")), ValueError, r"Cannot cast attribute to BoolAttr \(from Attribute\(1 : i64"),
        (lambda: ir.FlatSymbolRefAttr(parse("@a::@b")), ValueError, "Cannot cast"),
        (lambda: (ir.IntegerAttr.get(T.i8(), 1), ir.IntegerAttr.get(T.i8(), 1.0)), TypeError, "value"),
        (lambda: ir.IntegerAttr.get(T.i8(), 2**63), TypeError, "value"),
        (lambda: ir.IntegerAttr.get(parse("1"), 1), TypeError, "type"),
        (lambda: ir.FloatAttr.get(T.i32(), 1.0), ir.MLIRError, "error: unknown: expected floating point type"),
        (lambda: ir.FloatAttr.get(T.f32(), "1"), TypeError, "value"),
        (lambda: ir.FloatAttr.get(T.f32(), 10**400), TypeError, "value"),
        (lambda: ir.BoolAttr.get("yes"), TypeError, "value"),
        (lambda: ir.StringAttr.get([]), TypeError, "value"),
        (lambda: ir.TypeAttr.get(parse("1")), TypeError, "value"),
        (lambda: ir.ArrayAttr.get([], 0), TypeError, "context must be a Context"),
        (lambda: ir.StringAttr.get("", 0), TypeError, "context must be a Context"),
        (lambda: ir.TypeAttr.get(T.f32(), 0), TypeError, "context must be a Context"),
        (lambda: ir.SymbolRefAttr.get([]), RuntimeError, "at least one symbol"),
        (lambda: ir.ArrayAttr.get([1]), RuntimeError, "Invalid attribute when attempting to create an ArrayAttribute"),
        (lambda: ir.ArrayAttr.get([None]), RuntimeError, r"Invalid attribute \(None\?\)"),
        (lambda: ir.DictAttr.get({1: parse("1")}), RuntimeError, None),
        (lambda: ir.AffineMapAttr.get(parse("affine_map<() -> ()>")), TypeError, "affine_map"),
        (lambda: ir.DenseI8ArrayAttr.get([128]), TypeError, "values"),
        (lambda: ir.DenseF32ArrayAttr.get(["1"]), TypeError, "values"),
        (lambda: parse("[1]")[1], IndexError, "ArrayAttribute index out of range"),
        (lambda: parse("array<i8>")[0], IndexError, "DenseArray index out of range"),
        (lambda: parse("{a}")["b"], KeyError, "non-existent attribute"),
        (lambda: parse("{a}")[-1], IndexError, "out of bounds attribute"),
    ],
)
def test_refusals(call, error, text):
    with pytest.raises(error, match=text):
        call()


def test_differs_where_upstream_is_undefined():
    assert repr(parse("array<ui8: 1>")) == "Attribute(array<ui8: 1>)"
    assert (parse("[1, 2]")[-1].value, parse("array<i8: 1, 2>")[-2]) == (2, 1)
    assert ir.StringAttr.get(parse(r'"\FF"').value).value_bytes == b"\xff"
    with pytest.raises(ValueError, match="type must be an integer type or index, not f32"):
        ir.IntegerAttr.get(T.f32(), 1)
    with pytest.raises(ValueError, match="item 1 of attributes belongs to another context"):
        ir.ArrayAttr.get([parse("1"), ir.UnitAttr.get(ir.Context())])
    with pytest.raises(ValueError, match="value belongs to another context"):
        ir.TypeAttr.get(T.f32(), ir.Context())


BUILDERS = [
    *[
        (f"{sign}{width}Attr", 0, f"0 : {sign.lower()}{width}")
        for sign in ("I", "SI", "UI")
        for width in (1, 8, 16, 32, 64)
    ],
    *[(f"DenseI{width}ArrayAttr", [1], f"array<i{width}: 1>") for width in (8, 16, 32, 64)],
    *[(f"DenseF{width}ArrayAttr", [1], f"array<f{width}: 1.0>") for width in (32, 64)],
    *[(f"F{width}Attr", 1, f"1.0 : f{width}") for width in (32, 64)],
    *[(f"F{width}ArrayAttr", [1], f"[1.0 : f{width}]") for width in (32, 64)],
    *[(f"I{width}ArrayAttr", [1], f"[1 : i{width}]") for width in (32, 64)],
    ("ArrayAttr", [], "[]"),
    ("BoolAttr", True, "true"),
    ("BoolArrayAttr", [False], "[false]"),
    ("DenseBoolArrayAttr", [True], "array<i1: true>"),
    ("DictionaryAttr", {}, "{}"),
    ("DictArrayAttr", [{}], "[{}]"),
    ("F64ElementsAttr", 2, "dense<2.0> : tensor<f64>"),
    ("FlatSymbolRefAttr", "a", "@a"),
    ("FlatSymbolRefArrayAttr", ["a"], "[@a]"),
    ("I32ElementsAttr", [[1, 2], [3, 4]], "dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>"),
    ("I64ElementsAttr", [], "dense<> : tensor<0xi64>"),
    ("I64SmallVectorArrayAttr", [1], "[1]"),
    ("IndexAttr", 1, "1 : index"),
    ("IndexElementsAttr", (1, 2), "dense<[1, 2]> : tensor<2xindex>"),
    ("IndexListArrayAttr", [[0, 1], [2]], "[[0, 1], [2]]"),
    ("StrAttr", "a", '"a"'),
    ("StrArrayAttr", ["a"], '["a"]'),
    ("SymbolNameAttr", "a", '"a"'),
    ("SymbolRefAttr", "a", "@a"),
    ("SymbolRefArrayAttr", [["a", "b"]], "[@a::@b]"),
    ("UnitAttr", True, "unit"),
]


@pytest.mark.parametrize(("kind", "value", "text"), BUILDERS)
def test_builders_of_plain_values(context, kind, value, text):
    assert ir.AttrBuilder.get(kind)(value, context=context) == parse(text)


def test_builders_of_objects(context):
    empty = ir.AffineMap.get_empty()
    for kind, value, text in [
        ("TypeAttr", T.i8(), "i8"),
        ("MemRefTypeAttr", T.memref(1, T.i8()), "memref<1xi8>"),
        ("TypeArrayAttr", [T.i8()], "[i8]"),
        ("AffineMapAttr", empty, "affine_map<() -> ()>"),
        ("AffineMapArrayAttr", [empty], "[affine_map<() -> ()>]"),
        ("IntegerSetAttr", ir.IntegerSet.get_empty(0, 0), "affine_set<() : (1 == 0)>"),
    ]:
        assert ir.AttrBuilder.get(kind)(value, context=context) == parse(text)
    assert ir.AttrBuilder.get("UnitAttr")(False, context=context) is None
    with pytest.raises(ValueError):
        ir.AttrBuilder.get("I32ElementsAttr")([[1], [2, 3]], context=context)


@pytest.mark.parametrize(("kind", "value", "text"), BUILDERS[-21:])
def test_differs_builders_use_the_context_they_are_given(kind, value, text):
    other = ir.Context()
    assert ir.AttrBuilder.get(kind)(value, context=other) == parse(text, other)


def test_registering_a_builder(context):
    ir.register_attribute_builder("TestShoutAttr", replace=True)(lambda text, context: ir.StringAttr.get(text.upper()))
    assert ir.AttrBuilder.get("TestShoutAttr")("a", context).value == "A"
    with pytest.raises(RuntimeError, match="already registered"):
        ir.register_attribute_builder("TestShoutAttr")(lambda text, context: None)


@pytest.mark.usefixtures("context")
def test_an_attribute_is_equal_however_it_was_made():
    i8, f16 = ir.IntegerType.get_signless(8), ir.F16Type.get()
    groups = [
        [ir.IntegerAttr.get(i8, -1), ir.IntegerAttr.get(i8, 255), ir.Attribute.parse("-1 : i8")],
        [ir.FloatAttr.get(f16, 0.1), ir.FloatAttr.get(f16, 0.09999), ir.Attribute.parse("0.1 : f16")],
        [ir.StringAttr.get("a"), ir.StringAttr.get(b"a"), ir.ArrayAttr.get([ir.StringAttr.get("a")])[0]],
    ]
    for group in groups:
        for attribute in group:
            assert [other == attribute for g in groups for other in g] == [g is group for g in groups for _ in g]
    assert len({attribute for group in groups for attribute in group}) == len(groups)
