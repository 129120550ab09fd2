#shared = distinct[0]<"shared">
module @builtin attributes {
  t.types = [i0, i1, si8, ui64, i200, index, none, bf16, f16, f32, f64, f80, f128, tf32, f8E4M3FN, f4E2M1FN,
             complex<f32>, tuple<>, tuple<i1, tuple<f32>>, (i32, f32) -> (i1, index), () -> (),
             vector<f32>, vector<2x[4]xi8>, vector<3x5xf16>, tensor<*xf32>, tensor<?x0x4xi1>, tensor<2xf32, "enc">,
             memref<f32>, memref<?x4xf32, 3>, memref<*xi8>, memref<*xi8, "far">, memref<4xf32, strided<[2], offset: ?>>,
             memref<2x3xf32, affine_map<(d0, d1)[s0] -> (d1 + s0, d0)>, #gpu.address_space<workgroup>>,
             !t.opaque<"a", [1]>],
  t.integers = [0 : i0, true, false, -1 : i7, 255 : ui8, -129 : si9, 16384 : i32, -9223372036854775808, 72057594037927936,
                -1 : index, 0 : i65, -2 : i128, 18446744073709551616 : ui200],
  t.floats = [1.5 : bf16, -0.0 : f16, 0x7FC00001 : f32, 1.0e100, 2.5 : f80, -3.0 : f128, 0.5 : tf32, 1.5 : f4E2M1FN],
  t.others = [unit, "", "a\00\FF", "typed" : i32, [], {}, {b = 1, a}, @a, @a::@"b c"::@d, #t.opaque<1> : i8,
              #shared, #shared, distinct[1]<>, affine_set<(d0)[s0] : (d0 - s0 >= 0, d0 mod 2 == 0)>,
              affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d1)>,
              affine_map<(d0)[s0] -> (d0 floordiv 2 - 3, s0 ceildiv 4)>],
  t.arrays = [array<i1: true, false>, array<i8: -1, 2>, array<ui16: 65535>, array<i32>, array<i64: -5, 1099511627776>,
              array<i128: -2, 3>, array<f32: -1.0, 2.5>, array<f64: 0.1>, array<bf16: -1.0>],
  t.dense = [dense<true> : tensor<20xi1>, dense<false> : tensor<i1>, dense<[true, false, true]> : vector<3xi1>,
             dense<[true, false, true, true, false, false, true, false, true]> : tensor<9xi1>, dense<> : tensor<0xi1>,
             dense<[1, -2]> : tensor<2xi4>, dense<[[1, 2], [3, -4]]> : tensor<2x2xi33>, dense<7> : tensor<1000000000xindex>,
             dense<[1.0, 2.0]> : tensor<2xf80>, dense<[1.0, -2.0]> : tensor<2xtf32>, dense<(1.0, 2.0)> : tensor<2xcomplex<f32>>,
             dense<["a", "bc"]> : tensor<2x!t.str>, dense<"same"> : tensor<3x!t.str>, dense<> : tensor<0xf32>,
             sparse<[[0, 1], [1, 0]], [5, 6]> : tensor<2x2xi32>, sparse<> : tensor<4xf32>,
             dense_resource<blob> : tensor<2xi32>, dense_resource<"no data"> : tensor<?xf32>],
  t.locations = [loc(unknown), loc("f":1:2), loc("f":3), loc("f":1:2 to :9), loc("f":1:2 to 3:4), loc("name"),
                 loc("name"("f":5:6)), loc(callsite("a" at "b")), loc(fused["a", "b"]), loc(fused<"why">["f":1:2])]
} {
}

{-#
  dialect_resources: { builtin: { blob: "0x100000000100000002000000" } },
  external_resources: { tool: { flag: true, note: "a \"b\"", data: "0x08000000DEADBEEF" }, other: { flag: false } }
#-}
