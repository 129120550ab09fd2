// flags: --allow-unregistered-dialect
"x.integers"() {a = 7, b = -7 : i8, c = 200 : ui8, d = -1 : si1, e = 1 : ui1, f = true, g = 0 : i0, h = 3 : index, i = 1208925819614629174706181 : i128, j = -5 : i65, k = 0x8000000000000000 : i64, l = 18446744073709551615 : ui64} : () -> ()
"x.floats"() {a = 0.1, b = 0.1 : f32, c = -0.0 : f16, d = 0x7FC00001 : f32, e = 3.0 : f4E2M1FN, f = 1.00000000000000005250476025520442025E+300 : f128} : () -> ()
"x.defaults"() {a = [7, 7 : i32, 7 : si64, 2.5, 2.5 : f32, 0xFFF0000000000000 : f64, [8], {k = 8}]} : () -> ()
"x.strings"() {a = "tab\t quote\" slash\\ é\00", b = "typed" : i8, "needs quotes" = "", "0digit", _ok.$1} : () -> ()
"x.symbols"() {a = @plain, b = @"with space"::@inner::@"9"} : () -> ()
"x.opaque"() {a = #y.name, b = #y.name<1, "s"> : i4, c = #y<"text">, d = #y<two words>, e = #y<a<b>c>, f = !y.t<[1]>, g = !y<_t>} : () -> ()
"x.layouts"() {a = strided<[]>, b = strided<[?, -1], offset: ?>, c = strided<[4], offset: 0>, d = strided<[1], offset: 3>} : () -> ()
"x.arrays"() {a = array<i1: true, false>, b = array<i8: 255>, c = array<ui8: 255>, d = array<f32: 0.5, 0x7F800000>, e = array<i64>} : () -> ()
"x.dense"() {a = dense<[[[1, 2]], [[3, -4]]]> : tensor<2x1x2xi5>, b = dense<[3, 3]> : vector<2xindex>, c = dense<> : tensor<2x0xf32>, d = dense<[0.0, -0.0]> : tensor<2xbf16>, e = dense<[(1, -2), (3, 4)]> : tensor<2xcomplex<i16>>, f = dense<(0.5, 1.5)> : tensor<complex<f64>>, g = dense<[1, 0]> : tensor<2xui1>, h = dense<[["a"], ["b\n"]]> : tensor<2x1x!y.s>, i = dense<[-1, 36893488147419103232]> : tensor<2xi100>} : () -> ()
"x.sparse"() {a = sparse<> : tensor<3xi8>, b = sparse<[[0, 1], [1, 0]], [5.0, 6.0]> : tensor<2x2xf32>, c = sparse<[[1, 1]], [9]> : tensor<2x2xi8>} : () -> ()

// -----

%0:6 = "x.types"() : () -> (vector<f32>, vector<2x[4]xsi8>, tensor<?x0xcomplex<f16>, 1>, tensor<*xindex>, tuple<none, tuple<>>, () -> (() -> ()))
%1:6 = "x.memrefs"() : () -> (memref<f32, 1>, memref<2x?xi1, strided<[?, 1]>, 2 : i32>, memref<*xf32, "far">, memref<2xf32, affine_map<(i) -> (i)>>, memref<2xf32, affine_map<(i)[n] -> (i)>>, memref<2xf32, strided<[1]>>)
%2 = "x.function"() : () -> ((i1) -> i1)

// -----

"x.affine"() {
  a = affine_map<() -> ()>,
  b = affine_map<(i, j)[n] -> (i - j, i - j * 3, i - 4, -i, -(i + j), i - (j + n), i - j floordiv 2, i - (j mod 5) * 2)>,
  c = affine_map<(i, j)[n] -> ((i + j) * n, ((i + 1) floordiv 4) ceildiv n, (-i) mod 7, i * -2, i floordiv (n + 1), i mod -3)>,
  d = affine_set<(i)[n] : (i - n >= 0, i mod 2 == 0)>,
  e = affine_set<() : ()>
} : () -> ()
