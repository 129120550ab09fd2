"""Reshapes, layouts and operations on whole arrays that LLVM lowers wrongly, or not at all."""

import numpy as np
import pytest
from backends import backend, llvm_only, to_function  # noqa: F401
from numpy.testing import assert_allclose, assert_array_equal

from mlirkit import ir
from mlirkit.compile import RunError

MATRIX = np.arange(24, dtype=np.float32).reshape(4, 6)


def compiled(signature, body):
    aliases = "!t = tensor<?x?xf32>\n!m = memref<?x?xf32>\n!any = tensor<*xf32>\n"
    return to_function(ir.Module.parse(f"{aliases}func.func @f{signature} {{ {body} }}", ir.Context()), opt_level=0)


@pytest.mark.parametrize("size, dtype", [("i8", np.int8), ("i32", np.int32), ("index", np.int64)])
@pytest.mark.parametrize("rank, given", [("?", "%two"), ("2", "2")])
def test_a_reshape_to_an_unknown_rank_reads_its_sizes_by_their_type(size, dtype, rank, given):
    f = compiled(
        f"(%a: !t, %sizes: tensor<4x{size}>, %two: index) -> !any",
        f"""%odd = tensor.extract_slice %sizes[1] [{given}] [2] : tensor<4x{size}> to tensor<{rank}x{size}>
        %r = tensor.reshape %a(%odd) : (!t, tensor<{rank}x{size}>) -> !any
        return %r : !any""",
    )
    assert_array_equal(f(MATRIX, np.array([2, 3, 4, 8], dtype), 2), MATRIX.reshape(3, 8))


def test_a_reshape_of_a_slice_of_unknown_rank():
    f = compiled(
        "(%a: !t, %size: tensor<1xindex>) -> tensor<?xf32>",
        """%part = tensor.extract_slice %a[1, 0] [2, 3] [1, 2] : !t to tensor<2x3xf32>
        %any = tensor.cast %part : tensor<2x3xf32> to !any
        %r = tensor.reshape %any(%size) : (!any, tensor<1xindex>) -> tensor<?xf32>
        return %r : tensor<?xf32>""",
    )
    assert_array_equal(f(MATRIX, [6]), MATRIX[1:3, ::2].ravel())


@pytest.mark.parametrize("allocation", ["alloc", "alloca"])
@pytest.mark.parametrize("layout", ["strided<[1024, 1], offset: 3>", "affine_map<(i, j) -> (i + j * 4)>"])
def test_an_allocation_with_strides(allocation, layout):
    type_ = f"memref<?x6xf32, {layout}>"
    f = compiled(
        "(%a: memref<?x6xf32>, %b: memref<?x6xf32>, %rows: index)",
        f"""%m = memref.{allocation}(%rows) : {type_}
        memref.copy %a, %m : memref<?x6xf32> to {type_}
        linalg.add ins(%m, %a : {type_}, memref<?x6xf32>) outs(%b : memref<?x6xf32>)
        return""",
    )
    for rows in (4, 0):
        f(MATRIX[:rows], twice := np.zeros((rows, 6), np.float32), rows)
        assert_array_equal(twice, 2 * MATRIX[:rows])


def test_strides_that_make_an_allocation_too_large():
    f = compiled(
        "(%n: index, %x: i8)",
        """%m = memref.alloc(%n) : memref<?xi8, strided<[1024]>>
        affine.store %x, %m[1] : memref<?xi8, strided<[1024]>>
        return""",
    )
    with pytest.raises(RunError, match="out of bounds"):
        f(2**54 + 1, 0)  # its last element is 2**64 bytes after its first


@pytest.mark.parametrize("units", ["", "1x"])
def test_gather_and_scatter(units):
    parts = f"tensor<?x?x{units}f32>"
    f = compiled(
        f"(%a: !t, %from: tensor<?x1xi32>, %to: tensor<?x1xindex>) -> ({parts}, !t)",
        f"""%columns = tensor.gather %a[%from] gather_dims([1]) : (!t, tensor<?x1xi32>) -> {parts}
        %r = tensor.scatter %columns into %a[%to] scatter_dims([1]) unique : ({parts}, !t, tensor<?x1xindex>) -> !t
        return %columns, %r : {parts}, !t""",
    )
    columns, moved = f(MATRIX, [[5], [0], [5]], [[0], [3], [1]])
    assert_array_equal(columns.squeeze(), MATRIX.T[[5, 0, 5]])
    assert_array_equal(moved, MATRIX[:, [5, 5, 2, 0, 4, 5]])
    with pytest.raises(RunError, match="out of bounds"):
        f(MATRIX, [[6]], [[0]])


@pytest.mark.parametrize("element, dtype", [("i32", np.int32), ("ui32", np.uint32)])
def test_a_bitcast_of_a_tensor(element, dtype):
    type_ = f"tensor<4x?x{element}>"
    f = compiled(f"(%a: !t) -> {type_}", f"%r = tensor.bitcast %a : !t to {type_}\nreturn %r : {type_}")
    assert_array_equal(f(-MATRIX), (-MATRIX).view(dtype))


def test_a_softmax_of_memrefs():
    f = compiled("(%a: !m, %b: !m)", "linalg.softmax dimension(1) ins(%a : !m) outs(%b : !m)\nreturn")
    given, result = np.sqrt(MATRIX), np.zeros_like(MATRIX)
    expected = np.exp(given) / np.exp(given).sum(1, keepdims=True)
    f(given, result)
    f(given, given)
    assert_allclose([result, given], [expected] * 2, rtol=1e-5)


@llvm_only
def test_an_error_names_the_operation_that_is_not_bufferized():
    with pytest.raises(ir.MLIRError, match=r"'arith.addf' op has no lowering to LLVM for tensor<\*xf32>"):
        compiled("(%a: !any) -> !any", "%r = arith.addf %a, %a : !any\nreturn %r : !any")


@llvm_only
@pytest.mark.parametrize("width", [65, 130, 260])
def test_wide_integers_are_as_far_apart_in_a_copy_and_in_a_vector(width):
    wide, vector = f"tensor<?xi{width}>", f"vector<2xi{width}>"
    f = compiled(
        "(%a: tensor<?xi16>, %from: index, %to: index) -> tensor<?xi16>",
        f"""%wide = arith.extsi %a : tensor<?xi16> to {wide}
        %twice = tensor.concat dim(0) %wide, %wide : ({wide}, {wide}) -> {wide}
        %pad = arith.constant 0 : i{width}
        %v = vector.transfer_read %twice[%from], %pad : {wide}, {vector}
        %moved = vector.transfer_write %v, %twice[%to] : {vector}, {wide}
        %r = arith.trunci %moved : {wide} to tensor<?xi16>
        return %r : tensor<?xi16>""",
    )
    assert list(f([1, -5, 7], 4, 0)) == [-5, 7, 7, 1, -5, 7]


def test_any_byte_of_a_boolean_but_zero_is_true():
    f = compiled(
        "(%a: tensor<?xi1>, %m: memref<3xi1>) -> (tensor<?xi32>, i32)",
        """%wide = arith.extui %a : tensor<?xi1> to tensor<?xi32>
        %bit = affine.load %m[1] : memref<3xi1>
        %number = arith.extui %bit : i1 to i32
        return %wide, %number : tensor<?xi32>, i32""",
    )
    tensor, memref = np.uint8([0, 2, 255]), np.uint8([0, 2, 255])
    wide, number = f(tensor.view(bool), memref.view(bool))
    assert (list(wide), number, list(tensor), list(memref)) == ([0, 1, 1], 1, [0, 2, 255], [0, 1, 1])
