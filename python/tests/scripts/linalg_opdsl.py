# reference: mlir22
# ruff: noqa: B008, F403, F405
from mlir import ir
from mlir.dialects import func, linalg
from mlir.dialects.linalg.opdsl.lang import *


@linalg_structured_op
def window(
    image=TensorDef(T, S.W * S.STEP + S.K),
    shape=TensorDef(V, S.K, index_dims=[D.k]),
    out=TensorDef(U, S.W, output=True),
    combine=BinaryFnAttrDef(default=BinaryFn.max_signed),
    cast=TypeFnAttrDef(default=TypeFn.cast_signed),
    steps=IndexAttrDef(S.STEP, default=[1]),
):
    """Reduces each window.

    It: 'has' two paragraphs.
    """
    domain(D.w, D.k)
    implements(ConvolutionOpInterface)
    out[D.w] = combine[(D.k,)](cast(U, image[D.w * S.STEP + D.k]))


@linalg_structured_op(op_name="ramp")
def other_name(scale=ScalarDef(T), out=TensorDef(U, S.M, S.N, output=True)):
    counter = linalg.TypeFn.cast_signed(I32, linalg.index(D.j)) - TypeFn.cast_unsigned(I32, const(3))
    out[D.i, D.j] = TypeFn.cast_signed(U, counter) * TypeFn.cast_signed(U, scale) + TypeFn.cast_signed(U, const(0.5))


@linalg_structured_op
def anywhere(a=TensorDef(T), b=TensorDef(T), out=TensorDef(T, output=True), then=UnaryFnAttrDef(default=UnaryFn.exp)):
    out[None] = then(a[None] * b[None])


@linalg_structured_op
def matvec(a=TensorDef(T, S.M, S.N), x=TensorDef(T, S.N), y=TensorDef(T, S.M, output=True)):
    y[D.m] += a[D.m, D.n] * x[D.n]


def show(build, *types):
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):
        try:
            func.func(*map(ir.Type.parse, types), name="f")(build)
        except (NotImplementedError, ValueError) as error:
            print(type(error).__name__)
            return
    module.operation.verify()
    print(module)


with ir.Context(), ir.Location.unknown():
    windows = "tensor<9xi8>", "tensor<3xf32>"
    show(lambda a, k, o: window(a, k, outs=[o]), *windows, "tensor<7xf32>")
    options = {"combine": BinaryFn.min_unsigned, "cast": linalg.TypeFn.cast_unsigned, "steps": [2]}
    show(lambda a, k, o: window(a, k, outs=[o], **options), *windows, "tensor<4xi32>")
    show(lambda x, o: other_name(x, outs=[o]), "f64", "tensor<2x?xf16>")
    for element in "f32", "complex<f32>", "i8":
        types = f"tensor<2x3x{element}>", f"tensor<{element}>"
        show(lambda a, b: anywhere(a, b, outs=[a], then=UnaryFn.negf), *types)
    product = "tensor<2x3xf32>", "tensor<3xf32>", "tensor<2xf32>"
    for generic in False, True:
        show(lambda a, x, y, generic=generic: matvec(a, x, outs=[y], emit_generic=generic), *product)

    show(lambda a, x, y: matvec(a, outs=[y]), *product)
    show(lambda a, x, y: matvec(a, x, outs=[y]), "tensor<2x3xi8>", *product[1:])
    show(lambda a, k, o: window(a, k, outs=[o], steps=[1, 2]), *windows, "tensor<7xf32>")
    show(lambda a, k, o: window(a, k, outs=[o], combine=UnaryFn.exp), *windows, "tensor<7xf32>")

    show(lambda a, x, y: linalg.matvec(a, x, outs=[y], emit_generic=True), "tensor<2x3xi8>", *product[1:])
    show(lambda x, o: linalg.fill(x, outs=[o], emit_generic=True), "f32", "memref<2x3xf32>")
    show(lambda a, o: linalg.copy(a, outs=[o], cast=TypeFn.cast_unsigned), "tensor<2xi8>", "tensor<2xf32>")
    pooled = "tensor<1x9x2xf32>", "tensor<3xf32>", "tensor<1x4x2xf32>"
    show(lambda a, k, o: linalg.pooling_nwc_max(a, k, outs=[o], strides=[2], emit_generic=True), *pooled)

for defined in window, other_name:
    print(yaml_dump_all(LinalgOpConfig.from_linalg_op_def(defined.op_def)))
