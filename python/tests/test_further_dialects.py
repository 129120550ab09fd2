"""The hand-written classes of ml_program, pdl and quant, and what builders of the lazy dialects accept."""

import io

import pytest

from mlirkit import ir
from mlirkit.dialects import (
    amx,
    async_dialect,
    func,
    llvm,
    ml_program,
    openacc,
    pdl,
    ptr,
    quant,
    shard,
    smt,
    sparse_tensor,
    spirv,
)

pytestmark = pytest.mark.usefixtures("context")

T = ir.Type.parse


def test_a_model_with_a_global(reference):
    module, i64 = ir.Module.create(), T("i64")
    with ir.InsertionPoint(module.body):
        ml_program.global_("seed", i64, is_mutable=True, sym_visibility="private")
        function = ml_program.FuncOp("next", ([], [i64]))
        with ir.InsertionPoint(function.add_entry_block()):
            ml_program.return_([ml_program.global_load(i64, ["seed"])])
    assert function.type.results == [i64] and not function.is_external
    reference.check("model", str(module))


def test_a_pattern(reference):
    module = ir.Module.create()
    with ir.InsertionPoint(module.body), ir.InsertionPoint(pdl.PatternOp(2, "drop").body):
        kind = pdl.TypeOp(T("f32"))
        value, rest, flags = pdl.OperandOp(kind), pdl.OperandsOp(pdl.TypesOp([T("i1")])), pdl.AttributeOp()
        root = pdl.OperationOp("a.b", [value, rest], {"flags": flags}, [kind])
        pdl.ResultOp(root, 0)
        with ir.InsertionPoint(pdl.RewriteOp(root).add_body()):
            pdl.ReplaceOp(root, with_values=[value])
    assert isinstance(rest.result.type, pdl.PDLType) and rest.result.type.element_type == pdl.ValueType.get()
    assert not pdl.PDLType.isinstance(T("i1"))
    reference.check("pattern", str(module))


def test_plain_values_and_defaults(reference):
    module, i32 = ir.Module.create(), T("i32")
    rows = "#sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>"
    with ir.InsertionPoint(module.body):
        shard.grid("devices", [2, 2])

        @func.FuncOp.from_py_func(T("tensor<4xf32>"), T(f"tensor<4x4xf32, {rows}>"), T("!ptr.ptr<#ptr.generic_space>"))
        def f(dense, sparse, address):
            shard.all_reduce(dense.type, "devices", dense, grid_axes=[1])
            sparse_tensor.positions(sparse, 1)
            smt.int_constant(-5)
            ptr.store(ptr.load(i32, address), address, volatile_=True)

    reference.check("plain", str(module))


@pytest.mark.parametrize("number", [0, -5, 2**63 - 1, 2**63, 2**64 - 1, -(2**63), -(2**63) - 1, 10**30])
def test_integers_of_any_size_keep_their_value(number):
    assert str(smt.int_constant(number).owner).split()[-2:] == ["smt.int.constant", str(number)]
    pointer, wide = T("!ptr.ptr<#ptr.generic_space>"), smt.bv_t(128)
    address, bits = ptr.AddressAttr.get(pointer, number), smt.BitVectorAttr.get(number, wide)
    assert address == ir.Attribute.parse(f"#ptr.address<{number}> : {pointer}") and address.value.value == number
    assert bits == ir.Attribute.parse(f"#smt.bv<{number}> : {wide}") and bits.value.value == number


def test_a_built_number_is_what_its_text_would_be():
    byte, pointer = smt.bv_t(8), T("!ptr.ptr<#ptr.generic_space>")
    for number in (200, -56, ir.IntegerAttr.get(T("i8"), -56), ir.IntegerAttr.get(T("ui8"), 200)):
        assert smt.BitVectorAttr.get(number, byte) == ir.Attribute.parse("#smt.bv<200> : !smt.bv<8>")
    for number in (256, -129):
        with pytest.raises(ir.MLIRError, match="out of range"):
            smt.BitVectorAttr.get(number, byte)
    assert ptr.AddressAttr.get(pointer, ir.IntegerAttr.get(T("ui8"), 200)) == ptr.AddressAttr.get(pointer, 200)


def test_an_optional_integer_is_given_as_an_integer():
    pointer = T("!ptr.ptr<#ptr.generic_space>")
    address = ptr.constant(ptr.NullAttr.get(pointer))
    for alignment, stored in ((8, "[8]"), ([8], "[8]"), ([], "[]"), (None, "[]")):
        assert str(ptr.LoadOp(T("i32"), address, alignment).attributes.get("alignment", "[]")) == stored


def test_an_empty_list_parameter_is_read_back():
    for made in (
        shard.GridAxesArrayAttr.get([]),
        openacc.RoutineInfoAttr.get([]),
        llvm.TBAATypeDescriptorAttr.get("x", []),
    ):
        module, stream = ir.Module.create(), io.BytesIO()
        module.operation.attributes["x.y"] = made
        module.operation.write_bytecode(stream)
        for source in (str(module), stream.getvalue()):
            assert ir.Module.parse(source).operation.attributes["x.y"] == made


def test_a_tile_has_sizes_that_text_can_spell():
    for size in (-1, ir.ShapedType.get_dynamic_size()):
        with pytest.raises(ir.MLIRError, match="static and not negative"):
            amx.TileType.get([size, 4], T("i8"))


def test_an_enum_whose_name_a_builder_has():
    mode = spirv.ExecutionMode("main", spirv.ExecutionModeCase.LocalSize, [1, 1, 1])
    assert mode.execution_mode == ir.Attribute.parse("#spirv.execution_mode<LocalSize>")


def test_async_has_upstreams_module_name(context):
    assert isinstance(T("!async.value<f32>"), async_dialect.ValueType)
    assert context.dialects["async"].AwaitOp is async_dialect.AwaitOp


def test_quantized_types():
    made = quant.UniformQuantizedPerAxisType.get(0, T("i8"), T("f32"), [0.5, 2.0], [3, 0], 1, 0, 255)
    assert made == T("!quant.uniform<u8:f32:1, {0.5:3, 2.0}>")
    assert (made.scales, made.zero_points, made.is_fixed_point) == ([0.5, 2.0], [3, 0], False)
    general = quant.QuantizedType(made)
    assert (general.is_signed, general.storage_type_max, general.storage_type_integral_width) == (False, 255, 8)
    assert quant.QuantizedType(T("!quant.calibrated<f16<0.0:1.0>>")).storage_type is None
    assert quant.QuantizedType.default_minimum_for_integer(True, 4) == -8
    with pytest.raises(ir.MLIRError, match="scale out of expressed type range"):
        quant.UniformQuantizedType.get(1, T("i8"), T("f16"), 1e9, 0, -128, 127)


def test_casts_of_quantized_types():
    element = T("!quant.uniform<i8:f32, 0.5>")
    floats, quantized, stored = (T(f"tensor<2x{item}>") for item in ("f32", element, "i8"))
    assert element.cast_from_expressed_type(floats) == element.cast_from_storage_type(stored) == quantized
    assert (
        element.cast_expressed_to_storage_type(floats) == quant.QuantizedType.cast_to_storage_type(quantized) == stored
    )
    assert quant.QuantizedType.cast_to_expressed_type(element) == T("f32")
    for cast in (element.cast_from_storage_type, quant.QuantizedType.cast_to_storage_type):
        with pytest.raises(TypeError, match="Invalid cast"):
            cast(floats)
