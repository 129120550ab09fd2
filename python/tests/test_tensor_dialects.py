"""Building tosa, sparse_tensor and emitc."""

import pytest

from mlirkit import ir
from mlirkit.dialects import emitc, func, sparse_tensor, tosa

pytestmark = pytest.mark.usefixtures("context")

T = ir.Type.parse
Encoding, Format = sparse_tensor.EncodingAttr, sparse_tensor.LevelFormat


def encoding(body):
    return ir.Attribute.parse(f"#sparse_tensor.encoding<{{map = {body}}}>")


def test_tosa_infers_result_types(reference):
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):

        @func.func(T("tensor<2x6xf32>"))
        def layers(x):
            sizes = tosa.const_shape(T("!tosa.shape<2>"), ir.Attribute.parse("dense<[3, -1]> : tensor<2xindex>"))
            joined = tosa.concat([x, x], 0)
            unknown = tosa.reshape(x, tosa.add_shape(sizes.type, sizes, sizes))
            return tosa.reshape(joined, sizes), tosa.reduce_max(x, 1, nan_mode="IGNORE"), tosa.equal(x, x), unknown

    assert list(map(str, layers.func_op.type.results)) == [
        f"tensor<{text}>" for text in ("3x8xf32", "2x1xf32", "2x6xi1", "?x?xf32")
    ]
    reference.check("tosa", str(module))


def test_a_built_encoding_equals_the_parsed_one():
    levels = [Encoding.build_level_type(Format.compressed, [sparse_tensor.LevelProperty.non_unique]), Format.singleton]
    made = Encoding.get(levels, None, None, 8, 0)
    assert made == encoding("(i, j) -> (i : compressed(nonunique), j : singleton), posWidth = 8")
    assert made.lvl_formats_enum == [Format.compressed, Format.singleton]
    specifier = sparse_tensor.StorageSpecifierType.get(made)
    assert specifier == T(f"!sparse_tensor.storage_specifier<{made}>") and specifier.encoding.pos_width == 0
    with pytest.raises(ir.MLIRError, match="invalid level type"):
        Encoding.get([3])
    with pytest.raises(ir.MLIRError, match="dimension-rank mismatch"):
        ir.RankedTensorType.get([4], T("f32"), made)


def test_blocks_have_their_true_inverse():
    blocks = encoding("(i, j) -> (i floordiv 4 : dense, j : dense, i mod 4 : structured[2, 4])")
    assert isinstance(blocks, Encoding) and (blocks.structured_n, blocks.structured_m) == (2, 4)
    assert str(blocks.lvl_to_dim) == "(d0, d1, d2) -> (d0 * 4 + d2, d1)"


def test_a_c_function(reference):
    module, i32 = ir.Module.create(), T("i32")
    with ir.InsertionPoint(module.body):
        emitc.include("stdint.h", is_standard_include=True)
        function = emitc.FuncOp("twice", ir.TypeAttr.get(ir.FunctionType.get([emitc.PointerType.get(i32)], [i32])))
        body = function.body.blocks.append(emitc.PointerType.get(i32))
        with ir.InsertionPoint(body):
            x = emitc.load(i32, emitc.dereference(emitc.LValueType.get(i32), body.arguments[0]))
            emitc.return_(operand=emitc.add(i32, x, x))
    reference.check("emitc", str(module))
