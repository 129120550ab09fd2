"""The classes of the types and attributes that dialects define."""

import importlib
import inspect
import sys
import types

import pytest

from mlirkit import ir
from mlirkit._ir.build import defined
from mlirkit._ir.runtime import protocol
from mlirkit._releases import package_of
from mlirkit.dialects import arith, gpu, llvm, nvgpu, nvvm, rocdl, xegpu


def generated_classes():
    for release, own in protocol.OWN_DIALECTS.items():
        for dialect in sorted(protocol.DIALECTS if release == 22 else own):
            name = f"{package_of(release)}.dialects._{dialect}_defs_gen"
            if importlib.util.find_spec(name) and (module := importlib.import_module(name)).__name__ == name:
                yield from ((release, dialect, getattr(module, cls)) for cls in module.__all__)


CLASSES = list(generated_classes())
FILE = '#llvm.di_file<"a.c" in "/src">'
BASIC = '#llvm.di_basic_type<name = "int">'
STORAGE = {"flags": 1, "storage_type": "i8", "storage_type_max": 100}

# Text for a parameter by its storage class or, failing that, by its name.
SAMPLES = {
    "ArrayAttr": "[]",
    "BoolAttr": "true",
    "DenseI32ArrayAttr": "array<i32: 1>",
    "DictionaryAttr": "{block = [8]}",
    "DistinctAttr": "distinct[0]<>",
    "FlatSymbolRefAttr": "@name",
    "FloatAttr": "2.0 : f32",
    "IntegerAttr": "4 : i32",
    "StringAttr": '"text"',
    "SymbolRefAttr": "@outer::@name",
    "TypeAttr": "i8",
    "MemRefType": "memref<64x64xf16, 3>",
    "VectorType": "vector<64x64xf32>",
    "scope": FILE,
    "entity": FILE,
    "type_": BASIC,
    "type_desc": '#llvm.tbaa_root<id = "root">',
    "target": "#nvvm.target",
    "index_type": "i32",
}

# What verifiers and syntax ask for beyond the kinds of the parameters. Text is parsed for a type or an attribute.
SPECIAL = {
    "complex.number": {"type": "complex<f32>"},
    "dlti.dl_spec": {"entries": ['#dlti.dl_entry<"key", 1>']},
    "dlti.map": {"entries": ['#dlti.dl_entry<"key", 1>']},
    "dlti.target_device_spec": {"entries": ['#dlti.dl_entry<"key", 1>']},
    "dlti.target_system_spec": {"entries": ['#dlti.dl_entry<"CPU", #dlti.target_device_spec<"key" = 1>>']},
    "gpu.mma_matrix": {"shape": [16, 16], "operand": "AOp"},
    "llvm.constant_range": {"lower": "1 : i32", "upper": "4 : i32"},
    "llvm.mlir.module_flag": {"value": "1 : i32"},
    "pdl.range": {"element_type": "!pdl.value"},
    "ptr.address": {"type": "!ptr.ptr<#ptr.generic_space>", "value": "1"},
    "ptr.null": {"type": "!ptr.ptr<#ptr.generic_space>"},
    "ptr.ptr": {"memory_space": "#ptr.generic_space"},
    "ptr.ptr_metadata": {"type": "memref<f32>"},
    "ptr.spec": {"size": 64, "abi": 32, "preferred": 64, "index": 16},
    "quant.any": STORAGE,
    "quant.calibrated": {"min": "1.0", "max": "2.0"},
    "quant.uniform": {**STORAGE, "scale": "0.5"},
    "quant.uniform_per_axis": {**STORAGE, "scales": ["0.5"]},
    "quant.uniform_sub_channel": {
        **STORAGE,
        "scales": "dense<0.5> : tensor<1xf32>",
        "zero_points": "dense<1> : tensor<1xi8>",
    },
    "shard.axisarray": {"axes": ["array<i16: 0>"]},
    "smt.array": {"domain_type": "!smt.int", "range_type": "!smt.bool"},
    "smt.bv": {"value": "1", "type": "!smt.bv<8>"},
    "smt.func": {"domain_types": ["!smt.int"], "range_type": "!smt.bool"},
    "smt.sort": {"sort_params": ["!smt.int"]},
    "wasmssa.tabletype": {"reference": "!wasmssa.funcref", "limit": "!wasmssa<limit[1:]>"},
    "sparse_tensor.encoding": {"lvl_types": [1 << 16]},
    "sparse_tensor.iter_space": {"lo_lvl": 0},
    "sparse_tensor.iterator": {"lo_lvl": 0},
    "spirv.coopmatrix": {"shape": [8, 8]},
    "spirv.matrix": {"column_type": "vector<2xf32>"},
    "spirv.sampled_image": {
        "image_type": "!spirv.image<i32, Cube, IsDepth, Arrayed, MultiSampled, SamplerUnknown, R32i>"
    },
    "transform.param": {"type": "i32"},
    "xegpu.layout": {"inst_data": "array<i32: 8>"},
    "xegpu.range": {"start": "1", "end": "4"},
    "xegpu.slice": {"parent": "#xegpu.layout<inst_data = [8, 16]>", "dims": "array<i64: 0>"},
}


def sample(cls, parameter, classes):
    text = SPECIAL.get(cls._NAME, {}).get(parameter.name)
    parse = {"type": ir.Type.parse, "attr": ir.Attribute.parse, "bigint": ir.Attribute.parse}.get(parameter.kind)
    if text is not None:
        return text if parse is None else [*map(parse, text)] if parameter.is_list else parse(text)
    if parameter.kind == "attr" and parameter.storage in classes:
        item = build(classes[parameter.storage], classes)[0]
    elif parse:
        fallback = "f32" if parameter.kind == "type" else '"text"'
        item = parse(SAMPLES.get(parameter.storage) or SAMPLES.get(parameter.name, fallback))
    elif parameter.cases:
        item = list(parameter.cases)[-1]
    else:
        item = {"int": 2, "bool": True, "string": "text", "affine_map": ir.AffineMap.get_identity(1)}[parameter.kind]
    return [item] if parameter.is_list else item


def build(cls, classes):
    wanted = [p for p in cls._PARAMETERS if not p.optional or p.name in SPECIAL.get(cls._NAME, ())]
    arguments = {p.name: sample(cls, p, classes) for p in wanted}
    return cls.get(**arguments), arguments


@pytest.mark.parametrize(("release", "dialect", "cls"), CLASSES, ids=[f"{r}-{d}.{c.__name__}" for r, d, c in CLASSES])
def test_every_class_builds_and_reads_back(release, dialect, cls):
    package = package_of(release)
    module = importlib.import_module(f"{package}.dialects.{protocol.MODULES.get(dialect, dialect)}")
    public = getattr(module, cls.__name__)
    assert issubclass(public, cls)
    with importlib.import_module(f"{package}.ir").Context() as context:
        classes = {c._NAME: c for *_, c in CLASSES if c._is_for(context) and issubclass(c, ir.Attribute)}
        made, arguments = build(cls, classes)
        read = {p.name: p.__get__(made) for p in cls._PARAMETERS}
        if cls._NAME != "sparse_tensor.storage_specifier":  # which keeps only a part of its encoding
            assert {name: read[name] for name in arguments} == arguments
        assert cls.get(**read) == made
        base = ir.Type if issubclass(cls, ir.Type) else ir.Attribute
        assert isinstance(base(made).maybe_downcast(), public)
        assert made.typeid == cls.static_typeid
        assert [other for *_, other in CLASSES if issubclass(other, base) and other.isinstance(made)] == [cls]
        if cls._NAME != "llvm.di_expression_elem":  # which has no text of its own, upstream too
            parsed = base.parse(str(made))
            assert isinstance(parsed, public)
            assert parsed == made or "distinct" in str(made)
        signature = inspect.signature(cls.get).parameters
        assert list(signature) == [*read, "context"]
        for name, slot in signature.items():
            if name in read and name not in arguments and slot.default is not None:
                assert read[name] == (list(slot.default) if slot.default == () else slot.default)
        for p in cls._PARAMETERS:
            assert defined.python_name(p.name, p.kind, base is ir.Type) == p.name


ODD_ATTRIBUTES = """unit; 1 : i1; -1; 1 : index; 18446744073709551615 : ui64; 1.0; ""; "a b"; "t" : i32;
@a; @a::@b; i32; []; [[1]]; ["x"]; {}; {a}; {"a b"}; array<i32>; array<i32: -1>; array<i64: 1>;
dense<1> : tensor<1xi32>; #gpu<dim x>; loc(unknown)"""
ODD_TYPES = "i1; f32; index; none; (i32) -> i32; tuple<>; vector<2xf32>; tensor<?xf32>; memref<2xf32>; !llvm.void"


def odd_values(parameter):
    if parameter.kind in ("attr", "bigint"):
        values = [*map(ir.Attribute.parse, ODD_ATTRIBUTES.split(";"))]
    elif parameter.kind == "type":
        values = [*map(ir.Type.parse, ODD_TYPES.split(";"))]
    elif parameter.cases:
        values = [0, *parameter.cases.__members__.values()]
    else:
        values = {
            "int": [0, 1, -1, 2**31 - 1, -(2**31), 2**32 - 1, 2**63 - 1, -(2**63), 2**64 - 1],
            "bool": [True, False],
            "string": ["", "a b", '"', "\n", "\0", "é", "1"],
            "affine_map": [ir.AffineMap.get_empty(), ir.AffineMap.get_identity(2)],
        }[parameter.kind]
    if parameter.is_list:
        values = [[], *([value] * count for value in values for count in (1, 2))]
    return values + [None] * parameter.optional


@pytest.mark.parametrize("release", sorted({release for release, _, cls in CLASSES if cls._PARAMETERS}))
def test_whatever_get_accepts_reads_back(release):
    accepted = 0
    with importlib.import_module(f"{package_of(release)}.ir").Context() as context:
        classes = {c._NAME: c for *_, c in CLASSES if c._is_for(context) and issubclass(c, ir.Attribute)}
        for cls in (c for r, _, c in CLASSES if r == release):
            usual, base = build(cls, classes)[1], ir.Type if issubclass(cls, ir.Type) else ir.Attribute
            for name, value in ((p.name, value) for p in cls._PARAMETERS for value in odd_values(p)):
                try:
                    made = cls.get(**usual | {name: value})
                except (TypeError, ValueError, ir.MLIRError):
                    continue
                if cls._NAME == "llvm.di_expression_elem":
                    made = classes["llvm.di_expression"].get([made])
                assert base.parse(str(made)) == made or "distinct" in str(made), (cls, name, value)
                accepted += 1
    assert accepted


@pytest.fixture
def context():
    with ir.Context() as context, ir.Location.unknown():
        yield context


def test_plain_values_stand_for_attributes(context):
    made = {
        rocdl.ROCDLTargetAttr.get(3, chip="gfx942", flags={"fast": ir.UnitAttr.get()}): (
            '#rocdl.target<O = 3, chip = "gfx942", flags = {fast}>'
        ),
        xegpu.LayoutAttr.get(inst_data=[8, 16]): "#xegpu.layout<inst_data = [8, 16]>",
        xegpu.BlockTensorDescAttr.get("slm", 2, False): (
            "#xegpu.block_tdesc_attr<memory_space = slm, array_length = 2 : i64, boundary_check = false>"
        ),
        arith.FastMathFlagsAttr.get("nnan,ninf"): "#arith.fastmath<nnan,ninf>",
        gpu.DimensionAttr.get(1): "#gpu<dim y>",
        gpu.GPUMappingMaskAttr.get(2**64 - 1): "#gpu.mask<18446744073709551615>",
        llvm.TargetFeaturesAttr.get(["+sse"]): '#llvm.target_features<["+sse"]>',
    }
    for attribute, text in made.items():
        assert attribute == ir.Attribute.parse(text)
    assert ir.Attribute.parse("#gpu.mask<18446744073709551615>").mask == 2**64 - 1
    assert repr(gpu.DimensionAttr.get("x")) == "Attribute(#gpu<dim x>)"
    descriptor = nvgpu.TensorMapDescriptorType.get(ir.Type.parse("memref<8xf16, 3>"), 1, 0, 0, 0)
    assert descriptor.swizzle is nvgpu.TensorMapSwizzleKind.SWIZZLE_32B


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: nvvm.MMAShapeAttr.get(1, 2), TypeError, "'k'"),
        (lambda: nvvm.MMAShapeAttr.get(1, 2, None), TypeError, "parameter 'k' of nvvm.shape cannot be None"),
        (lambda: nvvm.MMAShapeAttr.get(1, 2, 1.0), TypeError, "'k' of nvvm.shape must be an integer"),
        (lambda: nvvm.MMAShapeAttr.get(1, 2, 2**31), ValueError, "between -2147483648 and 2147483647"),
        (lambda: gpu.DimensionAttr.get(3), ValueError, "3 is not a valid Dimension"),
        (lambda: gpu.DimensionAttr.get("w"), ValueError, "'w' is not a valid Dimension"),
        (lambda: gpu.DimensionAttr.get(gpu.AddressSpace.Global), TypeError, "must be a Dimension, not AddressSpace"),
        (lambda: arith.FastMathFlagsAttr.get(1 << 20), ValueError, "parameter 'value' of arith.fastmath"),
        (lambda: xegpu.LayoutAttr.get(inst_data="8"), TypeError, "must be a DenseI32ArrayAttr"),
        (lambda: xegpu.LayoutAttr.get(inst_data=ir.UnitAttr.get()), ValueError, "'inst_data' of xegpu.layout"),
        (lambda: nvvm.NVVMTargetAttr.get(9), ir.MLIRError, "optimization level"),
        (lambda: llvm.LLVMArrayType.get(ir.F32Type.get(ir.Context()), 1, ir.Context.current), ValueError, "another"),
        (lambda: llvm.StructType.get_literal([]).set_body([]), ValueError, "only an identified struct"),
        (lambda: gpu.DimensionAttr(ir.UnitAttr.get()), ValueError, "Cannot cast attribute to DimensionAttr"),
        (lambda: setattr(gpu.DimensionAttr.get(0), "value", 1), AttributeError, "immutable"),
    ],
)
def test_bad_arguments_are_refused(context, call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_the_bounds_of_a_constant_range_may_be_unsigned(context):
    assert str(llvm.ConstantRangeAttr.get(-5, 2**64 - 2)) == "#llvm.constant_range<i64, -5, -2>"


def test_a_class_serves_its_own_release_only():
    from mlirkit.llvm23 import ir as ir23
    from mlirkit.llvm23.dialects import nvvm as nvvm23

    with ir23.Context():
        assert type(ir.Attribute.parse("#nvvm.shape<m = 1, n = 2, k = 3>")) is nvvm23.MMAShapeAttr
        with pytest.raises(ValueError, match=r"both from mlirkit\.llvm23"):
            nvvm.MMAShapeAttr.get(1, 2, 3)


def test_a_class_can_be_made_while_running(context, monkeypatch):
    monkeypatch.setitem(defined.classes_of, "llvm.func", list(defined.classes_of["llvm.func"]))
    earlier = ir.Type.parse("!llvm.func<i8 (f32)>")
    parameters = {
        "returnType": defined.Parameter("type"),
        "params": defined.Parameter("type", is_list=True, optional=True),
        "varArg": defined.Parameter("bool"),
    }
    cls = defined.define("llvm.func", "Signature", parameters, is_type=True, module=__name__)
    assert str(inspect.signature(cls.get)) == "(return_type, params=None, *, var_arg, context=None)"
    made = cls.get(ir.Type.parse("i8"), [ir.F32Type.get()], var_arg=False)
    assert (made, made.params, made.var_arg, cls.type_name) == (earlier, [ir.F32Type.get()], False, "llvm.func")
    assert type(earlier.maybe_downcast()) is cls


ENUM_MODULE = """
import enum
from mlirkit.ir import StringAttr, register_attribute_builder

class Axis(enum.IntEnum):
    up = 0

@register_attribute_builder("GPU_DimensionAttr")
def _gpu_dimensionattr(x, context):
    return StringAttr.get(f"{__name__} {int(x)}", context)
"""


def test_generated_builders_that_share_a_key_keep_apart(context, monkeypatch):
    monkeypatch.setitem(defined.attribute_builders, "GPU_DimensionAttr", ir.AttrBuilder.get("GPU_DimensionAttr"))
    first, second = types.ModuleType("_a_enum_gen"), types.ModuleType("_b_enum_gen")
    for module in (first, second):
        monkeypatch.setitem(sys.modules, module.__name__, module)
        exec(ENUM_MODULE, vars(module))
    convert = ir.AttrBuilder.get("GPU_DimensionAttr")
    assert convert(first.Axis.up, context=context).value == "_a_enum_gen 0"
    assert eval("convert(1, context)", {"__name__": "_b_ops_gen"}, locals()).value == "_b_enum_gen 1"
    assert str(gpu.ThreadIdOp(1).dimension) == str(gpu.ThreadIdOp(gpu.Dimension.y).dimension) == "#gpu<dim y>"
    with pytest.raises(RuntimeError, match="already registered"):
        ir.register_attribute_builder("GPU_DimensionAttr")(lambda value, context: None)
