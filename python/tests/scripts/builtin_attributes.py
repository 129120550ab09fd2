# reference: jaxlib
"""Every class of builtin attributes, and every attribute builder."""

# ruff: noqa: B023, RUF005
import numpy as np
from jaxlib.mlir import ir


def show(label, compute):
    try:
        print(f"{label}: {compute()!r}")
    except Exception as error:
        print(f"{label}: {type(error).__name__}" + ("" if isinstance(error, TypeError) else f": {error}"))


PROPERTIES = "type value value_bytes dialect_namespace data offset strides is_splat attr_name".split()
CLASSES = sorted(name for name, cls in vars(ir).items() if isinstance(cls, type) and issubclass(cls, ir.Attribute))


def can_cast(name, attribute):
    try:
        getattr(ir, name)(attribute)
    except ValueError:
        return False
    return True


with ir.Context() as context, ir.Location.name("here"):
    context.allow_unregistered_dialects = True
    i16, f32, unit = ir.IntegerType.get_signless(16), ir.F32Type.get(), ir.UnitAttr.get()
    seven, identity = ir.IntegerAttr.get(i16, 7), ir.AffineMap.get_identity(2)
    entries = ir.DictAttr.get({"zebra": unit, "ant": seven})
    pair = ir.RankedTensorType.get([2], i16)
    made = [
        unit,
        seven,
        ir.IntegerAttr.get(ir.IntegerType.get_unsigned(8), 250),
        ir.IntegerAttr.get(ir.IndexType.get(), -4),
        ir.BoolAttr.get(False),
        ir.FloatAttr.get(ir.BF16Type.get(), 0.3),
        ir.FloatAttr.get_f32(-0.0),
        ir.FloatAttr.get_f64(1e300),
        ir.StringAttr.get('naïve "x"\n'),
        ir.StringAttr.get_typed(i16, "typed"),
        ir.TypeAttr.get(f32),
        ir.ArrayAttr.get([unit, seven]) + [entries],
        entries,
        ir.SymbolRefAttr.get(["outer", "inner name"]),
        ir.FlatSymbolRefAttr.get("flat"),
        ir.OpaqueAttr.get("shop", b"price<3>", f32),
        ir.AffineMapAttr.get(identity),
        ir.IntegerSetAttr.get(ir.IntegerSet.get_empty(1, 0)),
        ir.StridedLayoutAttr.get(3, [8, 1]),
        ir.StridedLayoutAttr.get_fully_dynamic(1),
        ir.DenseBoolArrayAttr.get([True, False]),
        ir.DenseI8ArrayAttr.get([-128, 127]),
        ir.DenseI16ArrayAttr.get([]),
        ir.DenseI32ArrayAttr.get(range(3)) + [9],
        ir.DenseI64ArrayAttr.get([-(2**63)]),
        ir.DenseF32ArrayAttr.get([0.1]),
        ir.DenseF64ArrayAttr.get([0.1, 2]),
        ir.DenseElementsAttr.get_splat(pair, seven).maybe_downcast(),
        ir.DenseIntElementsAttr(ir.DenseElementsAttr.get(np.array([[1, 2], [3, 255]], np.uint8), signless=False)),
        ir.DenseFPElementsAttr(ir.DenseElementsAttr.get([ir.FloatAttr.get(f32, 1), ir.FloatAttr.get(f32, 2.5)])),
        ir.DenseResourceElementsAttr.get_from_buffer(np.array([1, 2], np.int16), "blob", pair),
    ]
    for one in made:
        print(
            repr(one),
            repr(ir.Attribute(one)),
            one == ir.Attribute(one),
            hash(one) == hash(ir.Attribute(one)),
            one != unit,
        )
        print("  is:", [name for name in CLASSES if can_cast(name, one)])
        print("  same TypeID:", [index for index, other in enumerate(made) if other.typeid == one.typeid])
        for name in PROPERTIES:
            if name in dir(one) and (name, type(one)) != ("value", ir.IntegerSetAttr):
                show(f"  {name}", lambda: getattr(one, name))
        if hasattr(one, "__getitem__"):
            print("  items:", len(one), list(one))
            show("  past the end", lambda: one[len(one)])
        if "Array" in type(one).__name__:
            print("  iterator:", type(iter(one)).__name__)

    print(int(seven), float(made[5]), bool(made[4]), made[-4].get_splat_value(), np.array(made[-3]).tolist())
    named = seven.get_named("lucky")
    print(repr(named), named.name, repr(named.attr), "ant" in entries, "bee" in entries, repr(entries["ant"]))
    print(
        ir.DenseI8ArrayAttr.get([seven]), ir.IntegerAttr.get(ir.IndexType.get(), seven), ir.VectorType.get([seven], f32)
    )
    show("missing", lambda: entries["bee"])
    show("bad text", lambda: ir.Attribute.parse("[1, "))
    show("bad cast", lambda: ir.StringAttr(seven))
    show("bad float", lambda: ir.FloatAttr.get(i16, 1.0))
    show("bad symbol", lambda: ir.SymbolRefAttr.get([]))
    show("not a splat", made[-3].get_splat_value)
    show("bad splat", lambda: ir.DenseElementsAttr.get_splat(pair, ir.FloatAttr.get_f32(1)))
    show(
        "dates", lambda: ir.DenseElementsAttr.get(np.array([3, 4]).view("M8[s]"), type=ir.IntegerType.get_signless(64))
    )

    samples = {
        "AffineMap": identity,
        "Bool": True,
        "F32": 1.5,
        "F64": 2.5,
        "FlatSymbolRef": "f",
        "I32": -3,
        "I64": 4,
        "Str": "s",
        "SymbolRef": ["a", "b"],
        "Type": f32,
    }
    arguments = {f"{kind}Attr": sample for kind, sample in samples.items()}
    arguments |= {f"{kind}ArrayAttr": [sample] for kind, sample in samples.items()}
    arguments |= {f"{sign}I{width}Attr": 0 for sign in ("", "S", "U") for width in (1, 8, 16, 32, 64)}
    arguments |= {f"Dense{kind}ArrayAttr": [1, 0] for kind in ("Bool", "I8", "I16", "I32", "I64", "F32", "F64")}
    arguments |= {f"{kind}ElementsAttr": [[1, 2], [3, 4]] for kind in ("F64", "I32", "I64", "Index")}
    arguments |= {
        "ArrayAttr": [unit],
        "DictArrayAttr": [{"k": unit}],
        "DictionaryAttr": {"k": unit},
        "I64SmallVectorArrayAttr": [1],
        "IndexAttr": 6,
        "IndexListArrayAttr": [[1], []],
        "IntegerSetAttr": ir.IntegerSet.get_empty(0, 1),
        "MemRefTypeAttr": ir.MemRefType.get([], f32),
        "SymbolNameAttr": "name",
        "UnitAttr": True,
    }
    for kind, argument in arguments.items():
        print(kind, ir.AttrBuilder.contains(kind), ir.AttrBuilder.get(kind)(argument, context=context))
    show("unknown kind", lambda: (ir.AttrBuilder.contains("Shout"), ir.AttrBuilder.get("UnitAttr")(False, context)))
    ir.register_attribute_builder("Shout")(lambda text, context: ir.StringAttr.get(text.upper(), context))
    try:
        ir.AttrBuilder.insert("Shout", print)
    except RuntimeError as error:
        print(str(error).partition("<")[0])
    print(ir.AttrBuilder.get("Shout")("hey", context))
    ir.register_attribute_builder("Shout", replace=True)(lambda text, context: unit)
    print(ir.AttrBuilder.get("Shout")("hey", context))
