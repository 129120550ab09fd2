# reference: jaxlib
"""Every class of builtin types: constructors, properties, casts, equality and TypeIDs."""

# ruff: noqa: B023
from jaxlib.mlir import ir
from jaxlib.mlir.extras import types as T


def show(label, compute):
    try:
        print(f"{label}: {compute()!r}")
    except Exception as error:
        print(f"{label}: {type(error).__name__}" + ("" if isinstance(error, TypeError) else f": {error}"))


PROPERTIES = """width signedness is_signless is_signed is_unsigned element_type has_rank rank shape has_static_shape
    scalable scalable_dims encoding layout affine_map memory_space num_types inputs results dialect_namespace data
    type_name""".split()
CLASSES = sorted(name for name, cls in vars(ir).items() if isinstance(cls, type) and issubclass(cls, ir.Type))
STATIC = {name: getattr(ir, name).static_typeid for name in CLASSES if hasattr(getattr(ir, name), "static_typeid")}

with ir.Context() as context, ir.Location.name("here"):
    context.allow_unregistered_dialects = True
    i8, f16, dynamic = ir.IntegerType.get_signless(8), ir.F16Type.get(), ir.ShapedType.get_dynamic_size()
    space = ir.IntegerAttr.get(ir.IntegerType.get_signless(64), 5)
    made = [
        getattr(ir, name).get()
        for name in CLASSES
        if issubclass(getattr(ir, name), ir.FloatType) and name != "FloatType"
    ]
    made += [
        i8,
        ir.IntegerType.get_signed(3),
        ir.IntegerType.get_unsigned(200),
        ir.IntegerType.get(7, ir.IntegerType.UNSIGNED),
        ir.IndexType.get(),
        ir.NoneType.get(),
        ir.ComplexType.get(f16),
        ir.TupleType.get_tuple([i8, f16]),
        ir.FunctionType.get([i8], [f16, f16]),
        ir.OpaqueType.get("shop", "basket<3>"),
        ir.VectorType.get([2, 8], f16, scalable_dims=[1]),
        ir.VectorType.get_unchecked([], i8),
        ir.RankedTensorType.get([dynamic, 0], i8, ir.StringAttr.get("packed")),
        ir.UnrankedTensorType.get(f16),
        ir.MemRefType.get([3, 5], f16, ir.StridedLayoutAttr.get(2, [10, 2]), space),
        ir.MemRefType.get([dynamic], i8),
        ir.UnrankedMemRefType.get(i8, space),
        ir.Type.parse("tuple<>"),
    ]
    for one in made:
        again = ir.Type.parse(str(one))
        print(
            repr(one),
            repr(again),
            repr(ir.Type(one)),
            one == again,
            hash(one) == hash(again),
            one != i8,
            one == str(one),
        )
        print("  same TypeID:", [str(other) for other in made if other.typeid == one.typeid])
        print("  static:", [name for name, typeid in STATIC.items() if typeid == one.typeid])
        for name in PROPERTIES:
            if name in dir(one):
                show(f"  {name}", lambda: getattr(one, name))
    for name in CLASSES:
        show(f"cast to {name}", lambda: getattr(ir, name)(made[-4]))

    show("no TypeID", lambda: ir.ShapedType.static_typeid)
    show("strides", made[-4].get_strides_and_offset)
    show("dimensions", lambda: (made[-3].is_dynamic_dim(0), made[-3].is_static_dim(0), made[-4].get_dim_size(1)))
    show("sizes", lambda: (ir.ShapedType.is_dynamic_size(dynamic), ir.ShapedType.is_static_size(4)))
    show("offset", lambda: made[-3].is_dynamic_stride_or_offset(ir.ShapedType.get_dynamic_stride_or_offset()))
    show("member", lambda: ir.TupleType.get_tuple([i8, f16]).get_type(1))
    show("bad text", lambda: ir.Type.parse("vector<2x"))
    show("bad element", lambda: ir.VectorType.get([2], ir.NoneType.get()))
    show("bad tensor", lambda: ir.RankedTensorType.get([-3], i8))
    show("bad memref", lambda: ir.MemRefType.get([3], i8, ir.StridedLayoutAttr.get(0, [1, 1])))
    show("bad complex", lambda: ir.ComplexType.get(ir.IndexType.get()))
    show("bad flags", lambda: ir.VectorType.get([2], i8, scalable=[True, False]))
    show("bad width", lambda: ir.IntegerType.get_signless(None))

    plain = (
        "bool i8 i16 i32 i64 si8 si16 si32 si64 ui8 ui16 ui32 ui64 index none f16 bf16 tf32 f32 f64 f4E2M1FN f6E2M3FN"
    )
    plain += " f6E3M2FN f8E3M4 f8E4M3 f8E4M3FN f8E4M3B11FNUZ f8E5M2 f8E8M0FNU"
    print([getattr(T, name)() for name in plain.split()], T.i(2), T.si(2), T.ui(2))
    print(T.complex(f16), T.tuple(), T.opaque("shop", "till"), T.function(inputs=[], results=[i8]))
    print(
        T.vector(4, i8, scalable=[True]), T.tensor(i8), T.tensor(1, i8, encoding="e"), T.memref(2, i8, memory_space=3)
    )
    show("no element", lambda: T.tensor(2, 3))
    show("two elements", lambda: T.tensor(2, i8, element_type=i8))
    show("encoding without a rank", lambda: T.tensor(i8, encoding="e"))

with ir.Context():
    print("across contexts:", ir.F16Type.get() == f16, ir.F16Type.get().typeid == f16.typeid)
