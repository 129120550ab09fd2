"""spirv and the dialects of processors, from their generated builders."""

import pytest

from mlirkit import ir
from mlirkit.dialects import amx, arm_sme, func, spirv

pytestmark = pytest.mark.usefixtures("context")

T, A = ir.Type.parse, ir.Attribute.parse


def test_a_shader(reference):
    module, f32, pointer = ir.Module.create(), T("f32"), T("!spirv.ptr<f32, Workgroup>")
    with ir.InsertionPoint(module.body):
        shader = spirv.ModuleOp(spirv.AddressingModel.Logical, spirv.MemoryModel.GLSL450)
    with ir.InsertionPoint(shader.regions[0].blocks.append()):
        spirv.GlobalVariableOp(pointer, "shared")
        main = spirv.FuncOp(T("() -> ()"), "main", spirv.FunctionControl.Inline)
        spirv.EntryPointOp(spirv.ExecutionModel.GLCompute, "main", ["shared"])
    with ir.InsertionPoint(main.body.blocks.append()):
        address = spirv.AddressOfOp(pointer, "shared")
        value = spirv.LoadOp(f32, address, memory_access=spirv.MemoryAccess.Aligned, alignment=4)
        spirv.StoreOp(address, spirv.FMulOp(value, spirv.ConstantOp(f32, A("2.0 : f32"))))
        spirv.ReturnOp()
    reference.check("shader", str(module))


def test_tiles(reference):
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):

        @func.FuncOp.from_py_func(T("vector<[4]xf32>"))
        def tiles(row):
            return arm_sme.OuterProductOp(row, row).result, amx.TileZeroOp(T("!amx.tile<4x16xi8>")).result

    reference.check("tiles", str(module))


def test_spirv_types_from_their_parts():
    array = spirv.ArrayType.get(T("f32"), 4, stride=16)
    assert spirv.PointerType.get(array, spirv.StorageClass.Input) == T(
        "!spirv.ptr<!spirv.array<4 x f32, stride=16>, Input>"
    )
    with pytest.raises(ir.MLIRError, match="cannot use 'index' to compose"):
        spirv.ArrayType.get(T("index"), 4)


@pytest.mark.parametrize(
    "parts, error",
    [
        ({"offsets": [0, 4]}, "must be given for all members"),
        ({"member_decorations": ["[#spirv.decoration<Flat>, unit, 1]"]}, "index of a member"),
        ({"decorations": ["[1, unit]"]}, "for a struct that has members"),
        ({"decorations": ["[#spirv.decoration<Flat>, unit]", "[#spirv.decoration<Block>, unit]"]}, "in the order"),
        ({"identifier": "named"}, "not among its parameters"),
        ({"identifier": "a b", "members": []}, "bare identifier"),
    ],
)
def test_a_struct_that_no_text_could_give(parts, error):
    given = {name: [A(item) for item in part] if "decorations" in name else part for name, part in parts.items()}
    with pytest.raises(ir.MLIRError, match=error):
        spirv.StructType.get(**{"members": [T("f32")], **given})
