"""Operations that LLVM's passes fold or lower wrongly, or not at all, unless they are rewritten first."""

import itertools

import numpy as np
import pytest
from backends import backend, llvm_only, to_function  # noqa: F401

from mlirkit import ir

ALIASES = "!t = tensor<4xi32>\n!v = vector<4xi32>\n!tt = tensor<4x4xi32>\n!vv = vector<4x4xi32>\n"
ROW, OTHER = np.array([2, 3, 5, 7], np.int32), np.array([-11, 13, -17, 19], np.int32)
SQUARE = np.arange(16, dtype=np.int32).reshape(4, 4)


def compiled(signature, body):
    text = f"{ALIASES}func.func @f{signature} {{ %z = arith.constant 0 : index\n%p = arith.constant 0 : i32\n{body} }}"
    return to_function(ir.Module.parse(text, ir.Context()), opt_level=0)


@pytest.mark.parametrize("shape, dims", [("4", []), ("1x4", [0]), ("4x1", [1])])
@pytest.mark.parametrize("is_masked", [False, True])
def test_a_reduction_of_one_term_keeps_its_accumulator(shape, dims, is_masked):
    reduction = f"vector.multi_reduction <mul>, %terms, %w {dims} : vector<{shape}xi32> to !v"
    f = compiled(
        "(%a: !t, %b: !t) -> !t",
        f"""%v = vector.transfer_read %a[%z], %p : !t, !v
        %w = vector.transfer_read %b[%z], %p : !t, !v
        %terms = vector.shape_cast %v : !v to vector<{shape}xi32>
        %two = vector.constant_mask [2] : vector<4xi1>
        %m = vector.shape_cast %two : vector<4xi1> to vector<{shape}xi1>
        %r = {f"vector.mask %m {{ {reduction} }} : vector<{shape}xi1> -> !v" if is_masked else reduction}
        %t = vector.transfer_write %r, %a[%z] : !v, !t
        return %t : !t""",
    )
    assert (f(ROW, OTHER) == np.where(np.arange(4) < (2 if is_masked else 4), ROW * OTHER, OTHER)).all()


@pytest.mark.parametrize("kind, reduce, empty", [("maximumf", np.max, -np.inf), ("minimumf", np.min, np.inf)])
def test_a_masked_extreme_of_floats(kind, reduce, empty):
    f = compiled(
        "(%a: tensor<4xf32>, %x: f32, %n: index) -> f32",
        f"""%v = vector.transfer_read %a[%z], %x : tensor<4xf32>, vector<4xf32>
        %m = vector.create_mask %n : vector<4xi1>
        %r = vector.mask %m {{ vector.reduction <{kind}>, %v : vector<4xf32> into f32 }} : vector<4xi1> -> f32
        return %r : f32""",
    )
    terms = OTHER.astype(np.float32)
    assert [f(terms, 0, n) for n in range(5)] == [reduce(terms[:n], initial=empty) for n in range(5)]


@pytest.mark.parametrize("size", [1, 4, 100])
@pytest.mark.parametrize("element", ["f32", "f64"])
def test_a_sum_of_zeros_keeps_their_sign(size, element):
    f = compiled(
        f"(%x: {element}) -> {element}",
        f"""%v = vector.broadcast %x : {element} to vector<{size}x{element}>
        %r = vector.reduction <add>, %v : vector<{size}x{element}> into {element}
        return %r : {element}""",
    )
    for x in 0.0, -0.0, 0.5:
        assert repr(float(f(x))) == repr(float(np.add.accumulate([x] * size)[-1]))


@pytest.mark.parametrize("size", [1, 4, 100])
def test_a_masked_sum_of_zeros_keeps_their_sign_if_there_are_any(size):
    f = compiled(
        "(%x: f32, %n: index) -> f32",
        f"""%v = vector.broadcast %x : f32 to vector<{size}xf32>
        %m = vector.create_mask %n : vector<{size}xi1>
        %r = vector.mask %m {{ vector.reduction <add>, %v : vector<{size}xf32> into f32 }} : vector<{size}xi1> -> f32
        return %r : f32""",
    )
    for x, n in itertools.product([0.0, -0.0, 0.5], [0, 1, size]):
        assert repr(float(f(x, n))) == repr(float(np.add.accumulate([x] * n or [0.0])[-1]))


def test_a_masked_copy_of_a_whole_tensor():
    f = compiled(
        "(%a: !t, %b: !t, %n: index) -> !t",
        """%m = vector.create_mask %n : vector<4xi1>
        %v = vector.transfer_read %a[%z], %p {in_bounds = [true]} : !t, !v
        %t = vector.transfer_write %v, %b[%z], %m {in_bounds = [true]} : !v, !t
        return %t : !t""",
    )
    assert f(ROW, OTHER, 1).tolist() == [ROW[0], *OTHER[1:]]


def test_writing_the_first_row_keeps_the_others():
    f = compiled(
        "(%a: !t, %b: !tt) -> !tt",
        """%v = vector.transfer_read %a[%z], %p : !t, !v
        %t = vector.transfer_write %v, %b[%z, %z] : !v, !tt
        return %t : !tt""",
    )
    assert (f(ROW, SQUARE) == np.vstack([ROW, SQUARE[1:]])).all()


def test_a_slice_that_reaches_into_an_inserted_one():
    f = compiled(
        "(%a: !t, %b: !t) -> !t",
        """%v = vector.transfer_read %a[%z], %p : !t, !v
        %w = vector.transfer_read %b[%z], %p : !t, vector<2xi32>
        %zeros = arith.constant dense<0> : vector<6xi32>
        %0 = vector.insert_strided_slice %v, %zeros {offsets = [0], strides = [1]} : !v into vector<6xi32>
        %1 = vector.insert_strided_slice %w, %0 {offsets = [2], strides = [1]} : vector<2xi32> into vector<6xi32>
        %2 = vector.extract_strided_slice %1 {offsets = [1], sizes = [2], strides = [1]}
          : vector<6xi32> to vector<2xi32>
        %t = vector.transfer_write %2, %a[%z] : vector<2xi32>, !t
        return %t : !t""",
    )
    assert f(ROW, OTHER).tolist() == [ROW[1], OTHER[0], *ROW[2:]]


def test_inserting_into_what_was_just_read():
    f = compiled(
        "(%a: !tt, %x: i32) -> !tt",
        """%v = vector.transfer_read %a[%z, %z], %p : !tt, !vv
        %w = vector.insert %x, %v[0, 0] : i32 into !vv
        %t = vector.transfer_write %w, %a[%z, %z] : !vv, !tt
        return %t : !tt""",
    )
    assert f(SQUARE, -1).ravel().tolist() == [-1, *range(1, 16)]


def test_a_dynamic_row_of_a_vector():
    f = compiled(
        "(%a: !tt, %i: index, %j: index) -> !tt",
        """%v = vector.transfer_read %a[%z, %z], %p : !tt, !vv
        %row = vector.extract %v[%i] : !v from !vv
        %x = vector.extract %v[%j, %i] : i32 from !vv
        %0 = vector.insert %row, %v[%j] : !v into !vv
        %1 = vector.insert %x, %0[%i, 0] : i32 into !vv
        %t = vector.transfer_write %1, %a[%z, %z] : !vv, !tt
        return %t : !tt""",
    )
    for i, j in itertools.product(range(4), repeat=2):
        want = SQUARE.copy()
        want[j], want[i, 0] = SQUARE[i], SQUARE[j, i]
        assert (f(SQUARE, i, j) == want).all()


def test_a_vector_from_a_memref_that_a_cast_makes_contiguous():
    f = compiled(
        "(%a: memref<4xi32, strided<[?]>>) -> i32",
        """%m = memref.cast %a : memref<4xi32, strided<[?]>> to memref<4xi32>
        %v = vector.load %m[%z] : memref<4xi32>, !v
        %r = vector.reduction <add>, %v : !v into i32
        return %r : i32""",
    )
    assert f(ROW.copy()) == ROW.sum()


def test_an_output_that_is_written_in_part_keeps_the_rest():
    f = compiled(
        "(%a: !t, %b: !tt) -> !tt",
        """%r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i, i)>],
          iterator_types = ["parallel"]} ins(%a : !t) outs(%b : !tt) {
        ^body(%x: i32, %unread: i32):
          linalg.yield %x : i32
        } -> !tt
        return %r : !tt""",
    )
    assert (f(ROW, SQUARE) == np.where(np.eye(4), ROW, SQUARE)).all()


def test_a_packed_splat_has_its_padding():
    f = compiled(
        "(%x: i32, %b: !tt) -> !tt",
        """%nines = arith.constant dense<9> : tensor<14xi32>
        %r = linalg.pack %nines padding_value(%x : i32) inner_dims_pos = [0] inner_tiles = [4] into %b
          : tensor<14xi32> -> !tt
        return %r : !tt""",
    )
    assert f(5, SQUARE).ravel().tolist() == [9] * 14 + [5] * 2


def test_unpacking_one_tile_of_an_outer_dimension():
    f = compiled(
        "(%a: tensor<1x1x4xi32>, %b: tensor<4x1xi32>) -> tensor<4x1xi32>",
        """%r = linalg.unpack %a inner_dims_pos = [0] inner_tiles = [4] into %b : tensor<1x1x4xi32> -> tensor<4x1xi32>
        return %r : tensor<4x1xi32>""",
    )
    assert (f(ROW.reshape(1, 1, 4), OTHER.reshape(4, 1)).ravel() == ROW).all()


def test_dynamic_tiles():
    tiling = "outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [%n]"
    f = compiled(
        "(%a: !tt, %b: tensor<4x?x?xi32>, %n: index) -> (tensor<4x?x?xi32>, !tt)",
        f"""%0 = linalg.pack %a padding_value(%p : i32) {tiling} into %b : !tt -> tensor<4x?x?xi32>
        %e = tensor.empty() : !tt
        %1 = linalg.unpack %0 {tiling} into %e : tensor<4x?x?xi32> -> !tt
        return %0, %1 : tensor<4x?x?xi32>, !tt""",
    )
    packed, unpacked = f(SQUARE, np.ones((4, 2, 3), np.int32), 3)
    assert (packed == np.pad(SQUARE.T, [(0, 0), (0, 2)]).reshape(4, 2, 3)).all() and (unpacked == SQUARE).all()


def test_a_slice_that_drops_one_of_its_sizes_of_1():
    f = compiled(
        "(%a: tensor<?x?x?xi32>, %m: memref<?x?x?xi32>, %n: index) -> tensor<?x?x?xi32>",
        """%part = tensor.extract_slice %a[1, 0, 1] [1, %n, 1] [%n, 1, %n] : tensor<?x?x?xi32> to tensor<?x1xi32>
        %r = tensor.insert_slice %part into %a[0, 1, 0] [%n, 1, 1] [1, %n, 1] : tensor<?x1xi32> into tensor<?x?x?xi32>
        %view = memref.subview %m[0, 0, %z] [%n, 1, 1] [1, %n, 1]
          : memref<?x?x?xi32> to memref<?x1xi32, strided<[?, ?], offset: ?>>
        bufferization.materialize_in_destination %part in writable %view
          : (tensor<?x1xi32>, memref<?x1xi32, strided<[?, ?], offset: ?>>) -> ()
        return %r : tensor<?x?x?xi32>""",
    )
    cube = SQUARE.reshape(2, 4, 2)
    memref, want_memref, want = cube.copy(), cube.copy(), cube.copy()
    want[:, 1, 0] = want_memref[:, 0, 0] = cube[1, :2, 1]
    assert (f(cube, memref, 2) == want).all() and (memref == want_memref).all()


@pytest.mark.parametrize("size", ["0", "?"])
def test_concatenating_nothing(size):
    f = compiled(
        f"(%a: !t, %b: tensor<{size}xi32>) -> !t",
        f"%r = tensor.concat dim(0) %a, %b : (!t, tensor<{size}xi32>) -> !t\nreturn %r : !t",
    )
    assert (f(ROW, ROW[:0]) == ROW).all()


def test_padding_nothing():
    f = compiled(
        "(%a: tensor<0xi32>) -> !t",
        """%r = tensor.pad %a low[4] high[0] {
        ^at(%i: index):
          %x = arith.index_cast %i : index to i32
          tensor.yield %x : i32
        } : tensor<0xi32> to !t
        return %r : !t""",
    )
    assert f(ROW[:0]).tolist() == [0, 1, 2, 3]


def test_writing_to_the_result_of_a_switch_leaves_what_it_chose():
    f = compiled(
        "(%a: !t, %b: !t, %n: index) -> !t",
        """%t = scf.index_switch %n -> !t case 1 { scf.yield %a : !t } default { scf.yield %b : !t }
        %r = tensor.insert %p into %t[%z] : !t
        return %r : !t""",
    )
    a, b = ROW.copy(), OTHER.copy()
    assert f(a, b, 1).tolist() == [0, *ROW[1:]] and f(a, b, 2).tolist() == [0, *OTHER[1:]]
    assert (a == ROW).all() and (b == OTHER).all()


@pytest.mark.parametrize("terms", [2, 4])
def test_a_contraction_that_is_no_sum(terms):
    maps = ", ".join(f"affine_map<(k, i, j) -> ({loops})>" for loops in ("i, k", "k, j", "j, i"))
    contraction = f"""vector.contract {{indexing_maps = [{maps}], kind = #vector.kind<xor>,
      iterator_types = ["reduction", "parallel", "parallel"]}} %v, %v, %v : !vv, !vv into !vv"""
    if terms < 4:
        contraction = f"vector.mask %m {{ {contraction} }} : vector<4x4x4xi1> -> !vv"
    f = compiled(
        "(%a: !tt) -> !tt",
        f"""%v = vector.transfer_read %a[%z, %z], %p : !tt, !vv
        %m = vector.constant_mask [{terms}, 4, 4] : vector<4x4x4xi1>
        %r = {contraction}
        %t = vector.transfer_write %r, %a[%z, %z] : !vv, !tt
        return %t : !tt""",
    )
    products = np.einsum("ik,kj->kji", SQUARE, SQUARE)
    assert (f(SQUARE) == SQUARE ^ np.bitwise_xor.reduce(products[:terms])).all()


def test_two_ways_to_a_block_that_takes_a_tensor():
    f = compiled(
        "(%a: !tt, %b: !t, %c: i1) -> !t",
        """%column = tensor.extract_slice %a[0, 1] [4, 1] [1, 1] : !tt to !t
        cf.cond_br %c, ^end(%column : !t), ^end(%b : !t)
        ^end(%r: !t):
        return %r : !t""",
    )
    assert (f(SQUARE, ROW, True) == SQUARE[:, 1]).all() and (f(SQUARE, ROW, False) == ROW).all()


def test_the_angle_of_two_constant_zeros():
    f = compiled(
        "() -> f64",
        """%y = arith.constant 0.0 : f64
        %x = arith.constant -0.0 : f64
        %r = math.atan2 %y, %x : f64
        return %r : f64""",
    )
    assert f() == np.arctan2(0.0, -0.0)


@pytest.mark.parametrize("name", ["expm1", "log1p"])
@pytest.mark.parametrize("bits", [32, 64])
def test_small_arguments_keep_their_digits(name, bits):
    t = f"tensor<?xf{bits}>"
    f = compiled(f"(%x: {t}) -> {t}", f"%r = math.{name} %x : {t}\nreturn %r : {t}")
    info = np.finfo(f"float{bits}")
    x = np.array([-0.0, info.smallest_subnormal, 1e-20, -1e-7, 1e-3, -0.9, 1, 88.5, np.inf, np.nan], info.dtype)
    np.testing.assert_allclose(f(x), getattr(np, name)(x), rtol=4 * info.eps)
    assert np.signbit(f(x)[0])


@pytest.mark.parametrize("name", ["expm1", "sin", "cos"])
def test_a_small_complex_argument_keeps_its_digits(name):
    t = "complex<f64>"
    f = compiled(f"(%x: {t}) -> {t}", f"%r = complex.{name} %x : {t}\nreturn %r : {t}")
    for z in 1e-20 + 1e-20j, np.pi / 2 - 1e-17j, -2 + 3j:
        np.testing.assert_allclose(f(z), getattr(np, name)(z), rtol=1e-14)


def test_complex_powers_of_zero_and_logarithms_near_it():
    t = "complex<f64>"
    power = compiled(f"(%x: {t}, %y: {t}) -> {t}", f"%r = complex.pow %x, %y : {t}\nreturn %r : {t}")
    for z, exponent in (0j, 2 + 1j), (0j, 1e-10 + 0.5j), (0j, 0j), (1 - 2j, 2 + 1j):
        np.testing.assert_allclose(power(z, exponent), np.power(z, exponent), rtol=1e-14)
    log1p = compiled(f"(%x: {t}) -> {t}", f"%r = complex.log1p %x : {t}\nreturn %r : {t}")
    for z in -1 - 1e-200j, -1 + 1e-5j, 0.3 + 0.2j, -2 + 3j:
        np.testing.assert_allclose(log1p(z), np.log1p(z), rtol=1e-14)
    np.testing.assert_allclose(log1p(1e-20 + 1e-20j), 1e-20 + 1e-20j, rtol=1e-14)


@pytest.mark.parametrize("t", ["f16", "f32", "f64"])
def test_the_negative_zero_is_the_lesser(t):
    f = compiled(
        f"(%x: {t}, %y: {t}) -> ({t}, {t})",
        f"%0 = arith.minimumf %x, %y : {t}\n%1 = arith.maximumf %x, %y : {t}\nreturn %0, %1 : {t}, {t}",
    )
    assert np.signbit([f(0.0, -0.0), f(-0.0, 0.0)]).tolist() == [[True, False]] * 2


@llvm_only
@pytest.mark.parametrize("t", ["f80", "f128"])
def test_extremes_of_wide_floats(t):
    f = compiled(
        "(%x: f64, %y: f64) -> (f64, f64)",
        f"""%a = arith.extf %x : f64 to {t}
        %b = arith.extf %y : f64 to {t}
        %least = arith.minimumf %a, %b : {t}
        %most = arith.maximumf %a, %b : {t}
        %0 = arith.truncf %least : {t} to f64
        %1 = arith.truncf %most : {t} to f64
        return %0, %1 : f64, f64""",
    )
    rising = [-np.inf, -1.0, -0.0, 0.0, 2.0, np.inf]
    for i, j in itertools.product(range(6), repeat=2):
        assert np.array(f(rising[i], rising[j])).tobytes() == np.array([rising[min(i, j)], rising[max(i, j)]]).tobytes()
        assert np.isnan([f(rising[i], np.nan), f(np.nan, rising[j])]).all()


def elementwise(body, given, result, shape):
    """Return a function of one tensor, which runs body on that or on a vector of it. `?` stands for either's shape."""
    count = int(np.prod(shape))
    x, y = f"tensor<{count}x{given}>", f"tensor<{count}x{result}>"
    if len(shape) == 1:
        body = body.replace("%a", "%x").replace("<?", f"<{count}").replace("array", "tensor")
    else:
        body = f"""%pad = ub.poison : {given}
        %flat = vector.transfer_read %x[%z], %pad : {x}, vector<{count}x{given}>
        %a = vector.shape_cast %flat : vector<{count}x{given}> to array<?x{given}>
        {body.replace("%r", "%lanes")}
        %row = vector.shape_cast %lanes : array<?x{result}> to vector<{count}x{result}>
        %empty = tensor.empty() : {y}
        %r = vector.transfer_write %row, %empty[%z] : vector<{count}x{result}>, {y}"""
        body = body.replace("array<?", f"vector<{shape[0]}x{shape[1]}")
    return compiled(f"(%x: {x}) -> {y}", f"{body}\nreturn %r : {y}")


@pytest.mark.parametrize("shape", [(8,), (2, 4)])
@pytest.mark.parametrize(
    ("body", "result", "reference"),
    [
        ("%r = math.isinf %a : array<?xf32>", "i1", np.isinf),
        ("%r = math.isnan %a : array<?xf32>", "i1", np.isnan),
        ("%r = math.isnormal %a : array<?xf32>", "i1", lambda x: np.isfinite(x) & (abs(x) >= 2.0**-126)),
        (
            """%low = arith.constant dense<-1.0> : array<?xf32>
            %high = arith.constant dense<2.0> : array<?xf32>
            %r = math.clampf %a to [%low, %high] : array<?xf32>""",
            "f32",
            lambda x: np.clip(x, -1, 2),
        ),
        (
            """%two = arith.constant dense<2> : array<?xindex>
            %r = math.fpowi %a, %two : array<?xf32>, array<?xindex>""",
            "f32",
            np.square,
        ),
    ],
)
def test_math_that_llvm_does_not_lower(body, result, reference, shape):
    x = np.float32([0, -(2.0**-126), 2.0**-127, 1.5, -7, np.inf, -np.inf, np.nan])
    np.testing.assert_array_equal(elementwise(body, "f32", result, shape)(x), reference(x))


@pytest.mark.parametrize("mode", ["to_nearest_even", "downward", "upward", "toward_zero", "to_nearest_away"])
@pytest.mark.parametrize("given, shape", [("f32", (24,)), ("f64", (2, 12))])
def test_a_truncation_rounds_as_its_mode_says(mode, given, shape):
    sizes = [0, 2.0**-30, 2.0**-25, 1, 1 + 2.0**-12, 1 + 2.0**-11, 1 + 3 * 2.0**-11, 2 - 2.0**-13, 65505, 65520, 1e9]
    x = np.array([sign * size for size in (*sizes, np.inf) for sign in (1, -1)])
    halves = np.arange(0x7C01, dtype=np.uint16).view(np.float16).astype(float)  # from zero to infinity
    inward, outward = halves[np.searchsorted(halves, abs(x), "right") - 1], halves[np.searchsorted(halves, abs(x))]
    with np.errstate(over="ignore"):
        nearest = abs(x).astype(np.float16)
    size = {
        "to_nearest_even": nearest,
        "downward": np.where(x < 0, outward, inward),
        "upward": np.where(x > 0, outward, inward),
        "toward_zero": inward,
        "to_nearest_away": np.where(inward + outward == 2 * abs(x), outward, nearest),
    }[mode]
    f = elementwise(f"%r = arith.truncf %a {mode} : array<?x{given}> to array<?xf16>", given, "f16", shape)
    assert f(list(x)).tobytes() == np.copysign(size, x).astype(np.float16).tobytes()


@llvm_only
@pytest.mark.parametrize("wide", ["f80", "f128"])
def test_math_on_wide_floats_keeps_their_digits(wide):
    f = compiled(
        "(%x: f64, %tiny: f64) -> f64",
        f"""%a = arith.extf %x : f64 to {wide}
        %b = arith.extf %tiny : f64 to {wide}
        %sum = arith.addf %a, %b : {wide}
        %size = math.absf %sum : {wide}
        %root = math.sqrt %size : {wide}
        %rest = arith.addf %root, %a : {wide}
        %r = arith.truncf %rest : {wide} to f64
        return %r : f64""",
    )
    assert f(-1, -(2.0**-60)) == pytest.approx(2.0**-61, rel=1e-9, abs=0)
