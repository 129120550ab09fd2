// flags: --allow-unregistered-dialect
#number = 4 : i16
!pair = tuple<i1, f32>
"t.attributes"() {
  flag, "quoted key" = unit, i32 = true, dense = [#number, [], {b, a = !pair}],
  text = "\00\ff\n\t\\\"é", typed = "a" : i32, symbols = @a::@"b c"::@d,
  layout = strided<[?, -2, 0], offset: ?>, no_strides = strided<[]>,
  first = distinct[7]<>, same = distinct[7]<unit>, other = distinct[3]<#number>
} : () -> ()

// -----
"t.types"() {
  scalars = [index, none, i0, si7, ui16777215, f8E8M0FNU],
  shapes = [tensor<0xf32>, tensor<0x0xbf16>, tensor<2 x ? x f32>, tensor<*xi8>, tensor<2xf32, "encoding">],
  vectors = [vector<f32>, vector<[2]x3x[4]xindex>],
  memrefs = [memref<2xf32, 0>, memref<*xf32, "space">, memref<?xmemref<i1>, strided<[2]>, 3>,
             memref<2xf32, affine_map<(d0) -> (d0)>>],
  others = [tuple<>, complex<i8>, () -> (), (i32) -> (() -> i1), (() -> ()) -> (i1, i1)]
} : () -> ()

// -----
"t.symbols"() {
  opaque = [#t.plain, #t<"a>" -> (b)>, #t.nested<[1, {a}]> : i32, !t<>, !t.list<!t.list<i1>>],
  defined = [#arith.fastmath<fast>, #arith<fastmath <nnan, ninf>>, !llvm.ptr, !llvm<ptr<3>>]
} : () -> ()

// -----
"t.affine"() {
  precedence = affine_map<(i, j)[n] -> (i + j * 2 - n, (i + j) floordiv 2 mod n, i - -j, -(i + 1) ceildiv 0x10)>,
  words = affine_map<(mod, i32) -> (mod mod 2, i32)>,
  empty = affine_map<()[] -> ()>,
  many = affine_map<(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q)[r, s] -> (a + q, s)>,
  relations = affine_set<(i)[n] : (i <= n, 2 == i, i >= 1)>,
  universe = affine_set<(i) : ()>
} : () -> ()
