# reference: mlir19
"""The classes that upstream has for dialects' types and attributes, and what LLVM 19 spells differently."""

from mlir import ir
from mlir.dialects import gpu, llvm


def show(label, compute):
    try:
        print(f"{label}: {compute()!r}")
    except Exception as error:
        print(f"{label}: {type(error).__name__}" + ("" if isinstance(error, TypeError) else f": {error}"))


with ir.Context(), ir.Location.unknown():
    i8, f64 = ir.IntegerType.get_signless(8), ir.F64Type.get()
    for pointer in (llvm.PointerType.get(), llvm.PointerType.get(3), llvm.PointerType(ir.Type.parse("!llvm.ptr<7>"))):
        print(pointer, pointer.address_space, llvm.PointerType.isinstance(pointer), llvm.StructType.isinstance(pointer))

    node = llvm.StructType.get_identified("node")
    print(node, node.opaque, node.body)
    node.set_body([i8, llvm.PointerType.get()], packed=True)
    node.set_body([i8, llvm.PointerType.get()], packed=True)
    show("another body", lambda: node.set_body([f64]))
    structs = [
        node,
        llvm.StructType.get_literal([]),
        llvm.StructType.get_literal([f64, node], packed=True),
        llvm.StructType.get_opaque("hidden"),
        llvm.StructType.new_identified("node", [f64]),
        llvm.StructType.new_identified("node", [f64]),
        llvm.StructType(ir.Type.parse('!llvm.struct<"parsed", (i8)>')),
    ]
    for struct in structs:
        print(struct, struct.name, struct.opaque, struct.packed, struct.body and [str(field) for field in struct.body])
    show("declared opaque", lambda: structs[3].set_body([i8]))
    show("bad field", lambda: llvm.StructType.get_literal([ir.Type.parse("!llvm.void")]))

    binary = gpu.ObjectAttr.get(ir.Attribute.parse("#nvvm.target"), gpu.CompilationTarget.Binary, b"\0\xff")
    print(binary, binary.target, binary.format, binary.object, binary.properties, gpu.ObjectAttr.isinstance(binary))

    print(ir.IntegerType.isinstance(i8), ir.ShapedType.isinstance(i8), ir.FloatType.isinstance(f64))
    print(ir.BoolAttr.isinstance(ir.Attribute.parse("true")), ir.AffineDimExpr.isinstance(ir.AffineExpr.get_dim(0) + 1))
