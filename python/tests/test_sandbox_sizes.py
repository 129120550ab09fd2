"""Arrays in the sandbox whose sizes say little of their memory: empty ones, and views that repeat their elements."""

import sys

import numpy as np
import pytest
from numpy.lib.stride_tricks import as_strided
from numpy.testing import assert_array_equal

from mlirkit import ir
from mlirkit.compile import RunError, to_function

HUGE = 2**60

pytestmark = pytest.mark.skipif(sys.maxsize < HUGE, reason="needs a NumPy with sizes of 64 bits")


def compiled(signature, body):
    text = f"""
    !t = tensor<?x?xf32>
    !view = memref<?x?xf32, strided<[?, ?], offset: ?>>
    func.func @f{signature} {{
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      {body}
    }}"""
    return to_function(ir.Module.parse(text, ir.Context()), backend="wasm")


@pytest.mark.parametrize("shape", [(HUGE, 0), (0, HUGE)])
@pytest.mark.parametrize(
    "body",
    [
        "%r = linalg.softmax dimension(1) ins(%a : !t) outs(%a : !t) -> !t",
        """%r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i mod 2)>, affine_map<(i, j) -> (i, j)>],
            iterator_types = ["parallel", "parallel"]} ins(%pair : tensor<2xf32>) outs(%a : !t) {
          ^body(%x: f32, %y: f32): linalg.yield %x : f32 } -> !t""",
        """%at = tensor.splat %no[%rows, %columns] : tensor<?x?x1xi8>
        %r = tensor.gather %pair[%at] gather_dims([0]) : (tensor<2xf32>, tensor<?x?x1xi8>) -> !t""",
        """%r = scf.forall (%i, %j) in (%rows, %columns) shared_outs(%out = %a) -> !t { scf.forall.in_parallel {
          tensor.parallel_insert_slice %pair into %out[%i, %j] [1, 2] [1, 1] : tensor<2xf32> into !t } }""",
    ],
    ids=["softmax", "window", "gather", "forall"],
)
def test_an_empty_array_takes_no_time(body, shape):
    f = compiled(
        "(%a: !t, %pair: tensor<2xf32>, %no: i8) -> !t",
        f"%rows = tensor.dim %a, %c0 : !t\n%columns = tensor.dim %a, %c1 : !t\n{body}\nreturn %r : !t",
    )
    assert f(np.empty(shape, np.float32), [1, 2], 0).shape == shape


def test_an_empty_result_that_numpy_cannot_hold():
    f = compiled(
        "(%a: !t) -> tensor<?x?xf64>", "%r = arith.extf %a : !t to tensor<?x?xf64>\nreturn %r : tensor<?x?xf64>"
    )
    assert f(np.empty((0, HUGE - 1), np.float32)).shape == (0, HUGE - 1)
    with pytest.raises(RunError, match="too large"):
        f(np.empty((0, HUGE), np.float32))


def test_the_size_of_a_concatenation_does_not_wrap_around():
    f = compiled(
        "(%a: !t) -> !t", f"%r = tensor.concat dim(1) %a{', %a' * 16} : (!t{', !t' * 16}) -> !t return %r : !t"
    )
    with pytest.raises(RunError, match="too large"):
        f(np.empty((0, HUGE), np.float32))


def test_a_memref_that_repeats_its_elements():
    pair = np.float32([1, 2])
    double = compiled(
        "(%a: !view)",
        """%x = memref.load %a[%c1, %c1] : !view
        %y = arith.addf %x, %x : f32
        memref.store %y, %a[%c0, %c1] : !view
        return""",
    )
    double(as_strided(pair, (HUGE // 4, 2), (0, 4)))
    assert list(pair) == [1, 4]
    same = compiled("(%a: !view) -> !view", "return %a : !view")
    assert_array_equal(same(as_strided(pair, (3, 2), (0, 4))), [pair] * 3)
    with pytest.raises(RunError, match="too large"):
        same(as_strided(pair, (HUGE // 4, 2), (0, 4)))
