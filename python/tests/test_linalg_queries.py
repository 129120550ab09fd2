"""What linalg's queries say of structured operations."""

import os
import random
import re
import subprocess

import pytest
from conftest import find_tool

from mlirkit import ir
from mlirkit.dialects import linalg

pytestmark = pytest.mark.usefixtures("context")

PRODUCT = "%p = arith.mulf %a, %b : f32  %r = arith.addf %c, %p : f32"


def named(name, *shapes, attributes="", suffix=""):
    """Parse an operation over f32 memrefs of these shapes, the last of which is its output."""
    types = [f"memref<{shape}xf32>" if shape else "f32" for shape in shapes]
    names = [f"%x{i}" for i in range(len(types))]
    signature = ", ".join(f"{name}: {kind}" for name, kind in zip(names, types, strict=True))
    operands = f"ins({', '.join(names[:-1])} : {', '.join(types[:-1])}) outs({names[-1]} : {types[-1]})"
    module = ir.Module.parse(f"func.func @f({signature}) {{ linalg.{name} {attributes} {operands} {suffix} return }}")
    return module.body.operations[0].entry_block.operations[0]


def generic(loops, indices, body=PRODUCT):
    """Parse a generic operation. Upper-case loops are reductions."""
    maps = ", ".join(f"affine_map<({', '.join(loops)}) -> ({index})>" for index in indices)
    kinds = ", ".join('"reduction"' if loop.isupper() else '"parallel"' for loop in loops)
    shapes = ["x".join("?" * (index.count(",") + 1)) for index in indices]
    attributes = f"{{indexing_maps = [{maps}], iterator_types = [{kinds}]}}"
    region = f"{{ ^bb0(%a: f32, %b: f32, %c: f32): {body} linalg.yield %r : f32 }}"
    return named("generic", *shapes, attributes=attributes, suffix=region)


def lists(dimensions):
    return dimensions and {name: list(loops) for name, loops in dimensions._asdict().items() if len(loops)}


WINDOW = "{strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[1, 3]> : tensor<2xi64>}"
NAMED = {
    "fill": lambda: named("fill", "", "2x3"),
    "add": lambda: named("add", "2", "2", "2"),
    "matmul": lambda: named("matmul", "2x3", "3x4", "2x4"),
    "batch_matmul": lambda: named("batch_matmul", "5x2x3", "5x3x4", "5x2x4"),
    "batch_reduce_matmul": lambda: named("batch_reduce_matmul", "5x2x3", "5x3x4", "2x4"),
    "matvec": lambda: named("matvec", "2x3", "3", "2"),
    "elementwise": lambda: named("elementwise", "2x3", "2x3", attributes="kind=#linalg.elementwise_kind<exp>"),
    "transpose": lambda: named("transpose", "2x3x4", "3x4x2", suffix="permutation = [1, 2, 0]"),
    "broadcast": lambda: named("broadcast", "3", "2x3x4", suffix="dimensions = [0, 2]"),
    "reduce": lambda: named("reduce", "2x3x4", "3", attributes="{ arith.addf }", suffix="dimensions = [0, 2]"),
    "map": lambda: named("map", "2x3", "2x3", attributes="{ math.exp }"),
    "conv": lambda: named("conv_2d_nhwc_hwcf", "?x?x?x?", "?x?x?x?", "?x?x?x?", attributes=WINDOW),
    "depthwise": lambda: named("depthwise_conv_2d_nhwc_hwc", "?x?x?x?", "?x?x?", "?x?x?x?", attributes=WINDOW),
    "pooling": lambda: named("pooling_nhwc_max", "?x?x?x?", "?x?", "?x?x?x?", attributes=WINDOW),
}

# As `mlir-opt-22 --linalg-generalize-named-ops` spells them, without the loops and the letter d.
MAPS = {
    "fill": ["", "0, 1"],
    "add": ["0", "0", "0"],
    "matmul": ["0, 2", "2, 1", "0, 1"],
    "batch_matmul": ["0, 1, 3", "0, 3, 2", "0, 1, 2"],
    "batch_reduce_matmul": ["0, 1, 3", "0, 3, 2", "1, 2"],
    "matvec": ["0, 1", "1", "0"],
    "elementwise": ["0, 1", "0, 1"],
    "transpose": ["2, 0, 1", "0, 1, 2"],
    "broadcast": ["1", "0, 1, 2"],
    "reduce": ["0, 1, 2", "1"],
    "conv": ["0, 1 * 2 + 4, 2 + 5 * 3, 6", "4, 5, 6, 3", "0, 1, 2, 3"],
}


def spelled(op):
    return [str(m.value).partition("-> (")[2][:-1].replace("d", "") for m in linalg.get_indexing_maps(op)]


@pytest.mark.parametrize("name", MAPS)
def test_indexing_maps(name):
    assert spelled(NAMED[name]()) == MAPS[name]


def test_the_expected_maps_are_those_of_mlir_opt(llvm):
    texts = "\n// -----\n".join(str(NAMED[name]().parent) for name in MAPS)
    printed = llvm("mlir-opt-22", texts, "--split-input-file", "--linalg-generalize-named-ops")
    for name, text in zip(MAPS, printed.split("// -----"), strict=True):
        op = ir.Module.parse(text).body.operations[0].entry_block.operations[0]
        assert (op.name, spelled(op)) == ("linalg.generic", MAPS[name])


def test_other_operations_are_nothing():
    op = NAMED["add"]().parent
    queries = linalg.get_indexing_maps, linalg.infer_contraction_dimensions, linalg.infer_convolution_dimensions
    assert [query(op) for query in queries] == [None] * 3
    assert not linalg.isa_contraction_op(op) and not linalg.isa_convolution_op(op)
    with pytest.raises(TypeError):
        linalg.isa_contraction_op(3)


def test_which_named_operations_are_which():
    contractions = {name for name, make in NAMED.items() if linalg.isa_contraction_op(make())}
    assert contractions == {"matmul", "batch_matmul", "batch_reduce_matmul", "matvec"}
    assert {name for name, make in NAMED.items() if linalg.isa_convolution_op(make())} == {
        "conv",
        "depthwise",
        "pooling",
    }


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (PRODUCT, True),
        ("%n = arith.negf %b : f32  %p = arith.mulf %n, %a : f32  %r = arith.addf %p, %c : f32", True),
        (PRODUCT.replace("%a, %b", "%a, %a"), False),
        (PRODUCT.replace("addf %c", "addf %a"), False),
        (PRODUCT.replace("mulf", "subf"), False),
    ],
)
def test_the_body_decides_a_contraction(body, expected):
    op = generic("bmnK", ["b, m, K", "b, n, K", "b, m, n"], body)
    assert linalg.isa_contraction_op(op) is expected
    assert lists(linalg.infer_contraction_dimensions(op)) == {"batch": [0], "m": [1], "n": [2], "k": [3]}


def test_contraction_dimensions_from_maps():
    maps = [attribute.value for attribute in linalg.get_indexing_maps(NAMED["batch_reduce_matmul"]())]
    assert lists(linalg.infer_contraction_dimensions_from_maps(maps)) == {"m": [1], "n": [2], "k": [0, 3]}
    assert linalg.infer_contraction_dimensions_from_maps(maps[:2]) is None


def test_convolution_dimensions():
    common = {"batch": [0], "output_image": [1, 2], "filter_loop": [4, 5], "strides": [2, 1], "dilations": [1, 3]}
    channels = {"output_channel": [3], "input_channel": [6]}
    assert lists(linalg.infer_convolution_dimensions(NAMED["conv"]())) == common | channels
    assert lists(linalg.infer_convolution_dimensions(NAMED["depthwise"]())) == common | {"depth": [3]}
    assert linalg.infer_convolution_dimensions(NAMED["matmul"]()) is None

    op = generic("xW", ["x * 3 + W * 2", "W", "x"])
    expected = {"output_image": [0], "filter_loop": [1], "strides": [3], "dilations": [2]}
    assert linalg.isa_convolution_op(op) and lists(linalg.infer_convolution_dimensions(op)) == expected
    assert not linalg.isa_convolution_op(generic("xw", ["x + w", "w", "x"]))
    assert not linalg.isa_convolution_op(generic("xW", ["x + W, x", "W", "x"]))
    # As upstream, the loops of what is no convolution are sorted as far as they go.
    shifted = linalg.infer_convolution_dimensions(generic("xW", ["x + 1", "W", "x"]))
    assert lists(shifted) == {"output_image": [0], "strides": [1]}


CLASSIFY = """
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.match.structured failures(suppress) %op : !transform.any_op {
    ^bb0(%it: !transform.any_op):
      %r:COUNT = transform.match.structured.classify_KIND_dims %it : (!transform.any_op) -> (TYPES)
      REMARKS
      transform.match.structured.yield
    }
    transform.yield
  }
}
"""


def random_generics(count):
    """Yield valid operations, of which few are contractions or convolutions."""
    choices = random.Random(0)

    def indices(loops, windows):
        forms = ["{} + {}", "{} * 2 + {} * 3", "{} + 1"] * windows + ["{}"] * 4
        return ", ".join(choices.choice(forms).format(*choices.sample(loops, 2)) for _ in range(choices.randint(1, 3)))

    while count:
        loops = [choices.choice([name, name, name.upper()]) for name in "abcd"[: choices.randint(2, 4)]]
        try:
            yield generic(loops, [indices(loops, 2), indices(loops, 0), indices(loops, 0)])
        except ir.MLIRError:
            continue
        count -= 1


@pytest.mark.parametrize(("kind", "count"), [("contraction", 4), ("convolution", 8)])
def test_loops_are_sorted_as_by_mlir_opt(kind, count):
    param = "!transform.param<i64>"
    remarks = "\n".join(f'transform.debug.emit_param_as_remark %r#{i}, "part {i}:" : {param}' for i in range(count))
    script = CLASSIFY.replace("COUNT", str(count)).replace("KIND", kind).replace("TYPES", ", ".join([param] * count))
    ops = list(random_generics(150))
    texts = [f"{op.parent}\n{script.replace('REMARKS', remarks)}" for op in ops]
    said = subprocess.run(
        [find_tool("mlir-opt-22"), "--split-input-file", "--transform-interpreter", "-o", os.devnull],
        input="\n// -----\n".join(texts),
        capture_output=True,
        text=True,
        check=True,
    ).stderr
    parts = [[int(n) for n in re.findall(r"(\d+) : i64", line)] for line in re.findall(r"remark: part \d:(.*)", said)]
    ours = filter(None, map(getattr(linalg, f"infer_{kind}_dimensions"), ops))
    assert len(parts) > 20 * count
    assert [list(part) for dimensions in ours for part in dimensions] == parts


def test_a_named_operation_needs_no_body_and_is_left_unchanged():
    op = NAMED["conv"]()
    del op.attributes["linalg.memoized_indexing_maps"]
    op.regions[0].blocks[0].operations[-1].erase()
    before = op.get_asm(print_generic_op_form=True, assume_verified=True)
    assert spelled(op) == MAPS["conv"] and linalg.isa_convolution_op(op)
    assert op.get_asm(print_generic_op_form=True, assume_verified=True) == before


@pytest.mark.parametrize("name", [*NAMED, "generic"])
def test_a_malformed_operation_gets_an_answer_or_an_error(name):
    queries = [linalg.get_indexing_maps, linalg.isa_contraction_op, linalg.isa_convolution_op]
    queries += linalg.infer_contraction_dimensions, linalg.infer_convolution_dimensions
    texts = ["unit", "[]", "[1, 2, 3]", "array<i64: 9, -1>", "array<i32: 7, 7>", "dense<1> : tensor<99999999999xi64>"]
    texts += [f"[{', '.join([m] * 3)}]" for m in ("affine_map<() -> ()>", "affine_map<(a, b, c, d, e) -> (e + d)>")]
    op = NAMED.get(name, lambda: generic("xW", ["x + W", "W", "x"]))()
    for key in [entry.name for entry in op.attributes]:
        kept = op.attributes[key]
        for text in *texts, None:
            if text:
                op.attributes[key] = ir.Attribute.parse(text)
            else:
                del op.attributes[key]
            for query in queries:
                try:
                    query(op)
                except ir.MLIRError as error:
                    assert "has no indexing maps" in str(error)
        op.attributes[key] = kept
    assert len(linalg.get_indexing_maps(op)) == len(op.operands)


@pytest.mark.parametrize(
    ("name", "key"), [("conv", "strides"), ("transpose", "permutation"), ("matmul", "indexing_maps")]
)
def test_maps_are_not_made_of_a_wrong_attribute(name, key):
    op = NAMED[name]()
    op.attributes[key] = ir.Attribute.parse("array<i64: 0, 0, 0>")
    if name == "conv":
        del op.attributes["linalg.memoized_indexing_maps"]
    with pytest.raises(ir.MLIRError, match="has no indexing maps"):
        linalg.get_indexing_maps(op)
