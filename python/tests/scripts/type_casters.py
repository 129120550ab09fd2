# reference: jaxlib
"""Subclasses of types and attributes, and casters that bring them back."""

from jaxlib.mlir import ir


def show(label, compute):
    try:
        print(f"{label}: {compute()!r}")
    except Exception as error:
        print(f"{label}: {type(error).__name__}" + ("" if isinstance(error, TypeError) else f": {error}"))


class Tile(ir.RankedTensorType):
    def __init__(self, plain):
        super().__init__(plain)
        self.area = self.shape[0] * self.shape[1]


class Label(ir.StringAttr):
    def shout(self):
        return self.value.upper()


with ir.Context() as context, ir.Location.unknown():
    context.allow_unregistered_dialects = True
    op = ir.Operation.parse('"shop.fill"() {tag = "red"} : () -> tensor<2x3xf32>')
    plain = op.result.type
    tile = Tile(plain)
    print(repr(tile), tile.area, tile == plain, hash(tile) == hash(plain), Tile.static_typeid == plain.typeid)
    print(type(Tile.get([1, 1], plain.element_type)).__name__, type(tile.maybe_downcast()).__name__)
    show("bad cast", lambda: Tile(plain.element_type))
    try:
        ir.register_type_caster(Tile.static_typeid)(Tile)
    except RuntimeError as error:
        print(str(error).partition(":")[0])

    @ir.register_type_caster(Tile.static_typeid, replace=True)
    def as_tile(given):
        print("casting", repr(given))
        return Tile(given)

    print(op.result.type.area, ir.Type.parse("tensor<4x4xi1>").area, ir.TypeAttr.get(plain).value.area)
    print(ir.FunctionType.get([plain], []).inputs[0].area, ir.Type(plain).maybe_downcast().area)
    ir.register_type_caster(Label.static_typeid, replace=True)(Label)
    print(op.attributes["tag"].shout(), ir.Attribute.parse('["a"]')[0].shout(), repr(op.attributes["tag"]))
    ir.register_type_caster(ir.Type.parse("f128").typeid)(lambda given: f"quad {given}")
    print(ir.Type.parse("complex<f128>").element_type, ir.Type.parse("f80"))
